/* From a game to a network's inputs. A rule that KataGo lacks is given as its nearest one. */
#include "network/inputs.h"

#include <math.h>
#include <string.h>

#include "base/random.h"
#include "network/area.h"
#include "rules/game.h"
#include "tactics/tactics.h"

enum {
    LADDER_PLANES = 3,
    KOMI_BEYOND_BOARD = 20, /* the most that a network has seen */
    KOMI_UNIT = 20
};

struct tg_encoder {
    tg_inputs inputs;
    const tg_history_step *moves[TG_HISTORY]; /* those that are shown, the latest first */
    int32_t move_count;
    tg_position *past;
    tg_ladder *ladder;
    tg_area area;
    bool assumes_suicide;
    bool *marks; /* by point */
    tg_arena arena;
};

tg_encoder *tg_encoder_new(const tg_graph *graph)
{
    tg_encoder *encoder = TG_NEW(tg_encoder, 1);
    if (encoder && !tg_position_new(&encoder->past, graph, NULL) &&
        (encoder->ladder = tg_ladder_new(graph)) &&
        (encoder->area.unconditional = tg_unconditional_new(graph)) &&
        (encoder->area.members = TG_ARENA_NEW(&encoder->arena, tg_point, graph->size)) &&
        (encoder->area.owner = TG_ARENA_NEW(&encoder->arena, uint8_t, graph->size)) &&
        (encoder->area.is_seen = TG_ARENA_NEW(&encoder->arena, uint8_t, graph->size)) &&
        (encoder->inputs.planes = TG_ARENA_NEW(&encoder->arena, uint32_t, graph->size)) &&
        (encoder->inputs.is_legal = TG_ARENA_NEW(&encoder->arena, bool, graph->size)) &&
        (encoder->marks = TG_ARENA_NEW(&encoder->arena, bool, graph->size)))
        return encoder;
    tg_encoder_free(encoder);
    return NULL;
}

void tg_encoder_free(tg_encoder *encoder)
{
    if (!encoder)
        return;
    tg_position_free(encoder->past);
    tg_ladder_free(encoder->ladder);
    tg_unconditional_free(encoder->area.unconditional);
    tg_arena_release(&encoder->arena);
    tg_free(encoder);
}

void tg_encoder_assume_suicide(tg_encoder *encoder)
{
    encoder->assumes_suicide = true;
}

/* Pass stones make a count by territory come out as one by area. */
static bool is_by_territory(const tg_rules *rules)
{
    return rules->counting == TG_COUNTING_TERRITORY && !rules->pass_stones;
}

static bool has_seki_points(const tg_rules *rules)
{
    return rules->seki_points && rules->counting != TG_COUNTING_STONES;
}

/* Only a play with no empty neighbour, or where a stone has stood, can be refused. */
static void find_legal_plays(tg_encoder *encoder, tg_game *game)
{
    const tg_position *position = game->position;
    const tg_history_step *top = tg_history_top(game);
    tg_inputs *inputs = &encoder->inputs;
    memset(encoder->marks, false, (size_t)position->graph->size);
    for (int32_t i = 0; i < top->first_change + top->change_count; i++)
        encoder->marks[game->changes[i].point] = true;
    for (tg_point p = 0; p < position->graph->size; p++) {
        inputs->planes[p] = 1U << TG_PLANE_BOARD;
        if (!(inputs->is_legal[p] = position->colour[p] == TG_EMPTY))
            continue;
        bool has_room = false;
        TG_EACH_NEIGHBOUR (q, position->graph, p)
            has_room |= position->colour[q] == TG_EMPTY;
        if (has_room && !encoder->marks[p])
            continue;
        tg_ruling ruling = tg_game_try_board(game, inputs->colour, p);
        inputs->is_legal[p] = ruling.reason == TG_LEGAL && ruling.lost != 1; /* a pass in effect */
        if ((ruling.reason == TG_KO || ruling.reason == TG_SUPERKO) && ruling.lost != 1) {
            inputs->planes[p] |= 1U << TG_PLANE_KO;
            inputs->key = tg_mix(inputs->key, (uint64_t)p);
        }
    }
}

static bool ends_play(const tg_game *game, const tg_history_step *step)
{
    return step->pass_run >= 2 ||
           (game->rules.ko == TG_KO_SIMPLE && tg_step_ends_second_cycle(game, step));
}

/* Moves are shown as far back as they alternate, and no further than one that ends KataGo's games:
 * a network has seen nothing go on from there. */
