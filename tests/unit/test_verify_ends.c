/* The rules by which the checker knows a fight to be over, on shapes and against the oracle. */
#include "random_fights.h"

#include "verify/certificate.h"
#include "verify/threats.h"

enum {
    MOST_POINTS = 64,
    ROUNDS = 100000
};

/* A claim of one node about a whole board. */
typedef struct ending {
    tg_certified_question question;
    tg_fate fate;
    tg_colour mover;
    uint8_t pattern[MOST_POINTS];
    bool is_safe[MOST_POINTS], is_assumed[MOST_POINTS];
    tg_edge pairs[MOST_POINTS];
    int32_t pair_count;
} ending;

static tg_colour winner_of(const ending *e)
{
    bool lives = e->fate == TG_FATE_ALIVE || e->fate == TG_FATE_ESCAPES;
    return lives ? e->question.owner : tg_opponent(e->question.owner);
}

static bool holds(ending *e)
{
    const tg_position *position = e->question.position;
    int32_t size = tg_graph_point_count(tg_position_graph(position)), safe_count = 0;
    tg_point area[MOST_POINTS], safe[MOST_POINTS];
    for (tg_point point = 0; point < size; point++) {
        bool is_new = e->is_safe[area[point] = point];
        for (int32_t i = 0; i < safe_count && is_new; i++)
            is_new = !are_one_chain(position, safe[i], point);
        if (is_new)
            safe[safe_count++] = point;
    }
    tg_proof_node node = {e->pattern, e->pairs,         e->pair_count, TG_NODE_END,
                          e->mover,   -TG_MOST_THREATS, TG_NO_POINT};
    tg_certified_answer answer = {
        {e->mover, e->fate, e->mover == winner_of(e) ? TG_PASS : TG_NO_POINT},
        TG_NO_POINT,
        1,
        {{e->question.owner, winner_of(e),
          e->fate == TG_FATE_ALIVE ? TG_AIM_TWO_EYES : TG_AIM_CAPTURE, -TG_MOST_THREATS, size,
          safe_count, 1, area, safe, &node}}};
    if (tg_check_answer(e->is_assumed, &e->question, &answer, ERR) == TG_OK)
        return true;
    assert_contains(test_error.message, "no rule ends the fight");
    return false;
}

/* Rows as for game_from(), with T for the black target and t for where it stood, S and Z for safe
 * white and black stones, R for a white rival, ? for an unknown point, and the same digit on the
 * two empty points of a pair, or = for a point that is paired with itself. The loser is to move. */
static bool ends(tg_fate fate, const char *rows)
{
    char plain[2 * MOST_POINTS] = "";
    tg_topic topic = strchr(rows, 'R')                                     ? TG_TOPIC_RACE
                     : fate == TG_FATE_CAPTURED || fate == TG_FATE_ESCAPES ? TG_TOPIC_CAPTURE
                                                                           : TG_TOPIC_GROUP;
    ending e = {{NULL, topic, TG_BLACK, 0, TG_NO_POINT, topic == TG_TOPIC_CAPTURE ? 5 : 0}, fate};
    for (int i = 0, point = 0; rows[i]; point += rows[i++] != '/') {
        char c = rows[i];
        tg_colour colour = strchr("TXZ", c) ? TG_BLACK : strchr("OSR", c) ? TG_WHITE : TG_EMPTY;
        plain[i] = (char)(c == '/' ? c : ".XO"[colour]);
        e.pattern[point] = c == '?' ? TG_UNKNOWN : colour;
        e.is_safe[point] = c == 'S' || c == 'Z';
        if (c == 'T' || c == 't')
            e.question.stone = point;
        if (c == 'R')
            e.question.rival = point;
        if (c == '=')
            e.pairs[e.pair_count++] = (tg_edge){point, point};
        if (c >= '1' && c <= '9') {
            e.pairs[c - '1'] = (tg_edge){e.pairs[c - '1'].next, point};
            e.pair_count = TG_MAX(e.pair_count, c - '0');
        }
    }
    e.question.position = tg_game_position(game_from(plain, "chinese", TG_BLACK));
    e.mover = tg_opponent(winner_of(&e));
    return holds(&e);
}

