#include "terminal/commands.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/fights.h"
#include "common/options.h"
#include "common/wording.h"
#include "terminal/judging.h"
#include "terminal/opponent.h"

enum {
    LIFE_TIME = 2000
};

static const tg_game *game_of(const sitting *s)
{
    return tg_table_game(s->table);
}

static const char *name_of(const sitting *s, tg_point point, char name[TG_NAME_SIZE])
{
    return tg_graph_point_name(tg_game_graph(game_of(s)), point, s->labels, name);
}

/* Notes how a call to the table went, and returns whether it did something. */
static bool done(sitting *s, tg_status status, const tg_error *err)
{
    if (status)
        sitting_refuse(s, "%s", err->message);
    s->has_changed |= !status;
    return !status;
}

/* Leaves the record for a game that goes on from the position on show. */
static void play_on(sitting *s)
{
    if (!s->record)
        return;
    tg_error err;
    tg_table_free(s->table);
    require(tg_table_open(&s->table, s->record, s->node, &s->rules, steady_now(), &err), &err);
    s->left_record = s->record;
    s->record = NULL;
}

static void warn_of_atari(sitting *s, tg_point played)
{
    const tg_position *position = tg_game_position(game_of(s));
    tg_survey *survey;
    tg_error err;
    require(tg_position_survey(&survey, position, &err), &err);
    const tg_point *neighbours;
    int32_t count = tg_graph_neighbours(tg_position_graph(position), played, &neighbours);
    bool *is_told = allocate((size_t)survey->block_count, sizeof *is_told);
    for (int32_t i = 0; i <= count; i++) {
        tg_point stone = i < count ? neighbours[count - 1 - i] : played;
        int32_t index = survey->block_of[stone];
        const tg_block *chain = &survey->blocks[index];
        char name[TG_NAME_SIZE], liberty[TG_NAME_SIZE];
        if (chain->liberty_count != 1 || is_told[index])
            continue;
        is_told[index] = true;
        say(s->reply, "Atari: %s's stone%s at %s %s one liberty left, %s.\n",
            tg_colour_name(chain->colour), plural(chain->size), name_of(s, stone, name),
            chain->size == 1 ? "has" : "have", name_of(s, chain->liberties[0], liberty));
    }
    free(is_told);
    tg_survey_free(survey);
}

static void tell_move(sitting *s, const tg_ruling *ruling, bool is_handicap)
{
    const tg_rules *rules = tg_game_rules(game_of(s));
    char name[TG_NAME_SIZE];
    say(s->reply, "%s ", tg_colour_name(ruling->colour));
    if (ruling->point == TG_PASS)
        say(s->reply, "passes%s", rules->pass_stones ? " and hands over a prisoner" : "");
    else
        say(s->reply, "%s %s", is_handicap ? "places a handicap stone on" : "plays",
            name_of(s, ruling->point, name));
    if (ruling->captured + ruling->lost)
        say(s->reply, " and %s %d stone%s", ruling->lost ? "gives up" : "captures",
            ruling->captured + ruling->lost, plural(ruling->captured + ruling->lost));
    say(s->reply, ".\n");
    if (ruling->cycle_length) {
        say(s->reply, "The position repeats: ");
        say_cycle(s->reply, game_of(s), ruling, s->labels);
        say(s->reply, ".\n");
    }
    if (ruling->point >= 0 && s->warns_of_atari)
        warn_of_atari(s, ruling->point);
}

static void move(sitting *s, tg_point point)
{
    tg_ruling ruling;
    tg_error err;
    char why[TG_MESSAGE_SIZE];
    bool is_handicap = tg_game_phase(game_of(s)) == TG_PHASE_HANDICAP;
    require(
        tg_table_play(s->table, tg_game_to_move(game_of(s)), point, steady_now(), &ruling, &err),
        &err);
    if (ruling.reason) {
        sitting_refuse(s, "%s", tg_game_explain(game_of(s), &ruling, s->labels, why));
        return;
    }
    s->has_changed = true;
    tell_move(s, &ruling, is_handicap);
    if (tg_game_phase(game_of(s)) == TG_PHASE_STOPPED)
        propose_dead(s);
}

static void mark(sitting *s, tg_point point, bool dead)
{
    char name[TG_NAME_SIZE];
    tg_error err;
    tg_colour colour = tg_position_colour(tg_game_position(game_of(s)), point);
    if (!colour)
        sitting_refuse(s, "%s holds no stone to mark: to play there, type resume first",
                       name_of(s, point, name));
    else if (done(s, tg_table_mark(s->table, point, dead, &err), &err))
        say(s->reply, "%s's chain at %s is marked %s.\n", tg_colour_name(colour),
            name_of(s, point, name), dead ? "dead" : "alive");
}

