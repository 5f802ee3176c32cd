/* An eye game can go round in cycles, so the counts of all fillings start as endless and are
 * lowered until none changes. That is done twice: with every ko and the last liberty granted to the
 * attacker, and with both granted to the owner. The advice is the best move of each. */
#include "life/search/eye_game.h"

#include <string.h>

#include "base/memory.h"

enum {
    ENDLESS = 100,
    IS_ENDLESS = 1 << 15, /* in advice */
    IS_URGENT = 1 << 14,  /* the owner would gain by a move */

    /* What a play leads to: a filling with these flags, or nothing. */
    FILLING = (1 << 15) - 1,
    IS_KO = 1 << 15,
    IS_LAST = 1 << 16, /* it is legal only if it captures the chain */
    CAPTURES = 1 << 17,
    ILLEGAL = 1 << 18
};

/* Sets here have a bit for each site of the eye game. */
typedef struct study {
    int size, fillings;
    unsigned all, touching, connections;
    uint16_t around[1 << TG_LARGEST_EYE_GAME], ternary[1 << TG_LARGEST_EYE_GAME];
    uint32_t after[TG_EYE_GAME_FILLINGS][2][TG_LARGEST_EYE_GAME];
    bool has_no_liberty[TG_EYE_GAME_FILLINGS]; /* the chain has no liberty here */
    uint8_t count[TG_EYE_GAME_FILLINGS][2];    /* by whether the attacker moves */
    int8_t best[TG_EYE_GAME_FILLINGS]; /* the attacker's play, which is sure to get further */
} study;

size_t tg_eye_game_study_size(void)
{
    return sizeof(study);
}

static unsigned flood(const study *s, unsigned seeds, unsigned through)
{
    for (unsigned more; (more = s->around[seeds] & through & ~seeds);)
        seeds |= more;
    return seeds;
}

/* The stones of a side that have no liberty and no path to the given sites. */
static unsigned surrounded(const study *s, unsigned stones, unsigned empty, unsigned safe)
{
    return stones & ~flood(s, stones & (s->around[empty] | safe), stones);
}

static bool has_no_liberty(const study *s, unsigned own, unsigned empty)
{
    return !((s->touching | s->around[flood(s, own & s->touching, own)]) & empty);
}

/* The owner's stones come first. */
static uint32_t play(const study *s, const unsigned before[2], int mover, int site)
{
    unsigned stone = 1U << site, safe[2] = {s->touching, s->connections};
    unsigned stones[2] = {before[0], before[1]};
    if ((stones[0] | stones[1]) & stone)
        return ILLEGAL;
    stones[mover] |= stone;
    unsigned empty = s->all & ~stones[0] & ~stones[1];
    unsigned captured = surrounded(s, stones[!mover], empty, safe[!mover]);
    stones[!mover] &= ~captured;
    empty |= captured;
    uint32_t result =
        (s->ternary[stones[0]] + 2 * s->ternary[stones[1]]) | (captured ? CAPTURES : 0);
    if (surrounded(s, stones[mover], empty, safe[mover]) & stone)
        return mover && has_no_liberty(s, stones[0], empty) ? result | IS_LAST : ILLEGAL;
    bool is_ko = captured && !(captured & (captured - 1)) && !(safe[mover] & stone) &&
                 !(s->around[stone] & ~before[!mover]);
    return result | (is_ko ? IS_KO : 0);
}

static void list_plays(study *s)
{
    for (unsigned own = 0; own <= s->all; own++) {
        unsigned rest = s->all & ~own, theirs = 0;
        do {
            int filling = s->ternary[own] + 2 * s->ternary[theirs];
            s->has_no_liberty[filling] = has_no_liberty(s, own, rest & ~theirs);
            for (int i = 0; i < 2 * s->size; i++)
                s->after[filling][i % 2][i / 2] = play(s, (unsigned[]){own, theirs}, i % 2, i / 2);
        } while ((theirs = (theirs - rest) & rest));
    }
}

/* The count after the owner's best play, less the move that it costs. */
static int defend(const study *s, int filling, uint32_t barred, int *site)
{
    int most = -1;
    for (int i = 0; i < s->size; i++) {
        uint32_t next = s->after[filling][0][i];
        int count = next & barred ? -1 : s->count[next & FILLING][1];
        count -= count != ENDLESS;
        if (count > most) {
            most = count;
            *site = i;
        }
    }
    return most;
}

