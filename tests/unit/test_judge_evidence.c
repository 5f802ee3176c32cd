/* How the judge weighs its evidence: conditions, fights that are played out, and doubts. Where the
 * test is of what follows from an error, it plants that error between two of the judge's steps. */
#include "support.h"

#include <tengen/final_count.h>

#include "judge/fight.h"
#include "judge/judge.h"

/* A race with no eyes and no shared liberty. Black's six stones have five liberties and White's
 * seven have two, so White's are dead whoever begins. */
static const char RACE[] = "...OXO.X./"
                           ".OO.XO.X./"
                           "..O.XOXX./"
                           ".OO.XOX../"
                           "..O.XOXX./"
                           ".OO.XOOX./"
                           "..OOOXXX./"
                           ".O.OXX.X./"
                           "...OX.X..";

/* White's seven stones live if White moves first, and not otherwise. */
static const char OPEN_GROUP[] = "...O...../"
                                 "XOOOOOO.X/"
                                 "X..X...../"
                                 "..X...XX./"
                                 "........./"
                                 "XXXXXXXXX/"
                                 "OOOOOOOOO/"
                                 "........./"
                                 ".........";

/* Black's four stones stand in the only eye of White's chain. Neither can move. */
static const char SEKI[] = ".XXXX.OX./"
                           "OOOOOOOX./"
                           "XXXXXXXX./"
                           "........./"
                           ".X.X.X.X./"
                           "XXXXXXXXX/"
                           "OOOOOOOOO/"
                           ".O.O.O.O./"
                           ".........";

/* Black's corner has three points in a row, and lives if Black takes the middle one. */
static const char THREE_IN_A_ROW[] = "...XO.O/...XOOO/...XO.O/XXXXOOO/OOOOOOO/XXXXXOO/X...XOO";

typedef struct trial {
    tg_game *game;
    tg_judging j;
} trial;

static trial begin(const char *rows, const tg_network *network)
{
    trial t = {game_from(rows, "chinese", TG_BLACK),
               {.network = network, .nodes_left = TG_VERDICT_NODES}};
    assert_true(tg_judging_begin(&t.j, t.game) && tg_judging_find_ownership(&t.j) &&
                tg_judging_gather_evidence(&t.j));
    t.j.nodes_left = 0; /* so that no second reading corrects what is planted */
    return t;
}

static tg_verdict *finish(trial *t)
{
    assert_true(tg_judging_find_statuses(&t->j) && tg_judging_find_open_borders(&t->j));
    tg_verdict *verdict = tg_judging_report(&t->j, t->game);
    tg_judging_release(&t->j);
    assert_non_null(verdict);
    return verdict;
}

/* Replaces all that is known of a chain by an ownership. */
static tg_chain_evidence *plant(trial *t, const char *stone, float ownership)
{
    tg_chain_evidence *e =
        &t->j.evidence[t->j.survey->block_of[t->j.canonical[at(t->game, stone)]]];
    *e = (tg_chain_evidence){ownership, ownership, .was_read = true};
    return e;
}

static void plant_death(trial *t, const char *stone, float ownership, const char *if_safe)
{
    plant(t, stone, ownership)->owner_first =
        (tg_chain_finding){TG_FATE_DEAD,
                           TG_BASIS_CONDITIONAL,
                           TG_NO_POINT,
                           {TG_NO_POINT, TG_NO_POINT},
                           1,
                           &t->j.canonical[at(t->game, if_safe)]};
}

static const tg_judged_group *group_at(const tg_verdict *v, const tg_game *game, const char *stone)
{
    return &v->groups[v->group_of[at(game, stone)]];
}

TEST(a_conditional_death_names_its_stones_and_is_no_proof)
{
    trial t = begin(RACE, NULL);
    plant(&t, "E9", 0.9F);
    plant_death(&t, "F9", 0, "E9");
    tg_verdict *v = finish(&t);
    const tg_judged_group *white = group_at(v, t.game, "F9");
    assert_true(white->is_dead && !white->is_proved && !white->is_doubtful && v->is_estimate);
    assert_int_equal(white->basis, TG_BASIS_CONDITIONAL);
    assert_int_equal(white->assumed_count, 1);
    assert_ptr_equal(&v->groups[v->group_of[white->assumed[0]]], group_at(v, t.game, "E9"));
    tg_verdict_free(v);
}

TEST(a_death_that_rests_on_dead_stones_is_not_followed)
{
    trial t = begin(RACE, NULL);
    plant(&t, "F9", -0.2F);
    plant_death(&t, "E9", 0.1F, "F9");
    tg_verdict *v = finish(&t);
    assert_false(group_at(v, t.game, "E9")->is_dead);
    assert_true(group_at(v, t.game, "F9")->is_dead);
    tg_verdict_free(v);
}

