/* Reading a certificate's text, which is words with any white space between them. After the first
 * fault every read gives a harmless value, so the callers test for one only before they use it. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/scan.h"
#include "board/position.h"
#include "verify/certificate.h"
#include "verify/threats.h"
#include "verify/words.h"

typedef struct reader {
    const char *at, *end;
    int32_t line;
    char word[TG_MAX_CERTIFICATE_AREA + 1];
    tg_certificate *certificate;
    tg_graph *graph;
    tg_status status;
    tg_error *err;
} reader;

static void refuse(reader *r, const char *expected)
{
    if (r->status)
        return;
    r->status = r->word[0] || r->at < r->end
                    ? TG_FAIL_AT(r->err, TG_ERROR_FORMAT, r->line, 0,
                                 "the certificate is damaged: expected %s, not \"%.40s\"", expected,
                                 r->word)
                    : TG_FAIL_AT(r->err, TG_ERROR_FORMAT, r->line, 0,
                                 "the certificate is cut short: expected %s", expected);
}

static const char *read_word(reader *r)
{
    size_t length = 0;
    for (; r->at < r->end && tg_is_space(*r->at); r->at++)
        r->line += *r->at == '\n';
    for (; r->at < r->end && !tg_is_space(*r->at) && length < sizeof r->word - 1; r->at++)
        r->word[length++] = (char)(*r->at ? *r->at : 1);
    r->word[length] = '\0';
    return r->word;
}

static void expect(reader *r, const char *key)
{
    if (key && strcmp(read_word(r), key) != 0)
        refuse(r, key);
}

/* Each of these reads a value, after its key unless that is NULL. */

static int32_t read_number(reader *r, const char *key, int32_t least, int32_t most)
{
    int32_t number = 0;
    expect(r, key);
    const char *text = read_word(r);
    bool is_negative = *text == '-';
    text += is_negative;
    bool is_number = tg_scan_integer(&text, &number) && !*text;
    number = is_negative ? -number : number;
    if (!is_number || number < least || number > most) {
        char expected[64];
        snprintf(expected, sizeof expected, "a number from %d to %d", least, most);
        refuse(r, expected);
    }
    return r->status ? least : number;
}

static int read_choice(reader *r, const char *key, const char *const *words, const char *expected)
{
    expect(r, key);
    read_word(r);
    for (int i = 0; words[i]; i++)
        if (strcmp(r->word, words[i]) == 0)
            return i;
    refuse(r, expected);
    return 0;
}

static tg_colour read_colour(reader *r, const char *key)
{
    return TG_BLACK + read_choice(r, key, TG_COLOUR_WORDS + TG_BLACK, "B or W");
}

/* `least` is 0, TG_PASS or TG_NO_POINT, to allow those too. */
static tg_point read_point(reader *r, const char *key, tg_point least)
{
    tg_point point = TG_NO_POINT;
    expect(r, key);
    if (strcmp(read_word(r), "-") != 0 &&
        (r->status || tg_graph_find_point(&point, r->graph, r->word, TG_LABELS_STANDARD, NULL)))
        refuse(r, "a point of the board");
    if (point < least)
        refuse(r, "a point of the board");
    return r->status ? 0 : point;
}

static tg_point read_optional_point(reader *r, const char *key)
{
    tg_point point = read_point(r, key, TG_NO_POINT);
    if (point == TG_PASS)
        refuse(r, "a point of the board");
    return point;
}

/* Reads a count and makes an array for it. Each item takes some bytes of the text, so a count that
 * the rest cannot hold is refused before any memory is taken. The count is 0 after a fault. */
static void *read_array(reader *r, const char *key, int32_t *count, int32_t least, int32_t most,
                        size_t item_size, int32_t item_bytes)
{
    *count = read_number(r, key, least, most);
    if (!r->status && *count > (r->end - r->at) / item_bytes)
        r->status = TG_FAIL_AT(r->err, TG_ERROR_FORMAT, r->line, 0,
                               "the certificate is cut short: %d items cannot follow", *count);
    void *array =
        r->status ? NULL : tg_arena_array(&r->certificate->arena, TG_MAX(*count, 1), item_size);
    if (!array && !r->status)
        r->status = TG_FAIL_MEMORY(r->err);
    *count = array ? *count : 0;
    return array;
}

