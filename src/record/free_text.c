#include "record/free_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "rules/game.h"

static size_t digit_span(const char *text)
{
    size_t span = 0;
    while (tg_is_digit(text[span]))
        span++;
    return span;
}

bool tg_is_real(const char *text)
{
    text += *text == '+' || *text == '-';
    if (!tg_is_digit(*text))
        return false;
    text += digit_span(text);
    if (*text == '.' && tg_is_digit(text[1]))
        text += 1 + digit_span(text + 1);
    return *text == '\0';
}

bool tg_is_date_list(const char *text)
{
    for (bool is_first = true;; is_first = false) {
        size_t digits = digit_span(text);
        if (digits != 4 && (digits != 2 || is_first))
            return false;
        text += digits;
        for (size_t more = digits / 2; more && *text == '-' && digit_span(text + 1) == 2; more--)
            text += 3;
        if (*text != ',')
            return *text == '\0';
        text++;
    }
}

/* Where the earliest of some words, which '|' separates, occurs in the text; or NULL. */
static const char *find_any(const char *text, const char *words)
{
    const char *earliest = NULL;
    while (*words) {
        char word[32];
        size_t length = strcspn(words, "|");
        snprintf(word, sizeof word, "%.*s", (int)length, words);
        const char *at = tg_find_word(text, word);
        while (at && at > text && tg_is_letter(*at) && tg_is_letter(at[-1])) /* not "withdrawn" */
            at = tg_find_word(at + 1, word);
        if (at && (!earliest || at < earliest))
            earliest = at;
        words += length + (words[length] == '|');
    }
    return earliest;
}

/* A Chinese numeral from 0 to 10 or a wide digit, after stepping past it; else -1. */
static int scan_eastern_digit(const char **text)
{
    static const char *const numerals[] = {"〇", "一", "二", "三", "四", "五",
                                           "六", "七", "八", "九", "十"};
    static const char *const wide[] = {"０", "１", "２", "３", "４", "５", "６", "７", "８", "９"};
    for (int i = 0; i < TG_COUNT_OF(numerals); i++)
        if (tg_scan_word(text, numerals[i]) ||
            (i < TG_COUNT_OF(wide) && tg_scan_word(text, wide[i])))
            return i;
    return -1;
}

/* Copies the text up to any bracket, with its numbers in plain digits and without a count of moves.
 * False if it is too long to be an amount. */
static bool simplify_numbers(char *out, size_t room, const char *text)
{
    size_t used = 0;
    for (bool after_digit = false; *text && *text != '(';) {
        if (used + 3 > room)
            return false;
        int digit = scan_eastern_digit(&text);
        const char *next = text;
        if (digit == 10 && !after_digit) /* 十五 is 15, 二十 is 20 and 二十五 is 25 */
            out[used++] = '1';
        if (digit >= 0 && (digit < 10 || scan_eastern_digit(&next) < 0))
            out[used++] = (char)('0' + digit % 10);
        else if (digit < 0)
            out[used++] = (char)(tg_scan_word(&text, "．") ? '.'
                                 : tg_scan_dash(&text)     ? '-'
                                                           : *text++);
        after_digit = digit >= 0;
    }
    out[used] = '\0';
    const char *moves = find_any(out, "moves|手|수");
    size_t end = moves ? (size_t)(moves - out) : 0;
    while (end && (tg_is_digit(out[end - 1]) || out[end - 1] == ' '))
        out[--end] = ' ';
    return true;
}

/* "3/4" after a whole number, or in its place, in millionths. */
static int64_t add_fraction(const char **text, int64_t amount)
{
    const char *at = tg_skip_spaces(*text);
    int32_t above = 0, below = 0;
    bool stands_alone = *at == '/';
    if (stands_alone)
        above = (int32_t)(amount / 1000000 % 100);
    else
        tg_scan_word(&at, "又");
    if ((!stands_alone && !tg_scan_integer(&at, &above)) || !tg_scan_word(&at, "/") ||
        !tg_scan_integer(&at, &below) || above >= below)
        return amount;
    *text = at;
    return (stands_alone ? 0 : amount) + (int64_t)above * 1000000 / below;
}

