#include "search/report.h"

#include <stdlib.h>

#include "input/collection.h"
#include "output/columns.h"
#include "platform/system.h"
#include "service/answers/listed_games.h"
#include "service/json/search.h"
#include "service/wording/search.h"

enum {
    LISTED_CONTINUATIONS = 12,
    PERIODS = 5, /* the latest decades, and one for all before them */
    NAME_WIDTH = 20,
    LONG_OUTPUT = 1 << 20
};

static tg_sketch *sketch_of(const search_report *report)
{
    tg_position *empty;
    tg_diagram *diagram;
    tg_sketch *sketch;
    REQUIRE(tg_position_new, &empty, report->board);
    REQUIRE(tg_diagram_new, &diagram, empty);
    diagram->labels = report->labels;
    diagram->first = report->pattern->first;
    diagram->last = report->pattern->last;
    REQUIRE(tg_diagram_sketch, &sketch, diagram, 2, 1);
    tg_diagram_free(diagram);
    tg_position_free(empty);
    return sketch;
}

/* The pattern, with the letters that are given by point. */
static void say_pattern(tg_buffer *out, const search_report *report, const char *letters)
{
    tg_sketch *sketch = sketch_of(report);
    char *cells = text_of("%.*s", sketch->width * sketch->height, sketch->cells);
    int32_t width = report->pattern->board.column;
    for (tg_point p = 0; p < tg_graph_point_count(report->board); p++) {
        tg_text_place place = sketch->places[p];
        const char *symbol =
            letters[p] ? &letters[p] : &".XO?"[report->pattern->cells[p / width][p % width]];
        if (place.x >= 0)
            cells[place.y * sketch->width + place.x] = *symbol;
    }
    for (const char *row = cells; *row; row += sketch->width) {
        int length = sketch->width;
        while (length && row[length - 1] == ' ')
            length--;
        say(out, "%.*s\n", length, row);
    }
    free(cells);
    tg_sketch_free(sketch);
}

static void say_share(tg_buffer *out, int64_t part, int64_t whole, int width)
{
    if (whole)
        say(out, "%*.0f%%", width - 1, 100.0 * (double)part / (double)whole);
    else
        say(out, "%*s", width, "-");
}

/* Says how the pattern's edges were read, since the picture does not draw them. */
static const char *whereabouts(const tg_pattern *p)
{
    int across = !p->first.column + (p->last.column == p->board.column - 1);
    int down = !p->first.row + (p->last.row == p->board.row - 1);
    if (across == 2 || down == 2)
        return across == down ? "as the whole board" : "from edge to edge";
    return across && down ? "in a corner" : across || down ? "on a side" : "off the edges";
}

static void say_totals(tg_buffer *out, const search_report *report)
{
    const tg_search_result *result = report->result;
    int64_t decided = result->games.wins + result->games.losses;
    say(out, "Found %s in %d of %d game%s", whereabouts(report->pattern), result->hit_count,
        result->searched, plural(result->searched));
    if (result->matches > result->hit_count)
        say(out, ", at %lld places", (long long)result->matches);
    say(out, ".");
    if (decided) {
        say(out, "\nBlack won ");
        say_share(out, result->games.wins, decided, 1);
        say(out, " of the %lld that had a winner.", (long long)decided);
    }
    if (report->copies)
        say(out, "\nThat counts %d cop%s of another game: `tengen list --duplicates` names each.",
            report->copies, report->copies == 1 ? "y" : "ies");
    say(out, "\n");
}

/* The first year of the first period that is a decade. A year in the future is a slip. */
static int32_t first_decade(const tg_search_result *result)
{
    char date[DATE_SIZE];
    long now = strtol(todays_date(date), NULL, 10);
    int32_t last = result->year_count - 1;
    while (last && result->years[last].year > now)
        last--;
    return result->years[last].year / 10 * 10 - 10 * (PERIODS - 2);
}

static void say_heading(tg_buffer *out, const tg_search_result *result)
{
    say(out, "\n%*s\n   next     times  won tenuki", 29, "after");
    if (result->year_count)
        say(out, "  older");
    for (int i = 0; result->year_count && i < PERIODS - 1; i++)
        say(out, " %4ds", first_decade(result) + 10 * i);
    say(out, "  most often by\n");
}

static void say_periods(tg_buffer *out, const tg_continuation *c, int32_t decade)
{
    long long counts[PERIODS] = {0};
    for (const tg_year_count *each = c->years; each && each < c->years + c->year_count; each++) {
        int period = each->year < decade ? 0 : 1 + (each->year - decade) / 10;
        counts[period < PERIODS ? period : PERIODS - 1] += each->count;
    }
    for (int i = 0; i < PERIODS; i++)
        say(out, " %*lld", i ? 5 : 6, counts[i]);
}

static void say_move(tg_buffer *out, char letter, tg_colour colour, const char *point,
                     tg_outcomes outcomes)
{
    say(out, "%c  %c %-6s%6lld", letter, *tg_colour_name(colour), point, (long long)outcomes.count);
    say_share(out, outcomes.wins, outcomes.wins + outcomes.losses, 5);
}

