/* The call that draws a game as text, as the markup of Sensei's Library, or as SVG. */
#include "bindings/npm/module/call.h"

enum {
    FORMAT_TEXT,
    FORMAT_SENSEI,
    FORMAT_SVG
};

static const double STONE_PIXELS = 24;

static bool make_diagram(call *c, tg_diagram **out)
{
    tg_game *game = c->subject;
    int32_t from = (int32_t)field_number(c->io, "numberFrom", 1, INT32_MAX, 0);
    if (from)
        return WORKS(c, tg_diagram_of_moves, out, game, from, 0, TG_LABELS_STANDARD);
    if (!WORKS(c, tg_diagram_new, out, tg_game_position(game)))
        return false;
    tg_point last = tg_game_last_move(game).point, ko = tg_game_ko_point(game);
    if (last >= 0 && (*out)->points[last].stone)
        (*out)->points[last].mark = TG_MARK_LAST_MOVE;
    if (ko >= 0)
        (*out)->points[ko].mark = TG_MARK_KO;
    (*out)->to_move = tg_game_to_move(game);
    return true;
}

static void answer_svg(call *c, const tg_diagram *diagram)
{
    tg_drawing *drawing = NULL;
    char *text;
    if (WORKS(c, tg_drawing_of_diagram, &drawing, diagram, STONE_PIXELS) &&
        WORKS(c, tg_drawing_write_svg, &text, drawing))
        answer_library_text(c, text);
    tg_drawing_free(drawing);
}

/* The subject is a game. The helper, if there is one, is the record whose "node" has markup for it.
 */
CALL(draw_game)
{
    int format = field_choice(c->io, "format", "text sensei svg", FORMAT_TEXT);
    tg_diagram *diagram;
    if (!make_diagram(c, &diagram))
        return;
    if (c->helper)
        tg_diagram_add_markup(diagram, c->helper, field_node(c, c->helper));
    if (field_flag(c->io, "crop", false))
        tg_diagram_crop_to_content(diagram);
    diagram->coordinates = field_flag(c->io, "coordinates", true);
    diagram->caption = field(c->io, "caption") ? field_text(c->io, "caption", NULL) : NULL;
    char *text;
    if (format == FORMAT_SVG)
        answer_svg(c, diagram);
    else if (WORKS(c, format == FORMAT_SENSEI ? tg_diagram_write_sensei : tg_diagram_write_text,
                   &text, diagram))
        answer_library_text(c, text);
    tg_diagram_free(diagram);
}
