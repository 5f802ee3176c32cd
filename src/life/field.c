#include "life/field.h"

#include "base/random.h"

static tg_sites nearby_sites(const tg_field *field, int site)
{
    tg_sites once = TG_NO_SITES, twice = TG_NO_SITES, rest = field->adjacent[site];
    for (int next; (next = tg_take_site(&rest)) >= 0;) {
        twice |= once & field->adjacent[next];
        once |= field->adjacent[next];
    }
    return twice | field->adjacent[site];
}

static void fill_byte_table(tg_field *field, int byte)
{
    tg_sites *table = field->adjacent_by_byte[byte];
    table[0] = TG_NO_SITES;
    for (int bit = 0; bit < 8 && 8 * byte + bit < field->size; bit++)
        for (int lower = 0; lower < 1 << bit; lower++)
            table[1 << bit | lower] = table[lower] | field->adjacent[8 * byte + bit];
}

void tg_field_finish(tg_field *field)
{
    tg_random random = {0};
    field->all = TG_NO_SITES;
    field->digest = 0;
    for (int site = 0; site < field->size; site++) {
        field->all |= tg_site(site);
        field->nearby[site] = nearby_sites(field, site);
        field->keys[0][site] = tg_random_next(&random);
        field->keys[1][site] = tg_random_next(&random);
        uint64_t nature = field->points[site] + 1;
        for (int side = 0; side < 2; side++)
            nature = 4 * nature + 2 * tg_has(field->walled[side], site) +
                     tg_has(field->guessed[side], site);
        field->digest += (field->keys[0][site] | 1) * nature;
    }
    for (int byte = 0; byte < TG_MAX_SITES / 8; byte++)
        fill_byte_table(field, byte);
}
