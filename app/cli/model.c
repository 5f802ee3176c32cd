/* tengen model: listing, fetching and removing networks, and choosing the default. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "models/fetch.h"
#include "models/store.h"
#include "options/shared_options.h"
#include "output/json_lines.h"
#include "platform/partial_file.h"
#include "platform/paths.h"

#define MIRROR_VARIABLE "TENGEN_MODEL_MIRROR"
#define BUILTIN_ABOUT "quick, and strong for its size"

enum {
    USUAL_PATIENCE = 30, /* seconds */
    LEAST_NAME_WIDTH = 10
};

static const char *const STATE_NAMES[] = {[MODEL_ABSENT] = "absent",
                                          [MODEL_PARTIAL] = "partial",
                                          [MODEL_DAMAGED] = "damaged",
                                          [MODEL_FETCHED] = "fetched"};

/* The default in force, or "" if that cannot be told. Free it. */
static char *current_default(void)
{
    char *choice = default_override() ? text_of("%s", default_override()) : stored_default();
    return choice ? choice : text_of("%s", "");
}

static bool is_default(const char *choice)
{
    char *current = current_default();
    bool is_same = strcmp(current, choice) == 0;
    free(current);
    return is_same;
}

/* Of "builtin", a name or a path. */
static json_t *json_choice(const char *choice)
{
    bool is_builtin = strcmp(choice, BUILTIN_MODEL) == 0;
    const model_entry *entry = is_builtin ? NULL : find_model(choice);
    char *path = entry ? model_path(entry) : is_builtin ? NULL : text_of("%s", choice);
    const char *state = entry                             ? STATE_NAMES[state_of_model(entry)]
                        : is_builtin                      ? BUILTIN_MODEL
                        : kind_of_path(path) == PATH_FILE ? "file"
                                                          : STATE_NAMES[MODEL_ABSENT];
    json_t *object = json_pack("{so ss sb so}", "name", json_text(choice), "state", state,
                               "default", is_default(choice), "path", json_text(path));
    free(path);
    json_put(object, "about", json_text(entry ? entry->about : is_builtin ? BUILTIN_ABOUT : NULL));
    json_put(object, "elo", entry && entry->has_elo ? json_integer(entry->elo) : json_null());
    json_put(object, "size", entry ? json_integer(entry->size) : json_null());
    json_put(object, "url", json_text(entry ? entry->url : NULL));
    json_put(object, "sha256", json_text(entry ? entry->sha256 : NULL));
    return object;
}

static void print_row(const char *name, int width, const char *size, const char *elo,
                      const char *state, const char *about)
{
    print_safely(stdout, "%c %-*s %8s %6s  %-8s %s\n", is_default(name) ? '*' : ' ', width, name,
                 size, elo, state, about);
}

static void print_entry(const model_entry *entry, int width)
{
    char size[32], elo[16] = "";
    snprintf(size, sizeof size, "%.1f MB", megabytes(entry->size));
    if (entry->has_elo)
        snprintf(elo, sizeof elo, "%+d", entry->elo);
    model_state state = state_of_model(entry);
    print_row(entry->name, width, size, elo, state == MODEL_ABSENT ? "" : STATE_NAMES[state],
              entry->about);
}

static void print_default(void)
{
    char *choice = current_default();
    bool is_builtin = strcmp(choice, BUILTIN_MODEL) == 0;
    const model_entry *entry = is_builtin ? NULL : find_model(choice);
    bool is_there =
        entry ? state_of_model(entry) == MODEL_FETCHED : kind_of_path(choice) == PATH_FILE;
    if (!*choice)
        print_safely(stdout, "The stored default cannot be read");
    else
        print_safely(stdout, "The default for play, serve, review and gtp is %s%s%s",
                     is_builtin ? "the built-in network" : choice,
                     default_override() ? ", by " DEFAULT_MODEL_VARIABLE : "",
                     is_builtin || is_there ? "" : ",\nbut its file is missing or damaged");
    if (is_builtin || is_there)
        print_safely(stdout, ".\n");
    else if (entry)
        print_safely(stdout, ": run `tengen model fetch %s`.\n", choice);
    else
        print_safely(stdout, ": choose another, by `tengen model default NETWORK`.\n");
    free(choice);
}

