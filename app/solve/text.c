/* A solved position in words, with numbered diagrams. */
#include "base/messages.h"
#include "solve/solved_position.h"

enum {
    MOST_NUMBERED = 15, /* but for a chase, whose moves seldom land on one another */
    MARGIN = 1
};

static void include(tg_cell *first, tg_cell *last, const tg_graph *graph, const tg_point *points,
                    int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (points[i] < 0)
            continue;
        tg_cell cell = tg_graph_cell(graph, points[i]);
        first->column = cell.column < first->column ? cell.column : first->column;
        first->row = cell.row < first->row ? cell.row : first->row;
        last->column = cell.column > last->column ? cell.column : last->column;
        last->row = cell.row > last->row ? cell.row : last->row;
    }
}

/* With a margin, and out to an edge that is near. */
static void widen(int32_t *first, int32_t *last, int32_t extent)
{
    *first = *first > MARGIN + 2 ? *first - MARGIN : 0;
    *last = *last < extent - MARGIN - 3 ? *last + MARGIN : extent - 1;
}

static void crop_to_area(tg_diagram *diagram, const solved_position *solved,
                         const tg_finding *finding)
{
    const tg_graph *graph = diagram->graph;
    if (tg_graph_shape(graph) != TG_SHAPE_GRID)
        return;
    tg_cell extent = tg_graph_extent(graph),
            first = tg_graph_cell(graph, solved->query.question.stone), last = first;
    if (solved->query.question.topic != TG_TOPIC_CAPTURE)
        include(&first, &last, graph, finding->area, finding->area_size);
    include(&first, &last, graph, finding->line, finding->line_length);
    include(&first, &last, graph, solved->tried, solved->tried_count);
    for (int margins = solved->query.question.topic == TG_TOPIC_CAPTURE ? 2 : 1; margins > 0;
         margins--) {
        widen(&first.column, &last.column, extent.column);
        widen(&first.row, &last.row, extent.row);
    }
    tg_diagram_crop(diagram, tg_graph_point_at(graph, first), tg_graph_point_at(graph, last), NULL);
}

/* Draws some of the tried moves, and then a finding's line. */
static void draw_line(tg_buffer *out, const solved_position *solved, int32_t tried_count,
                      const tg_finding *finding)
{
    const tg_question *question = &solved->query.question;
    int32_t before = tg_game_move_count(solved->query.game),
            length = tried_count + finding->line_length;
    if (length == 1 && finding->move == TG_PASS)
        length = 0;
    tg_colour mover = tried_count % 2 ? tg_opponent(finding->to_play) : finding->to_play;
    tg_game *game;
    tg_diagram *diagram;
    tg_error err;
    char *text;
    if (length > MOST_NUMBERED + tried_count && question->topic != TG_TOPIC_CAPTURE)
        length = MOST_NUMBERED + tried_count;
    REQUIRE(tg_game_copy, &game, solved->query.game);
    for (int32_t i = 0; i < length; i++, mover = tg_opponent(mover))
        REQUIRE(tg_game_force, game, mover,
                i < tried_count ? solved->tried[i] : finding->line[i - tried_count], NULL);
    require(
        length ? tg_diagram_of_moves(&diagram, game, before + 1, before, solved->query.labels, &err)
               : tg_diagram_new(&diagram, tg_game_position(game), &err),
        &err);
    diagram->labels = solved->query.labels;
    crop_to_area(diagram, solved, finding);
    REQUIRE(tg_diagram_write_text, &text, diagram);
    say(out, "%s", text);
    tg_free(text);
    tg_diagram_free(diagram);
    tg_game_free(game);
}

static void say_trials(tg_buffer *out, const solved_position *solved, tg_grade wanted,
                       const char *title)
{
    const tg_finding *finding = solved->query.solution->findings;
    int count = 0;
    for (int32_t i = 0; i < finding->trial_count; i++)
        if (grade_of_trial(solved, &finding->trials[i]) == wanted)
            say(out, "%s %s", count++ ? "" : title,
                QUERY_POINT(&solved->query, finding->trials[i].move));
    if (count)
        say(out, ".\n");
    else if (wanted == TG_GRADE_RIGHT)
        say(out, "No first move was found to work.\n");
}

static void say_first_moves(tg_buffer *out, const solved_position *solved)
{
    say(out, "\n");
    say_trials(out, solved, TG_GRADE_RIGHT, "First moves that work:");
    say_trials(out, solved, TG_GRADE_UNKNOWN, "Not settled:");
    say_recorded_checks(out, solved);
}

static void say_try(tg_buffer *out, const solved_position *solved)
{
    const tg_finding *after = solved->after_try->findings;
    tg_grade grade = grade_of_fate(solved, tg_finding_read_fate(after));
    const char *failure = after->basis < TG_BASIS_CONDITIONAL ? "seems to fail" : "fails";
    const char *verdict = grade == TG_GRADE_RIGHT   ? "works"
                          : grade == TG_GRADE_WRONG ? failure
                                                    : "could not be judged";
    say(out, "\n%s's try, ", tg_colour_name(solved->query.question.to_play));
    say_points(out, tg_game_graph(solved->query.game), solved->tried, solved->tried_count,
               solved->query.labels);
    say(out, ", %s. Then with ", verdict);
    say_finding(out, &solved->query, after);
    draw_line(out, solved, solved->tried_count, after);
}

static void say_caveats(tg_buffer *out, const solved_position *solved)
{
    const tg_solution *solution = solved->query.solution;
    bool is_conditional = false, is_unchecked = status_basis(solution) < TG_BASIS_CONDITIONAL;
    for (int32_t i = 0; i < solution->finding_count; i++)
        is_conditional |= solution->findings[i].basis == TG_BASIS_CONDITIONAL;
    if (is_conditional || is_unchecked)
        say(out, "\n");
    if (is_conditional)
        say(out, "A conditional answer may change if a chain that it names can be captured.\n");
    if (is_unchecked)
        say(out, "What is not proved may change with more --time, or with play further outside.\n");
}

void say_solved_position(tg_buffer *out, const solved_position *solved)
{
    const tg_solution *solution = solved->query.solution;
    if (solved->is_picked)
        say(out, "No stone was named, so this is about the group that looks to be at stake.\n");
    say_status(out, &solved->query);
    say_shape(out, &solved->query);
    for (int32_t i = 0; i < solution->finding_count; i++) {
        const tg_finding *finding = &solution->findings[i];
        bool is_last_chance =
            i == solution->finding_count - 1 && solution->findings[0].line_length < 2;
        say(out, "\n");
        say_finding(out, &solved->query, finding);
        say_main_line(out, &solved->query, finding);
        if (finding->line_length > 1 || finding->move >= 0 || is_last_chance)
            draw_line(out, solved, 0, finding);
    }
    if (solved->after_try)
        say_try(out, solved);
    if (solved->query.question.wants_trials)
        say_first_moves(out, solved);
    say_caveats(out, solved);
}
