#include "life_questions.h"

tg_question question_of(const tg_game *game, tg_topic topic, const char *stones, tg_colour to_play)
{
    char first[TG_NAME_SIZE], second[TG_NAME_SIZE];
    int count = sscanf(stones, "%63s %63s", first, second);
    tg_question question = tg_question_about(topic, at(game, first));
    question.rival = count == 2 ? at(game, second) : TG_NO_POINT;
    question.to_play = to_play;
    question.time = 0;
    question.nodes = 300000;
    return question;
}

tg_solution *solved(const tg_game *game, tg_question question)
{
    return NEW(tg_solution, tg_solve, tg_game_position(game), &question);
}

static const char *doubt_about(const tg_finding *found)
{
    bool needs_no_wall = found->fate == TG_FATE_ALIVE || found->fate == TG_FATE_ESCAPES;
    if (found->basis < TG_BASIS_CONDITIONAL)
        return " unchecked";
    return needs_no_wall && found->basis != TG_BASIS_PROOF ? " conditional" : "";
}

const char *fate_for(const char *rows, tg_topic topic, const char *stones, tg_colour to_play)
{
    static char text[200];
    char name[TG_NAME_SIZE];
    tg_game *game = game_from(rows, "chinese", TG_BLACK);
    tg_solution *solution = solved(game, question_of(game, topic, stones, to_play));
    int length = to_play ? 0 : snprintf(text, sizeof text, "%s: ", tg_fate_name(solution->status));
    for (int i = 0; i < solution->finding_count; i++) {
        const tg_finding *found = &solution->findings[i];
        length += snprintf(
            text + length, sizeof text - length, "%s%s %s%s", i ? ", " : "",
            tg_fate_name(found->fate),
            found->move == TG_NO_POINT
                ? "none"
                : tg_graph_point_name(tg_game_graph(game), found->move, TG_LABELS_STANDARD, name),
            doubt_about(found));
    }
    return text;
}

const char *fates(const char *rows, tg_topic topic, const char *stones)
{
    return fate_for(rows, topic, stones, TG_EMPTY);
}
