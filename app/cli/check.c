/* tengen check: replays each game's main line, with a ruling on every move. */
#include <stdatomic.h>

#include "cli/commands.h"
#include "input/batch.h"
#include "options/shared_options.h"
#include "output/json_lines.h"
#include "service/wording/game.h"

typedef struct checker {
    const arguments *args;
    tg_labels labels;
    bool is_quiet, overrides_rules, overrides_komi;
    atomic_llong games, moves, illegal;
} checker;

static json_t *json_illegal(const tg_game *game, const tg_ruling *ruling)
{
    char why[TG_MESSAGE_SIZE];
    return json_pack("{si ss so so so}", "move", ruling->number, "reason",
                     tg_reason_name(ruling->reason), "colour", json_colour(ruling->colour), "point",
                     json_point(tg_game_graph(game), ruling->point), "explanation",
                     json_text(tg_game_explain(game, ruling, TG_LABELS_STANDARD, why)));
}

static json_t *json_cycle(const tg_game *game, const tg_ruling *ruling)
{
    json_t *object = json_pack("{si si}", "move", ruling->number, "length", ruling->cycle_length);
    if (ruling->cycle_length > LONGEST_LISTED_CYCLE)
        return object;
    tg_cycle *cycle;
    REQUIRE(tg_game_cycle, &cycle, game, ruling->number);
    json_t *chains = json_array();
    for (int32_t i = 0; i < cycle->chain_count; i++) {
        const tg_ko_chain *chain = &cycle->chains[i];
        json_add(chains, json_pack("{so so si}", "colour", json_colour(chain->colour), "stones",
                                   json_points(tg_game_graph(game), chain->points, chain->size),
                                   "captured_at", chain->captured_at));
    }
    json_put(object, "has_pass", json_boolean(cycle->has_pass));
    json_put(object, "ko_chains", chains);
    tg_cycle_free(cycle);
    return object;
}

static void put_rulings(const batch_game *game, const char *key, const tg_game *played,
                        const tg_ruling *rulings, int32_t count,
                        json_t *(*describe)(const tg_game *, const tg_ruling *))
{
    json_write_member(game->out, key, "[");
    for (int32_t i = 0; i < count; i++) {
        tg_buffer_text(game->out, i ? ", " : "");
        json_write(game->out, describe(played, &rulings[i]), 0);
        print_if_long(game);
    }
    tg_buffer_text(game->out, "]");
}

static void put_board(tg_buffer *out, const tg_graph *graph)
{
    char size[32];
    if (tg_graph_shape(graph) == TG_SHAPE_GRID) {
        snprintf(size, sizeof size, "[%d, %d]", tg_graph_extent(graph).column,
                 tg_graph_extent(graph).row);
        json_write_member(out, "size", size);
    } else {
        json_write_value(out, "size", json_size(graph));
        json_write_text(out, "board", tg_graph_description(graph));
    }
}

static void print_json(const batch_game *game, const checker *self, const tg_replay *replay)
{
    const tg_record *record = game->record;
    const tg_game *played = replay->game;
    const tg_position *position = tg_game_position(played);
    char komi[TG_SCORE_TEXT_SIZE], rules[TG_RULES_TEXT_SIZE];
    tg_buffer *out = game->out;
    tg_buffer_text(out, "{");
    json_write_text(out, "file", game->file);
    json_write_integer(out, "game", game->game);
    put_board(out, tg_record_graph(record));
    json_write_text(out, "rules", tg_rules_format(tg_game_rules(played), false, rules));
    json_write_member(out, "komi",
                      replay->terms.has_komi || self->overrides_komi
                          ? tg_score_format(tg_game_komi(played), komi)
                          : "null");
    json_write_integer(out, "handicap", replay->terms.handicap);
    json_write_text(out, "black_name", tg_record_info(record, "PB"));
    json_write_text(out, "white_name", tg_record_info(record, "PW"));
    json_write_integer(out, "moves", tg_game_move_count(played));
    json_write_integer(out, "black_stones", tg_position_colour_count(position, TG_BLACK));
    json_write_integer(out, "white_stones", tg_position_colour_count(position, TG_WHITE));
    json_write_integer(out, "captured_by_black", tg_game_prisoners(played, TG_BLACK));
    json_write_integer(out, "captured_by_white", tg_game_prisoners(played, TG_WHITE));
    put_rulings(game, "illegal", played, replay->illegal, replay->illegal_count, json_illegal);
    put_rulings(game, "cycles", played, replay->cycles, replay->cycle_count, json_cycle);
    if (tg_record_warning_count(record))
        json_write_value(out, "warnings", json_warnings(record));
    else
        json_write_member(out, "warnings", "[]");
    tg_buffer_text(out, "}\n");
}

static void print_text(const batch_game *game, const checker *self, const tg_replay *replay)
{
    int32_t moves = tg_game_move_count(replay->game);
    if (self->is_quiet && !replay->illegal_count)
        return;
    say_game_source(game->out, game);
    if (replay->illegal_count)
        say(game->out, "%d move%s, %d illegal\n", moves, plural(moves), replay->illegal_count);
    else
        say(game->out, "%d move%s, none illegal\n", moves, plural(moves));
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
