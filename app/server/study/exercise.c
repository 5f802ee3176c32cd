#include "server/study/exercise.h"

#include <stdarg.h>
#include <string.h>

#include "options/options.h"
#include "server/view.h"

static const goal GOALS[] = {
    {"play", "", judge_play},
    {"illegal", "r", judge_refusal},
    {"liberties", "s", judge_liberties, ANSWER_POINTS},
    {"atari", "t", judge_atari},
    {"double-atari", "tt", judge_double_atari},
    {"take", "t", judge_take},
    {"ladder", "t", judge_ladder},
    {"enclose", "n", judge_enclosure},
    {"capture", "t", judge_chain_fight},
    {"escape", "o", judge_chain_fight},
    {"kill", "t", judge_group_fight},
    {"live", "o", judge_group_fight},
    {"race", "ot", judge_race},
    {"status", "s", judge_status, ANSWER_WORD, .choices = "alive dead unstable seki ko"},
    {"dead", "", judge_dead, ANSWER_POINTS},
    {"territory", "c", judge_territory, ANSWER_NUMBER, .shows_dead = true},
    {"score", "c", judge_score, ANSWER_NUMBER, .shows_dead = true},
    {"winner", "", judge_winner, ANSWER_WORD, .shows_dead = true, .choices = "B W"},
};

void conclude(exercise *x, mark given, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(x->reason, sizeof x->reason, format, values);
    va_end(values);
    x->mark = given;
}

static uint32_t hash_of_moves(const tg_game *game)
{
    uint32_t hash = 0;
    for (int32_t i = 0; i < tg_game_step_count(game); i++) {
        char text[32];
        snprintf(text, sizeof text, "%u %d", (unsigned)hash, tg_game_step(game, i).point);
        hash = hash_of(text);
    }
    return hash;
}

bool play_answer(exercise *x, tg_ruling *ruling)
{
    tg_error err;
    char why[TG_MESSAGE_SIZE];
    tg_point point = field_point(x->given, "answer", tg_game_graph(x->game));
    *ruling = (tg_ruling){0};
    if (*x->given->fault)
        return false;
    require(tg_game_play(x->game, x->pupil, point, ruling, &err), &err);
    x->was_illegal = ruling->reason;
    x->line_hash = hash_of_moves(x->game);
    if (ruling->reason)
        conclude(x, MARK_WRONG, "%s", tg_game_explain(x->game, ruling, TG_LABELS_STANDARD, why));
    return !ruling->reason;
}

static bool read_stone(exercise *x, char kind, const char *word)
{
    tg_point *stone = &x->stones[x->stone_count++];
    if (tg_graph_find_point(stone, tg_game_graph(x->game), word, TG_LABELS_STANDARD, NULL) ||
        *stone < 0)
        return false;
    tg_colour colour = tg_position_colour(tg_game_position(x->game), *stone);
    return colour && (kind == 's' || (colour == x->pupil) == (kind == 'o'));
}

/* Returns NULL, or what the word should have been. */
static const char *read_operand(exercise *x, char kind, const char *word)
{
    long long number;
    switch (kind) {
    case 'c':
        x->operand = strcmp(word, "B") == 0 ? TG_BLACK : strcmp(word, "W") == 0 ? TG_WHITE : 0;
        return x->operand ? NULL : "B or W";
    case 'n':
        if (!read_number(word, &number) || number < 0 || number > MOST_POINTS)
            return "a number of points";
        x->operand = (int)number;
        return NULL;
    case 'r':
        for (x->operand = TG_OCCUPIED; x->operand <= TG_SUPERKO; x->operand++)
            if (strcmp(word, tg_reason_name((tg_reason)x->operand)) == 0)
                return NULL;
        return "occupied, suicide, ko or superko";
    default:
        return read_stone(x, kind, word) ? NULL
               : kind == 'o'             ? "a stone of the player to move"
               : kind == 't'             ? "a stone of the other player"
                                         : "a stone";
    }
}

bool read_goal(exercise *x, const char *text)
{
    const char *wanted = NULL;
    char word[WORD_SIZE];
    x->pupil = tg_game_to_move(x->game);
    take_word(&text, word);
    for (const goal *g = GOALS; g < GOALS + COUNT_OF(GOALS); g++)
        if (strcmp(g->name, word) == 0)
            x->goal = g;
    if (!x->goal) {
        field_fault(x->given, "there is no goal called '%s'", word);
        return false;
    }
    for (const char *kind = x->goal->operands; *kind && !wanted; kind++) {
        take_word(&text, word);
        wanted = read_operand(x, *kind, word);
    }
    if (wanted || take_word(&text, word))
        field_fault(x->given, "the goal %s needs %s where it has '%s'", x->goal->name,
                    wanted ? wanted : "nothing", word);
    return !*x->given->fault;
}

static json_t *view_of_question(exercise *x)
{
    static const char *const kinds[] = {"move", "points", "word", "number"};
    const tg_graph *graph = tg_game_graph(x->game);
    json_t *choices = json_array(), *dead = json_array();
    char word[WORD_SIZE];
    for (const char *rest = x->goal->choices; rest && take_word(&rest, word);)
        json_array_append_new(choices, json_text(word));
    tg_count *count = x->goal->shows_dead ? count_at_end(x->game) : NULL;
    for (tg_point p = 0; count && p < tg_graph_point_count(graph); p++)
        if (count->points[p].dead)
            json_array_append_new(dead, json_point(graph, p));
    tg_count_free(count);
    return json_pack("{so ss so so so}", "position", view_of_game(x->game), "expects",
                     kinds[x->goal->answer], "choices", choices, "about",
                     json_points(graph, x->stones, x->stone_count), "dead", dead);
}

static json_t *view_of_judgement(exercise *x)
{
    static const char *const marks[] = {"unknown", "wrong", "so-far", "right"};
    json_t *object = present(
        json_pack("{ss so so so}", "mark", marks[x->mark], "reason", json_text(x->reason),
                  "position", view_of_game(x->game), "count",
                  x->count ? view_of_count(tg_game_graph(x->game), x->count) : json_null()));
    json_put(object, "illegal", json_boolean(x->was_illegal));
    json_put(object, "line", json_points(tg_game_graph(x->game), x->line, x->line_length));
    json_put(object, "reply", view_of_reply(x->game, x->reply));
    return object;
}

json_t *work_out(exercise *x, const char *goal_text)
{
    play_given_moves(x->given, x->game);
    if (*x->given->fault || !read_goal(x, goal_text))
        return NULL;
    if (!field(x->given, "answer"))
        return view_of_question(x);
    x->reply = TG_NO_POINT;
    x->goal->judge(x);
    json_t *judgement = *x->given->fault ? NULL : view_of_judgement(x);
    tg_count_free(x->count);
    return judgement;
}
