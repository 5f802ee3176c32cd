/* Running a network's layers on a batch of positions. */
#ifndef TG_NETWORK_FORWARD_H
#define TG_NETWORK_FORWARD_H

#include "network/network.h"

typedef struct tg_forward tg_forward;

/* For up to `capacity` positions on a grid; NULL without memory. It borrows the network. */
tg_forward *tg_forward_new(const tg_network *network, int32_t columns, int32_t rows,
                           int32_t capacity);
void tg_forward_free(tg_forward *forward);

/* Makes room for up to TG_MAX_SPLIT threads, where a new one has room for 1. False without memory.
 */
bool tg_forward_reserve_threads(tg_forward *forward, int32_t threads);

/* Sets the inputs of one position: for each point, a bit for each plane; and the globals. */
void tg_forward_set(tg_forward *forward, int32_t index, const uint32_t *planes,
                    const float *globals);

/* Runs the first `count` positions, on threads that it has room for. */
void tg_forward_run(tg_forward *forward, int32_t count, int32_t threads);

/* A position's first row in a tensor of outputs. Each row is TG_PANEL long. */
const float *tg_forward_output(const tg_forward *forward, tg_tensor tensor, int32_t index);

#endif
