/* Making problems from studies and files. A problem is kept as a record of one position, so it has
 * nothing that a pupil could read the answer from. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/study/asking.h"
#include "server/study/desk.h"
#include "server/study/outline.h"
#include "server/study/sets.h"
#include "server/study/upload.h"
#include "server/view.h"

enum {
    MOST_SKIPPED = 20 /* games that are named */
};

static const query ADD_PROBLEM = {
    "ttnnnt", "INSERT INTO problems (set_id, goal, hint, to_play, is_guess, record)"
              " VALUES (?, ?, ?, ?, ?, ?)"};

typedef struct posing {
    const char *goal; /* "" if the solver is to find it */
    tg_point hint;    /* the file's first move */
    tg_colour to_play;
    bool is_guess; /* nothing says what it is about */
} posing;

/* In a node, or else in those just above it that belong to the same setup. */
static const char *nearest_value(const tg_record *record, const tg_node *node, const char *name)
{
    while (!tg_node_value(node, name) && !tg_record_move(record, node, NULL) &&
           tg_node_parent(node))
        node = tg_node_parent(node);
    return tg_node_value(node, name);
}

/* The position where a replay ends, with the comment and the marks there. */
static char *problem_text(const tg_record *source, const tg_replay *replay)
{
    const tg_graph *graph = tg_game_graph(replay->game);
    tg_record *record;
    tg_error err;
    char name[TG_NAME_SIZE];
    require(tg_record_new(&record, graph, &err), &err);
    const tg_node *root = tg_record_root(record);
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
        tg_colour colour = tg_position_colour(tg_game_position(replay->game), p);
        if (colour)
            require(tg_record_add(record, root, colour == TG_BLACK ? "AB" : "AW",
                                  tg_record_spell(record, p, name), &err),
                    &err);
    }
    for (const tg_property *p = tg_node_properties(replay->node); p; p = tg_property_next(p))
        if (is_markup(tg_property_name(p)))
            require(tg_record_add(record, root, tg_property_name(p), tg_property_value(p), &err),
                    &err);
    require(tg_record_set(record, root, "C", nearest_value(source, replay->node, "C"), &err), &err);
    char *text = sgf_of(record);
    tg_record_free(record);
    return text;
}

static void keep_problem(desk *d, const tg_record *record, const tg_replay *replay, posing how)
{
    char *text = problem_text(record, replay);
    json_array_append_new(json_object_get(d->found, "problems"),
                          json_pack("[oiiio]", json_text(how.goal), how.hint, how.to_play,
                                    how.is_guess, json_text(text)));
    free(text);
}

static void store_problems(errand *e, club *c)
{
    const json_t *found = ((desk *)e)->found, *problems = json_object_get(found, "problems");
    size_t count = json_array_size(problems);
    problem_set set;
    if (!find_set(&set, c, e->asker, true) || !has_storage(c, e->asker))
        return;
    if ((size_t)set.count + count > MOST_PROBLEMS) {
        refuse(e->asker, MHD_HTTP_CONFLICT, "too-long", "a set holds at most %d problems",
               MOST_PROBLEMS);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *row = json_array_get(problems, i);
        const char *goal, *text;
        json_int_t hint, to_play, is_guess;
        json_unpack((json_t *)row, "[sIIIs]", &goal, &hint, &to_play, &is_guess, &text);
        database_write(set.db, &ADD_PROBLEM, e->asker->id, goal, (int64_t)hint, (int64_t)to_play,
                       (int64_t)is_guess, text);
    }
    reply(e->asker, MHD_HTTP_OK,
          json_pack("{si sO}", "added", (int)count, "skipped", json_object_get(found, "skipped")));
}

static void send_problems(visit *v, desk *d)
{
    if (!d)
        return;
    d->found = present(json_pack("{s[] s[]}", "problems", "skipped"));
    d->errand.finish = store_problems;
    send_errand(&v->club->chores, &d->errand);
}

