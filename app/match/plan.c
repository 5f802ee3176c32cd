#include "match/plan.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "input/batch.h"
#include "options/model.h"
#include "options/shared_options.h"
#include "platform/paths.h"
#include "platform/process.h"
#include "platform/worker_processes.h"

enum {
    MAX_NAME_LENGTH = 40,
    DEFAULT_GAMES = 100,
    MOST_SPRT_GAMES = 100000
};

static bool is_name_taken(const plan *match, const char *name)
{
    for (int i = 0; i < match->entrant_count; i++)
        if (strcmp(match->entrants[i].name, name) == 0)
            return true;
    return false;
}

/* The length of the NAME in NAME=COMMAND, or 0. */
static int name_length(const char *operand)
{
    size_t length = strcspn(operand, "=/\\'\" \t\n");
    return operand[length] == '=' ? (int)length : 0;
}

static char *name_for(const plan *match, const char *operand, const char *program)
{
    int length = name_length(operand);
    if (length > MAX_NAME_LENGTH)
        die("an engine's name has at most %d bytes, unlike '%.*s'", MAX_NAME_LENGTH, length,
            operand);
    char *base = make_printable(length ? text_of("%.*s", length, operand)
                                       : text_of("%.*s", MAX_NAME_LENGTH, base_name(program)),
                                false);
    if (length && is_name_taken(match, base))
        die("two engines are named '%s'", base);
    char *name = text_of("%s", base);
    for (int copy = 2; is_name_taken(match, name); copy++) {
        free(name);
        name = text_of("%s-%d", base, copy);
    }
    free(base);
    return name;
}

static void add_entrant(plan *match, const char *operand)
{
    const char *text = operand + (name_length(operand) ? name_length(operand) + 1 : 0);
    char **words = split_words(text);
    if (!words || !words[0])
        die("the engine '%.60s' %s", operand, words ? "has no command" : "leaves a quote open");
    char *name = name_for(match, operand, words[0]);
    if (match->uses_shell) {
        free(words);
        words = words_for_shell(text);
    }
    match->entrants[match->entrant_count++] = (entrant){name, text, words};
}

sprt sprt_from(const arguments *args)
{
    const char *text = option_text(args, "sprt", NULL);
    if (!text)
        return (sprt){0};
    double values[] = {0, 0, 0.05, 0.05};
    int count = 0;
    const char *rest = text;
    while (count < COUNT_OF(values) && (!count || *rest == ',')) {
        const char *start = rest + (count > 0);
        char *end;
        double value = strtod(start, &end);
        values[count++] = end == start ? NAN : value;
        rest = end;
    }
    sprt test = {true, values[0], values[1], values[2], values[3]};
    if (*rest || count % 2 || !sprt_is_valid(&test))
        die("--sprt takes ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,20, with ELO0 below ELO1, "
            "both within 1000, and rates between 0 and 0.5; not '%.40s'",
            text);
    return test;
}

static int pairing_count(const plan *match)
{
    int others = match->entrant_count - 1;
    return match->is_gauntlet ? others : match->entrant_count * others / 2;
}

static int games_per_opening(const plan *match)
{
    return match->is_paired ? 2 : 1;
}

static void read_length(plan *match, const arguments *args)
{
    match->test = sprt_from(args);
    if (match->test.is_set && match->entrant_count > 2)
        die("--sprt compares two engines, not %d", match->entrant_count);
    long long games = option_number(args, "games", 1, MAX_GAMES / pairing_count(match),
                                    match->test.is_set ? MOST_SPRT_GAMES : DEFAULT_GAMES);
    if (games % games_per_opening(match))
        die("--games must be even, since each opening is played with both colours");
    match->game_count = games * pairing_count(match);
}

static void read_limits(plan *match, const arguments *args)
{
    match->time = clock_from(args);
    match->move_time = option_seconds(args, "move-time", 1e6, 0);
    match->timeout = option_seconds(args, "timeout", 1e6, 120);
    int32_t points = tg_graph_point_count(tg_game_graph(match->openings.start));
    match->max_moves = (int32_t)option_number(args, "max-moves", 1, 2000000, 4 * points + 100);
}

