#include "match/engine_commands.h"

static void send_board(player *p, const plan *match, const tg_graph *graph)
{
    tg_cell size = tg_graph_extent(graph);
    const char *extension = match->graph_path ? "tengen-graph" : "tengen-board";
    const char *board = match->graph_path ? match->graph_path : tg_graph_description(graph);
    if (tg_graph_shape(graph) != TG_SHAPE_GRID && !player_lists(p, extension))
        player_fail(p, FAULT_REFUSAL, "it does not list %s, which the board %s needs", extension,
                    board);
    else if (tg_graph_shape(graph) != TG_SHAPE_GRID)
        player_require(p, "%s %s", extension, board);
    else if (size.column == size.row)
        player_require(p, "boardsize %d", size.column);
    else
        player_require(p, "%sboardsize %d %d",
                       player_lists(p, "rectangular_boardsize") ? "rectangular_" : "", size.column,
                       size.row);
}

/* GNU Go, for one, accepts `boardsize 9 7` and ignores the 7. */
void test_rectangle(player *p, const tg_graph *graph)
{
    tg_cell size = tg_graph_extent(graph);
    if (tg_graph_shape(graph) != TG_SHAPE_GRID || size.column == size.row)
        return;
    bool is_tall = size.row > size.column;
    if (player_ask(p, "play B A%d", is_tall ? size.row : size.row + 1) != is_tall)
        player_fail(p, FAULT_REFUSAL, "it took the board %s for a square one",
                    tg_graph_description(graph));
}

static bool send_exact_rules(player *p, tg_rules rules)
{
    char text[TG_RULES_TEXT_SIZE];
    rules.start = TG_START_EMPTY; /* starting stones arrive as moves */
    return player_ask(p, "tengen-rules %s", tg_rules_format(&rules, true, text));
}

/* With pass stones, a count by territory comes to the same as one by area. */
static bool counts_territory(const tg_rules *rules)
{
    return rules->counting == TG_COUNTING_TERRITORY && !rules->pass_stones;
}

static bool send_kata_rules(player *p, const tg_rules *rules)
{
    static const char *const ko[] = {"SIMPLE", "POSITIONAL", "SITUATIONAL", "SITUATIONAL"};
    static const char *const bonus[] = {"0", "N", "N-1"};
    const char *tax = rules->counting == TG_COUNTING_STONES ? "ALL"
                      : rules->seki_points                  ? "NONE"
                                                            : "SEKI";
    return player_ask(p,
                      "kata-set-rules {\"ko\":\"%s\",\"scoring\":\"%s\",\"tax\":\"%s\","
                      "\"suicide\":%s,\"hasButton\":%s,\"whiteHandicapBonus\":\"%s\","
                      "\"friendlyPassOk\":%s}",
                      ko[rules->ko], counts_territory(rules) ? "TERRITORY" : "AREA", tax,
                      rules->suicide ? "true" : "false",
                      rules->button && !counts_territory(rules) ? "true" : "false",
                      bonus[counts_territory(rules) ? 0 : rules->compensation],
                      rules->ending == TG_ENDING_AS_IT_STANDS ? "false" : "true");
}

static bool send_kgs_rules(player *p, const tg_rules *rules)
{
    return player_ask(p, "kgs-rules %s",
                      counts_territory(rules) ? "japanese"
                      : rules->pass_stones    ? "aga"
                      : rules->suicide        ? "new_zealand"
                                              : "chinese");
}

static bool send_rules(player *p, const tg_rules *rules)
{
    bool knows_ending = (player_lists(p, "tengen-rules") && send_exact_rules(p, *rules)) ||
                        (player_lists(p, "kata-set-rules") && send_kata_rules(p, rules));
    p->needs_cleanup = !knows_ending && rules->ending == TG_ENDING_AS_IT_STANDS;
    return knows_ending || (player_lists(p, "kgs-rules") && send_kgs_rules(p, rules));
}

/* Only KataGo's commands take fractions. The others get less than there is, never more. */
static double seconds_in(time_dialect dialect, tg_milliseconds time)
{
    return (double)(dialect == TIME_KATA ? time : time - time % 1000) / 1000;
}

/* Where the dialect lacks the system, Fischer time is sent as absolute and byo-yomi as one period:
 * an engine that believes either cannot overstep. */