TEST(a_death_that_rests_on_doubtful_stones_is_not_followed)
{
    trial t = begin(RACE, NULL);
    plant(&t, "F9", 0.2F)->was_read = false;
    plant_death(&t, "E9", 0.1F, "F9");
    tg_verdict *v = finish(&t);
    const tg_judged_group *black = group_at(v, t.game, "E9");
    assert_true(black->is_doubtful && v->doubt);
    assert_int_equal(black->basis, TG_BASIS_ESTIMATE);
    assert_int_equal(black->assumed_count, 0);
    tg_verdict_free(v);
}

TEST(a_race_that_is_misjudged_at_a_glance_is_put_right_by_playing_it)
{
    const tg_network *network = builtin_network();
    for (int is_read = 0; is_read <= 1; is_read++) {
        trial t = begin(RACE, network);
        plant(&t, "F9", 0.5F);
        if (is_read)
            plant_death(&t, "E9", -0.5F, "F9");
        else
            plant(&t, "E9", -0.5F);
        tg_verdict *v = finish(&t);
        assert_true(group_at(v, t.game, "F9")->is_dead);
        assert_false(group_at(v, t.game, "E9")->is_dead);
        assert_true(v->ownership[at(t.game, "F9")] > 0.5F);
        tg_verdict_free(v);
    }
}

TEST(a_race_that_is_played_out_as_expected_leaves_no_doubt)
{
    trial t = begin(RACE, builtin_network());
    plant(&t, "E9", 0.2F);
    plant(&t, "F9", -0.2F);
    tg_verdict *v = finish(&t);
    assert_true(group_at(v, t.game, "F9")->is_dead);
    assert_int_equal(v->doubt, TG_COUNT_DOUBT_NONE);
    tg_verdict_free(v);
}

TEST(playing_out_a_seki_does_not_break_it)
{
    trial t = begin(SEKI, builtin_network());
    plant(&t, "B9", 0.4F)->looks_like_seki = true;
    plant(&t, "A8", 0.4F)->looks_like_seki = true;
    tg_verdict *v = finish(&t);
    assert_int_equal(v->dead_count, 0);
    tg_verdict_free(v);
}

TEST(stones_that_often_stay_beside_an_unread_seki_are_inside_it)
{
    const struct {
        float ownership;
        bool looks_like_seki, is_dead;
    } cases[] = {{-0.3F, true, false},
                 {0, true, false}, /* dead by ownership, and merely weak */
                 {-0.3F, false, true},
                 {0, false, true},
                 {-0.6F, true, true}};
    for (int32_t i = 0; i < TG_COUNT_OF(cases); i++) {
        trial t = begin(SEKI, NULL);
        plant(&t, "B9", cases[i].ownership);
        plant(&t, "A8", 0.8F)->looks_like_seki = cases[i].looks_like_seki;
        tg_verdict *v = finish(&t);
        assert_int_equal(group_at(v, t.game, "B9")->is_dead, cases[i].is_dead);
        assert_false(group_at(v, t.game, "A8")->is_dead);
        tg_verdict_free(v);
    }
}

TEST(the_look_of_a_seki_does_not_save_stones_that_are_proved_dead)
{
    trial t = begin(SEKI, NULL);
    tg_chain_evidence *e = plant(&t, "B9", -0.3F);
    e->owner_first = (tg_chain_finding){TG_FATE_DEAD, TG_BASIS_PROOF};
    e->playout_ownership = 0;
    plant(&t, "A8", 0.8F)->looks_like_seki = true;
    tg_verdict *v = finish(&t);
    assert_true(group_at(v, t.game, "B9")->is_dead);
    tg_verdict_free(v);
}

TEST(no_fight_is_played_for_chains_that_the_network_is_sure_of)
{
    const struct {
        float network, playouts;
        bool is_played;
    } cases[] = {{0.95F, 0.3F, false}, {0.8F, 0.3F, true}, {0.95F, -0.1F, true}};
    for (int32_t i = 0; i < TG_COUNT_OF(cases); i++) {
        trial t = begin(RACE, builtin_network());
        int64_t evaluations = t.j.evaluations_left;
        float blend = (cases[i].network + cases[i].playouts) / 2;
        plant(&t, "E9", blend)->playout_ownership = cases[i].playouts;
        plant(&t, "F9", -blend)->playout_ownership = -cases[i].playouts;
        tg_verdict *v = finish(&t);
        assert_int_equal(t.j.evaluations_left < evaluations, cases[i].is_played);
        assert_true(group_at(v, t.game, "F9")->is_dead);
        assert_int_equal(v->doubt, TG_COUNT_DOUBT_NONE);
        tg_verdict_free(v);
    }
}

