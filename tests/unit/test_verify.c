/* The checker refuses what is damaged or false. */
#include "random_fights.h"

#include "base/buffer.h"
#include "verify/claim.h"

/* White kills a straight three at B7. The wall has nine liberties outside the area. */
static const char KILL[] = "tengen-certificate 1 board 7x7\n"
                           "black 5 D7 A6 B6 C6 D6 white 7 E7 E6 A5 B5 C5 D5 E5\n"
                           "question group owner B stone D7 rival - liberties 0 answers 1\n"
                           "answer dead to-play W ko - move B7 assumed 0 claims 1\n"
                           "claim capture defender B winner W lead -3\n"
                           "area 8 A7 B7 C7 D7 A6 B6 C6 D6 safe 1 E7 nodes 7\n"
                           "OO.XXXXX W -3 -1 play 1 2 -1\n"
                           "OO.XXXXX B -3 -1 replies 2 -1 0 2 -1\n"
                           ".O.XXXXX W -3 -1 play 1 0 1\n"
                           "XO.XXXXX W -3 -1 play 1 2 -1\n"
                           ".OXXXXXX W -3 -1 play 1 0 -1\n"
                           ".O.XXXXX B -3 -1 replies 3 -1 2 0 3 2 4\n"
                           "...XXXXX W -3 -1 play 1 1 5\n";

static const char *edited(const char *text, const char *old, const char *new)
{
    const char *found = strstr(text, old);
    tg_buffer made = {0};
    char *result;
    assert_non_null(found);
    tg_buffer_format(&made, "%.*s%s%s", (int)(found - text), text, new, found + strlen(old));
    assert_ok(tg_buffer_finish(&result, &made, NULL));
    return OWNED(char, result);
}

static char *with_checksum(const char *body)
{
    tg_buffer made = {0};
    char *text;
    tg_buffer_format(&made, "%s checksum %08x", body, tg_certificate_checksum(body, strlen(body)));
    assert_ok(tg_buffer_finish(&text, &made, NULL));
    return OWNED(char, text);
}

static tg_verification *verified(const char *body)
{
    const char *text = with_checksum(body);
    return NEW(tg_verification, tg_verify, text, strlen(text));
}

static void check_refused(const char *body, const char *words)
{
    const char *text = with_checksum(body);
    tg_verification *shown;
    assert_fails(tg_verify(&shown, text, strlen(text), ERR), TG_ERROR_FORMAT, words);
    assert_null(shown);
}

TEST(any_changed_byte_or_missing_end_is_refused)
{
    char *text = with_checksum(KILL);
    size_t size = strlen(text);
    tg_verification *shown;
    assert_int_equal(verified(KILL)->answers[0].fate, TG_FATE_DEAD);
    for (size_t i = 0; i < size; i++) {
        assert_int_not_equal(tg_verify(&shown, text, i, NULL), TG_OK);
        for (int bit = 1; bit < 256; bit *= 2) {
            text[i] = (char)(text[i] ^ bit);
            bool is_space = text[i] == '\v'; /* which a line feed can become */
            assert_true(is_space || tg_verify(&shown, text, size, NULL) != TG_OK);
            text[i] = (char)(text[i] ^ bit);
        }
    }
}

TEST(a_good_checksum_saves_no_false_step)
{
    static const char *const EDITS[][3] = {
        {"move B7", "move A7", "does not begin with the answer's move"},
        {"play 1 0 -1", "play 1 1 -1", "may not be empty"},
        {"play 1 0 1", "play 1 2 1", "does not lead to the node"},
        {"answer dead", "answer alive", "do not add up"},
        {"answer dead", "answer captured", "do not add up"},
        {"answer dead", "answer ko", "do not add up"},
        {"winner W lead -3", "winner W lead 0", "do not add up"},
        {"to-play W ko - move B7", "to-play B ko - move -", "does not fit"},
        {"to-play W ko -", "to-play W ko B7", "does not fit"},
        {"owner B", "owner W", "wrong colour"},
        {"stone D7", "stone G1", "not in the area"},
        {"liberties 0", "liberties 5", "does not fit its topic"},
        {"black 5", "black 6 B7", "does not fit"},
        {"black 5 D7 A6", "black 4 D7", "does not fit"},
        {"white 7 E7 E6 A5", "white 6 E7 E6", "does not hold"},
        {"safe 1 E7", "safe 0", "does not hold"},
        {"safe 1 E7", "safe 2 E7 A5", "named twice"},
        {"area 8 A7 B7", "area 8 A7 A7", "twice"},
        {"black 5", "black 13 F7 F6 F5 A4 B4 C4 D4 G1", "only if E7 is safe"},
        {"assumed 0", "assumed 1 D7", "no claim does"},
        {"W -3 -1 play 1 2 -1", "W -3 -1 play 1 -1 1", "leads back"},
        {"OO.XXXXX W -3", "OO.XXXXX W -2", "does not lead to the node"},
        {"XO.XXXXX W", "XO.?XXXX W", "may have won"},
        {"play 1 1 5", "end 0", "does not begin"},
        {"nodes 7", "nodes 2000000000", "cut short"},
        {"play 1 1 5", "play 1 1 7", "from -1 to 6"}};
    for (int i = 0; i < TG_COUNT_OF(EDITS); i++)
        check_refused(edited(KILL, EDITS[i][0], EDITS[i][1]), EDITS[i][2]);
}

