/* Playing out the refutation of a pupil's move. The solver's own line ends where the solver sees
 * the result, so this goes on: to the capture, or to two eyes. The solver vouches for each move of
 * the winner, who never relies on the loser's passes. */
#include <stdio.h>

#include "base/error.h"
#include "board/position.h"
#include "problem/outlook.h"
#include "problem/two_eyes.h"

enum {
    MOST_SEARCHES = 10,  /* of the full size */
    MOVES_OF_TRYING = 8, /* after these, the loser only answers an atari */
    MOST_NEARBY = 20,    /* points to play on */
    MOST_REACHED = 256,
    FEW_LIBERTIES = 3,
    CLEAR_LIBERTIES = 5
};

typedef struct demonstrator {
    tg_grading grading;
    tg_demonstration *shown;
    tg_fate fate;   /* that is to be shown */
    tg_point stone; /* the goal's first, which in a race is the pupil's */
    int64_t most_nodes;
    int32_t moves_of_trying;
    tg_eye_planner planner;
} demonstrator;

static const tg_position *position_of(const demonstrator *d)
{
    return tg_game_position(d->grading.game);
}

static bool is_pupils_turn(const demonstrator *d)
{
    return tg_game_to_move(d->grading.game) == d->grading.exercise->pupil;
}

static bool ends_in_capture(const demonstrator *d)
{
    return d->fate == TG_FATE_DEAD || d->fate == TG_FATE_CAPTURED ||
           d->fate == TG_FATE_BLACK_WINS || d->fate == TG_FATE_WHITE_WINS;
}

/* A legal board play that repeats no position with the same player to move. */
static bool is_fresh(const demonstrator *d, tg_point move)
{
    tg_game *game = d->grading.game;
    if (move < 0)
        return false;
    tg_ruling ruling = tg_game_try(game, tg_game_to_move(game), move);
    return !ruling.reason && !ruling.lost && (!ruling.cycle_length || ruling.cycle_length % 2);
}

static tg_point first_that_keeps_fate(demonstrator *d, const tg_point *moves, int32_t count)
{
    for (int32_t i = 0; i < count && d->grading.nodes < d->most_nodes; i++)
        if (is_fresh(d, moves[i]) && tg_outlook_after(&d->grading, moves[i]).fate == d->fate)
            return moves[i];
    return TG_NO_POINT;
}

/* The points nearest to the stone that are empty, or hold opposing stones with few liberties. */
static int32_t list_nearby(const demonstrator *d, tg_point out[MOST_NEARBY])
{
    const tg_position *position = position_of(d);
    tg_colour owner = position->colour[d->stone];
    tg_point reached[MOST_REACHED] = {d->stone}, liberties[FEW_LIBERTIES + 1];
    int32_t reached_count = 1, count = 0;
    /* Its own stones count for no distance, so each is taken before any other point. */
    for (int32_t taken = 0; taken < reached_count && count < MOST_NEARBY; taken++) {
        int32_t own = taken;
        while (own < reached_count && position->colour[reached[own]] != owner)
            own++;
        own = own < reached_count ? own : taken;
        tg_point point = reached[own];
        for (; own > taken; own--)
            reached[own] = reached[own - 1];
        reached[taken] = point;
        if (position->colour[point] == tg_opponent(owner) &&
            tg_few_liberties(position, point, liberties, FEW_LIBERTIES + 1) > FEW_LIBERTIES)
            continue;
        if (position->colour[point] != owner)
            out[count++] = point;
        TG_EACH_NEIGHBOUR (next, position->graph, point) {
            int32_t known = 0;
            while (known < reached_count && reached[known] != next)
                known++;
            if (known == reached_count && reached_count < MOST_REACHED)
                reached[reached_count++] = next;
        }
    }
    return count;
}

/* The stone's liberties, outside ones first: by how many the stone that fills one would have. */
static int32_t list_liberties_to_fill(demonstrator *d, tg_point out[MOST_NEARBY])
{
    tg_grading *g = &d->grading;
    int32_t count = tg_few_liberties(position_of(d), d->stone, out, MOST_NEARBY);
    int32_t steps = tg_game_step_count(g->game), left[MOST_NEARBY];
    for (int32_t i = 0; i < count; i++) {
        tg_point point = out[i];
        int32_t own =
            tg_play_if_legal(g, point) ? tg_position_liberties(position_of(d), point, NULL) : 0;
        tg_take_back_to(g, steps);
        int32_t at = i;
        for (; at > 0 && left[at - 1] < own; at--)
            out[at] = out[at - 1], left[at] = left[at - 1];
        out[at] = point, left[at] = own;
    }
    return count;
}

static tg_point solvers_move(demonstrator *d)
{
    tg_outlook outlook = tg_outlook_now(&d->grading);
    return outlook.fate == d->fate && is_fresh(d, outlook.move) ? outlook.move : TG_NO_POINT;
}

/* One that brings the capture or the two eyes nearer, if it keeps the result; else the solver's;
 * else any nearby that keeps it, such as one that prepares the filling of a liberty. */