static void print_table(void)
{
    int width = LEAST_NAME_WIDTH;
    for (int i = 0; model_at(i); i++)
        if ((int)strlen(model_at(i)->name) > width)
            width = (int)strlen(model_at(i)->name);
    print_row("Network", width, "Size", "Elo", "State", "Strength");
    print_row(BUILTIN_MODEL, width, "", "", "built in", BUILTIN_ABOUT);
    for (int i = 0; model_at(i); i++)
        print_entry(model_at(i), width);
    print_safely(stdout, "\nElo is KataGo's own rating at equal visits; only differences count.\n");
    print_default();
    if (is_default(BUILTIN_MODEL) && !default_override())
        print_safely(stdout, "For a stronger one: tengen model fetch b10c128 --default\n");
}

static void list(const arguments *args)
{
    expect_operands(args, 0, 1);
    if (!has_option(args, "json")) {
        print_table();
        return;
    }
    json_print(stdout, json_choice(BUILTIN_MODEL));
    for (int i = 0; model_at(i); i++)
        json_print(stdout, json_choice(model_at(i)->name));
    char *choice = current_default();
    if (*choice && strcmp(choice, BUILTIN_MODEL) != 0 && !find_model(choice))
        json_print(stdout, json_choice(choice));
    free(choice);
}

/* The entry that the second operand names. */
static const model_entry *entry_from(const arguments *args)
{
    const char *action = args->operands[0],
               *name = args->operand_count > 1 ? args->operands[1] : "";
    const model_entry *entry = find_model(name);
    if (entry)
        return entry;
    if (strcmp(name, BUILTIN_MODEL) == 0)
        die("the built-in network is part of the program, so there is nothing to %s", action);
    if (!*name)
        die("model %s needs a network: choose from %s", action, model_names());
    die("'%.60s' is no network to %s: choose from %s", name, action, model_names());
}

/* Loads it first, so that no default is stored that does not work. */
static void make_default(const model_entry *entry, const char *choice)
{
    tg_network *network;
    char *problem = entry ? load_model(&network, entry) : load_choice(&network, choice);
    if (problem)
        die("%s", problem);
    tg_network_free(network);
    store_default(choice);
    if (default_override() && strcmp(default_override(), choice) != 0)
        complain("the default is stored, but " DEFAULT_MODEL_VARIABLE " overrides it here");
}

static const char *mirror_from(const arguments *args)
{
    const char *mirror = option_text(args, "mirror", getenv(MIRROR_VARIABLE));
    bool is_option = has_option(args, "mirror");
    if (!mirror || (!*mirror && !is_option))
        return NULL;
    if (!is_web_address(mirror))
        die("%s takes an address that begins with https:// or http://, not '%.60s'",
            is_option ? "--mirror" : MIRROR_VARIABLE, mirror);
    return mirror;
}

static void fetch(const arguments *args)
{
    const model_entry *entry = entry_from(args);
    const char *name = entry->name;
    fetch_options options = {mirror_from(args),
                             (int)option_number(args, "timeout", 1, 3600, USUAL_PATIENCE)};
    bool is_new = fetch_model(entry, &options);
    if (has_option(args, "default"))
        make_default(entry, name);
    if (has_option(args, "json")) {
        json_print(stdout, json_choice(name));
        return;
    }
    char *path = model_path(entry);
    print_safely(stdout, "%s is %s, and its checksum is right: %s\n", name,
                 is_new ? "fetched" : "already here", path);
    free(path);
    if (is_default(name) || has_option(args, "default"))
        print_default();
    else
        print_safely(stdout, "Use it with --model %s, or always: tengen model default %s\n", name,
                     name);
}

