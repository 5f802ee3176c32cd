/* A named file is always read. Inside a folder or an archive a file counts if its name ends like a
 * record's, so that a damaged one is reported, or if it begins like one. */
#include "common/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/folder.h"
#include "common/unpack.h"

enum {
    USUAL_FILE_SIZE = 64 << 10
};

/* A folder or an archive that is being gone through. */
typedef struct level {
    char *path;
    folder *listing;
    unpacker *archive;
} level;

struct walk {
    char *const *paths;
    int path_count;
    level *levels;
    size_t depth, capacity;
    long long found, skipped;
};

static bool has_extension(const char *name, const char *const *extensions)
{
    for (const char *extension = extension_of(name); *extensions; extensions++)
        if (strcasecmp(extension, *extensions) == 0)
            return true;
    return false;
}

static bool has_record_name(const char *name)
{
    return has_extension(
        name, (const char *const[]){"sgf", "sgfs", "mgt", "gib", "ngf", "ugf", "ugi", NULL});
}

/* Documents and programs are zip files too, so within a folder the name must agree. */
static bool has_archive_name(const char *name)
{
    return has_extension(name, (const char *const[]){"zip", "tar", "gz", "tgz", "xz", "txz", "bz2",
                                                     "zst", "7z", NULL});
}

static bool is_hidden(const char *path)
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

static char *joined(const char *path, const char *name)
{
    size_t length = strlen(path), name_size = strlen(name) + 1;
    length -= length && path[length - 1] == '/';
    char *whole = present(malloc(length + 1 + name_size));
    memcpy(whole, path, length); /* NOLINT(bugprone-not-null-terminated-result): the name ends it */
    whole[length] = '/';
    memcpy(whole + length + 1, name, name_size);
    return whole;
}

static void enter(walk *inputs, input *out, folder *listing, unpacker *archive)
{
    inputs->levels = grow(inputs->levels, &inputs->capacity, inputs->depth + 1, sizeof(level));
    inputs->levels[inputs->depth++] = (level){out->name, listing, archive};
    *out = (input){0};
}

static void leave(walk *inputs)
{
    level *top = &inputs->levels[--inputs->depth];
    if (top->listing)
        folder_close(top->listing);
    if (top->archive)
        unpacker_close(top->archive);
    free(top->path);
}

/* Each step below returns whether *out is an input; if not, the walk goes on. */

static bool fail(input *out, const char *problem)
{
    out->problem = text_of("%s", problem);
    free(out->contents.data);
    out->contents = (bytes){0};
    return true;
}

static bool skip(walk *inputs, input *out)
{
    inputs->skipped++;
    input_release(out);
    return false;
}

static bool open_folder(walk *inputs, input *out)
{
    folder *listing = folder_open(out->name);
    if (!listing)
        return fail(out, strerror(errno));
    enter(inputs, out, listing, NULL);
    return false;
}

static bool open_file(walk *inputs, input *out)
{
    bool is_standard_input = out->is_named && strcmp(out->name, "-") == 0;
    int descriptor = is_standard_input ? dup(STDIN_FILENO) : open(out->name, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return out->is_named || has_archive_name(out->name) ? fail(out, strerror(errno))
                                                            : skip(inputs, out);
    const char *problem = read_some(&out->contents, descriptor, SNIFF_SIZE);
    if (!problem && looks_like_archive(&out->contents) &&
        (out->is_named || has_archive_name(out->name))) {
        enter(inputs, out, NULL, unpacker_open(descriptor, out->contents));
        return false;
    }
    bool is_wanted = out->is_named || tg_looks_like_record(out->contents.data, out->contents.size);
    if (!problem && is_wanted && out->contents.size == SNIFF_SIZE)
        problem = read_rest(&out->contents, descriptor);
    close(descriptor);
    return problem ? fail(out, problem) : is_wanted || skip(inputs, out);
}

static bool next_named(walk *inputs, input *out)
{
    struct stat about;
    *out = (input){.name = text_of("%s", *inputs->paths++), .is_named = true};
    inputs->path_count--;
    if (strcmp(out->name, "-") != 0 && stat(out->name, &about) == 0 && S_ISDIR(about.st_mode))
        return open_folder(inputs, out);
    return open_file(inputs, out);
}

static bool next_in_folder(walk *inputs, const level *top, input *out)
{
    entry_kind kind;
    const char *name = folder_next(top->listing, &kind);
    if (!name) {
        leave(inputs);
        return false;
    }
    *out = (input){.name = joined(top->path, name)};
    if (*name == '.' || kind == ENTRY_OTHER || strcmp(name, "__MACOSX") == 0)
        return skip(inputs, out);
    if (kind == ENTRY_FOLDER)
        return open_folder(inputs, out);
    out->is_pending = has_record_name(name);
    return out->is_pending || open_file(inputs, out);
}

static bool next_in_archive(walk *inputs, const level *top, input *out)
{
    const char *name, *problem;
    if (!unpacker_next(top->archive, &name, &problem)) {
        if (problem) {
            *out = (input){.name = text_of("%s", top->path)};
            fail(out, problem);
        }
        leave(inputs);
        return problem;
    }
    *out = (input){.name = name ? joined(top->path, name) : text_of("%s", top->path),
                   .is_named = !name && inputs->depth == 1};
    if (name && is_hidden(name))
        return skip(inputs, out);
    if (!out->is_named && !has_record_name(out->name)) {
        problem = unpacker_read(top->archive, &out->contents, SNIFF_SIZE);
        if (!problem && !tg_looks_like_record(out->contents.data, out->contents.size))
            return skip(inputs, out);
    }
    if (problem || (problem = unpacker_read(top->archive, &out->contents, SIZE_MAX)))
        fail(out, problem);
    return true;
}

walk *walk_begin(char *const *paths, int count)
{
    walk *inputs = allocate(1, sizeof *inputs);
    inputs->paths = paths;
    inputs->path_count = count;
    return inputs;
}

void walk_end(walk *inputs)
{
    while (inputs->depth)
        leave(inputs);
    free(inputs->levels);
    free(inputs);
}

bool walk_next(walk *inputs, input *out)
{
    while (inputs->depth || inputs->path_count) {
        const level *top = inputs->depth ? &inputs->levels[inputs->depth - 1] : NULL;
        if (!top           ? next_named(inputs, out)
            : top->listing ? next_in_folder(inputs, top, out)
                           : next_in_archive(inputs, top, out)) {
            out->index = inputs->found++;
            return true;
        }
    }
    return false;
}

long long walk_skipped(const walk *inputs)
{
    return inputs->skipped;
}

const bytes *input_contents(input *file, bytes *spare)
{
    if (!file->is_pending)
        return file->problem ? NULL : &file->contents;
    int descriptor = open(file->name, O_RDONLY | O_CLOEXEC);
    spare->size = 0;
    /* A regular file gives less than was asked only at its end, so one read does for most. */
    ssize_t got =
        descriptor < 0 ? -1 : read(descriptor, bytes_room(spare, USUAL_FILE_SIZE), USUAL_FILE_SIZE);
    const char *problem = got < 0 ? strerror(errno) : NULL;
    spare->size = got < 0 ? 0 : (size_t)got;
    if (got == USUAL_FILE_SIZE)
        problem = read_rest(spare, descriptor);
    if (descriptor >= 0)
        close(descriptor);
    if (problem)
        fail(file, problem);
    return problem ? NULL : spare;
}

void input_release(input *file)
{
    free(file->name);
    free(file->problem);
    free(file->contents.data);
    memset(file, 0, sizeof *file);
}
