/* Reading the tree: the best move, and the analysis. Other threads may be searching meanwhile. */
#include <stdlib.h>

#include "engine/engine.h"

static const double TWO_SIGMAS = 1.96;

/* With a network, a move with at least this share of the leader's visits is played instead if its
 * utility, less this many standard errors, is higher. Visits in a tree are far from independent. */
static const float RIVAL_SHARE = 0.15F, CAUTION = 5;

/* Points: a gain that a small network's errors in a finished position seldom reach. */
static const float CLEAR_GAIN = 5;

static bool outranks(const tg_tree_branch *a, const tg_tree_branch *b)
{
    int32_t a_visits = TG_READ(a->visits), b_visits = TG_READ(b->visits);
    if (a_visits != b_visits)
        return a_visits > b_visits;
    return a_visits ? TG_READ(a->utility) > TG_READ(b->utility) : a->prior > b->prior;
}

/* The most visited branch of the root with a penalty of at most this, or -1. */
static int32_t leader(const tg_engine *engine, float most_penalty, int32_t except)
{
    const tg_fork *root = tg_engine_root(engine);
    int32_t best = -1;
    for (int32_t i = 0; i < root->count; i++)
        if (engine->penalties[i] <= most_penalty && i != except &&
            (best < 0 || outranks(&root->branches[i], &root->branches[best])))
            best = i;
    return best;
}

/* Whether a move is better than another by more than its penalty and than chance. */
static bool earns_penalty(const tg_tree_branch *move, float penalty, const tg_tree_branch *other)
{
    int32_t visits = TG_READ(other->visits);
    return visits &&
           TG_READ(move->utility) - TG_READ(other->utility) > penalty + 0.5F / sqrtf((float)visits);
}

static float sure_utility(const tg_engine *engine, int32_t index)
{
    const tg_tree_branch *branch = &tg_engine_root(engine)->branches[index];
    return TG_READ(branch->utility) - engine->penalties[index] -
           CAUTION * tg_branch_deviation(branch) / sqrtf((float)TG_READ(branch->visits));
}

/* A better move that is found late needs long to catch up in visits. */
static int32_t surest(const tg_engine *engine, int32_t most_visited)
{
    const tg_fork *root = tg_engine_root(engine);
    int32_t best = most_visited;
    float least_visits = 1 + RIVAL_SHARE * (float)TG_READ(root->branches[best].visits);
    for (int32_t i = 0; i < root->count; i++)
        if ((float)TG_READ(root->branches[i].visits) > least_visits &&
            sure_utility(engine, i) > sure_utility(engine, best))
            best = i;
    return best;
}

/* An idle play that a network prefers is trusted while there is work left, as it may be needed
 * first. After that it must gain something over the pass, and either clearly so or have looked
 * likelier from the start: among many idle plays, one will seem to gain by errors alone. */
static int32_t best_by_network(const tg_engine *engine, int32_t most_visited, int32_t proper)
{
    const tg_tree_branch *branches = tg_engine_root(engine)->branches;
    int32_t best = surest(engine, most_visited), visits = TG_READ(branches[proper].visits);
    if (!engine->outlook.is_finished && branches[best].point != TG_PASS)
        return best;
    float chance = visits ? tg_branch_deviation(&branches[proper]) / sqrtf((float)visits) : 1;
    float gain = TG_READ(branches[best].utility) - TG_READ(branches[proper].utility);
    bool is_likely = branches[proper].point != TG_PASS ||
                     branches[best].prior > branches[proper].prior ||
                     TG_READ(branches[best].lead) - TG_READ(branches[proper].lead) > CLEAR_GAIN;
    return is_likely && gain > engine->penalties[best] + chance ? best : proper;
}

int32_t tg_report_best(const tg_engine *engine)
{
    const tg_tree_branch *branches = tg_engine_root(engine)->branches;
    int32_t best = leader(engine, 1, -1), proper = leader(engine, 0, -1);
    if (proper < 0)
        return best;
    if (tg_engine_uses_network(engine))
        return best_by_network(engine, best, proper);
    return engine->penalties[best] == 0 ||
                   earns_penalty(&branches[best], engine->penalties[best], &branches[proper])
               ? best
               : proper;
}

