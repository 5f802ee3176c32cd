/* A record that is read must write clean SGF that reads back to the same text and the same game. */
#include "fuzz.h"

#define FUZZ_SGF ""
#define FUZZ_GIB "\\HS\n"
#define FUZZ_NGF ""
#define FUZZ_UGF "[Header]\nPlayerB=A\n"
#define FUZZ_DIAGRAM ""
#ifndef FUZZ_FORMAT
#define FUZZ_FORMAT FUZZ_SGF
#endif

enum {
    MOST_GAMES = 4,
    SMALL_BOARD = 100 /* larger ones would make counting and drawing most of the work */
};

static void check_count_and_drawing(const tg_record *record, const tg_replay *replay)
{
    tg_point dead[SMALL_BOARD];
    int32_t dead_count = tg_replay_dead_stones(replay, record, dead);
    tg_count *count;
    CHECK(tg_game_count(&count, replay->game, dead, dead_count < 0 ? 0 : dead_count, NULL) ==
          TG_OK);
    tg_diagram *diagram;
    char *text;
    CHECK(tg_diagram_of_moves(&diagram, replay->game, 1, 0, TG_LABELS_STANDARD, NULL) == TG_OK);
    tg_diagram_add_markup(diagram, record, replay->node);
    tg_diagram_add_count(diagram, count);
    tg_diagram_crop_to_content(diagram);
    CHECK(tg_diagram_write_text(&text, diagram, NULL) == TG_OK);
    check_printable(text);
    tg_free(text);
    tg_diagram_free(diagram);
    tg_count_free(count);
}

static void check_table(const tg_record *record, const tg_game *game)
{
    tg_table *table;
    tg_record *saved;
    tg_replay *replay;
    CHECK(tg_table_open(&table, record, NULL, NULL, 0, NULL) == TG_OK);
    CHECK(tg_table_record(&saved, table, NULL) == TG_OK);
    CHECK(tg_record_replay(&replay, saved, NULL, NULL, NULL) == TG_OK);
    CHECK(tg_position_hash(tg_game_position(replay->game)) ==
          tg_position_hash(tg_game_position(game)));
    tg_replay_free(replay);
    tg_record_free(saved);
    tg_table_free(table);
}

/* A review that is read can be drawn, and written so that it is read again. */
static void check_review(tg_record *record)
{
    tg_review *review, *again;
    tg_drawing *drawing;
    tg_error err;
    if (tg_record_read_review(&review, record, NULL, &err))
        check_printable(err.message);
    if (!review)
        return;
    CHECK(tg_drawing_of_review(&drawing, review, NULL, NULL) == TG_OK);
    CHECK(tg_record_annotate(record, review, NULL) == TG_OK);
    CHECK(tg_record_read_review(&again, record, NULL, NULL) == TG_OK);
    CHECK(!again || again->mistake_count == review->mistake_count);
    tg_drawing_free(drawing);
    tg_review_free(again);
    tg_review_free(review);
}

/* An index gives the record back whole, and finds its last position. */
static void check_index(const tg_record *record, const char *written)
{
    tg_indexer *indexer;
    tg_index *index;
    tg_record *kept;
    tg_search_result *found = NULL;
    tg_pattern pattern;
    void *bytes;
    char *text;
    size_t size;
    CHECK(!tg_indexer_new(&indexer, NULL) && !tg_indexer_add_source(indexer, "", "", NULL));
    CHECK(!tg_indexer_add(indexer, record, "", 1, NULL));
    CHECK(!tg_indexer_write(&bytes, &size, indexer, "", NULL));
    CHECK(!tg_index_open(&index, bytes, size, NULL) && !tg_index_record(&kept, index, 0, NULL));
    CHECK(!tg_record_write(&text, kept, NULL));
    check_same_text(written, text);
    if (!tg_pattern_of_record(&pattern, kept, NULL, NULL))
        CHECK(!tg_index_search(&found, index, &pattern, NULL, NULL) && found->hit_count == 1);
    tg_search_result_free(found);
    found = NULL;
    if (!tg_pattern_of_record(&pattern, record, NULL, NULL)) /* what a diagram showed */
        CHECK(!tg_index_search(&found, index, &pattern, NULL, NULL));
    tg_search_result_free(found);
    tg_free(text);
    tg_record_free(kept);
    tg_index_free(index);
    tg_free(bytes);
    tg_indexer_free(indexer);
}

static void check_record(const tg_record *record)
{
    char *first, *second;
    tg_record *again;
    for (int32_t i = 0; i < tg_record_warning_count(record); i++)
        check_printable(tg_record_warning(record, i));
    CHECK(tg_record_write(&first, record, NULL) == TG_OK);
    check_printable(first);
    static tg_reader *reader;
    CHECK(reader || tg_reader_new(&reader, NULL, NULL) == TG_OK);
    tg_reader_start(reader, first, strlen(first));
    CHECK(tg_reader_next(&again, reader, NULL) == TG_OK && again);
    CHECK(tg_record_write(&second, again, NULL) == TG_OK);
    check_same_text(first, second);
    CHECK(tg_record_fingerprint(record) == tg_record_fingerprint(again));
    check_index(record, first);
    check_review(again);
    CHECK(tg_record_merge(again, record, NULL) == TG_OK);
    tg_replay *replay;
    CHECK(tg_record_replay(&replay, record, NULL, NULL, NULL) == TG_OK);
    if (tg_graph_point_count(tg_record_graph(record)) <= SMALL_BOARD) {
        check_count_and_drawing(record, replay);
        check_table(record, replay->game);
    }
    tg_replay_free(replay);
    tg_record_free(again);
    tg_free(first);
    tg_free(second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static tg_reader *readers[2]; /* opening charsets is slow, so these serve every run */
    tg_reader_options options = {.for_patterns = size % 2};
    CHECK(readers[size % 2] || tg_reader_new(&readers[size % 2], &options, NULL) == TG_OK);
    tg_reader *reader = readers[size % 2];
    size_t start = sizeof FUZZ_FORMAT - 1;
    char *bytes = malloc(start + size + !size);
    CHECK(bytes);
    memcpy(bytes, FUZZ_FORMAT, start);
    memcpy(bytes + start, data, size);
    tg_looks_like_record(bytes, start + size);
    tg_reader_start(reader, bytes, start + size);
    for (int game = 0; game < MOST_GAMES; game++) {
        tg_record *record;
        tg_error err;
        if (tg_reader_next(&record, reader, &err))
            check_printable(err.message);
        else if (record)
            check_record(record);
        tg_record_free(record);
    }
    free(bytes);
    return 0;
}
