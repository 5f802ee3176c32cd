/* NOLINTBEGIN(bugprone-reserved-identifier): for fopencookie(), whose offsets have 64 bits */
#define _GNU_SOURCE
#define _FILE_OFFSET_BITS 64
/* NOLINTEND(bugprone-reserved-identifier) */
#include "common/streams.h"

#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

#include "common/report.h"

typedef struct cookie {
    sink *take;
    void *context;
    char **text; /* this and the rest are for a text stream */
    size_t *size, length, capacity;
} cookie;

static bool append_text(void *context, const char *data, size_t size)
{
    cookie *self = context;
    *self->text = grow(*self->text, &self->capacity, self->length + size + 1, 1);
    memcpy(*self->text + self->length, data, size);
    *self->size = self->length += size;
    (*self->text)[self->length] = '\0';
    return true;
}

/* A text stream can go back, which drops what follows. Returns the new place, or -1. */
static off_t seek_back(void *context, off_t offset, int whence)
{
    cookie *self = context;
    off_t place = offset + (whence == SEEK_SET ? 0 : (off_t)self->length);
    if (!self->text || place < 0 || place > (off_t)self->length)
        return -1;
    *self->size = self->length = (size_t)place;
    return place;
}

static int close_cookie(void *context)
{
    free(context);
    return 0;
}

#ifdef __APPLE__
static int write_cookie(void *context, const char *data, int size)
{
    const cookie *self = context;
    return self->take(self->context, data, (size_t)size) ? size : -1;
}

static FILE *open_cookie(cookie *self)
{
    return present(funopen(self, NULL, write_cookie, seek_back, close_cookie));
}
#else
static ssize_t write_cookie(void *context, const char *data, size_t size)
{
    const cookie *self = context;
    return !size || self->take(self->context, data, size) ? (ssize_t)size : 0;
}

static int seek_cookie(void *context, off_t *offset, int whence)
{
    *offset = seek_back(context, *offset, whence);
    return *offset < 0 ? -1 : 0;
}

static FILE *open_cookie(cookie *self)
{
    cookie_io_functions_t functions = {NULL, write_cookie, seek_cookie, close_cookie};
    return present(fopencookie(self, "w", functions));
}
#endif

FILE *open_sink(sink *take, void *context)
{
    cookie *self = allocate(1, sizeof *self);
    *self = (cookie){take, context};
    return open_cookie(self);
}

FILE *open_text_stream(char **text, size_t *size)
{
    cookie *self = allocate(1, sizeof *self);
    *self = (cookie){append_text, self, text};
    self->size = size;
    *text = NULL;
    append_text(self, "", 0);
    return open_cookie(self);
}
