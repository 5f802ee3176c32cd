/* Every line that is not blank gets one well-formed reply, and a failure changes no state. */
#include "fuzz.h"
#include "gtp/gtp.h"

enum {
    MOST_POINTS = 49 /* larger boards would spend the time on thinking */
};

static bool end_at_once(void *input)
{
    (void)input;
    return false;
}

static char *state_of(const gtp *g)
{
    tg_record *record;
    char *game, rules[TG_RULES_TEXT_SIZE], time[TG_TIME_TEXT_SIZE];
    CHECK(tg_record_of_game(&record, g->game, NULL, NULL) == TG_OK &&
          tg_record_write(&game, record, NULL) == TG_OK);
    char *state = text_of("%s %s %s %lld %lld", game, tg_rules_format(&g->rules, true, rules),
                          tg_time_control_format(&g->time, time),
                          (long long)g->clocks[TG_BLACK].main, (long long)g->clocks[TG_WHITE].main);
    tg_free(game);
    tg_record_free(record);
    return state;
}

static void check_line(gtp *g, char *line)
{
    char *before = state_of(g), *reply = NULL;
    size_t size = 0;
    g->out = present(open_memstream(&reply, &size));
    gtp_execute(g, line, false);
    fclose(g->out);
    check_printable(reply);
    CHECK(!size || ((*reply == '=' || *reply == '?') && strstr(reply, "\n\n") == reply + size - 2));
    if (*reply != '=') {
        char *after = state_of(g);
        check_same_text(before, after);
        free(after);
    }
    free(before);
    free(reply);
}

/* Control characters are dropped from a command, so they could hide within these names. */
static bool opens_a_file(const char *line)
{
    char *letters = text_of("%s", line), *to = letters;
    for (; *line; line++)
        if (*line > ' ' && *line < 0x7F)
            *to++ = *line;
    *to = '\0';
    bool does = strstr(letters, "loadsgf") || strstr(letters, "printsgf") ||
                strstr(letters, "tengen-graph");
    free(letters);
    return does;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    gtp g = {.rules = tg_preset_at(0)->rules,
             .budget.visits = 2,
             .name = "a",
             .version = "1",
             .watch_input = end_at_once};
    tg_graph *graph;
    CHECK(tg_engine_new(&g.engine, NULL, NULL) == TG_OK &&
          tg_graph_grid(&graph, 3, 3, NULL) == TG_OK);
    gtp_begin(&g, graph);
    tg_graph_free(graph);
    char *text = memcpy(allocate(size + 1, 1), data, size), *rest;
    for (char *line = strtok_r(text, "\n", &rest);
         line && tg_graph_point_count(gtp_graph(&g)) <= MOST_POINTS;
         line = strtok_r(NULL, "\n", &rest))
        if (!opens_a_file(line))
            check_line(&g, line);
    free(text);
    gtp_end(&g);
    return 0;
}
