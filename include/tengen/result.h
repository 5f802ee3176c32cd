/* How a game came out. */
#ifndef TENGEN_RESULT_H
#define TENGEN_RESULT_H

#include <tengen/base.h>

typedef enum tg_outcome {
    TG_OUTCOME_UNKNOWN = 0, /* not over, or not recorded */
    TG_OUTCOME_COUNT = 1,   /* won by the margin, which is 0 where the rules break a tie */
    TG_OUTCOME_RESIGNATION = 2,
    TG_OUTCOME_TIME = 3,
    TG_OUTCOME_FORFEIT = 4,
    TG_OUTCOME_WIN = 5, /* won some other way, such as by the first capture */
    TG_OUTCOME_DRAW = 6,
    TG_OUTCOME_NO_RESULT = 7
} tg_outcome;

typedef struct tg_result {
    tg_outcome outcome;
    tg_colour winner; /* TG_EMPTY if nobody won */
    tg_score margin;
} tg_result;

#define TG_RESULT_TEXT_SIZE 64

/* Writes the result as SGF does, "B+3.5", "W+0", "W+R", "0" or "Void", and returns text. */
TG_API const char *tg_result_format(tg_result result, char text[TG_RESULT_TEXT_SIZE]);

/* Writes it in words, "Black wins by 3.5 points", and returns text. */
TG_API const char *tg_result_describe(tg_result result, char text[TG_RESULT_TEXT_SIZE]);

/* Reads the spellings that SGF allows, and no others. */
TG_API tg_status tg_result_parse(tg_result *out, const char *text, tg_error *err);

#endif
