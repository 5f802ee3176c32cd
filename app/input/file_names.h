/* What the name of a file in a folder or an archive says of it. */
#ifndef APP_INPUT_FILE_NAMES_H
#define APP_INPUT_FILE_NAMES_H

#include "base/allocation.h"

bool has_record_name(const char *name);

/* Documents and programs are zip files too, so within a folder the name must agree. */
bool has_archive_name(const char *name);

bool is_hidden(const char *path);

/* Whether a member of an archive counts as a record, by its name and its start. */
bool is_record_member(const char *name, const bytes *start);

#endif
