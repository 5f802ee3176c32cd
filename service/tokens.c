#include "service/tokens.h"

#include <string.h>

static const char ALPHABET[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

void make_token(char *text, size_t size, void (*random_bytes)(void *out, size_t size))
{
    for (size_t length = 0; length + 1 < size;) {
        uint8_t random[32];
        random_bytes(random, sizeof random);
        for (size_t i = 0; i < sizeof random && length + 1 < size; i++)
            if (random[i] % 64U < sizeof ALPHABET - 1)
                text[length++] = ALPHABET[random[i] % 64];
    }
    text[size - 1] = '\0';
}

bool is_id(const char *text, size_t length)
{
    return length == ID_SIZE - 1 && strspn(text, ALPHABET) >= length;
}

bool token_matches(const char *secret, const char *given)
{
    if (strlen(secret) != TOKEN_SIZE - 1 || strlen(given) != TOKEN_SIZE - 1)
        return false;
    volatile int difference = 0;
    for (int i = 0; i < TOKEN_SIZE - 1; i++)
        difference |= secret[i] ^ given[i];
    return difference == 0;
}

uint32_t hash_of(const char *text)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    while (*text)
        hash = (hash ^ (uint8_t)*text++) * 16777619U;
    return hash ^ hash >> 16;
}
