/* Patterns, what a search says of them, and known play. */
#include "indexes.h"

#define CORNER       \
    "$$ +--------\n" \
    "$$ | . . . .\n" \
    "$$ | . . . .\n" \
    "$$ | . . X .\n" \
    "$$ | . . . .\n"

/* The first three answer the 3-3 point on the same side or its mirror image, the third with the
 * colours swapped and after a move elsewhere. */
static const char GAMES[] = "(;SZ[9]PB[Aki]PW[Ben]DT[1990]RE[W+R];B[cc];W[dc];B[ee])"
                            "(;SZ[9]PB[Cho]PW[Ben]DT[2001-05]RE[B+R];B[gg];W[gf])"
                            "(;SZ[13]PB[Aki]PW[Cho]DT[2001]RE[B+1.5];B[gg];W[kc];B[gh];W[];B[jc])"
                            "(;SZ[9]PB[Black];B[cg];W[ee];B[df])"
                            "(;SZ[9];B[ee])(;TGB[torus:9x9]SZ[9];B[cc])";

TEST(a_search_adds_up_continuations_in_the_patterns_terms)
{
    tg_pattern pattern = pattern_of(CORNER);
    const tg_search_result *found = search_for(index_of(GAMES), &pattern, (tg_search_options){0});
    assert_int_equal(found->searched, 5);
    assert_int_equal(found->hit_count, 4);
    assert_memory_equal(&found->games, (&(tg_outcomes){4, 1, 2}), sizeof(tg_outcomes));
    assert_memory_equal(&found->tenuki[TG_WHITE - 1], (&(tg_outcomes){2, 1, 0}),
                        sizeof(tg_outcomes));
    assert_int_equal(found->tenuki[TG_BLACK - 1].count, 0);
    assert_int_equal(found->continuation_count, 2);
    const tg_continuation *c = found->continuations;
    assert_int_equal(c->colour, TG_WHITE);
    assert_string_equal(names_of(board("19"), c->points, c->point_count), "D17 C16");
    assert_memory_equal(&c->outcomes, (&(tg_outcomes){3, 2, 1}), sizeof(tg_outcomes));
    assert_int_equal(c->after_tenuki, 1);
    assert_string_equal(c->players[0].name, "Ben");
    assert_int_equal(c->players[0].count, 2);
    assert_string_equal(c->players[1].name, "Aki");
    assert_null(c->players[2].name);
    assert_int_equal(c->year_count, 2);
    assert_true(c->years[0].year == 1990 && c->years[1].year == 2001 && c->years[1].count == 2);
    assert_string_equal(names_of(board("19"), c[1].points, c[1].point_count), "D16");
    assert_int_equal(c[1].year_count, 0);
    assert_null(c[1].players[0].name);
    const tg_hit *third = &found->hits[2];
    assert_true(third->is_swapped && third->move == 2 && third->next.point == c->points[0]);
    assert_true(third->first.column == 9 && third->last.column == 12 && third->last.row == 3);
}

TEST(a_corner_counts_once_however_wide_its_rectangle)
{
    const tg_index *index = index_of("(;B[dd];W[fc])(;B[pp];W[qn])(;B[dd];W[ch];B[fc])");
    tg_pattern pattern = pattern_of("(;B[dd])");
    assert_ok(tg_pattern_crop(&pattern, 0, 6 * 19 + 7, NULL));
    const tg_search_result *found = search_for(index, &pattern, (tg_search_options){0});
    const tg_continuation *c = found->continuations;
    assert_true(found->matches == 3 && found->continuation_count == 2 && c->outcomes.count == 2);
    assert_string_equal(names_of(board("19"), c->points, c->point_count), "F17 C14");
    assert_string_equal(names_of(board("19"), c[1].points, c[1].point_count), "H17");
}

TEST(filters_and_a_size_narrow_a_search)
{
    const tg_index *index = index_of(GAMES);
    tg_pattern pattern = pattern_of(CORNER), sized = pattern_of("$$13\n" CORNER);
    tg_filter *filter = NULL;
    assert_ok(tg_filter_new(&filter, NULL));
    assert_ok(tg_filter_add(OWNED(tg_filter, filter), "player", "aK", NULL));
    assert_int_equal(search_for(index, &pattern, (tg_search_options){.filter = filter})->hit_count,
                     2);
    assert_ok(tg_filter_add(filter, "player_is", "Be", NULL));
    assert_int_equal(search_for(index, &pattern, (tg_search_options){.filter = filter})->searched,
                     0);
    assert_int_equal(search_for(index, &sized, (tg_search_options){0})->hit_count, 1);
}

