/* Players' ranks as servers and books write them, in four languages. */
#include <string.h>

#include <tengen/collection.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/scan.h"

static bool read_rank(int32_t *out, const char *text)
{
    static const char *const dans[] = {"初段", "二段", "三段", "四段", "五段",
                                       "六段", "七段", "八段", "九段"};
    static const struct {
        const char *word;
        int32_t base, sign;
    } classes[] = {{"p", TG_RANK_PROFESSIONAL, 1},
                   {"dp", TG_RANK_PROFESSIONAL, 1},
                   {"k", 0, -1},
                   {"级", 0, -1},
                   {"級", 0, -1},
                   {"급", 0, -1},
                   {"d", 0, 1},
                   {"段", 0, 1},
                   {"단", 0, 1}};
    for (*out = 1; *out <= TG_COUNT_OF(dans); ++*out)
        if (tg_scan_word(&text, dans[*out - 1]))
            return true;
    bool starts_with_p = tg_scan_word(&text, "p");
    int32_t number;
    if (!tg_scan_integer(&text, &number) || number >= TG_RANK_PROFESSIONAL)
        return false;
    text = starts_with_p ? "p" : text + strspn(text, " -");
    for (int i = 0; i < TG_COUNT_OF(classes); i++)
        if (tg_scan_word(&text, classes[i].word)) {
            *out = classes[i].base + classes[i].sign * number;
            return true;
        }
    return false;
}

tg_status tg_rank_parse(int32_t *out, const char *text, tg_error *err)
{
    int32_t rank;
    if (!read_rank(&rank, text))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "'%.40s' is not a rank, such as 5k, 2d or 9p", text);
    *out = rank;
    return TG_OK;
}
