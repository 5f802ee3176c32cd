/* Reviews of small games whose truth is plain, their notes in a record, and their charts. */
#include <math.h>

#include "model.h"

/* Whoever plays B7 decides the corner, which is worth 16 points by area.
 *
 *   7  . . . X O . O
 *   6  X X X X O O .
 *   5  O O O O O O O
 *   4  X X X X X X X
 *   3  X . X . X . X
 *   2  X X X X X X X
 *   1  . X . X . X .      */
#define CORNER                                                                                   \
    "SZ[7]KM[15.5]RU[Chinese]AB[da][ab:db][ad:gd][ae][ce][ee][ge][af:gf][bg][dg][fg]AW[ea][ga][" \
    "eb:fb][ac:gc]"
#define BLUNDER "(;" CORNER ";B[ag];W[ba])"

static tg_review_options options_with(int64_t visits)
{
    tg_review_options options = tg_review_defaults();
    options.visits = visits;
    options.engine.memory = 1 << 20;
    options.engine.only_playouts = true;
    return options;
}

static tg_review *review_with(const char *text, tg_review_options options)
{
    tg_record *record = record_of(text);
    tg_review *review = NEW(tg_review, tg_record_review, record, NULL, &options);
    free_early(record);
    return review;
}

/* A letter for each move: j if it is judged, and otherwise the first of the reason's name. */
static const char *assessments_of(const tg_review *review)
{
    static char letters[64];
    for (int32_t i = 0; i < review->move_count; i++) {
        tg_assessment found = review->moves[i].assessment;
        letters[i] = *(found <= TG_ASSESSMENT_MISTAKE ? "j" : tg_assessment_name(found));
    }
    letters[review->move_count] = '\0';
    return letters;
}

TEST(a_blunder_is_found_with_its_cost_and_the_better_move)
{
    tg_review *review = review_with(BLUNDER, options_with(100));
    const tg_reviewed_move *blunder = &review->moves[0], *answer = &review->moves[1];
    assert_true(review->mistake_count == 1 && review->mistakes[0] == 1 && !review->was_stopped);
    assert_int_equal(blunder->assessment, TG_ASSESSMENT_MISTAKE);
    assert_true(fabs(blunder->loss - 16) < 3);
    assert_true(fabs(review->start->lead - 7.5) < 2 && review->start->win_rate > 0.8);
    assert_true(fabs(answer->after->lead + 8.5) < 2 && answer->after->win_rate < 0.2);
    assert_string_equal(names_of(review->graph, blunder->before->line, 1), "B7");
    assert_string_equal(names_of(review->graph, blunder->after->line, 1), "B7");
    assert_true(blunder->before->visits == 400 && answer->after->visits == 100);
    assert_true(answer->assessment == TG_ASSESSMENT_SOUND && answer->loss == 0);
}

TEST(a_point_that_both_players_miss_is_listed_once)
{
    tg_review *review = review_with("(;" CORNER ";B[ag];W[];B[ba])", options_with(100));
    assert_int_equal(review->mistake_count, 1);
    tg_missed_point missed = review->moves[review->mistakes[0] - 1].missed;
    assert_string_equal(names_of(review->graph, &missed.point, 1), "B7");
    assert_true(missed.misses == 2 && missed.first == 1 && missed.last == 2);
    assert_true(review->moves[0].loss > 12 && review->moves[1].loss > 12);
    assert_int_equal(review->moves[2].assessment, TG_ASSESSMENT_SOUND);
}

/* At so few visits nearly all is noise, which must still keep to the rules of a review. */
TEST(threads_change_nothing_and_the_engines_own_choice_never_loses)
{
    const char *game = "(;SZ[5];B[cc];W[bc];B[bb];W[cd];B[dd];W[bd];B[dc];W[ab];B[de];W[ce];B[ba])";
    int32_t own_choices = 0;
    for (int32_t kind = 0; kind < 2; kind++) {
        tg_review_options options = options_with(8);
        tg_network *network = kind ? small_network() : NULL;
        options.engine.network = network;
        options.mistakes = 2;
        tg_review *alone = review_with(game, options);
        options.engine.threads = 3;
        tg_review *shared = review_with(game, options);
        assert_true(alone->mistake_count <= 2 && alone->mistake_count == shared->mistake_count);
        for (int32_t i = 0; i < alone->mistake_count; i++)
            assert_int_equal(alone->moves[alone->mistakes[i] - 1].assessment,
                             TG_ASSESSMENT_MISTAKE);
        for (int32_t i = 0; i < alone->move_count; i++) {
            const tg_reviewed_move *a = &alone->moves[i], *b = &shared->moves[i];
            assert_true(a->after->lead == b->after->lead && a->loss == b->loss);
            assert_true(a->loss == 0 || (a->loss >= TG_MIN_LOSS && a->before->line[0] != a->point));
            own_choices += a->before->line[0] == a->point;
        }
    }
    assert_true(own_choices > 0);
}

