#include <stdlib.h>
#include <string.h>

#include "gtp/gtp.h"
#include "options/dead_stones.h"

tg_count *gtp_count(gtp *g)
{
    gtp_infer_handicap(g);
    game_count counted;
    tg_judge_options judging = {g->network, .only_playouts = g->only_playouts};
    if (count_by_judge(&counted, g->game, judging, NULL))
        gtp_fail(g, "cannot score");
    tg_verdict_free(counted.verdict);
    return counted.count;
}

void gtp_say_result(gtp *g, const char *(*spell)(tg_result, char *))
{
    char text[TG_RESULT_TEXT_SIZE];
    bool is_decided = tg_game_phase(g->game) == TG_PHASE_OVER;
    tg_count *count = is_decided ? NULL : gtp_count(g);
    if (is_decided || count)
        tg_buffer_text(&g->reply, spell(count ? count->result : tg_game_result(g->game), text));
    char *note =
        count && g->assumes_rules ? other_count_note(g->game, count, g->rules_source) : NULL;
    if (note) /* the protocol has no room for it in the reply */
        complain("%s", note);
    free(note);
    tg_count_free(count);
}

static void final_score(gtp *g)
{
    gtp_say_result(g, tg_result_format);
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
    tg_count *count = gtp_count(g);
    tg_survey *survey;
    tg_error err;
    require(tg_position_survey(&survey, tg_game_position(g->game), &err), &err);
    for (int32_t i = 0; count && i < survey->block_count; i++) {
        const tg_block *chain = &survey->blocks[i];
        if (chain->colour && strcmp(status_of(count->points[chain->points[0]]), wanted) == 0) {
            gtp_say_points(g, chain->points, chain->size);
            say(&g->reply, "\n");
        }
    }
    tg_survey_free(survey);
    tg_count_free(count);
}

const gtp_command SCORING_COMMANDS[] = {
    {"final_score", 0, 0, final_score}, {"final_status_list", 1, 1, final_status_list}, {0}};
