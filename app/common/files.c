#include "common/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_SIZE = 256 << 10
};

const char *const STREAM_TOO_LARGE = "it unpacks or streams to more than the limit of 256 MB";
const char *const FILE_EXISTS = "the file exists, and is left as it is (--overwrite replaces it)";

char *bytes_room(bytes *buffer, size_t more)
{
    buffer->data = grow(buffer->data, &buffer->capacity, buffer->size + more + 1, 1);
    return buffer->data + buffer->size;
}

const char *read_some(bytes *out, int descriptor, size_t most)
{
    while (most) {
        ssize_t got = read(descriptor, bytes_room(out, most), most);
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            return strerror(errno);
        out->size += got > 0 ? (size_t)got : 0;
        most -= got > 0 ? (size_t)got : 0;
    }
    return NULL;
}

const char *read_rest(bytes *out, int descriptor)
{
    struct stat about;
    bool is_regular = fstat(descriptor, &about) == 0 && S_ISREG(about.st_mode);
    if (is_regular && about.st_size > MAX_FILE_SIZE)
        return "the file is larger than the limit of 1024 MB";
    for (size_t wanted = is_regular ? (size_t)about.st_size + 1 : READ_SIZE;; wanted = READ_SIZE) {
        size_t before = out->size;
        const char *problem = read_some(out, descriptor, wanted);
        if (problem || out->size - before < wanted)
            return problem;
        if (out->size > (is_regular ? MAX_FILE_SIZE : MAX_STREAM_SIZE))
            return STREAM_TOO_LARGE;
    }
}

const char *read_file(bytes *out, const char *path)
{
    bool is_standard_input = strcmp(path, "-") == 0;
    int descriptor = is_standard_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return strerror(errno);
    out->size = 0;
    const char *problem = read_rest(out, descriptor);
    if (!is_standard_input)
        close(descriptor);
    return problem;
}

static void forget(new_file *file)
{
    if (file->temporary)
        unlink(file->temporary);
    free(file->temporary);
    free(file->path);
    *file = (new_file){0};
}

/* A hidden name beside the file, so that renaming stays within one file system. */
static int open_temporary(new_file *file, mode_t mode)
{
    const char *slash = strrchr(file->path, '/');
    int folder_length = slash ? (int)(slash + 1 - file->path) : 0;
    for (int attempt = 0;; attempt++) {
        char *name =
            text_of("%.*s.tengen-%ld-%d", folder_length, file->path, (long)getpid(), attempt);
        int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        int cause = errno;
        if (descriptor >= 0)
            file->temporary = name;
        else
            free(name);
        errno = cause;
        if (descriptor >= 0 || cause != EEXIST)
            return descriptor;
    }
}

const char *begin_file(new_file *file, const char *path, bool may_replace)
{
    struct stat about;
    bool exists = stat(path, &about) == 0;
    *file = (new_file){.may_replace = may_replace, .replaces = exists && S_ISREG(about.st_mode)};
    if (exists && S_ISREG(about.st_mode) && !may_replace)
        return FILE_EXISTS;
    char *target = exists ? realpath(path, NULL) : NULL; /* so that a link stays a link */
    file->path = target ? target : text_of("%s", path);
    int descriptor = exists && !S_ISREG(about.st_mode)
                         ? open(path, O_WRONLY | O_CLOEXEC)
                         : open_temporary(file, exists ? about.st_mode & 0777 : 0666);
    if (descriptor < 0) {
        const char *problem = strerror(errno);
        forget(file);
        return problem;
    }
    file->stream = present(fdopen(descriptor, "w"));
    return NULL;
}

const char *begin_output(new_file *file, const char *path, bool may_replace)
{
    *file = (new_file){stdout};
    return strcmp(path, "-") == 0 ? NULL : begin_file(file, path, may_replace);
}

static int close_stream(const new_file *file)
{
    return file->stream == stdout ? 0 : fclose(file->stream);
}

static int publish(const new_file *file)
{
    if (file->may_replace)
        return rename(file->temporary, file->path);
    /* link() refuses a name that is taken, with no gap in which another program could take it. */
    if (link(file->temporary, file->path) == 0)
        return 0;
    if (errno == EEXIST || access(file->path, F_OK) == 0) {
        errno = EEXIST;
        return -1;
    }
    return rename(file->temporary, file->path); /* the file system has no links */
}

const char *finish_file(new_file *file)
{
    errno = EIO;
    bool is_whole = fflush(file->stream) == 0 && !ferror(file->stream) &&
                    (!file->temporary || fsync(fileno(file->stream)) == 0);
    int cause = errno;
    if (close_stream(file) != 0 || (is_whole && file->temporary && publish(file) != 0)) {
        is_whole = false;
        cause = errno;
    }
    forget(file);
    return is_whole ? NULL : cause == EEXIST ? FILE_EXISTS : strerror(cause);
}

void abandon_file(new_file *file)
{
    close_stream(file);
    forget(file);
}

const char *write_file(const char *path, const char *text, bool may_replace)
{
    new_file file;
    const char *problem = begin_file(&file, path, may_replace);
    if (problem)
        return problem;
    fputs(text, file.stream);
    return finish_file(&file);
}

bool is_same_file(const char *input, const char *other)
{
    struct stat a, b;
    return (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &a) : stat(input, &a)) == 0 &&
           stat(other, &b) == 0 && S_ISREG(a.st_mode) && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

const char *make_folder(const char *path)
{
    char *part = text_of("%s/", path);
    int cause = 0;
    for (char *slash = part; !cause && (slash = strchr(slash + 1, '/'));) {
        struct stat about;
        *slash = '\0';
        if (stat(part, &about) == 0)
            cause = S_ISDIR(about.st_mode) ? 0 : ENOTDIR;
        else if (mkdir(part, 0777) != 0 && errno != EEXIST)
            cause = errno;
        *slash = '/';
    }
    free(part);
    return cause ? strerror(cause) : NULL;
}

const char *extension_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : "";
}

char *data_path(const char *name)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && *data == '/')
        return text_of("%s/tengen/%s", data, name);
    return home && *home ? text_of("%s/.local/share/tengen/%s", home, name)
                         : text_of("tengen-%s", name);
}
