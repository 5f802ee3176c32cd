/* A solved position as SGF: the position, a variation for each side to move, and the moves that
 * fail.
 */
#include <stdlib.h>

#include "base/allocation.h"
#include "solve/solved_position.h"

static void put(tg_record *record, const tg_node *node, const char *name, const char *value)
{
    REQUIRE(tg_record_add, record, node, name, value);
}

static const tg_node *add_move(tg_record *record, const tg_node *parent, tg_colour colour,
                               tg_point move)
{
    const tg_node *node;
    char text[TG_NAME_SIZE];
    REQUIRE(tg_record_add_node, &node, record, parent);
    put(record, node, colour == TG_BLACK ? "B" : "W", tg_record_spell(record, move, text));
    return node;
}

/* With a finding, its sentence; without, the status, each finding in brief, and the shape. */
static void comment(tg_record *record, const tg_node *node, const life_query *query,
                    const tg_finding *finding)
{
    tg_buffer text = {0}, *out = &text;
    if (finding) {
        bool is_answer = finding->move != TG_NO_POINT && finding->basis != TG_BASIS_GUESS;
        say(out, "%s", is_answer ? "Correct. " : "");
        say_finding(out, query, finding);
    } else {
        say_status(out, query);
        say_findings_briefly(out, query);
        say_shape(out, query);
    }
    text.size -= !text.failed; /* the last line feed */
    put(record, node, "C", checked_text(&text));
    tg_buffer_release(&text);
}

static void add_tree(tg_record *record, const life_query *query, const tg_finding *finding)
{
    struct place {
        const tg_node *node;
        tg_colour next;
    } root = {tg_record_root(record), finding->to_play},
      *places = allocate((size_t)finding->branch_count + 1, sizeof root);
    for (int32_t i = 0; i < finding->branch_count; i++) {
        const tg_branch *branch = &finding->branches[i];
        struct place parent = branch->parent < 0 ? root : places[branch->parent];
        places[i] = (struct place){add_move(record, parent.node, parent.next, branch->move),
                                   tg_opponent(parent.next)};
        if (i == 0)
            comment(record, places[i].node, query, finding);
        if (branch->parent < 0 && finding->move == TG_NO_POINT)
            put(record, places[i].node, "BM", "1");
    }
    free(places);
}

/* The other first moves that were judged, each with its answer. */
static void add_trials(tg_record *record, const solved_position *solved)
{
    const tg_finding *finding = solved->query.solution->findings;
    for (int32_t i = 0; i < finding->trial_count && finding->move != TG_NO_POINT; i++) {
        const tg_trial *trial = &finding->trials[i];
        tg_grade grade = grade_of_trial(solved, trial);
        /* The check of a recorded move may have overruled its trial, whose line is then no use. */
        if (grade == TG_GRADE_UNKNOWN || trial->move == finding->move ||
            grade != grade_of_fate(solved, trial->fate))
            continue;
        const tg_node *node =
            add_move(record, tg_record_root(record), finding->to_play, trial->move);
        char *text = text_of("%s: %s (%s).", grade == TG_GRADE_RIGHT ? "Correct" : "Wrong",
                             tg_fate_describe(trial->fate), basis_words(trial->basis));
        put(record, node, "C", text);
        free(text);
        if (grade == TG_GRADE_WRONG)
            put(record, node, "BM", "1");
        if (trial->reply >= 0)
            add_move(record, node, tg_opponent(finding->to_play), trial->reply);
    }
}

void append_solution_sgf(tg_buffer *out, const solved_position *solved)
{
    const tg_question *question = &solved->query.question;
    const tg_graph *graph = tg_game_graph(solved->query.game);
    tg_record *record;
    char point[TG_NAME_SIZE], *text;
    REQUIRE(tg_record_new, &record, graph);
    const tg_node *root = tg_record_root(record);
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++)
        for (tg_point p = 0; p < tg_graph_point_count(graph); p++)
            if (tg_position_colour(tg_game_position(solved->query.game), p) == colour)
                put(record, root, colour == TG_BLACK ? "AB" : "AW",
                    tg_record_spell(record, p, point));
    if (question->to_play)
        put(record, root, "PL", question->to_play == TG_BLACK ? "B" : "W");
    put(record, root, "TR", tg_record_spell(record, question->stone, point));
    if (question->topic == TG_TOPIC_RACE)
        put(record, root, "TR", tg_record_spell(record, question->rival, point));
    comment(record, root, &solved->query, NULL);
    for (int32_t i = 0; i < solved->query.solution->finding_count; i++)
        add_tree(record, &solved->query, &solved->query.solution->findings[i]);
    add_trials(record, solved);
    REQUIRE(tg_record_write, &text, record);
    tg_buffer_text(out, text);
    tg_free(text);
    tg_record_free(record);
}
