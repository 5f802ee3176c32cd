/* Repairing game information. Free text that cannot be understood stays as it is. */
#include <stdio.h>

#include <tengen/clock.h>
#include <tengen/rules.h>

#include "base/scan.h"
#include "record/free_text.h"
#include "record/game_info.h"
#include "record/original_values.h"
#include "record/read_state.h"

typedef struct repairer {
    tg_read_state *state;
    tg_node *node;
    tg_property **link; /* the entry being repaired */
    const char *value;
} repairer;

/* Finds a property, and says whether it has a value. An empty one is removed. */
static bool select_property(repairer *r, const char *name)
{
    uint16_t id = tg_id_of(name, 2);
    if (!tg_tree_may_hold(r->state->record, id))
        return false;
    for (r->link = &r->node->properties; *r->link && (*r->link)->id != id;)
        r->link = &(*r->link)->next;
    if (!*r->link)
        return false;
    r->value = tg_value(*r->link);
    if (!*r->value)
        *r->link = (*r->link)->next;
    return *r->value;
}

static void read_as(repairer *r, const char *value, const char *why)
{
    tg_warn(r->state, tg_place_of(r->state, *r->link), "%s[%.40s] is read as %s%s",
            (*r->link)->text, r->value, value, why);
    tg_repair_value(r->state, r->link, value);
}

static void set_aside(repairer *r, const char *expected)
{
    tg_warn(r->state, tg_place_of(r->state, *r->link), "%s[%.40s] is not %s, and is set aside",
            (*r->link)->text, r->value, expected);
    tg_repair_value(r->state, r->link, NULL);
}

static void keep_as_text(repairer *r, const char *expected)
{
    tg_warn(r->state, tg_place_of(r->state, *r->link), "%s[%.40s] is not %s, and is kept as text",
            (*r->link)->text, r->value, expected);
}

/* TE of one character is the mark of a good move, not the name of a tournament. */
static const tg_property *find_nonstandard(const tg_node *root, uint16_t id)
{
    for (const tg_property *p = root->properties; p; p = p->next)
        if (p->id == id && !tg_is_blank(tg_value(p)) &&
            (id != TG_ID('T', 'E') || strlen(tg_value(p)) > 1))
            return p;
    return NULL;
}

void tg_repair_property_names(tg_read_state *state, tg_node *root)
{
    static const struct {
        const char *name, *standard;
    } nonstandard[] = {{"KO", "KM"}, {"HD", "HA"}, {"RD", "DT"}, {"TE", "EV"}};
    for (int i = 0; i < TG_COUNT_OF(nonstandard); i++) {
        const char *name = nonstandard[i].name, *standard = nonstandard[i].standard;
        uint16_t id = tg_id_of(name, 2);
        const tg_property *found =
            tg_tree_may_hold(state->record, id) ? find_nonstandard(root, id) : NULL;
        if (!found)
            continue;
        const char *given = tg_node_value(root, standard);
        if ((given && !tg_is_blank(given)) || tg_original_value(root, standard))
            continue;
        tg_warn(state, tg_place_of(state, found), "%s stands in for %s", name, standard);
        tg_tree_remove(root, standard);
        for (tg_property **link = &root->properties; *link; link = &(*link)->next)
            if ((*link)->id == id)
                tg_tree_replace(state->record, link, standard, tg_value(*link));
    }
}

static bool has_quarter(tg_score score)
{
    return score % (TG_SCORE_UNIT / 2) != 0 && score % (TG_SCORE_UNIT / 4) == 0;
}

/* Fox writes hundredths; and a Chinese komi is often given in stones, each worth two points. */
static tg_score komi_in_points(tg_score komi, bool is_fox, bool is_chinese)
{
    tg_score size = komi < 0 ? -komi : komi, hundredths = size / TG_SCORE_UNIT;
    bool is_scaled =
        size % (25 * TG_SCORE_UNIT) == 0 && hundredths <= 1000 && (is_fox || hundredths >= 250);
    if (is_scaled)
        komi /= 100;
    bool is_stones = is_scaled ? has_quarter(komi) || (is_chinese && komi >= 300 && komi <= 400)
                               : size == 275 || size == 325 || size == 375;
    return is_stones ? 2 * komi : komi;
}

static bool names_area_rules(const tg_node *node)
{
    const char *name = tg_node_value(node, "RU");
    tg_rules rules;
    return name && tg_read_rules_name(&rules, name) && rules.counting == TG_COUNTING_AREA;
}

