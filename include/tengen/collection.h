/* Collections of games: ranks and dates as numbers, filters, and win rates. */
#ifndef TENGEN_COLLECTION_H
#define TENGEN_COLLECTION_H

#include <tengen/replay.h>

#define TG_RANK_PROFESSIONAL 100

/* Reads the rank that a text starts with, as a number that rises with strength: "5k" or "5級" is
 * -5, "3d" or "三段" is 3, and "9p" or "P9" is TG_RANK_PROFESSIONAL + 9. */
TG_API tg_status tg_rank_parse(int32_t *out, const char *text, tg_error *err);

/* The first day of a record's game as YYYYMMDD, with 0 for a part that is not given; or -1. */
TG_API int32_t tg_record_date(const tg_record *record);

/* What a record says of its game. A text that it does not give is NULL. */
typedef struct tg_game_info {
    const char *black, *white, *black_rank, *white_rank, *black_team, *white_team;
    const char *event, *name, *date, *result; /* EV, GN, DT and RE */
    const char *board;                        /* its description */
    int32_t width, height;                    /* 0 but on a grid, a cylinder or a torus */
    int32_t day;                              /* as tg_record_date() gives it */
    int32_t handicap, move_count;
    bool has_komi;
    tg_score komi;
    tg_result outcome;
} tg_game_info;

/* The texts are the record's. */
TG_API tg_game_info tg_record_game_info(const tg_record *record);

/* Conditions on what a record says of its game. A new filter has none, and accepts every record. */
typedef struct tg_filter tg_filter;

TG_API tg_status tg_filter_new(tg_filter **out, tg_error *err);
TG_API void tg_filter_free(tg_filter *filter);

/* Adds a condition that must hold too. The message of an error begins with its name.
 *   player, black, white, event   a part of that name, in either case by the locale's LC_CTYPE
 *   player_is, event_is           the whole name, exactly
 *   rank, date, komi, handicap    a value or a range: "9p", "5k..2d", "2016-03", "..1900", "2.."
 *   result                        "B", "W", "B+R", "W+0.5", "draw" or "void"
 *   size                          a board, as tg_graph_named() reads it */
TG_API tg_status tg_filter_add(tg_filter *filter, const char *name, const char *value,
                               tg_error *err);
TG_API bool tg_filter_accepts(const tg_filter *filter, const tg_record *record);
TG_API bool tg_filter_accepts_info(const tg_filter *filter, const tg_game_info *info);

/* The games on one board with one komi. Handicap games are apart, as they would skew the rate. */
typedef struct tg_win_rate {
    char board[TG_NAME_SIZE]; /* its description */
    int32_t point_count;
    bool has_handicap, has_komi;
    tg_score komi;
    int64_t games, black_wins, white_wins, draws;
} tg_win_rate;

/* Starts as {0}. The rows are in the order of size, handicap and komi: release them with
 * tg_free(). */
typedef struct tg_win_rates {
    tg_win_rate *rows;
    int32_t count, capacity;
} tg_win_rates;

TG_API tg_status tg_win_rates_add(tg_win_rates *rates, const tg_record *record, tg_error *err);

#endif
