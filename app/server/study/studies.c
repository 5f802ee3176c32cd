/* How studies come and go, and are shown and edited. */
#include <stdlib.h>
#include <string.h>

#include "server/study/editing.h"
#include "server/study/outline.h"
#include "server/study/upload.h"
#include "server/view.h"

/* Replies with the study, added to an object whose reference is taken. */
static void reply_with_study(desk *d, unsigned status, json_t *object, bool has_layout)
{
    call *asker = d->errand.asker;
    json_t *warnings = json_loads(d->warnings, 0, NULL);
    json_put(object, "id", json_text(d->id));
    json_put(object, "stamp", json_integer(d->stamp));
    json_put(object, "yours", json_boolean(d->is_yours));
    json_put(object, "warnings", warnings ? warnings : json_array());
    check_board_size(&asker->given, tg_record_graph(d->record));
    if (has_layout && !*asker->given.fault)
        json_put(object, "layout", view_of_board(tg_record_graph(d->record), TG_LABELS_STANDARD));
    char *text = outline_text(object, d->record, &asker->given);
    if (text)
        reply_with_text(asker, status, text);
}

/* Makes the text from the record, and the record again from the text: what is shown is then just
 * what will be read back. */
static bool write_down(desk *d)
{
    fields *f = &d->errand.asker->given;
    tg_error err;
    free(d->text);
    d->text = sgf_of(d->record);
    tg_record_free(d->record);
    d->record = NULL;
    if (strlen(d->text) > LARGEST_RECORD)
        field_fault(f, "a study is at most %d MB", LARGEST_RECORD >> 20);
    else if (tg_record_parse(&d->record, d->text, strlen(d->text), &err))
        field_fault(f, "%s", err.message);
    return d->record;
}

static void hand_over(desk *d, int games)
{
    make_token(d->id, sizeof d->id);
    make_token(d->token, sizeof d->token);
    d->stamp = 0;
    d->is_yours = true;
    if (!d->warnings)
        d->warnings = text_of_json(json_warnings(d->record));
    if (write_down(d))
        reply_with_study(d, MHD_HTTP_CREATED,
                         json_pack("{ss si}", "token", d->token, "games", games), true);
}

static void begin_copy(desk *d)
{
    hand_over(d, 1);
}

static void begin_empty(desk *d)
{
    terms t;
    tg_game *game = NULL;
    tg_error err;
    if (terms_read(&t, &d->errand.asker->given)) {
        require(tg_game_new(&game, t.graph, &t.rules, 0, &err), &err);
        require(tg_record_of_game(&d->record, game, NULL, &err), &err);
        hand_over(d, 1);
    }
    tg_game_free(game);
    terms_release(&t);
}

static void send_to_be_stored(visit *v, desk *d)
{
    if (!d)
        return;
    d->errand.finish = desk_store;
    send_errand(&v->club->chores, &d->errand);
}

static desk *desk_with_game(visit *v, const char *id)
{
    const room *r = club_find(v->club, id, v->call);
    desk *d = r ? desk_new(v, begin_copy) : NULL;
    if (d)
        d->text = sgf_of_room(r);
    return d;
}

void create_study(visit *v)
{
    const char *game = field_text(v->given, "game", ""), *study = field_text(v->given, "study", "");
    if (json_object_size(v->given->object) > 1)
        field_fault(v->given, "give one of board, game and study");
    if (!refuse_faults(v->call))
        send_to_be_stored(v, *game    ? desk_with_game(v, game)
                             : *study ? desk_with(v, study, begin_copy)
                                      : desk_new(v, begin_empty));
}

static void take_chosen_game(void *context, int number, tg_record *record, const char *problem)
{
    desk *d = context;
    fields *f = &d->errand.asker->given;
    if (number != field_number(f, "game", 1, INT32_MAX, 1))
        tg_record_free(record);
    else if (!(d->record = record))
        field_fault(f, "%s", problem);
}

static void begin_upload(desk *d)
{
    call *asker = d->errand.asker;
    int games = read_upload(asker, take_chosen_game, d);
    if (!d->record)
        field_fault(&asker->given, "the file holds only %d game%s", games, plural(games));
    if (!*asker->given.fault)
        hand_over(d, games);
}

void upload_study(visit *v)
{
    send_to_be_stored(v, desk_new(v, begin_upload));
}

static void apply_edit(desk *d)
{
    const tg_node *next = make_edit(d);
    int32_t number = number_of_node(d->record, next);
    d->stamp++;
    if (next && write_down(d))
        reply_with_study(d, MHD_HTTP_OK, json_pack("{si}", "node", number), false);
}

/* The study that the path names, if the caller may change it. */
static desk *own_desk(visit *v, void (*use)(desk *))
{
    desk *d = desk_with(v, v->call->id, use);
    if (!d || d->is_yours || v->is_host)
        return d;
    refuse(v->call, MHD_HTTP_FORBIDDEN, "not-yours", "this study is someone else's: make a copy");
    desk_free(d);
    return NULL;
}

void edit_study(visit *v)
{
    send_to_be_stored(v, own_desk(v, apply_edit));
}

void delete_study(visit *v)
{
    desk *d = own_desk(v, NULL);
    if (!d)
        return;
    desk_delete(v->club, d);
    reply(v->call, MHD_HTTP_OK, json_object());
    desk_free(d);
}

static void show_whole(desk *d)
{
    reply_with_study(d, MHD_HTTP_OK, json_object(), true);
}

void show_study(visit *v)
{
    send_desk(v, &v->club->chores, show_whole);
}

void show_study_record(visit *v)
{
    desk *d = desk_with(v, v->call->id, NULL);
    if (!d)
        return;
    reply_with_file(v->call, SGF_TYPE, d->text, "tengen-study.sgf");
    d->text = NULL;
    desk_free(d);
}

static void draw_diagram(desk *d)
{
    const double stone_size = 32;
    call *asker = d->errand.asker;
    bool is_text = field_choice(&asker->given, "format", "svg text", 0);
    tg_diagram *diagram;
    tg_drawing *drawing = NULL;
    tg_point last;
    char *text = NULL;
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
        reply_with_file(asker, is_text ? "text/plain; charset=utf-8" : "image/svg+xml",
                        text_of("%s", text), is_text ? "diagram.txt" : "diagram.svg");
    tg_free(text);
    tg_drawing_free(drawing);
    tg_diagram_free(diagram);
}

void show_diagram(visit *v)
{
    send_desk(v, &v->club->chores, draw_diagram);
}
