/* Writes rows to learn from: label SIZE ROWS SEED MIX RECORDS [TEACHER] > FILE
 *
 * MIX has a letter for each episode that runs at once: r, g, e, w or f, as in episode.h. RECORDS is
 * a collection of games of that size. Without a teacher, a row has only its inputs and the recorded
 * move. The same arguments give the same rows. rows.py reads them. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "episode.h"
#include "network/predictor.h"

enum {
    LARGEST_SIZE = 19,
    MOST_POINTS = LARGEST_SIZE * LARGEST_SIZE,
    MOST_RECORDS = 100000,
    SURPRISE_UNIT = 2048, /* a move's surprise is minus the logarithm of its probability */
    ILLEGAL = UINT16_MAX,
    OWNERSHIP_UNIT = 127
};

/* On disk each array is only as long as the board needs. */
typedef struct row {
    struct {
        float globals[TG_GLOBALS];
        float win, loss, no_result, score, spread, lead;
        int32_t move; /* the recorded one, with a pass after the last point; -1 for none */
    } head;
    uint32_t planes[MOST_POINTS];
    uint16_t surprise[MOST_POINTS + 1];
    int8_t ownership[MOST_POINTS];
    float tie_break;
} row;

static _Noreturn void fail(const char *subject)
{
    perror(subject);
    exit(2);
}

static char *read_file(size_t *size, const char *path)
{
    FILE *file = fopen(path, "rb");
    long length = file && !fseek(file, 0, SEEK_END) ? ftell(file) : -1;
    char *bytes = length < 0 ? NULL : malloc((size_t)length + 1);
    *size = (size_t)length;
    if (!bytes || fseek(file, 0, SEEK_SET) || fread(bytes, 1, *size, file) != *size)
        fail(path);
    fclose(file);
    return bytes;
}

static void read_records(stock *into, const char *path)
{
    static tg_record *records[MOST_RECORDS];
    size_t size;
    char *bytes = read_file(&size, path);
    tg_reader *reader;
    tg_error err;
    insist(tg_reader_new(&reader, NULL, &err), &err);
    tg_reader_start(reader, bytes, size);
    into->records = records;
    for (; size && into->record_count < MOST_RECORDS; into->record_count++) {
        insist(tg_reader_next(&records[into->record_count], reader, &err), &err);
        if (!records[into->record_count])
            break;
    }
    tg_reader_free(reader);
    free(bytes);
}

/* Without a path, it is the built-in network. */
static tg_predictor *hire(const char *path, const tg_graph *graph)
{
    size_t size;
    char *bytes = path ? read_file(&size, path) : NULL;
    tg_network *network;
    tg_predictor *predictor;
    tg_error err;
    insist(path ? tg_network_parse(&network, bytes, size, &err)
                : tg_network_builtin(&network, &err),
           &err);
    insist(tg_predictor_new(&predictor, network, graph, TG_MAX_BATCH, &err), &err);
    tg_network_free(network);
    free(bytes);
    return predictor;
}

static void note_inputs(row *out, const tg_inputs *inputs, tg_point recorded, int32_t points)
{
    *out = (row){.tie_break = inputs->tie_break};
    memcpy(out->head.globals, inputs->globals, sizeof inputs->globals);
    memcpy(out->planes, inputs->planes, (size_t)points * sizeof *out->planes);
    out->head.move = recorded == TG_PASS ? points : recorded == TG_NO_POINT ? -1 : recorded;
    for (tg_point p = 0; p < points; p++)
        out->surprise[p] = inputs->is_legal[p] ? 0 : ILLEGAL;
}

