/* What a page needs that belongs to no game: the choices on offer, and QR codes for its links. */
#include <qrencode.h>
#include <stdlib.h>
#include <string.h>

#include "server/routes.h"

enum {
    LONGEST_LINK = 500
};

static json_t *view_of_presets(void)
{
    json_t *list = json_array();
    for (int32_t i = 0; tg_preset_at(i); i++)
        json_array_append_new(list, json_preset(tg_preset_at(i)));
    return list;
}

static json_t *view_of_options(void)
{
    json_t *list = json_array();
    for (int32_t i = 0; tg_rule_option_at(i); i++) {
        const tg_rule_option *option = tg_rule_option_at(i);
        json_t *values = json_array();
        for (const char *const *value = option->values; *value; value++)
            json_array_append_new(values, json_text(*value));
        json_array_append_new(list, json_pack("{ss ss so}", "name", option->name, "meaning",
                                              option->meaning, "values", values));
    }
    return list;
}

void show_server(visit *v)
{
    reply(v->call, MHD_HTTP_OK,
          json_pack("{ss so si si so so}", "version", tg_version(), "url",
                    json_text(v->club->shared_url), "port", v->club->port, "max_level",
                    TG_LEVEL_MAX, "presets", view_of_presets(), "options", view_of_options()));
}

static void encode(errand *e)
{
    const char *text = field_text(&e->asker->given, "text", "");
    QRcode *code = present(QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M));
    size_t width = (size_t)code->width;
    char *row = allocate(width + 1, 1);
    json_t *rows = json_array();
    for (size_t y = 0; y < width; y++) {
        for (size_t x = 0; x < width; x++)
            row[x] = code->data[y * width + x] & 1 ? '1' : '0';
        json_array_append_new(rows, json_text(row));
    }
    free(row);
    QRcode_free(code);
    reply(e->asker, MHD_HTTP_OK, json_pack("{so}", "rows", rows));
}

void show_qr_code(visit *v)
{
    const char *text = field_text(v->given, "text", NULL);
    if (!*text || strlen(text) > LONGEST_LINK)
        field_fault(v->given, "text must be 1 to %d bytes", LONGEST_LINK);
    if (refuse_faults(v->call))
        return;
    errand *e = allocate(1, sizeof *e);
    *e = (errand){.asker = v->call, .answer = encode};
    send_errand(&v->club->chores, e);
}
