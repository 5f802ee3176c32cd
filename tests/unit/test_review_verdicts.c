/* What a review makes of its searches. Their results are made up, so that the truth is known. */
#include <math.h>

#include "support.h"

/* What the searches of one position find. A second lead of 0 stands for the first again. */
typedef struct finding {
    double lead;
    const char *best; /* NULL for the move that is played next */
    double second_lead, uncertainty, played_prior;
} finding;

/* Twelve moves along the lower edge, far from all that the findings name. */
static const char GAME[] =
    "(;SZ[19]KM[7]RU[Chinese];B[as];W[bs];B[cs];W[ds];B[es];W[fs];B[gs];W[hs]"
    ";B[is];W[js];B[ks];W[ls])";
static const char GAME_WITH_K10[] = "(;SZ[19]KM[7]RU[Chinese];B[as];W[bs];B[jj];W[ds];B[es];W[fs]"
                                    ";B[gs];W[hs];B[is];W[js];B[ks];W[ls])";
enum {
    POSITIONS = 13,
    VISITS = 10
};

static tg_review_result result_of(const tg_review *review, const finding *findings)
{
    tg_review_search search = review->wanted[0];
    int32_t index = search.steps - 1; /* the first step sets up the board */
    const finding *f = &findings[index];
    tg_point best = index < review->move_count ? review->moves[index].point : TG_PASS;
    if (f->best)
        assert_ok(tg_graph_find_point(&best, review->graph, f->best, TG_LABELS_STANDARD, NULL));
    double lead = search.visits > VISITS && f->second_lead != 0 ? f->second_lead : f->lead;
    tg_colour to_move = search.move == TG_NO_POINT ? search.colour : tg_opponent(search.colour);
    return (tg_review_result){
        search, {search.visits, lead, 0.5, to_move, 1, {best}, f->uncertainty}, f->played_prior};
}

static tg_review *review_for(tg_colour colour, const char *game, const finding findings[POSITIONS])
{
    tg_review_options options = tg_review_defaults();
    options.visits = VISITS;
    options.colour = colour;
    tg_review *review = NEW(tg_review, tg_review_begin, record_of(game), NULL, &options);
    while (review->wanted_count) {
        tg_review_result result = result_of(review, findings);
        assert_ok(tg_review_add_results(review, &result, 1, NULL));
    }
    return review;
}

static tg_review *review_of(const char *game, const finding findings[POSITIONS])
{
    return review_for(TG_EMPTY, game, findings);
}

/* The numbers in their order, with a ? for an unsure one, and the extent of a fight. */
static const char *list_of(const tg_review *review)
{
    static char text[200];
    char *end = text;
    *end = '\0';
    for (int32_t i = 0; i < review->mistake_count; i++) {
        const tg_reviewed_move *m = &review->moves[review->mistakes[i] - 1];
        end += sprintf(end, "%s%d%s", i ? " " : "", m->number, m->is_unsure ? "?" : "");
        if (m->missed.misses)
            end += sprintf(end, "(%dx%d-%d)", m->missed.misses, m->missed.first, m->missed.last);
    }
    return text;
}

TEST(leads_that_agree_with_each_other_are_left_as_they_are)
{
    const finding findings[POSITIONS] = {{9},  {9},  {9, "K10"}, {3},  {3},  {3, "C17"}, {11},
                                         {11}, {11}, {11},       {11}, {11}, {11}};
    tg_review *review = review_of(GAME, findings);
    for (int32_t i = 0; i < review->move_count; i++)
        assert_true(review->moves[i].after->lead == findings[i + 1].lead &&
                    review->moves[i].after->uncertainty < 0.5);
    assert_string_equal(list_of(review), "6 3");
    assert_true(review->moves[5].loss == 8 && review->moves[2].loss == 6);
}

TEST(what_the_engine_sees_late_corrects_the_leads_before_and_blames_nobody)
{
    const finding findings[POSITIONS] = {{0}, {0}, {0},  {0},  {0},  {0}, {0},
                                         {0}, {0}, {20}, {20}, {20}, {20}};
    tg_review *review = review_of(GAME, findings);
    for (int32_t i = 1; i < review->move_count; i++)
        assert_true(review->moves[i].after->lead >= review->moves[i - 1].after->lead);
    assert_true(review->start->lead > 2 && review->moves[7].after->lead > 10);
    assert_true(review->moves[7].after->uncertainty > 2 * review->start->uncertainty);
    assert_string_equal(list_of(review), "");
}