TEST(the_largest_board_has_no_site_in_common_with_a_pass)
{
    const tg_index *index = index_of("(;SZ[52];B[ZZ];W[];B[YY];AE[YY];W[YZ];B[aZ])");
    tg_pattern corner = pattern_of("$$ ----+\n$$ . X |\n$$ . . |\n");
    const tg_search_result *found = search_for(index, &corner, (tg_search_options){0});
    assert_int_equal(found->matches, 2);
    assert_int_equal(found->tenuki[TG_WHITE - 1].count, 1);
    assert_int_equal(found->continuations->colour, TG_BLACK);
    tg_pattern empty = pattern_of("$$\n$$ . .\n$$ . .\n");
    assert_int_equal(search_for(index, &empty, (tg_search_options){0})->matches, 49 * 49);
}

TEST(a_diagram_is_a_pattern_after_its_numbered_moves)
{
    tg_pattern pattern = pattern_of("$$B\n$$ +------\n$$ | O 1 ?\n$$ | X a .\n");
    assert_true(pattern.on_any_board && pattern.last.column == 2 && pattern.last.row == 1);
    assert_memory_equal(pattern.cells[0], ((uint8_t[]){TG_EMPTY, TG_BLACK, TG_WILDCARD}), 3);
    assert_memory_equal(pattern.cells[1], ((uint8_t[]){TG_BLACK, TG_EMPTY, TG_EMPTY}), 3);
}

TEST(an_edge_that_is_not_drawn_is_not_touched)
{
    tg_pattern wide = pattern_of("$$ +------+\n$$ | X . . |\n$$ | . . . |\n$$ | . . . |\n");
    const tg_index *index =
        index_of("(;SZ[3];B[aa])(;SZ[3:4];B[aa])(;SZ[5:3];B[ea])(;SZ[4];B[aa])");
    const tg_search_result *found = search_for(index, &wide, (tg_search_options){0});
    assert_true(found->hit_count == 2 && found->hits[0].game == 1 && found->hits[1].game == 2);
    assert_fails(tg_pattern_of_record(&wide, record_of("$$2\n$$ X .\n$$ . .\n"), NULL, ERR),
                 TG_ERROR_FORMAT, "not drawn");
}

/* The rows of the pattern, or why it is refused. */
static const char *reading_of(const char *text)
{
    static char rows[TG_MESSAGE_SIZE];
    tg_reader *reader;
    tg_record *record;
    tg_pattern p;
    assert_ok(tg_reader_new(&reader, &(tg_reader_options){.for_patterns = true}, NULL));
    tg_reader_start(reader, text, strlen(text));
    tg_status status = tg_reader_next(&record, reader, ERR);
    tg_reader_free(reader);
    if (status)
        return test_error.message;
    assert_ok(tg_pattern_of_record(&p, OWNED(tg_record, record), NULL, NULL));
    char *end = rows;
    for (int32_t row = p.first.row; row <= p.last.row; row++, *end++ = '/')
        for (int32_t column = p.first.column; column <= p.last.column; column++)
            *end++ = ".XO?"[p.cells[row][column]];
    end[-1] = '\0';
    return rows;
}

