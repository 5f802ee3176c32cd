/* What the calls about a record share. */
#ifndef BINDINGS_NPM_MODULE_RECORDS_H
#define BINDINGS_NPM_MODULE_RECORDS_H

#include "bindings/npm/module/call.h"

/* Replays the subject under the rules of the fields: to their "move" or "node", or else to the end
 * of the main line. Free *out even after a refusal. */
bool replay_as_asked(call *c, tg_replay **out);

#endif