static void list_moves(tg_encoder *encoder, const tg_game *game)
{
    tg_colour mover = tg_opponent(encoder->inputs.colour);
    for (const tg_history_step *step = tg_history_top(game); encoder->move_count < TG_HISTORY;
         step--) {
        if (step->kind == TG_STEP_END || (step->kind == TG_STEP_TURN && step[-1].pass_run >= 2))
            step--;
        if (step->kind != TG_STEP_MOVE || step->colour != mover || step->point == TG_NO_POINT)
            return;
        encoder->moves[encoder->move_count++] = step;
        mover = tg_opponent(mover);
        if (ends_play(game, step))
            return;
    }
}

/* A network takes a last pass under area rules to leave every stone alive. Where dead stones are
 * agreed instead, it is not told that the end is near. */
static void note_history(tg_encoder *encoder, const tg_game *game)
{
    const tg_rules *rules = &game->rules;
    tg_inputs *inputs = &encoder->inputs;
    int32_t passes = tg_history_top(game)->pass_run, enough = rules->three_passes ? 2 : 1;
    if (passes == enough && !is_by_territory(rules) && rules->ending != TG_ENDING_AS_IT_STANDS)
        return;
    inputs->globals[TG_GLOBAL_PASS_ENDS] = passes >= enough;
    list_moves(encoder, game);
    for (int32_t i = 0; i < encoder->move_count; i++) {
        if (encoder->moves[i]->point == TG_PASS)
            inputs->globals[TG_GLOBAL_PASSES + i] = 1;
        else
            inputs->planes[encoder->moves[i]->point] |= 1U << (TG_PLANE_MOVES + i);
    }
}

/* A network counts territory as area, less a point for each stone played. */
static float white_bonus(const tg_game *game)
{
    if (is_by_territory(&game->rules))
        return (float)(tg_stones_played(game, TG_BLACK) - tg_stones_played(game, TG_WHITE));
    return (float)tg_compensation_points(game);
}

/* White's gain from a half point that goes to one player, or to nobody. */
static float half_point_to(tg_colour player)
{
    return player == TG_WHITE ? 0.5F : player == TG_BLACK ? -0.5F : 0;
}

static float white_tie_break(const tg_game *game)
{
    tg_score button = game->rules.button ? TG_SCORE_UNIT / 2 : 0; /* one side always gets it */
    return (tg_game_komi(game) + button) % TG_SCORE_UNIT ? 0 : half_point_to(tg_tie_winner(game));
}

/* By area, margins mostly go in steps of two. This wave rises through each komi that allows a tie,
 * where half a point matters most, and falls in between. */
static float parity_wave(float komi, int32_t points)
{
    float past_trough = komi - (float)(points % 2) + 0.5F;
    past_trough -= 2 * floorf(past_trough / 2);
    return 0.5F - fabsf(past_trough - 1);
}

float tg_komi_by_area(const tg_game *game)
{
    return (float)tg_game_komi(game) / TG_SCORE_UNIT + white_bonus(game) +
           half_point_to(tg_button_holder(game));
}

static void note_komi(tg_inputs *inputs, const tg_game *game)
{
    int32_t points = game->position->graph->size;
    float sign = inputs->colour == TG_WHITE ? 1 : -1, most = (float)(points + KOMI_BEYOND_BOARD);
    inputs->tie_break = sign * white_tie_break(game);
    float komi = fmaxf(-most, fminf(most, sign * tg_komi_by_area(game) + inputs->tie_break));
    inputs->globals[TG_GLOBAL_KOMI] = komi / KOMI_UNIT;
    if (!is_by_territory(&game->rules))
        inputs->globals[TG_GLOBAL_PARITY] = parity_wave(komi, points);
}

static void note_rules(float *globals, const tg_rules *rules)
{
    if (rules->ko != TG_KO_SIMPLE) {
        globals[TG_GLOBAL_SUPERKO] = 1;
        globals[TG_GLOBAL_POSITIONAL] = rules->ko == TG_KO_POSITIONAL ? 0.5F : -0.5F;
    }
    globals[TG_GLOBAL_SUICIDE] = rules->suicide != TG_SUICIDE_NONE;
    globals[TG_GLOBAL_TERRITORY] = is_by_territory(rules);
    globals[TG_GLOBAL_SEKI_TAX] = !has_seki_points(rules);
    globals[TG_GLOBAL_GROUP_TAX] = rules->counting == TG_COUNTING_STONES;
}

