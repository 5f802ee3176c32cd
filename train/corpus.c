#include "corpus.h"

#include <string.h>

enum {
    LEGAL_BIT = 30
};

corpus *corpus_new(const char *text, size_t size)
{
    corpus *made = calloc(1, sizeof *made);
    tg_reader *reader;
    require(!made);
    require(tg_reader_new(&reader, NULL, NULL));
    tg_reader_start(reader, text, size);
    for (tg_record *record; require(tg_reader_next(&record, reader, NULL)), record;) {
        record_list *to =
            tg_graph_point_count(tg_record_graph(record)) == CANVAS ? &made->full : &made->small;
        require(to->count == MOST_RECORDS);
        to->records[to->count++] = record;
    }
    tg_reader_free(reader);
    return made;
}

tg_game *replayed(const tg_record *record, const tg_rules *rules)
{
    tg_replay *replay;
    require(tg_record_replay(&replay, record, NULL, rules, NULL));
    tg_game *game = replay->game;
    replay->game = NULL;
    tg_replay_free(replay);
    return game;
}

void write_inputs(uint32_t points[SIDE][SIDE], float globals[TG_GLOBALS], tg_encoder *encoder,
                  tg_game *game, tg_view view)
{
    tg_cell extent = tg_graph_extent(tg_game_graph(game));
    tg_encoder_begin(encoder, game, view);
    const tg_inputs *inputs = tg_encoder_finish(encoder, game);
    for (int32_t at = 0; at < extent.column * extent.row; at++)
        points[at / extent.column][at % extent.column] =
            inputs->planes[at] | (uint32_t)inputs->is_legal[at] << LEGAL_BIT;
    memcpy(globals, inputs->globals, sizeof inputs->globals);
}