static bool never_go_on(void *context, const tg_analysis *analysis)
{
    (void)context, (void)analysis;
    return false;
}

static void assert_same_review(const tg_review *a, const tg_review *b)
{
    assert_true(a->wanted_count == b->wanted_count && a->done == b->done);
    assert_int_equal(a->mistake_count, b->mistake_count);
    for (int32_t i = 0; i < a->mistake_count; i++)
        assert_int_equal(a->mistakes[i], b->mistakes[i]);
    for (int32_t i = 0; i < a->move_count; i++)
        assert_true(a->moves[i].assessment == b->moves[i].assessment &&
                    a->moves[i].loss == b->moves[i].loss);
}

TEST(a_host_may_search_in_any_order_and_rebuild_the_review_at_any_moment)
{
    const char *game = "(;" CORNER ";B[ag];W[];B[ba])";
    tg_review_options options = options_with(50);
    tg_record *record = record_of(game);
    tg_review *rebuilt, *whole = review_with(game, options);
    tg_review_result results[16];
    tg_engine *engine = NEW(tg_engine, tg_engine_new, &options.engine);
    tg_review *review = NEW(tg_review, tg_review_begin, record, NULL, &options);
    assert_true(review->wanted_count == 4 && review->done == 0);
    assert_string_equal(assessments_of(review), "uuu");
    for (int32_t count = 1; review->wanted_count; count++) {
        assert_true(count <= TG_COUNT_OF(results));
        const tg_review_search *last = &review->wanted[review->wanted_count - 1];
        assert_ok(
            tg_review_search_run(&results[count - 1], last, record, NULL, engine, NULL, NULL));
        for (int copies = 0; copies < 2; copies++)
            assert_ok(tg_review_add_results(review, &results[count - 1], 1, NULL));
        rebuilt = NEW(tg_review, tg_review_begin, record, NULL, &options);
        assert_ok(tg_review_add_results(rebuilt, results, count, NULL));
        assert_same_review(review, rebuilt);
    }
    assert_same_review(review, whole);
    assert_true(review->mistake_count == 1 && review->done == 1);

    tg_review_search endless = {results->search.steps, results->search.colour, TG_NO_POINT,
                                TG_MAX_REVIEW_VISITS};
    assert_ok(tg_review_search_run(&results[2], &endless, record, NULL, engine,
                                   &(tg_request){.progress = never_go_on}, NULL));
    assert_true(!results[2].search.visits && !results[2].found.visits);

    results[0].found.line[0] = 49;
    results[1].found.lead = NAN;
    results[0].search.steps = 99;
    results[1].search.visits = 0;
    results[2] = (tg_review_result){{1, TG_BLACK, 49, 1}, {.win_rate = 2}};
    for (tg_review_result *wrong = results; wrong < results + 3; wrong++) {
        assert_int_equal(tg_review_add_results(review, wrong, 1, NULL), TG_ERROR_ARGUMENT);
        assert_int_equal(
            tg_review_search_run(wrong, &wrong->search, record, NULL, engine, NULL, NULL),
            TG_ERROR_ARGUMENT);
    }
}

TEST(a_small_loss_and_the_engines_own_choice_count_as_none)
{
    const tg_candidate best = {7, .lead = 3, .variation_length = 1, .variation = {7}};
    tg_appraisal before = tg_appraisal_of(
        &(tg_analysis){TG_WHITE, .lead = 1, .candidate_count = 1, .candidates = &best});
    assert_true(tg_move_loss(TG_WHITE, 8, &before, &(tg_appraisal){.lead = 2}) == 5);
    assert_true(tg_move_loss(TG_WHITE, 7, &before, &(tg_appraisal){.lead = 2}) == 0);
    assert_true(tg_move_loss(TG_WHITE, 8, &before, &(tg_appraisal){.lead = -2.5}) == 0);
    assert_true(tg_appraisal_of(&(tg_analysis){TG_WHITE, .win_rate = 1.0000001}).win_rate == 0);
}

