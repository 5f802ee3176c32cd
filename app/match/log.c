#include "match/log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "output/json_lines.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "platform/new_file.h"

/* How every line begins. It cannot occur within one, where the quotes of a text are escaped. */
static const char LINE_START[] = "{\"type\":";

/* A torn line has no line feed, so cat joins it to the first line of the next log. */
static json_t *parse_line(const char *text, size_t length)
{
    json_t *line = json_loadb(text, length, 0, NULL);
    for (const char *at = text; !line && *at && (at = strstr(at + 1, LINE_START));)
        line = json_loadb(at, length - (size_t)(at - text), 0, NULL);
    return line;
}

static _Noreturn void refuse_line(const match_results *results, const json_t *line,
                                  const char *path)
{
    const char *setting = results_difference(results, line);
    if (setting)
        die("%s is of a match that differs in \"%s\": each match needs a folder of its own "
            "(--output)",
            path, setting);
    die("%s has a game of another match, or lacks its first line", path);
}

static void read_log(match_results *results, const char *path, FILE *echo, bool warns_of_damage)
{
    bytes file = {0};
    require_file(path, read_file(&file, path));
    long long damaged = 0;
    char *end = bytes_room(&file, 0);
    for (char *text = file.data, *stop; text < end; text = stop + 1) {
        stop = memchr(text, '\n', (size_t)(end - text));
        stop = stop ? stop : end;
        *stop = '\0';
        json_t *line = parse_line(text, (size_t)(stop - text));
        line_status status = results_add(results, line);
        if (status == LINE_FOREIGN)
            refuse_line(results, line, path);
        if (status == LINE_NEW && echo)
            json_print(echo, json_incref(line));
        damaged += status == LINE_DAMAGED && stop > text && stop < end;
        json_decref(line);
    }
    if (damaged && warns_of_damage && results->header)
        complain("%s: passed over %lld damaged line%s", path, damaged, plural(damaged));
    free(file.data);
}

/* The path of a folder's next .jsonl file, to free; or NULL. */
static char *next_log(folder *listing, const char *path)
{
    path_kind kind;
    for (const char *name; (name = folder_next(listing, &kind));)
        if (kind == PATH_FILE && strcmp(extension_of(name), "jsonl") == 0)
            return text_of("%s/%s", path, name);
    return NULL;
}

void read_logs(match_results *results, const char *path, FILE *echo, bool warns_of_damage)
{
    folder *listing = folder_open(path);
    if (!listing) {
        read_log(results, path, echo, warns_of_damage);
        return;
    }
    for (char *log; (log = next_log(listing, path)); free(log))
        read_log(results, log, echo, warns_of_damage);
    folder_close(listing);
}

static char *path_of_log(const plan *match)
{
    return match->shard_count == 1 ? text_of("%s/log.jsonl", match->folder)
                                   : text_of("%s/log-%d-of-%d.jsonl", match->folder,
                                             match->shard + 1, match->shard_count);
}

typedef enum file_content {
    HOLDS_NOTHING,
    HOLDS_LOG,
    HOLDS_OTHER
} file_content;

/* Every whole line of a log has the hash of its match, and a torn first line begins as all do. */
static file_content content_of(const char *path)
{
    static const char first[] = "{\"type\": \"match\"";
    bytes file = {0};
    if (read_file(&file, path) || !file.size) {
        free(file.data);
        return HOLDS_NOTHING;
    }
    const char *end = bytes_room(&file, 0);
    bool is_log =
        memcmp(file.data, first, file.size < strlen(first) ? file.size : strlen(first)) == 0;
    for (const char *text = file.data, *stop; !is_log && text < end; text = stop + 1) {
        stop = memchr(text, '\n', (size_t)(end - text));
        stop = stop ? stop : end;
        json_t *line = json_loadb(text, (size_t)(stop - text), 0, NULL);
        is_log = *text_at(line, "type") && *text_at(line, "match");
        json_decref(line);
    }
    free(file.data);
    return is_log ? HOLDS_LOG : HOLDS_OTHER;
}

bool shard_has_log(const plan *match)
{
    char *path = path_of_log(match);
    file_content content = content_of(path);
    if (content == HOLDS_OTHER)
        die("%s is not the log of a match, and is left as it is: choose another folder (--output)",
            path);
    free(path);
    return content == HOLDS_LOG;
}

bool folder_has_log(const plan *match)
{
    folder *listing = folder_open(match->folder);
    if (!listing)
        return false;
    bool has_log = false;
    for (char *log; !has_log && (log = next_log(listing, match->folder)); free(log))
        has_log = content_of(log) == HOLDS_LOG;
    folder_close(listing);
    return has_log;
}

match_log log_open(const plan *match)
{
    require_file(match->folder, make_folder(match->folder));
    match_log log = {path_of_log(match)};
    log.stream = fopen(log.path, "a");
    if (!log.stream)
        die("%s: %s", log.path, strerror(errno));
    if (!lock_stream(log.stream))
        die("%s is in use by another run", log.path);
    return log;
}

void log_mend(const match_log *log)
{
    bytes file = {0};
    require_file(log->path, read_file(&file, log->path));
    size_t whole = file.size;
    while (whole && file.data[whole - 1] != '\n')
        whole--;
    json_t *last = json_loadb(file.data + whole, file.size - whole, 0, NULL);
    if (last) /* it lacks only its line feed, and has been counted */
        fputc('\n', log->stream);
    else if (whole < file.size)
        require_file(log->path, truncate_stream(log->stream, whole));
    json_decref(last);
    free(file.data);
}

void log_append(const match_log *log, json_t *line)
{
    json_print(log->stream, json_incref(line));
    require_file(log->path, sync_stream(log->stream));
}

void log_close(match_log *log)
{
    fclose(log->stream);
    free(log->path);
}
