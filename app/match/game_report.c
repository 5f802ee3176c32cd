/* Saving a finished game: its SGF file, which never takes the place of a file from anywhere else,
 * and its line for the log. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "match/match_game.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "platform/new_file.h"

static const char PREFIX[] = "game-";

static char *name_of_game(long long number, int copy)
{
    return copy == 1 ? text_of("%s%06lld.sgf", PREFIX, number)
                     : text_of("%s%06lld-%d.sgf", PREFIX, number, copy);
}

/* The number of the game that a file is named for, or 0. */
static long long number_in(const char *name)
{
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0)
        return 0;
    long long number = strtoll(name + strlen(PREFIX), NULL, 10);
    char *usual = name_of_game(number, 1);
    bool is_usual = number > 0 && strcmp(name, usual) == 0;
    free(usual);
    return is_usual ? number : 0;
}

/* Other shards' games do not count: one may have begun since the logs were looked for. */
void refuse_unlogged_games(const plan *match)
{
    folder *listing = folder_open(match->folder);
    if (!listing)
        return;
    path_kind kind;
    for (const char *name; (name = folder_next(listing, &kind));)
        if (number_in(name) && is_in_shard(match, number_in(name)))
            die("%s holds %s but no log of a match, and is left as it is: each match needs a "
                "folder of its own (--output)",
                match->folder, name);
    folder_close(listing);
}

/* Whether a file is this very game of the match, from a run that ended before it could log it. */
static bool is_left_over(const char *path, const tg_record *record)
{
    static const char *const marks[] = {"AP", "GN", "RO", "PB", "PW"};
    bytes file = {0};
    tg_record *old = NULL;
    bool is_same = !read_file(&file, path) && !tg_record_parse(&old, file.data, file.size, NULL);
    for (int i = 0; is_same && i < COUNT_OF(marks); i++) {
        const char *theirs = tg_record_info(old, marks[i]),
                   *ours = tg_record_info(record, marks[i]);
        is_same = strcmp(theirs ? theirs : "", ours ? ours : "") == 0;
    }
    tg_record_free(old);
    free(file.data);
    return is_same;
}

/* Writes a game's record, and returns its name within the folder, to free. */
static char *save_game(const plan *match, long long number, const tg_record *record)
{
    char *text, *name = NULL;
    REQUIRE(tg_record_write, &text, record);
    const char *problem = FILE_EXISTS;
    for (int copy = 1; problem; copy++) {
        free(name);
        name = name_of_game(number, copy);
        char *path = text_of("%s/%s", match->folder, name);
        problem = write_file(path, text, match->is_resumed && is_left_over(path, record));
        require_file(path, problem == FILE_EXISTS ? NULL : problem);
        free(path);
    }
    tg_free(text);
    return name;
}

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
