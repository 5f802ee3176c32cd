/* The reasons for a mistake, and the review that gives them. What the searches find is made by
 * hand, so that the checks are tested and no network's taste is. */
#include "review/reasons/reasons.h"
#include "support.h"

enum {
    MOST_POINTS = 19 * 19
};

/* Black's move and the better one; White's reply to the first; and the ownership, for Black. */
typedef struct scene {
    const char *rows, *played, *better, *reply;
    const char *swung; /* the points that go from White after the one to Black after the other */
    float rest;        /* the ownership of all others */
    double loss;       /* 0 for 4 */
    double gain;       /* of the move played over none */
    bool has_suicide;
    double prior; /* of the move played; the better one's is 0.1 */
    double uncertainty;
} scene;

static tg_game *game_of(const scene *s)
{
    return game_from(s->rows, s->has_suicide ? "tromp-taylor" : "japanese", TG_BLACK);
}

static tg_explanation found;
static bool has_margin;
static char sentence[TG_MESSAGE_SIZE];

static tg_sequel sequel_of(const scene *s, const char *move, float *ownership, float swung)
{
    tg_game *game = game_of(s);
    play(game, move);
    for (tg_point p = 0; p < MOST_POINTS; p++)
        ownership[p] = s->rest;
    char name[TG_NAME_SIZE];
    int length;
    for (const char *rest = s->swung; sscanf(rest, "%9s%n", name, &length) == 1; rest += length)
        ownership[at(game, name)] = swung;
    return (tg_sequel){at(game, move),         game,
                       tg_game_position(game), .ownership = ownership,
                       .line_length = 1,       .line = {at(game, s->reply)}};
}

/* The name of the kind that is given. */
static const char *reason_in(scene s)
{
    float after_played[MOST_POINTS], after_better[MOST_POINTS];
    int32_t steps[MOST_POINTS];
    tg_point queue[MOST_POINTS + 1];
    tg_game *game = game_of(&s);
    found = (tg_explanation){.colour = TG_BLACK, at(game, s.played), at(game, s.better)};
    tg_inquiry q = {game,
                    tg_game_position(game),
                    tg_game_graph(game),
                    {TG_BLACK, .visits = 500},
                    .played = sequel_of(&s, s.played, after_played, -0.9F),
                    .better = sequel_of(&s, s.better, after_better, 0.9F),
                    .loss = s.loss ? s.loss : 4,
                    .played_prior = s.prior,
                    .better_prior = 0.1,
                    .steps = steps,
                    .queue = queue,
                    .out = &found};
    q.passed = q.played;
    q.passed.lead = -s.gain;
    q.better.lead = q.loss;
    q.played.uncertainty = s.uncertainty;
    bool is_given = tg_find_reason(&q);
    assert_int_equal(is_given, found.kind != TG_MISTAKE_UNEXPLAINED);
    assert_ok(q.status);
    has_margin = is_given && tg_has_margin(&q);
    tg_explanation_text(&found, q.graph, TG_LABELS_STANDARD, sentence);
    for (int32_t i = 0; i < found.line_length; i++)
        assert_int_equal(play_at(game, found.line[i]).reason, TG_LEGAL);
    return tg_mistake_kind_name(found.kind);
}

#define assert_reason(kind, ...) assert_string_equal(reason_in((scene){__VA_ARGS__}), kind)

#define EMPTY3 "........./........./........."

TEST(stones_left_in_atari_must_be_a_fair_part_of_the_loss)
{
    const char *rows = EMPTY3 "/...OO..../..OXX.XX./...OO..../" EMPTY3;
    assert_reason("left-in-atari", rows, "A9", "F5", "F5", "D5 E5");
    assert_contains(sentence, "5 in atari; F5 would have saved them.");
    assert_int_equal(found.point_count, 2);
    assert_reason("none", rows, "A9", "F5", "F5", "D5 E5", .loss = 30, .gain = 20);
}

TEST(stones_that_are_lost_either_way_are_not_said_to_be_saved)
{
    const char *rows = EMPTY3 "/...OOO.../..OXX.O../...OOO.../" EMPTY3;
    assert_reason("none", rows, "A9", "J1", "A8", "D5 E5", .gain = 9);
}

