/* Server-sent events. Each event is the whole state of a game or a study, so a client that was away
 * or is slow needs only the latest, and at most that one waits for it. Any thread may call these.
 */
#ifndef APP_SERVER_STREAMS_H
#define APP_SERVER_STREAMS_H

#include <microhttpd.h>

#include "server/client.h"
#include "server/tokens.h"

typedef struct streams streams;
typedef struct stream stream;

/* The streams of one client send at most so many events a second between them. */
streams *streams_new(double rate);

/* Ends every stream, once it has sent what it holds. */
void streams_finish(streams *all);
void streams_free(streams *all);

/* The kind is the event's name. */
void streams_publish(streams *all, const char *kind, const char *id, const char *state);
bool streams_watch(streams *all, const char *id);

/* Sends what had to wait for its client's rate, and a heartbeat on the streams that have been
 * silent for a while. A sleeping connection learns in no other way that its client has gone, nor a
 * client that the server has. */
void streams_tick(streams *all);

stream *stream_open(streams *all, struct MHD_Connection *connection, client_id client);

/* Adds a game or a study to a stream, beginning with this state. */
void stream_add(stream *s, const char *kind, const char *id, const char *state);

/* The bytes of the states that it began with. */
size_t stream_size(const stream *s);

/* The response takes the stream over. */
struct MHD_Response *stream_response(stream *s);
void stream_close(stream *s);

#endif
