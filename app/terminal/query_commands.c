/* The commands that put a question to the computer. */
#include "service/wording/life_and_death.h"
#include "terminal/commands.h"
#include "terminal/computer_player.h"
#include "terminal/scoring.h"

enum {
    LIFE_TIME = 2000
};

void do_hint(game_session *s, const char *argument)
{
    (void)argument;
    tg_answer answer;
    char name[TG_NAME_SIZE];
    if (tg_game_phase(session_game(s)) > TG_PHASE_PLAY) {
        session_refuse(s, "play has stopped, so there is no move to suggest");
    } else if (computer_think(&answer, s, true)) {
        s->hint = answer.point;
        say(&s->reply, "Hint: %s could %s%s.\n", tg_colour_name(tg_game_to_move(session_game(s))),
            answer.point == TG_PASS ? "" : "play ", session_point_name(s, answer.point, name));
    }
}

/* The stone that is named, or under the cursor, or else played last. TG_NO_POINT after a refusal.
 */
static tg_point stone_from(game_session *s, const char *name)
{
    tg_point stone = s->cursor >= 0 ? s->cursor : tg_game_last_move(session_game(s)).point;
    tg_error err;
    char text[TG_NAME_SIZE];
    if (*name && tg_graph_find_point(&stone, tg_game_graph(session_game(s)), name, s->labels, &err))
        session_refuse(s, "%s", err.message);
    else if (stone < 0)
        session_refuse(s, "name a stone of the group after the command");
    else if (!tg_position_colour(tg_game_position(session_game(s)), stone))
        session_refuse(s, "%s holds no stone to ask about", session_point_name(s, stone, text));
    else
        return stone;
    return TG_NO_POINT;
}

void do_life(game_session *s, const char *name)
{
    life_query f = {session_game(s), s->labels,
                    tg_question_about(TG_TOPIC_GROUP, stone_from(s, name))};
    tg_solution *solution;
    tg_error err;
    if (f.question.stone == TG_NO_POINT)
        return;
    f.question.time = LIFE_TIME;
    f.question.ko = tg_table_ko_point(s->table);
    f.question.network = s->engine_options.network;
    if (tg_solve(&solution, tg_game_position(f.game), &f.question, &err)) {
        session_refuse(s, "%s", err.message);
        return;
    }
    f.solution = solution;
    s->request = REQUEST_FULL_REPLY;
    say_status(&s->reply, &f);
    say_findings_briefly(&s->reply, &f);
    tg_solution_free(f.solution);
}

void do_why(game_session *s, const char *name)
{
    tg_point stone = *name ? stone_from(s, name) : TG_PASS;
    if (stone != TG_NO_POINT)
        explain_marks(s, stone);
}
