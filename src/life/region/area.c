#include "life/region/area.h"

#include "base/random.h"

static tg_sites nearby_sites(const tg_search_area *area, int site)
{
    tg_sites once = TG_NO_SITES, twice = TG_NO_SITES, rest = area->adjacent[site];
    for (int next; (next = tg_take_site(&rest)) >= 0;) {
        twice |= once & area->adjacent[next];
        once |= area->adjacent[next];
    }
    return twice | area->adjacent[site];
}

static void fill_byte_table(tg_search_area *area, int byte)
{
    tg_sites *table = area->adjacent_by_byte[byte];
    table[0] = TG_NO_SITES;
    for (int bit = 0; bit < 8 && 8 * byte + bit < area->size; bit++)
        for (int lower = 0; lower < 1 << bit; lower++)
            table[1 << bit | lower] = table[lower] | area->adjacent[8 * byte + bit];
}

void tg_search_area_finish(tg_search_area *area)
{
    tg_random random = {0};
    area->all = TG_NO_SITES;
    area->digest = 0;
    for (int site = 0; site < area->size; site++) {
        area->all |= tg_site(site);
        area->nearby[site] = nearby_sites(area, site);
        area->keys[0][site] = tg_random_next(&random);
        area->keys[1][site] = tg_random_next(&random);
        uint64_t nature = area->points[site] + 1;
        nature = 2 * nature + tg_has(area->boundary, site);
        for (int side = 0; side < 2; side++)
            nature = 4 * nature + 2 * tg_has(area->walled[side], site) +
                     tg_has(area->guessed[side], site);
        area->digest += (area->keys[0][site] | 1) * nature;
    }
    for (int byte = 0; byte < TG_MAX_SITES / 8; byte++)
        fill_byte_table(area, byte);
}
