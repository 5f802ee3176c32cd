/* The request for the states of some games and studies, now and whenever they change. */
#include "service/games/games.h"
#include "service/requests/handlers.h"
#include "service/studies/study.h"

void subscribe(request *r)
{
    char ids[2 * MOST_WATCHED][ID_SIZE];
    if (!field(&r->io, "studies"))
        field_text(&r->io, "games", NULL);
    int games = field_ids(&r->io, "games", ids, MOST_WATCHED);
    int count = games + field_ids(&r->io, "studies", ids + games, MOST_WATCHED);
    if (is_refused(&r->io))
        return;
    if (r->done < count) {
        const char *id = ids[r->done];
        bool is_game = r->done < games;
        json_t *state = is_game ? game_state(r, id) : study_state(r->service, id);
        if (r->is_deferred)
            return;
        char *text = encode_json(state);
        if (text)
            publisher_subscribe(r->service->options.publisher, r, is_game ? "game" : "study", id,
                                text);
        tg_free(text);
        r->done++;
    }
    if (r->done < count) {
        retry_request(r);
    } else {
        r->io.status = STATUS_OK;
        r->io.type = "text/event-stream";
    }
}
