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

static size_t bytes_for(int32_t count)
{
    return sizeof(tg_fork) + (size_t)count * (sizeof(tg_branch) + sizeof(tg_rave));
}

size_t tg_fork_bytes(int32_t point_count)
{
    return bytes_for(point_count + 1);
}

static void fill_fork(tg_fork *fork, const float *priors, int32_t point_count, float mean)
{
    float total = 0;
    for (int32_t move = 0, i = 0; move <= point_count; move++) {
        if (priors[move] == TG_NEVER)
            continue;
        float merit = priors[move] - mean;
        fork->branches[i].point = move == point_count ? TG_PASS : move;
        total += fork->branches[i].prior = expf(merit);
        TG_WRITE(fork->rave[i].count, EVEN_VISITS + VISITS_A_UNIT * fabsf(merit));
        TG_WRITE(fork->rave[i].utility, EVEN_VISITS / 2 + (merit > 0 ? VISITS_A_UNIT * merit : 0));
        i++;
    }
    for (int32_t i = 0; i < fork->count; i++)
        fork->branches[i].prior /= total;
}

bool tg_tree_expand(tg_tree *tree, tg_branch *branch, const float *priors, int32_t point_count)
{
    int32_t count = 0;
    float sum = 0;
    for (int32_t move = 0; move <= point_count; move++)
        if (priors[move] != TG_NEVER) {
            count++;
            sum += priors[move];
        }
    tg_fork *fork = tg_allocate(bytes_for(count), 1), *none = NULL;
    if (!fork)
        return false;
    fork->count = count;
    fork->rave = (tg_rave *)(fork->branches + count);
    fill_fork(fork, priors, point_count, sum / (float)count);
    if (atomic_compare_exchange_strong(&branch->fork, &none, fork))
        TG_ADD(tree->bytes, bytes_for(count));
    else
        tg_free(fork);
    return true;
}

static void free_forks(tg_tree *tree, tg_fork *waiting)
{
    while (waiting) {
        tg_fork *fork = waiting;
        waiting = fork->next_to_free;
        for (int32_t i = 0; i < fork->count; i++) {
            tg_fork *below = TG_READ(fork->branches[i].fork);
            if (below) {
                below->next_to_free = waiting;
                waiting = below;
            }
        }
        TG_WRITE(tree->bytes, TG_READ(tree->bytes) - bytes_for(fork->count));
        tg_free(fork);
    }
}

/* Moves a branch, and what hangs on it, to the root. */
static void replant(tg_tree *tree, tg_branch *branch)
{
    tg_fork *old = TG_READ(tree->root.fork), *kept = TG_READ(branch->fork);
    TG_WRITE(tree->root.fork, kept);
    TG_WRITE(tree->root.visits, kept ? TG_READ(branch->visits) : 0);
    TG_WRITE(tree->root.wins, TG_READ(branch->wins));
    TG_WRITE(tree->root.lead, TG_READ(branch->lead));
    TG_WRITE(tree->root.utility, TG_READ(branch->utility));
    TG_WRITE(branch->fork, NULL);
    free_forks(tree, old);
}

void tg_tree_clear(tg_tree *tree)
{
    tg_branch bare = {.point = TG_NO_POINT};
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
 * not yet matched. */
static inline float urgency(const tg_branch *branch, const tg_rave *rave, float curiosity)
{
    float visits = (float)TG_READ(branch->visits);
    float begun = visits + (float)TG_READ(branch->pending);
    float rave_count = TG_READ(rave->count);
    float weight = 1 + rave_count * (1 / RAVE_EQUIVALENCE); /* of one visit of its own */
    float sum = TG_READ(rave->utility) + weight * visits * TG_READ(branch->utility);
    return sum / (rave_count + weight * begun) + curiosity * branch->prior / (1 + begun);
}

tg_branch *tg_fork_select(tg_fork *fork, int32_t visits, float exploration, const float *penalties)
{
    float curiosity = exploration * sqrtf((float)visits + 1), most = -INFINITY;
    tg_branch *chosen = NULL;
    for (int32_t i = 0, count = fork->count; i < count; i++) {
        tg_branch *branch = &fork->branches[i];
        float value = urgency(branch, &fork->rave[i], curiosity) - (penalties ? penalties[i] : 0);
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

void tg_branch_record(tg_branch *branch, tg_worth worth)
{
    float share = 1 / (float)(TG_ADD(branch->visits, 1) + 1);
    blend(&branch->wins, worth.wins, share);
    blend(&branch->lead, worth.lead, share);
    blend(&branch->utility, worth.utility, share);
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