/* The choice that the second operand makes, in a form that holds in any folder. Free it. */
static char *choose_default(const char *word)
{
    if (strcmp(word, "none") == 0)
        die("a default is a network: `tengen model default " BUILTIN_MODEL
            "` goes back to the built-in one");
    const model_entry *entry = entry_of_choice(word);
    bool is_file = !entry && strcmp(word, BUILTIN_MODEL) != 0;
    if (is_file && kind_of_path(word) == PATH_OTHER)
        die("%s: a default must be a plain file", word);
    char *choice = is_file ? resolved_path(word) : NULL;
    choice = choice ? choice : text_of("%s", word);
    make_default(entry, choice);
    return choice;
}

static void show_or_choose_default(const arguments *args)
{
    char *choice = args->operand_count > 1 ? choose_default(args->operands[1]) : current_default();
    if (has_option(args, "json"))
        json_print(stdout, json_choice(choice));
    else
        print_default();
    free(choice);
}

static void remove_model(const arguments *args)
{
    const model_entry *entry = entry_from(args);
    char *path = model_path(entry), *partial = partial_model_path(entry),
         *stored = stored_default();
    bool was_there = state_of_model(entry) != MODEL_ABSENT;
    bool was_default = stored && strcmp(stored, entry->name) == 0;
    if (kind_of_path(partial) != PATH_MISSING) {
        partial_file file; /* by its lock, so as not to take it from under a download */
        require_file(partial, partial_open(&file, partial, false));
        require_file(partial, partial_clear(&file));
        partial_close(&file);
    }
    require_file(path, remove_file(path));
    if (was_default)
        store_default(BUILTIN_MODEL);
    if (has_option(args, "json"))
        json_print(stdout, json_choice(entry->name));
    else
        print_safely(stdout, "%s is %s.\n", entry->name,
                     was_there ? "removed" : "not here, so there is nothing to remove");
    if (was_default && !has_option(args, "json"))
        print_default();
    free(stored);
    free(partial);
    free(path);
}

static const option OPTIONS[] = {
    {"default", NULL, "fetch: also make it the default"},
    {"mirror", "URL", "fetch: from this web folder, not from its makers"},
    {"timeout", "SECONDS", "fetch: the wait for a silent server (default: 30)"},
    {0}};

static int run(const arguments *args)
{
    static const struct {
        const char *name;
        void (*run)(const arguments *);
    } actions[] = {{"list", list},
                   {"fetch", fetch},
                   {"default", show_or_choose_default},
                   {"remove", remove_model}};
    expect_operands(args, 0, 2);
    const char *name = args->operand_count ? args->operands[0] : "list";
    for (int i = 0; i < COUNT_OF(actions); i++) {
        if (strcmp(name, actions[i].name) != 0)
            continue;
        for (const option *o = OPTIONS; o->name && actions[i].run != fetch; o++)
            if (has_option(args, o->name))
                die("--%s is for `tengen model fetch`", o->name);
        actions[i].run(args);
        return EXIT_SUCCESS;
    }
    die("model takes list, fetch, default or remove, not '%.40s'", name);
}

const command MODEL_COMMAND = {
    "model",
    "[list|fetch|default|remove] [NETWORK|FILE|builtin]",
    "Fetch a stronger network, and choose the default",
    "It lists a few of KataGo's networks. Only fetch goes online: it checks what it\n"
    "gets, and goes on with a download that was cut. The default is for play, serve,\n"
    "review and gtp. Counts and matches keep to the built-in network.\n"
    "  tengen model fetch b10c128 --default    get one, and use it from then on\n"
    "  tengen model default builtin            go back to the built-in one\n"
    "  tengen model remove b10c128\n",
    {OPTIONS, JSON_OPTIONS},
    false,
    run};
