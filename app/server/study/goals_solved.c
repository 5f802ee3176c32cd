/* Judging answers by the solver. A move is right if it keeps the best result that could be had,
 * and the solver then plays the other side. */
#include <string.h>

#include "server/study/goals.h"

static tg_solution *solve(exercise *x, tg_topic topic, bool for_both)
{
    effort limits = topic == TG_TOPIC_CAPTURE ? x->for_chase : x->for_fight;
    return ask_solver(x->given, x->game, question_with(limits, topic, x->stones), for_both);
}

/* What the solver finds for the player to move. */
typedef struct outlook {
    tg_fate fate; /* unknown unless a search was finished */
    tg_point move, resistance;
} outlook;

static outlook look_ahead(exercise *x, tg_topic topic)
{
    outlook found = {TG_FATE_UNKNOWN, TG_NO_POINT, TG_NO_POINT};
    tg_solution *solution = solve(x, topic, false);
    const tg_finding *finding = solution ? solution->findings : NULL;
    if (finding && finding->basis != TG_BASIS_GUESS)
        found = (outlook){finding->fate, finding->move,
                          finding->line_length ? finding->line[0] : TG_PASS};
    tg_solution_free(solution);
    return found;
}

/* Whether the pupil, having got the best result, must still show how against this reply. A capture
 * is played to its end, and other fights for as long as the reply threatens something. */
static bool needs_showing(exercise *x, tg_topic topic, bool is_hunt, tg_point reply)
{
    tg_ruling ruling;
    tg_error err;
    if (!is_hunt && reply == TG_PASS)
        return false;
    require(tg_game_play(x->game, tg_opponent(x->pupil), reply, &ruling, &err), &err);
    if (ruling.reason)
        return false;
    bool needs = is_hunt || (topic != TG_TOPIC_CAPTURE && look_ahead(x, topic).move >= 0);
    tg_game_undo(x->game);
    return needs;
}

static void judge_fight(exercise *x, tg_topic topic)
{
    const tg_position *position = tg_game_position(x->game);
    tg_point prey = x->stones[topic == TG_TOPIC_RACE];
    tg_colour owner = tg_position_colour(position, x->stones[0]);
    bool is_attack = tg_position_colour(position, prey) != x->pupil;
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
    if (!best || !after.fate) {
        conclude(x, MARK_UNKNOWN, "this is too hard for the solver to judge");
    } else if (rank == 0 || rank < tg_fate_rank(best, topic, owner, x->pupil)) {
        x->reply = after.move >= 0 ? after.move : TG_NO_POINT;
        conclude(x, MARK_WRONG, "%s", fate_words(after.fate));
    } else if (needs_showing(x, topic, is_attack && topic != TG_TOPIC_GROUP && rank == 3,
                             after.resistance)) {
        x->reply = after.resistance;
        x->mark = MARK_SO_FAR;
    } else {
        conclude(x, MARK_RIGHT, "%s", fate_words(after.fate));
    }
}

const char *check_fight(exercise *x)
{
    tg_topic topic = x->stone_count == 2 ? TG_TOPIC_RACE : TG_TOPIC_GROUP;
    tg_colour owner = tg_position_colour(tg_game_position(x->game), x->stones[0]);
    outlook found = look_ahead(x, topic);
    x->best = found.fate;
    if (!found.fate)
        return "the solver cannot settle it in time, so it may not be able to judge answers";
    if (tg_fate_rank(found.fate, topic, owner, x->pupil) == 0)
        return "the solver finds no move that works";
    return found.move == TG_PASS ? "the solver finds that no move is needed" : NULL;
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
        conclude(x, MARK_RIGHT, "%s", fate_words(status));
    else
        conclude(x, MARK_WRONG, "see what happens if Black plays first, and then if White does");
    tg_solution_free(solution);
}