/* Returns whether a count fell. */
static bool lower(study *s, int filling, const uint32_t barred[2])
{
    uint8_t *count = s->count[filling], before[2] = {count[0], count[1]};
    for (int i = 0; i < s->size; i++) {
        uint32_t next = s->after[filling][1][i];
        int moves = next & barred[1] ? ENDLESS
                    : next & IS_LAST ? 1
                                     : 1 + s->count[next & FILLING][0];
        if (moves < count[1]) {
            count[1] = moves;
            s->best[filling] = i;
        }
    }
    int site, defended = defend(s, filling, barred[0], &site);
    count[0] = defended > count[1] ? defended : count[1];
    return count[0] != before[0] || count[1] != before[1];
}

static void advise(tg_eye_game *eye_game, study *s, bool favours_attacker)
{
    uint32_t barred[2] = {ILLEGAL, ILLEGAL};
    barred[!favours_attacker] |= IS_KO | (eye_game->is_eye ? 0 : IS_LAST);
    for (int filling = 0; filling < s->fillings; filling++) {
        s->count[filling][0] = ENDLESS;
        s->count[filling][1] = s->has_no_liberty[filling] ? 0 : ENDLESS;
        s->best[filling] = -1;
    }
    for (bool has_fallen = true; has_fallen;) {
        has_fallen = false;
        for (int filling = s->fillings - 1; filling >= 0; filling--)
            has_fallen |= lower(s, filling, barred);
    }
    for (int filling = 0; filling < s->fillings; filling++) {
        int count = s->count[filling][1], site = 0;
        if (s->best[filling] >= 0)
            eye_game->advice[1][filling] |= 1 << s->best[filling];
        if (count == ENDLESS && favours_attacker)
            eye_game->advice[1][filling] |= IS_ENDLESS;
        int defended = count == ENDLESS ? -1 : defend(s, filling, barred[0], &site);
        if (defended >= count)
            eye_game->advice[0][filling] |= 1 << site;
        if (defended > count)
            eye_game->advice[1][filling] |= IS_URGENT;
    }
}

static unsigned in_eye_game(const tg_eye_game *eye_game, tg_sites set)
{
    unsigned bits = 0;
    for (int i = 0; i < eye_game->size; i++)
        bits |= (unsigned)tg_has(set, eye_game->site_at[i]) << i;
    return bits;
}

bool tg_eye_game_study(tg_eye_game *eye_game, const tg_search_area *area, tg_sites connections)
{
    study *s = TG_NEW(study, 1);
    if (!s)
        return false;
    eye_game->size = 0;
    for (tg_sites rest = eye_game->sites; tg_any(rest);)
        eye_game->site_at[eye_game->size++] = tg_take_site(&rest);
    s->size = eye_game->size;
    s->all = (1U << s->size) - 1;
    s->touching = in_eye_game(eye_game, tg_around(area, eye_game->chain));
    s->connections = in_eye_game(eye_game, connections);
    s->fillings = 1;
    for (int i = 0; i < s->size; i++, s->fillings *= 3) {
        unsigned adjacent = in_eye_game(eye_game, area->adjacent[eye_game->site_at[i]]);
        for (unsigned lower_bits = 0; lower_bits < 1U << i; lower_bits++) {
            s->around[1U << i | lower_bits] = s->around[lower_bits] | adjacent;
            s->ternary[1U << i | lower_bits] = s->ternary[lower_bits] + s->fillings;
        }
    }
    eye_game->is_eye = !s->connections;
    memset(eye_game->advice, 0, sizeof eye_game->advice);
    list_plays(s);
    advise(eye_game, s, true);
    advise(eye_game, s, false);
    for (int filling = 0; filling < s->fillings; filling++)
        for (int i = 0; i < s->size; i++)
            if (s->after[filling][0][i] & CAPTURES)
                eye_game->advice[0][filling] |= 1 << i;
    tg_free(s);
    return true;
}

bool tg_eye_game_advise(const tg_eye_game *eye_game, const tg_state *state, bool may_put_off,
                        tg_sites *plays)
{
    int filling = 0;
    for (int i = eye_game->size - 1; i >= 0; i--)
        filling = 3 * filling + tg_has(state->stones[eye_game->side], eye_game->site_at[i]) +
                  2 * tg_has(state->stones[!eye_game->side], eye_game->site_at[i]);
    if (eye_game->advice[1][filling] & IS_ENDLESS)
        return false;
    *plays = TG_NO_SITES;
    unsigned bits = eye_game->advice[state->mover != eye_game->side][filling];
    if (may_put_off && eye_game->is_eye && !(bits & IS_URGENT))
        return true;
    for (bits &= ~IS_URGENT; bits; bits &= bits - 1)
        *plays |= tg_site(eye_game->site_at[__builtin_ctz(bits)]);
    return true;
}
