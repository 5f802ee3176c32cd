#include "server/routes.h"

#include <string.h>

#include "server/view.h"

static const route ROUTES[] = {
    {"GET", "server", show_server, .fields = ""},
    {"GET", "board", show_named_board, .fields = "board coords"},
    {"POST", "qr", show_qr_code, .fields = "text"},
    {"POST", "exercise", judge_exercise,
     .fields = "board rules komi handicap stones to_play moves goal answer"},
    {"GET", "events", watch_games, .fields = "games"},
    {"GET", "games", list_games, .fields = "games"},
    {"POST", "games", create_game, .fields = TERMS_FIELDS " colour name other_name"},
    {"GET", "games/*", show_game, .fields = ""},
    {"GET", "games/*/board", show_board, .fields = ""},
    {"GET", "games/*/history", show_history, .fields = ""},
    {"GET", "games/*/verdict", show_verdict, .fields = ""},
    {"GET", "games/*/sgf", show_record, .fields = ""},
    {"POST", "games/*/join", join_game, .fields = "invitation claim name"},
    {"POST", "games/*/delete", delete_game, .fields = ""},
    {"POST", "games/*/name", rename_player, FOR_SEAT, .fields = "colour name"},
    {"POST", "games/*/resign", resign_game, FOR_PLAYING, .fields = "colour"},
    {"POST", "games/*/rematch", offer_rematch, FOR_PLAYING, .fields = ""},
    {"POST", "games/*/play", play_move, FOR_STAMP, .fields = "stamp point"},
    {"POST", "games/*/undo", ask_undo, FOR_STAMP, .fields = "stamp"},
    {"POST", "games/*/answer-undo", answer_undo, FOR_STAMP, .fields = "stamp grant"},
    {"POST", "games/*/mark", mark_group, FOR_STAMP, .fields = "stamp point dead group"},
    {"POST", "games/*/accept", accept_count, FOR_STAMP, .fields = "stamp"},
    {"POST", "games/*/resume", resume_play, FOR_STAMP, .fields = "stamp colour"},
    {"POST", "games/*/hint", give_hint, FOR_STAMP, .fields = "stamp"},
    {"POST", "games/*/reissue", reissue_seat, FOR_HOST, .fields = "colour"},
    {"GET", "host/games", list_all_games, FOR_HOST, .fields = "before sgf"},
    {"GET", "host/kept", list_kept, FOR_HOST, .fields = ""},
    {"POST", "studies", create_study, .fields = "board game study"},
    {"POST", "studies/upload", upload_study, .takes_file = true, .fields = "game"},
    {"GET", "studies/*", show_study, .fields = ""},
    {"GET", "studies/*/sgf", show_study_record, .fields = ""},
    {"GET", "studies/*/diagram", show_diagram, .fields = "stamp node format"},
    {"POST", "studies/*/edit", edit_study, .fields = "stamp node edit point colour mark text"},
    {"POST", "studies/*/delete", delete_study, .fields = ""},
    {"POST", "studies/*/analyse", analyse_node, .fields = "stamp node time"},
    {"POST", "studies/*/solve", solve_node, .fields = "stamp node stone rival to_play moves"},
    {"POST", "sets", create_set, .fields = "title"},
    {"GET", "sets/*", show_set, .fields = "pupil"},
    {"POST", "sets/*/add", add_problem, .fields = "study stamp node stone rival to_play"},
    {"POST", "sets/*/upload", upload_problems, .takes_file = true, .fields = ""},
    {"POST", "sets/*/delete", delete_from_set, .fields = "problem"},
    {"POST", "sets/*/check", check_problem, .fields = "problem"},
    {"POST", "sets/*/change", change_problem, .fields = "problem stone rival to_play"},
    {"POST", "sets/*/try", try_problem, .fields = "problem pupil name moves answer"},
};

size_t route_largest_body(const route *r)
{
    if (r && r->takes_file)
        return LARGEST_RECORD;
    return r && (r->answer == create_game || r->answer == edit_study) ? LARGEST_TERMS
                                                                      : LARGEST_BODY;
}