/* Returns the komi, or 0. */
static tg_score repair_komi(repairer *r, bool is_fox)
{
    tg_score written = 0;
    if (!select_property(r, "KM"))
        return 0;
    bool is_number = tg_score_parse(&written, r->value, NULL) == TG_OK;
    if (!is_number && !tg_read_free_points(&written, r->value)) {
        set_aside(r, "a number of points");
        return 0;
    }
    /* Only a komi in hundredths depends on the rules, and reading their name takes time. */
    bool is_chinese = written >= 300 * TG_SCORE_UNIT && names_area_rules(r->node);
    tg_score komi = komi_in_points(written, is_fox, is_chinese);
    if (komi != written && tg_tree_find(r->node, TG_RULES_PROPERTY))
        komi = written;
    char text[TG_SCORE_TEXT_SIZE];
    if (komi != written || !is_number || !tg_is_real(r->value))
        read_as(r, tg_score_format(komi, text), " points");
    return komi;
}

static void repair_handicap(repairer *r)
{
    if (!select_property(r, "HA"))
        return;
    const char *rest = r->value;
    int32_t count = 0;
    char text[16];
    bool is_number = tg_scan_integer(&rest, &count);
    tg_scan_word(&rest, ".0");
    if (!is_number || count > r->state->record->graph->size || rest[strcspn(rest, "0123456789")])
        set_aside(r, "a number of stones");
    else if (snprintf(text, sizeof text, "%d", count) && r->value[strspn(r->value, "0123456789")])
        read_as(r, text, "");
}

/* No count in points gives a quarter, unless the komi has one. Fox gives every Chinese result in
 * stones; but under a komi with a half point those all have a quarter, so one without is in points.
 */
static bool is_in_stones(const repairer *r, tg_score margin, tg_score komi, bool is_fox)
{
    if (has_quarter(margin))
        return komi % (TG_SCORE_UNIT / 2) == 0;
    return is_fox && margin && komi % TG_SCORE_UNIT == 0 && !tg_names_stones(r->value) &&
           !tg_original_value(r->node, "RE") && !tg_tree_find(r->node, TG_RULES_PROPERTY) &&
           (names_area_rules(r->node) || tg_komi_was_in_stones(r->node, komi));
}

static void repair_result(repairer *r, tg_score komi, bool is_fox)
{
    if (!select_property(r, "RE"))
        return;
    tg_result result;
    char text[TG_RESULT_TEXT_SIZE];
    bool is_standard = tg_result_parse(&result, r->value, NULL) == TG_OK;
    if (!is_standard && !tg_read_free_result(&result, r->value)) {
        keep_as_text(r, "a result that SGF knows");
    } else if (is_in_stones(r, result.margin, komi, is_fox)) {
        result.margin *= 2;
        read_as(r, tg_result_format(result, text), " points, from stones");
    } else if (!is_standard) {
        read_as(r, tg_result_format(result, text), "");
    } else if (tg_is_lower(*r->value)) {
        *(char *)r->value = tg_to_upper(*r->value);
    }
}

static void repair_date(repairer *r)
{
    char date[TG_FREE_TEXT_SIZE];
    if (!select_property(r, "DT") || tg_is_date_list(r->value))
        return;
    if (tg_read_free_date(date, r->value))
        read_as(r, date, "");
    else
        keep_as_text(r, "a plain date");
}

static void repair_time(repairer *r)
{
    char seconds[TG_FREE_TEXT_SIZE];
    const char *rest = "";
    if (!select_property(r, "TM") || tg_is_real(r->value))
        return;
    /* "30s/move" and "30s,10x1min" give a time for each move, not a main time. */
    if (!tg_read_free_time(seconds, r->value, &rest) ||
        (*rest && *rest != '+' && *rest != '(' && !tg_same_word(rest, "each"))) {
        keep_as_text(r, "a length of time");
        return;
    }
    read_as(r, seconds, " seconds");
    if ((*rest == '+' || *rest == '(') && !tg_tree_find(r->node, "OT"))
        tg_tree_add_after(r->state->record, *r->link, "OT", tg_skip_spaces(rest + (*rest == '+')));
}

/* A later version may have written rules or a clock that this one lacks. RU, TM and OT then apply.
 */
static void check_own_terms(repairer *r)
{
    for (r->link = &r->node->properties; *r->link; r->link = &(*r->link)->next) {
        if ((*r->link)->id)
            continue;
        const char *name = (*r->link)->text;
        tg_rules rules = tg_preset_at(0)->rules;
        tg_time_control control;
        r->value = tg_value(*r->link);
        if (strcmp(name, TG_RULES_PROPERTY) == 0 && tg_rules_apply(&rules, r->value, NULL))
            keep_as_text(r, "a set of rules that this version knows");
        if (strcmp(name, TG_TIME_PROPERTY) == 0 && tg_time_control_parse(&control, r->value, NULL))
            keep_as_text(r, "a clock that this version knows");
    }
}

void tg_repair_info(tg_read_state *state, tg_node *node)
{
    bool is_fox = tg_is_from_fox(node);
    repairer r = {.state = state, .node = node};
    repair_result(&r, repair_komi(&r, is_fox), is_fox);
    repair_handicap(&r);
    repair_date(&r);
    repair_time(&r);
    if (tg_tree_may_hold(state->record, TG_ID_LONG))
        check_own_terms(&r);
}
