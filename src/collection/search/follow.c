/* Following one place on the board through a game's events. */
#include <string.h>

#include "collection/search/search.h"

typedef int16_t eight_events __attribute__((vector_size(8 * sizeof(tg_event))));

/* An event's site, counted from the origin, if that is within the image; else -1.
 *
 * One subtraction does for both directions. A site to the left of the origin borrows, and comes out
 * with a column of at least 64 less the origin's; as a board is at most 52 wide, that is past the
 * image. The same holds for rows, and for the sites of passes and setups. */
static inline int site_within(const tg_image *image, unsigned origin, unsigned event)
{
    unsigned site = (event - origin) & TG_EVENT_SITE;
    bool is_within = ((site & TG_SITE_MASK) < (unsigned)image->across.length) &
                     (site >> TG_SITE_BITS < (unsigned)image->down.length);
    return is_within ? (int)site : -1;
}

/* Of four lanes that are each all ones or all zeros, the first of ones. */
static inline uint32_t first_lane(uint64_t lanes)
{
    bool is_big_endian = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
    return (uint32_t)(is_big_endian ? __builtin_clzll(lanes) : __builtin_ctzll(lanes)) / 16;
}

/* Steps over events that are not within the image, by the same test on eight at once. It may stop
 * early, but never passes the last event. */
static inline uint32_t skip_outside(const tg_match *match, const tg_event *events, uint32_t at,
                                    uint32_t count)
{
    int16_t origin = (int16_t)match->origin, width = (int16_t)match->image->across.length,
            end = (int16_t)tg_site_at(0, match->image->down.length);
    for (; at + 8 < count; at += 8) {
        eight_events sites;
        memcpy(&sites, events + at, sizeof sites);
        sites = ((sites & TG_EVENT_SITE) - origin) & TG_EVENT_SITE;
        eight_events is_within = ((sites & TG_SITE_MASK) < width) & (sites < end);
        uint64_t halves[2];
        memcpy(halves, &is_within, sizeof halves);
        if (halves[0] | halves[1])
            return at + (halves[0] ? 0 : 4) + first_lane(halves[0] ? halves[0] : halves[1]);
    }
    return at;
}

static inline bool changes_a_stone(unsigned event)
{
    return (event & (TG_EVENT_ADDS | TG_EVENT_ENDS)) != TG_EVENT_ENDS;
}

/* `wrong` counts the points that are not as the image has them, which on the empty board are its
 * stones. A stone that comes where the image has that colour mends one, and where it has an empty
 * point spoils one; a stone that goes does the opposite. A wrong stone that lasts settles it. */
static bool find_first_standing(tg_match *match, const tg_event *events, uint32_t count)
{
    const tg_image *image = match->image;
    unsigned origin = match->origin;
    int32_t wrong = image->stone_count;
    for (uint32_t i = 0; i < count; i++) {
        i = wrong ? skip_outside(match, events, i, count) : i;
        unsigned event = events[i];
        int site = site_within(image, origin, event);
        if (site >= 0 && image->cells[site] != TG_WILDCARD && changes_a_stone(event)) {
            bool is_right = image->cells[site] == tg_event_colour(event);
            if (!is_right && event & TG_EVENT_LASTS)
                return false;
            int32_t change = (image->cells[site] == TG_EMPTY) - is_right;
            wrong += event & TG_EVENT_ADDS ? change : -change;
        }
        if (!wrong && event & TG_EVENT_ENDS) {
            match->stands = i + 1;
            return true;
        }
    }
    return false;
}

static void find_continuation(tg_match *match, const tg_event *events, uint32_t count)
{
    const tg_image *image = match->image;
    bool has_changed = false;
    match->tenuki = match->next = TG_EMPTY;
    match->next_at = UINT32_MAX;
    for (uint32_t i = match->stands; i < count; i++) {
        i = match->tenuki && !has_changed ? skip_outside(match, events, i, count) : i;
        unsigned event = events[i];
        int site = site_within(image, match->origin, event);
        if (!(event & TG_EVENT_ENDS)) {
            has_changed |= site >= 0 && image->cells[site] != TG_WILDCARD;
        } else if (site >= 0) {
            match->next = tg_event_colour(event);
            match->next_site = (unsigned)site;
            match->next_at = i;
            return;
        } else {
            if (!match->tenuki && tg_event_is_move(event))
                match->tenuki = tg_event_colour(event);
            if (has_changed)
                return;
        }
    }
}

bool tg_follow_place(tg_match *match, const tg_event *events, uint32_t count)
{
    if (!find_first_standing(match, events, count))
        return false;
    find_continuation(match, events, count);
    return true;
}
