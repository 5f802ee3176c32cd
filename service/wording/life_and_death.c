#include "service/wording/life_and_death.h"

static const char *const BASES[] = {"a guess", "an estimate", "proved"};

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
    const tg_finding *findings = query->solution->findings;
    bool is_guess = query->solution->status && (!findings[0].basis || !findings[1].basis);
    bool is_no_race = question->topic == TG_TOPIC_RACE && query->solution->status == TG_FATE_SEKI &&
                      !race_of(out, query).shared;
    if (query->solution->finding_count == 2)
        say(out, " %s %s", is_guess ? "is, at a guess," : "is",
            is_no_race ? "no race: they share no liberty, and neither can be captured"
                       : status_words(query->solution->status));
    say(out, ".\n");
}

void say_finding(tg_buffer *out, const life_query *query, const tg_finding *finding)
{
    const char *player = tg_colour_name(finding->to_play);
    const char *clause = tg_fate_describe(finding->fate);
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
    if (finding->fate == TG_FATE_KO)
        say(out, "; without ko threats %s", tg_fate_describe(finding->without_threats));
    say(out, " (%s).\n", BASES[finding->basis]);
}

void say_findings_briefly(tg_buffer *out, const life_query *query)
{
    for (int32_t i = 0; i < query->solution->finding_count; i++) {
        const tg_finding *finding = &query->solution->findings[i];
        say(out, "%s first: %s%s%s%s (%s).\n", tg_colour_name(finding->to_play),
            threat_before(query, finding),
            finding->move >= 0 ? QUERY_POINT(query, finding->move) : "",
            finding->move >= 0 ? ", " : "", tg_fate_name(finding->fate), BASES[finding->basis]);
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
