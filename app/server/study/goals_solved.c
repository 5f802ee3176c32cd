/* Judging answers by the solver. A move is right if it keeps the best result that could be had,
 * and the solver then plays the other side. */
#include <string.h>

#include <tengen/problem.h>

#include "server/study/goals.h"

static tg_solution *solve(exercise *x, tg_topic topic, bool for_both)
{
    effort limits = topic == TG_TOPIC_CAPTURE ? x->for_chase : x->for_fight;
    return ask_solver(x->given, x->game, question_with(limits, topic, x->stones), for_both);
}

/* What the solver finds for the player to move. */
typedef struct outlook {
    tg_fate fate; /* unknown unless a search was finished */
    bool is_proved;
    tg_point move;
    int32_t line_length;
    tg_point line[LONGEST_REFUTATION];
} outlook;

static outlook look_ahead(exercise *x, tg_topic topic)
{
    outlook found = {.move = TG_NO_POINT, .line = {TG_PASS}};
    tg_solution *solution = solve(x, topic, false);
    const tg_finding *finding = solution ? solution->findings : NULL;
    if (finding && finding->basis != TG_BASIS_GUESS) {
        found.fate = finding->fate;
        found.is_proved = finding->basis == TG_BASIS_PROOF;
        found.move = finding->move;
        for (int32_t i = 0; i < finding->line_length && i < LONGEST_REFUTATION; i++)
            found.line[found.line_length++] = finding->line[i];
    }
    tg_solution_free(solution);
    return found;
}

/* Whether the pupil, having got the best result, must still show how against this reply. A capture
 * is played to its end, and other fights for as long as the reply threatens something. A ko ends
 * where it is first taken, since there are no threats to play here. */
static bool needs_showing(exercise *x, tg_topic topic, bool is_hunt, const outlook *after)
{
    tg_point reply = after->line[0];
    tg_ruling ruling;
    tg_error err;
    if (!is_hunt && reply == TG_PASS)
        return false;
    require(tg_game_play(x->game, tg_opponent(x->pupil), reply, &ruling, &err), &err);
    if (ruling.reason)
        return false;
    bool is_ko = after->fate == TG_FATE_KO && tg_game_ko_point(x->game) >= 0;
    tg_point needed =
        is_hunt || is_ko || topic == TG_TOPIC_CAPTURE ? TG_PASS : look_ahead(x, topic).move;
    bool needs = is_hunt || (needed >= 0 && !tg_game_try(x->game, x->pupil, needed).reason);
    tg_game_undo(x->game);
    x->reply = needs || is_ko ? reply : TG_NO_POINT;
    return needs;
}

/* Estimates can disagree with one another, and the solver's own choice is nobody's mistake. */
static bool was_own_choice(exercise *x, tg_topic topic, tg_point answer)
{
    tg_error err;
    tg_game_undo(x->game);
    bool was = look_ahead(x, topic).move == answer;
    require(tg_game_play(x->game, x->pupil, answer, NULL, &err), &err);
    return was;
}

static void refute(exercise *x, const outlook *after)
{
    x->reply = after->move >= 0 ? after->move : TG_NO_POINT;
    x->line_length = after->line_length;
    memcpy(x->line, after->line, sizeof x->line);
    conclude(x, MARK_WRONG, "%s%s%s", after->move == TG_PASS ? "even with no answer to that, " : "",
             tg_fate_describe(after->fate),
             after->is_proved ? "" : ", as far as the solver can read");
}

