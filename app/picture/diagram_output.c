#include "picture/diagram_output.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

static tg_drawing *one_under_another(const page_list *pages)
{
    double height = pages->items[0]->height;
    tg_drawing *all;
    REQUIRE(tg_drawing_new, &all, pages->items[0]->width, (double)pages->count * height);
    for (size_t i = 0; i < pages->count; i++)
        REQUIRE(tg_drawing_add, all, pages->items[i], (tg_place){0, (double)i * height}, 1);
    return all;
}

void write_picture(tg_buffer *out, diagram_format format, page_list *pages, double zoom)
{
    tg_drawing *all = format == FORMAT_PDF ? NULL : one_under_another(pages);
    if (format == FORMAT_SVG) {
        char *svg;
        REQUIRE(tg_drawing_write_svg, &svg, all);
        tg_buffer_text(out, svg);
        tg_free(svg);
    } else {
        const char *problem = all ? write_png(out, all, zoom) : write_pdf(out, pages);
        if (problem)
            die("%s", problem);
    }
    tg_drawing_free(all);
    while (pages->count)
        tg_drawing_free(pages->items[--pages->count]);
    free(pages->items);
}

void output_pages(diagram_output *out, page_list *pages)
{
    write_picture(&out->content, out->format, pages, 2 * scale_from(out->args) / DEFAULT_SCALE);
}

void output_diagram(diagram_output *out, const tg_diagram *diagram)
{
    tg_error err;
    if (out->format >= FORMAT_SVG) {
        REQUIRE(tg_drawing_of_diagram, APPEND(out->figures), diagram, scale_from(out->args));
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
    for (size_t i = 0; i < out->figures.count; i++) {
        width = fmax(width, out->figures.items[i]->width);
        height = fmax(height, out->figures.items[i]->height);
    }
    for (size_t i = 0; i < out->figures.count; i++) {
        tg_drawing *part = out->figures.items[i];
        tg_place at = {floor((width - part->width) / 2), 0};
        REQUIRE(tg_drawing_new, &out->figures.items[i], width, height);
        REQUIRE(tg_drawing_add, out->figures.items[i], part, at, 1);
        tg_drawing_free(part);
    }
    write_picture(&out->content, out->format, &out->figures, 1);
}

void output_finish(diagram_output *out)
{
    const char *path = option_text(out->args, "output", "-");
    if (out->figures.count)
        paint_figures(out);
    checked_text(&out->content);
    new_file file;
    require_file(path, begin_output(&file, path, has_option(out->args, "overwrite")));
    move_to_file(&file, &out->content);
    require_file(path, finish_file(&file));
}