void act_on_point(sitting *s, tg_point point)
{
    play_on(s);
    if (point != TG_PASS && tg_game_phase(game_of(s)) == TG_PHASE_STOPPED)
        mark(s, point, !tg_table_count(s->table)->points[point].dead);
    else
        move(s, point);
}

static void mark_named(sitting *s, const char *name, bool dead)
{
    tg_point point;
    tg_error err;
    play_on(s);
    if (tg_graph_find_point(&point, tg_game_graph(game_of(s)), name, s->labels, &err))
        sitting_refuse(s, "%s", err.message);
    else if (point == TG_PASS)
        sitting_refuse(s, "only a stone can be marked");
    else
        mark(s, point, dead);
}

static void mark_dead(sitting *s, const char *name)
{
    mark_named(s, name, true);
}

static void mark_alive(sitting *s, const char *name)
{
    mark_named(s, name, false);
}

static void give_hint(sitting *s, const char *argument)
{
    (void)argument;
    tg_answer answer;
    char name[TG_NAME_SIZE];
    if (tg_game_phase(game_of(s)) > TG_PHASE_PLAY) {
        sitting_refuse(s, "play has stopped, so there is no move to suggest");
    } else if (opponent_think(&answer, s, true)) {
        s->hint = answer.point;
        say(s->reply, "Hint: %s could %s%s.\n", tg_colour_name(tg_game_to_move(game_of(s))),
            answer.point == TG_PASS ? "" : "play ", name_of(s, answer.point, name));
    }
}

/* The stone that is named, or under the cursor, or else played last. TG_NO_POINT after a refusal.
 */
static tg_point stone_meant(sitting *s, const char *name)
{
    tg_point stone = s->cursor >= 0 ? s->cursor : tg_game_last_move(game_of(s)).point;
    tg_error err;
    char text[TG_NAME_SIZE];
    if (*name && tg_graph_find_point(&stone, tg_game_graph(game_of(s)), name, s->labels, &err))
        sitting_refuse(s, "%s", err.message);
    else if (stone < 0)
        sitting_refuse(s, "name a stone of the group after the command");
    else if (!tg_position_colour(tg_game_position(game_of(s)), stone))
        sitting_refuse(s, "%s holds no stone to ask about", name_of(s, stone, text));
    else
        return stone;
    return TG_NO_POINT;
}

static void ask_about_life(sitting *s, const char *name)
{
    fight f = {game_of(s), s->labels, tg_question_about(TG_TOPIC_GROUP, stone_meant(s, name))};
    tg_solution *solution;
    tg_error err;
    if (f.question.stone == TG_NO_POINT)
        return;
    f.question.time = LIFE_TIME;
    f.question.network = s->engine_options.network;
    if (tg_solve(&solution, tg_game_position(f.game), &f.question, &err)) {
        sitting_refuse(s, "%s", err.message);
        return;
    }
    f.solution = solution;
    say_status(s->reply, &f);
    say_moves_briefly(s->reply, &f);
    tg_solution_free(f.solution);
}

static void tell_why(sitting *s, const char *name)
{
    tg_point stone = *name ? stone_meant(s, name) : TG_PASS;
    if (stone != TG_NO_POINT)
        explain_marks(s, stone);
}

static void pass(sitting *s, const char *argument)
{
    (void)argument;
    act_on_point(s, TG_PASS);
}

/* The player that an argument names, or the fallback without one; TG_EMPTY after a refusal. */
static tg_colour player_named(sitting *s, const char *argument, tg_colour fallback,
                              const char *verb)
{
    for (tg_colour colour = TG_BLACK; *argument && colour <= TG_WHITE; colour++)
        if (strncasecmp(argument, tg_colour_name(colour), strlen(argument)) == 0)
            return colour;
    if (*argument || !fallback)
        sitting_refuse(s, "say who it is: %s black, or %s white", verb, verb);
    return *argument ? TG_EMPTY : fallback;
}

void resign_for(sitting *s, tg_colour loser)
{
    tg_error err;
    play_on(s);
    if (done(s, tg_table_resign(s->table, loser, &err), &err))
        say(s->reply, "%s resigns.\n", tg_colour_name(loser));
}

