/* The goals that take the solver: grading an answer, and resisting one that works. */
#include <string.h>

#include "problem/outlook.h"
#include "tactics/tactics.h"

enum {
    /* The pupil's moves in one fight. Estimates drift, so one that rests on them ends early. */
    MOST_ANSWERS = 40,
    MOST_ESTIMATED_ANSWERS = 4,
    MOST_OTHER_REPLIES = 6 /* at the liberties of each stone of the goal */
};

static const char TOO_HARD[] = "this is too hard for the solver to judge";

static int32_t rank_of(const tg_grading *g, const tg_outlook *outlook)
{
    return tg_rank_for_pupil(g->exercise, outlook->fate);
}

/* The outlook after a move of the pupil's. Where it is an estimate, the opponent's best reply may
 * still lead to a sure loss. One such reply refutes the move, whatever the others do. */
static tg_outlook outlook_of_move(tg_grading *g, tg_point move)
{
    int32_t steps = tg_game_step_count(g->game);
    tg_outlook after = tg_outlook_after(g, move);
    tg_point reply = after.line[0];
    if (tg_outlook_is_sure(&after) || reply < 0 || !tg_play_if_legal(g, move))
        return after;
    tg_outlook later = tg_lost_colour(g) ? after : tg_outlook_after(g, reply);
    tg_take_back_to(g, steps);
    if (!tg_outlook_is_sure(&later) || rank_of(g, &later) != TG_WORST_FATE_RANK)
        return after;
    memmove(later.line + 1, later.line, sizeof later.line - sizeof *later.line);
    later.line_length += later.line_length < TG_MAX_REFUTATION;
    later.move = later.line[0] = reply;
    return later;
}

/* The least that the pupil has to keep of a result. A group that lives in seki is saved. */
static int32_t rank_to_keep(const tg_grading *g, const tg_outlook *outlook)
{
    bool is_saved = outlook->fate == TG_FATE_ALIVE && rank_of(g, outlook) == TG_BEST_FATE_RANK;
    return tg_rank_for_pupil(g->exercise, is_saved ? TG_FATE_SEKI : outlook->fate);
}

/* ---- Resisting. The pupil's move is on the board, and `after` is its outlook. */

/* With the reply on the board: whether there is a move that the pupil must find, and that the next
 * grading will accept. It makes the same searches, so it comes to the same results. A fight
 * that is sure so far goes on only where it stays sure, so that the next move can be graded. */
static bool needs_answer(tg_grading *g, const tg_outlook *after)
{
    if (tg_lost_colour(g))
        return false;
    tg_basis least = tg_outlook_is_sure(after) ? TG_BASIS_CONDITIONAL : TG_BASIS_ESTIMATE;
    tg_outlook idle = tg_outlook_after(g, TG_PASS);
    if (idle.basis < least || rank_of(g, &idle) >= rank_to_keep(g, after))
        return false;
    tg_outlook next = tg_outlook_now(g);
    if (next.basis < least || next.move < 0 || rank_of(g, &next) < rank_to_keep(g, after))
        return false;
    tg_outlook answered = outlook_of_move(g, next.move);
    return answered.basis >= least && rank_of(g, &answered) >= rank_of(g, &next);
}

static bool is_threat(tg_grading *g, const tg_outlook *after, tg_point reply)
{
    int32_t steps = tg_game_step_count(g->game);
    bool threatens = reply >= 0 && tg_play_if_legal(g, reply) && needs_answer(g, after);
    tg_take_back_to(g, steps);
    return threatens;
}

/* The move that the solver takes longest to refute may threaten nothing, so after a first answer
 * the liberties of the goal's stones are tried too. Returns TG_NO_POINT if none is a threat. */
