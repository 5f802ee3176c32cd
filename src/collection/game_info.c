/* What a record says of its game, gathered for filters, lists and the index. */
#include <tengen/collection.h>

#include "record/points.h"

tg_game_info tg_record_game_info(const tg_record *record)
{
    tg_terms terms = tg_record_terms(record);
    tg_cell extent = tg_graph_is_rectangle(record->graph) ? record->graph->extent : (tg_cell){0};
    tg_game_info info = {.black = tg_record_info(record, "PB"),
                         .white = tg_record_info(record, "PW"),
                         .black_rank = tg_record_info(record, "BR"),
                         .white_rank = tg_record_info(record, "WR"),
                         .black_team = tg_record_info(record, "BT"),
                         .white_team = tg_record_info(record, "WT"),
                         .event = tg_record_info(record, "EV"),
                         .name = tg_record_info(record, "GN"),
                         .date = tg_record_info(record, "DT"),
                         .result = tg_record_info(record, "RE"),
                         .board = tg_graph_description(record->graph),
                         .width = extent.column,
                         .height = extent.row,
                         .day = tg_record_date(record),
                         .handicap = terms.handicap,
                         .has_komi = terms.has_komi,
                         .komi = terms.rules.komi,
                         .outcome = terms.result};
    for (const tg_node *node = record->root; node; node = node->child)
        info.move_count += tg_move_of(node) != NULL;
    return info;
}