static tg_point winners_move(demonstrator *d)
{
    tg_point nearby[MOST_NEARBY], direct[MOST_NEARBY];
    int32_t nearby_count = list_nearby(d, nearby);
    int32_t direct_count =
        ends_in_capture(d)
            ? list_liberties_to_fill(d, direct)
            : tg_plan_two_eyes(&d->planner, position_of(d), d->stone, nearby, nearby_count, direct);
    tg_point move = first_that_keeps_fate(d, direct, direct_count);
    move = move >= 0 ? move : solvers_move(d);
    return move >= 0 || !ends_in_capture(d) ? move : first_that_keeps_fate(d, nearby, nearby_count);
}

/* A move that gets the stone out of atari, or TG_NO_POINT. */
static tg_point answer_to_atari(demonstrator *d)
{
    tg_grading *g = &d->grading;
    tg_point moves[TG_MAX_LADDER_DEFENCES], answer = TG_NO_POINT;
    int32_t steps = tg_game_step_count(g->game);
    if (tg_few_liberties(position_of(d), d->stone, moves, 2) != 1)
        return TG_NO_POINT;
    int32_t count = tg_ladder_defences(position_of(d), d->stone, moves);
    for (int32_t i = 0; i < count && answer < 0; i++) {
        bool captures = tg_game_try(g->game, g->exercise->pupil, moves[i]).captured;
        if (is_fresh(d, moves[i]) && tg_play_if_legal(g, moves[i]) &&
            (captures || tg_position_liberties(position_of(d), d->stone, NULL) > 1))
            answer = moves[i];
        tg_take_back_to(g, steps);
    }
    return answer;
}

static bool is_nearby(const demonstrator *d, tg_point point)
{
    tg_point nearby[MOST_NEARBY];
    int32_t count = list_nearby(d, nearby);
    while (count > 0 && nearby[count - 1] != point)
        count--;
    return count > 0;
}

/* The loser tries what the solver finds hardest to answer, and once it has passed stops trying. */
static tg_point losers_move(demonstrator *d)
{
    const tg_demonstration *shown = d->shown;
    tg_point move = ends_in_capture(d) ? answer_to_atari(d) : TG_NO_POINT;
    bool has_passed = shown->move_count > 1 && shown->moves[shown->move_count - 2] == TG_PASS;
    if (move < 0 && !has_passed && shown->move_count < d->moves_of_trying)
        move = tg_outlook_now(&d->grading).line[0];
    return is_fresh(d, move) && is_nearby(d, move) ? move : TG_PASS;
}

/* In a ko, a seki or an escape both sides have something to keep, and follow the solver. */
static tg_point best_move(demonstrator *d)
{
    tg_outlook outlook = tg_outlook_now(&d->grading);
    tg_point move = outlook.move == TG_NO_POINT ? outlook.line[0] : outlook.move;
    if (outlook.fate != d->fate)
        return TG_NO_POINT;
    if (d->fate == TG_FATE_SEKI && tg_outlook_after(&d->grading, TG_PASS).fate == TG_FATE_SEKI)
        return TG_NO_POINT;
    return is_fresh(d, move) ? move : TG_NO_POINT;
}

static void mark(demonstrator *d, tg_point point)
{
    if (d->shown->point_count < TG_MAX_DEMONSTRATION)
        d->shown->points[d->shown->point_count++] = point;
}

/* The eyes are the liberties of the group where the opponent cannot live. */
static bool shows_two_eyes(demonstrator *d)
{
    const uint8_t *holds = tg_holds_around(&d->planner, position_of(d), d->stone);
    tg_group *group;
    if (holds[d->stone] != TG_HOLD_STONE || d->grading.status ||
        (d->grading.status = tg_group_at(&group, position_of(d), d->stone, d->grading.err)))
        return false;
    for (int32_t i = 0; i < group->liberty_count; i++)
        if (holds[group->liberties[i]] == TG_HOLD_TERRITORY)
            mark(d, group->liberties[i]);
    tg_group_free(group);
    return true;
}

/* Returns the ending if the board shows the result, and otherwise NULL. */
static const char *plain_ending(demonstrator *d)
{
    tg_point ko = tg_game_ko_point(d->grading.game);
    if (d->fate == TG_FATE_KO && ko >= 0) {
        mark(d, ko);
        return "this is a ko: whoever has more threats elsewhere wins it";
    }
    if (tg_lost_colour(&d->grading))
        return !ends_in_capture(d) || tg_lost_colour(&d->grading) != d->grading.exercise->pupil
                   ? NULL
               : d->fate == TG_FATE_DEAD ? "so the marked group is lost"
                                         : "so the marked chain is lost";
    if (d->fate == TG_FATE_ALIVE && shows_two_eyes(d))
        return "the group has two eyes, so it can never be captured";
    if (d->fate == TG_FATE_ESCAPES && is_pupils_turn(d) &&
        tg_position_liberties(position_of(d), d->stone, NULL) >= CLEAR_LIBERTIES)
        return "the chain has too many liberties to be caught";
    return NULL;
}

