/* Tactics on the fast board: ataris, ladders and nakade. They guide playouts and priors, so they
 * may be wrong at times, but must be cheap. */
#ifndef TG_EVAL_PLAYOUT_TACTICS_H
#define TG_EVAL_PLAYOUT_TACTICS_H

#include "eval/fast_board.h"

#define TG_VERTEX_LIST_SIZE 16

/* A few different vertices. Those that do not fit are dropped. */
typedef struct tg_vertex_list {
    int32_t count;
    tg_vertex vertices[TG_VERTEX_LIST_SIZE];
} tg_vertex_list;

static inline bool tg_vertex_list_holds(const tg_vertex_list *list, tg_vertex vertex)
{
    for (int32_t i = 0; i < list->count; i++)
        if (list->vertices[i] == vertex)
            return true;
    return false;
}

static inline void tg_vertex_list_add(tg_vertex_list *list, tg_vertex vertex)
{
    if (list->count < TG_VERTEX_LIST_SIZE && !tg_vertex_list_holds(list, vertex))
        list->vertices[list->count++] = vertex;
}

/* Lists the liberties of a chain until there are `enough`, and returns how many it found. */
int32_t tg_list_liberties(const tg_fast_board *board, tg_vertex stone, int32_t enough,
                          tg_vertex_list *out);

/* Whether a play on an empty vertex is legal. TG_NO_VERTEX and other vertices are not. */
bool tg_can_play(const tg_fast_board *board, tg_vertex vertex, tg_colour colour);

/* The size of the chain that a play would leave in atari, capturing nothing; else 0. */
int32_t tg_self_atari_size(const tg_fast_board *board, tg_vertex vertex, tg_colour colour);

/* Whether a play gives away stones for nothing, unlike a throw-in or the filling of an eye with a
 * shape that kills. Playouts avoid these, which is also what keeps a seki standing. */
bool tg_is_blunder(const tg_fast_board *board, tg_vertex vertex, tg_colour colour);

/* Whether a chain in atari is caught though it runs. The scratch board is overwritten. */
bool tg_is_laddered(const tg_fast_board *board, tg_vertex stone, tg_fast_board *scratch);

/* Adds the plays that save a chain in atari: captures of its neighbours, and running. */
void tg_list_rescues(const tg_fast_board *board, tg_vertex stone, tg_fast_board *scratch,
                     tg_vertex_list *out);

/* For a chain with these two liberties, adds the ataris that do not just drive it into the open;
 * or the plays by which its owner gains liberties. */
void tg_list_ataris(const tg_fast_board *board, tg_vertex stone, const tg_vertex_list *liberties,
                    tg_vertex_list *out);
void tg_list_defences(const tg_fast_board *board, tg_vertex stone, const tg_vertex_list *liberties,
                      tg_vertex_list *out);

/* Nakade: the point that decides whether the small region at an empty vertex, which `owner`
 * surrounds, gives one eye or two; or TG_NO_VERTEX. */
tg_vertex tg_vital_point(const tg_fast_board *board, tg_vertex vertex, tg_colour owner);

#endif
