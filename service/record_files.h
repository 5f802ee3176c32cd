/* Records as files: those that a client sends, in any format that tengen reads and packed or not,
 * and SGF to send back. */
#ifndef SERVICE_RECORD_FILES_H
#define SERVICE_RECORD_FILES_H

#include "service/state.h"

#define SGF_TYPE "application/x-go-sgf; charset=utf-8"

/* Text for tg_free(), and the same as a JSON string. Each is NULL without memory, and for NULL. */
char *sgf_of(const tg_record *record);
json_t *json_sgf(const tg_record *record);

enum {
    SHORT_INFO_SIZE = 84
};

/* A property of the game's information, cut to about 80 bytes between two characters; or "". */
const char *short_info(const tg_record *record, const char *name, char out[SHORT_INFO_SIZE]);

/* Takes over a game, or with NULL is told why one cannot be read. Games count from 1. */
typedef void upload_visitor(void *context, int number, tg_record *record, const char *problem);

/* Reads the body of a job's request, and returns how many games it has. An archive that cannot be
 * gone through refuses the job. The reading ends early if the job is stopped. */
int read_upload(job *j, upload_visitor *visit, void *context);

/* About how many bytes may be stored of a request's body. */
size_t upload_size(const request *r);

#endif
