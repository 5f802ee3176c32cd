/* For callers in the library that encode positions themselves, to look them up first. */
#ifndef TG_NETWORK_PREDICTOR_H
#define TG_NETWORK_PREDICTOR_H

#include "network/inputs.h"

tg_encoder *tg_predictor_encoder(const tg_predictor *predictor);

/* Adds finished inputs to a batch that has room for them. */
void tg_predictor_push(tg_predictor *predictor, const tg_inputs *inputs, int32_t symmetry);

#endif
