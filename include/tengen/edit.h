/* Editing a record as an SGF editor does: moves, setup stones, marks and comments. record.h has
 * the plain operations on nodes and properties.
 *
 * `line` is the replay of the record to the node that is edited, and does not follow the edit.
 * *out is the node that holds the edit, for the editor to show next. If memory runs out, the record
 * is valid but may hold a part of the edit. */
#ifndef TENGEN_EDIT_H
#define TENGEN_EDIT_H

#include <tengen/replay.h>

/* Plays a point or TG_PASS for the player to move, also after passes have stopped play. *out is the
 * child that has this move already, or else a new one. If the move is new and illegal, *out is NULL
 * and the ruling, which may be NULL, says why. */
TG_API tg_status tg_record_play(const tg_node **out, tg_record *record, tg_replay *line,
                                tg_point point, tg_ruling *ruling, tg_error *err);

/* Set up a stone, or with TG_EMPTY remove one, and keep the turn; or give the turn to a player.
 * A node with a move or a child gets a new child for this, so that no move changes its meaning. */
TG_API tg_status tg_record_set_stone(const tg_node **out, tg_record *record, const tg_replay *line,
                                     tg_point point, tg_colour colour, tg_error *err);
TG_API tg_status tg_record_set_turn(const tg_node **out, tg_record *record, const tg_node *node,
                                    tg_colour to_move, tg_error *err);

/* Gives a point a mark in place of any other, or takes it off if the point has this one. The mark
 * is "TR", "SQ", "CR", "MA" or "SL", or "LB" for the first letter that the node does not use. */
TG_API tg_status tg_record_toggle_mark(tg_record *record, const tg_node *node, tg_point point,
                                       const char *mark, tg_error *err);

/* Replaces a node's comment. A blank text removes it. */
TG_API tg_status tg_record_set_comment(tg_record *record, const tg_node *node, const char *text,
                                       tg_error *err);

/* Whether two comments are equal but for white space and unprintable characters, which a record
 * does not keep as they were typed. */
TG_API bool tg_comments_match(const char *a, const char *b);

/* As tg_record_promote(). In merged games each line has its own rules, komi, handicap and players:
 * a line that has none of these takes those of the main line that it replaces. */
TG_API tg_status tg_record_promote_with_terms(tg_record *record, const tg_node *node,
                                              tg_error *err);

/* Whether a property is drawn on the board: a mark, a label, territory, an arrow or a line. */
TG_API bool tg_property_is_markup(const tg_property *property);

#endif
