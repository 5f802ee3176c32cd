/* Words for a search by pattern. */
#ifndef SERVICE_WORDING_SEARCH_H
#define SERVICE_WORDING_SEARCH_H

#include "service/wording/text.h"

enum {
    AREA_TEXT_SIZE = 32
};

/* Writes a rectangle of a grid with this many rows as its corners, "A19:G13", and returns text. */
const char *area_text(tg_cell first, tg_cell last, int32_t height, char text[AREA_TEXT_SIZE]);

/* Narrows a pattern to the rectangle that such a text names. `board` is the pattern's. */
tg_status crop_to_area(tg_pattern *pattern, const tg_graph *board, const char *text,
                       tg_labels labels, tg_error *err);

/* The move at which a game left known play, or 0, given what tg_index_known_play() gives. */
int32_t first_unknown_move(const tg_record *record, int32_t move, const tg_search_result *result);

/* Whole sentences on where a game left known play, given what tg_index_known_play() gives. */
void say_known_play(tg_buffer *out, const tg_record *record, int32_t move,
                    const tg_search_result *result, tg_labels labels);

#endif
