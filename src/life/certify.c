/* The steps that a proof reaches are listed children first, and then written as nodes. A site is
 * one point, but for a target, which is all the stones of its chain. */
#include "life/certify.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_PATH = 2048,
    UNSEEN = 0,
    ON_PATH = -1
};

typedef struct builder {
    const tg_area_chooser *chooser;
    const tg_proof_store *store;
    const tg_objective *objective;
    tg_arena *arena;

    /* By step: one more than its node's index; or for a repeat, the step that it returns to. */
    int32_t *place;
    uint32_t *order;
    int32_t step_count, node_count;
    size_t edge_count;
    tg_sites used; /* the zones together */

    tg_point area[TG_MAX_CERTIFICATE_AREA];
    uint8_t site_at[TG_MAX_CERTIFICATE_AREA];
    int32_t area_size, cell_of[TG_NO_SITE + 1];
} builder;

typedef struct visit {
    uint32_t step;
    int next_edge;
} visit;

static bool is_same_state(const tg_proof_step *a, const tg_proof_step *b)
{
    return !tg_any((a->stones[0] ^ b->stones[0]) | (a->stones[1] ^ b->stones[1])) &&
           a->mover == b->mover && a->ko == b->ko && a->threats == b->threats;
}

static void list_step(builder *b, uint32_t number)
{
    const tg_proof_step *step = b->store->steps[number];
    b->order[b->step_count++] = number;
    b->node_count += 1 + (step->kind == TG_PROOF_STANDOFF);
    b->place[number] = b->node_count;
    b->edge_count += step->edge_count + 2;
    b->used |= step->zone;
}

static bool list_steps(builder *b, uint32_t root)
{
    tg_proof_step *const *steps = b->store->steps;
    visit path[LONGEST_PATH] = {{root, 0}};
    for (int depth = 0; depth >= 0;) {
        const tg_proof_step *step = steps[path[depth].step];
        b->place[path[depth].step] = ON_PATH;
        if (step->kind == TG_PROOF_END || path[depth].next_edge == step->edge_count) {
            list_step(b, path[depth--].step);
            continue;
        }
        uint32_t next = step->edges[path[depth].next_edge++].next;
        if (next == TG_NO_STEP_NEEDED || b->place[next] != UNSEEN)
            continue;
        if (steps[next]->kind == TG_PROOF_REPEAT) {
            int above = depth;
            while (above > 0 && !is_same_state(steps[path[above].step], steps[next]))
                above--;
            b->place[next] = (int32_t)path[above].step;
        } else if (++depth == LONGEST_PATH) {
            return false;
        } else {
            path[depth] = (visit){next, 0};
        }
    }
    return true;
}

/* The area is the points of the sites that some zone has, in rising order. */
static bool list_area(builder *b)
{
    const tg_area_chooser *chooser = b->chooser;
    for (tg_point point = 0; point < chooser->surroundings.graph->size; point++) {
        int site = chooser->site_of[point];
        if (site == TG_NO_SITE || !tg_has(b->used, site))
            continue;
        if (b->area_size == TG_MAX_CERTIFICATE_AREA)
            return false;
        if (chooser->area->points[site] == point)
            b->cell_of[site] = b->area_size;
        b->site_at[b->area_size] = site;
        b->area[b->area_size++] = point;
    }
    b->cell_of[TG_SITE_PASS] = TG_PASS;
    b->cell_of[TG_NO_SITE] = TG_NO_POINT;
    return true;
}

/* A stone of each wall beside the area, and of each target that is taken to be safe. */
static bool list_safe_chains(const builder *b, tg_claim *claim)
{
    const tg_area_chooser *chooser = b->chooser;
    const tg_survey *survey = chooser->surroundings.survey;
    bool *is_listed = TG_NEW(bool, survey->block_count);
    tg_point *safe = TG_ARENA_NEW(b->arena, tg_point, survey->block_count);
    for (int32_t i = 0; is_listed && safe && i < b->area_size; i++)
        TG_EACH_NEIGHBOUR (next, chooser->surroundings.graph, b->area[i])
            is_listed[survey->block_of[next]] |= tg_chooser_is_wall(chooser, next);
    for (int side = 0; is_listed && side < 2; side++) {
        int32_t chain = chooser->targets[side];
        if (chain >= 0 && chooser->surroundings.is_unconditional[chain])
            is_listed[chain] |= chooser->plan.assumed_sides >> side & 1;
    }
    for (int32_t chain = 0; is_listed && safe && chain < survey->block_count; chain++)
        if (is_listed[chain])
            safe[claim->safe_count++] = survey->blocks[chain].points[0];
    claim->safe = safe;
    tg_free(is_listed);
    return is_listed && safe;
}

static int32_t node_of(const builder *b, uint32_t number)
{
    if (number == TG_NO_STEP_NEEDED)
        return TG_NO_NODE;
    bool is_repeat = b->store->steps[number]->kind == TG_PROOF_REPEAT;
    return b->place[is_repeat ? (uint32_t)b->place[number] : number] - 1;
}

static int by_move(const void *a, const void *b)
{
    return ((const tg_edge *)a)->move - ((const tg_edge *)b)->move;
}

