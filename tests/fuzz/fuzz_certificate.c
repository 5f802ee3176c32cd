/* A certificate is refused with a printable message, or holds and shows points of its board. It is
 * tried as it is, and with a good checksum, so that it reaches the checker. */
#include <zlib.h>

#include "fuzz.h"

static void check_shown(const tg_verification *shown)
{
    int32_t size = tg_graph_point_count(tg_position_graph(shown->position));
    CHECK(tg_position_is_legal(shown->position));
    CHECK(shown->stone >= 0 && shown->stone < size && shown->rival < size);
    CHECK(shown->answer_count == 1 || shown->answer_count == 2);
    for (const tg_verified_answer *a = shown->answers; a < shown->answers + shown->answer_count;
         a++) {
        CHECK(tg_fate_rank(a->fate, shown->topic, shown->owner, a->to_play) >= 0);
        CHECK(a->move < 0 || tg_position_colour(shown->position, a->move) == TG_EMPTY);
        for (int32_t i = 0; i < a->assumed_count; i++)
            CHECK(tg_position_colour(shown->position, a->assumed[i]) != TG_EMPTY);
    }
}

static void verify(const void *text, size_t size)
{
    tg_verification *shown;
    tg_error err;
    if (tg_verify(&shown, text, size, &err))
        check_printable(err.message);
    else
        check_shown(shown);
    tg_verification_free(shown);
}

/* As docs/certificates.md defines it. */
static unsigned long checksum_of(const uint8_t *data, size_t size)
{
    unsigned long sum = 0;
    bool is_in_word = false;
    for (size_t i = 0; i <= size; i++) {
        bool is_letter = i < size && data[i] != ' ' && (data[i] < '\t' || data[i] > '\r');
        if (is_letter || is_in_word)
            sum = crc32(sum, is_letter ? data + i : (const uint8_t *)" ", 1);
        is_in_word = is_letter;
    }
    return sum;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum {
        END_SIZE = sizeof " checksum 12345678"
    };
    char *text = malloc(size + END_SIZE);
    CHECK(text);
    memcpy(text, data, size);
    snprintf(text + size, END_SIZE, " checksum %08lx", checksum_of(data, size));
    verify(data, size);
    verify(text, size + END_SIZE - 1);
    free(text);
    return 0;
}
