#include "server/study/editing.h"

#include <string.h>

typedef struct edit {
    call *asker;
    fields *given;
    tg_record *record;
    tg_game *game;
    const tg_node *node;
} edit;

/* The only failure that the limits on a study leave is that of memory. */
static void add_value(edit *e, const char *name, const char *value)
{
    tg_error err;
    require(tg_record_add(e->record, e->node, name, value, &err), &err);
}

static void set_value(edit *e, const char *name, const char *value)
{
    tg_error err;
    require(tg_record_set(e->record, e->node, name, value, &err), &err);
}

static void add_point(edit *e, const char *name, tg_point point)
{
    char text[TG_NAME_SIZE];
    add_value(e, name, tg_record_spell(e->record, point, text));
}

static bool unlist(edit *e, const char *name, tg_point point)
{
    bool was_listed;
    tg_error err;
    require(tg_record_unlist(e->record, e->node, name, point, &was_listed, &err), &err);
    return was_listed;
}

static void go_to_new_child(edit *e)
{
    tg_error err;
    require(tg_record_add_node(&e->node, e->record, e->node, &err), &err);
}

static tg_point given_point(edit *e, bool may_pass)
{
    tg_point point = field_point(e->given, "point", tg_record_graph(e->record));
    if (point == TG_PASS && !may_pass)
        field_fault(e->given, "this edit needs a point of the board");
    return point;
}

static void play(edit *e)
{
    tg_colour colour = tg_game_to_move(e->game);
    tg_point point = given_point(e, true), known;
    for (const tg_node *child = tg_node_child(e->node); child; child = tg_node_sibling(child))
        if (tg_record_move(e->record, child, &known) == colour && known == point) {
            e->node = child;
            return;
        }
    if (*e->given->fault || !give_turn(e->game, colour, e->given))
        return;
    tg_ruling ruling = tg_game_try(e->game, colour, point);
    char why[TG_MESSAGE_SIZE];
    if (ruling.reason) {
        refuse_move(e->asker, ruling.reason,
                    tg_game_explain(e->game, &ruling, TG_LABELS_STANDARD, why));
        return;
    }
    go_to_new_child(e);
    add_point(e, colour == TG_BLACK ? "B" : "W", point);
}

/* The next character that SGF would store as it is, or 0 at the end. */
static int32_t next_visible(const char **at, const char *end)
{
    const int32_t replacement = 0xFFFD;
    while (*at < end) {
        int32_t character = tg_utf8_next(at, end);
        if (character != ' ' && character != replacement && tg_is_printable(character))
            return character;
    }
    return 0;
}

/* A writer knows its comment as it was sent, before spaces and control characters were mended. */
static bool says_the_same(const char *a, const char *b)
{
    const char *a_end = a + strlen(a), *b_end = b + strlen(b);
    int32_t character;
    do
        if ((character = next_visible(&a, a_end)) != next_visible(&b, b_end))
            return false;
    while (character);
    return true;
}

/* The field "was" has the comment that the writer began from, so that no other is replaced. */
static void comment(edit *e)
{
    const char *stored = tg_node_value(e->node, "C") ? tg_node_value(e->node, "C") : "";
    const char *text = field_text(e->given, "text", NULL);
    if (says_the_same(stored, field_text(e->given, "was", stored)) || says_the_same(stored, text)) {
        set_value(e, "C", text[strspn(text, " \t\r\n")] ? text : NULL);
        return;
    }
    json_t *answer = refusal("conflict", "this comment has been changed meanwhile");
    json_put(answer, "comment", json_text(stored));
    reply(e->asker, MHD_HTTP_CONFLICT, answer);
}

