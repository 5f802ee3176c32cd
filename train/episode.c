#include "episode.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "rules/game.h"

enum {
    LARGEST_KOMI = 100
};

static const float SETTLED = 0.85F; /* an ownership */

void insist(tg_status status, const tg_error *err)
{
    if (!status)
        return;
    fprintf(stderr, "label: %s\n", err->message);
    exit(2);
}

static bool happens(stock *from, int32_t percent)
{
    return tg_random_below(&from->random, 100) < percent;
}

static float between(stock *from, float least, float most)
{
    return least + (most - least) * (float)tg_random_below(&from->random, 1 << 20) / (1 << 20);
}

static void set_komi(tg_rules *rules, float komi)
{
    komi = fmaxf(-LARGEST_KOMI, fminf(LARGEST_KOMI, komi));
    rules->komi = rules->handicap_komi = lrintf(2 * komi) * (TG_SCORE_UNIT / 2);
}

static tg_rules any_rules(stock *from)
{
    static const char *const names[] = {"japanese", "japanese", "japanese",    "japanese",
                                        "chinese",  "chinese",  "chinese",     "aga",
                                        "aga",      "ing",      "new-zealand", "tromp-taylor"};
    tg_rules rules;
    tg_error err;
    const char *name = names[tg_random_below(&from->random, TG_COUNT_OF(names))];
    insist(tg_rules_named(&rules, name, &err), &err);
    rules.placement = TG_PLACEMENT_EITHER;
    if (happens(from, 3))
        rules.counting = TG_COUNTING_STONES;
    if (happens(from, 40))
        set_komi(&rules, 7 + between(from, -6, 6) + between(from, -6, 6));
    return rules;
}

/* Goes back to before any one move, or to before the passes at the end. */
static void begin_in_record(episode *e, stock *from, const tg_rules *rules)
{
    tg_replay *replay;
    tg_error err;
    const tg_record *record = from->records[tg_random_below(&from->random, from->record_count)];
    insist(tg_record_replay(&replay, record, NULL, rules, &err), &err);
    e->game = replay->game;
    replay->game = NULL;
    tg_replay_free(replay);
    int32_t moves = tg_game_move_count(e->game);
    bool is_at_end = e->kind == EPISODE_ENDING || (e->kind == EPISODE_FINAL && happens(from, 60));
    int32_t kept = is_at_end || !moves ? moves : tg_random_below(&from->random, moves);
    while (tg_game_move_count(e->game) > kept || tg_game_phase(e->game) != TG_PHASE_PLAY) {
        tg_step last = tg_game_last_move(e->game);
        if (!tg_game_undo(e->game))
            return;
        bool is_next = !is_at_end && last.colour == tg_game_to_move(e->game);
        e->recorded = is_next ? last.point : TG_NO_POINT;
    }
}

static void play_anywhere(tg_game *game, stock *from)
{
    tg_error err;
    tg_point point = tg_random_below(&from->random, tg_graph_point_count(from->graph));
    insist(tg_game_play(game, tg_game_to_move(game), point, NULL, &err), &err);
}

static void begin_on_empty_board(episode *e, stock *from, const tg_rules *rules)
{
    tg_error err;
    int32_t most = tg_graph_extent(from->graph).column / 2;
    int32_t handicap = happens(from, 30) ? 1 + tg_random_below(&from->random, most) : 0;
    insist(tg_game_new(&e->game, from->graph, rules, handicap, &err), &err);
    while (tg_game_phase(e->game) == TG_PHASE_HANDICAP)
        play_anywhere(e->game, from);
    for (int32_t left = happens(from, 30) ? tg_random_below(&from->random, most) : 0; left; left--)
        play_anywhere(e->game, from);
}

/* Draws from the policy, among the moves that are legal now. A stale one, made for an earlier
 * position, would fill territory, so the points that it takes to be settled are left out. */
