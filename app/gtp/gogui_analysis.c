/* GoGui's menu of analyses, and the drawings on its board that two of them make. */
#include <string.h>

#include "gtp/gtp.h"

enum {
    DEFAULT_TIME = 1000, /* milliseconds, where no flag gives a budget */
    MOST_LABELS = 8
};

/* Each line is a kind of reply, a label and a command. GoGui fills in %p with a point that the user
 * picks, and %w with a file to save to. */
static void analyze_commands(gtp *g)
{
    tg_buffer_text(&g->reply, "gfx/Best Moves/tengen-gfx moves\n"
                              "gfx/Ownership/tengen-gfx ownership\n"
                              "string/Score/final_score\n"
                              "plist/Dead Stones/final_status_list dead\n"
                              "plist/Stones in Seki/final_status_list seki\n"
                              "string/Life of a Group/tengen-life %p\n"
                              "string/Capture of a Chain/tengen-capture %p\n"
                              "string/Rules/tengen-rules\n"
                              "string/Show Board/showboard\n"
                              "none/Save SGF/printsgf %w\n");
}

static void draw_moves(gtp *g, const tg_analysis *found)
{
    for (int32_t i = 0; i < found->candidate_count && i < MOST_LABELS; i++) {
        const tg_candidate *move = &found->candidates[i];
        if (move->point == TG_PASS)
            continue;
        say(&g->reply, "LABEL %s %.0f\n", GTP_POINT(g, move->point), 100 * move->win_rate);
        if (i == 0)
            say(&g->reply, "COLOR green %s\n", GTP_POINT(g, move->point));
    }
}

/* GoGui draws 1 as Black's and -1 as White's, whoever is to move. */
static void draw_ownership(gtp *g, const tg_analysis *found)
{
    say(&g->reply, "INFLUENCE");
    for (tg_point p = 0; p < tg_graph_point_count(gtp_graph(g)); p++)
        say(&g->reply, " %s %.2f", GTP_POINT(g, p),
            found->colour == TG_BLACK ? found->ownership[p] : -found->ownership[p]);
    say(&g->reply, "\n");
}

static void draw(gtp *g)
{
    bool shows_moves = strcmp(g->words[0], "moves") == 0;
    if (!shows_moves && strcmp(g->words[0], "ownership") != 0) {
        gtp_fail(g, "syntax error: expected moves or ownership");
        return;
    }
    tg_request request = {.visits = g->budget.visits, .time = g->budget.time, .analyse = true};
    if (!request.visits && !request.time)
        request.time = DEFAULT_TIME;
    tg_answer answer = gtp_search(g, &request);
    if (!answer.analysis) {
        gtp_fail(g, "there is nothing to analyse");
        return;
    }
    (shows_moves ? draw_moves : draw_ownership)(g, answer.analysis);
    say(&g->reply, "TEXT %s: best move %s, win rate %.0f%%, lead %+.1f",
        tg_colour_name(answer.analysis->colour), GTP_POINT(g, answer.point),
        100 * answer.analysis->win_rate, answer.analysis->lead);
}

const gtp_command GOGUI_COMMANDS[] = {
    {"gogui-analyze_commands", 0, 0, analyze_commands}, {"tengen-gfx", 1, 1, draw}, {0}};