static void take_node(desk *d)
{
    fields *f = &d->errand.asker->given;
    const tg_position *position = tg_game_position(d->replay->game);
    tg_colour to_play = field_colour(f, "to_play", tg_game_to_move(d->replay->game));
    tg_point stones[2];
    read_subject(stones, f, tg_position_graph(position));
    if (*f->fault)
        return;
    char *goal = goal_about(f, position, stones, to_play);
    if (!tg_position_is_legal(position))
        field_fault(f, "this position has a chain with no liberty");
    keep_problem(d, d->record, d->replay, (posing){goal, TG_NO_POINT, to_play});
    free(goal);
}

void add_problem(visit *v)
{
    problem_set set;
    if (find_set(&set, v->club, v->call, true))
        send_problems(v, desk_with(v, field_text(v->given, "study", NULL), take_node));
}

/* A file with no move and no PL often says whose turn it is in words. */
static tg_colour player_in(const char *comment, tg_colour fallback)
{
    bool is_named[3] = {false};
    for (const char *at = comment; at && *at; at++) {
        is_named[TG_BLACK] |= strncasecmp(at, "black to ", 9) == 0;
        is_named[TG_WHITE] |= strncasecmp(at, "white to ", 9) == 0;
    }
    return is_named[TG_BLACK] == is_named[TG_WHITE] ? fallback
           : is_named[TG_BLACK]                     ? TG_BLACK
                                                    : TG_WHITE;
}

/* Takes the position before the first move of a line. Returns NULL, or why it is no problem. */
static const char *take_opening(desk *d, const tg_record *record, const tg_node *start,
                                tg_error *err)
{
    while (tg_node_child(start) && !tg_record_move(record, tg_node_child(start), NULL))
        start = tg_node_child(start);
    tg_replay *replay;
    if (tg_record_replay(&replay, record, start, NULL, err))
        return err->message;
    const tg_position *position = tg_game_position(replay->game);
    const char *flaw = !tg_position_colour_count(position, TG_BLACK) ||
                               !tg_position_colour_count(position, TG_WHITE)
                           ? "it does not set up stones of both colours"
                       : !tg_position_is_legal(position) ? "it has a chain with no liberty"
                                                         : NULL;
    posing how = {"", TG_NO_POINT, tg_game_to_move(replay->game), !tg_node_child(start)};
    if (!how.is_guess)
        tg_record_move(record, tg_node_child(start), &how.hint);
    else if (!nearest_value(record, start, "PL"))
        how.to_play = player_in(nearest_value(record, start, "C"), how.to_play);
    how.hint = how.hint < 0 ? TG_NO_POINT : how.hint;
    if (!flaw)
        keep_problem(d, record, replay, how);
    tg_replay_free(replay);
    return flaw;
}

static void skip(desk *d, int number, const char *why)
{
    json_t *skipped = json_object_get(d->found, "skipped");
    if (why && json_array_size(skipped) < MOST_SKIPPED)
        json_array_append_new(skipped, json_pack("{si so}", "game", number, "why", json_text(why)));
}

static bool sets_stones(const tg_node *node)
{
    return tg_node_value(node, "AB") || tg_node_value(node, "AW");
}

/* Where a game forks before its first stone, each branch is a problem. */
static void take_branches(desk *d, int number, const tg_record *record)
{
    const tg_node *node = tg_record_root(record);
    tg_error err;
    while (!sets_stones(node) && !tg_node_sibling(node) && tg_node_child(node) &&
           !tg_record_move(record, tg_node_child(node), NULL))
        node = tg_node_child(node);
    for (; node && json_array_size(json_object_get(d->found, "problems")) <= MOST_PROBLEMS;
         node = tg_node_sibling(node))
        skip(d, number, take_opening(d, record, node, &err));
}

static void take_game(void *context, int number, tg_record *record, const char *problem)
{
    if (record && tg_graph_point_count(tg_record_graph(record)) > LARGEST_PROBLEM)
        problem = "its board is too large for a problem";
    if (problem)
        skip(context, number, problem);
    else
        take_branches(context, number, record);
    tg_record_free(record);
}

static void take_file(desk *d)
{
    read_upload(d->errand.asker, take_game, d);
}

void upload_problems(visit *v)
{
    problem_set set;
    if (find_set(&set, v->club, v->call, true))
        send_problems(v, desk_new(v, take_file));
}
