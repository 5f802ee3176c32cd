/* Studies in the database, and the news of them that goes to their viewers. */
#ifndef APP_SERVER_STUDY_STUDY_STORE_H
#define APP_SERVER_STUDY_STUDY_STORE_H

#include "server/club.h"
#include "server/study/undo.h"

typedef struct stored_study {
    char id[ID_SIZE], token[TOKEN_SIZE];
    int32_t stamp;  /* the edits so far */
    char *warnings; /* of the file that it was read from, as JSON */
    char *text;     /* as SGF */
    char *title;    /* "" unless it has been given one */
    char *keys;     /* see node_keys.h */
    int32_t next_key;
    char *requests; /* the latest edits that named themselves, with the keys that they led to */
    int32_t step, first_step, last_step; /* the last that is done, and those that are kept */
} stored_study;

void study_release(stored_study *study);

/* Says whether there is such a study. Without its text the reading is quick. */
bool study_read(stored_study *out, club *c, const char *id, bool wants_text);

/* Each refuses the call if there is no room. The step may have no text. */
void study_add(club *c, call *asker, const stored_study *study);
void study_update(club *c, call *asker, const stored_study *study, const undo_step *step,
                  bool is_new_step);

/* The stamp that is stored, or -1 if the study is gone. */
int32_t study_stamp(club *c, const char *id);

void study_rename(club *c, const char *id, const char *title);
void study_show(club *c, const char *id, int64_t key);
void study_delete(club *c, const char *id);

/* The key that an edit with this name led to, or -1 if it has not been made. */
int32_t study_outcome_of(const stored_study *study, const char *request);
void study_note_request(stored_study *study, const char *request, int32_t key);

/* What a stream says of a study, as JSON text. Free it. */
char *study_news(club *c, const char *id);

#endif
