/* Depth-first proof-number search (Nagai 2002) on a stack of its own, with relevance zones.
 *
 * Repetition is a standoff, so the true result of a state does not depend on the path to it. But a
 * result that was reached by returning to a scene above takes for granted that the holder wins
 * there. Until that scene is solved it is filed under its path as well, after Kishimoto and Müller
 * (2004), and is found on that path only. */
#include "life/prover.h"

#include <math.h>
#include <string.h>

#include "life/refute.h"
#include "life/zone.h"

enum {
    MAX_DEPTH = 200,
    LEAST_GUIDED_WORK = 5000, /* nodes, which take about as long as a small network does */
    NODES_BETWEEN_CLOCKS = 256
};

static const float LARGEST_NUMBER = 1e30F;

/* By what factor an option may fall behind the next before it is left. */
static const float PATIENCE = 6;

/* A poor move is soon refuted, or needs no refuting, so it counts for less. */
static const float LEAST_WEIGHT = 0.25F;

struct tg_frame {
    tg_scene scene;
    tg_glance glance;
    tg_options options;
    tg_knowledge known;
    uint64_t key, path;
    float win_limit, lose_limit; /* the search stays below this frame until a number passes one */
    int64_t nodes_before;
    tg_option *current;
    bool has_news; /* an option has been solved since the last look */
    bool has_idle;
    tg_sites matter; /* where a play may still win */
    tg_sites awake;  /* the far plays that have come into question */
};

typedef struct search {
    tg_prover *prover;
    const tg_contest *contest;
    uint64_t salt;
    bool is_too_deep;
    bool is_late; /* the budget ran out while the guide was asked */
} search;

bool tg_prover_start(tg_prover *prover, size_t memory, const tg_stop *stop)
{
    *prover = (tg_prover){.stop = stop, .limit = {INT64_MAX, INT64_MAX}};
    prover->instinct = tg_arena_take(&prover->arena, sizeof(tg_instinct));
    prover->frames = tg_arena_take(&prover->arena, MAX_DEPTH * sizeof(tg_frame));
    prover->precedents = tg_arena_take(&prover->arena, sizeof(tg_precedents));
    if (!prover->instinct || !prover->frames || !prover->precedents)
        return false;
    tg_instinct_start(prover->instinct);
    prover->table.limit = memory > prover->arena.total ? memory - prover->arena.total : 0;
    return true;
}

void tg_prover_release(tg_prover *prover)
{
    tg_transpositions_release(&prover->table);
    tg_guide_free(prover->guide);
    tg_arena_release(&prover->arena);
}

void tg_prover_change_field(tg_prover *prover)
{
    tg_precedents_clear(prover->precedents);
    prover->lacks_memory |= !tg_transpositions_clear(&prover->table);
}

bool tg_prover_is_spent(const tg_prover *prover)
{
    return prover->nodes >= prover->limit.nodes || prover->lacks_memory ||
           (prover->stop && tg_stop_is_raised(prover->stop)) ||
           (prover->limit.time != INT64_MAX && tg_steady_time() >= prover->limit.time);
}

static uint64_t mix(uint64_t value)
{
    value *= 0x9E3779B97F4A7C15U;
    return (value ^ value >> 32) * 0xBF58476D1CE4E5B9U;
}

static uint64_t salt_of(const search *s, const tg_state *state)
{
    return s->salt + state->is_awaited * 512;
}

static uint64_t key_of(const search *s, const tg_state *state)
{
    return state->hash ^ mix(salt_of(s, state) + state->ko * 2 + state->mover);
}

/* The key of a state together with the path to it. */
static uint64_t twin_key(uint64_t key, const tg_state *state, uint64_t path)
{
    return mix(path + state->threats) ^ key;
}

static const tg_knowledge *recall(const search *s, uint64_t key, const tg_state *state,
                                  uint64_t path)
{
    const tg_transpositions *table = &s->prover->table;
    const tg_knowledge *known = tg_transpositions_find(table, key, state, s->contest), *twin;
    if (known && known->flags & TG_HAS_TWINS &&
        (twin = tg_transpositions_find(table, twin_key(key, state, path), state, s->contest)))
        return twin;
    return known;
}