TEST(own_stones_put_in_atari)
{
    const char *rows = "........./........./...XXX.../...O.O.../..OXX.O../...OOO.../" EMPTY3;
    assert_reason("self-atari", rows, "F5", "E6", "E6", "D5 E5");
    assert_contains(sentence, "in atari, and White captures at E6.");
}

TEST(a_missed_capture_is_checked_after_both_moves)
{
    const char *rows = EMPTY3 "/...XX..../..XOO.OO./...XX..../" EMPTY3;
    assert_reason("missed-capture", rows, "A9", "F5", "F5", "D5 E5");
    assert_int_equal(found.check, TG_CHECK_RULES);
    rows = EMPTY3 "/...XXX.../..XOO.X../...XXX.../" EMPTY3;
    assert_reason("none", rows, "A9", "F5", "A8", "D5 E5", .gain = 9);
}

TEST(three_in_a_row_live_or_die_by_the_middle_point)
{
    const char *own = "...XO.O../XXXXOOO../OOOOO.O../....OOO../........./........./" EMPTY3;
    const char *other = "...OX.X../OOOOXXX../XXXXX.X../....XXX../........./........./" EMPTY3;
    assert_reason("group-died", own, "J1", "B9", "B9", "A8 B8 C8 D8 D9", .loss = 16);
    assert_contains(sentence, "dies after this; B9 would have saved it.");
    assert_int_equal(found.check, TG_CHECK_SOLVER);
    assert_int_equal(found.point_count, 5);
    assert_reason("missed-kill", other, "J1", "B9", "B9", "A8 B8 C8 D8 D9", .loss = 16);
    /* A9 leaves one eye, whatever the searches think. */
    assert_reason("none", own, "J1", "A9", "J2", "A8 B8 C8 D8 D9", .loss = 16, .gain = 9);
}

TEST(ladders_are_read_across_the_board)
{
    const char *chase = "........./..X....../.XO....../.X......./........./........./" EMPTY3;
    const char *broken =
        "........./..X....../.XO....../.X......./........./........./......O../........./.........";
    const char *run = "........./..O....../.OXO...../.O......./........./........./" EMPTY3;
    const char *left = "........./..O....../.OX....../.O......./........./........./" EMPTY3;
    assert_reason("broken-ladder", broken, "D7", "E5", "C6", "");
    assert_contains(sentence, "This ladder does not work: White runs at C6");
    assert_reason("none", chase, "D7", "E5", "C6", "");
    assert_reason("ran-in-ladder", run, "C6", "F3", "C5", "");
    assert_true(found.check == TG_CHECK_LADDER && found.line_length > 12);
    assert_reason("none", run, "C6", "F3", "C5", "", .gain = 3);
    assert_reason("caught-in-ladder", left, "A9", "D7", "D7", "C7", .loss = 3);
}

TEST(a_wasted_stone_must_gain_little)
{
    const char *rows = ".....O.../OOOOOO.../" EMPTY3 "/........./" EMPTY3;
    assert_reason("settled-territory", rows, "G3", "E5", "E4", "", .rest = 0.9F);
    assert_reason("none", rows, "G3", "E5", "E4", "", .rest = 0.9F, .gain = 3);
    assert_reason("none", rows, "G3", "E5", "E4", "", .rest = 0.6F);
    assert_reason("dead-stones", rows, "A9", "E5", "E4", "", .rest = -0.6F);
}

TEST(a_suicide_is_not_said_to_leave_stones_that_cannot_get_away)
{
    const char *rows = "X.O....../OO......./" EMPTY3 "/........./" EMPTY3;
    assert_reason("none", rows, "B9", "E5", "E4", "", .rest = -0.6F, .has_suicide = true);
}

