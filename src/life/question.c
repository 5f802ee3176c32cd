#include "life/question.h"

#include "base/error.h"
#include "board/position.h"
#include "tactics/tactics.h"
#include "verify/certificate.h"

enum {
    LARGEST_EYE = 9,
    LARGEST_GUEST = 4
};

tg_question tg_question_about(tg_topic topic, tg_point stone)
{
    return (tg_question){.topic = topic,
                         .stone = stone,
                         .rival = TG_NO_POINT,
                         .ko = TG_NO_POINT,
                         .time = 5000,
                         .memory = (size_t)256 << 20,
                         .threads = 1};
}

static const char *name_of(const tg_position *position, tg_point point, char name[TG_NAME_SIZE])
{
    return tg_graph_point_name(position->graph, point, TG_LABELS_STANDARD, name);
}

tg_status tg_check_setting(const tg_position *position, const tg_question *question, tg_error *err)
{
    char name[TG_NAME_SIZE];
    if ((unsigned)question->to_play > TG_WHITE)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the player to move must be Black, White or nobody");
    if (question->time < 0 || question->nodes < 0)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a budget cannot be negative");
    if (question->memory < TG_MIN_SOLVER_MEMORY)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the solver needs at least %zu MB of memory",
                       TG_MIN_SOLVER_MEMORY >> 20);
    for (tg_point point = 0; point < position->graph->size; point++)
        if (position->colour[point] != TG_EMPTY && tg_position_is_surrounded(position, point))
            return TG_FAIL(err, TG_ERROR_ARGUMENT,
                           "the chain at %s has no liberty, so this is not a legal position",
                           name_of(position, point, name));
    return TG_OK;
}

static tg_status check_targets(const tg_position *position, const tg_question *question,
                               tg_error *err)
{
    if ((unsigned)question->topic > TG_TOPIC_CAPTURE)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the topic must be a group, a race or a capture");
    return question->topic == TG_TOPIC_RACE
               ? tg_check_racers(position, question->stone, question->rival, err)
               : tg_check_stone(position, question->stone, err);
}

static tg_status check_turn(const tg_position *position, const tg_question *question, tg_error *err)
{
    if (question->move_count < 0 || (question->move_count > 0 && !question->moves))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the question's moves are missing");
    if (question->to_play == TG_EMPTY && question->move_count)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "moves need a player to move");
    if (question->ko != TG_NO_POINT && (!tg_graph_holds(position->graph, question->ko) ||
                                        position->colour[question->ko] != TG_EMPTY))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a ko ban must be on an empty point");
    return TG_OK;
}

tg_status tg_check_question(const tg_position *position, const tg_question *question, tg_error *err)
{
    tg_status status;
    if ((status = check_targets(position, question, err)) ||
        (status = tg_check_setting(position, question, err)))
        return status;
    return check_turn(position, question, err);
}

/* 1 if a stone lies in a small space that opposing stones enclose, 2 if the chain of one given
 * stone does so alone, and otherwise 0. */
static int enclosure(const tg_position *position, tg_point stone, tg_point host)
{
    bool is_one_chain = true;
    tg_point space[LARGEST_EYE] = {stone};
    int size = 1;
    for (int head = 0; head < size; head++) {
        TG_EACH_NEIGHBOUR (next, position->graph, space[head]) {
            int known = 0;
            while (known < size && space[known] != next)
                known++;
            bool is_wall = position->colour[next] == position->colour[host];
            is_one_chain &= !is_wall || position->head[next] == position->head[host];
            if (known < size || is_wall)
                continue;
            if (size == LARGEST_EYE)
                return 0;
            space[size++] = next;
        }
    }
    return 1 + is_one_chain;
}

/* Whether a point touches the host's chain, or else only the guest's colour. */
static bool is_inward(const tg_position *position, tg_point point, tg_point guest, tg_point host)
{
    bool is_eye = true;
    TG_EACH_NEIGHBOUR (next, position->graph, point) {
        if (position->colour[next] != TG_EMPTY && position->head[next] == position->head[host])
            return true;
        is_eye &= position->colour[next] == position->colour[guest];
    }
    return is_eye;
}

/* The same for an eye that is not yet closed: a few stones that a much larger chain hems in, so
 * that they have no outside liberty. */
