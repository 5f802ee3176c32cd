/* Testing the walls that a conditional answer takes to be safe. */
#include "life/solver.h"

enum {
    STRONG_WALL_LIBERTIES = 9, /* with which a wall is not doubted */
    MOST_WALL_NODES = 200000   /* for one that is */
};

/* Reads with one assumed chain in the area. Returns whether that has replaced the answer. */
static bool doubt_wall(tg_solver *s, tg_attempt *a, tg_point stone, int width, tg_effort end)
{
    const tg_finding *finding = a->finding;
    const tg_block *wall = tg_surroundings_chain_at(&s->chooser.surroundings, stone);
    tg_colour colour = tg_position_colour(s->opening->position, stone), owner = s->opening->owner;
    if (!tg_use_area(s, (tg_area_plan){width, TG_BOTH_SIDES, .doubted = wall}))
        return false;
    tg_state state = tg_opening_state(s, a);
    int64_t nodes_before = s->dfpn.nodes;
    tg_pruning_for_area(s);
    s->reader.pruning = NULL;
    tg_reading reading = tg_read(&s->reader, &state);
    a->finding->nodes += s->dfpn.nodes - nodes_before;
    /* Life that is half read may yet be the same seki. */
    if (reading.progress < (finding->fate == TG_FATE_SEKI ? TG_READ : TG_HALF_READ) ||
        tg_fate_rank(reading.without_threats, s->reader.topic, owner, colour) >=
            tg_fate_rank(finding->without_threats, s->reader.topic, owner, colour))
        return false;
    s->unsafe_wall = wall;
    a->is_closed = false;
    a->same_fates = 0;
    tg_adopt_reading(s, a, reading, s->dfpn.nodes - nodes_before);
    tg_try_proofs(s, a, end);
    return true;
}

/* Each wall that a conditional answer assumes comes into the area in turn, the weakest first. If
 * its owner then does worse, it is not safe. */
void tg_read_with_walls(tg_solver *s, tg_attempt *a, tg_effort end)
{
    const tg_finding *finding = a->finding;
    const tg_position *position = s->opening->before;
    int width = a->proof_plan.width;
    if (finding->basis != TG_BASIS_CONDITIONAL || a->has_doubted_walls)
        return;
    a->has_doubted_walls = true;
    for (int liberties = 1; liberties < STRONG_WALL_LIBERTIES; liberties++) {
        for (int32_t i = 0; i < finding->assumed_count; i++) {
            tg_point stone = a->assumed[i];
            if (position->head[stone] != stone ||
                tg_position_liberties(position, stone, NULL) != liberties)
                continue;
            tg_allow(&s->dfpn, end, 0.4, MOST_WALL_NODES);
            if (tg_dfpn_is_spent(&s->dfpn) || doubt_wall(s, a, stone, width, end))
                return;
        }
    }
}
