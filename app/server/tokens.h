/* Unguessable names: a game's id lets one watch it, and a token lets one sit at it. */
#ifndef APP_SERVER_TOKENS_H
#define APP_SERVER_TOKENS_H

#include "base/messages.h"

/* Letters and digits only, which survive any chat program: 71 bits and 131, with a terminator. */
enum {
    ID_SIZE = 13,
    TOKEN_SIZE = 23
};

/* Fills all of a text with random characters. */
void make_token(char *text, size_t size);

/* Whether the first `length` bytes could be a game's id. */
bool is_id(const char *text, size_t length);

/* Compares in a time that tells nothing. An empty secret matches nothing. */
bool token_matches(const char secret[TOKEN_SIZE], const char *given);

/* A hash for tables whose keys are ids or addresses. */
uint32_t hash_of(const char *text);

#endif
