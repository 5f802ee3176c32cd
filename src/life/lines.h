/* Showing a reading on the real board: its main line, its tree, and the fate of each first move. */
#ifndef TG_LIFE_LINES_H
#define TG_LIFE_LINES_H

#include "life/reading.h"

enum {
    TG_LONGEST_LINE = 160,
    TG_MOST_BRANCHES = 2000
};

/* A reading, with the position that it is of. */
typedef struct tg_line_source {
    const tg_reader *reader;
    const tg_position *position;
    tg_position *scratch;
    tg_state state;
    tg_reading reading;
} tg_line_source;

/* TG_PASS for a pass, and TG_NO_POINT for no site. */
tg_point tg_point_of_move(const tg_search_area *area, int move);

/* Each returns how many it wrote. What the budget leaves unread is left out, or unknown. */
int32_t tg_list_line(const tg_line_source *source, tg_point line[TG_LONGEST_LINE]);
int32_t tg_list_tree(const tg_line_source *source, tg_branch branches[TG_MOST_BRANCHES]);
int32_t tg_list_trials(const tg_line_source *source, tg_trial trials[TG_MAX_SITES + 1]);

#endif
