#include "life/search/refutation.h"

#include <limits.h>

#include "life/search/zone.h"

/* A loss, as it is pieced together from the refutations that it needs. */
typedef struct partial_loss {
    const tg_candidates *candidates;
    const tg_area_board *board;
    const tg_objective *objective;
    tg_sites zone;
    int flags, cycle_to;
    const tg_candidate *longest;
    int count;
    const tg_candidate *used[2 * TG_MAX_SITES + 3]; /* the null moves come first */
} partial_loss;

static tg_sites with_equivalents(const tg_candidates *candidates, tg_sites set)
{
    for (int i = 0; i < candidates->equivalents.count; i++)
        if (tg_any(set & candidates->equivalents.sets[i]))
            set |= candidates->equivalents.sets[i];
    return set;
}

tg_sites tg_sites_that_matter(const tg_candidates *candidates, const tg_search_area *area,
                              bool *has_null)
{
    tg_sites matter = area->all;
    *has_null = false;
    for (int i = 0; i < candidates->count; i++) {
        if (candidates->list[i].is_null) {
            matter &= with_equivalents(candidates, tg_candidate_zone(&candidates->list[i], area));
            *has_null = true;
        }
    }
    return matter;
}

static void count_in(partial_loss *t, const tg_candidate *candidate)
{
    const tg_knowledge *known = &candidate->known;
    t->zone |= tg_candidate_zone(candidate, t->objective->area);
    t->flags |= known->flags & TG_GROUNDS;
    t->used[t->count++] = candidate;
    if (known->flags & TG_BY_CYCLE && known->cycle_to < t->cycle_to)
        t->cycle_to = known->cycle_to;
    if (!t->longest || t->longest->is_null > candidate->is_null ||
        (t->longest->is_null == candidate->is_null && known->work > t->longest->known.work))
        t->longest = candidate;
}

/* Counts in every play in a set, with the reasons why some are no candidates.
 * Returns false if one is not refuted. */
static bool cover(partial_loss *t, tg_sites set)
{
    const tg_candidates *candidates = t->candidates;
    const tg_state *state = &t->board->state;
    if (tg_any(set & candidates->deferred))
        return false;
    for (const tg_candidate *candidate = candidates->list;
         candidate < candidates->list + candidates->count; candidate++) {
        if (candidate->site == TG_SITE_PASS || !tg_has(set, candidate->site))
            continue;
        if (!tg_candidate_fails(candidate))
            return false;
        count_in(t, candidate);
    }
    for (int i = 0; i < candidates->equivalents.count; i++)
        if (tg_any(set & candidates->equivalents.sets[i]))
            t->zone |= candidates->equivalents.sets[i] |
                       tg_around(t->objective->area, candidates->equivalents.sets[i]);
    tg_sites suicides = set & candidates->suicides;
    for (int site; (site = tg_take_site(&suicides)) >= 0;)
        t->zone |= tg_zone_of_barred(t->board, t->objective, site);
    if (state->ko != TG_NO_SITE && tg_has(set, state->ko) &&
        !tg_may_retake(tg_lead_of_mover(state))) {
        t->flags |= TG_BY_KO;
        t->zone |= t->objective->area->adjacent[state->ko];
    }
    return true;
}

/* The null move with the smallest zone does most; others count only where they are needed. */
static bool cover_with_null_moves(partial_loss *t)
{
    const tg_candidates *candidates = t->candidates;
    const tg_search_area *area = t->objective->area;
    const tg_candidate *end = candidates->list + candidates->count, *best = NULL;
    tg_sites open = candidates->deferred;
    int least = INT_MAX;
    for (const tg_candidate *candidate = candidates->list; candidate < end; candidate++) {
        int size = candidate->is_null ? tg_size(tg_candidate_zone(candidate, area)) : INT_MAX;
        if (size < least) {
            least = size;
            best = candidate;
        }
        if (candidate->site != TG_SITE_PASS && !tg_candidate_fails(candidate))
            open |= tg_site(candidate->site);
    }
    if (!best || (candidates->pass_gains && !tg_candidate_fails(candidates->list)))
        return false;
    count_in(t, best);
    tg_sites matter = with_equivalents(candidates, t->zone);
    if (candidates->pass_gains)
        count_in(t, candidates->list);
    for (const tg_candidate *candidate = candidates->list; candidate < end; candidate++) {
        if (!candidate->is_null)
            continue;
        tg_sites zone = with_equivalents(candidates, tg_candidate_zone(candidate, area));
        if (tg_any(matter & open & ~zone)) {
            count_in(t, candidate);
            matter &= zone;
        }
    }
    return cover(t, matter);
}

