#include "common/fights.h"

#include "common/wording.h"

static const char *const BASES[] = {"a guess", "an estimate", "proved"};

void give_first_move(tg_question *question, tg_game *game, tg_colour to_play)
{
    question->to_play = to_play;
    bool may_bind = !to_play || to_play == tg_game_to_move(game);
    question->ko = may_bind ? tg_game_ko_point(game) : TG_NO_POINT;
}

const char *fate_clause(tg_fate fate)
{
    static const char *const clauses[] = {[TG_FATE_UNKNOWN] = "the result is unknown",
                                          [TG_FATE_ALIVE] = "the group is alive",
                                          [TG_FATE_DEAD] = "the group is dead",
                                          [TG_FATE_SEKI] = "it is seki",
                                          [TG_FATE_KO] = "it comes to a ko",
                                          [TG_FATE_BLACK_WINS] = "Black wins the race",
                                          [TG_FATE_WHITE_WINS] = "White wins the race",
                                          [TG_FATE_CAPTURED] = "the chain is captured",
                                          [TG_FATE_ESCAPES] = "the chain escapes",
                                          [TG_FATE_UNSTABLE] = "whoever plays first decides"};
    return clauses[fate];
}

static tg_colour owner_of(const fight *f)
{
    return tg_position_colour(tg_game_position(f->game), f->question.stone);
}

int32_t fate_rank(const fight *f, tg_fate fate, tg_colour player)
{
    return tg_fate_rank(fate, f->question.topic, owner_of(f), player);
}

static const char *name_of(const fight *f, tg_point point, char name[TG_NAME_SIZE])
{
    return tg_graph_point_name(tg_game_graph(f->game), point, f->labels, name);
}

/* The solver takes a banned ko back only after a threat elsewhere. */
static const char *threat_before(const fight *f, const tg_finding *finding)
{
    bool is_banned = finding->move >= 0 && finding->move == f->question.ko &&
                     finding->to_play == tg_game_to_move(f->game) && !f->question.move_count;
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
        [TG_FATE_CAPTURED] = "caught, whoever plays first",
        [TG_FATE_ESCAPES] = "safe from capture, whoever plays first",
        [TG_FATE_UNSTABLE] = "unstable: whoever plays first decides"};
    return words[status];
}

static tg_race race_of(const fight *f)
{
    tg_race race;
    tg_error err;
    require(tg_race_between(&race, tg_game_position(f->game), f->question.stone, f->question.rival,
                            &err),
            &err);
    return race;
}

void say_status(FILE *out, const fight *f)
{
    const tg_question *question = &f->question;
    char stone[TG_NAME_SIZE], rival[TG_NAME_SIZE];
    name_of(f, question->stone, stone);
    if (question->topic == TG_TOPIC_RACE)
        say(out, "The race between %s and %s", stone, name_of(f, question->rival, rival));
    else
        say(out, "%s's %s at %s", tg_colour_name(owner_of(f)),
            question->topic == TG_TOPIC_GROUP ? "group" : "chain", stone);
    const tg_finding *findings = f->solution->findings;
    bool is_guess = f->solution->status && (!findings[0].basis || !findings[1].basis);
    bool is_no_race = question->topic == TG_TOPIC_RACE && f->solution->status == TG_FATE_SEKI &&
                      !race_of(f).shared;
    if (f->solution->finding_count == 2)
        say(out, " %s %s", is_guess ? "is, at a guess," : "is",
            is_no_race ? "no race: they share no liberty, and neither can be captured"
                       : status_words(f->solution->status));
    say(out, ".\n");
}

void say_finding(FILE *out, const fight *f, const tg_finding *finding)
{
    const char *player = tg_colour_name(finding->to_play);
    const char *clause = fate_clause(finding->fate);
    char move[TG_NAME_SIZE];
    if (finding->fate == TG_FATE_UNKNOWN) {
        say(out, "%s first: %s.\n", player, clause);
        return;
    }
    if (finding->move >= 0)
        say(out, "%s first: %s%s, and %s", player, threat_before(f, finding),
            name_of(f, finding->move, move), clause);
    else
        say(out, "%s first: no move %s, and %s", player,
            finding->move == TG_PASS ? "is needed" : "helps", clause);
    if (finding->fate == TG_FATE_KO)
        say(out, "; without ko threats %s", fate_clause(finding->without_threats));
    say(out, " (%s).\n", BASES[finding->basis]);
}

void say_moves_briefly(FILE *out, const fight *f)
{
    for (int32_t i = 0; i < f->solution->finding_count; i++) {
        const tg_finding *finding = &f->solution->findings[i];
        char name[TG_NAME_SIZE];
        say(out, "%s first: %s%s%s%s (%s).\n", tg_colour_name(finding->to_play),
            threat_before(f, finding), finding->move >= 0 ? name_of(f, finding->move, name) : "",
            finding->move >= 0 ? ", " : "", tg_fate_name(finding->fate), BASES[finding->basis]);
    }
}

