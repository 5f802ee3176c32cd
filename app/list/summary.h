/* What can only be said after a whole collection: its duplicates, and who wins. */
#ifndef APP_LIST_SUMMARY_H
#define APP_LIST_SUMMARY_H

#include "input/batch.h"
#include "list/rows.h"

/* Keeps a game's fingerprint. print_duplicates() takes all that a batch has so kept. */
void keep_fingerprint(const batch_game *game);
void print_duplicates(tg_buffer *kept, row_format format);

void print_win_rates(const tg_win_rates *rates, row_format format);

#endif
