/* The commands that go back and forward, in a game or through a record. */
#include <stdlib.h>

#include "base/memory.h"
#include "options/options.h"
#include "platform/system.h"
#include "terminal/commands.h"
#include "terminal/computer_player.h"
#include "terminal/scoring.h"

enum {
    SHORT_UNDO = 2 /* steps: a move and the answer to it */
};

/* How many steps an argument asks for; 0 after a refusal. */
static long long steps_asked(game_session *s, const char *argument)
{
    long long count = 1;
    if (!*argument || (read_number(argument, &count) && count >= 1))
        return count;
    session_refuse(s, "'%.20s' is not a number of moves, such as 10", argument);
    return 0;
}

/* The game's file follows an undo. One that goes further than a move and its answer may be only a
 * look back, so the game as it was is copied first, once for each run of undos and redos. */
static void copy_before_long_undo(game_session *s, int32_t steps_before)
{
    s->has_stepped = true;
    if (!s->steps_before_undo) {
        s->steps_before_undo = steps_before;
        free(s->before_undo);
        s->before_undo = s->file.saved ? text_of("%s", s->file.saved) : NULL;
    }
    if (!s->before_undo || s->steps_before_undo - tg_game_step_count(session_game(s)) <= SHORT_UNDO)
        return;
    char *path;
    const char *problem = autosave_keep_copy(&path, s->before_undo);
    if (problem)
        say(&s->reply, "Only redo has the moves taken back, for %s: %s\n", path, problem);
    else
        say(&s->reply, "The game as it was is kept in %s\n", path);
    free(path);
    free(s->before_undo);
    s->before_undo = NULL;
}

static void step(game_session *s, long long count, bool forwards)
{
    long long taken = 0;
    tg_error err = {0};
    int32_t steps_before = tg_game_step_count(session_game(s));
    bool was_counted = tg_table_count(s->table) && count == 1;
    const tg_node *node = s->node;
    for (; s->record && taken < count && (forwards ? tg_node_child : tg_node_parent)(node); taken++)
        node = (forwards ? tg_node_child : tg_node_parent)(node);
    while (!s->record && taken < count &&
           !(forwards ? tg_table_redo : tg_table_undo)(s->table, steady_now(), &err))
        taken++;
    /* The computer's moves go with the user's, or it would just make them again. */
    while (taken && computer_is_to_move(s) &&
           !(forwards ? tg_table_redo : tg_table_undo)(s->table, steady_now(), &err))
        taken++;
    /* Nor is its opening taken back, since making it again would lose the moves to redo. */
    while (taken && !forwards && computer_is_to_move(s) &&
           !tg_table_redo(s->table, steady_now(), NULL))
        taken--;
    if (count && !taken)
        session_refuse(s, "%s",
                       !s->record ? err.message
                       : forwards ? "this line ends here"
                                  : "this is the start");
    else if (taken && s->record)
        session_view(s, node);
    else if (taken && session_check(s, TG_OK, NULL))
        say(&s->reply, "%s to move %d.\n", forwards ? "Forward" : "Back",
            tg_game_move_count(session_game(s)));
    if (!taken || s->record)
        return;
    copy_before_long_undo(s, steps_before);
    if (!was_counted)
        propose_dead_unless_marked(s);
}

void do_back(game_session *s, const char *argument)
{
    step(s, steps_asked(s, argument), false);
}

void do_next(game_session *s, const char *argument)
{
    step(s, steps_asked(s, argument), true);
}

static bool needs_record(game_session *s)
{
    if (!s->record)
        session_refuse(s, "that is for stepping through a record; in a game, use undo and redo");
    return s->record;
}

void do_first(game_session *s, const char *argument)
{
    (void)argument;
    if (needs_record(s))
        step(s, INT32_MAX, false);
}

void do_last(game_session *s, const char *argument)
{
    (void)argument;
    if (needs_record(s))
        step(s, INT32_MAX, true);
}

void do_goto(game_session *s, const char *argument)
{
    long long number = 0;
    if (!read_number(argument, &number) || number < 0 || number > INT32_MAX)
        session_refuse(s, "goto needs the number of a move, such as goto 50");
    else if (needs_record(s))
        session_view(s, tg_record_node_after(s->record, (int32_t)number));
}

void do_variation(game_session *s, const char *argument)
{
    (void)argument;
    if (!needs_record(s))
        return;
    const tg_node *parent = tg_node_parent(s->node), *other = tg_node_sibling(s->node);
    other = other || !parent ? other : tg_node_child(parent);
    if (other && other != s->node)
        session_view(s, other);
    else
        session_refuse(s, "the record has no other move here");
}

void do_comment(game_session *s, const char *argument)
{
    (void)argument;
    if (!needs_record(s))
        return;
    say(&s->reply, "%s\n",
        tg_node_value(s->node, "C") ? tg_node_value(s->node, "C") : "There is no comment here.");
    s->request = REQUEST_FULL_REPLY;
}
