#include "service/collections/questions.h"

#include <stdio.h>
#include <string.h>

#include "service/answers/listed_games.h"
#include "service/json/search.h"
#include "service/record_files.h"
#include "service/wording/search.h"

#define PAGE_FIELDS FILTER_FIELDS " offset limit"

/* One page of a list. */
typedef struct page {
    int32_t first, end;
} page;

static page page_of(exchange *io, int32_t count, int32_t most)
{
    int64_t first = field_number(io, "offset", 0, INT32_MAX, 0);
    int64_t end = first + field_number(io, "limit", 0, most, PAGE_OF_GAMES);
    return (page){(int32_t)(first < count ? first : count), (int32_t)(end < count ? end : count)};
}

/* NULL after a refusal. An empty text is no condition. */
static tg_filter *filter_of(exchange *io)
{
    tg_filter *filter;
    tg_error err;
    succeeds(io, tg_filter_new(&filter, &err), &err);
    for (const char *names = FILTER_FIELDS; *names && !is_refused(io);) {
        char name[TG_NAME_SIZE];
        size_t length = strcspn(names, " ");
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        names += length + (names[length] == ' ');
        const char *value = field_text(io, name, "");
        if (*value)
            succeeds(io, tg_filter_add(filter, name, value, &err), &err);
    }
    if (!is_refused(io))
        return filter;
    tg_filter_free(filter);
    return NULL;
}

static void respond_with_members(exchange *io, tg_buffer *out)
{
    tg_buffer_text(out, "}");
    respond_with_text(io, STATUS_OK, finish_text(out));
}

/* A file's name is left out, since it would tell a guest of the host's folders. */
static void write_games(tg_buffer *out, const char *key, const tg_index *index,
                        const listed_game *games, page shown, const tg_graph *board)
{
    json_write_member(out, key, "[");
    for (const listed_game *each = games + shown.first; each < games + shown.end; each++) {
        tg_game_info info = tg_index_game(index, each->game).info;
        json_begin_item(out);
        json_write_integer(out, "index", each->game);
        json_write_game_info(out, &info);
        if (each->hit)
            json_write_hit(out, board, &info, each->hit);
        tg_buffer_text(out, "}");
    }
    tg_buffer_text(out, "]");
}

static void list_games(exchange *io, const tg_index *index, const tg_stop *stop)
{
    (void)stop;
    tg_filter *filter = filter_of(io);
    int32_t count;
    listed_game *games = filter ? latest_games_first(&count, index, filter) : NULL;
    if (games) {
        tg_buffer out = {0};
        tg_buffer_text(&out, "{");
        json_write_integer(&out, "games", count);
        write_games(&out, "listed", index, games, page_of(io, count, LONGEST_PAGE), NULL);
        respond_with_members(io, &out);
    }
    memory_free(games);
    tg_filter_free(filter);
}

static void list_groups(exchange *io, const tg_index *index, const tg_stop *stop)
{
    (void)stop;
    tg_index_key key = (tg_index_key)field_choice(io, "by", "player event year", -1);
    const char *part = field_text(io, "part", "");
    tg_filter *filter = filter_of(io);
    tg_index_group *groups = NULL;
    int32_t count;
    tg_error err;
    if (filter &&
        succeeds(io, tg_index_groups(&groups, &count, index, key, part, filter, &err), &err)) {
        json_t *list = json_array();
        for (page shown = page_of(io, count, LONGEST_PAGE); shown.first < shown.end;
             shown.first++) {
            const tg_index_group *group = &groups[shown.first];
            json_add(list,
                     json_pack("{so si}", group->name ? "name" : "year",
                               group->name ? json_text(group->name) : json_integer(group->year),
                               "games", group->games));
        }
        respond(io, STATUS_OK, json_pack("{si so}", "groups", count, "listed", list));
    }
    tg_free(groups);
    tg_filter_free(filter);
}

static bool append_record(exchange *io, tg_buffer *out, const tg_index *index, int32_t game)
{
    tg_record *record;
    char *text = NULL;
    tg_error err;
    if (succeeds(io, tg_index_record(&record, index, game, &err), &err) &&
        succeeds(io, tg_record_write(&text, record, &err), &err))
        tg_buffer_text(out, text);
    tg_free(text);
    tg_record_free(record);
    if (out->size > LARGEST_UNPACKED)
        refuse_as_invalid(io, "that is over %d MB of SGF: ask for fewer games",
                          LARGEST_UNPACKED >> 20);
    return !is_refused(io);
}

