/* Depth-first proof-number search (Nagai 2002) on a stack of its own, with relevance zones.
 *
 * Repetition is a standoff, so the true result of a state does not depend on the path to it. But a
 * result that was reached by returning to a board above takes for granted that the holder wins
 * there. Until that board is solved it is filed under its path as well, after Kishimoto and Müller
 * (2004), and is found on that path only. */
#include "life/search/dfpn.h"

#include <math.h>
#include <string.h>

#include "life/search/refutation.h"
#include "life/search/zone.h"

enum {
    MAX_DEPTH = 200,
    NODES_BETWEEN_CLOCKS = 256
};

static const float LARGEST_NUMBER = 1e30F;

/* By what factor a candidate may fall behind the next before it is left. */
static const float PATIENCE = 6;

/* A poor move is soon refuted, or needs no refuting, so it counts for less. */
static const float LEAST_WEIGHT = 0.25F;

struct tg_frame {
    tg_area_board board;
    tg_assessment assessment;
    tg_candidates candidates;
    tg_knowledge known;
    uint64_t key, path;
    float win_limit, lose_limit; /* the search stays below this frame until a number passes one */
    int64_t nodes_before;
    tg_candidate *current;
    bool has_news; /* a candidate has been solved since the last look */
    bool has_null;
    tg_sites matter;   /* where a play may still win */
    tg_sites admitted; /* the far plays that have come into question */
};

typedef struct search {
    tg_dfpn *dfpn;
    const tg_objective *objective;
    uint64_t salt;
    bool is_too_deep;
} search;

bool tg_dfpn_start(tg_dfpn *dfpn, const tg_stop *stop)
{
    *dfpn = (tg_dfpn){.stop = stop, .limit = {INT64_MAX, INT64_MAX}};
    dfpn->move_model = tg_arena_take(&dfpn->arena, sizeof(tg_move_model));
    dfpn->frames = tg_arena_take(&dfpn->arena, MAX_DEPTH * sizeof(tg_frame));
    dfpn->zone_cache = tg_arena_take(&dfpn->arena, sizeof(tg_zone_cache));
    if (!dfpn->move_model || !dfpn->frames || !dfpn->zone_cache)
        return false;
    tg_move_model_start(dfpn->move_model);
    return true;
}

void tg_dfpn_release(tg_dfpn *dfpn)
{
    tg_transpositions_release(&dfpn->table);
    tg_proof_store_clear(&dfpn->proofs);
    tg_arena_release(&dfpn->arena);
}

void tg_dfpn_change_area(tg_dfpn *dfpn)
{
    tg_zone_cache_clear(dfpn->zone_cache);
    tg_proof_store_clear(&dfpn->proofs);
    dfpn->lacks_memory |= !tg_transpositions_clear(&dfpn->table);
}

bool tg_dfpn_is_spent(const tg_dfpn *dfpn)
{
    return dfpn->nodes >= dfpn->limit.nodes || dfpn->lacks_memory ||
           (dfpn->is_over && atomic_load(dfpn->is_over)) ||
           (dfpn->stop && tg_stop_is_raised(dfpn->stop)) ||
           (dfpn->limit.time != INT64_MAX && tg_steady_time() >= dfpn->limit.time);
}

static uint64_t mix(uint64_t value)
{
    value *= 0x9E3779B97F4A7C15U;
    return (value ^ value >> 32) * 0xBF58476D1CE4E5B9U;
}

static uint64_t key_of(const search *s, const tg_state *state)
{
    return state->hash ^ mix(s->salt + state->ko * 2 + state->mover);
}

/* The key of a state together with the path to it. */
static uint64_t path_key(uint64_t key, const tg_state *state, uint64_t path)
{
    return mix(path + state->threats + 8 * state->free_moves) ^ key;
}

static const tg_knowledge *recall(const search *s, uint64_t key, const tg_state *state,
                                  uint64_t path)
{
    const tg_transpositions *table = &s->dfpn->table;
    const tg_knowledge *known = tg_transpositions_find(table, key, state, s->objective), *on_path;
    if (known && known->flags & TG_HAS_PATH_RESULTS &&
        (on_path = tg_transpositions_find(table, path_key(key, state, path), state, s->objective)))
        return on_path;
    return known;
}

static bool is_proof(const search *s, const tg_frame *frame)
{
    return frame->known.flags & TG_SOLVED &&
           tg_winner_of(&frame->known, &frame->board.state) == s->objective->prover;
}