static void remember(search *s, tg_frame *frame, uint64_t path)
{
    tg_prover *prover = s->prover;
    tg_knowledge *known = &frame->known;
    int64_t work = known->work + prover->nodes - frame->nodes_before;
    known->work = work < UINT32_MAX ? work : UINT32_MAX;
    known->threats = frame->scene.state.threats;
    known->lean = s->contest->lean;
    tg_knowledge plain = *known;
    if (known->flags & TG_BY_CYCLE) {
        uint64_t key = twin_key(frame->key, &frame->scene.state, path);
        prover->lacks_memory |= !tg_transpositions_store(&prover->table, key, known);
        plain.flags = TG_HAS_TWINS;
        plain.to_win = plain.to_lose = 1;
    }
    prover->lacks_memory |= !tg_transpositions_store(&prover->table, frame->key, &plain);
    if (known->flags & TG_SOLVED)
        tg_precedents_add(prover->precedents, &frame->scene.state, salt_of(s, &frame->scene.state),
                          known);
}

static tg_sites captured_by(const tg_frame *frame, const tg_contest *contest, int move)
{
    bool captures = move != TG_SITE_PASS && tg_has(frame->options.capturing, move);
    return captures ? tg_scene_captures(&frame->scene, contest, move) : TG_NO_SITES;
}

/* Notes what is known of the state after an option. */
static void take_in(const search *s, tg_frame *frame, tg_option *option, const tg_knowledge *known)
{
    option->known = *known;
    if (!(known->flags & TG_SOLVED))
        return;
    frame->has_news = true;
    bool is_pass = option->site == TG_SITE_PASS;
    if (!is_pass && !(known->flags & TG_BY_CYCLE))
        option->known.zone =
            tg_zone_before(s->contest->field, known->zone,
                           captured_by(frame, s->contest, option->site), option->site);
    /* Unlike such a pass, a play anywhere near would keep the threats. */
    if (is_pass && frame->scene.state.is_awaited &&
        (known->flags & (TG_BY_KO | TG_BY_CYCLE)) == TG_BY_KO)
        option->known.zone |= frame->glance.room | tg_around(s->contest->field, frame->glance.room);
    option->is_idle = tg_option_fails(option) && option->site != frame->scene.state.ko &&
                      (is_pass || !tg_has(tg_option_zone(option, s->contest->field), option->site));
}

static const float *guidance(search *s, const tg_frame *frame)
{
    tg_prover *prover = s->prover;
    bool is_start = frame == prover->frames && frame->scene.state.last == TG_SITE_PASS;
    if (!prover->guide || (!is_start && frame->known.work < LEAST_GUIDED_WORK))
        return NULL;
    const float *bias = tg_guide_ask(prover->guide, s->contest->field, &frame->scene.state);
    prover->lacks_memory |= !bias;
    s->is_late = tg_prover_is_spent(prover);
    return bias;
}

static void expand(search *s, tg_frame *frame)
{
    tg_options *options = &frame->options;
    const tg_state *state = &frame->scene.state;
    tg_state states[TG_MAX_SITES + 1];
    const tg_state *after[TG_MAX_SITES + 1];
    uint64_t keys[TG_MAX_SITES + 1];
    tg_options_list(options, &frame->scene, s->contest, &frame->glance, frame->awake);
    /* To the table, the plays that capture nothing differ in their keys alone. */
    tg_state quiet = {
        .hash = state->hash, .mover = !state->mover, .ko = TG_NO_SITE, .threats = state->threats};
    uint64_t quiet_key = key_of(s, &quiet);
    int count = options->count;
    for (int i = 0; i < count; i++) {
        int move = options->list[i].site;
        if (move == TG_SITE_PASS || tg_has(options->capturing, move)) {
            states[i] =
                tg_state_after(state, s->contest, move, captured_by(frame, s->contest, move));
            keys[i] = key_of(s, after[i] = &states[i]);
        } else {
            after[i] = &quiet;
            keys[i] = quiet_key ^ s->contest->field->keys[state->mover][move];
        }
        tg_transpositions_expect(&s->prover->table, keys[i]);
    }
    tg_instinct_judge(s->prover->instinct, options, guidance(s, frame));
    frame->has_news = true;
    float lead = powf(options->odds, 0.3F);
    tg_knowledge fresh = {.to_win = lead, .to_lose = 1 / lead};
    for (int i = 0; i < count; i++) {
        const tg_knowledge *known = recall(s, keys[i], after[i], frame->path);
        options->list[i].is_idle = false;
        take_in(s, frame, &options->list[i], known ? known : &fresh);
    }
}