TEST(a_larger_point_is_no_catch_all)
{
    const char *rows = EMPTY3 "/" EMPTY3 "/........./.......O./.........";
    assert_reason("larger-point", rows, "A9", "G3", "G4", "G3 F3");
    assert_string_equal(sentence, "A larger point was open at G3.");
    assert_reason("wrong-point", rows, "F4", "G3", "G4", "G3 F3");
    assert_reason("none", rows, "D5", "G3", "G4", "G3 F3");    /* it is not elsewhere */
    assert_reason("none", rows, "A9", "G3", "B9", "G3 F3");    /* the move is answered */
    assert_reason("none", rows, "A9", "G3", "G4", "A8 B8");    /* the loss lies elsewhere */
    assert_reason("none", rows, "A9", "G3", "C5", "G3 F3 H2"); /* stones are at stake */
    assert_reason("missed-attack", rows, "A9", "G3", "G4", "G3 G2 H2");
    assert_reason("key-point", rows, "F4", "G3", "G3", "G3 F3");
    assert_reason("early-pass", rows, "pass", "G3", "G4", "");
}

TEST(a_cut_needs_two_chains)
{
    const char *rows = EMPTY3 "/...XO..../....X..../........./" EMPTY3;
    assert_reason("allowed-cut", rows, "A9", "D5", "D5", "D5 C5");
    assert_string_equal(sentence, "This lets White cut at D5, where Black could have connected.");
}

/* Whether the reason that a scene must have is borne out by enough. */
static bool stands_in(scene s)
{
    assert_string_not_equal(reason_in(s), "none");
    return has_margin;
}

#define stands(...) stands_in((scene){__VA_ARGS__})

TEST(a_move_that_the_network_would_play_is_not_called_wasted_but_by_a_ladder)
{
    const char *settled = ".....O.../OOOOOO.../" EMPTY3 "/........./" EMPTY3;
    const char *run = "........./..O....../.OXO...../.O......./........./........./" EMPTY3;
    assert_true(stands(settled, "G3", "E5", "E4", "", .rest = 0.9F, .prior = 0.01));
    assert_false(stands(settled, "G3", "E5", "E4", "", .rest = 0.9F, .prior = 0.1));
    assert_true(stands(run, "C6", "F3", "C5", "", .prior = 0.9));
}

TEST(a_loss_within_the_uncertainty_gets_no_reason_but_by_an_atari_or_a_ladder)
{
    const char *atari = EMPTY3 "/...OO..../..OXX.XX./...OO..../" EMPTY3;
    const char *run = "........./..O....../.OXO...../.O......./........./........./" EMPTY3;
    const char *prey = EMPTY3 "/...XX..../..XOO.OO./...XX..../" EMPTY3;
    assert_true(stands(atari, "A9", "F5", "F5", "D5 E5", .uncertainty = 5));
    assert_true(stands(run, "C6", "F3", "C5", "", .uncertainty = 5));
    assert_true(stands(prey, "A9", "F5", "F5", "D5 E5", .uncertainty = 3));
    assert_false(stands(prey, "A9", "F5", "F5", "D5 E5", .uncertainty = 5));
}

TEST(a_larger_point_needs_a_margin_and_the_networks_preference)
{
    const char *rows = EMPTY3 "/" EMPTY3 "/" EMPTY3;
    assert_true(stands(rows, "A9", "G3", "G4", "G3 F3", .uncertainty = 3));
    assert_false(stands(rows, "A9", "G3", "G4", "G3 F3", .uncertainty = 5));
    assert_false(stands(rows, "A9", "G3", "G4", "G3 F3", .prior = 0.15));
    assert_false(stands(rows, "A9", "G3", "G4", "G3 F3", .loss = 3));
    assert_false(stands(rows, "A9", "G3", "G4", "G3", .loss = 3.5)); /* too little swings */
}

/* Whoever plays B7 decides the corner, which is worth 16 points. */
#define CORNER "...XO.O/XXXXOO./OOOOOOO/XXXXXXX/X.X.X.X/XXXXXXX/.X.X.X."

static tg_engine *playout_engine(void)
{
    tg_engine_options options = {1, TG_LEVEL_MAX, .memory = 1 << 22, .only_playouts = true};
    return NEW(tg_engine, tg_engine_new, &options);
}