static void record(search *s, tg_frame *frame, tg_proof_step_kind kind, const tg_proof_edge *edges,
                   int count)
{
    tg_knowledge *known = &frame->known;
    const tg_state *state = &frame->board.state;
    known->step = tg_proof_store_add(&s->dfpn->proofs, kind, state,
                                     tg_recorded_zone(known, s->objective, state),
                                     known->flags & TG_BY_KO, edges, count);
}

static void remember(search *s, tg_frame *frame, uint64_t path)
{
    tg_dfpn *dfpn = s->dfpn;
    tg_knowledge *known = &frame->known;
    int64_t work = known->work + dfpn->nodes - frame->nodes_before;
    known->work = TG_MIN(work, TG_MOST_WORK);
    known->threats = (int)frame->board.state.threats;
    if (!is_proof(s, frame))
        known->free_moves = TG_MAX(frame->board.state.free_moves, 0);
    if (frame->board.state.free_moves < 0)
        return;
    tg_knowledge plain = *known;
    if (known->flags & TG_BY_CYCLE) {
        uint64_t key = path_key(frame->key, &frame->board.state, path);
        dfpn->lacks_memory |= !tg_transpositions_store(&dfpn->table, key, known);
        plain.flags = TG_HAS_PATH_RESULTS;
        plain.free_moves = (uint8_t)frame->board.state.free_moves;
        plain.to_win = plain.to_lose = 1;
    }
    dfpn->lacks_memory |= !tg_transpositions_store(&dfpn->table, frame->key, &plain);
    if (known->flags & TG_SOLVED)
        tg_zone_cache_add(dfpn->zone_cache, &frame->board.state, s->salt, known);
}

static tg_sites captured_by(const tg_frame *frame, const tg_objective *objective, int move)
{
    bool captures = move != TG_SITE_PASS && tg_has(frame->candidates.capturing, move);
    return captures ? tg_board_captures(&frame->board, objective, move) : TG_NO_SITES;
}

/* Notes what is known of the state after a candidate. */
static void take_in(const search *s, tg_frame *frame, tg_candidate *candidate,
                    const tg_knowledge *known)
{
    candidate->known = *known;
    if (!(known->flags & TG_SOLVED))
        return;
    frame->has_news = true;
    bool is_pass = candidate->site == TG_SITE_PASS;
    if (!is_pass && !(known->flags & TG_BY_CYCLE))
        candidate->known.zone =
            tg_zone_before(s->objective->area, known->zone,
                           captured_by(frame, s->objective, candidate->site), candidate->site);
    /* A capture is a ko only if it takes nothing else. */
    if (!is_pass && (known->flags & (TG_BY_KO | TG_BY_CYCLE)) == TG_BY_KO &&
        tg_any(known->zone & captured_by(frame, s->objective, candidate->site)))
        candidate->known.zone |= tg_zone_of_barred(&frame->board, s->objective, candidate->site);
    candidate->is_null =
        tg_candidate_fails(candidate) && candidate->site != frame->board.state.ko &&
        (is_pass || !tg_has(tg_candidate_zone(candidate, s->objective->area), candidate->site));
}

static void expand(search *s, tg_frame *frame)
{
    tg_candidates *candidates = &frame->candidates;
    const tg_state *state = &frame->board.state;
    tg_state states[TG_MAX_SITES + 1];
    const tg_state *after[TG_MAX_SITES + 1];
    uint64_t keys[TG_MAX_SITES + 1];
    tg_candidates_list(candidates, &frame->board, s->objective, &frame->assessment,
                       frame->admitted);
    /* To the table, the plays that capture nothing differ in their keys alone. */
    tg_state quiet = {.hash = state->hash,
                      .mover = !state->mover,
                      .ko = TG_NO_SITE,
                      .threats = state->threats,
                      .free_moves = state->free_moves};
    uint64_t quiet_key = key_of(s, &quiet);
    int count = candidates->count;
    for (int i = 0; i < count; i++) {
        int move = candidates->list[i].site;
        if (move == TG_SITE_PASS || tg_has(candidates->capturing, move)) {
            states[i] =
                tg_state_after(state, s->objective, move, captured_by(frame, s->objective, move));
            keys[i] = key_of(s, after[i] = &states[i]);
        } else {
            after[i] = &quiet;
            keys[i] = quiet_key ^ s->objective->area->keys[state->mover][move];
        }
        tg_transpositions_expect(&s->dfpn->table, keys[i]);
    }
    tg_move_model_judge(s->dfpn->move_model, candidates);
    frame->has_news = true;
    float lead = powf(candidates->odds, 0.3F);
    tg_knowledge fresh = {.to_win = lead, .to_lose = 1 / lead};
    for (int i = 0; i < count; i++) {
        const tg_knowledge *known = recall(s, keys[i], after[i], frame->path);
        candidates->list[i].is_null = false;
        take_in(s, frame, &candidates->list[i], known ? known : &fresh);
    }
}

