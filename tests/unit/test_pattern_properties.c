/* The search by pattern, held to a plain replay that tries every place in every position. The games
 * are random, on rectangular boards, with captures, suicides, plays on stones, passes and setups.
 */
#include "indexes.h"

enum {
    GAMES = 90, /* more than a block of the commonest board */
    MOST_NODES = 60,
    LONGEST = 9,
    MOST_OVERLAYS = 16 * 4 * LONGEST * LONGEST,
    PATTERNS = 150
};

typedef struct moment {
    uint8_t cells[LONGEST][LONGEST];
    tg_colour mover; /* of the node that led here */
    tg_point point;
    int32_t moves;
} moment;

typedef struct sample {
    int32_t width, height, count;
    tg_colour winner;
    moment moments[MOST_NODES + 1];
} sample;

static sample samples[GAMES];

static void write_point(tg_buffer *out, tg_random *random, const sample *game)
{
    int32_t column = tg_random_below(random, game->width);
    tg_buffer_format(out, "[%c%c]", 'a' + column, 'a' + tg_random_below(random, game->height));
}

static void write_game(tg_buffer *out, tg_random *random, sample *game)
{
    static const int32_t boards[][2] = {{6, 4}, {4, 6}, {1, 7}, {3, 3}, {9, 8}, {2, 5}};
    int32_t choice = tg_random_below(random, 4 * TG_COUNT_OF(boards));
    game->width = choice < TG_COUNT_OF(boards) ? boards[choice][0] : 5;
    game->height = choice < TG_COUNT_OF(boards) ? boards[choice][1] : 5;
    game->winner = (tg_colour)tg_random_below(random, 3);
    tg_buffer_format(out, "(;SZ[%d:%d]RE[%s]", game->width, game->height,
                     (const char *[]){"0", "B+R", "W+2.5"}[game->winner]);
    for (int32_t n = tg_random_below(random, 3) ? 0 : 2; n; n--) {
        tg_buffer_text(out, n == 1 ? "AB" : "AW");
        write_point(out, random, game);
    }
    for (int32_t i = 0, nodes = tg_random_below(random, MOST_NODES); i < nodes; i++) {
        int32_t kind = i ? tg_random_below(random, 40) : 39;
        tg_buffer_text(out, kind < 3                ? (const char *[]){";AB", ";AW", ";AE"}[kind]
                            : (i + (kind == 3)) % 2 ? ";W"
                                                    : ";B");
        if (kind == 4)
            tg_buffer_text(out, "[]");
        else
            write_point(out, random, game);
    }
    tg_buffer_text(out, ")");
}

static void replay_plainly(sample *game, const char *sgf)
{
    tg_record *record = record_of(sgf);
    game->count = 0;
    for (const tg_node *node = tg_record_root(record); node; node = tg_node_child(node)) {
        tg_replay *replay = NEW(tg_replay, tg_record_replay, record, node, NULL);
        moment *now = &game->moments[game->count++];
        now->mover = tg_record_move(record, node, &now->point);
        now->moves = tg_game_move_count(replay->game);
        for (tg_point p = 0; p < game->width * game->height; p++)
            now->cells[p / game->width][p % game->width] =
                (uint8_t)tg_position_colour(tg_game_position(replay->game), p);
        free_early(replay);
    }
    free_early(record);
}

static tg_pattern random_pattern(tg_random *random)
{
    const sample *game = &samples[tg_random_below(random, GAMES)];
    int32_t latest = tg_random_below(random, 2) ? game->count : TG_MIN(game->count, 4);
    const moment *now = &game->moments[tg_random_below(random, latest)];
    int32_t size = game->width * game->height;
    tg_pattern pattern = {{game->width, game->height},
                          .last = {game->width - 1, game->height - 1},
                          .on_any_board = tg_random_below(random, 2)};
    bool has_wildcards = tg_random_below(random, 2);
    for (tg_point p = 0; p < size; p++)
        pattern.cells[p / game->width][p % game->width] =
            has_wildcards && !tg_random_below(random, 4)
                ? TG_WILDCARD
                : now->cells[p / game->width][p % game->width];
    tg_point corner = tg_random_below(random, size);
    if (tg_random_below(random, 8))
        assert_ok(tg_pattern_crop(&pattern, corner, tg_random_below(random, size), NULL));
    return pattern;
}

