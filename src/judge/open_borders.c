/* What is left to play, once the dead stones are off: borders to close, and defences to make. */
#include <string.h>

#include "judge/judging.h"

/* A border is open if closing it gains this many points, with this mean ownership or more. */
enum {
    LEAST_GAIN = 3
};
static const float SURELY_OWN = 0.5F;

typedef struct scan {
    tg_judging *j;
    tg_colour colour;
    bool *is_seen;
} scan;

static bool is_neutral(const tg_judging *j, tg_point point)
{
    const tg_counted_point *counted = &j->count->points[point];
    return !tg_standing_at(j, point) && !counted->territory && !counted->withheld;
}

static bool touches(const tg_judging *j, tg_point point, tg_colour colour)
{
    TG_EACH_NEIGHBOUR (q, j->graph, point)
        if (tg_standing_at(j, q) == colour)
            return true;
    return false;
}

/* Whether a neutral point would be the player's behind stones on all that touch the opponent. */
static bool is_behind(const scan *s, tg_point point)
{
    return is_neutral(s->j, point) && !touches(s->j, point, tg_opponent(s->colour));
}

static void examine_area(scan *s, tg_point start)
{
    tg_judging *j = s->j;
    int32_t size = 1;
    float ownership = 0;
    bool has_wall = false;
    j->queue[0] = start;
    s->is_seen[start] = true;
    for (int32_t i = 0; i < size; i++) {
        ownership += tg_sign(s->colour) * j->ownership[j->queue[i]];
        TG_EACH_NEIGHBOUR (q, j->graph, j->queue[i]) {
            has_wall |= tg_standing_at(j, q) == s->colour;
            if (!s->is_seen[q] && is_behind(s, q)) {
                s->is_seen[q] = true;
                j->queue[size++] = q;
            }
        }
    }
    if (!has_wall || size < LEAST_GAIN || ownership < SURELY_OWN * (float)size)
        return;
    for (int32_t i = 0; i < size; i++)
        TG_EACH_NEIGHBOUR (q, j->graph, j->queue[i])
            if (is_neutral(j, q) && !is_behind(s, q))
                j->needs[q] = TG_NEED_SEALING;
}

static void find_gaps(scan *s)
{
    memset(s->is_seen, 0, (size_t)s->j->graph->size * sizeof *s->is_seen);
    for (tg_point p = 0; p < s->j->graph->size; p++)
        if (!s->is_seen[p] && is_behind(s, p))
            examine_area(s, p);
}

/* Whether a stone is not in atari, and captures nothing. */
static bool is_quiet_fill(const tg_position *board, tg_point stone)
{
    TG_EACH_NEIGHBOUR (q, board->graph, stone)
        if (board->colour[q] && !tg_position_liberties(board, q, NULL))
            return false;
    return tg_position_liberties(board, stone, NULL) >= 2;
}

/* The opponent fills each neutral point (dame) that it safely can. A chain that is then in atari,
 * with its last liberty in its own territory, will have to be connected there. */
static void find_defences(scan *s, tg_position *board)
{
    tg_judging *j = s->j;
    for (tg_point p = 0; p < j->graph->size; p++)
        if (tg_position_colour(board, p) != tg_standing_at(j, p))
            tg_position_set(board, p, tg_standing_at(j, p));
    for (bool has_filled = true; has_filled;) {
        has_filled = false;
        for (tg_point p = 0; p < j->graph->size; p++) {
            if (board->colour[p] || !is_neutral(j, p) || j->needs[p] == TG_NEED_SEALING)
                continue;
            tg_position_set(board, p, tg_opponent(s->colour));
            if (!is_quiet_fill(board, p))
                tg_position_set(board, p, TG_EMPTY);
            has_filled |= board->colour[p] != TG_EMPTY;
        }
    }
    for (int32_t i = 0; i < j->survey->block_count; i++) {
        const tg_block *block = &j->survey->blocks[i];
        if (block->colour == s->colour && j->chains[i].status == TG_FATE_ALIVE &&
            tg_position_liberties(board, block->points[0], j->queue) == 1 &&
            j->count->points[j->queue[0]].territory == s->colour)
            j->needs[j->queue[0]] = TG_NEED_DEFENCE;
    }
}

bool tg_judging_find_open_borders(tg_judging *j)
{
    if (j->is_midway)
        return true;
    scan s = {j, TG_BLACK, TG_BY_POINT(j, bool)};
    tg_position *board;
    if (!s.is_seen || tg_position_new(&board, j->graph, NULL))
        return false;
    for (s.colour = TG_BLACK; s.colour <= TG_WHITE; s.colour++)
        find_gaps(&s);
    for (s.colour = TG_BLACK; s.colour <= TG_WHITE; s.colour++)
        find_defences(&s, board);
    tg_position_free(board);
    return true;
}
