#include "review/telling.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/streams.h"
#include "common/wording.h"

enum {
    LEADS_A_ROW = 10,
    LONGEST_TOLD_LINE = 10,
    MOST_RUNS_NAMED = 8
};

char *review_title(const tg_record *record)
{
    char black[TG_MESSAGE_SIZE], white[TG_MESSAGE_SIZE];
    const char *result = tg_record_info(record, "RE");
    bool has_result = result && *result;
    return make_printable(
        text_of("%s against %s%s%s",
                player_title(black, sizeof black, tg_record_info(record, "PB"), TG_BLACK),
                player_title(white, sizeof white, tg_record_info(record, "PW"), TG_WHITE),
                has_result ? ", " : "", has_result ? result : ""),
        false);
}

static int32_t told_length(const tg_appraisal *position)
{
    return position->line_length < LONGEST_TOLD_LINE ? position->line_length : LONGEST_TOLD_LINE;
}

/* "Not judged, as illegal: moves 7 (ko), 9 (turn)." */
static void say_left_out(FILE *out, const tg_review *review, tg_assessment kind, const char *why)
{
    const tg_reviewed_move *moves = review->moves;
    int32_t count = 0, runs = 0;
    for (int32_t i = 0; i < review->move_count; i++)
        count += moves[i].assessment == kind;
    if (!count)
        return;
    fprintf(out, "Not judged, %s: move%s", why, plural(count));
    for (int32_t i = 0; i < review->move_count && runs < MOST_RUNS_NAMED; i++) {
        if (moves[i].assessment != kind)
            continue;
        int32_t first = i;
        while (i + 1 < review->move_count && moves[i + 1].assessment == kind &&
               moves[i + 1].reason == moves[first].reason)
            i++;
        fprintf(out, "%s %d", runs++ ? "," : "", first + 1);
        if (i > first)
            fprintf(out, " to %d", i + 1);
        if (moves[first].reason != TG_LEGAL)
            fprintf(out, " (%s)", tg_reason_name(moves[first].reason));
        count -= i + 1 - first;
    }
    if (count)
        fprintf(out, " and %d more", count);
    fputs(".\n", out);
}

static bool has_suspects(const tg_review *review)
{
    for (int32_t i = 0; i < review->move_count; i++)
        if (review->moves[i].assessment == TG_ASSESSMENT_SUSPECT)
            return true;
    return false;
}

void say_review_notes(FILE *out, const reviewed_game *game)
{
    const tg_review *review = game->review;
    if (!review->move_count)
        fputs("The record has no moves, so there is only its position to look at.\n", out);
    say_left_out(out, review, TG_ASSESSMENT_HANDICAP, "as handicap stones");
    say_left_out(out, review, TG_ASSESSMENT_ILLEGAL, "as illegal");
    say_left_out(out, review, TG_ASSESSMENT_OVER, "as the rules end the game there");
    say_left_out(out, review, TG_ASSESSMENT_UNREACHED, "as the review was stopped");
    if (review->was_stopped)
        fputs("The review was stopped early, so a loss may rest on a first look alone.\n", out);
    if (!game->has_komi)
        fputs("The record gives no komi, so it counts as 0.\n", out);
    if (!review->mistake_count && has_suspects(review) && !review->was_stopped)
        fputs("Some moves seem to lose, but had no second look: ask for more --mistakes.\n", out);
    if (review->uses_network && tg_graph_point_count(review->graph) > 19 * 19)
        fputs("Networks learn on boards of up to 19x19, so these estimates are rough.\n", out);
    if (!review->uses_network)
        fputs("These are rough estimates from playouts.\n", out);
}

static void say_leads(FILE *out, const tg_review *review)
{
    fputs("\nThe lead after each move:", out);
    for (int32_t i = 0; i < review->move_count; i++) {
        const tg_appraisal *after = review->moves[i].after;
        char lead[32] = "-";
        if (after && lround(10 * after->lead) == 0)
            snprintf(lead, sizeof lead, "even");
        else if (after)
            snprintf(lead, sizeof lead, "%c+%.1f", after->lead < 0 ? 'W' : 'B', fabs(after->lead));
        if (i % LEADS_A_ROW == 0)
            fprintf(out, "\n%5d ", i + 1);
        fprintf(out, " %6s", lead);
    }
    fputs("\n\n", out);
}

static void say_line(FILE *out, const reviewed_game *game, const char *title,
                     const tg_appraisal *at)
{
    if (!at->line_length)
        return;
    fprintf(out, "%s", title);
    say_points(out, game->review->graph, at->line, told_length(at), game->labels);
    fputc('\n', out);
}

told_mistake mistake_of(const tg_reviewed_move *move)
{
    return (told_mistake){move->number, move->colour, move->point, move->before->line[0],
                          move->loss};
}

