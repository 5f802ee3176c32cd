/* A budget of nodes and time, and its division among searches. */
#ifndef TG_LIFE_BUDGET_H
#define TG_LIFE_BUDGET_H

#include "life/search/dfpn.h"

/* The point that lies a share of the way from now to an end. */
static inline tg_effort tg_part_of(const tg_dfpn *dfpn, tg_effort end, double share)
{
    if (end.nodes != INT64_MAX)
        end.nodes = dfpn->nodes + (int64_t)(share * (double)(end.nodes - dfpn->nodes));
    if (end.time != INT64_MAX) {
        tg_microseconds now = tg_steady_time();
        end.time = now + (int64_t)(share * (double)(end.time - now));
    }
    return end;
}

/* Allows a share of the way to an end, and no more than some nodes. */
static inline void tg_allow(tg_dfpn *dfpn, tg_effort end, double share, int64_t most_nodes)
{
    dfpn->limit = tg_part_of(dfpn, end, share);
    if (most_nodes < dfpn->limit.nodes - dfpn->nodes)
        dfpn->limit.nodes = dfpn->nodes + most_nodes;
}

#endif
