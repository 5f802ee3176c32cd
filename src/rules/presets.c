/* The named rule sets. A field that a row leaves out has its zero value: territory counting,
 * simple ko, no suicide, ties to White, free placement, an empty board, agreed dead stones. */
#include <stdio.h>
#include <string.h>

#include <tengen/rules.h>

#include "base/compiler.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/scan.h"

#define BY_AREA .counting = TG_COUNTING_AREA, .seki_points = true
#define KOMI(even, handicap) .komi = (even), .handicap_komi = (handicap)
#define AS_AGA                                                                     \
    .seki_points = true, .pass_stones = true, .ties = TG_TIES_DRAW, KOMI(750, 50), \
    .compensation = TG_COMPENSATION_N_MINUS_1, .ending = TG_ENDING_AGREE_OR_STAY

/* clang-format off */
static const tg_preset PRESETS[] = {
    {{"japanese", .placement = TG_PLACEMENT_FIXED, KOMI(650, 50)},
     "Everyday Japanese", "Japanese", NULL},

    {{"chinese", BY_AREA, .compensation = TG_COMPENSATION_N, KOMI(750, 50)},
     "Everyday Chinese", "Chinese", NULL},

    {{"capture", BY_AREA, .first_capture = true, .placement = TG_PLACEMENT_UNSET,
      .ending = TG_ENDING_AS_IT_STANDS},
     "Capture Go", "Capture Go", "If both players pass before a capture, the area is counted."},

    {{"japanese-official", .strict_territory = true, .long_cycle = TG_CYCLE_NO_RESULT,
      .ties = TG_TIES_DRAW, .placement = TG_PLACEMENT_FIXED, .handicap_order = TG_ORDER_JAPANESE,
      .ending = TG_ENDING_OPPONENT_FIRST, KOMI(650, 0)},
     "Japanese, 1989", "Japanese",
     "Playing a cycle round twice is taken as agreeing to no result. Stones marked dead count even "
     "within a seki. The handicap komi is unverified."},

    {{"korean", .strict_territory = true, .long_cycle = TG_CYCLE_DRAW, .ties = TG_TIES_DRAW,
      .placement = TG_PLACEMENT_FIXED, KOMI(650, 0)},
     "Korean", "Korean",
     "Two passes stand for the end of useful moves. Ties and the handicap komi are unverified."},

    {{"chinese-official", BY_AREA, .ko = TG_KO_POSITIONAL, .ties = TG_TIES_DRAW,
      .placement = TG_PLACEMENT_UNSET, .compensation = TG_COMPENSATION_N, KOMI(750, 50)},
     "Chinese, official", "Chinese",
     "Superko follows the text, though referees may rule a long cycle a draw. Handicaps follow "
     "custom. Shared points go to nobody, for the same margin. Ties and the ending are unverified."},

    {{"chinese-kgs", BY_AREA, .ko = TG_KO_POSITIONAL, .ties = TG_TIES_DRAW,
      .compensation = TG_COMPENSATION_N, KOMI(750, 50)},
     "Chinese on KGS and OGS", "Chinese",
     "Ties and the handicap komi are unverified. A handicap of 1 gets no compensation, unlike on OGS."},

    {{"aga", AS_AGA, .counting = TG_COUNTING_AREA, .ko = TG_KO_SITUATIONAL,
      .placement = TG_PLACEMENT_EITHER},
     "American Go Association", "AGA",
     "Superko is situational, as servers apply it; natural situational may have been meant."},

    {{"bga", AS_AGA, .ko = TG_KO_NATURAL_SITUATIONAL, .placement = TG_PLACEMENT_EITHER},
     "British Go Association", "BGA", NULL},

    {{"french", AS_AGA, .counting = TG_COUNTING_AREA, .ko = TG_KO_NATURAL_SITUATIONAL},
     "French", "French",
     "The ko rule is from a secondary source. Suicide, placement, seki and the ending are unverified."},

    {{"new-zealand", BY_AREA, .ko = TG_KO_SITUATIONAL, .suicide = TG_SUICIDE_ALL,
      .ties = TG_TIES_DRAW, .ending = TG_ENDING_AGREE_OR_STAY, KOMI(700, 0)},
     "New Zealand", "NZ", "Two passes stand for agreeing to stop. That a tie is a draw is inferred."},

    {{"tromp-taylor", BY_AREA, .ko = TG_KO_POSITIONAL, .suicide = TG_SUICIDE_ALL,
      .ties = TG_TIES_DRAW, .ending = TG_ENDING_AS_IT_STANDS, KOMI(750, 50)},
     "Tromp-Taylor", "Tromp-Taylor", "The text leaves komi to the players."},

    {{"ing", BY_AREA, .ko = TG_KO_POSITIONAL, .suicide = TG_SUICIDE_MULTI,
      .ties = TG_TIES_BLACK_IF_EVEN, .ending = TG_ENDING_AGREE_OR_STAY, KOMI(800, 0)},
     "Ing, official", "GOE",
     "Positional superko approximates Ing's own ko rule. Shared points go to nobody, for the same "
     "margin. Single-stone suicide, the handicap komi and the ending are unverified."},

    {{"ing-ogs", BY_AREA, .ko = TG_KO_POSITIONAL, .suicide = TG_SUICIDE_MULTI,
      .ties = TG_TIES_DRAW, .compensation = TG_COMPENSATION_N, KOMI(750, 50)},
     "Ing on OGS and in KataGo", "GOE", "Compensation follows OGS; KataGo gives none."},

    {{"wmsg", BY_AREA, .ko = TG_KO_POSITIONAL, .ties = TG_TIES_DRAW,
      .placement = TG_PLACEMENT_UNSET, .first_pass_point = true, KOMI(650, 50)},
     "World Mind Sports Games, 2008", "WMSG",
     "Superko follows Jasiek's revision. That there are no handicaps is unverified."},

    {{"igs", .seki_points = true, .long_cycle = TG_CYCLE_NO_RESULT, .ties = TG_TIES_DRAW,
      .placement = TG_PLACEMENT_FIXED, .three_passes = true, KOMI(650, 50)},
     "Internet Go Server, 1997", "IGS",
     "That eyes in seki count is inferred. Komi and ties are unverified."},

    {{"stone-scoring", .counting = TG_COUNTING_STONES, .seki_points = true, .ties = TG_TIES_DRAW,
      .placement = TG_PLACEMENT_UNSET},
     "Stone scoring", "Stone scoring",
     "Territory counts as if filled, less two eyes a group. Ko and suicide follow KataGo. "
     "Komi and ties are unverified."},

    {{"old-chinese", .counting = TG_COUNTING_STONES, .seki_points = true, .ties = TG_TIES_DRAW,
      .placement = TG_PLACEMENT_UNSET, .start = TG_START_OLD_CHINESE},
     "Old Chinese", "Old Chinese", "As stone-scoring. White moves first, as in most old records."},

    {{"tibetan", BY_AREA, .ties = TG_TIES_DRAW, .placement = TG_PLACEMENT_UNSET,
      .start = TG_START_TIBETAN, .emptied_point_ban = true, .corner_bonus = true},
     "Tibetan", "Tibetan",
     "One source doubles the bonus. Suicide and ties are unverified. The doubted rule that moves "
     "stay near earlier stones is left out."},

    {{"aga-button", BY_AREA, .button = true, .ko = TG_KO_SITUATIONAL, .ties = TG_TIES_DRAW,
      .placement = TG_PLACEMENT_EITHER, .compensation = TG_COMPENSATION_N_MINUS_1,
      .ending = TG_ENDING_AGREE_OR_STAY, KOMI(700, 0)},
     "AGA with KataGo's button", "AGA-button", "The handicap komi is unverified."},
};