static bool is_dead(const char *rows)
{
    return ends(TG_FATE_DEAD, rows);
}

TEST(a_capture_is_final_unless_one_stone_can_be_put_back)
{
    assert_true(is_dead("tO./O../..."));
    assert_true(is_dead("t.O./OOX./X..."));
    assert_false(is_dead("tOX./OX../....")); /* a ko */
    assert_false(is_dead("tOOX/OXX./....")); /* a snapback */
    assert_false(is_dead("tO?/OX./..."));
    assert_true(is_dead("tSX./SX../...."));
}

TEST(life_needs_two_known_eyes)
{
    assert_true(ends(TG_FATE_ALIVE, ".T.X?/XXXX?"));
    assert_true(ends(TG_FATE_ALIVE, ".OT.X?/XXXXX?"));
    assert_true(ends(TG_FATE_ALIVE, "TZ?"));
    assert_false(ends(TG_FATE_ALIVE, ".T?X?/XXXX?"));
    assert_false(ends(TG_FATE_ALIVE, ".?T.X?/XXXXX?"));
    assert_false(ends(TG_FATE_ALIVE, "..T?/XXX?"));
    assert_false(ends(TG_FATE_ALIVE, ".T.X?/XXXO?/?????")); /* a false eye */
    assert_false(ends(TG_FATE_ALIVE, ".ST.X?/XXXXX?"));     /* a safe stone can fill an eye */
    assert_false(ends(TG_FATE_ALIVE, "..T.X?/..XXX?/XXX???"));
}

TEST(an_escape_needs_enough_known_liberties)
{
    assert_true(ends(TG_FATE_ESCAPES, "?..?/.TX./?.??"));
    assert_false(ends(TG_FATE_ESCAPES, "?..?/.TX./????"));
    assert_false(ends(TG_FATE_CAPTURED, "..TS./XXXS."));
}

TEST(a_small_eye_is_two_adjacent_points_at_most)
{
    assert_true(is_dead(".T?S./XX?S."));
    assert_true(is_dead("..TS./XXXS."));
    assert_false(is_dead("...TS./XXXXS."));
    assert_false(is_dead(".T.XS./XXXXS."));
    assert_false(is_dead("..TO./XXXO."));
    assert_false(is_dead(".?TS./XXXS."));
    assert_false(is_dead("..TS./XXX../SSS.."));
    assert_false(is_dead("..TS./XXXS./ZZSS."));
    assert_false(is_dead(".TS./XSS./SS..")); /* a single stone beside the eye */
}

TEST(a_false_eye_cuts_off_only_connections)
{
    assert_true(is_dead(".T.XS./XXXSS."));
    assert_true(is_dead(".T.?S./XXXSS."));
    assert_false(is_dead(".T.XS./XXXXS."));
    assert_false(is_dead(".T.X.XS./XXXSXXS./SSSSSSS."));
    assert_true(is_dead(".T.XXS./XXXSSS."));
    assert_false(is_dead("T.X.XS./XXSXXS./SSSSSS."));
    assert_false(is_dead(".T.XXS./XXXXSS./SSSSSS."));
    assert_false(is_dead("X.TX.X/XXSSXX/SXS.XS/SXXXXS/SSSSS.")); /* joined the other way round */
}

TEST(a_nakade_has_one_centre_and_touches_only_the_target)
{
    assert_true(is_dead(".O.TS./XXXXS."));
    assert_true(is_dead(".O.TS./X.XXS./XXXSS."));
    assert_true(is_dead("O.TS./..XS./XXXS."));
    assert_true(is_dead(".OO.TS./XXXXXS."));
    assert_false(is_dead("O..TS./XXXXS."));
    assert_false(is_dead(".O.TS./..XXS./XXXSS.")); /* the corner does not touch the target */
    assert_false(is_dead(".O..TS./XXXXXS."));
    assert_false(is_dead(".OOO.TS./XXXXXXS."));
    assert_true(is_dead(".OOOTS./XXXXXS."));
    assert_false(is_dead(".OOOOTS./XXXXXXS."));
    assert_false(is_dead("OO.TS./.XXXS./XSSSS.")); /* the stone at A1 is another chain */
    assert_false(is_dead("X.O.TS./SXXXXS./SSSSSS."));
}

