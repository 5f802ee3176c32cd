/* The small public values: version, colours and scores. */
#include <inttypes.h>
#include <stdio.h>

#include "base/error.h"
#include "base/scan.h"

const char *tg_version(void)
{
    return TG_VERSION;
}

const char *tg_colour_name(tg_colour colour)
{
    return colour == TG_BLACK ? "Black" : colour == TG_WHITE ? "White" : "nobody";
}

/* The millionths that a fraction sign adds, after stepping past it. */
static int64_t scan_fraction_sign(const char **text)
{
    return tg_scan_word(text, "¼")   ? 250000
           : tg_scan_word(text, "½") ? 500000
           : tg_scan_word(text, "¾") ? 750000
                                     : 0;
}

tg_status tg_score_parse(tg_score *out, const char *text, tg_error *err)
{
    const int64_t step = 1000000 / TG_SCORE_UNIT, most = (int64_t)1000000 * 1000000;
    const char *start = tg_skip_spaces(text), *at = start;
    int64_t millionths = 0;
    const char *after_sign = start;
    int sign = tg_scan_dash(&after_sign) ? -1 : 1;
    if (tg_scan_millionths(&at, &millionths))
        tg_scan_word(&at, "."); /* "6." */
    else
        start = at = after_sign; /* "-½" */
    if (millionths % 1000000 == 0)
        millionths += sign * scan_fraction_sign(&at);
    if (at == start || !tg_is_blank(at) || millionths % step || millionths > most ||
        millionths < -most)
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "'%.40s' is not a number of points: write it like 6.5 or 6,5, with at most "
                       "two decimals, from -1000000 to 1000000",
                       text);
    *out = millionths / step;
    return TG_OK;
}

const char *tg_score_format(tg_score score, char text[TG_SCORE_TEXT_SIZE])
{
    uint64_t size = score < 0 ? 0 - (uint64_t)score : (uint64_t)score;
    int length = snprintf(text, TG_SCORE_TEXT_SIZE, "%s%" PRIu64 ".%02d", score < 0 ? "-" : "",
                          size / TG_SCORE_UNIT, (int)(size % TG_SCORE_UNIT));
    text[length - (size % TG_SCORE_UNIT == 0 ? 3 : size % 10 == 0 ? 1 : 0)] = '\0';
    return text;
}
