#include "eval/fights.h"

#include "eval/lean_play.h"

enum {
    LARGEST_DEAD_SHAPE = 6,
    MOST_SITES_TO_COPY = 3000, /* every grid; on larger boards ladders are not worth their cost */
    SAFE_LIBERTIES = 3         /* a chain with these cannot be caught by ataris alone */
};

/* Adds the empty neighbours of a site that do not yet bear the mark. Whether one is new is too hard
 * to predict for a branch, so each is written down and only then counted, or not. */
TG_KERNEL int32_t add_room(const tg_lean *board, tg_site site, uint32_t mark, tg_shortlist *out,
                           int32_t count, bool padded)
{
    TG_EACH_NEAR (near, board, site, padded) {
        out->sites[count] = near->head;
        count += (near->colour == TG_EMPTY) & (board->marks[near->head] != mark) &
                 (padded || count < TG_SHORTLIST_SIZE - 1);
        board->marks[near->head] = mark;
    }
    return count;
}

TG_KERNEL int32_t add_liberties(const tg_lean *board, tg_site stone, uint32_t mark, int32_t enough,
                                tg_shortlist *out, int32_t count, bool padded)
{
    tg_site s = stone;
    do {
        count = add_room(board, s, mark, out, count, padded);
        s = board->at[s].next;
    } while ((s != stone) & (count < enough));
    return count;
}

static uint32_t new_mark(const tg_lean *board)
{
    return ++board->marks[board->site_count];
}

int32_t tg_list_liberties(const tg_lean *board, tg_site stone, int32_t enough, tg_shortlist *out)
{
    uint32_t mark = new_mark(board);
    return out->count = board->stride ? add_liberties(board, stone, mark, enough, out, 0, true)
                                      : add_liberties(board, stone, mark, enough, out, 0, false);
}

TG_KERNEL int32_t count_after(const tg_lean *board, tg_site site, tg_colour colour, int32_t enough,
                              bool padded)
{
    tg_shortlist found;
    uint32_t mark = board->marks[site] = new_mark(board);
    int32_t count = add_room(board, site, mark, &found, 0, padded);
    TG_EACH_NEAR (near, board, site, padded)
        if ((near->colour == colour) & (count < enough))
            count = add_liberties(board, near->head, mark, enough, &found, count, padded);
    return count;
}

/* The liberties of a stone played on a site, as far as `enough`, captures aside. */
static int32_t liberties_after(const tg_lean *board, tg_site site, tg_colour colour, int32_t enough)
{
    return board->stride ? count_after(board, site, colour, enough, true)
                         : count_after(board, site, colour, enough, false);
}

bool tg_can_play(const tg_lean *board, tg_site site, tg_colour colour)
{
    return board->at[site].colour == TG_EMPTY && tg_lean_is_legal(board, site, colour, false);
}

int32_t tg_self_atari_size(const tg_lean *board, tg_site site, tg_colour colour)
{
    tg_open_lines open = board->at[site].open;
    if (tg_open_count(open) >= 2)
        return 0;
    int32_t size = 1;
    tg_shortlist heads;
    heads.count = 0;
    TG_EACH_ADJACENT (q, board, site) {
        tg_site head = board->at[q].head;
        if (board->at[q].colour == colour) {
            if (!tg_shortlist_holds(&heads, head)) {
                tg_shortlist_add(&heads, head);
                open += board->at[head].open;
                size += (int32_t)board->at[head].size;
            }
            open -= board->at[site].line;
        } else if (tg_lean_holds_atari(board, q, tg_opponent(colour))) {
            return 0;
        }
    }
    return tg_open_spread(open) ? 0 : size;
}

/* The point of a small shape that must be taken to divide it, or to keep it from being divided; or
 * TG_NO_SITE if there are two ways to divide it, or none. */
static tg_site centre_of(const tg_lean *board, const tg_shortlist *shape, bool *is_square)
{
    int32_t most = 0, ends = 0;
    tg_site centre = TG_NO_SITE;
    for (int32_t i = 0; i < shape->count; i++) {
        int32_t degree = 0;
        TG_EACH_ADJACENT (q, board, shape->sites[i])
            degree += tg_shortlist_holds(shape, q);
        ends += degree;
        if (degree > most) {
            most = degree;
            centre = shape->sites[i];
        }
    }
    bool has_loop = ends == 2 * shape->count;
    *is_square = has_loop && shape->count == 4;
    bool reaches_all = most == shape->count - 1;
    bool reaches_all_but_a_corner = has_loop && most == shape->count - 2 && most >= 3;
    return reaches_all || reaches_all_but_a_corner ? centre : TG_NO_SITE;
}

static bool has_room_or_an_eye(const tg_lean *board, tg_site stone)
{
    tg_shortlist liberties;
    if (tg_list_liberties(board, stone, SAFE_LIBERTIES + 1, &liberties) > SAFE_LIBERTIES)
        return true;
    for (int32_t i = 0; i < liberties.count; i++)
        if (tg_lean_is_eye(board, liberties.sites[i], board->at[stone].colour, false))
            return true;
    return false;
}

/* Whether every opposing chain round a shape is short of liberties, as those round a last eye come
 * to be, and has no other eye. If not, the shape is half of a seki, or just lost. */
static bool is_within_last_eye(const tg_lean *board, const tg_shortlist *shape, tg_colour colour)
{
    for (int32_t i = 0; i < shape->count; i++)
        TG_EACH_ADJACENT (q, board, shape->sites[i])
            if (board->at[q].colour == tg_opponent(colour) && has_room_or_an_eye(board, q))
                return false;
    return true;
}

