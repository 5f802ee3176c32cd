/* Recognising a file's format, running the stages of reading, and placing the warnings. */
#include <stdio.h>

#include "base/unicode.h"
#include "record/line_formats.h"
#include "record/sgf_scan.h"

enum {
    SNIFFED_BYTES = 4096
};

typedef enum file_format {
    UNOPENED,
    SGF,
    GIB,
    NGF,
    UGF,
    DIAGRAM,
    EXHAUSTED
} file_format;

struct tg_reader {
    tg_read_state state;
    file_format format;
    tg_buffer decoded;
    char guessed[TG_CHARSET_NAME_SIZE]; /* the charset of the whole text, if a warning is due */
    const char *unreadable;             /* its charset, if iconv has no converter for that */
};

static tg_file_place advance(tg_file_place mark, const char *to, const char *end)
{
    for (; mark.at < to; mark.at++) {
        char c = *mark.at;
        if (c == '\n' || (c == '\r' && (mark.at + 1 == end || mark.at[1] != '\n'))) {
            mark.line++;
            mark.column = 1;
        } else {
            mark.column += ((uint8_t)c & 0xC0) != 0x80;
        }
    }
    return mark;
}

static tg_file_place locate(tg_read_state *state, const char *at)
{
    tg_file_place *start = &state->start_place, *last = &state->last_place;
    if (at >= state->start)
        *start = advance(*start, state->start, state->end);
    if (at < last->at || last->at < start->at)
        *last = at >= start->at ? *start : (tg_file_place){state->text, 1, 1};
    return *last = advance(*last, at, state->end);
}

static void keep_warning(tg_record *record, const char *message)
{
    const char *copy = tg_arena_text(&record->arena, message, strlen(message));
    if (copy && TG_RESERVE(record->warnings, record->warning_capacity, record->warning_count + 1))
        record->warnings[record->warning_count++] = copy;
    else
        record->status = TG_ERROR_MEMORY;
}

void tg_warn(tg_read_state *state, const char *at, const char *format, ...)
{
    tg_record *record = state->record;
    if (state->error.status || record->warning_count > TG_MAX_WARNINGS)
        return;
    tg_file_place place = locate(state, at);
    tg_error warning;
    va_list values;
    va_start(values, format);
    tg_error_vset(&warning, TG_ERROR_FORMAT, place.line, place.column, format, values);
    va_end(values);
    if (record->warning_count == TG_MAX_WARNINGS)
        tg_error_set(&warning, TG_ERROR_FORMAT, place.line, place.column,
                     "more repairs follow, and are not listed");
    if (state->strict)
        state->error = warning;
    else
        keep_warning(record, warning.message);
}

void tg_refuse(tg_read_state *state, const char *at, tg_status status, const char *format, ...)
{
    if (state->error.status)
        return;
    tg_file_place place = locate(state, at);
    va_list values;
    va_start(values, format);
    tg_error_vset(&state->error, status, place.line, place.column, format, values);
    va_end(values);
}

void tg_warn_of_charset(tg_read_state *state, const char *at, const char *declared,
                        const char *chosen, bool is_utf8)
{
    tg_charsets *charsets = &state->charsets;
    if (*charsets->forced)
        return;
    bool is_declared = declared && *declared;
    const char *advice = is_utf8 ? "" : "; if that is wrong, name the charset with --encoding";
    if (is_declared && !tg_charset_is_known(charsets, tg_charset_superset(declared))) {
        tg_warn(state, at, "iconv has no converter for the declared charset, %.30s: read as %s%s",
                declared, chosen, advice);
        return;
    }
    if (is_declared && tg_charset_is_expected(declared, chosen))
        return;
    if (is_declared)
        tg_warn(state, at, "the text does not fit its declared charset, %.30s: read as %s%s",
                declared, chosen, advice);
    else
        tg_warn(state, at, "no charset is declared: read as %s%s", chosen, advice);
    const char *missing = is_utf8 ? NULL : tg_charset_missing(charsets);
    if (missing)
        tg_warn(state, at,
                "iconv has no converter for %s, so the guess could not try every charset", missing);
}