static void show_record(exchange *io, const tg_index *index, const tg_stop *stop)
{
    (void)stop;
    tg_buffer out = {0};
    int64_t game = field_number(io, "index", 0, tg_index_game_count(index) - 1, -1);
    if (game < 0)
        refuse_as_invalid(io, "index is missing");
    else if (append_record(io, &out, index, (int32_t)game))
        respond_with_file(io, SGF_TYPE, finish_text(&out), "game.sgf");
    tg_buffer_release(&out);
}

static void read_pattern(tg_pattern *out, exchange *io, const tg_graph *board)
{
    static const char symbols[] = ".XO?";
    const char *stones = field_text(io, "stones", NULL), *area = field_text(io, "area", "");
    tg_cell extent = tg_graph_extent(board);
    int32_t size = tg_graph_point_count(board);
    if (tg_graph_shape(board) != TG_SHAPE_GRID)
        refuse_as_invalid(io, "only positions on a plain grid can be searched for");
    else if (strlen(stones) != (size_t)size || stones[strspn(stones, symbols)])
        refuse_as_invalid(io, "stones must be X, O, a dot or ? for each of the %d points", size);
    if (is_refused(io))
        return;
    *out = (tg_pattern){extent, .last = {extent.column - 1, extent.row - 1},
                        .on_any_board = field_flag(io, "any_board", false)};
    for (tg_point p = 0; p < size; p++)
        out->cells[p / extent.column][p % extent.column] =
            (uint8_t)(strchr(symbols, stones[p]) - symbols);
    tg_error err;
    if (*area)
        succeeds(io, crop_to_area(out, board, area, TG_LABELS_STANDARD, &err), &err);
}

static void respond_with_hits(exchange *io, const tg_index *index, const tg_graph *board,
                              const tg_search_result *result)
{
    bool as_sgf = field_choice(io, "format", "json sgf", 0);
    page shown = page_of(io, result->hit_count, as_sgf ? MOST_DOWNLOADED : LONGEST_PAGE);
    listed_game *games = latest_hits_first(index, result);
    if (!games)
        return;
    tg_buffer out = {0};
    if (as_sgf) {
        while (shown.first < shown.end && append_record(io, &out, index, games[shown.first].game))
            shown.first++;
        respond_with_file(io, SGF_TYPE, finish_text(&out), "games.sgf");
    } else {
        tg_buffer_text(&out, "{");
        json_write_search_result(&out, board, result);
        write_games(&out, "hits", index, games, shown, board);
        respond_with_members(io, &out);
    }
    memory_free(games);
}

static void search(exchange *io, const tg_index *index, const tg_stop *stop)
{
    tg_graph *board = NULL;
    tg_pattern pattern;
    tg_search_result *result = NULL;
    tg_error err;
    if (succeeds(io, tg_graph_named(&board, field_text(io, "board", NULL), &err), &err))
        read_pattern(&pattern, io, board);
    tg_search_options options = {.stop = stop};
    options.same_colours = field_flag(io, "same_colours", false);
    options.same_orientation = field_flag(io, "same_orientation", false);
    options.same_place = field_flag(io, "same_place", false);
    options.next = field_colour(io, "next", TG_EMPTY);
    tg_filter *filter = filter_of(io);
    options.filter = filter;
    if (filter && succeeds(io, tg_index_search(&result, index, &pattern, &options, &err), &err))
        respond_with_hits(io, index, board, result);
    tg_search_result_free(result);
    tg_filter_free(filter);
    tg_graph_free(board);
}

static void find_known_play(exchange *io, const tg_index *index, const tg_stop *stop)
{
    const char *sgf = field_text(io, "sgf", NULL);
    tg_filter *filter = filter_of(io);
    tg_search_options options = {.filter = filter, .stop = stop};
    tg_record *record = NULL;
    tg_search_result *result = NULL;
    int32_t move;
    tg_error err;
    if (filter && succeeds(io, tg_record_parse(&record, sgf, strlen(sgf), &err), &err) &&
        succeeds(io, tg_index_known_play(&result, &move, index, record, &options, &err), &err)) {
        tg_buffer out = {0};
        tg_buffer_text(&out, "{");
        json_write_known_play(&out, record, move, result);
        respond_with_members(io, &out);
    }
    tg_search_result_free(result);
    tg_record_free(record);
    tg_filter_free(filter);
}

const collection_question COLLECTION_QUESTIONS[] = {
    {"GET", "games", PAGE_FIELDS, 0, list_games},
    {"GET", "groups", PAGE_FIELDS " by part", 0, list_groups},
    {"GET", "sgf", "index", 0, show_record},
    {"POST", "search",
     PAGE_FIELDS
     " board stones area any_board same_colours same_orientation same_place next format",
     LARGEST_BODY, search},
    {"POST", "known-play", FILTER_FIELDS " sgf", LARGEST_PROGRESS, find_known_play},
    {0}};
