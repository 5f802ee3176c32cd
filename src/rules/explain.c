/* Rulings in words. */
#include <stdio.h>

#include "rules/game.h"

#define SAY(...) (snprintf(text, TG_MESSAGE_SIZE, __VA_ARGS__), text)

const char *tg_reason_name(tg_reason reason)
{
    static const char *const names[] = {"legal",   "off-board", "occupied", "suicide", "ko",
                                        "superko", "turn",      "handicap", "over"};
    return (unsigned)reason < (unsigned)TG_COUNT_OF(names) ? names[reason] : "?";
}

static const char *explain_suicide(const tg_game *game, const tg_ruling *ruling, const char *name,
                                   char *text)
{
    const char *why = game->handicap_left                       ? "a handicap stone must stay"
                      : game->rules.suicide == TG_SUICIDE_MULTI ? "these rules forbid the suicide "
                                                                  "of a single stone"
                                                                : "these rules forbid suicide";
    if (ruling->lost == 1)
        return SAY("%s would have no liberty and capture nothing, and %s", name, why);
    return SAY("%s would leave %d %s stones with no liberty and capture nothing, and %s", name,
               ruling->lost, ruling->colour == TG_BLACK ? "black" : "white", why);
}

static const char *explain_superko(const tg_game *game, const tg_ruling *ruling, const char *name,
                                   char *text)
{
    const char *rule = game->rules.ko == TG_KO_POSITIONAL    ? "positional"
                       : game->rules.ko == TG_KO_SITUATIONAL ? "situational"
                                                             : "natural situational";
    if (ruling->repeats == 0)
        return SAY("%s would repeat the starting position, which %s superko forbids", name, rule);
    return SAY("%s would repeat the position after move %d, which %s superko forbids", name,
               ruling->repeats, rule);
}

const char *tg_game_explain(const tg_game *game, const tg_ruling *ruling, tg_labels labels,
                            char text[TG_MESSAGE_SIZE])
{
    char name[TG_NAME_SIZE];
    tg_graph_point_name(game->position->graph, ruling->point, labels, name);
    const char *mover = tg_colour_name(ruling->colour);
    const char *other = tg_colour_name(tg_opponent(ruling->colour));
    switch (ruling->reason) {
    case TG_OFF_BOARD:
        return SAY("%s's move is not on the board", mover);
    case TG_OCCUPIED:
        return SAY("%s already holds a stone", name);
    case TG_SUICIDE:
        return explain_suicide(game, ruling, name, text);
    case TG_KO:
        if (ruling->repeats < 0)
            return SAY("%s has just emptied %s, and these rules make %s play elsewhere first",
                       other, name, mover);
        return SAY("%s would retake the ko at once: %s must play elsewhere first", name, mover);
    case TG_SUPERKO:
        return explain_superko(game, ruling, name, text);
    case TG_OUT_OF_TURN:
        return SAY("it is %s's turn, not %s's", other, mover);
    case TG_HANDICAP_FIRST:
        return SAY("Black must place the handicap stones before passing: %d to go",
                   game->handicap_left);
    case TG_PLAY_IS_OVER:
        return SAY("%s", tg_game_phase(game) == TG_PHASE_OVER
                             ? "the game is over"
                             : "passes have stopped play: count the game or resume it");
    default:
        return SAY("%s is legal", name);
    }
}
