#include "engine/tree.h"

#include <math.h>

#include "base/memory.h"
#include "eval/evaluator.h"

/* A move starts with some drawn visits, and more won or lost for each unit of its prior. */
static const float EVEN_VISITS = 10, VISITS_A_UNIT = 7;

/* At about this many visits of its own, a move's mean counts as much as its RAVE mean. */
static const float RAVE_EQUIVALENCE = 2000;

/* Well short of where a float stops counting. */
static const float MOST_RAVE_VISITS = 1e6F;

/* Without RAVE. An untried move is taken to be worse than its position by up to the first, and a
 * visit under way worse than the move's mean by the second. */
static const float UNTRIED_LOSS = 0.08F, PENDING_LOSS = 0.05F;
static const float USUAL_DEVIATION = 0.16F, USUAL_VISITS = 2;

/* The logarithm of how much less likely than the likeliest a play may be, by a network. One at this
 * limit would wait about a million visits for its first. */
static const float WIDEST_ODDS = 8.5F;

/* Exploration widens slowly once a position has about this many visits. */
static const float MANY_VISITS = 500, WIDENING = 0.45F;

/* The share of exploration that goes by how much the visits disagree. */
static const float BY_DEVIATION = 0.85F;

static size_t bytes_for(int32_t count, bool has_rave)
{
    return sizeof(tg_fork) + (size_t)count * (sizeof(tg_tree_branch) + has_rave * sizeof(tg_rave));
}

size_t tg_fork_bytes(int32_t point_count)
{
    return bytes_for(point_count + 1, true);
}

static bool is_kept(const float *priors, int32_t move, int32_t point_count, float least)
{
    return priors[move] > least || move == point_count;
}

static void fill_fork(tg_fork *fork, const float *priors, int32_t point_count, float least,
                      float mean)
{
    float total = 0;
    for (int32_t move = 0, i = 0; move <= point_count; move++) {
        if (!is_kept(priors, move, point_count, least))
            continue;
        float merit = priors[move] - mean;
        fork->branches[i].point = move == point_count ? TG_PASS : move;
        total += fork->branches[i].prior = expf(merit);
        if (fork->rave) {
            TG_WRITE(fork->rave[i].count, EVEN_VISITS + VISITS_A_UNIT * fabsf(merit));
            TG_WRITE(fork->rave[i].utility, EVEN_VISITS / 2 + VISITS_A_UNIT * fmaxf(merit, 0));
        }
        i++;
    }
    for (int32_t i = 0; i < fork->count; i++)
        fork->branches[i].prior /= total;
}

bool tg_tree_expand(tg_tree *tree, tg_tree_branch *branch, const float *priors, int32_t point_count,
                    const tg_impression *first)
{
    int32_t count = 0;
    float sum = 0, least = TG_NEVER;
    for (int32_t move = 0; first && branch != &tree->root && move < point_count; move++)
        least = fmaxf(least, priors[move] - WIDEST_ODDS);
    for (int32_t move = 0; move <= point_count; move++)
        if (is_kept(priors, move, point_count, least)) {
            count++;
            sum += priors[move];
        }
    tg_fork *fork = tg_allocate(bytes_for(count, !first), 1), *none = NULL;
    if (!fork)
        return false;
    fork->count = count;
    if (first) {
        fork->first = *first;
        TG_WRITE(fork->first_utility, first->wins); /* for other threads, until it is weighed */
    } else {
        fork->rave = (tg_rave *)(fork->branches + count);
    }
    fill_fork(fork, priors, point_count, least, sum / (float)count);
    if (atomic_compare_exchange_strong(&branch->fork, &none, fork))
        TG_ADD(tree->bytes, bytes_for(count, !first));
    else
        tg_free(fork);
    return true;
}

tg_fork *tg_fork_push_below(const tg_fork *fork, tg_fork *list)
{
    for (int32_t i = 0; i < fork->count; i++) {
        tg_fork *below = TG_READ(fork->branches[i].fork);
        if (below) {
            below->next = list;
            list = below;
        }
    }
    return list;
}

/* Frees a fork, which may be NULL, and all below it. */
static void free_forks(tg_tree *tree, tg_fork *fork)
{
    if (fork)
        fork->next = NULL;
    while (fork) {
        tg_fork *next = tg_fork_push_below(fork, fork->next);
        TG_WRITE(tree->bytes, TG_READ(tree->bytes) - bytes_for(fork->count, fork->rave != NULL));
        tg_free(fork);
        fork = next;
    }
}

/* Moves what is known of a branch, and what hangs on it, to another. */
static void graft(tg_tree_branch *to, tg_tree_branch *from)
{
    TG_WRITE(to->fork, TG_READ(from->fork));
    TG_WRITE(to->visits, TG_READ(from->visits));
    TG_WRITE(to->wins, TG_READ(from->wins));
    TG_WRITE(to->lead, TG_READ(from->lead));
    TG_WRITE(to->utility, TG_READ(from->utility));
    TG_WRITE(to->square, TG_READ(from->square));
    TG_WRITE(from->fork, NULL);
}

bool tg_tree_renew_root(tg_tree *tree, const float *priors, int32_t point_count,
                        const tg_impression *first)
{
    tg_fork *old = atomic_exchange(&tree->root.fork, NULL);
    bool has_memory = tg_tree_expand(tree, &tree->root, priors, point_count, first);
    tg_fork *root = TG_READ(tree->root.fork);
    for (int32_t i = 0, k = 0; old && root && i < old->count; i++) {
        int32_t move = tg_move_index(old->branches[i].point, point_count);
        while (tg_move_index(root->branches[k].point, point_count) < move)
            k++;
        if (root->branches[k].point == old->branches[i].point)
            graft(&root->branches[k], &old->branches[i]);
    }
    free_forks(tree, old);
    return has_memory;
}

