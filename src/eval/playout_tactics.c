#include "eval/playout_tactics.h"

#include "eval/fast_board_play.h"

enum {
    LARGEST_DEAD_SHAPE = 6,
    MOST_VERTICES_TO_COPY = 3000, /* every grid; on larger boards ladders cost too much */
    SAFE_LIBERTIES = 3            /* a chain with these cannot be caught by ataris alone */
};

/* Adds the empty neighbours of a vertex that do not yet bear the mark. Whether one is new is too
 * hard to predict for a branch, so each is written down and only then counted, or not. */
TG_ALWAYS_INLINE int32_t add_empty_neighbours(const tg_fast_board *board, tg_vertex vertex,
                                              uint32_t mark, tg_vertex_list *out, int32_t count,
                                              bool padded)
{
    TG_EACH_ADJACENT_STATE(near, board, vertex, padded)
    {
        out->vertices[count] = near->head;
        count += (near->colour == TG_EMPTY) & (board->marks[near->head] != mark) &
                 (padded || count < TG_VERTEX_LIST_SIZE - 1);
        board->marks[near->head] = mark;
    }
    return count;
}

TG_ALWAYS_INLINE int32_t add_liberties(const tg_fast_board *board, tg_vertex stone, uint32_t mark,
                                       int32_t enough, tg_vertex_list *out, int32_t count,
                                       bool padded)
{
    tg_vertex s = stone;
    do {
        count = add_empty_neighbours(board, s, mark, out, count, padded);
        s = board->at[s].next;
    } while ((s != stone) & (count < enough));
    return count;
}

static uint32_t new_mark(const tg_fast_board *board)
{
    return ++board->marks[board->vertex_count];
}

int32_t tg_list_liberties(const tg_fast_board *board, tg_vertex stone, int32_t enough,
                          tg_vertex_list *out)
{
    uint32_t mark = new_mark(board);
    return out->count = board->stride ? add_liberties(board, stone, mark, enough, out, 0, true)
                                      : add_liberties(board, stone, mark, enough, out, 0, false);
}

TG_ALWAYS_INLINE int32_t count_after(const tg_fast_board *board, tg_vertex vertex, tg_colour colour,
                                     int32_t enough, bool padded)
{
    tg_vertex_list found;
    uint32_t mark = board->marks[vertex] = new_mark(board);
    int32_t count = add_empty_neighbours(board, vertex, mark, &found, 0, padded);
    TG_EACH_ADJACENT_STATE(near, board, vertex, padded)
    if ((near->colour == colour) & (count < enough))
        count = add_liberties(board, near->head, mark, enough, &found, count, padded);
    return count;
}

/* The liberties of a stone played on a vertex, as far as `enough`, captures aside. */
static int32_t liberties_after(const tg_fast_board *board, tg_vertex vertex, tg_colour colour,
                               int32_t enough)
{
    return board->stride ? count_after(board, vertex, colour, enough, true)
                         : count_after(board, vertex, colour, enough, false);
}

bool tg_can_play(const tg_fast_board *board, tg_vertex vertex, tg_colour colour)
{
    return board->at[vertex].colour == TG_EMPTY && tg_fast_is_legal(board, vertex, colour, false);
}

int32_t tg_self_atari_size(const tg_fast_board *board, tg_vertex vertex, tg_colour colour)
{
    tg_pseudo_liberties pseudo = board->at[vertex].pseudo;
    if (tg_pseudo_count(pseudo) >= 2)
        return 0;
    int32_t size = 1;
    tg_vertex_list heads;
    heads.count = 0;
    TG_EACH_ADJACENT (q, board, vertex) {
        tg_vertex head = board->at[q].head;
        if (board->at[q].colour == colour) {
            if (!tg_vertex_list_holds(&heads, head)) {
                tg_vertex_list_add(&heads, head);
                pseudo += board->at[head].pseudo;
                size += (int32_t)board->at[head].size;
            }
            pseudo -= board->at[vertex].line;
        } else if (tg_fast_holds_atari(board, q, tg_opponent(colour))) {
            return 0;
        }
    }
    return tg_pseudo_spread(pseudo) ? 0 : size;
}