/* Scores go back to what the network gave, before the predictor allowed for ties and void games. */
static void note_prediction(row *out, const tg_prediction *said, int32_t points)
{
    float decided = fmaxf(1 - said->no_result, 1e-3F), score = said->score / decided;
    out->head.win = said->win;
    out->head.loss = said->loss;
    out->head.no_result = said->no_result;
    out->head.score = score + out->tie_break;
    out->head.spread = sqrtf(fmaxf(0, said->score_square / decided - score * score));
    out->head.lead = said->lead / decided + out->tie_break;
    for (tg_point p = 0; p <= points; p++)
        if (said->policy[p] >= 0)
            out->surprise[p] = (uint16_t)fminf(ILLEGAL - 1, -logf(said->policy[p]) * SURPRISE_UNIT);
    for (tg_point p = 0; p < points; p++)
        out->ownership[p] = (int8_t)lrintf(said->ownership[p] * OWNERSHIP_UNIT);
}

static void write_row(const row *r, size_t points)
{
    if (!fwrite(&r->head, sizeof r->head, 1, stdout) ||
        !fwrite(r->planes, points * sizeof *r->planes, 1, stdout) ||
        !fwrite(r->surprise, (points + 1) * sizeof *r->surprise, 1, stdout) ||
        !fwrite(r->ownership, points * sizeof *r->ownership, 1, stdout))
        fail("the rows");
}

/* Writes a row for each episode, and moves it on. */
static void label(episode *episodes, int32_t count, stock *from, tg_encoder *encoder,
                  tg_predictor *teacher)
{
    static row rows[TG_MAX_BATCH];
    int32_t points = tg_graph_point_count(from->graph);
    for (int32_t i = 0; i < count; i++) {
        episode *e = &episodes[i];
        bool hides = e->hides_history ||
                     (e->kind != EPISODE_RECORDED && tg_random_below(&from->random, 30) == 0);
        tg_encoder_begin(encoder, e->game, (tg_view){.hides_history = hides});
        const tg_inputs *inputs = tg_encoder_finish(encoder, e->game);
        note_inputs(&rows[i], inputs, e->recorded, points);
        if (teacher)
            tg_predictor_push(teacher, inputs, tg_random_below(&from->random, TG_SYMMETRIES));
    }
    const tg_prediction *said = teacher ? tg_predictor_run(teacher) : NULL;
    for (int32_t i = 0; i < count; i++) {
        if (said) {
            note_prediction(&rows[i], &said[i], points);
            episode_advance(&episodes[i], from, &said[i]);
        } else {
            episode_begin(&episodes[i], from);
        }
        write_row(&rows[i], (size_t)points);
    }
}

int main(int argc, char **argv)
{
    static const char KINDS[] = "rgewf";
    static episode episodes[TG_MAX_BATCH];
    static stock from;
    int32_t size = argc > 5 ? (int32_t)strtol(argv[1], NULL, 10) : 0;
    int32_t count = size ? (int32_t)strspn(argv[4], KINDS) : 0;
    if (size < 2 || size > LARGEST_SIZE || !count || count > TG_MAX_BATCH || argv[4][count]) {
        fputs("usage: label SIZE ROWS SEED MIX RECORDS [TEACHER] > FILE\n", stderr);
        return 2;
    }
    tg_error err;
    from.random.state = tg_mix(strtoull(argv[3], NULL, 10), (uint64_t)size);
    insist(tg_graph_grid(&from.graph, size, size, &err), &err);
    read_records(&from, argv[5]);
    tg_predictor *teacher = argc > 6 ? hire(argv[6], from.graph) : NULL;
    from.runner = hire(NULL, from.graph);
    tg_encoder *encoder = tg_encoder_new(from.graph);
    if (!encoder)
        fail("the encoder");
    for (int32_t i = 0; i < count; i++) {
        episode_kind kind = (episode_kind)(strchr(KINDS, argv[4][i]) - KINDS);
        episodes[i].kind = from.record_count || kind == EPISODE_FINAL ? kind : EPISODE_WHOLE;
        episode_begin(&episodes[i], &from);
    }
    for (long left = strtol(argv[2], NULL, 10); left > 0; left -= count)
        label(episodes, left < count ? (int32_t)left : count, &from, encoder, teacher);
    tg_encoder_free(encoder);
    tg_predictor_free(teacher);
    tg_predictor_free(from.runner);
    return fflush(stdout) ? 2 : 0;
}
