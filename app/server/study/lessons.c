/* Exercises that come whole in the request, as those of the lessons do. Nothing is kept. */
#include <string.h>

#include "server/routes.h"
#include "server/study/exercise.h"

/* The limits are in nodes, so that an answer gets the same mark on a busy machine. A chase in the
 * open is soon read, and would spend all that is left on a proof. */
enum {
    LARGEST_EXERCISE = 19 * 19,
    CHASE_NODES = 3000,
    FIGHT_NODES = 50000
};

static void set_stones(exercise *x)
{
    const char *symbols = field_text(x->given, "stones", "");
    tg_colour to_move = field_colour(x->given, "to_play", TG_BLACK);
    int32_t size = tg_graph_point_count(tg_game_graph(x->game)), count = 0;
    if (!field(x->given, "stones"))
        return;
    if (strlen(symbols) != (size_t)size || symbols[strspn(symbols, ".XO")]) {
        field_fault(x->given, "stones must be X, O or a dot for each of the %d points", size);
        return;
    }
    tg_stone stones[LARGEST_EXERCISE];
    for (tg_point p = 0; p < size; p++)
        if (symbols[p] != '.')
            stones[count++] = (tg_stone){p, symbols[p] == 'X' ? TG_BLACK : TG_WHITE};
    tg_error err;
    if (tg_game_set_up(x->game, stones, count, to_move, &err))
        field_fault(x->given, "%s", err.message);
    else if (!tg_position_is_legal(tg_game_position(x->game)))
        field_fault(x->given, "among the stones is a chain with no liberty");
}

static void set_game(exercise *x)
{
    terms t;
    tg_error err;
    if (terms_read(&t, x->given) && tg_graph_point_count(t.graph) > LARGEST_EXERCISE)
        field_fault(x->given, "an exercise has at most %d points", LARGEST_EXERCISE);
    if (!*x->given->fault && tg_game_new(&x->game, t.graph, &t.rules, t.handicap, &err))
        field_fault(x->given, "%s", err.message);
    terms_release(&t);
    if (x->game)
        set_stones(x);
}

static void answer(errand *e)
{
    exercise x = {&e->asker->given, .for_fight = {0, FIGHT_NODES, e->asker->stop},
                  .for_chase = {0, CHASE_NODES, e->asker->stop}};
    const char *goal_text = field_text(x.given, "goal", NULL);
    set_game(&x);
    json_t *view = x.game ? work_out(&x, goal_text) : NULL;
    if (!refuse_faults(e->asker))
        reply(e->asker, MHD_HTTP_OK, view);
    tg_game_free(x.game);
}

void judge_exercise(visit *v)
{
    errand *e = allocate(1, sizeof *e);
    *e = (errand){.asker = v->call, .answer = answer};
    send_errand(&v->club->chores, e);
}
