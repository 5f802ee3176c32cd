/* Writing a finished game down: its SGF file, and its line for the log. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/messages.h"
#include "match/bout.h"
#include "match/game_files.h"

static void set_info(tg_record *record, const char *name, char *value)
{
    tg_error err;
    require(tg_record_set(record, tg_record_root(record), name, value, &err), &err);
    free(value);
}

static tg_record *record_of(const bout *b, const char *result)
{
    tg_record *record;
    tg_error err;
    require(tg_table_record(&record, b->table, &err), &err);
    set_info(record, "RE", text_of("%s", result)); /* the table knows of no forfeit */
    set_info(record, "GN", text_of("Game %lld", b->fixture.number));
    set_info(record, "RO", text_of("%lld", b->fixture.round + 1));
    if (b->culprit)
        set_info(record, "GC",
                 text_of("%s, %s: %s", b->culprit->entrant->name, b->reason, b->culprit->detail));
    else if (b->dead_from)
        set_info(record, "GC", text_of("Ended by %s; dead stones by %s", b->reason, b->dead_from));
    return record;
}

static json_t *json_side(const bout *b, int side)
{
    const player *p = b->players[side];
    json_t *object = json_object();
    json_put(object, "name", json_text(p->entrant->name));
    json_put(object, "program", json_text(p->title));
    json_put(object, "seconds", json_seconds(b->thought[side]));
    if (*b->claims[side])
        json_put(object, "final_score", json_text(b->claims[side]));
    if (p->fault) {
        json_put(object, "fault", json_text(fault_name(p->fault)));
        json_put(object, "detail", json_text(p->detail));
    }
    return object;
}

json_t *write_score_sheet(const bout *b)
{
    char result[TG_RESULT_TEXT_SIZE];
    tg_record *record = record_of(b, tg_result_format(b->result, result));
    char *name = save_game(b->match, b->fixture.number, record);
    json_t *line = json_object();
    json_put(line, "type", json_text("game"));
    json_put(line, "game", json_integer(b->fixture.number));
    json_put(line, "round", json_integer(b->fixture.round + 1));
    json_put(line, "black", json_side(b, 0));
    json_put(line, "white", json_side(b, 1));
    json_put(line, "result", json_text(result));
    json_put(line, "winner", json_colour(b->result.winner));
    json_put(line, "reason", json_text(b->reason));
    json_put(line, "moves", json_integer(tg_game_move_count(tg_table_game(b->table))));
    json_put(line, "dead_from", json_text(b->dead_from));
    json_put(line, "disputed", json_boolean(b->is_disputed));
    /* Two games that are cut short alike are not the same game. */
    json_put(line, "fingerprint",
             b->culprit ? json_null() : json_sprintf("%016" PRIx64, tg_record_fingerprint(record)));
    json_put(line, "file", json_text(name));
    tg_record_free(record);
    free(name);
    return line;
}
