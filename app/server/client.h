/* Who is asking, and how much of the server each may have. */
#ifndef APP_SERVER_CLIENT_H
#define APP_SERVER_CLIENT_H

#include "common/report.h"

/* A hash of an address, keyed by a secret of the server's. So the database holds no address, tables
 * of clients have a fixed size, and nobody can pick an address that shares another's number. */
typedef int32_t client_id;

enum {
    CLIENT_UNKNOWN = -1,   /* the maker of what was stored before makers were */
    CLIENT_HOST = 1 << 16, /* whoever shows the host's key, from any address */
    CLIENT_COUNT
};

/* Whether a client may have more of something: only while it holds less than is still free. One
 * client therefore stops at half of the limit, the next at a quarter, and a newcomer finds room. */
static inline bool is_within_share(int64_t held, int64_t held_by_all, int64_t limit)
{
    return held < limit - held_by_all;
}

#endif