plan plan_from(const arguments *args)
{
    expect_operands(args, 2, MAX_ENTRANTS);
    plan match = {.is_gauntlet = has_option(args, "gauntlet"),
                  .is_paired = !has_option(args, "no-swap"),
                  .uses_shell = has_option(args, "shell"),
                  .engines_mark_dead = option_choice(args, "dead", 0) == 1,
                  .graph_path = option_text(args, "graph", NULL),
                  .folder = option_text(args, "output", "match"),
                  .jobs = (int)option_number(args, "jobs", 1, MAX_WORKERS, 1)};
    const char *path = match.graph_path;
    if (path && (strcmp(path, "-") == 0 || strpbrk(path, " #\t\r\n")))
        die("--graph: the engines read this file too, by a GTP path, which has no space or #");
    if (!*match.folder)
        die("--output needs the name of a folder");
    for (int i = 0; i < args->operand_count; i++)
        add_entrant(&match, args->operands[i]);
    shard_from(args, &match.shard, &match.shard_count);
    match.openings = openings_from(args);
    read_length(&match, args);
    read_limits(&match, args);
    match.network = named_network_from(args);
    match.only_playouts = declines_network(args);
    match.judge = judge_from(args, match.network);
    warn_if_network_is_unused(match.network, match.openings.start);
    return match;
}

void plan_release(plan *match)
{
    for (int i = 0; i < match->entrant_count; i++) {
        free(match->entrants[i].name);
        free(match->entrants[i].words);
    }
    openings_release(&match->openings);
    tg_judge_free(match->judge);
    tg_network_free(match->network);
}

/* Every pairing plays one round before any plays the next, so a match can be made longer. */
scheduled_game schedule_game(const plan *match, long long number)
{
    long long meeting = (number - 1) / games_per_opening(match);
    int first = 0, pairing = (int)(meeting % pairing_count(match));
    while (pairing >= match->entrant_count - 1 - first)
        pairing -= match->entrant_count - 1 - first++;
    const entrant *sides[] = {&match->entrants[first], &match->entrants[first + 1 + pairing]};
    bool is_swapped = (number - 1) % games_per_opening(match);
    return (scheduled_game){number, meeting / pairing_count(match), sides[is_swapped],
                            sides[!is_swapped]};
}

/* A pair stays on one machine, whose speed then favours neither engine. */
bool is_in_shard(const plan *match, long long number)
{
    return (number - 1) / games_per_opening(match) % match->shard_count == match->shard;
}

static json_t *json_hash(uint64_t hash)
{
    return json_sprintf("%016" PRIx64, hash);
}

static json_t *json_engines(const plan *match)
{
    json_t *list = json_array();
    for (int i = 0; i < match->entrant_count; i++)
        json_add(list, json_pack("{soso}", "name", json_text(match->entrants[i].name), "command",
                                 json_text(match->entrants[i].command)));
    return list;
}

static json_t *json_settings(const plan *match)
{
    const openings *set = &match->openings;
    const tg_graph *graph = tg_game_graph(set->start);
    char text[TG_RULES_TEXT_SIZE];
    json_t *settings = json_object();
    json_put(settings, "engines", json_engines(match));
    json_put(settings, "shell", json_boolean(match->uses_shell));
    json_put(settings, "gauntlet", json_boolean(match->is_gauntlet));
    json_put(settings, "paired", json_boolean(match->is_paired));
    json_put(settings, "board", json_text(tg_graph_description(graph)));
    json_put(settings, "graph", match->graph_path ? json_hash(hash_graph(graph)) : json_null());
    json_put(settings, "rules", json_text(tg_rules_format(tg_game_rules(set->start), false, text)));
    json_put(settings, "handicap", json_integer(tg_game_handicap(set->start)));
    json_put(settings, "komi", json_score(tg_game_komi(set->start)));
    json_put(settings, "clock", json_text(tg_time_control_format(&match->time, text)));
    json_put(settings, "move_time", json_seconds(match->move_time));
    json_put(settings, "timeout", json_seconds(match->timeout));
    json_put(settings, "max_moves", json_integer(match->max_moves));
    json_put(settings, "dead", json_text(match->engines_mark_dead ? "engines" : "auto"));
    if (match->network)
        json_put(settings, "model", json_text(tg_network_describe(match->network).name));
    else if (match->only_playouts)
        json_put(settings, "model", json_text("none"));
    json_put(settings, "openings", set->book.count ? json_hash(set->book_hash) : json_null());
    json_put(settings, "opening_moves",
             set->moves == INT32_MAX ? json_null() : json_integer(set->moves));
    json_put(settings, "seed", json_integer((json_int_t)set->seed));
    return settings;
}

json_t *plan_header(const plan *match)
{
    const sprt *test = &match->test;
    json_t *settings = json_settings(match), *header = json_object();
    char *text = present(json_dumps(settings, JSON_SORT_KEYS | JSON_REAL_PRECISION(12)));
    json_put(header, "type", json_text("match"));
    json_put(header, "match", json_hash(hash_text(0, text)));
    json_put(header, "games", json_integer(match->game_count));
    json_put(header, "sprt",
             test->is_set ? json_pack("[ffff]", test->elo0, test->elo1, test->alpha, test->beta)
                          : json_null());
    json_put(header, "settings", settings);
    free(text);
    return header;
}
