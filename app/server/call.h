/* One HTTP request to the API, and its reply. The connection sleeps while other threads hold it. */
#ifndef APP_SERVER_CALL_H
#define APP_SERVER_CALL_H

#include <microhttpd.h>

#include "common/files.h"
#include "server/fields.h"
#include "server/queue.h"
#include "server/tokens.h"

typedef struct route route;
typedef struct stream stream;

typedef struct call {
    task task;
    struct MHD_Connection *connection;
    const route *route;
    char id[ID_SIZE];           /* of the game in the path, or "" */
    char token[TOKEN_SIZE + 1]; /* from the Authorization header, or "" */
    bytes upload;
    fields given;     /* the body of a POST, or the query of a GET */
    bool is_deferred; /* a job has it, and will answer */

    unsigned status; /* 0 until there is a reply */
    const char *type;
    char *text, *file_name;
    stream *stream; /* in place of a text */
} call;

/* Each replaces any earlier reply, and takes over the reference or the text. */
void reply(call *c, unsigned status, json_t *object);
void reply_with_text(call *c, unsigned status, char *json);
void reply_with_file(call *c, const char *type, char *text, const char *file_name);

/* The code is for programs, and the sentence for people. */
void refuse(call *c, unsigned status, const char *code, const char *format, ...) PRINTF(4, 5);
void refuse_move(call *c, tg_reason reason, const char *sentence);
json_t *refusal(const char *code, const char *sentence);

/* Refuses the call if a fault was found in what it gave, and says whether it did. */
bool refuse_faults(call *c);

/* Compact JSON text; the reference is taken. */
char *text_of_json(json_t *value);

void call_free(call *c);

#endif
