/* Hashes by which records and their nodes are compared. */
#ifndef TG_RECORD_COMPARE_H
#define TG_RECORD_COMPARE_H

#include "record/tree.h"

uint64_t tg_hash_mix(uint64_t hash, uint64_t value);
uint64_t tg_hash_of_board(const tg_graph *graph);

/* Of the stones that a node adds or removes, however they are spelt; 0 for none. */
uint64_t tg_hash_of_setup(const tg_graph *graph, const tg_node *node);

#endif