TEST(a_pair_is_two_empty_connections)
{
    assert_true(is_dead("..TO1S./XXXO1S."));
    assert_false(is_dead("..TO.S./XXXO.S."));
    assert_false(is_dead("..TO=S./XXXXXS."));
    assert_false(is_dead("..TO1S./XXXO1.."));
    assert_false(is_dead("..TO1S./XXXO.S./XXXXXS1"));
}

TEST(in_a_race_one_eye_counts_only_against_a_safe_stone)
{
    assert_true(ends(TG_FATE_WHITE_WINS, "..TS./XXXR."));
    assert_false(ends(TG_FATE_WHITE_WINS, "..TS.R/XXXS.X"));
    assert_false(ends(TG_FATE_WHITE_WINS, "..TR1S./XXXO1S."));
}

static bool touches_safe_stone(const ending *e, const tg_graph *graph, tg_point point)
{
    const tg_point *next;
    for (int32_t i = tg_graph_neighbours(graph, point, &next); i-- > 0;)
        if (e->is_safe[next[i]])
            return true;
    return false;
}

/* Makes some of the attacker's chains safe, and at times adds a pair or hides a point. */
static void choose_walls(ending *e, const random_fight *fight, tg_random *random)
{
    const tg_graph *graph = tg_position_graph(fight->position);
    int32_t size = tg_graph_point_count(graph), count = 0;
    tg_point connections[MOST_POINTS];
    for (tg_point point = 0; point < size; point++) {
        e->pattern[point] = tg_position_colour(fight->position, point);
        e->is_safe[point] = fight->living >> point & 1 ||
                            (e->pattern[point] == winner_of(e) && tg_random_below(random, 2));
    }
    for (tg_point point = 0; point < size; point++)
        if (e->pattern[point] == TG_EMPTY && touches_safe_stone(e, graph, point))
            connections[count++] = point;
    for (; count && e->pair_count < 2 && tg_random_below(random, 2); e->pair_count++) {
        e->pairs[e->pair_count].move = connections[tg_random_below(random, count)];
        e->pairs[e->pair_count].next = connections[tg_random_below(random, count)];
    }
    if (tg_random_below(random, 2))
        e->pattern[tg_random_below(random, size)] = TG_UNKNOWN;
}

TEST(every_end_that_is_accepted_is_true)
{
    tg_random random = {1};
    int accepted[TG_FATE_UNSTABLE] = {0};
    for (int seed = 1; seed <= ROUNDS; seed++) {
        random_fight fight = make_fight(seed, 8 + seed % 3);
        tg_point stone = fight.question.stone, assumed[MOST_POINTS];
        tg_colour owner = tg_position_colour(fight.position, stone);
        ending e = {{fight.position, TG_TOPIC_GROUP, owner, stone, TG_NO_POINT},
                    seed % 4 ? TG_FATE_DEAD : TG_FATE_ALIVE,
                    fight.question.to_play};
        choose_walls(&e, &fight, &random);
        if (fight.question.topic != TG_TOPIC_RACE && holds(&e)) {
            tg_verification shown = {
                fight.position,
                TG_TOPIC_GROUP,
                stone,
                TG_NO_POINT,
                owner,
                1,
                {{e.mover, e.fate, TG_PASS, 0, assumed, 1, fight.question.ko}}};
            for (tg_point p = 0; p < tg_graph_point_count(tg_position_graph(fight.position)); p++)
                if (e.is_assumed[p])
                    assumed[shown.answers[0].assumed_count++] = p;
            accepted[e.fate]++;
            if (!oracle_confirms(&shown, 0, fight.living)) {
                print_fight(&fight);
                fail_msg("fight %d is not %s", seed, tg_fate_name(e.fate));
            }
        }
        tg_position_free(fight.position);
    }
    assert_true(accepted[TG_FATE_DEAD] > ROUNDS / 50 && accepted[TG_FATE_ALIVE] > ROUNDS / 500);
}