/* The point of a small shape that must be taken to divide it, or to keep it from being divided; or
 * TG_NO_VERTEX if there are two ways to divide it, or none. */
static tg_vertex centre_of(const tg_fast_board *board, const tg_vertex_list *shape, bool *is_square)
{
    int32_t most = 0, ends = 0;
    tg_vertex centre = TG_NO_VERTEX;
    for (int32_t i = 0; i < shape->count; i++) {
        int32_t degree = 0;
        TG_EACH_ADJACENT (q, board, shape->vertices[i])
            degree += tg_vertex_list_holds(shape, q);
        ends += degree;
        if (degree > most) {
            most = degree;
            centre = shape->vertices[i];
        }
    }
    bool has_loop = ends == 2 * shape->count;
    *is_square = has_loop && shape->count == 4;
    bool reaches_all = most == shape->count - 1;
    bool reaches_all_but_a_corner = has_loop && most == shape->count - 2 && most >= 3;
    return reaches_all || reaches_all_but_a_corner ? centre : TG_NO_VERTEX;
}

static bool has_room_or_an_eye(const tg_fast_board *board, tg_vertex stone)
{
    tg_vertex_list liberties;
    if (tg_list_liberties(board, stone, SAFE_LIBERTIES + 1, &liberties) > SAFE_LIBERTIES)
        return true;
    for (int32_t i = 0; i < liberties.count; i++)
        if (tg_fast_is_eye(board, liberties.vertices[i], board->at[stone].colour, false))
            return true;
    return false;
}

/* Whether every opposing chain round a shape is short of liberties, as those round a last eye come
 * to be, and has no other eye. If not, the shape is half of a seki, or just lost. */
static bool is_within_last_eye(const tg_fast_board *board, const tg_vertex_list *shape,
                               tg_colour colour)
{
    for (int32_t i = 0; i < shape->count; i++)
        TG_EACH_ADJACENT (q, board, shape->vertices[i])
            if (board->at[q].colour == tg_opponent(colour) && has_room_or_an_eye(board, q))
                return false;
    return true;
}

bool tg_is_blunder(const tg_fast_board *board, tg_vertex vertex, tg_colour colour)
{
    int32_t size = tg_self_atari_size(board, vertex, colour);
    if (size <= 1 || size > LARGEST_DEAD_SHAPE)
        return size > 1;
    tg_vertex_list shape = {1, {vertex}};
    TG_EACH_ADJACENT (q, board, vertex)
        if (board->at[q].colour == colour)
            TG_EACH_STONE (stone, board, q)
                tg_vertex_list_add(&shape, stone);
    bool is_square;
    bool leaves_one_eye = centre_of(board, &shape, &is_square) || is_square;
    return !leaves_one_eye || !is_within_last_eye(board, &shape, colour);
}

static void list_counter_captures(const tg_fast_board *board, tg_vertex stone, tg_vertex_list *out)
{
    tg_colour colour = board->at[stone].colour;
    TG_EACH_STONE (s, board, stone)
        TG_EACH_ADJACENT (q, board, s)
            if (tg_fast_holds_atari(board, q, tg_opponent(colour))) {
                tg_vertex capture = tg_fast_last_liberty(board, q);
                if (tg_can_play(board, capture, colour))
                    tg_vertex_list_add(out, capture);
            }
}

/* The atari that keeps a ladder going: it takes the liberty that would lead to more. */
static tg_vertex next_ladder_atari(const tg_fast_board *board, const tg_vertex_list *liberties,
                                   tg_colour target)
{
    tg_vertex a = liberties->vertices[0], b = liberties->vertices[1];
    int32_t by_a = liberties_after(board, a, target, SAFE_LIBERTIES + 1);
    int32_t by_b = liberties_after(board, b, target, SAFE_LIBERTIES + 1);
    tg_vertex wider = by_a >= by_b ? a : b, other = a ^ b ^ wider;
    tg_colour attacker = tg_opponent(target);
    if (tg_can_play(board, wider, attacker) && !tg_self_atari_size(board, wider, attacker))
        return wider;
    return tg_can_play(board, other, attacker) ? other : TG_NO_VERTEX;
}

