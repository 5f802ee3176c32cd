#include "service/answers/listed_games.h"

#include <stdlib.h>

static listed_game listed(const tg_index *index, int32_t game, const tg_hit *hit)
{
    return (listed_game){tg_index_game(index, game).info.day, game, hit};
}

static int compare_games(const void *first, const void *second)
{
    const listed_game *a = first, *b = second;
    return a->day != b->day ? (a->day < b->day) - (a->day > b->day) : a->game - b->game;
}

static listed_game *sorted(listed_game *games, int32_t count)
{
    if (games)
        qsort(games, (size_t)count, sizeof *games, compare_games);
    return games;
}

listed_game *latest_games_first(int32_t *count, const tg_index *index, const tg_filter *filter)
{
    listed_game *games = memory_new((size_t)tg_index_game_count(index) + 1, sizeof *games);
    *count = 0;
    for (int32_t game = 0; games && game < tg_index_game_count(index); game++)
        if (tg_index_game_passes(index, game, filter))
            games[(*count)++] = listed(index, game, NULL);
    return sorted(games, *count);
}

listed_game *latest_hits_first(const tg_index *index, const tg_search_result *result)
{
    listed_game *games = memory_new((size_t)result->hit_count + 1, sizeof *games);
    for (int32_t i = 0; games && i < result->hit_count; i++)
        games[i] = listed(index, result->hits[i].game, &result->hits[i]);
    return sorted(games, result->hit_count);
}
