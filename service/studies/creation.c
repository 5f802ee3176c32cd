/* How studies begin: from an empty board, a game, another study or a file. */
#include <stdio.h>
#include <string.h>

#include "service/games/games.h"
#include "service/quota.h"
#include "service/record_files.h"
#include "service/requests/handlers.h"
#include "service/studies/kept_review.h"

enum {
    MOST_LISTED = 20000 /* games of a collection */
};

/* Makes the record a new study, whose row is the job's result, and answers with it added to an
 * object. A copy keeps the title, the warnings, the keys and the review of its original. */
static void respond_with_new_study(open_study *study, json_t *object)
{
    char id[ID_SIZE], token[TOKEN_SIZE];
    make_token(id, sizeof id, study->job->host->random_bytes);
    make_token(token, sizeof token, study->job->host->random_bytes);
    if (!json_object_get(study->row, "warnings"))
        json_put(study->row, "warnings", json_encoded(json_warnings(study->record)));
    json_t *start = json_pack("{ss ss sb si si si si}", "id", id, "token", token, "is_yours", true,
                              "stamp", 0, "step", 0, "first_step", 0, "last_step", 0);
    if (json_object_update_new(study->row, start) != 0)
        note_out_of_memory();
    json_put(object, "token", json_text(token));
    if (study_write(study))
        respond_with_study(study, STATUS_CREATED, object, true);
    else
        json_decref(object);
    study->job->result = json_incref(study->row);
}

static void store_new_study(service *s, job *j)
{
    const json_t *review = json_object_get(j->input, "review");
    if (!may_store(j->request, strlen(text_at(j->result, "record")) + kept_review_size(review)))
        return;
    store_add_study(s->store, j->result, j->task.client);
    if (review)
        store_write_review(s->store, text_at(j->result, "id"), text_at(review, "record"),
                           text_at(review, "progress"));
}

static tg_record *empty_record(exchange *io)
{
    game_terms terms;
    tg_game *game = NULL;
    tg_record *record = NULL;
    tg_error err;
    if (terms_read(&terms, io) &&
        succeeds(io, tg_game_new(&game, terms.graph, &terms.rules, 0, &err), &err))
        succeeds(io, tg_record_of_game(&record, game, NULL, &err), &err);
    tg_game_free(game);
    tg_graph_free(terms.graph);
    return record;
}

static void begin_study(open_study *study)
{
    if (!study->record)
        study->record = study->job->record ? study->job->record : empty_record(study->io);
    study->job->record = NULL;
    if (study->record)
        respond_with_new_study(study, json_pack("{si}", "games", 1));
}

void create_study(request *r)
{
    const char *game = field_text(&r->io, "game", ""), *study = field_text(&r->io, "study", "");
    if (json_object_size(r->io.fields) > 1)
        refuse_as_invalid(&r->io, "give one of board, game and study");
    if (*game && !is_id(game, strlen(game)))
        game = "-"; /* an id that nothing has */
    if (is_refused(&r->io) || !may_write_now(r, item_size(r->service, *game ? game : study)))
        return;
    const hosted_game *g = *game ? find_game(r, game) : NULL;
    if (*game && !g)
        return;
    job wanted = *study ? study_job(r, study, begin_study) : new_study_job(begin_study);
    if (*study)
        add_kept_review(r->service, &wanted);
    if (g) {
        wanted.record = game_record(g);
        wanted.copied = game_size(g);
    }
    wanted.finish = store_new_study;
    start_job(r, POOL_SHORT, wanted);
}

static json_t *json_listed_game(int number, const tg_record *record)
{
    static const char *const names[][2] = {{"name", "GN"},       {"black_name", "PB"},
                                           {"white_name", "PW"}, {"event", "EV"},
                                           {"date", "DT"},       {"result", "RE"}};
    json_t *object = json_pack("{si}", "game", number);
    char text[SHORT_INFO_SIZE];
    for (int i = 0; i < COUNT_OF(names); i++)
        if (*short_info(record, names[i][1], text))
            json_put(object, names[i][0], json_text(text));
    return object;
}

/* The choice of one game from a file. The first is asked for by whoever has seen nothing of the
 * file yet, so the first that can be read stands in for it. */
typedef struct game_choice {
    open_study *study;
    int wanted, taken;
    char problem[TG_MESSAGE_SIZE]; /* with the one that is wanted */
    json_t *listed;
} game_choice;

static void take_chosen_game(void *context, int number, tg_record *record, const char *problem)
{
    game_choice *choice = context;
    if (record && json_array_size(choice->listed) < MOST_LISTED)
        json_add(choice->listed, json_listed_game(number, record));
    if (!record && number == choice->wanted)
        snprintf(choice->problem, sizeof choice->problem, "%s", problem);
    if (record && !choice->taken && (number == choice->wanted || choice->wanted == 1)) {
        choice->study->record = record;
        choice->taken = number;
    } else {
        tg_record_free(record);
    }
}

static json_t *warnings_of_choice(const game_choice *choice)
{
    json_t *all = json_array(), *own = json_warnings(choice->study->record);
    tg_buffer note = {0};
    if (choice->taken != choice->wanted) {
        say(&note, "game 1 cannot be read, so this is game %d: %s", choice->taken, choice->problem);
        json_add(all, json_text_of(&note));
    }
    if (json_array_extend(all, own) != 0)
        note_out_of_memory();
    json_decref(own);
    return all;
}

static bool has_review(const tg_record *record)
{
    tg_review *review;
    bool is_read = !fails(tg_record_read_review(&review, record, NULL, NULL)) && review;
    tg_review_free(review);
    return is_read;
}

static void begin_uploaded_study(open_study *study)
{
    game_choice choice = {study, (int)field_number(study->io, "game", 1, INT32_MAX, 1),
                          .listed = json_array()};
    int games = read_upload(study->job, take_chosen_game, &choice);
    if (!study->record && *choice.problem)
        refuse_as_invalid(study->io, "%s", choice.problem);
    if (!study->record)
        refuse_as_invalid(study->io, "the file holds only %d game%s", games, plural(games));
    if (!is_refused(study->io)) {
        json_put(study->row, "warnings", json_encoded(warnings_of_choice(&choice)));
        respond_with_new_study(study, json_pack("{si si sO sb}", "games", games, "game",
                                                choice.taken, "collection", choice.listed,
                                                "reviewed", has_review(study->record)));
    }
    json_decref(choice.listed);
}

void upload_study(request *r)
{
    if (!may_write_now(r, upload_size(r)))
        return;
    job wanted = new_study_job(begin_uploaded_study);
    wanted.finish = store_new_study;
    start_job(r, POOL_UPLOADS, wanted);
}
