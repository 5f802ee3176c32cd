/* Results in SGF's spelling, and in words. */
#include <stdio.h>

#include <tengen/result.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/scan.h"

/* The ways to win without a count. */
static const struct {
    tg_outcome outcome;
    const char *letter, *word, *phrase;
} WINS[] = {
    {TG_OUTCOME_RESIGNATION, "R", "Resign", " by resignation"},
    {TG_OUTCOME_TIME, "T", "Time", " on time"},
    {TG_OUTCOME_FORFEIT, "F", "Forfeit", " by forfeit"},
    {TG_OUTCOME_WIN, "", "", ""},
};

static int win_index(tg_outcome outcome)
{
    int i = 0;
    while (i < TG_COUNT_OF(WINS) - 1 && WINS[i].outcome != outcome)
        i++;
    return i;
}

const char *tg_result_format(tg_result result, char text[TG_RESULT_TEXT_SIZE])
{
    char margin[TG_SCORE_TEXT_SIZE];
    if (result.winner == TG_EMPTY)
        snprintf(text, TG_RESULT_TEXT_SIZE, "%s",
                 result.outcome == TG_OUTCOME_DRAW        ? "0"
                 : result.outcome == TG_OUTCOME_NO_RESULT ? "Void"
                                                          : "?");
    else
        snprintf(text, TG_RESULT_TEXT_SIZE, "%c+%s", tg_colour_name(result.winner)[0],
                 result.outcome == TG_OUTCOME_COUNT ? tg_score_format(result.margin, margin)
                                                    : WINS[win_index(result.outcome)].letter);
    return text;
}

const char *tg_result_describe(tg_result result, char text[TG_RESULT_TEXT_SIZE])
{
    char margin[TG_SCORE_TEXT_SIZE];
    const char *winner = tg_colour_name(result.winner);
    if (result.winner == TG_EMPTY)
        snprintf(text, TG_RESULT_TEXT_SIZE, "%s",
                 result.outcome == TG_OUTCOME_DRAW        ? "The game is a draw"
                 : result.outcome == TG_OUTCOME_NO_RESULT ? "The game has no result"
                                                          : "The result is not known");
    else if (result.outcome != TG_OUTCOME_COUNT)
        snprintf(text, TG_RESULT_TEXT_SIZE, "%s wins%s", winner,
                 WINS[win_index(result.outcome)].phrase);
    else if (result.margin == 0)
        snprintf(text, TG_RESULT_TEXT_SIZE, "%s wins, since the scores are equal", winner);
    else
        snprintf(text, TG_RESULT_TEXT_SIZE, "%s wins by %s point%s", winner,
                 tg_score_format(result.margin, margin), result.margin == TG_SCORE_UNIT ? "" : "s");
    return text;
}

static bool parse_win(tg_result *out, const char *text)
{
    out->winner = tg_scan_word(&text, "B+")   ? TG_BLACK
                  : tg_scan_word(&text, "W+") ? TG_WHITE
                                              : TG_EMPTY;
    if (out->winner == TG_EMPTY)
        return false;
    for (int i = 0; i < TG_COUNT_OF(WINS); i++) {
        out->outcome = WINS[i].outcome;
        if (tg_same_word(text, WINS[i].letter) || tg_same_word(text, WINS[i].word))
            return true;
    }
    out->outcome = TG_OUTCOME_COUNT;
    for (const char *c = text; *c; c++)
        if (!tg_is_digit(*c) && (*c != '.' || c == text))
            return false;
    return tg_score_parse(&out->margin, text, NULL) == TG_OK;
}

tg_status tg_result_parse(tg_result *out, const char *text, tg_error *err)
{
    tg_result result = {0};
    if (tg_same_word(text, "0") || tg_same_word(text, "Draw"))
        result.outcome = TG_OUTCOME_DRAW;
    else if (tg_same_word(text, "Void"))
        result.outcome = TG_OUTCOME_NO_RESULT;
    else if (!tg_same_word(text, "?") && !parse_win(&result, text))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "'%.40s' is not a result: write it as B+3.5, W+R, W+T, W+F, 0, Void or ?",
                       text);
    *out = result;
    return TG_OK;
}
