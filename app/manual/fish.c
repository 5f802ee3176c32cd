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

static void write_operands(FILE *out, const command *about)
{
    operand_forms forms = operand_forms_of(about);
    char *words = choices_for(about->name, forms.first).words;
    for (int is_second = 0; is_second <= (forms.second != NULL); is_second++) {
        fprintf(out, "complete -c tengen -n '__tengen_at %s", about->name);
        if (forms.second)
            fprintf(out, "; and %s__fish_seen_subcommand_from %s", is_second ? "" : "not ", words);
        fputc('\'', out);
        write_choices(out, about->name, is_second ? forms.second : forms.first);
        fputc('\n', out);
    }
    free(words);
}

static void write_command(FILE *out, const command *about)
{
    fprintf(out, "\ncomplete -c tengen -n '__tengen_at; or __tengen_at help' -a %s", about->name);
    end_with_description(out, about->summary);
    write_operands(out, about);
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
