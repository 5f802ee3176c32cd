/* The status of each chain: by unconditional life, by ownership, and where that is in doubt by the
 * solver. The solver answers for one chain with the rest of the board as it stands, so it may call
 * both sides of a fight dead, or a border stone that nobody has bothered to connect. It therefore
 * overrules ownership only as far as each kind of answer can be trusted. */
#include <math.h>

#include "judge/dead.h"
#include "judge/hearing.h"
#include "tactics/unconditional.h"

/* In nodes. For one question: about a doubtful chain, one that only looks like a seki, and one that
 * is plainly dead. And in all, for a game that is midway. */
enum {
    DOUBT_BUDGET = 12000,
    SEKI_BUDGET = 3000,
    REASON_BUDGET = 400,
    MIDWAY_BUDGET = 40000,
    SOLVER_MEMORY = 16 << 20
};

/* Holds. Between TG_SURELY_DEAD and the first a chain is read. A reading that finds it dead is
 * followed below the second if it is a proof, and below the third if not. */
static const float SURELY_ALIVE = 0.4F;
static const float PROVED_DEAD_BELOW = 0.15F, READ_DEAD_BELOW = -0.1F;

/* A game is midway if more empty points than this share of the board are in doubt, and
 * they are more than a seki could account for. */
enum {
    LARGEST_SEKI = 24
};
static const float OPEN_SHARE = 0.2F;

static const tg_block *block_of(const tg_hearing *h, const tg_case *c)
{
    return &h->survey->blocks[c - h->cases];
}

static bool is_midway(const tg_hearing *h)
{
    int32_t open = 0;
    for (tg_point p = 0; p < h->graph->size; p++)
        open += !h->position->colour[p] && fabsf(h->ownership[p]) < TG_OPEN_POINT;
    return (float)open > OPEN_SHARE * (float)h->graph->size &&
           (open > LARGEST_SEKI || 2 * open > h->graph->size);
}

static bool judge_by_ownership(tg_hearing *h)
{
    float *by_both = TG_NEW(float, 2 * h->graph->size);
    if (!by_both)
        return false;
    float *by_playouts = by_both + h->graph->size;
    tg_chain_ownership(h->position, h->ownership, by_both);
    tg_chain_ownership(h->position, h->played, by_playouts);
    for (tg_case *c = h->cases; c < h->cases + h->survey->block_count; c++) {
        *c = (tg_case){.moves = {TG_NO_POINT, TG_NO_POINT}};
        if (!block_of(h, c)->colour)
            continue;
        tg_point head = h->position->head[block_of(h, c)->points[0]];
        c->hold = by_both[head];
        c->played_hold = by_playouts[head];
        c->is_dead = c->hold < TG_DEAD_BELOW;
    }
    tg_free(by_both);
    return true;
}

/* A network is often sure of a group whose fate depends on who moves, so the playouts' doubt is
 * enough. */
static bool is_in_doubt(const tg_case *c)
{
    return (c->hold > TG_SURELY_DEAD && c->hold < SURELY_ALIVE) ||
           (c->played_hold > TG_SURELY_DEAD && c->played_hold < SURELY_ALIVE);
}

static bool find_unconditional(tg_hearing *h)
{
    tg_unconditional *space = tg_unconditional_new(h->graph);
    for (tg_colour colour = TG_BLACK; space && colour <= TG_WHITE; colour++) {
        const uint8_t *holds = tg_unconditional_find(space, h->position, colour,
                                                     h->game->rules.suicide != TG_SUICIDE_NONE);
        for (tg_point p = 0; p < h->graph->size; p++) {
            if (!h->position->colour[p] ||
                (holds[p] != TG_HOLD_STONE && holds[p] != TG_HOLD_TERRITORY))
                continue;
            tg_case *c = tg_case_at(h, p);
            c->is_dead = holds[p] == TG_HOLD_TERRITORY;
            c->hold = c->is_dead ? -1 : 1;
            c->grounds = TG_GROUNDS_UNCONDITIONAL;
            c->is_proved = c->was_read = true;
        }
    }
    tg_unconditional_free(space);
    return space;
}

/* Whether a chain is three stones along the edge from a corner of a grid, with two liberties: its
 * owner can make a bent four of it at any time. */
