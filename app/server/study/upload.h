/* The games in a file that someone has sent: any format that tengen reads, packed or not. */
#ifndef APP_SERVER_STUDY_UPLOAD_H
#define APP_SERVER_STUDY_UPLOAD_H

#include "server/call.h"

/* Takes over a game, or with NULL is told why one cannot be read. Games count from 1. */
typedef void (*game_taker)(void *context, int number, tg_record *record, const char *problem);

/* Returns how many games there are. A file that cannot be gone through is a fault of the call's.
 * The reading ends early if the call is stopped. */
int read_upload(call *c, game_taker take, void *context);

/* About how many bytes may be stored of a file. */
size_t upload_weight(const call *c);

#endif
