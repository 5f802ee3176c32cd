/* The rules that a record's RU property names. */
#include "record/game_info.h"

#include <string.h>

#include "base/memory.h"
#include "base/scan.h"

/* KataGo spells its options out, as koSIMPLEscoreAREAtaxNONEsui0button1 or as JSON. The two differ
 * little once only letters and digits are left. What is not given has KataGo's default. */
static bool read_katago_rules(tg_rules *out, const char *name)
{
    if (*tg_skip_spaces(name) != '{' && !tg_find_word(name, "scoreAREA") &&
        !tg_find_word(name, "scoreTERRITORY"))
        return false; /* prose, such as "Chinese (scoring: area)" */
    char text[TG_RULES_TEXT_SIZE];
    size_t used = 0;
    for (; *name && used < sizeof text - 1; name++)
        if (tg_is_letter(*name) || tg_is_digit(*name))
            text[used++] = tg_to_upper(*name);
    text[used] = '\0';
    bool by_territory = strstr(text, "SCORETERRITORY") || strstr(text, "SCORINGTERRITORY");
    if (!by_territory && !strstr(text, "SCOREAREA") && !strstr(text, "SCORINGAREA"))
        return false;
    *out = tg_preset_find(by_territory ? "japanese-official" : "chinese-kgs")->rules;
    out->ko = strstr(text, "KOSIMPLE")        ? TG_KO_SIMPLE
              : strstr(text, "KOSITUATIONAL") ? TG_KO_SITUATIONAL
                                              : TG_KO_POSITIONAL;
    out->suicide =
        strstr(text, "SUI0") || strstr(text, "SUICIDEFALSE") ? TG_SUICIDE_NONE : TG_SUICIDE_MULTI;
    /* A tax that is not given follows the scoring: on sekis by territory, and none by area. */
    out->seki_points = strstr(text, "TAX") ? !strstr(text, "TAXSEKI") : !by_territory;
    out->button = strstr(text, "BUTTON1") || strstr(text, "BUTTONTRUE");
    out->compensation = strstr(text, "WHBN1") || strstr(text, "BONUSN1") ? TG_COMPENSATION_N_MINUS_1
                        : strstr(text, "WHBN") || strstr(text, "BONUSN") ? TG_COMPENSATION_N
                                                                         : TG_COMPENSATION_NONE;
    if (strstr(text, "TAXALL"))
        out->counting = TG_COUNTING_STONES;
    return true;
}

/* Codes of languages and countries, such as OGS writes, besides those that tg_preset_find() knows.
 * In a pair such as zh-Hans or en-US, the first code that is known tells. */
static const tg_preset *preset_by_code(const char *name)
{
    static const char *const codes[][2] = {{"zh", "chinese"}, {"ja", "japanese"}, {"ko", "korean"},
                                           {"kor", "korean"}, {"us", "aga"},      {"usa", "aga"},
                                           {"uk", "bga"},     {"gb", "bga"},      {"fr", "french"}};
    name = tg_skip_spaces(name);
    bool is_pair = strcspn(name, "-_") == 2 && name[2];
    char first[] = {name[0], is_pair ? name[1] : '\0', '\0'};
    const char *parts[] = {is_pair ? first : name, is_pair ? name + 3 : name};
    for (int part = 0; part < TG_COUNT_OF(parts); part++)
        for (int i = 0; i < TG_COUNT_OF(codes); i++)
            if (tg_same_name(parts[part], codes[i][0]))
                return tg_preset_find(codes[i][1]);
    return NULL;
}

/* Where the name is no preset's, a word in it may still tell the rules. The first that fits wins.
 */
static const tg_preset *preset_by_keyword(const char *name)
{
    static const char *const keywords[][2] = {{"group tax", "stone-scoring"},
                                              {"ancient", "stone-scoring"},
                                              {"japan", "japanese"},
                                              {"日本", "japanese"},
                                              {"일본", "japanese"},
                                              {"chin", "chinese"},
                                              {"中国", "chinese"},
                                              {"中國", "chinese"},
                                              {"중국", "chinese"},
                                              {"korea", "korean"},
                                              {"한국", "korean"},
                                              {"韩国", "korean"},
                                              {"应氏", "ing"},
                                              {"應氏", "ing"},
                                              {"aga", "aga"},
                                              {"zealand", "new-zealand"},
                                              {"american", "aga"},
                                              {"british", "bga"},
                                              {"french", "french"},
                                              {"tromp", "tromp-taylor"},
                                              {"ing", "ing"},
                                              {"韓國", "korean"},
                                              {"韓国", "korean"},
                                              {"日韩", "japanese"},
                                              {"数目", "japanese"},
                                              {"数子", "chinese"},
                                              {"territory", "japanese"},
                                              {"area", "chinese-kgs"}};
    for (int i = 0; i < TG_COUNT_OF(keywords); i++) {
        const char *at = tg_find_word(name, keywords[i][0]);
        if (at && (at == name || !tg_is_letter(at[-1])))
            return tg_preset_find(keywords[i][1]);
    }
    return NULL;
}

bool tg_read_rules_name(tg_rules *out, const char *name)
{
    const tg_preset *preset = tg_preset_find(name);
    if (!preset && read_katago_rules(out, name))
        return true;
    preset = preset ? preset : preset_by_code(name);
    preset = preset ? preset : preset_by_keyword(name);
    if (!preset)
        return false;
    /* In a record, the everyday names mean the official rules. */
    if (strcmp(preset->rules.preset, "japanese") == 0)
        preset = tg_preset_find("japanese-official");
    else if (strcmp(preset->rules.preset, "chinese") == 0)
        preset = tg_preset_find("chinese-official");
    *out = preset->rules;
    out->button |= tg_find_word(name, "button") && !tg_find_word(name, "no button");
    return true;
}