bool tg_is_laddered(const tg_fast_board *board, tg_vertex stone, tg_fast_board *scratch)
{
    tg_colour target = board->at[stone].colour;
    tg_vertex run = tg_fast_last_liberty(board, stone);
    if (!tg_can_play(board, run, target) || tg_self_atari_size(board, run, target))
        return true;
    if (liberties_after(board, run, target, SAFE_LIBERTIES) >= SAFE_LIBERTIES)
        return false;
    if (board->vertex_count > MOST_VERTICES_TO_COPY)
        return false;
    tg_fast_board_copy(scratch, board);
    for (;;) { /* the target grows with each round, so this ends */
        tg_vertex_list found;
        tg_fast_play(scratch, run, target, false);
        if (tg_list_liberties(scratch, run, SAFE_LIBERTIES, &found) != 2)
            return found.count < 2;
        tg_vertex atari = next_ladder_atari(scratch, &found, target);
        if (!atari)
            return false;
        tg_fast_play(scratch, atari, tg_opponent(target), false);
        found.count = 0;
        list_counter_captures(scratch, run, &found);
        if (found.count || !tg_fast_in_atari(scratch, run))
            return false;
        run = tg_fast_last_liberty(scratch, run);
        if (!tg_can_play(scratch, run, target))
            return true;
    }
}

void tg_list_rescues(const tg_fast_board *board, tg_vertex stone, tg_fast_board *scratch,
                     tg_vertex_list *out)
{
    list_counter_captures(board, stone, out);
    if (!tg_is_laddered(board, stone, scratch))
        tg_vertex_list_add(out, tg_fast_last_liberty(board, stone));
}

static bool is_sound(const tg_fast_board *board, tg_vertex vertex, tg_colour colour)
{
    return tg_can_play(board, vertex, colour) && !tg_self_atari_size(board, vertex, colour);
}

void tg_list_ataris(const tg_fast_board *board, tg_vertex stone, const tg_vertex_list *liberties,
                    tg_vertex_list *out)
{
    tg_colour target = board->at[stone].colour;
    for (int i = 0; i < 2; i++) {
        /* The count includes the liberty that the atari takes. */
        int32_t left =
            liberties_after(board, liberties->vertices[1 - i], target, SAFE_LIBERTIES + 1);
        if (left <= SAFE_LIBERTIES && is_sound(board, liberties->vertices[i], tg_opponent(target)))
            tg_vertex_list_add(out, liberties->vertices[i]);
    }
}

void tg_list_defences(const tg_fast_board *board, tg_vertex stone, const tg_vertex_list *liberties,
                      tg_vertex_list *out)
{
    tg_colour colour = board->at[stone].colour;
    int32_t gains[2];
    for (int i = 0; i < 2; i++)
        gains[i] = liberties_after(board, liberties->vertices[i], colour, SAFE_LIBERTIES + 1);
    if (gains[0] > SAFE_LIBERTIES && gains[1] > SAFE_LIBERTIES)
        return; /* either way out will do, so there is no hurry */
    list_counter_captures(board, stone, out);
    for (int i = 0; i < 2; i++)
        if (gains[i] >= SAFE_LIBERTIES &&
            !tg_fast_is_eye(board, liberties->vertices[i], colour, false))
            tg_vertex_list_add(out, liberties->vertices[i]);
}

tg_vertex tg_vital_point(const tg_fast_board *board, tg_vertex vertex, tg_colour owner)
{
    tg_vertex_list region = {1, {vertex}};
    uint32_t mark = board->marks[vertex] = new_mark(board);
    for (int32_t i = 0; i < region.count; i++) {
        bool is_shared = false;
        TG_EACH_ADJACENT (q, board, region.vertices[i])
            is_shared |= board->at[q].colour == tg_opponent(owner);
        region.count =
            add_empty_neighbours(board, region.vertices[i], mark, &region, region.count, false);
        if (is_shared | (region.count > LARGEST_DEAD_SHAPE))
            return TG_NO_VERTEX;
    }
    bool is_square;
    return region.count >= 3 ? centre_of(board, &region, &is_square) : TG_NO_VERTEX;
}
