/* KataGo's rules: seven keys, which it takes as a name, as JSON or run together in one word. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "gtp/gtp.h"
#include "output/json_lines.h"

enum {
    KEY_FRIENDLY_PASS,
    KEY_BUTTON,
    KEY_KO,
    KEY_SCORING,
    KEY_SUICIDE,
    KEY_TAX,
    KEY_BONUS,
    KEY_COUNT
};

enum {
    TAX_NONE,
    TAX_SEKI,
    TAX_ALL,
    TAX_UNSET
};

enum {
    AREA,
    TERRITORY
};

/* The values of ko and of the bonus are in the order of tg_ko_rule and tg_compensation. */
static const struct {
    const char *name, *short_name, *values[4];
} KEYS[KEY_COUNT] = {{"friendlyPassOk", "fpok", {"false", "true"}},
                     {"hasButton", "button", {"false", "true"}},
                     {"ko", "ko", {"SIMPLE", "POSITIONAL", "SITUATIONAL"}},
                     {"scoring", "score", {"AREA", "TERRITORY"}},
                     {"suicide", "sui", {"false", "true"}},
                     {"tax", "tax", {"NONE", "SEKI", "ALL"}},
                     {"whiteHandicapBonus", "whb", {"0", "N", "N-1"}}};

/* For each key, the index of its value. */
typedef struct kata_rules {
    int of[KEY_COUNT];
} kata_rules;

/* What KataGo takes for a key that is left out. The tax then follows the scoring. */
static const kata_rules DEFAULTS = {
    {[KEY_KO] = TG_KO_POSITIONAL, [KEY_SUICIDE] = true, [KEY_TAX] = TAX_UNSET}};

/* The presets whose names mean something else to KataGo, and what they mean there. */
static const char *const MEANINGS[][2] = {{"japanese", "japanese-official"},
                                          {"chinese", "chinese ties=draw"},
                                          {"bga", "bga counting=area ko=situational"},
                                          {"french", "french ko=situational"},
                                          {"new-zealand", "new-zealand suicide=multi"},
                                          {"ing", "ing ties=draw"}};

static bool is_flag(int key)
{
    return strcmp(KEYS[key].values[0], "false") == 0;
}

static kata_rules current_rules(const gtp *g)
{
    const tg_rules *rules = &g->rules;
    /* With pass stones, a count by territory comes to the same as one by area. */
    bool is_by_territory = rules->counting == TG_COUNTING_TERRITORY && !rules->pass_stones;
    return (kata_rules){{
        [KEY_FRIENDLY_PASS] =
            rules->ending != TG_ENDING_AS_IT_STANDS && !(is_by_territory && g->is_pass_unfriendly),
        [KEY_BUTTON] = rules->button,
        [KEY_KO] = (int)(rules->ko == TG_KO_NATURAL_SITUATIONAL ? TG_KO_SITUATIONAL : rules->ko),
        [KEY_SCORING] = is_by_territory ? TERRITORY : AREA,
        [KEY_SUICIDE] = rules->suicide != TG_SUICIDE_NONE,
        [KEY_TAX] = rules->counting == TG_COUNTING_STONES ? TAX_ALL
                    : rules->seki_points                  ? TAX_NONE
                                                          : TAX_SEKI,
        [KEY_BONUS] = (int)rules->compensation,
    }};
}

/* Under territory scoring KataGo takes dead stones off in a phase of its own, so a pass that is not
 * friendly leaves them on the board only under area scoring. */
static const char *ending_of(const kata_rules *kata)
{
    return kata->of[KEY_SCORING] == AREA && !kata->of[KEY_FRIENDLY_PASS] ? "as-it-stands" : "agree";
}

/* Writes the options that one key bears on, for tg_rules_apply(). KataGo has its button only under
 * area scoring. */
static void write_options(tg_buffer *out, const kata_rules *kata, int key)
{
    int value = kata->of[key];
    bool is_by_territory = kata->of[KEY_SCORING] == TERRITORY;
    const char *by_area = kata->of[KEY_TAX] == TAX_ALL ? "stones" : "area";
    switch (key) {
    case KEY_FRIENDLY_PASS:
        say(out, " ending=%s", ending_of(kata));
        break;
    case KEY_BUTTON:
        say(out, " button=%s", value && !is_by_territory ? "yes" : "no");
        break;
    case KEY_KO:
        say(out, " ko=%s", KEYS[key].values[value]);
        break;
    case KEY_SCORING:
        say(out, " counting=%s strict-territory=%s pass-stones=no ending=%s",
            is_by_territory ? "territory" : by_area, is_by_territory ? "yes" : "no",
            ending_of(kata));
        if (is_by_territory)
            say(out, " button=no");
        break;
    case KEY_SUICIDE:
        say(out, " suicide=%s", value ? "multi" : "none");
        break;
    case KEY_TAX:
        say(out, " seki-points=%s", value == TAX_SEKI ? "no" : "yes");
        if (!is_by_territory)
            say(out, " counting=%s", by_area);
        break;
    default:
        say(out, " compensation=%s", value ? KEYS[key].values[value] : "none");
        break;
    }
}

