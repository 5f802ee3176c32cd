/* What one move loses against another, in a position that comes whole in the request. */
#include "service/json/answers.h"
#include "service/problems/problems.h"
#include "service/requests/handlers.h"
#include "service/studies/fights.h"

/* For each of the two searches. The visits give one answer however busy the machine is, and the
 * time is for a large network or a slow device. */
enum {
    COMPARISON_VISITS = 64,
    LONGEST_COMPARISON = 3000
};

/* The opponent's lead after a move, or 0 after a refusal or a stop. */
static double lead_after(job *j, const tg_game *game, tg_point point)
{
    tg_request wanted = {
        .visits = COMPARISON_VISITS, .time = LONGEST_COMPARISON, .analyse = true, .stop = j->stop};
    char why[TG_MESSAGE_SIZE];
    tg_game *after = NULL;
    tg_ruling ruling;
    tg_answer answer;
    tg_error err;
    double lead = 0;
    if (!is_refused(&j->io) && succeeds(&j->io, tg_game_copy(&after, game, &err), &err) &&
        succeeds(&j->io, tg_game_play_on(after, point, &ruling, &err), &err)) {
        tg_engine_forget(j->engine); /* or a position would gain from the search before it */
        if (ruling.reason)
            refuse_as_invalid(&j->io, "%s",
                              tg_game_explain(after, &ruling, TG_LABELS_STANDARD, why));
        else if (succeeds(&j->io, tg_engine_search(&answer, j->engine, after, &wanted, &err),
                          &err) &&
                 !tg_stop_is_raised(j->stop))
            lead = answer.analysis->lead;
        tg_engine_forget(j->engine);
    }
    tg_game_free(after);
    return lead;
}

/* Both positions have the same player to move and get the same effort, so the bias of a short
 * search is the same in each, as are the prisoners from before the position. */
void search_comparison(job *j)
{
    tg_game *game = read_given_game(&j->io);
    if (game && play_given_moves(&j->io, game)) {
        tg_point point = field_point(&j->io, "point", tg_game_graph(game));
        tg_point other = field_point(&j->io, "other", tg_game_graph(game));
        double loss = lead_after(j, game, point);
        loss -= point == other ? loss : lead_after(j, game, other);
        if (!is_refused(&j->io))
            respond(&j->io, STATUS_OK, json_pack("{so}", "loss", json_rate(loss)));
    }
    tg_game_free(game);
}

void compare_moves(request *r)
{
    start_job(r, POOL_ANALYSIS, (job){.work = search_comparison});
}
