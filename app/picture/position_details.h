/* The lists that `tengen show` prints beside a diagram: chains, regions and legal moves. */
#ifndef APP_PICTURE_POSITION_DETAILS_H
#define APP_PICTURE_POSITION_DETAILS_H

#include "options/options.h"
#include "service/json/values.h"

/* --chains, --liberties, --ataris, --regions and --legal. */
extern const option DETAIL_OPTIONS[];

/* Prints the lists that the options ask for. */
void say_details(tg_buffer *out, const arguments *args, tg_game *game, tg_labels labels);

/* Adds the position, and the same lists, to an object. */
void json_put_details(json_t *object, const arguments *args, tg_game *game);

#endif
