/* Making problems from studies and files. A problem is kept as a record of one position, with the
 * move before it only if that bans a ko, so it has nothing that a pupil could read the answer from.
 */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/holdings.h"
#include "server/study/asking.h"
#include "server/study/desk.h"
#include "server/study/outline.h"
#include "server/study/sets.h"
#include "server/study/upload.h"
#include "server/view.h"

enum {
    MOST_SKIPPED = 20, /* games that are named */
    /* The problems of one file, which may all repeat a comment. */
    LARGEST_BATCH = 2 * LARGEST_RECORD
};

static const query ADD_PROBLEM = {
    "ttnnntt", "INSERT INTO problems (set_id, goal, hint, to_play, is_guess, request, record)"
               " VALUES (?, ?, ?, ?, ?, ?, ?)"};
static const query COUNT_ADDED = {
    "tt", "SELECT count(*) FROM problems WHERE set_id = ? AND request = ? AND request != ''"};

typedef struct posing {
    const char *goal; /* "" if the solver is to find it */
    tg_point hint;    /* the file's first move */
    tg_colour to_play;
    bool is_guess; /* nothing says what it is about */
    const char *comment;
} posing;

/* In a node, or else in those just above it that belong to the same setup, up to but not in `top`,
 * which may be NULL. */
static const char *nearest_value(const tg_record *record, const tg_node *node, const tg_node *top,
                                 const char *name)
{
    while (!tg_node_value(node, name) && !tg_record_move(record, node, NULL) &&
           tg_node_parent(node) != top)
        node = tg_node_parent(node);
    return tg_node_value(node, name);
}

static void add_point(tg_record *record, const tg_node *node, const char *name, tg_point point)
{
    char text[TG_NAME_SIZE];
    tg_error err;
    require(tg_record_add(record, node, name, tg_record_spell(record, point, text), &err), &err);
}

/* Sets up a game's position, and returns the node that has it. If a ko has just been taken, that is
 * the capture, played on the position before it. */
static const tg_node *set_up_position(tg_record *record, tg_game *game)
{
    const tg_node *node = tg_record_root(record);
    tg_point ko = tg_game_ko_point(game);
    tg_step taking = tg_game_last_move(game);
    tg_error err;
    for (tg_point p = 0; p < tg_graph_point_count(tg_game_graph(game)); p++) {
        tg_colour colour =
            p == ko ? tg_opponent(taking.colour) : tg_position_colour(tg_game_position(game), p);
        if (colour && (ko < 0 || p != taking.point))
            add_point(record, node, colour == TG_BLACK ? "AB" : "AW", p);
    }
    if (ko >= 0) {
        require(tg_record_add_node(&node, record, node, &err), &err);
        add_point(record, node, taking.colour == TG_BLACK ? "B" : "W", taking.point);
    }
    return node;
}

/* The position where a replay ends, with the marks there. */
static char *problem_text(const tg_replay *replay, const char *comment)
{
    tg_record *record;
    tg_error err;
    require(tg_record_new(&record, tg_game_graph(replay->game), &err), &err);
    const tg_node *node = set_up_position(record, replay->game);
    for (const tg_property *p = tg_node_properties(replay->node); p; p = tg_property_next(p))
        if (is_markup(tg_property_name(p)))
            require(tg_record_add(record, node, tg_property_name(p), tg_property_value(p), &err),
                    &err);
    require(tg_record_set(record, node, "C", comment, &err), &err);
    char *text = sgf_of(record);
    tg_record_free(record);
    return text;
}

static size_t size_found(const desk *d)
{
    return (size_t)json_integer_value(json_object_get(d->found, "size"));
}

static void keep_problem(desk *d, const tg_replay *replay, posing how)
{
    char *text = problem_text(replay, how.comment);
    json_array_append_new(json_object_get(d->found, "problems"),
                          json_pack("[oiiio]", json_text(how.goal), how.hint, how.to_play,
                                    how.is_guess, json_text(text)));
    size_t size = size_found(d) + strlen(text);
    json_put(d->found, "size", json_integer((json_int_t)size));
    if (size > LARGEST_BATCH)
        field_fault(&d->errand.asker->given,
                    "these problems come to over %d MB with their comments: add fewer at a time",
                    LARGEST_BATCH >> 20);
    free(text);
}

static bool has_room_for_problems(const desk *d, club *c, const problem_set *set, size_t count)
{
    call *asker = d->errand.asker;
    if ((size_t)set->count + count <= MOST_PROBLEMS)
        return has_storage_for(c, asker, asker->id, size_found(d));
    refuse(asker, MHD_HTTP_CONFLICT, "too-long", "a set holds at most %d problems", MOST_PROBLEMS);
    return false;
}

