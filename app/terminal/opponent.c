#include "terminal/opponent.h"

#include <string.h>

#include "common/console.h"

enum {
    REDRAW_INTERVAL = 100,
    HINT_TIME = 1000,
    LONGEST_WAIT = 8000 /* for a move without a clock, which on a huge board could take minutes */
};

const char *opponent_name(char name[OPPONENT_NAME_SIZE], int32_t level)
{
    snprintf(name, OPPONENT_NAME_SIZE, "tengen level %d", level);
    return name;
}

void opponent_take_named_seat(sitting *s)
{
    char name[OPPONENT_NAME_SIZE];
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++)
        for (int32_t level = TG_LEVEL_RANDOM; level <= TG_LEVEL_MAX; level++)
            if (strcmp(tg_table_name(s->table, colour), opponent_name(name, level)) == 0) {
                s->computer = colour;
                s->engine_options.level = level;
            }
}

bool opponent_is_to_move(const sitting *s)
{
    const tg_game *game = tg_table_game(s->table);
    return !s->record && tg_game_phase(game) <= TG_PHASE_PLAY &&
           tg_game_to_move(game) == s->computer;
}

static bool keep_thinking(void *context, const tg_analysis *analysis)
{
    const sitting *s = context;
    if (s->redraw)
        s->redraw(s->view);
    return !stop_signal() &&
           (analysis->elapsed < LONGEST_WAIT || tg_table_time_control(s->table)->system);
}

bool opponent_think(tg_answer *out, sitting *s, bool is_hint)
{
    const tg_game *game = tg_table_game(s->table);
    tg_request wish = {.progress = keep_thinking, .context = s, .interval = REDRAW_INTERVAL};
    if (is_hint) {
        wish.time = HINT_TIME;
    } else {
        wish.may_resign = true;
        wish.control = *tg_table_time_control(s->table);
        wish.clock = tg_table_clock(s->table, s->computer, steady_now());
    }
    tg_error err;
    if (!s->engine)
        require(tg_engine_new(&s->engine, &s->engine_options, &err), &err);
    require(tg_engine_set_level(s->engine, is_hint ? TG_LEVEL_MAX : s->engine_options.level, &err),
            &err);
    require(tg_engine_search(out, s->engine, game, &wish, &err), &err);
    if (is_hint) /* or the computer's own moves would be the stronger for it */
        tg_engine_forget(s->engine);
    return !stop_signal();
}
