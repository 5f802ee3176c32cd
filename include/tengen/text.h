/* Stepping through UTF-8, for front ends that show names and comments from records. */
#ifndef TENGEN_TEXT_H
#define TENGEN_TEXT_H

#include <tengen/base.h>

#define TG_NOT_UTF8 (-1)

/* Reads the character at *text, which must be before end, and steps past it.
 * A byte that starts none gives TG_NOT_UTF8. */
TG_API int32_t tg_utf8_next(const char **text, const char *end);

/* False for control characters and TG_NOT_UTF8. */
TG_API bool tg_is_printable(int32_t character);

#endif
