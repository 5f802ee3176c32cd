#include "service/studies/edits.h"

edit_kind field_edit(exchange *io)
{
    return (edit_kind)field_choice(
        io, "edit", "play comment mark stone turn drop promote erase-review undo redo", -1);
}

static tg_status play(const tg_node **next, open_study *study, tg_point point, tg_error *err)
{
    tg_ruling ruling;
    char why[TG_MESSAGE_SIZE];
    tg_status status = tg_record_play(next, study->record, study->replay, point, &ruling, err);
    if (!status && !*next)
        refuse_move(study->io, ruling.reason,
                    tg_game_explain(study->replay->game, &ruling, TG_LABELS_STANDARD, why));
    return status;
}

/* The field "was" has the comment that the writer began from, so that no other is replaced. */
static tg_status set_comment(open_study *study, const tg_node *node, tg_error *err)
{
    const char *stored = tg_node_value(node, "C") ? tg_node_value(node, "C") : "";
    const char *text = field_text(study->io, "text", NULL);
    if (tg_comments_match(stored, field_text(study->io, "was", stored)) ||
        tg_comments_match(stored, text))
        return tg_record_set_comment(study->record, node, text, err);
    if (!is_refused(study->io))
        refuse_with(study->io, "conflict", "this comment has been changed meanwhile", "comment",
                    json_text(stored));
    return TG_OK;
}

static tg_status edit_point(const tg_node **next, open_study *study, edit_kind kind, tg_error *err)
{
    static const char *const marks[] = {"LB", "TR", "SQ", "CR", "MA"};
    exchange *io = study->io;
    int mark =
        kind == EDIT_MARK ? field_choice(io, "mark", "letter triangle square circle cross", -1) : 0;
    tg_colour colour = kind == EDIT_STONE ? field_colour(io, "colour", TG_EMPTY) : TG_EMPTY;
    tg_point point = field_point(io, "point", tg_record_graph(study->record));
    if (is_refused(io))
        return TG_OK;
    if (kind == EDIT_MARK)
        return tg_record_toggle_mark(study->record, *next, point, marks[mark], err);
    return kind == EDIT_STONE
               ? tg_record_set_stone(next, study->record, study->replay, point, colour, err)
               : play(next, study, point, err);
}

const tg_node *make_edit(open_study *study, edit_kind kind)
{
    exchange *io = study->io;
    const tg_node *node = study->replay->node, *next = node;
    tg_status status = TG_OK;
    tg_error err;
    if (kind == EDIT_COMMENT) {
        status = set_comment(study, node, &err);
    } else if (kind == EDIT_TURN) {
        tg_colour colour = field_choice(io, "colour", "B W", -1) ? TG_WHITE : TG_BLACK;
        status = tg_record_set_turn(&next, study->record, node, colour, &err);
    } else if (kind == EDIT_PROMOTE) {
        status = tg_record_promote_with_terms(study->record, node, &err);
    } else if (kind == EDIT_ERASE_REVIEW) {
        next = tg_record_root(study->record); /* the node may be one that goes */
        status = tg_record_erase_review(study->record, &err);
    } else if (kind == EDIT_DROP) {
        if (!(next = tg_node_parent(node)))
            refuse_as_invalid(io, "the first node cannot be deleted");
        tg_record_drop_node(study->record, node);
    } else {
        status = edit_point(&next, study, kind, &err);
    }
    return succeeds(io, status, &err) && !is_refused(io) ? next : NULL;
}
