/* From a value's form in --help to what a shell can offer for it. */
#include <stdlib.h>
#include <string.h>

#include "base/allocation.h"
#include "manual/manual.h"
#include "models/catalogue.h"

static void add_words(choices *found, const char *words)
{
    char *before = found->words;
    found->words = text_of("%s%s%s", before, *before ? " " : "", words);
    free(before);
}

/* A word in capitals stands for something; any other stands for itself. */
static void add_alternative(choices *found, const char *word)
{
    if (!strcmp(word, "FILE") || !strcmp(word, "PATH") || !strcmp(word, "ENGINE"))
        found->files = true;
    else if (!strcmp(word, "FOLDER"))
        found->folders = true;
    else if (!strcmp(word, "NETWORK"))
        for (const model_entry *entry = KATAGO_MODELS; entry->name; entry++)
            add_words(found, entry->name);
    else if (!word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789-")])
        add_words(found, word);
}

choices choices_for(const char *name, const char *form)
{
    choices found = {text_of("%s", "")};
    if (strcmp(name, "rules") == 0) {
        for (int32_t i = 0; tg_preset_at(i); i++)
            add_words(&found, tg_preset_at(i)->rules.preset);
        return found;
    }
    char *copy = text_of("%s", form), *rest;
    for (char *word = strtok_r(copy, "[]|. ", &rest); word; word = strtok_r(NULL, "[]|. ", &rest))
        add_alternative(&found, word);
    free(copy);
    return found;
}

operand_forms operand_forms_of(const command *about)
{
    operand_forms forms = {0};
    const char *text = about->operands, *space = strstr(text, "...") ? NULL : strchr(text, ' ');
    snprintf(forms.first, sizeof forms.first, "%.*s",
             space ? (int)(space - text) : (int)strlen(text), text);
    forms.second = space ? space + 1 : NULL;
    return forms;
}
