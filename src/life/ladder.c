/* A ladder may cross the whole board, so it is read there before any area is chosen. */
#include "life/ladder.h"

#include "board/position.h"
#include "life/solver.h"
#include "tactics/tactics.h"

enum {
    WALL_LIBERTIES = 2,
    PROOF_NODES = 100000,
    LEAST_LENGTH = 8 /* a shorter chase fits in any area, where kos and snapbacks are read too */
};

/* Whether one stone in atari would be put back at once, by taking the stones that took it. */
static bool can_return(tg_position *position, tg_point stone)
{
    tg_point last, two[2];
    if (position->next[stone] != stone || tg_few_liberties(position, stone, two, 2) != 1)
        return false;
    tg_colour attacker = tg_opponent(position->colour[stone]);
    bool returns = false;
    tg_position_set(position, last = two[0], attacker);
    TG_EACH_NEIGHBOUR (next, position->graph, stone)
        returns |= tg_position_is_surrounded(position, next);
    tg_position_set(position, last, TG_EMPTY);
    return returns;
}

/* The next move of a ladder that works, or TG_NO_POINT. The defender just runs. */
static tg_point next_move(tg_ladder *ladder, tg_position *position, tg_point stone, tg_colour mover)
{
    tg_point liberties[3], starts[2];
    int32_t count = tg_few_liberties(position, stone, liberties, 3);
    if (mover == position->colour[stone])
        return count == 1 && tg_ladder_catches(ladder, position, stone) ? liberties[0]
                                                                        : TG_NO_POINT;
    if (count == 1)
        return liberties[0];
    return count == 2 && tg_ladder_starts(ladder, position, stone, TG_NO_POINT, starts) > 0
               ? starts[0]
               : TG_NO_POINT;
}

bool tg_ladder_line(tg_point *line, int32_t *length, int32_t most, tg_position *position,
                    tg_point stone, tg_colour to_play)
{
    tg_colour defender = position->colour[stone];
    tg_ladder *ladder = tg_ladder_new(position->graph);
    *length = 0;
    for (tg_colour mover = to_play; ladder && *length < most && position->colour[stone] == defender;
         mover = tg_opponent(mover)) {
        if (can_return(position, stone)) {
            *length = 0;
            break;
        }
        tg_point move = next_move(ladder, position, stone, mover);
        if (move == TG_NO_POINT || tg_position_play(position, move, mover).colour == mover)
            break;
        line[(*length)++] = move;
    }
    *length = *length < LEAST_LENGTH ? 0 : *length;
    bool has_memory = ladder != NULL;
    tg_ladder_free(ladder);
    return has_memory;
}

void tg_try_ladder(tg_solver *s, tg_attempt *a)
{
    tg_finding *finding = a->finding;
    int32_t length;
    if (s->question->topic != TG_TOPIC_CAPTURE || s->opening->capture != TG_NO_POINT ||
        tg_opening_ban(s->opening, finding->to_play) != TG_NO_POINT)
        return;
    tg_position_copy(s->scratch, s->opening->position);
    s->dfpn.lacks_memory |= !tg_ladder_line(a->line, &length, TG_LONGEST_LINE, s->scratch,
                                            s->question->stone, finding->to_play);
    if (length == 0)
        return;
    finding->fate = finding->without_threats = TG_FATE_CAPTURED;
    finding->basis = TG_BASIS_ESTIMATE;
    finding->move = finding->to_play == s->opening->owner ? TG_NO_POINT : a->line[0];
    finding->line_length = length;
    a->is_closed = true;

    /* The target is always in atari, so its owner has no time to capture a chain of more liberties.
     */
    tg_area_plan plan = {
        0, 0, !s->reader.owner, WALL_LIBERTIES, WALL_LIBERTIES, .line = a->line, length};
    tg_allow(&s->dfpn, s->goal, 0.5, PROOF_NODES);
    if (tg_use_area(s, plan))
        tg_prove_here(s, a, TG_FATE_CAPTURED, finding->move);
}
