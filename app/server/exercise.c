/* An exercise, as the lessons set them: a position, a goal, and perhaps an answer to be judged.
 * Nothing is kept between requests. */
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "common/options.h"
#include "server/goals.h"
#include "server/routes.h"
#include "server/view.h"

enum {
    LARGEST_EXERCISE = 19 * 19,
    MOST_MOVES = 200,
    WORD_SIZE = 32
};

static const goal GOALS[] = {
    {"play", "", judge_play},
    {"illegal", "r", judge_refusal},
    {"liberties", "s", judge_liberties, ANSWER_POINTS},
    {"atari", "t", judge_atari},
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

bool play_answer(exercise *x, tg_ruling *ruling)
{
    tg_error err;
    char why[TG_MESSAGE_SIZE];
    tg_point point = field_point(x->given, "answer", tg_game_graph(x->game));
    *ruling = (tg_ruling){0};
    if (*x->given->fault)
        return false;
    require(tg_game_play(x->game, x->pupil, point, ruling, &err), &err);
    if (ruling->reason)
        conclude(x, MARK_WRONG, "%s", tg_game_explain(x->game, ruling, TG_LABELS_STANDARD, why));
    return !ruling->reason;
}

/* Copies the next word of a text, and moves on past it. Returns whether there was one. */
static bool take_word(const char **text, char word[WORD_SIZE])
{
    *text += strspn(*text, " ");
    int length = (int)strcspn(*text, " ");
    snprintf(word, WORD_SIZE, "%.*s", length, *text);
    *text += length;
    return length > 0;
}

static void set_stones(exercise *x)
{
    const char *symbols = field_text(x->given, "stones", "");
    tg_colour to_move = field_colour(x->given, "to_move", TG_BLACK);
    int32_t size = tg_graph_point_count(tg_game_graph(x->game)), count = 0;
    if (!field(x->given, "stones"))
        return;
    if (strlen(symbols) != (size_t)size || symbols[strspn(symbols, ".XO")]) {
        field_fault(x->given, "stones must be X, O or a dot for each of the %d points", size);
        return;
    }
    tg_stone stones[LARGEST_EXERCISE];
    for (tg_point p = 0; p < size; p++)
        if (symbols[p] != '.')
            stones[count++] = (tg_stone){p, symbols[p] == 'X' ? TG_BLACK : TG_WHITE};
    tg_error err;
    if (tg_game_set_up(x->game, stones, count, to_move, &err))
        field_fault(x->given, "%s", err.message);
    else if (!tg_position_is_legal(tg_game_position(x->game)))
        field_fault(x->given, "among the stones is a chain with no liberty");
}

static void play_moves(exercise *x)
{
    const char *moves = field_text(x->given, "moves", "");
    char word[WORD_SIZE], why[TG_MESSAGE_SIZE];
    for (int count = 1; !*x->given->fault && take_word(&moves, word); count++) {
        tg_ruling ruling;
        tg_error err;
        if (count > MOST_MOVES)
            field_fault(x->given, "an exercise has at most %d moves", MOST_MOVES);
        else if (tg_game_play_named(x->game, word, &ruling, &err))
            field_fault(x->given, "move %d: %s", count, err.message);
        else if (ruling.reason)
            field_fault(x->given, "move %d: %s", count,
                        tg_game_explain(x->game, &ruling, TG_LABELS_STANDARD, why));
    }
    x->pupil = tg_game_to_move(x->game);
}

static void set_game(exercise *x)
{
    terms t;
    tg_error err;
    if (terms_read(&t, x->given) && tg_graph_point_count(t.graph) > LARGEST_EXERCISE)
        field_fault(x->given, "an exercise has at most %d points", LARGEST_EXERCISE);
    if (!*x->given->fault && tg_game_new(&x->game, t.graph, &t.rules, t.handicap, &err))
        field_fault(x->given, "%s", err.message);
    terms_release(&t);
    if (!x->game)
        return;
    set_stones(x);
    play_moves(x);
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
        if (!read_number(word, &number) || number < 0 || number > LARGEST_EXERCISE)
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

static void read_goal(exercise *x)
{
    const char *text = field_text(x->given, "goal", NULL), *wanted = NULL;
    char word[WORD_SIZE];
    take_word(&text, word);
    for (const goal *g = GOALS; g < GOALS + COUNT_OF(GOALS); g++)
        if (strcmp(g->name, word) == 0)
            x->goal = g;
    if (!x->goal) {
        field_fault(x->given, "there is no goal called '%s'", word);
        return;
    }
    for (const char *kind = x->goal->operands; *kind && !wanted; kind++) {
        take_word(&text, word);
        wanted = read_operand(x, *kind, word);
    }
    if (wanted || take_word(&text, word))
        field_fault(x->given, "the goal %s needs %s where it has '%s'", x->goal->name,
                    wanted ? wanted : "nothing", word);
}

static json_t *view_of_game(tg_game *game)
{
    json_t *position = json_object();
    view_position(position, game, tg_game_ko_point(game));
    return position;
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
    tg_ruling ruling = {TG_PLAY_IS_OVER};
    tg_error err;
    if (x->reply != TG_NO_POINT)
        require(tg_game_play(x->game, tg_opponent(x->pupil), x->reply, &ruling, &err), &err);
    json_put(object, "reply", ruling.reason ? json_null() : view_of_game(x->game));
    return object;
}

static void work_out(errand *e)
{
    exercise x = {&e->asker->given, .reply = TG_NO_POINT};
    bool has_answer = field(x.given, "answer");
    set_game(&x);
    if (!*x.given->fault)
        read_goal(&x);
    if (!*x.given->fault && x.goal && has_answer)
        x.goal->judge(&x);
    if (!refuse_faults(e->asker) && x.goal)
        reply(e->asker, MHD_HTTP_OK, has_answer ? view_of_judgement(&x) : view_of_question(&x));
    tg_count_free(x.count);
    tg_game_free(x.game);
}

void judge_exercise(visit *v)
{
    errand *e = allocate(1, sizeof *e);
    *e = (errand){.asker = v->call, .answer = work_out};
    club_send_errand(v->club, e);
}
