/* The model of ko threats, which docs/life.md states under "Kos". The solver and the checker both
 * take it from here. A player's `lead` is the number of threats that they have to spare, or less
 * than 0 by the opponent's. Each function keeps the order of leads, so what is true after a move
 * with some lead is true with any greater one. */
#ifndef TG_VERIFY_THREATS_H
#define TG_VERIFY_THREATS_H

#include <stdbool.h>

enum {
    TG_MOST_THREATS = 3
};

static inline bool tg_may_retake(int lead)
{
    return lead > 0;
}

static inline int tg_lead_after_retaking(int lead)
{
    return lead - 1;
}

/* An attacker with a move to spare uses it to remove a threat. */
static inline int tg_lead_after_passing(int lead, bool is_attacker)
{
    return is_attacker && lead < 0 ? lead + 1 : lead;
}

#endif
