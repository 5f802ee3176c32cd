/* Generating moves. */
#include "gtp/gtp.h"
#include "options/model.h"
#include "platform/system.h"

enum {
    PLAYS,
    CLEANS_UP,
    ONLY_NAMES
};

tg_request gtp_request_for(const gtp *g, tg_colour colour)
{
    tg_request request = g->budget;
    tg_milliseconds within_limit = g->move_limit * 3 / 4 + 1;
    request.colour = colour;
    request.control = g->time;
    request.clock = g->clocks[colour];
    if (g->move_limit && !request.time &&
        !request.visits) /* a time would lift the engine's ceiling */
        request.time = TG_MOVE_TIME_CEILING;
    if (g->move_limit && (!request.time || request.time > within_limit))
        request.time = within_limit;
    return request;
}

tg_answer gtp_search(gtp *g, const tg_request *request)
{
    tg_answer answer = {.point = TG_PASS};
    tg_error err;
    gtp_infer_handicap(g);
    if (!g->has_searched)
        warn_if_network_is_unused(g->network, g->game);
    g->has_searched = true;
    if (tg_game_phase(g->game) != TG_PHASE_OVER &&
        tg_engine_search(&answer, g->engine, g->game, request, &err)) {
        complain("%s", err.message); /* a move must be given all the same */
        answer = (tg_answer){.point = TG_PASS};
    }
    return answer;
}

void gtp_make_move(gtp *g, tg_colour colour, tg_answer answer, tg_milliseconds began)
{
    if (!answer.resigns && !gtp_try_move(g, colour, answer.point))
        gtp_try_move(g, colour, answer.point = TG_PASS);
    g->clocks[colour] = tg_clock_move(&g->time, g->clocks[colour], steady_now() - began);
    say(&g->reply, "%s", answer.resigns ? "resign" : GTP_POINT(g, answer.point));
}

static void genmove(gtp *g)
{
    tg_milliseconds began = steady_now();
    tg_colour colour;
    if (!gtp_read_colour(g, g->words[0], &colour))
        return;
    tg_request request = gtp_request_for(g, colour);
    request.cleanup = g->variant == CLEANS_UP;
    request.may_resign &= g->variant == PLAYS;
    tg_answer answer = gtp_search(g, &request);
    if (g->variant == ONLY_NAMES)
        gtp_reply_points(g, &answer.point, 1);
    else
        gtp_make_move(g, colour, answer, began);
}

const gtp_command GENMOVE_COMMANDS[] = {{"genmove", 1, 1, genmove, PLAYS},
                                        {"reg_genmove", 1, 1, genmove, ONLY_NAMES},
                                        {"kgs-genmove_cleanup", 1, 1, genmove, CLEANS_UP},
                                        {0}};
