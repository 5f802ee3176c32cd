/* What the calls that make an engine share. */
#ifndef BINDINGS_NPM_MODULE_ENGINES_H
#define BINDINGS_NPM_MODULE_ENGINES_H

#include "bindings/npm/module/call.h"

/* Applies the fields "level", "seed", "memory" and "only_playouts". The network may be NULL. */
tg_engine_options field_engine_options(call *c, tg_engine_options options,
                                       const tg_network *network);

#endif