/* Of the candidates known to win, the one that took the least work and keeps the plainest proof. */
static const tg_candidate *find_win(const search *s, const tg_frame *frame)
{
    const tg_candidate *best = NULL;
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < frame->candidates.count; i++) {
        const tg_candidate *candidate = &frame->candidates.list[i];
        int flags = candidate->known.flags;
        if (!(flags & TG_SOLVED) || tg_candidate_fails(candidate))
            continue;
        uint64_t cost = (uint64_t)(flags & (TG_BY_KO | TG_BY_STANDOFF | TG_BY_CYCLE)) << 40 |
                        (uint64_t)tg_size(tg_candidate_zone(candidate, s->objective->area)) << 32 |
                        candidate->known.work;
        if (cost < least) {
            least = cost;
            best = candidate;
        }
    }
    return best;
}

static void note_win(search *s, tg_frame *frame, const tg_candidate *win)
{
    tg_knowledge *known = &frame->known;
    known->flags = win->known.flags | TG_MOVER_WINS;
    known->move = win->site;
    if (win->site == frame->board.state.ko)
        known->flags |= TG_BY_KO;
    if (known->flags & TG_BY_CYCLE)
        known->cycle_to = win->known.cycle_to;
    else
        known->zone =
            tg_zone_close(&frame->board, s->objective, frame->board.state.mover, win->known.zone);
    bool is_needed =
        win->site != TG_SITE_PASS && tg_has(tg_candidate_zone(win, s->objective->area), win->site);
    if (is_needed)
        tg_move_model_learn(s->dfpn->move_model, &frame->candidates, win);
    if (is_proof(s, frame)) {
        known->free_moves = win->known.free_moves;
        record(s, frame, TG_PROOF_PLAY,
               &(tg_proof_edge){is_needed ? win->site : TG_SITE_PASS, win->known.step}, 1);
    }
}

/* Returns whether the candidates solved so far settle the frame. */
static bool is_settled(search *s, tg_frame *frame)
{
    tg_knowledge *known = &frame->known;
    const tg_candidate *win = find_win(s, frame);
    frame->has_news = false;
    if (win) {
        note_win(s, frame, win);
    } else if (!tg_is_refuted(known, &s->dfpn->proofs, &frame->candidates, &frame->board,
                              s->objective, &frame->assessment)) {
        frame->matter =
            tg_sites_that_matter(&frame->candidates, s->objective->area, &frame->has_null);
        return false;
    }
    tg_move_model_learn_outcome(s->dfpn->move_model, &frame->candidates, win != NULL);
    if (known->flags & TG_BY_CYCLE && known->cycle_to >= frame - s->dfpn->frames) {
        known->zone = tg_recorded_zone(known, s->objective, &frame->board.state);
        known->flags &= ~TG_BY_CYCLE;
    }
    return true;
}

static bool is_open(const tg_frame *frame, const tg_candidate *candidate)
{
    return !(candidate->known.flags & TG_SOLVED) &&
           (candidate->site == TG_SITE_PASS ? !frame->has_null || frame->candidates.pass_gains
                                            : tg_has(frame->matter, candidate->site));
}

/* The same, but if no candidate is left open it lists the deferred plays that matter. */
static bool is_solved(search *s, tg_frame *frame)
{
    while (!(frame->known.flags & TG_SOLVED) && frame->has_news && !is_settled(s, frame)) {
        const tg_candidates *candidates = &frame->candidates;
        tg_sites due = candidates->deferred & frame->matter;
        for (int i = 0; i < candidates->count && tg_any(due); i++)
            if (is_open(frame, &candidates->list[i]))
                due = TG_NO_SITES;
        if (tg_any(due)) {
            frame->admitted |= due;
            expand(s, frame);
        }
    }
    return frame->known.flags & TG_SOLVED;
}

/* Updates the frame's numbers and picks the candidate to work on, with the limits for that work.
 * Returns false if the frame has passed one of its own limits instead. */
