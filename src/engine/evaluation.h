/* What the rest of the library may ask of an engine besides a search. */
#ifndef TG_ENGINE_EVALUATION_H
#define TG_ENGINE_EVALUATION_H

#include <tengen/engine.h>

#include "eval/evaluator.h"

bool tg_engine_has_network_for(const tg_engine *engine, const tg_game *game);

/* One evaluation of a game for the player to move, priors included, by the network that the engine
 * must have for it. The arrays last until the engine's next call. Returns false without memory. */
bool tg_engine_evaluate(tg_evaluation *out, tg_engine *engine, tg_game *game);

/* Whether the last search's uncertainty covers the error that its network expects of itself. */
bool tg_engine_knows_its_error(const tg_engine *engine);

#endif
