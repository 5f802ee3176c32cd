/* The games that are in memory. One that leaves loses nothing, since all its events are stored. */
#include <string.h>

#include "service/games/games.h"

/* How long an unused game stays, in milliseconds. */
enum {
    USUAL_STAY = 60000, /* if nobody watches it */
    MANY_GAMES = 200,
    STAY_AMONG_MANY = 2000,
    STAY_PAST_SHARE = 200 /* watched or not */
};

static hosted_game **link_to(service *s, const char *id)
{
    hosted_game **link = &s->games[hash_of(id) % GAME_BUCKETS];
    while (*link && strcmp((*link)->id, id) != 0)
        link = &(*link)->next;
    return link;
}

hosted_game *cached_game(service *s, const char *id)
{
    hosted_game *g = *link_to(s, id);
    return g && !g->is_deleted ? g : NULL;
}

bool cache_knows(service *s, const char *id)
{
    return *link_to(s, id);
}

static void charge(service *s, hosted_game *g, size_t size)
{
    usage_add(&s->game_bytes, g->loader, (int64_t)size - g->charged);
    g->charged = (int64_t)size;
}

void cache_resize(service *s, hosted_game *g)
{
    charge(s, g, game_size(g));
}

void cache_add(service *s, hosted_game *g)
{
    g->loader = g->client;
    g->exceeds_memory_share = !usage_is_within_share(&s->game_bytes, g->loader, BYTES_OF_GAMES);
    g->used = s->now;
    g->next = NULL;
    cache_resize(s, g);
    *link_to(s, g->id) = g;
    s->game_count++;
}

void cache_remove(service *s, hosted_game *g)
{
    cancel_search(g);
    charge(s, g, 0);
    *link_to(s, g->id) = g->next;
    s->game_count--;
    game_free(g);
}

hosted_game *next_cached_game(const service *s, const hosted_game *g)
{
    if (g && g->next)
        return g->next;
    for (uint32_t i = g ? hash_of(g->id) % GAME_BUCKETS + 1 : 0; i < GAME_BUCKETS; i++)
        if (s->games[i])
            return s->games[i];
    return NULL;
}

tg_milliseconds cache_expiry(const service *s, const hosted_game *g)
{
    if (g->has_changed || g->search || g->has_hint_coming)
        return INT64_MAX;
    return g->used + (g->exceeds_memory_share      ? STAY_PAST_SHARE
                      : s->game_count > MANY_GAMES ? STAY_AMONG_MANY
                                                   : USUAL_STAY);
}

/* Nobody hears of the clock of a game that has left, until the game is next used. */
void cache_remove_if_idle(service *s, hosted_game *g)
{
    if (s->now < cache_expiry(s, g))
        return;
    if (!g->exceeds_memory_share && publisher_has_subscribers(s->options.publisher, g->id))
        g->used = s->now;
    else
        cache_remove(s, g);
}