static tg_point draw_move(episode *e, stock *from, const tg_prediction *prediction, bool is_stale)
{
    const float *policy = prediction->policy;
    tg_colour colour = tg_game_to_move(e->game);
    int32_t points = tg_graph_point_count(from->graph);
    tg_point chosen = TG_PASS;
    float total = 0;
    for (tg_point p = 0; p <= points; p++) {
        tg_point move = p < points ? p : TG_PASS;
        bool is_idle = is_stale && p < points && fabsf(prediction->ownership[p]) > SETTLED;
        if (policy[p] <= 0 || is_idle || tg_game_try(e->game, colour, move).reason != TG_LEGAL)
            continue;
        float weight = powf(policy[p], 1 / e->temperature[colour]);
        total += weight;
        if (between(from, 0, total) <= weight)
            chosen = move;
    }
    return chosen;
}

/* A lopsided game teaches nothing about who wins, unless the komi makes it close again. */
static void even_komi(episode *e, stock *from, const tg_prediction *prediction)
{
    float white_lead = prediction->colour == TG_WHITE ? prediction->lead : -prediction->lead;
    float komi = (float)tg_game_komi(e->game) / TG_SCORE_UNIT - white_lead;
    set_komi(&e->game->rules, komi + between(from, -4, 4) + between(from, -4, 4));
}

/* One move by a prediction for this position, and in haste some more by the same. */
static void play_on(episode *e, stock *from, const tg_prediction *prediction)
{
    if (e->evens_komi)
        even_komi(e, from, prediction);
    e->recorded = TG_NO_POINT;
    tg_error err;
    tg_point move = draw_move(e, from, prediction, false);
    do
        insist(tg_game_play(e->game, tg_game_to_move(e->game), move, NULL, &err), &err);
    while (move != TG_PASS && happens(from, e->haste) &&
           (move = draw_move(e, from, prediction, true)) != TG_PASS);
}

/* A game has one ending, and the teacher's time would go on the moves before it. Haste also leaves
 * what good play seldom does: large dead groups, and sekis by accident. */
static void rush_to_end(episode *e, stock *from)
{
    tg_error err;
    e->haste = 70 + tg_random_below(&from->random, 22);
    for (int32_t looks = tg_graph_point_count(from->graph);
         looks && tg_game_phase(e->game) == TG_PHASE_PLAY &&
         tg_game_last_move(e->game).point != TG_PASS;
         looks--) {
        insist(tg_predictor_add(from->runner, e->game, (tg_view){0}, &err), &err);
        play_on(e, from, tg_predictor_run(from->runner));
    }
    int32_t back = happens(from, 60) ? 1 : 1 + tg_random_below(&from->random, 20);
    while (back-- && tg_game_move_count(e->game) > 1)
        tg_game_undo(e->game);
    e->recorded = TG_NO_POINT;
    e->hides_history = happens(from, 70);
}

void episode_begin(episode *e, stock *from)
{
    tg_game_free(e->game);
    *e = (episode){e->kind, .recorded = TG_NO_POINT, .positions_left = 1};
    tg_rules rules = any_rules(from);
    bool is_final = e->kind == EPISODE_FINAL;
    bool is_new =
        e->kind == EPISODE_WHOLE || (is_final && (!from->record_count || happens(from, 30)));
    if (is_new)
        begin_on_empty_board(e, from, &rules);
    else
        begin_in_record(e, from, e->kind == EPISODE_RECORDED ? NULL : &rules);

    bool is_weak = e->kind == EPISODE_GLIMPSE || (e->kind == EPISODE_WHOLE && happens(from, 60));
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++)
        e->temperature[colour] = between(from, 0.7F, is_weak ? 1.9F : 1.1F);
    e->haste = is_weak ? tg_random_below(&from->random, 50) : 10;
    e->evens_komi = happens(from, is_final ? 90 : 60);
    if (is_final)
        rush_to_end(e, from);
    else if (e->kind >= EPISODE_ENDING)
        e->positions_left = 2 * tg_graph_point_count(from->graph);
    else if (e->kind == EPISODE_GLIMPSE && happens(from, 15))
        e->positions_left += 1 + tg_random_below(&from->random, 3);
}

void episode_advance(episode *e, stock *from, const tg_prediction *prediction)
{
    if (--e->positions_left)
        play_on(e, from, prediction);
    if (!e->positions_left || tg_game_phase(e->game) != TG_PHASE_PLAY)
        episode_begin(e, from);
}
