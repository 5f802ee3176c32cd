#include "common/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/report.h"
#include "common/temporary.h"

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

void write_to_file(new_file *file, const char *data, size_t size)
{
    while (size && !file->cause) {
        ssize_t written = write(file->descriptor, data, size);
        if (written < 0 && errno != EINTR)
            file->cause = errno;
        data += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
}

void move_to_file(new_file *file, tg_buffer *text)
{
    write_to_file(file, checked_text(text), text->size);
    tg_buffer_release(text);
}

static void forget(new_file *file)
{
    if (file->temporary)
        temporary_remove(file->temporary);
    free(file->path);
    *file = (new_file){0};
}

static const char *adopt_descriptor(new_file *file, int descriptor)
{
    if (descriptor < 0) {
        const char *problem = strerror(errno);
        forget(file);
        return problem;
    }
    file->descriptor = descriptor;
    file->is_open = true;
    return NULL;
}

const char *begin_file(new_file *file, const char *path, bool may_replace)
{
    struct stat about;
    bool exists = stat(path, &about) == 0;
    *file = (new_file){.may_replace = may_replace, .replaces = exists && S_ISREG(about.st_mode)};
    if (file->replaces && !may_replace)
        return FILE_EXISTS;
    char *target = exists ? realpath(path, NULL) : NULL; /* so that a link stays a link */
    file->path = target ? target : text_of("%s", path);
    if (exists && !file->replaces)
        return adopt_descriptor(file, open(path, O_WRONLY | O_CLOEXEC));
    mode_t mode = exists ? about.st_mode & 0777 : 0666;
    int descriptor = temporary_open(&file->temporary, file->path, mode);
    if (descriptor >= 0 && exists) /* the umask is for new files, and must not lock a group out */
        fchmod(descriptor, mode);
    return adopt_descriptor(file, descriptor);
}

const char *begin_output(new_file *file, const char *path, bool may_replace)
{
    if (strcmp(path, "-") != 0)
        return begin_file(file, path, may_replace);
    *file = (new_file){.is_standard_output = true};
    flush_output();
    return adopt_descriptor(file, fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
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
    int descriptor = file->descriptor, cause = file->cause;
    if (!cause && file->temporary && fsync(descriptor) != 0)
        cause = errno;
    if (close(descriptor) != 0 && !cause)
        cause = errno;
    if (!cause && file->temporary && publish(file) != 0)
        cause = errno;
    forget(file);
    return !cause ? NULL : cause == EEXIST ? FILE_EXISTS : strerror(cause);
}

void abandon_file(new_file *file)
{
    close(file->descriptor);
    forget(file);
}

const char *write_file(const char *path, const char *text, bool may_replace)
{
    new_file file;
    const char *problem = begin_file(&file, path, may_replace);
    if (!file.is_open)
        return problem;
    write_to_file(&file, text, strlen(text));
    return finish_file(&file);
}

static bool leads_to(const char *path, const struct stat *known)
{
    struct stat about;
    return stat(path, &about) == 0 && about.st_dev == known->st_dev &&
           about.st_ino == known->st_ino;
}

bool is_same_file(const char *input, const char *other)
{
    struct stat about;
    return (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &about) : stat(input, &about)) == 0 &&
           S_ISREG(about.st_mode) && leads_to(other, &about);
}

bool is_standard_output(const char *path)
{
    struct stat about;
    return fstat(STDOUT_FILENO, &about) == 0 && S_ISREG(about.st_mode) && leads_to(path, &about);
}

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static char *folder_of(const char *path)
{
    return text_of("%.*s.", (int)(base_name(path) - path), path);
}

bool is_in_folder(const char *path, const char *folder)
{
    struct stat about;
    char *own = folder_of(path);
    bool is_inside = stat(own, &about) == 0 && leads_to(folder, &about);
    free(own);
    return is_inside;
}

bool is_same_place(const char *a, const char *b)
{
    char *folder = folder_of(b);
    bool is_same =
        is_same_file(a, b) || (strcmp(base_name(a), base_name(b)) == 0 && is_in_folder(a, folder));
    free(folder);
    return is_same;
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
