/* The positions, rules and players that episodes begin with. */
#include <math.h>

#include "board/symmetry.h"
#include "pool.h"
#include "rules/game.h"

enum {
    LARGEST_KOMI = 120
};

static const tg_graph *grid(pool *p, int32_t columns, int32_t rows)
{
    tg_graph **graph = &p->graphs[columns][rows];
    if (!*graph) {
        require(tg_graph_grid(graph, columns, rows, NULL));
        require(!(p->encoders[columns][rows] = tg_encoder_new(*graph)));
    }
    return *graph;
}

void set_komi(tg_rules *rules, float komi)
{
    komi = fmaxf(-LARGEST_KOMI, fminf(LARGEST_KOMI, komi));
    rules->komi = rules->handicap_komi = lrintf(2 * komi) * (TG_SCORE_UNIT / 2);
}

static tg_rules any_rules(pool *p)
{
    static const char *const names[] = {
        "japanese",     "japanese",  "japanese", "japanese-official", "japanese", "chinese",
        "chinese",      "chinese",   "aga",      "chinese-kgs",       "ing",      "new-zealand",
        "tromp-taylor", "aga-button"};
    tg_rules rules;
    require(tg_rules_named(&rules, names[from_to(p, 0, TG_COUNT_OF(names) - 1)], NULL));
    rules.placement = TG_PLACEMENT_EITHER;
    if (happens(p, 2))
        rules.counting = TG_COUNTING_STONES;
    if (happens(p, 40))
        set_komi(&rules, 7 + between(p, -7, 7) + between(p, -7, 7));
    return rules;
}

/* A record's game, taken back to a point between two fractions of its length. */
static tg_game *recorded_game(pool *p, const record_list *from, const tg_rules *rules,
                              float earliest)
{
    tg_game *game = replayed(from->records[from_to(p, 0, from->count - 1)], rules);
    int32_t kept = (int32_t)((float)(tg_game_move_count(game) + 1) * between(p, earliest, 1));
    while ((tg_game_move_count(game) > kept || tg_game_phase(game) != TG_PHASE_PLAY) &&
           tg_game_undo(game))
        continue;
    return game;
}

bool play(tg_game *game, tg_point point)
{
    tg_ruling ruling;
    require(tg_game_play(game, tg_game_to_move(game), point, &ruling, NULL));
    return ruling.reason == TG_LEGAL;
}

static tg_game *empty_game(pool *p, int32_t columns, int32_t rows, const tg_rules *rules)
{
    tg_game *game;
    int32_t most = (columns < rows ? columns : rows) / 2;
    int32_t handicap = happens(p, 28) ? from_to(p, 1, most) : 0;
    require(tg_game_new(&game, grid(p, columns, rows), rules, handicap, NULL));
    while (tg_game_phase(game) == TG_PHASE_HANDICAP)
        play(game, from_to(p, 0, columns * rows - 1));
    for (int32_t left = happens(p, 30) ? from_to(p, 0, most) : 0; left; left--)
        play(game, from_to(p, 0, columns * rows - 1));
    return game;
}

static tg_game *small_game(pool *p, const tg_rules *rules)
{
    int32_t choice = from_to(p, 0, 99), side = from_to(p, 4, 18);
    if (choice < 10)
        return recorded_game(p, &p->corpus->small, rules, 0);
    if (choice < 50)
        return choice < 37 ? empty_game(p, 9, 9, rules) : empty_game(p, 13, 13, rules);
    if (choice < 86)
        side = from_to(p, 3, 8);
    return empty_game(p, side, choice < 94 ? side : from_to(p, 3, SIDE), rules);
}

/* The stones of a 19x19 position, from a record or from one of the pool's games, under any
 * symmetry. */
static void pick_position(pool *p, uint8_t stones[SIDE][SIDE])
{
    const episode *other = &p->episodes[from_to(p, 0, p->count - 1)];
    bool is_own = other->game && other->kind <= ENDGAME && tg_game_move_count(other->game) > 90;
    tg_game *game = is_own ? other->game : recorded_game(p, &p->corpus->full, NULL, 0.45F);
    int32_t symmetry = from_to(p, 0, TG_SYMMETRIES - 1);
    const tg_graph *graph = game->position->graph;
    for (tg_point i = 0; i < CANVAS; i++) {
        tg_cell cell = tg_symmetry_cell(graph->extent, graph->cells[i], symmetry);
        stones[cell.row][cell.column] = game->position->colour[i];
    }
    if (!is_own)
        tg_game_free(game);
}

static int32_t beyond(int32_t value, int32_t first, int32_t count)
{
    return value < first ? first - value : value < first + count ? 0 : value - first - count + 1;
}

