/* tengen list: searches a collection. */
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "cli/commands.h"
#include "list/summary.h"
#include "options/shared_options.h"

typedef struct lister {
    tg_filter *filter;
    row_format format;
    bool finds_duplicates, finds_win_rates; /* with neither, each game gets a row */
    atomic_llong listed;
    pthread_mutex_t lock; /* for the rates */
    tg_win_rates rates;
} lister;

static const option FILTER_OPTIONS[] = {
    {"player", "TEXT", "either player's name holds this; give it twice for both players"},
    {"black", "TEXT", "Black's name holds this"},
    {"white", "TEXT", "White's name holds this"},
    {"rank", "R[..R]", "either player's rank: 9p, 5k..2d, 1p.."},
    {"date", "D[..D]", "the first day: 1846, 2016-03, 1990..1999-06-30, ..1900"},
    {"event", "TEXT", "the event or the game's name holds this"},
    {"result", "RESULT", "B, W, B+R, W+T, B+0.5, draw or void"},
    {"size", "BOARD", "the board: 9, 13x9, torus:9"},
    {"komi", "K[..K]", "the komi: 6.5, 5..8"},
    {"handicap", "N[..N]", "the handicap: 0, 2..9"},
    {0}};

static const column COLUMNS[] = {{"date", 10},       {"black_name", 18},
                                 {"black_rank", -1}, {"white_name", 18},
                                 {"white_rank", -1}, {"result", 8},
                                 {"board", 5, true}, {"komi", 4, true},
                                 {"handicap", -1},   {"moves", 5},
                                 {"event", 22},      {"file"},
                                 {"game", -1},       {0}};

static int32_t main_line_moves(const tg_record *record)
{
    int32_t moves = 0;
    for (const tg_node *node = tg_record_root(record); node; node = tg_node_child(node))
        moves += tg_record_move(record, node, NULL) != TG_EMPTY;
    return moves;
}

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
    static const char *const texts[][2] = {{"black_name", "PB"}, {"black_rank", "BR"},
                                           {"white_name", "PW"}, {"white_rank", "WR"},
                                           {"date", "DT"},       {"result", "RE"}};
    const tg_record *record = game->record;
    const char *event = tg_record_info(record, "EV");
    tg_terms terms = tg_record_terms(record);
    json_t *row = json_of_game(game);
    for (int i = 0; i < COUNT_OF(texts); i++)
        json_put(row, texts[i][0], json_text(tg_record_info(record, texts[i][1])));
    json_put(row, "event", json_text(event ? event : tg_record_info(record, "GN")));
    json_put(row, "size", json_size(tg_record_graph(record)));
    json_put(row, "board", json_text(tg_graph_description(tg_record_graph(record))));
    json_put(row, "komi", terms.has_komi ? json_score(terms.rules.komi) : json_null());
    json_put(row, "handicap", json_integer(terms.handicap));
    json_put(row, "moves", json_integer(main_line_moves(record)));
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

static tg_filter *filter_from(const arguments *args)
{
    static const char *const single[] = {"rank", "date", "komi", "handicap", "result", "size"};
    for (int i = 0; i < COUNT_OF(single); i++)
        refuse_repeats(args, single[i]);
    tg_filter *filter;
    tg_error err;
    REQUIRE(tg_filter_new, &filter);
    for (const given_option *given = args->options; given < args->options + args->option_count;
         given++)
        for (const option *known = FILTER_OPTIONS; known->name; known++)
            if (strcmp(given->name, known->name) == 0 &&
                tg_filter_add(filter, given->name, given->value, &err))
                die("--%s", err.message);
    return filter;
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
    "Search a collection of games",
    "A game is listed if it passes every filter. Text matches any part, in either case.\n",
    {FILTER_OPTIONS, OPTIONS, JSON_OPTIONS, READING_OPTIONS, JOBS_OPTIONS, SHARD_OPTIONS},
    false,
    run};
