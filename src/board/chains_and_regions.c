/* Listing the chains and regions of a position, in time linear in the board. */
#include "base/error.h"
#include "base/union_find.h"
#include "board/position.h"

typedef struct survey {
    tg_survey view; /* first, so that the public pointer casts to this */
    tg_arena arena;
} survey;

/* Numbers the blocks in the order of their lowest points, and returns how many there are. */
static int32_t label_blocks(int32_t *block_of, const tg_position *position)
{
    const tg_graph *graph = position->graph;
    tg_sets_init(block_of, graph->size);
    for (tg_point p = 0; p < graph->size; p++)
        TG_EACH_NEIGHBOUR (q, graph, p)
            if (q < p && position->colour[q] == position->colour[p])
                tg_sets_join(block_of, p, q);
    int32_t count = 0;
    for (tg_point p = 0; p < graph->size; p++) /* a parent is lower, so it has its number by now */
        block_of[p] = block_of[p] == p ? count++ : block_of[block_of[p]];
    return count;
}

/* What a block has gathered so far. */
typedef struct lists {
    tg_point *points, *liberties; /* NULL on the first pass, which only counts */
    tg_point last_liberty;        /* plus one */
    unsigned borders;             /* the colours next to a region, as bits */
} lists;

static void fill_blocks(tg_block *blocks, lists *all, const int32_t *block_of,
                        const tg_position *position)
{
    for (tg_point p = 0; p < position->graph->size; p++) {
        tg_block *block = &blocks[block_of[p]];
        lists *own = &all[block_of[p]];
        block->colour = position->colour[p];
        if (own->points)
            own->points[block->size] = p;
        block->size++;
        if (block->colour != TG_EMPTY)
            continue;
        TG_EACH_NEIGHBOUR (q, position->graph, p) {
            lists *other = &all[block_of[q]];
            own->borders |= position->colour[q];
            if (position->colour[q] == TG_EMPTY || other->last_liberty == p + 1)
                continue;
            other->last_liberty = p + 1;
            if (other->liberties)
                other->liberties[blocks[block_of[q]].liberty_count] = p;
            blocks[block_of[q]].liberty_count++;
        }
    }
}

static bool make_survey(survey *made, const tg_position *position)
{
    int32_t *block_of = TG_ARENA_NEW(&made->arena, int32_t, position->graph->size);
    if (!block_of)
        return false;
    int32_t count = label_blocks(block_of, position);
    tg_block *blocks = TG_ARENA_NEW(&made->arena, tg_block, count);
    lists *all = TG_ARENA_NEW(&made->arena, lists, count);
    if (!blocks || !all)
        return false;
    fill_blocks(blocks, all, block_of, position);
    for (int32_t i = 0; i < count; i++) {
        tg_point *room =
            TG_ARENA_NEW(&made->arena, tg_point, blocks[i].size + blocks[i].liberty_count);
        if (!room)
            return false;
        tg_colour border = all[i].borders > TG_WHITE ? TG_EMPTY : (tg_colour)all[i].borders;
        all[i] = (lists){.points = room, .liberties = room + blocks[i].size};
        blocks[i] =
            (tg_block){.surrounded_by = border, .points = room, .liberties = all[i].liberties};
    }
    fill_blocks(blocks, all, block_of, position);
    made->view = (tg_survey){count, blocks, block_of};
    return true;
}

tg_status tg_position_survey(tg_survey **out, const tg_position *position, tg_error *err)
{
    survey *made = TG_NEW(survey, 1);
    *out = (tg_survey *)made;
    tg_status status = made && make_survey(made, position) ? TG_OK : TG_FAIL_MEMORY(err);
    return TG_FREE_IF_FAILED(status, out, tg_survey_free);
}

void tg_survey_free(tg_survey *view)
{
    if (view)
        tg_arena_release(&((survey *)view)->arena);
    tg_free(view);
}