/* If every play in a zone is refuted within it, the default winner can answer all others with a
 * pass. */
static bool cover_standoff(partial_loss *t, const tg_assessment *assessment)
{
    t->zone = t->objective->targets;
    if (t->objective->aim == TG_AIM_TWO_EYES && assessment->target) {
        const tg_search_area *area = t->objective->area;
        tg_sites enclosure =
            tg_flood(area, assessment->target->stones, ~assessment->safe[t->objective->attacker]);
        t->zone |= enclosure | tg_around(area, enclosure);
    }
    t->flags = TG_BY_STANDOFF;
    for (tg_sites covered = TG_NO_SITES;;) {
        t->zone = with_equivalents(
            t->candidates, tg_zone_close(t->board, t->objective, !t->board->state.mover, t->zone));
        tg_sites more = t->zone & ~covered;
        if (!tg_any(more))
            return true;
        covered |= more;
        if (!cover(t, more))
            return false;
    }
}

/* The refutation that answers a move: its own, or that of a null move whose zone it is outside. */
static const tg_candidate *answer_to(const partial_loss *t, int move)
{
    const tg_candidate *answer = NULL;
    for (int i = 0; i < t->count; i++) {
        const tg_candidate *used = t->used[i];
        if (used->site == move)
            return used;
        if (!answer && used->is_null && (move == TG_SITE_PASS || !tg_has(used->known.zone, move)) &&
            !(used->known.flags & TG_BY_CYCLE))
            answer = used;
    }
    return answer;
}

static void record(tg_knowledge *loss, tg_proof_store *store, const partial_loss *t,
                   bool is_standoff)
{
    const tg_state *state = &t->board->state;
    tg_sites zone = tg_recorded_zone(loss, t->objective, state), plays = zone & t->board->empty;
    tg_proof_edge edges[TG_MAX_SITES + 1];
    int count = 0, free_moves = 0;
    for (int move = TG_SITE_PASS; move >= 0; move = tg_take_site(&plays)) {
        const tg_candidate *answer =
            is_standoff && move == TG_SITE_PASS ? NULL : answer_to(t, move);
        if (!answer)
            continue;
        edges[count++] = (tg_proof_edge){move, answer->known.step};
        free_moves = TG_MAX(free_moves, answer->known.free_moves + (move == TG_SITE_PASS));
    }
    loss->free_moves = t->objective->counts_free_moves ? free_moves : 0;
    loss->step = tg_proof_store_add(store, is_standoff ? TG_PROOF_STANDOFF : TG_PROOF_REPLIES,
                                    state, zone, loss->flags & TG_BY_KO, edges, count);
}

static void begin(partial_loss *t)
{
    t->zone = TG_NO_SITES;
    t->flags = t->count = 0;
    t->cycle_to = INT_MAX;
    t->longest = NULL;
}

bool tg_is_refuted(tg_knowledge *loss, tg_proof_store *store, const tg_candidates *candidates,
                   const tg_area_board *board, const tg_objective *objective,
                   const tg_assessment *assessment)
{
    partial_loss t;
    t.candidates = candidates;
    t.board = board;
    t.objective = objective;
    begin(&t);
    bool is_standoff = !cover_with_null_moves(&t);
    if (is_standoff) {
        begin(&t);
        if (board->state.mover == objective->default_winner || board->state.ko != TG_NO_SITE ||
            candidates->pass_gains || !cover_standoff(&t, assessment))
            return false;
    }
    if (assessment->put_back != TG_NO_SITE)
        t.zone |= tg_zone_of_barred(board, objective, assessment->put_back);
    loss->flags = TG_SOLVED | t.flags;
    loss->move = t.longest ? t.longest->site : TG_SITE_PASS;
    if (t.flags & TG_BY_CYCLE)
        loss->cycle_to = t.cycle_to;
    else
        loss->zone = tg_zone_close(board, objective, !board->state.mover, t.zone);
    if (objective->prover == !board->state.mover)
        record(loss, store, &t, is_standoff && assessment->put_back == TG_NO_SITE);
    return true;
}
