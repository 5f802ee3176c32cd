#include "server/tokens.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h> /* getentropy() on macOS */
#include <unistd.h>     /* and in POSIX and musl */

static const char ALPHABET[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

void make_token(char *text, size_t size)
{
    for (size_t length = 0; length + 1 < size;) {
        uint8_t random[32];
        if (getentropy(random, sizeof random) != 0)
            die("the system gives no random numbers: %s", strerror(errno));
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

bool token_matches(const char secret[TOKEN_SIZE], const char *given)
{
    if (!*secret || strlen(given) != TOKEN_SIZE - 1)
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
