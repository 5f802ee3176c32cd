/* Reads a record in any format, and says who played, what was illegal, and how the board ends. */
#include <stdio.h>
#include <tengen/tengen.h>

static const char *info(const tg_record *record, const char *property)
{
    const char *value = tg_record_info(record, property);
    return value ? value : "?";
}

static void report(const tg_record *record, const tg_replay *replay)
{
    char text[TG_MESSAGE_SIZE];
    printf("%s against %s, %d moves. %s.\n", info(record, "PB"), info(record, "PW"),
           tg_game_move_count(replay->game), tg_result_describe(replay->terms.result, text));
    for (int32_t i = 0; i < tg_record_warning_count(record); i++)
        printf("Mended at %s\n", tg_record_warning(record, i));
    for (int32_t i = 0; i < replay->illegal_count; i++)
        printf("Move %d: %s\n", replay->illegal[i].number,
               tg_game_explain(replay->game, &replay->illegal[i], TG_LABELS_STANDARD, text));
}

int main(void)
{
    static char bytes[1 << 20];
    size_t size = fread(bytes, 1, sizeof bytes, stdin);
    if (!feof(stdin)) {
        fputs("give a record of less than 1 MB on standard input\n", stderr);
        return 1;
    }
    tg_record *record = NULL;
    tg_replay *replay = NULL;
    tg_diagram *diagram = NULL;
    char *picture = NULL;
    tg_error err;
    bool failed = tg_record_parse(&record, bytes, size, &err) ||
                  tg_record_replay(&replay, record, NULL, NULL, &err) ||
                  tg_diagram_new(&diagram, tg_game_position(replay->game), &err) ||
                  tg_diagram_write_text(&picture, diagram, &err);
    if (failed) {
        fprintf(stderr, "%s\n", err.message);
    } else {
        report(record, replay);
        fputs(picture, stdout);
    }
    tg_free(picture);
    tg_diagram_free(diagram);
    tg_replay_free(replay);
    tg_record_free(record);
    return failed;
}
