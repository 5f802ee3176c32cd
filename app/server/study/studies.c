/* How studies begin, and are shown and downloaded. */
#include <stdlib.h>
#include <string.h>

#include "server/holdings.h"
#include "server/loading.h"
#include "server/study/desk.h"
#include "server/study/upload.h"
#include "server/view.h"

enum {
    MOST_LISTED = 20000, /* games of a collection */
    LONGEST_LISTED = 80  /* bytes of a name or a date, there and in the name of a file */
};

/* Makes the desk's record a new study, and replies with it added to an object. A copy keeps the
 * title and the keys of its original. */
static void hand_over(desk *d, json_t *object)
{
    stored_study *study = &d->study;
    make_token(study->id, sizeof study->id);
    make_token(study->token, sizeof study->token);
    study->stamp = study->step = study->first_step = study->last_step = 0;
    d->is_yours = true;
    if (!study->warnings)
        study->warnings = text_of_json(json_warnings(d->record));
    if (!study->keys) {
        study->keys = text_of("%s", "");
        study->title = text_of("%s", "");
    }
    json_put(object, "token", json_text(study->token));
    if (desk_write(d))
        reply_with_study(d, MHD_HTTP_CREATED, object, true);
    else
        json_decref(object);
}

static void begin_copy(desk *d)
{
    hand_over(d, json_pack("{si}", "games", 1));
}

static void begin_empty(desk *d)
{
    terms t;
    tg_game *game = NULL;
    tg_error err;
    if (terms_read(&t, &d->errand.asker->given)) {
        require(tg_game_new(&game, t.graph, &t.rules, 0, &err), &err);
        require(tg_record_of_game(&d->record, game, NULL, &err), &err);
        begin_copy(d);
    }
    tg_game_free(game);
    terms_release(&t);
}

static void store_new(errand *e, club *c)
{
    study_add(c, e->asker, &((desk *)e)->study);
}

static void send_to_be_stored(lane *l, desk *d)
{
    if (!d)
        return;
    d->errand.finish = store_new;
    send_errand(l, &d->errand);
}

static desk *desk_with_game(visit *v, const char *id)
{
    const room *r = find_room(v->club, id, v->call);
    desk *d = r ? desk_new(v, begin_copy) : NULL;
    if (d) {
        d->record = record_of_room(r);
        d->errand.copied = room_size(r);
    }
    return d;
}

void create_study(visit *v)
{
    const char *game = field_text(v->given, "game", ""), *study = field_text(v->given, "study", "");
    if (json_object_size(v->given->object) > 1)
        field_fault(v->given, "give one of board, game and study");
    if (*game && !is_id(game, strlen(game)))
        game = "-"; /* the id of no game */
    size_t size = holding_size(store_database(v->club->store), *game ? game : study);
    if (!refuse_faults(v->call) && may_write_now(v->club, v->call, size))
        send_to_be_stored(&v->club->chores, *game    ? desk_with_game(v, game)
                                            : *study ? desk_with(v, study, begin_copy)
                                                     : desk_new(v, begin_empty));
}

/* Cut short between two characters. Free it. */
static char *brief_info(const tg_record *record, const char *name)
{
    const char *text = tg_record_info(record, name), *end;
    text = end = text ? text : "";
    for (const char *limit = text + strlen(text); end < limit && end - text < LONGEST_LISTED;)
        tg_utf8_next(&end, limit);
    return text_of("%.*s", (int)(end - text), text);
}

static json_t *view_of_listed(int number, const tg_record *record)
{
    static const char *const names[][2] = {{"name", "GN"},       {"black_name", "PB"},
                                           {"white_name", "PW"}, {"event", "EV"},
                                           {"date", "DT"},       {"result", "RE"}};
    json_t *object = present(json_pack("{si}", "game", number));
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *text = brief_info(record, names[i][1]);
        if (*text)
            json_put(object, names[i][0], json_text(text));
        free(text);
    }
    return object;
}

/* The choice of one game from a file. The first is asked for by whoever has seen nothing of the
 * file yet, so the first that can be read stands in for it. */
typedef struct choice {
    desk *desk;
    int64_t wanted, taken;
    char problem[TG_MESSAGE_SIZE]; /* with the one that is wanted */
    json_t *listed;
} choice;

