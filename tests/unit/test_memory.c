/* Each scenario runs once for every allocation that it makes, with that one failing. It must then
 * report TG_ERROR_MEMORY and leave nothing behind. */
#include <dirent.h>

#include "model.h"

#define TRY(call) (status = status ? status : (call))

static void fail_each_allocation(tg_status (*scenario)(const char *), const char *input)
{
    long blocks = heap_live_blocks();
    for (long allowed = 0;; allowed++) {
        heap_fail_after(allowed);
        tg_status status = scenario(input);
        bool has_failed = heap_has_failed();
        heap_fail_after(-1);
        if (status != (has_failed ? TG_ERROR_MEMORY : TG_OK) || heap_live_blocks() != blocks)
            fail_msg("allocation %ld gave status %d and left %ld blocks, on %s", allowed, status,
                     heap_live_blocks() - blocks, input);
        if (!has_failed) {
            assert_true(allowed > 0);
            return;
        }
    }
}

static tg_status draw(const tg_record *record, const tg_replay *replay)
{
    tg_diagram *diagram = NULL;
    tg_drawing *drawing = NULL, *page = NULL;
    char *texts[3] = {0};
    tg_status status = tg_diagram_of_moves(&diagram, replay->game, 1, 0, TG_LABELS_STANDARD, NULL);
    if (!status) {
        tg_diagram_add_markup(diagram, record, replay->node);
        diagram->caption = "é";
    }
    TRY(tg_diagram_write_text(&texts[0], diagram, NULL));
    if (tg_graph_shape(tg_record_graph(record)) == TG_SHAPE_GRID)
        TRY(tg_diagram_write_sensei(&texts[1], diagram, NULL));
    TRY(tg_drawing_of_diagram(&drawing, diagram, 32, NULL));
    TRY(tg_drawing_new(&page, 100, 100, NULL));
    TRY(tg_drawing_add(page, drawing, (tg_place){0, 0}, 1, NULL));
    TRY(tg_drawing_add_text(page, (tg_place){0, 0}, 1, "title", NULL));
    TRY(tg_drawing_write_svg(&texts[2], page, NULL));
    for (int i = 0; i < TG_COUNT_OF(texts); i++)
        tg_free(texts[i]);
    tg_drawing_free(page);
    tg_drawing_free(drawing);
    tg_diagram_free(diagram);
    return status;
}

static bool go_on(void *context, const tg_replay *line, int32_t depth, int32_t first_step)
{
    (void)context, (void)line, (void)depth, (void)first_step;
    return true;
}

static tg_status use_record(const char *text)
{
    tg_record *record = NULL, *copy = NULL;
    tg_replay *replay = NULL;
    tg_table *table = NULL;
    const tg_node *node;
    char *written = NULL;
    tg_status status = tg_record_parse(&record, text, strlen(text), NULL);
    TRY(tg_record_replay(&replay, record, tg_record_node_after(record, 9), NULL, NULL));
    TRY(draw(record, replay));
    TRY(tg_table_open(&table, record, NULL, NULL, 0, NULL));
    TRY(tg_record_write(&written, record, NULL));
    TRY(tg_record_parse(&copy, written, strlen(written), NULL));
    TRY(tg_record_set(copy, tg_record_root(copy), "C", "é", NULL));
    TRY(tg_record_add_node(&node, copy, tg_record_root(copy), NULL));
    TRY(tg_record_add(copy, node, "C", "é", NULL));
    TRY(tg_record_add(copy, node, "TR", "aa:bb", NULL));
    TRY(tg_record_unlist(copy, node, "TR", 0, NULL, NULL));
    TRY(tg_record_merge(copy, record, NULL));
    TRY(tg_record_walk(copy, NULL, go_on, NULL, NULL));
    tg_free(written);
    tg_table_free(table);
    tg_replay_free(replay);
    tg_record_free(copy);
    tg_record_free(record);
    return status;
}

static tg_status use_graph(const char *text)
{
    tg_graph *graph = NULL;
    tg_record *record = NULL;
    tg_replay *replay = NULL;
    tg_rules rules = tg_preset_find("tromp-taylor")->rules;
    tg_place *places = NULL;
    uint64_t count;
    tg_status status = tg_graph_parse(&graph, text, strlen(text), NULL);
    TRY(tg_census_positions(&count, graph, NULL));
    if (!status && tg_graph_point_count(graph) <= TG_MAX_CENSUS_GAME_POINTS)
        TRY(tg_census_games(&count, graph, &rules, UINT64_MAX, NULL));
    TRY(tg_graph_arrange(&places, graph, NULL));
    tg_free(places);
    TRY(tg_record_new(&record, graph, NULL));
    TRY(tg_record_replay(&replay, record, NULL, NULL, NULL));
    TRY(draw(record, replay));
    tg_replay_free(replay);
    tg_record_free(record);
    tg_graph_free(graph);
    return status;
}

