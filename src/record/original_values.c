#include "record/original_values.h"

#include "base/scan.h"
#include "record/free_text.h"
#include "record/sgf_properties.h"

/* What an entry holds if it is an original value of this property, as TGO[KM:375] is; else NULL. */
static const char *as_original(const tg_property *property, const char *name)
{
    const char *value = tg_value(property);
    bool is_match = !property->id && strcmp(property->text, TG_ORIGINAL_PROPERTY) == 0 &&
                    tg_scan_word(&value, name) && tg_scan_word(&value, ":");
    return is_match ? value : NULL;
}

const char *tg_original_value(const tg_node *node, const char *name)
{
    TG_EACH_PROPERTY (property, node)
        if (as_original(property, name))
            return as_original(property, name);
    return NULL;
}

bool tg_is_original_game_info(const tg_property *property)
{
    if (property->id || strcmp(property->text, TG_ORIGINAL_PROPERTY) != 0)
        return false;
    const char *value = tg_value(property);
    return tg_traits_of(tg_id_of(value, strcspn(value, ":"))) & TG_OF_GAME;
}

/* Fox writes AP twice, and its own name second. */
bool tg_is_from_fox(const tg_node *node)
{
    TG_EACH_PROPERTY (property, node) {
        const char *program =
            property->id == TG_ID('A', 'P') ? tg_value(property) : as_original(property, "AP");
        if (program && (tg_find_word(program, "foxwq") || tg_find_word(program, "YuanYu")))
            return true;
    }
    return false;
}

bool tg_komi_was_in_stones(const tg_node *node, tg_score komi)
{
    const char *original = tg_original_value(node, "KM");
    tg_score written = 0;
    if (!komi || !original ||
        (tg_score_parse(&written, original, NULL) && !tg_read_free_points(&written, original)))
        return false;
    return tg_names_stones(original) || 2 * written == komi || 2 * written == 100 * komi;
}
