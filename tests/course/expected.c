#include "expected.h"

#include <stdlib.h>

enum {
    NODES = 100000,
    WALL_NODES = 5000
};

bool has_goal(const task *t, const char *name)
{
    return strlen(name) == strcspn(t->goal, " ") && strncmp(t->goal, name, strlen(name)) == 0;
}

bool is_fight(const task *t)
{
    return has_goal(t, "live") || has_goal(t, "kill") || has_goal(t, "race");
}

static tg_topic topic_of(const task *t)
{
    return has_goal(t, "race") ? TG_TOPIC_RACE : TG_TOPIC_GROUP;
}

static tg_question question_on(tg_game *game, tg_topic topic, tg_point stone, tg_colour to_play)
{
    tg_question question = tg_question_about(topic, stone);
    question.time = 0;
    question.nodes = NODES;
    question.memory = 32 << 20;
    question.without_network = true;
    tg_question_set_turn(&question, game, to_play);
    return question;
}

/* Marks the first finding's area, unless `is_in_area` is NULL. */
static tg_fate fate_by(tg_game *game, const tg_question *question, tg_basis least, bool *is_in_area)
{
    tg_solution *solution;
    assert_ok(tg_solve(&solution, tg_game_position(game), question, NULL));
    tg_fate fate = solution->status;
    for (int32_t i = 0; i < solution->finding_count; i++)
        fate = solution->findings[i].basis < least ? TG_FATE_UNKNOWN : fate;
    for (int32_t i = 0; is_in_area && i < solution->findings->area_size; i++)
        is_in_area[solution->findings->area[i]] = true;
    tg_solution_free(solution);
    return fate;
}

/* Asks about the exercise as it was set, with the moves so far and then `move`, if there is one. */
static tg_fate checked_fate(const task *t, tg_point move, bool *is_in_area)
{
    tg_point moves[TG_MAX_PLAYED_OUT];
    tg_game *start;
    assert_ok(tg_game_copy(&start, t->game, NULL));
    int32_t count = 2 * t->depth;
    moves[count] = move;
    for (int32_t i = count - 1; i >= 0; i--) {
        moves[i] = tg_game_last_move(start).point;
        tg_game_undo(start);
    }
    tg_question question =
        question_on(start, topic_of(t), t->prompt->stones[0], tg_game_to_move(start));
    question.rival = t->prompt->stones[1];
    question.moves = moves;
    question.move_count = count + (move != TG_NO_POINT);
    tg_fate fate = fate_by(start, &question, TG_BASIS_CONDITIONAL, is_in_area);
    tg_game_free(start);
    return fate;
}

tg_fate checked_status(tg_game *game, tg_point stone)
{
    tg_question question = question_on(game, TG_TOPIC_GROUP, stone, TG_EMPTY);
    return fate_by(game, &question, TG_BASIS_CONDITIONAL, NULL);
}

bool can_be_captured(tg_game *game, tg_point stone)
{
    tg_colour attacker = tg_opponent(tg_position_colour(tg_game_position(game), stone));
    tg_question question = question_on(game, TG_TOPIC_CAPTURE, stone, attacker);
    question.nodes = WALL_NODES;
    tg_fate fate = fate_by(game, &question, TG_BASIS_ESTIMATE, NULL);
    return fate == TG_FATE_CAPTURED || fate == TG_FATE_KO;
}

/* A seki saves a group as well as two eyes do. */
static int32_t rank_of(const task *t, tg_fate fate)
{
    tg_colour owner = tg_position_colour(tg_game_position(t->game), t->prompt->stones[0]);
    return tg_fate_rank(has_goal(t, "live") && fate == TG_FATE_SEKI ? TG_FATE_ALIVE : fate,
                        topic_of(t), owner, tg_game_to_move(t->game));
}

