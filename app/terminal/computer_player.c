#include "terminal/computer_player.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocation.h"
#include "platform/background.h"
#include "platform/system.h"
#include "service/wording/game.h"

enum {
    HINT_TIME = 1000,
    LONGEST_WAIT = 8000 /* for a move without a clock, which on a huge board could take minutes */
};

static const char TAKEN_OVER[] = ", then ";

const char *computer_name(char name[COMPUTER_NAME_SIZE], int32_t level)
{
    snprintf(name, COMPUTER_NAME_SIZE, COMPUTER_NAME, level);
    return name;
}

/* The level that ends a player's name, or -1 if the computer does not play that colour. Sets the
 * length of the person's name before it, as in "Shusaku, then tengen level 3". */
static int32_t level_of(const game_session *s, tg_colour player, int *person_length)
{
    const char *whole = tg_table_name(s->table, player);
    char name[COMPUTER_NAME_SIZE];
    *person_length = (int)strlen(whole);
    for (int32_t level = TG_LEVEL_RANDOM; level <= TG_LEVEL_MAX; level++) {
        int before = *person_length - (int)strlen(computer_name(name, level));
        int person = before - (int)strlen(TAKEN_OVER);
        if (before >= 0 && strcmp(whole + before, name) == 0 &&
            (!before || (person > 0 && !strncmp(whole + person, TAKEN_OVER, strlen(TAKEN_OVER))))) {
            *person_length = before ? person : 0;
            return level;
        }
    }
    return -1;
}

void computer_find_in_names(game_session *s, bool has_colour, bool has_level)
{
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        int person_length;
        int32_t level = level_of(s, colour, &person_length);
        if (level >= 0 && !has_colour)
            s->computer = colour;
        if (level >= 0 && !has_level)
            s->engine_options.level = level;
    }
}

void computer_update_names(game_session *s)
{
    char name[COMPUTER_NAME_SIZE];
    computer_name(name, s->engine_options.level);
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        int length;
        level_of(s, colour, &length);
        bool is_computer = colour == s->computer;
        char *whole = text_of("%.*s%s%s", length, tg_table_name(s->table, colour),
                              is_computer && length ? TAKEN_OVER : "", is_computer ? name : "");
        REQUIRE(tg_table_set_name, s->table, colour, whole);
        free(whole);
    }
}

bool computer_is_to_move(const game_session *s)
{
    return !s->record && s->computer && tg_table_to_move(s->table) == s->computer;
}

typedef struct search {
    tg_engine *engine;
    tg_game *game; /* a copy, since drawing the screen tries moves on the table's game */
    tg_request request;
    tg_answer *answer;
} search;

static void run_search(void *context, const tg_stop *stop)
{
    search *self = context;
    self->request.stop = stop;
    REQUIRE(tg_engine_search, self->answer, self->engine, self->game, &self->request);
}

static bool end_search(void *context, const tg_analysis *analysis)
{
    (void)context, (void)analysis;
    return false;
}

bool computer_think(tg_answer *out, game_session *s, bool is_hint)
{
    search job = {session_engine(s), .answer = out};
    if (is_hint)
        job.request.time = HINT_TIME;
    else
        job.request = (tg_request){.control = *tg_table_time_control(s->table),
                                   .clock = tg_table_clock(s->table, s->computer, steady_now()),
                                   .may_resign = true};
    if (!job.request.control.system) { /* only a ceiling, so not a time in the request, which the
                                          search would use up */
        job.request.progress = end_search;
        job.request.interval = LONGEST_WAIT;
    }
    REQUIRE(tg_game_copy, &job.game, session_game(s));
    REQUIRE(tg_engine_set_level, job.engine, is_hint ? TG_LEVEL_MAX : s->engine_options.level);
    bool is_whole = run_in_background(run_search, &job, s->watch, s->view);
    if (is_hint) /* or the computer's own moves would be the stronger for it */
        tg_engine_forget(job.engine);
    tg_game_free(job.game);
    return is_whole;
}