TEST(the_network_alone_does_not_kill_what_the_playouts_and_the_solver_keep)
{
    for (int is_saved = 0; is_saved <= 1; is_saved++) {
        trial t = begin(RACE, NULL);
        tg_chain_evidence *e = plant(&t, "F9", -0.2F);
        e->playout_ownership = 0.4F;
        e->owner_first = (tg_chain_finding){TG_FATE_ALIVE, TG_BASIS_ESTIMATE};
        e->opponent_first =
            (tg_chain_finding){is_saved ? TG_FATE_ALIVE : TG_FATE_DEAD, TG_BASIS_ESTIMATE};
        tg_verdict *v = finish(&t);
        assert_int_equal(group_at(v, t.game, "F9")->is_dead, !is_saved);
        tg_verdict_free(v);
    }
}

TEST(a_death_that_only_the_network_finds_stays_in_doubt_after_its_fight)
{
    trial t = begin(RACE, builtin_network());
    plant(&t, "F9", -0.2F)->playout_ownership = 0.4F;
    tg_verdict *v = finish(&t);
    assert_true(group_at(v, t.game, "F9")->is_dead && group_at(v, t.game, "F9")->is_doubtful);
    tg_verdict_free(v);
}

TEST(a_large_chain_that_the_solver_kills_is_in_doubt_even_without_a_network)
{
    trial t = begin(RACE, NULL);
    tg_chain_evidence *e = plant(&t, "G7", 0.5F);
    e->owner_first = (tg_chain_finding){TG_FATE_DEAD, TG_BASIS_ESTIMATE};
    tg_verdict *v = finish(&t);
    assert_true(group_at(v, t.game, "G7")->is_doubtful && !group_at(v, t.game, "G7")->is_dead);
    tg_verdict_free(v);
}

TEST(a_raised_stop_plays_no_fight_and_leaves_the_doubt)
{
    tg_stop *stop = new_stop();
    trial t = begin(RACE, builtin_network());
    int64_t evaluations = t.j.evaluations_left;
    plant(&t, "E9", 0.2F);
    plant(&t, "F9", -0.2F);
    t.j.stop = stop;
    tg_stop_raise(stop);
    tg_verdict *v = finish(&t);
    assert_int_equal(t.j.evaluations_left, evaluations);
    assert_true(group_at(v, t.game, "F9")->is_doubtful);
    tg_verdict_free(v);
}

TEST(a_doubt_is_about_the_winner_only_if_it_could_change_it)
{
    const char *const rules[] = {"chinese komi=0.5", "chinese komi=60.5"};
    const char *const doubts[] = {"winner", "margin"};
    for (int i = 0; i < 2; i++) {
        tg_game *game = game_from(OPEN_GROUP, rules[i], TG_BLACK);
        tg_verdict *v = NEW(tg_verdict, tg_game_find_dead, game, NULL);
        const tg_judged_group *white = group_at(v, game, "D9");
        assert_true(white->is_doubtful && white->is_dead);
        assert_int_equal(white->stone_count, 7);
        assert_string_equal(tg_count_doubt_name(v->doubt), doubts[i]);
        assert_false(tg_verdict_insists_on(v, white, TG_BLACK));
    }
}

TEST(an_unstable_group_is_counted_as_its_ownership_leans)
{
    for (int is_dead = 0; is_dead <= 1; is_dead++) {
        trial t = begin(THREE_IN_A_ROW, NULL);
        tg_chain_evidence *e = plant(&t, "A1", is_dead ? -0.5F : 0);
        tg_point vital = t.j.canonical[at(t.game, "C1")];
        e->owner_first = (tg_chain_finding){TG_FATE_ALIVE, TG_BASIS_PROOF, vital};
        e->opponent_first = (tg_chain_finding){TG_FATE_DEAD, TG_BASIS_PROOF, vital};
        tg_verdict *v = finish(&t);
        assert_int_equal(group_at(v, t.game, "A1")->status, TG_FATE_UNSTABLE);
        assert_int_equal(group_at(v, t.game, "A1")->is_dead, is_dead);
        tg_verdict_free(v);
    }
}

TEST(a_group_that_could_be_saved_is_given_up_on_an_unchecked_kill_only_if_it_mostly_dies)
{
    for (int is_dead = 0; is_dead <= 1; is_dead++) {
        trial t = begin(THREE_IN_A_ROW, NULL);
        tg_chain_evidence *e = plant(&t, "A1", is_dead ? -0.6F : -0.4F);
        tg_point vital = t.j.canonical[at(t.game, "C1")];
        e->owner_first = (tg_chain_finding){TG_FATE_ALIVE, TG_BASIS_PROOF, vital};
        e->opponent_first = (tg_chain_finding){TG_FATE_DEAD, TG_BASIS_ESTIMATE, vital};
        tg_verdict *v = finish(&t);
        assert_int_equal(group_at(v, t.game, "A1")->is_dead, is_dead);
        tg_verdict_free(v);
    }
}
