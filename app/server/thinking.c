#include "server/thinking.h"

#include <stdlib.h>
#include <string.h>

#include "options/model.h"
#include "platform/system.h"
#include "server/view.h"

enum {
    HINT_TIME = 1000,
    LONGEST_THOUGHT = 8000, /* since others may be waiting for the thread */
    GLANCE_INTERVAL = 250
};

struct thought {
    job job;
    char id[ID_SIZE];
    int32_t stamp, level;
    tg_game *game;
    tg_judge_options judging;
    tg_labels labels;
    tg_stop *stop;
    tg_request request;
    call *asker; /* of a hint */

    tg_answer answer;
    tg_milliseconds spent;
    tg_verdict *verdict;
    char *marks, *verdict_text;
};

static bool keep_thinking(void *context, const tg_analysis *analysis)
{
    (void)context;
    return analysis->elapsed < LONGEST_THOUGHT;
}

static void find_move(job *j, tg_engine *engine)
{
    thought *t = (thought *)j;
    tg_error err;
    tg_milliseconds start = steady_now();
    require(tg_engine_set_level(engine, t->level, &err), &err);
    require(tg_engine_search(&t->answer, engine, t->game, &t->request, &err), &err);
    t->spent = steady_now() - start;
    tg_engine_forget(engine); /* or a weak level would gain from a strong one's tree */
}

static void find_dead(job *j, tg_engine *engine)
{
    (void)engine;
    thought *t = (thought *)j;
    tg_error err;
    t->judging.stop = t->stop;
    require(tg_game_find_dead(&t->verdict, t->game, &t->judging, &err), &err);
    t->marks = marks_text(t->verdict->dead, t->verdict->dead_count);
    t->verdict_text = text_of_json(view_of_verdict(tg_game_graph(t->game), t->verdict, t->labels));
}

static thought *thought_new(const room *r, void (*work)(job *, tg_engine *),
                            void (*finish)(club *, task *))
{
    thought *t = allocate(1, sizeof *t);
    tg_error err;
    *t = (thought){{{NULL, finish, r->client}, work},
                   .stamp = r->stamp,
                   .level = r->terms.level,
                   .labels = r->terms.labels};
    memcpy(t->id, r->id, sizeof t->id);
    require(tg_game_copy(&t->game, game_of(r), &err), &err);
    require(tg_stop_new(&t->stop, &err), &err);
    t->job.stop = t->stop;
    t->request =
        (tg_request){.stop = t->stop, .progress = keep_thinking, .interval = GLANCE_INTERVAL};
    return t;
}

static void thought_free(thought *t)
{
    tg_game_free(t->game);
    tg_stop_free(t->stop);
    free(t->marks);
    tg_verdict_free(t->verdict);
    free(t->verdict_text);
    free(t);
}

/* The computer pays for its thinking, and not for its wait in the lane. */
static void make_move(club *c, room *r, const thought *t)
{
    tg_colour colour = tg_game_to_move(t->game);
    tg_error err;
    if (room_is_timing(r, colour)) {
        club_record(c, r, (event){EVENT_START, colour, .time = c->now - t->spent}, NULL, &err);
        if (tg_table_clock(r->table, colour, room_time(r, c->now)).expired) {
            club_note(c, r, EVENT_FLAG, colour);
            return;
        }
    }
    event e = {t->answer.resigns ? EVENT_RESIGN : EVENT_PLAY, colour, t->answer.point};
    require(club_record(c, r, e, NULL, &err), &err);
}

static void set_marks(club *c, room *r, thought *t)
{
    tg_error err;
    require(club_record(c, r, (event){EVENT_MARKS, .detail = t->marks}, NULL, &err), &err);
    room_keep_verdict(r, t->verdict, t->verdict_text);
    t->verdict = NULL;
    t->verdict_text = NULL;
}

static void finish_thought(club *c, task *done)
{
    thought *t = (thought *)done;
    room *r = club_peek(c, t->id);
    if (r && r->thought == t) {
        r->thought = NULL;
        bool is_wanted = t->job.is_done && r->stamp == t->stamp;
        if (is_wanted && t->marks)
            set_marks(c, r, t);
        else if (is_wanted)
            make_move(c, r, t);
    }
    thought_free(t);
}

void thinking_cancel(room *r)
{
    if (r->thought)
        tg_stop_raise(r->thought->stop);
    r->thought = NULL;
}

void thinking_prompt(club *c, room *r)
{
    if (r->thought && r->thought->stamp != r->stamp)
        thinking_cancel(r);
    bool needs_marks = tg_game_phase(game_of(r)) == TG_PHASE_STOPPED && !r->has_marks;
    lane *l = needs_marks ? &c->playing : &c->thinking;
    if (r->thought || *c->trouble || !(needs_marks || room_awaits_computer(r)) ||
        !lane_has_room(l, r->client, needs_marks))
        return;
    thought *t = thought_new(r, needs_marks ? find_dead : find_move, finish_thought);
    t->job.task.is_urgent = needs_marks;
    t->judging = (tg_judge_options){c->options->engine.network,
                                    .only_playouts = c->options->engine.only_playouts};
    if (tg_game_move_count(t->game) < 2) /* once in a game */
        warn_if_network_is_idle(NULL, t->judging.network, t->game);
    t->request.seed = c->options->repeats ? 0 : ++c->thoughts;
    t->request.may_resign = true;
    t->request.control = r->terms.time;
    /* At time 0 no thought has been spent on this turn. */
    t->request.clock = tg_table_clock(r->table, tg_game_to_move(t->game), 0);
    if (lane_offer(l, &t->job))
        r->thought = t;
    else
        thought_free(t);
}

static void finish_hint(club *c, task *done)
{
    thought *t = (thought *)done;
    room *r = club_peek(c, t->id);
    if (r)
        r->has_hint_coming = false;
    if (!t->job.is_done) {
        refuse_as_busy(t->asker);
    } else if (!r || r->stamp != t->stamp) {
        refuse(t->asker, MHD_HTTP_CONFLICT, "stale", "the game has moved on");
    } else {
        if (r->hinted_at <= r->stamp) /* a request that is repeated counts once */
            club_note(c, r, EVENT_HINT, tg_game_to_move(t->game));
        reply(t->asker, MHD_HTTP_OK,
              json_pack("{so si}", "point", json_point(r->terms.graph, t->answer.point), "stamp",
                        t->stamp));
    }
    club_answer(c, t->asker);
    thought_free(t);
}

void thinking_hint(club *c, room *r, call *asker)
{
    thought *t = thought_new(r, find_move, finish_hint);
    t->level = TG_LEVEL_MAX;
    t->request.time = HINT_TIME;
    t->request.stop = asker->stop;
    t->asker = asker;
    r->has_hint_coming = club_defer(asker, &c->thinking, &t->job);
    if (!r->has_hint_coming)
        thought_free(t);
}
