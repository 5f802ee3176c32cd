#include "input/file_names.h"

#include <string.h>
#include <strings.h>

#include "platform/paths.h"

static bool has_extension(const char *name, const char *const *extensions)
{
    for (const char *extension = extension_of(name); *extensions; extensions++)
        if (strcasecmp(extension, *extensions) == 0)
            return true;
    return false;
}

bool has_record_name(const char *name)
{
    return has_extension(
        name, (const char *const[]){"sgf", "sgfs", "mgt", "gib", "ngf", "ugf", "ugi", NULL});
}

bool has_archive_name(const char *name)
{
    return has_extension(name, (const char *const[]){"zip", "tar", "gz", "tgz", "xz", "txz", "bz2",
                                                     "zst", "7z", NULL});
}

bool is_hidden(const char *path)
{
    for (const char *part = path; part; part = strchr(part, '/') ? strchr(part, '/') + 1 : NULL) {
        bool is_step = strncmp(part, "./", 2) == 0 || strncmp(part, "../", 3) == 0;
        if ((*part == '.' && !is_step) || strncmp(part, "__MACOSX/", 9) == 0)
            return true;
    }
    return false;
}

bool is_record_member(const char *name, const bytes *start)
{
    return !is_hidden(name) &&
           (has_record_name(name) || tg_looks_like_record(start->data, start->size));
}
