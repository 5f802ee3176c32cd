/* A batch: positions are turned by their symmetries on the way in, and on the way out the network's
 * raw numbers become probabilities and points. */
#include "network/inputs.h"

#include <math.h>

#include "base/error.h"
#include "board/position.h"
#include "board/symmetry.h"
#include "network/forward.h"

enum {
    FIRST_WITH_ERRORS = 9, /* versions of the format */
    FIRST_WITH_VARIANCES = 10,
    FIRST_WITH_DEVIATIONS = 14,
    /* The multiplications in a mean layer that make one more thread worth its waits. */
    WORK_A_THREAD = 2000000
};

/* Weights that are all finite can still overflow. */
static const float LARGEST_OUTPUT = 1e4F;

/* What is kept of a position until its batch has run. */
typedef struct slot {
    const tg_point *image_of; /* where the network sees each point */
    float *policy, *ownership;
    float tie_break;
    bool can_lack_result;
} slot;

struct tg_predictor {
    tg_network *network;
    tg_cell extent;
    int32_t area, capacity, threads, count;
    tg_encoder *encoder;
    tg_forward *forward;
    tg_point *symmetries; /* by symmetry and point */
    uint32_t *planes;
    slot slots[TG_MAX_BATCH];
    tg_prediction predictions[TG_MAX_BATCH];
    tg_arena arena;
};

/* A board that is not square is never transposed, since the layers are laid out for its extent. */
static void list_symmetries(tg_predictor *predictor)
{
    tg_cell extent = predictor->extent;
    int allowed = extent.column == extent.row ? ~0 : ~TG_TRANSPOSE;
    tg_point *out = predictor->symmetries;
    for (int symmetry = 0; symmetry < TG_SYMMETRIES; symmetry++)
        for (tg_point p = 0; p < predictor->area; p++)
            *out++ = tg_symmetry_point(extent, p, symmetry & allowed);
}

static bool allocate_arrays(tg_predictor *predictor, const tg_graph *graph)
{
    tg_arena *arena = &predictor->arena;
    for (int32_t i = 0; i < predictor->capacity; i++)
        if (!(predictor->slots[i].policy = TG_ARENA_NEW(arena, float, graph->size + 1)) ||
            !(predictor->slots[i].ownership = TG_ARENA_NEW(arena, float, graph->size)))
            return false;
    return (predictor->symmetries = TG_ARENA_NEW(arena, tg_point, TG_SYMMETRIES * graph->size)) &&
           (predictor->planes = TG_ARENA_NEW(arena, uint32_t, graph->size)) &&
           (predictor->encoder = tg_encoder_new(graph)) &&
           (predictor->forward = tg_forward_new(predictor->network, graph->extent.column,
                                                graph->extent.row, predictor->capacity));
}

tg_status tg_predictor_new(tg_predictor **out, const tg_network *network, const tg_graph *graph,
                           int32_t capacity, tg_error *err)
{
    *out = NULL;
    tg_status status = tg_network_check_game(graph, NULL, err);
    if (status)
        return status;
    if (capacity < 1 || capacity > TG_MAX_BATCH)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a batch holds from 1 to %d positions",
                       TG_MAX_BATCH);
    tg_predictor *predictor = TG_NEW(tg_predictor, 1);
    if (!predictor)
        return TG_FAIL_MEMORY(err);
    *predictor =
        (tg_predictor){tg_network_retain(network), graph->extent, graph->size, capacity, 1};
    if (!allocate_arrays(predictor, graph)) {
        tg_predictor_free(predictor);
        return TG_FAIL_MEMORY(err);
    }
    list_symmetries(predictor);
    if (network->assumes_suicide)
        tg_encoder_assume_suicide(predictor->encoder);
    *out = predictor;
    return TG_OK;
}

void tg_predictor_free(tg_predictor *predictor)
{
    if (!predictor)
        return;
    tg_forward_free(predictor->forward);
    tg_encoder_free(predictor->encoder);
    tg_network_free(predictor->network);
    tg_arena_release(&predictor->arena);
    tg_free(predictor);
}

tg_status tg_predictor_set_threads(tg_predictor *predictor, int32_t threads, tg_error *err)
{
    if (threads < 1)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a predictor needs at least 1 thread");
    const tg_network *network = predictor->network;
    int64_t work = tg_network_cost(network, predictor->extent.column, predictor->extent.row);
    int64_t useful = TG_MIN(work / network->layer_count / WORK_A_THREAD, TG_MAX_SPLIT);
    threads = (int32_t)TG_MIN(threads, TG_MAX(useful, 1));
    if (!tg_forward_reserve_threads(predictor->forward, threads))
        return TG_FAIL_MEMORY(err);
    predictor->threads = threads;
    return TG_OK;
}

int32_t tg_predictor_threads(const tg_predictor *predictor)
{
    return predictor->threads;
}

tg_encoder *tg_predictor_encoder(const tg_predictor *predictor)
{
    return predictor->encoder;
}

void tg_predictor_push(tg_predictor *predictor, const tg_inputs *inputs, int32_t symmetry)
{
    slot *kept = &predictor->slots[predictor->count];
    kept->image_of = predictor->symmetries + symmetry * predictor->area;
    kept->tie_break = inputs->tie_break;
    kept->can_lack_result =
        !inputs->globals[TG_GLOBAL_SUPERKO] || inputs->globals[TG_GLOBAL_TERRITORY];
    for (tg_point p = 0; p < predictor->area; p++) {
        predictor->planes[kept->image_of[p]] = inputs->planes[p];
        kept->policy[p] = inputs->is_legal[p] ? 0 : -INFINITY;
    }
    predictor->predictions[predictor->count] =
        (tg_prediction){inputs->colour, .policy = kept->policy, .ownership = kept->ownership};
    tg_forward_set(predictor->forward, predictor->count++, predictor->planes, inputs->globals);
}

