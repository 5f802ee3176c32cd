#include "platform/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/allocation.h"

path_kind kind_of_path(const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return PATH_MISSING;
    return S_ISREG(about.st_mode) ? PATH_FILE : S_ISDIR(about.st_mode) ? PATH_FOLDER : PATH_OTHER;
}

bool is_empty_file(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && about.st_size == 0;
}

int64_t size_of_file(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) ? about.st_size : -1;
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

const char *remove_file(const char *path)
{
    return unlink(path) == 0 || errno == ENOENT || errno == ENOTDIR ? NULL : strerror(errno);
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

char *resolved_path(const char *path)
{
    return realpath(path, NULL);
}

char *expand_home(const char *path)
{
    const char *home = getenv("HOME");
    return home && strncmp(path, "~/", 2) == 0 ? text_of("%s%s", home, path + 1)
                                               : text_of("%s", path);
}
