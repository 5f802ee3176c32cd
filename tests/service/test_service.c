/* A whole game, a study and a set of problems through the service, with no socket, thread or
 * database. Each of those runs twice: as it is, and with allocations failing. */
#include <stdlib.h>

#include "inline_host.h"
#include "support.h"

#define PROBLEM "(;SZ[9]AB[ah:eh][ai][ei]AW[ag:fg][fh][fi]C[Think.];B[ci]C[The secret])"
#define KIM "'pupil':'kkkkkkkkkkkkkkkkkkkkkk','name':'Kim'"

/* The value at "a.b.0". */
static const json_t *value_at(const json_t *value, const char *path)
{
    char key[32];
    for (int length; sscanf(path, "%31[^.]%n", key, &length) == 1;
         path += length + (path[length] == '.'))
        value = json_is_array(value) ? json_array_get(value, strtoul(key, NULL, 10))
                                     : json_object_get(value, key);
    return value;
}

/* `wanted` is JSON, with ' for ". */
#define assert_at(value, path, wanted) check_at(value, path, wanted, __LINE__)
static void check_at(const json_t *value, const char *path, const char *wanted, int line)
{
    char found[400] = "";
    json_dumpb(value_at(value, path), found, sizeof found - 1, JSON_COMPACT | JSON_ENCODE_ANY);
    for (char *quote = found; (quote = strchr(quote, '"'));)
        *quote = '\'';
    if (strcmp(found, wanted) != 0)
        fail_msg("line %d: %s is %s, and not %s", line, path, found, wanted);
}

/* A game, a study or a set, as one client knows it. */
typedef struct item {
    const char *kind, *id, *token;
} item;

static item make(const char *kind, const char *line, const char *body)
{
    const json_t *made = send_request(STATUS_CREATED, "", line, body);
    return (item){kind, text_at(made, "id"), text_at(made, "token")};
}

static const json_t *get(item it, const char *part)
{
    char line[100];
    snprintf(line, sizeof line, "GET %s/%s%s", it.kind, it.id, part);
    return send_request(STATUS_OK, it.token, line, "");
}

static const json_t *post(item it, unsigned status, const char *action, const char *format, ...)
    TG_PRINTF(4, 5);
static const json_t *post(item it, unsigned status, const char *action, const char *format, ...)
{
    char line[100], body[2000];
    va_list values;
    va_start(values, format);
    vsnprintf(body, sizeof body, format, values);
    va_end(values);
    snprintf(line, sizeof line, "POST %s/%s/%s", it.kind, it.id, action);
    return send_request(status, it.token, line, body);
}

/* `more` is further fields, after a comma. */
static const json_t *act(item player, unsigned status, const char *action, const char *more)
{
    int stamp = (int)number_at(last_published(player.id), "stamp");
    return post(player, status, action, "{'stamp':%d%s}", stamp, more);
}

static void play_moves(const item players[2], const char *moves)
{
    char point[8], more[32];
    for (int length; sscanf(moves, "%7s%n", point, &length) == 1; moves += length) {
        snprintf(more, sizeof more, ",'point':'%s'", point);
        act(players[*text_at(last_published(players->id), "to_play") == 'W'], STATUS_OK, "play",
            more);
    }
}

static void begin_between_friends(item players[2])
{
    players[0] = players[1] = make("games", "POST games",
                                   "{'opponent':'friend','board':'5','rules':'japanese','komi':0.5,"
                                   "'clock':'1m','name':'Ann'}");
    const char *invitation = text_at(get(players[0], ""), "invitation");
    players[1].token =
        text_at(post(players[1], STATUS_OK, "join", "{'invitation':'%s','name':'Bo'}", invitation),
                "token");
}

