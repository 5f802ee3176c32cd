/* Diagrams as text, markup and SVG. */
#include "support.h"

typedef tg_status writer(char **, const tg_diagram *, tg_error *);

static void assert_written(writer *write, const tg_diagram *diagram, const char *expected)
{
    assert_string_equal(NEW(char, write, diagram), expected);
}

static tg_diagram *diagram_of(const tg_game *game)
{
    return NEW(tg_diagram, tg_diagram_new, tg_game_position(game));
}

TEST(text_shows_territory_dead_stones_and_either_labelling)
{
    tg_game *game = game_from("..XO./O.XO.", "", TG_BLACK);
    tg_diagram *diagram = diagram_of(game);
    tg_count *count = count_with(game, "A1");
    tg_diagram_add_count(diagram, count);
    diagram->points[2].mark = TG_MARK_LAST_MOVE;
    assert_written(tg_diagram_write_text, diagram,
                   "   A B C D E\n 2 b b(X)O w 2\n 1 o b X O w 1\n   A B C D E\n");
    game = new_game("10x1", "", 0);
    diagram = diagram_of(game);
    diagram->labels = TG_LABELS_BOOK;
    assert_written(tg_diagram_write_text, diagram,
                   "   A B C D E F G H I J\n 1 . . . . . . . . . . 1\n   A B C D E F G H I J\n");
}