static void judge_fight(exercise *x, tg_topic topic)
{
    const tg_position *position = tg_game_position(x->game);
    tg_colour owner = tg_position_colour(position, x->stones[0]);
    tg_fate best = x->best ? x->best : look_ahead(x, topic).fate;
    tg_ruling ruling;
    if (!play_answer(x, &ruling))
        return;
    for (int i = 0; i < x->stone_count; i++)
        if (!tg_position_colour(position, x->stones[i])) {
            conclude(x, ruling.captured ? MARK_RIGHT : MARK_WRONG, "it is captured");
            return;
        }
    outlook after = look_ahead(x, topic);
    int32_t rank = tg_fate_rank(after.fate, topic, owner, x->pupil);
    bool fails = rank == 0 || rank < tg_fate_rank(best, topic, owner, x->pupil);
    bool is_hunt = topic == TG_TOPIC_CAPTURE && owner != x->pupil && rank == 3;
    if (!best || !after.fate ||
        (fails && !after.is_proved && was_own_choice(x, topic, ruling.point)))
        conclude(x, MARK_UNKNOWN, "this is too hard for the solver to judge");
    else if (fails)
        refute(x, &after);
    else if (needs_showing(x, topic, is_hunt, &after))
        x->mark = MARK_SO_FAR;
    else
        conclude(x, MARK_RIGHT, "%s", tg_fate_describe(after.fate));
}

/* Whether the solver finds that a move does worse than the best. */
static bool falls_short(exercise *x, tg_topic topic, tg_colour owner, tg_point move)
{
    tg_ruling ruling;
    tg_error err;
    require(tg_game_play(x->game, x->pupil, move, &ruling, &err), &err);
    if (ruling.reason)
        return true;
    tg_fate fate = ruling.captured ? TG_FATE_UNKNOWN : look_ahead(x, topic).fate;
    return fate && tg_fate_rank(fate, topic, owner, x->pupil) <
                       tg_fate_rank(x->best, topic, owner, x->pupil);
}

const char *check_fight(exercise *x, tg_point intended)
{
    tg_topic topic = x->stone_count == 2 ? TG_TOPIC_RACE : TG_TOPIC_GROUP;
    tg_colour owner = tg_position_colour(tg_game_position(x->game), x->stones[0]);
    outlook found = look_ahead(x, topic);
    x->best = found.fate;
    if (!found.fate)
        return "the solver cannot settle it in time, so it may not be able to judge answers";
    if (tg_fate_rank(found.fate, topic, owner, x->pupil) == 0)
        return "the solver finds no move that works";
    if (found.move == TG_PASS)
        return "the solver finds that no move is needed";
    if (tg_game_try(x->game, x->pupil, found.move).reason == TG_KO)
        return "the best move retakes a ko, which is not allowed yet";
    return intended >= 0 && intended != found.move && falls_short(x, topic, owner, intended)
               ? "the solver finds that the file's own first move does not work"
               : NULL;
}

void judge_chain_fight(exercise *x)
{
    judge_fight(x, TG_TOPIC_CAPTURE);
}

void judge_group_fight(exercise *x)
{
    judge_fight(x, TG_TOPIC_GROUP);
}

void judge_race(exercise *x)
{
    judge_fight(x, TG_TOPIC_RACE);
}

void judge_status(exercise *x)
{
    field_choice(x->given, "answer", x->goal->choices, -1);
    tg_solution *solution = solve(x, TG_TOPIC_GROUP, true);
    if (!solution)
        return;
    const char *answer = field_text(x->given, "answer", "");
    tg_fate status = solution->status;
    /* A seki is a way of being alive, and a ko a way of being unstable. */
    bool is_near = strcmp(answer, status == TG_FATE_SEKI ? "alive" : "unstable") == 0 &&
                   (status == TG_FATE_SEKI || status == TG_FATE_KO);
    if (!status || solution->findings[0].basis == TG_BASIS_GUESS ||
        solution->findings[1].basis == TG_BASIS_GUESS)
        conclude(x, MARK_UNKNOWN, "this is too hard for the solver to judge");
    else if (strcmp(answer, tg_fate_name(status)) == 0 || is_near)
        conclude(x, MARK_RIGHT, "%s", tg_fate_describe(status));
    else
        conclude(x, MARK_WRONG, "see what happens if Black plays first, and then if White does");
    tg_solution_free(solution);
}
