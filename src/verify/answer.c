/* From claims to an answer: which fate they add up to, and which stones it must assume to be safe.
 */
#include <string.h>

#include "base/error.h"
#include "board/position.h"
#include "verify/claim.h"
#include "verify/threats.h"

enum {
    WHATEVER_THE_THREATS = -TG_MOST_THREATS,
    WITHOUT_THREATS = 0,
    WITH_SOME_THREATS = TG_MOST_THREATS
};

/* Whether a claim says that a player wins a fight, and needs no more than this lead for it. */
static bool wins(const tg_certified_answer *answer, tg_colour winner, tg_aim aim,
                 tg_colour defender, int32_t lead)
{
    for (const tg_claim *c = answer->claims; c < answer->claims + answer->claim_count; c++)
        if (c->winner == winner && c->aim == aim && c->defender == defender && c->lead <= lead)
            return true;
    return false;
}

static bool survives(const tg_certified_answer *answer, tg_colour colour, int32_t lead)
{
    return wins(answer, colour, TG_AIM_CAPTURE, colour, lead);
}

static bool falls(const tg_certified_answer *answer, tg_colour colour, int32_t lead)
{
    return wins(answer, tg_opponent(colour), TG_AIM_CAPTURE, colour, lead);
}

static bool is_ko(const tg_certified_answer *answer, tg_colour colour)
{
    return survives(answer, colour, WITH_SOME_THREATS) && falls(answer, colour, WITH_SOME_THREATS);
}

static bool shows_fate(const tg_certified_question *question, const tg_certified_answer *answer)
{
    tg_colour owner = question->owner, other = tg_opponent(owner), mover = answer->stated.to_play;
    bool is_group = question->topic == TG_TOPIC_GROUP, is_race = question->topic == TG_TOPIC_RACE;
    bool stays = survives(answer, owner, WHATEVER_THE_THREATS);
    switch (answer->stated.fate) {
    case TG_FATE_ALIVE:
        return is_group && wins(answer, owner, TG_AIM_TWO_EYES, owner,
                                stays ? WITHOUT_THREATS : WHATEVER_THE_THREATS);
    case TG_FATE_DEAD:
        return is_group && falls(answer, owner, WHATEVER_THE_THREATS);
    case TG_FATE_SEKI:
        if (is_race)
            return survives(answer, mover, WHATEVER_THE_THREATS) &&
                   survives(answer, tg_opponent(mover), WITHOUT_THREATS);
        return is_group && stays && wins(answer, other, TG_AIM_TWO_EYES, owner, WITHOUT_THREATS);
    case TG_FATE_KO:
        /* In a race, a player who is safe starts a ko only if it takes no threat to win it. */
        if (is_race)
            return is_ko(answer, mover) || (is_ko(answer, tg_opponent(mover)) &&
                                            falls(answer, tg_opponent(mover), WITHOUT_THREATS));
        return is_ko(answer, owner);
    case TG_FATE_BLACK_WINS:
        return is_race && falls(answer, TG_WHITE, WHATEVER_THE_THREATS);
    case TG_FATE_WHITE_WINS:
        return is_race && falls(answer, TG_BLACK, WHATEVER_THE_THREATS);
    case TG_FATE_CAPTURED:
        return question->topic == TG_TOPIC_CAPTURE && falls(answer, owner, WHATEVER_THE_THREATS);
    case TG_FATE_ESCAPES:
        return question->topic == TG_TOPIC_CAPTURE && stays;
    default:
        return false;
    }
}

/* Arrays by point. */
typedef struct walls {
    const tg_position *position;
    bool *is_safe, *is_in_area, *is_alive;
    tg_point *points;
    tg_arena arena;
} walls;

/* A chain outlasts a fight if it has more liberties outside the area than the loser has moves to
 * make there. */
static bool outlasts(walls *w, tg_point stone, int32_t free_moves)
{
    int32_t outside = 0;
    for (int32_t i = tg_position_liberties(w->position, stone, w->points); i-- > 0;)
        outside += !w->is_in_area[w->points[i]];
    return outside > free_moves;
}

static void mark_chain(walls *w, bool *marks, tg_point stone)
{
    if (!marks[stone])
        for (int32_t i = tg_position_chain(w->position, stone, w->points); i-- > 0;)
            marks[w->points[i]] = true;
}

