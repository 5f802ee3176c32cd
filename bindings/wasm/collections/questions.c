/* Opening an index, and asking it one question at a time. indexes.js calls it. */
#include "service/collections/questions.h"

#include <stdlib.h>
#include <string.h>

#include "bindings/wasm/runtime/wasm.h"
#include "service/requests/request.h"

IMPORT(void, take_problem)(const char *message);
IMPORT(void, answer)(unsigned status, const char *type, const char *text, const char *file_name);

static request current;

/* NULL if it is refused. The block must outlast the index. */
EXPORT(tg_index *, open_index)(const void *block, size_t size)
{
    tg_index *index;
    tg_error err;
    if (tg_index_open(&index, block, size, &err))
        host_take_problem(err.message);
    return index;
}

EXPORT(void, close_index)(tg_index *index)
{
    tg_index_free(index);
}

/* jansson's parser hides some failures. */
static void *allocate_or_note(size_t size)
{
    void *block = malloc(size);
    if (!block)
        note_out_of_memory();
    return block;
}

/* Adds a field to the query of the next question. */
EXPORT(void, add_query)(const char *key, const char *value)
{
    request_add_query(&current, key, value);
}

static void read_fields(exchange *io, const collection_question *question, const char *body,
                        size_t size)
{
    if (size > question->largest_body)
        refuse(io, STATUS_INVALID, "too-large", "that is more than the limit of %zu KB",
               question->largest_body >> 10);
    else if (strcmp(question->method, "GET") != 0)
        parse_body(io, body, size);
    allow_only_fields(io, question->fields);
}

EXPORT(void, ask)
(const tg_index *index, const char *method, const char *name, const char *body, size_t size)
{
    json_set_alloc_funcs(allocate_or_note, free);
    exchange *io = &current.io;
    const collection_question *question = COLLECTION_QUESTIONS;
    while (question->name && strcmp(question->name, name) != 0)
        question++;
    if (!question->name)
        refuse(io, STATUS_NOT_FOUND, "no-route", "the API has no such path");
    else if (strcmp(question->method, method) != 0)
        refuse(io, STATUS_WRONG_METHOD, "method", "this path takes %s", question->method);
    else
        read_fields(io, question, body, size);
    if (question->name && !is_refused(io))
        question->answer(io, index, NULL);
    if (take_out_of_memory())
        refuse_for_memory(io);
    host_answer(io->status, io->type, answer_text(io), io->file_name);
    exchange_release(io);
    current = (request){0};
}