static tg_point find_threat(tg_grading *g, const tg_outlook *after)
{
    const tg_exercise *x = g->exercise;
    if (is_threat(g, after, after->line[0]))
        return after->line[0];
    if (x->options.earlier_answers > 0 || !tg_outlook_is_sure(after))
        return TG_NO_POINT;
    int64_t most_nodes = g->nodes + tg_question_within(&x->options, x->goal->topic, 0).nodes;
    for (int i = 0; i < x->prompt.stone_count; i++) {
        tg_point liberties[MOST_OTHER_REPLIES];
        int32_t count = tg_few_liberties(tg_game_position(g->game), x->prompt.stones[i], liberties,
                                         MOST_OTHER_REPLIES);
        for (int32_t k = 0; k < count && g->nodes < most_nodes; k++)
            if (is_threat(g, after, liberties[k]))
                return liberties[k];
    }
    return TG_NO_POINT;
}

static bool takes_ko(tg_grading *g, tg_point move)
{
    int32_t steps = tg_game_step_count(g->game);
    bool takes = move >= 0 && tg_play_if_legal(g, move) && tg_game_ko_point(g->game) >= 0;
    tg_take_back_to(g, steps);
    return takes;
}

/* Sets the reply, and returns whether the pupil must answer it. A capture is played to its end, and
 * other fights for as long as the reply threatens something. A ko ends where it is first taken,
 * since there are no threats to play here. */
static bool resist(tg_grading *g, const tg_outlook *after)
{
    const tg_exercise *x = g->exercise;
    tg_point reply = after->line[0];
    if (tg_lost_colour(g) || x->options.earlier_answers >= MOST_ANSWERS - 1 ||
        (after->fate == TG_FATE_KO && tg_game_ko_point(g->game) >= 0))
        return false;
    if (after->fate == TG_FATE_KO && takes_ko(g, reply)) {
        g->feedback->reply = reply;
        return false;
    }
    if (after->fate == TG_FATE_CAPTURED) {
        bool is_legal = !tg_game_try(g->game, tg_opponent(x->pupil), reply).reason;
        g->feedback->reply = is_legal ? reply : TG_PASS;
    } else if (x->goal->topic != TG_TOPIC_CAPTURE &&
               (tg_outlook_is_sure(after) ||
                x->options.earlier_answers < MOST_ESTIMATED_ANSWERS - 1)) {
        g->feedback->reply = find_threat(g, after);
    }
    return g->feedback->reply != TG_NO_POINT;
}

/* ---- Judging. The pupil's move is not yet on the board. */

typedef enum judgement {
    WORKS,
    WORKS_BY_SEKI, /* where two eyes were possible */
    FAILS,
    FALLS_SHORT, /* of a better result */
    IS_NEEDLESS,
    IS_INTENDED,   /* though the solver does not see it work */
    SEEMS_TO_WORK, /* where another move is sure to */
    SEEMS_TO_FAIL,
    SEEMS_NEEDLESS
} judgement;

static bool is_intended(const tg_grading *g)
{
    const tg_point *intended = g->exercise->options.intended;
    return intended && *intended == g->answer->move;
}

static bool is_intended_or_best(tg_grading *g)
{
    return is_intended(g) || tg_outlook_now(g).move == g->answer->move;
}

static bool takes_liberty(tg_grading *g)
{
    const tg_position *position = tg_game_position(g->game);
    tg_point stone = g->exercise->prompt.stones[0];
    int32_t steps = tg_game_step_count(g->game),
            before = tg_position_liberties(position, stone, NULL);
    bool takes = tg_play_if_legal(g, g->answer->move) &&
                 tg_position_liberties(position, stone, NULL) < before;
    tg_take_back_to(g, steps);
    return takes;
}

/* A move that keeps the best result is no solution if a pass keeps it too. Two kos differ by who
 * wins without threats; and a chain that is caught has still to be taken off. */
static judgement judge_gain(tg_grading *g, const tg_outlook *after, tg_outlook *shown)
{
    const tg_exercise *x = g->exercise;
    bool is_capturing = after->fate == TG_FATE_CAPTURED;
    if (!tg_outlook_is_sure(after) && !is_intended_or_best(g) &&
        tg_outlook_now(g).basis >= TG_BASIS_CONDITIONAL)
        return SEEMS_TO_WORK;
    if (is_capturing ? takes_liberty(g) : g->answer->move == TG_PASS)
        return WORKS;
    tg_outlook idle = tg_outlook_after(g, TG_PASS);
    bool are_kos = idle.fate == TG_FATE_KO && after->fate == TG_FATE_KO;
    if (are_kos ? tg_rank_for_pupil(x, after->without_threats) >
                      tg_rank_for_pupil(x, idle.without_threats)
                : rank_of(g, after) > rank_of(g, &idle))
        return WORKS;
    if (tg_outlook_is_sure(&idle) && !are_kos && !is_capturing) {
        *shown = idle;
        return IS_NEEDLESS;
    }
    return is_intended_or_best(g) ? WORKS : SEEMS_NEEDLESS;
}

