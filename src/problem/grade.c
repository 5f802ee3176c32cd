/* Grading a move against the best result that the solver finds. */
#include "problem/exercise.h"

#include "base/memory.h"

/* The ends of the scale need no comparison: nothing beats outright success, and outright failure is
 * wrong even where every move fails. A ko or a seki is right only if nothing better can be had. */
tg_grade tg_grade_rank(int32_t rank, int32_t best_rank)
{
    if (rank == TG_WORST_FATE_RANK || rank == TG_BEST_FATE_RANK)
        return rank == TG_BEST_FATE_RANK ? TG_GRADE_RIGHT : TG_GRADE_WRONG;
    if (rank < 0 || best_rank < 0)
        return TG_GRADE_UNKNOWN;
    return rank >= best_rank ? TG_GRADE_RIGHT : TG_GRADE_WRONG;
}

tg_fate tg_finding_read_fate(const tg_finding *finding)
{
    return finding->basis == TG_BASIS_GUESS ? TG_FATE_UNKNOWN : finding->fate;
}

tg_grade tg_grade_fate(const tg_position *position, const tg_question *question,
                       const tg_finding *best, tg_fate fate)
{
    tg_colour owner = tg_position_colour(position, question->stone), player = best->to_play;
    return tg_grade_rank(tg_fate_rank(fate, question->topic, owner, player),
                         tg_fate_rank(tg_finding_read_fate(best), question->topic, owner, player));
}

const tg_trial *tg_finding_trial(const tg_finding *finding, tg_point move)
{
    const tg_trial *pass = NULL;
    for (int32_t i = 0; i < finding->trial_count; i++) {
        if (finding->trials[i].move == move)
            return &finding->trials[i];
        pass = finding->trials[i].move == TG_PASS ? &finding->trials[i] : pass;
    }
    return pass;
}

tg_grade tg_grade_moves(const tg_position *position, const tg_question *question,
                        const tg_finding *best, const tg_point *moves, int32_t count)
{
    tg_grade worst = count > 0 ? TG_GRADE_RIGHT : TG_GRADE_UNKNOWN;
    for (int32_t i = 0; i < count && worst != TG_GRADE_WRONG; i++) {
        const tg_trial *trial = tg_finding_trial(best, moves[i]);
        tg_grade grade =
            tg_grade_fate(position, question, best, trial ? trial->fate : TG_FATE_UNKNOWN);
        worst = grade == TG_GRADE_RIGHT ? worst : grade;
    }
    return worst;
}

const char *tg_grade_name(tg_grade grade)
{
    static const char *const NAMES[] = {"unknown", "wrong", "so-far", "right"};
    return NAMES[(unsigned)grade < TG_COUNT_OF(NAMES) ? grade : TG_GRADE_UNKNOWN];
}

const char *tg_fate_describe(tg_fate fate)
{
    static const char *const CLAUSES[] = {[TG_FATE_UNKNOWN] = "the result is unknown",
                                          [TG_FATE_ALIVE] = "the group is alive",
                                          [TG_FATE_DEAD] = "the group is dead",
                                          [TG_FATE_SEKI] = "it is seki",
                                          [TG_FATE_KO] = "it comes to a ko",
                                          [TG_FATE_BLACK_WINS] = "Black wins the race",
                                          [TG_FATE_WHITE_WINS] = "White wins the race",
                                          [TG_FATE_CAPTURED] = "the chain is captured",
                                          [TG_FATE_ESCAPES] = "the chain escapes",
                                          [TG_FATE_UNSTABLE] = "whoever plays first decides"};
    return CLAUSES[(unsigned)fate < TG_COUNT_OF(CLAUSES) ? fate : TG_FATE_UNKNOWN];
}
