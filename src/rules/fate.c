/* The names of fates, and what each is worth to a player. */
#include <tengen/fate.h>

#include "base/memory.h"

const char *tg_fate_name(tg_fate fate)
{
    static const char *const NAMES[] = {"unknown", "alive", "dead",     "seki",    "ko",
                                        "black",   "white", "captured", "escapes", "unstable"};
    return NAMES[(unsigned)fate < TG_COUNT_OF(NAMES) ? fate : TG_FATE_UNKNOWN];
}

int32_t tg_fate_rank(tg_fate fate, tg_topic topic, tg_colour owner, tg_colour player)
{
    bool is_attacker = topic == TG_TOPIC_GROUP && player != owner;
    switch (fate) {
    case TG_FATE_ALIVE:
    case TG_FATE_ESCAPES:
        return player == owner ? 3 : 0;
    case TG_FATE_DEAD:
    case TG_FATE_CAPTURED:
        return player == owner ? 0 : 3;
    case TG_FATE_BLACK_WINS:
        return player == TG_BLACK ? 3 : 0;
    case TG_FATE_WHITE_WINS:
        return player == TG_WHITE ? 3 : 0;
    case TG_FATE_SEKI:
        return is_attacker ? 1 : 2;
    case TG_FATE_KO:
        return is_attacker ? 2 : 1;
    default:
        return -1;
    }
}