/* Writes a step's node, and before it the prover's pass if it is a standoff. */
static void write_step(const builder *b, uint32_t number, tg_proof_node *nodes, uint8_t *pattern,
                       tg_edge *edges)
{
    static const tg_node_kind KINDS[] = {TG_NODE_END, TG_NODE_PLAY, TG_NODE_REPLIES,
                                         TG_NODE_REPLIES};
    const tg_proof_step *step = b->store->steps[number];
    int32_t index = node_of(b, number);
    int prover = b->objective->prover, lead = tg_in_favour_of(prover, step->threats);
    for (int32_t i = 0; i < b->area_size; i++) {
        int site = b->site_at[i];
        pattern[i] = !tg_has(step->zone, site)       ? TG_UNKNOWN
                     : tg_has(step->stones[0], site) ? TG_BLACK
                     : tg_has(step->stones[1], site) ? TG_WHITE
                                                     : TG_EMPTY;
    }
    if (step->kind == TG_PROOF_PLAY && step->edges[0].move == step->ko)
        lead = tg_lead_after_retaking(lead);
    bool has_ban = step->is_by_ko && step->mover != prover && step->ko != TG_NO_SITE &&
                   tg_has(step->zone, step->ko);
    tg_proof_node *node = &nodes[index];
    *node = (tg_proof_node){pattern,
                            edges,
                            step->edge_count,
                            KINDS[step->kind],
                            tg_colour_of(step->mover),
                            step->is_by_ko ? lead : -TG_MOST_THREATS,
                            has_ban ? b->cell_of[step->ko] : TG_NO_POINT};
    for (int i = 0; i < step->edge_count; i++) {
        tg_proof_edge edge = step->edges[i];
        edges[i] =
            (tg_edge){b->cell_of[edge.move],
                      step->kind == TG_PROOF_END ? b->cell_of[edge.next] : node_of(b, edge.next)};
    }
    if (step->kind == TG_PROOF_STANDOFF) {
        edges[node->edge_count++] = (tg_edge){TG_PASS, index - 1};
        edges[node->edge_count] = (tg_edge){TG_PASS, index};
        node[-1] = (tg_proof_node){pattern,      &edges[node->edge_count], 1,
                                   TG_NODE_PLAY, tg_colour_of(prover),     node->lead,
                                   TG_NO_POINT};
    }
    if (node->kind == TG_NODE_REPLIES)
        qsort(edges, (size_t)node->edge_count, sizeof *edges, by_move);
}

/* A root that knows the whole area: the prover's first move, or an end that needs no step. */
static void write_root(const builder *b, const tg_position *position, const tg_proved_win *win,
                       tg_proof_node *root, uint8_t *pattern, tg_edge *edge)
{
    int lead = tg_in_favour_of(b->objective->prover, win->state.threats);
    bool has_move = win->first_move != TG_NO_SITE;
    for (int32_t i = 0; i < b->area_size; i++)
        pattern[i] = position->colour[b->area[i]];
    *edge = (tg_edge){b->cell_of[win->first_move], node_of(b, win->step)};
    *root = (tg_proof_node){
        pattern,
        edge,
        has_move,
        has_move ? TG_NODE_PLAY : TG_NODE_END,
        tg_colour_of(win->state.mover),
        has_move && win->first_move == win->state.ko ? tg_lead_after_retaking(lead) : lead,
        TG_NO_POINT};
}

static tg_status build(builder *b, tg_claim *claim, size_t most_bytes, const tg_position *position,
                       const tg_proved_win *win)
{
    const tg_objective *objective = b->objective;
    bool needs_root = win->first_move != TG_NO_SITE || win->step == TG_NO_STEP_NEEDED;
    if ((win->step != TG_NO_STEP_NEEDED && !list_steps(b, win->step)) || !list_area(b))
        return TG_ERROR_LIMIT;
    size_t count = (size_t)b->node_count + needs_root, size = (size_t)b->area_size;
    if (b->arena->total + count * (size + sizeof(tg_proof_node)) + b->edge_count * sizeof(tg_edge) >
        most_bytes)
        return TG_ERROR_LIMIT;
    tg_proof_node *nodes = TG_ARENA_NEW(b->arena, tg_proof_node, count);
    tg_edge *edges = TG_ARENA_NEW(b->arena, tg_edge, b->edge_count + 1);
    uint8_t *patterns = TG_ARENA_NEW(b->arena, uint8_t, count * size);
    tg_point *area = TG_ARENA_NEW(b->arena, tg_point, size);
    *claim = (tg_claim){tg_colour_of(objective->defender),
                        tg_colour_of(objective->prover),
                        objective->aim,
                        tg_in_favour_of(objective->prover, win->state.threats),
                        b->area_size,
                        .node_count = (int32_t)count,
                        .area = area,
                        .nodes = nodes};
    if (!nodes || !edges || !patterns || !area || !list_safe_chains(b, claim))
        return TG_ERROR_MEMORY;
    memcpy(area, b->area, size * sizeof *area);
    for (int32_t i = 0; i < b->step_count; i++, patterns += size) {
        write_step(b, b->order[i], nodes, patterns, edges);
        edges += b->store->steps[b->order[i]]->edge_count + 2;
    }
    if (needs_root)
        write_root(b, position, win, &nodes[count - 1], patterns, edges);
    return TG_OK;
}

tg_status tg_make_claim(tg_claim *claim, tg_arena *arena, size_t most_bytes,
                        const tg_area_chooser *chooser, const tg_position *position,
                        const tg_proof_store *store, const tg_proved_win *win)
{
    builder b = {chooser, store, win->objective, arena, .used = win->zone};
    b.place = TG_NEW(int32_t, store->count + 1);
    b.order = TG_NEW(uint32_t, store->count + 1);
    tg_status status =
        b.place && b.order ? build(&b, claim, most_bytes, position, win) : TG_ERROR_MEMORY;
    tg_free(b.place);
    tg_free(b.order);
    return status;
}
