/* What can only be said after a whole collection: its duplicates, and who wins. */
#ifndef APP_LIST_SUMMARY_H
#define APP_LIST_SUMMARY_H

#include "input/batch.h"
#include "list/rows.h"

typedef struct summary summary;

summary *summary_new(void);
void summary_free(summary *games);

/* Safe from several threads at once. */
void summary_add_result(summary *games, const tg_record *record);
void summary_add_fingerprint(summary *games, const batch_game *game);

void print_win_rates(summary *games, row_format format);
void print_duplicates(summary *games, row_format format);

#endif
