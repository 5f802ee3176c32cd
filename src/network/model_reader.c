/* A model file is words between white space. An array is more words, or "@BIN@" and then
 * little-endian floats, or "@I8@" and then groups: one such float, and up to 64 signed bytes that
 * it multiplies. The last is tengen's own, for the built-in network. */
#include "network/model_reader.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/scan.h"
#include "base/zlib_memory.h"

enum {
    END = -1,
    LONGEST_GAP = 1000, /* of white space, of which a small gzip file can hold gigabytes */
    MOST_BYTES_TO_CHECK = 64 << 20,
    GROUP = 64,
    GZIP_ONLY = 16 + MAX_WBITS
};

/* Smaller weights change nothing, and their products are subnormal, which some processors take a
 * hundred times as long over. */
static const float NEGLIGIBLE = 1e-30F;

void tg_model_fail(tg_model_reader *reader, tg_status status, const char *format, ...)
{
    if (reader->status)
        return;
    char message[TG_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    bool has_place = *reader->place && status != TG_ERROR_MEMORY;
    reader->status = TG_FAIL(reader->err, status, "%s%s%.60s%s", message, has_place ? " (in " : "",
                             has_place ? reader->place : "", has_place ? ")" : "");
    reader->next = reader->end;
}

void tg_model_open(tg_model_reader *reader, const void *bytes, size_t size, tg_error *err)
{
    const uint8_t *start = size ? bytes : reader->window;
    *reader = (tg_model_reader){.err = err, .next = start, .end = start + size};
    reader->is_gzip = size >= 2 && start[0] == 0x1F && start[1] == 0x8B;
    if (!reader->is_gzip)
        return;
    reader->next = reader->end;
    reader->stream = (z_stream){.next_in = start,
                                .avail_in = (uInt)size,
                                .zalloc = tg_zlib_allocate,
                                .zfree = tg_zlib_free};
    reader->is_gzip_broken = inflateInit2(&reader->stream, GZIP_ONLY) != Z_OK;
    if (reader->is_gzip_broken)
        tg_model_fail(reader, TG_ERROR_MEMORY, "out of memory");
}

/* Returns whether there is more. */
static bool refill(tg_model_reader *reader)
{
    z_stream *stream = &reader->stream;
    while (reader->next == reader->end && reader->is_gzip && !reader->is_inflated &&
           !reader->status) {
        stream->next_out = reader->window;
        stream->avail_out = sizeof reader->window;
        int outcome = inflate(stream, Z_NO_FLUSH);
        reader->next = reader->window;
        reader->end = stream->next_out;
        reader->is_inflated = outcome == Z_STREAM_END;
        reader->is_gzip_broken = outcome != Z_OK && outcome != Z_STREAM_END;
        if (outcome == Z_MEM_ERROR)
            tg_model_fail(reader, TG_ERROR_MEMORY, "out of memory");
        else if (outcome == Z_BUF_ERROR)
            tg_model_fail(reader, TG_ERROR_FORMAT, "the model is truncated");
        else if (reader->is_gzip_broken)
            tg_model_fail(reader, TG_ERROR_FORMAT, "the model is corrupt: gzip finds %s",
                          stream->msg ? stream->msg : "an error");
    }
    return reader->next != reader->end;
}

static int peek(tg_model_reader *reader)
{
    return reader->next != reader->end || refill(reader) ? *reader->next : END;
}

static uint8_t take_byte(tg_model_reader *reader)
{
    if (peek(reader) != END)
        return *reader->next++;
    tg_model_fail(reader, TG_ERROR_FORMAT, "the model is truncated");
    return 0;
}

/* Returns what follows the space. */
static int skip_space(tg_model_reader *reader)
{
    for (int length = 0; tg_is_space((char)peek(reader)); length++) {
        reader->next++;
        if (length == LONGEST_GAP)
            tg_model_fail(reader, TG_ERROR_FORMAT, "the model is corrupt: it has a long blank");
    }
    return peek(reader);
}

/* A damaged gzip file mostly inflates to nonsense long before its checksum tells why. */
static void look_for_damage(tg_model_reader *reader)
{
    tg_status status = reader->status;
    uLong limit = reader->stream.total_out + MOST_BYTES_TO_CHECK;
    reader->status = TG_OK;
    while (reader->stream.total_out < limit && refill(reader))
        reader->next = reader->end;
    reader->status = reader->status ? reader->status : status;
}

tg_status tg_model_close(tg_model_reader *reader)
{
    *reader->place = '\0';
    if (reader->status && reader->is_gzip && !reader->is_gzip_broken)
        look_for_damage(reader);
    if (skip_space(reader) != END || (reader->is_gzip && reader->stream.avail_in))
        tg_model_fail(reader, TG_ERROR_FORMAT, "the model is corrupt: it goes on after its end");
    if (reader->is_gzip)
        inflateEnd(&reader->stream);
    return reader->status;
}

const char *tg_model_word(tg_model_reader *reader)
{
    size_t length = 0;
    skip_space(reader);
    for (int c; (c = peek(reader)) != END && !tg_is_space((char)c);) {
        if (c < ' ' || length == TG_MODEL_WORD_SIZE - 1)
            tg_model_fail(reader, TG_ERROR_FORMAT,
                          "the model is corrupt: other data stands where a word should");
        else
            reader->word[length++] = (char)*reader->next++;
    }
    if (peek(reader) == END) /* even the last word has a line break after it */
        tg_model_fail(reader, TG_ERROR_FORMAT, "the model is truncated");
    reader->word[reader->status ? 0 : length] = '\0';
    return reader->word;
}

void tg_model_name(tg_model_reader *reader)
{
    memcpy(reader->place, tg_model_word(reader), sizeof reader->place);
}

int32_t tg_model_integer(tg_model_reader *reader)
{
    const char *text = tg_model_word(reader);
    int32_t number = 0;
    if (tg_scan_integer(&text, &number) && !*text)
        return number;
    tg_model_fail(reader, TG_ERROR_FORMAT, "the model is corrupt: '%.20s' is not a whole number",
                  reader->word);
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

float tg_model_real(tg_model_reader *reader)
{
    double number = parse_real(tg_model_word(reader));
    if (fabs(number) <= FLT_MAX)
        return (float)number;
    tg_model_fail(reader, TG_ERROR_FORMAT, "the model is corrupt: '%.20s' is not a finite number",
                  reader->word);
    return 0;
}

static float only_finite(tg_model_reader *reader, float weight)
{
    if (!isfinite(weight))
        tg_model_fail(reader, TG_ERROR_FORMAT, "the model is corrupt: a weight is not finite");
    return weight;
}

static float take_float(tg_model_reader *reader)
{
    uint8_t gathered[4];
    const uint8_t *bytes = gathered;
    if (reader->end - reader->next >= 4) {
        bytes = reader->next;
        reader->next += 4;
    } else {
        for (int i = 0; i < 4; i++)
            gathered[i] = take_byte(reader);
    }
    union {
        uint32_t bits;
        float number;
    } read = {bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24};
    return only_finite(reader, read.number);
}

typedef enum encoding {
    AS_WORDS,
    AS_FLOATS,
    AS_BYTES
} encoding;

static encoding take_mark(tg_model_reader *reader)
{
    if (skip_space(reader) != '@')
        return AS_WORDS;
    reader->next++;
    bool is_bytes = peek(reader) == 'I';
    for (const char *rest = is_bytes ? "I8@" : "BIN@"; *rest; rest++)
        if (take_byte(reader) != (uint8_t)*rest)
            tg_model_fail(reader, TG_ERROR_FORMAT, "the model is corrupt: @BIN@ is missing");
    return is_bytes ? AS_BYTES : AS_FLOATS;
}

/* The bytes are decoded in runs, since even a short command may load the built-in network. */
static void take_group(tg_model_reader *reader, float *numbers, size_t count)
{
    float step = take_float(reader);
    only_finite(reader, step * INT8_MIN);
    for (size_t done = 0; done < count && !reader->status;) {
        if (peek(reader) == END)
            tg_model_fail(reader, TG_ERROR_FORMAT, "the model is truncated");
        size_t run = TG_MIN(count - done, (size_t)(reader->end - reader->next));
        const int8_t *bytes = (const int8_t *)reader->next;
        for (size_t i = 0; i < run; i++)
            numbers[done + i] = step * (float)bytes[i];
        reader->next += run;
        done += run;
    }
}

bool tg_model_floats(tg_model_reader *reader, float *out, size_t count)
{
    encoding stored = take_mark(reader);
    int negatives = 0;
    float numbers[GROUP] = {0};
    for (size_t done = 0; done < count && !reader->status; done += GROUP) {
        size_t size = TG_MIN(count - done, (size_t)GROUP);
        if (stored == AS_BYTES)
            take_group(reader, numbers, size);
        for (size_t i = 0; stored != AS_BYTES && i < size && !reader->status; i++)
            numbers[i] = stored == AS_FLOATS ? take_float(reader) : tg_model_real(reader);
        for (size_t i = 0; i < size; i++)
            negatives |= numbers[i] < 0;
        for (size_t i = 0; out && i < size; i++)
            out[done + i] = fabsf(numbers[i]) < NEGLIGIBLE ? 0 : numbers[i];
    }
    return negatives;
}
