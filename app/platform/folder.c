#include "platform/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/allocation.h"

struct folder {
    char *path;
    bytes names;        /* each after a byte that is its d_type, and terminated */
    size_t count, next; /* the names, and where the next begins */
};

typedef struct entry {
    uint64_t prefix; /* the name's first bytes as a number, which decides most comparisons */
    const char *name;
} entry;

static uint64_t prefix_of(const char *name)
{
    uint64_t prefix = 0;
    for (size_t i = 0; i < sizeof prefix; i++, name += *name != '\0')
        prefix = prefix << 8 | (unsigned char)*name;
    return prefix;
}

/* Not strcoll(), whose order depends on the locale. */
static int by_name(const void *a, const void *b)
{
    const entry *x = a, *y = b;
    return x->prefix == y->prefix ? strcmp(x->name, y->name) : x->prefix < y->prefix ? -1 : 1;
}

static void append_name(bytes *names, char type, const char *name)
{
    size_t size = strlen(name) + 1;
    char *room = bytes_room(names, 1 + size);
    *room = type;
    memcpy(room + 1, name, size);
    names->size += 1 + size;
}

/* Returns errno, or 0. */
static int read_names(folder *listing, DIR *stream)
{
    for (const struct dirent *found; errno = 0, (found = readdir(stream));) {
        if (strcmp(found->d_name, ".") == 0 || strcmp(found->d_name, "..") == 0)
            continue;
        append_name(&listing->names, (char)found->d_type, found->d_name);
        listing->count++;
    }
    return errno;
}

/* Lays the names out in their order, so that going through them does not jump about in memory. */
static void sort_names(folder *listing)
{
    entry *entries = allocate(listing->count, sizeof *entries);
    const char *at = listing->names.data;
    for (size_t i = 0; i < listing->count; i++) {
        entries[i] = (entry){prefix_of(at + 1), at + 1};
        at += 1 + strlen(at + 1) + 1;
    }
    qsort(entries, listing->count, sizeof *entries, by_name);
    bytes sorted = {0};
    for (size_t i = 0; i < listing->count; i++)
        append_name(&sorted, entries[i].name[-1], entries[i].name);
    free(entries);
    free(listing->names.data);
    listing->names = sorted;
}

folder *folder_open(const char *path)
{
    DIR *stream = opendir(path);
    if (!stream)
        return errno == ENOMEM ? present(NULL) : NULL;
    folder *listing = allocate(1, sizeof *listing);
    listing->path = text_of("%s", path);
    int problem = read_names(listing, stream);
    closedir(stream);
    if (problem) {
        folder_close(listing);
        errno = problem;
        return NULL;
    }
    sort_names(listing);
    return listing;
}

void folder_close(folder *listing)
{
    free(listing->names.data);
    free(listing->path);
    free(listing);
}

static path_kind kind_of_entry(const folder *listing, const char *name)
{
    if (name[-1] == DT_REG || name[-1] == DT_DIR)
        return name[-1] == DT_REG ? PATH_FILE : PATH_FOLDER;
    char *path = text_of("%s/%s", listing->path, name);
    struct stat about;
    path_kind kind = kind_of_path(path);
    if (kind == PATH_FOLDER && lstat(path, &about) == 0 && S_ISLNK(about.st_mode))
        kind = PATH_OTHER;
    free(path);
    return kind == PATH_MISSING ? PATH_FILE : kind;
}

const char *folder_next(folder *listing, path_kind *kind)
{
    if (listing->next == listing->names.size)
        return NULL;
    const char *name = listing->names.data + listing->next + 1;
    listing->next += 1 + strlen(name) + 1;
    *kind = kind_of_entry(listing, name);
    return name;
}
