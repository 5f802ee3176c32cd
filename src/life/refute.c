#include "life/refute.h"

#include <limits.h>

#include "life/zone.h"

/* A loss, as it is pieced together from the refutations that it needs. */
typedef struct tally {
    const tg_options *options;
    const tg_scene *scene;
    const tg_contest *contest;
    tg_sites zone;
    int flags, cycle_to;
    const tg_option *longest;
} tally;

static tg_sites with_kin(const tg_options *options, tg_sites set)
{
    for (int i = 0; i < options->kin.count; i++)
        if (tg_any(set & options->kin.sets[i]))
            set |= options->kin.sets[i];
    return set;
}

tg_sites tg_sites_that_matter(const tg_options *options, const tg_field *field, bool *has_idle)
{
    tg_sites matter = field->all;
    *has_idle = false;
    for (int i = 0; i < options->count; i++) {
        if (options->list[i].is_idle) {
            matter &= with_kin(options, tg_option_zone(&options->list[i], field));
            *has_idle = true;
        }
    }
    return matter;
}

static void count_in(tally *t, const tg_option *option)
{
    const tg_knowledge *known = &option->known;
    t->zone |= tg_option_zone(option, t->contest->field);
    t->flags |= known->flags & TG_GROUNDS;
    if (known->flags & TG_BY_CYCLE && known->cycle_to < t->cycle_to)
        t->cycle_to = known->cycle_to;
    if (!t->longest || t->longest->is_idle > option->is_idle ||
        (t->longest->is_idle == option->is_idle && known->work > t->longest->known.work))
        t->longest = option;
}

/* Counts in every play in a set, with the reasons why some are no options.
 * Returns false if one is not refuted. */
static bool cover(tally *t, tg_sites set)
{
    const tg_options *options = t->options;
    const tg_state *state = &t->scene->state;
    if (tg_any(set & options->dormant))
        return false;
    for (const tg_option *option = options->list; option < options->list + options->count;
         option++) {
        if (option->site == TG_SITE_PASS || !tg_has(set, option->site))
            continue;
        if (!tg_option_fails(option))
            return false;
        count_in(t, option);
    }
    for (int i = 0; i < options->kin.count; i++)
        if (tg_any(set & options->kin.sets[i]))
            t->zone |= options->kin.sets[i] | tg_around(t->contest->field, options->kin.sets[i]);
    tg_sites suicides = set & options->suicides;
    for (int site; (site = tg_take_site(&suicides)) >= 0;)
        t->zone |= tg_zone_of_barred(t->scene, t->contest, site);
    if (state->ko != TG_NO_SITE && tg_has(set, state->ko) &&
        tg_in_favour_of(state->mover, state->threats) <= 0) {
        t->flags |= TG_BY_KO;
        t->zone |= t->contest->field->adjacent[state->ko];
    }
    return true;
}

/* The idle move with the smallest zone does most; others count only where they are needed. */
static bool cover_with_idle_moves(tally *t)
{
    const tg_options *options = t->options;
    const tg_field *field = t->contest->field;
    const tg_option *end = options->list + options->count, *best = NULL;
    tg_sites open = options->dormant;
    int least = INT_MAX;
    for (const tg_option *option = options->list; option < end; option++) {
        int size = option->is_idle ? tg_size(tg_option_zone(option, field)) : INT_MAX;
        if (size < least) {
            least = size;
            best = option;
        }
        if (option->site != TG_SITE_PASS && !tg_option_fails(option))
            open |= tg_site(option->site);
    }
    if (!best || (options->may_wait && !tg_option_fails(options->list)))
        return false;
    count_in(t, best);
    tg_sites matter = with_kin(options, t->zone);
    if (options->may_wait)
        count_in(t, options->list);
    for (const tg_option *option = options->list; option < end; option++) {
        if (!option->is_idle)
            continue;
        tg_sites zone = with_kin(options, tg_option_zone(option, field));
        if (tg_any(matter & open & ~zone)) {
            count_in(t, option);
            matter &= zone;
        }
    }
    return cover(t, matter);
}

/* If every play in a zone is refuted within it, the holder can answer all others with a pass. */
static bool cover_standoff(tally *t, const tg_glance *glance)
{
    t->zone = t->contest->stakes;
    if (t->contest->aim == TG_AIM_TWO_EYES)
        t->zone |= glance->room | tg_around(t->contest->field, glance->room);
    t->flags = TG_BY_STANDOFF;
    for (tg_sites covered = TG_NO_SITES;;) {
        t->zone = with_kin(t->options, tg_zone_close(t->scene, t->contest, t->zone));
        tg_sites more = t->zone & ~covered;
        if (!tg_any(more))
            return true;
        covered |= more;
        if (!cover(t, more))
            return false;
    }
}

bool tg_is_refuted(tg_knowledge *loss, const tg_options *options, const tg_scene *scene,
                   const tg_contest *contest, const tg_glance *glance)
{
    const tally start = {options, scene, contest, .cycle_to = INT_MAX};
    tally t = start;
    bool is_lost = cover_with_idle_moves(&t);
    if (!is_lost && scene->state.mover != contest->holder && scene->state.ko == TG_NO_SITE &&
        !options->may_wait) {
        t = start;
        is_lost = cover_standoff(&t, glance);
    }
    if (!is_lost)
        return false;
    if (!glance->prey)
        t.zone |= tg_zone_of_barred(scene, contest, contest->field->subject[contest->prey]);
    loss->flags = TG_SOLVED | t.flags;
    loss->move = t.longest ? t.longest->site : TG_SITE_PASS;
    if (t.flags & TG_BY_CYCLE)
        loss->cycle_to = t.cycle_to;
    else
        loss->zone = tg_zone_close(scene, contest, t.zone);
    return true;
}
