/* Unconditional life, on diagrams and against every attack on small graphs. */
#include "support.h"

#include "board/position.h"
#include "tactics/tactics.h"

/* Black's hold on each point: # a stone, e enclosed, t territory. */
static const char *holds_in(const char *rows, bool suicide)
{
    static char text[200];
    tg_game *game = game_from(rows, "chinese", TG_BLACK);
    tg_unconditional *space = tg_unconditional_new(tg_game_graph(game));
    const uint8_t *hold = tg_unconditional_find(space, tg_game_position(game), TG_BLACK, suicide);
    snprintf(text, sizeof text, "%s", rows);
    for (char *c = text; *c; c++)
        if (*c != '/')
            *c = ".#et"[*hold++];
    tg_unconditional_free(space);
    return text;
}

TEST(two_eyes_live_and_a_false_one_does_not)
{
    assert_string_equal(holds_in(".X.X./XXXX./...../.....", false), "t#t#e/####e/eeeee/eeeee");
    assert_string_equal(holds_in(".X.X./XXXO./...../.....", false), "...../...../...../.....");
    assert_string_equal(holds_in("...../.....", false), "...../.....");
}

TEST(an_eye_may_hold_opposing_stones)
{
    assert_string_equal(holds_in(".X.O.X/XXXXXX", false), "t#ttt#/######");
}

TEST(suicide_opens_an_eye_whose_corner_is_filled)
{
    assert_string_equal(holds_in("O.X.X/..XXX/XXXXX", false), "tt#t#/tt###/#####");
    assert_string_equal(holds_in("O.X.X/..XXX/XXXXX", true), "...../...../.....");
}

enum {
    MOST_POINTS = 9
};

static unsigned stone_bits(const tg_position *position, tg_colour colour)
{
    unsigned set = 0;
    for (tg_point p = 0; p < position->graph->size; p++)
        set |= (unsigned)(position->colour[p] == colour) << p;
    return set;
}

static void set_stones(tg_position *position, unsigned stones)
{
    for (tg_point p = 0; p < position->graph->size; p++)
        tg_position_set(position, p,
                        stones >> p & 1                   ? TG_BLACK
                        : stones >> (p + MOST_POINTS) & 1 ? TG_WHITE
                                                          : TG_EMPTY);
}

/* The black stones that no series of White's plays takes. */
static unsigned survivors_of(tg_position *position, bool suicide)
{
    static bool is_seen[1 << 2 * MOST_POINTS];
    static unsigned queue[1 << 2 * MOST_POINTS];
    unsigned survivors = stone_bits(position, TG_BLACK), count = 1;
    queue[0] = survivors | stone_bits(position, TG_WHITE) << MOST_POINTS;
    for (unsigned i = 0; i < count; i++)
        for (tg_point p = 0; p < position->graph->size; p++) {
            set_stones(position, queue[i]);
            if (position->colour[p] != TG_EMPTY ||
                (tg_position_play(position, p, TG_WHITE).colour == TG_WHITE && !suicide))
                continue;
            survivors &= stone_bits(position, TG_BLACK);
            unsigned next = stone_bits(position, TG_BLACK) | stone_bits(position, TG_WHITE)
                                                                 << MOST_POINTS;
            if (!is_seen[next])
                is_seen[queue[count++] = next] = true;
        }
    while (count)
        is_seen[queue[--count]] = false;
    return survivors;
}

TEST(alive_means_that_no_attack_captures)
{
    tg_random random = {1};
    int living = 0;
    for (int round = 0; round < 1500; round++) {
        tg_graph *graph = random_graph(&random, MOST_POINTS);
        tg_position *position = NEW(tg_position, tg_position_new, graph);
        for (tg_point p = 0; p < graph->size; p++)
            if (tg_random_below(&random, 3))
                tg_position_play(position, p, tg_random_below(&random, 4) ? TG_BLACK : TG_WHITE);
        tg_unconditional *space = tg_unconditional_new(graph);
        const uint8_t *hold = tg_unconditional_find(space, position, TG_BLACK, round % 2);
        unsigned alive = 0;
        for (tg_point p = 0; p < graph->size; p++)
            alive |= (unsigned)(hold[p] == TG_HOLD_STONE) << p;
        assert_int_equal(alive, survivors_of(position, round % 2));
        living += alive != 0;
        tg_unconditional_free(space);
    }
    assert_in_range(living, 50, 1450);
}

TEST(running_out_of_memory_leaks_nothing)
{
    tg_graph *graph = board("52");
    tg_unconditional *space = NULL;
    for (long allowed = 0; !space; allowed++) {
        heap_fail_after(allowed);
        space = tg_unconditional_new(graph);
        assert_int_equal(!space, heap_has_failed());
    }
    tg_unconditional_free(space);
}