/* One way of laying the pattern's whole board over a game's, perhaps partly off it. */
typedef struct overlay {
    const tg_pattern *pattern;
    const sample *game;
    int turns; /* 1 mirrors the columns, 2 the rows, and 4 then transposes */
    bool swaps;
    int32_t right, down;
} overlay;

static tg_cell cell_under(const overlay *o, int32_t column, int32_t row)
{
    column = o->turns & 1 ? o->pattern->board.column - 1 - column : column;
    row = o->turns & 2 ? o->pattern->board.row - 1 - row : row;
    return (tg_cell){(o->turns & 4 ? row : column) + o->right,
                     (o->turns & 4 ? column : row) + o->down};
}

static bool is_on(tg_cell cell, int32_t width, int32_t height)
{
    return cell.column >= 0 && cell.column < width && cell.row >= 0 && cell.row < height;
}

/* The rectangle is on the game's board, and so is what lies round it exactly where that is on the
 * pattern's. */
static bool fits(const overlay *o)
{
    const tg_pattern *p = o->pattern;
    for (int32_t row = p->first.row - 1; row <= p->last.row + 1; row++)
        for (int32_t column = p->first.column - 1; column <= p->last.column + 1; column++)
            if (is_on((tg_cell){column, row}, p->board.column, p->board.row) !=
                is_on(cell_under(o, column, row), o->game->width, o->game->height))
                return false;
    return true;
}

static tg_colour recoloured(const overlay *o, tg_colour colour)
{
    return o->swaps && colour ? tg_opponent(colour) : colour;
}

/* What an overlay asks of each point of the game's board, with 9 outside the rectangle. */
typedef struct demand {
    uint8_t cells[LONGEST][LONGEST];
} demand;

static demand demand_of(const overlay *o)
{
    const tg_pattern *p = o->pattern;
    demand wanted;
    memset(&wanted, 9, sizeof wanted);
    for (int32_t row = p->first.row; row <= p->last.row; row++)
        for (int32_t column = p->first.column; column <= p->last.column; column++) {
            tg_cell cell = cell_under(o, column, row);
            uint8_t symbol = p->cells[row][column];
            wanted.cells[cell.row][cell.column] =
                symbol == TG_WILDCARD ? symbol : (uint8_t)recoloured(o, symbol);
        }
    return wanted;
}

static bool meets(const moment *now, const demand *wanted)
{
    for (int32_t row = 0; row < LONGEST; row++)
        for (int32_t column = 0; column < LONGEST; column++)
            if (wanted->cells[row][column] < TG_WILDCARD &&
                wanted->cells[row][column] != now->cells[row][column])
                return false;
    return true;
}

typedef struct plain_match {
    const moment *stands;
    const moment *next; /* after the continuation, or NULL */
    bool has_tenuki;
} plain_match;

static bool match_plainly(plain_match *out, const sample *game, const demand *wanted)
{
    const moment *now = game->moments, *end = now + game->count;
    while (now < end && !meets(now, wanted))
        now++;
    if (now == end)
        return false;
    *out = (plain_match){now};
    while (++now < end) {
        if (now->mover && now->point >= 0 &&
            wanted->cells[now->point / game->width][now->point % game->width] <= TG_WILDCARD) {
            out->next = now;
            break;
        }
        out->has_tenuki |= now->mover != TG_EMPTY;
        if (!meets(now, wanted))
            break;
    }
    return true;
}

/* Whether the overlay puts this continuation on the move that was made. */
static bool reads_as(const overlay *o, const moment *next, const tg_continuation *c)
{
    int32_t width = o->pattern->board.column;
    tg_cell cell = cell_under(o, c->points[0] % width, c->points[0] / width);
    return recoloured(o, c->colour) == next->mover && cell.column == next->point % o->game->width &&
           cell.row == next->point / o->game->width;
}

/* Where an overlay puts the pattern's stones, and which edges. Overlays that agree in it are one
 * match. A pattern without stones is told by its ends, in a direction in which it has no edge. */
typedef struct identity {
    int8_t stones[LONGEST][LONGEST];
    int8_t edges[4], ends[4]; /* by direction in the game: the line's number + 100, or 0 */
} identity;

