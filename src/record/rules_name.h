/* The rules that a record's RU property names. */
#ifndef TG_RECORD_RULES_NAME_H
#define TG_RECORD_RULES_NAME_H

#include <tengen/rules.h>

/* False, and *out is untouched, if the text names no rules that are known. */
bool tg_read_rules_name(tg_rules *out, const char *name);

#endif
