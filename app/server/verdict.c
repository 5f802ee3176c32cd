#include "server/verdict.h"

#include <stdlib.h>
#include <string.h>

#include "server/view.h"
#include "service/wording/verdict.h"

enum {
    LONGEST_WAIT = 60000 /* for which the room stays in memory, to take the verdict */
};

typedef struct hearing {
    errand errand;
    int32_t moved_at;
    tg_game *game;
    tg_labels labels;
    tg_verdict *verdict;
    char *text;
} hearing;

static void hear(errand *e)
{
    hearing *h = (hearing *)e;
    tg_judge_options options =
        (tg_judge_options){e->options->network, .only_playouts = e->options->only_playouts};
    tg_error err;
    options.stop = e->asker->stop;
    require(tg_game_find_dead(&h->verdict, h->game, &options, &err), &err);
    h->text = text_of_json(view_of_verdict(tg_game_graph(h->game), h->verdict, h->labels));
}

static void hand_to_room(errand *e, club *c)
{
    hearing *h = (hearing *)e;
    room *r = club_peek(c, e->asker->id);
    if (r && r->moved_at == h->moved_at) {
        room_keep_verdict(r, h->verdict, h->text);
        h->verdict = NULL;
        h->text = NULL;
        if (r->terms.opponent == OPPONENT_COMPUTER) /* which may now object */
            club_touch(c, r);
    }
    club_retry(c, e->asker);
}

static void release_hearing(errand *e)
{
    hearing *h = (hearing *)e;
    tg_game_free(h->game);
    tg_verdict_free(h->verdict);
    free(h->text);
}

bool has_verdict(visit *v)
{
    room *r = v->room;
    if (r->verdict)
        return true;
    tg_error err;
    hearing *h = allocate(1, sizeof *h);
    *h = (hearing){
        {.asker = v->call, .answer = hear, .finish = hand_to_room, .release = release_hearing},
        r->moved_at,
        .labels = r->terms.labels};
    require(tg_game_copy(&h->game, game_of(r), &err), &err);
    r->used = v->club->now + LONGEST_WAIT;
    send_errand(&v->club->playing, &h->errand);
    return false;
}

void show_verdict(visit *v)
{
    if (tg_game_phase(game_of(v->room)) < TG_PHASE_STOPPED)
        refuse(v->call, MHD_HTTP_CONFLICT, "refused", "the verdict comes when play has stopped");
    else if (has_verdict(v))
        reply_with_text(v->call, MHD_HTTP_OK, text_of("%s", v->room->verdict_text));
}

char *objection_to_marks(const room *r)
{
    if (r->terms.opponent != OPPONENT_COMPUTER || !r->verdict ||
        tg_game_phase(game_of(r)) != TG_PHASE_STOPPED)
        return NULL;
    tg_colour computer = r->seats[0].is_computer ? TG_BLACK : TG_WHITE;
    const tg_judged_group *group = marks_disputed(&r->marks, r->verdict, computer);
    if (!group)
        return NULL;
    tg_buffer line = {0};
    say_group(&line, r->terms.graph, group, r->terms.labels);
    char *text = take_text(&line);
    text[strcspn(text, "\n")] = '\0';
    return text;
}