TEST(the_searches_must_find_the_loss_themselves)
{
    tg_game *game = game_from(CORNER, "chinese komi=15.5", TG_BLACK);
    tg_engine *engine = playout_engine();
    tg_explanation_request request = {TG_BLACK, at(game, "A1"), at(game, "B7"), 16, 300};
    assert_ok(tg_game_explain_mistake(&found, game, engine, &request, NULL));
    assert_int_equal(found.kind, TG_MISTAKE_GROUP_DIED);
    request = (tg_explanation_request){TG_BLACK, at(game, "B7"), at(game, "A1"), 16, 300};
    assert_ok(tg_game_explain_mistake(&found, game, engine, &request, NULL));
    assert_true(!found.kind && found.loss < 0);
    request.played = at(game, "A6");
    assert_refused(tg_game_explain_mistake(&found, game, engine, &request, ERR), "occupied");
    request.played = 49;
    assert_refused(tg_game_explain_mistake(&found, game, engine, &request, ERR), "on the board");
}

/* ---- The review */

#define GAME "(;SZ[9]KM[7]RU[Chinese];B[aa];W[ia];B[ai];W[ii];B[ba];W[ha])"

static const tg_appraisal LOOKS[] = {{40, 0, 0.5, TG_BLACK, 1, {40}, 1},
                                     {40, 0, 0.5, TG_WHITE, 1, {58}, 1},
                                     {40, 0, 0.5, TG_WHITE, 1, {20}, 1},
                                     {40, 0, 0.5, TG_WHITE, 1, {24}, 1},
                                     {40, 0, 0.5, TG_WHITE}};

/* Moves 1 and 2 are listed. Moves 4 and 6 had no second look. */
static tg_record *reviewed_record(void)
{
    static const int32_t listed[] = {1, 2};
    static const tg_reviewed_move moves[] = {
        {1, TG_BLACK, 0, TG_ASSESSMENT_MISTAKE, TG_LEGAL, 20, LOOKS, LOOKS + 4},
        {2, TG_WHITE, 8, TG_ASSESSMENT_MISTAKE, TG_LEGAL, 3, LOOKS + 2, LOOKS + 4},
        {3, TG_BLACK, 72, TG_ASSESSMENT_SOUND, TG_LEGAL, 0, LOOKS, LOOKS + 1},
        {4, TG_WHITE, 80, TG_ASSESSMENT_SUSPECT, TG_LEGAL, 6, LOOKS + 1, LOOKS + 4},
        {5, TG_BLACK, 1, TG_ASSESSMENT_SOUND, TG_LEGAL, 0, LOOKS, LOOKS + 1},
        {6, TG_WHITE, 7, TG_ASSESSMENT_SUSPECT, TG_LEGAL, 5, LOOKS + 3, LOOKS + 4}};
    tg_record *record = record_of(GAME);
    tg_review review = {board("9"), 40, true, false, LOOKS, 6, 2, moves, listed};
    assert_ok(tg_record_annotate(record, &review, NULL));
    return record;
}

static tg_review *explained(const tg_record *record, tg_colour colour)
{
    tg_review *review;
    tg_review_options options = tg_review_defaults();
    options.colour = colour;
    assert_ok(tg_record_read_review(&review, record, NULL, NULL));
    assert_ok(tg_review_explain(&review, record, &options, NULL));
    return OWNED(tg_review, review);
}

/* Answers the first search that is wanted. */
static void add_reason(tg_review *review, tg_mistake_kind kind, double loss)
{
    tg_review_result result = {review->wanted[0], .explanation = {kind, .loss = loss, 1, {58}, 1}};
    assert_ok(tg_review_add_results(review, &result, 1, NULL));
}