static void game_between_friends(void)
{
    item players[2];
    begin_between_friends(players);
    const item black = players[0], white = players[1];
    play_moves(players, "C1 B1 C2 B2 C3 B3 C4 B4 C5 B5 E5");
    assert_at(act(white, STATUS_CONFLICT, "play", ",'point':'C3'"), "reason", "'occupied'");
    act(black, STATUS_OK, "undo", "");
    assert_at(act(white, STATUS_OK, "answer-undo", ",'grant':true"), "moves", "10");
    host_wait(20000);
    play_moves(players, "E2 E4 pass pass");
    assert_at(last_published(black.id), "count.dead", "['E4']");
    assert_at(get(white, "/verdict"), "stage", "'finished'");
    assert_at(act(white, STATUS_OK, "mark", ",'point':'E4','dead':false"), "marked.0.by", "'W'");
    act(black, STATUS_OK, "restore", "");
    act(black, STATUS_OK, "accept", "");

    const json_t *before = get(white, "");
    host_restart();
    assert_true(json_equal(get(white, ""), before));
    assert_float_equal(json_number_value(value_at(before, "black.clock.left")), 40, 0.1);
    assert_at(act(white, STATUS_OK, "accept", ""), "result", "'B+4.5'");
    assert_at(last_published(black.id), "phase", "'over'");
    assert_contains(json_string_value(get(black, "/sgf")), "RE[B+4.5]");
    assert_at(get(black, "/history"), "steps.11.move.point", "'E4'");
    assert_at(get(black, "/board"), "rows", "5");

    post(black, STATUS_OK, "rematch", "{}");
    players[0].id = text_at(post(white, STATUS_OK, "rematch", "{}"), "rematch");
    players[1] = (item){"games", players[0].id, black.token};
    players[0].token = white.token;
    play_moves(players, "C3 D3");
    host_wait(60000);
    assert_at(last_published(players[0].id), "result", "'W+T'");
    assert_at(send_request(STATUS_OK, "host", "GET host/games", ""), "games.1.black.name", "'Ann'");
}

static void game_against_the_computer(void)
{
    item white = make("games", "POST games", "{'board':'3','level':0,'colour':'W','clock':'1m'}");
    assert_at(last_published(white.id), "moves", "1");
    assert_at(act(white, STATUS_OK, "play", ",'point':'pass'"), "to_play", "'B'");
    assert_true(number_at(last_published(white.id), "moves") == 3);
    assert_at(post(white, STATUS_OK, "resign", "{}"), "result", "'B+R'");
    post(white, STATUS_OK, "delete", "{}");
    assert_at(last_published(white.id), "phase", "'gone'");
}

static void study(void)
{
    item own = make("studies", "POST studies/upload", "(;SZ[3]KM[0];B[aa];W[bb])");
    item viewer = {"studies", own.id, ""};
    const char *play_a1 = "{'key':1,'edit':'play','point':'A1','request':'rrrrrrrrrrrrrrrrrrrrrr'}";
    assert_at(post(viewer, STATUS_FORBIDDEN, "edit", "%s", play_a1), "code", "'not-yours'");
    for (int i = 0; i < 2; i++)
        assert_at(post(own, STATUS_OK, "edit", "%s", play_a1), "keys", "[0,1,2,3]");
    post(own, STATUS_OK, "edit", "{'key':3,'edit':'comment','text':'Too small'}");
    post(own, STATUS_OK, "edit", "{'key':2,'edit':'drop'}");
    assert_at(post(own, STATUS_OK, "edit", "{'stamp':3,'edit':'undo'}"), "may_redo", "true");
    post(own, STATUS_OK, "rename", "{'title':'Corners'}");
    assert_at(last_published(own.id), "title", "'Corners'");
    assert_at(get(viewer, ""), "nodes.3.comment", "'Too small'");
    assert_contains(json_string_value(get(viewer, "/diagram?key=2")), "<svg");
    assert_at(post(viewer, STATUS_OK, "solve", "{'key':2,'stone':'A3','to_play':'W'}"), "status",
              "'dead'");

    char body[64];
    snprintf(body, sizeof body, "{'study':'%s'}", own.id);
    item copy = make("studies", "POST studies", body);
    post(own, STATUS_OK, "delete", "{}");
    assert_at(last_published(own.id), "gone", "true");
    assert_contains(json_string_value(get(copy, "/sgf")), "(;W[ac]C[Too small])");
}

