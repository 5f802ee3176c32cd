#include "picture/position_details.h"

#include <stdlib.h>

#include "base/allocation.h"

const option DETAIL_OPTIONS[] = {
    {"chains", NULL, "list the chains"},
    {"liberties", NULL, "list the chains with their liberties"},
    {"ataris", NULL, "list the chains in atari"},
    {"regions", NULL, "list the regions of empty points, and who surrounds each: nobody, for dame"},
    {"legal", NULL, "list the legal moves, and why other empty points are not"},
    {0}};

typedef enum listing {
    CHAINS,
    ATARIS,
    REGIONS
} listing;

static const char *const LISTING_KEYS[] = {"chains", "ataris", "regions"};

static bool is_asked(const arguments *args, listing kind)
{
    return has_option(args, LISTING_KEYS[kind]) ||
           (kind == CHAINS && has_option(args, "liberties"));
}

static bool belongs(const tg_block *block, listing kind)
{
    return (kind == REGIONS) == (block->colour == TG_EMPTY) &&
           (kind != ATARIS || block->liberty_count == 1);
}

static tg_survey *survey_of(const tg_game *game)
{
    tg_survey *survey;
    REQUIRE(tg_position_survey, &survey, tg_game_position(game));
    return survey;
}

static void say_block(tg_buffer *out, const tg_graph *graph, const tg_block *block,
                      tg_labels labels, bool with_liberties)
{
    if (block->colour)
        say(out, "  %s, %d libert%s: ", tg_colour_name(block->colour), block->liberty_count,
            block->liberty_count == 1 ? "y" : "ies");
    else
        say(out, "  %d point%s, surrounded by %s: ", block->size, plural(block->size),
            block->surrounded_by ? tg_colour_name(block->surrounded_by) : "neither");
    say_points(out, graph, block->points, block->size, labels);
    if (with_liberties && block->liberty_count) {
        say(out, "; %s at ", block->liberty_count == 1 ? "liberty" : "liberties");
        say_points(out, graph, block->liberties, block->liberty_count, labels);
    }
    say(out, "\n");
}

static void say_legal_moves(tg_buffer *out, tg_game *game, tg_labels labels)
{
    const tg_graph *graph = tg_game_graph(game);
    tg_colour mover = tg_game_to_move(game);
    tg_point *points = allocate((size_t)tg_graph_point_count(graph) + 1, sizeof *points);
    int32_t count = tg_game_legal_plays(game, points);
    tg_ruling pass = tg_game_try(game, mover, TG_PASS);
    char why[TG_MESSAGE_SIZE];
    points[count] = TG_PASS;
    say(out, "Legal moves for %s: ", tg_colour_name(mover));
    if (pass.reason == TG_PLAY_IS_OVER)
        say(out, "none, since %s", tg_game_explain(game, &pass, labels, why));
    say_points(out, graph, points, count + (pass.reason == TG_LEGAL), labels);
    say(out, "\n");
    for (tg_point p = 0; p < tg_graph_point_count(graph) && pass.reason != TG_PLAY_IS_OVER; p++) {
        if (tg_position_colour(tg_game_position(game), p))
            continue;
        tg_ruling ruling = tg_game_try(game, mover, p);
        if (ruling.reason)
            say(out, "  %s\n", tg_game_explain(game, &ruling, labels, why));
    }
    free(points);
}

void say_details(tg_buffer *out, const arguments *args, tg_game *game, tg_labels labels)
{
    static const char *const titles[] = {"Chains", "In atari", "Regions"};
    tg_survey *survey = survey_of(game);
    for (listing kind = CHAINS; kind <= REGIONS; kind++) {
        int32_t count = 0;
        for (int32_t i = 0; is_asked(args, kind) && i < survey->block_count; i++) {
            if (!belongs(&survey->blocks[i], kind))
                continue;
            if (count++ == 0)
                say(out, "%s:\n", titles[kind]);
            say_block(out, tg_game_graph(game), &survey->blocks[i], labels,
                      kind == ATARIS || has_option(args, "liberties"));
        }
        if (is_asked(args, kind) && count == 0)
            say(out, "%s: none\n", titles[kind]);
    }
    tg_survey_free(survey);
    if (has_option(args, "legal"))
        say_legal_moves(out, game, labels);
}

static json_t *json_block(const tg_graph *graph, const tg_block *block)
{
    json_t *points = json_points(graph, block->points, block->size);
    if (!block->colour)
        return json_pack("{so so}", "points", points, "surrounded_by",
                         json_colour(block->surrounded_by));
    return json_pack("{so so so}", "colour", json_colour(block->colour), "stones", points,
                     "liberties", json_points(graph, block->liberties, block->liberty_count));
}

void json_put_details(json_t *object, const arguments *args, tg_game *game)
{
    const tg_graph *graph = tg_game_graph(game);
    tg_point *points = allocate((size_t)tg_graph_point_count(graph), sizeof *points);
    json_put(object, "size", json_size(graph));
    json_put(object, "board", json_text(tg_graph_description(graph)));
    json_put(object, "moves", json_integer(tg_game_move_count(game)));
    json_put(object, "to_play", json_colour(tg_game_to_move(game)));
    json_put(object, "last_move", json_point(graph, tg_game_last_move(game).point));
    json_put(object, "ko", json_point(graph, tg_game_ko_point(game)));
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        int32_t count = 0;
        for (tg_point p = 0; p < tg_graph_point_count(graph); p++)
            if (tg_position_colour(tg_game_position(game), p) == colour)
                points[count++] = p;
        json_put(object, colour == TG_BLACK ? "black_points" : "white_points",
                 json_points(graph, points, count));
        json_put(object, colour == TG_BLACK ? "captured_by_black" : "captured_by_white",
                 json_integer(tg_game_prisoners(game, colour)));
    }
    tg_survey *survey = survey_of(game);
    for (listing kind = CHAINS; kind <= REGIONS; kind++) {
        if (!is_asked(args, kind))
            continue;
        json_t *list = json_array();
        for (int32_t i = 0; i < survey->block_count; i++)
            if (belongs(&survey->blocks[i], kind))
                json_add(list, json_block(graph, &survey->blocks[i]));
        json_put(object, LISTING_KEYS[kind], list);
    }
    tg_survey_free(survey);
    if (has_option(args, "legal"))
        json_put(object, "legal", json_points(graph, points, tg_game_legal_plays(game, points)));
    free(points);
}
