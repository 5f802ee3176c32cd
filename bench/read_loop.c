/* The floor under any reader of a folder: open, read and close each file, and nothing else. */
#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    static char buffer[1 << 16];
    DIR *folder = argc == 2 ? opendir(argv[1]) : NULL;
    if (!folder) {
        fprintf(stderr, "usage: read_loop FOLDER\n");
        return 2;
    }
    long long bytes = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        char path[4096];
        snprintf(path, sizeof path, "%s/%s", argv[1], entry->d_name);
        int file = entry->d_name[0] == '.' ? -1 : open(path, O_RDONLY);
        for (ssize_t got = sizeof buffer; file >= 0 && got == sizeof buffer; bytes += got)
            got = read(file, buffer, sizeof buffer);
        if (file >= 0)
            close(file);
    }
    closedir(folder);
    printf("%lld bytes\n", bytes);
    return 0;
}