static tg_point *read_points(reader *r, const char *key, int32_t *count, int32_t most)
{
    tg_point *points = read_array(r, key, count, 0, most, sizeof *points, 2);
    for (int32_t i = 0; i < *count && !r->status; i++)
        points[i] = read_point(r, NULL, 0);
    return points;
}

static void read_custom_graph(reader *r)
{
    int32_t size, line_count;
    const char **names = read_array(r, NULL, &size, 1, TG_MAX_POINTS, sizeof(char *), 2);
    for (int32_t i = 0; i < size && !r->status; i++) {
        read_word(r);
        if (!(names[i] = tg_arena_text(&r->certificate->arena, r->word, strlen(r->word))))
            r->status = TG_FAIL_MEMORY(r->err);
    }
    tg_line *lines = read_array(r, "lines", &line_count, 0, TG_MAX_LINES, sizeof *lines, 4);
    for (int32_t i = 0; i < line_count && !r->status; i++) {
        tg_point from = read_number(r, NULL, 0, size - 1);
        lines[i] = (tg_line){from, read_number(r, NULL, 0, size - 1)};
    }
    if (!r->status)
        r->status = tg_graph_new(&r->graph, size, lines, line_count, names, NULL, r->err);
}

static void read_position(reader *r)
{
    tg_position **position = &r->certificate->position;
    expect(r, "board");
    if (strcmp(read_word(r), "graph") == 0)
        read_custom_graph(r);
    else if (!r->status)
        r->status = tg_graph_named(&r->graph, r->word, r->err);
    if (r->status || (r->status = tg_position_new(position, r->graph, r->err)))
        return;
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        int32_t count;
        const tg_point *stones =
            read_points(r, colour == TG_BLACK ? "black" : "white", &count, r->graph->size);
        for (int32_t i = 0; i < count && !r->status; i++) {
            if ((*position)->colour[stones[i]] != TG_EMPTY)
                refuse(r, "each point once");
            tg_position_paint(*position, stones[i], colour);
        }
    }
    tg_position_rebuild(*position);
}

static void read_node(reader *r, const tg_claim *claim, tg_proof_node *node)
{
    size_t size = (size_t)claim->area_size;
    int32_t last = claim->area_size - 1;
    if (strlen(read_word(r)) != size || strspn(r->word, TG_PATTERN_LETTERS) != size)
        refuse(r, "a pattern of the area");
    uint8_t *pattern = r->status ? NULL : tg_arena_take(&r->certificate->arena, size);
    if (!pattern && !r->status)
        r->status = TG_FAIL_MEMORY(r->err);
    for (size_t i = 0; pattern && i < size; i++)
        pattern[i] = (uint8_t)(strchr(TG_PATTERN_LETTERS, r->word[i]) - TG_PATTERN_LETTERS);
    node->pattern = pattern;
    node->mover = read_colour(r, NULL);
    node->lead = read_number(r, NULL, -TG_MOST_THREATS, TG_MOST_THREATS);
    node->ko = read_number(r, NULL, -1, last);
    node->ko = node->ko < 0 ? TG_NO_POINT : node->ko;
    node->kind = read_choice(r, NULL, TG_KIND_WORDS, "end, play or replies");
    bool is_play = node->kind == TG_NODE_PLAY, is_end = node->kind == TG_NODE_END;
    tg_edge *edges = read_array(r, NULL, &node->edge_count, is_play,
                                is_play ? 1 : claim->area_size + 1, sizeof *edges, 4);
    for (int32_t i = 0; i < node->edge_count && !r->status; i++) {
        edges[i].move = read_number(r, NULL,
                                    is_end ? 0
                                    : i    ? edges[i - 1].move + 1
                                           : TG_PASS,
                                    last);
        edges[i].next = is_end ? read_number(r, NULL, 0, last)
                               : read_number(r, NULL, TG_NO_NODE, claim->node_count - 1);
    }
    node->edges = edges;
}

