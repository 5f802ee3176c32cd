/* The edits of an SGF editor: moves, setup stones, marks and comments. */
#include <stdio.h>

#include <tengen/edit.h>

#include "base/unicode.h"
#include "record/points.h"
#include "rules/game.h"

/* A point has at most one of the first POINT_MARK_COUNT. */
static const char *const MARKUP[] = {"LB", "TR", "SQ", "CR", "MA", "SL", "TB", "TW", "AR", "LN"};
enum {
    POINT_MARK_COUNT = 6
};

static bool is_among(const char *name, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

bool tg_property_is_markup(const tg_property *property)
{
    return is_among(property->text, MARKUP, TG_COUNT_OF(MARKUP));
}

static const char *letter_of(tg_colour player)
{
    return player == TG_BLACK ? "B" : "W";
}

static tg_status check_point(const tg_record *record, tg_point point, tg_error *err)
{
    if (!tg_graph_holds(record->graph, point))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "this edit needs a point of the board");
    return TG_OK;
}

/* Ends an edit that began at `node` and is in `edited`. A failure takes a new child out again. */
static tg_status finish(const tg_node **out, tg_record *record, const tg_node *node,
                        const tg_node *edited, tg_error *err)
{
    tg_status status = tg_tree_report(record, err);
    if (status && edited && edited != node)
        tg_record_drop_node(record, edited);
    *out = status ? NULL : edited;
    return status;
}

/* As tg_game_try() for the player to move, but as though stopped play had been resumed. */
static tg_status try_resumed(tg_ruling *out, tg_game *game, tg_point point, tg_error *err)
{
    tg_colour colour = tg_game_to_move(game);
    bool resumes = tg_game_phase(game) != TG_PHASE_PLAY;
    tg_status status = resumes ? tg_game_set_turn(game, colour, err) : TG_OK;
    if (status)
        return status;
    *out = tg_game_try(game, colour, point);
    if (resumes)
        tg_game_undo(game);
    return TG_OK;
}

tg_status tg_record_play(const tg_node **out, tg_record *record, tg_replay *line, tg_point point,
                         tg_ruling *ruling, tg_error *err)
{
    tg_colour colour = tg_game_to_move(line->game);
    tg_ruling own;
    ruling = ruling ? ruling : &own;
    *ruling = (tg_ruling){TG_LEGAL, colour, point, .repeats = -1};
    tg_point played;
    for (*out = line->node->child; *out; *out = (*out)->sibling)
        if (tg_record_move(record, *out, &played) == colour && played == point)
            return TG_OK;
    tg_status status = try_resumed(ruling, line->game, point, err);
    if (status || ruling->reason)
        return status;
    tg_node *child = tg_tree_append_node(record, (tg_node *)line->node);
    tg_tree_add_point(record, child, letter_of(colour), point);
    return finish(out, record, line->node, child, err);
}

/* The node itself or a new child; NULL if memory runs out. */
static tg_node *node_for_setup(tg_record *record, const tg_node *node)
{
    tg_node *own = (tg_node *)node;
    return tg_move_of(node) || node->child ? tg_tree_append_node(record, own) : own;
}

static tg_colour colour_before(tg_record *record, const tg_node *node, tg_point point)
{
    tg_replay *before = NULL;
    if (node->parent && !record->status)
        record->status = tg_record_replay(&before, record, node->parent, NULL, NULL);
    tg_colour colour = before ? tg_position_colour(before->game->position, point) : TG_EMPTY;
    tg_replay_free(before);
    return colour;
}

tg_status tg_record_set_stone(const tg_node **out, tg_record *record, const tg_replay *line,
                              tg_point point, tg_colour colour, tg_error *err)
{
    static const char *const names[] = {[TG_EMPTY] = "AE", [TG_BLACK] = "AB", [TG_WHITE] = "AW"};
    *out = NULL;
    if (check_point(record, point, err) || (colour && tg_check_player(colour, err)))
        return TG_ERROR_ARGUMENT;
    tg_node *setup = node_for_setup(record, line->node);
    if (setup) {
        bool differs = colour != colour_before(record, setup, point);
        for (int i = 0; i < TG_COUNT_OF(names); i++)
            tg_tree_unlist(record, setup, names[i], point);
        if (differs)
            tg_tree_add_point(record, setup, names[colour], point);
        tg_tree_set(record, setup, "PL", letter_of(tg_game_to_move(line->game)));
    }
    return finish(out, record, line->node, setup, err);
}