TEST(a_players_list_takes_the_suspects_that_are_borne_out_and_is_stored_with_the_rest)
{
    tg_record *record = reviewed_record();
    tg_review *white = explained(record, TG_WHITE);
    assert_int_equal(white->wanted_count, 3);
    add_reason(white, TG_MISTAKE_LARGER_POINT, 5); /* move 4 */
    add_reason(white, TG_MISTAKE_UNEXPLAINED, 1);  /* move 6 */
    add_reason(white, TG_MISTAKE_UNEXPLAINED, 0);  /* move 2, which had its second look */
    assert_true(!white->wanted_count && white->done == 1 && white->mistake_count == 2);
    assert_true(white->mistakes[0] == 4 && white->mistakes[1] == 2);
    assert_int_equal(white->moves[3].assessment, TG_ASSESSMENT_MISTAKE);

    assert_ok(tg_record_annotate(record, white, NULL));
    assert_contains(written_sgf(record), "E3 was better. A larger point was open at E3.");
    tg_review *again = explained(record, TG_WHITE), *both = explained(record, TG_EMPTY);
    assert_true(!again->wanted_count && again->mistake_count == 2 && again->mistakes[0] == 4);
    assert_int_equal(again->moves[3].explanation->points[0], 58);
    assert_true(both->mistakes[0] == 1 && both->mistakes[1] == 2 && both->wanted_count == 1);
    assert_refused(tg_review_explain(&both, record, NULL, ERR), "already");
}

TEST(a_doubtful_loss_is_listed_only_with_a_reason)
{
    tg_reviewed_move moves[] = {
        {1, TG_BLACK, 0, TG_ASSESSMENT_SOUND, TG_LEGAL, 0, LOOKS, LOOKS + 1},
        {2, TG_WHITE, 8, TG_ASSESSMENT_SUSPECT, TG_LEGAL, 2, LOOKS + 2, LOOKS + 4},
        {3, TG_BLACK, 72, TG_ASSESSMENT_SOUND, TG_LEGAL, 0, LOOKS, LOOKS + 1},
        {4, TG_WHITE, 80, TG_ASSESSMENT_MISTAKE, TG_LEGAL, 6, LOOKS + 1, LOOKS + 4},
        {5, TG_BLACK, 1, TG_ASSESSMENT_SOUND, TG_LEGAL, 0, LOOKS, LOOKS + 1},
        {6, TG_WHITE, 7, TG_ASSESSMENT_SUSPECT, TG_LEGAL, 5, LOOKS + 3, LOOKS + 4}};
    moves[1].is_unsure = moves[3].is_unsure = moves[5].is_unsure = true;
    tg_record *record = record_of(GAME);
    tg_review review = {board("9"), 40, true, false, LOOKS, 6, 0, moves};
    assert_ok(tg_record_annotate(record, &review, NULL));
    tg_review *white = explained(record, TG_WHITE);
    assert_int_equal(white->wanted_count, 2);
    add_reason(white, TG_MISTAKE_UNEXPLAINED, 6);  /* move 4 */
    add_reason(white, TG_MISTAKE_LARGER_POINT, 5); /* move 6 */
    assert_true(!white->wanted_count && white->mistake_count == 1 && white->mistakes[0] == 6);
}

TEST(a_stored_reason_that_cannot_be_read_is_worked_out_again)
{
    static const char *const damaged[] = {"reason of-a-later-kind search 5", "reason none guess 5",
                                          "reason larger-point search 5", "reason none search"};
    for (int32_t i = 0; i < TG_COUNT_OF(damaged); i++) {
        tg_record *record = reviewed_record();
        assert_ok(tg_record_add(record, tg_record_node_after(record, 1), "TGV", damaged[i], NULL));
        assert_int_equal(explained(record, TG_BLACK)->wanted_count, 1);
    }
}

TEST(the_phases_follow_the_board_and_count_setup_stones)
{
    tg_review review = *explained(reviewed_record(), TG_BLACK);
    tg_losses white = tg_review_losses(&review, TG_WHITE, TG_PART_OPENING);
    assert_true(white.moves == 3 && white.points == 14);
    review.setup_stones = 8; /* 9x9's opening has 11 moves, and its middle game ends with 34 */
    assert_true(tg_review_losses(&review, TG_WHITE, TG_PART_MIDDLE_GAME).points == 11);
    review.setup_stones = 30;
    assert_true(tg_review_losses(&review, TG_WHITE, TG_PART_ENDGAME).points == 5);
    tg_review *begun =
        NEW(tg_review, tg_review_begin, record_of("(;SZ[9]AB[aa:ac];W[ee])"), NULL, NULL);
    assert_int_equal(begun->setup_stones, 3);
}
