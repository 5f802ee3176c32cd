/* Following one place on the board through a game's events. */
#include <string.h>

#include "base/compiler.h"
#include "collection/search/search.h"

typedef uint16_t eight_events __attribute__((vector_size(8 * sizeof(tg_event))));
typedef int16_t eight_numbers __attribute__((vector_size(sizeof(eight_events))));

enum {
    WINDOW = 64 /* events that are tested together */
};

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

/* The same test on eight events at once. A lane is all ones for one that is within. */
static inline eight_numbers are_within(const tg_match *match, const tg_event *events)
{
    int16_t width = (int16_t)match->image->across.length;
    int16_t end = (int16_t)tg_site_at(0, match->image->down.length);
    eight_events eight;
    memcpy(&eight, events, sizeof eight);
    eight_numbers sites = (eight_numbers)(eight - (uint16_t)match->origin) & TG_EVENT_SITE;
    return (width > (sites & TG_SITE_MASK)) & (end > sites);
}

/* The OR of the lanes' two halves. */
static inline uint64_t folded(eight_numbers lanes)
{
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return halves[0] | halves[1];
}

/* A bit for each event of a window that is within the image. */
TG_ALWAYS_INLINE uint64_t bits_within(const tg_match *match, const tg_event *events)
{
    const eight_numbers low = {1, 2, 4, 8, 16, 32, 64, 128};
    const eight_numbers high = {256, 512, 1024, 2048, 4096, 8192, 16384, INT16_MIN};
    eight_numbers lanes[WINDOW / 8], any = {0};
    for (size_t i = 0; i < WINDOW / 8; i++)
        any |= lanes[i] = are_within(match, events + 8 * i);
    if (!folded(any))
        return 0;
    uint64_t bits = 0;
    for (size_t i = 0; i < WINDOW / 8;
         i += 2) /* no two lanes share a bit, so a product adds them */
        bits |=
            folded((lanes[i] & low) | (lanes[i + 1] & high)) * 0x0001000100010001U >> 48 << 8 * i;
    return bits;
}

/* The events that were tested last, with a bit for each that is within the image. */
typedef struct window {
    uint32_t end;
    uint64_t bits;
} window;

/* Steps over events that are not within the image. It may stop early, and at the latest it stops at
 * the game's last event. */
TG_ALWAYS_INLINE uint32_t skip_outside(window *w, const tg_match *match, const tg_main_line *line,
                                       uint32_t at)
{
    uint64_t rest = at < w->end ? w->bits >> (at + WINDOW - w->end) : 0;
    while (!rest) {
        at = TG_MAX(at, w->end);
        if (at >= line->count || at + WINDOW > line->readable)
            return TG_MIN(at, line->count - 1);
        rest = bits_within(match, line->events + at);
        *w = (window){at + WINDOW, rest};
    }
    at += (uint32_t)__builtin_ctzll(rest);
    return TG_MIN(at, line->count - 1);
}

static inline bool changes_a_stone(unsigned event)
{
    return (event & (TG_EVENT_ADDS | TG_EVENT_ENDS)) != TG_EVENT_ENDS;
}

/* `wrong` counts the points that are not as the image has them, which on the empty board are its
 * stones. A stone that comes where the image has that colour mends one, and where it has an empty
 * point spoils one; a stone that goes does the opposite. A wrong stone that lasts settles it. */
static bool find_first_standing(window *w, tg_match *match, const tg_main_line *line)
{
    const tg_image *image = match->image;
    unsigned origin = match->origin;
    int32_t wrong = image->stone_count;
    for (uint32_t i = 0; i < line->count; i++) {
        i = wrong ? skip_outside(w, match, line, i) : i;
        unsigned event = line->events[i];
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

static void find_continuation(window *w, tg_match *match, const tg_main_line *line)
{
    const tg_image *image = match->image;
    bool has_changed = false;
    match->tenuki = match->next = TG_EMPTY;
    match->next_at = UINT32_MAX;
    for (uint32_t i = match->stands; i < line->count; i++) {
        i = match->tenuki && !has_changed ? skip_outside(w, match, line, i) : i;
        unsigned event = line->events[i];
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

bool tg_follow_place(tg_match *match, const tg_main_line *line)
{
    window w = {0};
    if (!find_first_standing(&w, match, line))
        return false;
    find_continuation(&w, match, line);
    return true;
}