/* Of the options known to win, the one that took the least work and keeps the plainest proof. */
static const tg_option *find_win(const search *s, const tg_frame *frame)
{
    const tg_option *best = NULL;
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < frame->options.count; i++) {
        const tg_option *option = &frame->options.list[i];
        int flags = option->known.flags;
        if (!(flags & TG_SOLVED) || tg_option_fails(option))
            continue;
        uint64_t cost = (uint64_t)(flags & (TG_BY_KO | TG_BY_STANDOFF | TG_BY_CYCLE)) << 40 |
                        (uint64_t)tg_size(tg_option_zone(option, s->contest->field)) << 32 |
                        option->known.work;
        if (cost < least) {
            least = cost;
            best = option;
        }
    }
    return best;
}

static void note_win(search *s, tg_frame *frame, const tg_option *win)
{
    tg_knowledge *known = &frame->known;
    known->flags = win->known.flags | TG_MOVER_WINS;
    known->move = win->site;
    if (win->site == frame->scene.state.ko)
        known->flags |= TG_BY_KO;
    if (known->flags & TG_BY_CYCLE)
        known->cycle_to = win->known.cycle_to;
    else
        known->zone = tg_zone_close(&frame->scene, s->contest, win->known.zone);
    if (win->site != TG_SITE_PASS && tg_has(tg_option_zone(win, s->contest->field), win->site))
        tg_instinct_learn(s->prover->instinct, &frame->options, win);
}

/* Returns whether the options solved so far settle the frame. */
static bool is_settled(search *s, tg_frame *frame)
{
    tg_knowledge *known = &frame->known;
    const tg_option *win = find_win(s, frame);
    frame->has_news = false;
    if (win) {
        note_win(s, frame, win);
    } else if (!tg_is_refuted(known, &frame->options, &frame->scene, s->contest, &frame->glance)) {
        frame->matter = tg_sites_that_matter(&frame->options, s->contest->field, &frame->has_idle);
        return false;
    }
    tg_instinct_learn_outcome(s->prover->instinct, &frame->options, win != NULL);
    if (known->flags & TG_BY_CYCLE && known->cycle_to >= frame - s->prover->frames) {
        known->flags &= ~TG_BY_CYCLE;
        known->zone = s->contest->field->all;
    }
    return true;
}

static bool is_open(const tg_frame *frame, const tg_option *option)
{
    return !(option->known.flags & TG_SOLVED) &&
           (option->site == TG_SITE_PASS ? !frame->has_idle || frame->options.may_wait
                                         : tg_has(frame->matter, option->site));
}

/* The same, but if no option is left open it wakes the dormant plays that matter. */
static bool is_solved(search *s, tg_frame *frame)
{
    while (!(frame->known.flags & TG_SOLVED) && frame->has_news && !is_settled(s, frame)) {
        const tg_options *options = &frame->options;
        tg_sites due = options->dormant & frame->matter;
        for (int i = 0; i < options->count && tg_any(due); i++)
            if (is_open(frame, &options->list[i]))
                due = TG_NO_SITES;
        if (tg_any(due)) {
            frame->awake |= due;
            expand(s, frame);
        }
    }
    return frame->known.flags & TG_SOLVED;
}

/* Updates the frame's numbers and picks the option to work on, with the limits for that work.
 * Returns false if the frame has passed one of its own limits instead. */
