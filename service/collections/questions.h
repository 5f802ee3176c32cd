/* The questions that the API answers about one collection, given its index. They touch nothing of
 * a service, so a host may answer them on any thread, or in a module of its own. */
#ifndef SERVICE_COLLECTIONS_QUESTIONS_H
#define SERVICE_COLLECTIONS_QUESTIONS_H

#include "service/requests/fields.h"

#define FILTER_FIELDS \
    "player black white event player_is event_is rank date result size komi handicap"

typedef struct collection_question {
    const char *method, *name; /* the name is the last part of the path */
    const char *fields;        /* that it takes; the host refuses any other */
    size_t largest_body;
    void (*answer)(exchange *io, const tg_index *index, const tg_stop *stop); /* stop may be NULL */
} collection_question;

/* The last has no name. */
extern const collection_question COLLECTION_QUESTIONS[];

#endif
