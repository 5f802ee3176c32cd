#include "platform/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/allocation.h"

struct folder {
    char *path;
    struct dirent **entries;
    int count, next;
};

static int is_real_entry(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

/* Not alphasort(), whose order depends on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

folder *folder_open(const char *path)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_real_entry, by_name);
    if (count < 0)
        return errno == ENOMEM ? present(NULL) : NULL;
    folder *listing = allocate(1, sizeof *listing);
    *listing = (folder){text_of("%s", path), entries, count};
    return listing;
}

void folder_close(folder *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->entries[i]);
    free(listing->entries);
    free(listing->path);
    free(listing);
}

static path_kind kind_of_entry(const folder *listing, const struct dirent *entry)
{
    if (entry->d_type == DT_REG || entry->d_type == DT_DIR)
        return entry->d_type == DT_REG ? PATH_FILE : PATH_FOLDER;
    char *path = text_of("%s/%s", listing->path, entry->d_name);
    struct stat about;
    path_kind kind = kind_of_path(path);
    if (kind == PATH_FOLDER && lstat(path, &about) == 0 && S_ISLNK(about.st_mode))
        kind = PATH_OTHER;
    free(path);
    return kind == PATH_MISSING ? PATH_FILE : kind;
}

const char *folder_next(folder *listing, path_kind *kind)
{
    if (listing->next == listing->count)
        return NULL;
    const struct dirent *entry = listing->entries[listing->next++];
    *kind = kind_of_entry(listing, entry);
    return entry->d_name;
}
