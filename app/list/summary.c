#include "list/summary.h"

#include <stdlib.h>

typedef struct fingerprint {
    uint64_t hash;
    char *file;
    int game;
    const struct fingerprint *original; /* the earliest with its hash, unless it is that itself */
} fingerprint;

void print_win_rates(const tg_win_rates *rates, row_format format)
{
    static const column columns[] = {{"board", 10}, {"has_handicap", 12}, {"komi", 6},
                                     {"games", 7},  {"won_by_black", 12}, {"won_by_white", 12},
                                     {"draws", 5},  {"black_wins"},       {0}};
    print_heading(columns, format);
    for (int32_t i = 0; i < rates->count; i++) {
        const tg_win_rate *row = &rates->rows[i];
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

void keep_fingerprint(const batch_game *game)
{
    fingerprint print = {tg_record_fingerprint(game->record), text_of("%s", game->file),
                         game->game};
    tg_buffer_append(game->kept, (const char *)&print, sizeof print);
}

static int by_hash_and_place(const void *a, const void *b)
{
    const fingerprint *x = *(fingerprint *const *)a, *y = *(fingerprint *const *)b;
    return x->hash != y->hash ? (x->hash > y->hash ? 1 : -1) : (x > y) - (x < y);
}

/* Returns how many have an original. */
static size_t find_originals(fingerprint *prints, size_t count)
{
    fingerprint **sorted = allocate(count, sizeof(fingerprint *));
    size_t copies = 0;
    for (size_t i = 0; i < count; i++)
        sorted[i] = &prints[i];
    qsort(sorted, count, sizeof(fingerprint *), by_hash_and_place);
    for (size_t i = 1; i < count; i++)
        if (sorted[i]->hash == sorted[i - 1]->hash) {
            sorted[i]->original = sorted[i - 1]->original ? sorted[i - 1]->original : sorted[i - 1];
            copies++;
        }
    free(sorted);
    return copies;
}

void print_duplicates(tg_buffer *kept, row_format format)
{
    static const column columns[] = {
        {"file", 40, true}, {"game", 4}, {"same_as_file", 40, true}, {"same_as_game"}, {0}};
    fingerprint *prints = (fingerprint *)kept->bytes;
    size_t count = kept->size / sizeof *prints, copies = find_originals(prints, count);
    if (copies || format == AS_CSV)
        print_heading(columns, format);
    for (size_t i = 0; i < count; i++)
        if (prints[i].original)
            print_row(columns, format,
                      json_pack("{so si so si}", "file", json_text(prints[i].file), "game",
                                prints[i].game, "same_as_file", json_text(prints[i].original->file),
                                "same_as_game", prints[i].original->game));
    if (format == AS_TABLE)
        printf("%zu of %zu games repeat an earlier one\n", copies, count);
    while (count)
        free(prints[--count].file);
    tg_buffer_release(kept);
}
