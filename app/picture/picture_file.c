#include "picture/picture_file.h"

#include "base/messages.h"

const char *write_picture(tg_buffer *out, picture_format format, tg_drawing *const *pages,
                          int count, double zoom)
{
    if (format == PICTURE_PDF)
        return write_pdf(out, pages, count);
    tg_drawing *scroll;
    REQUIRE(tg_drawing_new, &scroll, pages[0]->width, count * pages[0]->height);
    for (int i = 0; i < count; i++)
        REQUIRE(tg_drawing_add, scroll, pages[i], (tg_place){0, i * pages[0]->height}, 1);
    const char *problem = NULL;
    if (format == PICTURE_PNG) {
        problem = write_png(out, scroll, zoom);
    } else {
        char *svg;
        REQUIRE(tg_drawing_write_svg, &svg, scroll);
        tg_buffer_text(out, svg);
        tg_free(svg);
    }
    tg_drawing_free(scroll);
    return problem;
}
