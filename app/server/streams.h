/* Server-sent events. Each event is a game's whole state, so a client that was away or is slow
 * needs only the latest, and at most that one waits for it. Any thread may call these. */
#ifndef APP_SERVER_STREAMS_H
#define APP_SERVER_STREAMS_H

#include <microhttpd.h>

#include "server/tokens.h"

typedef struct streams streams;
typedef struct stream stream;

streams *streams_new(void);

/* Ends every stream, once it has sent what it holds. */
void streams_finish(streams *all);
void streams_free(streams *all);

void streams_publish(streams *all, const char *id, const char *state);
bool streams_watch(streams *all, const char *id);

/* Has the streams that have been silent for a while send a heartbeat. A sleeping connection learns
 * in no other way that its client has gone, nor a client that the server has. */
void streams_beat(streams *all);

stream *stream_open(streams *all, struct MHD_Connection *connection);

/* Adds a game to a stream, beginning with this state. */
void stream_add(stream *s, const char *id, const char *state);

/* The response takes the stream over. */
struct MHD_Response *stream_response(stream *s);
void stream_close(stream *s);

#endif
