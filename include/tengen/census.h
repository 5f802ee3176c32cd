/* Counts of all positions and all games on tiny boards, found by trying each one.
 * The published numbers make them an outside check of the library's rules. */
#ifndef TENGEN_CENSUS_H
#define TENGEN_CENSUS_H

#include <tengen/graph.h>
#include <tengen/rules.h>

#define TG_MAX_CENSUS_POSITION_POINTS 20
#define TG_MAX_CENSUS_GAME_POINTS 3

/* The colourings in which every chain has a liberty. */
TG_API tg_status tg_census_positions(uint64_t *out, const tg_graph *graph, tg_error *err);

/* The different games from the empty board until play stops, under a superko rule.
 * Fails with TG_ERROR_LIMIT on finding more than budget. */
TG_API tg_status tg_census_games(uint64_t *out, const tg_graph *graph, const tg_rules *rules,
                                 uint64_t budget, tg_error *err);

#endif
