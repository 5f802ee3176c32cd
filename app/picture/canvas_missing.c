/* PNG and PDF in a build without cairo. */
#include "picture/diagram_output.h"

#define LACK "needs cairo, which this tengen was built without: write SVG, or build it with cairo"

const char *write_pdf(tg_buffer *out, const page_list *pages)
{
    (void)out, (void)pages;
    return "PDF " LACK;
}

const char *write_png(tg_buffer *out, const tg_drawing *page, double zoom)
{
    (void)out, (void)page, (void)zoom;
    return "PNG " LACK;
}
