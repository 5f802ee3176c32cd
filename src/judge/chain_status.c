/* The status of each chain: by unconditional life, by ownership, and where that is in doubt by the
 * solver. The solver answers for one chain with the rest of the board as it stands, so it may call
 * both sides of a fight dead, or a stone on a border that nobody has bothered to connect. It
 * therefore overrules ownership only as far as each kind of answer can be trusted. */
#include <math.h>

#include "judge/judge.h"
#include "judge/judging.h"
#include "tactics/tactics.h"

/* In nodes. For one question: about a doubtful chain, one that only looks like a seki, and one that
 * is plainly dead. And in all, for a game that is midway. */
enum {
    DOUBT_BUDGET = 12000,
    SEKI_BUDGET = 3000,
    REASON_BUDGET = 400,
    MIDWAY_BUDGET = 40000,
    SOLVER_MEMORY = 16 << 20
};

/* Ownerships of a chain. Between TG_SURELY_DEAD and the first a chain is read. A reading that finds
 * it dead is followed below the second if it is a proof, and below the third if not. */
static const float SURELY_ALIVE = 0.4F;
static const float PROVED_DEAD_BELOW = 0.15F, READ_DEAD_BELOW = -0.1F;

/* A game is midway if more empty points than this share of the board are in doubt, and
 * they are more than a seki could account for. */
enum {
    LARGEST_SEKI = 24
};
static const float OPEN_SHARE = 0.2F;

static const tg_block *block_of(const tg_judging *j, const tg_judged_chain *c)
{
    return &j->survey->blocks[c - j->chains];
}

static bool is_midway(const tg_judging *j)
{
    int32_t open = 0;
    for (tg_point p = 0; p < j->graph->size; p++)
        open += !j->position->colour[p] && fabsf(j->ownership[p]) < TG_OPEN_POINT;
    return (float)open > OPEN_SHARE * (float)j->graph->size &&
           (open > LARGEST_SEKI || 2 * open > j->graph->size);
}

static bool judge_by_ownership(tg_judging *j)
{
    float *by_both = TG_BY_POINT(j, float), *by_playouts = TG_BY_POINT(j, float);
    if (!by_both || !by_playouts)
        return false;
    tg_chain_ownership(j->position, j->ownership, by_both);
    tg_chain_ownership(j->position, j->playout_ownership, by_playouts);
    for (tg_judged_chain *c = j->chains; c < j->chains + j->survey->block_count; c++) {
        *c = (tg_judged_chain){.moves = {TG_NO_POINT, TG_NO_POINT}};
        if (!block_of(j, c)->colour)
            continue;
        tg_point head = j->position->head[block_of(j, c)->points[0]];
        c->ownership = by_both[head];
        c->playout_ownership = by_playouts[head];
        c->is_dead = c->ownership < TG_DEAD_BELOW;
    }
    return true;
}

/* A network is often sure of a group whose fate depends on who moves, so the playouts' doubt is
 * enough. */
static bool is_in_doubt(const tg_judged_chain *c)
{
    return (c->ownership > TG_SURELY_DEAD && c->ownership < SURELY_ALIVE) ||
           (c->playout_ownership > TG_SURELY_DEAD && c->playout_ownership < SURELY_ALIVE);
}

static bool find_unconditional(tg_judging *j)
{
    tg_unconditional *space = tg_unconditional_new(j->graph);
    for (tg_colour colour = TG_BLACK; space && colour <= TG_WHITE; colour++) {
        const uint8_t *holds = tg_unconditional_find(space, j->position, colour,
                                                     j->game->rules.suicide != TG_SUICIDE_NONE);
        for (tg_point p = 0; p < j->graph->size; p++) {
            if (!j->position->colour[p] ||
                (holds[p] != TG_HOLD_STONE && holds[p] != TG_HOLD_TERRITORY))
                continue;
            tg_judged_chain *c = tg_judged_chain_at(j, p);
            c->is_dead = holds[p] == TG_HOLD_TERRITORY;
            c->ownership = c->is_dead ? -1 : 1;
            c->grounds = TG_GROUNDS_UNCONDITIONAL;
            c->is_proved = c->was_read = true;
        }
    }
    tg_unconditional_free(space);
    return space;
}

/* Whether a chain is three stones along the edge from a corner of a grid, with two liberties: its
 * owner can make a bent four of it at any time. */
