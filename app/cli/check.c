/* tengen check: replays each game's main line, with a ruling on every move. */
#include <stdatomic.h>

#include "cli/commands.h"
#include "input/batch.h"
#include "options/shared_options.h"
#include "service/answers/checked_game.h"
#include "service/wording/game.h"

typedef struct checker {
    const arguments *args;
    tg_labels labels;
    bool is_quiet, overrides_rules, overrides_komi;
    atomic_llong games, moves, illegal;
} checker;

static void after_ruling(const void *game)
{
    print_if_long(game);
}

static void print_json(const batch_game *game, const checker *self, const tg_replay *replay)
{
    tg_buffer_text(game->out, "{");
    json_write_text(game->out, "file", game->file);
    json_write_integer(game->out, "game", game->game);
    json_write_checked_game(
        game->out, &(checked_game){game->record, replay, self->overrides_komi, after_ruling, game});
    tg_buffer_text(game->out, "}\n");
}

/* For the line that every game has, where say() would take a thirtieth of the command's time. */
static void append_count(tg_buffer *out, int32_t count)
{
    char digits[10];
    size_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + count % 10);
    while (count /= 10);
    tg_buffer_append(out, digits + first, sizeof digits - first);
}

static void print_text(const batch_game *game, const checker *self, const tg_replay *replay)
{
    int32_t moves = tg_game_move_count(replay->game);
    if (self->is_quiet && !replay->illegal_count)
        return;
    say_game_source(game->out, game);
    append_count(game->out, moves);
    tg_buffer_text(game->out, moves == 1 ? " move, " : " moves, ");
    if (replay->illegal_count)
        append_count(game->out, replay->illegal_count);
    else
        tg_buffer_text(game->out, "none");
    tg_buffer_text(game->out, " illegal\n");
    for (int32_t i = 0; i < replay->illegal_count; i++) {
        char why[TG_MESSAGE_SIZE];
        say(game->out, "  move %d: %s\n", replay->illegal[i].number,
            tg_game_explain(replay->game, &replay->illegal[i], self->labels, why));
        print_if_long(game);
    }
    for (int32_t i = 0; i < replay->cycle_count; i++) {
        say(game->out, "  ");
        say_cycle(game->out, replay->game, &replay->cycles[i], self->labels);
        say(game->out, "\n");
        print_if_long(game);
    }
    for (int32_t i = 0; i < tg_record_warning_count(game->record); i++)
        say(game->out, "  warning: %s\n", tg_record_warning(game->record, i));
}

static void check_game(batch_game *game, void *context)
{
    checker *self = context;
    tg_rules rules;
    if (self->overrides_rules)
        rules = rules_for(self->args, game->record);
    tg_replay *replay;
    tg_error err;
    if (tg_record_replay(&replay, game->record, NULL, self->overrides_rules ? &rules : NULL,
                         &err)) {
        game_failed(game, "%s", err.message);
        return;
    }
    (game->json ? print_json : print_text)(game, self, replay);
    if (replay->illegal_count && !game->status)
        game->status = EXIT_ILLEGAL_MOVE;
    self->games++;
    self->moves += tg_game_move_count(replay->game);
    self->illegal += replay->illegal_count;
    tg_replay_free(replay);
}

static int run(const arguments *args)
{
    checker self = {args, labels_from(args), has_option(args, "quiet"), has_rule_option(args),
                    has_option(args, "komi")};
    int status = run_batch(args, &(batch_work){check_game, &self});
    long long games = self.games, moves = self.moves, illegal = self.illegal;
    char how_many[24] = "none";
    if (illegal)
        snprintf(how_many, sizeof how_many, "%lld", illegal);
    if (!has_option(args, "json") && (games > 1 || self.is_quiet))
        printf("%lld game%s, %lld move%s, %s illegal\n", games, plural(games), moves, plural(moves),
               how_many);
    return status;
}

const command CHECK_COMMAND = {
    "check",
    "PATH...",
    "Rule on every move of game records",
    "A PATH is a file, a folder, an archive or - for standard input.\n"
    "The exit status is 1 if a move is illegal, and 2 if some input cannot be read.\n",
    {(const option[]){{"quiet", NULL, "list only the games with an illegal move", 'q'}, {0}},
     JSON_OPTIONS, READING_OPTIONS, JOBS_OPTIONS, SHARD_OPTIONS, COORDS_OPTIONS},
    true,
    run};