static void add_next_letter(edit *e, tg_point point)
{
    bool is_used[26] = {0};
    for (const tg_property *p = tg_node_properties(e->node); p; p = tg_property_next(p)) {
        const char *label;
        if (strcmp(tg_property_name(p), "LB") == 0 &&
            tg_record_label(e->record, tg_property_value(p), &label) >= 0 && *label >= 'A' &&
            *label <= 'Z' && !label[1])
            is_used[*label - 'A'] = true;
    }
    int letter = 0;
    while (letter < 25 && is_used[letter])
        letter++;
    char name[TG_NAME_SIZE], value[TG_NAME_SIZE + 2];
    snprintf(value, sizeof value, "%s:%c", tg_record_spell(e->record, point, name), 'A' + letter);
    add_value(e, "LB", value);
}

/* A point has one mark, and asking for the one that it has takes it off. */
static void toggle_mark(edit *e)
{
    static const char *const names[] = {"LB", "TR", "SQ", "CR", "MA", "SL"};
    int kind = field_choice(e->given, "mark", "letter triangle square circle cross", -1);
    tg_point point = given_point(e, false);
    bool had_it = false;
    for (int i = 0; i < COUNT_OF(names) && point >= 0; i++)
        had_it |= unlist(e, names[i], point) && i == kind;
    if (had_it || point < 0)
        return;
    if (kind)
        add_point(e, names[kind], point);
    else
        add_next_letter(e, point);
}

/* A setup gets a node of its own, so that it changes no move that has been made. */
static void go_to_setup(edit *e)
{
    if (tg_record_move(e->record, e->node, NULL) || tg_node_child(e->node))
        go_to_new_child(e);
}

static tg_colour colour_before(const edit *e, tg_point point)
{
    if (!tg_node_parent(e->node))
        return TG_EMPTY;
    tg_replay *replay;
    tg_error err;
    require(tg_record_replay(&replay, e->record, tg_node_parent(e->node), NULL, &err), &err);
    tg_colour colour = tg_position_colour(tg_game_position(replay->game), point);
    tg_replay_free(replay);
    return colour;
}

static void set_stone(edit *e)
{
    static const char *const names[] = {"AE", "AB", "AW"};
    tg_colour colour = field_colour(e->given, "colour", TG_EMPTY);
    tg_point point = given_point(e, false);
    if (point < 0)
        return;
    go_to_setup(e);
    for (int i = 0; i < COUNT_OF(names); i++)
        unlist(e, names[i], point);
    if (colour != colour_before(e, point))
        add_point(e, names[colour], point);
    set_value(e, "PL", tg_game_to_move(e->game) == TG_BLACK ? "B" : "W");
}

static void set_turn(edit *e)
{
    go_to_setup(e);
    set_value(e, "PL", field_choice(e->given, "colour", "B W", -1) ? "W" : "B");
}

static void drop(edit *e)
{
    const tg_node *parent = tg_node_parent(e->node);
    if (!parent)
        field_fault(e->given, "the first node cannot be deleted");
    tg_record_drop_node(e->record, e->node);
    e->node = parent;
}

/* Merged games carry their own terms. A line that has none takes those of the one it replaces. */
static void promote(edit *e)
{
    static const char *const names[] = {"KM", "RU", "HA", "PB", "PW", "TGR"};
    const char *values[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++)
        values[i] = tg_record_info(e->record, names[i]);
    tg_record_promote(e->record, e->node);
    bool has_own = false;
    for (const tg_node *node = tg_record_root(e->record); node; node = tg_node_child(node))
        for (int i = 0; i < COUNT_OF(names); i++)
            has_own |= tg_node_value(node, names[i]) != NULL;
    for (int i = 0; i < COUNT_OF(names) && !has_own; i++)
        set_value(e, names[i], values[i]);
}

const tg_node *make_edit(desk *d, edit_kind kind)
{
    static void (*const edits[])(edit *) = {play,     comment, toggle_mark, set_stone,
                                            set_turn, drop,    promote};
    call *asker = d->errand.asker;
    edit e = {asker, &asker->given, d->record, d->replay->game, d->replay->node};
    edits[kind](&e);
    return *e.given->fault || asker->status ? NULL : e.node;
}
