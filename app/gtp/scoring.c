/* The score, and the dead stones. */
#include <string.h>

#include "gtp/gtp.h"
#include "service/wording/count.h"
#include "service/wording/verdict.h"

tg_final_count *gtp_count(gtp *g)
{
    gtp_infer_handicap(g);
    tg_final_count *counted;
    const tg_judge *judge = g->own_judge ? g->own_judge : tg_engine_judge(g->engine);
    if (tg_game_final_count(&counted, g->game, NULL, TG_DEAD_UNKNOWN, judge, NULL))
        gtp_fail(g, "cannot score");
    return counted;
}

/* Adds any doubts to the notes, and writes a message for each line: the protocol has no room for
 * them in the reply. */
static void report_notes(const gtp *g, const tg_final_count *counted, tg_buffer *notes)
{
    if (counted && counted->verdict)
        say_doubts(notes, tg_game_graph(g->game), counted->verdict, TG_LABELS_STANDARD);
    for (const char *line = notes->size ? checked_text(notes) : ""; *line;) {
        size_t length = strcspn(line, "\n");
        complain("%.*s", (int)length, line);
        line += length + (line[length] != 0);
    }
    tg_buffer_release(notes);
}

void gtp_reply_result(gtp *g, const char *(*format)(tg_result, char *))
{
    char text[TG_RESULT_TEXT_SIZE];
    bool is_decided = tg_game_phase(g->game) == TG_PHASE_OVER;
    tg_final_count *counted = is_decided ? NULL : gtp_count(g);
    if (is_decided || counted)
        tg_buffer_text(&g->reply,
                       format(counted ? counted->count->result : tg_game_result(g->game), text));
    tg_buffer note = {0};
    if (counted && g->assumes_rules)
        say_if_rules_decide(&note, g->game, counted->count, g->rules_source);
    report_notes(g, counted, &note);
    tg_final_count_free(counted);
}

static void final_score(gtp *g)
{
    gtp_reply_result(g, tg_result_format);
}

static const char *status_of(tg_counted_point point)
{
    return point.dead ? "dead" : point.seki ? "seki" : "alive";
}

static void final_status_list(gtp *g)
{
    const char *wanted = g->words[0];
    if (strcmp(wanted, "alive") != 0 && strcmp(wanted, "seki") != 0 &&
        strcmp(wanted, "dead") != 0) {
        gtp_fail(g, "syntax error: expected alive, seki or dead");
        return;
    }
    tg_final_count *counted = gtp_count(g);
    tg_survey *survey;
    REQUIRE(tg_position_survey, &survey, tg_game_position(g->game));
    for (int32_t i = 0; counted && i < survey->block_count; i++) {
        const tg_block *chain = &survey->blocks[i];
        if (chain->colour &&
            strcmp(status_of(counted->count->points[chain->points[0]]), wanted) == 0) {
            gtp_reply_points(g, chain->points, chain->size);
            say(&g->reply, "\n");
        }
    }
    report_notes(g, counted, &(tg_buffer){0});
    tg_survey_free(survey);
    tg_final_count_free(counted);
}

const gtp_command SCORING_COMMANDS[] = {
    {"final_score", 0, 0, final_score}, {"final_status_list", 1, 1, final_status_list}, {0}};