static bool is_bent_four_shape(const tg_judging *j, const tg_block *block)
{
    if (j->graph->shape != TG_SHAPE_GRID || block->size != 3 || block->liberty_count != 2)
        return false;
    int32_t lines = 0;
    for (int i = 0; i < 3; i++)
        lines += tg_graph_degree(j->graph, block->points[i]);
    return lines == 2 + 3 + 3;
}

static bool has_liberty(const tg_block *block, tg_point point)
{
    for (int32_t i = 0; i < block->liberty_count; i++)
        if (block->liberties[i] == point)
            return true;
    return false;
}

/* The opposing chain of that kind that shares a liberty with this one and touches it, or NULL. */
static tg_judged_chain *bent_four_in(const tg_judging *j, const tg_block *block)
{
    for (int32_t i = 0; i < block->size && block->size > 3; i++)
        TG_EACH_NEIGHBOUR (q, j->graph, block->points[i]) {
            const tg_block *other = block_of(j, tg_judged_chain_at(j, q));
            if (other->colour == tg_opponent(block->colour) && is_bent_four_shape(j, other) &&
                (has_liberty(block, other->liberties[0]) ||
                 has_liberty(block, other->liberties[1])))
                return tg_judged_chain_at(j, q);
        }
    return NULL;
}

static bool is_in_seki(const tg_judging *j, const tg_judged_chain *c)
{
    return j->count && j->count->points[block_of(j, c)->points[0]].seki && block_of(j, c)->size > 3;
}

static void keep_best_try(tg_judged_chain *c, const tg_finding *owner)
{
    c->grounds = TG_GROUNDS_READING;
    c->is_proved = owner->basis >= TG_BASIS_CONDITIONAL;
    if (owner->line_length >= 2 && owner->line[0] >= 0 && owner->line[1] >= 0) {
        c->moves[0] = owner->line[0];
        c->moves[1] = owner->line[1];
    }
}

static void apply_death(tg_judging *j, tg_judged_chain *c, const tg_finding *owner)
{
    tg_judged_chain *killer = bent_four_in(j, block_of(j, c));
    bool is_proof = owner->basis >= TG_BASIS_CONDITIONAL;
    if (killer && !killer->is_proved && is_proof) {
        *c = (tg_judged_chain){-1,   .grounds = TG_GROUNDS_BENT_FOUR, true, true,
                               true, {TG_NO_POINT, TG_NO_POINT}};
        *killer = (tg_judged_chain){1, .was_read = true, .moves = {TG_NO_POINT, TG_NO_POINT}};
        return;
    }
    c->is_dead |= (is_proof && is_in_seki(j, c)) ||
                  c->ownership < (is_proof ? PROVED_DEAD_BELOW : READ_DEAD_BELOW);
    if (c->is_dead)
        keep_best_try(c, owner);
}

/* With the owner to move it does not die. */
static void apply_survival(tg_judged_chain *c, const tg_finding *owner, const tg_finding *other)
{
    bool is_proof = owner->basis >= TG_BASIS_CONDITIONAL && other->basis >= TG_BASIS_CONDITIONAL;
    bool is_safe = other->basis && other->fate != TG_FATE_DEAD && other->fate != TG_FATE_KO;
    bool is_trusted = owner->basis >= TG_BASIS_CONDITIONAL || owner->fate == TG_FATE_SEKI;
    if (owner->fate == TG_FATE_KO)
        return;
    c->solver_fate = owner->fate;
    if (!is_trusted)
        return;
    c->is_dead = false;
    if (is_safe || is_proof) {
        c->grounds = TG_GROUNDS_READING;
        c->is_proved = is_proof;
    }
    if (is_proof && !is_safe) {
        c->status = TG_FATE_UNSTABLE;
        c->moves[0] = owner->move;
        c->moves[1] = other->move;
    }
}

/* Sets *out to NULL if the budget is spent, or the position not legal. */
static bool solve_chain(tg_solution **out, tg_judging *j, tg_point stone, tg_colour to_play,
                        int64_t nodes)
{
    tg_question question = tg_question_about(TG_TOPIC_GROUP, stone);
    question.to_play = to_play;
    question.time = 0;
    question.nodes = TG_MIN(nodes, j->nodes_left);
    question.memory = SOLVER_MEMORY;
    question.stop = j->stop;
    *out = NULL;
    tg_status status = question.nodes > 0 ? tg_solve(out, j->position, &question, NULL) : TG_OK;
    j->nodes_left = *out ? j->nodes_left - (*out)->nodes - REASON_BUDGET : 0;
    return status != TG_ERROR_MEMORY;
}

