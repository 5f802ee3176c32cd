/* The habits of each rank. Those between the rows of a table lie on the straight line. */
#include "engine/ranks.h"

#include <tengen/engine.h>

enum {
    RANKS_A_LEVEL = 4
};

typedef struct row {
    int32_t rank;
    float value;
} row;

/* The yardstick starts at 15 kyu. The weakest rank is set so that a first-day player can beat it,
 * and hardly depends on the network. */
static const row ATTENTION[] = {
    {TG_RANK_WEAKEST, -6},
#include "engine/fitted_ranks.inc"
};

static const row INSIGHT[] = {
    {TG_RANK_WEAKEST, 0.05F}, {-20, 0.3F}, {-15, 0.6F}, {-5, 0.9F}, {TG_RANK_STRONGEST, 1}};

static const row CARELESSNESS[] = {
    {TG_RANK_WEAKEST, 0.8F}, {-20, 0.25F}, {-15, 0.03F}, {-10, 0}, {TG_RANK_STRONGEST, 0}};

int32_t tg_rank_steps(int32_t rank)
{
    return rank - TG_RANK_WEAKEST - (rank > 0);
}

/* The rows run from the weakest rank to the strongest. */
static float value_at(const row *rows, int32_t rank)
{
    while (rows[1].rank < rank)
        rows++;
    int32_t from = tg_rank_steps(rows[0].rank);
    float share = (float)(tg_rank_steps(rank) - from) / (float)(tg_rank_steps(rows[1].rank) - from);
    return rows[0].value + share * (rows[1].value - rows[0].value);
}

tg_habits tg_rank_habits(int32_t rank)
{
    return (tg_habits){value_at(ATTENTION, rank), value_at(INSIGHT, rank),
                       value_at(CARELESSNESS, rank)};
}

int32_t tg_rank_level(int32_t rank)
{
    return 1 + tg_rank_steps(rank) / RANKS_A_LEVEL;
}