TEST(a_diagram_is_read_whole_or_refused)
{
    static const char *const cases[][2] = {
        {"$$X O .\n$$O X .\n", "XO./OX."},
        {"$$XO.\n$$?X.\n", "XO./?X."},
        {"$$ 3-3\n$$ X .\n", "X."},
        {"Here is one.\n$$Wc Dia. 1\n$$ 1 2\nWhite lives.", "OX"},
        {"$$ 定石 X\n$$ X .\n", "X."},
        {"   A B C\n 2 . X . 2\n 1 O . . 1\n   A B C\nX to play", ".X./O.."},
        {"+-------+\n| . X . |\n| O . . |\n+-------+\n", ".X./O.."},
        {"$$\n$$ . x\n$$ o .\n", "'x' is unclear"},
        {"$$ .ab.\n$$ .XO.\n", "neither a title nor a row"},
        {"$$ . ● ○\n$$ . X O\n", "neither a title nor a row"},
        {"$$B O .\n$$O X .\n", "neither a title nor a row"},
        {"$$ ┌────\n$$ | . X\n", "neither a title nor a row"},
        {"$$+====\n$$ | . X\n", "neither a title nor a row"},
        {"[go]$$W\n$$ | 1 X\n", "does not start with $$"},
        {"+-----\n$$ | . X\n", "does not start with $$"},
        {"$$ . X\n$$ O .\n . X\n", "does not start with $$"},
        {"$$ . .\n$$ ---\n$$ X O\n", "below the board's bottom edge"},
        {"$$\n$$ 1 2 4\n", "move 3 is not shown"},
        {"   R S T\n 2 . X . 2\n 1 O . . 1\n", "must be a whole board"},
        {"+------\n| . X .\n| O . .\n", "must be a whole board"},
        {". X .\n* * *\n", "must be a whole board"},
        {"? ? ?\n. X .\n. O .\n", "must be a whole board"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++)
        if (strchr(cases[i][1], ' '))
            assert_contains(reading_of(cases[i][0]), cases[i][1]);
        else
            assert_string_equal(reading_of(cases[i][0]), cases[i][1]);
}

TEST(impossible_patterns_are_refused)
{
    tg_pattern pattern = pattern_of(CORNER);
    tg_search_result *found;
    const tg_index *index = index_of(GAMES);
    assert_refused(tg_pattern_of_record(&pattern, record_of("(;TGB[torus:9x9]SZ[9])"), NULL, ERR),
                   "plain grid");
    assert_refused(tg_pattern_crop(&pattern, 0, 4, ERR), "points of the pattern");
    assert_refused(tg_pattern_crop(&pattern, 0, TG_PASS, ERR), "points of the pattern");
    assert_refused(tg_index_search(&found, index, &pattern, &(tg_search_options){.next = 3}, ERR),
                   "Black, White or either");
    tg_stop *stop = new_stop();
    tg_stop_raise(stop);
    assert_fails(tg_index_search(&found, index, &pattern, &(tg_search_options){.stop = stop}, ERR),
                 TG_ERROR_STATE, "stopped");
    pattern.cells[1][1] = 4;
    assert_refused(tg_index_search(&found, index, &pattern, NULL, ERR), "wildcard");
    assert_refused(tg_index_search(&found, index, &(tg_pattern){0}, NULL, ERR), "not on its board");
}

/* The last known move, times 100, and the games that went on from there. */
static int32_t known_play(const char *games, const char *sgf)
{
    tg_search_result *found;
    int32_t move;
    assert_ok(tg_index_known_play(&found, &move, index_of(games), record_of(sgf), NULL, NULL));
    return OWNED(tg_search_result, found) ? 100 * move + found->hit_count : move;
}

TEST(known_play_ends_where_no_other_game_goes_on)
{
    static const char games[] = "(;SZ[9];B[cc];W[gg];B[cg];W[gc];B[ee])"
                                "(;SZ[9];B[gc];W[cg];B[ee];W[dd])";
    assert_int_equal(known_play(games, "(;SZ[9];B[cg];W[gc];B[aa];W[bb])"), 202);
    assert_int_equal(known_play(games, "(;SZ[9];B[cc])"), 102);
    /* It leaves at move 2, and comes back by another order. */
    assert_int_equal(known_play(games, "(;SZ[9];B[cc];W[gc];B[cg];W[gg];B[ed])"), 401);
    /* A game is no precedent for itself, however it is turned. */
    assert_int_equal(known_play(games, "(;SZ[9];B[cc];W[gg];B[ee];W[fd])"), 201);
    assert_int_equal(known_play(games, "(;SZ[9]HA[2]AB[cc][gg];W[ee])"), -1);
    assert_int_equal(known_play(games, "(;SZ[7];B[cc])"), -1);
    assert_int_equal(known_play(games, "(;TGB[torus:9x9]SZ[9];B[cc])"), -1);
}
