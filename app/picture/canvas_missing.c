/* PNG and PDF in a build without cairo. */
#include "picture/picture_file.h"

#define LACK "needs cairo, which this tengen was built without: write SVG, or build it with cairo"

const char *write_pdf(tg_buffer *out, tg_drawing *const *pages, int count)
{
    (void)out, (void)pages, (void)count;
    return "PDF " LACK;
}

const char *write_png(tg_buffer *out, const tg_drawing *page, double zoom)
{
    (void)out, (void)page, (void)zoom;
    return "PNG " LACK;
}