/* The loser has two moves to make outside: the wall needs three liberties there. */
TEST(a_wall_needs_one_liberty_more_than_the_loser_has_moves)
{
    const char *three = edited(KILL, "black 5", "black 10 F7 F6 F5 A4 B4");
    const char *two = edited(KILL, "black 5", "black 11 F7 F6 F5 A4 B4 C4");
    assert_int_equal(verified(three)->answers[0].assumed_count, 0);
    check_refused(two, "only if E7 is safe");
    verified(edited(two, "assumed 0", "assumed 7 E7 E6 A5 B5 C5 D5 E5"));
    check_refused(edited(two, "assumed 0", "assumed 6 E7 E6 A5 B5 C5 D5"), "only if E5 is safe");
}

/* .XXO.  White must capture at once. After a pass, Black captures the wall. */
TEST(an_answer_that_passes_gives_the_loser_a_move)
{
    const char *text = "tengen-certificate 1 board 5x1 black 2 B1 C1 white 1 D1\n"
                       "question group owner B stone B1 rival - liberties 0 answers 1\n"
                       "answer dead to-play W ko - move pass assumed 0 claims 1\n"
                       "claim capture defender B winner W lead -3 area 3 A1 B1 C1 safe 1 D1\n"
                       "nodes 1 .XX W -3 -1 end 0";
    check_refused(text, "only if D1 is safe");
    verified(edited(edited(text, "move pass", "move A1"), "end 0", "play 1 0 -1"));
}

/* X.OO  If White captures the stone, Black puts it back and captures three. */
TEST(a_race_is_not_won_by_taking_a_stone_that_comes_back)
{
    check_refused("tengen-certificate 1 board 4x1 black 1 A1 white 2 C1 D1\n"
                  "question race owner B stone A1 rival D1 liberties 0 answers 1\n"
                  "answer seki to-play W ko - move B1 assumed 0 claims 2\n"
                  "claim capture defender B winner B lead -3 area 4 A1 B1 C1 D1 safe 0 nodes 3\n"
                  ".OOO B -3 -1 play 1 0 -1\n"
                  "X.OO B -3 -1 play 1 1 -1\n"
                  "X.OO W -3 -1 replies 2 -1 1 1 0\n"
                  "claim capture defender W winner W lead -3 area 4 A1 B1 C1 D1 safe 0 nodes 1\n"
                  "X.OO W -3 -1 play 1 1 -1",
                  "node 0 of White's claim");
}

static const char TWO_EYES[] = "tengen-certificate 1 board 3x1 black 1 B1 white 0\n"
                               "question group owner B stone B1 rival - liberties 0 answers 1\n"
                               "answer alive to-play W ko - move - assumed 0 claims 1\n"
                               "claim two-eyes defender B winner B lead -3\n"
                               "area 3 A1 B1 C1 safe 0 nodes 1 .X. W -3 -1 end 0";

TEST(endless_passes_do_not_make_a_living_group_a_seki)
{
    verified(TWO_EYES);
    check_refused(
        edited(TWO_EYES, "alive to-play W ko - move - assumed 0 claims 1\nclaim two-eyes",
               "seki to-play W ko - move pass assumed 0 claims 2\n"
               "claim two-eyes defender B winner W lead 0 area 3 A1 B1 C1 safe 0 nodes 2\n"
               "?X? B 0 -1 replies 1 -1 1 ?X? W 0 -1 play 1 -1 0 claim capture"),
        "the target may be alive");
}

TEST(the_claims_of_an_answer_assume_the_same)
{
    check_refused(edited(TWO_EYES, "assumed 0 claims 1",
                         "assumed 1 B1 claims 2 claim capture defender B winner B lead -3\n"
                         "area 3 A1 B1 C1 safe 1 B1 nodes 1 .X. W -3 -1 end 0"),
                  "in one claim and not the other");
}