/* Its owner moves first, and only if that saves it does the opponent. */
static bool read_chain(tg_judging *j, tg_judged_chain *c, bool is_doubtful)
{
    static const tg_finding unknown = {.move = TG_NO_POINT};
    const tg_block *block = block_of(j, c);
    int64_t nodes = !is_doubtful ? REASON_BUDGET : is_in_doubt(c) ? DOUBT_BUDGET : SEKI_BUDGET;
    tg_solution *first, *second = NULL;
    c->was_read = true;
    bool has_memory = solve_chain(&first, j, block->points[0], block->colour, nodes);
    const tg_finding *owner = first ? first->findings : &unknown;
    if (owner->basis && owner->fate == TG_FATE_DEAD) {
        apply_death(j, c, owner);
    } else if (owner->basis && is_doubtful) {
        has_memory = solve_chain(&second, j, block->points[0], tg_opponent(block->colour), nodes);
        apply_survival(c, owner, second ? second->findings : &unknown);
    }
    tg_solution_free(first);
    tg_solution_free(second);
    return has_memory;
}

/* The chain that is most in need of reading: the doubtful ones by size, and then the dead. */
static tg_judged_chain *next_to_read(const tg_judging *j, bool *is_doubtful)
{
    tg_judged_chain *next = NULL;
    int32_t most = 0;
    for (tg_judged_chain *c = j->chains; c < j->chains + j->survey->block_count; c++) {
        const tg_block *block = block_of(j, c);
        if (!block->colour || c->was_read)
            continue;
        bool has_doubt = is_in_doubt(c) || (c->ownership > TG_SURELY_DEAD &&
                                            (is_in_seki(j, c) || bent_four_in(j, block)));
        int32_t need = has_doubt ? j->graph->size + block->size : c->is_dead ? block->size : 0;
        if (need > most)
            next = c, most = need, *is_doubtful = has_doubt;
    }
    return next;
}

static bool read_chains(tg_judging *j)
{
    bool is_doubtful = false;
    for (tg_judged_chain *c; j->nodes_left > 0 && (c = next_to_read(j, &is_doubtful));)
        if (!read_chain(j, c, is_doubtful))
            return false;
    return true;
}

static bool count_with_dead(tg_judging *j)
{
    int32_t count = 0;
    for (int32_t i = 0; i < j->survey->block_count; i++)
        if (j->chains[i].is_dead)
            j->queue[count++] = j->survey->blocks[i].points[0];
    tg_count_free(j->count);
    return !tg_game_count(&j->count, j->game, j->queue, count, NULL);
}

/* Rules that count territory judge a bent four on its own, and it is dead. Under the others it is
 * played out. It dies there too, once its captor has removed every ko threat; but a seki holds
 * threats that cannot be removed, and then the ko has to be fought. Returns whether one must. */
static bool reopen_bent_fours(tg_judging *j)
{
    const tg_rules *rules = &j->game->rules;
    bool has_seki = false, is_reopened = false;
    for (tg_point p = 0; p < j->graph->size; p++)
        has_seki |= j->count->points[p].seki;
    if (!has_seki || (rules->counting == TG_COUNTING_TERRITORY && !rules->pass_stones))
        return false;
    for (tg_judged_chain *c = j->chains; c < j->chains + j->survey->block_count; c++)
        if (c->grounds == TG_GROUNDS_BENT_FOUR) {
            c->status = TG_FATE_UNSTABLE;
            c->is_dead = c->is_proved = false;
            is_reopened = true;
        }
    return is_reopened;
}

bool tg_judging_find_statuses(tg_judging *j)
{
    j->is_midway = is_midway(j);
    if (j->graph->size > TG_LARGEST_READ || (j->stop && tg_stop_is_raised(j->stop)))
        j->nodes_left = 0;
    else if (j->is_midway && j->nodes_left > MIDWAY_BUDGET)
        j->nodes_left = MIDWAY_BUDGET;
    if (!judge_by_ownership(j) || !find_unconditional(j) || !count_with_dead(j) || !read_chains(j))
        return false;
    if (!tg_judging_make_consistent(j) || !count_with_dead(j) ||
        (reopen_bent_fours(j) && !count_with_dead(j)))
        return false;
    for (tg_judged_chain *c = j->chains; c < j->chains + j->survey->block_count; c++)
        if (c->status != TG_FATE_UNSTABLE)
            c->status = c->is_dead                                         ? TG_FATE_DEAD
                        : j->count->points[block_of(j, c)->points[0]].seki ? TG_FATE_SEKI
                                                                           : TG_FATE_ALIVE;
    return true;
}