TEST(what_cannot_be_judged_is_named_and_the_rest_is_done)
{
    static const char *const cases[][2] = {
        {"(;SZ[5];B[cc];W[cc];B[dd];W[bb])", "jijj"},
        {"(;SZ[5];B[cc];W[zz];B[dd])", "jij"},
        {"(;SZ[5];B[cc];W[bb];W[dd];B[bd])", "jjij"},
        {"(;SZ[5];B[bb];B[dd];B[cc];W[bd];B[db])", "hhhjj"},
        {"(;SZ[5];B[bb];W[];B[dd];W[];B[cc];W[bd];B[db])", "hhhhhjj"},
        {"(;SZ[5];W[];B[bb];W[];B[dd];W[bd])", "hhhhj"},
        {"(;SZ[5];B[];W[bb];B[];W[dd];B[bd])", "hhhhj"},
        {"(;SZ[5]HA[2]AB[bb][dd];W[];B[cc];W[bd])", "jjj"},
        {"(;SZ[5]HA[2];B[bb];B[dd];W[];B[cc];W[bd])", "hhjjj"},
        {"(;SZ[5]AW[aa];B[bb];W[];B[dd];W[bd])", "jjjj"},
        {"(;SZ[5]HA[2]AB[bb][dd];W[cc];B[bc])", "jj"},
        {"(;SZ[5];B[cc];W[];B[];W[bb];B[bc];W[];B[])", "jjjjjjj"},
        {"(;SZ[5];B[cc];W[bb];AE[bb]AW[dd]PL[W];W[bd];C[text];B[db];AB[aa])", "jjjj"},
        {"(;SZ[3]AB[aa]AW[ab][ba];B[cc])", "j"},
        {"(;SZ[1];B[];W[])", "jj"},
        {"(;TGB[torus:4x4]SZ[4];B[aa];W[bb])", "jj"},
        {"(;SZ[5]AB[cc])", ""}};
    for (int32_t i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_review *review = review_with(cases[i][0], options_with(4));
        assert_string_equal(assessments_of(review), cases[i][1]);
        assert_true(review->start || *cases[i][1] == 'h');
        for (const tg_reviewed_move *m = review->moves; m < review->moves + review->move_count; m++)
            if (m->assessment <= TG_ASSESSMENT_MISTAKE)
                assert_true(m->before->to_move == m->colour && m->after->to_move != m->colour);
            else
                assert_true(m->loss == 0 && (m->after || m->assessment == TG_ASSESSMENT_HANDICAP));
    }
}

TEST(a_board_that_is_counted_as_it_stands_has_an_exact_lead)
{
    tg_review *review =
        review_with("(;SZ[3]KM[0.5]RU[Tromp-Taylor];B[bb];W[aa];B[];W[])", options_with(4));
    assert_true(review->moves[3].after->lead == -0.5 && review->moves[3].after->win_rate == 0);
}

TEST(a_finished_game_ends_on_its_count)
{
    tg_review *review = review_with("(;" CORNER ";B[ba];W[];B[])", options_with(20));
    const tg_appraisal *end = review->moves[2].after;
    assert_true(end->lead == 7.5 && end->win_rate == 1 && !end->line_length);
}

TEST(a_large_lead_is_not_understated)
{
    tg_review_options options = options_with(4);
    options.engine.only_playouts = false;
    for (; options.visits > 0; options.visits -= 3) {
        tg_review *review = review_with("(;SZ[13]KM[67]RU[Chinese])", options);
        assert_true(review->start->lead < -52 && review->start->lead > -68);
        assert_true(review->start->win_rate < 0.05);
    }
}

/* White has lost every stone, and the network's own lead would call for ever more komi. */
TEST(a_lead_stays_within_the_board_and_near_the_truth)
{
    tg_review_options options = options_with(0);
    options.engine.only_playouts = false;
    for (options.visits = 1; options.visits < 10; options.visits += 3) {
        tg_review *review = review_with("(;SZ[19]KM[7.5]RU[Chinese]AB[ab:sb][ad:sd][af:sf][ah:sh]"
                                        "[aj:sj][al:sl][an:sn][ap:sp][ar:sr][ja][jc][je][jg][ji]"
                                        "[jk][jm][jo][jq][js]AW[cc];W[qq];B[];W[ck];B[])",
                                        options);
        for (const tg_reviewed_move *m = review->moves; m < review->moves + 4; m++)
            assert_true(m->after->lead > 320 && m->after->lead <= 353.5);
    }
}

