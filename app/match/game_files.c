#include "match/game_files.h"

#include <stdlib.h>
#include <string.h>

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

char *save_game(const plan *match, long long number, const tg_record *record)
{
    char *text, *name = NULL;
    REQUIRE(tg_record_write, &text, record);
    const char *problem = FILE_EXISTS;
    for (int copy = 1; problem; copy++) {
        free(name);
        name = name_of_game(number, copy);
        char *path = text_of("%s/%s", match->folder, name);
        problem = write_file(path, text, match->is_resumed && is_left_over(path, record));
        if (problem && problem != FILE_EXISTS)
            die("%s: %s", path, problem);
        free(path);
    }
    tg_free(text);
    return name;
}
