/* One search of a review. Its result depends on no other search, and so not on who makes it. */
#include <math.h>
#include <string.h>

#include <tengen/replay.h>
#include <tengen/review.h>

#include "base/error.h"

/* The best move's figures, since those of the root average in every poor move that was tried. */
tg_appraisal tg_appraisal_of(const tg_analysis *analysis)
{
    tg_appraisal found = {analysis->visits, analysis->lead, analysis->win_rate, analysis->colour};
    if (analysis->candidate_count) {
        const tg_candidate *best = analysis->candidates;
        found.lead = best->lead;
        found.win_rate = best->win_rate;
        found.line_length = best->variation_length;
        memcpy(found.line, best->variation, sizeof found.line);
    }
    if (analysis->colour == TG_WHITE) {
        found.lead = -found.lead;
        found.win_rate = 1 - found.win_rate;
    }
    /* A weighted mean of floats can round past its bounds, and the review would refuse it. */
    found.win_rate = fmin(fmax(found.win_rate, 0), 1);
    return found;
}

/* Leaves *out as it is if the players have stopped too soon for a count to mean much. */
static tg_status count(tg_appraisal *out, const tg_game *game, const tg_engine *engine,
                       const tg_request *request, tg_error *err)
{
    tg_verdict *verdict = NULL;
    tg_count *counted = NULL;
    tg_status status =
        tg_game_stones_stay(game)
            ? TG_OK
            : tg_judge_find_dead(&verdict, tg_engine_judge(engine), game, request->stop, err);
    if (!status && (!verdict || verdict->stage == TG_STAGE_FINISHED))
        status = tg_game_count(&counted, game, verdict ? verdict->dead : NULL,
                               verdict ? verdict->dead_count : 0, err);
    if (counted) {
        tg_result result = counted->result;
        double sign = (result.winner == TG_BLACK) - (result.winner == TG_WHITE);
        *out = (tg_appraisal){request->visits, sign * (double)result.margin / TG_SCORE_UNIT,
                              (1 + sign) / 2, request->colour};
    }
    tg_count_free(counted);
    tg_verdict_free(verdict);
    return status;
}

/* Where the game is over, *out is left without visits. */
static tg_status appraise(tg_appraisal *out, const tg_game *game, tg_engine *engine,
                          const tg_request *request, tg_error *err)
{
    tg_phase phase = tg_game_phase(game);
    tg_status status = phase == TG_PHASE_STOPPED ? count(out, game, engine, request, err) : TG_OK;
    if (status || out->visits || (phase != TG_PHASE_PLAY && phase != TG_PHASE_STOPPED))
        return status;
    tg_answer answer;
    tg_engine_forget(engine);
    if (!(status = tg_engine_search(&answer, engine, game, request, err)))
        *out = tg_appraisal_of(answer.analysis);
    return status;
}

static tg_status go_to_position(tg_game *game, const tg_review_search *search, tg_error *err)
{
    if (search->visits < 1 || (search->colour != TG_BLACK && search->colour != TG_WHITE) ||
        search->steps < 0 || search->steps > tg_game_step_count(game) ||
        search->move < TG_NO_POINT || search->move >= tg_graph_point_count(tg_game_graph(game)))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "no review of this record wants that search");
    while (tg_game_step_count(game) > search->steps && tg_game_undo(game))
        continue;
    return search->move == TG_NO_POINT
               ? TG_OK
               : tg_game_force(game, search->colour, search->move, NULL, err);
}

tg_status tg_review_search_run(tg_review_result *out, const tg_review_search *search,
                               const tg_record *record, const tg_rules *rules, tg_engine *engine,
                               const tg_request *request, tg_error *err)
{
    const tg_request given = request ? *request : (tg_request){0};
    tg_request own = {search->move == TG_NO_POINT ? search->colour : tg_opponent(search->colour),
                      search->visits,
                      .analyse = true,
                      .stop = given.stop,
                      .progress = given.progress,
                      .context = given.context,
                      .interval = given.interval};
    tg_review_result result = {*search};
    tg_replay *replay;
    tg_status status = tg_record_replay(&replay, record, NULL, rules, err);
    if (!status)
        status = go_to_position(replay->game, search, err);
    if (!status)
        status = appraise(&result.found, replay->game, engine, &own, err);
    tg_replay_free(replay);
    /* A search makes just the visits that it is asked for, unless its progress ends it. */
    bool is_cut_short = status || (own.stop && tg_stop_is_raised(own.stop)) ||
                        (result.found.visits && result.found.visits < own.visits);
    *out = is_cut_short ? (tg_review_result){0} : result;
    return status;
}
