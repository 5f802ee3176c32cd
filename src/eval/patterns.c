/* Each pattern is described from one side, for one player, and is tried in all eight orientations.
 * Most are good for both: the point that one player wants, the other wants to deny. */
#include "eval/patterns.h"

enum {
    KNOWN = 4
};

typedef enum content {
    VACANT,
    OURS,
    THEIRS,
    EDGE
} content;

/* The ring round a play, with "ahead" in any of the four directions. */
typedef struct view {
    content ahead, ahead_right, right, behind_right, behind, behind_left, left, ahead_left;
} view;

/* Bearings are eighths of a turn, clockwise from above. */
static unsigned colour_at(unsigned ring, int bearing)
{
    return ring >> 2 * (bearing % TG_RING / 2 + bearing % 2 * 4) & TG_PADDING;
}

static view view_of(unsigned ring, int ahead, int turn, tg_colour us)
{
    content at[TG_RING];
    for (int i = 0; i < TG_RING; i++) {
        unsigned colour = colour_at(ring, ahead + turn * i + TG_RING);
        at[i] = colour == TG_EMPTY     ? VACANT
                : colour == TG_PADDING ? EDGE
                : colour == us         ? OURS
                                       : THEIRS;
    }
    return (view){at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7]};
}

/* Whether the play reaches round a stone that ours touches. */
static bool reaches_round(view v)
{
    return v.ahead == THEIRS && v.ahead_left == OURS && v.right == VACANT;
}

static bool is_hane(view v)
{
    return reaches_round(v) && v.left == VACANT && v.ahead_right != THEIRS;
}

/* A hane against a wall is easily cut, so the wall's owner need not prevent it. */
static bool is_thin_hane(view v)
{
    return reaches_round(v) && v.left == VACANT && v.behind == VACANT;
}

static bool is_bend(view v)
{
    return reaches_round(v) && v.left == OURS && v.behind == VACANT;
}

/* A cut across a diagonal, unless it is into a tiger's mouth. */
static bool is_cut(view v)
{
    bool is_guarded =
        (v.right == THEIRS && v.behind == VACANT) || (v.right == VACANT && v.behind == THEIRS);
    return v.ahead == THEIRS && v.left == THEIRS && v.ahead_left == OURS && !is_guarded;
}

static bool is_push_through(view v)
{
    return v.ahead == OURS && v.left == THEIRS && v.right == THEIRS && v.behind != THEIRS &&
           v.behind_left != THEIRS && v.behind_right != THEIRS;
}

/* Stopping a stone that creeps along the first line. */
static bool is_edge_block(view v)
{
    return v.behind == EDGE && v.left == THEIRS &&
           (v.ahead == OURS ? v.right != OURS : v.ahead == VACANT && v.ahead_left == OURS);
}

/* Going down to the first line, or under the opponent, where two walls meet on the second. */
static bool seals_edge(view v)
{
    bool descends = v.ahead == OURS && v.ahead_right == THEIRS;
    bool goes_under =
        v.ahead == THEIRS && v.ahead_right == OURS && (v.right != THEIRS || v.left == OURS);
    return v.behind == EDGE && (descends || goes_under);
}

static unsigned match_view(view v, tg_colour us)
{
    if (is_hane(v) || is_bend(v) || is_cut(v) || is_push_through(v) || is_edge_block(v))
        return TG_BLACK | TG_WHITE;
    return is_thin_hane(v) || seals_edge(v) ? us : 0;
}

uint8_t tg_match_patterns(unsigned ring)
{
    unsigned good_for = KNOWN;
    for (int ahead = 0; ahead < TG_RING; ahead += 2)
        for (int turn = -1; turn <= 1; turn += 2)
            good_for |= match_view(view_of(ring, ahead, turn, TG_BLACK), TG_BLACK) |
                        match_view(view_of(ring, ahead, turn, TG_WHITE), TG_WHITE);
    return (uint8_t)good_for;
}

bool tg_is_contact(const tg_fast_board *board, tg_vertex vertex)
{
    unsigned near = 0;
    TG_EACH_ADJACENT (q, board, vertex)
        near |= board->at[q].colour;
    return near == (TG_BLACK | TG_WHITE);
}

bool tg_is_empty_triangle(const tg_fast_board *board, tg_vertex vertex, tg_colour colour)
{
    for (int i = 0; board->ring && i < TG_RING; i += 2) {
        int own = 0, empty = 0;
        for (int j = i; j <= i + 2; j++) {
            own += colour_at(board->at[vertex].around, j) == colour;
            empty += colour_at(board->at[vertex].around, j) == TG_EMPTY;
        }
        if (own == 2 && empty == 1)
            return true;
    }
    return false;
}
