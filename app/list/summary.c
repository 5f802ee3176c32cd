#include "list/summary.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct fingerprint {
    input_place place;
    uint64_t hash;
    char *file;
    const struct fingerprint *original; /* the first of its copies */
} fingerprint;

struct summary {
    pthread_mutex_t lock;
    tg_win_rates rates;
    fingerprint *prints;
    size_t print_count, print_capacity;
};

summary *summary_new(void)
{
    summary *games = allocate(1, sizeof *games);
    pthread_mutex_init(&games->lock, NULL);
    return games;
}

void summary_free(summary *games)
{
    for (size_t i = 0; i < games->print_count; i++)
        free(games->prints[i].file);
    pthread_mutex_destroy(&games->lock);
    tg_free(games->rates.rows);
    free(games->prints);
    free(games);
}

void summary_add_result(summary *games, const tg_record *record)
{
    pthread_mutex_lock(&games->lock);
    REQUIRE(tg_win_rates_add, &games->rates, record);
    pthread_mutex_unlock(&games->lock);
}

void print_win_rates(summary *games, row_format format)
{
    static const column columns[] = {{"board", 10}, {"has_handicap", 12}, {"komi", 6},
                                     {"games", 7},  {"won_by_black", 12}, {"won_by_white", 12},
                                     {"draws", 5},  {"black_wins"},       {0}};
    print_heading(columns, format);
    for (int32_t i = 0; i < games->rates.count; i++) {
        const tg_win_rate *row = &games->rates.rows[i];
        json_int_t black = row->black_wins, white = row->white_wins;
        print_row(columns, format,
                  json_pack("{ss sb so sI sI sI sI so}", "board", row->board, "has_handicap",
                            row->has_handicap, "komi",
                            row->has_komi ? json_score(row->komi) : json_null(), "games",
                            (json_int_t)row->games, "won_by_black", black, "won_by_white", white,
                            "draws", (json_int_t)row->draws, "black_wins",
                            black + white ? json_rate((double)black / (double)(black + white))
                                          : json_null()));
    }
}

void summary_add_fingerprint(summary *games, const batch_game *game)
{
    fingerprint print = {{game->file_index, game->game},
                         tg_record_fingerprint(game->record),
                         text_of("%s", game->file)};
    pthread_mutex_lock(&games->lock);
    games->prints =
        grow(games->prints, &games->print_capacity, games->print_count + 1, sizeof print);
    games->prints[games->print_count++] = print;
    pthread_mutex_unlock(&games->lock);
}

static int by_hash(const void *a, const void *b)
{
    const fingerprint *x = a, *y = b;
    return x->hash != y->hash ? (x->hash > y->hash ? 1 : -1) : by_input_order(x, y);
}

void print_duplicates(summary *games, row_format format)
{
    static const column columns[] = {
        {"file", 40, true}, {"game", 4}, {"same_as_file", 40, true}, {"same_as_game"}, {0}};
    fingerprint *prints = games->prints, *copies = allocate(games->print_count, sizeof *copies);
    size_t count = 0;
    if (games->print_count)
        qsort(prints, games->print_count, sizeof *prints, by_hash);
    for (size_t i = 1, first = 0; i < games->print_count; i++) {
        first = prints[i].hash == prints[first].hash ? first : i;
        prints[i].original = &prints[first];
        if (first != i)
            copies[count++] = prints[i];
    }
    qsort(copies, count, sizeof *copies, by_input_order);
    if (count || format == AS_CSV)
        print_heading(columns, format);
    for (size_t i = 0; i < count; i++)
        print_row(columns, format,
                  json_pack("{so si so si}", "file", json_text(copies[i].file), "game",
                            copies[i].place.game, "same_as_file",
                            json_text(copies[i].original->file), "same_as_game",
                            copies[i].original->place.game));
    if (format == AS_TABLE)
        printf("%zu of %zu games repeat an earlier one\n", count, games->print_count);
    free(copies);
}