static void replant(tg_tree *tree, tg_tree_branch *branch)
{
    tg_fork *old = TG_READ(tree->root.fork);
    graft(&tree->root, branch);
    if (!TG_READ(tree->root.fork))
        TG_WRITE(tree->root.visits, 0);
    free_forks(tree, old);
}

void tg_tree_clear(tg_tree *tree)
{
    tg_tree_branch bare = {.point = TG_NO_POINT};
    replant(tree, &bare);
}

void tg_tree_advance(tg_tree *tree, tg_point point)
{
    tg_fork *fork = TG_READ(tree->root.fork);
    for (int32_t i = 0; fork && i < fork->count; i++)
        if (fork->branches[i].point == point) {
            replant(tree, &fork->branches[i]);
            return;
        }
    tg_tree_clear(tree);
}

/* A blend of the move's own mean and its RAVE mean, and a bonus for a prior that its visits have
 * not yet matched. A visit under way counts as a loss. */
static inline float urgency(const tg_tree_branch *branch, const tg_rave *rave, float curiosity)
{
    float visits = (float)TG_READ(branch->visits);
    float begun = visits + (float)TG_READ(branch->pending);
    float rave_count = TG_READ(rave->count);
    float weight = 1 + rave_count * (1 / RAVE_EQUIVALENCE); /* of one visit of its own */
    float sum = TG_READ(rave->utility) + weight * visits * TG_READ(branch->utility);
    return sum / (rave_count + weight * begun) + curiosity * branch->prior / (1 + begun);
}

/* The same without RAVE, which is known as PUCT. */
static inline float plain_urgency(const tg_tree_branch *branch, float untried, float curiosity)
{
    float visits = (float)TG_READ(branch->visits), pending = (float)TG_READ(branch->pending);
    float mean = visits > 0 ? TG_READ(branch->utility) : untried;
    return mean + (curiosity * branch->prior - PENDING_LOSS * pending) / (1 + visits + pending);
}

float tg_branch_deviation(const tg_tree_branch *branch)
{
    float visits = (float)TG_READ(branch->visits), mean = TG_READ(branch->utility);
    float sum = visits * fmaxf(0, TG_READ(branch->square) - mean * mean);
    return sqrtf((sum + USUAL_VISITS * USUAL_DEVIATION * USUAL_DEVIATION) /
                 (visits + USUAL_VISITS));
}

/* The more of the prior has been tried, the less is to be hoped from the rest. Until most has, the
 * position's first impression says more of them than the few moves that were tried. */
static float worth_of_untried(const tg_tree_branch *from, const tg_fork *fork, bool is_root)
{
    float tried = 0, first = TG_READ(fork->first_utility);
    for (int32_t i = 0; i < fork->count; i++)
        tried += TG_READ(fork->branches[i].visits) ? fork->branches[i].prior : 0;
    return first + tried * tried * (1 - TG_READ(from->utility) - first) -
           (is_root ? UNTRIED_LOSS / 2 : UNTRIED_LOSS) * sqrtf(tried);
}

tg_tree_branch *tg_branch_select(const tg_tree_branch *from, float exploration,
                                 const float *penalties)
{
    tg_fork *fork = tg_branch_fork(from);
    float visits = (float)TG_READ(from->visits), untried = 0, most = -INFINITY;
    float curiosity = exploration * sqrtf(visits + 1);
    if (!fork->rave) {
        untried = worth_of_untried(from, fork, penalties != NULL);
        curiosity *= (1 + WIDENING * log1pf(visits / MANY_VISITS)) *
                     (1 + BY_DEVIATION * (tg_branch_deviation(from) / USUAL_DEVIATION - 1));
    }
    tg_tree_branch *chosen = NULL;
    for (int32_t i = 0, count = fork->count; i < count; i++) {
        tg_tree_branch *branch = &fork->branches[i];
        float value = fork->rave ? urgency(branch, &fork->rave[i], curiosity)
                                 : plain_urgency(branch, untried, curiosity);
        value -= penalties ? penalties[i] : 0;
        if (value > most && !TG_READ(branch->is_illegal)) {
            most = value;
            chosen = branch;
        }
    }
    return chosen;
}

static void blend(_Atomic float *mean, float sample, float share)
{
    float before = TG_READ(*mean);
    TG_WRITE(*mean, before + (sample - before) * share);
}

void tg_branch_record(tg_tree_branch *branch, tg_worth worth)
{
    float share = 1 / (float)(TG_ADD(branch->visits, 1) + 1);
    blend(&branch->wins, worth.wins, share);
    blend(&branch->lead, worth.lead, share);
    blend(&branch->utility, worth.utility, share);
    blend(&branch->square, worth.utility * worth.utility, share);
}

void tg_fork_record(tg_fork *fork, const uint8_t *first_player, tg_colour mover, float utility)
{
    for (int32_t i = 0, count = fork->count; i < count; i++) {
        tg_point point = fork->branches[i].point;
        tg_rave *rave = &fork->rave[i];
        float before = TG_READ(rave->count);
        if (point == TG_PASS || before >= MOST_RAVE_VISITS)
            continue;
        float credit = (float)(first_player[point] == mover); /* a branch would be a coin toss */
        TG_WRITE(rave->count, before + credit);
        TG_WRITE(rave->utility, TG_READ(rave->utility) + credit * utility);
    }
}
