/* Who is asking, and how much of the service each may have. */
#ifndef SERVICE_CLIENT_H
#define SERVICE_CLIENT_H

#include <math.h>

#include <tengen/clock.h>

/* A hash of an address in 32 bits, keyed by a secret of the server's. So the database holds no
 * address, and nobody can pick an address that shares another's number. */
typedef int64_t client_id;

#define CLIENT_UNKNOWN ((client_id)-1)   /* the maker of what was stored before makers were */
#define CLIENT_HOST ((client_id)1 << 32) /* whoever shows the host's key, from any address */

enum {
    CLIENT_SLOTS = (1 << 16) + 1
};

/* A client's place in the tables in memory, which have a fixed size. The rare two that have the
 * same place share a rate, and nothing that is stored. */
static inline int slot_of(client_id client)
{
    return client == CLIENT_HOST ? CLIENT_SLOTS - 1 : (int)(client % (CLIENT_SLOTS - 1));
}

/* Whether a client may have more of something: only while it holds less than is still free. One
 * client therefore stops at half of the limit, the next at a quarter, and a newcomer finds room. */
static inline bool is_within_share(int64_t held, int64_t held_by_all, int64_t limit)
{
    return held < limit - held_by_all;
}

/* A limit on a rate. Each use costs some milliseconds, and is allowed unless the earlier ones have
 * spent `burst` of them ahead of now. Says whether this one is. */
static inline bool pay_rate(double *paid_until, tg_milliseconds now, double cost, double burst)
{
    if (*paid_until - (double)now >= burst)
        return false;
    *paid_until = fmax(*paid_until, (double)now) + cost;
    return true;
}

/* How much of something each client holds. */
typedef struct usage_table {
    int64_t total, held[CLIENT_SLOTS];
} usage_table;

/* The amount is negative for what is given back. */
static inline void usage_add(usage_table *t, client_id client, int64_t amount)
{
    t->held[slot_of(client)] += amount;
    t->total += amount;
}

static inline bool usage_is_within_share(const usage_table *t, client_id client, int64_t limit)
{
    return is_within_share(t->held[slot_of(client)], t->total, limit);
}

#endif