static bool identify(identity *out, const overlay *o)
{
    const tg_pattern *p = o->pattern;
    bool has_stones = false;
    memset(out, 0, sizeof *out);
    for (int32_t row = p->first.row; row <= p->last.row; row++)
        for (int32_t column = p->first.column; column <= p->last.column; column++) {
            tg_cell cell = cell_under(o, column, row);
            if (p->cells[row][column] % TG_WILDCARD == TG_EMPTY)
                continue;
            if (!is_on(cell, o->game->width, o->game->height))
                return false;
            out->stones[cell.row][cell.column] = (int8_t)recoloured(o, p->cells[row][column]);
            has_stones = true;
        }
    bool touches[4] = {!p->first.column, p->last.column == p->board.column - 1, !p->first.row,
                       p->last.row == p->board.row - 1};
    for (int side = 0; side < 4; side++) {
        tg_cell end = side % 2 ? p->last : p->first;
        int step = side % 2 ? 1 : -1;
        tg_cell on = cell_under(o, end.column, end.row);
        tg_cell past = cell_under(o, end.column + step * (side < 2), end.row + step * (side >= 2));
        int direction = past.row == on.row ? past.column > on.column : 2 + (past.row > on.row);
        int8_t line = (int8_t)(100 + (direction < 2 ? on.column : on.row));
        if (touches[side])
            out->edges[direction] = line;
        else if (!has_stones && !touches[side ^ 1])
            out->ends[direction] = line;
    }
    return true;
}

/* All that the options allow, whether or not they fit. */
static int32_t list_overlays(overlay *out, const sample *game, const tg_pattern *pattern,
                             const tg_search_options *options)
{
    int32_t count = 0, area = game->width * game->height;
    tg_cell own = pattern->board;
    bool is_same_size =
        area == own.column * own.row && (own.column == game->width || own.row == game->width);
    for (int way = 0; way < (options->same_colours ? 8 : 16); way++)
        for (int32_t shift = 0; shift < 4 * LONGEST * LONGEST; shift++) {
            overlay o = {pattern,
                         game,
                         way % 8,
                         way >= 8,
                         shift % (2 * LONGEST) - LONGEST,
                         shift / (2 * LONGEST) - LONGEST};
            bool is_in_place = !o.right && !o.down && is_same_size &&
                               (o.turns & 4 ? own.row : own.column) == game->width;
            if ((is_same_size || pattern->on_any_board) &&
                (!options->same_orientation || !o.turns) && (!options->same_place || is_in_place))
                out[count++] = o;
        }
    return count;
}

typedef struct expected {
    int32_t searched, hits;
    int64_t matches, tenuki;
    tg_outcomes outcomes[2 * LONGEST * LONGEST]; /* by the result's continuations */
    int64_t after_tenuki[2 * LONGEST * LONGEST];
} expected;

/* Exactly one of the result's continuations must be this match's, by any overlay of its place. */
static void count_continuation(expected *sum, const tg_search_result *result, const overlay *same,
                               int32_t same_count, const plain_match *match)
{
    int32_t found = 0;
    for (int32_t i = 0; i < result->continuation_count; i++) {
        bool is_it = false;
        for (int32_t k = 0; k < same_count; k++)
            is_it |= reads_as(&same[k], match->next, &result->continuations[i]);
        found += is_it;
        sum->outcomes[i].count += is_it;
        sum->outcomes[i].wins += is_it && same->game->winner == match->next->mover;
        sum->outcomes[i].losses += is_it && same->game->winner == tg_opponent(match->next->mover);
        sum->after_tenuki[i] += is_it && match->has_tenuki;
    }
    assert_int_equal(found, 1);
}

static bool is_earlier(const plain_match *a, const plain_match *b)
{
    return a->stands != b->stands ? a->stands < b->stands
                                  : a->next && (!b->next || a->next < b->next);
}

/* Whether the continuation can be read as that colour's, at a point of the rectangle. */
static bool is_by(tg_colour colour, const overlay *same, int32_t count, const moment *next)
{
    for (const overlay *o = same; next && o < same + count; o++)
        if (recoloured(o, next->mover) == colour)
            for (int32_t row = o->pattern->first.row; row <= o->pattern->last.row; row++)
                for (int32_t column = o->pattern->first.column; column <= o->pattern->last.column;
                     column++) {
                    tg_cell cell = cell_under(o, column, row);
                    if (cell.column == next->point % o->game->width &&
                        cell.row == next->point / o->game->width)
                        return true;
                }
    return false;
}

