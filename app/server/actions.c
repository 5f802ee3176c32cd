/* What a player does in a game. Whoever has no second person to ask, at one screen or against the
 * computer, gets consent at once. */
#include <stdlib.h>
#include <string.h>

#include "server/holdings.h"
#include "server/routes.h"
#include "server/thinking.h"
#include "server/verdict.h"

enum {
    MOVES_WITHOUT_STORAGE = 500 /* so that any ordinary game can be finished */
};

static bool decides_alone(const visit *v)
{
    return v->room->terms.opponent != OPPONENT_FRIEND;
}

/* Records an event, or refuses the call with the library's reason. */
static bool act(visit *v, event e)
{
    tg_ruling ruling = {0};
    tg_error err;
    if (refuse_faults(v->call))
        return false;
    if (!club_record(v->club, v->room, e, &ruling, &err))
        return true;
    if (ruling.reason)
        refuse_move(v->call, ruling.reason, err.message);
    else
        refuse(v->call, MHD_HTTP_CONFLICT, "refused", "%s", err.message);
    return false;
}

void play_move(visit *v)
{
    room *r = v->room;
    tg_point point = field_point(v->given, "point", r->terms.graph);
    r->lacks_storage =
        r->plays >= MOVES_WITHOUT_STORAGE && !has_storage_for(v->club, v->call, r->id, 0);
    if (r->paused_at)
        club_check_clock(v->club, r); /* which starts again if there is room now */
    if (r->plays >= MOST_MOVES)
        refuse(v->call, MHD_HTTP_CONFLICT, "too-long",
               "this game has reached the limit of %d moves, and its clocks have stopped: resign "
               "it, or download it and play on in the terminal",
               MOST_MOVES);
    else if (!r->lacks_storage)
        act(v, (event){EVENT_PLAY, v->colour, point});
}

void resign_game(visit *v)
{
    act(v, (event){EVENT_RESIGN, v->colour});
}

void ask_undo(visit *v)
{
    tg_colour asker = v->colour;
    if (v->room->terms.opponent == OPPONENT_LOCAL) { /* one move, whoever made it */
        const tg_game *game = game_of(v->room);
        tg_colour mover = tg_game_last_move(game).colour;
        asker = mover ? mover : TG_BLACK;
    }
    if (tg_table_undo_asker(v->room->table) != asker && act(v, (event){EVENT_ASK_UNDO, asker}) &&
        decides_alone(v))
        act(v, (event){EVENT_GRANT_UNDO, tg_opponent(asker)});
}

void answer_undo(visit *v)
{
    if (!field(v->given, "grant"))
        field_fault(v->given, "grant is missing");
    bool grants = field_flag(v->given, "grant", false);
    act(v, (event){grants ? EVENT_GRANT_UNDO : EVENT_DECLINE_UNDO, v->colour});
}

/* Nobody should agree to a count whose dead stones are about to be marked. */
static bool is_judging(visit *v)
{
    bool is_early = tg_game_phase(game_of(v->room)) == TG_PHASE_STOPPED && !v->room->has_marks;
    if (is_early)
        refuse(v->call, MHD_HTTP_CONFLICT, "refused", "the dead stones are still being looked for");
    return is_early;
}

void mark_group(visit *v)
{
    room *r = v->room;
    tg_point point = field_point(v->given, "point", r->terms.graph);
    bool dead = field_flag(v->given, "dead", true), is_group = field_flag(v->given, "group", true);
    if (refuse_faults(v->call) || is_judging(v))
        return;
    tg_error err;
    char *before = tg_table_count(r->table) ? room_marks(r) : text_of("%s", "");
    if ((is_group ? tg_table_mark_group : tg_table_mark)(r->table, point, dead, &err)) {
        refuse(v->call, MHD_HTTP_CONFLICT, "refused", "%s", err.message);
    } else { /* the outcome is stored, so that no later idea of a group can change an old game */
        char *after = room_marks(r);
        if (strcmp(before, after) != 0)
            act(v, (event){EVENT_MARKS, v->colour, .detail = after, .skips_table = true});
        free(after);
    }
    free(before);
}

void restore_marks(visit *v)
{
    if (is_judging(v))
        return;
    char *proposed = marks_proposed_text(&v->room->marks);
    if (!marks_are_proposed(&v->room->marks) || tg_game_phase(game_of(v->room)) != TG_PHASE_STOPPED)
        act(v, (event){EVENT_MARKS, v->colour, .detail = proposed});
    free(proposed);
}

/* Says whether the computer agrees to the marks. If not, the call is refused or deferred. */
static bool computer_agrees(visit *v)
{
    const room *r = v->room;
    if (r->terms.opponent != OPPONENT_COMPUTER || tg_game_phase(game_of(r)) != TG_PHASE_STOPPED ||
        marks_are_proposed(&r->marks))
        return true;
    if (!has_verdict(v))
        return false;
    char *objection = objection_to_marks(r);
    if (objection)
        refuse(v->call, MHD_HTTP_CONFLICT, "disputed",
               "the computer does not accept these marks. %s Restore the marks, or resume play",
               objection);
    free(objection);
    return !v->call->status;
}

void accept_count(visit *v)
{
    if (!is_judging(v) && !tg_table_has_accepted(v->room->table, v->colour) && computer_agrees(v) &&
        act(v, (event){EVENT_ACCEPT, v->colour}) && decides_alone(v))
        act(v, (event){EVENT_ACCEPT, tg_opponent(v->colour)});
}

void resume_play(visit *v)
{
    act(v, (event){EVENT_RESUME, v->colour});
}

void give_hint(visit *v)
{
    const tg_game *game = game_of(v->room);
    const char *why_not = !v->room->terms.allows_hints ? "this game is played without hints"
                          : tg_game_phase(game) > TG_PHASE_PLAY ? "play has stopped"
                          : tg_game_to_move(game) != v->colour  ? "a hint is for your own turn"
                          : v->room->has_hint_coming            ? "a hint is on its way already"
                                                                : NULL;
    if (why_not)
        refuse(v->call, MHD_HTTP_CONFLICT, "refused", "%s", why_not);
    else
        thinking_hint(v->club, v->room, v->call);
}
