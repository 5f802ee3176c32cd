/* Which doubts matter: those about many stones, and those that could change the winner. */
#include "judge/judging.h"

enum {
    MANY_STONES = 6 /* of one colour */
};

typedef struct recount {
    const tg_verdict *verdict;
    const tg_game *game;
    bool *is_dead;  /* by group */
    tg_point *dead; /* scratch, with room for every point */
} recount;

/* Gives a group the other status. If it now dies, the opposing stones that it touches live; if it
 * now lives, those of them that are in doubt die, as the other side of a race does. */
static void reverse(const recount *r, int32_t index)
{
    const tg_verdict *v = r->verdict;
    const tg_judged_group *group = &v->groups[index];
    r->is_dead[index] = !group->is_dead;
    for (int32_t i = 0; i < group->stone_count; i++)
        TG_EACH_NEIGHBOUR (q, r->game->position->graph, group->stones[i]) {
            int32_t other = v->group_of[q];
            if (other >= 0 && other != index && (!group->is_dead || v->groups[other].is_doubtful))
                r->is_dead[other] = group->is_dead;
        }
}

/* Counts with every doubt going the way of one player. */
static bool find_winner(tg_colour *out, const recount *r, tg_colour favoured)
{
    const tg_verdict *v = r->verdict;
    for (int32_t i = 0; i < v->group_count; i++)
        r->is_dead[i] = v->groups[i].is_dead;
    for (int32_t i = 0; i < v->group_count; i++)
        if (v->groups[i].is_doubtful && v->groups[i].is_dead == (v->groups[i].colour == favoured))
            reverse(r, i);
    int32_t dead_count = 0;
    for (tg_point p = 0; p < r->game->position->graph->size; p++)
        if (v->group_of[p] >= 0 && r->is_dead[v->group_of[p]])
            r->dead[dead_count++] = p;
    tg_count *count;
    if (tg_game_count(&count, r->game, r->dead, dead_count, NULL))
        return false;
    *out = count->result.winner;
    tg_count_free(count);
    return true;
}

static bool find_if_winner_is_open(bool *out, const tg_verdict *verdict, const tg_game *game)
{
    recount r = {verdict, game, TG_NEW(bool, verdict->group_count),
                 TG_NEW(tg_point, game->position->graph->size)};
    tg_colour winners[2];
    bool has_memory = r.is_dead && r.dead && find_winner(&winners[0], &r, TG_BLACK) &&
                      find_winner(&winners[1], &r, TG_WHITE);
    *out = has_memory && winners[0] != winners[1];
    tg_free(r.is_dead);
    tg_free(r.dead);
    return has_memory;
}

bool tg_verdict_weigh_doubts(tg_verdict *verdict, const tg_game *game)
{
    int32_t stones[2] = {0};
    for (int32_t i = 0; i < verdict->group_count; i++)
        if (verdict->groups[i].is_doubtful)
            stones[verdict->groups[i].colour - 1] += verdict->groups[i].stone_count;
    bool is_open = false;
    if (stones[0] + stones[1] && !find_if_winner_is_open(&is_open, verdict, game))
        return false;
    verdict->doubt = is_open                                       ? TG_COUNT_DOUBT_WINNER
                     : TG_MAX(stones[0], stones[1]) >= MANY_STONES ? TG_COUNT_DOUBT_MARGIN
                                                                   : TG_COUNT_DOUBT_NONE;
    return true;
}