/* The pupil has been told the result of the check, so no more than that is asked. */
static int32_t rank_to_reach(const tg_grading *g, const tg_outlook *best)
{
    int32_t told = tg_rank_for_pupil(g->exercise, g->exercise->options.best);
    int32_t found = rank_of(g, best);
    return found < 0 || (told > TG_WORST_FATE_RANK && told < found) ? told : found;
}

/* `shown` is the move's outlook, and becomes the one that the judgement rests on. */
static judgement judge(tg_grading *g, tg_outlook *shown)
{
    const tg_outlook after = *shown;
    int32_t rank = rank_of(g, &after);
    if (rank == TG_BEST_FATE_RANK)
        return judge_gain(g, &after, shown);
    if (rank == TG_WORST_FATE_RANK && tg_outlook_is_sure(&after))
        return FAILS;
    if (rank > TG_WORST_FATE_RANK) {
        tg_outlook best = tg_outlook_now(g);
        if (tg_grade_rank(rank, rank_to_reach(g, &best)) == TG_GRADE_RIGHT)
            return judge_gain(g, &after, shown);
        if (best.fate && rank >= rank_to_keep(g, &best)) {
            tg_outlook idle = tg_outlook_after(g, TG_PASS);
            if (rank_of(g, &idle) < rank)
                return WORKS_BY_SEKI;
            if (!tg_outlook_is_sure(&idle))
                best.basis = idle.basis;
        }
        if (tg_outlook_is_sure(&after) && tg_outlook_is_sure(&best)) {
            if (best.basis < after.basis) {
                shown->basis = best.basis;
                shown->assumed_count = best.assumed_count;
                memcpy(shown->assumed, best.assumed, sizeof best.assumed);
            }
            return FALLS_SHORT;
        }
    }
    return is_intended(g) ? IS_INTENDED : SEEMS_TO_FAIL;
}

static void show_refutation(tg_grading *g, const tg_outlook *after)
{
    bool is_legal =
        after->move >= 0 && !tg_game_try(g->game, tg_game_to_move(g->game), after->move).reason;
    g->feedback->reply = is_legal ? after->move : TG_NO_POINT;
    g->feedback->is_refuted = !tg_lost_colour(g) && (g->feedback->basis >= TG_BASIS_CONDITIONAL ||
                                                     after->line_length > 1);
    g->feedback->line_length = after->line_length;
    memcpy(g->feedback->line, after->line, sizeof after->line);
}

