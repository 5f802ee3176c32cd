#include "support.h"

#include <stdlib.h>

enum {
    MOST_POINTS = TG_MAX_SIDE * TG_MAX_SIDE
};

static long blocks_at_start;

int note_live_blocks(void **state)
{
    (void)state;
    blocks_at_start = heap_live_blocks();
    return 0;
}

int check_for_leaks(void **state)
{
    (void)state;
    heap_fail_after(-1);
    return heap_live_blocks() != blocks_at_start;
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part))
        fail_msg("%s:%d: \"%s\" lacks \"%s\"", file, line, text ? text : "(null)", part);
}

tg_graph *board(const char *description)
{
    tg_graph *graph;
    assert_ok(tg_graph_named(&graph, description, NULL));
    return graph;
}

tg_rules rules_of(const char *text)
{
    tg_rules rules = tg_preset_at(0)->rules;
    assert_ok(tg_rules_apply(&rules, text, NULL));
    return rules;
}

tg_game *new_game(const char *description, const char *rules, int32_t handicap)
{
    tg_graph *graph = board(description);
    tg_rules chosen = rules_of(rules);
    tg_game *game;
    assert_ok(tg_game_new(&game, graph, &chosen, handicap, NULL));
    tg_graph_free(graph);
    return game;
}

tg_game *game_from(const char *rows, const char *rules, tg_colour to_move)
{
    static tg_stone stones[MOST_POINTS];
    int32_t count = 0, height = 1;
    for (const char *c = rows; *c; c++) {
        height += *c == '/';
        if (*c != '/' && *c != ' ') {
            stones[count] = (tg_stone){count, *c == 'X'   ? TG_BLACK
                                              : *c == 'O' ? TG_WHITE
                                                          : TG_EMPTY};
            count++;
        }
    }
    assert_int_equal(count % height, 0);
    char size[32];
    snprintf(size, sizeof size, "%dx%d", count / height, height);
    tg_game *game = new_game(size, rules, 0);
    assert_ok(tg_game_set_up(game, stones, count, to_move, NULL));
    return game;
}

tg_point at(const tg_game *game, const char *name)
{
    tg_point point;
    assert_ok(tg_graph_find_point(&point, tg_game_graph(game), name, TG_LABELS_STANDARD, NULL));
    return point;
}

/* Copies the next word and steps past it. False if there is none. */
static bool next_word(char word[TG_NAME_SIZE], const char **text)
{
    *text += strspn(*text, " ");
    size_t length = strcspn(*text, " ");
    snprintf(word, TG_NAME_SIZE, "%.*s", (int)length, *text);
    *text += length;
    return length > 0;
}

void play(tg_game *game, const char *moves)
{
    char name[TG_NAME_SIZE], why[TG_MESSAGE_SIZE];
    while (next_word(name, &moves)) {
        tg_ruling ruling;
        assert_ok(tg_game_play_named(game, name, &ruling, NULL));
        if (ruling.reason != TG_LEGAL)
            fail_msg("%s", tg_game_explain(game, &ruling, TG_LABELS_STANDARD, why));
    }
}

tg_ruling judge(tg_game *game, const char *name)
{
    return tg_game_try(game, tg_game_to_move(game), at(game, name));
}

const char *rows_of(const tg_game *game)
{
    static char text[2 * MOST_POINTS];
    const tg_graph *graph = tg_game_graph(game);
    char *end = text;
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
        if (p > 0 && tg_graph_cell(graph, p).column == 0)
            *end++ = '/';
        *end++ = ".XO"[tg_position_colour(tg_game_position(game), p)];
    }
    *end = '\0';
    return text;
}

const char *names_of(const tg_graph *graph, const tg_point *points, int32_t count)
{
    static char text[8 * MOST_POINTS];
    size_t used = 0;
    text[0] = '\0';
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++)
        for (int32_t i = 0; i < count; i++) {
            char name[TG_NAME_SIZE];
            if (points[i] == p)
                used += (size_t)snprintf(text + used, sizeof text - used, "%s%s", used ? " " : "",
                                         tg_graph_point_name(graph, p, TG_LABELS_STANDARD, name));
        }
    return text;
}

const char *result_text(tg_result result)
{
    static char text[TG_RESULT_TEXT_SIZE];
    return tg_result_format(result, text);
}

tg_count *count_with(const tg_game *game, const char *dead)
{
    tg_point points[MOST_POINTS];
    int32_t count = 0;
    for (char name[TG_NAME_SIZE]; next_word(name, &dead);)
        points[count++] = at(game, name);
    tg_count *made;
    assert_ok(tg_game_count(&made, game, points, count, NULL));
    return made;
}

tg_record *record_of(const char *text)
{
    tg_record *record;
    tg_error err;
    if (tg_record_parse(&record, text, strlen(text), &err))
        fail_msg("%s", err.message);
    return record;
}

tg_graph *random_graph(tg_random *random, int32_t most_points)
{
    static tg_line lines[4 * MOST_POINTS];
    int32_t size = 1 + tg_random_below(random, most_points), count = 0;
    for (int32_t tries = tg_random_below(random, 3 * size); tries > 0; tries--) {
        tg_line line = {tg_random_below(random, size), tg_random_below(random, size)};
        if (line.from != line.to)
            lines[count++] = line;
    }
    tg_graph *graph;
    assert_ok(tg_graph_new(&graph, size, lines, count, NULL, NULL, NULL));
    return graph;
}
