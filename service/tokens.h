/* Unguessable names: a game's id lets one watch it, and a token lets one play in it. */
#ifndef SERVICE_TOKENS_H
#define SERVICE_TOKENS_H

#include <tengen/base.h>

/* Letters and digits only, which survive any chat program: 71 bits and 131, with a terminator. */
enum {
    ID_SIZE = 13,
    TOKEN_SIZE = 23
};

/* Fills all of a text with random characters. */
void make_token(char *text, size_t size, void (*random_bytes)(void *out, size_t size));

/* Whether the first `length` bytes could be an id. */
bool is_id(const char *text, size_t length);

/* Compares in a time that tells nothing about the secret. An empty secret matches nothing. */
bool token_matches(const char *secret, const char *given);

/* A hash for tables whose keys are ids or addresses. */
uint32_t hash_of(const char *text);

#endif