static void resign(sitting *s, const char *argument)
{
    bool is_stopped = tg_game_phase(game_of(s)) == TG_PHASE_STOPPED;
    tg_colour loser =
        s->computer ? tg_opponent(s->computer)
                    : player_named(s, argument, is_stopped ? TG_EMPTY : tg_game_to_move(game_of(s)),
                                   "resign");
    if (loser)
        resign_for(s, loser);
}

/* Both players sit at one keyboard, and the computer takes the user's word, so one accepts for
 * both. */
static void accept_count(sitting *s, const char *argument)
{
    (void)argument;
    tg_error err;
    play_on(s);
    if (done(s, tg_table_accept(s->table, TG_BLACK, &err), &err))
        done(s, tg_table_accept(s->table, TG_WHITE, &err), &err);
}

static void resume(sitting *s, const char *argument)
{
    tg_error err;
    play_on(s);
    bool asker_matters = tg_game_rules(game_of(s))->ending == TG_ENDING_OPPONENT_FIRST &&
                         tg_game_phase(game_of(s)) == TG_PHASE_STOPPED;
    tg_colour asker =
        s->computer ? tg_opponent(s->computer)
                    : player_named(s, argument, asker_matters ? TG_EMPTY : TG_BLACK, "resume");
    if (asker && done(s, tg_table_resume(s->table, asker, steady_now(), &err), &err))
        say(s->reply, "Play resumes.\n");
}

/* How many steps an argument asks for; 0 after a refusal. */
static long long steps_asked(sitting *s, const char *argument)
{
    long long count = 1;
    if (!*argument || (read_number(argument, &count) && count >= 1))
        return count;
    sitting_refuse(s, "'%.20s' is not a number of moves, such as 10", argument);
    return 0;
}

static void step(sitting *s, long long count, bool forwards)
{
    long long taken = 0;
    tg_error err = {0};
    const tg_node *node = s->node;
    for (; s->record && taken < count && (forwards ? tg_node_child : tg_node_parent)(node); taken++)
        node = (forwards ? tg_node_child : tg_node_parent)(node);
    while (!s->record && taken < count &&
           !(forwards ? tg_table_redo : tg_table_undo)(s->table, steady_now(), &err))
        taken++;
    /* The computer's moves go with the user's, or it would just make them again. */
    while (taken && opponent_is_to_move(s) &&
           !(forwards ? tg_table_redo : tg_table_undo)(s->table, steady_now(), &err))
        taken++;
    /* Nor is its opening taken back, since making it again would lose the moves to redo. */
    while (taken && !forwards && opponent_is_to_move(s) &&
           !tg_table_redo(s->table, steady_now(), NULL))
        taken--;
    if (count && !taken)
        sitting_refuse(s, "%s",
                       !s->record ? err.message
                       : forwards ? "this line ends here"
                                  : "this is the start");
    else if (taken && s->record)
        sitting_view(s, node);
    else if (taken && done(s, TG_OK, NULL))
        say(s->reply, "%s to move %d.\n", forwards ? "Forward" : "Back",
            tg_game_move_count(game_of(s)));
}

static void back(sitting *s, const char *argument)
{
    step(s, steps_asked(s, argument), false);
}

static void forward(sitting *s, const char *argument)
{
    step(s, steps_asked(s, argument), true);
}

static bool needs_record(sitting *s)
{
    if (!s->record)
        sitting_refuse(s, "that is for stepping through a record; in a game, use undo and redo");
    return s->record;
}

static void first(sitting *s, const char *argument)
{
    (void)argument;
    if (needs_record(s))
        step(s, INT32_MAX, false);
}

static void last(sitting *s, const char *argument)
{
    (void)argument;
    if (needs_record(s))
        step(s, INT32_MAX, true);
}

static void go_to(sitting *s, const char *argument)
{
    long long number = 0;
    if (!read_number(argument, &number) || number < 0 || number > INT32_MAX)
        sitting_refuse(s, "goto needs the number of a move, such as goto 50");
    else if (needs_record(s))
        sitting_view(s, tg_record_node_after(s->record, (int32_t)number));
}

static void next_variation(sitting *s, const char *argument)
{
    (void)argument;
    if (!needs_record(s))
        return;
    const tg_node *parent = tg_node_parent(s->node), *other = tg_node_sibling(s->node);
    other = other || !parent ? other : tg_node_child(parent);
    if (other && other != s->node)
        sitting_view(s, other);
    else
        sitting_refuse(s, "the record has no other move here");
}