static bool choose(tg_frame *frame, float *win_limit, float *lose_limit)
{
    float best = INFINITY, second = INFINITY, sum = 0;
    for (int i = 0; i < frame->candidates.count; i++) {
        tg_candidate *candidate = &frame->candidates.list[i];
        if (!is_open(frame, candidate))
            continue;
        float cost = candidate->known.to_lose * candidate->cost_factor;
        sum +=
            candidate->known.to_win * (LEAST_WEIGHT + (1 - LEAST_WEIGHT) / candidate->cost_factor);
        if (cost < best) {
            second = best;
            best = cost;
            frame->current = candidate;
        } else if (cost < second) {
            second = cost;
        }
    }
    sum = fminf(sum, LARGEST_NUMBER);
    best = fminf(best, LARGEST_NUMBER);
    frame->known.to_win = best;
    frame->known.to_lose = sum;
    frame->known.move = frame->current->site;
    if (best > frame->win_limit || sum > frame->lose_limit)
        return false;
    const tg_knowledge *known = &frame->current->known;
    *lose_limit = fmaxf(fminf(frame->win_limit, second * PATIENCE) / frame->current->cost_factor,
                        known->to_lose);
    *win_limit = frame->lose_limit - sum + known->to_win;
    return true;
}

/* The depth at which the frame's state stands already, or -1. */
static int repeats(const search *s, const tg_frame *frame)
{
    const tg_frame *frames = s->dfpn->frames;
    for (int depth = (int)(frame - frames) - 4; depth >= 0; depth -= 2)
        if (frames[depth].key == frame->key &&
            frames[depth].board.state.threats == frame->board.state.threats &&
            frames[depth].board.state.free_moves == frame->board.state.free_moves)
            return depth;
    return -1;
}

static void note_standoff(search *s, tg_frame *frame, int depth)
{
    bool wins = frame->board.state.mover == s->objective->default_winner;
    frame->known = (tg_knowledge){.cycle_to = depth, .move = TG_NO_SITE, .work = 1};
    frame->known.flags = TG_SOLVED | TG_BY_CYCLE | TG_BY_STANDOFF | (wins ? TG_MOVER_WINS : 0);
    if (is_proof(s, frame)) {
        frame->known.flags |= TG_BY_KO; /* the way back is only known to hold with these threats */
        record(s, frame, TG_PROOF_REPEAT, NULL, 0);
    }
}

static void note_leaf(search *s, tg_frame *frame)
{
    const tg_assessment *leaf = &frame->assessment;
    tg_knowledge *known = &frame->known;
    *known = (tg_knowledge){.zone = leaf->zone,
                            .move = leaf->move,
                            .free_moves = TG_MIN(leaf->free_moves, TG_MOST_FREE_MOVES)};
    known->flags = TG_SOLVED | (leaf->winner == frame->board.state.mover ? TG_MOVER_WINS : 0) |
                   (leaf->by_boundary ? TG_BY_BOUNDARY : 0);
    if (is_proof(s, frame) && leaf->move != TG_NO_SITE)
        record(s, frame, TG_PROOF_PLAY, &(tg_proof_edge){leaf->move, TG_NO_STEP_NEEDED}, 1);
    else if (is_proof(s, frame) && leaf->winner == s->objective->attacker && leaf->pair_count)
        record(s, frame, TG_PROOF_END, leaf->pairs, leaf->pair_count);
}

/* Starts on a frame whose board is set. It is then solved, or has its candidates. */
static void enter(search *s, tg_frame *frame, uint64_t path)
{
    const tg_state *state = &frame->board.state;
    int depth = (int)(frame - s->dfpn->frames);
    frame->nodes_before = s->dfpn->nodes++;
    frame->key = key_of(s, state);
    frame->path = path_key(frame->key, state, path);

    const tg_knowledge *known = depth ? recall(s, frame->key, state, path) : NULL;
    frame->known = known ? *known : (tg_knowledge){.move = TG_NO_SITE};
    if (frame->known.flags & TG_SOLVED)
        return;
    int earlier = repeats(s, frame);
    if (earlier >= 0 || depth == MAX_DEPTH - 1) {
        s->is_too_deep |= earlier < 0;
        note_standoff(s, frame, earlier);
        return;
    }
    if (depth && (known = tg_zone_cache_find(s->dfpn->zone_cache, state, s->salt, s->objective))) {
        frame->known = *known;
        frame->known.work = 0;
        return;
    }
    tg_assess(&frame->assessment, &frame->board, s->objective);
    if (frame->assessment.winner < 0) {
        frame->admitted = TG_NO_SITES;
        expand(s, frame);
        return;
    }
    note_leaf(s, frame);
}

static bool must_give_up(const search *s)
{
    const tg_dfpn *dfpn = s->dfpn;
    return s->is_too_deep || dfpn->proofs.is_full || dfpn->nodes >= dfpn->limit.nodes ||
           (dfpn->nodes % NODES_BETWEEN_CLOCKS == 0 && tg_dfpn_is_spent(dfpn));
}

