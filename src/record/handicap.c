/* The handicap that a record's stones show, which may not be the one that its HA states. */
#include "record/game_info.h"

#include <string.h>

#include "record/original_values.h"
#include "record/points.h"

/* What a line holds before White's first play. */
typedef struct opening {
    int64_t set_up[3];        /* points, by the colour that they are given */
    int32_t plays;            /* Black's */
    tg_colour first_mover;    /* TG_EMPTY if there is no move */
    bool gives_turn_to_white; /* by PL */
} opening;

static void add_setup(opening *o, const tg_record *record, const tg_node *node)
{
    tg_colour colour;
    TG_EACH_PROPERTY (property, node) {
        if (tg_sets_stones(property, &colour))
            o->set_up[colour] += tg_span_of(record->graph, tg_value(property)).count;
        else if (property->id == TG_ID('P', 'L'))
            o->gives_turn_to_white = *tg_value(property) == 'W';
    }
}

/* How many different points the setup before the first move gives to Black. */
static int32_t count_black_points(const tg_record *record)
{
    uint8_t is_seen[TG_MAX_POINTS / 8 + 1];
    memset(is_seen, 0, (size_t)record->graph->size / 8 + 1);
    int32_t count = 0;
    for (const tg_node *node = record->root; node; node = tg_move_of(node) ? NULL : node->child)
        TG_EACH_PROPERTY (property, node) {
            if (property->id != TG_ID('A', 'B'))
                continue;
            tg_span span = tg_span_of(record->graph, tg_value(property));
            for (int32_t i = 0; i < span.count; i++) {
                tg_point point = tg_span_point(span, i);
                count += !(is_seen[point / 8] >> point % 8 & 1);
                is_seen[point / 8] |= (uint8_t)(1 << point % 8);
            }
        }
    return count;
}

/* A point that is listed twice is one stone. A list as long as the board is no handicap anyway. */
static void drop_repeats(opening *o, const tg_record *record)
{
    if (o->set_up[TG_BLACK] > 1 && o->set_up[TG_BLACK] < record->graph->size)
        o->set_up[TG_BLACK] = count_black_points(record);
}

/* Some records have White pass between the handicap stones. Any player may pass early, so a pass
 * is taken for such a filler only while the stated handicap is incomplete. */
static opening opening_of(const tg_record *record, int32_t stated)
{
    opening o = {0};
    for (const tg_node *node = record->root; node; node = tg_move_of(node) ? NULL : node->child)
        add_setup(&o, record, node);
    drop_repeats(&o, record);
    for (const tg_node *node = record->root; node; node = node->child) {
        tg_point point;
        tg_colour mover = tg_record_move(record, node, &point);
        if (!mover)
            continue;
        o.first_mover = o.first_mover ? o.first_mover : mover;
        bool is_filler =
            mover == TG_WHITE && point == TG_PASS && o.set_up[TG_BLACK] + o.plays < stated;
        if (mover == TG_BLACK && point >= 0)
            o.plays++;
        else if (!is_filler)
            break;
    }
    return o;
}

tg_handicap tg_record_handicap(const tg_record *record, const tg_terms *terms)
{
    int32_t stated = terms->handicap >= 2 ? terms->handicap : 0;
    opening o = opening_of(record, stated);
    int64_t set_up = o.set_up[TG_BLACK];
    tg_handicap found = {.stones = stated, .has_setup = set_up > 0};
    /* A position of both colours does not show which stones were given. tengen's own records state
     * what was agreed, even if they start from a position or were saved before the last stone. */
    bool is_position = o.set_up[TG_WHITE] || o.set_up[TG_EMPTY] || set_up >= record->graph->size;
    bool is_own = terms->source == TG_RULES_EXACT && (!o.first_mover || (!stated && set_up));
    /* White moves first after a handicap, so without HA any other setup is a position too. */
    bool is_whites_turn = o.first_mover ? o.first_mover == TG_WHITE : o.gives_turn_to_white;
    bool is_drawing = !stated && set_up && !is_whites_turn;
    if (is_position || is_own || is_drawing || (stated && set_up == stated))
        return found;
    found.stones = set_up + o.plays >= 2 ? (int32_t)set_up + o.plays : 0;
    return found;
}

/* Where Fox writes the stones as moves, it leaves the komi of an even game in the record. */
bool tg_komi_covers_handicap(const tg_record *record, const tg_terms *terms)
{
    if (terms->source == TG_RULES_EXACT || terms->rules.komi <= TG_SCORE_UNIT / 2 ||
        !tg_is_from_fox(tg_info_node(record, "KM")))
        return false;
    tg_handicap placed = tg_record_handicap(record, terms);
    return placed.stones && !placed.has_setup;
}
