#include "service/wording/review.h"

#include <math.h>
#include <stdio.h>

#include "service/wording/game.h"

enum {
    LEADS_A_ROW = 10,
    LONGEST_SHOWN_LINE = 10,
    MOST_RUNS_NAMED = 8
};

int32_t shown_line_length(const tg_appraisal *position)
{
    return position->line_length < LONGEST_SHOWN_LINE ? position->line_length : LONGEST_SHOWN_LINE;
}

/* "Not judged, as illegal: moves 7 (ko), 9 (turn)." */
static void say_left_out(tg_buffer *out, const tg_review *review, tg_assessment kind,
                         const char *why)
{
    const tg_reviewed_move *moves = review->moves;
    int32_t count = 0, runs = 0;
    for (int32_t i = 0; i < review->move_count; i++)
        count += moves[i].assessment == kind;
    if (!count)
        return;
    say(out, "Not judged, %s: move%s", why, plural(count));
    for (int32_t i = 0; i < review->move_count && runs < MOST_RUNS_NAMED; i++) {
        if (moves[i].assessment != kind)
            continue;
        int32_t first = i;
        while (i + 1 < review->move_count && moves[i + 1].assessment == kind &&
               moves[i + 1].reason == moves[first].reason)
            i++;
        say(out, "%s %d", runs++ ? "," : "", first + 1);
        if (i > first)
            say(out, " to %d", i + 1);
        if (moves[first].reason != TG_LEGAL)
            say(out, " (%s)", tg_reason_name(moves[first].reason));
        count -= i + 1 - first;
    }
    if (count)
        say(out, " and %d more", count);
    say(out, ".\n");
}

static bool has_suspects(const tg_review *review)
{
    for (int32_t i = 0; i < review->move_count; i++)
        if (review->moves[i].assessment == TG_ASSESSMENT_SUSPECT)
            return true;
    return false;
}

void say_review_notes(tg_buffer *out, const reviewed_game *game)
{
    const tg_review *review = game->review;
    if (!review->move_count)
        say(out, "The record has no moves, so there is only its position to look at.\n");
    say_left_out(out, review, TG_ASSESSMENT_HANDICAP, "as handicap stones");
    say_left_out(out, review, TG_ASSESSMENT_ILLEGAL, "as illegal");
    say_left_out(out, review, TG_ASSESSMENT_OVER, "as the rules end the game there");
    say_left_out(out, review, TG_ASSESSMENT_UNREACHED, "as the review was stopped");
    if (review->was_stopped)
        say(out, "The review was stopped early, so a loss may rest on a first look alone.\n");
    if (!game->has_komi)
        say(out, "The record gives no komi, so it counts as 0.\n");
    if (!review->mistake_count && has_suspects(review) && !review->was_stopped)
        say(out, "Some moves seem to lose, but had no second look: ask for more --mistakes.\n");
    if (review->uses_network && tg_graph_point_count(review->graph) > 19 * 19)
        say(out, "Networks learn on boards of up to 19x19, so these estimates are rough.\n");
    if (!review->uses_network)
        say(out, "These are rough estimates from playouts.\n");
}

static void say_leads(tg_buffer *out, const tg_review *review)
{
    say(out, "\nThe lead after each move:");
    for (int32_t i = 0; i < review->move_count; i++) {
        const tg_appraisal *after = review->moves[i].after;
        char lead[32] = "-";
        if (after && lround(10 * after->lead) == 0)
            snprintf(lead, sizeof lead, "even");
        else if (after)
            snprintf(lead, sizeof lead, "%c+%.1f", after->lead < 0 ? 'W' : 'B', fabs(after->lead));
        if (i % LEADS_A_ROW == 0)
            say(out, "\n%5d ", i + 1);
        say(out, " %6s", lead);
    }
    say(out, "\n\n");
}

static void say_line(tg_buffer *out, const reviewed_game *game, const char *title,
                     const tg_appraisal *at)
{
    if (!at->line_length)
        return;
    say(out, "%s", title);
    say_points(out, game->review->graph, at->line, shown_line_length(at), game->labels);
    say(out, "\n");
}

void say_mistake(tg_buffer *out, const tg_graph *graph, const tg_reviewed_move *move,
                 tg_labels labels)
{
    long points = lround(move->loss);
    say(out, "%s %s lost about %ld point%s; %s was better.\n", tg_colour_name(move->colour),
        POINT_NAME(graph, move->point, labels), points, plural(points),
        POINT_NAME(graph, move->before->line[0], labels));
}

static void say_mistakes(tg_buffer *out, const reviewed_game *game)
{
    const tg_review *review = game->review;
    tg_buffer_text(out,
                   review->mistake_count ? "The largest mistakes:\n" : "No mistake was found.\n");
    for (int32_t i = 0; i < review->mistake_count; i++) {
        const tg_reviewed_move *move = &review->moves[review->mistakes[i] - 1];
        say(out, "%5d. ", move->number);
        say_mistake(out, review->graph, move, game->labels);
        say_line(out, game, "         Better line: ", move->before);
        say_line(out, game, "         Best answer to the move played: ", move->after);
    }
}

void say_review(tg_buffer *out, const reviewed_game *game)
{
    const tg_review *review = game->review;
    say_game_title(out, game->record);
    say(out, "; %d move%s\n", review->move_count, plural(review->move_count));
    if (review->move_count) {
        say_leads(out, review);
        say_mistakes(out, game);
    } else if (review->start) {
        say(out, "With %s to move, ", tg_colour_name(review->start->to_move));
        say_lead(out, review->start->lead);
        say(out, ".\n");
        say_line(out, game, "Best line: ", review->start);
    }
    say_review_notes(out, game);
}
