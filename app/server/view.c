#include "server/view.h"

#include <math.h>
#include <stdlib.h>

#include "server/verdict.h"
#include "service/json/count.h"
#include "service/json/verdict.h"

static const char SYMBOLS[] = ".XO";

static json_t *stones_of(const tg_position *position)
{
    int32_t size = tg_graph_point_count(tg_position_graph(position));
    char *symbols = allocate((size_t)size, 1);
    for (tg_point p = 0; p < size; p++)
        symbols[p] = SYMBOLS[tg_position_colour(position, p)];
    json_t *text = json_stringn_nocheck(symbols, (size_t)size);
    free(symbols);
    return text;
}

/* The stone just played and those next to it, where their chains have one liberty. */
static json_t *ataris_at(const tg_position *position, tg_point played)
{
    const tg_graph *graph = tg_position_graph(position);
    const tg_point *neighbours = NULL;
    int32_t count = played >= 0 ? tg_graph_neighbours(graph, played, &neighbours) : -1;
    json_t *list = json_array();
    for (int32_t i = 0; i <= count; i++) {
        tg_point stone = i < count ? neighbours[i] : played;
        if (tg_position_liberties(position, stone, NULL) == 1)
            json_array_append_new(list, json_point(graph, stone));
    }
    return list;
}

json_t *view_of_move(const tg_graph *graph, tg_step step)
{
    int32_t removed = step.change_count ? step.change_count - 1 : 0;
    bool is_suicide = removed && step.changes[1].before == step.changes[0].after;
    tg_colour colour = step.kind == TG_STEP_HANDICAP ? TG_BLACK : step.colour;
    return json_pack("{so so si si}", "colour", json_colour(colour), "point",
                     json_point(graph, step.point), "captured", is_suicide ? 0 : removed, "lost",
                     is_suicide ? removed : 0);
}

void view_position(json_t *object, const tg_game *game, tg_point ko)
{
    const tg_graph *graph = tg_game_graph(game);
    tg_step last = tg_game_step(game, tg_game_step_count(game) - 1);
    if (last.kind != TG_STEP_HANDICAP)
        last = tg_game_last_move(game);
    bool has_last = last.point != TG_NO_POINT;
    json_put(object, "stones", stones_of(tg_game_position(game)));
    json_put(object, "to_play", json_colour(tg_game_to_move(game)));
    json_put(object, "moves", json_integer(tg_game_move_count(game)));
    json_put(object, "last", has_last ? view_of_move(graph, last) : json_null());
    json_put(object, "ko", json_point(graph, ko));
    json_put(object, "atari", ataris_at(tg_game_position(game), last.point));
}

json_t *view_of_count(const tg_graph *graph, const tg_count *count)
{
    char words[TG_RESULT_TEXT_SIZE];
    json_t *object = json_object();
    json_put_count(object, graph, count);
    json_put(object, "result_text", json_text(tg_result_describe(count->result, words)));
    return object;
}

json_t *view_of_verdict(const tg_graph *graph, const tg_verdict *verdict, tg_labels labels)
{
    json_t *object = json_object();
    json_put_verdict(object, graph, verdict, labels);
    return object;
}

static json_t *view_of_clock(const club *c, const room *r, tg_colour colour)
{
    tg_time_system system = r->terms.time.system;
    if (system == TG_TIME_NONE)
        return json_null();
    bool is_running = room_is_timing(r, colour);
    tg_clock clock = tg_table_clock(r->table, colour, is_running ? room_time(r, c->now) : 0);
    json_t *object = json_pack(
        "{so sb sb}", "left", json_seconds(clock.main ? clock.main : clock.period), "overtime",
        !clock.main && !clock.expired, "running", is_running && !r->paused_at && !*c->trouble);
    if (system == TG_TIME_BYOYOMI || system == TG_TIME_CANADIAN)
        json_put(object, system == TG_TIME_BYOYOMI ? "periods" : "stones",
                 json_integer(clock.count));
    return object;
}

