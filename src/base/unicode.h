/* UTF-8, and the UTF-16 in which Windows programs save text. */
#ifndef TG_BASE_UNICODE_H
#define TG_BASE_UNICODE_H

#include <tengen/text.h>

#include "base/buffer.h"

#define TG_REPLACEMENT_CHARACTER 0xFFFD

void tg_utf8_append(tg_buffer *buffer, int32_t character);

/* How many bytes at the start are ASCII, and how many are valid UTF-8. */
size_t tg_ascii_span(const char *text, size_t size);
size_t tg_utf8_span(const char *text, size_t size);

/* How many characters of a text in UTF-8 have three bytes or more. */
size_t tg_long_character_count(const char *text, size_t size);

/* The length of the UTF-8 byte-order mark at the start: 3 or 0. */
size_t tg_utf8_mark_length(const char *text, size_t size);

/* If the bytes are UTF-16, by their mark or by the zero halves of their first characters,
 * appends them as UTF-8 and returns true. */
bool tg_utf16_decode(tg_buffer *out, const char *bytes, size_t size);

/* Appends text with its line ends as line feeds, and U+FFFD for whatever is neither printable nor
 * a tab. */
void tg_clean_text(tg_buffer *out, const char *text, size_t size);

#endif
