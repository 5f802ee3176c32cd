#include "service/wording/life_and_death.h"

#include <stdlib.h>

const char *basis_words(tg_basis basis)
{
    static const char *const words[] = {[TG_BASIS_GUESS] = "a guess",
                                        [TG_BASIS_ESTIMATE] = "an estimate",
                                        [TG_BASIS_CONDITIONAL] = "conditional",
                                        [TG_BASIS_PROOF] = "proved"};
    return words[basis];
}

tg_basis status_basis(const tg_solution *solution)
{
    tg_basis first = solution->findings[0].basis,
             last = solution->findings[solution->finding_count - 1].basis;
    return first < last ? first : last;
}

/* A stone that is not in the position was played by a tried move, and stands for itself. */
void say_assumed(tg_buffer *out, const life_query *query, const tg_finding *finding)
{
    tg_survey *survey = NULL;
    bool *is_named = NULL;
    tg_point *named = calloc((size_t)finding->assumed_count + 1, sizeof *named);
    int32_t count = 0;
    if (!named || tg_position_survey(&survey, tg_game_position(query->game), NULL) ||
        !(is_named = calloc((size_t)survey->block_count, sizeof *is_named)))
        out->failed = true;
    for (int32_t i = 0; is_named && i < finding->assumed_count; i++) {
        int32_t block = survey->block_of[finding->assumed[i]];
        if (!is_named[block])
            named[count++] = finding->assumed[i];
        is_named[block] = survey->blocks[block].colour != TG_EMPTY;
    }
    say(out, "the chain%s at ", plural(count));
    for (int32_t i = 0; i < count; i++) {
        const char *separator = i == count - 1 ? " and " : ", ";
        say(out, "%s%s", i ? separator : "", QUERY_POINT(query, named[i]));
    }
    say(out, count == 1 ? " is safe" : " are safe");
    free(named);
    free(is_named);
    tg_survey_free(survey);
}

void say_basis(tg_buffer *out, const life_query *query, const tg_finding *finding)
{
    say(out, " (%s", basis_words(finding->basis));
    if (finding->basis == TG_BASIS_CONDITIONAL) {
        say(out, ": if ");
        say_assumed(out, query, finding);
    }
    say(out, ")");
}

const char *fate_words(const life_query *query, tg_fate fate)
{
    return query->is_no_race && fate == TG_FATE_SEKI ? "neither group can be captured"
                                                     : tg_fate_describe(fate);
}

/* The solver takes a banned ko back only after a threat elsewhere. */
static const char *threat_before(const life_query *query, const tg_finding *finding)
{
    bool is_banned = finding->move >= 0 && finding->move == query->question.ko &&
                     finding->to_play == tg_game_to_move(query->game) &&
                     !query->question.move_count;
    return is_banned ? "a ko threat and then " : "";
}

static const char *status_words(tg_fate status)
{
    static const char *const words[] = {
        [TG_FATE_UNKNOWN] = "too large to read",
        [TG_FATE_ALIVE] = "alive, whoever plays first",
        [TG_FATE_DEAD] = "dead, whoever plays first",
        [TG_FATE_SEKI] = "in seki",
        [TG_FATE_KO] = "in ko",
        [TG_FATE_BLACK_WINS] = "Black's, whoever plays first",
        [TG_FATE_WHITE_WINS] = "White's, whoever plays first",
        [TG_FATE_CAPTURED] = "captured, whoever plays first",
        [TG_FATE_ESCAPES] = "safe from capture, whoever plays first",
        [TG_FATE_UNSTABLE] = "unstable: whoever plays first decides"};
    return words[status];
}

static tg_race race_of(tg_buffer *out, const life_query *query)
{
    tg_race race = {0};
    if (tg_race_between(&race, tg_game_position(query->game), query->question.stone,
                        query->question.rival, NULL))
        out->failed = true;
    return race;
}

void say_status(tg_buffer *out, const life_query *query)
{
    const tg_question *question = &query->question;
    const char *stone = QUERY_POINT(query, question->stone);
    if (question->topic == TG_TOPIC_RACE)
        say(out, "The race between %s and %s", stone, QUERY_POINT(query, question->rival));
    else
        say(out, "%s's %s at %s",
            tg_colour_name(tg_position_colour(tg_game_position(query->game), question->stone)),
            question->topic == TG_TOPIC_GROUP ? "group" : "chain", stone);
    tg_fate status = query->solution->status;
    tg_basis basis = status_basis(query->solution);
    if (query->solution->finding_count == 2) {
        say(out, " is %s",
            query->is_no_race ? "no race: neither can be captured" : status_words(status));
        if (status != TG_FATE_UNKNOWN && basis != TG_BASIS_PROOF)
            say(out, " (%s)", basis_words(basis));
    }
    say(out, ".\n");
}