/* Checks the one claim of a text, whatever its outcome. Returns the fault, or "". */
static const char *fault_of_claim(const char *body)
{
    const char *text = with_checksum(body);
    tg_certificate read;
    bool is_safe[8] = {false};
    int32_t free_moves;
    assert_ok(tg_certificate_read(&read, text, strlen(text), NULL));
    const tg_claim *claim = read.answers[0].claims;
    for (int32_t i = 0; i < claim->safe_count; i++)
        is_safe[claim->safe[i]] = true;
    tg_status status =
        tg_check_claim(&free_moves, &read.question, read.answers, claim, is_safe, ERR);
    tg_certificate_release(&read);
    return status ? test_error.message : "";
}

/* .XO.  White takes a ko, and wins it if Black has no threat. */
static const char KO[] = "tengen-certificate 1 board 4x1 black 1 B1 white 1 C1\n"
                         "question group owner B stone B1 rival - liberties 0 answers 1\n"
                         "answer ko to-play W ko - move A1 assumed 0 claims 1\n"
                         "claim capture defender B winner W lead 0 area 4 A1 B1 C1 D1 safe 0\n"
                         "nodes 2 O.O. B 0 1 replies 0 .XO. W 0 -1 play 1 0 0";

TEST(the_loser_is_banned_only_from_a_sure_ko_and_without_a_threat)
{
    assert_string_equal(fault_of_claim(KO), "");
    assert_contains(fault_of_claim(edited(KO, "O.O. B 0", "O.O. B -1")), "no answer");
    assert_contains(fault_of_claim(edited(KO, "B 0 1", "B 0 -1")), "no answer");
    const char *snapback = "tengen-certificate 1 board 4x1 black 1 A1 white 2 C1 D1\n"
                           "question group owner B stone A1 rival - liberties 0 answers 1\n"
                           "answer ko to-play W ko - move B1 assumed 0 claims 1\n"
                           "claim capture defender B winner W lead 0 area 4 A1 B1 C1 D1 safe 0\n"
                           "nodes 2 .OOO B 0 0 replies 0 X.OO W 0 -1 play 1 1 0";
    assert_contains(fault_of_claim(snapback), "does not lead to the node");
}

TEST(the_winner_pays_a_threat_to_retake)
{
    const char *text = "tengen-certificate 1 board 6x1 black 1 B1 white 2 C1 E1\n"
                       "question group owner B stone B1 rival - liberties 0 answers 1\n"
                       "answer ko to-play B ko D1 move D1 assumed 0 claims 1\n"
                       "claim capture defender B winner B lead 1 area 5 A1 B1 C1 D1 E1 safe 1 B1\n"
                       "nodes 1 .XO.O B 0 -1 play 1 3 -1";
    assert_string_equal(fault_of_claim(text), "");
    assert_contains(fault_of_claim(edited(text, "B 0 -1", "B 1 -1")), "does not fit");
    assert_contains(fault_of_claim(edited(edited(text, "lead 1", "lead 0"), "B 0 -1", "B -3 -1")),
                    "does not fit");
}

TEST(an_unknown_point_may_be_a_liberty)
{
    const char *text = "tengen-certificate 1 board 5x1 black 2 B1 C1 white 0\n"
                       "question group owner B stone B1 rival - liberties 0 answers 1\n"
                       "answer dead to-play W ko - move D1 assumed 0 claims 1\n"
                       "claim capture defender B winner W lead 0 area 4 B1 C1 D1 E1 safe 0\n"
                       "nodes 1 XX.. W 0 -1 play 1 2 -1";
    assert_contains(fault_of_claim(text), "no answer");
    assert_contains(fault_of_claim(edited(text, "liberties 0", "liberties 5")), "may have won");
}

TEST(the_work_is_limited)
{
    const char *text = with_checksum(KILL);
    tg_certificate read;
    bool is_assumed[49];
    assert_ok(tg_certificate_read(&read, text, strlen(text), NULL));
    tg_status status = TG_ERROR_LIMIT;
    while (status == TG_ERROR_LIMIT) {
        read.question.most_steps += 7;
        status = tg_check_answer(is_assumed, &read.question, read.answers, NULL);
    }
    assert_true(status == TG_OK && read.question.most_steps > 100);
    tg_certificate_release(&read);
}

typedef enum damage {
    OTHER_MOVE,
    DROPPED_REPLY,
    OTHER_NODE,
    OTHER_OUTCOME,
    EARLY_END,
    OTHER_STONE,
    OTHER_STONE_IN_ROOT_TOO,
    UNKNOWN_POINT,
    LESSER_LEADS,
    HIDDEN_WALL,
    DAMAGE_COUNT
} damage;

