/* tengen verify: checks a certificate that `tengen solve` wrote. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "options/shared_options.h"
#include "output/json_lines.h"
#include "platform/files.h"

enum {
    EXIT_DOES_NOT_HOLD = 1
};

static const char *const TOPIC_FIELDS[] = {
    [TG_TOPIC_GROUP] = "at", [TG_TOPIC_RACE] = "race", [TG_TOPIC_CAPTURE] = "capture"};

static bool is_proof(const tg_verification *shown)
{
    return !shown->answers[0].assumed_count &&
           !shown->answers[shown->answer_count - 1].assumed_count;
}

static json_t *json_stones(const tg_position *position, tg_colour colour)
{
    const tg_graph *graph = tg_position_graph(position);
    json_t *stones = json_array();
    for (tg_point point = 0; point < tg_graph_point_count(graph); point++)
        if (tg_position_colour(position, point) == colour)
            json_add(stones, json_point(graph, point));
    return stones;
}

static void put_verification(json_t *object, const tg_verification *shown)
{
    const tg_graph *graph = tg_position_graph(shown->position);
    json_t *answers = json_array();
    json_put(object, "proven", json_boolean(is_proof(shown)));
    json_put(object, "board", json_text(tg_graph_description(graph)));
    json_put(object, "black", json_stones(shown->position, TG_BLACK));
    json_put(object, "white", json_stones(shown->position, TG_WHITE));
    json_put(object, TOPIC_FIELDS[shown->topic],
             shown->topic == TG_TOPIC_RACE
                 ? json_points(graph, (tg_point[]){shown->stone, shown->rival}, 2)
                 : json_point(graph, shown->stone));
    if (shown->enough_liberties)
        json_put(object, "enough_liberties", json_integer(shown->enough_liberties));
    for (const tg_verified_answer *a = shown->answers; a < shown->answers + shown->answer_count;
         a++)
        json_add(answers,
                 json_pack("{ss so ss so ss sb so sI}", "to_play",
                           a->to_play == TG_BLACK ? "B" : "W", "ko", json_point(graph, a->ko),
                           "outcome", tg_fate_name(a->fate), "move", json_point(graph, a->move),
                           "basis", a->assumed_count ? "conditional" : "proof", "proven",
                           !a->assumed_count, "assumed_safe",
                           json_points(graph, a->assumed, a->assumed_count), "nodes",
                           (json_int_t)a->nodes));
    json_put(object, "answers", answers);
}

static void say_question(tg_buffer *out, const tg_verification *shown, tg_labels labels)
{
    const tg_graph *graph = tg_position_graph(shown->position);
    say(out, "It is about %s%s's %s at %s", shown->topic == TG_TOPIC_RACE ? "the race of " : "",
        tg_colour_name(shown->owner), shown->topic == TG_TOPIC_GROUP ? "group" : "chain",
        POINT_NAME(graph, shown->stone, labels));
    if (shown->topic == TG_TOPIC_RACE)
        say(out, " and %s's at %s", tg_colour_name(tg_opponent(shown->owner)),
            POINT_NAME(graph, shown->rival, labels));
    if (shown->enough_liberties)
        say(out, ", which escapes with %d liberties", shown->enough_liberties);
    say(out, ", on %s.\n", tg_graph_description(graph));
}

static void say_answer(tg_buffer *out, const tg_graph *graph, const tg_verified_answer *answer,
                       tg_labels labels)
{
    say(out, "%s first", tg_colour_name(answer->to_play));
    if (answer->ko != TG_NO_POINT)
        say(out, ", under a ko ban at %s", POINT_NAME(graph, answer->ko, labels));
    say(out, ": ");
    if (answer->move != TG_NO_POINT)
        say(out, "%s, and ", POINT_NAME(graph, answer->move, labels));
    say(out, "%s (", tg_fate_describe(answer->fate));
    if (answer->assumed_count) {
        say(out, "conditional: if the stones at ");
        say_points(out, graph, answer->assumed, answer->assumed_count, labels);
    }
    say(out, "%s).\n", answer->assumed_count ? " are safe" : "proved");
}

static void print_verification(const char *path, const tg_verification *shown, tg_labels labels)
{
    tg_buffer out = {0};
    say(&out, "%s: the certificate holds%s.\n", path,
        is_proof(shown) ? "" : ", but on a condition");
    say_question(&out, shown, labels);
    for (int32_t i = 0; i < shown->answer_count; i++)
        say_answer(&out, tg_position_graph(shown->position), &shown->answers[i], labels);
    print_buffer(stdout, &out);
}

/* One byte past the limit is enough for the library to refuse the file. */
static bytes read_certificate(const char *path)
{
    enum {
        PART = 1 << 20
    };
    bytes text = {0};
    open_file file;
    require_file(path, file_open(&file, strcmp(path, "-") == 0 ? NULL : path));
    for (size_t wanted = PART; text.size == wanted - PART && text.size <= TG_MAX_CERTIFICATE_SIZE;
         wanted += PART)
        require_file(path, read_some(&text, file, PART));
    file_close(file);
    return text;
}

static int run(const arguments *args)
{
    expect_operands(args, 1, 1);
    const char *path = args->operands[0];
    tg_labels labels = labels_from(args);
    bytes text = read_certificate(path);
    tg_verification *shown;
    tg_error err;
    tg_status status = tg_verify(&shown, text.data, text.size, &err);
    free(text.data);
    if (status == TG_ERROR_MEMORY)
        require(status, &err);
    if (has_option(args, "json")) {
        json_t *object = json_pack("{so sb}", "file", json_text(path), "holds", !status);
        if (status)
            json_put(object, "error", json_text(err.message));
        else
            put_verification(object, shown);
        json_print(stdout, object);
    } else if (status) {
        complain("%s: %s", path, err.message);
    } else {
        print_verification(path, shown, labels);
    }
    tg_verification_free(shown);
    return status ? EXIT_DOES_NOT_HOLD : EXIT_SUCCESS;
}

const command VERIFY_COMMAND = {
    "verify",
    "FILE",
    "Check a proof of life or death",
    "FILE is a certificate from `tengen solve --certificate`, or - for standard input.\n"
    "The exit status is 0 if it holds, 1 if it does not or is no whole certificate, and 2 if\n"
    "the file cannot be read. A conditional one holds, and the stones that it takes to be safe\n"
    "are named.\n",
    {JSON_OPTIONS, COORDS_OPTIONS},
    false,
    run};