/* With the pupil's move on the board. `resisted` is `shown`, with the basis of the whole fight. */
static void give_judgement(tg_grading *g, judgement judged, const tg_outlook *shown,
                           const tg_outlook *resisted)
{
    char caveat[TG_MESSAGE_SIZE];
    bool is_gone =
        tg_lost_colour(g) && (shown->fate == TG_FATE_DEAD || shown->fate == TG_FATE_CAPTURED);
    const char *result = is_gone ? "it is captured" : tg_fate_describe(shown->fate);
    tg_outlook_caveat(g, shown, caveat);
    g->feedback->fate = shown->fate;
    g->feedback->basis = shown->basis;
    if (judged >= IS_INTENDED && tg_outlook_is_sure(shown))
        g->feedback->basis = TG_BASIS_ESTIMATE;
    if (judged == FAILS || judged == FALLS_SHORT || judged == SEEMS_TO_FAIL)
        show_refutation(g, shown);
    switch (judged) {
    case WORKS:
    case WORKS_BY_SEKI:
        if (resist(g, resisted))
            g->feedback->grade = TG_GRADE_SO_FAR;
        else if (judged == WORKS)
            tg_give_grade(g, TG_GRADE_RIGHT, "%s%s", result, caveat);
        else
            tg_give_grade(g, TG_GRADE_RIGHT, "the group lives in seki%s; now look for two eyes",
                          caveat);
        break;
    case FAILS:
        tg_give_grade(g, TG_GRADE_WRONG, "%s%s%s",
                      shown->move == TG_PASS ? "even with no answer to that, " : "", result,
                      caveat);
        break;
    case FALLS_SHORT:
        tg_give_grade(g, TG_GRADE_WRONG, "%s, and another move does better%s", result, caveat);
        break;
    case IS_NEEDLESS:
        tg_give_grade(g, TG_GRADE_WRONG, "no move is needed: even without one, %s%s",
                      tg_fate_describe(shown->fate), caveat);
        break;
    case IS_INTENDED:
        tg_give_grade(g, TG_GRADE_RIGHT, "that is the author's move; the solver cannot confirm it");
        break;
    case SEEMS_TO_WORK:
        tg_give_grade(g, TG_GRADE_UNKNOWN,
                      "the solver is unsure of that move, and sure of another");
        break;
    case SEEMS_TO_FAIL:
        if (!shown->fate)
            tg_give_grade(g, TG_GRADE_UNKNOWN, TOO_HARD);
        else
            tg_give_grade(g, TG_GRADE_UNKNOWN, "the solver is unsure: it thinks that %s%s", result,
                          rank_of(g, shown) > TG_WORST_FATE_RANK ? ", and there may be better"
                                                                 : "");
        break;
    case SEEMS_NEEDLESS:
        tg_give_grade(g, TG_GRADE_UNKNOWN, "the solver is unsure that this move gains anything");
        break;
    }
}

void tg_grade_fight(tg_grading *g)
{
    int32_t steps = tg_game_step_count(g->game);
    if (!tg_play_answer(g))
        return;
    tg_take_back_to(g, steps);
    tg_outlook shown = outlook_of_move(g, g->answer->move);
    judgement judged = judge(g, &shown);
    /* Life may be proved where death is only estimated, and such a fight is still to be resisted.
     */
    tg_outlook resisted = shown;
    if ((judged == WORKS || judged == WORKS_BY_SEKI) && shown.fate != TG_FATE_CAPTURED &&
        tg_outlook_is_sure(&shown) && tg_outlook_after(g, TG_PASS).basis < TG_BASIS_CONDITIONAL)
        resisted.basis = TG_BASIS_ESTIMATE;
    if (tg_play_answer(g))
        give_judgement(g, judged, &shown, &resisted);
}

void tg_grade_status(tg_grading *g)
{
    tg_outlook both[2];
    tg_fate status = g->feedback->fate = tg_outlooks_of_both(g, both);
    const tg_outlook *weaker = &both[both[1].basis < both[0].basis];
    /* A seki is a way of being alive, and a ko a way of being unstable. */
    tg_fate broader = status == TG_FATE_SEKI ? TG_FATE_ALIVE
                      : status == TG_FATE_KO ? TG_FATE_UNSTABLE
                                             : status;
    char caveat[TG_MESSAGE_SIZE];
    tg_outlook_caveat(g, weaker, caveat);
    g->feedback->basis = weaker->basis;
    if (!status)
        tg_give_grade(g, TG_GRADE_UNKNOWN, TOO_HARD);
    else if (strcmp(g->answer->word, tg_fate_name(status)) == 0 ||
             strcmp(g->answer->word, tg_fate_name(broader)) == 0)
        tg_give_grade(g, TG_GRADE_RIGHT, "%s%s", tg_fate_describe(status), caveat);
    else if (tg_outlook_is_sure(weaker))
        tg_give_grade(g, TG_GRADE_WRONG,
                      "see what happens if Black plays first, and then if White does%s",
                      *caveat ? "; take the surrounding stones to be safe" : "");
    else
        tg_give_grade(g, TG_GRADE_UNKNOWN, "the solver thinks otherwise, but is unsure");
}
