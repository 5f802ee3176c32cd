/* Judging the answers for which the referee and the count are enough. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "server/study/goals.h"

static const tg_tally *tally_of(const tg_count *count, tg_colour colour)
{
    return colour == TG_BLACK ? &count->black : &count->white;
}

static int32_t liberties_left(const exercise *x)
{
    return tg_position_liberties(tg_game_position(x->game), x->stones[0], NULL);
}

static const char *liberties_word(int32_t count)
{
    return count == 1 ? "liberty" : "liberties";
}

void judge_play(exercise *x)
{
    tg_ruling ruling;
    if (play_answer(x, &ruling))
        x->mark = MARK_RIGHT;
}

void judge_refusal(exercise *x)
{
    tg_ruling ruling;
    if (play_answer(x, &ruling))
        conclude(x, MARK_WRONG, "the rules allow that move");
    else if (ruling.reason == (tg_reason)x->operand)
        x->mark = MARK_RIGHT;
}

/* Plays the answer, which should leave the chain with so many liberties. */
static void judge_squeeze(exercise *x, int32_t wanted)
{
    tg_ruling ruling;
    if (!play_answer(x, &ruling))
        return;
    int32_t left = liberties_left(x);
    if (left <= wanted)
        x->mark = MARK_RIGHT;
    else
        conclude(x, MARK_WRONG, "it still has %d %s", left, liberties_word(left));
}

void judge_atari(exercise *x)
{
    judge_squeeze(x, 1);
}

void judge_double_atari(exercise *x)
{
    judge_squeeze(x, 1);
    int32_t other = tg_position_liberties(tg_game_position(x->game), x->stones[1], NULL);
    if (!x->was_illegal && (x->mark == MARK_WRONG || other > 1))
        conclude(x, MARK_WRONG, "they are not both in atari");
}

void judge_take(exercise *x)
{
    judge_squeeze(x, 0);
}

/* The opponent's play that leaves the chain the most liberties, or a pass if none is legal. */
static tg_point best_run(exercise *x, int32_t *most)
{
    tg_point *plays = allocate((size_t)tg_graph_point_count(tg_game_graph(x->game)), sizeof *plays);
    tg_point best = TG_PASS;
    tg_error err;
    int32_t best_size = 0;
    *most = 0;
    for (int32_t i = 0, count = tg_game_legal_plays(x->game, plays); i < count; i++) {
        require(tg_game_play(x->game, tg_opponent(x->pupil), plays[i], NULL, &err), &err);
        int32_t left = liberties_left(x);
        int32_t size = tg_position_chain(tg_game_position(x->game), x->stones[0], NULL);
        if (left > *most || (left == *most && size > best_size))
            best = plays[i], *most = left, best_size = size;
        tg_game_undo(x->game);
    }
    free(plays);
    return best;
}

void judge_ladder(exercise *x)
{
    judge_squeeze(x, 1);
    if (x->mark != MARK_RIGHT || !liberties_left(x))
        return;
    int32_t left;
    x->reply = best_run(x, &left);
    if (left > 2)
        conclude(x, MARK_WRONG, "with %d liberties it is out of the ladder", left);
    else
        x->mark = MARK_SO_FAR;
}

void judge_enclosure(exercise *x)
{
    tg_ruling ruling;
    tg_error err;
    if (!play_answer(x, &ruling))
        return;
    require(tg_game_count(&x->count, x->game, NULL, 0, &err), &err);
    int points = (int)(tally_of(x->count, x->pupil)->items[TG_ITEM_TERRITORY] / TG_SCORE_UNIT);
    if (points >= x->operand)
        conclude(x, MARK_RIGHT, "%s surrounds %d points", tg_colour_name(x->pupil), points);
    else
        conclude(x, MARK_WRONG, "%s surrounds %d point%s, and could have %d",
                 tg_colour_name(x->pupil), points, plural(points), x->operand);
}

/* Which points the answer lists. Free it. */
static bool *chosen_points(exercise *x)
{
    const tg_graph *graph = tg_game_graph(x->game);
    bool *chosen = allocate((size_t)tg_graph_point_count(graph), sizeof *chosen);
    json_t *list = field(x->given, "answer");
    bool is_well = json_is_array(list);
    for (size_t i = 0; is_well && i < json_array_size(list); i++) {
        const char *name = json_string_value(json_array_get(list, i));
        tg_point p;
        is_well = name && !tg_graph_find_point(&p, graph, name, TG_LABELS_STANDARD, NULL) && p >= 0;
        if (is_well)
            chosen[p] = true;
    }
    if (!is_well)
        field_fault(x->given, "answer must be a list of points");
    return chosen;
}