static tg_status mark_claim(walls *w, const tg_claim *claim, tg_error *err)
{
    size_t size = (size_t)w->position->graph->size;
    memset(w->is_safe, false, size);
    memset(w->is_in_area, false, size);
    for (int32_t i = 0; i < claim->area_size; i++) {
        if (w->is_in_area[claim->area[i]])
            return TG_FAIL(err, TG_ERROR_FORMAT, "a point is in an area twice");
        w->is_in_area[claim->area[i]] = true;
    }
    for (int32_t i = 0; i < claim->safe_count; i++) {
        if (w->position->colour[claim->safe[i]] == TG_EMPTY || w->is_safe[claim->safe[i]])
            return TG_FAIL(err, TG_ERROR_FORMAT, "a safe chain is not there, or is named twice");
        mark_chain(w, w->is_safe, claim->safe[i]);
    }
    return TG_OK;
}

static tg_status check_with_walls(bool *is_assumed, walls *w, const tg_certified_question *question,
                                  const tg_certified_answer *answer, const tg_claim *claim,
                                  tg_error *err)
{
    int32_t free_moves = TG_FOREVER;
    tg_status status = mark_claim(w, claim, err);
    if (!status)
        status = tg_check_claim(&free_moves, question, answer, claim, w->is_safe, err);
    if (status || claim->safe_count == 0)
        return status;
    if (!tg_find_living_walls(w->is_alive, w->position, claim->area, claim->area_size))
        return TG_FAIL_MEMORY(err);
    for (const tg_point *stone = claim->safe; stone < claim->safe + claim->safe_count; stone++)
        if (!w->is_alive[*stone] && !outlasts(w, *stone, free_moves))
            mark_chain(w, is_assumed, *stone);
    return TG_OK;
}

/* The claims must hold in one game, so none may capture what another takes to be safe. */
static tg_status check_respects(const bool *is_assumed, walls *w, const tg_claim *claim,
                                tg_error *err)
{
    tg_status status = mark_claim(w, claim, err);
    for (int32_t i = 0; i < claim->area_size && !status; i++)
        if (is_assumed[claim->area[i]] && !w->is_safe[claim->area[i]])
            return TG_FAIL(err, TG_ERROR_FORMAT,
                           "a stone is assumed in one claim and not the other");
    return status;
}

static const char *fault_of(const tg_certified_question *question,
                            const tg_certified_answer *answer)
{
    const tg_position *position = question->position;
    bool is_race = question->topic == TG_TOPIC_RACE, has_move = false;
    if (!tg_position_is_legal(position))
        return "a chain of the position has no liberty";
    if (is_race != (question->rival != TG_NO_POINT) || question->rival == question->stone ||
        (question->topic == TG_TOPIC_CAPTURE ? question->enough_liberties < TG_ENOUGH_LIBERTIES
                                             : question->enough_liberties != 0))
        return "the question does not fit its topic";
    /* A stone may be missing, since a question can follow its capture. */
    if (position->colour[question->stone] == tg_opponent(question->owner) ||
        (is_race && position->colour[question->rival] == question->owner))
        return "a stone that is asked about has the wrong colour";
    if (is_race && !position->colour[question->stone] && !position->colour[question->rival])
        return "both stones of the race are missing";
    for (const tg_claim *c = answer->claims; c < answer->claims + answer->claim_count; c++) {
        if (c->defender != question->owner && !is_race)
            return "a claim is about the wrong player's stone";
        has_move |= c->winner == answer->stated.to_play;
    }
    if (!has_move && answer->stated.move != TG_NO_POINT)
        return "no claim begins with the answer's move";
    return shows_fate(question, answer) ? NULL : "the claims do not add up to the outcome";
}

tg_status tg_check_answer(bool *is_assumed, const tg_certified_question *question,
                          const tg_certified_answer *answer, tg_error *err)
{
    const char *fault = fault_of(question, answer);
    if (fault)
        return TG_FAIL(err, TG_ERROR_FORMAT, "%s", fault);
    int32_t size = question->position->graph->size;
    walls w = {question->position};
    tg_status status = TG_OK;
    memset(is_assumed, false, (size_t)size);
    if (!(w.is_safe = TG_ARENA_NEW(&w.arena, bool, size)) ||
        !(w.is_in_area = TG_ARENA_NEW(&w.arena, bool, size)) ||
        !(w.is_alive = TG_ARENA_NEW(&w.arena, bool, size)) ||
        !(w.points = TG_ARENA_NEW(&w.arena, tg_point, size)))
        status = TG_FAIL_MEMORY(err);
    for (int32_t i = 0; i < answer->claim_count && !status; i++)
        status = check_with_walls(is_assumed, &w, question, answer, &answer->claims[i], err);
    for (int32_t i = 0; i < answer->claim_count && !status; i++)
        status = check_respects(is_assumed, &w, &answer->claims[i], err);
    tg_arena_release(&w.arena);
    return status;
}
