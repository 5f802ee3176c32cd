/* Saving a finished game: its SGF file, and its line for the log. */
#include <inttypes.h>
#include <stdlib.h>

#include "match/game_files.h"
#include "match/match_game.h"

static void set_info(tg_record *record, const char *name, char *value)
{
    REQUIRE(tg_record_set, record, tg_record_root(record), name, value);
    free(value);
}

static tg_record *record_of(const match_game *g, const char *result)
{
    tg_record *record;
    REQUIRE(tg_table_record, &record, g->table);
    set_info(record, "RE", text_of("%s", result)); /* the table knows of no forfeit */
    set_info(record, "GN", text_of("Game %lld", g->schedule.number));
    set_info(record, "RO", text_of("%lld", g->schedule.round + 1));
    if (g->at_fault)
        set_info(record, "GC",
                 text_of("%s, %s: %s", g->at_fault->entrant->name, g->reason, g->at_fault->detail));
    else if (g->dead_from)
        set_info(record, "GC", text_of("Ended by %s; dead stones by %s", g->reason, g->dead_from));
    return record;
}

static json_t *json_side(const match_game *g, int side)
{
    const player *p = g->players[side];
    json_t *object = json_object();
    json_put(object, "name", json_text(p->entrant->name));
    json_put(object, "program", json_text(p->title));
    json_put(object, "seconds", json_seconds(g->time_used[side]));
    if (*g->final_scores[side])
        json_put(object, "final_score", json_text(g->final_scores[side]));
    if (p->fault) {
        json_put(object, "fault", json_text(fault_name(p->fault)));
        json_put(object, "detail", json_text(p->detail));
    }
    return object;
}

json_t *report_game(const match_game *g)
{
    char result[TG_RESULT_TEXT_SIZE];
    tg_record *record = record_of(g, tg_result_format(g->result, result));
    char *name = save_game(g->match, g->schedule.number, record);
    json_t *line = json_object();
    json_put(line, "type", json_text("game"));
    json_put(line, "game", json_integer(g->schedule.number));
    json_put(line, "round", json_integer(g->schedule.round + 1));
    json_put(line, "black", json_side(g, 0));
    json_put(line, "white", json_side(g, 1));
    json_put(line, "result", json_text(result));
    json_put(line, "winner", json_colour(g->result.winner));
    json_put(line, "reason", json_text(g->reason));
    json_put(line, "moves", json_integer(tg_game_move_count(tg_table_game(g->table))));
    json_put(line, "dead_from", json_text(g->dead_from));
    json_put(line, "disputed", json_boolean(g->is_disputed));
    /* Two games that are cut short alike are not the same game. */
    json_put(line, "fingerprint",
             g->at_fault ? json_null()
                         : json_sprintf("%016" PRIx64, tg_record_fingerprint(record)));
    json_put(line, "file", json_text(name));
    tg_record_free(record);
    free(name);
    return line;
}
