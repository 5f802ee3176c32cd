/* One lock serves: a visit holds it for a hundredth of the time that the network takes. */
#include "engine/weighing.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

#include "base/memory.h"

enum {
    TREE_BYTES_A_SLOT = 8192,
    FEWEST_SLOTS = 256
};

/* How far a utility may be from the truth after one visit. */
static const float FIRST_DOUBT = 0.33F;

/* The share of a shape's mean error that is taken off; and how the say that one position has in
 * that mean grows with its visits. */
static const float CORRECTION = 0.45F, SAY_POWER = 0.85F;

/* A slot of each table. A shape keeps its slot once it has it, since forks have shares in its sums.
 */
typedef struct slot {
    uint64_t situation, shape;
    const tg_tree_branch *most_visited; /* of those that lead to the situation */
    float errors, says;                 /* sums, for the shape */
} slot;

struct tg_scales {
    pthread_mutex_t lock;
    tg_aim aim;
    size_t size;
    slot slots[];
};

/* Weighted sums, for the player who chooses among a fork's branches. */
typedef struct tally {
    float weight, wins, lead, utility, square;
} tally;

tg_scales *tg_scales_new(size_t tree_bytes)
{
    size_t size = FEWEST_SLOTS + tree_bytes / TREE_BYTES_A_SLOT;
    tg_scales *scales = tg_allocate(sizeof *scales + size * sizeof(slot), 1);
    if (!scales || pthread_mutex_init(&scales->lock, NULL)) {
        tg_free(scales);
        return NULL;
    }
    scales->size = size;
    return scales;
}

void tg_scales_free(tg_scales *scales)
{
    if (scales)
        pthread_mutex_destroy(&scales->lock);
    tg_free(scales);
}

/* The root of a rough chance that a reply is no worse than the mean of all. */
static float credit(float advantage, float visits)
{
    float z = advantage * sqrtf(sqrtf(visits)) / FIRST_DOUBT;
    return sqrtf(0.5F + 0.5F * z / sqrtf(z * z + 2));
}

/* The weights add up to the visits. */
static tally tally_replies(const tg_fork *fork)
{
    float visits = 0, utilities = 0;
    for (const tg_tree_branch *reply = fork->branches; reply < fork->branches + fork->count;
         reply++) {
        visits += (float)TG_READ(reply->visits);
        utilities += (float)TG_READ(reply->visits) * TG_READ(reply->utility);
    }
    tally sum = {0};
    for (const tg_tree_branch *reply = fork->branches; reply < fork->branches + fork->count;
         reply++) {
        float own = (float)TG_READ(reply->visits), utility = TG_READ(reply->utility);
        if (own == 0)
            continue;
        float weight = own * credit(utility - utilities / visits, own);
        sum.weight += weight;
        sum.wins += weight * TG_READ(reply->wins);
        sum.lead += weight * TG_READ(reply->lead);
        sum.utility += weight * utility;
        sum.square += weight * TG_READ(reply->square);
    }
    float by = visits > 0 ? visits / sum.weight : 0;
    return (tally){visits, by * sum.wins, by * sum.lead, by * sum.utility, by * sum.square};
}

/* Enters what the replies show of the first impression, and returns that corrected. */
static float corrected_utility(tg_scales *scales, tg_fork *fork, const tally *replies)
{
    const tg_impression *first = &fork->first;
    float utility = tg_aim_utility(&scales->aim, first->colour, first->wins, first->lead);
    slot *at = &scales->slots[first->shape % scales->size];
    if (!first->shape || (at->shape && at->shape != first->shape))
        return utility;
    if (replies->weight > 0) {
        float say = powf(replies->weight, SAY_POWER);
        float error = say * (replies->utility / replies->weight - utility);
        at->shape = first->shape;
        at->errors += error - fork->error;
        at->says += say - fork->say;
        fork->error = error;
        fork->say = say;
    }
    return at->says > 0 ? utility + CORRECTION * at->errors / at->says : utility;
}

/* Another way to the same situation that has had more visits, or NULL. */
static const tg_tree_branch *wiser_twin(tg_scales *scales, const tg_tree_branch *branch)
{
    uint64_t situation = tg_branch_fork(branch)->first.situation;
    slot *at = &scales->slots[situation % scales->size];
    if (!situation)
        return NULL;
    if (at->situation && TG_READ(at->most_visited->visits) > TG_READ(branch->visits))
        return at->situation == situation ? at->most_visited : NULL;
    at->situation = situation;
    at->most_visited = branch;
    return NULL;
}

static void set_worth(tg_tree_branch *branch, tg_worth worth, float square)
{
    TG_WRITE(branch->wins, worth.wins);
    TG_WRITE(branch->lead, worth.lead);
    TG_WRITE(branch->utility, worth.utility);
    TG_WRITE(branch->square, square);
}

/* The first impression counts as one visit. */
static void weigh(tg_scales *scales, tg_tree_branch *branch)
{
    tg_fork *fork = tg_branch_fork(branch);
    tally sum = tally_replies(fork);
    float first = corrected_utility(scales, fork, &sum), all = sum.weight + 1;
    TG_WRITE(fork->first_utility, first);
    const tg_tree_branch *twin = wiser_twin(scales, branch);
    if (twin) {
        set_worth(branch,
                  (tg_worth){TG_READ(twin->wins), TG_READ(twin->lead), TG_READ(twin->utility)},
                  TG_READ(twin->square));
        return;
    }
    tg_worth mean = {(sum.wins + fork->first.wins) / all, (sum.lead + fork->first.lead) / all,
                     (sum.utility + first) / all};
    float square = (sum.square + first * first) / all;
    set_worth(branch, tg_worth_reversed(mean), 1 - 2 * mean.utility + square);
}

/* Links all forks, each before the one that it hangs on, and forgets their shares in the sums. */
static tg_fork *list_from_leaves(tg_fork *root)
{
    tg_fork *listed = NULL;
    root->next = NULL;
    for (tg_fork *waiting = root; waiting;) {
        tg_fork *fork = waiting;
        waiting = tg_fork_push_below(fork, fork->next);
        fork->next = listed;
        fork->error = fork->say = 0;
        listed = fork;
    }
    return listed;
}

static void weigh_branches(tg_scales *scales, tg_fork *fork)
{
    for (tg_tree_branch *branch = fork->branches; branch < fork->branches + fork->count; branch++) {
        tg_worth worth = {TG_READ(branch->wins), TG_READ(branch->lead)};
        if (tg_branch_fork(branch)) {
            weigh(scales, branch);
        } else if (TG_READ(branch->visits)) {
            worth.utility =
                tg_aim_utility(&scales->aim, fork->first.colour, worth.wins, worth.lead);
            set_worth(branch, worth, worth.utility * worth.utility);
        }
    }
}

/* The first round fills the tables, and the second lets every position learn from them. */
void tg_scales_begin(tg_scales *scales, tg_tree *tree, const tg_aim *aim)
{
    scales->aim = *aim;
    memset(scales->slots, 0, scales->size * sizeof(slot));
    tg_fork *forks = list_from_leaves(tg_branch_fork(&tree->root));
    for (int round = 0; round < 2; round++)
        for (tg_fork *fork = forks; fork; fork = fork->next)
            weigh_branches(scales, fork);
    weigh(scales, &tree->root);
}

void tg_scales_record(tg_scales *scales, tg_tree_branch *const *branches, int32_t count)
{
    pthread_mutex_lock(&scales->lock);
    while (count--) {
        TG_ADD(branches[count]->visits, 1);
        weigh(scales, branches[count]);
    }
    pthread_mutex_unlock(&scales->lock);
}
