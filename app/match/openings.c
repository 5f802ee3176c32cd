#include "match/openings.h"

#include <stdlib.h>

#include "input/walk.h"
#include "options/shared_options.h"

/* One step of SplitMix64. */
static uint64_t mixed(uint64_t bits)
{
    bits += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = mixed(hash ^ (uint8_t)*text);
    return hash;
}

uint64_t hash_graph(const tg_graph *graph)
{
    uint64_t hash = hash_text(0, tg_graph_description(graph));
    if (tg_graph_shape(graph) != TG_SHAPE_CUSTOM)
        return hash;
    char *lines;
    REQUIRE(tg_graph_write, &lines, graph);
    hash = hash_text(hash, lines);
    tg_free(lines);
    return hash;
}

static tg_replay *replay_opening(const openings *set, const tg_record *record)
{
    tg_replay *replay;
    REQUIRE(tg_record_replay, &replay, record, tg_record_node_after(record, set->moves),
            tg_game_rules(set->start));
    return replay;
}

static bool takes_stones_away(const tg_game *game)
{
    for (int32_t i = 0; i < tg_game_step_count(game); i++) {
        tg_step step = tg_game_step(game, i);
        for (int32_t c = 0; step.kind == TG_STEP_SETUP && c < step.change_count; c++)
            if (step.changes[c].before != TG_EMPTY)
                return true;
    }
    return false;
}

/* Dies unless engines can be led through the opening and play on. Adds it to the book's hash. */
static void check_opening(openings *set, const tg_record *record, const char *path)
{
    const tg_graph *graph = tg_record_graph(record), *board = tg_game_graph(set->start);
    size_t number = set->book.count + 1;
    if (hash_graph(graph) != hash_graph(board))
        die("%s, game %zu: its board is %s, but that of the match is %s (see --size)", path, number,
            tg_graph_description(graph), tg_graph_description(board));
    tg_replay *replay = replay_opening(set, record);
    const tg_game *game = replay->game;
    char reason[TG_MESSAGE_SIZE];
    if (replay->illegal_count)
        die("%s, game %zu, move %d: %s", path, number, replay->illegal->number,
            tg_game_explain(game, replay->illegal, TG_LABELS_STANDARD, reason));
    if (tg_game_phase(game) != TG_PHASE_PLAY)
        die("%s, game %zu: play is over at its end: cut it with --opening-moves", path, number);
    if (takes_stones_away(game) || !tg_position_is_legal(tg_game_position(game)))
        die("%s, game %zu: its setup cannot be sent to an engine as moves", path, number);
    set->book_hash = mixed(set->book_hash ^ tg_position_hash(tg_game_position(game)));
    set->book_hash = mixed(set->book_hash + tg_game_to_move(game)) + tg_game_handicap(game);
    tg_replay_free(replay);
}

static void read_book(openings *set, const char *path)
{
    bytes file = {0};
    require_file(path, read_input(&file, path));
    tg_reader *reader;
    tg_error err;
    REQUIRE(tg_reader_new, &reader, NULL);
    tg_reader_start(reader, file.data, file.size);
    for (;;) {
        tg_record *record;
        if (tg_reader_next(&record, reader, &err))
            die("%s: %s", path, err.message);
        if (!record)
            break;
        check_opening(set, record, path);
        *APPEND(set->book) = record;
    }
    tg_reader_free(reader);
    free(file.data);
}

openings openings_from(const arguments *args)
{
    refuse_together(args, "openings", "handicap");
    refuse_together(args, "openings", "seed");
    const char *path = option_text(args, "openings", NULL);
    openings set = {
        .start = game_from(args),
        .moves = (int32_t)option_number(args, "opening-moves", 0, INT32_MAX, path ? INT32_MAX : 0),
        .seed = (uint64_t)option_number(args, "seed", 0, INT32_MAX, 1)};
    int32_t points = tg_graph_point_count(tg_game_graph(set.start));
    if (path)
        read_book(&set, path);
    else if (set.moves > points)
        die("--opening-moves: at most %d random moves fit this board", points);
    return set;
}

void openings_release(openings *set)
{
    for (size_t i = 0; i < set->book.count; i++)
        tg_record_free(set->book.items[i]);
    free(set->book.items);
    tg_game_free(set->start);
}

/* A stone on a grid's first line is as good as a pass, which would decide an even game. */
static int32_t drop_first_line(const tg_graph *graph, tg_point *plays, int32_t count)
{
    if (tg_graph_shape(graph) != TG_SHAPE_GRID)
        return count;
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        const tg_point *neighbours;
        if (tg_graph_neighbours(graph, plays[i], &neighbours) == 4)
            plays[kept++] = plays[i];
    }
    return kept ? kept : count;
}

/* Both games of a pair must start alike, so the engines cannot choose a free handicap. */
static void place_customary_handicap(tg_game *game)
{
    tg_point points[TG_MAX_FIXED_HANDICAP];
    int32_t count = tg_game_handicap_left(game);
    if (count && !tg_fixed_handicap(points, tg_game_graph(game), count,
                                    tg_game_rules(game)->handicap_order, NULL))
        for (int32_t i = 0; i < count; i++)
            REQUIRE(tg_game_play, game, TG_BLACK, points[i], NULL);
}

static void play_at_random(tg_game *game, int32_t moves, uint64_t random)
{
    const tg_graph *graph = tg_game_graph(game);
    tg_point *plays = allocate((size_t)tg_graph_point_count(graph), sizeof *plays);
    place_customary_handicap(game);
    for (int32_t left = moves + tg_game_handicap_left(game); left > 0; left--) {
        int32_t count = drop_first_line(graph, plays, tg_game_legal_plays(game, plays));
        if (!count)
            break;
        random = mixed(random);
        REQUIRE(tg_game_play, game, tg_game_to_move(game), plays[random % (uint64_t)count], NULL);
        if (tg_game_phase(game) == TG_PHASE_OVER)
            tg_game_undo(game);
    }
    free(plays);
}

tg_game *opening_game(const openings *set, long long round)
{
    tg_game *game;
    if (set->book.count) {
        tg_replay *replay = replay_opening(set, set->book.items[(size_t)round % set->book.count]);
        game = replay->game;
        replay->game = NULL;
        tg_replay_free(replay);
        return game;
    }
    REQUIRE(tg_game_new, &game, tg_game_graph(set->start), tg_game_rules(set->start),
            tg_game_handicap(set->start));
    if (set->moves)
        play_at_random(game, set->moves, mixed(set->seed) + (uint64_t)round);
    return game;
}