bool tg_report_is_settled(const tg_engine *engine, double visits_left)
{
    const tg_tree_branch *branches = tg_engine_root(engine)->branches;
    int32_t best = leader(engine, 1, -1), second = leader(engine, 1, best);
    if (second >= 0 && tg_engine_uses_network(engine) && surest(engine, best) != best)
        return false;
    return second < 0 ||
           TG_READ(branches[best].visits) - TG_READ(branches[second].visits) > visits_left;
}

static const tg_tree_branch *expected_reply(const tg_tree_branch *branch)
{
    const tg_fork *fork = tg_branch_fork(branch);
    const tg_tree_branch *best = NULL;
    for (int32_t i = 0; fork && i < fork->count; i++)
        if (TG_READ(fork->branches[i].visits) && (!best || outranks(&fork->branches[i], best)))
            best = &fork->branches[i];
    return best;
}

/* Wilson's bound, which stays sensible with few visits and near 0 and 1. */
static double lower_bound(double rate, double visits)
{
    double z = TWO_SIGMAS, added = z * z / visits;
    double reach = z * sqrt(fmax(0, rate * (1 - rate)) / visits + added / (4 * visits));
    return fmin(rate, fmax(0, (rate + added / 2 - reach) / (1 + added)));
}

static void describe(tg_candidate *out, const tg_engine *engine, const tg_tree_branch *branch)
{
    *out = (tg_candidate){.point = branch->point,
                          .visits = TG_READ(branch->visits),
                          .win_rate = TG_READ(branch->wins),
                          .lead = TG_READ(branch->lead),
                          .prior = branch->prior};
    tg_dynamic_komi_undo(&engine->dynamic_komi, engine->analysis.colour, &out->lead,
                         &out->win_rate);
    out->lower_bound = lower_bound(out->win_rate, (double)out->visits);
    for (; branch && out->variation_length < TG_MAX_VARIATION; branch = expected_reply(branch))
        out->variation[out->variation_length++] = branch->point;
}

/* Until they are sorted, the order of the best is 0 and that of the others 1. */
static int compare_candidates(const void *left, const void *right)
{
    const tg_candidate *a = left, *b = right;
    if (a->order != b->order)
        return a->order - b->order;
    if (a->visits != b->visits)
        return a->visits > b->visits ? -1 : 1;
    return a->point - b->point;
}

static int32_t list_candidates(tg_engine *engine)
{
    const tg_fork *root = tg_engine_root(engine);
    int32_t count = 0, best = tg_report_best(engine);
    for (int32_t i = 0; i < root->count; i++)
        if (TG_READ(root->branches[i].visits) && engine->penalties[i] != INFINITY) {
            describe(&engine->candidates[count], engine, &root->branches[i]);
            engine->candidates[count++].order = i != best;
        }
    qsort(engine->candidates, (size_t)count, sizeof *engine->candidates, compare_candidates);
    for (int32_t i = 0; i < count; i++)
        engine->candidates[i].order = i;
    return count;
}

void tg_report_update(tg_engine *engine)
{
    const tg_worker *worker = &engine->workers[0];
    const tg_tree_branch *root = &engine->tree.root;
    tg_analysis *analysis = &engine->analysis;
    analysis->candidate_count = list_candidates(engine);
    analysis->visits = TG_READ(root->visits);
    analysis->playouts = analysis->visits - engine->kept_visits;
    analysis->elapsed = (tg_steady_time() - engine->start) / 1000;
    analysis->memory = TG_READ(engine->tree.bytes);
    analysis->win_rate = analysis->visits ? 1 - TG_READ(root->wins) : engine->outlook.wins;
    analysis->lead = analysis->visits ? -TG_READ(root->lead) : engine->outlook.lead;
    tg_dynamic_komi_undo(&engine->dynamic_komi, analysis->colour, &analysis->lead,
                         &analysis->win_rate);
    for (tg_point p = 0; p < engine->graph->size; p++)
        engine->ownership[p] =
            tg_sign(analysis->colour) * (float)(worker->ownership[p] / (double)worker->samples);
}
