/* Sorting needs the names in memory. A folder with more than fit is gone through several times,
 * each time for the next stretch of the alphabet. */
#include "common/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/report.h"

enum {
    MEMORY_FOR_NAMES = 32 << 20,
    OVERHEAD_OF_A_NAME = 40
};

struct folder {
    DIR *stream;
    char **entries; /* each is a byte for its kind, then its name */
    size_t count, capacity, next, memory;
    char *after;      /* the last entry of the stretch before, or NULL */
    bool is_complete; /* this stretch reaches the end of the alphabet */
};

static int compare_entries(const void *a, const void *b)
{
    return strcmp(*(char *const *)a + 1, *(char *const *)b + 1);
}

static entry_kind kind_of(const folder *listing, const struct dirent *entry)
{
    if (entry->d_type == DT_REG || entry->d_type == DT_DIR)
        return entry->d_type == DT_REG ? ENTRY_FILE : ENTRY_FOLDER;
    struct stat about;
    int descriptor = dirfd(listing->stream);
    if (fstatat(descriptor, entry->d_name, &about, AT_SYMLINK_NOFOLLOW) == 0 &&
        S_ISDIR(about.st_mode))
        return ENTRY_FOLDER;
    /* A broken link counts as a file, so that opening it says what is wrong. */
    return fstatat(descriptor, entry->d_name, &about, 0) != 0 || S_ISREG(about.st_mode)
               ? ENTRY_FILE
               : ENTRY_OTHER;
}

static void keep_first(folder *listing, size_t count)
{
    while (listing->count > count) {
        char *dropped = listing->entries[--listing->count];
        listing->memory -= strlen(dropped + 1) + OVERHEAD_OF_A_NAME;
        free(dropped);
    }
}

static void sort_entries(folder *listing)
{
    if (listing->count)
        qsort(listing->entries, listing->count, sizeof(char *), compare_entries);
}

static void read_stretch(folder *listing)
{
    const char *ceiling = NULL;
    rewinddir(listing->stream);
    for (const struct dirent *entry; (entry = readdir(listing->stream));) {
        const char *name = entry->d_name;
        if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
            (listing->after && strcmp(name, listing->after + 1) <= 0) ||
            (ceiling && strcmp(name, ceiling) > 0))
            continue;
        size_t length = strlen(name);
        char *kept = present(malloc(length + 2));
        kept[0] = (char)kind_of(listing, entry);
        memcpy(kept + 1, name, length + 1);
        listing->entries =
            grow(listing->entries, &listing->capacity, listing->count + 1, sizeof(char *));
        listing->entries[listing->count++] = kept;
        listing->memory += length + OVERHEAD_OF_A_NAME;
        if (listing->memory > MEMORY_FOR_NAMES && listing->count > 1) {
            sort_entries(listing);
            keep_first(listing, listing->count * 3 / 4);
            ceiling = listing->entries[listing->count - 1] + 1;
        }
    }
    sort_entries(listing);
    listing->is_complete = !ceiling;
    listing->next = 0;
}

folder *folder_open(const char *path)
{
    DIR *stream = opendir(path);
    if (!stream)
        return NULL;
    folder *listing = allocate(1, sizeof *listing);
    listing->stream = stream;
    read_stretch(listing);
    return listing;
}

void folder_close(folder *listing)
{
    keep_first(listing, 0);
    closedir(listing->stream);
    free(listing->entries);
    free(listing->after);
    free(listing);
}

const char *folder_next(folder *listing, entry_kind *kind)
{
    if (listing->next == listing->count && !listing->is_complete) {
        free(listing->after);
        listing->after = text_of("%s", listing->entries[listing->count - 1]);
        keep_first(listing, 0);
        read_stretch(listing);
    }
    if (listing->next == listing->count)
        return NULL;
    const char *entry = listing->entries[listing->next++];
    *kind = (entry_kind)entry[0];
    return entry + 1;
}