static void store_problems(errand *e, club *c)
{
    const json_t *found = ((desk *)e)->found, *problems = json_object_get(found, "problems");
    const char *request = field_secret(&e->asker->given, "request");
    size_t count = json_array_size(problems);
    problem_set set;
    if (refuse_faults(e->asker) || !find_set(&set, c, e->asker, true))
        return;
    bool is_repeated = database_number(set.db, 0, &COUNT_ADDED, e->asker->id, request);
    if (!is_repeated && !has_room_for_problems((desk *)e, c, &set, count))
        return;
    for (size_t i = 0; !is_repeated && i < count; i++) {
        const json_t *row = json_array_get(problems, i);
        const char *goal, *text;
        json_int_t hint, to_play, is_guess;
        json_unpack((json_t *)row, "[sIIIs]", &goal, &hint, &to_play, &is_guess, &text);
        database_write(set.db, &ADD_PROBLEM, e->asker->id, goal, (int64_t)hint, (int64_t)to_play,
                       (int64_t)is_guess, request, text);
    }
    reply(e->asker, MHD_HTTP_OK,
          json_pack("{si sO}", "added", (int)count, "skipped", json_object_get(found, "skipped")));
}

static void send_problems(lane *l, desk *d)
{
    if (!d)
        return;
    d->found = present(json_pack("{s[] s[]}", "problems", "skipped"));
    d->errand.finish = store_problems;
    send_errand(l, &d->errand);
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
    keep_problem(d, d->replay,
                 (posing){goal, TG_NO_POINT, to_play,
                          .comment = nearest_value(d->record, d->replay->node, NULL, "C")});
    free(goal);
}

void add_problem(visit *v)
{
    problem_set set;
    const char *study = field_text(v->given, "study", NULL);
    if (find_set(&set, v->club, v->call, true) &&
        may_write_now(v->club, v->call, holding_size(set.db, study)))
        send_problems(&v->club->chores, desk_with(v, study, take_node));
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

/* One walk through a game, which takes the position before the first move of each branch. Nothing
 * here goes over the nodes above the fork a second time, since they may be as many as the branches.
 */
typedef struct branches {
    desk *desk;
    int number;
    const tg_record *record;
    const tg_node *fork;          /* NULL if the game is one branch */
    const char *comment, *player; /* of the setup down to the fork */
    const tg_node *branch, *start;
} branches;

static void go_to_branch(branches *b, const tg_node *node)
{
    b->branch = node;
    while (node && tg_node_child(node) && !tg_record_move(b->record, tg_node_child(node), NULL))
        node = tg_node_child(node);
    b->start = node;
}

static const char *value_at_start(const branches *b, const char *name, const char *above)
{
    const char *value = nearest_value(b->record, b->start, b->fork, name);
    return value || tg_record_move(b->record, b->branch, NULL) ? value : above;
}

/* Returns NULL, or why it is no problem. */
static const char *take_opening(const branches *b, const tg_replay *replay)
{
    const tg_position *position = tg_game_position(replay->game);
    if (!tg_position_colour_count(position, TG_BLACK) ||
        !tg_position_colour_count(position, TG_WHITE))
        return "it does not set up stones of both colours";
    if (!tg_position_is_legal(position))
        return "it has a chain with no liberty";
    posing how = {"", TG_NO_POINT, tg_game_to_move(replay->game), !tg_node_child(b->start),
                  value_at_start(b, "C", b->comment)};
    if (!how.is_guess)
        tg_record_move(b->record, tg_node_child(b->start), &how.hint);
    else if (!value_at_start(b, "PL", b->player))
        how.to_play = player_in(how.comment, how.to_play);
    how.hint = how.hint < 0 ? TG_NO_POINT : how.hint;
    keep_problem(b->desk, replay, how);
    return NULL;
}

static bool wants_more(const desk *d)
{
    const call *asker = d->errand.asker;
    return json_array_size(json_object_get(d->found, "problems")) <= MOST_PROBLEMS &&
           !*asker->given.fault && !tg_stop_is_raised(asker->stop);
}

static bool visit_node(void *context, const tg_replay *line, int32_t depth, int32_t first_step)
{
    (void)depth, (void)first_step;
    branches *b = context;
    if (line->node == b->start) {
        skip(b->desk, b->number, take_opening(b, line));
        go_to_branch(b, tg_node_sibling(b->branch));
    }
    return b->branch && wants_more(b->desk);
}

/* Where a game forks before its first stone, each branch is a problem. */
static void take_branches(desk *d, int number, const tg_record *record)
{
    const tg_node *node = tg_record_root(record);
    while (!sets_stones(node) && !tg_node_sibling(node) && tg_node_child(node) &&
           !tg_record_move(record, tg_node_child(node), NULL))
        node = tg_node_child(node);
    branches b = {d, number, record, tg_node_parent(node)};
    if (b.fork) {
        b.comment = nearest_value(record, b.fork, NULL, "C");
        b.player = nearest_value(record, b.fork, NULL, "PL");
    }
    go_to_branch(&b, node);
    tg_error err;
    if (wants_more(d) && tg_record_walk(record, NULL, visit_node, &b, &err))
        skip(d, number, err.message);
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
    if (find_set(&set, v->club, v->call, true) &&
        may_write_now(v->club, v->call, upload_weight(v->call)))
        send_problems(&v->club->reading, desk_new(v, take_file));
}
