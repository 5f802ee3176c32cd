#include "common/wording.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LISTED_CYCLE = 1000
};

void say_points(FILE *out, const tg_graph *graph, const tg_point *points, int32_t count,
                tg_labels labels)
{
    char name[TG_NAME_SIZE];
    for (int32_t i = 0; i < count; i++)
        say(out, "%s%s", i ? " " : "", tg_graph_point_name(graph, points[i], labels, name));
}

tg_cycle *cycle_of(const tg_game *game, const tg_ruling *ruling)
{
    tg_cycle *cycle = NULL;
    tg_error err;
    if (ruling->cycle_length <= LONGEST_LISTED_CYCLE)
        require(tg_game_cycle(&cycle, game, ruling->number, &err), &err);
    return cycle;
}

void say_cycle(FILE *out, const tg_game *game, const tg_ruling *ruling, tg_labels labels)
{
    tg_cycle *cycle = cycle_of(game, ruling);
    say(out, "move %d closes a cycle of %d move%s", ruling->number, ruling->cycle_length,
        plural(ruling->cycle_length));
    if (cycle)
        say(out, ", %s a pass; ko chains:", cycle->has_pass ? "with" : "without");
    for (int32_t i = 0; cycle && i < cycle->chain_count; i++) {
        const tg_ko_chain *chain = &cycle->chains[i];
        say(out, "%s %s ", i ? "," : "", chain->colour == TG_BLACK ? "black" : "white");
        say_points(out, tg_game_graph(game), chain->points, chain->size, labels);
    }
    tg_cycle_free(cycle);
}

void say_lead(FILE *out, double lead)
{
    long points = lround(fabs(lead));
    if (points)
        say(out, "%s leads by about %ld point%s", lead > 0 ? "Black" : "White", points,
            plural(points));
    else
        say(out, "the game is about even");
}

void say_sum(FILE *out, const tg_count *count)
{
    const char *const row = "%-13s%8s%8s\n";
    char black[TG_SCORE_TEXT_SIZE], white[TG_SCORE_TEXT_SIZE];
    fprintf(out, row, "", "Black", "White");
    for (int i = 0; i < TG_ITEM_COUNT; i++)
        if (count->black.used[i] || count->white.used[i])
            fprintf(out, row, tg_item_name((tg_item)i),
                    count->black.used[i] ? tg_score_format(count->black.items[i], black) : "",
                    count->white.used[i] ? tg_score_format(count->white.items[i], white) : "");
    fprintf(out, row, "total", tg_score_format(count->black.total, black),
            tg_score_format(count->white.total, white));
}

void say_count_details(FILE *out, const tg_graph *graph, const tg_count *count, tg_labels labels)
{
    static const char *const titles[] = {
        "Dead stones", "Alive in seki", "No territory, as eyes in seki",
        "No territory, as eyes that must be filled", "No territory, for want of two eyes"};
    int32_t size = tg_graph_point_count(graph);
    tg_point *points = allocate((size_t)size, sizeof *points);
    for (int title = 0; title < COUNT_OF(titles); title++) {
        int32_t found = 0;
        for (tg_point p = 0; p < size; p++) {
            tg_counted_point point = count->points[p];
            const bool belongs[] = {point.dead, point.seki, point.withheld == TG_WITHHELD_SEKI,
                                    point.withheld == TG_WITHHELD_MUST_FILL,
                                    point.withheld == TG_WITHHELD_ONE_EYE};
            if (belongs[title])
                points[found++] = p;
        }
        if (found) {
            say(out, "%s: ", titles[title]);
            say_points(out, graph, points, found, labels);
            say(out, "\n");
        }
    }
    free(points);
}

const char *rules_reason(tg_rules_source source)
{
    switch (source) {
    case TG_RULES_EXACT:
        return "the record carries tengen's exact options";
    case TG_RULES_NAMED:
        return "the record names these rules";
    case TG_RULES_BY_KOMI:
        return "the record names no known rules, and its komi is usual under these";
    case TG_RULES_ELSEWHERE:
        return "the record names no known rules but has a result, so it was played elsewhere";
    default:
        return "that is the default, and the record has neither known rules nor a result";
    }
}

const char *player_title(char *text, size_t size, const char *name, tg_colour colour)
{
    if (name && *name && strcmp(name, tg_colour_name(colour)) != 0)
        snprintf(text, size, "%s (%s)", name, tg_colour_name(colour));
    else
        snprintf(text, size, "%s", tg_colour_name(colour));
    return text;
}