TEST(a_fall_that_the_engine_sees_by_degrees_goes_to_the_move_that_began_it)
{
    const finding findings[POSITIONS] = {{0},   {0},   {0},   {0},   {0, "K10"}, {-20}, {-40},
                                         {-40}, {-40}, {-40}, {-40}, {-40},      {-40}};
    tg_review *review = review_of(GAME, findings);
    assert_true(review->moves[4].loss > 30 && review->moves[3].after->lead > -2);
}

TEST(no_correction_takes_a_lead_past_the_board)
{
    const finding findings[POSITIONS] = {{-340}, {-340}, {-340}, {-368, "K10"}, {-300},
                                         {-368}, {-368}, {-368}, {-368},        {-368},
                                         {-368}, {-368}, {-368}};
    tg_review *review = review_of(GAME, findings);
    assert_true(review->moves[2].after->lead == -368);
}

TEST(a_fight_is_listed_once_and_leaves_room_for_other_mistakes)
{
    const finding findings[POSITIONS] = {{10, "K10"}, {-9, "K10"}, {11, "K10"}, {-10, "L11"}, {10},
                                         {10},        {10, "K10"}, {-10},       {-10, "C17"}, {-14},
                                         {-14},       {-14},       {-14}};
    assert_string_equal(list_of(review_of(GAME, findings)), "3(5x1-7) 9");
    assert_string_equal(list_of(review_for(TG_WHITE, GAME, findings)), "2(5x1-7)");
}

TEST(a_fight_may_have_a_point_for_each_player)
{
    const finding findings[POSITIONS] = {{10, "K10"}, {-9, "Q16"}, {11, "K10"}, {-10, "Q16"}, {10},
                                         {10},        {10},        {10},        {10},         {10},
                                         {10},        {10},        {10}};
    assert_string_equal(list_of(review_of(GAME, findings)), "3(4x1-4)");
}

TEST(a_fight_is_named_by_the_point_that_was_missed_most)
{
    const finding findings[POSITIONS] = {{10, "Q16"}, {-9, "Q16"}, {11, "K10"}, {-10, "Q16"}, {10},
                                         {10},        {10},        {10},        {10},         {10},
                                         {10},        {10},        {10}};
    tg_review *review = review_of(GAME, findings);
    assert_string_equal(list_of(review), "3(4x1-4)");
    assert_string_equal(names_of(review->graph, &review->moves[2].missed.point, 1), "Q16");
}

TEST(two_runs_of_misses_that_overlap_at_one_point_are_listed_once)
{
    const finding findings[POSITIONS] = {{10, "L10"}, {-12, "L10"}, {9, "C17"}, {1},  {1, "L10"},
                                         {-9},        {-9},         {-9},       {-9}, {-9},
                                         {-9},        {-9, "L10"},  {6, "C17"}};
    assert_string_equal(list_of(review_of(GAME_WITH_K10, findings)), "1(5x1-12)");
}

TEST(one_players_bad_moves_are_no_fight)
{
    const finding findings[POSITIONS] = {
        {30, "K10"}, {19, "K10"}, {19, "K10"}, {7, "K10"}, {7, "K10"}, {-6}, {-6},
        {-6},        {-6},        {-6},        {-6},       {-6},       {-6}};
    assert_string_equal(list_of(review_of(GAME, findings)), "5 3 1");
}

TEST(a_fight_ends_when_its_point_is_played)
{
    const finding findings[POSITIONS] = {
        {10, "K10"}, {-9, "K10"}, {11}, {11}, {11, "L10"}, {5}, {5}, {5}, {5}, {5}, {5}, {5}, {5}};
    assert_string_equal(list_of(review_of(GAME_WITH_K10, findings)), "2(2x1-2) 5");
}

TEST(a_loss_that_one_look_does_not_find_is_unsure_and_not_listed)
{
    const finding findings[POSITIONS] = {
        {9}, {9}, {9, "K10"}, {1, .second_lead = 8}, {7}, {7}, {7}, {7}, {7}, {7}, {7}, {7}, {7}};
    tg_review *review = review_of(GAME, findings);
    assert_string_equal(list_of(review), "");
    assert_true(review->moves[2].is_unsure && review->moves[2].loss > 2);
}

