/* A model file is words between white space. An array is more words, or "@BIN@" and then
 * little-endian floats, or "@I8@" and then groups: one such float, and up to 64 signed bytes that
 * it multiplies. The last is tengen's own, for the built-in network. */
#include "network/source.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"

enum {
    END = -1,
    LONGEST_GAP = 1000, /* of white space, of which a small gzip file can hold gigabytes */
    FURTHEST_LOOK = 64 << 20,
    GROUP = 64,
    GZIP_ONLY = 16 + MAX_WBITS
};

/* Smaller weights change nothing, and their products are subnormal, which some processors take a
 * hundred times as long over. */
static const float NEGLIGIBLE = 1e-30F;

void tg_source_fail(tg_source *source, tg_status status, const char *format, ...)
{
    if (source->status)
        return;
    char message[TG_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    bool has_place = *source->place && status != TG_ERROR_MEMORY;
    source->status = TG_FAIL(source->err, status, "%s%s%.60s%s", message, has_place ? " (in " : "",
                             has_place ? source->place : "", has_place ? ")" : "");
    source->next = source->end;
}

static void *take_memory(void *context, unsigned count, unsigned size)
{
    (void)context;
    return tg_allocate(count, size);
}

static void give_memory(void *context, void *block)
{
    (void)context;
    tg_free(block);
}

void tg_source_open(tg_source *source, const void *bytes, size_t size, tg_error *err)
{
    const uint8_t *start = size ? bytes : source->window;
    *source = (tg_source){.err = err, .next = start, .end = start + size};
    source->is_gzip = size >= 2 && start[0] == 0x1F && start[1] == 0x8B;
    if (!source->is_gzip)
        return;
    source->next = source->end;
    source->stream = (z_stream){
        .next_in = start, .avail_in = (uInt)size, .zalloc = take_memory, .zfree = give_memory};
    source->is_gzip_broken = inflateInit2(&source->stream, GZIP_ONLY) != Z_OK;
    if (source->is_gzip_broken)
        tg_source_fail(source, TG_ERROR_MEMORY, "out of memory");
}

/* Returns whether there is more. */
static bool refill(tg_source *source)
{
    z_stream *stream = &source->stream;
    while (source->next == source->end && source->is_gzip && !source->is_inflated &&
           !source->status) {
        stream->next_out = source->window;
        stream->avail_out = sizeof source->window;
        int outcome = inflate(stream, Z_NO_FLUSH);
        source->next = source->window;
        source->end = stream->next_out;
        source->is_inflated = outcome == Z_STREAM_END;
        source->is_gzip_broken = outcome != Z_OK && outcome != Z_STREAM_END;
        if (outcome == Z_MEM_ERROR)
            tg_source_fail(source, TG_ERROR_MEMORY, "out of memory");
        else if (outcome == Z_BUF_ERROR)
            tg_source_fail(source, TG_ERROR_FORMAT, "the model is truncated");
        else if (source->is_gzip_broken)
            tg_source_fail(source, TG_ERROR_FORMAT, "the model is corrupt: gzip finds %s",
                           stream->msg ? stream->msg : "an error");
    }
    return source->next != source->end;
}

static int peek(tg_source *source)
{
    return source->next != source->end || refill(source) ? *source->next : END;
}

static uint8_t take_byte(tg_source *source)
{
    if (peek(source) != END)
        return *source->next++;
    tg_source_fail(source, TG_ERROR_FORMAT, "the model is truncated");
    return 0;
}

/* Returns what follows the space. */
static int skip_space(tg_source *source)
{
    for (int length = 0; tg_is_space((char)peek(source)); length++) {
        source->next++;
        if (length == LONGEST_GAP)
            tg_source_fail(source, TG_ERROR_FORMAT, "the model is corrupt: it has a long blank");
    }
    return peek(source);
}

/* A damaged gzip file mostly inflates to nonsense long before its checksum tells why. */
static void look_for_damage(tg_source *source)
{
    tg_status status = source->status;
    uLong limit = source->stream.total_out + FURTHEST_LOOK;
    source->status = TG_OK;
    while (source->stream.total_out < limit && refill(source))
        source->next = source->end;
    source->status = source->status ? source->status : status;
}

tg_status tg_source_close(tg_source *source)
{
    *source->place = '\0';
    if (source->status && source->is_gzip && !source->is_gzip_broken)
        look_for_damage(source);
    if (skip_space(source) != END || (source->is_gzip && source->stream.avail_in))
        tg_source_fail(source, TG_ERROR_FORMAT, "the model is corrupt: it goes on after its end");
    if (source->is_gzip)
        inflateEnd(&source->stream);
    return source->status;
}

const char *tg_source_word(tg_source *source)
{
    size_t length = 0;
    skip_space(source);
    for (int c; (c = peek(source)) != END && !tg_is_space((char)c);) {
        if (c < ' ' || length == TG_WORD_SIZE - 1)
            tg_source_fail(source, TG_ERROR_FORMAT,
                           "the model is corrupt: other data stands where a word should");
        else
            source->word[length++] = (char)*source->next++;
    }
    if (peek(source) == END) /* even the last word has a line break after it */
        tg_source_fail(source, TG_ERROR_FORMAT, "the model is truncated");
    source->word[source->status ? 0 : length] = '\0';
    return source->word;
}

void tg_source_name(tg_source *source)
{
    memcpy(source->place, tg_source_word(source), sizeof source->place);
}

int32_t tg_source_integer(tg_source *source)
{
    const char *text = tg_source_word(source);
    int32_t number = 0;
    if (tg_scan_integer(&text, &number) && !*text)
        return number;
    tg_source_fail(source, TG_ERROR_FORMAT, "the model is corrupt: '%.20s' is not a whole number",
                   source->word);
    return 0;
}

static double scan_sign(const char **text)
{
    bool is_negative = **text == '-';
    *text += is_negative || **text == '+';
    return is_negative ? -1 : 1;
}

/* NAN unless the text is a decimal. strtod() would follow the locale. */
static double parse_real(const char *text)
{
    double sign = scan_sign(&text), digits = 0, divisor = 1, power = 0;
    bool has_point = false, has_digit = false;
    for (; tg_is_digit(*text) || (*text == '.' && !has_point); text++) {
        if (*text == '.') {
            has_point = true;
            continue;
        }
        has_digit = true;
        digits = 10 * digits + (*text - '0');
        divisor *= has_point ? 10 : 1;
    }
    if (tg_to_upper(*text) == 'E') {
        int32_t exponent = 0;
        text++;
        power = scan_sign(&text);
        has_digit &= tg_scan_integer(&text, &exponent);
        power *= exponent;
    }
    return has_digit && !*text ? sign * digits / divisor * (power ? pow(10, power) : 1) : NAN;
}

float tg_source_real(tg_source *source)
{
    double number = parse_real(tg_source_word(source));
    if (fabs(number) <= FLT_MAX)
        return (float)number;
    tg_source_fail(source, TG_ERROR_FORMAT, "the model is corrupt: '%.20s' is not a finite number",
                   source->word);
    return 0;
}

static float only_finite(tg_source *source, float weight)
{
    if (!isfinite(weight))
        tg_source_fail(source, TG_ERROR_FORMAT, "the model is corrupt: a weight is not finite");
    return weight;
}

static float take_float(tg_source *source)
{
    uint8_t gathered[4];
    const uint8_t *bytes = gathered;
    if (source->end - source->next >= 4) {
        bytes = source->next;
        source->next += 4;
    } else {
        for (int i = 0; i < 4; i++)
            gathered[i] = take_byte(source);
    }
    union {
        uint32_t bits;
        float number;
    } read = {bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24};
    return only_finite(source, read.number);
}

typedef enum encoding {
    AS_WORDS,
    AS_FLOATS,
    AS_BYTES
} encoding;

static encoding take_mark(tg_source *source)
{
    if (skip_space(source) != '@')
        return AS_WORDS;
    source->next++;
    bool is_bytes = peek(source) == 'I';
    for (const char *rest = is_bytes ? "I8@" : "BIN@"; *rest; rest++)
        if (take_byte(source) != (uint8_t)*rest)
            tg_source_fail(source, TG_ERROR_FORMAT, "the model is corrupt: @BIN@ is missing");
    return is_bytes ? AS_BYTES : AS_FLOATS;
}

static float take_multiple(tg_source *source, float step)
{
    int byte = take_byte(source);
    return only_finite(source, step * (float)(byte > INT8_MAX ? byte - 256 : byte));
}

bool tg_source_floats(tg_source *source, float *out, size_t count)
{
    encoding stored = take_mark(source);
    bool has_negative = false;
    float step = 0;
    for (size_t i = 0; i < count && !source->status; i++) {
        if (stored == AS_BYTES && i % GROUP == 0)
            step = take_float(source);
        float number = stored == AS_BYTES    ? take_multiple(source, step)
                       : stored == AS_FLOATS ? take_float(source)
                                             : tg_source_real(source);
        if (out)
            out[i] = fabsf(number) < NEGLIGIBLE ? 0 : number;
        has_negative |= number < 0;
    }
    return has_negative;
}