static void read_claim(reader *r, tg_claim *claim)
{
    claim->aim = read_choice(r, "claim", TG_AIM_WORDS, "capture or two-eyes");
    claim->defender = read_colour(r, "defender");
    claim->winner = read_colour(r, "winner");
    claim->lead = read_number(r, "lead", -TG_MOST_THREATS, TG_MOST_THREATS);
    claim->area = read_points(r, "area", &claim->area_size, TG_MAX_CERTIFICATE_AREA);
    claim->safe = read_points(r, "safe", &claim->safe_count, TG_MAX_POINTS);
    tg_proof_node *nodes = read_array(r, "nodes", &claim->node_count, 1, INT32_MAX - 1,
                                      sizeof *nodes, claim->area_size + 12);
    for (int32_t i = 0; i < claim->node_count && !r->status; i++)
        read_node(r, claim, &nodes[i]);
    claim->nodes = nodes;
}

static void read_answer(reader *r, tg_certified_answer *answer)
{
    tg_verified_answer *stated = &answer->stated;
    const char *fates[TG_FATE_UNSTABLE + 1] = {NULL};
    for (tg_fate fate = 0; fate < TG_FATE_UNSTABLE; fate++)
        fates[fate] = tg_fate_name(fate);
    stated->fate = read_choice(r, "answer", fates, "an outcome");
    stated->to_play = read_colour(r, "to-play");
    answer->ko = read_optional_point(r, "ko");
    stated->move = read_point(r, "move", TG_NO_POINT);
    stated->assumed = read_points(r, "assumed", &stated->assumed_count, TG_MAX_POINTS);
    answer->claim_count = read_number(r, "claims", 1, TG_MOST_CLAIMS);
    for (int32_t i = 0; i < answer->claim_count && !r->status; i++) {
        read_claim(r, &answer->claims[i]);
        stated->nodes += answer->claims[i].node_count;
    }
}

static void read_question(reader *r, tg_certified_question *question)
{
    question->position = r->certificate->position;
    question->topic = read_choice(r, "question", TG_TOPIC_WORDS, "group, race or capture");
    question->owner = read_colour(r, "owner");
    question->stone = read_point(r, "stone", 0);
    question->rival = read_optional_point(r, "rival");
    question->enough_liberties = read_number(r, "liberties", 0, TG_MAX_POINTS);
}

static void read_checksum(reader *r, const char *start)
{
    char sum[9];
    snprintf(sum, sizeof sum, "%08x", tg_certificate_checksum(start, (size_t)(r->at - start)));
    expect(r, "checksum");
    if (strcmp(read_word(r), sum) != 0 && !r->status)
        r->status = TG_FAIL(r->err, TG_ERROR_FORMAT,
                            "the certificate is damaged: its checksum does not match");
    if (*read_word(r))
        refuse(r, "the end");
}

tg_status tg_certificate_read(tg_certificate *certificate, const char *text, size_t size,
                              tg_error *err)
{
    *certificate = (tg_certificate){0};
    if (size > TG_MAX_CERTIFICATE_SIZE)
        return TG_FAIL(err, TG_ERROR_LIMIT, "a certificate may have at most %d MB",
                       TG_MAX_CERTIFICATE_SIZE >> 20);
    size_t mark = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    reader r = {
        size ? text + mark : NULL, size ? text + size : NULL, 1, "", certificate, .err = err};
    if (strcmp(read_word(&r), "tengen-certificate") != 0)
        return TG_FAIL(err, TG_ERROR_FORMAT, "this is not a certificate");
    int32_t version = read_number(&r, NULL, 1, INT32_MAX);
    if (version > TG_CERTIFICATE_VERSION)
        return TG_FAIL(err, TG_ERROR_FORMAT,
                       "the certificate is of format %d, which needs a later tengen", version);
    read_position(&r);
    read_question(&r, &certificate->question);
    certificate->answer_count = read_number(&r, "answers", 1, TG_COUNT_OF(certificate->answers));
    for (int32_t i = 0; i < certificate->answer_count && !r.status; i++)
        read_answer(&r, &certificate->answers[i]);
    if (!r.status)
        read_checksum(&r, text + mark);
    tg_graph_free(r.graph);
    return r.status;
}

void tg_certificate_release(tg_certificate *certificate)
{
    tg_position_free(certificate->position);
    tg_arena_release(&certificate->arena);
}
