/* A review written into its record, and read back from it. The reviews are made by hand, so that
 * they have every kind of verdict and do not depend on the engine. */
#include "support.h"

#define GAME "(;SZ[5]KM[0.5]RU[Chinese]AB[ea][ee];B[aa]C[Mine];W[bb];B[aa];AW[dd];W[ad];B[];W[be])"

enum {
    C3 = 12,
    D4 = 8
};

static const tg_appraisal POSITIONS[] = {
    {40, 2.4996, 0.61, TG_BLACK, 2, {C3, TG_PASS}, 1.5},
    {200, -6.25, 0.2, TG_WHITE, 1, {C3}, 6.2},
    {40, 0.29, 0.5, TG_BLACK, 1, {C3}, 0.75},
    {40, 1, 0.55, TG_WHITE, 1, {D4}, 2},
    {40, -20, 0.01, TG_WHITE, 1, {15}, 2}, /* after the setup */
    {40, -21, 0, TG_BLACK, 1, {D4}, 1},
    {40, -25.5, 0, TG_WHITE, 1, {D4}, 0.5},
    {40, -25.5, 0, TG_BLACK}};

static const tg_reviewed_move MOVES[] = {
    {1, TG_BLACK, 0, TG_ASSESSMENT_MISTAKE, TG_LEGAL, 8.7496, POSITIONS, POSITIONS + 1, true,
     .missed = {C3, 2, 1, 2}},
    {2, TG_WHITE, 6, TG_ASSESSMENT_MISTAKE, TG_LEGAL, 6.54, POSITIONS + 1, POSITIONS + 2},
    {3, TG_BLACK, 0, TG_ASSESSMENT_ILLEGAL, TG_OCCUPIED, 0, NULL, POSITIONS + 3},
    {4, TG_WHITE, 15, TG_ASSESSMENT_SOUND, TG_LEGAL, 0, POSITIONS + 4, POSITIONS + 5},
    {5, TG_BLACK, TG_PASS, TG_ASSESSMENT_MISTAKE, TG_LEGAL, 4.5, POSITIONS + 5, POSITIONS + 6},
    {6, TG_WHITE, 21, TG_ASSESSMENT_DECIDED, TG_LEGAL, 0, POSITIONS + 6, POSITIONS + 7}};

static tg_review review_by_hand(void)
{
    static const int32_t listed[] = {1, 5};
    return (tg_review){board("5"),          40,    true,  false, POSITIONS, TG_COUNT_OF(MOVES),
                       TG_COUNT_OF(listed), MOVES, listed};
}

static char *annotated(const char *game, const tg_review *review)
{
    tg_record *record = record_of(game);
    assert_ok(tg_record_annotate(record, review, NULL));
    return written_sgf(record);
}

static char *reviewed_game(void)
{
    tg_review review = review_by_hand();
    return annotated(GAME, &review);
}

static tg_review *review_in(const char *text)
{
    tg_record *record = record_of(text);
    tg_review *review = NEW(tg_review, tg_record_read_review, record, NULL);
    free_early(record);
    return review;
}

/* With every `old` replaced. There must be one. */
static char *edited(const char *text, const char *old, const char *replacement)
{
    tg_buffer out = {0};
    assert_contains(text, old);
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        tg_buffer_format(&out, "%.*s%s", (int)(found - text), text, replacement);
    tg_buffer_text(&out, text);
    return NEW(char, tg_buffer_finish, &out);
}

static void assert_not_read(const char *text, tg_status status, const char *words)
{
    tg_review *review;
    assert_fails(tg_record_read_review(&review, record_of(text), NULL, ERR), status, words);
    assert_null(review);
}

