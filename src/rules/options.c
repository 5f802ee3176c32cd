/* The options of a rule set by name. This one table serves flags, records and the manual. */
#include "rules/game.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/scan.h"

typedef struct option {
    tg_rule_option about;
    size_t offset;
    bool is_flag; /* a bool; the others are enums */
} option;

_Static_assert(sizeof(tg_counting) == sizeof(int), "options are read and written as int");

#define VALUES(...)       \
    (const char *const[]) \
    {                     \
        __VA_ARGS__, NULL \
    }
#define CHOICE(name, field, meaning, ...)                                      \
    {                                                                          \
        {name, VALUES(__VA_ARGS__), meaning}, offsetof(tg_rules, field), false \
    }
#define FLAG(name, field, meaning)                                            \
    {                                                                         \
        {name, VALUES("no", "yes"), meaning}, offsetof(tg_rules, field), true \
    }

static const option OPTIONS[] = {
    CHOICE("counting", counting, "what is counted", "territory", "area", "stones"),
    CHOICE("ko", ko, "which repetitions are forbidden", "simple", "positional", "situational",
           "natural-situational"),
    CHOICE("long-cycle", long_cycle, "under simple ko, what a cycle played round twice gives",
           "play-on", "no-result", "draw"),
    CHOICE("suicide", suicide, "which suicides are allowed", "none", "multi", "all"),
    CHOICE("ties", ties, "who wins an equal score", "white", "draw", "black", "black-if-even"),
    FLAG("seki-points", seki_points, "eyes in seki count"),
    FLAG("strict-territory", strict_territory,
         "territory needs two eyes, and an eye that must be filled is none"),
    CHOICE("placement", placement, "how handicap stones are placed", "free", "fixed", "either",
           "unset"),
    CHOICE("handicap-order", handicap_order, "the third fixed stone goes on D16, or on Q4",
           "european", "japanese"),
    CHOICE("compensation", compensation, "White's points for N handicap stones, by area", "none",
           "n", "n-1"),
    CHOICE("start", start, "the stones that an even game starts with", "empty", "old-chinese",
           "tibetan"),
    CHOICE("ending", ending, "what follows when passes stop play", "agree", "opponent-first",
           "agree-or-stay", "as-it-stands"),
    FLAG("pass-stones", pass_stones, "a pass hands over a prisoner, and White passes last"),
    FLAG("three-passes", three_passes, "it takes three passes to stop play"),
    FLAG("first-pass-point", first_pass_point, "White gains a point by passing first"),
    FLAG("first-capture", first_capture, "the first to capture wins"),
    FLAG("emptied-point-ban", emptied_point_ban,
         "no play on a point that the opponent has just emptied"),
    FLAG("corner-bonus", corner_bonus, "20 points for all four corners, 5 more with the centre"),
    FLAG("button", button, "the first pass takes half a point, and does not help to stop play"),
};

static int value_of(const tg_rules *rules, const option *which)
{
    const char *field = (const char *)rules + which->offset;
    return which->is_flag ? *(const bool *)field : *(const int *)field;
}

static const char *spelling_of(const tg_rules *rules, const option *which)
{
    for (int i = 0; which->about.values[i]; i++)
        if (i == value_of(rules, which))
            return which->about.values[i];
    return NULL;
}

static const option *find_option(const char *name)
{
    for (int i = 0; i < TG_COUNT_OF(OPTIONS); i++)
        if (tg_same_name(name, OPTIONS[i].about.name))
            return &OPTIONS[i];
    return NULL;
}

const tg_rule_option *tg_rule_option_at(int32_t index)
{
    return index >= 0 && index < TG_COUNT_OF(OPTIONS) ? &OPTIONS[index].about : NULL;
}

const char *tg_rules_get(const tg_rules *rules, const char *name)
{
    const option *which = find_option(name);
    return which ? spelling_of(rules, which) : NULL;
}

static tg_status refuse_value(const option *which, const char *value, tg_error *err)
{
    char known[128];
    size_t used = 0;
    for (const char *const *v = which->about.values; *v && used < sizeof known; v++)
        used += (size_t)snprintf(known + used, sizeof known - used, "%s%s",
                                 !used  ? ""
                                 : v[1] ? ", "
                                        : " or ",
                                 *v);
    return TG_FAIL(err, TG_ERROR_ARGUMENT, "'%.40s' is no value of the option %s: choose %s", value,
                   which->about.name, known);
}

tg_status tg_rules_set(tg_rules *rules, const char *name, const char *value, tg_error *err)
{
    if (tg_same_name(name, "komi")) {
        tg_status status = tg_score_parse(&rules->komi, value, err);
        if (!status)
            rules->handicap_komi = rules->komi;
        return status;
    }
    const option *which = find_option(name);
    if (!which)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "'%.40s' is not a rule option", name);
    for (int i = 0; which->about.values[i]; i++) {
        if (!tg_same_name(value, which->about.values[i]))
            continue;
        char *field = (char *)rules + which->offset;
        if (which->is_flag)
            *(bool *)field = i;
        else
            *(int *)field = i;
        return TG_OK;
    }
    return refuse_value(which, value, err);
}

tg_status tg_rules_check(const tg_rules *rules, tg_error *err)
{
    const tg_score most = (tg_score)1000000 * TG_SCORE_UNIT;
    for (int i = 0; i < TG_COUNT_OF(OPTIONS); i++)
        if (!spelling_of(rules, &OPTIONS[i]))
            return TG_FAIL(err, TG_ERROR_ARGUMENT, "the rule option %s has no value %d",
                           OPTIONS[i].about.name, value_of(rules, &OPTIONS[i]));
    if (rules->komi > most || rules->komi < -most || rules->handicap_komi > most ||
        rules->handicap_komi < -most)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "komi must be from -1000000 to 1000000");
    return TG_OK;
}

const char *tg_rules_format(const tg_rules *rules, bool all, char text[TG_RULES_TEXT_SIZE])
{
    const tg_preset *preset = rules->preset ? tg_preset_find(rules->preset) : NULL;
    const tg_rules *base = &(preset ? preset : tg_preset_at(0))->rules;
    size_t used = (size_t)snprintf(text, TG_RULES_TEXT_SIZE, "%s", base->preset);
    for (int i = 0; i < TG_COUNT_OF(OPTIONS) && used < TG_RULES_TEXT_SIZE; i++) {
        const char *value = spelling_of(rules, &OPTIONS[i]);
        if (value && (all || value_of(rules, &OPTIONS[i]) != value_of(base, &OPTIONS[i])))
            used += (size_t)snprintf(text + used, TG_RULES_TEXT_SIZE - used, " %s=%s",
                                     OPTIONS[i].about.name, value);
    }
    return text;
}

tg_status tg_rules_apply(tg_rules *rules, const char *text, tg_error *err)
{
    tg_rules changed = *rules;
    for (text = tg_skip_spaces(text); *text; text = tg_skip_spaces(text)) {
        char word[80];
        size_t length = strcspn(text, " \t\n\v\f\r");
        if (length >= sizeof word)
            return TG_FAIL(err, TG_ERROR_ARGUMENT, "'%.40s...' is too long for a rule option",
                           text);
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        text += length;
        char *value = strchr(word, '=');
        if (value)
            *value++ = '\0';
        tg_status status =
            value ? tg_rules_set(&changed, word, value, err) : tg_rules_named(&changed, word, err);
        if (status)
            return status;
    }
    *rules = changed;
    return TG_OK;
}
