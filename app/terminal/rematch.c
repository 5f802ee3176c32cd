#include "terminal/rematch.h"

#include "base/messages.h"
#include "platform/system.h"
#include "service/wording/strength.h"
#include "terminal/commands.h"
#include "terminal/computer_player.h"

static tg_engine_options changed_strength(tg_engine_options options, int32_t change)
{
    if (options.rank && change)
        options.rank = next_rank(options.rank, change);
    else
        options.level += change;
    return options;
}

static const char *strength_of(char text[STRENGTH_TEXT_SIZE], tg_engine_options options)
{
    return strength_text(text, options.level, options.rank);
}

static bool has_level(const game_session *s, int32_t change)
{
    tg_engine_options next = changed_strength(s->engine_options, change);
    return s->computer && (s->engine_options.rank ? next.rank != 0
                                                  : next.level >= 1 && next.level <= TG_LEVEL_MAX);
}

int32_t offered_change(const game_session *s)
{
    if (has_level(s, -1) && tg_game_result(session_game(s)).winner == s->computer)
        return -1;
    return has_level(s, 1);
}

void offer_next_steps(game_session *s)
{
    const tg_game *game = session_game(s);
    int32_t change = offered_change(s);
    say(&s->reply, "Next: type %srematch",
        tg_game_rules(game)->first_capture ? "" : "review to see the mistakes, or ");
    char text[STRENGTH_TEXT_SIZE];
    if (change)
        say(&s->reply, ", or %s for %s", change > 0 ? "harder" : "easier",
            strength_of(text, changed_strength(s->engine_options, change)));
    say(&s->reply, ".\n");
}

bool may_leave_game(game_session *s)
{
    tg_phase phase = session_phase(s);
    if (!s->record && phase != TG_PHASE_OVER)
        session_refuse(s, "the game is not over: %s first",
                       phase == TG_PHASE_STOPPED ? "accept the count" : "finish it or resign");
    else if (s->is_unsaved)
        session_refuse(s, "this game is not saved yet: type save and a file's name first");
    return !s->was_refused;
}

/* Two people change colours, unless one of them has a handicap or other stones to start with. */
static bool changes_colours(const game_session *s, const tg_game *start)
{
    const tg_position *position = tg_game_position(start);
    return !s->computer && !tg_game_handicap(start) &&
           tg_position_colour_count(position, TG_BLACK) ==
               tg_position_colour_count(position, TG_WHITE);
}

static void start_again(game_session *s)
{
    tg_game *start;
    tg_table *table;
    REQUIRE(tg_game_copy, &start, session_game(s));
    while (tg_game_undo(start))
        continue;
    tg_colour black = changes_colours(s, start) ? TG_WHITE : TG_BLACK;
    char date[DATE_SIZE];
    tg_table_options options = {tg_table_name(s->table, black),
                                tg_table_name(s->table, tg_opponent(black)),
                                todays_date(date),
                                *tg_table_time_control(s->table),
                                .black_rank = tg_table_rank(s->table, black),
                                .white_rank = tg_table_rank(s->table, tg_opponent(black))};
    REQUIRE(tg_table_new, &table, start, &options, steady_now());
    tg_game_free(start);
    if (s->computer) /* drop the name of a person whom it took over from */
        REQUIRE(tg_table_set_name, table, s->computer, "");
    tg_table_free(s->table);
    s->table = table;
    session_forget_record(s);
    s->assumes_rules = false;
    computer_update_names(s);
    tg_engine_free(s->engine);
    s->engine = NULL;
    s->engine_options.seed++; /* or the same moves would bring the same game */
}

void do_rematch(game_session *s)
{
    int32_t change = s->command->direction;
    char text[STRENGTH_TEXT_SIZE];
    if (!may_leave_game(s))
        return;
    if (change && !has_level(s, change)) {
        if (s->computer)
            session_refuse(s, "%s is the %s%s: type rematch", strength_of(text, s->engine_options),
                           change > 0 ? "strongest" : "weakest",
                           s->engine_options.rank ? " rank" : "");
        else
            session_refuse(s, "the computer is not playing, so there is no level: type rematch");
        return;
    }
    s->engine_options = changed_strength(s->engine_options, change);
    start_again(s);
    const char *black = tg_table_name(s->table, TG_BLACK),
               *white = tg_table_name(s->table, TG_WHITE);
    if (s->computer)
        say(&s->reply, "A new game, against %s.", strength_of(text, s->engine_options));
    else if (*black || *white)
        say(&s->reply, "A new game: %s has %s.", *black ? black : white,
            *black ? "Black" : "White");
    else
        say(&s->reply, "A new game.");
    if (s->file.saved) {
        say(&s->reply, " The last is saved in %s", s->file.path);
        autosave_release(&s->file);
    }
    say(&s->reply, "\n");
    rating_begin(s);
    s->request = REQUEST_NEW_GAME;
}