static void assert_same_position(const tg_appraisal *found, const tg_appraisal *wanted)
{
    assert_float_equal(found->lead, wanted->lead, 0.01);
    assert_float_equal(found->uncertainty, wanted->uncertainty, 1e-6);
    assert_float_equal(found->win_rate, wanted->win_rate, 1e-6);
    assert_true(found->visits == wanted->visits && found->to_move == wanted->to_move);
    assert_int_equal(found->line_length, wanted->line_length);
    assert_memory_equal(found->line, wanted->line, sizeof found->line);
}

static void assert_is_review_by_hand(const tg_review *review)
{
    assert_true(review->visits == 40 && review->uses_network && !review->was_stopped);
    assert_true(review->move_count == 6 && !review->wanted_count && review->rules->komi == 50);
    assert_true(review->mistake_count == 2 && review->mistakes[0] == 1 && review->mistakes[1] == 5);
    assert_same_position(review->start, POSITIONS);
    for (int32_t i = 0; i < review->move_count; i++) {
        const tg_reviewed_move *found = &review->moves[i], *wanted = &MOVES[i];
        assert_true(found->number == i + 1 && found->colour == wanted->colour &&
                    found->point == wanted->point && found->reason == wanted->reason);
        assert_int_equal(found->assessment, wanted->assessment);
        assert_int_equal(found->is_unsure, wanted->is_unsure);
        assert_float_equal(found->loss, wanted->loss, 0.01);
        assert_memory_equal(&found->missed, &wanted->missed, sizeof found->missed);
        assert_same_position(found->after, wanted->after);
        if (wanted->before)
            assert_same_position(found->before, wanted->before);
    }
}

TEST(a_review_reads_back_and_writes_the_same_notes_again)
{
    char *text = reviewed_game();
    tg_review *review = review_in(text);
    assert_ok(tg_review_add_results(review, NULL, 0, NULL));
    assert_is_review_by_hand(review);
    assert_string_equal(annotated(GAME, review), text);
    NEW(tg_drawing, tg_drawing_of_review, review, NULL);
}

TEST(a_stored_review_keeps_its_meaning)
{
    assert_is_review_by_hand(review_in(file_text("compatibility/records/reviewed-figures.sgf")));
}

TEST(the_comments_tell_of_doubt_a_missed_point_and_a_decided_game)
{
    tg_record *record = record_of(reviewed_game());
    assert_string_equal(tg_node_value(tg_record_root(record), "C"),
                        "tengen review: Black leads by about 2 points.");
    assert_string_equal(
        tg_node_value(tg_record_node_after(record, 1), "C"),
        "Mine\ntengen review: White leads by about 6 points. This move lost about 9 "
        "points; C3 was better. That is unsure: the lead may be out by about 6 "
        "points. C3 stood open from move 1 to move 2, and was missed 2 times.");
    assert_contains(tg_node_value(tg_record_node_after(record, 6), "C"),
                    "The game is decided, so this move is not judged.");
}

TEST(erasing_a_review_leaves_the_record_as_it_was)
{
    tg_record *record = record_of(reviewed_game());
    assert_ok(tg_record_erase_review(record, NULL));
    assert_string_equal(written_sgf(record), written_sgf(record_of(GAME)));
}

TEST(the_values_of_other_programs_are_no_review)
{
    assert_null(review_in("(;SZ[5]V[3];B[aa]V[-4]BM[2]C[My tengen review: bad];W[bb]V[2])"));
    assert_null(review_in(GAME));
}

TEST(a_review_is_not_read_as_that_of_a_changed_game)
{
    static const char *const changes[][3] = {
        {"KM[0.5]", "KM[6.5]", "another komi"},
        {"RU[Chinese]", "RU[Japanese]", "other rules"},
        {"rules chinese", "rules chinese auction=yes", "other rules"},
        {"SZ[5]", "SZ[6]", "other moves"},
        {"W[bb]", "W[bc]", "other moves"},
        {"W[be]", "B[be]", "other moves"},
        {";W[be]", "", "other moves"},
        {";W[be]", ";W[be];B[cd]", "other moves"},
        {"AB[ea][ee]", "AB[ea]", "other moves or stones"},
        {"AW[dd]", "AB[dd]", "other moves or stones"}};
    char *text = reviewed_game();
    for (int i = 0; i < TG_COUNT_OF(changes); i++)
        assert_not_read(edited(text, changes[i][0], changes[i][1]), TG_ERROR_STATE, changes[i][2]);
}

