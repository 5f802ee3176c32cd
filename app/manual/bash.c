/* The completions for bash. They need nothing of the bash-completion package. */
#include <stdlib.h>
#include <string.h>

#include "manual/manual.h"

static const char START[] =
    "# bash completion for tengen\n"
    "_tengen() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
    "    local command=${COMP_WORDS[1]} words='' paths='' file\n"
    "    # bash breaks --option=value into three words.\n"
    "    if [[ $word == = ]]; then\n"
    "        word=''\n"
    "    elif [[ $before == = ]]; then\n"
    "        before=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    fi\n"
    "    if ((COMP_CWORD == 1)); then\n"
    "        command=''\n"
    "    elif [[ \" ${COMP_WORDS[*]:0:COMP_CWORD} \" == *' -- '* ]]; then\n"
    "        before=''\n"
    "    elif [[ $word == -* ]]; then\n"
    "        before=-\n"
    "    fi\n"
    "    case \"$command $before\" in\n";

static const char END[] = "    esac\n"
                          "    # shellcheck disable=SC2207 # the words are plain\n"
                          "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
                          "    # bash would offer files only if no word matched.\n"
                          "    if [[ $paths == default && ${#COMPREPLY[@]} -gt 0 ]]; then\n"
                          "        while IFS= read -r file; do COMPREPLY+=(\"$file\"); done < "
                          "<(compgen -f -- \"$word\")\n"
                          "        paths=filenames\n"
                          "    fi\n"
                          "    [[ -z $paths ]] || compopt -o \"$paths\" 2>/dev/null\n"
                          "    return 0\n"
                          "}\n"
                          "complete -F _tengen tengen\n";

static void write_choices(FILE *out, const char *name, const char *form)
{
    choices found = choices_for(name, form);
    fputs(")", out);
    if (*found.words)
        fprintf(out, " words='%s'", found.words);
    if (found.files || found.folders)
        fprintf(out, " paths=%s", found.files ? "default" : "dirnames");
    fputs(" ;;\n", out);
    free(found.words);
}

static void write_command(FILE *out, const command *about)
{
    fprintf(out, "    '%s -') words='--help", about->name);
    for (option_walk walk = {about}; next_option(&walk);)
        fprintf(out, " --%s", walk.option.name);
    fputs("' ;;\n", out);
    for (option_walk walk = {about}; next_option(&walk);) {
        if (!walk.option.value)
            continue;
        fprintf(out, "    '%s --%s'", about->name, walk.option.name);
        if (walk.option.letter)
            fprintf(out, " | '%s -%c'", about->name, walk.option.letter);
        write_choices(out, walk.option.name, walk.option.value);
    }
    operand_forms forms = operand_forms_of(about);
    if (forms.second) {
        char *words = choices_for(about->name, forms.first).words, *rest;
        for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
            fprintf(out, "%s'%s %s'", word == words ? "    " : " | ", about->name, word);
        write_choices(out, about->name, forms.second);
        free(words);
    }
    fprintf(out, "    '%s '*", about->name);
    write_choices(out, about->name, forms.first);
}

static void write_command_names(FILE *out, const char *pattern, const char *first)
{
    fprintf(out, "    %s) words='%s", pattern, first);
    for (int i = 0; COMMANDS[i]; i++)
        fprintf(out, "%s%s", i ? " " : "", COMMANDS[i]->name);
    fputs("' ;;\n", out);
}

void write_bash(FILE *out)
{
    fputs(START, out);
    write_command_names(out, "' '*", "--help --version help ");
    write_command_names(out, "'help help'", "");
    for (int i = 0; COMMANDS[i]; i++)
        write_command(out, COMMANDS[i]);
    fputs(END, out);
}
