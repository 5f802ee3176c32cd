/* Validating a rule set. */
#ifndef TG_RULES_OPTIONS_H
#define TG_RULES_OPTIONS_H

#include <tengen/rules.h>

/* Checks rules that a caller filled in, before the library trusts them. */
tg_status tg_rules_check(const tg_rules *rules, tg_error *err);

#endif
