#include "service/answers/checked_game.h"

#include <stdio.h>

#include "service/wording/game.h"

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
    if (fails(tg_game_cycle(&cycle, game, ruling->number, NULL)))
        return object;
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

static void put_rulings(tg_buffer *out, const checked_game *game, const char *key,
                        const tg_ruling *rulings, int32_t count,
                        json_t *(*describe)(const tg_game *, const tg_ruling *))
{
    json_write_member(out, key, "[");
    for (int32_t i = 0; i < count; i++) {
        tg_buffer_text(out, i ? ", " : "");
        json_write(out, describe(game->replay->game, &rulings[i]), 0);
        if (game->after_ruling)
            game->after_ruling(game->context);
    }
    tg_buffer_text(out, "]");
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

void json_write_checked_game(tg_buffer *out, const checked_game *game)
{
    const tg_replay *replay = game->replay;
    const tg_record *record = game->record;
    const tg_game *played = replay->game;
    const tg_position *position = tg_game_position(played);
    char komi[TG_SCORE_TEXT_SIZE], rules[TG_RULES_TEXT_SIZE];
    put_board(out, tg_record_graph(record));
    json_write_text(out, "rules", tg_rules_format(tg_game_rules(played), false, rules));
    json_write_member(out, "komi",
                      replay->terms.has_komi || game->is_komi_given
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
    put_rulings(out, game, "illegal", replay->illegal, replay->illegal_count, json_illegal);
    put_rulings(out, game, "cycles", replay->cycles, replay->cycle_count, json_cycle);
    if (tg_record_warning_count(record))
        json_write_value(out, "warnings", json_warnings(record));
    else
        json_write_member(out, "warnings", "[]");
}
