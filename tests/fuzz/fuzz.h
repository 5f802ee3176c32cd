#ifndef FUZZ_H
#define FUZZ_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tengen/tengen.h>

#define CHECK(condition)   \
    ((condition) ? (void)0 \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void check_same_text(const char *first, const char *second)
{
    if (strcmp(first, second) != 0)
        fprintf(stderr, "first:\n%s\nsecond:\n%s\n", first, second);
    CHECK(strcmp(first, second) == 0);
}

/* Valid UTF-8 with no control character but line feeds and tabs. */
static inline void check_printable(const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        int32_t c = tg_utf8_next(&text, end);
        CHECK(tg_is_printable(c) || c == '\n' || c == '\t');
    }
}

#endif