tg_status tg_record_set_turn(const tg_node **out, tg_record *record, const tg_node *node,
                             tg_colour to_move, tg_error *err)
{
    *out = NULL;
    if (tg_check_player(to_move, err))
        return TG_ERROR_ARGUMENT;
    tg_node *setup = node_for_setup(record, node);
    if (setup)
        tg_tree_set(record, setup, "PL", letter_of(to_move));
    return finish(out, record, node, setup, err);
}

/* Once all the letters are in use, each new label is a Z. */
static void add_next_letter(tg_record *record, tg_node *node, tg_point point)
{
    bool is_used['Z' + 1] = {0};
    const char *label;
    TG_EACH_PROPERTY (property, node)
        if (property->id == TG_ID('L', 'B') &&
            tg_record_label(record, tg_value(property), &label) >= 0 && tg_is_upper(*label) &&
            !label[1])
            is_used[(uint8_t)*label] = true;
    int letter = 'A';
    while (letter < 'Z' && is_used[letter])
        letter++;
    char name[TG_NAME_SIZE], value[TG_NAME_SIZE + 2];
    snprintf(value, sizeof value, "%s:%c", tg_record_spell(record, point, name), letter);
    tg_tree_add(record, node, "LB", value);
}

tg_status tg_record_toggle_mark(tg_record *record, const tg_node *node, tg_point point,
                                const char *mark, tg_error *err)
{
    if (check_point(record, point, err))
        return TG_ERROR_ARGUMENT;
    if (!is_among(mark, MARKUP, POINT_MARK_COUNT))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a mark is TR, SQ, CR, MA, SL or LB, not '%.40s'",
                       mark);
    tg_node *own = (tg_node *)node;
    for (int i = 0; i < POINT_MARK_COUNT; i++)
        if (strcmp(mark, MARKUP[i]) != 0)
            tg_tree_unlist(record, own, MARKUP[i], point);
    bool had_it = tg_tree_unlist(record, own, mark, point);
    if (!had_it && strcmp(mark, "LB") == 0)
        add_next_letter(record, own, point);
    else if (!had_it)
        tg_tree_add_point(record, own, mark, point);
    return tg_tree_report(record, err);
}

tg_status tg_record_set_comment(tg_record *record, const tg_node *node, const char *text,
                                tg_error *err)
{
    return tg_record_set(record, node, "C", tg_is_blank(text) ? NULL : text, err);
}

/* The next character that a record stores as it is, or 0 at the end. */
static int32_t next_visible(const char **at, const char *end)
{
    while (*at < end) {
        int32_t character = tg_utf8_next(at, end);
        if (character != ' ' && character != TG_REPLACEMENT_CHARACTER && tg_is_printable(character))
            return character;
    }
    return 0;
}

bool tg_comments_match(const char *a, const char *b)
{
    const char *a_end = a + strlen(a), *b_end = b + strlen(b);
    int32_t character;
    do
        if ((character = next_visible(&a, a_end)) != next_visible(&b, b_end))
            return false;
    while (character);
    return true;
}

tg_status tg_record_promote_with_terms(tg_record *record, const tg_node *node, tg_error *err)
{
    static const char *const names[] = {"KM", "RU", "HA", "PB", "PW", TG_RULES_PROPERTY};
    const char *values[TG_COUNT_OF(names)];
    for (int i = 0; i < TG_COUNT_OF(names); i++)
        values[i] = tg_record_info(record, names[i]);
    tg_record_promote(record, node);
    for (const tg_node *step = record->root; step; step = step->child)
        TG_EACH_PROPERTY (property, step)
            if (is_among(property->text, names, TG_COUNT_OF(names)))
                return TG_OK;
    for (int i = 0; i < TG_COUNT_OF(names); i++)
        tg_tree_set(record, (tg_node *)node, names[i], values[i]);
    return tg_tree_report(record, err);
}