static void run(search *s)
{
    tg_frame *root = s->dfpn->frames, *frame = root;
    bool is_over = tg_dfpn_is_spent(s->dfpn);
    if (is_over)
        s->dfpn->nodes--; /* a look at the root is free, so that there is always an estimate */
    root->win_limit = root->lose_limit = INFINITY;
    enter(s, root, 0);
    for (;;) {
        bool is_done = is_solved(s, frame);
        is_over = is_over || must_give_up(s);
        if (!is_done && choose(frame, &frame[1].win_limit, &frame[1].lose_limit) && !is_over) {
            tg_board_play(&frame[1].board, &frame->board, s->objective, frame->current->site);
            frame++;
            enter(s, frame, frame[-1].path);
            continue;
        }
        if (s->is_too_deep) {
            root->known.flags = 0;
            return;
        }
        remember(s, frame, frame == root ? 0 : frame[-1].path);
        if (frame == root)
            return;
        frame--;
        take_in(s, frame, frame->current, &frame[1].known);
    }
}

static int hardest_to_refute(const tg_frame *frame)
{
    const tg_candidate *best = frame->current;
    for (int i = 0; i < frame->candidates.count; i++) {
        const tg_candidate *candidate = &frame->candidates.list[i];
        if (is_open(frame, candidate) && candidate->site != TG_SITE_PASS &&
            (best->site == TG_SITE_PASS || !is_open(frame, best) ||
             candidate->known.work > best->known.work))
            best = candidate;
    }
    return best->site;
}

/* A refutation that rests on the boundary closes nothing. */
static void list_open_moves(tg_decision *decision, const tg_frame *frame)
{
    const tg_candidates *candidates = &frame->candidates;
    decision->open = frame->board.empty;
    if (frame->assessment.winner != TG_NO_SIDE)
        return;
    if (frame->board.state.ko != TG_NO_SITE &&
        !tg_may_retake(tg_lead_of_mover(&frame->board.state)))
        decision->open &= ~tg_site(frame->board.state.ko);
    decision->open &= ~candidates->suicides;
    for (const tg_candidate *c = candidates->list; c < candidates->list + candidates->count; c++) {
        if (!tg_candidate_fails(c) || c->known.flags & TG_BY_BOUNDARY)
            continue;
        if (c->site != TG_SITE_PASS)
            decision->open &= ~tg_site(c->site);
        if (c->is_null && !(c->known.flags & TG_BY_CYCLE))
            decision->open &= c->known.zone;
        decision->pass_fails |= c->site == TG_SITE_PASS || (c->is_null && !candidates->pass_gains);
    }
}

tg_decision tg_dfpn_decide(tg_dfpn *dfpn, const tg_objective *objective, const tg_state *state)
{
    if (dfpn->lacks_memory)
        return (tg_decision){.move = TG_NO_SITE};
    search s = {dfpn, objective};
    s.salt = (uint64_t)(objective->enough_liberties * 64 + objective->counts_free_moves * 32 +
                        (objective->prover + 1) * 8 + (objective->pruning != NULL) * 4 +
                        objective->aim * 2 + objective->defender)
             << 16;
    tg_board_set(&dfpn->frames->board, objective->area, state);
    run(&s);

    const tg_knowledge *known = &dfpn->frames->known;
    dfpn->lacks_memory |= dfpn->proofs.lacks_memory;
    tg_decision decision = {.is_known = known->flags & TG_SOLVED && !dfpn->proofs.is_full,
                            .move = known->move,
                            .step = known->step};
    /* A fight that is too close to be read is likelier to go to whoever moves. */
    bool wins = !decision.is_known || known->flags & TG_MOVER_WINS;
    decision.winner = wins ? state->mover : !state->mover;
    if (decision.is_known) {
        decision.by_ko = known->flags & TG_BY_KO;
        decision.by_standoff = known->flags & TG_BY_STANDOFF;
        decision.by_boundary = known->flags & TG_BY_BOUNDARY;
        decision.zone = known->zone;
    } else if (!s.is_too_deep && !(known->flags & TG_SOLVED)) {
        decision.move = hardest_to_refute(dfpn->frames);
    }
    list_open_moves(&decision, dfpn->frames);
    return decision;
}

void tg_dfpn_chances(const tg_dfpn *dfpn, float chances[TG_MAX_SITES])
{
    const tg_candidates *candidates = &dfpn->frames->candidates;
    memset(chances, 0, TG_MAX_SITES * sizeof *chances);
    for (int i = 0; i < candidates->count && dfpn->frames->assessment.winner == TG_NO_SIDE; i++)
        if (candidates->list[i].site != TG_SITE_PASS)
            chances[candidates->list[i].site] = candidates->list[i].chance;
}
