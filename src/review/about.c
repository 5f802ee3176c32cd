/* A review that explains itself. It wraps a plain one of both players, whose figures it never
 * changes: it only chooses which moves are listed, and wants a reason for each.
 *
 * The plain review spends its second looks on the largest mistakes of all, so one player's list may
 * need suspects that had none. The searches for a reason take their place. So a
 * list follows from the figures alone, and is the same whether those were just made or were read
 * from a record. */
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "review/notes.h"
#include "review/review.h"

static const double SHARE_FOR_REASONS = 0.1; /* of the work */

/* A suspect is a mistake if the searches for its reason find so many points, and this share of its
 * loss. */
static const double SURE_LOSS = 2.5, SHARE_FOUND = 0.5;

/* A smaller loss that the review is unsure of is listed only if it gets a reason. It is looked into
 * from so many points. */
static const double LEAST_DOUBTFUL = 3;

static bool is_doubtful(const tg_reviewed_move *move)
{
    return move->is_unsure && tg_stored_points(move->loss) < TG_LARGE_LOSS;
}

static bool is_borne_out(const tg_reviewed_move *move)
{
    if (is_doubtful(move))
        return move->explanation->kind != TG_MISTAKE_UNEXPLAINED;
    return tg_stored_points(move->explanation->loss) >=
           fmax(SURE_LOSS, SHARE_FOUND * tg_stored_points(move->loss));
}

static bool is_in_plain_list(const tg_review *plain, int32_t number)
{
    for (int32_t i = 0; i < plain->mistake_count; i++)
        if (plain->mistakes[i] == number)
            return true;
    return false;
}

/* The moves of the plain list come first, so that choosing a player drops none of theirs. The
 * doubtful ones come last, and only fill a list that has room. */
static int32_t rank_candidates(tg_review_state *r)
{
    const double first = 1e9; /* more than any loss */
    int32_t count = 0;
    for (int32_t i = 0; i < r->view.move_count; i++) {
        const tg_reviewed_move *move = &r->moves[i];
        bool is_listed = is_in_plain_list(r->view.plain, move->number);
        double loss = tg_stored_points(move->loss);
        int32_t precedence = is_listed ? 2 : !is_doubtful(move);
        if (move->loss > 0 && r->listed_colour != tg_opponent(move->colour) &&
            (precedence || loss >= LEAST_DOUBTFUL))
            r->ranking[count++] = (tg_ranked){precedence * first + loss, i};
    }
    tg_sort_ranking(r->ranking, count);
    return count;
}

static void list_for_colour(tg_review_state *r)
{
    int32_t count = rank_candidates(r), suspects_left = TG_SUSPECTS_A_MISTAKE * r->most_mistakes;
    int32_t doubtful_left = r->most_mistakes;
    for (int32_t i = 0; i < r->view.move_count; i++) {
        r->moves[i].missed = (tg_missed_point){0};
        r->states[i].is_in_listed_fight = false;
    }
    r->view.mistake_count = 0;
    for (int32_t i = 0; i < count && r->view.mistake_count < r->most_mistakes; i++) {
        int32_t index = r->ranking[i].index;
        tg_reviewed_move *move = &r->moves[index];
        bool is_listed = is_in_plain_list(r->view.plain, move->number);
        if (!is_listed &&
            (r->states[index].is_in_listed_fight || tg_review_join_listed_fight(r, index)))
            continue;
        if (!is_listed && (move->assessment == TG_ASSESSMENT_SUSPECT || is_doubtful(move))) {
            int32_t *left = is_doubtful(move) ? &doubtful_left : &suspects_left;
            if ((*left)-- <= 0 || (move->explanation && !is_borne_out(move)))
                continue;
            if (move->explanation)
                move->assessment = TG_ASSESSMENT_MISTAKE;
        }
        tg_review_gather_fight(r, index);
        r->mistakes[r->view.mistake_count++] = index + 1;
    }
    tg_review_put_worst_first(r);
}

static tg_review_search search_for_reason(const tg_review_state *r, int32_t index)
{
    const tg_reviewed_move *move = &r->moves[index];
    return (tg_review_search){r->steps_before[index], move->colour, move->before->line[0],
                              r->reason_visits, tg_stored_points(move->loss)};
}

static void want_reasons(tg_review_state *r)
{
    r->view.wanted = r->wanted;
    for (int32_t i = 0; i < r->view.mistake_count; i++)
        if (!r->moves[r->mistakes[i] - 1].explanation)
            r->wanted[r->view.wanted_count++] = search_for_reason(r, r->mistakes[i] - 1);
    double left = (double)r->view.wanted_count / TG_MAX(r->view.mistake_count, 1);
    r->view.done = fmax(r->view.done, 1 - SHARE_FOR_REASONS * left);
}

