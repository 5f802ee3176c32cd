/* The komi and the rule set. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
    tg_buffer_text(&g->reply, tg_score_format(tg_game_komi(g->game), text));
}

void gtp_note_choice(gtp *g, const char *text)
{
    for (const char *word = text; *(word += strspn(word, " ")); word += strcspn(word, " "))
        g->has_chosen_rule_set |= word[strcspn(word, "= ")] != '=';
    if (!g->has_chosen_rule_set)
        tg_buffer_format(&g->chosen_options, " %s", text);
}

bool gtp_choose_rules(gtp *g, const char *text)
{
    tg_rules rules = g->rules;
    tg_error err;
    if (!gtp_check(g, tg_rules_apply(&rules, text, &err), &err))
        return false;
    rules.komi = g->rules.komi; /* the controller sets it apart from the rules */
    rules.handicap_komi = g->rules.handicap_komi;
    if (!gtp_change_rules(g, &rules))
        return false;
    gtp_note_choice(g, text);
    g->is_pass_unfriendly = false;
    g->assumes_rules &= !g->has_chosen_rule_set && !strstr(text, "counting=");
    return true;
}

tg_rules gtp_rules_for(gtp *g, const tg_record *record)
{
    tg_rules own = tg_record_terms(record).rules, rules = g->has_chosen_rule_set ? g->rules : own;
    if (!g->has_chosen_rule_set && g->chosen_options.size)
        tg_rules_apply(&rules, checked_text(&g->chosen_options), NULL);
    rules.komi = rules.handicap_komi = own.komi;
    return rules;
}

static void exact_rules(gtp *g)
{
    char *text = gtp_arguments(g), current[TG_RULES_TEXT_SIZE];
    if (!g->count)
        tg_buffer_text(&g->reply, tg_rules_format(&g->rules, false, current));
    else if (strstr(text, "komi="))
        gtp_fail(g, "the komi is set with the komi command");
    else
        gtp_choose_rules(g, text);
    free(text);
}

static void kgs_rules(gtp *g)
{
    const char *name = strcasecmp(g->words[0], "japanese") == 0  ? "japanese-official"
                       : strcasecmp(g->words[0], "chinese") == 0 ? "chinese-kgs"
                                                                 : g->words[0];
    tg_rules rules;
    tg_error err;
    if (gtp_check(g, tg_rules_named(&rules, name, &err), &err))
        gtp_choose_rules(g, rules.preset);
}

/* CGOS never sends its rules, but its Python client sends this before each game. The server counts
 * the board as it stands, so an engine that leaves dead stones there loses won games. */
static void cgos_opponent_name(gtp *g)
{
    if (g->has_chosen_rule_set)
        return;
    char *text = text_of("tromp-taylor suicide=none%s", checked_text(&g->chosen_options));
    gtp_choose_rules(g, text);
    free(text);
}

const gtp_command RULES_COMMANDS[] = {{"komi", 1, 1, komi},
                                      {"get_komi", 0, 0, get_komi},
                                      {"tengen-rules", 0, MANY, exact_rules},
                                      {"kgs-rules", 1, 1, kgs_rules},
                                      {"cgos-opponent_name", 0, MANY, cgos_opponent_name},
                                      {0}};