/* An undo goes back to before the asker's last move or handicap stone. */
static int32_t moves_to_undo(const room *r, tg_colour asker)
{
    const tg_game *game = game_of(r);
    int32_t count = 0;
    for (int32_t i = tg_table_may_ask_undo(r->table, asker) ? tg_game_step_count(game) : 0;
         i-- > 0;) {
        tg_step step = tg_game_step(game, i);
        bool is_move = step.kind == TG_STEP_MOVE || step.kind == TG_STEP_HANDICAP;
        count += is_move;
        if (is_move && (step.kind == TG_STEP_HANDICAP ? TG_BLACK : step.colour) == asker)
            break;
    }
    return count;
}

static json_t *view_of_player(const club *c, const room *r, tg_colour colour)
{
    const seat *place = &r->seats[colour == TG_WHITE];
    return json_pack("{so sb sb si si sb sb si so}", "name", json_text(place->name), "computer",
                     place->is_computer, "seated", place->is_computer || *place->token, "prisoners",
                     tg_game_prisoners(game_of(r), colour), "hints", r->hints[colour == TG_WHITE],
                     "accepted", tg_table_has_accepted(r->table, colour), "may_undo",
                     tg_table_may_ask_undo(r->table, colour), "undo_moves",
                     moves_to_undo(r, colour), "clock", view_of_clock(c, r, colour));
}

static json_t *view_of_terms(const room *r)
{
    const terms *t = &r->terms;
    char rules[TG_RULES_TEXT_SIZE], clock[TG_TIME_TEXT_SIZE];
    return json_pack(
        "{ss so ss ss so si ss ss sb}", "opponent", opponent_word(t->opponent), "level",
        t->opponent == OPPONENT_COMPUTER ? json_integer(t->level) : json_null(), "board",
        tg_graph_description(t->graph), "rules", tg_rules_format(&t->rules, false, rules), "komi",
        json_score(tg_game_komi(game_of(r))), "handicap", t->handicap, "clock",
        tg_time_control_format(&t->time, clock), "coords", labels_word(t->labels), "hints",
        t->allows_hints);
}

static const char *phase_word(const room *r)
{
    static const char *const words[] = {"handicap", "play", "count", "over"};
    tg_phase phase = tg_game_phase(game_of(r));
    return !r->has_begun                                ? "waiting"
           : phase == TG_PHASE_STOPPED && !r->has_marks ? "judging"
                                                        : words[phase];
}

/* Who caused the latest event, if it is of this kind. */
static json_t *author_of(const room *r, event_kind kind)
{
    return json_colour(r->latest.kind == kind ? r->latest.colour : TG_EMPTY);
}

json_t *view_of_room(const club *c, const room *r)
{
    const tg_game *game = game_of(r);
    const tg_count *count = tg_table_count(r->table);
    bool is_over = tg_game_phase(game) == TG_PHASE_OVER;
    bool has_count = count && (is_over || r->has_marks);
    char text[TG_RESULT_TEXT_SIZE];
    json_t *object = present(json_pack("{ss si si ss sI so}", "id", r->id, "version", r->version,
                                       "stamp", r->stamp, "phase", phase_word(r), "created",
                                       (json_int_t)r->created, "terms", view_of_terms(r)));
    view_position(object, game, tg_table_ko_point(r->table));
    json_put(object, "handicap_left", json_integer(tg_game_handicap_left(game)));
    json_put(object, "button_move", json_integer(tg_game_button_move(game)));
    json_put(object, "black", view_of_player(c, r, TG_BLACK));
    json_put(object, "white", view_of_player(c, r, TG_WHITE));
    json_put(object, "resumed_by", author_of(r, EVENT_RESUME));
    json_put(object, "undo_declined_by", author_of(r, EVENT_DECLINE_UNDO));
    json_put(object, "undo_asked_by", json_colour(tg_table_undo_asker(r->table)));
    json_put(object, "count", has_count ? view_of_count(r->terms.graph, count) : json_null());
    json_put(object, "marked", view_of_marks(&r->marks, r->terms.graph));
    json_put(object, "may_restore",
             json_boolean(tg_game_phase(game_of(r)) == TG_PHASE_STOPPED &&
                          !marks_are_proposed(&r->marks)));
    char *objection = objection_to_marks(r);
    json_put(object, "objection", json_text(objection));
    free(objection);
    json_put(object, "seat_version", json_integer(r->seat_version));
    json_put(object, "paused", json_boolean(r->paused_at));
    json_put(object, "result",
             json_text(is_over ? tg_result_format(tg_game_result(game), text) : NULL));
    json_put(object, "result_text",
             json_text(is_over ? tg_result_describe(tg_game_result(game), text) : NULL));
    json_put(object, "rematch_offered_by", json_colour(r->rematch_offerer));
    json_put(object, "rematch", json_text(*r->rematch ? r->rematch : NULL));
    json_put(object, "trouble", json_text(*c->trouble ? c->trouble : NULL));
    return object;
}

