#include "engine/review_look.h"

#include <string.h>

#include <tengen/count.h>
#include <tengen/judge.h>

#include "engine/engine.h"

/* The best move's figures, since those of the root average in every poor move that was tried. */
static tg_appraisal appraisal_of(const tg_analysis *analysis)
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
    return found;
}

static tg_status search(tg_appraisal *out, const tg_game *game, tg_engine *engine,
                        const tg_request *request, tg_error *err)
{
    tg_answer answer;
    tg_engine_forget(engine);
    tg_status status = tg_engine_search(&answer, engine, game, request, err);
    if (!status)
        *out = appraisal_of(answer.analysis);
    return status;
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

static tg_status appraise(tg_appraisal *out, const tg_game *game, tg_engine *engine,
                          const tg_request *request, tg_error *err)
{
    tg_phase phase = tg_game_phase(game);
    tg_status status = phase == TG_PHASE_STOPPED ? count(out, game, engine, request, err) : TG_OK;
    if (status || out->visits || (phase != TG_PHASE_PLAY && phase != TG_PHASE_STOPPED))
        return status;
    return search(out, game, engine, request, err);
}

tg_status tg_look_take(tg_appraisal *out, const tg_look *look, const tg_game *game,
                       tg_engine *engine, tg_request request, tg_error *err)
{
    *out = (tg_appraisal){0};
    request.colour = look->colour;
    request.visits = look->visits;
    request.analyse = true;
    tg_game *copy;
    tg_status status = tg_game_copy(&copy, game, err);
    while (!status && tg_game_step_count(copy) > look->steps && tg_game_undo(copy))
        continue;
    if (!status && look->instead != TG_NO_POINT) {
        status = tg_game_force(copy, look->colour, look->instead, NULL, err);
        request.colour = tg_opponent(look->colour);
    }
    if (!status)
        status = appraise(out, copy, engine, &request, err);
    tg_game_free(copy);
    return status;
}
