/* tengen rules: the presets side by side. */
#include <stdlib.h>
#include <string.h>

#include "base/allocation.h"
#include "cli/commands.h"
#include "options/shared_options.h"
#include "output/json_lines.h"

static const char *const PLACEMENTS[] = {"free handicap", "fixed handicap", "either handicap",
                                         "handicap not set"};

static void print_overview(void)
{
    const char *const row = "%-18s%-10s%-20s%-8s%-7s%-5s%s\n";
    printf(row, "rule set", "counting", "ko", "suicide", "ties", "seki", "komi");
    for (int32_t i = 0; tg_preset_at(i); i++) {
        const tg_rules *rules = &tg_preset_at(i)->rules;
        char komi[TG_SCORE_TEXT_SIZE];
        printf(row, rules->preset, tg_rules_get(rules, "counting"), tg_rules_get(rules, "ko"),
               tg_rules_get(rules, "suicide"),
               rules->ties == TG_TIES_BLACK_IF_EVEN ? "black" : tg_rules_get(rules, "ties"),
               tg_rules_get(rules, "seki-points"), tg_score_format(rules->komi, komi));
    }
    printf("\nThe eight classes, by handicap and suicide:\n");
    for (int kind = 0; kind < 2 * COUNT_OF(PLACEMENTS); kind++) {
        int members = 0, width = printf("  %s, %s:", PLACEMENTS[kind / 2],
                                        kind % 2 ? "suicide allowed" : "no suicide");
        for (int32_t i = 0; tg_preset_at(i); i++) {
            const tg_rules *rules = &tg_preset_at(i)->rules;
            if ((int)rules->placement != kind / 2 ||
                (rules->suicide != TG_SUICIDE_NONE) != kind % 2)
                continue;
            if (width + (int)strlen(rules->preset) > 78)
                width = printf("\n     ") - 1;
            width += printf(" %s", rules->preset);
            members++;
        }
        printf("%s\n", members ? "" : " (none)");
    }
    printf("\n\"seki\" says whether eyes in seki count. The default is %s.\n"
           "`tengen rules NAME...` shows every option of some rule sets, side by side.\n",
           tg_preset_at(0)->rules.preset);
}

static void print_row(const char *title, const char *const *cells, int count)
{
    bool differs = false;
    for (int i = 1; i < count; i++)
        differs |= strcmp(cells[i], cells[0]) != 0;
    printf("%c %-18s", differs && *title ? '*' : ' ', title);
    for (int i = 0; i < count; i++)
        printf("%-*s", i + 1 < count ? 20 : 0, cells[i]);
    printf("\n");
}

static void print_side_by_side(const tg_preset *const *presets, int count)
{
    const char **cells = allocate((size_t)count, sizeof *cells);
    char(*komi)[TG_SCORE_TEXT_SIZE] = allocate((size_t)count, sizeof *komi);
    for (int i = 0; i < count; i++)
        cells[i] = presets[i]->rules.preset;
    print_row("", cells, count);
    for (int32_t row = 0; tg_rule_option_at(row); row++) {
        for (int i = 0; i < count; i++)
            cells[i] = tg_rules_get(&presets[i]->rules, tg_rule_option_at(row)->name);
        print_row(tg_rule_option_at(row)->name, cells, count);
    }
    for (int handicap = 0; handicap < 2; handicap++) {
        for (int i = 0; i < count; i++)
            cells[i] = tg_score_format(
                handicap ? presets[i]->rules.handicap_komi : presets[i]->rules.komi, komi[i]);
        print_row(handicap ? "komi, handicap" : "komi", cells, count);
    }
    for (int i = 0; i < count; i++)
        printf("\n%s: %s. %s\n", presets[i]->rules.preset, presets[i]->title,
               presets[i]->caveat ? presets[i]->caveat : "");
    printf("\n%s`tengen play --help` explains each option.\n",
           count > 1 ? "* marks a difference. " : "");
    free(cells);
    free(komi);
}

static int run(const arguments *args)
{
    int count = args->operand_count;
    const tg_preset **presets = allocate((size_t)count, sizeof(const tg_preset *));
    for (int i = 0; i < count; i++) {
        tg_rules rules;
        REQUIRE(tg_rules_named, &rules, args->operands[i]);
        presets[i] = tg_preset_find(rules.preset);
    }
    if (has_option(args, "json"))
        for (int32_t i = 0; count ? i < count : tg_preset_at(i) != NULL; i++)
            json_print(stdout, json_preset(count ? presets[i] : tg_preset_at(i)));
    else if (count)
        print_side_by_side(presets, count);
    else
        print_overview();
    free(presets);
    return EXIT_SUCCESS;
}

const command RULES_COMMAND = {"rules",
                               "[NAME...]",
                               "Compare the rule sets",
                               "Without a name it lists all rule sets and their eight classes.\n",
                               {JSON_OPTIONS},
                               false,
                               run};
