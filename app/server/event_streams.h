/* The service's port for publishing, as server-sent events. At most the latest state of each game
 * or study waits for a client. Any thread may call these. */
#ifndef APP_SERVER_EVENT_STREAMS_H
#define APP_SERVER_EVENT_STREAMS_H

#include "server/http_request.h"
#include "service/ports/publisher.h"

/* The streams of one client send at most so many events a second between them. */
publisher *streams_new(double rate);

/* Ends every stream, once it has sent what it holds. */
void streams_finish(publisher *all);
void streams_free(publisher *all);

/* Sends what had to wait for its client's rate, and a heartbeat on the streams that have been
 * silent for a while. A suspended connection learns in no other way that its client has gone, nor a
 * client that the server has. Returns the time until there is more of either, or INT64_MAX. */
tg_milliseconds streams_tick(publisher *all);

/* The request's stream, which is opened if it has none. */
event_stream *stream_of(publisher *all, http_request *r);

/* The bytes of the states that it began with. */
size_t stream_size(const event_stream *s);

/* The response takes the stream over. */
struct MHD_Response *stream_response(event_stream *s);
void stream_close(event_stream *s);

#endif