static void reviewed_study(void)
{
    item own =
        make("studies", "POST studies/upload", "(;SZ[1]C[tengen review: The game is even.])");
    item viewer = {"studies", own.id, ""};
    assert_at(post(viewer, STATUS_OK, "review", "{}"), "source", "'comments'");
    post(own, STATUS_OK, "edit", "{'key':0,'edit':'erase-review'}");
    while (!json_is_true(value_at(post(own, STATUS_OK, "review", "{}"), "complete")))
        continue;
    assert_at(post(viewer, STATUS_OK, "review", "{}"), "kept", "true");
    assert_contains(json_string_value(get(viewer, "/sgf")), "TGV[game ");
}

static void set_of_problems(void)
{
    item teacher = make("sets", "POST sets", "{'title':'Week 1'}");
    item pupil = {"sets", teacher.id, ""};
    assert_at(post(teacher, STATUS_OK, "upload", PROBLEM "(;SZ[5])"), "skipped.0.game", "2");
    assert_at(post(pupil, STATUS_OK, "check", "{'problem':1}"), "best", "'alive'");
    for (int i = 0; i < 2; i++)
        assert_at(post(pupil, STATUS_OK, "try", "{'problem':1,'answer':'B1'," KIM "}"), "mark",
                  "'wrong'");
    assert_at(post(pupil, STATUS_OK, "try", "{'problem':1,'answer':'C1'," KIM "}"), "mark",
              "'right'");
    assert_at(get(teacher, ""), "pupils.0.attempts", "[[1,1,1]]");
    assert_at(get(pupil, "?pupil=kkkkkkkkkkkkkkkkkkkkkk"), "problems.0.solved", "true");
    assert_null(value_at(get(pupil, ""), "pupils"));

    assert_at(post(teacher, STATUS_OK, "change", "{'problem':1,'stone':'A2','to_play':'W'}"),
              "goal", "'kill A2'");
    assert_at(get(teacher, ""), "pupils.0.attempts", "[]");
    post(teacher, STATUS_OK, "remove-pupils", "{'pupils':[2]}");
    assert_at(get(teacher, ""), "pupils", "[]");
    assert_at(send_request(STATUS_OK, "host", "GET host/kept", ""), "kept.0.title", "'Week 1'");
    assert_at(send_request(STATUS_OK, "host", "GET host/makers", ""), "makers.0.others", "1");
    send_request(STATUS_OK, "host", "POST host/delete", "{'maker':1}");
    assert_at(send_request(STATUS_OK, "host", "GET host/kept", ""), "kept", "[]");
}

#define TEST_TWICE(name)                          \
    TEST(a_##name)                                \
    {                                             \
        for (int fails = 0; fails < 2; fails++) { \
            host_start(fails);                    \
            name();                               \
            host_stop();                          \
        }                                         \
    }

TEST_TWICE(game_between_friends)
TEST_TWICE(game_against_the_computer)
TEST_TWICE(study)
TEST_TWICE(reviewed_study)
TEST_TWICE(set_of_problems)

TEST(the_engine_is_asked_by_jobs_that_are_plain_data)
{
    host_start(false);
    item own = make("studies", "POST studies/upload", "(;SZ[3]KM[0];B[aa];W[bb])");
    assert_at(post(own, STATUS_OK, "review", "{}"), "moves.0.2", "'B2'");
    assert_at(post(own, STATUS_OK, "analyse", "{'key':1,'loss':true}"), "best_move", "'B2'");
    host_stop();
}

TEST(a_review_is_the_same_however_many_jobs_share_it)
{
    const json_t *reviews[3];
    host_start(false);
    for (int i = 0; i < COUNT_OF(reviews); i++) {
        host_share_reviews(1 + 2 * i);
        item own = make("studies", "POST studies/upload", "(;SZ[3]KM[0];B[aa];W[bb];B[cc];W[ab])");
        while (!json_is_true(value_at(post(own, STATUS_OK, "review", "{}"), "complete")))
            continue;
        reviews[i] = post(own, STATUS_OK, "review", "{}");
        assert_at(reviews[i], "mistakes.0", "1");
        assert_true(json_equal(reviews[i], reviews[0]));
    }
    host_stop();
}
