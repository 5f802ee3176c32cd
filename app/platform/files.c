#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/paths.h"

enum {
    READ_SIZE = 256 << 10,
    USUAL_FILE_SIZE = 64 << 10
};

const char *const STREAM_TOO_LARGE = "it unpacks or streams to more than the limit of 256 MB";

const char *file_open(open_file *out, const char *path)
{
    out->descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : dup(STDIN_FILENO);
    return out->descriptor < 0 ? strerror(errno) : NULL;
}

void file_close(open_file file)
{
    close(file.descriptor);
}

int64_t file_seek(open_file file, int64_t offset, int whence)
{
    return lseek(file.descriptor, (off_t)offset, whence);
}

const char *read_some(bytes *out, open_file file, size_t most)
{
    while (most) {
        ssize_t got = read(file.descriptor, bytes_room(out, most), most);
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            return strerror(errno);
        out->size += got > 0 ? (size_t)got : 0;
        most -= got > 0 ? (size_t)got : 0;
    }
    return NULL;
}

const char *read_rest(bytes *out, open_file file)
{
    struct stat about;
    bool is_regular = fstat(file.descriptor, &about) == 0 && S_ISREG(about.st_mode);
    if (is_regular && about.st_size > MAX_FILE_SIZE)
        return "the file is larger than the limit of 1024 MB";
    for (size_t wanted = is_regular ? (size_t)about.st_size + 1 : READ_SIZE;; wanted = READ_SIZE) {
        size_t before = out->size;
        const char *problem = read_some(out, file, wanted);
        if (problem || out->size - before < wanted)
            return problem;
        if (out->size > (is_regular ? MAX_FILE_SIZE : MAX_STREAM_SIZE))
            return STREAM_TOO_LARGE;
    }
}

/* A regular file gives less than was asked only at its end, so one read does for most. */
static const char *read_regular(bytes *out, open_file file)
{
    ssize_t got = read(file.descriptor, bytes_room(out, USUAL_FILE_SIZE), USUAL_FILE_SIZE);
    out->size = got < 0 ? 0 : (size_t)got;
    return got < 0 ? strerror(errno) : got == USUAL_FILE_SIZE ? read_rest(out, file) : NULL;
}

static const char *read_by(const char *(*reader)(bytes *, open_file), bytes *out, const char *path)
{
    open_file file;
    const char *problem = file_open(&file, path);
    if (problem)
        return problem;
    out->size = 0;
    problem = reader(out, file);
    file_close(file);
    return problem;
}

const char *read_file(bytes *out, const char *path)
{
    return read_by(read_rest, out, strcmp(path, "-") == 0 ? NULL : path);
}

const char *read_regular_file(bytes *out, const char *path)
{
    return read_by(read_regular, out, path);
}

void release_folder(held_folder *held)
{
    if (held->path)
        file_close(held->file);
    held->path = NULL;
}

static bool hold_folder(held_folder *held, const char *path, size_t length)
{
    if (held->path && held->length == length && memcmp(held->path, path, length) == 0)
        return true;
    release_folder(held);
    char *name = text_of("%.*s.", (int)length, path);
    open_file file = {open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    free(name);
    *held = (held_folder){file.descriptor < 0 ? NULL : path, length, file};
    return held->path;
}

bool read_through_folder(bytes *out, held_folder *held, const char *path)
{
    const char *name = base_name(path);
    if (!hold_folder(held, path, (size_t)(name - path)))
        return false;
    open_file file = {openat(held->file.descriptor, name, O_RDONLY | O_CLOEXEC)};
    if (file.descriptor < 0) {
        release_folder(held); /* in case descriptors have run out */
        return false;
    }
    out->size = 0;
    const char *problem = read_regular(out, file);
    file_close(file);
    return !problem;
}

char *read_text(const char *path)
{
    bytes file = {0};
    if (read_file(&file, path)) {
        free(file.data);
        return NULL;
    }
    *bytes_room(&file, 0) = '\0';
    return file.data;
}

const char *map_file(mapped_file *out, const char *path)
{
    *out = (mapped_file){0};
    open_file file;
    const char *problem = file_open(&file, path);
    if (problem)
        return problem;
    struct stat about;
    size_t size = fstat(file.descriptor, &about) == 0 ? (size_t)about.st_size : 0;
    void *data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file.descriptor, 0);
    if (data == MAP_FAILED)
        problem = read_rest(&out->contents, file);
    else
        *out = (mapped_file){{data, size}, true};
    file_close(file);
    return problem;
}

void unmap_file(mapped_file *file)
{
    if (file->is_mapped)
        munmap(file->contents.data, file->contents.size);
    else
        free(file->contents.data);
}