TEST(a_loss_within_the_uncertainty_is_listed_only_if_it_is_large)
{
    finding findings[POSITIONS] = {[2] = {0, "K10"}, [3] = {.uncertainty = 20}};
    for (int32_t loss = 7; loss <= 17; loss += 5) {
        for (int32_t i = 3; i < POSITIONS; i++)
            findings[i].lead = -loss;
        assert_string_equal(list_of(review_of(GAME, findings)), loss == 7    ? ""
                                                                : loss == 12 ? "3?"
                                                                             : "3");
    }
}

TEST(a_loss_within_the_uncertainty_is_not_listed_beside_a_worse_one)
{
    for (int32_t later = 9; later <= 11; later += 2) {
        finding findings[POSITIONS] = {[2] = {0, "K10"}};
        for (int32_t i = 3; i < POSITIONS; i++)
            findings[i].lead = i < later ? -20 : -32;
        findings[later - 1].best = "C17";
        findings[later].uncertainty = 20;
        assert_string_equal(list_of(review_of(GAME, findings)), later == 9 ? "3" : "3 11?");
    }
}

TEST(a_small_loss_is_listed_only_with_a_margin_that_grows_with_the_uncertainty)
{
    static const struct {
        double loss, uncertainty;
        const char *list;
    } cases[] = {{2.3, 0, ""}, {3, 0, "3"}, {3, 2, ""}, {4, 2, "3"}, {4, 5, ""}, {5, 5, "3"}};
    for (int32_t c = 0; c < TG_COUNT_OF(cases); c++) {
        finding findings[POSITIONS] = {[2] = {0, "K10"}};
        findings[2].uncertainty = findings[3].uncertainty = cases[c].uncertainty;
        for (int32_t i = 3; i < POSITIONS; i++)
            findings[i].lead = -cases[c].loss;
        tg_review *review = review_of(GAME, findings);
        assert_string_equal(list_of(review), cases[c].list);
        assert_int_equal(review->moves[2].is_unsure, !*cases[c].list);
    }
}

TEST(a_small_loss_by_a_move_that_the_network_likes_is_not_listed)
{
    finding findings[POSITIONS] = {{9}, {9}, {9, "K10"}, {6}, {6}, {6}, {6},
                                   {6}, {6}, {6},        {6}, {6}, {6}};
    assert_string_equal(list_of(review_of(GAME, findings)), "3");
    findings[2].played_prior = 0.3;
    assert_string_equal(list_of(review_of(GAME, findings)), "");
}

TEST(an_uncertain_position_gets_a_second_look_and_what_they_differ_by_shows)
{
    finding findings[POSITIONS] = {[7] = {0, .uncertainty = 4}};
    tg_review *review = review_of(GAME, findings);
    for (int32_t i = 0; i < review->move_count; i++)
        assert_int_equal(review->moves[i].after->visits > VISITS, i == 6);
    double agreed = review->moves[6].after->uncertainty;
    assert_true(agreed > 2 && review->moves[5].after->uncertainty < 0.5);
    findings[7].second_lead = 12;
    assert_true(review_of(GAME, findings)->moves[6].after->uncertainty > agreed + 4);
}

TEST(the_move_that_decides_a_game_is_the_last_to_be_blamed)
{
    finding findings[POSITIONS] = {{0},    {0},           {0, "K10"}, {-160, "C17"}, {-130, "Q16"},
                                   {-200}, {-200},        {-200},     {-200},        {-200},
                                   {-200}, {-200, "C10"}, {-190}};
    tg_review *review = review_of(GAME, findings);
    assert_string_equal(list_of(review), "3");
    for (int32_t i = 0; i < review->move_count; i++)
        assert_int_equal(review->moves[i].assessment == TG_ASSESSMENT_DECIDED, i > 2);
    findings[12].lead = -20; /* so it was not decided after all */
    assert_string_equal(list_of(review_of(GAME, findings)), "12 3 5 4");
}

TEST(the_lead_that_a_player_began_with_decides_nothing)
{
    const finding findings[POSITIONS] = {{220}, {220}, {220, "K10"}, {214}, {214}, {214}, {214},
                                         {214}, {214}, {214},        {214}, {214}, {214}};
    assert_string_equal(list_of(review_of(GAME, findings)), "3");
}
