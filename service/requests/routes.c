/* The table of the API's paths. docs/http.md describes them. */
#include <stdio.h>
#include <string.h>

#include "service/games/terms.h"
#include "service/requests/handlers.h"

static const route ROUTES[] = {
    {"GET", "server", show_server, .fields = ""},
    {"GET", "board", show_board, .fields = "board coords"},
    {"POST", "qr", show_qr_code, .fields = "text"},
    {"POST", "exercise", grade_exercise,
     .fields = "board rules komi handicap stones to_play moves goal answer why solve"},
    {"POST", "compare", compare_moves,
     .fields = "board rules komi handicap stones to_play moves point other"},
    {"GET", "events", subscribe, .fields = "games studies"},
    {"GET", "games", list_games, .fields = "games"},
    {"POST", "games", create_game, .largest_body = LARGEST_TERMS,
     .fields = TERMS_FIELDS " colour name other_name"},
    {"GET", "games/*", show_game, .is_urgent = true, .fields = ""},
    {"GET", "games/*/board", show_board, .is_urgent = true, .fields = ""},
    {"GET", "games/*/history", show_history, .fields = ""},
    {"GET", "games/*/verdict", show_verdict, .fields = ""},
    {"GET", "games/*/capture", show_capture, .fields = "point"},
    {"GET", "games/*/sgf", show_record, .fields = ""},
    {"POST", "games/*/join", join_game, .fields = "invitation claim name"},
    {"POST", "games/*/delete", delete_game, .fields = ""},
    {"POST", "games/*/name", rename_player, FOR_SEAT, .is_change = true, .fields = "colour name"},
    {"POST", "games/*/resign", resign_game, FOR_PLAYING, .fields = "colour"},
    {"POST", "games/*/rematch", offer_rematch, FOR_PLAYING, .fields = ""},
    {"POST", "games/*/play", play_move, FOR_STAMP, .is_urgent = true, .fields = "stamp point"},
    {"POST", "games/*/undo", ask_undo, FOR_STAMP, .is_change = true, .fields = "stamp"},
    {"POST", "games/*/answer-undo", answer_undo, FOR_STAMP, .fields = "stamp grant"},
    {"POST", "games/*/mark", mark_group, FOR_STAMP, .is_change = true,
     .fields = "stamp point dead group"},
    {"POST", "games/*/restore", restore_marks, FOR_STAMP, .is_change = true, .fields = "stamp"},
    {"POST", "games/*/accept", accept_count, FOR_STAMP, .fields = "stamp"},
    {"POST", "games/*/resume", resume_play, FOR_STAMP, .fields = "stamp colour"},
    {"POST", "games/*/hint", give_hint, FOR_STAMP, .fields = "stamp"},
    {"POST", "games/*/estimate", give_estimate, FOR_STAMP, .fields = "stamp"},
    {"POST", "games/*/play-on", play_on, FOR_STAMP, .fields = "stamp"},
    {"POST", "games/*/reissue", reissue_seat, FOR_HOST, .fields = "colour"},
    {"GET", "host/games", list_all_games, FOR_HOST, .fields = "before sgf"},
    {"GET", "host/kept", list_kept, FOR_HOST, .fields = ""},
    {"GET", "host/makers", list_makers, FOR_HOST, .fields = ""},
    {"POST", "host/delete", delete_many, FOR_HOST, .fields = "ids maker unplayed"},
    {"POST", "studies", create_study, .fields = "board game study"},
    {"POST", "studies/upload", upload_study, .largest_body = LARGEST_RECORD, .takes_file = true,
     .fields = "game"},
    {"GET", "studies/*", show_study, .fields = "layout"},
    {"GET", "studies/*/sgf", show_study_record, .fields = "review"},
    {"GET", "studies/*/print", show_printout, .fields = "figures"},
    {"GET", "studies/*/diagram", show_diagram, .takes_node = true,
     .fields = "stamp node key format"},
    {"POST", "studies/*/edit", edit_study, .takes_node = true, .largest_body = LARGEST_EDIT,
     .fields = "stamp node key request edit point colour mark text was"},
    {"POST", "studies/*/rename", rename_study, .fields = "title"},
    {"POST", "studies/*/show", show_node, .fields = "key"},
    {"POST", "studies/*/delete", delete_study, .fields = ""},
    {"POST", "studies/*/analyse", analyse_node, .takes_node = true,
     .fields = "stamp node key time loss"},
    {"POST", "studies/*/review", review_study, .largest_body = LARGEST_PROGRESS,
     .fields = "stamp figures progress colour"},
    {"POST", "studies/*/solve", solve_node, .takes_node = true,
     .fields = "stamp node key stone rival to_play moves"},
    {"POST", "sets", create_set, .fields = "title"},
    {"GET", "sets/*", show_set, .fields = "pupil"},
    {"POST", "sets/*/add", add_problem, .takes_node = true,
     .fields = "study stamp node key stone rival to_play request"},
    {"POST", "sets/*/upload", upload_problems, .largest_body = LARGEST_RECORD, .takes_file = true,
     .fields = "request"},
    {"POST", "sets/*/delete", delete_from_set, .fields = "problem"},
    {"POST", "sets/*/remove-pupils", remove_pupils, .fields = "pupils"},
    {"POST", "sets/*/check", check_problem, .fields = "problem"},
    {"POST", "sets/*/change", change_problem, .fields = "problem stone rival to_play"},
    {"POST", "sets/*/try", try_problem, .fields = "problem stamp pupil name moves answer why"},
    {"POST", "rating", show_rating, .largest_body = LARGEST_RESULTS, .fields = "results now size"},
    {"GET", "backup/*", show_content, .fields = "pupils"},
    {"POST", "backup/*", merge_content, .largest_body = LARGEST_CONTENT, .takes_file = true,
     .fields = ""},
    {"POST", "backup", add_content, .largest_body = LARGEST_CONTENT, .takes_file = true,
     .fields = ""},
};

static bool matches(const char *pattern, const char *path, char id[ID_SIZE])
{
    *id = '\0';
    for (; *pattern; pattern++) {
        size_t length = *pattern == '*' ? strcspn(path, "/") : 1;
        if (*pattern == '*' ? !length : *pattern != *path)
            return false;
        if (*pattern == '*') /* what cannot be an id becomes one that nothing has */
            snprintf(id, ID_SIZE, "%s", is_id(path, length) ? path : "-");
        path += length;
    }
    return !*path;
}

void request_route_among(request *r, const route *routes, int count, const char *method,
                         const char *path)
{
    const route *near = NULL;
    for (const route *each = routes; each < routes + count; each++) {
        if (!matches(each->path, path, r->id))
            continue;
        near = each;
        if (strcmp(each->method, method) == 0) {
            r->route = each;
            r->task.run = run_request;
            r->task.is_urgent = each->is_urgent;
            return;
        }
    }
    if (near)
        refuse(&r->io, STATUS_WRONG_METHOD, "method", "this path takes %s", near->method);
    else
        refuse(&r->io, STATUS_NOT_FOUND, "no-route", "the API has no such path");
}

void request_route(request *r, const char *method, const char *path)
{
    request_route_among(r, ROUTES, COUNT_OF(ROUTES), method, path);
}
