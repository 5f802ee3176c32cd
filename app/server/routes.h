/* The HTTP API: a table of paths, and the functions that answer them on the keeper's thread.
 * One that gives no reply of its own has the game's state sent. docs/http.md describes them. */
#ifndef APP_SERVER_ROUTES_H
#define APP_SERVER_ROUTES_H

#include "server/club.h"

/* Each asks for more than the one before, the host aside. */
typedef enum clearance {
    FOR_ANYONE,
    FOR_SEAT,    /* a player of this game */
    FOR_PLAYING, /* once it has begun */
    FOR_STAMP,   /* who quotes the stamp of the position on show */
    FOR_HOST
} clearance;

/* What a route's function is given. */
typedef struct visit {
    club *club;
    call *call;
    fields *given;
    room *room;       /* if the path names one */
    tg_colour colour; /* for whom the caller acts, if it has a seat */
    bool is_host;
} visit;

struct route {
    const char *method, *path; /* a * stands for the id of a game, a study or a set */
    void (*answer)(visit *v);
    clearance clearance;
    bool takes_file; /* as its body, and so its fields in the query */
    bool is_urgent;  /* a player needs it while the clock runs */
    bool is_change;  /* one of the MOST_CHANGES that a seat may make */
    const char *fields;
};

/* Gives the call its route, its game and its task, or refuses it. */
void route_call(call *c, const char *method, const char *path);

size_t route_largest_body(const route *r);

/* seating.c */
void create_game(visit *v);
void join_game(visit *v);
void rename_player(visit *v);
void reissue_seat(visit *v);
void offer_rematch(visit *v);
void delete_game(visit *v);

/* actions.c */
void play_move(visit *v);
void resign_game(visit *v);
void ask_undo(visit *v);
void answer_undo(visit *v);
void mark_group(visit *v);
void restore_marks(visit *v);
void accept_count(visit *v);
void resume_play(visit *v);
void give_hint(visit *v);

/* showing.c */
void show_game(visit *v);
void show_board(visit *v);
void show_named_board(visit *v);
void show_history(visit *v);
void show_record(visit *v);
void list_games(visit *v);
void watch_things(visit *v);

/* hosting.c */
void list_all_games(visit *v);
void list_kept(visit *v);
void list_makers(visit *v);
void delete_many(visit *v);

/* verdict.c */
void show_verdict(visit *v);

/* about.c */
void show_server(visit *v);
void show_qr_code(visit *v);

/* study/lessons.c */
void judge_exercise(visit *v);

/* study/studies.c */
void create_study(visit *v);
void upload_study(visit *v);
void show_study(visit *v);
void show_study_record(visit *v);
void show_diagram(visit *v);
void edit_study(visit *v);
void rename_study(visit *v);
void show_node(visit *v);
void delete_study(visit *v);

/* study/consulting.c */
void analyse_node(visit *v);
void solve_node(visit *v);

/* study/sets.c */
void create_set(visit *v);
void show_set(visit *v);
void delete_from_set(visit *v);

/* study/pupils.c */
void remove_pupils(visit *v);

/* study/posing.c */
void add_problem(visit *v);
void upload_problems(visit *v);

/* study/problems.c */
void check_problem(visit *v);
void change_problem(visit *v);
void try_problem(visit *v);

#endif