/* A window of such a position. A frame is a margin, a solid wall, and a last line with eyes. */
static tg_game *cut_out(pool *p, episode *e, tg_rules rules)
{
    uint8_t stones[SIDE][SIDE];
    pick_position(p, stones);
    bool is_side = e->kind != CROP && happens(p, 25);
    int32_t margin = from_to(p, 0, is_side ? 1 : 2), frame = e->kind == FRAMED ? margin + 2 : 0;
    int32_t width =
        e->kind == CROP ? from_to(p, 7, 13) : from_to(p, 5, is_side ? 13 - 2 * frame : 9);
    int32_t height = e->kind == CROP ? from_to(p, 7, 13) : from_to(p, 4, is_side ? 7 : 9);
    int32_t first_column = is_side ? from_to(p, 2, SIDE - 2 - width) : 0;
    int32_t left = e->kind == BARE ? first_column : is_side * frame;
    int32_t columns = e->kind == BARE ? SIDE : left + width + frame;
    int32_t rows = e->kind == BARE ? SIDE : height + frame;
    for (int32_t tries = e->kind == CROP ? 0 : from_to(p, 0, 7); tries; tries--)
        stones[from_to(p, 0, height - 1)][first_column + from_to(p, 0, width - 1)] =
            happens(p, 75) ? TG_EMPTY : from_to(p, TG_BLACK, TG_WHITE);

    int32_t outside[TG_WHITE + 1] = {0};
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            outside[stones[y][first_column + x]] +=
                y >= height - 2 || x >= width - 2 || (is_side && x < 2);
    tg_colour wall = outside[TG_BLACK] > outside[TG_WHITE] ? TG_BLACK : TG_WHITE;

    tg_position *position;
    require(tg_position_new(&position, grid(p, columns, rows), NULL));
    for (int32_t y = 0; y < rows; y++)
        for (int32_t x = 0; x < columns; x++) {
            int32_t across = beyond(x, left, width), down = beyond(y, 0, height);
            int32_t depth = across > down ? across : down;
            bool is_wall = frame && (depth == frame - 1 || (depth == frame && (x + y) % 3));
            if (!depth || is_wall)
                tg_position_set(position, y * columns + x,
                                depth ? wall : stones[y][first_column + x - left]);
        }
    tg_position_remove_surrounded(position, tg_opponent(wall));
    tg_position_remove_surrounded(position, wall);

    tg_stone list[CANVAS];
    int32_t count = 0;
    for (tg_point i = 0; i < columns * rows; i++)
        if (position->colour[i] != TG_EMPTY)
            list[count++] = (tg_stone){i, position->colour[i]};
    if (e->kind != BARE)
        set_komi(&rules, 1.2F * (float)(position->counts[TG_BLACK] - position->counts[TG_WHITE]) *
                             (rules.counting == TG_COUNTING_TERRITORY ? 0.4F : 1));
    tg_position_free(position);
    tg_game *game;
    require(tg_game_new(&game, grid(p, columns, rows), &rules, 0, NULL));
    require(tg_game_set_up(game, list, count, from_to(p, TG_BLACK, TG_WHITE), NULL));
    if (e->kind == BARE)
        e->window = (tg_cell){.column = left + width + 1, .row = height + 1};
    return game;
}

void begin_episode(pool *p, episode *e)
{
    tg_game_free(e->game);
    *e = (episode){e->kind, .window = {.column = SIDE, .row = SIDE}};
    tg_rules rules = any_rules(p);
    e->game = e->kind == FROM_RECORD
                  ? recorded_game(p, &p->corpus->full, happens(p, 15) ? NULL : &rules, 0)
              : e->kind == ENDGAME ? recorded_game(p, &p->corpus->full, &rules, 0.9F)
              : e->kind == WHOLE   ? empty_game(p, SIDE, SIDE, &rules)
              : e->kind == SMALL   ? small_game(p, &rules)
                                   : cut_out(p, e, rules);
    tg_cell extent = tg_graph_extent(tg_game_graph(e->game));
    e->columns = extent.column;
    e->rows = extent.row;
    grid(p, e->columns, e->rows);
    e->evaluations_left = e->kind == FROM_RECORD
                              ? from_to(p, 1, 2) + happens(p, 30) * from_to(p, 1, 10)
                          : e->kind == BARE   ? from_to(p, 2, 8)
                          : e->kind == FRAMED ? from_to(p, 4, 20)
                                              : 2 * e->columns * e->rows;
    bool is_weak = happens(p, e->kind == ENDGAME ? 35 : 60);
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++)
        e->temperature[colour] = is_weak ? between(p, 1, 2) : between(p, 0.8F, 1.2F);
    e->nearness = is_weak ? expf(between(p, 0, 2.5F)) : 1;
    e->blunders = is_weak ? from_to(p, 0, 8) : 1;
    e->policy_reuse = e->kind == FRAMED || e->kind == BARE ? 5 : is_weak ? from_to(p, 0, 65) : 12;
    e->evens_komi = happens(p, e->kind >= CROP ? 88 : 65);
}