/* Other names that records and programs use. Case and punctuation do not matter. */
static const char *const ALIASES[][2] = {
    {"jp", "japanese"},             {"jpn", "japanese"},         {"japan", "japanese"},
    {"cn", "chinese"},              {"chn", "chinese"},          {"china", "chinese"},
    {"capture-go", "capture"},      {"atari-go", "capture"},     {"kr", "korean"},
    {"chinese-ogs", "chinese-kgs"}, {"nz", "new-zealand"},       {"tt", "tromp-taylor"},
    {"goe", "ing"},                 {"ing-goe", "ing"},          {"ing-official", "ing"},
    {"ing-sst", "ing"},             {"ancient-area", "stone-scoring"},
};
/* clang-format on */

const tg_preset *tg_preset_at(int32_t index)
{
    return index >= 0 && index < TG_COUNT_OF(PRESETS) ? &PRESETS[index] : NULL;
}

const tg_preset *tg_preset_find(const char *name)
{
    /* The library asks by a preset's very name, which is no alias, for each record it replays. */
    for (int i = 0; TG_FAVOURS_SPEED && i < TG_COUNT_OF(PRESETS); i++)
        if (*name == *PRESETS[i].rules.preset && strcmp(name, PRESETS[i].rules.preset) == 0)
            return &PRESETS[i];
    for (int i = 0; i < TG_COUNT_OF(ALIASES); i++)
        if (tg_same_name(name, ALIASES[i][0]))
            name = ALIASES[i][1];
    for (int i = 0; i < TG_COUNT_OF(PRESETS); i++)
        if (tg_same_name(name, PRESETS[i].rules.preset))
            return &PRESETS[i];
    return NULL;
}

tg_status tg_rules_named(tg_rules *out, const char *name, tg_error *err)
{
    const tg_preset *preset = tg_preset_find(name);
    if (preset) {
        *out = preset->rules;
        return TG_OK;
    }
    char known[TG_MESSAGE_SIZE];
    size_t used = 0;
    for (int i = 0; i < TG_COUNT_OF(PRESETS) && used < sizeof known; i++)
        used += (size_t)snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "",
                                 PRESETS[i].rules.preset);
    return TG_FAIL(err, TG_ERROR_ARGUMENT, "'%.40s' is not a rule set: choose from %s", name,
                   known);
}
