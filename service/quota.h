/* Whether a client may have more kept in the store. */
#ifndef SERVICE_QUOTA_H
#define SERVICE_QUOTA_H

#include "service/state.h"

/* Each refuses the request unless there is room, within the share of its client; or for the second,
 * of the client that made the item. */
bool may_store(request *r, size_t size);
bool may_enlarge(request *r, const char *id, size_t growth);
bool may_add_game(request *r);

/* As may_enlarge(), for a request that can do without. */
bool has_room_to_enlarge(service *s, const char *id);

/* Every move waits while the store writes, so a client's large writes are spaced out. Says whether
 * one of about this size may begin now. If not, the request is parked. */
bool may_write_now(request *r, size_t size);

/* 0 if there is no such game, study or set. */
size_t item_size(service *s, const char *id);

/* CLIENT_UNKNOWN if there is none. */
client_id item_maker(service *s, const char *id);

#endif
