/* Finding where things end in SGF text that may be damaged, or in a charset not yet known. */
#ifndef TG_RECORD_SGF_SCAN_H
#define TG_RECORD_SGF_SCAN_H

#include "base/scan.h"

static inline const char *tg_sgf_skip_spaces(const char *at, const char *end)
{
    while (at < end && tg_is_space(*at))
        at++;
    return at;
}

/* Past the letters of a name, and any digits or underscores among them. */
const char *tg_sgf_skip_name(const char *at, const char *end);

/* Whether a name and its opening bracket come next, after any white space. */
bool tg_sgf_property_follows(const char *at, const char *end);

/* Whether the rest of a node comes next, when `at` is just past its semicolon. */
bool tg_sgf_node_follows(const char *at, const char *end);

typedef enum tg_value_ending {
    TG_VALUE_CLOSED,
    TG_VALUE_UNCLOSED, /* its bracket is missing, and SGF goes on at `end` */
    TG_VALUE_CUT_OFF   /* by the end of the text */
} tg_value_ending;

typedef struct tg_value_extent {
    const char *end;
    tg_value_ending ending;
    const char *stray_bracket; /* a ']' within it that should have been escaped, or NULL */
    bool is_simple;            /* it is known to be printable ASCII, with no escape */
} tg_value_extent;

/* Where the value that starts at `start` ends, for a property with these traits. */
tg_value_extent tg_sgf_scan_value(const char *start, const char *end, unsigned traits);

/* The same, without the shortcut for simple values. */
tg_value_extent tg_sgf_scan_any_value(const char *start, const char *end, unsigned traits);

#endif
