/* Following one place on the board through a game's events. */
#include "collection/search/search.h"

/* An event's site, counted from the origin, if that is within the image; else -1.
 *
 * One subtraction does for both directions. A site to the left of the origin borrows, and comes out
 * with a column of at least 64 less the origin's; as a board is at most 52 wide, that is past the
 * image. The same holds for rows, and for the sites of passes and setups. */
static inline int site_within(const tg_image *image, unsigned origin, unsigned event)
{
    unsigned site = (event - origin) & TG_EVENT_SITE;
    return ((site & TG_SITE_MASK) < (unsigned)image->across.length) &
                   (site >> TG_SITE_BITS < (unsigned)image->down.length)
               ? (int)site
               : -1;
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
    for (uint32_t i = match->stands; i < count; i++) {
        unsigned event = events[i];
        int site = site_within(image, match->origin, event);
        if (!(event & TG_EVENT_ENDS)) {
            has_changed |= site >= 0 && image->cells[site] != TG_WILDCARD;
        } else if (site >= 0) {
            match->next = tg_event_colour(event);
            match->next_cell = tg_event_cell((unsigned)site);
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
