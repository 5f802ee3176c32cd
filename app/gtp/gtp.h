/* The Go Text Protocol, version 2, and the extensions that clients rely on.
 *
 *   protocol.c   lines, ids, replies, and the table of commands
 *   state.c      the game, and arguments that name parts of it
 *   handicap.c   a handicap that is sent as moves
 *
 * Each other file has a table of the commands on its subject. A command checks everything before it
 * changes anything, so one that fails changes no state. */
#ifndef APP_GTP_GTP_H
#define APP_GTP_GTP_H

#include "base/allocation.h"

typedef struct gtp {
    /* Set these before gtp_begin(). */
    FILE *out;
    tg_rules rules;
    tg_engine *engine;
    tg_network *network;   /* the one that --model names, or NULL */
    bool declines_network; /* it is --model none */
    int32_t threads;       /* the engine's */
    tg_judge *own_judge; /* for counts, where the engine has the user's default network; or NULL */
    tg_request budget;   /* for each move, beside the clock; also says whether it may resign */
    const char *name, *version;
    /* For run_in_background(): false once another line has come, which ends an analysis. */
    bool (*watch_input)(void *input);
    void *input;
    bool repeats;      /* every game gets the same seed */
    bool is_ruler;     /* it lists the commands of GoGui's ruler */
    bool trusts_moves; /* play accepts a repetition or a suicide that the rules forbid */
    bool may_overwrite;

    /* What flags and commands have chosen, which outranks the rules of a record: a whole rule set,
     * or else single options as text for tg_rules_apply(). */
    bool has_chosen_rule_set;
    tg_buffer chosen_options;

    tg_game *game;
    char *saved_path; /* the last file that printsgf wrote, or NULL */
    tg_time_control time;
    tg_clock clocks[3];         /* by colour */
    tg_milliseconds move_limit; /* that the controller sets beside the clock, or 0 */
    bool has_time_settings, has_quit;
    bool is_pass_unfriendly; /* KataGo's friendlyPassOk is false, which territory scoring ignores */
    bool infers_handicap;    /* from the first stones, since nothing has stated one */
    bool has_searched;       /* in this game */
    bool assumes_rules;      /* the game is a record's that names none, and none were chosen */
    tg_rules_source rules_source; /* of that record */

    /* The command being run. */
    const char *id;
    char **words; /* its arguments */
    int count, variant;
    tg_buffer reply;
    bool has_failed, is_streaming;
} gtp;

void gtp_begin(gtp *g, const tg_graph *graph);
void gtp_end(gtp *g);

/* Answers one line, which it changes. With is_cut, that it was too long. */
void gtp_execute(gtp *g, char *line, bool is_cut);

typedef struct gtp_command {
    const char *name;
    int least, most; /* arguments */
    void (*run)(gtp *g);
    int variant; /* tells apart the commands that share a function */
} gtp_command;

enum {
    MANY = 1 << 20
};

/* Each ends with a NULL name. */
extern const gtp_command BOARD_COMMANDS[], FILE_COMMANDS[], RULES_COMMANDS[], KATAGO_COMMANDS[],
    GENMOVE_COMMANDS[], ANALYSIS_COMMANDS[], CLOCK_COMMANDS[], SCORING_COMMANDS[],
    NETWORK_COMMANDS[], LIFE_COMMANDS[], GOGUI_COMMANDS[], RULER_COMMANDS[];

/* Makes the reply a failure with this message. Returns false. */
bool gtp_fail(gtp *g, const char *format, ...) TG_PRINTF(2, 3);

/* Fails with the library's message unless the status is TG_OK. Returns whether it is. */
bool gtp_check(gtp *g, tg_status status, const tg_error *err);

/* Sends the start of a successful reply at once. What follows goes straight to g->out. */
void gtp_begin_stream(gtp *g);

/* The arguments as the client wrote them, but for runs of spaces. Free it. */
char *gtp_arguments(const gtp *g);

/* Each of these reads a word, or fails the command and returns false. */
bool gtp_read_colour(gtp *g, const char *word, tg_colour *out);
bool gtp_read_point(gtp *g, const char *word, tg_point *out);
bool gtp_read_integer(gtp *g, const char *word, int32_t *out);
bool gtp_read_real(gtp *g, const char *word, double *out);

/* The colour that a word names, or TG_EMPTY. */
tg_colour gtp_colour_of(const char *word);

const tg_graph *gtp_graph(const gtp *g);
#define GTP_POINT(g, point) POINT_NAME(gtp_graph(g), point, TG_LABELS_STANDARD)

/* Adds points to the reply, with spaces between. */
void gtp_reply_points(gtp *g, const tg_point *points, int32_t count);

/* A game on an empty board under the rules in force, or NULL after failing the command.
 * A handicap is left to be placed. */
tg_game *gtp_new_game(gtp *g, const tg_graph *graph, int32_t handicap);

/* Makes a game the current one, and starts the clocks anew. */
void gtp_take_game(gtp *g, tg_game *game);

/* The game of a record's line under these rules, or NULL after failing the command. */
tg_game *gtp_replay(gtp *g, const tg_record *record, const tg_node *node, const tg_rules *rules);

/* Starts a game on an empty board. It takes the graph. */
void gtp_start_on(gtp *g, tg_graph *graph);

/* Puts other rules in force, and keeps the game. Returns false after failing the command. */
bool gtp_change_rules(gtp *g, const tg_rules *rules);

/* The same for text that tg_rules_apply() reads. It keeps the komi, and notes the choice. */
bool gtp_choose_rules(gtp *g, const char *text);

/* Notes that such text was chosen, so that it holds for records too. */
void gtp_note_choice(gtp *g, const char *text);

/* The rules to load a record under: its own, but for what has been chosen; and its komi. */
tg_rules gtp_rules_for(gtp *g, const tg_record *record);

/* The handicap that a game's first stones show: 0, or 2 or more. */
int32_t gtp_handicap_by_stones(const tg_game *game);

/* Brings the game's handicap up to date with its moves. Call it before anything counts or saves. */
void gtp_infer_handicap(gtp *g);

/* The count with the judge's dead stones, or NULL after failing the command. */
tg_final_count *gtp_count(gtp *g);

/* Adds the result to the reply, as tg_result_format() or tg_result_describe() writes it. */
void gtp_reply_result(gtp *g, const char *(*format)(tg_result, char *));

/* The request for a move, within the budget and the clock. */
tg_request gtp_request_for(const gtp *g, tg_colour colour);

/* Plays an answer and adds it to the reply. It keeps the clock, in case the controller does not say
 * what is left. */
void gtp_make_move(gtp *g, tg_colour colour, tg_answer answer, tg_milliseconds began);

/* Where a capture has won the game, there is nothing to search: a pass, with no analysis. */
tg_answer gtp_search(gtp *g, const tg_request *request);

/* Plays a move of either colour, if it is legal. Returns false if not, without failing. */
bool gtp_try_move(gtp *g, tg_colour colour, tg_point point);

#endif