static bool note_progress(void *context, double done)
{
    *(double *)context = done;
    return true;
}

TEST(progress_ends_at_one)
{
    double done = 0;
    tg_review_options options = options_with(10);
    options.progress = note_progress;
    options.context = &done;
    review_with(BLUNDER, options);
    assert_true(done == 1);
}

static bool stop_early(void *context, double done)
{
    double *last = context;
    assert_true(done >= *last && done <= 1);
    *last = done;
    return done < 0.07;
}

TEST(a_stopped_review_keeps_what_it_has)
{
    double done = 0;
    tg_review_options options = options_with(100);
    options.mistakes = 1;
    options.progress = stop_early;
    options.context = &done;
    tg_review *review = review_with("(;" CORNER ";B[ag];W[ba];B[];W[];B[];W[];B[];W[])", options);
    assert_string_equal(assessments_of(review), "jjuuuuuu");
    assert_true(review->was_stopped && review->mistake_count == 1 && !review->moves[2].after);
    assert_int_equal(review->moves[0].assessment, TG_ASSESSMENT_SUSPECT);

    tg_stop *stop = new_stop();
    tg_stop_raise(stop);
    options = options_with(TG_MAX_REVIEW_VISITS);
    options.engine.threads = 2;
    options.stop = stop;
    review = review_with(BLUNDER, options);
    assert_string_equal(assessments_of(review), "uu");
    assert_true(review->was_stopped && !review->start && !review->mistake_count);
}

TEST(wrong_requests_are_refused)
{
    tg_record *record = record_of(BLUNDER), *other = record_of("(;" CORNER ";B[ag];W[aa])");
    tg_review_options wrong[] = {options_with(-1), options_with(1), options_with(1),
                                 options_with(1)};
    wrong[1].mistakes = TG_MAX_REVIEW_MISTAKES + 1;
    wrong[2].engine.threads = 0;
    wrong[3].colour = (tg_colour)3;
    tg_review *review;
    for (int32_t i = 0; i < TG_COUNT_OF(wrong); i++)
        assert_int_equal(tg_record_review(&review, record, NULL, &wrong[i], NULL),
                         TG_ERROR_ARGUMENT);
    tg_rules capture = rules_of("capture");
    assert_int_equal(tg_record_review(&review, record, &capture, NULL, NULL), TG_ERROR_ARGUMENT);
    assert_null(review);
    review = review_with(BLUNDER, options_with(1));
    assert_int_equal(tg_record_annotate(other, review, NULL), TG_ERROR_ARGUMENT);
}

/* The record's text once the review is in it and the whole has been read back. */
static char *annotated(const char *text, const tg_review *review)
{
    tg_record *record = record_of(text);
    assert_ok(tg_record_annotate(record, review, NULL));
    return written_sgf(record);
}

TEST(notes_join_the_users_own_and_replace_the_last_reviews)
{
    const char *own = "(;" CORNER "(;B[ag]C[Mine\\]\n\nstill mine]XY[z];W[ba]V[3]TE[1])(;B[aa]))";
    tg_review *review = review_with(own, options_with(100));
    char *once = annotated(own, review), *twice = annotated(once, review);
    assert_string_equal(once, twice);
    tg_record *record = record_of(twice);
    const tg_node *blunder = tg_node_child(tg_record_root(record));
    const tg_node *better = tg_node_sibling(tg_node_sibling(blunder));
    assert_contains(tg_node_value(blunder, "C"),
                    "Mine]\n\nstill mine\ntengen review: White leads by");
    assert_contains(tg_node_value(blunder, "C"), "points; B7 was better.");
    assert_string_equal(tg_node_value(blunder, "BM"), "2");
    assert_true(*tg_node_value(blunder, "V") == '-');
    assert_string_equal(tg_node_value(tg_node_child(blunder), "V"), "3");
    assert_string_equal(tg_node_value(better, "B"), "ba");
    assert_true(tg_node_value(tg_node_child(better), "W") && !tg_node_sibling(better));
    assert_int_equal(tg_record_warning_count(record), 0);

    /* An empty review takes every note out, but not a move that has been written on. */
    tg_reviewed_move moves[] = {{1, TG_BLACK, review->moves[0].point, TG_ASSESSMENT_UNREACHED},
                                {2, TG_WHITE, review->moves[1].point, TG_ASSESSMENT_UNREACHED}};
    tg_review silent = {review->graph, .move_count = 2, .moves = moves};
    char *cleared = annotated(once, &silent), *untouched = annotated(own, &silent);
    assert_string_equal(cleared, untouched);
    assert_ok(tg_record_set(record, better, "TR", "aa", NULL));
    assert_ok(tg_record_annotate(record, &silent, NULL));
    assert_true(tg_node_sibling(tg_node_sibling(blunder)) == better && !tg_node_child(better));
}

