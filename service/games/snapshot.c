/* A game as plain data, for a job: its terms, and the steps of its history since its start. */
#include <stdlib.h>

#include "service/games/games.h"

/* A step is a colour's letter and a point, "B40", or T and the colour that gets the turn. */
json_t *snapshot_of(const hosted_game *g)
{
    const tg_game *game = referee_of(g);
    tg_buffer steps = {0};
    for (int32_t i = 0; i < tg_game_step_count(game); i++) {
        tg_step step = tg_game_step(game, i);
        if (step.kind == TG_STEP_TURN)
            tg_buffer_format(&steps, "T%d", step.to_move);
        else if (step.kind == TG_STEP_MOVE || step.kind == TG_STEP_HANDICAP)
            tg_buffer_format(&steps, "%c%d", step.colour == TG_WHITE ? 'W' : 'B', step.point);
    }
    return json_made(json_pack("{sO so si si ss}", "terms", g->stored_terms, "steps",
                               json_text_of(&steps), "stamp", g->stamp, "moved_at", g->moved_at,
                               "id", g->id));
}

tg_game *replay_snapshot(job *j, game_terms *terms)
{
    tg_game *game = NULL;
    tg_error err;
    if (terms_parse(terms, text_at(j->input, "terms"), &j->io))
        succeeds(&j->io, tg_game_new(&game, terms->graph, &terms->rules, terms->handicap, &err),
                 &err);
    tg_graph_free(terms->graph);
    for (const char *step = text_at(j->input, "steps"); *step && !is_refused(&j->io);) {
        char *end;
        int32_t number = (int32_t)strtol(step + 1, &end, 10);
        succeeds(&j->io,
                 *step == 'T'
                     ? tg_game_set_turn(game, (tg_colour)number, &err)
                     : tg_game_play(game, *step == 'W' ? TG_WHITE : TG_BLACK, number, NULL, &err),
                 &err);
        step = end;
    }
    if (!is_refused(&j->io))
        return game;
    tg_game_free(game);
    return NULL;
}
