#include "picture/diagram_output.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "picture/picture_file.h"
#include "platform/console.h"
#include "platform/new_file.h"

const option OUTPUT_OPTIONS[] = {
    {"format", "text|sensei|svg|png|pdf", "the default follows the output file's name, else text"},
    {"output", "FILE", "write to a file, not to standard output", 'o'},
    {"overwrite", NULL, "replace the file if it exists"},
    {"scale", "N", "a stone's width in pixels or points (default: 32)"},
    {0}};

enum {
    DEFAULT_SCALE = 32
};

static double scale_from(const arguments *args)
{
    return (double)option_number(args, "scale", 4, 400, DEFAULT_SCALE);
}

static diagram_format format_of_name(const char *path)
{
    static const char *const extensions[] = {[FORMAT_TEXT] = "txt",
                                             [FORMAT_SENSEI] = "sl",
                                             [FORMAT_SVG] = "svg",
                                             [FORMAT_PNG] = "png",
                                             [FORMAT_PDF] = "pdf"};
    for (int i = 0; i < COUNT_OF(extensions); i++)
        if (strcasecmp(extension_of(path), extensions[i]) == 0)
            return (diagram_format)i;
    if (*extension_of(path))
        die("%s: the name tells no format: end it in .txt, .svg, .png or .pdf, or give --format",
            path);
    return FORMAT_TEXT;
}

void output_begin(diagram_output *out, const arguments *args)
{
    const char *path = option_text(args, "output", "-");
    bool has_format = has_option(args, "format") || has_option(args, "json");
    refuse_together(args, "json", "format");
    scale_from(args);
    *out = (diagram_output){args, has_format
                                      ? (diagram_format)option_choice(args, "format", FORMAT_TEXT)
                                      : format_of_name(path)};
    if (out->format >= FORMAT_PNG && strcmp(path, "-") == 0 && is_terminal(stdout))
        die("a PNG or PDF is no use on a terminal: name a file with --output");
}

static void paint(diagram_output *out, tg_drawing *const *pages, int count, double zoom)
{
    const char *problem = write_picture(&out->content, (picture_format)(out->format - FORMAT_SVG),
                                        pages, count, zoom);
    if (problem)
        die("%s", problem);
}

void output_pages(diagram_output *out, tg_drawing *const *pages, int count)
{
    paint(out, pages, count, 2 * scale_from(out->args) / DEFAULT_SCALE);
}

void output_diagram(diagram_output *out, const tg_diagram *diagram)
{
    tg_error err;
    if (out->format >= FORMAT_SVG) {
        out->figures =
            grow(out->figures, &out->figure_capacity, out->figure_count + 1, sizeof(tg_drawing *));
        REQUIRE(tg_drawing_of_diagram, &out->figures[out->figure_count++], diagram,
                scale_from(out->args));
        return;
    }
    char *text;
    require((out->format == FORMAT_TEXT ? tg_diagram_write_text
                                        : tg_diagram_write_sensei)(&text, diagram, &err),
            &err);
    tg_buffer_text(&out->content, text);
    tg_free(text);
}

/* Figures differ in their notes and crops, so each gets a page the size of the largest. */
static void paint_figures(diagram_output *out)
{
    double width = 0, height = 0;
    for (size_t i = 0; i < out->figure_count; i++) {
        width = fmax(width, out->figures[i]->width);
        height = fmax(height, out->figures[i]->height);
    }
    for (size_t i = 0; i < out->figure_count; i++) {
        tg_drawing *part = out->figures[i];
        tg_place at = {floor((width - part->width) / 2), 0};
        REQUIRE(tg_drawing_new, &out->figures[i], width, height);
        REQUIRE(tg_drawing_add, out->figures[i], part, at, 1);
        tg_drawing_free(part);
    }
    paint(out, out->figures, (int)out->figure_count, 1);
    while (out->figure_count)
        tg_drawing_free(out->figures[--out->figure_count]);
    free(out->figures);
}

void output_finish(diagram_output *out)
{
    const char *path = option_text(out->args, "output", "-"), *problem = NULL;
    if (out->figure_count)
        paint_figures(out);
    checked_text(&out->content);
    new_file file;
    if (!(problem = begin_output(&file, path, has_option(out->args, "overwrite")))) {
        move_to_file(&file, &out->content);
        problem = finish_file(&file);
    }
    if (problem)
        die("%s: %s", path, problem);
}