json_t *view_for_token(const club *c, const room *r, const char *token)
{
    json_t *object = view_of_room(c, r), *you = json_array();
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        if (token_matches(r->seats[colour == TG_WHITE].invitation, token))
            json_put(object, "invited", json_colour(colour));
        if (!token_matches(r->seats[colour == TG_WHITE].token, token))
            continue;
        json_array_append_new(you, json_colour(colour));
        if (!r->has_begun)
            json_put(object, "invitation", json_text(r->seats[colour != TG_WHITE].invitation));
    }
    json_put(object, "you", you);
    return object;
}

json_t *view_of_gone(const char *id)
{
    return json_pack("{ss ss}", "id", id, "phase", "gone");
}

void view_changes(json_t *list, tg_step step)
{
    for (int32_t k = 0; k < step.change_count; k++)
        json_array_append_new(
            list, json_pack("[i s#]", step.changes[k].point, &SYMBOLS[step.changes[k].after], 1));
}

json_t *view_of_history(const tg_game *game)
{
    json_t *steps = json_array();
    for (int32_t i = 0; i < tg_game_step_count(game); i++) {
        tg_step step = tg_game_step(game, i);
        bool is_move = step.kind == TG_STEP_MOVE || step.kind == TG_STEP_HANDICAP;
        if (!is_move && !step.change_count)
            continue;
        json_t *changes = json_array();
        view_changes(changes, step);
        json_array_append_new(
            steps, json_pack("{si so so}", "number", step.number, "move",
                             is_move ? view_of_move(tg_game_graph(game), step) : json_null(),
                             "changes", changes));
    }
    return json_pack("{so}", "steps", steps);
}

static json_t *view_of_point(const tg_graph *graph, tg_point p, tg_place at, tg_labels labels)
{
    char label[TG_NAME_SIZE];
    json_t *object = json_pack("{so so sf sf sb}", "name", json_point(graph, p), "label",
                               json_text(tg_graph_point_name(graph, p, labels, label)), "x",
                               round(at.x * 1000) / 1000, "y", round(at.y * 1000) / 1000, "star",
                               tg_graph_is_star(graph, p));
    tg_cell cell = tg_graph_cell(graph, p);
    if (tg_graph_shape(graph) != TG_SHAPE_CUSTOM)
        json_put(object, "cell", json_pack("[iii]", cell.column, cell.row, cell.layer));
    return object;
}

json_t *view_of_board(const tg_graph *graph, tg_labels labels)
{
    static const char *const shapes[] = {"grid",       "cylinder", "torus", "hexagonal",
                                         "triangular", "3d",       "graph"};
    tg_place *places;
    tg_error err;
    require(tg_graph_arrange(&places, graph, &err), &err);
    json_t *points = json_array(), *lines = json_array(), *columns = json_array();
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
        json_array_append_new(points, view_of_point(graph, p, places[p], labels));
        const tg_point *neighbours;
        for (int32_t i = 0, count = tg_graph_neighbours(graph, p, &neighbours); i < count; i++)
            if (neighbours[i] > p)
                json_array_append_new(lines, json_pack("[ii]", p, neighbours[i]));
    }
    tg_free(places);
    tg_cell extent = tg_graph_extent(graph);
    char name[3];
    for (int32_t i = 0; i < extent.column; i++)
        json_array_append_new(columns, json_text(tg_column_name(i, labels, name)));
    return json_pack("{ss so si so so}", "shape", shapes[tg_graph_shape(graph)], "columns", columns,
                     "rows", extent.row, "points", points, "lines", lines);
}

char *sgf_of(const tg_record *record)
{
    char *written;
    tg_error err;
    require(tg_record_write(&written, record, &err), &err);
    char *text = text_of("%s", written);
    tg_free(written);
    return text;
}

tg_record *record_of_room(const room *r)
{
    tg_record *record;
    tg_error err;
    require(tg_table_record(&record, r->table, &err), &err);
    return record;
}