static void update(tg_review_state *r)
{
    const tg_review *plain = r->view.plain;
    r->view.start = plain->start;
    r->view.wanted = plain->wanted;
    r->view.wanted_count = plain->wanted_count;
    for (int32_t i = 0; i < plain->move_count; i++) {
        const tg_explanation *found = r->moves[i].explanation;
        r->moves[i] = plain->moves[i];
        r->moves[i].explanation = found ? found : plain->moves[i].explanation;
    }
    r->view.mistake_count = plain->mistake_count;
    memcpy(r->mistakes, plain->mistakes, (size_t)plain->mistake_count * sizeof *r->mistakes);
    if (r->listed_colour)
        list_for_colour(r);
    if (plain->wanted_count)
        r->view.done = (1 - SHARE_FOR_REASONS) * plain->done;
    else
        want_reasons(r);
    r->view.was_stopped = plain->was_stopped;
}

double tg_review_explained_share_done(const tg_review *review, int64_t visits)
{
    return review->plain->wanted_count
               ? (1 - SHARE_FOR_REASONS) * tg_review_plain_share_done(review->plain, visits)
               : review->done;
}

/* Any move's reason is taken, listed or not, so that their order does not matter, and one that was
 * found for another list is not searched for again. Returns false without memory. */
static bool take_reason(tg_review_state *r, const tg_review_result *result)
{
    for (int32_t i = 0; i < r->view.move_count; i++) {
        tg_reviewed_move *move = &r->moves[i];
        if (r->steps_before[i] != result->search.steps || move->loss == 0 || move->explanation)
            continue;
        tg_review_search wanted = search_for_reason(r, i);
        if (!tg_is_same_search(&wanted, &result->search))
            continue;
        tg_explanation *kept = TG_ARENA_NEW(&r->arena, tg_explanation, 1);
        if (!kept)
            return false;
        *kept = result->explanation;
        kept->colour = move->colour;
        kept->played = move->point;
        kept->better = wanted.move;
        move->explanation = kept;
    }
    return true;
}

tg_status tg_review_take_reasons(tg_review_state *r, const tg_review_result *results, int32_t count,
                                 tg_error *err)
{
    bool has_memory = true;
    update(r);
    for (int32_t i = 0; i < count && has_memory && !r->view.plain->wanted_count; i++)
        has_memory = results[i].search.loss == 0 || take_reason(r, &results[i]);
    update(r);
    return has_memory ? TG_OK : TG_FAIL_MEMORY(err);
}

tg_status tg_review_wrap(tg_review **review, const tg_game *game, const tg_review_options *options,
                         tg_error *err)
{
    tg_arena *arena;
    const tg_review *plain = *review;
    int32_t room = plain->move_count + 1;
    if (plain->plain || plain->move_count != tg_game_move_count(game) ||
        tg_graph_point_count(plain->graph) != tg_graph_point_count(tg_game_graph(game)))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the review %s",
                       plain->plain ? "explains itself already" : "is of another game");
    tg_review_state *r = (tg_review_state *)tg_review_new_empty(game, &arena);
    if (!r || !(r->view.moves = r->moves = TG_ARENA_NEW(arena, tg_reviewed_move, room)) ||
        !(r->view.mistakes = r->mistakes = TG_ARENA_NEW(arena, int32_t, room)) ||
        !(r->states = TG_ARENA_NEW(arena, tg_move_state, room)) ||
        !(r->ranking = TG_ARENA_NEW(arena, tg_ranked, room)) ||
        !(r->wanted = TG_ARENA_NEW(arena, tg_review_search, room)) ||
        !(r->steps_before = TG_ARENA_NEW(arena, int32_t, room))) {
        tg_review_free((tg_review *)r);
        return TG_FAIL_MEMORY(err);
    }
    for (int32_t i = 0; i < tg_game_step_count(game); i++)
        if (tg_game_step(game, i).kind == TG_STEP_MOVE)
            r->steps_before[tg_game_step(game, i).number - 1] = i;
    r->view.plain = plain;
    r->view.visits = plain->visits;
    r->view.uses_network = plain->uses_network;
    r->view.move_count = plain->move_count;
    r->view.colour = r->listed_colour = options->colour;
    r->most_mistakes = options->mistakes;
    r->reason_visits = tg_review_reason_visits(
        options->visits ? options->visits : tg_review_usual_visits(options, game),
        tg_engine_wants_network(&options->engine, game));
    update(r);
    *review = &r->view;
    return TG_OK;
}