static void take_chosen_game(void *context, int number, tg_record *record, const char *problem)
{
    choice *c = context;
    if (record && json_array_size(c->listed) < MOST_LISTED)
        json_array_append_new(c->listed, view_of_listed(number, record));
    if (!record && number == c->wanted)
        snprintf(c->problem, sizeof c->problem, "%s", problem);
    if (record && !c->taken && (number == c->wanted || c->wanted == 1)) {
        c->desk->record = record;
        c->taken = number;
    } else {
        tg_record_free(record);
    }
}

static void begin_upload(desk *d)
{
    call *asker = d->errand.asker;
    choice c = {d, field_number(&asker->given, "game", 1, INT32_MAX, 1), .listed = json_array()};
    int games = read_upload(asker, take_chosen_game, &c);
    if (!d->record && *c.problem)
        field_fault(&asker->given, "%s", c.problem);
    if (!d->record)
        field_fault(&asker->given, "the file holds only %d game%s", games, plural(games));
    if (*asker->given.fault) {
        json_decref(c.listed);
        return;
    }
    json_t *warnings = json_warnings(d->record);
    if (c.taken != c.wanted) {
        char *note =
            text_of("game 1 cannot be read, so this is game %d: %s", (int)c.taken, c.problem);
        json_array_insert_new(warnings, 0, json_text(note));
        free(note);
    }
    d->study.warnings = text_of_json(warnings);
    hand_over(
        d, json_pack("{si si so}", "games", games, "game", (int)c.taken, "collection", c.listed));
}

void upload_study(visit *v)
{
    if (may_write_now(v->club, v->call, upload_weight(v->call)))
        send_to_be_stored(&v->club->reading, desk_new(v, begin_upload));
}

static void show_whole(desk *d)
{
    bool has_layout = field_choice(&d->errand.asker->given, "layout", "no yes", 1);
    reply_with_study(d, MHD_HTTP_OK, json_object(), has_layout);
}

void show_study(visit *v)
{
    send_desk(v, &v->club->chores, show_whole);
}

/* Names the file after the study's title, or else its players or its game, and takes the text. */
static void reply_with_download(desk *d, const char *type, char *text, const char *ending)
{
    char *black = brief_info(d->record, "PB"), *white = brief_info(d->record, "PW");
    char *game = brief_info(d->record, "GN");
    char *name = *d->study.title    ? text_of("%s%s", d->study.title, ending)
                 : *black || *white ? text_of("%s - %s%s", *black ? black : "Black",
                                              *white ? white : "White", ending)
                                    : text_of("%s%s", *game ? game : "tengen-study", ending);
    reply_with_file(d->errand.asker, type, text, name);
    free(name);
    free(game);
    free(white);
    free(black);
}

static void send_record(desk *d)
{
    reply_with_download(d, SGF_TYPE, d->study.text, ".sgf");
    d->study.text = NULL;
}

void show_study_record(visit *v)
{
    send_desk(v, &v->club->chores, send_record);
}

static void draw_diagram(desk *d)
{
    const double stone_size = 32;
    call *asker = d->errand.asker;
    bool is_text = field_choice(&asker->given, "format", "svg text", 0);
    tg_diagram *diagram;
    tg_drawing *drawing = NULL;
    tg_point last;
    char *text = NULL, ending[32];
    snprintf(ending, sizeof ending, " move %d.%s", tg_game_move_count(d->replay->game),
             is_text ? "txt" : "svg");
    tg_error err;
    require(tg_diagram_new(&diagram, tg_game_position(d->replay->game), &err), &err);
    if (tg_record_move(d->record, d->replay->node, &last) && last >= 0)
        diagram->points[last].mark = TG_MARK_LAST_MOVE;
    tg_diagram_add_markup(diagram, d->record, d->replay->node);
    if (is_text ? tg_diagram_write_text(&text, diagram, &err)
                : tg_drawing_of_diagram(&drawing, diagram, stone_size, &err) ||
                      tg_drawing_write_svg(&text, drawing, &err))
        field_fault(&asker->given, "%s", err.message);
    else
        reply_with_download(d, is_text ? "text/plain; charset=utf-8" : "image/svg+xml",
                            text_of("%s", text), ending);
    tg_free(text);
    tg_drawing_free(drawing);
    tg_diagram_free(diagram);
}

void show_diagram(visit *v)
{
    send_desk(v, &v->club->chores, draw_diagram);
}