void say_mistake(FILE *out, const tg_graph *graph, const told_mistake *mistake, tg_labels labels)
{
    char played[TG_NAME_SIZE], better[TG_NAME_SIZE];
    long points = lround(mistake->loss);
    say(out, "%s %s lost about %ld point%s; %s was better.\n", tg_colour_name(mistake->colour),
        tg_graph_point_name(graph, mistake->played, labels, played), points, plural(points),
        tg_graph_point_name(graph, mistake->better, labels, better));
}

static void say_mistakes(FILE *out, const reviewed_game *game)
{
    const tg_review *review = game->review;
    fputs(review->mistake_count ? "The largest mistakes:\n" : "No mistake was found.\n", out);
    for (int32_t i = 0; i < review->mistake_count; i++) {
        const tg_reviewed_move *move = &review->moves[review->mistakes[i] - 1];
        told_mistake mistake = mistake_of(move);
        fprintf(out, "%5d. ", move->number);
        say_mistake(out, review->graph, &mistake, game->labels);
        say_line(out, game, "         Better line: ", move->before);
        say_line(out, game, "         Best answer to the move played: ", move->after);
    }
}

void say_review(FILE *out, const reviewed_game *game)
{
    const tg_review *review = game->review;
    char *title = review_title(game->record);
    say(out, "%s; %d move%s\n", title, review->move_count, plural(review->move_count));
    free(title);
    if (review->move_count) {
        say_leads(out, review);
        say_mistakes(out, game);
    } else if (review->start) {
        fprintf(out, "With %s to move, ", tg_colour_name(review->start->to_move));
        say_lead(out, review->start->lead);
        fputs(".\n", out);
        say_line(out, game, "Best line: ", review->start);
    }
    say_review_notes(out, game);
}

static json_t *json_appraisal(const tg_graph *graph, const tg_appraisal *at)
{
    if (!at)
        return json_null();
    json_t *object = json_outlook(at->lead, at->win_rate, at->visits);
    json_put(object, "to_play", json_colour(at->to_move));
    json_put(object, "line", json_points(graph, at->line, told_length(at)));
    return object;
}

static json_t *json_move(const tg_graph *graph, const tg_reviewed_move *move)
{
    bool is_judged = move->assessment <= TG_ASSESSMENT_MISTAKE;
    bool has_choice = is_judged && move->before->line_length;
    return present(json_pack(
        "{si so so ss so so so so so}", "move", move->number, "colour", json_colour(move->colour),
        "point", json_point(graph, move->point), "assessment", tg_assessment_name(move->assessment),
        "reason", json_text(move->reason ? tg_reason_name(move->reason) : NULL), "loss",
        is_judged ? json_estimate(move->loss) : json_null(), "best_move",
        json_point(graph, has_choice ? move->before->line[0] : TG_NO_POINT), "lead",
        move->after ? json_estimate(move->after->lead) : json_null(), "win_rate",
        move->after ? json_rate(move->after->win_rate) : json_null()));
}

static json_t *json_notes(const reviewed_game *game)
{
    char *text = NULL, *rest;
    size_t size = 0;
    FILE *out = open_text_stream(&text, &size);
    say_review_notes(out, game);
    fclose(out);
    json_t *notes = json_array();
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        json_array_append_new(notes, json_text(line));
    free(text);
    return notes;
}

void json_put_review(json_t *object, const reviewed_game *game)
{
    const tg_review *review = game->review;
    char rules[TG_RULES_TEXT_SIZE];
    json_t *moves = json_array(), *mistakes = json_array();
    for (int32_t i = 0; i < review->move_count; i++)
        json_array_append_new(moves, json_move(review->graph, &review->moves[i]));
    for (int32_t i = 0; i < review->mistake_count; i++) {
        const tg_reviewed_move *move = &review->moves[review->mistakes[i] - 1];
        json_t *mistake = json_move(review->graph, move);
        json_put(mistake, "before", json_appraisal(review->graph, move->before));
        json_put(mistake, "after", json_appraisal(review->graph, move->after));
        json_array_append_new(mistakes, mistake);
    }
    json_put(object, "black_name", json_text(tg_record_info(game->record, "PB")));
    json_put(object, "white_name", json_text(tg_record_info(game->record, "PW")));
    json_put(object, "rules", json_text(tg_rules_format(game->rules, false, rules)));
    json_put(object, "moves", json_integer(review->move_count));
    json_put(object, "by", json_text(review->uses_network ? "network" : "playouts"));
    json_put(object, "visits", json_integer(review->visits));
    json_put(object, "stopped", json_boolean(review->was_stopped));
    json_put(object, "start", json_appraisal(review->graph, review->start));
    json_put(object, "review", moves);
    json_put(object, "mistakes", mistakes);
    json_put(object, "notes", json_notes(game));
}
