/* A call from the package's JavaScript: an object of fields goes in, and JSON comes out. Both are
 * carried by the service's exchange, so a field is checked, and a fault worded, as in the HTTP API.
 *
 * The library's objects cross as handles, which are their addresses. Only src/library.js holds
 * them, so no user can pass a wrong one. */
#ifndef BINDINGS_NPM_MODULE_CALL_H
#define BINDINGS_NPM_MODULE_CALL_H

#include "bindings/wasm/runtime/wasm.h"
#include "service/requests/fields.h"

enum {
    BYTES_A_POINT = 160,                  /* about, in a game or a graph */
    LONGEST_SEARCH = 24 * 60 * 60 * 1000, /* milliseconds */
    MOST_MEGABYTES = 1024                 /* for one search; a module has 2 GB in all */
};

typedef struct call {
    exchange *io;
    void *subject, *helper; /* each call says what they are; NULL for none */
    const void *bytes;
    size_t size;
    tg_error err;
} call;

/* Returns the answer's text, for the caller to free; NULL if memory ran out. */
char *answer_call(void (*work)(call *), const char *fields, call given);

/* CALL(name) { ... } defines an export. Its body has the call as `c`. */
#define CALL(name)                                                                    \
    static void name(call *c);                                                        \
    EXPORT(char *, name)                                                              \
    (const char *fields, void *subject, void *helper, const void *bytes, size_t size) \
    {                                                                                 \
        return answer_call(name, fields, (call){NULL, subject, helper, bytes, size}); \
    }                                                                                 \
    static void name(call *c)

/* What JavaScript calls a failure. */
const char *error_code(tg_status status);

/* Whether a function of the library succeeded. If not, c->err refuses the call. */
bool works(call *c, tg_status status);

/* Calls such a function with c->err as its last argument, unless the call is refused already. */
#define WORKS(c, function, ...) \
    (!is_refused((c)->io) && works(c, (function)(__VA_ARGS__, &(c)->err)))

/* Each releases the value, and answers with it unless the call is refused. */
void answer(call *c, json_t *value);
void answer_library_text(call *c, char *text);

/* Answers with a handle, and roughly the bytes that it holds: 0 if JavaScript goes by number alone.
 */
void answer_handle(call *c, const void *object, size_t size);
void answer_game(call *c, const tg_game *game);

/* A list of points by name, as an array in a buffer. It is empty if the field is absent. */
tg_buffer field_point_list(call *c, const char *name, const tg_graph *graph);

#define POINTS_IN(buffer) \
    (const tg_point *)(buffer).bytes, (int32_t)((buffer).size / sizeof(tg_point))

/* Applies the fields "preset" and "changes", a list of options' names and values. A preset brings
 * its own komi unless that is to be kept. */
tg_rules field_rules(call *c, tg_rules rules, bool keeps_komi);

/* Whether "changes" sets this option. */
bool changes_rule(const call *c, const char *option);

/* The node whose index in the order of the file is the field "node"; NULL if that is absent. */
const tg_node *field_node(call *c, const tg_record *record);

#endif
