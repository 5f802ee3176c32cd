#include "board/position.h"

#include <string.h>

#include "base/error.h"

enum {
    OFF_BOARD = 3, /* the colour of the spare point */
    USUAL_DEGREE = 4
};

/* The bytes that a copy needs: chains, head, next and colour, which lie together in that order. */
static size_t state_size(const tg_graph *graph)
{
    return ((size_t)graph->size + 1) * (sizeof(tg_chain) + 2 * sizeof(tg_point) + 1);
}

tg_status tg_position_new(tg_position **out, const tg_graph *graph, tg_error *err)
{
    size_t n = (size_t)graph->size + 1;
    tg_position *position = *out =
        tg_allocate(sizeof *position + 2 * n * sizeof(tg_point) + state_size(graph), 1);
    if (!position)
        return TG_FAIL_MEMORY(err);
    position->graph = tg_graph_retain(graph);
    position->removed = (tg_point *)(position + 1);
    position->scratch = position->removed + n;
    position->chains = (tg_chain *)(position->scratch + n);
    position->head = (tg_point *)(position->chains + n);
    position->next = position->head + n;
    position->colour = (uint8_t *)(position->next + n);
    position->counts[TG_EMPTY] = graph->size;
    position->colour[graph->size] = OFF_BOARD;
    for (size_t p = 0; p < n; p++)
        position->head[p] = (tg_point)p;
    return TG_OK;
}

void tg_position_free(tg_position *position)
{
    if (position)
        tg_graph_free(position->graph);
    tg_free(position);
}

void tg_position_copy(tg_position *to, const tg_position *from)
{
    to->hash = from->hash;
    memmove(to->counts, from->counts, sizeof to->counts);
    memmove(to->chains, from->chains, state_size(from->graph));
}

void tg_position_paint(tg_position *position, tg_point point, tg_colour colour)
{
    const uint64_t *keys = position->graph->keys[point];
    tg_colour old = position->colour[point];
    position->hash ^= (old ? keys[old - 1] : 0) ^ (colour ? keys[colour - 1] : 0);
    position->counts[old]--;
    position->counts[colour]++;
    position->colour[point] = (uint8_t)colour;
}

/* Joins two chains under the head of the larger. */
static void merge(tg_position *position, tg_point a, tg_point b)
{
    tg_chain *chains = position->chains;
    tg_point *next = position->next;
    tg_point kept = chains[a].size > chains[b].size ? a : b, joined = a + b - kept;
    chains[kept].size += chains[joined].size;
    chains[kept].open_lines += chains[joined].open_lines;
    tg_point stone = joined;
    do {
        position->head[stone] = kept;
        stone = next[stone];
    } while (stone != joined);
    tg_point after_kept = next[kept];
    next[kept] = next[joined];
    next[joined] = after_kept;
}

/* Joins a stone's chain to the one with another head, and to any more of its colour next to it,
 * which are rare. Returns what place_among() does. */
TG_NOINLINE static bool merge_friends(tg_position *position, tg_point point, tg_point other,
                                      bool has_taken_last)
{
    const uint8_t *colour = position->colour;
    const tg_point *head = position->head;
    while (other >= 0) {
        merge(position, head[point], other);
        other = -1;
        TG_EACH_NEIGHBOUR (q, position->graph, point) {
            bool is_apart = (colour[q] == colour[point]) & (head[q] != head[point]);
            other ^= (other ^ head[q]) & -(tg_point)is_apart;
        }
    }
    return has_taken_last || tg_position_is_surrounded(position, point);
}

/* This is most of the time that a replay takes. It does not branch on the neighbours' colours,
 * which are unpredictable, and reads all that it can before it writes, so that no read waits on a
 * write. */