void say_finding(tg_buffer *out, const life_query *query, const tg_finding *finding)
{
    const char *player = tg_colour_name(finding->to_play);
    const char *clause = fate_words(query, finding->fate);
    if (finding->fate == TG_FATE_UNKNOWN) {
        say(out, "%s first: %s.\n", player, clause);
        return;
    }
    if (finding->move >= 0)
        say(out, "%s first: %s%s, and %s", player, threat_before(query, finding),
            QUERY_POINT(query, finding->move), clause);
    else
        say(out, "%s first: no move %s, and %s", player,
            finding->move == TG_PASS ? "is needed" : "helps", clause);
    if (finding->fate == TG_FATE_KO && finding->without_threats != TG_FATE_UNKNOWN)
        say(out, "; without ko threats %s", tg_fate_describe(finding->without_threats));
    say_basis(out, query, finding);
    say(out, ".\n");
}

void say_findings_briefly(tg_buffer *out, const life_query *query)
{
    for (int32_t i = 0; i < query->solution->finding_count; i++) {
        const tg_finding *finding = &query->solution->findings[i];
        say(out, "%s first: %s%s%s%s", tg_colour_name(finding->to_play),
            threat_before(query, finding),
            finding->move >= 0 ? QUERY_POINT(query, finding->move) : "",
            finding->move >= 0 ? ", " : "", tg_fate_name(finding->fate));
        say_basis(out, query, finding);
        say(out, ".\n");
    }
}

void say_main_line(tg_buffer *out, const life_query *query, const tg_finding *finding)
{
    if (finding->line_length < 2)
        return;
    say(out, "%s: ", finding->move == TG_NO_POINT ? "The longest resistance" : "Main line");
    say_points(out, tg_game_graph(query->game), finding->line, finding->line_length, query->labels);
    say(out, ".\n");
}

static void say_eye(tg_buffer *out, const life_query *query, const tg_eye *eye)
{
    static const char *const numbers[] = {"no", "one", "two"};
    static const char *const small[] = {"An eye", "An unfinished eye", "A false eye"};
    say(out, "%s at ", eye->size > 2 ? "Eye space" : small[eye->kind]);
    say_points(out, tg_game_graph(query->game), eye->points, eye->size, query->labels);
    if (eye->size > 2 && eye->least == eye->most)
        say(out, ": by its shape, %s eye%s", numbers[eye->most], plural(eye->most));
    else if (eye->size > 2)
        say(out, ": by its shape, from %s eye to %s", numbers[eye->least], numbers[eye->most]);
    if (eye->vital != TG_NO_POINT)
        say(out, "; it turns on %s", QUERY_POINT(query, eye->vital));
    say(out, ".\n");
}

static void say_racer(tg_buffer *out, const char *player, const tg_racer *racer)
{
    say(out, "%s has %d outside libert%s and ", player, racer->outside,
        racer->outside == 1 ? "y" : "ies");
    if (racer->eyes)
        say(out, "%d eye%s, with %d more inside.\n", racer->eyes, plural(racer->eyes),
            racer->inside);
    else if (racer->inside)
        say(out, "no eye, but %d more in false ones.\n", racer->inside);
    else
        say(out, "no eye.\n");
}

void say_shape(tg_buffer *out, const life_query *query)
{
    if (query->question.topic == TG_TOPIC_RACE) {
        tg_race race = race_of(out, query);
        say_racer(out, "Black", &race.black);
        say_racer(out, "White", &race.white);
        say(out, "They share %d libert%s.\n", race.shared, race.shared == 1 ? "y" : "ies");
        return;
    }
    tg_group *group;
    if (tg_group_at(&group, tg_game_position(query->game), query->question.stone, NULL)) {
        out->failed = true;
        return;
    }
    if (group->is_unconditional)
        say(out, "It is unconditionally alive: it stays even if %s always passes.\n",
            tg_colour_name(group->colour));
    for (int32_t i = 0; i < group->eye_count && query->question.topic == TG_TOPIC_GROUP; i++)
        say_eye(out, query, &group->eyes[i]);
    tg_group_free(group);
}
