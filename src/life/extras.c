/* What a question may ask for beside its answer: the fate of every first move, and a tree. */
#include <stdlib.h>

#include "life/ladder.h"
#include "life/solver.h"

static bool is_stopped(const tg_solver *s)
{
    return (s->question->stop && tg_stop_is_raised(s->question->stop)) ||
           tg_steady_time() >= s->end.time;
}

static int by_move(const void *a, const void *b)
{
    return ((const tg_trial *)a)->move - ((const tg_trial *)b)->move;
}

/* No move does better than the best. So such a trial is wrong if the answer is checked or a ladder,
 * and otherwise is the answer. */
static void reconcile(const tg_solver *s, tg_attempt *a, tg_trial *trials)
{
    tg_finding *finding = a->finding;
    for (tg_trial *trial = trials; trial < trials + finding->trial_count; trial++) {
        if (tg_rank_for_mover(s, a, trial->fate) <= tg_rank_for_mover(s, a, finding->fate))
            continue;
        if (a->is_closed) {
            *trial = (tg_trial){trial->move, .reply = TG_NO_POINT};
            continue;
        }
        finding->fate = trial->fate;
        finding->without_threats = trial->fate == TG_FATE_KO ? TG_FATE_UNKNOWN : trial->fate;
        finding->basis = trial->basis;
        finding->move = a->line[0] = trial->move;
        finding->line_length = 1;
        finding->branch_count = 0;
    }
}

/* A ladder may leave any area, so each first move is also tried as the start of one. */
static bool add_ladders(tg_solver *s, tg_colour mover, tg_trial *trials, int32_t count)
{
    tg_point line[TG_LONGEST_LINE], stone = s->question->stone;
    for (tg_trial *trial = trials; trial < trials + count && !is_stopped(s); trial++) {
        int32_t length = 0;
        tg_position_copy(s->scratch, s->opening->position);
        if (trial->move != TG_PASS && tg_position_play(s->scratch, trial->move, mover).count)
            continue;
        if (!tg_ladder_line(line, &length, TG_LONGEST_LINE, s->scratch, stone, tg_opponent(mover)))
            return false;
        if (length)
            *trial = (tg_trial){trial->move, TG_FATE_CAPTURED, TG_BASIS_ESTIMATE,
                                mover == s->opening->owner ? line[0] : TG_NO_POINT};
    }
    return true;
}

bool tg_add_extras(tg_solver *s, tg_attempt *a, tg_arena *arena, double share)
{
    const tg_question *question = s->question;
    tg_finding *finding = a->finding;
    tg_effort end = tg_part_of(&s->dfpn, s->end, share);
    tg_branch *branches = TG_ARENA_NEW(arena, tg_branch, TG_MOST_BRANCHES);
    tg_trial *trials = TG_ARENA_NEW(arena, tg_trial, TG_MAX_SITES + 1);
    if (!branches || !trials)
        return false;
    finding->branches = branches;
    finding->trials = trials;
    if (a->is_by_network) {
        finding->trial_count = question->wants_trials ? tg_list_rated_trials(s, a, trials) : 0;
    } else if (tg_return_to(s, a)) {
        tg_line_source source = tg_line_source_of(s, a);
        tg_allow(&s->dfpn, end, question->wants_trials ? 0.5 : 1, INT64_MAX);
        if (question->wants_tree && a->plan.width != TG_NO_WIDTH)
            finding->branch_count = tg_list_tree(&source, branches);
        tg_allow(&s->dfpn, end, 1, INT64_MAX);
        if (question->wants_trials)
            finding->trial_count = tg_list_trials(&source, trials);
    }
    qsort(trials, (size_t)finding->trial_count, sizeof *trials, by_move);
    if (question->topic == TG_TOPIC_CAPTURE && s->opening->capture == TG_NO_POINT &&
        !add_ladders(s, finding->to_play, trials, finding->trial_count))
        return false;
    reconcile(s, a, trials);
    if (question->wants_tree && finding->branch_count == 0)
        for (; finding->branch_count < finding->line_length; finding->branch_count++)
            branches[finding->branch_count] =
                (tg_branch){finding->line[finding->branch_count], finding->branch_count - 1};
    return true;
}