TG_ALWAYS_INLINE bool place_among(tg_position *position, tg_point point, tg_colour colour,
                                  const tg_point *neighbours, int32_t degree, tg_point *heads)
{
    uint8_t *colours = position->colour;
    tg_point *head = position->head, *next = position->next;
    tg_chain *chains = position->chains;
    uint32_t open_lines = 0, fewest = UINT32_MAX;
    tg_point highest = -1; /* of the heads of friends; with none, both of these stay all ones */
    uint32_t lowest = UINT32_MAX;
#pragma GCC unroll 4
    for (int32_t i = 0; i < degree; i++) {
        uint8_t there = colours[neighbours[i]];
        heads[i] = head[neighbours[i]];
        tg_point ally = heads[i] | -(tg_point)(there != colour);
        open_lines += there == TG_EMPTY;
        highest = ally > highest ? ally : highest;
        lowest = (uint32_t)ally < lowest ? (uint32_t)ally : lowest;
    }
    bool joins_several = (uint32_t)highest != lowest;
    tg_point own = highest + ((point + 1) & -(tg_point)(highest < 0)); /* else a chain of its own */
    position->hash ^= position->graph->keys[point][colour - 1];
    position->counts[TG_EMPTY]--;
    position->counts[colour]++;
    colours[point] = (uint8_t)colour;
    head[point] = own;
    chains[point] = (tg_chain){0, 0};
    next[point] = point;
    next[point] = next[own];
    next[own] = point;
    chains[own].open_lines += open_lines;
    chains[own].size++;
#pragma GCC unroll 4
    for (int32_t i = 0; i < degree; i++) {
        uint32_t left = --chains[heads[i]].open_lines;
        fewest = left < fewest ? left : fewest;
    }
    if (joins_several)
        return merge_friends(position, point, (tg_point)lowest, fewest == 0);
    return fewest == 0 || chains[own].open_lines == 0;
}

TG_NOINLINE static bool place_on_any_graph(tg_position *position, tg_point point, tg_colour colour)
{
    const tg_graph *graph = position->graph;
    return place_among(position, point, colour, graph->adjacent + graph->first[point],
                       tg_graph_degree(graph, point), position->scratch);
}

bool tg_position_place(tg_position *position, tg_point point, tg_colour colour)
{
    const tg_graph *graph = position->graph;
    tg_point heads[USUAL_DEGREE];
    return graph->four
               ? place_among(position, point, colour, graph->four[point], USUAL_DEGREE, heads)
               : place_on_any_graph(position, point, colour);
}

/* Empties a whole chain, and adds its stones to the removal. */
static void remove_chain(tg_position *position, tg_point first, tg_removal *removal)
{
    removal->colour = position->colour[first];
    tg_point stone = first;
    do {
        position->removed[removal->count++] = stone;
        tg_position_paint(position, stone, TG_EMPTY);
        position->head[stone] = stone;
        TG_EACH_NEIGHBOUR (q, position->graph, stone)
            position->chains[position->head[q]].open_lines++;
        stone = position->next[stone];
    } while (stone != first);
}

/* Makes the chain of a stone that has no head, out of stones that have none. */
static void gather_chain(tg_position *position, tg_point first)
{
    tg_point *head = position->head, *next = position->next, last = first;
    tg_chain chain = {0, 0};
    head[first] = next[first] = first;
    tg_point stone = first;
    do { /* a flood fill, with the growing ring as its queue */
        chain.size++;
        TG_EACH_NEIGHBOUR (q, position->graph, stone) {
            chain.open_lines += position->colour[q] == TG_EMPTY;
            if (position->colour[q] == position->colour[first] && head[q] != first) {
                head[q] = next[q] = first;
                last = next[last] = q;
            }
        }
        stone = next[stone];
    } while (stone != first);
    position->chains[first] = chain;
}

static bool lacks_head(const tg_position *position, tg_point point)
{
    return position->colour[point] != TG_EMPTY && position->head[point] == position->graph->size;
}

void tg_position_rebuild(tg_position *position)
{
    int32_t size = position->graph->size;
    for (tg_point p = 0; p < size; p++)
        position->head[p] = position->colour[p] == TG_EMPTY ? p : size;
    for (tg_point p = 0; p < size; p++)
        if (lacks_head(position, p))
            gather_chain(position, p);
}

