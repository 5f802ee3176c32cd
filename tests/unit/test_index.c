/* An index keeps its games whole, and is refused if it is not as it was written. */
#include "collection/index/format.h"
#include "indexes.h"

static const char *const RECORDS[] = {
    ("(;SZ[9]PB[Aki]BR[3d]PW[呉清源]BT[East]EV[Cup \\] 1]DT[1990-02-03]RE[W+2.5]KM[6.5]"
     ";B[cc];W[];B[dd])"),
    "(;SZ[5:3]HA[2]AB[aa][bb:cb]PB[Aki]PW[Aki]GN[Alone]DT[1990]C[a\\]\n:b];W[ba];B[ba];W[ab])",
    "(;SZ[3]PB[Ben]EV[Cup \\] 1]DT[2004];B[aa]C[here](;W[bb];AE[aa])(;W[cc]TR[aa]))",
    "(;SZ[2];B[ab];B[ba];W[aa];W[])",
    "(;TGB[hexagonal:2]PW[Aki];B[C3])",
    "(;)"};

static const char *all_records(void)
{
    static char text[1000];
    *text = '\0';
    for (int i = 0; i < TG_COUNT_OF(RECORDS); i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s", RECORDS[i]);
    return text;
}

static void assert_holds_the_records(const tg_index *index)
{
    assert_int_equal(tg_index_game_count(index), TG_COUNT_OF(RECORDS));
    for (int i = 0; i < TG_COUNT_OF(RECORDS); i++)
        assert_string_equal(written_sgf(NEW(tg_record, tg_index_record, index, i)),
                            written_sgf(record_of(RECORDS[i])));
    tg_indexed_game first = tg_index_game(index, 0);
    assert_string_equal(first.info.white, "呉清源");
    assert_string_equal(first.info.black_team, "East");
    assert_string_equal(first.info.board, "9x9");
    assert_string_equal(first.member, "all.sgf");
    assert_null(first.info.white_rank);
    assert_true(first.info.day == 19900203 && first.info.komi == 650 && first.info.move_count == 3);
    assert_string_equal(result_text(first.info.outcome), "W+2.5");
    assert_true(tg_index_game(index, 1).info.handicap == 2 && tg_index_game(index, 1).number == 2);
    tg_pattern pair = pattern_of("$$ +----\n$$ | . X\n$$ | X .\n");
    assert_int_equal(search_for(index, &pair, (tg_search_options){0})->hit_count, 0);
    pair = pattern_of("$$ +----\n$$ | X .\n$$ | . O\n");
    assert_int_equal(search_for(index, &pair, (tg_search_options){0})->hit_count, 1);
}

TEST(records_come_back_whole)
{
    const tg_index *index = index_of(all_records());
    tg_record *record;
    assert_holds_the_records(index);
    assert_string_equal(tg_index_note(index), "note");
    assert_string_equal(tg_index_source_at(index, 0).stamp, "stamp");
    for (int32_t game = 0; game < 3; game++)
        assert_true(tg_index_record_fits(index, game, 200) &&
                    !tg_index_record_fits(index, game, 60));
    assert_refused(tg_index_record(&record, index, 6, ERR), "6 games");
}

/* Browsers keep collections in this form. */
TEST(version_1_opens)
{
    static uint64_t bytes[2048];
    FILE *file = fopen("compatibility/index-1.bin", "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    assert_holds_the_records(NEW(tg_index, tg_index_open, bytes, size));
}

TEST(a_copy_is_the_same_as_a_new_reading)
{
    size_t size, copied_size;
    const char *bytes = index_bytes_of(all_records(), &size);
    const tg_index *index = NEW(tg_index, tg_index_open, bytes, size);
    tg_indexer *indexer;
    void *copy;
    assert_ok(tg_indexer_new(&indexer, NULL));
    assert_fails(tg_indexer_copy(OWNED(tg_indexer, indexer), index, 0, ERR), TG_ERROR_STATE,
                 "source");
    assert_ok(tg_indexer_add_source(indexer, "games.zip", "stamp", NULL));
    assert_refused(tg_indexer_copy(indexer, index, -1, ERR), "6 games");
    for (int i = 0; i < TG_COUNT_OF(RECORDS); i++)
        assert_ok(tg_indexer_copy(indexer, index, i, NULL));
    assert_ok(tg_indexer_write(&copy, &copied_size, indexer, "note", NULL));
    assert_int_equal(copied_size, size);
    assert_memory_equal(OWNED(char, copy), bytes, size);
}

static const char *groups_of(tg_index_key key, const char *part, const char *date)
{
    static char text[200];
    tg_index_group *groups;
    int32_t count;
    tg_filter *filter;
    assert_ok(tg_filter_new(&filter, NULL));
    assert_ok(date ? tg_filter_add(filter, "date", date, NULL) : TG_OK);
    assert_ok(tg_index_groups(&groups, &count, index_of(all_records()), key, part, filter, NULL));
    *text = '\0';
    for (int32_t i = 0; i < count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%.0d=%d;",
                 groups[i].name ? groups[i].name : "", groups[i].year, groups[i].games);
    tg_free(groups);
    tg_filter_free(filter);
    return text;
}

TEST(games_are_counted_by_player_event_and_year)
{
    assert_string_equal(groups_of(TG_BY_PLAYER, NULL, NULL), "Aki=3;Ben=1;呉清源=1;");
    assert_string_equal(groups_of(TG_BY_PLAYER, "KI", "1990"), "Aki=2;");
    assert_string_equal(groups_of(TG_BY_EVENT, "", NULL), "Cup ] 1=2;Alone=1;");
    assert_string_equal(groups_of(TG_BY_YEAR, NULL, NULL), "2004=1;1990=2;");
    tg_index_group *groups;
    int32_t count;
    assert_refused(tg_index_groups(&groups, &count, index_of("(;)"), 3, NULL, NULL, ERR),
                   "grouped");
}

TEST(every_cut_and_every_changed_byte_is_refused)
{
    size_t size;
    char *bytes = index_bytes_of(all_records(), &size);
    tg_index *index;
    for (size_t at = 0; at < size; at++) {
        assert_fails(tg_index_open(&index, bytes, at, ERR), TG_ERROR_FORMAT,
                     at < 8 ? "no index" : "cut short");
        bytes[at] ^= 1 << at % 7;
        assert_int_equal(tg_index_open(&index, bytes, size, NULL), TG_ERROR_FORMAT);
        bytes[at] ^= 1 << at % 7;
    }
    ((tg_index_header *)bytes)->version++;
    assert_fails(tg_index_open(&index, bytes, size, ERR), TG_ERROR_FORMAT, "version 2");
    memmove(bytes + 1, bytes, size - 1);
    assert_refused(tg_index_open(&index, bytes + 1, size - 1, ERR), "eight bytes");
}

static void use_all_of(const tg_index *index, const tg_pattern *pattern)
{
    tg_indexer *indexer;
    assert_ok(tg_indexer_new(&indexer, NULL));
    assert_ok(tg_indexer_add_source(indexer, tg_index_note(index), "", NULL));
    for (int32_t game = 0; game < tg_index_game_count(index); game++) {
        tg_record *record;
        assert_int_not_equal(tg_index_record(&record, index, game, NULL), TG_ERROR_MEMORY);
        tg_record_free(record);
        assert_non_null(result_text(tg_index_game(index, game).info.outcome));
        assert_ok(tg_indexer_copy(indexer, index, game, NULL));
    }
    tg_indexer_free(indexer);
    free_early(search_for(index, pattern, (tg_search_options){0}));
}

/* A page takes an index from anyone. The sanitizers see any read that goes astray. */
TEST(a_wrong_index_with_the_right_checksum_is_refused_or_harmless)
{
    size_t size;
    char *bytes = index_bytes_of(all_records(), &size);
    tg_pattern pattern = pattern_of("$$\n$$ X ?\n");
    tg_index_header *header = (tg_index_header *)bytes;
    const tg_index *sound = NEW(tg_index, tg_index_open, bytes, size);
    size_t planes = (size_t)(sound->blocks - bytes) + sizeof(tg_game_block);
    int refused = 0, taken = 0;
    for (size_t at = offsetof(tg_index_header, note); at < size; at += at < planes ? 1 : 11) {
        tg_index *index;
        bytes[at] ^= (char)0xC1;
        header->checksum = tg_index_checksum(bytes, size);
        if (tg_index_open(&index, bytes, size, NULL) == TG_OK)
            use_all_of(index, &pattern);
        ++*(index ? &taken : &refused);
        tg_index_free(index);
        bytes[at] ^= (char)0xC1;
    }
    assert_true(refused > 100 && taken > 100);
}
