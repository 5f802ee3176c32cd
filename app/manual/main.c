/* tengen_describe FOLDER DATE: writes every page and script into a folder. It is not installed. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocation.h"
#include "manual/manual.h"

static FILE *begin(const char *folder, const char *name)
{
    char *path = text_of("%s/%s", folder, name);
    FILE *out = fopen(path, "w");
    if (!out)
        die("%s: %s", path, strerror(errno));
    free(path);
    return out;
}

static void finish(FILE *out)
{
    if (ferror(out) || fclose(out) != 0)
        die("a page or script could not be written: %s", strerror(errno));
}

static void write_script(const char *folder, const char *name, void (*write)(FILE *))
{
    FILE *out = begin(folder, name);
    write(out);
    finish(out);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        die("the form is `tengen_describe FOLDER DATE`");
    const char *folder = argv[1], *date = argv[2];
    FILE *out = begin(folder, "tengen.1");
    write_overview_page(out, date);
    finish(out);
    for (int i = 0; COMMANDS[i]; i++) {
        char *name = text_of("tengen-%s.1", COMMANDS[i]->name);
        out = begin(folder, name);
        write_command_page(out, COMMANDS[i], date);
        finish(out);
        free(name);
    }
    write_script(folder, "tengen.bash", write_bash);
    write_script(folder, "tengen.zsh", write_zsh);
    write_script(folder, "tengen.fish", write_fish); /* last: the build takes it for all */
    return EXIT_SUCCESS;
}