/* Where neither side needs a move. */
static const char *seki_ending(demonstrator *d)
{
    const tg_position *position = position_of(d);
    tg_point liberties[MOST_NEARBY];
    if (tg_lost_colour(&d->grading) || tg_outlook_now(&d->grading).fate != TG_FATE_SEKI ||
        tg_outlook_after(&d->grading, TG_PASS).fate != TG_FATE_SEKI)
        return NULL;
    int32_t count = tg_few_liberties(position, d->stone, liberties, MOST_NEARBY);
    for (int32_t i = 0; i < count; i++)
        mark(d, liberties[i]);
    return "this is seki: neither side can fill all these liberties and survive";
}

static bool add_move(demonstrator *d, tg_point move)
{
    tg_demonstration *shown = d->shown;
    if (move == TG_NO_POINT || shown->move_count == TG_MAX_DEMONSTRATION ||
        !tg_play_if_legal(&d->grading, move))
        return false;
    shown->moves[shown->move_count++] = move;
    return true;
}

static tg_point next_move(demonstrator *d)
{
    if (tg_lost_colour(&d->grading) || d->grading.nodes >= d->most_nodes)
        return TG_NO_POINT;
    if (!ends_in_capture(d) && d->fate != TG_FATE_ALIVE)
        return best_move(d);
    return is_pupils_turn(d) ? losers_move(d) : winners_move(d);
}

/* A group is also dead if its attacker can start a ko and it cannot, as with bent four in the
 * corner: the attacker first removes every threat. No capture can be forced here, so this shows
 * that ko. */
static const char *play_delayed_ko(demonstrator *d)
{
    tg_point liberties[MOST_NEARBY];
    if (d->fate != TG_FATE_DEAD || is_pupils_turn(d) || tg_lost_colour(&d->grading))
        return NULL;
    d->fate = TG_FATE_KO;
    tg_point move = first_that_keeps_fate(d, liberties, list_liberties_to_fill(d, liberties));
    for (; add_move(d, move); move = next_move(d))
        if (plain_ending(d))
            return "this ko can wait until all threats are removed, so the group counts as dead";
    return NULL;
}

static const char *play_to_result(demonstrator *d, tg_point reply)
{
    const char *ending;
    add_move(d, reply);
    while (!(ending = plain_ending(d)) && add_move(d, next_move(d))) {
    }
    return ending ? ending : d->fate == TG_FATE_SEKI ? seki_ending(d) : play_delayed_ko(d);
}

/* The loser's tries may lead to a death that cannot be played out, such as by a double ko. A line
 * with fewer tries may not. If none is complete, the first is shown. */
static const char *find_complete_line(demonstrator *d, const tg_feedback *feedback)
{
    int32_t steps = tg_game_step_count(d->grading.game);
    tg_demonstration first = {0};
    for (int32_t trying = MOVES_OF_TRYING; trying > 0; trying /= 2) {
        tg_take_back_to(&d->grading, steps);
        *d->shown = (tg_demonstration){0};
        d->fate = feedback->fate;
        d->moves_of_trying = trying;
        const char *ending = play_to_result(d, feedback->reply);
        if (ending)
            return ending;
        first = trying == MOVES_OF_TRYING ? *d->shown : first;
    }
    *d->shown = first;
    return NULL;
}

static void demonstrate(demonstrator *d, const tg_feedback *feedback)
{
    tg_demonstration *shown = d->shown;
    const char *ending = NULL;
    bool is_sure_fight = feedback->grade == TG_GRADE_WRONG && feedback->fate;
    if (is_sure_fight)
        ending = find_complete_line(d, feedback);
    for (int32_t i = 0; !is_sure_fight && i < feedback->line_length; i++)
        if (!add_move(d, feedback->line[i]))
            break;
    while (shown->move_count > 0 && shown->moves[shown->move_count - 1] == TG_PASS)
        shown->move_count--;
    shown->is_complete = ending;
    snprintf(shown->ending, sizeof shown->ending, "%s", ending ? ending : feedback->reason);
}

tg_status tg_exercise_demonstrate(tg_demonstration *out, const tg_exercise *exercise,
                                  const tg_feedback *feedback, tg_error *err)
{
    *out = (tg_demonstration){0};
    if (!feedback->is_refuted)
        return TG_OK;
    int64_t nodes = tg_question_within(&exercise->options, exercise->goal->topic, 0).nodes;
    demonstrator d = {{exercise, .err = err},
                      out,
                      feedback->fate,
                      exercise->prompt.stones[0],
                      nodes < INT64_MAX / MOST_SEARCHES ? nodes * MOST_SEARCHES : INT64_MAX};
    tg_grading *g = &d.grading;
    if (!tg_eye_planner_start(&d.planner, tg_game_graph(exercise->game)))
        g->status = TG_FAIL_MEMORY(err);
    else if (!(g->status = tg_game_copy(&g->game, feedback->game, err)))
        demonstrate(&d, feedback);
    tg_eye_planner_release(&d.planner);
    tg_game_free(g->game);
    if (g->status)
        *out = (tg_demonstration){0};
    return g->status;
}