/* The matches of a game. Returns how many, or -1 if no overlay fits. */
static int32_t list_matches(plain_match *matches, identity *identities, const overlay *all,
                            int32_t count)
{
    int32_t found = -1;
    for (const overlay *o = all; o < all + count; o++) {
        tg_cell first = cell_under(o, o->pattern->first.column, o->pattern->first.row);
        if (!is_on(first, o->game->width, o->game->height) || !fits(o))
            continue;
        found = TG_MAX(found, 0);
        demand wanted = demand_of(o);
        if (!match_plainly(&matches[found], o->game, &wanted))
            continue;
        assert_true(identify(&identities[found], o));
        int32_t same = 0;
        while (memcmp(&identities[same], &identities[found], sizeof(identity)) != 0)
            same++;
        if (is_earlier(&matches[found], &matches[same]))
            matches[same] = matches[found];
        found += same == found;
    }
    return found;
}

static void check_game(expected *sum, const tg_search_result *result, int32_t number,
                       const tg_pattern *pattern, const tg_search_options *options)
{
    static overlay all[MOST_OVERLAYS], same[MOST_OVERLAYS][16];
    static plain_match matches[MOST_OVERLAYS];
    static identity identities[MOST_OVERLAYS];
    static int32_t same_counts[MOST_OVERLAYS];
    int32_t count = list_overlays(all, &samples[number], pattern, options), earliest = INT32_MAX;
    int32_t found = list_matches(matches, identities, all, count);
    sum->searched += found >= 0;
    memset(same_counts, 0, (size_t)TG_MAX(found, 0) * sizeof *same_counts);
    for (int32_t k = 0; k < count && found > 0; k++) {
        identity it;
        bool is_on_board = identify(&it, &all[k]);
        for (int32_t i = 0; is_on_board && i < found; i++)
            if (memcmp(&it, &identities[i], sizeof it) == 0)
                same[i][same_counts[i]++] = all[k];
    }
    for (int32_t i = 0; i < found; i++) {
        if (options->next && !is_by(options->next, same[i], same_counts[i], matches[i].next))
            continue;
        sum->matches++;
        sum->tenuki += matches[i].has_tenuki;
        earliest = TG_MIN(earliest, matches[i].stands->moves);
        if (matches[i].next)
            count_continuation(sum, result, same[i], same_counts[i], &matches[i]);
    }
    if (earliest == INT32_MAX)
        return;
    assert_true(sum->hits < result->hit_count);
    assert_int_equal(result->hits[sum->hits].game, number);
    assert_int_equal(result->hits[sum->hits++].move, earliest);
}

static int64_t check_search(const tg_index *index, const tg_pattern *pattern,
                            tg_search_options options)
{
    tg_search_result *result = search_for(index, pattern, options);
    expected sum = {0};
    for (int32_t game = 0; game < GAMES; game++)
        check_game(&sum, result, game, pattern, &options);
    assert_int_equal(result->searched, sum.searched);
    assert_int_equal(result->hit_count, sum.hits);
    assert_int_equal(result->matches, sum.matches);
    assert_int_equal(result->tenuki[0].count + result->tenuki[1].count, sum.tenuki);
    for (int32_t i = 0; i < result->continuation_count; i++) {
        assert_memory_equal(&result->continuations[i].outcomes, &sum.outcomes[i],
                            sizeof(tg_outcomes));
        assert_int_equal(result->continuations[i].after_tenuki, sum.after_tenuki[i]);
    }
    free_early(result);
    return sum.matches;
}

TEST(the_index_finds_what_a_plain_replay_does)
{
    tg_random random = {1};
    tg_buffer sgf = {0};
    for (int32_t game = 0; game < GAMES; game++) {
        size_t start = sgf.size;
        write_game(&sgf, &random, &samples[game]);
        replay_plainly(&samples[game], tg_buffer_view(&sgf) + start);
    }
    const tg_index *index = index_of(tg_buffer_view(&sgf));
    tg_buffer_release(&sgf);
    int32_t found = 0;
    for (int32_t i = 0; i < PATTERNS; i++) {
        tg_pattern pattern = random_pattern(&random);
        int32_t dice = tg_random_below(&random, 5 * 5 * 5 * 6);
        tg_search_options options = {dice % 5 == 0, dice / 5 % 5 == 0, dice / 25 % 5 == 0,
                                     dice / 125 < 3 ? (tg_colour)(dice / 125) : TG_EMPTY};
        found += check_search(index, &pattern, options) > 1;
    }
    assert_true(found > PATTERNS / 2);
}