/* Long enough for the history to grow. */
static tg_status play_a_game(const char *preset)
{
    tg_graph *graph = NULL;
    tg_game *game = NULL, *copy = NULL;
    tg_table *table = NULL;
    tg_record *record = NULL;
    tg_cycle *cycle = NULL;
    tg_rules rules = rules_of(preset);
    tg_table_options options = {"é", "b", "2024", {TG_TIME_CANADIAN, 5, 0, 1000}};
    tg_status status = tg_graph_named(&graph, "7", NULL);
    TRY(tg_game_new(&game, graph, &rules, 2, NULL));
    TRY(tg_table_new(&table, game, &options, 0, NULL));
    const tg_game *played = status ? NULL : tg_table_game(table);
    static const tg_point opening[] = {1, 7};
    for (int i = 0; i < 600 && !status; i++) /* White's suicide in the corner, over and over */
        TRY(tg_table_play(table, tg_game_to_move(played),
                          tg_game_to_move(played) == TG_WHITE ? 0
                          : i < 2                             ? opening[i]
                                                              : TG_PASS,
                          0, NULL, NULL));
    TRY(tg_game_cycle(&cycle, played, 3, NULL));
    for (int i = 0; i < 5 && !status; i++)
        TRY(i == 2 ? tg_table_resume(table, TG_BLACK, 0, NULL)
                   : tg_table_play(table, tg_game_to_move(played), TG_PASS, 0, NULL, NULL));
    TRY(tg_table_set_name(table, TG_BLACK, "Ann", NULL));
    TRY(tg_table_mark(table, 1, true, NULL));
    TRY(tg_table_mark_group(table, 7, false, NULL));
    TRY(tg_game_copy(&copy, played, NULL));
    TRY(tg_table_undo(table, 0, NULL));
    TRY(tg_table_redo(table, 0, NULL));
    TRY(tg_table_accept(table, TG_BLACK, NULL));
    TRY(tg_table_accept(table, TG_WHITE, NULL));
    TRY(tg_table_record(&record, table, NULL));
    tg_record_free(record);
    tg_cycle_free(cycle);
    tg_game_free(copy);
    tg_game_free(game);
    tg_table_free(table);
    tg_graph_free(graph);
    return status;
}

static void fail_on_each_seed(tg_status (*scenario)(const char *), const char *format)
{
    char path[512], text[2048];
    snprintf(path, sizeof path, "fuzz/seeds/%s", format);
    DIR *folder = opendir(path);
    assert_non_null(folder);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        snprintf(path, sizeof path, "fuzz/seeds/%s/%s", format, entry->d_name);
        FILE *file = entry->d_name[0] == '.' ? NULL : fopen(path, "rb");
        if (!file)
            continue;
        size_t size = fread(text, 1, sizeof text - 1, file);
        text[size] = '\0';
        fclose(file);
        if (strlen(text) == size)
            fail_each_allocation(scenario, text);
    }
    closedir(folder);
}

TEST(reading_replaying_drawing_and_editing_records)
{
    static const char *const formats[] = {"sgf", "gib", "ngf", "ugf", "diagram"};
    for (int i = 0; i < TG_COUNT_OF(formats); i++)
        fail_on_each_seed(use_record, formats[i]);
    fail_each_allocation(use_record, "(;SZ[3]C[a]AB[aa]C[b]AB[ca];B[aa];W[ba];B[bb]TR[aa])");
}

TEST(graphs)
{
    fail_on_each_seed(use_graph, "graph");
}

TEST(a_whole_game)
{
    fail_each_allocation(play_a_game, "chinese suicide=all counting=stones");
}

static model network_file;

static tg_status use_network(const char *size)
{
    tg_network *network = NULL;
    tg_graph *graph = NULL;
    tg_game *game = NULL;
    tg_engine *engine = NULL;
    tg_verdict *verdict = NULL;
    tg_answer answer;
    double speed;
    tg_status status = tg_network_parse(&network, network_file.bytes, network_file.size, NULL);
    TRY(tg_graph_named(&graph, size, NULL));
    TRY(tg_game_new(&game, graph, &tg_preset_find("chinese")->rules, 0, NULL));
    TRY(tg_engine_new(&engine, &(tg_engine_options){1, TG_LEVEL_MAX, 0, 1 << 20, network}, NULL));
    TRY(tg_engine_search(&answer, engine, game, &(tg_request){.visits = 24}, NULL));
    TRY(tg_network_find_dead(&verdict, network, game, NULL));
    TRY(tg_bench_network(&speed, &(tg_bench_options){network, graph, 2, 1}, NULL));
    tg_verdict_free(verdict);
    tg_engine_free(engine);
    tg_game_free(game);
    tg_graph_free(graph);
    tg_network_free(network);
    return status;
}

TEST(networks)
{
    network_file = model_file((model_recipe){15, "g", 3, 3});
    fail_each_allocation(use_network, "4");
    model_release(&network_file);
}

static tg_network *fight_network;

static tg_status solve_fights(const char *text)
{
    tg_record *record = NULL;
    tg_replay *replay = NULL;
    tg_group *group = NULL;
    tg_race race;
    tg_status status = tg_record_parse(&record, text, strlen(text), NULL);
    TRY(tg_record_replay(&replay, record, NULL, NULL, NULL));
    const tg_position *position = status ? NULL : tg_game_position(replay->game);
    tg_question question = tg_question_about(TG_TOPIC_GROUP, 2);
    question.rival = 3;
    question.time = 0;
    question.nodes = 40;
    question.wants_tree = question.wants_trials = true;
    question.network = fight_network;
    for (; question.topic <= TG_TOPIC_CAPTURE; question.topic++) {
        tg_solution *solution = NULL;
        TRY(tg_solve(&solution, position, &question, NULL));
        tg_solution_free(solution);
    }
    TRY(tg_position_find_stake(&question.stone, position, &question, TG_NO_POINT, NULL));
    TRY(tg_group_at(&group, position, 2, NULL));
    TRY(tg_race_between(&race, position, 2, 3, NULL));
    tg_group_free(group);
    tg_replay_free(replay);
    tg_record_free(record);
    return status;
}

TEST(solving_survives_each_failure)
{
    fight_network = small_network();
    fail_each_allocation(solve_fights, "(;SZ[7:4]AB[ca][cb][ac:cc]AW[da][db][dc:gc][fa])");
    tg_network_free(fight_network);
}

RUN_TESTS(CASE(solving_survives_each_failure), CASE(networks),
          CASE(reading_replaying_drawing_and_editing_records), CASE(graphs), CASE(a_whole_game))
