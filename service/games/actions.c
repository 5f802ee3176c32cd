/* What a player does in a game. Whoever has no second person to ask, at one screen or against the
 * computer, gets consent at once. */
#include "service/games/games.h"
#include "service/quota.h"
#include "service/requests/handlers.h"

enum {
    MOVES_WITHOUT_STORAGE = 500 /* so that any ordinary game can be finished */
};

static bool decides_alone(const request *r)
{
    return r->game->terms.opponent != OPPONENT_FRIEND;
}

/* Adds an event, or refuses the request with the library's reason. */
static bool act(request *r, game_event e)
{
    tg_ruling ruling = {0};
    tg_error err;
    if (is_refused(&r->io))
        return false;
    if (!try_event(r->service, r->game, e, &ruling, &err))
        return true;
    if (ruling.reason)
        refuse_move(&r->io, ruling.reason, err.message);
    else
        refuse(&r->io, STATUS_CONFLICT, "refused", "%s", err.message);
    return false;
}

void play_move(request *r)
{
    hosted_game *g = r->game;
    tg_point point = field_point(&r->io, "point", g->terms.graph);
    g->lacks_storage = g->plays >= MOVES_WITHOUT_STORAGE && !may_enlarge(r, g->id, 0);
    if (tg_table_is_paused(g->table))
        check_clock(r->service, g); /* which starts again if there is room now */
    if (g->plays >= MOST_MOVES)
        refuse(&r->io, STATUS_CONFLICT, "too-long",
               "this game has reached the limit of %d moves, and its clocks have stopped: resign "
               "it, or download it and play on in the terminal",
               MOST_MOVES);
    else
        act(r, (game_event){EVENT_PLAY, r->colour, point});
}

void resign_game(request *r)
{
    act(r, (game_event){EVENT_RESIGN, r->colour});
}

void ask_undo(request *r)
{
    tg_colour asker = r->colour;
    if (r->game->terms.opponent == OPPONENT_LOCAL) { /* one move, whoever made it */
        tg_colour mover = tg_game_last_move(referee_of(r->game)).colour;
        asker = mover ? mover : TG_BLACK;
    }
    if (tg_table_undo_asker(r->game->table) != asker &&
        act(r, (game_event){EVENT_ASK_UNDO, asker}) && decides_alone(r))
        act(r, (game_event){EVENT_GRANT_UNDO, tg_opponent(asker)});
}

void answer_undo(request *r)
{
    if (!field(&r->io, "grant"))
        refuse_as_invalid(&r->io, "grant is missing");
    bool grants = field_flag(&r->io, "grant", false);
    act(r, (game_event){grants ? EVENT_GRANT_UNDO : EVENT_DECLINE_UNDO, r->colour});
}

/* Nobody should agree to a count whose dead stones are about to be marked. */
static bool refuse_while_judging(request *r)
{
    if (game_lacks_marks(r->game))
        refuse(&r->io, STATUS_CONFLICT, "refused", "the dead stones are still being looked for");
    return game_lacks_marks(r->game);
}

void mark_group(request *r)
{
    tg_table *table = r->game->table;
    tg_point point = field_point(&r->io, "point", r->game->terms.graph);
    bool dead = field_flag(&r->io, "dead", true), is_group = field_flag(&r->io, "group", true);
    if (is_refused(&r->io) || refuse_while_judging(r))
        return;
    tg_error err;
    json_t *before = dead_stones_text(table);
    if (fails((is_group ? tg_table_mark_group : tg_table_mark)(table, point, dead, &err)))
        refuse(&r->io, STATUS_CONFLICT, "refused", "%s", err.message);
    /* The outcome is stored, so that no later idea of a group can change an old game. */
    json_t *after = dead_stones_text(table);
    if (!json_equal(before, after))
        act(r, (game_event){EVENT_MARKS, r->colour, .detail = json_string_value(after),
                            .skips_table = true});
    json_decref(before);
    json_decref(after);
}

void restore_marks(request *r)
{
    const game_marks *marks = &r->game->marks;
    if (refuse_while_judging(r) ||
        (marks_are_proposed(marks) && phase_of(r->game) == TG_PHASE_STOPPED))
        return;
    json_t *proposed = proposed_stones_text(marks);
    act(r, (game_event){EVENT_MARKS, r->colour, .detail = json_string_value(proposed)});
    json_decref(proposed);
}

/* Says whether the computer agrees to the marks. If not, the request is refused or deferred. */
static bool computer_agrees(request *r)
{
    const hosted_game *g = r->game;
    if (g->terms.opponent != OPPONENT_COMPUTER || phase_of(g) != TG_PHASE_STOPPED ||
        marks_are_proposed(&g->marks))
        return true;
    if (!has_verdict(r))
        return false;
    const char *objection = objection_to_marks(g);
    if (objection)
        refuse(&r->io, STATUS_CONFLICT, "disputed",
               "the computer does not accept these marks. %s Restore the marks, or resume play",
               objection);
    return !objection;
}

void accept_count(request *r)
{
    if (!refuse_while_judging(r) && !tg_table_has_accepted(r->game->table, r->colour) &&
        computer_agrees(r) && act(r, (game_event){EVENT_ACCEPT, r->colour}) && decides_alone(r))
        act(r, (game_event){EVENT_ACCEPT, tg_opponent(r->colour)});
}

void resume_play(request *r)
{
    act(r, (game_event){EVENT_RESUME, r->colour});
}
