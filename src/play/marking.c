/* The agreement that ends a game: which stones are dead, and who accepts the count. */
#include "base/error.h"
#include "play/table.h"

static tg_status check_stopped(const tg_table *table, tg_error *err)
{
    if (tg_game_phase(table->game) == TG_PHASE_STOPPED)
        return TG_OK;
    return TG_FAIL(err, TG_ERROR_STATE, "%s",
                   tg_game_phase(table->game) == TG_PHASE_OVER
                       ? "the game is over"
                       : "the count comes after both players have passed");
}

tg_status tg_table_set_dead(tg_table *table, const tg_point *dead, int32_t dead_count,
                            tg_error *err)
{
    tg_count *count = NULL;
    tg_status status = check_stopped(table, err);
    if (status || (status = tg_game_count(&count, table->game, dead, dead_count, err)))
        return status;
    table->dead_count = tg_count_dead_stones(count, tg_game_graph(table->game), table->dead);
    table->marked_at = table->game->step_count - 1;
    tg_table_adopt_count(table, count);
    return TG_OK;
}

/* The blocks of a survey that a mark reaches, gathered breadth first. */
typedef struct flood {
    const tg_graph *graph;
    tg_survey *survey;
    tg_colour colour;
    int32_t *queue, count;
    bool *is_reached;
    int32_t *shared_with, *shared_at; /* by chain: one more than the last chain and liberty seen */
} flood;

static void add_block(flood *f, int32_t block)
{
    if (!f->is_reached[block])
        f->queue[f->count++] = block;
    f->is_reached[block] = true;
}

static void spread_from_chain(flood *f, int32_t index)
{
    const tg_block *blocks = f->survey->blocks, *chain = &blocks[index];
    for (int32_t i = 0; i < chain->liberty_count; i++) {
        tg_point liberty = chain->liberties[i];
        if (blocks[f->survey->block_of[liberty]].surrounded_by == f->colour)
            add_block(f, f->survey->block_of[liberty]);
        TG_EACH_NEIGHBOUR (q, f->graph, liberty) {
            int32_t other = f->survey->block_of[q];
            if (blocks[other].colour != f->colour)
                continue;
            if (f->shared_with[other] == index + 1 && f->shared_at[other] != liberty + 1)
                add_block(f, other);
            f->shared_with[other] = index + 1;
            f->shared_at[other] = liberty + 1;
        }
    }
}

static void spread_from_eye(flood *f, const tg_block *eye)
{
    for (int32_t i = 0; i < eye->size; i++)
        TG_EACH_NEIGHBOUR (q, f->graph, eye->points[i])
            add_block(f, f->survey->block_of[q]);
}

static void spread(flood *f)
{
    for (int32_t i = 0; i < f->count; i++) {
        const tg_block *block = &f->survey->blocks[f->queue[i]];
        if (block->colour)
            spread_from_chain(f, f->queue[i]);
        else
            spread_from_eye(f, block);
    }
}

/* Gives the reached chains their mark, and leaves all others as they are. */
static tg_status mark_reached(tg_table *table, const flood *f, bool dead, tg_error *err)
{
    tg_point *stones = f->queue; /* reused, as the flood is over */
    int32_t count = 0;
    bool changes = false;
    for (int32_t i = 0; i < f->survey->block_count; i++) {
        const tg_block *block = &f->survey->blocks[i];
        bool was_dead = table->count->points[block->points[0]].dead;
        bool is_dead = block->colour && f->is_reached[i] ? dead : was_dead;
        changes |= is_dead != was_dead;
        if (is_dead)
            stones[count++] = block->points[0];
    }
    return changes ? tg_table_set_dead(table, stones, count, err) : TG_OK;
}

static tg_status mark(tg_table *table, tg_point point, bool dead, bool is_group, tg_error *err)
{
    const tg_position *position = table->game->position;
    tg_status status = check_stopped(table, err);
    if (status)
        return status;
    if (!tg_graph_holds(position->graph, point) || !position->colour[point])
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "only a stone can be marked");
    flood f = {position->graph, .colour = position->colour[point]};
    if ((status = tg_position_survey(&f.survey, position, err)))
        return status;
    int32_t blocks = f.survey->block_count;
    f.queue = tg_allocate((size_t)blocks, 3 * sizeof(int32_t) + sizeof(bool));
    if (f.queue) {
        f.shared_with = f.queue + blocks;
        f.shared_at = f.shared_with + blocks;
        f.is_reached = (bool *)(f.shared_at + blocks);
        add_block(&f, f.survey->block_of[point]);
        if (is_group)
            spread(&f);
    }
    status = f.queue ? mark_reached(table, &f, dead, err) : TG_FAIL_MEMORY(err);
    tg_free(f.queue);
    tg_survey_free(f.survey);
    return status;
}

tg_status tg_table_mark(tg_table *table, tg_point point, bool dead, tg_error *err)
{
    return mark(table, point, dead, false, err);
}

tg_status tg_table_mark_group(tg_table *table, tg_point point, bool dead, tg_error *err)
{
    return mark(table, point, dead, true, err);
}

tg_status tg_table_accept(tg_table *table, tg_colour player, tg_error *err)
{
    if (tg_check_player(player, err))
        return TG_ERROR_ARGUMENT;
    tg_status status = check_stopped(table, err);
    if (!status && table->accepted[player != TG_WHITE])
        status = tg_table_finish(table, table->count->result, err);
    if (!status)
        table->accepted[player == TG_WHITE] = true;
    return status;
}
