/* A solved case in words, with numbered diagrams. */
#include "base/messages.h"
#include "solve/case.h"

enum {
    MOST_NUMBERED = 15, /* but for a chase, whose moves seldom land on one another */
    MARGIN = 1
};

static const char *name_of(const solved_case *c, tg_point point, char name[TG_NAME_SIZE])
{
    return tg_graph_point_name(tg_game_graph(c->asked.game), point, c->asked.labels, name);
}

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

static void crop_to_fight(tg_diagram *diagram, const solved_case *c, const tg_finding *finding)
{
    const tg_graph *graph = diagram->graph;
    if (tg_graph_shape(graph) != TG_SHAPE_GRID)
        return;
    tg_cell extent = tg_graph_extent(graph), first = tg_graph_cell(graph, c->asked.question.stone),
            last = first;
    if (c->asked.question.topic != TG_TOPIC_CAPTURE)
        include(&first, &last, graph, finding->area, finding->area_size);
    include(&first, &last, graph, finding->line, finding->line_length);
    include(&first, &last, graph, c->tried, c->tried_count);
    for (int margins = c->asked.question.topic == TG_TOPIC_CAPTURE ? 2 : 1; margins > 0;
         margins--) {
        widen(&first.column, &last.column, extent.column);
        widen(&first.row, &last.row, extent.row);
    }
    tg_diagram_crop(diagram, tg_graph_point_at(graph, first), tg_graph_point_at(graph, last), NULL);
}

/* Draws some of the tried moves, and then a finding's line. */
static void draw_line(tg_buffer *out, const solved_case *c, int32_t tried_count,
                      const tg_finding *finding)
{
    const tg_question *question = &c->asked.question;
    int32_t before = tg_game_move_count(c->asked.game), length = tried_count + finding->line_length;
    if (length == 1 && finding->move == TG_PASS)
        length = 0;
    tg_colour mover = tried_count % 2 ? tg_opponent(finding->to_play) : finding->to_play;
    tg_game *game;
    tg_diagram *diagram;
    tg_error err;
    char *text;
    if (length > MOST_NUMBERED + tried_count && question->topic != TG_TOPIC_CAPTURE)
        length = MOST_NUMBERED + tried_count;
    require(tg_game_copy(&game, c->asked.game, &err), &err);
    for (int32_t i = 0; i < length; i++, mover = tg_opponent(mover))
        require(tg_game_force(game, mover,
                              i < tried_count ? c->tried[i] : finding->line[i - tried_count], NULL,
                              &err),
                &err);
    require(length ? tg_diagram_of_moves(&diagram, game, before + 1, before, c->asked.labels, &err)
                   : tg_diagram_new(&diagram, tg_game_position(game), &err),
            &err);
    diagram->labels = c->asked.labels;
    crop_to_fight(diagram, c, finding);
    require(tg_diagram_write_text(&text, diagram, &err), &err);
    say(out, "%s", text);
    tg_free(text);
    tg_diagram_free(diagram);
    tg_game_free(game);
}

static void say_trials(tg_buffer *out, const solved_case *c, tg_grade wanted, const char *title)
{
    const tg_finding *finding = c->asked.solution->findings;
    char name[TG_NAME_SIZE];
    int count = 0;
    for (int32_t i = 0; i < finding->trial_count; i++)
        if (grade_of_fate(c, finding->trials[i].fate) == wanted)
            say(out, "%s %s", count++ ? "" : title, name_of(c, finding->trials[i].move, name));
    if (count)
        say(out, ".\n");
    else if (wanted == TG_GRADE_RIGHT)
        say(out, "No first move was found to work.\n");
}

static void say_audit(tg_buffer *out, const solved_case *c)
{
    say(out, "\n");
    say_trials(out, c, TG_GRADE_RIGHT, "First moves that work:");
    say_trials(out, c, TG_GRADE_UNKNOWN, "Not read to the end:");
    for (int i = 0; i < c->recorded_count; i++) {
        const tg_trial *trial = tg_finding_trial(c->asked.solution->findings, c->recorded[i]);
        tg_grade grade = grade_of_moves(c, &c->recorded[i], 1);
        char name[TG_NAME_SIZE];
        say(out, "%s own solution, %s, ",
            grade == TG_GRADE_WRONG ? "WRONG: the file's" : "The file's",
            name_of(c, c->recorded[i], name));
        if (grade != TG_GRADE_WRONG)
            say(out, "%s.\n", grade == TG_GRADE_RIGHT ? "works" : "could not be judged");
        else if (trial->reply >= 0)
            say(out, "fails to %s: %s.\n", name_of(c, trial->reply, name),
                tg_fate_describe(trial->fate));
        else
            say(out, "fails: %s.\n", tg_fate_describe(trial->fate));
    }
}

static void say_try(tg_buffer *out, const solved_case *c)
{
    static const char *const grade_words[] = {[TG_GRADE_UNKNOWN] = "could not be judged",
                                              [TG_GRADE_WRONG] = "fails",
                                              [TG_GRADE_RIGHT] = "works"};
    const tg_finding *after = c->sequel->findings;
    say(out, "\n%s's try, ", tg_colour_name(c->asked.question.to_play));
    say_points(out, tg_game_graph(c->asked.game), c->tried, c->tried_count, c->asked.labels);
    say(out, ", %s. Then with ", grade_words[grade_of_fate(c, tg_finding_read_fate(after))]);
    say_finding(out, &c->asked, after);
    draw_line(out, c, c->tried_count, after);
}

static void say_assumptions(tg_buffer *out, const solved_case *c)
{
    const tg_solution *solution = c->asked.solution;
    bool assumes = false, is_unproved = false;
    for (int32_t i = 0; i < solution->finding_count; i++) {
        bool is_proved = solution->findings[i].basis == TG_BASIS_PROOF;
        assumes |= is_proved && solution->findings[i].assumed_count;
        is_unproved |= !is_proved;
    }
    if (assumes || is_unproved)
        say(out, "\n");
    if (assumes)
        say(out, "The proof takes the surrounding stones to be safe.\n");
    if (is_unproved)
        say(out, "What is not proved may change with more --time, or with play further outside.\n");
}

void case_say(tg_buffer *out, const solved_case *c)
{
    const tg_solution *solution = c->asked.solution;
    if (c->is_picked)
        say(out, "No stone was named, so this is about the group that looks to be at stake.\n");
    say_status(out, &c->asked);
    say_shape(out, &c->asked);
    for (int32_t i = 0; i < solution->finding_count; i++) {
        const tg_finding *finding = &solution->findings[i];
        bool is_last_chance =
            i == solution->finding_count - 1 && solution->findings[0].line_length < 2;
        say(out, "\n");
        say_finding(out, &c->asked, finding);
        say_main_line(out, &c->asked, finding);
        if (finding->line_length > 1 || finding->move >= 0 || is_last_chance)
            draw_line(out, c, 0, finding);
    }
    if (c->sequel)
        say_try(out, c);
    if (c->asked.question.wants_trials)
        say_audit(out, c);
    say_assumptions(out, c);
}