TEST(other_boards_show_their_lines)
{
    static const char *const cases[][2] = {
        {"hex:1", " X-.-.\n |   |\n .-.-.\n"},
        {"tri:2", "   X---.\n  / \\ / \\\n .---.---.\n  \\ / \\ /\n   .---.\n"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = new_game(cases[i][0], "", 0);
        assert_ok(tg_game_play(game, TG_BLACK, 0, NULL, NULL));
        tg_diagram *diagram = diagram_of(game);
        diagram->coordinates = false;
        assert_written(tg_diagram_write_text, diagram, cases[i][1]);
    }
}

TEST(a_figure_numbers_its_moves_and_notes_those_without_a_place)
{
    tg_game *game = game_from(".XO../XO.O./.XO..", "", TG_BLACK);
    play(game, "C2 E3 pass B2 E1 D1 C2");
    tg_diagram *diagram = NEW(tg_diagram, tg_diagram_of_moves, game, 1, 0, TG_LABELS_STANDARD);
    assert_written(tg_diagram_write_sensei, diagram,
                   "$$Bc\n$$ +-----------+\n$$ | . X O . 2 |\n$$ | X O 1 O . |\n$$ | . X O 6 5 |\n"
                   "$$ +-----------+\n3 passes, 4 at B2, 7 at 1\n");
    diagram = NEW(tg_diagram, tg_diagram_of_moves, game, 4, 3, TG_LABELS_STANDARD);
    diagram->coordinates = false;
    assert_written(tg_diagram_write_text, diagram,
                   "  .  X  O  .  O\n  X O1  X  O  .\n  .  X  O O3 X2\n4 at C2\n");
}

TEST(a_cropped_corner_with_markup_reads_back_onto_its_board)
{
    tg_record *record = record_of("(;AB[qc]AW[rd]TR[qc]LB[rb:a]CR[sa])");
    tg_replay *replay = replay_of(record);
    tg_diagram *diagram = diagram_of(replay->game);
    tg_diagram_add_markup(diagram, record, replay->node);
    tg_diagram_crop_to_content(diagram);
    diagram->caption = "Two\nlines";
    char *text = NEW(char, tg_diagram_write_sensei, diagram);
    assert_string_equal(text, "$$c19 Two lines\n$$ ----------+\n$$ . . . . C |\n$$ . . . a . |\n"
                              "$$ . . Y . . |\n$$ . , . O . |\n$$ . . . . . |\n$$ . . . . . |\n");
    tg_record *read = record_of(text);
    tg_replay *again = replay_of(read);
    assert_true(tg_position_hash(tg_game_position(again->game)) ==
                tg_position_hash(tg_game_position(replay->game)));
}

TEST(every_stone_of_any_graph_lies_on_the_page_and_clear_of_the_others)
{
    tg_random random = {7};
    for (int round = 0; round < 30; round++) {
        tg_graph *graph = random_graph(&random, 20);
        tg_position *position = NEW(tg_position, tg_position_new, graph);
        for (tg_point p = 0; p < tg_graph_point_count(graph); p++)
            tg_position_set(position, p, TG_BLACK);
        tg_diagram *diagram = NEW(tg_diagram, tg_diagram_new, position);
        tg_drawing *drawing = NEW(tg_drawing, tg_drawing_of_diagram, diagram, 10);
        const tg_figure *end = drawing->figures + drawing->figure_count;
        for (const tg_figure *a = end - tg_graph_point_count(graph); a < end; a++) {
            tg_place place = a->corners[0];
            assert_true(a->kind == TG_FIGURE_CIRCLE && place.x > 5 &&
                        place.x < drawing->width - 5 && place.y > 5 &&
                        place.y < drawing->height - 5);
            for (const tg_figure *b = a + 1; b < end; b++) {
                double x = place.x - b->corners[0].x, y = place.y - b->corners[0].y;
                assert_true(x * x + y * y >= 100);
            }
        }
    }
}

TEST(words_stay_text_in_svg)
{
    tg_drawing *drawing = NEW(tg_drawing, tg_drawing_new, 10, 10);
    assert_ok(
        tg_drawing_add_text(drawing, (tg_place){1.5, 2}, 3, "</text><script>&\x1B\xFF", NULL));
    char *svg = NEW(char, tg_drawing_write_svg, drawing);
    assert_contains(svg, "<text x=\"1.5\" y=\"2\" font-size=\"3\" fill=\"#000000\">"
                         "&lt;/text&gt;&lt;script&gt;&amp;\xEF\xBF\xBD\xEF\xBF\xBD</text>");
}

static int32_t figures_of(const tg_drawing *drawing, tg_figure_kind kind, int32_t corners)
{
    int32_t count = 0;
    for (int32_t i = 0; i < drawing->figure_count; i++)
        count += drawing->figures[i].kind == kind && drawing->figures[i].corner_count == corners;
    return count;
}

static tg_drawing *drawing_of(const char *sgf)
{
    tg_record *record = record_of(sgf);
    tg_replay *replay = replay_of(record);
    tg_diagram *diagram = diagram_of(replay->game);
    tg_diagram_add_markup(diagram, record, replay->node);
    tg_drawing *drawing = NEW(tg_drawing, tg_drawing_of_diagram, diagram, 10);
    free_early(diagram);
    return drawing;
}

TEST(each_kind_of_markup_adds_its_own_figures)
{
    static const struct {
        const char *sgf;
        int32_t lines, triangles, squares, circles, texts;
    } cases[] = {
        {"(;SZ[3]CR[aa])", .circles = 1},
        {"(;SZ[3]SQ[aa]SL[bb])", .squares = 2},
        {"(;SZ[3]TR[aa:ca])", .triangles = 3},
        {"(;SZ[3]MA[aa])", .lines = 2},
        {"(;SZ[3]LB[aa:A])", .circles = 1, .texts = 1},
        {"(;SZ[3]LN[aa:cc])", .lines = 1},
        {"(;SZ[3]AR[aa:cc])", .lines = 1, .triangles = 1},
        {"(;SZ[3]AB[aa]AW[bb]TB[aa][bb][cc])", .squares = 2, .circles = 2},
    };
    tg_drawing *bare = drawing_of("(;SZ[3])");
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_drawing *marked = drawing_of(cases[i].sgf);
#define ADDED(kind, corners) (figures_of(marked, kind, corners) - figures_of(bare, kind, corners))
        assert_int_equal(ADDED(TG_FIGURE_LINE, 2), cases[i].lines);
        assert_int_equal(ADDED(TG_FIGURE_POLYGON, 3), cases[i].triangles);
        assert_int_equal(ADDED(TG_FIGURE_POLYGON, 4), cases[i].squares);
        assert_int_equal(ADDED(TG_FIGURE_CIRCLE, 1), cases[i].circles);
        assert_int_equal(ADDED(TG_FIGURE_TEXT, 1), cases[i].texts);
    }
}