bool read_fight(task *t)
{
    t->best = checked_fate(t, TG_NO_POINT, NULL);
    t->idle = checked_fate(t, TG_PASS, t->is_in_area);
    return t->best && t->idle && rank_of(t, t->idle) < rank_of(t, t->best);
}

static int32_t liberties_at(const tg_game *game, tg_point stone)
{
    return tg_position_liberties(tg_game_position(game), stone, NULL);
}

/* Tries every move of the board: an atari for the attacker, and for the defender any play that
 * gains a liberty. Each pair of moves adds stones, so it ends within the board's size. */
static bool is_caught_by_ataris(tg_game *game, tg_point stone) /* NOLINT(misc-no-recursion) */
{
    tg_colour mover = tg_game_to_move(game);
    bool defends = tg_position_colour(tg_game_position(game), stone) == mover;
    int32_t liberties = liberties_at(game, stone);
    if (liberties == 0 || liberties > (defends ? 1 : 2))
        return liberties == 0;
    for (tg_point p = 0; p < tg_graph_point_count(tg_game_graph(game)); p++) {
        if (play_at(game, p).reason)
            continue;
        int32_t left = liberties_at(game, stone);
        bool succeeds = (defends ? left > liberties : left < liberties) &&
                        is_caught_by_ataris(game, stone) != defends;
        tg_game_undo(game);
        if (succeeds)
            return !defends;
    }
    return defends;
}

static bool encloses_enough(const task *t, tg_colour pupil)
{
    tg_count *count;
    assert_ok(tg_game_count(&count, t->game, NULL, 0, NULL));
    tg_score points = (pupil == TG_BLACK ? &count->black : &count->white)->items[TG_ITEM_TERRITORY];
    tg_count_free(count);
    return points >= strtol(strchr(t->goal, ' '), NULL, 10) * TG_SCORE_UNIT;
}

static bool meets_goal(const task *t, tg_point move)
{
    const tg_point *stones = t->prompt->stones;
    tg_colour pupil = tg_game_to_move(t->game);
    int32_t before = t->prompt->stone_count ? liberties_at(t->game, stones[0]) : 0;
    play_at(t->game, move);
    int32_t left = t->prompt->stone_count ? liberties_at(t->game, stones[0]) : 0;
    bool meets = has_goal(t, "play");
    if (has_goal(t, "atari") || has_goal(t, "take"))
        meets = left <= has_goal(t, "atari");
    else if (has_goal(t, "double-atari"))
        meets = left <= 1 && liberties_at(t->game, stones[1]) <= 1;
    else if (has_goal(t, "rescue"))
        meets = left > 1;
    else if (has_goal(t, "ladder"))
        meets = left < before && is_caught_by_ataris(t->game, stones[0]);
    else if (has_goal(t, "enclose"))
        meets = encloses_enough(t, pupil);
    else if (!meets)
        fail_msg("the walk has no check for the goal %s", t->goal);
    tg_game_undo(t->game);
    return meets;
}

tg_grade grade_due_to_move(const task *t, tg_point move, tg_fate *fate)
{
    tg_reason reason = tg_game_try(t->game, tg_game_to_move(t->game), move).reason;
    bool is_right;
    /* The refutation of a pass holds whatever stands outside its area, which saves most searches.
     */
    bool is_as_pass = t->idle && *fate == t->idle && (move == TG_PASS || !t->is_in_area[move]);
    *fate = TG_FATE_UNKNOWN;
    if (has_goal(t, "illegal"))
        is_right = strcmp(strchr(t->goal, ' ') + 1, tg_reason_name(reason)) == 0;
    else if (reason || !is_fight(t))
        is_right = !reason && meets_goal(t, move);
    else if ((*fate = is_as_pass ? t->idle : checked_fate(t, move, NULL)))
        is_right = rank_of(t, *fate) >= rank_of(t, t->best);
    else
        return TG_GRADE_UNKNOWN;
    return is_right ? TG_GRADE_RIGHT : TG_GRADE_WRONG;
}
