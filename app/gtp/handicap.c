/* A handicap that the controller sends as ordinary stones. gtp2ogs sends a fixed one by `play`, and
 * so does any client for an engine that lacks set_free_handicap. */
#include "gtp/gtp.h"

/* Black's stones from before White's first turn are a handicap, unless they are part of a position
 * that is being set up. That shows in a white stone among those set up, or in White's answering
 * with a run of stones too. Black's plays with passes between are an ordinary game. */
static int32_t stones_before_white(const tg_game *game)
{
    int32_t stones = 0;
    bool has_white_played = false;
    for (int32_t i = 0; i < tg_game_step_count(game); i++) {
        tg_step step = tg_game_step(game, i);
        if (step.kind != TG_STEP_MOVE) {
            for (int32_t c = 0; c < step.change_count; c++, stones++)
                if (step.changes[c].after != TG_BLACK)
                    return 0;
        } else if (step.point == TG_PASS || (step.colour == TG_BLACK && has_white_played)) {
            break;
        } else if (has_white_played) {
            return 0;
        } else {
            stones += step.colour == TG_BLACK;
            has_white_played = step.colour == TG_WHITE;
        }
    }
    return stones;
}

int32_t gtp_handicap_by_stones(const tg_game *game)
{
    int32_t stones = stones_before_white(game);
    return stones < 2 ? 0 : stones;
}

void gtp_infer_handicap(gtp *g)
{
    if (g->infers_handicap)
        REQUIRE(tg_game_set_handicap, g->game, gtp_handicap_by_stones(g->game));
}
