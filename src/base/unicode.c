#include "base/unicode.h"

#include <string.h>

static bool is_surrogate(int32_t character)
{
    return character >= 0xD800 && character <= 0xDFFF;
}

int32_t tg_utf8_next(const char **text, const char *end)
{
    static const int32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    int more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4 || end - *text < more)
        return TG_NOT_UTF8;
    int32_t character = bytes[0] & (0x3F >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return TG_NOT_UTF8;
        character = character << 6 | (bytes[i] & 0x3F);
    }
    if (character < least[more] || character > 0x10FFFF || is_surrogate(character))
        return TG_NOT_UTF8;
    *text += more;
    return character;
}

void tg_utf8_append(tg_buffer *buffer, int32_t character)
{
    static const int32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    tg_buffer_byte(buffer, (char)(lead[more] | character >> (6 * more)));
    while (more--)
        tg_buffer_byte(buffer, (char)(0x80 | (character >> (6 * more) & 0x3F)));
}

size_t tg_ascii_span(const char *text, size_t size)
{
    size_t span = 0;
    for (uint64_t word = 0; span + sizeof word <= size; span += sizeof word) {
        memcpy(&word, text + span, sizeof word);
        if (word & 0x8080808080808080U)
            break;
    }
    while (span < size && (uint8_t)text[span] < 0x80)
        span++;
    return span;
}

size_t tg_utf8_span(const char *text, size_t size)
{
    size_t span = tg_ascii_span(text, size);
    while (span < size) {
        const char *next = text + span;
        if (tg_utf8_next(&next, text + size) == TG_NOT_UTF8)
            break;
        span = (size_t)(next - text);
        span += tg_ascii_span(next, size - span);
    }
    return span;
}

size_t tg_long_character_count(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += (uint8_t)text[i] >= 0xE0;
    return count;
}

size_t tg_utf8_mark_length(const char *text, size_t size)
{
    return size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

bool tg_is_printable(int32_t character)
{
    return character >= 0xA0 || (character >= ' ' && character < 0x7F);
}

/* Which byte of each pair is the high one, or -1 if this is not UTF-16. */
static int utf16_high_byte(const uint8_t *bytes, size_t size)
{
    for (int high = 0; high < 2; high++) {
        int low = 1 - high;
        if (size >= 2 && bytes[high] == 0xFE && bytes[low] == 0xFF)
            return high;
        if (size >= 6 && !bytes[high] && !bytes[2 + high] && !bytes[4 + high] && bytes[low] &&
            bytes[2 + low] && bytes[4 + low])
            return high;
    }
    return -1;
}

bool tg_utf16_decode(tg_buffer *out, const char *bytes, size_t size)
{
    const uint8_t *pairs = (const uint8_t *)bytes;
    int high = utf16_high_byte(pairs, size);
    if (high < 0)
        return false;
    for (size_t i = 0; i + 2 <= size; i += 2) {
        int32_t unit = pairs[i + high] << 8 | pairs[i + 1 - high];
        int32_t next = i + 4 <= size ? pairs[i + 2 + high] << 8 | pairs[i + 3 - high] : 0;
        if ((unit & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            unit = 0x10000 + ((unit & 0x3FF) << 10 | (next & 0x3FF));
            i += 2;
        }
        if (i > 0 || unit != 0xFEFF)
            tg_utf8_append(out, is_surrogate(unit) ? TG_REPLACEMENT_CHARACTER : unit);
    }
    return true;
}

void tg_clean_text(tg_buffer *out, const char *text, size_t size)
{
    for (const char *end = text + size; text < end;) {
        int32_t c = tg_utf8_next(&text, end);
        if (c == '\r' && text < end && *text == '\n')
            continue;
        if (c == '\r' || c == '\v' || c == '\f')
            c = c == '\r' ? '\n' : ' ';
        else if (c != '\n' && c != '\t' && !tg_is_printable(c))
            c = TG_REPLACEMENT_CHARACTER;
        tg_utf8_append(out, c);
    }
}
