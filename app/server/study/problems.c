/* One problem of a set: finding what it is about, judging a pupil's move, and noting the outcome.
 */
#include <stdlib.h>
#include <string.h>

#include "server/study/desk.h"
#include "server/study/exercise.h"
#include "server/study/outline.h"
#include "server/study/pupils.h"
#include "server/study/sets.h"
#include "server/view.h"

static const query READ = {"tn",
                           "SELECT goal, hint, best, flaw, record, to_play, stamp FROM problems"
                           " WHERE set_id = ? AND number = ?"};
/* A check that comes after the teacher's change is for the old goal, and is dropped. */
static const query WRITE_CHECK = {"tttn", "UPDATE problems SET goal = ?, best = ?, flaw = ?"
                                          " WHERE number = ? AND best IS NULL"};
static const query CHANGE = {
    "nnnn", "UPDATE problems SET to_play = ?, is_guess = 0, best = CASE WHEN ? THEN best END,"
            " stamp = ? WHERE number = ?"};
static const query FORGET_ATTEMPTS = {"n", "DELETE FROM attempts WHERE problem = ?"};
static const query READ_STAMP = {"n", "SELECT stamp FROM problems WHERE number = ?"};

typedef struct problem {
    errand errand;
    int64_t number;
    int32_t stamp;            /* how often the teacher has changed it */
    char *goal, *flaw, *text; /* the first two may be "" */
    tg_point hint;
    tg_colour to_play;
    bool is_checked, is_changed;
    tg_fate best;

    tg_record *record;
    tg_replay *replay;
    mark mark;
    bool is_slip;
    uint32_t line; /* a hash of the moves so far, with the answer */
} problem;

static void release(errand *e)
{
    problem *p = (problem *)e;
    free(p->goal);
    free(p->flaw);
    free(p->text);
    tg_replay_free(p->replay);
    tg_record_free(p->record);
}

static tg_fate fate_named(const char *name)
{
    tg_fate fate = TG_FATE_UNSTABLE;
    while (fate && strcmp(tg_fate_name(fate), name) != 0)
        fate--;
    return fate;
}

static void refuse_as_no_problem(call *asker)
{
    refuse(asker, MHD_HTTP_NOT_FOUND, "no-problem", "this set has no such problem");
}

/* The problem that the request names; or NULL, and the call is refused. */
static problem *find_problem(visit *v, void (*answer)(errand *), void (*finish)(errand *, club *))
{
    int64_t number = field_number(v->given, "problem", 1, INT64_MAX, 0);
    if (refuse_faults(v->call))
        return NULL;
    problem *p = NULL;
    sqlite3_stmt *row = database_read(store_database(v->club->store), &READ, v->call->id, number);
    if (sqlite3_step(row) == SQLITE_ROW) {
        p = allocate(1, sizeof *p);
        *p = (problem){{.asker = v->call, .answer = answer, .finish = finish, .release = release},
                       .number = number,
                       .stamp = sqlite3_column_int(row, 6),
                       .goal = text_of("%s", column_text(row, 0)),
                       .hint = sqlite3_column_int(row, 1),
                       .is_checked = *column_text(row, 2),
                       .best = fate_named(column_text(row, 2)),
                       .flaw = text_of("%s", column_text(row, 3)),
                       .text = text_of("%s", column_text(row, 4)),
                       .to_play = (tg_colour)sqlite3_column_int(row, 5)};
        p->errand.copied = strlen(p->text);
    } else {
        refuse_as_no_problem(v->call);
    }
    sqlite3_reset(row);
    return p;
}

/* Returns an exercise with no game if the call had to be refused. */
static exercise set_out(problem *p, effort limits)
{
    call *asker = p->errand.asker;
    tg_error err;
    if (tg_record_parse(&p->record, p->text, strlen(p->text), &err) ||
        tg_record_replay(&p->replay, p->record, NULL, NULL, &err))
        refuse(asker, MHD_HTTP_INTERNAL_SERVER_ERROR, "damaged",
               "this problem cannot be read from the database: %s", err.message);
    else
        give_turn(p->replay->game, p->to_play, &asker->given);
    return (exercise){&asker->given, p->replay ? p->replay->game : NULL, limits, limits};
}

static void find_goal(problem *p, exercise *x)
{
    const tg_position *position = tg_game_position(x->game);
    tg_point stones[2] = {TG_NO_POINT, TG_NO_POINT};
    tg_question question = question_with(x->for_fight, TG_TOPIC_GROUP, stones);
    tg_error err;
    question.to_play = tg_game_to_move(x->game);
    if (tg_position_find_stake(stones, position, &question, p->hint, &err)) {
        field_fault(x->given, "%s", err.message);
        return;
    }
    free(p->goal);
    p->goal = goal_about(x->given, position, stones, question.to_play);
}