/* At one screen the token holds both seats, and acts for the player to move unless told. */
static tg_colour acting_colour(const visit *v)
{
    bool is_black = token_matches(v->room->seats[0].token, v->call->token);
    bool is_white = token_matches(v->room->seats[1].token, v->call->token);
    if (is_black && is_white)
        return field_colour(v->given, "colour", tg_game_to_move(game_of(v->room)));
    tg_colour own = is_black ? TG_BLACK : is_white ? TG_WHITE : TG_EMPTY;
    if (own && !v->is_host && field_colour(v->given, "colour", own) != own)
        field_fault(v->given, "this seat is %s's", tg_colour_name(own));
    return own;
}

static bool has_fresh_stamp(visit *v)
{
    int64_t stamp = field_number(v->given, "stamp", 0, INT32_MAX, -1);
    if (stamp < 0)
        field_fault(v->given, "stamp is missing: quote it from the game's state");
    if (refuse_faults(v->call))
        return false;
    if (stamp == v->room->stamp)
        return true;
    json_t *answer = refusal("stale", "the game has moved on");
    json_put(answer, "game", view_of_room(v->club, v->room));
    reply(v->call, MHD_HTTP_CONFLICT, answer);
    return false;
}

static bool is_cleared(visit *v, clearance needed)
{
    call *c = v->call;
    if (needed == FOR_ANYONE || (needed == FOR_HOST && v->is_host))
        return true;
    if (needed == FOR_HOST)
        refuse(c, MHD_HTTP_FORBIDDEN, "not-host",
               "only the host may do that, by the link that tengen serve printed");
    else if (!v->colour)
        refuse(c, MHD_HTTP_FORBIDDEN, "no-seat", "you have no seat in this game");
    else if (needed >= FOR_PLAYING && !v->room->has_begun)
        refuse(c, MHD_HTTP_CONFLICT, "refused", "the game starts when the other player has joined");
    else if (needed != FOR_PLAYING && v->room->version >= MOST_EVENTS)
        refuse(c, MHD_HTTP_CONFLICT, "too-long",
               "this game has reached the limit of %d moves and other events: resign it, or "
               "download it and play on in the terminal",
               MOST_EVENTS);
    else
        return needed < FOR_STAMP || has_fresh_stamp(v);
    return false;
}

static void run_call(club *c, task *t)
{
    call *asker = (call *)t;
    visit v = {c, asker, &asker->given,
               .is_host = token_matches(store_host_key(c->store), asker->token)};
    allow_only(v.given, asker->route->fields);
    bool names_game = strncmp(asker->route->path, "games/*", 7) == 0;
    if (names_game && (v.room = club_find(c, asker->id, asker)))
        v.colour = acting_colour(&v);
    if (!asker->status && !refuse_faults(asker) && is_cleared(&v, asker->route->clearance))
        asker->route->answer(&v);
    if (asker->is_deferred)
        return;
    if (!asker->status)
        show_game(&v);
    club_answer(c, asker);
}

static bool matches(const char *pattern, const char *path, char id[ID_SIZE])
{
    *id = '\0';
    for (; *pattern; pattern++) {
        size_t length = *pattern == '*' ? strcspn(path, "/") : 1;
        if (*pattern == '*' ? !length : *pattern != *path)
            return false;
        if (*pattern == '*') /* what is no id is the id of no game */
            snprintf(id, ID_SIZE, "%s", is_id(path, length) ? path : "-");
        path += length;
    }
    return !*path;
}

void route_call(call *c, const char *method, const char *path)
{
    const route *near = NULL;
    for (const route *r = ROUTES; r < ROUTES + COUNT_OF(ROUTES); r++) {
        if (!matches(r->path, path, c->id))
            continue;
        near = r;
        if (strcmp(r->method, method) == 0) {
            c->route = r;
            c->task.run = run_call;
            return;
        }
    }
    if (near)
        refuse(c, MHD_HTTP_METHOD_NOT_ALLOWED, "method", "this path takes %s", near->method);
    else
        refuse(c, MHD_HTTP_NOT_FOUND, "no-route", "the API has no such path");
}
