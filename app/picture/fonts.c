/* cairo's own text calls keep to one font, so a line is cut into runs that one font can show. */
#include "picture/fonts.h"

#include <cairo-ft.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocation.h"

/* The installed fonts that add characters, the most like Helvetica first. Kept until the program
 * ends, so that a PDF holds each font once. */
static FcPattern *preferred;
static FcFontSet *fonts;
static cairo_font_face_t **faces; /* for each font, made when it is first used */

static void list_fonts(void)
{
    FcResult result;
    preferred = present(FcNameParse((const FcChar8 *)"Helvetica,sans-serif"));
    FcConfigSubstitute(NULL, preferred, FcMatchPattern);
    FcDefaultSubstitute(preferred);
    fonts = present(FcFontSort(NULL, preferred, FcTrue, NULL, &result));
    faces = allocate((size_t)fonts->nfont, sizeof(cairo_font_face_t *));
}

/* The index of the first font that has a character, or -1. */
static int font_with(int32_t character)
{
    for (int i = 0; i < fonts->nfont; i++) {
        FcCharSet *characters;
        if (FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, (FcChar32)character))
            return i;
    }
    return -1;
}

static void use_font(cairo_t *cairo, int font)
{
    if (!faces[font]) {
        FcPattern *pattern = present(FcFontRenderPrepare(NULL, preferred, fonts->fonts[font]));
        faces[font] = cairo_ft_font_face_create_for_pattern(pattern);
        FcPatternDestroy(pattern);
    }
    cairo_set_font_face(cairo, faces[font]);
}

static void warn_of_missing(int32_t character, const char *text)
{
    static bool has_warned;
    if (!has_warned)
        complain("no installed font has the character U+%04X of '%.40s': install one that does, "
                 "or write SVG",
                 (unsigned)character, text);
    has_warned = true;
}

/* Joiners and variation selectors have no shape of their own, so a font need not have them. */
static bool is_invisible(int32_t character)
{
    return (character >= 0x200B && character <= 0x200F) ||
           (character >= 0xFE00 && character <= 0xFE0F) ||
           (character >= 0xE0100 && character <= 0xE01EF);
}

/* Returns the width of the text, and if asked shows it at the current point. */
static double trace_runs(cairo_t *cairo, const char *text, bool shows)
{
    double width = 0;
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        const char *start = at;
        int32_t character = tg_utf8_next(&at, end);
        if (is_invisible(character))
            continue;
        int font = font_with(character);
        if (font < 0)
            warn_of_missing(character, text);
        for (const char *next = at; font >= 0 && next < end; at = next) {
            character = tg_utf8_next(&next, end);
            if (is_invisible(character) || font_with(character) != font)
                break;
        }
        if (fonts->nfont)
            use_font(cairo, font < 0 ? 0 : font);
        char *run = text_of("%.*s", (int)(at - start), start);
        cairo_text_extents_t extents;
        cairo_text_extents(cairo, run, &extents);
        width += extents.x_advance;
        if (shows)
            cairo_show_text(cairo, run);
        free(run);
    }
    return width;
}

void show_centred_text(cairo_t *cairo, const char *text, double x, double y)
{
    if (!fonts)
        list_fonts();
    cairo_move_to(cairo, x - trace_runs(cairo, text, false) / 2, y);
    trace_runs(cairo, text, true);
}