const tg_inputs *tg_encoder_begin(tg_encoder *encoder, tg_game *game, tg_view view)
{
    tg_inputs *inputs = &encoder->inputs;
    inputs->colour = view.colour ? view.colour : tg_game_to_move(game);
    inputs->key = game->position->hash;
    inputs->key = tg_mix(inputs->key, inputs->colour);
    memset(inputs->globals, 0, sizeof inputs->globals);
    encoder->move_count = 0;
    find_legal_plays(encoder, game);
    if (!view.hides_history)
        note_history(encoder, game);
    note_komi(inputs, game);
    note_rules(inputs->globals, &game->rules);
    inputs->globals[TG_GLOBAL_BUTTON] = tg_button_is_free(game) && !is_by_territory(&game->rules);
    for (int i = TG_GLOBAL_KOMI; i < TG_GLOBALS; i++)
        inputs->key =
            tg_mix(inputs->key, (uint64_t)lrintf(inputs->globals[i] * KOMI_UNIT * TG_SCORE_UNIT));
    return inputs;
}

/* Sets planes on every stone of a chain, and marks it as done. */
static void paint_chain(tg_encoder *encoder, tg_point first, uint32_t planes)
{
    tg_point stone = first;
    do {
        encoder->inputs.planes[stone] |= planes;
        encoder->marks[stone] = true;
        stone = encoder->past->next[stone];
    } while (stone != first);
}

/* Reads one chain of the position `age` moves ago. */
static void read_chain(tg_encoder *encoder, tg_point stone, int age, tg_point ko, uint32_t ladders)
{
    tg_inputs *inputs = &encoder->inputs;
    tg_position *position = encoder->past;
    bool is_own = position->colour[stone] == inputs->colour;
    tg_point points[4];
    int32_t liberties = tg_few_liberties(position, stone, points, age ? 3 : 4);
    int32_t starts =
        liberties == 2 ? tg_ladder_starts(encoder->ladder, position, stone, ko, points) : 0;
    bool is_caught = liberties == 1 ? tg_ladder_catches(encoder->ladder, position, stone) : starts;
    uint32_t planes = is_caught ? ladders : 0;
    if (age == 0) {
        planes |= 1U << (is_own ? TG_PLANE_OWN : TG_PLANE_OPPOSING);
        if (liberties >= 1 && liberties <= 3)
            planes |= 1U << (TG_PLANE_LIBERTIES + liberties - 1);
        while (!is_own && starts--)
            inputs->planes[points[starts]] |= 1U << TG_PLANE_LADDER_START;
    }
    paint_chain(encoder, stone, planes);
}

static tg_point ko_after(const tg_position *position, const tg_history_step *step)
{
    bool stands = tg_step_is_play(step) && position->colour[step->point] != TG_EMPTY;
    return stands ? tg_ko_after(position, step->point, step->change_count - 1) : TG_NO_POINT;
}

static void take_back(tg_position *position, const tg_game *game, const tg_history_step *step)
{
    for (int32_t i = step->change_count - 1; i >= 0; i--) {
        tg_change change = game->changes[step->first_change + i];
        tg_position_set(position, change.point, change.before);
    }
}

/* Where the moves that are shown run out, the earliest position stands for those before it. */
static void read_chains(tg_encoder *encoder, const tg_game *game)
{
    tg_position *position = encoder->past;
    tg_position_copy(position, game->position);
    for (int age = 0; age < LADDER_PLANES && age <= encoder->move_count; age++) {
        if (age)
            take_back(position, game, encoder->moves[age - 1]);
        tg_point ko = ko_after(position, age ? encoder->moves[age - 1] - 1 : tg_history_top(game));
        int last = age == encoder->move_count ? LADDER_PLANES - 1 : age;
        uint32_t ladders = ((2U << last) - (1U << age)) << TG_PLANE_LADDERS;
        memset(encoder->marks, false, (size_t)position->graph->size);
        for (tg_point p = 0; p < position->graph->size; p++)
            if (position->colour[p] != TG_EMPTY && !encoder->marks[p])
                read_chain(encoder, p, age, ko, ladders);
    }
}

const tg_inputs *tg_encoder_finish(tg_encoder *encoder, const tg_game *game)
{
    const tg_rules *rules = &game->rules;
    tg_inputs *inputs = &encoder->inputs;
    read_chains(encoder, game);
    if (is_by_territory(rules))
        return inputs;
    bool suicide = encoder->assumes_suicide || rules->suicide != TG_SUICIDE_NONE;
    const uint8_t *owner =
        tg_area_find(&encoder->area, game->position, suicide, has_seki_points(rules));
    for (tg_point p = 0; p < game->position->graph->size; p++)
        if (owner[p] != TG_EMPTY)
            inputs->planes[p] |=
                1U << (owner[p] == inputs->colour ? TG_PLANE_OWN_AREA : TG_PLANE_OPPOSING_AREA);
    return inputs;
}