bool tg_is_blunder(const tg_lean *board, tg_site site, tg_colour colour)
{
    int32_t size = tg_self_atari_size(board, site, colour);
    if (size <= 1 || size > LARGEST_DEAD_SHAPE)
        return size > 1;
    tg_shortlist shape = {1, {site}};
    TG_EACH_ADJACENT (q, board, site)
        if (board->at[q].colour == colour)
            TG_EACH_STONE (stone, board, q)
                tg_shortlist_add(&shape, stone);
    bool is_square;
    bool leaves_one_eye = centre_of(board, &shape, &is_square) || is_square;
    return !leaves_one_eye || !is_within_last_eye(board, &shape, colour);
}

static void list_counter_captures(const tg_lean *board, tg_site stone, tg_shortlist *out)
{
    tg_colour colour = board->at[stone].colour;
    TG_EACH_STONE (s, board, stone)
        TG_EACH_ADJACENT (q, board, s)
            if (tg_lean_holds_atari(board, q, tg_opponent(colour))) {
                tg_site capture = tg_lean_last_liberty(board, q);
                if (tg_can_play(board, capture, colour))
                    tg_shortlist_add(out, capture);
            }
}

/* The atari that keeps a ladder going: it takes the liberty that would lead to more. */
static tg_site chase(const tg_lean *board, const tg_shortlist *liberties, tg_colour runner)
{
    tg_site a = liberties->sites[0], b = liberties->sites[1];
    int32_t by_a = liberties_after(board, a, runner, SAFE_LIBERTIES + 1);
    int32_t by_b = liberties_after(board, b, runner, SAFE_LIBERTIES + 1);
    tg_site wider = by_a >= by_b ? a : b, other = a ^ b ^ wider;
    tg_colour chaser = tg_opponent(runner);
    if (tg_can_play(board, wider, chaser) && !tg_self_atari_size(board, wider, chaser))
        return wider;
    return tg_can_play(board, other, chaser) ? other : TG_NO_SITE;
}

bool tg_is_laddered(const tg_lean *board, tg_site stone, tg_lean *scratch)
{
    tg_colour runner = board->at[stone].colour;
    tg_site run = tg_lean_last_liberty(board, stone);
    if (!tg_can_play(board, run, runner) || tg_self_atari_size(board, run, runner))
        return true;
    if (liberties_after(board, run, runner, SAFE_LIBERTIES) >= SAFE_LIBERTIES)
        return false;
    if (board->site_count > MOST_SITES_TO_COPY)
        return false;
    tg_lean_copy(scratch, board);
    for (;;) { /* the runner grows with each round, so this ends */
        tg_shortlist found;
        tg_lean_play(scratch, run, runner, false);
        if (tg_list_liberties(scratch, run, SAFE_LIBERTIES, &found) != 2)
            return found.count < 2;
        tg_site atari = chase(scratch, &found, runner);
        if (!atari)
            return false;
        tg_lean_play(scratch, atari, tg_opponent(runner), false);
        found.count = 0;
        list_counter_captures(scratch, run, &found);
        if (found.count || !tg_lean_in_atari(scratch, run))
            return false;
        run = tg_lean_last_liberty(scratch, run);
        if (!tg_can_play(scratch, run, runner))
            return true;
    }
}

void tg_list_rescues(const tg_lean *board, tg_site stone, tg_lean *scratch, tg_shortlist *out)
{
    list_counter_captures(board, stone, out);
    if (!tg_is_laddered(board, stone, scratch))
        tg_shortlist_add(out, tg_lean_last_liberty(board, stone));
}

static bool is_sound(const tg_lean *board, tg_site site, tg_colour colour)
{
    return tg_can_play(board, site, colour) && !tg_self_atari_size(board, site, colour);
}

void tg_list_ataris(const tg_lean *board, tg_site stone, const tg_shortlist *liberties,
                    tg_shortlist *out)
{
    tg_colour runner = board->at[stone].colour;
    for (int i = 0; i < 2; i++) {
        /* The count includes the liberty that the atari takes. */
        int32_t left = liberties_after(board, liberties->sites[1 - i], runner, SAFE_LIBERTIES + 1);
        if (left <= SAFE_LIBERTIES && is_sound(board, liberties->sites[i], tg_opponent(runner)))
            tg_shortlist_add(out, liberties->sites[i]);
    }
}

void tg_list_defences(const tg_lean *board, tg_site stone, const tg_shortlist *liberties,
                      tg_shortlist *out)
{
    tg_colour colour = board->at[stone].colour;
    int32_t gains[2];
    for (int i = 0; i < 2; i++)
        gains[i] = liberties_after(board, liberties->sites[i], colour, SAFE_LIBERTIES + 1);
    if (gains[0] > SAFE_LIBERTIES && gains[1] > SAFE_LIBERTIES)
        return; /* either way out will do, so there is no hurry */
    list_counter_captures(board, stone, out);
    for (int i = 0; i < 2; i++)
        if (gains[i] >= SAFE_LIBERTIES &&
            !tg_lean_is_eye(board, liberties->sites[i], colour, false))
            tg_shortlist_add(out, liberties->sites[i]);
}

tg_site tg_vital_point(const tg_lean *board, tg_site site, tg_colour owner)
{
    tg_shortlist region = {1, {site}};
    uint32_t mark = board->marks[site] = new_mark(board);
    for (int32_t i = 0; i < region.count; i++) {
        bool is_shared = false;
        TG_EACH_ADJACENT (q, board, region.sites[i])
            is_shared |= board->at[q].colour == tg_opponent(owner);
        region.count = add_room(board, region.sites[i], mark, &region, region.count, false);
        if (is_shared | (region.count > LARGEST_DEAD_SHAPE))
            return TG_NO_SITE;
    }
    bool is_square;
    return region.count >= 3 ? centre_of(board, &region, &is_square) : TG_NO_SITE;
}
