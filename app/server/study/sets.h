/* A teacher's set of problems: how it is made, shown and deleted. */
#ifndef APP_SERVER_STUDY_SETS_H
#define APP_SERVER_STUDY_SETS_H

#include "server/routes.h"

typedef struct problem_set {
    database *db;
    char title[4 * LONGEST_NAME + 1];
    int count;
    bool is_yours;
} problem_set;

/* Reads the set that the path names, or refuses the call. */
bool find_set(problem_set *out, club *c, call *asker, bool must_own);

void set_delete(database *db, const char *id);

#endif
