/* The questions of life and death, and their answers. life.h finds them and verify.h checks them.
 */
#ifndef TENGEN_FATE_H
#define TENGEN_FATE_H

#include <tengen/base.h>

typedef enum tg_topic {
    TG_TOPIC_GROUP = 0,  /* the life of a stone, and with it of its group */
    TG_TOPIC_RACE = 1,   /* which of two opposing stones is captured first */
    TG_TOPIC_CAPTURE = 2 /* whether one chain can be taken before it gets clear */
} tg_topic;

typedef enum tg_fate {
    TG_FATE_UNKNOWN = 0,
    TG_FATE_ALIVE = 1, /* of a group */
    TG_FATE_DEAD = 2,
    TG_FATE_SEKI = 3,       /* of a group; or of a race, where neither side can capture */
    TG_FATE_KO = 4,         /* of any topic: ko threats elsewhere decide */
    TG_FATE_BLACK_WINS = 5, /* of a race */
    TG_FATE_WHITE_WINS = 6,
    TG_FATE_CAPTURED = 7, /* of a chain */
    TG_FATE_ESCAPES = 8,
    TG_FATE_UNSTABLE = 9 /* as a status only: whoever moves first decides */
} tg_fate;

/* "alive", "dead", "seki", "ko", "black", "white", "captured", "escapes", "unstable", "unknown". */
TG_API const char *tg_fate_name(tg_fate fate);

/* How good a fate is for a player, where `owner` has the stone asked about: 0 for the worst, 1 for
 * a ko, 2 for a seki, 3 for the best; for the opponent of a group, a seki is 1 and a ko 2.
 * -1 if it is unknown or unstable. A move works if it keeps the rank of the finding's fate. */
TG_API int32_t tg_fate_rank(tg_fate fate, tg_topic topic, tg_colour owner, tg_colour player);

#endif
