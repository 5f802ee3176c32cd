/* The words of a certificate's text, for its reader and its writer. Each list ends with NULL. */
#ifndef TG_VERIFY_WORDS_H
#define TG_VERIFY_WORDS_H

#include <stddef.h>

enum {
    TG_CERTIFICATE_VERSION = 1
};

static const char TG_PATTERN_LETTERS[] = ".XO?";
static const char *const TG_COLOUR_WORDS[] = {"-", "B", "W", NULL};
static const char *const TG_TOPIC_WORDS[] = {"group", "race", "capture", NULL};
static const char *const TG_AIM_WORDS[] = {"capture", "two-eyes", NULL};
static const char *const TG_KIND_WORDS[] = {"end", "play", "replies", NULL};

#endif
