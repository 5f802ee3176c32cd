#include "board/position.h"

#include <string.h>

#include "base/error.h"

enum {
    OFF_BOARD = 3, /* the colour of the spare point */
    USUAL_DEGREE = 4
};

/* The bytes that a copy needs: chains, head, next, tags and colour, which lie together in that
 * order. */
static size_t state_size(const tg_graph *graph)
{
    return ((size_t)graph->size + 1) *
           (sizeof(tg_chain) + 2 * sizeof(tg_point) + 2 * sizeof(tg_tag) + 1);
}

tg_status tg_position_new(tg_position **out, const tg_graph *graph, tg_error *err)
{
    size_t n = (size_t)graph->size + 1;
    tg_position *position = *out =
        tg_allocate(sizeof *position + n * sizeof(tg_point) + state_size(graph), 1);
    if (!position)
        return TG_FAIL_MEMORY(err);
    position->graph = tg_graph_retain(graph);
    position->removed = (tg_point *)(position + 1);
    position->chains = (tg_chain *)(position->removed + n);
    position->head = (tg_point *)(position->chains + n);
    position->next = position->head + n;
    position->tags = (tg_tag(*)[2])(position->next + n);
    position->colour = (uint8_t *)(position->tags + n);
    position->four = graph->size <= UINT16_MAX ? graph->four : NULL;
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
    position->tags[point][0] = position->tags[point][1] = 0;
}

typedef struct neighbourhood {
    const tg_point *points;
    int32_t count;
} neighbourhood;

/* A point's neighbours, made up to four with the spare point where the graph allows it, so that the
 * end of a loop over them is predictable. */
static inline neighbourhood neighbours_of(const tg_graph *graph, tg_point point)
{
    return graph->four ? (neighbourhood){graph->four[point], USUAL_DEGREE}
                       : (neighbourhood){graph->adjacent + graph->first[point],
                                         tg_graph_degree(graph, point)};
}

/* Joins two chains of one colour under the head of the larger. It reads all that it can first. */
TG_ALWAYS_INLINE void merge(tg_position *position, tg_point a, tg_point b, tg_colour colour)
{
    tg_chain *chains = position->chains;
    tg_point *head = position->head, *next = position->next, after_a = next[a], after_b = next[b];
    tg_tag(*tags)[2] = position->tags;
    tg_chain both = {chains[a].open_lines + chains[b].open_lines, chains[a].size + chains[b].size};
    tg_point kept = b ^ ((a ^ b) & -(tg_point)(chains[a].size > chains[b].size)); /* no branch */
    tg_point stone = a + b - kept;
    for (int32_t left = TG_MIN(chains[a].size, chains[b].size); left > 0;
         left--, stone = next[stone]) {
        head[stone] = kept;
        tags[stone][colour - 1] = tg_tag_of(kept);
    }
    chains[kept] = both;
    next[a] = after_b;
    next[b] = after_a;
}

/* Joins a stone's chain to the one with another head, and to any more of its colour next to it,
 * which are rare. */
TG_NOINLINE static bool merge_friends(tg_position *position, tg_point point, tg_colour colour,
                                      tg_point own, tg_point other, bool has_taken_last)
{
    neighbourhood around = neighbours_of(position->graph, point);
    const uint8_t *colours = position->colour;
    const tg_point *head = position->head;
    for (; other >= 0; own = head[point]) {
        tg_point third = -1; /* found first, so that it waits on no write */
        for (int32_t i = 0; i < around.count; i++) {
            tg_point q = around.points[i];
            bool is_apart = (colours[q] == colour) & (head[q] != own) & (head[q] != other);
            third ^= (third ^ head[q]) & -(tg_point)is_apart;
        }
        merge(position, own, other, colour);
        other = third;
    }
    return has_taken_last || tg_position_is_surrounded(position, point);
}

/* This is most of the time that a replay takes. It does not branch on the neighbours' colours,
 * which are unpredictable. A read waits for any earlier write whose address is not yet known, and
 * the stone's own head takes longest to find, so the writes that need it come last. */
TG_ALWAYS_INLINE bool place_among(tg_position *position, tg_point point, tg_colour colour,
                                  const tg_point *neighbours, int32_t degree)
{
    uint8_t *colours = position->colour;
    tg_point *head = position->head, *next = position->next;
    tg_chain *chains = position->chains;
    position->hash ^= position->graph->keys[point][colour - 1];
    position->counts[TG_EMPTY]--;
    position->counts[colour]++;
    uint32_t open_lines = 0, fewest = UINT32_MAX; /* that any but a friend has left */
    tg_point highest = -1; /* of the heads of friends; with none, both of these stay all ones */
    uint32_t lowest = UINT32_MAX;
#pragma GCC unroll 4
    for (int32_t i = 0; i < degree; i++) {
        uint8_t there = colours[neighbours[i]];
        tg_point their_head = head[neighbours[i]], unless_friend = -(tg_point)(there != colour);
        tg_point ally = their_head | unless_friend;
        open_lines += there == TG_EMPTY;
        highest = ally > highest ? ally : highest;
        lowest = (uint32_t)ally < lowest ? (uint32_t)ally : lowest;
        uint32_t left = --chains[their_head].open_lines | ~(uint32_t)unless_friend;
        fewest = left < fewest ? left : fewest;
    }
    tg_point own = highest + ((point + 1) & -(tg_point)(highest < 0)); /* else a chain of its own */
    chains[point] = (tg_chain){0, 0};
    next[point] = point;
    tg_point after_own = next[own];
    tg_chain chain = {chains[own].open_lines + open_lines, chains[own].size + 1};
    colours[point] = (uint8_t)colour;
    head[point] = own;
    position->tags[point][colour - 1] = tg_tag_of(own);
    next[point] = after_own;
    next[own] = point;
    chains[own] = chain;
    if ((uint32_t)highest == lowest)
        return fewest == 0 || chain.open_lines == 0;
    return merge_friends(position, point, colour, own, (tg_point)lowest, fewest == 0);
}

TG_NOINLINE static bool place_on_any_graph(tg_position *position, tg_point point, tg_colour colour)
{
    const tg_graph *graph = position->graph;
    return place_among(position, point, colour, graph->adjacent + graph->first[point],
                       tg_graph_degree(graph, point));
}

bool tg_position_place(tg_position *position, tg_point point, tg_colour colour)
{
    const tg_graph *graph = position->graph;
    return graph->four ? place_among(position, point, colour, graph->four[point], USUAL_DEGREE)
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
        neighbourhood around = neighbours_of(position->graph, stone);
        for (int32_t i = 0; i < around.count; i++)
            position->chains[position->head[around.points[i]]].open_lines++;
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
        position->tags[stone][position->colour[first] - 1] = tg_tag_of(first);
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
    neighbourhood around = neighbours_of(position->graph, point);
    for (int32_t i = 0; i < around.count; i++) {
        tg_point q = around.points[i];
        if (tg_position_is_surrounded(position, q) && position->colour[q] == tg_opponent(colour))
            remove_chain(position, q, &removal);
    }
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