static void save_as(sitting *s, const char *path, bool may_replace)
{
    if (s->record) {
        sitting_refuse(
            s,
            "the record is unchanged, so there is nothing to save: a move starts a game from here");
        return;
    }
    const char *home = getenv("HOME");
    char *meant =
        home && strncmp(path, "~/", 2) == 0 ? text_of("%s%s", home, path + 1) : text_of("%s", path);
    bool is_saved = *path ? autosave_move(&s->file, s->table, meant, may_replace)
                          : autosave_write(&s->file, s->table);
    s->is_unsaved &= !is_saved;
    if (is_saved)
        say(s->reply, "Saved in %s\n", s->file.path);
    else
        sitting_refuse(s, "not saved: %s%s", s->file.problem,
                       strstr(s->file.problem, "the file exists") ? " (save! replaces it)" : "");
    free(meant);
}

static void save(sitting *s, const char *path)
{
    save_as(s, path, false);
}

static void save_over(sitting *s, const char *path)
{
    save_as(s, path, true);
}

static void switch_atari(sitting *s, const char *argument)
{
    s->warns_of_atari = *argument
                            ? strcasecmp(argument, "off") != 0 && strcasecmp(argument, "no") != 0
                            : !s->warns_of_atari;
    say(s->reply, "Atari warnings are %s.\n", s->warns_of_atari ? "on" : "off");
}

static void list_stones(sitting *s, const char *argument)
{
    (void)argument;
    const tg_position *position = tg_game_position(game_of(s));
    char name[TG_NAME_SIZE];
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        say(s->reply, "%s:%s", tg_colour_name(colour),
            tg_position_colour_count(position, colour) ? "" : " no stones");
        for (tg_point p = 0; p < tg_graph_point_count(tg_position_graph(position)); p++)
            if (tg_position_colour(position, p) == colour)
                say(s->reply, " %s", name_of(s, p, name));
        say(s->reply, ".\n");
    }
}

static void show_board(sitting *s, const char *argument)
{
    (void)argument;
    s->request = REQUEST_BOARD;
}

static void show_comment(sitting *s, const char *argument)
{
    (void)argument;
    if (!needs_record(s))
        return;
    say(s->reply, "%s\n",
        tg_node_value(s->node, "C") ? tg_node_value(s->node, "C") : "There is no comment here.");
    s->request = REQUEST_COMMENT;
}

static void help(sitting *s, const char *argument)
{
    (void)argument;
    s->request = REQUEST_HELP;
}

static void quit(sitting *s, const char *argument)
{
    (void)argument;
    s->request = REQUEST_QUIT;
}

const typed_command TYPED_COMMANDS[] = {
    {"pass", "p", "pass, p", "pass; two in a row stop play for the count", pass},
    {"undo", "u", "undo, u [N]", "take back a move, or step back in a record", back},
    {"redo", "r", "redo, r [N]", "play it again, or step forward", forward},
    {"back", "b", NULL, NULL, back},
    {"next", "n", NULL, NULL, forward},
    {"hint", "h", "hint, h or Tab", "ask the computer for a move", give_hint},
    {"life", "l", "life [P] or !", "ask whether the group at P, or under the cursor, lives",
     ask_about_life},
    {"why", "w", "why [P]", "in the count, the reason for each mark, or for the group at P",
     tell_why},
    {"dead", NULL, "dead P, alive P", "in the count, mark the chain at a point", mark_dead},
    {"alive", NULL, NULL, NULL, mark_alive},
    {"resign", NULL, "resign", "give up the game", resign},
    {"accept", "a", "accept, a", "agree to the count, and end the game", accept_count},
    {"resume", NULL, "resume", "leave the count, and play on", resume},
    {"first", NULL, "first, last", "go to the start or the end of a record", first},
    {"last", NULL, NULL, NULL, last},
    {"goto", NULL, "goto N", "go to move N of a record", go_to},
    {"variation", "v", "v, comment", "show a record's other move here, or its whole comment",
     next_variation},
    {"comment", "c", NULL, NULL, show_comment},
    {"save", NULL, "save [FILE]", "keep the game in FILE from now on (save! replaces)", save},
    {"save!", NULL, NULL, NULL, save_over},
    {"atari", NULL, "atari on|off", "warn when stones have one liberty left", switch_atari},
    {"stones", NULL, "stones, board", "list the stones, or draw the board", list_stones},
    {"board", NULL, NULL, NULL, show_board},
    {"help", "?", "help, ?", "this list", help},
    {"quit", "q", "quit, q", "leave; `tengen play --continue` comes back", quit},
    {"exit", NULL, NULL, NULL, quit},
    {0}};
