#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/json.h"
#include "gtp/gtp.h"

/* Any number must be accepted. It is kept to a hundredth, and within a million. */
static void komi(gtp *g)
{
    double points;
    tg_rules rules = g->rules;
    if (!gtp_read_real(g, g->words[0], &points))
        return;
    rules.komi = rules.handicap_komi = llround(fmax(-1e6, fmin(1e6, points)) * TG_SCORE_UNIT);
    gtp_change_rules(g, &rules);
}

static void get_komi(gtp *g)
{
    char text[TG_SCORE_TEXT_SIZE];
    fputs(tg_score_format(tg_game_komi(g->game), text), g->reply);
}

/* The controller sets the komi apart from the rules. */
static void adopt(gtp *g, tg_rules rules)
{
    rules.komi = g->rules.komi;
    rules.handicap_komi = g->rules.handicap_komi;
    gtp_change_rules(g, &rules);
}

static void exact_rules(gtp *g)
{
    char *text = gtp_rest(g, 0), current[TG_RULES_TEXT_SIZE];
    tg_rules rules = g->rules;
    tg_error err;
    if (!g->count)
        fputs(tg_rules_format(&rules, false, current), g->reply);
    else if (strstr(text, "komi="))
        gtp_fail(g, "the komi is set with the komi command");
    else if (gtp_check(g, tg_rules_apply(&rules, text, &err), &err))
        adopt(g, rules);
    free(text);
}

/* Adopts the preset of a name, unless the client means something else by it: pairs, then NULL. */
static void adopt_named(gtp *g, const char *name, const char *const *meanings)
{
    for (; *meanings && strcasecmp(name, meanings[0]) != 0; meanings += 2)
        continue;
    tg_rules rules = g->rules;
    tg_error err;
    if (gtp_check(g,
                  *meanings ? tg_rules_apply(&rules, meanings[1], &err)
                            : tg_rules_named(&rules, name, &err),
                  &err))
        adopt(g, rules);
}

static void kgs_rules(gtp *g)
{
    adopt_named(
        g, g->words[0],
        (const char *const[]){"japanese", "japanese-official", "chinese", "chinese-kgs", NULL});
}

/* KataGo's options: a key, a value, and what that is here. */
static const char *const KATA_OPTIONS[][3] = {
    {"ko", "SIMPLE", "ko=simple"},
    {"ko", "POSITIONAL", "ko=positional"},
    {"ko", "SITUATIONAL", "ko=situational"},
    {"scoring", "AREA", "counting=area strict-territory=no"},
    {"scoring", "TERRITORY", "counting=territory strict-territory=yes pass-stones=no"},
    {"tax", "NONE", "seki-points=yes"},
    {"tax", "SEKI", "seki-points=no"},
    {"tax", "ALL", "counting=stones seki-points=yes"},
    {"suicide", "true", "suicide=multi"},
    {"suicide", "false", "suicide=none"},
    {"whiteHandicapBonus", "0", "compensation=none"},
    {"whiteHandicapBonus", "N", "compensation=n"},
    {"whiteHandicapBonus", "N-1", "compensation=n-1"},
    {"hasButton", "false", ""},
    {"friendlyPassOk", "true", "ending=agree"},
    {"friendlyPassOk", "false", "ending=as-it-stands"}};

/* What is the same in all of KataGo's rules. */
static const char KATA_CONSTANTS[] = "ties=draw pass-stones=no three-passes=no first-pass-point=no "
                                     "first-capture=no emptied-point-ban=no corner-bonus=no";

