#include "options/filter_options.h"

#include <string.h>

#include "base/messages.h"

const option FILTER_OPTIONS[] = {
    {"player", "TEXT", "either player's name holds this; give it twice for both players"},
    {"black", "TEXT", "Black's name holds this"},
    {"white", "TEXT", "White's name holds this"},
    {"rank", "R[..R]", "either player's rank: 9p, 5k..2d, 1p.."},
    {"date", "D[..D]", "the first day: 1846, 2016-03, 1990..1999-06-30, ..1900"},
    {"event", "TEXT", "the event or the game's name holds this"},
    {"result", "RESULT", "B, W, B+R, W+T, B+0.5, draw or void"},
    {"size", "BOARD", "the board: 9, 13x9, torus:9"},
    {"komi", "K[..K]", "the komi: 6.5, 5..8"},
    {"handicap", "N[..N]", "the handicap: 0, 2..9"},
    {0}};

tg_filter *filter_from(const arguments *args)
{
    static const char *const single[] = {"rank", "date", "komi", "handicap", "result", "size"};
    for (int i = 0; i < COUNT_OF(single); i++)
        refuse_repeats(args, single[i]);
    tg_filter *filter;
    tg_error err;
    REQUIRE(tg_filter_new, &filter);
    for (const given_option *given = args->options; given < args->options + args->option_count;
         given++)
        for (const option *known = FILTER_OPTIONS; known->name; known++)
            if (strcmp(given->name, known->name) == 0 &&
                tg_filter_add(filter, given->name, given->value, &err))
                die("--%s", err.message);
    return filter;
}
