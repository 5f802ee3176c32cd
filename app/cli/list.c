/* tengen list: lists the games of a collection that pass some filters. */
#include <pthread.h>
#include <stdatomic.h>

#include "cli/commands.h"
#include "list/summary.h"
#include "options/filter_options.h"
#include "options/shared_options.h"

typedef struct lister {
    tg_filter *filter;
    row_format format;
    bool finds_duplicates, finds_win_rates; /* with neither, each game gets a row */
    atomic_llong listed;
    pthread_mutex_t lock; /* for the rates */
    tg_win_rates rates;
} lister;

static const column COLUMNS[] = {{"date", 10},       {"black_name", 18},
                                 {"black_rank", -1}, {"white_name", 18},
                                 {"white_rank", -1}, {"result", 8},
                                 {"board", 5, true}, {"komi", 4, true},
                                 {"handicap", -1},   {"moves", 5},
                                 {"event", 22},      {"file"},
                                 {"game", -1},       {0}};

/* A table is narrow, so there a rank stands by its player and the game's number by its file. */
static void fold_for_table(json_t *row, const batch_game *game)
{
    static const char *const players[][3] = {{"black_name", "PB", "BR"},
                                             {"white_name", "PW", "WR"}};
    for (int i = 0; i < COUNT_OF(players); i++) {
        const char *name = tg_record_info(game->record, players[i][1]);
        const char *rank = tg_record_info(game->record, players[i][2]);
        if (name && rank)
            json_put(row, players[i][0], json_sprintf("%s %s", name, rank));
    }
    if (game->game > 1)
        json_put(row, "file",
                 json_sprintf("%s, game %d", json_string_value(json_object_get(row, "file")),
                              game->game));
}

static json_t *row_of(const batch_game *game)
{
    tg_game_info info = tg_record_game_info(game->record);
    json_t *row = json_of_game(game);
    json_put(row, "black_name", json_text(info.black));
    json_put(row, "black_rank", json_text(info.black_rank));
    json_put(row, "white_name", json_text(info.white));
    json_put(row, "white_rank", json_text(info.white_rank));
    json_put(row, "date", json_text(info.date));
    json_put(row, "result", json_text(info.result));
    json_put(row, "event", json_text(info.event ? info.event : info.name));
    json_put(row, "size", json_size(tg_record_graph(game->record)));
    json_put(row, "board", json_text(info.board));
    json_put(row, "komi", info.has_komi ? json_score(info.komi) : json_null());
    json_put(row, "handicap", json_integer(info.handicap));
    json_put(row, "moves", json_integer(info.move_count));
    return row;
}

static bool has_stones(const tg_record *record)
{
    const tg_node *root = tg_record_root(record);
    return tg_node_child(root) || tg_node_value(root, "AB") || tg_node_value(root, "AW");
}

static void list_game(batch_game *game, void *context)
{
    lister *self = context;
    if (!tg_filter_accepts(self->filter, game->record))
        return;
    self->listed++;
    if (self->finds_duplicates) {
        if (has_stones(game->record))
            keep_fingerprint(game);
    } else if (self->finds_win_rates) {
        pthread_mutex_lock(&self->lock);
        REQUIRE(tg_win_rates_add, &self->rates, game->record);
        pthread_mutex_unlock(&self->lock);
    } else {
        json_t *row = row_of(game);
        if (self->format == AS_TABLE)
            fold_for_table(row, game);
        say_row(game->out, COLUMNS, self->format, row);
    }
}

static int run(const arguments *args)
{
    refuse_together(args, "json", "csv");
    refuse_together(args, "duplicates", "win-rates");
    refuse_together(args, "duplicates", "shard");
    check_batch_options(args);
    lister self = {filter_from(args),
                   has_option(args, "json")  ? AS_JSON
                   : has_option(args, "csv") ? AS_CSV
                                             : AS_TABLE,
                   has_option(args, "duplicates"), has_option(args, "win-rates"),
                   .lock = PTHREAD_MUTEX_INITIALIZER};
    if (!self.finds_duplicates && !self.finds_win_rates)
        print_heading(COLUMNS, self.format);
    batch_work work = {list_game, &self};
    int status = run_batch(args, &work);
    if (self.finds_duplicates)
        print_duplicates(&work.kept, self.format);
    else if (self.finds_win_rates)
        print_win_rates(&self.rates, self.format);
    else if (self.format == AS_TABLE)
        printf("%lld game%s\n", (long long)self.listed, plural(self.listed));
    tg_free(self.rates.rows);
    tg_filter_free(self.filter);
    return status;
}

static const option OPTIONS[] = {
    {"duplicates", NULL, "list the games that repeat an earlier one, even turned or mirrored"},
    {"win-rates", NULL, "give Black's share of the decided games, by board and komi"},
    {"csv", NULL, "print comma-separated values for a spreadsheet"},
    {0}};

const command LIST_COMMAND = {
    "list",
    "PATH...",
    "List the games of a collection, by player, date or result",
    "A game is listed if it passes every filter. Text matches any part, in either case.\n",
    {FILTER_OPTIONS, OPTIONS, JSON_OPTIONS, READING_OPTIONS, JOBS_OPTIONS, SHARD_OPTIONS},
    false,
    run};