/* Puts one key in force, or with KEY_COUNT a whole rule set. */
static void adopt(gtp *g, kata_rules kata, int key)
{
    bool is_by_territory = kata.of[KEY_SCORING] == TERRITORY;
    if (kata.of[KEY_TAX] == TAX_UNSET)
        kata.of[KEY_TAX] = is_by_territory ? TAX_SEKI : TAX_NONE;
    if (is_by_territory && kata.of[KEY_TAX] == TAX_ALL) {
        gtp_fail(g, "the tax can be ALL only with AREA scoring");
        return;
    }
    tg_buffer text = {0}, *out = &text;
    if (key == KEY_COUNT)
        tg_buffer_text(out, is_by_territory ? "japanese-official" : "chinese-kgs");
    for (int i = 0; i < KEY_COUNT; i++)
        if (key == i || key == KEY_COUNT)
            write_options(out, &kata, i);
    if (gtp_choose_rules(g, checked_text(&text)))
        g->is_pass_unfriendly = !kata.of[KEY_FRIENDLY_PASS];
    tg_buffer_release(&text);
}

/* Returns the key that it set, or KEY_COUNT after failing the command. */
static int set_key(gtp *g, kata_rules *kata, const char *name, const char *value)
{
    int key = 0;
    name = strcmp(name, "score") == 0 ? "scoring" : name;
    while (key < KEY_COUNT && strcmp(name, KEYS[key].name) != 0)
        key++;
    for (int i = 0; key < KEY_COUNT && KEYS[key].values[i]; i++)
        if (strcasecmp(value, KEYS[key].values[i]) == 0) {
            kata->of[key] = i;
            return key;
        }
    if (strcmp(name, "komi") == 0)
        gtp_fail(g, "the komi is set with the komi command");
    else if (key == KEY_COUNT)
        gtp_fail(g, "there is no rule %.30s", name);
    else
        gtp_fail(g, "the rule %s cannot be %.30s", name, value);
    return KEY_COUNT;
}

static void adopt_object(gtp *g, const char *text)
{
    json_t *object = json_loads(text, 0, NULL), *value;
    const char *name;
    kata_rules kata = DEFAULTS;
    if (!object)
        gtp_fail(g, "syntax error: the rules are not valid JSON");
    json_object_foreach (object, name, value) {
        char *word = json_is_string(value) ? text_of("%s", json_string_value(value))
                                           : present(json_dumps(value, JSON_ENCODE_ANY));
        set_key(g, &kata, name, word);
        free(word);
    }
    if (!g->has_failed)
        adopt(g, kata, KEY_COUNT);
    json_decref(object);
}

/* Reads one key of "koSIMPLEscoreTERRITORYtaxSEKIsui0". Returns what follows it, or NULL. */
static const char *read_short_key(kata_rules *kata, const char *text)
{
    for (int key = 0; key < KEY_COUNT; key++) {
        size_t length = strlen(KEYS[key].short_name);
        if (strncmp(text, KEYS[key].short_name, length) != 0)
            continue;
        const char *value = text + length, *end = value;
        while (*end && *end != ' ' && !islower((unsigned char)*end))
            end++;
        for (int i = 0; KEYS[key].values[i]; i++) {
            const char *wanted = !is_flag(key) ? KEYS[key].values[i] : i ? "1" : "0";
            if (value + strlen(wanted) == end && strncmp(value, wanted, strlen(wanted)) == 0) {
                kata->of[key] = i;
                return end + strspn(end, " ");
            }
        }
    }
    return NULL;
}

static bool read_short_form(kata_rules *kata, const char *text)
{
    while (*text)
        if (!(text = read_short_key(kata, text)))
            return false;
    return true;
}

static void adopt_named(gtp *g, const char *name)
{
    tg_rules rules;
    tg_error err;
    if (!gtp_check(g, tg_rules_named(&rules, name, &err), &err))
        return;
    const char *meaning = rules.preset;
    for (int i = 0; i < COUNT_OF(MEANINGS); i++)
        if (strcmp(rules.preset, MEANINGS[i][0]) == 0)
            meaning = MEANINGS[i][1];
    if (gtp_choose_rules(g, meaning)) /* KataGo's named rules by territory are all unfriendly */
        g->is_pass_unfriendly = true;
}

static void set_rules(gtp *g)
{
    char *text = gtp_arguments(g);
    kata_rules kata = DEFAULTS;
    if (*text == '{')
        adopt_object(g, text);
    else if (read_short_form(&kata, text))
        adopt(g, kata, KEY_COUNT);
    else
        adopt_named(g, text);
    free(text);
}

static void set_rule(gtp *g)
{
    kata_rules kata = current_rules(g);
    int key = set_key(g, &kata, g->words[0], g->words[1]);
    if (key != KEY_COUNT)
        adopt(g, kata, key);
}

static void get_rules(gtp *g)
{
    kata_rules kata = current_rules(g);
    json_t *object = json_object();
    for (int key = 0; key < KEY_COUNT; key++)
        json_put(object, KEYS[key].name,
                 is_flag(key) ? json_boolean(kata.of[key])
                              : json_text(KEYS[key].values[kata.of[key]]));
    json_write_line(&g->reply, object);
}

const gtp_command KATAGO_COMMANDS[] = {{"kata-set-rules", 1, MANY, set_rules},
                                       {"kata-set-rule", 2, 2, set_rule},
                                       {"kata-get-rules", 0, 0, get_rules},
                                       {0}};