void say_main_line(FILE *out, const fight *f, const tg_finding *finding)
{
    if (finding->line_length < 2)
        return;
    say(out, "%s: ", finding->move == TG_NO_POINT ? "The longest resistance" : "Main line");
    say_points(out, tg_game_graph(f->game), finding->line, finding->line_length, f->labels);
    say(out, ".\n");
}

static tg_group *group_of(const fight *f)
{
    tg_group *group;
    tg_error err;
    require(tg_group_at(&group, tg_game_position(f->game), f->question.stone, &err), &err);
    return group;
}

static void say_eye(FILE *out, const fight *f, const tg_eye *eye)
{
    static const char *const numbers[] = {"no", "one", "two"};
    static const char *const small[] = {"An eye", "An unfinished eye", "A false eye"};
    char vital[TG_NAME_SIZE];
    say(out, "%s at ", eye->size > 2 ? "Eye space" : small[eye->kind]);
    say_points(out, tg_game_graph(f->game), eye->points, eye->size, f->labels);
    if (eye->size > 2 && eye->least == eye->most)
        say(out, ": by its shape, %s eye%s", numbers[eye->most], plural(eye->most));
    else if (eye->size > 2)
        say(out, ": by its shape, from %s eye to %s", numbers[eye->least], numbers[eye->most]);
    if (eye->vital != TG_NO_POINT)
        say(out, "; it turns on %s", name_of(f, eye->vital, vital));
    say(out, ".\n");
}

static void say_racer(FILE *out, const char *player, const tg_racer *racer)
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

void say_shape(FILE *out, const fight *f)
{
    if (f->question.topic == TG_TOPIC_RACE) {
        tg_race race = race_of(f);
        say_racer(out, "Black", &race.black);
        say_racer(out, "White", &race.white);
        say(out, "They share %d libert%s.\n", race.shared, race.shared == 1 ? "y" : "ies");
        return;
    }
    tg_group *group = group_of(f);
    if (group->is_unconditional)
        say(out, "It is unconditionally alive: it stays even if %s always passes.\n",
            tg_colour_name(group->colour));
    for (int32_t i = 0; i < group->eye_count && f->question.topic == TG_TOPIC_GROUP; i++)
        say_eye(out, f, &group->eyes[i]);
    tg_group_free(group);
}

void json_put_finding(json_t *object, const tg_graph *graph, const tg_finding *finding)
{
    static const char *const bases[] = {"guess", "estimate", "proof"};
    json_put(object, "to_play", json_colour(finding->to_play));
    json_put(object, "outcome", json_text(tg_fate_name(finding->fate)));
    json_put(object, "move", json_point(graph, finding->move));
    json_put(object, "line", json_points(graph, finding->line, finding->line_length));
    json_put(object, "proven", json_boolean(finding->basis == TG_BASIS_PROOF));
    json_put(object, "basis", json_text(bases[finding->basis]));
    json_put(object, "without_threats", json_text(tg_fate_name(finding->without_threats)));
    json_put(object, "area", json_points(graph, finding->area, finding->area_size));
    json_put(object, "assumed_safe", json_points(graph, finding->assumed, finding->assumed_count));
}

static json_t *json_racer(const tg_racer *racer)
{
    return present(json_pack("{sisisisi}", "outside", racer->outside, "inside", racer->inside,
                             "eyes", racer->eyes, "largest_eye", racer->largest_eye));
}

static void json_put_shape(json_t *object, const fight *f)
{
    const tg_graph *graph = tg_game_graph(f->game);
    if (f->question.topic == TG_TOPIC_RACE) {
        tg_race race = race_of(f);
        json_put(object, "black", json_racer(&race.black));
        json_put(object, "white", json_racer(&race.white));
        json_put(object, "shared", json_integer(race.shared));
        return;
    }
    tg_group *group = group_of(f);
    json_t *eyes = json_array();
    for (int32_t i = 0; i < group->eye_count; i++) {
        const tg_eye *eye = &group->eyes[i];
        json_array_append_new(
            eyes, json_pack("{sosssisiso}", "points", json_points(graph, eye->points, eye->size),
                            "kind", tg_eye_kind_name(eye->kind), "least", eye->least, "most",
                            eye->most, "vital", json_point(graph, eye->vital)));
    }
    json_put(object, "at", json_point(graph, f->question.stone));
    json_put(object, "unconditional", json_boolean(group->is_unconditional));
    json_put(object, "eyes", eyes);
    tg_group_free(group);
}

void json_put_fight(json_t *object, const fight *f)
{
    const tg_solution *solution = f->solution;
    if (solution->finding_count == 2)
        json_put(object, "status", json_text(tg_fate_name(solution->status)));
    for (int32_t i = 0; i < solution->finding_count; i++) {
        json_t *half = solution->finding_count == 2 ? json_object() : object;
        json_put_finding(half, tg_game_graph(f->game), &solution->findings[i]);
        json_put(half, "nodes", json_integer(solution->findings[i].nodes));
        if (half != object)
            json_put(object, i ? "white_first" : "black_first", half);
    }
    json_put(object, "nodes", json_integer(solution->nodes));
    json_put_shape(object, f);
}