/* Concludes from two sets of points, and frees them. `what` is one of those wanted. */
static void compare_points(exercise *x, bool *chosen, bool *wanted, const char *what)
{
    const tg_graph *graph = tg_game_graph(x->game);
    tg_point stray = TG_NO_POINT;
    int missed = 0;
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
        missed += wanted[p] && !chosen[p];
        if (chosen[p] && !wanted[p] && stray == TG_NO_POINT)
            stray = p;
    }
    char name[TG_NAME_SIZE];
    if (stray != TG_NO_POINT)
        conclude(x, MARK_WRONG, "%s is not %s",
                 tg_graph_point_name(graph, stray, TG_LABELS_STANDARD, name), what);
    else if (missed)
        conclude(x, MARK_WRONG, "there %s %d more to find", missed == 1 ? "is" : "are", missed);
    else
        x->mark = MARK_RIGHT;
    free(chosen);
    free(wanted);
}

void judge_liberties(exercise *x)
{
    size_t size = (size_t)tg_graph_point_count(tg_game_graph(x->game));
    tg_point *liberties = allocate(size, sizeof *liberties);
    bool *wanted = allocate(size, sizeof *wanted);
    int32_t count = tg_position_liberties(tg_game_position(x->game), x->stones[0], liberties);
    for (int32_t i = 0; i < count; i++)
        wanted[liberties[i]] = true;
    free(liberties);
    compare_points(x, chosen_points(x), wanted, "one of its liberties");
    if (x->mark == MARK_RIGHT)
        conclude(x, MARK_RIGHT, "it has %d %s", count, liberties_word(count));
}

/* By playouts alone, so that no change of network can change an exercise's answer. */
tg_count *count_at_end(const tg_game *game)
{
    tg_verdict *verdict;
    tg_count *count;
    tg_error err;
    require(tg_game_find_dead(&verdict, game, &(tg_judge_options){.only_playouts = true}, &err),
            &err);
    require(tg_game_count(&count, game, verdict->dead, verdict->dead_count, &err), &err);
    tg_verdict_free(verdict);
    return count;
}

void judge_dead(exercise *x)
{
    int32_t size = tg_graph_point_count(tg_game_graph(x->game));
    bool *wanted = allocate((size_t)size, sizeof *wanted);
    tg_count *count = count_at_end(x->game);
    for (tg_point p = 0; p < size; p++)
        wanted[p] = count->points[p].dead;
    tg_count_free(count);
    compare_points(x, chosen_points(x), wanted, "a dead stone");
}

/* The count is shown only with a right answer, which it would otherwise give away. */
static void keep_count_if_right(exercise *x, tg_count *count)
{
    if (x->mark == MARK_RIGHT)
        x->count = count;
    else
        tg_count_free(count);
}

static void compare_numbers(exercise *x, tg_count *count, tg_score wanted)
{
    json_t *answer = field(x->given, "answer");
    double excess = json_number_value(answer) - (double)wanted / TG_SCORE_UNIT;
    if (!json_is_number(answer))
        field_fault(x->given, "answer must be a number");
    if (fabs(excess) * TG_SCORE_UNIT < 0.5)
        x->mark = MARK_RIGHT;
    else
        conclude(x, MARK_WRONG, "it is %s than that", excess > 0 ? "less" : "more");
    keep_count_if_right(x, count);
}

void judge_territory(exercise *x)
{
    tg_count *count = count_at_end(x->game);
    compare_numbers(x, count, tally_of(count, (tg_colour)x->operand)->items[TG_ITEM_TERRITORY]);
}

void judge_score(exercise *x)
{
    tg_count *count = count_at_end(x->game);
    compare_numbers(x, count, tally_of(count, (tg_colour)x->operand)->total);
}

void judge_winner(exercise *x)
{
    char words[TG_RESULT_TEXT_SIZE];
    tg_count *count = count_at_end(x->game);
    if (field_colour(x->given, "answer", TG_EMPTY) == count->result.winner)
        conclude(x, MARK_RIGHT, "%s", tg_result_describe(count->result, words));
    else
        conclude(x, MARK_WRONG, "count again, with the komi");
    keep_count_if_right(x, count);
}