static void say_continuations(tg_buffer *out, const search_report *report, char *letters)
{
    const tg_search_result *result = report->result;
    int32_t left = result->continuation_count - LISTED_CONTINUATIONS;
    char next_letter = 'a';
    if (result->continuation_count || result->tenuki[0].count || result->tenuki[1].count)
        say_heading(out, result);
    for (int32_t i = 0; i < result->continuation_count && i < LISTED_CONTINUATIONS; i++) {
        const tg_continuation *c = &result->continuations[i];
        if (!letters[c->points[0]]) /* both colours' moves at a point share its letter */
            letters[c->points[0]] = next_letter++;
        say_move(out, letters[c->points[0]], c->colour,
                 POINT_NAME(report->board, c->points[0], report->labels), c->outcomes);
        say_share(out, c->after_tenuki, c->outcomes.count, 7);
        if (result->year_count)
            say_periods(out, c, first_decade(result));
        if (c->players[0].name) {
            char *name = make_printable(text_of("%s", c->players[0].name), false);
            say(out, "  %s (%lld)", name, (long long)c->players[0].count);
            free(name);
        }
        say(out, "\n");
    }
    if (left > 0)
        say(out, "   and %d rarer one%s\n", left, plural(left));
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++)
        if (result->tenuki[colour - 1].count) {
            say_move(out, ' ', colour, "tenuki", result->tenuki[colour - 1]);
            say(out, "\n");
        }
}

static void say_column(tg_buffer *out, const char *text, int width)
{
    char *printable = make_printable(text_of("%s", text ? text : ""), false);
    say_padded(out, printable, width);
    say(out, "  ");
    free(printable);
}

static void say_hit(tg_buffer *out, const search_report *report, const tg_hit *hit)
{
    tg_indexed_game game = tg_index_game(report->index, hit->game);
    say_column(out, game.info.date, 10);
    say_column(out, game.info.black, NAME_WIDTH);
    say_column(out, game.info.white, NAME_WIDTH);
    say_column(out, game.info.result, 8);
    say(out, "%4d  ", hit->move);
    char *path = make_printable(path_of_game(report->index, &game), false);
    say(out, "%s", path);
    if (game.number > 1)
        say(out, ", game %d", game.number);
    say(out, "\n");
    free(path);
}

static void say_games(tg_buffer *out, const search_report *report)
{
    const tg_search_result *result = report->result;
    int32_t count = result->hit_count < report->most_games ? result->hit_count : report->most_games;
    if (!count)
        return;
    listed_game *games = present(latest_hits_first(report->index, result));
    say(out, "\n%-10s  %-*s  %-*s  %-8s  move  file\n", "date", NAME_WIDTH, "black", NAME_WIDTH,
        "white", "result");
    for (int32_t i = 0; i < count; i++)
        say_hit(out, report, games[i].hit);
    if (count < result->hit_count)
        say(out, "and %d older: --limit lists more\n", result->hit_count - count);
    memory_free(games);
}

void say_search(tg_buffer *out, const search_report *report)
{
    char letters[TG_MAX_SIDE * TG_MAX_SIDE] = "";
    tg_buffer table = {0};
    say_continuations(&table, report, letters);
    say_pattern(out, report, letters);
    say(out, "\n");
    say_totals(out, report);
    tg_buffer_text(out, checked_text(&table));
    say_games(out, report);
    tg_buffer_release(&table);
}

void print_search_json(const search_report *report)
{
    const tg_search_result *result = report->result;
    const tg_pattern *pattern = report->pattern;
    char area[AREA_TEXT_SIZE];
    tg_buffer out = {0};
    tg_buffer_text(&out, "{");
    json_write_search_result(&out, report->board, result);
    json_write_text(&out, "board", tg_graph_description(report->board));
    json_write_text(&out, "area",
                    area_text(pattern->first, pattern->last, pattern->board.row, area));
    json_write_integer(&out, "copies", report->copies);
    json_write_integer(&out, "unreadable", report->unreadable);
    json_write_member(&out, "hits", "[");
    int32_t count = result->hit_count < report->most_games ? result->hit_count : report->most_games;
    listed_game *games = present(latest_hits_first(report->index, result));
    for (int32_t i = 0; i < count; i++) {
        tg_indexed_game game = tg_index_game(report->index, games[i].game);
        char *path = path_of_game(report->index, &game);
        json_begin_item(&out);
        json_write_text(&out, "file", path);
        json_write_integer(&out, "game", game.number);
        json_write_game_info(&out, &game.info);
        json_write_hit(&out, report->board, &game.info, games[i].hit);
        tg_buffer_text(&out, "}");
        free(path);
        if (out.size > LONG_OUTPUT)
            print_buffer(stdout, &out);
    }
    tg_buffer_text(&out, "]}\n");
    print_buffer(stdout, &out);
    memory_free(games);
}
