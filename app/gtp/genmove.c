/* Generating moves, and analysing. */
#include "gtp/analysis.h"
#include "options/model.h"
#include "platform/system.h"

static tg_request request_for(const gtp *g, tg_colour colour)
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

/* Plays the answer, and keeps the clock in case the controller does not say what is left. */
static void make_move(gtp *g, tg_colour colour, tg_answer answer, tg_milliseconds began)
{
    if (!answer.resigns && !gtp_try_move(g, colour, answer.point))
        gtp_try_move(g, colour, answer.point = TG_PASS);
    g->clocks[colour] = tg_clock_move(&g->time, g->clocks[colour], steady_now() - began);
    say(&g->reply, "%s",
        answer.resigns ? "resign" : POINT_NAME(gtp_graph(g), answer.point, TG_LABELS_STANDARD));
}

static void generate(gtp *g, bool cleans_up)
{
    tg_milliseconds began = steady_now();
    tg_colour colour;
    if (!gtp_read_colour(g, g->words[0], &colour))
        return;
    tg_request request = request_for(g, colour);
    request.cleanup = cleans_up;
    request.may_resign &= !cleans_up;
    make_move(g, colour, gtp_search(g, &request), began);
}

static void genmove(gtp *g)
{
    generate(g, false);
}

static void genmove_cleanup(gtp *g)
{
    generate(g, true);
}

static void reg_genmove(gtp *g)
{
    tg_colour colour;
    if (!gtp_read_colour(g, g->words[0], &colour))
        return;
    tg_request request = request_for(g, colour);
    request.may_resign = false;
    tg_point point = gtp_search(g, &request).point;
    gtp_reply_points(g, &point, 1);
}

static void analyse(gtp *g, bool is_kata, bool makes_move)
{
    tg_milliseconds began = steady_now();
    analysis stream = {g, .is_kata = is_kata};
    if (analysis_read_arguments(&stream)) {
        tg_request request = makes_move ? request_for(g, stream.colour)
                                        : (tg_request){stream.colour, .analyse = true};
        gtp_begin_stream(g);
        tg_answer answer = analysis_search(&stream, request);
        if (answer.analysis && (makes_move || !stream.has_printed))
            analysis_print(&stream, answer.analysis);
        if (makes_move) {
            make_move(g, stream.colour, answer, began);
            fprintf(g->out, "play %s\n", checked_text(&g->reply));
        }
    }
    analysis_release(&stream);
}

static void lz_analyze(gtp *g)
{
    analyse(g, false, false);
}

static void kata_analyze(gtp *g)
{
    analyse(g, true, false);
}

static void lz_genmove_analyze(gtp *g)
{
    analyse(g, false, true);
}

static void kata_genmove_analyze(gtp *g)
{
    analyse(g, true, true);
}

/* Any line ends an analysis, so by now there is nothing left to stop. */
static void stop(gtp *g)
{
    (void)g;
}

const gtp_command GENMOVE_COMMANDS[] = {{"genmove", 1, 1, genmove},
                                        {"reg_genmove", 1, 1, reg_genmove},
                                        {"kgs-genmove_cleanup", 1, 1, genmove_cleanup},
                                        {"lz-analyze", 0, MANY, lz_analyze},
                                        {"kata-analyze", 0, MANY, kata_analyze},
                                        {"lz-genmove_analyze", 0, MANY, lz_genmove_analyze},
                                        {"kata-genmove_analyze", 0, MANY, kata_genmove_analyze},
                                        {"stop", 0, 0, stop},
                                        {0}};