static bool send_time_in(player *p, time_dialect dialect, const tg_time_control *time)
{
    static const char *const names[] = {NULL, "time_settings", "kgs-time_settings",
                                        "kata-time_settings"};
    const char *name = names[dialect];
    double main = seconds_in(dialect, time->main), period = seconds_in(dialect, time->period);
    bool is_byoyomi = time->system == TG_TIME_BYOYOMI;
    if (!player_lists(p, name))
        return false;
    if (time->system == TG_TIME_FISCHER && dialect == TIME_KATA)
        return time->cap ? player_ask(p, "%s fischer-capped %.10g %.10g %.10g -1", name, main,
                                      period, seconds_in(dialect, time->cap))
                         : player_ask(p, "%s fischer %.10g %.10g", name, main, period);
    if (time->system == TG_TIME_FISCHER || time->system == TG_TIME_ABSOLUTE)
        return dialect == TIME_PLAIN ? player_ask(p, "%s %.10g 0 0", name, main)
                                     : player_ask(p, "%s absolute %.10g", name, main);
    if (dialect == TIME_PLAIN)
        return player_ask(p, "%s %.10g %.10g %d", name, main, period, is_byoyomi ? 1 : time->count);
    return player_ask(p, "%s %s %.10g %.10g %d", name, is_byoyomi ? "byoyomi" : "canadian", main,
                      period, time->count);
}

/* Without a clock nothing is sent, which leaves the engine to its own budget. */
static time_dialect send_time(player *p, const tg_time_control *time)
{
    time_dialect dialect = time->system == TG_TIME_NONE ? TIME_NOT_SENT : TIME_KATA;
    while (dialect && !send_time_in(p, dialect, time))
        dialect--;
    return dialect;
}

void send_time_left(player *p, tg_colour colour, const tg_time_control *time, tg_clock clock)
{
    if (!p->dialect || !player_lists(p, "time_left"))
        return;
    int32_t count = time->system == TG_TIME_BYOYOMI && p->dialect == TIME_PLAIN ? 1 : clock.count;
    player_ask(p, "time_left %s %.10g %d", colour_letter(colour),
               seconds_in(p->dialect, clock.main ? clock.main : clock.period),
               clock.main ? 0 : count);
}

void send_settings(player *p, const plan *match, const tg_game *game)
{
    char komi[TG_SCORE_TEXT_SIZE];
    send_board(p, match, tg_game_graph(game));
    player_require(p, "clear_board");
    p->knows_rules = send_rules(p, tg_game_rules(game));
    player_require(p, "komi %s", tg_score_format(tg_game_komi(game), komi));
    p->dialect = send_time(p, &match->time);
}

void send_move(player *p, const tg_graph *graph, tg_colour colour, tg_point point)
{
    player_require(p, "play %s %s", colour_letter(colour),
                   POINT_NAME(graph, point, TG_LABELS_STANDARD));
}

/* Sends the stones before the first move as a handicap, if they are one and the engine takes it,
 * so that it knows of the compensation. Returns how many steps that has sent. */
static int32_t send_handicap(player *p, const tg_game *game)
{
    tg_buffer names = {0};
    int32_t steps = 0, stones = 0, black_stones = 0;
    for (; steps < tg_game_step_count(game); steps++) {
        tg_step step = tg_game_step(game, steps);
        if (step.kind == TG_STEP_MOVE)
            break;
        for (int32_t i = 0; i < step.change_count; i++, stones++) {
            black_stones += step.changes[i].after == TG_BLACK;
            say(&names, " %s",
                POINT_NAME(tg_game_graph(game), step.changes[i].point, TG_LABELS_STANDARD));
        }
    }
    bool is_sent = stones >= 2 && stones == black_stones && stones == tg_game_handicap(game) &&
                   player_lists(p, "set_free_handicap") &&
                   player_ask(p, "set_free_handicap%s", checked_text(&names));
    tg_buffer_release(&names);
    return is_sent ? steps : 0;
}

static void send_stones(player *p, const tg_graph *graph, tg_step step, tg_colour colour)
{
    for (int32_t i = 0; i < step.change_count; i++)
        if (step.changes[i].after == colour)
            send_move(p, graph, colour, step.changes[i].point);
}

/* White's stones of a setup go first: engines take an opening run of Black's for a handicap. */
void send_history(player *p, const tg_game *game)
{
    const tg_graph *graph = tg_game_graph(game);
    for (int32_t i = send_handicap(p, game); i < tg_game_step_count(game); i++) {
        tg_step step = tg_game_step(game, i);
        if (step.kind == TG_STEP_MOVE) {
            send_move(p, graph, step.colour, step.point);
        } else {
            send_stones(p, graph, step, TG_WHITE);
            send_stones(p, graph, step, TG_BLACK);
        }
    }
}
