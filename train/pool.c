/* Playing episodes on by a network's policy, and writing their positions as its inputs. */
#include "pool.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "rules/game.h"

/* Percentages: of the episodes, and of an episode's positions that are kept. */
static const int SHARE[KINDS] = {22, 37, 12, 12, 5, 9, 3},
                 KEPT[KINDS] = {50, 16, 15, 25, 30, 45, 40};

/* Draws from the policy. One from an earlier position would fill territory, so it keeps off settled
 * points. */
static tg_point draw_move(pool *p, const episode *e, const float *logits, const float *ownership,
                          bool is_stale)
{
    const uint8_t *colours = e->game->position->colour;
    tg_point last = tg_game_last_move(e->game).point, points = e->columns * e->rows;
    float sums[CANVAS] = {0}, total = 0;
    float sharpness = happens(p, e->blunders) ? 0.1F : 1 / e->temperature[tg_game_to_move(e->game)];
    for (int32_t y = 0, i = 0; y < e->rows; y++)
        for (int32_t x = 0; x < e->columns; x++, i++) {
            bool is_open = colours[i] == TG_EMPTY && x < e->window.column && y < e->window.row &&
                           !(is_stale && fabsf(ownership[y * SIDE + x]) > 0.85F);
            bool is_near =
                last >= 0 && abs(x - last % e->columns) + abs(y - last / e->columns) <= 3;
            if (is_open)
                total += expf(sharpness * logits[y * SIDE + x]) * (is_near ? e->nearness : 1);
            sums[i] = total;
        }
    if (between(p, 0, 1) < expf(logits[CANVAS]))
        return TG_PASS;
    float drawn = between(p, 0, total);
    for (tg_point i = 0; i < points; i++)
        if (sums[i] > drawn)
            return i;
    return TG_PASS;
}

/* A lopsided game teaches nothing about who wins, unless the komi makes it close again. */
static void choose_close_komi(pool *p, episode *e, float lead)
{
    float white_lead = tg_game_to_move(e->game) == TG_WHITE ? lead : -lead;
    float komi = (float)tg_game_komi(e->game) / TG_SCORE_UNIT - white_lead;
    set_komi(&e->game->rules, komi + between(p, -4, 4) + between(p, -4, 4));
}

static void give_turn_away(episode *e)
{
    require(tg_game_set_turn(e->game, tg_opponent(tg_game_to_move(e->game)), NULL));
}

static void advance(pool *p, episode *e, const float *logits, const float *ownership, float lead)
{
    if (e->is_ending || !--e->evaluations_left) {
        begin_episode(p, e);
        return;
    }
    bool is_first = !e->evaluations++;
    if (e->evens_komi && (is_first || fabsf(lead) > 10 || happens(p, 30)))
        choose_close_komi(p, e, lead);
    if (is_first && e->kind >= CROP)
        return; /* the problem as it was set, now with its komi */
    if (happens(p, 2)) {
        give_turn_away(e);
        return;
    }
    tg_point move = draw_move(p, e, logits, ownership, false);
    bool is_idle = move >= 0 &&
                   fabsf(ownership[move / e->columns * SIDE + move % e->columns]) > 0.9F &&
                   logits[CANVAS] > -7;
    if ((move == TG_PASS && happens(p, 60)) || (is_idle && happens(p, 12))) {
        e->is_ending = true; /* one last evaluation, as for the count */
        if (happens(p, 50))
            give_turn_away(e);
        return;
    }
    while (play(e->game, move) && move != TG_PASS && happens(p, e->policy_reuse) &&
           (move = draw_move(p, e, logits, ownership, true)) != TG_PASS)
        continue;
    if (tg_game_phase(e->game) != TG_PHASE_PLAY)
        begin_episode(p, e);
}

pool *pool_new(const corpus *from, int32_t count, uint64_t seed)
{
    pool *p = calloc(1, sizeof *p + (size_t)count * sizeof *p->episodes);
    require(!p);
    p->corpus = from;
    p->random.state = tg_mix(seed, 0);
    p->count = count;
    for (int32_t i = 0; i < count; i++) {
        episode_kind k = 0;
        for (int32_t place = i * 100 / count; place >= SHARE[k]; k++)
            place -= SHARE[k];
        p->episodes[i].kind = k;
        begin_episode(p, &p->episodes[i]);
    }
    return p;
}

void pool_show(pool *p, uint32_t (*points)[SIDE][SIDE], float (*globals)[TG_GLOBALS], int8_t *kept)
{
    memset(points, 0, (size_t)p->count * sizeof *points);
    for (int32_t i = 0; i < p->count; i++) {
        episode *e = &p->episodes[i];
        tg_view view = {.hides_history = happens(p, e->is_ending ? 75 : 4)};
        write_inputs(points[i], globals[i], p->encoders[e->columns][e->rows], e->game, view);
        int32_t chance = e->is_ending             ? 100
                         : e->evaluations         ? KEPT[e->kind]
                         : e->kind == FROM_RECORD ? 50
                                                  : 20;
        kept[i] = happens(p, chance) ? (int8_t)(e->is_ending ? KINDS : e->kind) : -1;
    }
}

void pool_advance(pool *p, const float (*logits)[CANVAS + 1], const float (*ownership)[CANVAS],
                  const float *leads)
{
    for (int32_t i = 0; i < p->count; i++)
        advance(p, &p->episodes[i], logits[i], ownership[i], leads[i]);
}
