/* The terms that a record was played on: rules, komi, handicap, result and time. */
#include <tengen/replay.h>

#include "base/scan.h"
#include "record/game_info.h"
#include "record/original_values.h"
#include "record/tree.h"
#include "rules/game.h"

/* The exact options hold unless another program has since changed RU. */
static bool read_exact_rules(tg_rules *out, const char *options, const char *name)
{
    *out = tg_preset_at(0)->rules;
    return tg_rules_apply(out, options, NULL) == TG_OK &&
           (!name || tg_same_name(name, tg_preset_find(out->preset)->sgf_name));
}

/* The preset that a komi points to, or NULL. */
static const char *preset_by_komi(const tg_record *record, tg_score komi)
{
    bool is_chinese =
        komi == 15 * TG_SCORE_UNIT / 2 || tg_komi_was_in_stones(tg_info_node(record, "KM"), komi);
    return is_chinese ? "chinese-official" : komi == 8 * TG_SCORE_UNIT ? "ing" : NULL;
}

tg_terms tg_record_terms(const tg_record *record)
{
    tg_terms terms = {0};
    const char *options = tg_record_info(record, TG_RULES_PROPERTY);
    const char *name = tg_record_info(record, "RU"), *result = tg_record_info(record, "RE");
    const char *komi = tg_record_info(record, "KM"), *handicap = tg_record_info(record, "HA");
    tg_score points = 0;
    terms.has_komi = komi && tg_score_parse(&points, komi, NULL) == TG_OK;
    const char *implied = preset_by_komi(record, points);
    if (options && read_exact_rules(&terms.rules, options, name)) {
        terms.source = TG_RULES_EXACT;
    } else if (name && tg_read_rules_name(&terms.rules, name)) {
        terms.source = TG_RULES_NAMED;
    } else if (implied) {
        terms.source = TG_RULES_BY_KOMI;
        terms.rules = tg_preset_find(implied)->rules;
    } else {
        bool has_result = result && *result && strcmp(result, "?") != 0;
        terms.source = has_result ? TG_RULES_ELSEWHERE : TG_RULES_DEFAULT;
        terms.rules = tg_preset_find(has_result ? "japanese-official" : "japanese")->rules;
    }
    terms.rules.komi = terms.rules.handicap_komi = points;
    if (handicap)
        tg_scan_integer(&handicap, &terms.handicap);
    if (tg_komi_covers_handicap(record, &terms))
        terms.rules.compensation = TG_COMPENSATION_NONE;
    if (result)
        tg_result_parse(&terms.result, result, NULL);
    return terms;
}

static bool scan_seconds(const char **text, tg_milliseconds *out)
{
    int64_t millionths = 0;
    *text = tg_skip_spaces(*text);
    if (tg_scan_duration(text, out))
        return true;
    bool read = tg_scan_millionths(text, &millionths);
    *out = millionths / 1000;
    return read;
}

/* OT is free text, but servers agree on "5x30 byo-yomi", "25/600 Canadian" and "10 fischer". */
static bool read_overtime(tg_time_control *control, const char *text)
{
    if (tg_find_word(text, "fischer")) {
        control->system = TG_TIME_FISCHER;
        return scan_seconds(&text, &control->period);
    }
    if (!tg_scan_integer(&text, &control->count))
        return false;
    text = tg_skip_spaces(text);
    if (tg_scan_word(&text, "moves"))
        text = tg_skip_spaces(text);
    control->system = *text == '/' ? TG_TIME_CANADIAN : TG_TIME_BYOYOMI;
    return (tg_scan_word(&text, "x") || tg_scan_word(&text, "/")) &&
           scan_seconds(&text, &control->period);
}

tg_time_control tg_record_time_control(const tg_record *record)
{
    tg_time_control control = {.system = TG_TIME_ABSOLUTE};
    const char *exact = tg_record_info(record, TG_TIME_PROPERTY);
    const char *main = tg_record_info(record, "TM"), *overtime = tg_record_info(record, "OT");
    if (exact && tg_time_control_parse(&control, exact, NULL) == TG_OK)
        return control;
    bool has_overtime = overtime && *overtime && !tg_same_word(overtime, "none");
    if ((main && (!scan_seconds(&main, &control.main) || *main)) ||
        (has_overtime && !read_overtime(&control, overtime)) || !tg_time_control_is_valid(&control))
        return (tg_time_control){0};
    return control;
}
