#include "service/studies/kept_review.h"

#include <string.h>

#include "service/record_files.h"
#include "service/studies/review_progress.h"

size_t kept_review_size(const json_t *row)
{
    return strlen(text_at(row, "record")) + strlen(text_at(row, "progress"));
}

void add_kept_review(service *s, job *wanted)
{
    json_t *row = store_read_review(s->store, text_at(wanted->input, "id"));
    wanted->copied += kept_review_size(row);
    if (row)
        json_put(wanted->input, "review", row);
}

/* Text for tg_free(), or NULL. */
static char *description_of(const tg_record *record)
{
    tg_replay *line;
    tg_buffer text = {0};
    if (fails(tg_record_replay(&line, record, NULL, NULL, NULL)))
        return NULL;
    describe_game(&text, line->game);
    tg_replay_free(line);
    return finish_text(&text);
}

static bool is_same_game(const tg_record *a, const tg_record *b)
{
    char *first = description_of(a), *second = description_of(b);
    bool is_same = first && second && strcmp(first, second) == 0;
    tg_free(first);
    tg_free(second);
    return is_same;
}

tg_review *read_kept_review(const open_study *study)
{
    const char *text = text_at(json_object_get(study->row, "review"), "record");
    tg_record *kept = NULL;
    tg_review *review = NULL;
    if (*text && !fails(tg_record_parse(&kept, text, strlen(text), NULL)) &&
        is_same_game(kept, study->record))
        fails(tg_record_read_review(&review, kept, NULL, NULL));
    tg_record_free(kept);
    return review;
}

/* The comments and the variations go, both the study's and the review's: the figures say it all. */
json_t *kept_review_record(const open_study *study, const tg_review *review)
{
    const char *text = text_at(study->row, "record");
    tg_record *copy;
    json_t *written = NULL;
    if (!fails(tg_record_parse(&copy, text, strlen(text), NULL)) &&
        !fails(tg_record_annotate(copy, review, NULL))) {
        tg_record_keep_main_line(copy);
        for (const tg_node *node = tg_record_root(copy); node; node = tg_node_child(node))
            fails(tg_record_set(copy, node, "C", NULL, NULL));
        written = json_sgf(copy);
    }
    tg_record_free(copy);
    return written;
}
