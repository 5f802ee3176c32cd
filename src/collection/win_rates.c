/* How a collection's games came out, by board and komi. */
#include <stdio.h>
#include <string.h>

#include <tengen/collection.h>

#include "base/error.h"
#include "base/memory.h"

static int64_t compare_rows(const tg_win_rate *a, const tg_win_rate *b)
{
    const int64_t orders[] = {a->point_count - b->point_count, strcmp(a->board, b->board),
                              a->has_handicap - b->has_handicap, a->has_komi - b->has_komi,
                              a->komi - b->komi};
    for (int i = 0; i < TG_COUNT_OF(orders); i++)
        if (orders[i])
            return orders[i];
    return 0;
}

/* Finds the row or inserts it; NULL if memory runs out. There are few, so the search is linear. */
static tg_win_rate *row_like(tg_win_rates *rates, const tg_win_rate *wanted)
{
    int32_t at = 0;
    while (at < rates->count && compare_rows(&rates->rows[at], wanted) < 0)
        at++;
    if (at == rates->count || compare_rows(&rates->rows[at], wanted) != 0) {
        if (!TG_RESERVE(rates->rows, rates->capacity, rates->count + 1))
            return NULL;
        memmove(&rates->rows[at + 1], &rates->rows[at],
                (size_t)(rates->count++ - at) * sizeof *wanted);
        rates->rows[at] = *wanted;
    }
    return &rates->rows[at];
}

tg_status tg_win_rates_add(tg_win_rates *rates, const tg_record *record, tg_error *err)
{
    tg_terms terms = tg_record_terms(record);
    const tg_graph *graph = tg_record_graph(record);
    tg_win_rate wanted = {.point_count = tg_graph_point_count(graph),
                          .has_handicap = terms.handicap >= 2,
                          .has_komi = terms.has_komi,
                          .komi = terms.rules.komi};
    snprintf(wanted.board, sizeof wanted.board, "%s", tg_graph_description(graph));
    tg_win_rate *row = row_like(rates, &wanted);
    if (!row)
        return TG_FAIL_MEMORY(err);
    row->games++;
    row->black_wins += terms.result.winner == TG_BLACK;
    row->white_wins += terms.result.winner == TG_WHITE;
    row->draws += terms.result.outcome == TG_OUTCOME_DRAW;
    return TG_OK;
}
