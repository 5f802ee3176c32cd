/* The port for telling clients of changes. A host defines these functions and the type.
 *
 * `kind` is "game" or "study". `state` is the whole state as JSON, so a client that is slow needs
 * only the latest. */
#ifndef SERVICE_PORTS_PUBLISHER_H
#define SERVICE_PORTS_PUBLISHER_H

#include "service/requests/request.h"

typedef struct publisher publisher;

/* Whether an answer has no text of its own, but is the states that its request subscribed to. */
static inline bool is_subscription(const exchange *io)
{
    return io->status == STATUS_OK && !io->text;
}

/* Has this state and all later ones sent to a request's client, unless it is refused in the end. */
void publisher_subscribe(publisher *all, request *r, const char *kind, const char *id,
                         const char *state);

void publisher_publish(publisher *all, const char *kind, const char *id, const char *state);
bool publisher_has_subscribers(publisher *all, const char *id);

#endif
