/* Showing and downloading a study. */
#include <stdio.h>

#include "service/record_files.h"
#include "service/requests/handlers.h"
#include "service/studies/kept_review.h"

static void send_whole(open_study *study)
{
    bool has_layout = field_choice(study->io, "layout", "no yes", 1);
    respond_with_study(study, STATUS_OK, json_object(), has_layout);
}

void show_study(request *r)
{
    start_job(r, POOL_SHORT, study_job(r, r->id, send_whole));
}

/* Names the file after the study's title, or else its players or its game, and takes the text. */
static void send_download(open_study *study, const char *type, char *text, const char *ending)
{
    char black[SHORT_INFO_SIZE], white[SHORT_INFO_SIZE], game[SHORT_INFO_SIZE], name[256];
    const char *title = text_at(study->row, "title");
    short_info(study->record, "PB", black);
    short_info(study->record, "PW", white);
    short_info(study->record, "GN", game);
    if (!*title && (*black || *white))
        snprintf(name, sizeof name, "%s - %s%s", *black ? black : "Black", *white ? white : "White",
                 ending);
    else
        snprintf(name, sizeof name, "%s%s", *title ? title : *game ? game : "tengen-study", ending);
    respond_with_file(study->io, type, text, name);
}

/* With the review that the page shows: the record's own, or else the one that is kept. */
static void send_record(open_study *study)
{
    tg_review *own = NULL, *kept = NULL;
    if (!field_choice(study->io, "review", "no yes", 1)) {
        fails(tg_record_erase_review(study->record, NULL));
    } else if ((kept = read_kept_review(study))) {
        fails(tg_record_read_review(&own, study->record, NULL, NULL));
        if (!own)
            fails(tg_record_annotate(study->record, kept, NULL));
    }
    send_download(study, SGF_TYPE, sgf_of(study->record), ".sgf");
    tg_review_free(own);
    tg_review_free(kept);
}

void show_study_record(request *r)
{
    job wanted = study_job(r, r->id, send_record);
    add_kept_review(r->service, &wanted);
    start_job(r, POOL_SHORT, wanted);
}

static void send_diagram(open_study *study)
{
    const double stone_size = 32;
    const tg_replay *line = study->replay;
    bool is_text = field_choice(study->io, "format", "svg text", 0);
    tg_diagram *diagram;
    tg_drawing *drawing = NULL;
    tg_point last;
    char *text = NULL, ending[32];
    tg_error err;
    if (fails(tg_diagram_new(&diagram, tg_game_position(line->game), NULL)))
        return;
    if (tg_record_move(study->record, line->node, &last) && last >= 0)
        diagram->points[last].mark = TG_MARK_LAST_MOVE;
    tg_diagram_add_markup(diagram, study->record, line->node);
    if (is_text)
        succeeds(study->io, tg_diagram_write_text(&text, diagram, &err), &err);
    else if (succeeds(study->io, tg_drawing_of_diagram(&drawing, diagram, stone_size, &err), &err))
        succeeds(study->io, tg_drawing_write_svg(&text, drawing, &err), &err);
    snprintf(ending, sizeof ending, " move %d.%s", tg_game_move_count(line->game),
             is_text ? "txt" : "svg");
    send_download(study, is_text ? "text/plain; charset=utf-8" : "image/svg+xml", text, ending);
    tg_drawing_free(drawing);
    tg_diagram_free(diagram);
}

void show_diagram(request *r)
{
    start_job(r, POOL_SHORT, study_job(r, r->id, send_diagram));
}