static bool is_enclosed_by(const tg_position *position, tg_point guest, tg_point host)
{
    int32_t size = tg_position_chain(position, guest, NULL);
    if (size > LARGEST_GUEST || 2 * size >= tg_position_chain(position, host, NULL))
        return false;
    for (tg_point stone = guest; size > 0; size--, stone = position->next[stone]) {
        TG_EACH_NEIGHBOUR (next, position->graph, stone) {
            bool is_inside = position->colour[next] == TG_EMPTY
                                 ? is_inward(position, next, guest, host)
                                 : position->head[next] == position->head[guest] ||
                                       position->head[next] == position->head[host];
            if (!is_inside)
                return false;
        }
    }
    return true;
}

tg_point tg_host_of_race(const tg_position *position, const tg_question *question)
{
    if (question->topic != TG_TOPIC_RACE)
        return TG_NO_POINT;
    int lead = enclosure(position, question->stone, question->rival) -
               enclosure(position, question->rival, question->stone);
    if (lead == 0)
        lead = is_enclosed_by(position, question->stone, question->rival) -
               is_enclosed_by(position, question->rival, question->stone);
    return lead > 0 ? question->rival : lead < 0 ? question->stone : TG_NO_POINT;
}

static tg_status make_move(tg_opening *opening, tg_point point, tg_error *err)
{
    tg_position *position = opening->position;
    tg_colour mover = opening->to_play;
    tg_point ko = opening->ko;
    char name[TG_NAME_SIZE];
    opening->to_play = tg_opponent(mover);
    opening->ko = TG_NO_POINT;
    if (point == TG_PASS)
        return TG_OK;

    const char *fault = !tg_graph_holds(position->graph, point) ? "it is off the board"
                        : position->colour[point] != TG_EMPTY   ? "the point is occupied"
                        : point == ko                           ? "it retakes a ko at once"
                                                                : NULL;
    tg_removal removal = fault ? (tg_removal){0} : tg_position_play(position, point, mover);
    if (fault || removal.colour == mover)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "%s cannot play %s: %s", tg_colour_name(mover),
                       name_of(position, point, name), fault ? fault : "it is suicide");
    opening->ko = tg_ko_after(position, point, removal.count);
    return TG_OK;
}

tg_status tg_question_open(tg_opening *opening, const tg_position *position,
                           const tg_question *question, tg_error *err)
{
    tg_status status;
    bool may_return = false; /* what was captured is a single stone */
    *opening =
        (tg_opening){.to_play = question->to_play, .ko = question->ko, .capture = TG_NO_POINT};
    if ((status = tg_position_new(&opening->position, position->graph, err)) ||
        (status = tg_position_new(&opening->when_lost, position->graph, err)) ||
        (status = tg_position_new(&opening->before, position->graph, err)))
        return status;
    tg_position_copy(opening->position, position);
    opening->owner = position->colour[question->stone];
    opening->enough_liberties =
        TG_MAX(TG_ENOUGH_LIBERTIES, tg_position_liberties(position, question->stone, NULL) + 1);
    for (int32_t i = 0; i < question->move_count && !status; i++) {
        tg_position_copy(opening->before, opening->position);
        status = make_move(opening, question->moves[i], err);
        const uint8_t *colours = opening->position->colour;
        bool has_stone = colours[question->stone] == opening->owner;
        bool has_rival = question->topic != TG_TOPIC_RACE ||
                         colours[question->rival] == tg_opponent(opening->owner);
        if (has_stone && has_rival) {
            opening->lost = may_return ? TG_EMPTY : opening->lost;
        } else if (opening->lost == TG_EMPTY && i == question->move_count - 1) {
            opening->capture = question->moves[i];
        } else if (opening->lost == TG_EMPTY) {
            tg_point stone = has_stone ? question->rival : question->stone;
            opening->lost = opening->before->colour[stone];
            may_return = opening->before->next[stone] == stone;
            tg_position_copy(opening->when_lost, opening->position);
        }
    }
    if (opening->capture == TG_NO_POINT)
        tg_position_copy(opening->before, opening->position);
    return status;
}

/* A ko point has only stones of the player who took it as neighbours, so where both sides are
 * asked about, the ban is on the one with no stone there. */
tg_point tg_opening_ban(const tg_opening *opening, tg_colour player)
{
    const tg_position *position = opening->position;
    if (opening->ko != TG_NO_POINT && opening->to_play == TG_EMPTY)
        TG_EACH_NEIGHBOUR (q, position->graph, opening->ko)
            if (position->colour[q] == player)
                return TG_NO_POINT;
    return opening->ko;
}

void tg_opening_release(tg_opening *opening)
{
    tg_position_free(opening->position);
    tg_position_free(opening->before);
    tg_position_free(opening->when_lost);
}
