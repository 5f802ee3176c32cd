/* Grading the answers for which the referee and the count are enough. */
#include <math.h>
#include <stdio.h>

#include "base/error.h"
#include "base/memory.h"
#include "problem/exercise.h"

void tg_give_grade(tg_grading *g, tg_grade grade, const char *reason, ...)
{
    va_list values;
    va_start(values, reason);
    vsnprintf(g->feedback->reason, sizeof g->feedback->reason, reason, values);
    va_end(values);
    g->feedback->grade = grade;
}

bool tg_play_if_legal(tg_grading *g, tg_point point)
{
    tg_ruling ruling;
    return !g->status && !(g->status = tg_game_play_on(g->game, point, &ruling, g->err)) &&
           !ruling.reason;
}

void tg_take_back_to(tg_grading *g, int32_t step_count)
{
    while (tg_game_step_count(g->game) > step_count && tg_game_undo(g->game)) {
    }
}

bool tg_play_answer(tg_grading *g)
{
    tg_ruling *ruling = &g->feedback->ruling;
    *ruling = tg_game_try(g->game, g->exercise->pupil, g->answer->move);
    if (ruling->reason) {
        g->feedback->grade = TG_GRADE_WRONG;
        tg_game_explain(g->game, ruling, TG_LABELS_STANDARD, g->feedback->reason);
    }
    return !ruling->reason && tg_play_if_legal(g, g->answer->move);
}

void tg_grade_play(tg_grading *g)
{
    if (tg_play_answer(g))
        g->feedback->grade = TG_GRADE_RIGHT;
}

void tg_grade_illegal(tg_grading *g)
{
    if (tg_play_answer(g))
        tg_give_grade(g, TG_GRADE_WRONG, "the rules allow that move");
    else if (g->feedback->ruling.reason == (tg_reason)g->exercise->operand)
        g->feedback->grade = TG_GRADE_RIGHT;
}

/* Of the goal's first or second chain; 0 once it is captured. */
static int32_t liberties_of(const tg_grading *g, int which)
{
    return tg_position_liberties(tg_game_position(g->game), g->exercise->prompt.stones[which],
                                 NULL);
}

static const char *liberties_word(int32_t count)
{
    return count == 1 ? "liberty" : "liberties";
}

static void grade_liberties_left(tg_grading *g, int32_t most)
{
    if (!tg_play_answer(g))
        return;
    int32_t left = liberties_of(g, 0);
    if (left <= most)
        g->feedback->grade = TG_GRADE_RIGHT;
    else
        tg_give_grade(g, TG_GRADE_WRONG, "it still has %d %s", left, liberties_word(left));
}

void tg_grade_atari(tg_grading *g)
{
    grade_liberties_left(g, 1);
}

void tg_grade_take(tg_grading *g)
{
    grade_liberties_left(g, 0);
}

void tg_grade_double_atari(tg_grading *g)
{
    tg_grade_play(g);
    if (g->feedback->grade == TG_GRADE_RIGHT && (liberties_of(g, 0) > 1 || liberties_of(g, 1) > 1))
        tg_give_grade(g, TG_GRADE_WRONG, "they are not both in atari");
}

void tg_grade_rescue(tg_grading *g)
{
    if (!tg_play_answer(g))
        return;
    if (liberties_of(g, 0) > 1)
        g->feedback->grade = TG_GRADE_RIGHT;
    else
        tg_give_grade(g, TG_GRADE_WRONG, "it is %s", liberties_of(g, 0) ? "in atari" : "captured");
}

/* `what` describes one of the wanted points. */
static void grade_points(tg_grading *g, const tg_point *wanted, int32_t count, const char *what)
{
    const tg_graph *graph = tg_game_graph(g->game);
    int32_t size = tg_graph_point_count(graph), missed = 0;
    bool *is_chosen = TG_NEW(bool, size);
    if (!is_chosen) {
        g->status = TG_FAIL_MEMORY(g->err);
        return;
    }
    for (int32_t i = 0; i < g->answer->point_count; i++)
        is_chosen[g->answer->points[i]] = true;
    for (int32_t i = 0; i < count; i++) {
        missed += !is_chosen[wanted[i]];
        is_chosen[wanted[i]] = false; /* which leaves those that were chosen wrongly */
    }
    tg_point stray = 0;
    while (stray < size && !is_chosen[stray])
        stray++;
    char name[TG_NAME_SIZE];
    if (stray < size)
        tg_give_grade(g, TG_GRADE_WRONG, "%s is not %s",
                      tg_graph_point_name(graph, stray, TG_LABELS_STANDARD, name), what);
    else if (missed)
        tg_give_grade(g, TG_GRADE_WRONG, "there %s %d more to find", missed == 1 ? "is" : "are",
                      missed);
    else
        g->feedback->grade = TG_GRADE_RIGHT;
    tg_free(is_chosen);
}

