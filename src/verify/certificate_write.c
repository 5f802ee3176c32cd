/* A certificate as text. docs/certificates.md has the format. */
#include <zlib.h>

#include "base/buffer.h"
#include "base/scan.h"
#include "board/position.h"
#include "verify/certificate.h"
#include "verify/words.h"

uint32_t tg_certificate_checksum(const char *text, size_t size)
{
    uLong sum = 0;
    for (size_t at = 0, end = 0; at < size; at = ++end) {
        while (end < size && !tg_is_space(text[end]))
            end++;
        if (end > at)
            sum = crc32(crc32_z(sum, (const Bytef *)text + at, end - at), (const Bytef *)" ", 1);
    }
    return (uint32_t)sum;
}

static void write_point(tg_buffer *text, const tg_graph *graph, tg_point point)
{
    char name[TG_NAME_SIZE];
    tg_buffer_format(
        text, " %s",
        point == TG_NO_POINT ? "-" : tg_graph_point_name(graph, point, TG_LABELS_STANDARD, name));
}

static void write_points(tg_buffer *text, const char *key, const tg_graph *graph,
                         const tg_point *points, int32_t count)
{
    tg_buffer_format(text, "\n%s %d", key, count);
    for (int32_t i = 0; i < count; i++)
        write_point(text, graph, points[i]);
}

static void write_board(tg_buffer *text, const tg_position *position)
{
    const tg_graph *graph = position->graph;
    tg_buffer_format(text, "\nboard %s", graph->description);
    if (graph->shape == TG_SHAPE_CUSTOM) {
        tg_buffer_format(text, " %d", graph->size);
        for (tg_point point = 0; point < graph->size; point++)
            write_point(text, graph, point);
        tg_buffer_format(text, "\nlines %d", tg_graph_line_count(graph));
        for (tg_point point = 0; point < graph->size; point++)
            TG_EACH_NEIGHBOUR (next, graph, point)
                if (next > point)
                    tg_buffer_format(text, " %d %d", point, next);
    }
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        tg_buffer_format(text, "\n%s %d", colour == TG_BLACK ? "black" : "white",
                         position->counts[colour]);
        for (tg_point point = 0; point < graph->size; point++)
            if (position->colour[point] == colour)
                write_point(text, graph, point);
    }
}

static void write_claim(tg_buffer *text, const tg_graph *graph, const tg_claim *claim)
{
    tg_buffer_format(text, "\nclaim %s defender %s winner %s lead %d", TG_AIM_WORDS[claim->aim],
                     TG_COLOUR_WORDS[claim->defender], TG_COLOUR_WORDS[claim->winner], claim->lead);
    write_points(text, "area", graph, claim->area, claim->area_size);
    write_points(text, "safe", graph, claim->safe, claim->safe_count);
    tg_buffer_format(text, "\nnodes %d", claim->node_count);
    for (const tg_proof_node *node = claim->nodes; node < claim->nodes + claim->node_count;
         node++) {
        tg_buffer_byte(text, '\n');
        for (int32_t i = 0; i < claim->area_size; i++)
            tg_buffer_byte(text, TG_PATTERN_LETTERS[node->pattern[i]]);
        tg_buffer_format(text, " %s %d %d %s %d", TG_COLOUR_WORDS[node->mover], node->lead,
                         TG_MAX(node->ko, -1), TG_KIND_WORDS[node->kind], node->edge_count);
        for (const tg_edge *edge = node->edges; edge < node->edges + node->edge_count; edge++)
            tg_buffer_format(text, " %d %d", edge->move, edge->next);
    }
}

static void write_answer(tg_buffer *text, const tg_graph *graph, const tg_certified_answer *answer)
{
    const tg_verified_answer *stated = &answer->stated;
    tg_buffer_format(text, "\nanswer %s to-play %s ko", tg_fate_name(stated->fate),
                     TG_COLOUR_WORDS[stated->to_play]);
    write_point(text, graph, answer->ko);
    tg_buffer_text(text, " move");
    write_point(text, graph, stated->move);
    write_points(text, "assumed", graph, stated->assumed, stated->assumed_count);
    tg_buffer_format(text, "\nclaims %d", answer->claim_count);
    for (int32_t i = 0; i < answer->claim_count; i++)
        write_claim(text, graph, &answer->claims[i]);
}

void tg_certificate_write(tg_buffer *text, const tg_certificate *certificate)
{
    const tg_certified_question *question = &certificate->question;
    const tg_graph *graph = question->position->graph;
    tg_buffer_format(text, "tengen-certificate %d", TG_CERTIFICATE_VERSION);
    write_board(text, question->position);
    tg_buffer_format(text, "\nquestion %s owner %s stone", TG_TOPIC_WORDS[question->topic],
                     TG_COLOUR_WORDS[question->owner]);
    write_point(text, graph, question->stone);
    tg_buffer_text(text, " rival");
    write_point(text, graph, question->rival);
    tg_buffer_format(text, " liberties %d\nanswers %d", question->enough_liberties,
                     certificate->answer_count);
    for (int32_t i = 0; i < certificate->answer_count; i++)
        write_answer(text, graph, &certificate->answers[i]);
    tg_buffer_format(text, "\nchecksum %08x\n", tg_certificate_checksum(text->bytes, text->size));
}
