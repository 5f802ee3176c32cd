/* Finding the problems that a record sets up, and writing one down without its answer. */
#include <tengen/problem.h>

#include <tengen/edit.h>

#include "base/error.h"
#include "base/scan.h"

/* One walk through a record, which stops at the last node before each branch's first move. What
 * stands above the fork is looked up once, since it may have as many nodes as there are branches.
 */
typedef struct problem_walk {
    const tg_record *record;
    tg_problem_visitor visit;
    void *context;
    const tg_node *fork;          /* NULL if the record is one branch */
    const char *comment, *player; /* C and PL in the setup down to the fork */
    const tg_node *branch, *question;
} problem_walk;

/* In a node, or else in those above it that belong to the same setup, up to but not in `top`. */
static const char *setup_value(const tg_record *record, const tg_node *node, const tg_node *top,
                               const char *name)
{
    while (!tg_node_value(node, name) && !tg_record_move(record, node, NULL) &&
           tg_node_parent(node) != top)
        node = tg_node_parent(node);
    return tg_node_value(node, name);
}

const char *tg_record_position_comment(const tg_record *record, const tg_node *node)
{
    return setup_value(record, node, NULL, "C");
}

static const char *question_value(const problem_walk *walk, const char *name, const char *above)
{
    const char *value = setup_value(walk->record, walk->question, walk->fork, name);
    return value || tg_record_move(walk->record, walk->branch, NULL) ? value : above;
}

static tg_colour player_named_in(const char *comment, tg_colour fallback)
{
    bool names_black = comment && tg_find_word(comment, "black to ");
    bool names_white = comment && tg_find_word(comment, "white to ");
    return names_black == names_white ? fallback : names_black ? TG_BLACK : TG_WHITE;
}

static tg_problem problem_at(const problem_walk *walk, const tg_replay *replay)
{
    const tg_position *position = tg_game_position(replay->game);
    tg_problem problem = {(tg_replay *)replay, .to_play = tg_game_to_move(replay->game),
                          .has_moves = tg_node_child(walk->question), .first_move = TG_NO_POINT};
    if (!tg_position_colour_count(position, TG_BLACK) ||
        !tg_position_colour_count(position, TG_WHITE))
        problem.unfit = "it does not set up stones of both colours";
    else if (!tg_position_is_legal(position))
        problem.unfit = "it has a chain with no liberty";
    if (problem.unfit)
        return problem;
    problem.comment = question_value(walk, "C", walk->comment);
    tg_colour solver;
    tg_point move;
    if (tg_record_solutions(walk->record, walk->question, &move, 1, &solver)) {
        problem.has_moves = true;
        problem.to_play = solver;
        problem.first_move = move == TG_PASS ? TG_NO_POINT : move;
    } else if (problem.has_moves) {
        problem.to_play = tg_record_move(walk->record, tg_node_child(walk->question), NULL);
    } else if (!question_value(walk, "PL", walk->player)) {
        problem.to_play = player_named_in(problem.comment, problem.to_play);
    }
    return problem;
}

static bool setup_goes_on(const tg_record *record, const tg_node *node)
{
    return tg_node_child(node) && !tg_record_move(record, tg_node_child(node), NULL);
}

static void enter_branch(problem_walk *walk, const tg_node *node)
{
    walk->branch = node;
    while (node && setup_goes_on(walk->record, node))
        node = tg_node_child(node);
    walk->question = node;
}

static bool visit_node(void *context, const tg_replay *line, int32_t depth, int32_t first_step)
{
    (void)depth, (void)first_step;
    problem_walk *walk = context;
    if (line->node != walk->question)
        return true;
    tg_problem problem = problem_at(walk, line);
    enter_branch(walk, tg_node_sibling(walk->branch));
    return walk->visit(walk->context, &problem) && walk->branch;
}

tg_status tg_record_find_problems(const tg_record *record, tg_problem_visitor visit, void *context,
                                  tg_error *err)
{
    const tg_node *node = tg_record_root(record);
    while (!tg_node_value(node, "AB") && !tg_node_value(node, "AW") && !tg_node_sibling(node) &&
           setup_goes_on(record, node))
        node = tg_node_child(node);
    problem_walk walk = {record, visit, context, tg_node_parent(node)};
    if (walk.fork) {
        walk.comment = setup_value(record, walk.fork, NULL, "C");
        walk.player = setup_value(record, walk.fork, NULL, "PL");
    }
    enter_branch(&walk, node);
    return tg_record_walk(record, NULL, visit_node, &walk, err);
}

static tg_status add_point(tg_record *record, const tg_node *node, const char *name, tg_point point,
                           tg_error *err)
{
    char text[TG_NAME_SIZE];
    return tg_record_add(record, node, name, tg_record_spell(record, point, text), err);
}

/* Sets up a game's position, and gives the node that has it. SGF cannot state a ko ban, so if a ko
 * has just been taken, the setup is the position before that, and the capture follows as a move. */
static tg_status set_up(const tg_node **node, tg_record *record, tg_game *game, tg_error *err)
{
    tg_point ko = tg_game_ko_point(game);
    tg_step capture = tg_game_last_move(game);
    tg_status status = TG_OK;
    *node = tg_record_root(record);
    for (tg_point p = 0; !status && p < tg_graph_point_count(tg_game_graph(game)); p++) {
        tg_colour colour =
            p == ko ? tg_opponent(capture.colour) : tg_position_colour(tg_game_position(game), p);
        if (colour && (ko < 0 || p != capture.point))
            status = add_point(record, *node, colour == TG_BLACK ? "AB" : "AW", p, err);
    }
    if (!status && ko < 0 && tg_game_to_move(game) == TG_WHITE)
        status = tg_record_set(record, *node, "PL", "W", err);
    if (status || ko < 0 || (status = tg_record_add_node(node, record, *node, err)))
        return status;
    return add_point(record, *node, capture.colour == TG_BLACK ? "B" : "W", capture.point, err);
}

tg_status tg_record_of_problem(tg_record **out, tg_replay *replay, const char *comment,
                               tg_error *err)
{
    const tg_node *node = NULL;
    tg_status status = tg_record_new(out, tg_game_graph(replay->game), err);
    status = status ? status : set_up(&node, *out, replay->game, err);
    for (const tg_property *p = tg_node_properties(replay->node); !status && p;
         p = tg_property_next(p))
        if (tg_property_is_markup(p))
            status = tg_record_add(*out, node, tg_property_name(p), tg_property_value(p), err);
    status = status ? status : tg_record_set(*out, node, "C", comment, err);
    return TG_FREE_IF_FAILED(status, out, tg_record_free);
}