TEST(a_review_outlasts_edits_that_leave_the_game_as_it_is)
{
    static const char *const changes[][2] = {{"AB[ea][ee]", "AB[ee][ea]PB[Ann]"},
                                             {"tengen review: ", "Gone"},
                                             {";W[bb]", ";C[A pause];W[bb]TR[cc]"},
                                             {"[unsure]", "[from a later version][ unsure\n]"},
                                             {"\n", "\r\n"}};
    char *text = reviewed_game();
    for (int i = 0; i < TG_COUNT_OF(changes); i++)
        assert_is_review_by_hand(review_in(edited(text, changes[i][0], changes[i][1])));
}

TEST(a_review_under_other_rules_than_the_records_is_read_only_under_those)
{
    tg_rules rules = rules_of("japanese komi=3");
    tg_review review = review_by_hand();
    review.rules = &rules;
    review.was_stopped = true;
    char *text = annotated(GAME, &review);
    assert_not_read(text, TG_ERROR_STATE, "other rules");
    assert_true(NEW(tg_review, tg_record_read_review, record_of(text), &rules)->was_stopped);
}

TEST(damaged_figures_are_refused)
{
    static const char *const changes[][3] = {
        {"TGV[game", "TGV[gone", "before the first move"},
        {"komi 0.5", "komi half", "before the first move"},
        {"by network", "by hand", "before the first move"},
        {"start 2.49", "start nan", "before the first move"},
        {"mistakes 1 5", "mistakes 1 7", "before the first move"},
        {"mistakes 1 5", "mistakes 0", "before the first move"},
        {"mistakes 1 5", "mistakes 1 1", "before the first move"},
        {"mistakes 1 5", "mistakes 1 3", "before the first move"},
        {"[start", "[begin", "move 1"},
        {"B C3 pass", "B", "move 1"},
        {"missed C3 2 1 2", "missed C3 2 1 99", "move 1"},
        {"missed C3 2 1 2", "missed C3 2 2 1", "move 1"},
        {"missed C3", "missed <b>", "move 1"},
        {"after -6.25 6.2 0.2 200 W C3", "after -6.25 6.2 0.2 200 W F3", "move 1"},
        {"after -6.25 6.2 0.2 200 W", "after -6.25 6.2 0.2 200 X", "move 1"},
        {"after -6.25 6.2 0.2", "after -6.25 6.2 1.2", "move 1"},
        {"after -6.25 6.2", "after -6.25 -6.2", "move 1"},
        {"after -6.25", "after 1e9", "move 1"},
        {"after -6.25", "after 99999999", "move 1"},
        {"mistake 6.54", "mistake", "move 2"},
        {"mistake 6.54", "mistake -6", "move 2"},
        {"move sound", "move splendid", "move 4"},
        {"after -21", "later -21", "move 4"}};
    char *text = reviewed_game();
    for (int i = 0; i < TG_COUNT_OF(changes); i++)
        assert_not_read(edited(text, changes[i][0], changes[i][1]), TG_ERROR_FORMAT, changes[i][2]);
}

TEST(a_review_by_the_first_release_is_read_from_its_comments)
{
    tg_review *review = review_in(file_text("compatibility/records/reviewed.sgf"));
    assert_true(review->move_count == 15 && !review->visits);
    assert_float_equal(review->start->lead, 3.1, 1e-6);
    assert_float_equal(review->moves[14].after->lead, 2.3, 1e-6);
    assert_true(review->mistake_count == 1 && review->mistakes[0] == 8);
    assert_true(review->moves[7].loss == 14 && review->moves[7].before->line[0] == 3);
    assert_true(review->moves[0].loss == 8 && review->moves[0].before->line[0] == C3);
    assert_int_equal(review->moves[1].assessment, TG_ASSESSMENT_SOUND);
}