tg_status tg_reader_new(tg_reader **out, const tg_reader_options *options, tg_error *err)
{
    tg_reader *reader = *out = TG_NEW(tg_reader, 1);
    if (!reader)
        return TG_FAIL_MEMORY(err);
    reader->format = EXHAUSTED;
    reader->state.strict = options && options->strict;
    reader->state.for_patterns = options && options->for_patterns;
    bool is_lower =
        options && options->largest_game > 0 && options->largest_game < TG_MAX_RECORD_SIZE >> 20;
    reader->state.largest_game = is_lower ? options->largest_game << 20 : TG_MAX_RECORD_SIZE;
    if (options && options->encoding &&
        !tg_charsets_force(&reader->state.charsets, options->encoding)) {
        tg_reader_free(reader);
        *out = NULL;
        return TG_FAIL(
            err, TG_ERROR_ARGUMENT,
            "iconv has no converter for '%.40s': try UTF-8, GBK, Big5, Shift_JIS, EUC-JP, "
            "EUC-KR or Latin-1",
            options->encoding);
    }
    return TG_OK;
}

void tg_reader_free(tg_reader *reader)
{
    if (!reader)
        return;
    tg_charsets_release(&reader->state.charsets);
    tg_graph_free(reader->state.last_grid);
    tg_buffer_release(&reader->decoded);
    tg_free(reader);
}

static void set_text(tg_read_state *state, const char *text, size_t size)
{
    state->end = text + size;
    state->text = state->at = state->start = text + tg_utf8_mark_length(text, size);
    state->start_place = state->last_place = (tg_file_place){state->text, 1, 1};
    state->has_byte_order_mark = state->text != text;
}

void tg_reader_start(tg_reader *reader, const void *bytes, size_t size)
{
    set_text(&reader->state, size ? bytes : "", size);
    reader->state.is_decoded = false;
    reader->format = UNOPENED;
    reader->guessed[0] = '\0';
    reader->unreadable = NULL;
    tg_buffer_release(&reader->decoded);
}

static void use_decoded(tg_reader *reader)
{
    const char *text = tg_buffer_view(&reader->decoded);
    set_text(&reader->state, text, reader->decoded.failed ? 0 : reader->decoded.size);
    reader->state.is_decoded = true;
}

/* Some charsets hide SGF's own punctuation, so a text in one is decoded before anything else. */
static void decode_wide_text(tg_reader *reader)
{
    tg_read_state *state = &reader->state;
    size_t size = (size_t)(state->end - state->text);
    const char *charset = tg_charset_of_whole(&state->charsets, state->text, size);
    if (charset && !tg_charset_is_known(&state->charsets, charset)) {
        reader->unreadable = charset;
        return;
    }
    if (charset)
        tg_charset_decode(&state->charsets, charset, &reader->decoded, state->text, size);
    if (charset || tg_utf16_decode(&reader->decoded, state->text, size))
        use_decoded(reader);
}

static void decode_lines(tg_reader *reader)
{
    tg_read_state *state = &reader->state;
    size_t size = (size_t)(state->end - state->text);
    if (state->is_decoded || tg_ascii_span(state->text, size) == size)
        return;
    /* UGF names its charset, among the first lines. */
    char declared[TG_LINE_SIZE] = "";
    tg_text_line line;
    const char *at = state->text;
    for (int i = 0; i < 8 && reader->format == UGF && tg_next_line(&line, &at, state->end); i++)
        if (strncmp(line.text, "Lang=", 5) == 0)
            tg_line_field(declared, line.text, '=', 1);
    const char *charset = tg_charset_choose(&state->charsets, declared, state->text, size);
    bool is_utf8 = strcmp(charset, "UTF-8") == 0 && tg_utf8_span(state->text, size) == size;
    if (!is_utf8 && !tg_charset_is_expected(declared, charset))
        snprintf(reader->guessed, sizeof reader->guessed, "%s", charset);
    tg_charset_decode(&state->charsets, charset, &reader->decoded, state->text, size);
    use_decoded(reader);
}

static file_format recognise_from(const tg_read_state *state, const char *text)
{
    const char *first = tg_sgf_skip_spaces(text, state->end);
    if (state->end - first > 1 && first[0] == '(' && first[1] == ';' && tg_sgf_find(state))
        return SGF;
    return tg_gib_recognise(text, state->end)   ? GIB
           : tg_ugf_recognise(text, state->end) ? UGF
           : tg_ngf_recognise(text, state->end) ? NGF
           : tg_sgf_find(state)                 ? SGF
                                                : DIAGRAM;
}

static void open_text(tg_reader *reader)
{
    tg_read_state *state = &reader->state;
    decode_wide_text(reader);
    reader->format = recognise_from(state, state->text);
    if (reader->format == SGF)
        return;
    /* Most files that are tried as diagrams are none, and what is drawn is ASCII or UTF-8. */
    if (reader->format != DIAGRAM && state->end - state->text <= state->largest_game)
        decode_lines(reader);
}

