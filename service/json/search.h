/* The games of an index and the answer of a search, as members of an object whose braces the caller
 * writes. There may be a great many games, so no objects are built for them. */
#ifndef SERVICE_JSON_SEARCH_H
#define SERVICE_JSON_SEARCH_H

#include "service/json/members.h"

/* The players, date, result, event, board, komi, handicap and moves. */
void json_write_game_info(tg_buffer *out, const tg_game_info *info);

/* The counts, the years, tenuki and the continuations. `board` is the pattern's. */
void json_write_search_result(tg_buffer *out, const tg_graph *board,
                              const tg_search_result *result);

/* The move, the area on the game's own board, whether the colours are swapped, and the next move.
 */
void json_write_hit(tg_buffer *out, const tg_graph *board, const tg_game_info *info,
                    const tg_hit *hit);

/* Where a game left known play, given what tg_index_known_play() gives. */
void json_write_known_play(tg_buffer *out, const tg_record *record, int32_t move,
                           const tg_search_result *result);

/* Appends a comma unless a list has just begun, and an opening brace. */
void json_begin_item(tg_buffer *out);

#endif
