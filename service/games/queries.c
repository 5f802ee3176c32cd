/* The requests that look at games and change nothing. What can be large is written by a job. */
#include <stdio.h>

#include "service/games/games.h"
#include "service/json/board.h"
#include "service/record_files.h"
#include "service/requests/handlers.h"

void show_game(request *r)
{
    respond(&r->io, STATUS_OK, json_game_for(r->service, r->game, r->token));
}

static void write_history(job *j)
{
    game_terms terms;
    tg_game *game = replay_snapshot(j, &terms);
    if (!game)
        return;
    json_t *history = json_history(game);
    json_put(history, "stamp", json_integer(number_at(j->input, "stamp")));
    respond(&j->io, STATUS_OK, history);
    tg_game_free(game);
}

void show_history(request *r)
{
    start_job(
        r, POOL_GAMES,
        (job){.work = write_history, .input = snapshot_of(r->game), .copied = game_size(r->game)});
}

/* The file is named by number: the id would let whoever is sent the file watch the game. */
static void write_record(job *j)
{
    char name[40];
    snprintf(name, sizeof name, "tengen-%lld.sgf", (long long)json_integer_value(j->input));
    respond_with_file(&j->io, SGF_TYPE, sgf_of(j->record), name);
}

void show_record(request *r)
{
    start_job(r, POOL_GAMES,
              (job){.work = write_record,
                    .input = json_made(json_integer(r->game->number)),
                    .record = game_record(r->game),
                    .copied = game_size(r->game)});
}

/* Of the stored terms that are the input, or else of those in the fields. */
static void write_board(job *j)
{
    game_terms terms;
    if (j->input ? terms_parse(&terms, json_string_value(j->input), &j->io)
                 : terms_read(&terms, &j->io))
        respond(&j->io, STATUS_OK, json_board(terms.graph, terms.labels));
    tg_graph_free(terms.graph);
}

void show_board(request *r)
{
    json_t *terms = r->game ? json_incref(r->game->stored_terms) : NULL;
    start_job(r, POOL_GAMES, (job){.work = write_board, .input = terms});
}

void list_games(request *r)
{
    char ids[PAGE_OF_GAMES][ID_SIZE];
    field_text(&r->io, "games", NULL);
    int count = field_ids(&r->io, "games", ids, PAGE_OF_GAMES);
    if (is_refused(&r->io))
        return;
    if (r->done == count) {
        respond_with_list(&r->io, STATUS_OK, json_object(), "games", &r->gathered);
        return;
    }
    json_t *state = game_state(r, ids[r->done]);
    if (r->is_deferred)
        return;
    request_gather(r, state);
    r->done++;
    retry_request(r);
}