static bool is_bent_four_seed(const tg_hearing *h, const tg_block *block)
{
    if (h->graph->shape != TG_SHAPE_GRID || block->size != 3 || block->liberty_count != 2)
        return false;
    int32_t lines = 0;
    for (int i = 0; i < 3; i++)
        lines += tg_graph_neighbours(h->graph, block->points[i], &(const tg_point *){NULL});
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
static tg_case *bent_four_in(const tg_hearing *h, const tg_block *block)
{
    for (int32_t i = 0; i < block->size && block->size > 3; i++)
        TG_EACH_NEIGHBOUR (q, h->graph, block->points[i]) {
            const tg_block *other = block_of(h, tg_case_at(h, q));
            if (other->colour == tg_opponent(block->colour) && is_bent_four_seed(h, other) &&
                (has_liberty(block, other->liberties[0]) ||
                 has_liberty(block, other->liberties[1])))
                return tg_case_at(h, q);
        }
    return NULL;
}

static bool is_in_seki(const tg_hearing *h, const tg_case *c)
{
    return h->count && h->count->points[block_of(h, c)->points[0]].seki && block_of(h, c)->size > 3;
}

static void show_try(tg_case *c, const tg_finding *owner)
{
    c->grounds = TG_GROUNDS_READING;
    c->is_proved = owner->basis == TG_BASIS_PROOF;
    if (owner->line_length >= 2 && owner->line[0] >= 0 && owner->line[1] >= 0) {
        c->moves[0] = owner->line[0];
        c->moves[1] = owner->line[1];
    }
}

static void follow_death(tg_hearing *h, tg_case *c, const tg_finding *owner)
{
    tg_case *seed = bent_four_in(h, block_of(h, c));
    bool is_proof = owner->basis == TG_BASIS_PROOF;
    if (seed && !seed->is_proved && is_proof) {
        *c = (tg_case){-1,   .grounds = TG_GROUNDS_BENT_FOUR, true, true,
                       true, {TG_NO_POINT, TG_NO_POINT}};
        *seed = (tg_case){1, .was_read = true, .moves = {TG_NO_POINT, TG_NO_POINT}};
        return;
    }
    c->is_dead |= (is_proof && is_in_seki(h, c)) ||
                  c->hold < (is_proof ? PROVED_DEAD_BELOW : READ_DEAD_BELOW);
    if (c->is_dead)
        show_try(c, owner);
}

/* With the owner to move it does not die. */
static void follow_survival(tg_case *c, const tg_finding *owner, const tg_finding *other)
{
    bool is_proof = owner->basis == TG_BASIS_PROOF && other->basis == TG_BASIS_PROOF;
    bool is_safe = other->basis && other->fate != TG_FATE_DEAD && other->fate != TG_FATE_KO;
    bool is_trusted = owner->basis == TG_BASIS_PROOF || owner->fate == TG_FATE_SEKI;
    if (owner->fate == TG_FATE_KO)
        return;
    c->reading = owner->fate;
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
static bool ask(tg_solution **out, tg_hearing *h, tg_point stone, tg_colour to_play, int64_t nodes)
{
    tg_question question = tg_question_about(TG_TOPIC_GROUP, stone);
    question.to_play = to_play;
    question.time = 0;
    question.nodes = nodes < h->nodes_left ? nodes : h->nodes_left;
    question.memory = SOLVER_MEMORY;
    question.stop = h->stop;
    *out = NULL;
    tg_status status = question.nodes > 0 ? tg_solve(out, h->position, &question, NULL) : TG_OK;
    h->nodes_left = *out ? h->nodes_left - (*out)->nodes - REASON_BUDGET : 0;
    return status != TG_ERROR_MEMORY;
}

/* Its owner moves first, and only if that saves it does the opponent. */
static bool read_chain(tg_hearing *h, tg_case *c, bool is_doubtful)
{
    static const tg_finding unknown = {.move = TG_NO_POINT};
    const tg_block *block = block_of(h, c);
    int64_t nodes = !is_doubtful ? REASON_BUDGET : is_in_doubt(c) ? DOUBT_BUDGET : SEKI_BUDGET;
    tg_solution *first, *second = NULL;
    c->was_read = true;
    bool has_memory = ask(&first, h, block->points[0], block->colour, nodes);
    const tg_finding *owner = first ? first->findings : &unknown;
    if (owner->basis && owner->fate == TG_FATE_DEAD) {
        follow_death(h, c, owner);
    } else if (owner->basis && is_doubtful) {
        has_memory = ask(&second, h, block->points[0], tg_opponent(block->colour), nodes);
        follow_survival(c, owner, second ? second->findings : &unknown);
    }
    tg_solution_free(first);
    tg_solution_free(second);
    return has_memory;
}

/* The chain that is most in need of reading: the doubtful ones by size, and then the dead. */
static tg_case *next_to_read(const tg_hearing *h, bool *is_doubtful)
{
    tg_case *next = NULL;
    int32_t most = 0;
    for (tg_case *c = h->cases; c < h->cases + h->survey->block_count; c++) {
        const tg_block *block = block_of(h, c);
        if (!block->colour || c->was_read)
            continue;
        bool has_doubt = is_in_doubt(c) ||
                         (c->hold > TG_SURELY_DEAD && (is_in_seki(h, c) || bent_four_in(h, block)));
        int32_t need = has_doubt ? h->graph->size + block->size : c->is_dead ? block->size : 0;
        if (need > most)
            next = c, most = need, *is_doubtful = has_doubt;
    }
    return next;
}

static bool read_chains(tg_hearing *h)
{
    bool is_doubtful = false;
    for (tg_case *c; h->nodes_left > 0 && (c = next_to_read(h, &is_doubtful));)
        if (!read_chain(h, c, is_doubtful))
            return false;
    return true;
}

static bool count_with_dead(tg_hearing *h)
{
    tg_point *dead = TG_NEW(tg_point, h->survey->block_count);
    int32_t count = 0;
    for (int32_t i = 0; dead && i < h->survey->block_count; i++)
        if (h->cases[i].is_dead)
            dead[count++] = h->survey->blocks[i].points[0];
    tg_count_free(h->count);
    h->count = NULL;
    bool is_done = dead && !tg_game_count(&h->count, h->game, dead, count, NULL);
    tg_free(dead);
    return is_done;
}

/* Rules that count territory judge a bent four on its own, and it is dead. Under the others it is
 * played out. It dies there too, once its captor has removed every ko threat; but a seki holds
 * threats that cannot be removed, and then the ko has to be fought. Returns whether one must. */
static bool reopen_bent_fours(tg_hearing *h)
{
    const tg_rules *rules = &h->game->rules;
    bool has_seki = false, is_reopened = false;
    for (tg_point p = 0; p < h->graph->size; p++)
        has_seki |= h->count->points[p].seki;
    if (!has_seki || (rules->counting == TG_COUNTING_TERRITORY && !rules->pass_stones))
        return false;
    for (tg_case *c = h->cases; c < h->cases + h->survey->block_count; c++)
        if (c->grounds == TG_GROUNDS_BENT_FOUR) {
            c->status = TG_FATE_UNSTABLE;
            c->is_dead = c->is_proved = false;
            is_reopened = true;
        }
    return is_reopened;
}

bool tg_hear_chains(tg_hearing *h)
{
    h->is_midway = is_midway(h);
    if (h->graph->size > TG_LARGEST_READ || (h->stop && tg_stop_is_raised(h->stop)))
        h->nodes_left = 0;
    else if (h->is_midway && h->nodes_left > MIDWAY_BUDGET)
        h->nodes_left = MIDWAY_BUDGET;
    if (!judge_by_ownership(h) || !find_unconditional(h) || !count_with_dead(h) || !read_chains(h))
        return false;
    if (!tg_hear_neighbours(h) || !count_with_dead(h) ||
        (reopen_bent_fours(h) && !count_with_dead(h)))
        return false;
    for (tg_case *c = h->cases; c < h->cases + h->survey->block_count; c++)
        if (c->status != TG_FATE_UNSTABLE)
            c->status = c->is_dead                                         ? TG_FATE_DEAD
                        : h->count->points[block_of(h, c)->points[0]].seki ? TG_FATE_SEKI
                                                                           : TG_FATE_ALIVE;
    return true;
}