void tg_grade_liberties(tg_grading *g)
{
    int32_t count = liberties_of(g, 0);
    tg_point *liberties = TG_NEW(tg_point, count);
    if (!liberties) {
        g->status = TG_FAIL_MEMORY(g->err);
        return;
    }
    tg_position_liberties(tg_game_position(g->game), g->exercise->prompt.stones[0], liberties);
    grade_points(g, liberties, count, "one of its liberties");
    if (g->feedback->grade == TG_GRADE_RIGHT)
        tg_give_grade(g, TG_GRADE_RIGHT, "it has %d %s", count, liberties_word(count));
    tg_free(liberties);
}

static bool is_among(const tg_point *points, int32_t count, tg_point point)
{
    while (count > 0 && points[count - 1] != point)
        count--;
    return count > 0;
}

/* Where the judge only estimates a group's status, the pupil's opinion stands in for it, so that
 * only what is proved can make the answer wrong. */
void tg_grade_dead(tg_grading *g)
{
    const tg_verdict *verdict = g->exercise->verdict;
    int32_t size = tg_graph_point_count(tg_game_graph(g->game)), count = 0;
    tg_point *wanted = TG_NEW(tg_point, size);
    bool differs = false;
    if (!wanted) {
        g->status = TG_FAIL_MEMORY(g->err);
        return;
    }
    for (tg_point p = 0; p < size; p++) {
        if (verdict->group_of[p] < 0)
            continue;
        const tg_judged_group *group = &verdict->groups[verdict->group_of[p]];
        bool is_chosen = is_among(g->answer->points, g->answer->point_count, p);
        differs |= is_chosen != group->is_dead;
        if (group->is_proved ? group->is_dead : is_chosen)
            wanted[count++] = p;
    }
    grade_points(g, wanted, count, "a dead stone");
    tg_free(wanted);
    if (g->feedback->grade != TG_GRADE_RIGHT || !verdict->is_estimate)
        return;
    g->feedback->basis = TG_BASIS_ESTIMATE;
    if (differs)
        tg_give_grade(g, TG_GRADE_UNKNOWN, "the judge thinks otherwise, but is unsure");
    else
        tg_give_grade(g, TG_GRADE_RIGHT, "the judge thinks so too, though it has no proof");
}

/* Counts with the dead stones that the pupil is shown. Returns one side's tally, or NULL. */
static const tg_tally *count_for(tg_grading *g, tg_colour colour)
{
    const tg_prompt *prompt = &g->exercise->prompt;
    tg_count **count = &g->feedback->count;
    g->status = tg_game_count(count, g->game, prompt->dead, prompt->dead_count, g->err);
    return g->status ? NULL : colour == TG_BLACK ? &(*count)->black : &(*count)->white;
}

/* The count would give the right answer away. */
static void fail_without_count(tg_grading *g, const char *reason)
{
    tg_give_grade(g, TG_GRADE_WRONG, "%s", reason);
    tg_count_free(g->feedback->count);
    g->feedback->count = NULL;
}

void tg_grade_enclose(tg_grading *g)
{
    const tg_tally *tally = tg_play_answer(g) ? count_for(g, g->exercise->pupil) : NULL;
    if (!tally)
        return;
    const char *pupil = tg_colour_name(g->exercise->pupil);
    int points = (int)(tally->items[TG_ITEM_TERRITORY] / TG_SCORE_UNIT);
    if (points >= g->exercise->operand)
        tg_give_grade(g, TG_GRADE_RIGHT, "%s surrounds %d points", pupil, points);
    else
        tg_give_grade(g, TG_GRADE_WRONG, "%s surrounds %d point%s, and could have %d", pupil,
                      points, points == 1 ? "" : "s", g->exercise->operand);
}

static void grade_number(tg_grading *g, tg_score wanted)
{
    double excess = g->answer->number - (double)wanted / TG_SCORE_UNIT;
    if (fabs(excess) * TG_SCORE_UNIT < 0.5)
        g->feedback->grade = TG_GRADE_RIGHT;
    else
        fail_without_count(g, excess > 0 ? "it is less than that" : "it is more than that");
}

void tg_grade_territory(tg_grading *g)
{
    const tg_tally *tally = count_for(g, (tg_colour)g->exercise->operand);
    if (tally)
        grade_number(g, tally->items[TG_ITEM_TERRITORY]);
}

void tg_grade_score(tg_grading *g)
{
    const tg_tally *tally = count_for(g, (tg_colour)g->exercise->operand);
    if (tally)
        grade_number(g, tally->total);
}

void tg_grade_winner(tg_grading *g)
{
    char words[TG_RESULT_TEXT_SIZE];
    tg_colour named = *g->answer->word == 'B' ? TG_BLACK : TG_WHITE;
    if (!count_for(g, named))
        return;
    tg_result result = g->feedback->count->result;
    if (named == result.winner || !result.winner) /* in a draw no choice is right or wrong */
        tg_give_grade(g, result.winner ? TG_GRADE_RIGHT : TG_GRADE_UNKNOWN, "%s",
                      tg_result_describe(result, words));
    else
        fail_without_count(g, "count again, with the komi");
}