static void end_line_format(tg_reader *reader)
{
    tg_text_line line = {0};
    while (tg_next_line(&line, &reader->state.at, reader->state.end) && !*line.text)
        continue;
    if (reader->state.record->root && *line.text)
        tg_warn(&reader->state, line.at, "text after the game is skipped");
    reader->format = EXHAUSTED;
}

static void build_tree(tg_reader *reader)
{
    static void (*const read_lines[])(tg_read_state *) = {
        [GIB] = tg_gib_read, [NGF] = tg_ngf_read, [UGF] = tg_ugf_read, [DIAGRAM] = tg_diagram_read};
    tg_read_state *state = &reader->state;
    if (reader->format == SGF) {
        tg_sgf_parse(state);
    } else if (state->end - state->text > state->largest_game) {
        tg_refuse(state, state->text, TG_ERROR_LIMIT, "a file that is not SGF may be at most %d MB",
                  state->largest_game >> 20);
    } else {
        if (*reader->guessed)
            tg_warn_of_charset(state, state->at, NULL, reader->guessed, false);
        read_lines[reader->format](state);
        if (reader->format != DIAGRAM &&
            !(state->record->root && recognise_from(state, state->at) == reader->format))
            end_line_format(reader);
    }
}

static void refuse_as_no_record(tg_read_state *state)
{
    tg_refuse(state, state->text, TG_ERROR_FORMAT, "%s",
              state->text == state->end
                  ? "this is no Go record: the file is empty"
                  : "this is no Go record: expected SGF, which starts with '(;', or GIB, NGF, UGF "
                    "or a diagram of X, O and dots");
}

tg_status tg_reader_next(tg_record **out, tg_reader *reader, tg_error *err)
{
    *out = NULL;
    tg_read_state *state = &reader->state;
    bool is_first = reader->format == UNOPENED;
    if (is_first)
        open_text(reader);
    else if (reader->format == EXHAUSTED || state->at == state->end)
        return TG_OK;
    if (reader->unreadable) {
        reader->format = EXHAUSTED;
        return TG_FAIL(err, TG_ERROR_FORMAT, "the file is in %s, for which iconv has no converter",
                       reader->unreadable);
    }
    tg_record *record = state->record = reader->decoded.failed ? NULL : tg_tree_new();
    if (!record) {
        reader->format = EXHAUSTED;
        return TG_FAIL_MEMORY(err);
    }
    state->error.status = TG_OK;
    state->last_move_letter = 0;
    state->implies_handicap = reader->format == GIB || reader->format == NGF;
    const char *before = state->at;
    build_tree(reader);
    if (record->root && !record->status && !state->error.status)
        tg_repair(state);
    if (is_first && !record->root && !record->status)
        refuse_as_no_record(state);
    if ((!record->root && reader->format != SGF) || record->status || state->at == before)
        reader->format = EXHAUSTED;

    tg_status status = tg_tree_report(record, err);
    if (!status && (status = state->error.status) && err)
        *err = state->error;
    if (status || !record->root)
        tg_record_free(record);
    else
        *out = record;
    return status;
}

bool tg_looks_like_record(const void *bytes, size_t size)
{
    /* Without zero bytes and byte-order marks, the start of UTF-16 reads like any other. */
    char start[SNIFFED_BYTES];
    size_t used = 0;
    for (const char *at = bytes; size-- && used < sizeof start; at++)
        if (*at && (used || (uint8_t)*at < 0x80))
            start[used++] = *at;
    tg_read_state state = {0};
    set_text(&state, start, used);
    const char *first = tg_sgf_skip_spaces(start, state.end);
    file_format format = recognise_from(&state, state.text);
    if (format == DIAGRAM)
        return state.end - first > 2 && first[0] == '$' && first[1] == '$';
    return format != SGF || tg_sgf_find(&state) == first;
}

tg_status tg_record_parse(tg_record **out, const void *bytes, size_t size, tg_error *err)
{
    *out = NULL;
    tg_reader *reader;
    tg_status status = tg_reader_new(&reader, NULL, err);
    if (status)
        return status;
    tg_reader_start(reader, bytes, size);
    status = tg_reader_next(out, reader, err);
    tg_reader_free(reader);
    return status;
}

int32_t tg_record_warning_count(const tg_record *record)
{
    return record->warning_count;
}

const char *tg_record_warning(const tg_record *record, int32_t index)
{
    return record->warnings[index];
}
