/* Indexing and searching, with each allocation failing in turn. */
#include "scenario.h"

static void *make_index(size_t *size, const tg_record *record, const tg_index *earlier)
{
    tg_indexer *indexer;
    void *bytes;
    MAKE(indexer, tg_indexer_new(&indexer, ERR));
    TRY(tg_indexer_add_source(indexer, "a.sgf", "1", ERR));
    if (earlier)
        TRY(tg_indexer_copy(indexer, earlier, 0, ERR));
    TRY(tg_indexer_add(indexer, record, "", 1, ERR));
    NOTE(tg_indexer_size(indexer));
    MAKE(bytes, tg_indexer_write(&bytes, size, indexer, "note", ERR));
    DO(tg_indexer_free(indexer));
    return bytes;
}

static void read_index(const tg_index *index)
{
    tg_record *record;
    tg_index_group *groups;
    int32_t count;
    NOTE(tg_index_source_count(index) + tg_index_source_at(index, 0).game_count);
    NOTE(tg_index_game_count(index) + tg_index_game(index, 1).info.day);
    NOTE(tg_index_game_passes(index, 0, NULL) + *tg_index_note(index));
    NOTE(tg_index_record_fits(index, 0, 40));
    MAKE(record, tg_index_record(&record, index, 0, ERR));
    note_record(record);
    MAKE(groups, tg_index_groups(&groups, &count, index, TG_BY_PLAYER, NULL, NULL, ERR));
    NOTE(count + groups->games);
    tg_free(groups);
    tg_record_free(record);
}

static void search_index(const tg_index *index)
{
    static const char diagram[] = "$$ +----\n$$ | X ?\n$$ | . .\n", game[] = "(;SZ[3];B[cc];W[ba])";
    tg_record *record;
    tg_position *position;
    tg_pattern pattern;
    tg_search_result *found;
    int32_t move;
    MAKE(record, tg_record_parse(&record, diagram, strlen(diagram), ERR));
    MAKE(position, tg_position_new(&position, tg_record_graph(record), ERR));
    TRY(tg_pattern_of_position(&pattern, position, ERR));
    TRY(tg_pattern_crop(&pattern, 0, 1, ERR));
    TRY(tg_pattern_of_record(&pattern, record, NULL, ERR));
    MAKE(found, tg_index_search(&found, index, &pattern, NULL, ERR));
    NOTE(found->hit_count + found->continuations->years->count);
    NOTE_TEXT(found->continuations->players->name);
    DO(tg_search_result_free(found));
    tg_position_free(position);
    tg_record_free(record);
    MAKE(record, tg_record_parse(&record, game, strlen(game), ERR));
    MAKE(found, tg_index_known_play(&found, &move, index, record, NULL, ERR));
    NOTE(move + found->hit_count);
    tg_search_result_free(found);
    tg_record_free(record);
}

static void index_and_search(const char *sgf)
{
    tg_record *record;
    tg_index *first, *second;
    size_t size;
    MAKE(record, tg_record_parse(&record, sgf, strlen(sgf), ERR));
    void *first_bytes = make_index(&size, record, NULL);
    NOTE(tg_looks_like_index(first_bytes, size));
    MAKE(first, tg_index_open(&first, first_bytes, size, ERR));
    void *second_bytes = make_index(&size, record, first);
    MAKE(second, tg_index_open(&second, second_bytes, size, ERR));
    read_index(second);
    search_index(second);
    DO(tg_index_free(second));
    tg_index_free(first);
    tg_free(second_bytes);
    tg_free(first_bytes);
    tg_record_free(record);
}

TEST(an_index_of_bare_moves_and_one_with_comments)
{
    fail_each_allocation(index_and_search, "(;SZ[3]PW[Aki]DT[1999];B[aa];W[bb])");
    fail_each_allocation(index_and_search, "(;SZ[3]PW[Aki]DT[1999];B[aa];W[bb]C[good])");
}

TEST(every_function_is_reached)
{
    assert_scenarios_reach("index pattern");
}