bool tg_names_stones(const char *text)
{
    return find_any(text, "子|stone|zi");
}

bool tg_read_free_points(tg_score *out, const char *written)
{
    char text[2 * TG_FREE_TEXT_SIZE];
    if (!simplify_numbers(text, sizeof text, written))
        return false;
    const char *half = "半|반|half|½", *at = text + strcspn(text, "0123456789");
    int64_t amount = 0;
    if (*at) {
        at -= at > text && at[-1] == '.';
        at -= at > text && at[-1] == '-';
        if (!tg_scan_millionths(&at, &amount))
            return false;
        amount = add_fraction(&at, amount);
        if (at[strcspn(at, "0123456789?")])
            return false;
    } else if (!find_any(at = text, half)) {
        return false;
    }
    if (find_any(at, half))
        amount += amount < 0 ? -500000 : 500000;
    if (tg_names_stones(at))
        amount *= 2;
    if (amount > 0 && (*tg_skip_spaces(text) == '-' || find_any(text, "reverse|minus|逆|倒|역")))
        amount = -amount;
    *out = amount / (1000000 / TG_SCORE_UNIT);
    return amount % (1000000 / TG_SCORE_UNIT) == 0 && *out <= 100000000 && *out >= -100000000;
}

/* The player that a result names first, and in *rest what follows. */
static tg_colour named_player(const char *text, const char **rest)
{
    char letter = tg_to_upper(*text);
    if ((letter == 'B' || letter == 'W') && !tg_is_letter(text[1])) {
        *rest = text + 1;
        return letter == 'B' ? TG_BLACK : TG_WHITE;
    }
    const char *black = find_any(text, "black|黒|黑|흑"), *white = find_any(text, "white|白|백");
    *rest = black && (!white || black < white) ? black : white;
    return !*rest ? TG_EMPTY : *rest == black ? TG_BLACK : TG_WHITE;
}

bool tg_read_free_result(tg_result *out, const char *text)
{
    const char *rest;
    tg_colour player = named_player(text, &rest);
    *out = (tg_result){0};
    if (!player) {
        if (find_any(text, "void|no result|suspended|無勝負|无胜负|무효"))
            out->outcome = TG_OUTCOME_NO_RESULT;
        else if (find_any(text, "jigo|draw|持碁|ジゴ|和棋|和局|무승부|빅") ||
                 tg_same_word(text, "tie"))
            out->outcome = TG_OUTCOME_DRAW;
        return out->outcome || tg_same_word(text, "unknown");
    }
    const char *wins = find_any(rest, "+|win|won|勝|胜|승");
    const char *loses = find_any(rest, "lose|lost|resigns|resigned|forfeits|負|负|败|認輸|认输|패");
    const char *verb = wins && (!loses || wins < loses) ? wins : loses;
    const char *other = find_any(rest, player == TG_BLACK ? "white|白|백" : "black|黒|黑|흑");
    if (!verb || (other && other < verb) || find_any(text, "?|not |both"))
        return false;
    out->winner = verb == wins ? player : tg_opponent(player);
    tg_score margin = 0;
    const char *how = wins && *wins == '+' ? tg_skip_spaces(wins + 1) : "";
    if (find_any(rest, "time|時間|时间|超时|超時|시간") || tg_same_word(how, "T"))
        out->outcome = TG_OUTCOME_TIME;
    else if (find_any(rest, "resign|中押|投了|中盘|中盤|認輸|认输|불계") ||
             tg_same_word(how, "R") || tg_same_word(how, "Res"))
        out->outcome = TG_OUTCOME_RESIGNATION;
    else if (find_any(rest, "forfeit|disconnect|反則|不戦|犯规|弃权|반칙|기권") ||
             tg_same_word(how, "F"))
        out->outcome = TG_OUTCOME_FORFEIT;
    else if (tg_read_free_points(&margin, rest) && (margin >= 0 || *verb != '+'))
        *out = (tg_result){TG_OUTCOME_COUNT, out->winner, llabs(margin)}; /* "Black wins—5.5" */
    else
        *out = (tg_result){TG_OUTCOME_WIN, out->winner, 0};
    return true;
}

