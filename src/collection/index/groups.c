/* The games of an index, counted by player, event or year. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "collection/counter.h"
#include "collection/filter.h"
#include "collection/index/format.h"

static void count_game(tg_counter *counter, const tg_index_row *row, tg_index_key key)
{
    const tg_text_id *texts = row->texts;
    if (key == TG_BY_PLAYER) {
        tg_counter_add(counter, texts[TG_TEXT_BLACK]);
        if (texts[TG_TEXT_WHITE] != texts[TG_TEXT_BLACK])
            tg_counter_add(counter, texts[TG_TEXT_WHITE]);
    } else if (key == TG_BY_EVENT) {
        tg_counter_add(counter, texts[texts[TG_TEXT_EVENT] ? TG_TEXT_EVENT : TG_TEXT_NAME]);
    } else if (tg_row_year(row) >= 0) {
        tg_counter_add(counter, (uint32_t)tg_row_year(row));
    }
}

static int compare_groups(const void *first, const void *second)
{
    const tg_index_group *a = first, *b = second;
    return !a->name               ? b->year - a->year
           : a->games != b->games ? b->games - a->games
                                  : strcmp(a->name, b->name);
}

tg_status tg_index_groups(tg_index_group **out, int32_t *count, const tg_index *index,
                          tg_index_key key, const char *part, const tg_filter *filter,
                          tg_error *err)
{
    *out = NULL;
    if (key != TG_BY_PLAYER && key != TG_BY_EVENT && key != TG_BY_YEAR)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "games are grouped by player, event or year");
    tg_counter counter = {0};
    for (int32_t game = 0; game < index->game_count; game++)
        if (tg_index_game_passes(index, game, filter))
            count_game(&counter, &index->rows[game], key);
    tg_counter_close(&counter);
    tg_index_group *groups = counter.failed ? NULL : TG_NEW(tg_index_group, counter.key_count);
    int32_t used = 0;
    for (size_t i = 0; groups && i < counter.key_count; i++) {
        tg_counted_key counted = counter.slots[i];
        const char *name = key == TG_BY_YEAR ? NULL : index->texts + counted.key;
        if (!name)
            groups[used++] = (tg_index_group){NULL, (int32_t)counted.key, (int32_t)counted.count};
        else if ((key == TG_BY_PLAYER ? tg_is_players_name(name) : *name) &&
                 (!part || tg_name_has_part(name, part)))
            groups[used++] = (tg_index_group){name, 0, (int32_t)counted.count};
    }
    tg_free(counter.slots);
    if (!groups)
        return TG_FAIL_MEMORY(err);
    qsort(groups, (size_t)used, sizeof *groups, compare_groups);
    *out = groups;
    *count = used;
    return TG_OK;
}
