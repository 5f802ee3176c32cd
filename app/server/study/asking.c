#include "server/study/asking.h"

#include <string.h>

#include <tengen/problem.h>

#include "server/view.h"

enum {
    SOLVER_MEMORY = 32 << 20
};

/* The nodes give one answer however busy the machine is. The time is for very large boards. */
effort long_look(const tg_stop *stop)
{
    return (effort){20000, 400000, stop};
}

effort short_look(const tg_stop *stop)
{
    return (effort){10000, 150000, stop};
}

tg_question question_with(effort limits, tg_topic topic, const tg_point stones[2])
{
    tg_question question = tg_question_about(topic, stones[0]);
    question.rival = topic == TG_TOPIC_RACE ? stones[1] : TG_NO_POINT;
    question.time = limits.time;
    question.nodes = limits.nodes;
    question.stop = limits.stop;
    question.memory = SOLVER_MEMORY;
    return question;
}

tg_topic read_subject(tg_point stones[2], fields *f, const tg_graph *graph)
{
    stones[0] = field_point(f, "stone", graph);
    stones[1] = field(f, "rival") ? field_point(f, "rival", graph) : TG_NO_POINT;
    if (stones[0] == TG_PASS || stones[1] == TG_PASS)
        field_fault(f, "a pass is no stone");
    return field(f, "rival") ? TG_TOPIC_RACE : TG_TOPIC_GROUP;
}

tg_solution *ask_solver(fields *f, tg_game *game, tg_question question, bool for_both)
{
    tg_question_set_turn(&question, game, for_both ? TG_EMPTY : tg_game_to_move(game));
    tg_solution *solution;
    tg_error err;
    if (!tg_solve(&solution, tg_game_position(game), &question, &err))
        return solution;
    field_fault(f, "%s", err.message);
    return NULL;
}

char *goal_about(fields *f, const tg_position *position, const tg_point stones[2], tg_colour player)
{
    char names[2][TG_NAME_SIZE];
    tg_colour owner = tg_position_colour(position, stones[0]);
    bool is_own = owner == player, is_race = stones[1] >= 0;
    if (!owner || (is_race && tg_position_colour(position, stones[1]) != tg_opponent(owner)))
        field_fault(f, "a problem is about a stone, or in a race about one of each colour");
    for (int i = 0; i <= is_race; i++)
        tg_graph_point_name(tg_position_graph(position), stones[i], TG_LABELS_STANDARD, names[i]);
    return is_race ? text_of("race %s %s", names[!is_own], names[is_own])
                   : text_of("%s %s", is_own ? "live" : "kill", names[0]);
}

bool take_word(const char **text, char word[WORD_SIZE])
{
    *text += strspn(*text, " ");
    int length = (int)strcspn(*text, " ");
    snprintf(word, WORD_SIZE, "%.*s", length, *text);
    *text += length;
    return length > 0;
}

/* Passes do not end a fight that is being played out. */
static tg_status play_on(tg_game *game, tg_point point, tg_ruling *ruling, tg_error *err)
{
    tg_status status = tg_game_play(game, tg_game_to_move(game), point, ruling, err);
    bool has_stopped = !status && tg_game_phase(game) == TG_PHASE_STOPPED;
    return has_stopped ? tg_game_set_turn(game, tg_game_to_move(game), err) : status;
}

void play_given_moves(fields *f, tg_game *game)
{
    const char *moves = field_text(f, "moves", "");
    char word[WORD_SIZE], why[TG_MESSAGE_SIZE];
    for (int count = 1; !*f->fault && take_word(&moves, word); count++) {
        tg_ruling ruling;
        tg_point point;
        tg_error err;
        if (count > MOST_PLAYED_OUT)
            field_fault(f, "at most %d moves can be played out", MOST_PLAYED_OUT);
        else if (tg_graph_find_point(&point, tg_game_graph(game), word, TG_LABELS_STANDARD, &err) ||
                 play_on(game, point, &ruling, &err))
            field_fault(f, "%s", err.message);
        else if (ruling.reason)
            field_fault(f, "%s", tg_game_explain(game, &ruling, TG_LABELS_STANDARD, why));
    }
}

json_t *view_of_game(tg_game *game)
{
    json_t *position = json_object();
    view_position(position, game, tg_game_ko_point(game));
    return position;
}

json_t *view_of_reply(tg_game *game, tg_point point)
{
    tg_ruling ruling = {TG_PLAY_IS_OVER};
    tg_error err;
    if (point != TG_NO_POINT)
        require(play_on(game, point, &ruling, &err), &err);
    return ruling.reason ? json_null() : view_of_game(game);
}