static bool apply_kata_option(gtp *g, tg_rules *rules, const char *key, const char *value)
{
    bool is_tax = strcmp(key, "tax") == 0;
    if (is_tax && strcasecmp(value, "ALL") == 0 && rules->counting == TG_COUNTING_TERRITORY)
        return gtp_fail(g, "the tax can be ALL only with AREA scoring");
    if (rules->counting == TG_COUNTING_STONES) { /* which is AREA, with a tax of ALL */
        if (strcmp(key, "scoring") == 0 && strcasecmp(value, "AREA") == 0)
            return true;
        if (is_tax)
            rules->counting = TG_COUNTING_AREA;
    }
    for (int i = 0; i < COUNT_OF(KATA_OPTIONS); i++)
        if (strcmp(key, KATA_OPTIONS[i][0]) == 0 && strcasecmp(value, KATA_OPTIONS[i][1]) == 0)
            return tg_rules_apply(rules, KATA_OPTIONS[i][2], NULL) == TG_OK;
    return gtp_fail(g, "the rule %.30s cannot be %.30s", key, value);
}

static bool apply_kata_member(gtp *g, tg_rules *rules, const char *key, const json_t *value)
{
    char *text = json_is_string(value) ? text_of("%s", json_string_value(value))
                                       : present(json_dumps(value, JSON_ENCODE_ANY));
    bool is_applied = strcmp(key, "komi") == 0 || apply_kata_option(g, rules, key, text);
    free(text);
    return is_applied;
}

static void adopt_kata_object(gtp *g, const char *text)
{
    json_t *object = json_loads(text, 0, NULL), *value;
    const char *key;
    tg_rules rules = g->rules;
    tg_rules_apply(&rules, KATA_CONSTANTS, NULL);
    bool is_sound = object || gtp_fail(g, "syntax error: the rules are not valid JSON");
    json_object_foreach (object, key, value)
        is_sound =
            is_sound && (strcmp(key, "tax") == 0 || apply_kata_member(g, &rules, key, value));
    value = json_object_get(object, "tax"); /* last, since it can change what is counted */
    if (is_sound && (!value || apply_kata_member(g, &rules, "tax", value)))
        adopt(g, rules);
    json_decref(object);
}

static void kata_set_rules(gtp *g)
{
    char *text = gtp_rest(g, 0);
    if (*text == '{')
        adopt_kata_object(g, text);
    else
        adopt_named(g, text,
                    (const char *const[]){"japanese", "japanese-official", "chinese",
                                          "chinese ties=draw", NULL});
    free(text);
}

static void kata_set_rule(gtp *g)
{
    tg_rules rules = g->rules;
    if (apply_kata_option(g, &rules, g->words[0], g->words[1]))
        adopt(g, rules);
}

static void kata_get_rules(gtp *g)
{
    static const char *const kos[] = {"SIMPLE", "POSITIONAL", "SITUATIONAL", "SITUATIONAL"};
    static const char *const bonuses[] = {"0", "N", "N-1"};
    const tg_rules *rules = &g->rules;
    bool is_by_territory = rules->counting == TG_COUNTING_TERRITORY && !rules->pass_stones;
    json_print(g->reply,
               json_pack("{sb sb ss ss sb ss ss}", "friendlyPassOk",
                         rules->ending != TG_ENDING_AS_IT_STANDS, "hasButton", false, "ko",
                         kos[rules->ko], "scoring", is_by_territory ? "TERRITORY" : "AREA",
                         "suicide", rules->suicide != TG_SUICIDE_NONE, "tax",
                         rules->counting == TG_COUNTING_STONES ? "ALL"
                         : rules->seki_points                  ? "NONE"
                                                               : "SEKI",
                         "whiteHandicapBonus", bonuses[rules->compensation]));
}

const gtp_command RULES_COMMANDS[] = {{"komi", 1, 1, komi},
                                      {"get_komi", 0, 0, get_komi},
                                      {"tengen-rules", 0, MANY, exact_rules},
                                      {"kgs-rules", 1, 1, kgs_rules},
                                      {"kata-set-rules", 1, MANY, kata_set_rules},
                                      {"kata-set-rule", 2, 2, kata_set_rule},
                                      {"kata-get-rules", 0, 0, kata_get_rules},
                                      {0}};
