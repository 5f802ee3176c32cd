#include "catalogue/summary.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/messages.h"

/* The games on one board with one komi. Handicap games are apart, as they would skew the rate. */
typedef struct outcomes {
    char board[40];
    int32_t points;
    bool has_handicap, has_komi;
    tg_score komi;
    long long games, wins[3], draws; /* wins by colour */
} outcomes;

typedef struct fingerprint {
    uint64_t hash;
    long long file_index;
    int game;
    char *file;
    const struct fingerprint *original; /* the first of its copies */
} fingerprint;

struct summary {
    pthread_mutex_t lock;
    outcomes *kinds;
    fingerprint *prints;
    size_t kind_count, kind_capacity, print_count, print_capacity;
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
    free(games->kinds);
    free(games->prints);
    free(games);
}

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_kinds(const outcomes *a, const outcomes *b)
{
    const int orders[] = {ORDER(a->points, b->points), strcmp(a->board, b->board),
                          ORDER(a->has_handicap, b->has_handicap), ORDER(a->has_komi, b->has_komi),
                          ORDER(a->komi, b->komi)};
    for (int i = 0; i < COUNT_OF(orders); i++)
        if (orders[i])
            return orders[i];
    return 0;
}

/* The kinds are few, and kept in order. */
static outcomes *find_kind(summary *games, const outcomes *wanted)
{
    size_t at = 0;
    while (at < games->kind_count && compare_kinds(&games->kinds[at], wanted) < 0)
        at++;
    if (at == games->kind_count || compare_kinds(&games->kinds[at], wanted) != 0) {
        games->kinds =
            grow(games->kinds, &games->kind_capacity, games->kind_count + 1, sizeof *wanted);
        memmove(&games->kinds[at + 1], &games->kinds[at],
                (games->kind_count++ - at) * sizeof *wanted);
        games->kinds[at] = *wanted;
    }
    return &games->kinds[at];
}

void summary_add_result(summary *games, const tg_record *record)
{
    tg_terms terms = tg_record_terms(record);
    const tg_graph *graph = tg_record_graph(record);
    outcomes wanted = {.points = tg_graph_point_count(graph),
                       .has_handicap = terms.handicap >= 2,
                       .has_komi = terms.has_komi,
                       .komi = terms.rules.komi};
    snprintf(wanted.board, sizeof wanted.board, "%s", tg_graph_description(graph));
    pthread_mutex_lock(&games->lock);
    outcomes *kind = find_kind(games, &wanted);
    kind->games++;
    kind->wins[terms.result.winner]++;
    kind->draws += terms.result.outcome == TG_OUTCOME_DRAW;
    pthread_mutex_unlock(&games->lock);
}

void print_win_rates(summary *games, row_format format)
{
    static const column columns[] = {{"board", 10}, {"has_handicap", 12}, {"komi", 6},
                                     {"games", 7},  {"won_by_black", 12}, {"won_by_white", 12},
                                     {"draws", 5},  {"black_wins"},       {0}};
    print_heading(columns, format);
    for (size_t i = 0; i < games->kind_count; i++) {
        const outcomes *kind = &games->kinds[i];
        long long black = kind->wins[TG_BLACK], decided = black + kind->wins[TG_WHITE];
        print_row(columns, format,
                  json_pack("{ss sb so sI sI sI sI so}", "board", kind->board, "has_handicap",
                            kind->has_handicap, "komi",
                            kind->has_komi ? json_score(kind->komi) : json_null(), "games",
                            kind->games, "won_by_black", black, "won_by_white",
                            kind->wins[TG_WHITE], "draws", kind->draws, "black_wins",
                            decided ? json_rate((double)black / (double)decided) : json_null()));
    }
}

void summary_add_fingerprint(summary *games, const visit *game)
{
    fingerprint print = {tg_record_fingerprint(game->record), game->file_index, game->game,
                         text_of("%s", game->file)};
    pthread_mutex_lock(&games->lock);
    games->prints =
        grow(games->prints, &games->print_capacity, games->print_count + 1, sizeof print);
    games->prints[games->print_count++] = print;
    pthread_mutex_unlock(&games->lock);
}

static int input_order(const fingerprint *a, const fingerprint *b)
{
    return a->file_index != b->file_index ? ORDER(a->file_index, b->file_index)
                                          : ORDER(a->game, b->game);
}

static int by_hash(const void *a, const void *b)
{
    const fingerprint *x = a, *y = b;
    return x->hash != y->hash ? ORDER(x->hash, y->hash) : input_order(x, y);
}

static int by_input(const void *a, const void *b)
{
    return input_order(a, b);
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
    qsort(copies, count, sizeof *copies, by_input);
    if (count || format == AS_CSV)
        print_heading(columns, format);
    for (size_t i = 0; i < count; i++)
        print_row(columns, format,
                  json_pack("{so si so si}", "file", json_text(copies[i].file), "game",
                            copies[i].game, "same_as_file", json_text(copies[i].original->file),
                            "same_as_game", copies[i].original->game));
    if (format == AS_TABLE)
        printf("%zu of %zu games repeat an earlier one\n", count, games->print_count);
    free(copies);
}
