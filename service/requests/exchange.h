/* What was asked and what is answered. A request has one, and so has each job that works for it. */
#ifndef SERVICE_REQUESTS_EXCHANGE_H
#define SERVICE_REQUESTS_EXCHANGE_H

#include "service/json/values.h"

/* The numbers are part of the API, whatever carries it. */
typedef enum answer_status {
    STATUS_NONE = 0,
    STATUS_OK = 200,
    STATUS_CREATED = 201,
    STATUS_INVALID = 400, /* this and all above are refusals */
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_WRONG_METHOD = 405,
    STATUS_CONFLICT = 409,
    STATUS_TOO_OFTEN = 429,
    STATUS_DAMAGED = 500,
    STATUS_UNAVAILABLE = 503,
    STATUS_NOT_STORED = 507
} answer_status;

typedef struct exchange {
    json_t *fields; /* the body of a POST, or the query of a GET */
    bool is_query;  /* whose numbers come as text */

    unsigned status;
    const char *type;                 /* static text */
    char *text, *file_name;           /* the second only for a download */
    char reason[2 * TG_MESSAGE_SIZE]; /* the sentence of a refusal */
} exchange;

void exchange_release(exchange *io);

/* The text of the answer. It needs no memory. */
const char *answer_text(const exchange *io);

static inline bool is_refused(const exchange *io)
{
    return io->status >= STATUS_INVALID;
}

/* Each takes over the reference or the text, and answers with it unless there was a refusal. */
void respond(exchange *io, unsigned status, json_t *object);
void respond_with_text(exchange *io, unsigned status, char *json);
void respond_with_file(exchange *io, const char *type, char *text, const char *file_name);

/* Answers with an object that has one more member: a list, whose items are JSON text already, with
 * commas between. The buffer is released. */
void respond_with_list(exchange *io, unsigned status, json_t *object, const char *key,
                       tg_buffer *items);

void clear_answer(exchange *io);
void move_answer(exchange *to, exchange *from);

/* Each replaces any earlier answer. The code is for programs, and the sentence for people. */
void refuse(exchange *io, unsigned status, const char *code, const char *format, ...)
    TG_PRINTF(4, 5);

/* A conflict, with one more member that explains it. The reference is taken. */
void refuse_with(exchange *io, const char *code, const char *sentence, const char *key,
                 json_t *value);
void refuse_move(exchange *io, tg_reason reason, const char *sentence);
void refuse_as_busy(exchange *io);
void refuse_for_memory(exchange *io);

/* Refuses what was asked as invalid. An earlier refusal stands, so reading fields can go on after a
 * fault, and the caller checks once. */
void refuse_as_invalid(exchange *io, const char *format, ...) TG_PRINTF(2, 3);

/* Whether a call to the library succeeded. If not, its message makes what was asked invalid. */
bool succeeds(exchange *io, tg_status status, const tg_error *err);

#endif
