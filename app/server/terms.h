/* The terms of a game: all that is chosen before the first move. A request gives them as JSON,
 * and the database keeps them the same way, with every default spelled out. */
#ifndef APP_SERVER_TERMS_H
#define APP_SERVER_TERMS_H

#include "server/fields.h"

#define TERMS_FIELDS "opponent level board graph rules komi handicap clock coords hints"

typedef enum opponent_kind {
    OPPONENT_COMPUTER,
    OPPONENT_FRIEND,
    OPPONENT_LOCAL /* at the same screen */
} opponent_kind;

typedef struct terms {
    opponent_kind opponent;
    int32_t level, handicap;
    tg_graph *graph;
    tg_rules rules;
    tg_time_control time;
    tg_labels labels;
    bool allows_hints;
} terms;

/* Returns false if the fields have a fault. Release the terms either way. */
bool terms_read(terms *out, fields *f);
void terms_release(terms *t);

/* Finds fault with a board that is larger than the server takes. */
void check_board_size(fields *f, const tg_graph *graph);

/* The text from which terms_read() makes the same terms. Free it. */
char *terms_text(const terms *t);

const char *opponent_word(opponent_kind opponent);
const char *labels_word(tg_labels labels);

#endif