TEST(a_users_mark_on_a_mistake_stands_alone)
{
    const char *own = "(;" CORNER ";B[ag]IT[];W[ba])";
    tg_review *review = review_with(own, options_with(100));
    char *text = annotated(own, review);
    assert_true(strstr(text, "IT[]") && strstr(text, "was better") && !strstr(text, "BM"));
}

TEST(a_crowded_chart_stays_on_its_page_with_its_stones_apart)
{
    enum {
        MOVES = TG_MAX_REVIEW_MISTAKES
    };
    tg_appraisal leads[] = {{.lead = -700}, {.lead = 3}};
    tg_reviewed_move moves[MOVES];
    int32_t mistakes[MOVES];
    for (int32_t i = 0; i < MOVES; i++) {
        mistakes[i] = MOVES - i;
        moves[i] = (tg_reviewed_move){i + 1, i % 2 ? TG_WHITE : TG_BLACK, .loss = 703,
                                      .after = &leads[i % 2]};
    }
    tg_review review = {
        .move_count = MOVES, .mistake_count = MOVES, .moves = moves, .mistakes = mistakes};
    tg_drawing *chart = NEW(tg_drawing, tg_drawing_of_review, &review, NULL);
    int32_t stones = 0;
    for (const tg_figure *a = chart->figures; a < chart->figures + chart->figure_count; a++) {
        for (const tg_place *at = a->corners; at < a->corners + a->corner_count; at++)
            assert_true(at->x > 0 && at->x < chart->width && at->y > 0 && at->y < chart->height);
        if (a->kind != TG_FIGURE_CIRCLE || a->size < 10)
            continue;
        stones++;
        for (const tg_figure *b = chart->figures; b < a; b++)
            if (b->kind == a->kind && b->size == a->size)
                assert_true(hypot(a->corners->x - b->corners->x, a->corners->y - b->corners->y) >
                            2 * a->size);
    }
    assert_true(stones > 40);
}

static bool chart_mentions(const tg_review *review, const char *words, int32_t *figures)
{
    bool is_found = false;
    tg_drawing *chart = NEW(tg_drawing, tg_drawing_of_review, review, NULL);
    for (const tg_figure *a = chart->figures; a < chart->figures + chart->figure_count; a++)
        is_found |= a->kind == TG_FIGURE_TEXT && strstr(a->text, words);
    *figures = chart->figure_count;
    return is_found;
}

TEST(a_chart_marks_an_illegal_move_and_says_what_the_mark_is)
{
    tg_reviewed_move move = {1, TG_BLACK};
    tg_review review = {.move_count = 1, .moves = &move};
    int32_t plain, marked;
    assert_false(chart_mentions(&review, "illegal", &plain));
    move.assessment = TG_ASSESSMENT_ILLEGAL;
    assert_false(chart_mentions(&review, "illegal", &plain)); /* the review did not get that far */
    move.after = &(tg_appraisal){1};
    assert_true(chart_mentions(&review, "A cross is an illegal move", &marked));
    assert_true(marked > plain);
}

TEST(an_effort_scales_the_visits_that_suit_and_no_others)
{
    tg_record *record = record_of("(;SZ[19];B[dd])");
    tg_review_options options = options_with(0);
    assert_int_equal(NEW(tg_review, tg_review_begin, record, NULL, &options)->visits, 600);
    options.effort = 0.25;
    assert_int_equal(NEW(tg_review, tg_review_begin, record, NULL, &options)->visits, 150);
    options.visits = 40;
    assert_int_equal(NEW(tg_review, tg_review_begin, record, NULL, &options)->visits, 40);
    tg_review *review;
    options.effort = 2;
    assert_int_equal(tg_review_begin(&review, record, NULL, &options, NULL), TG_ERROR_ARGUMENT);
}