tg_status tg_predictor_add(tg_predictor *predictor, tg_game *game, tg_view view, tg_error *err)
{
    const tg_graph *graph = tg_game_graph(game);
    if (graph->shape != TG_SHAPE_GRID || graph->extent.column != predictor->extent.column ||
        graph->extent.row != predictor->extent.row)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the predictor is for %dx%d, not %s",
                       predictor->extent.column, predictor->extent.row, graph->description);
    if ((unsigned)view.colour > TG_WHITE || (unsigned)view.symmetry >= TG_SYMMETRIES)
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "a symmetry is from 0 to %d, and a colour Black, White or none",
                       TG_SYMMETRIES - 1);
    if (predictor->count == predictor->capacity)
        return TG_FAIL(err, TG_ERROR_LIMIT, "the batch is full");
    tg_encoder_begin(predictor->encoder, game, view);
    tg_predictor_push(predictor, tg_encoder_finish(predictor->encoder, game), view.symmetry);
    return TG_OK;
}

static float bounded(float output)
{
    return fabsf(output) < LARGEST_OUTPUT ? output : copysignf(LARGEST_OUTPUT, output);
}

/* From logits to probabilities, and to -1 for those of minus infinity. */
static void softmax(float *values, int32_t count)
{
    float most = -INFINITY, total = 0;
    for (int32_t i = 0; i < count; i++)
        most = values[i] > most ? values[i] : most;
    for (int32_t i = 0; i < count; i++) {
        values[i] = values[i] == -INFINITY ? -1 : expf(values[i] - most);
        total += values[i] > 0 ? values[i] : 0;
    }
    for (int32_t i = 0; i < count; i++)
        values[i] = values[i] < 0 ? -1 : values[i] / total;
}

static float softplus(float x)
{
    return x > 30 ? x : log1pf(expf(x));
}

static void read_board(const tg_predictor *predictor, int32_t index)
{
    const slot *kept = &predictor->slots[index];
    const float *policy = tg_forward_output(predictor->forward, TG_TENSOR_POLICY, index);
    const float *ownership = tg_forward_output(predictor->forward, TG_TENSOR_OWNERSHIP, index);
    for (tg_point p = 0; p < predictor->area; p++) {
        kept->policy[p] += bounded(policy[kept->image_of[p] * TG_PANEL]);
        /* tanh, by a function that is several times as fast */
        kept->ownership[p] =
            2 / (1 + expf(-2 * bounded(ownership[kept->image_of[p] * TG_PANEL]))) - 1;
    }
    kept->policy[predictor->area] =
        bounded(*tg_forward_output(predictor->forward, TG_TENSOR_PASS, index));
    softmax(kept->policy, predictor->area + 1);
}

static void read_errors(tg_prediction *out, const tg_network *network, const float *raw)
{
    const float *scales = network->scales;
    float value = bounded(raw[4]), score = bounded(raw[5]);
    out->doubt = softplus(bounded(raw[3])) * scales[TG_SCALE_DOUBT];
    if (network->version < FIRST_WITH_ERRORS) {
        out->doubt = out->value_error = out->score_error = -1;
    } else if (network->version < FIRST_WITH_VARIANCES) {
        out->value_error = softplus(value);
        out->score_error = softplus(score) * 10;
    } else if (network->version < FIRST_WITH_DEVIATIONS) {
        out->value_error = sqrtf(softplus(value) * scales[TG_SCALE_VALUE_ERROR]);
        out->score_error = sqrtf(softplus(score) * scales[TG_SCALE_SCORE_ERROR]);
    } else {
        out->value_error = softplus(value / 2) * sqrtf(scales[TG_SCALE_VALUE_ERROR]);
        out->score_error = softplus(score / 2) * sqrtf(scales[TG_SCALE_SCORE_ERROR]);
    }
}

/* The network's scores are those of games that have a result; the others count as 0. */
static void read_values(tg_prediction *out, const tg_predictor *predictor, int32_t index)
{
    const slot *kept = &predictor->slots[index];
    const float *scales = predictor->network->scales;
    const float *value = tg_forward_output(predictor->forward, TG_TENSOR_VALUE, index);
    const float *raw = tg_forward_output(predictor->forward, TG_TENSOR_SCORE, index);
    float outcomes[3] = {bounded(value[0]), bounded(value[1]), bounded(value[2])};
    softmax(outcomes, kept->can_lack_result ? 3 : 2);
    out->win = outcomes[0];
    out->loss = outcomes[1];
    out->no_result = kept->can_lack_result ? outcomes[2] : 0;
    float score = bounded(raw[0] * scales[TG_SCALE_SCORE]) - kept->tie_break;
    float spread = bounded(softplus(raw[1]) * scales[TG_SCALE_SPREAD]);
    float lead = bounded(raw[2] * scales[TG_SCALE_LEAD]) - kept->tie_break;
    out->score = (1 - out->no_result) * score;
    out->score_square = (1 - out->no_result) * (score * score + spread * spread);
    out->lead = (1 - out->no_result) * lead;
    read_errors(out, predictor->network, raw);
}

const tg_prediction *tg_predictor_run(tg_predictor *predictor)
{
    tg_forward_run(predictor->forward, predictor->count, predictor->count ? predictor->threads : 1);
    for (int32_t i = 0; i < predictor->count; i++) {
        read_board(predictor, i);
        read_values(&predictor->predictions[i], predictor, i);
    }
    predictor->count = 0;
    return predictor->predictions;
}
