/* The completions for zsh, as specifications for its _arguments. */
#include <stdlib.h>
#include <string.h>

#include "manual/manual.h"

/* Text for the inside of single quotes, with a backslash before each of `special`. */
static void write_text(FILE *out, const char *text, const char *special)
{
    for (; *text; text++)
        if (*text == '\'')
            fputs("'\\''", out);
        else
            fprintf(out, "%s%c", strchr(special, *text) ? "\\" : "", *text);
}

static void write_choices(FILE *out, const char *name, const char *form)
{
    choices found = choices_for(name, form);
    const char *paths = found.files ? "_files" : found.folders ? "_files -/" : NULL;
    fputc(':', out);
    write_text(out, form, "\\:");
    if (*found.words && paths)
        fprintf(out, ":{compadd %s; %s}", found.words, paths);
    else if (*found.words)
        fprintf(out, ":(%s)", found.words);
    else
        fprintf(out, ":%s", paths ? paths : " ");
    free(found.words);
}

/* Any option may be given again, which the star says. */
static void write_option(FILE *out, const option *about, bool is_short)
{
    if (is_short)
        fprintf(out, " \\\n        '*-%c%s[", about->letter, about->value ? "+" : "");
    else
        fprintf(out, " \\\n        '*--%s%s[", about->name, about->value ? "=" : "");
    write_text(out, about->help, "\\[]");
    fputc(']', out);
    if (about->value)
        write_choices(out, about->name, about->value);
    fputc('\'', out);
}

static void write_command(FILE *out, const command *about)
{
    fprintf(out, "%s)\n    _arguments -S '(- *)--help[tell more]'", about->name);
    for (option_walk walk = {about}; next_option(&walk);) {
        write_option(out, &walk.option, false);
        if (walk.option.letter)
            write_option(out, &walk.option, true);
    }
    operand_forms forms = operand_forms_of(about);
    if (*about->operands) {
        fputs(strstr(about->operands, "...") ? " \\\n        '*" : " \\\n        '1", out);
        write_choices(out, about->name, forms.first);
        fputc('\'', out);
    }
    if (forms.second) {
        fputs(" \\\n        '2", out);
        write_choices(out, about->name, forms.second);
        fputc('\'', out);
    }
    fputs("\n    ;;\n", out);
}

void write_zsh(FILE *out)
{
    fputs("#compdef tengen\nlocal -a subcommands=(\n", out);
    for (int i = 0; COMMANDS[i]; i++) {
        fprintf(out, "    '%s:", COMMANDS[i]->name);
        write_text(out, COMMANDS[i]->summary, "\\");
        fputs("'\n", out);
    }
    fputs(")\n"
          "if ((CURRENT == 2)); then\n"
          "    subcommands+=('help:Tell more about a command')\n"
          "    [[ $PREFIX == -* ]] && subcommands=(--help --version)\n"
          "    _describe command subcommands\n"
          "    return\n"
          "fi\n"
          "shift words\n"
          "((CURRENT--))\n"
          "case $words[1] in\n"
          "help) ((CURRENT == 2)) && _describe command subcommands ;;\n",
          out);
    for (int i = 0; COMMANDS[i]; i++)
        write_command(out, COMMANDS[i]);
    fputs("esac\n", out);
}