static bool choose(tg_frame *frame, float *win_limit, float *lose_limit)
{
    float best = INFINITY, second = INFINITY, sum = 0;
    for (int i = 0; i < frame->options.count; i++) {
        tg_option *option = &frame->options.list[i];
        if (!is_open(frame, option))
            continue;
        float cost = option->known.to_lose * option->reluctance;
        sum += option->known.to_win * (LEAST_WEIGHT + (1 - LEAST_WEIGHT) / option->reluctance);
        if (cost < best) {
            second = best;
            best = cost;
            frame->current = option;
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
    *lose_limit = fmaxf(fminf(frame->win_limit, second * PATIENCE) / frame->current->reluctance,
                        known->to_lose);
    *win_limit = frame->lose_limit - sum + known->to_win;
    return true;
}

/* The depth at which the frame's state stands already, or -1. */
static int repeats(const search *s, const tg_frame *frame)
{
    const tg_frame *frames = s->prover->frames;
    for (int depth = (int)(frame - frames) - 4; depth >= 0; depth -= 2)
        if (frames[depth].key == frame->key &&
            frames[depth].scene.state.threats == frame->scene.state.threats)
            return depth;
    return -1;
}

static void note_standoff(const search *s, tg_frame *frame, int depth)
{
    bool wins = frame->scene.state.mover == s->contest->holder;
    frame->known = (tg_knowledge){.cycle_to = depth, .move = TG_NO_SITE, .work = 1};
    frame->known.flags = TG_SOLVED | TG_BY_CYCLE | TG_BY_STANDOFF | (wins ? TG_MOVER_WINS : 0);
}

/* Starts on a frame whose scene is set. It is then solved, or has its options. */
static void enter(search *s, tg_frame *frame, uint64_t path)
{
    const tg_state *state = &frame->scene.state;
    int depth = (int)(frame - s->prover->frames);
    frame->nodes_before = s->prover->nodes++;
    frame->key = key_of(s, state);
    frame->path = twin_key(frame->key, state, path);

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
    if (depth &&
        (known = tg_precedents_find(s->prover->precedents, state, salt_of(s, state), s->contest))) {
        frame->known = *known;
        frame->known.work = 0;
        return;
    }
    tg_glance_at(&frame->glance, &frame->scene, s->contest);
    if (frame->glance.winner < 0) {
        frame->awake = TG_NO_SITES;
        expand(s, frame);
        return;
    }
    frame->known.zone = frame->glance.zone;
    frame->known.move = frame->glance.move;
    frame->known.flags = TG_SOLVED | (frame->glance.winner == state->mover ? TG_MOVER_WINS : 0) |
                         (frame->glance.by_fringe ? TG_BY_FRINGE : 0);
}

static bool must_give_up(const search *s)
{
    const tg_prover *prover = s->prover;
    return s->is_too_deep || s->is_late || prover->nodes >= prover->limit.nodes ||
           (prover->nodes % NODES_BETWEEN_CLOCKS == 0 && tg_prover_is_spent(prover));
}

static void run(search *s)
{
    tg_frame *root = s->prover->frames, *frame = root;
    bool is_over = tg_prover_is_spent(s->prover);
    if (is_over)
        s->prover->nodes--; /* a look at the root is free, so that there is always an estimate */
    root->win_limit = root->lose_limit = INFINITY;
    enter(s, root, 0);
    for (;;) {
        bool is_done = is_solved(s, frame);
        is_over = is_over || must_give_up(s);
        if (!is_done && choose(frame, &frame[1].win_limit, &frame[1].lose_limit) && !is_over) {
            tg_scene_play(&frame[1].scene, &frame->scene, s->contest, frame->current->site);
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
    const tg_option *best = frame->current;
    for (int i = 0; i < frame->options.count; i++) {
        const tg_option *option = &frame->options.list[i];
        if (is_open(frame, option) && option->site != TG_SITE_PASS &&
            (best->site == TG_SITE_PASS || !is_open(frame, best) ||
             option->known.work > best->known.work))
            best = option;
    }
    return best->site;
}

tg_decision tg_prover_decide(tg_prover *prover, const tg_contest *contest, const tg_state *state)
{
    if (prover->lacks_memory)
        return (tg_decision){.move = TG_NO_SITE};
    search s = {prover, contest};
    s.salt = (uint64_t)(contest->enough_liberties * 8 + (contest->skim != NULL) * 4 +
                        contest->aim * 2 + contest->prey)
             << 16;
    tg_scene_set(&prover->frames->scene, contest->field, state);
    run(&s);

    const tg_knowledge *known = &prover->frames->known;
    tg_decision decision = {.is_known = known->flags & TG_SOLVED, .move = known->move};
    /* A fight that is too close to be read is likelier to go to whoever moves. */
    bool wins = !decision.is_known || known->flags & TG_MOVER_WINS;
    decision.winner = wins ? state->mover : !state->mover;
    if (decision.is_known) {
        decision.by_ko = known->flags & TG_BY_KO;
        decision.by_standoff = known->flags & TG_BY_STANDOFF;
        decision.zone = known->zone;
    } else if (!s.is_too_deep) {
        decision.move = hardest_to_refute(prover->frames);
    }
    return decision;
}
