/* The game as a dialogue of whole lines, for pipes, dumb terminals and screen readers. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/wording.h"
#include "terminal/commands.h"
#include "terminal/front_ends.h"

enum {
    LONGEST_LINE = 4096,
    TICK = 100
};

/* Not stdio, whose buffer would hide waiting input from wait_for_input(). */
typedef struct line_reader {
    char bytes[LONGEST_LINE];
    size_t size;
    bool has_ended, is_skipping, after_return;
} line_reader;

/* Takes a whole line out of what has been read, if there is one. An overlong one is cut. */
static bool take_line(line_reader *in, char line[LONGEST_LINE + 1])
{
    while (in->size) {
        size_t length = 0;
        while (length < in->size && in->bytes[length] != '\n' && in->bytes[length] != '\r')
            length++;
        bool is_whole = length < in->size;
        if (!is_whole && !in->has_ended && in->size < sizeof in->bytes)
            return false;
        bool is_dropped = in->is_skipping || (in->after_return && in->bytes[0] == '\n');
        for (size_t i = 0; i < length; i++)
            line[i] = (char)(in->bytes[i] ? in->bytes[i] : '?');
        line[length] = '\0';
        in->after_return = is_whole && in->bytes[length] == '\r';
        in->is_skipping = !is_whole;
        in->size -= length + is_whole;
        memmove(in->bytes, in->bytes + length + is_whole, in->size);
        if (!is_dropped)
            return true;
    }
    return false;
}

static void read_more(line_reader *in)
{
    ssize_t got = read(STDIN_FILENO, in->bytes + in->size, sizeof in->bytes - in->size);
    in->size += got > 0 ? (size_t)got : 0;
    in->has_ended = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
}

static void print_board(const sitting *s)
{
    const tg_game *game = tg_table_game(s->table);
    tg_diagram *diagram = sitting_diagram(s);
    char *text;
    tg_error err;
    require(tg_diagram_text(&text, diagram, &err), &err);
    printf("%sPrisoners: Black has taken %d, White %d.\n", text, tg_game_prisoners(game, TG_BLACK),
           tg_game_prisoners(game, TG_WHITE));
    tg_free(text);
    tg_diagram_free(diagram);
}

static void print_count(const sitting *s)
{
    const tg_game *game = tg_table_game(s->table);
    const tg_count *count = tg_table_count(s->table);
    char words[TG_RESULT_TEXT_SIZE], rules[TG_RULES_TEXT_SIZE];
    say_sum(stdout, count);
    say_count_details(stdout, tg_game_graph(game), count, s->labels);
    printf("Counted under %s.\n", tg_rules_format(tg_game_rules(game), false, rules));
    if (tg_game_phase(game) == TG_PHASE_STOPPED)
        printf("As the stones are marked: %s.\n", tg_result_describe(count->result, words));
}

static void print_help(void)
{
    printf(
        "Type a point, such as D4, to play there. After two passes, type a stone's point to mark\n"
        "it dead or alive. X is black, O white, * a ko; b and w are territory, x and o dead.\n");
    for (const typed_command *c = TYPED_COMMANDS; c->name; c++)
        if (c->usage)
            printf("  %-16s%s\n", c->usage, c->help);
}

static void print_prompt(const sitting *s)
{
    const tg_time_control *time = tg_table_time_control(s->table);
    char *prompt = sitting_prompt(s), black[TG_TIME_TEXT_SIZE], white[TG_TIME_TEXT_SIZE];
    if (time->system != TG_TIME_NONE)
        printf("Time left: Black %s, White %s.\n",
               tg_clock_format(time, tg_table_clock(s->table, TG_BLACK, sitting_now(s)), black),
               tg_clock_format(time, tg_table_clock(s->table, TG_WHITE, sitting_now(s)), white));
    printf("%s.\n", prompt);
    free(prompt);
    fflush(stdout);
}

static void print_reply(sitting *s, bool draws_board)
{
    fputs(sitting_reply(s), stdout);
    if (s->request == REQUEST_HELP)
        print_help();
    if (s->request == REQUEST_BOARD || (draws_board && s->has_changed))
        print_board(s);
    if (tg_table_count(s->table) && (s->has_changed || s->request == REQUEST_BOARD))
        print_count(s);
    print_prompt(s);
}

void run_plain(sitting *s, bool draws_board)
{
    line_reader in = {0};
    char line[LONGEST_LINE + 1];
    say(s->reply, "Type a point, pass, or help.\n");
    s->has_changed = true;
    print_reply(s, draws_board);
    while (!stop_signal()) {
        if (take_line(&in, line)) {
            sitting_command(s, line);
            if (s->request == REQUEST_QUIT)
                return;
            print_reply(s, draws_board);
        } else if (in.has_ended) {
            return;
        } else if (wait_for_input(TICK)) {
            read_more(&in);
        } else if (sitting_tick(s)) {
            print_reply(s, draws_board);
        }
    }
}
