/* The completions for fish. */
#include <stdlib.h>

#include "manual/manual.h"

static const char START[] = "# fish completion for tengen\n"
                            "function __tengen_at\n"
                            "    set -l words (commandline -opc)\n"
                            "    test \"$words[2]\" = \"$argv[1]\"\n"
                            "end\n"
                            "complete -c tengen -f\n"
                            "complete -c tengen -n __tengen_at -l version -d 'Print the version'\n"
                            "complete -c tengen -l help -d 'Tell more'\n"
                            "complete -c tengen -n __tengen_at -a help -d 'Tell more'\n";

static void end_with_description(FILE *out, const char *text)
{
    fputs(" -d '", out);
    for (; *text; text++)
        fprintf(out, "%s%c", *text == '\'' || *text == '\\' ? "\\" : "", *text);
    fputs("'\n", out);
}

static void write_choices(FILE *out, const char *name, const char *form)
{
    choices found = choices_for(name, form);
    fputs(found.files ? " -F" : " -f", out);
    if (*found.words || found.folders)
        fprintf(out, " -a '%s%s'", found.words,
                found.folders ? " (__fish_complete_directories)" : "");
    free(found.words);
}

static void write_command(FILE *out, const command *about)
{
    fprintf(out, "\ncomplete -c tengen -n '__tengen_at; or __tengen_at help' -a %s", about->name);
    end_with_description(out, about->summary);
    fprintf(out, "complete -c tengen -n '__tengen_at %s'", about->name);
    write_choices(out, about->name, about->operands);
    fputc('\n', out);
    for (option_walk walk = {about}; next_option(&walk);) {
        fprintf(out, "complete -c tengen -n '__tengen_at %s' -l %s", about->name, walk.option.name);
        if (walk.option.letter)
            fprintf(out, " -s %c", walk.option.letter);
        if (walk.option.value) {
            fputs(" -r", out);
            write_choices(out, walk.option.name, walk.option.value);
        }
        end_with_description(out, walk.option.help);
    }
}

void write_fish(FILE *out)
{
    fputs(START, out);
    for (int i = 0; COMMANDS[i]; i++)
        write_command(out, COMMANDS[i]);
}
