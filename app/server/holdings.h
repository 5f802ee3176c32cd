/* What each client keeps in the database, and whether it may keep more. Triggers in schema.c keep
 * the sums, and follow deletions, problems and pupils. */
#ifndef APP_SERVER_HOLDINGS_H
#define APP_SERVER_HOLDINGS_H

#include "server/club.h"

/* Counts a new "game", "study" or "set" as a client's. */
void holding_add(database *db, const char *kind, const char *id, client_id client, size_t size);
void holding_resize(database *db, const char *id, size_t size);
void holding_grow(database *db, const char *id, size_t growth);

client_id holder_of(database *db, const char *id);
size_t holding_size(database *db, const char *id);

/* Each refuses the call unless the client is within its share. */
bool has_storage(club *c, call *asker, client_id client, size_t growth);
bool has_storage_for(club *c, call *asker, const char *id, size_t growth); /* its holder */
bool has_room_for_game(club *c, call *asker);

/* Every move waits while the database writes, so a client's large writes are spaced out. Says
 * whether one of about this size may begin now. If not, the call is parked. */
bool may_write_now(club *c, call *asker, size_t size);

#endif