TEST(without_private_properties_the_comments_still_serve)
{
    tg_review *review = review_in(edited(edited(reviewed_game(), "TGV[", "XV["), "TGA[", "XA["));
    assert_true(review->moves[0].after->lead == -6 && review->moves[1].after->lead == 0);
    assert_true(review->mistake_count == 2 && review->mistakes[0] == 1 && review->mistakes[1] == 5);
    assert_int_equal(review->moves[2].assessment, TG_ASSESSMENT_ILLEGAL);
}

TEST(no_break_spaces_from_a_web_page_count_as_spaces)
{
    char *copied = edited(reviewed_game(), " ", "\u00A0");
    assert_is_review_by_hand(review_in(copied));
    assert_int_equal(review_in(edited(copied, "TGV[", "XV["))->mistake_count, 2);
    tg_review review = review_by_hand();
    assert_string_equal(annotated(copied, &review), reviewed_game());
}

#define SAYS(words) "C[tengen review: " words "]"
#define EVEN SAYS("The game is even.")

TEST(comments_begin_after_handicap_stones_and_outweigh_anothers_value)
{
    tg_review *review = review_in("(;SZ[5];B[aa];B[bb]V[9]" EVEN ";W[cc]TGA[V][DO]V[40]" SAYS(
        "Black leads by about 1 point. At a first look, this move lost about 1 point; pass was "
        "better.") ")");
    assert_int_equal(review->moves[1].assessment, TG_ASSESSMENT_HANDICAP);
    assert_true(!review->moves[0].after && review->moves[1].after->lead == 0);
    assert_int_equal(review->moves[2].assessment, TG_ASSESSMENT_SUSPECT);
    assert_true(review->moves[2].after->lead == 1 && review->moves[2].before->line[0] == TG_PASS);
    assert_int_equal(review->mistake_count, 1);
}

TEST(comments_that_do_not_fit_the_game_are_refused)
{
    assert_not_read("(;SZ[5]" EVEN ";B[aa]" EVEN ";W[bb])", TG_ERROR_STATE, "not cover move 2");
    assert_not_read("(;SZ[5]" EVEN ";B[aa]" SAYS("Better than A1. The game is even.") ")",
                    TG_ERROR_STATE, "not cover move 1");
    assert_not_read("(;SZ[19]" EVEN ";B[aa]" SAYS("White leads by about 634 points.") ")",
                    TG_ERROR_FORMAT, "past what the board holds");
    assert_not_read("(;SZ[5]" EVEN ";B[aa]" SAYS(
                        "The game is even. This move lost about 3 points; Z9 was better.") ")",
                    TG_ERROR_FORMAT, "damaged at move 1");
    assert_not_read("(;SZ[5]" SAYS("Hello") ")", TG_ERROR_FORMAT, "damaged");
}

TEST(the_engines_review_reads_back_on_any_board)
{
    static const char *const games[] = {"(;SZ[3]B[aa];W[bb])", "(;SZ[3]AB[bb])",
                                        "(;SZ[3]HA[2];B[aa];B[bb];W[];B[])",
                                        "(;TGG[a b\nb c\nc d];B[a];W[c])"};
    tg_review_options options = tg_review_defaults();
    options.visits = 5;
    options.engine.memory = 1 << 20;
    options.engine.only_playouts = true;
    for (int i = 0; i < TG_COUNT_OF(games); i++) {
        tg_review *found = NEW(tg_review, tg_record_review, record_of(games[i]), NULL, &options);
        char *text = annotated(games[i], found);
        assert_string_equal(annotated(games[i], review_in(text)), text);
    }
}
