/* Grading a move in a ladder, and running from it. */
#include "base/error.h"
#include "problem/exercise.h"
#include "tactics/tactics.h"

typedef struct chase {
    tg_grading *grading;
    tg_point stone;
    tg_ladder *reader;
    tg_position *scratch;
} chase;

/* A move of the chain in atari, and what it leaves. */
typedef struct defence {
    tg_point move;
    bool escapes;
    int32_t liberties, size;
} defence;

static int32_t liberties_left(const chase *c)
{
    return tg_position_liberties(tg_game_position(c->grading->game), c->stone, NULL);
}

/* With the attacker to move. */
static bool is_out_of_ladder(const chase *c)
{
    tg_game *game = c->grading->game;
    tg_point points[TG_LADDER_ESCAPE_LIBERTIES];
    int32_t count = liberties_left(c);
    if (count == 0 || count >= TG_LADDER_ESCAPE_LIBERTIES)
        return count > 0;
    tg_position_copy(c->scratch, tg_game_position(game));
    if (count == 2)
        return !tg_ladder_starts(c->reader, c->scratch, c->stone, tg_game_ko_point(game), points);
    tg_few_liberties(c->scratch, c->stone, points, 1);
    return tg_game_try(game, tg_game_to_move(game), points[0]).reason != TG_LEGAL;
}

static bool is_better(defence a, defence b)
{
    return a.escapes != b.escapes       ? a.escapes
           : a.liberties != b.liberties ? a.liberties > b.liberties
           : a.size != b.size           ? a.size > b.size
                                        : a.move < b.move;
}

/* A pass if none is legal. */
static defence best_defence(const chase *c)
{
    tg_grading *g = c->grading;
    const tg_position *position = tg_game_position(g->game);
    tg_point moves[TG_MAX_LADDER_DEFENCES];
    int32_t count = tg_ladder_defences(position, c->stone, moves);
    int32_t steps = tg_game_step_count(g->game);
    defence best = {TG_PASS};
    for (int32_t i = 0; i < count; i++) {
        if (!tg_play_if_legal(g, moves[i]))
            continue;
        defence next = {moves[i], is_out_of_ladder(c), liberties_left(c),
                        tg_position_chain(position, c->stone, NULL)};
        best = is_better(next, best) ? next : best;
        tg_take_back_to(g, steps);
    }
    return best;
}

/* For a chain with two liberties: the atari after which it gets fewest, or TG_NO_POINT. */
static tg_point best_atari(const chase *c)
{
    tg_grading *g = c->grading;
    tg_point moves[2], best = TG_NO_POINT;
    int32_t steps = tg_game_step_count(g->game), fewest = INT32_MAX;
    tg_few_liberties(tg_game_position(g->game), c->stone, moves, 2);
    for (int i = 0; i < 2; i++) {
        if (tg_play_if_legal(g, moves[i]) && liberties_left(c) == 1) {
            defence answer = best_defence(c);
            if (answer.escapes && answer.liberties < fewest)
                best = moves[i], fewest = answer.liberties;
        }
        tg_take_back_to(g, steps);
    }
    return best;
}

/* The chase that fails, from the defence on. */
static void write_line(const chase *c, tg_point move)
{
    tg_grading *g = c->grading;
    tg_feedback *feedback = g->feedback;
    int32_t steps = tg_game_step_count(g->game);
    while (move >= 0 && feedback->line_length < TG_MAX_REFUTATION && tg_play_if_legal(g, move)) {
        feedback->line[feedback->line_length++] = move;
        move = tg_game_to_move(g->game) != g->exercise->pupil ? best_defence(c).move
               : liberties_left(c) == 2                       ? best_atari(c)
                                                              : TG_NO_POINT;
    }
    feedback->is_refuted = feedback->line_length > 1;
    tg_take_back_to(g, steps);
}

static void answer_atari(const chase *c)
{
    tg_grading *g = c->grading;
    defence best = best_defence(c);
    g->feedback->reply = best.move;
    if (!best.escapes) {
        g->feedback->grade = TG_GRADE_SO_FAR;
        return;
    }
    write_line(c, best.move);
    if (best.liberties >= TG_LADDER_ESCAPE_LIBERTIES)
        tg_give_grade(g, TG_GRADE_WRONG, "with %d liberties it is out of the ladder",
                      best.liberties);
    else
        tg_give_grade(g, TG_GRADE_WRONG, "no series of ataris catches it now");
}

void tg_grade_ladder(tg_grading *g)
{
    chase c = {g, g->exercise->prompt.stones[0]};
    const tg_graph *graph = tg_game_graph(g->game);
    bool was_in_atari = liberties_left(&c) == 1;
    tg_grade_atari(g);
    if (g->feedback->grade != TG_GRADE_RIGHT || !liberties_left(&c))
        return;
    if (was_in_atari)
        tg_give_grade(g, TG_GRADE_WRONG, "it was in atari already, so fill its last liberty");
    else if (!(c.reader = tg_ladder_new(graph)))
        g->status = TG_FAIL_MEMORY(g->err);
    else if (!(g->status = tg_position_new(&c.scratch, graph, g->err)))
        answer_atari(&c);
    tg_ladder_free(c.reader);
    tg_position_free(c.scratch);
}