/* The month that a word names, from 1, or 0. */
static int32_t scan_month(const char **text)
{
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    for (int32_t i = 0; i < TG_COUNT_OF(months); i++)
        if (tg_scan_word(text, months[i]))
            return i + 1;
    return 0;
}

typedef struct date_parts {
    int32_t year, month, numbers[2];
    int count; /* of the numbers */
    bool year_first;
} date_parts;

static void add_number(date_parts *parts, int32_t number, size_t digits)
{
    if (digits == 8 && !parts->year && !parts->count)
        *parts = (date_parts){number / 10000, 0, {number / 100 % 100, number % 100}, 2, true};
    else if (digits == 4 && !parts->year)
        parts->year = number, parts->year_first = !parts->count && !parts->month;
    else if (digits <= 2 && parts->count < 2)
        parts->numbers[parts->count++] = number;
    else
        parts->year = -1;
}

/* Any word but a month, a weekday or the ending of "5th" means that there is more here than a date.
 */
static void add_word(date_parts *parts, const char **text)
{
    const char *start = *text;
    int32_t month = parts->month ? 0 : scan_month(text);
    if (month)
        parts->month = month;
    else if (find_any(start, "mon|tue|wed|thu|fri|sat|sun|st|nd|rd|th|of") != start)
        parts->year = -1;
    while (tg_is_letter(**text))
        ++*text;
}

static int32_t days_in(int32_t year, int32_t month)
{
    return month == 2 ? 28 + (year % 4 == 0) : 30 + (month + month / 8) % 2;
}

bool tg_read_free_date(char out[TG_FREE_TEXT_SIZE], const char *text)
{
    date_parts parts = {0};
    while (*text && parts.year >= 0 && !(parts.year && parts.count + (parts.month > 0) == 2)) {
        int32_t number = 0;
        size_t digits = digit_span(text);
        if (tg_scan_integer(&text, &number))
            add_number(&parts, number, digits);
        else if (tg_is_letter(*text))
            add_word(&parts, &text);
        else
            text++;
    }
    int32_t month = parts.month, day = parts.numbers[0];
    if (parts.year <= 0 || parts.count + (parts.month > 0) != 2 || find_any(text, "?|..|~| or |+"))
        return false;
    if (!month) {
        /* 03/04/2001 could be either way round, so it is left as it is. */
        bool day_first = !parts.year_first && parts.numbers[0] > 12;
        if (!parts.year_first && !day_first && parts.numbers[1] <= 12 && parts.numbers[1] != day)
            return false;
        month = parts.numbers[day_first];
        day = parts.numbers[!day_first];
    }
    snprintf(out, TG_FREE_TEXT_SIZE, "%04d-%02d-%02d", parts.year, month, day);
    return month >= 1 && month <= 12 && day >= 1 && day <= days_in(parts.year, month);
}

/* "0:07:42" or "7:42". */
static bool scan_clock_face(const char **text, tg_milliseconds *out)
{
    const char *at = *text;
    int32_t part = 0, parts = 0;
    tg_milliseconds seconds = 0;
    do {
        if (!tg_scan_integer(&at, &part) || (parts && part >= 60))
            return false;
        seconds = seconds * 60 + part;
    } while (++parts < 3 && tg_scan_word(&at, ":"));
    *out = seconds * 1000;
    *text = parts > 1 ? at : *text;
    return parts > 1;
}

bool tg_read_free_time(char out[TG_FREE_TEXT_SIZE], const char *text, const char **rest)
{
    tg_milliseconds time = 0;
    int64_t millionths = 0;
    if (!scan_clock_face(&text, &time) && !tg_scan_duration(&text, &time)) {
        if (!tg_scan_millionths(&text, &millionths) || *text) /* a decimal comma, and no more */
            return false;
        time = millionths / 1000;
    }
    text = tg_skip_spaces(text);
    if (rest)
        *rest = text;
    tg_score_format(time / (1000 / TG_SCORE_UNIT), out);
    return rest || !*text;
}