static void damage_question(tg_certificate *c, tg_claim *claim, damage kind, tg_random *random)
{
    tg_proof_node *root = (tg_proof_node *)&claim->nodes[claim->node_count - 1];
    tg_point point =
        (tg_point)tg_random_below(random, tg_graph_point_count(tg_position_graph(c->position)));
    tg_colour old = tg_position_colour(c->position, point);
    tg_colour colour = (old + 1 + tg_random_below(random, 2)) % 3;
    /* The oracle needs the chains that are asked about to stay whole. */
    if (are_one_chain(c->position, c->question.stone, point) ||
        (c->question.rival >= 0 && are_one_chain(c->position, c->question.rival, point)))
        return;
    tg_position_set(c->position, point, colour);
    for (int32_t i = 0; i < claim->area_size && kind == OTHER_STONE_IN_ROOT_TOO; i++)
        if (claim->area[i] == point)
            ((uint8_t *)root->pattern)[i] = colour;
}

static void do_damage(tg_certificate *c, damage kind, tg_random *random)
{
    tg_certified_answer *answer = c->answers;
    tg_claim *claim = &answer->claims[tg_random_below(random, answer->claim_count)];
    tg_proof_node *nodes = (tg_proof_node *)claim->nodes, *root = &nodes[claim->node_count - 1];
    tg_proof_node *node = &nodes[tg_random_below(random, claim->node_count)];
    tg_edge *edges = (tg_edge *)node->edges;
    int32_t cell = (int32_t)tg_random_below(random, claim->area_size);
    if (kind == OTHER_MOVE && root->kind == TG_NODE_PLAY) {
        ((tg_edge *)root->edges)->move = cell;
        answer->stated.move = claim->area[cell];
    } else if (kind == DROPPED_REPLY && node->kind == TG_NODE_REPLIES && node->edge_count) {
        node->edge_count--;
    } else if (kind == OTHER_NODE && node->kind != TG_NODE_END && node->edge_count) {
        edges[0].next = (int32_t)tg_random_below(random, claim->node_count);
    } else if (kind == OTHER_OUTCOME) {
        answer->stated.fate = TG_FATE_ALIVE + tg_random_below(random, TG_FATE_ESCAPES);
        claim->aim = (tg_aim)tg_random_below(random, 2);
        answer->claim_count = 1 + (int32_t)tg_random_below(random, answer->claim_count);
    } else if (kind == EARLY_END) {
        node->kind = TG_NODE_END;
        node->edge_count = 0;
    } else if (kind == OTHER_STONE || kind == OTHER_STONE_IN_ROOT_TOO) {
        damage_question(c, claim, kind, random);
    } else if (kind == UNKNOWN_POINT) {
        for (int32_t i = 0; i < claim->node_count; i++)
            ((uint8_t *)nodes[i].pattern)[cell] = TG_UNKNOWN;
    } else if (kind == LESSER_LEADS) {
        for (int32_t i = 0; i < claim->node_count; i++)
            nodes[i].lead = claim->lead = -3;
    } else if (kind == HIDDEN_WALL) {
        claim->safe = &claim->area[cell];
        claim->safe_count = 1;
    }
}

/* Some damage leaves a proof, of the same answer or of another. */
TEST(what_is_still_accepted_after_damage_is_true)
{
    int refused[DAMAGE_COUNT] = {0};
    tg_random random = {1};
    for (int seed = 1; seed <= 150; seed++) {
        random_fight fight = make_fight(seed, 9);
        tg_solution *solution = NEW(tg_solution, tg_solve, fight.position, &fight.question);
        const char *text = solution->certificate;
        for (int round = 0; text && round < 4 * DAMAGE_COUNT; round++) {
            tg_certificate read;
            tg_buffer written = {0};
            tg_verification *shown;
            assert_ok(tg_certificate_read(&read, text, strlen(text), NULL));
            do_damage(&read, round % DAMAGE_COUNT, &random);
            if (round % 3 == 0) /* two faults can hide each other */
                do_damage(&read, tg_random_below(&random, DAMAGE_COUNT), &random);
            bool keeps_group = true;
            for (tg_point p = 0; fight.living >> p; p++)
                keeps_group &=
                    tg_position_colour(read.position, p) == tg_position_colour(fight.position, p);
            tg_certificate_write(&written, &read);
            if (tg_verify(&shown, written.bytes, written.size, NULL))
                refused[round % DAMAGE_COUNT] += round % 3 != 0;
            else if (keeps_group && !oracle_confirms(shown, 0, fight.living))
                fail_msg("this is false:\n%.*s", (int)written.size, written.bytes);
            tg_verification_free(shown);
            tg_buffer_release(&written);
            tg_certificate_release(&read);
        }
        free_early(solution);
        tg_position_free(fight.position);
    }
    for (int kind = 0; kind < DAMAGE_COUNT; kind++)
        assert_true(refused[kind] > 0);
}
