#include "indexes.h"

char *index_bytes_of(const char *sgf, size_t *size)
{
    tg_indexer *indexer;
    tg_reader *reader;
    void *bytes;
    assert_ok(tg_indexer_new(&indexer, NULL));
    assert_ok(tg_indexer_add_source(indexer, "games.zip", "stamp", NULL));
    assert_ok(tg_reader_new(&reader, NULL, NULL));
    tg_reader_start(reader, sgf, strlen(sgf));
    for (int32_t number = 1;; number++) {
        tg_record *record;
        assert_ok(tg_reader_next(&record, reader, NULL));
        if (!record)
            break;
        assert_ok(tg_indexer_add(indexer, record, "all.sgf", number, NULL));
        tg_record_free(record);
    }
    assert_ok(tg_indexer_write(&bytes, size, indexer, "note", NULL));
    tg_reader_free(reader);
    tg_indexer_free(indexer);
    return OWNED(char, bytes);
}

tg_index *index_of(const char *sgf)
{
    size_t size;
    const char *bytes = index_bytes_of(sgf, &size);
    return NEW(tg_index, tg_index_open, bytes, size);
}

tg_pattern pattern_of(const char *text)
{
    tg_pattern pattern;
    assert_ok(tg_pattern_of_record(&pattern, record_of(text), NULL, NULL));
    return pattern;
}

tg_search_result *search_for(const tg_index *index, const tg_pattern *pattern,
                             tg_search_options options)
{
    return NEW(tg_search_result, tg_index_search, index, pattern, &options);
}
