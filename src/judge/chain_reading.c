/* Asking the solver about chains, the doubtful ones first, until its budget is spent. */
#include <string.h>

#include "judge/judge.h"
#include "judge/judging.h"

/* In nodes, for one question: about a doubtful chain, one that only looks like a seki, one that is
 * plainly dead, and one that is still in doubt when its fight has been played. */
enum {
    DOUBT_BUDGET = 12000,
    SEKI_BUDGET = 3000,
    REASON_BUDGET = 400,
    SECOND_BUDGET = 40000,
    SOLVER_MEMORY = 16 << 20
};

enum {
    SMALLEST_READ_AGAIN = 4 /* stones */
};

static bool keep_finding(tg_judging *j, tg_chain_finding *kept, const tg_finding *found)
{
    *kept = (tg_chain_finding){found->fate, found->basis, found->move, {TG_NO_POINT, TG_NO_POINT}};
    if (found->line_length >= TG_REASON_MOVES && found->line[0] >= 0 && found->line[1] >= 0)
        memcpy(kept->line, found->line, sizeof kept->line);
    if (found->basis != TG_BASIS_CONDITIONAL)
        return true;
    tg_point *assumed = TG_ARENA_NEW(&j->arena, tg_point, found->assumed_count);
    if (!assumed)
        return false;
    memcpy(assumed, found->assumed, (size_t)found->assumed_count * sizeof *assumed);
    kept->assumed = assumed;
    kept->assumed_count = found->assumed_count;
    return true;
}

/* Leaves the finding blank if the budget is spent, or the position not legal. */
static bool solve_chain(tg_chain_finding *out, tg_judging *j, tg_point stone, tg_colour to_play,
                        int64_t nodes)
{
    tg_question question = tg_question_about(TG_TOPIC_GROUP, stone);
    question.to_play = to_play;
    question.time = 0;
    question.nodes = TG_MIN(nodes, j->nodes_left);
    question.memory = SOLVER_MEMORY;
    question.stop = j->stop;
    tg_solution *solution = NULL;
    tg_status status =
        question.nodes > 0 ? tg_solve(&solution, j->position, &question, NULL) : TG_OK;
    j->nodes_left = solution ? j->nodes_left - solution->nodes - REASON_BUDGET : 0;
    bool has_memory =
        solution ? keep_finding(j, out, solution->findings) : status != TG_ERROR_MEMORY;
    tg_solution_free(solution);
    return has_memory;
}

static bool needs_reading(const tg_judging *j, int32_t chain)
{
    const tg_chain_evidence *e = &j->evidence[chain];
    return tg_ownership_is_unclear(e) ||
           (e->ownership > TG_SURELY_DEAD &&
            (e->looks_like_seki || tg_judging_bent_four_in(j, chain) >= 0));
}

/* Its owner moves first, and only if that saves it does the opponent. */
static bool read_chain(tg_judging *j, int32_t chain)
{
    const tg_block *block = &j->survey->blocks[chain];
    tg_chain_evidence *e = &j->evidence[chain];
    bool is_needed = needs_reading(j, chain);
    int64_t nodes = !is_needed                   ? REASON_BUDGET
                    : tg_ownership_is_unclear(e) ? DOUBT_BUDGET
                                                 : SEKI_BUDGET;
    e->was_read = true;
    if (!solve_chain(&e->owner_first, j, block->points[0], block->colour, nodes))
        return false;
    if (!e->owner_first.basis || e->owner_first.fate == TG_FATE_DEAD)
        return true;
    if (!is_needed) { /* so short a reading is only for the reason of a death */
        e->owner_first = (tg_chain_finding){0};
        return true;
    }
    return solve_chain(&e->opponent_first, j, block->points[0], tg_opponent(block->colour), nodes);
}

/* The doubtful chains by size, and then the dead; -1 if none is left. */
static int32_t next_to_read(const tg_judging *j)
{
    int32_t next = -1, most = 0;
    for (int32_t i = 0; i < j->survey->block_count; i++) {
        const tg_block *block = &j->survey->blocks[i];
        const tg_chain_evidence *e = &j->evidence[i];
        if (!block->colour || e->was_read || e->is_unconditional)
            continue;
        int32_t need = needs_reading(j, i)            ? j->graph->size + block->size
                       : e->ownership < TG_DEAD_BELOW ? block->size
                                                      : 0;
        if (need > most)
            next = i, most = need;
    }
    return next;
}

bool tg_judging_read_chains(tg_judging *j)
{
    for (int32_t chain; j->nodes_left > 0 && (chain = next_to_read(j)) >= 0;)
        if (!read_chain(j, chain))
            return false;
    return true;
}

/* The largest doubtful chain that has not had a second reading, or -1. One that its fight has
 * overturned gets none: the solver could only find it unstable, as the fight did. */
static int32_t next_to_read_again(const tg_judging *j)
{
    int32_t next = -1, most = SMALLEST_READ_AGAIN - 1;
    for (int32_t i = 0; i < j->survey->block_count; i++)
        if (j->chains[i].is_doubtful && !j->chains[i].is_overturned &&
            !j->evidence[i].was_read_again && j->survey->blocks[i].size > most)
            next = i, most = j->survey->blocks[i].size;
    return next;
}

/* Keeps the first finding if it was checked, or if the second is less sure. */
static bool solve_again(tg_chain_finding *kept, tg_judging *j, tg_point stone, tg_colour to_play)
{
    tg_chain_finding found = {0};
    if (kept->basis >= TG_BASIS_CONDITIONAL)
        return true;
    if (!solve_chain(&found, j, stone, to_play, SECOND_BUDGET))
        return false;
    if (found.basis >= kept->basis)
        *kept = found;
    return true;
}

bool tg_judging_read_doubts(tg_judging *j, bool *has_read)
{
    for (int32_t chain; j->nodes_left >= SECOND_BUDGET && (chain = next_to_read_again(j)) >= 0;) {
        const tg_block *block = &j->survey->blocks[chain];
        tg_chain_evidence *e = &j->evidence[chain];
        e->was_read_again = *has_read = true;
        if (!solve_again(&e->owner_first, j, block->points[0], block->colour) ||
            (e->owner_first.fate != TG_FATE_DEAD &&
             !solve_again(&e->opponent_first, j, block->points[0], tg_opponent(block->colour))))
            return false;
    }
    return true;
}