/* Takes one stone off. Its chain may fall apart, so what is left of it is gathered anew. */
static void remove_stone(tg_position *position, tg_point point)
{
    tg_point stone = point;
    do {
        position->head[stone] = position->graph->size;
        stone = position->next[stone];
    } while (stone != point);
    tg_position_paint(position, point, TG_EMPTY);
    position->head[point] = point;
    TG_EACH_NEIGHBOUR (q, position->graph, point)
        position->chains[position->head[q]].open_lines++;
    TG_EACH_NEIGHBOUR (q, position->graph, point)
        if (lacks_head(position, q))
            gather_chain(position, q);
}

void tg_position_set(tg_position *position, tg_point point, tg_colour colour)
{
    if (position->colour[point] == colour)
        return;
    if (position->colour[point] != TG_EMPTY)
        remove_stone(position, point);
    if (colour != TG_EMPTY)
        tg_position_place(position, point, colour);
}

/* The opponent's chains go first: a play that captures gains a liberty, so is never suicide. */
tg_removal tg_position_finish_play(tg_position *position, tg_point point, tg_colour colour)
{
    tg_removal removal = {TG_EMPTY, 0, position->removed};
    TG_EACH_NEIGHBOUR (q, position->graph, point)
        if (position->colour[q] == tg_opponent(colour) && tg_position_is_surrounded(position, q))
            remove_chain(position, q, &removal);
    if (tg_position_is_surrounded(position, point))
        remove_chain(position, point, &removal);
    return removal;
}

tg_removal tg_position_play(tg_position *position, tg_point point, tg_colour colour)
{
    if (position->colour[point] != TG_EMPTY)
        remove_stone(position, point);
    if (tg_position_place(position, point, colour))
        return tg_position_finish_play(position, point, colour);
    return (tg_removal){TG_EMPTY, 0, position->removed};
}

tg_removal tg_position_remove_surrounded(tg_position *position, tg_colour colour)
{
    tg_removal removal = {TG_EMPTY, 0, position->removed};
    for (tg_point p = 0; colour != TG_EMPTY && p < position->graph->size; p++)
        if (position->colour[p] == colour && tg_position_is_surrounded(position, p))
            remove_chain(position, p, &removal);
    return removal;
}

const tg_graph *tg_position_graph(const tg_position *position)
{
    return position->graph;
}

tg_colour tg_position_colour(const tg_position *position, tg_point point)
{
    return position->colour[point];
}

int32_t tg_position_colour_count(const tg_position *position, tg_colour colour)
{
    return position->counts[colour];
}

uint64_t tg_position_hash(const tg_position *position)
{
    return position->hash;
}

bool tg_position_is_legal(const tg_position *position)
{
    for (tg_point p = 0; p < position->graph->size; p++)
        if (position->colour[p] != TG_EMPTY && tg_position_is_surrounded(position, p))
            return false;
    return true;
}

int32_t tg_position_chain(const tg_position *position, tg_point point, tg_point *out)
{
    if (position->colour[point] == TG_EMPTY)
        return 0;
    int32_t size = position->chains[position->head[point]].size;
    for (int32_t i = 0; out && i < size; i++, point = position->next[point])
        out[i] = point;
    return size;
}

/* The lowest stone of a chain next to a point. Counting a liberty only from there counts it once,
 * with no marks to write into a position that other threads may be reading. */
static tg_point first_contact(const tg_position *position, tg_point liberty, tg_point head)
{
    TG_EACH_NEIGHBOUR (q, position->graph, liberty)
        if (position->head[q] == head)
            return q;
    return TG_NO_POINT;
}

int32_t tg_position_liberties(const tg_position *position, tg_point point, tg_point *out)
{
    if (position->colour[point] == TG_EMPTY)
        return 0;
    int32_t count = 0;
    tg_point stone = point;
    do {
        TG_EACH_NEIGHBOUR (q, position->graph, stone) {
            if (position->colour[q] != TG_EMPTY ||
                first_contact(position, q, position->head[point]) != stone)
                continue;
            if (out)
                out[count] = q;
            count++;
        }
        stone = position->next[stone];
    } while (stone != point);
    return count;
}
