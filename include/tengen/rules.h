/* A rule set is a row of independent options, and a preset is a row with a name.
 * Start from a preset, then change fields directly or by name. */
#ifndef TENGEN_RULES_H
#define TENGEN_RULES_H

#include <tengen/base.h>

typedef enum tg_counting {
    TG_COUNTING_TERRITORY = 0, /* territory and prisoners */
    TG_COUNTING_AREA = 1,      /* territory and stones on the board */
    TG_COUNTING_STONES = 2     /* area, less the two eyes that each group cannot fill */
} tg_counting;

typedef enum tg_ko_rule {
    TG_KO_SIMPLE = 0,
    TG_KO_POSITIONAL = 1,
    TG_KO_SITUATIONAL = 2,
    TG_KO_NATURAL_SITUATIONAL = 3
} tg_ko_rule;

/* What follows, under simple ko, when a cycle of board plays has been played round twice. */
typedef enum tg_long_cycle {
    TG_CYCLE_PLAY_ON = 0,
    TG_CYCLE_NO_RESULT = 1,
    TG_CYCLE_DRAW = 2
} tg_long_cycle;

typedef enum tg_suicide {
    TG_SUICIDE_NONE = 0,
    TG_SUICIDE_MULTI = 1, /* of two or more stones */
    TG_SUICIDE_ALL = 2
} tg_suicide;

typedef enum tg_ties {
    TG_TIES_WHITE = 0,
    TG_TIES_DRAW = 1,
    TG_TIES_BLACK = 2,
    TG_TIES_BLACK_IF_EVEN = 3 /* and White in a handicap game */
} tg_ties;

typedef enum tg_placement {
    TG_PLACEMENT_FREE = 0,
    TG_PLACEMENT_FIXED = 1,
    TG_PLACEMENT_EITHER = 2, /* fixed where the board has such a handicap, else free */
    TG_PLACEMENT_UNSET = 3   /* the rules are silent; a handicap is placed freely */
} tg_placement;

typedef enum tg_handicap_order {
    TG_ORDER_EUROPEAN = 0, /* the third stone on D16 */
    TG_ORDER_JAPANESE = 1  /* on Q4 */
} tg_handicap_order;

/* White's points for N handicap stones. A count by territory has no need of them. */
typedef enum tg_compensation {
    TG_COMPENSATION_NONE = 0,
    TG_COMPENSATION_N = 1,
    TG_COMPENSATION_N_MINUS_1 = 2
} tg_compensation;

typedef enum tg_start {
    TG_START_EMPTY = 0,
    TG_START_OLD_CHINESE = 1,
    TG_START_TIBETAN = 2
} tg_start;

/* What happens when passes have stopped play. */
typedef enum tg_ending {
    TG_ENDING_AGREE = 0,          /* dead stones are agreed, or play resumes in the same order */
    TG_ENDING_OPPONENT_FIRST = 1, /* likewise, but the opponent of whoever resumes moves first */
    TG_ENDING_AGREE_OR_STAY = 2,  /* in the same order; if both then just pass, all stones stay */
    TG_ENDING_AS_IT_STANDS = 3    /* the board is counted at once, with no stone dead */
} tg_ending;

typedef struct tg_rules {
    const char *preset; /* the name of the preset that this started from; static text */
    tg_counting counting;
    tg_ko_rule ko;
    tg_long_cycle long_cycle;
    tg_suicide suicide;
    tg_ties ties;
    tg_placement placement;
    tg_handicap_order handicap_order;
    tg_compensation compensation;
    tg_start start;
    tg_ending ending;
    bool seki_points;       /* eyes in seki count */
    bool strict_territory;  /* territory needs two eyes, and an eye that must be filled is none */
    bool pass_stones;       /* a pass hands over a prisoner, and White passes last */
    bool three_passes;      /* it takes three passes in a row to stop play, not two */
    bool first_pass_point;  /* White gains a point by being the first to pass */
    bool first_capture;     /* the first to capture wins */
    bool emptied_point_ban; /* no play on a point that the opponent has just emptied */
    bool corner_bonus;      /* 20 points for all four corner points; 5 more with the centre */
    tg_score komi;          /* in an even game */
    tg_score handicap_komi; /* in a game with a handicap */
    bool button;            /* the first pass takes half a point, and does not help to stop play */
} tg_rules;

typedef struct tg_preset {
    tg_rules rules;
    const char *title;    /* "Japanese, 1989" */
    const char *sgf_name; /* what a record's RU property calls it */
    const char *caveat;   /* what is approximated or unverified, or NULL */
} tg_preset;

/* An option as people and records spell it. */
typedef struct tg_rule_option {
    const char *name;          /* "ko" */
    const char *const *values; /* the spellings in the order of the enum, then NULL */
    const char *meaning;       /* one line */
} tg_rule_option;

/* The presets and the options, from index 0; NULL past the last. Preset 0 is the default. */
TG_API const tg_preset *tg_preset_at(int32_t index);
TG_API const tg_rule_option *tg_rule_option_at(int32_t index);

/* The preset of this name or common alias, in any case, or NULL. */
TG_API const tg_preset *tg_preset_find(const char *name);

/* Copies a preset. The error for an unknown name lists the known ones. */
TG_API tg_status tg_rules_named(tg_rules *out, const char *name, tg_error *err);

/* Sets an option by name: ("ko", "positional"). "komi" sets both komi fields. */
TG_API tg_status tg_rules_set(tg_rules *rules, const char *option, const char *value,
                              tg_error *err);

/* The spelling of an option's value, or NULL if there is no such option. Komi is none. */
TG_API const char *tg_rules_get(const tg_rules *rules, const char *option);

#define TG_RULES_TEXT_SIZE 512

/* Writes the preset and the options that differ from it, "chinese ko=positional", or with `all`
 * every option; returns text. Komi is left out, since a record holds it apart. */
TG_API const char *tg_rules_format(const tg_rules *rules, bool all, char text[TG_RULES_TEXT_SIZE]);

/* Applies such text to *rules: a preset's name replaces them, and "option=value" changes one. */
TG_API tg_status tg_rules_apply(tg_rules *rules, const char *text, tg_error *err);

#endif
