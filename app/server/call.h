/* One HTTP request to the API, and its reply. The connection sleeps while other threads hold it. */
#ifndef APP_SERVER_CALL_H
#define APP_SERVER_CALL_H

#include <microhttpd.h>

#include "platform/files.h"
#include "server/fields.h"
#include "server/queue.h"
#include "server/tokens.h"

typedef struct route route;
typedef struct stream stream;

typedef struct call {
    task task;
    struct MHD_Connection *connection;
    const route *route;
    int socket;
    char id[ID_SIZE];           /* of the game in the path, or "" */
    char token[TOKEN_SIZE + 1]; /* from the Authorization header, or "" */
    bool is_past_share;         /* of its address, so only a player on the clock is answered */
    bytes upload;
    fields given;   /* the body of a POST, or the query of a GET */
    size_t charged; /* bytes in transit */

    /* While the keeper has it. */
    club *club;
    tg_stop *stop; /* raised when the client has gone, or the server closes */
    struct call *next_open, **open_link;
    char *damage, unreadable[ID_SIZE]; /* why a game could not be loaded for it, and which */
    bool is_deferred;                  /* a job or a later turn will answer */

    /* A call about many things deals with one in each turn, so that it keeps nobody waiting. */
    int64_t cursor;
    bytes gathered;
    int done;

    unsigned status; /* 0 until there is a reply */
    const char *type;
    char *text, *file_name;
    stream *stream; /* in place of a text */
} call;

/* Reads the body as the fields of a JSON object, or refuses the call. */
void read_body(call *c);

/* Each replaces any earlier reply, and takes over the reference or the text. */
void reply(call *c, unsigned status, json_t *object);
void reply_with_text(call *c, unsigned status, char *json);
void reply_with_file(call *c, const char *type, char *text, const char *file_name);
void drop_reply(call *c);

/* Adds JSON text to a list; and replies with that list as one more member of an object. */
void gather(call *c, const char *json);
void reply_with_gathered(call *c, const char *key, json_t *object);

/* Adds a text to the end of another, which stays terminated. */
void append_text(bytes *out, const char *text);

/* The code is for programs, and the sentence for people. */
void refuse(call *c, unsigned status, const char *code, const char *format, ...) TG_PRINTF(4, 5);
void refuse_move(call *c, tg_reason reason, const char *sentence);
json_t *refusal(const char *code, const char *sentence);

/* Refuses a call for which there is too much work waiting. */
void refuse_as_busy(call *c);

/* Refuses the call if a fault was found in what it gave, and says whether it did. */
bool refuse_faults(call *c);

/* Compact JSON text; the reference is taken. */
char *text_of_json(json_t *value);

void call_free(call *c);

#endif
