#include "support.h"

#include "problem/exercise.h"

enum {
    MOST_POINTS = TG_MAX_SIDE * TG_MAX_SIDE
};

tg_error test_error;

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part))
        fail_msg("%s:%d: \"%s\" lacks \"%s\"", file, line, text ? text : "(null)", part);
}

tg_graph *board(const char *description)
{
    return NEW(tg_graph, tg_graph_named, description);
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
    tg_game *game = NEW(tg_game, tg_game_new, graph, &chosen, handicap);
    free_early(graph);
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

void play(tg_game *game, const char *moves)
{
    char name[TG_WORD_SIZE], why[TG_MESSAGE_SIZE];
    while (tg_next_word(&moves, name)) {
        tg_ruling ruling;
        assert_ok(tg_game_play_named(game, name, &ruling, NULL));
        if (ruling.reason != TG_LEGAL)
            fail_msg("%s", tg_game_explain(game, &ruling, TG_LABELS_STANDARD, why));
    }
}

tg_ruling play_at(tg_game *game, tg_point point)
{
    tg_ruling ruling;
    assert_ok(tg_game_play(game, tg_game_to_move(game), point, &ruling, NULL));
    return ruling;
}

tg_ruling ruling_on(tg_game *game, const char *name)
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

const char *stones_of(const tg_game *game, tg_colour colour)
{
    tg_point points[MOST_POINTS];
    int32_t count = 0;
    for (tg_point p = 0; p < tg_graph_point_count(tg_game_graph(game)); p++)
        if (tg_position_colour(tg_game_position(game), p) == colour)
            points[count++] = p;
    return names_of(tg_game_graph(game), points, count);
}

const char *file_text(const char *path)
{
    static char text[8192];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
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
    for (char name[TG_WORD_SIZE]; tg_next_word(&dead, name);)
        points[count++] = at(game, name);
    return NEW(tg_count, tg_game_count, game, points, count);
}

tg_record *record_of(const char *text)
{
    return NEW(tg_record, tg_record_parse, text, strlen(text));
}

tg_replay *replay_of(const tg_record *record)
{
    return NEW(tg_replay, tg_record_replay, record, NULL, NULL);
}

char *written_sgf(const tg_record *record)
{
    return NEW(char, tg_record_write, record);
}

const char *sgf_from(const tg_record *record, const char *start)
{
    char *text = written_sgf(record), *end = text;
    for (const char *c = strstr(text, start); *c; c++)
        if (*c != '\n')
            *end++ = *c;
    *end = '\0';
    return text;
}

tg_stop *new_stop(void)
{
    tg_stop *stop;
    assert_ok(tg_stop_new(&stop, NULL));
    return OWNED(tg_stop, stop);
}

tg_network *builtin_network(void)
{
    tg_network *network;
    assert_ok(tg_network_builtin(&network, NULL));
    return OWNED(tg_network, network);
}

tg_answer answer_of(tg_engine *engine, const tg_game *game, tg_request request)
{
    tg_answer answer;
    assert_ok(tg_engine_search(&answer, engine, game, &request, NULL));
    return answer;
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
    return NEW(tg_graph, tg_graph_new, size, lines, count, NULL, NULL);
}