static void examine(problem *p, exercise *x)
{
    json_t *object = json_object();
    put_markup(object, p->record, p->replay);
    if (!p->is_checked) {
        if (!*p->goal)
            find_goal(p, x);
        const char *flaw =
            !*x->given->fault && read_goal(x, p->goal) ? check_fight(x, p->hint) : NULL;
        free(p->flaw);
        p->flaw = text_of("%s", *x->given->fault ? x->given->fault : flaw ? flaw : "");
        p->best = x->best;
    }
    json_put(object, "goal", json_text(*p->goal ? p->goal : NULL));
    json_put(object, "flaw", json_text(*p->flaw ? p->flaw : NULL));
    json_put(object, "stamp", json_integer(p->stamp));
    json_put(object, "best", json_text(tg_fate_name(p->best)));
    json_put(object, "comment", json_text(tg_node_value(p->replay->node, "C")));
    json_put(object, "layout", view_of_board(tg_game_graph(x->game), TG_LABELS_STANDARD));
    reply(p->errand.asker, MHD_HTTP_OK, object);
}

static void check(errand *e)
{
    exercise x = set_out((problem *)e, long_look(e->asker->stop));
    if (x.game)
        examine((problem *)e, &x);
}

/* Whether the problem has this stamp now. If not, the call is refused. */
static bool is_current(club *c, const problem *p, int64_t stamp)
{
    int64_t stored = database_number(store_database(c->store), -1, &READ_STAMP, p->number);
    if (stored < 0)
        refuse_as_no_problem(p->errand.asker);
    else if (stored != stamp)
        refuse(p->errand.asker, MHD_HTTP_CONFLICT, "stale", "the teacher has changed this problem");
    return stored == stamp;
}

static void store_check(errand *e, club *c)
{
    const problem *p = (problem *)e;
    if (!p->is_checked)
        database_write(store_database(c->store), &WRITE_CHECK, p->goal, tg_fate_name(p->best),
                       p->flaw, p->number);
}

void check_problem(visit *v)
{
    problem *p = find_problem(v, check, store_check);
    if (p)
        send_errand(p->is_checked ? &v->club->chores : &v->club->studying, &p->errand);
}

static void change(errand *e)
{
    problem *p = (problem *)e;
    fields *f = &e->asker->given;
    tg_point stones[2];
    tg_colour before = p->to_play;
    p->to_play = field_colour(f, "to_play", before);
    exercise x = set_out(p, long_look(e->asker->stop));
    if (!x.game)
        return;
    read_subject(stones, f, tg_game_graph(x.game));
    if (refuse_faults(e->asker))
        return;
    char *wanted = goal_about(f, tg_game_position(x.game), stones, p->to_play);
    p->is_changed = p->to_play != before || strcmp(wanted, p->goal) != 0;
    free(p->goal);
    p->goal = wanted;
    if (p->is_changed || *p->flaw) {
        p->is_checked = false;
        p->hint = TG_NO_POINT;
    }
    p->stamp += p->is_changed;
    if (!refuse_faults(e->asker))
        examine(p, &x);
}

static void store_change(errand *e, club *c)
{
    const problem *p = (problem *)e;
    database *db = store_database(c->store);
    if (!is_current(c, p, p->stamp - p->is_changed))
        return;
    database_write(db, &CHANGE, (int64_t)p->to_play, (int64_t)p->is_checked, (int64_t)p->stamp,
                   p->number);
    if (p->is_changed)
        database_write(db, &FORGET_ATTEMPTS, p->number);
    store_check(e, c);
}

void change_problem(visit *v)
{
    problem_set set;
    problem *p =
        find_set(&set, v->club, v->call, true) ? find_problem(v, change, store_change) : NULL;
    if (p)
        send_errand(&v->club->studying, &p->errand);
}

static void judge(errand *e)
{
    problem *p = (problem *)e;
    exercise x = set_out(p, short_look(e->asker->stop));
    if (!x.game)
        return;
    x.best = p->best;
    if (!*p->goal)
        field_fault(x.given, "%s", p->is_checked ? p->flaw : "this problem must be checked first");
    json_t *view = work_out(&x, p->goal);
    if (!refuse_faults(e->asker))
        reply(e->asker, MHD_HTTP_OK, view);
    /* Nothing is a mistake in a problem that is itself in doubt. */
    p->mark = x.mark == MARK_WRONG && *p->flaw ? MARK_UNKNOWN : x.mark;
    p->is_slip = x.was_illegal;
    p->line = x.line_hash;
}

/* The problem may have been changed or deleted while the solver thought. */
static void note_attempt(errand *e, club *c)
{
    const problem *p = (problem *)e;
    fields *f = &e->asker->given;
    if (is_current(c, p, p->stamp) && *field_secret(f, "pupil") && enrol_pupil(c, e->asker) &&
        field(f, "answer") && !p->is_slip)
        note_answer(store_database(c->store), e->asker, p->number, p->mark, p->line);
}

void try_problem(visit *v)
{
    int64_t stamp = field_number(v->given, "stamp", 0, INT32_MAX, -1);
    field_secret(v->given, "pupil");
    free(field_name(v->given, "name"));
    problem *p = find_problem(v, judge, note_attempt);
    if (!p)
        return;
    if (stamp < 0 || is_current(v->club, p, stamp)) {
        send_errand(field(v->given, "answer") ? &v->club->studying : &v->club->chores, &p->errand);
    } else {
        release(&p->errand);
        free(p);
    }
}
