/* Proving an answer: the searches that its fate calls for, and the checker's word on them. */
#ifndef TG_LIFE_PROOF_H
#define TG_LIFE_PROOF_H

#include "life/reading.h"
#include "life/region/area_choice.h"

/* An answer that the checker has accepted. Starts as {0}. */
typedef struct tg_proof {
    tg_certified_answer answer;
    tg_arena arena;
} tg_proof;

/* What is to be proved, on the chooser's present area. */
typedef struct tg_proof_request {
    const tg_reader *reader;
    const tg_area_chooser *chooser;
    const tg_certified_question *question;
    tg_point ko;
    tg_state state;
    tg_fate fate;
    int move; /* with which the mover's claims must begin; TG_NO_SITE for any */

    /* For a ko: whose stone it is about, and the threats with which the mover wins it. */
    int ko_defender, ko_threats;
    size_t most_bytes;

    /* May be NULL. Called before each claim is searched for, to change the area's walls for its
     * winner. The sites must stay the same. */
    void (*choose_walls)(void *context, int winner);
    void *context;
} tg_proof_request;

typedef enum tg_proof_result {
    TG_PROOF_FOUND,
    TG_PROOF_NONE,      /* there is none on this area */
    TG_PROOF_UNFINISHED /* the budget ran out */
} tg_proof_result;

/* If one is found it replaces *proof, and *shown is the search of its first claim. */
tg_proof_result tg_prove(tg_proof *proof, tg_reading *shown, const tg_proof_request *request);

/* A proof with no move in it: the loser's stone is off the board, or the winner's is
 * unconditionally alive. The checker's refusal is TG_ERROR_FORMAT. */
tg_status tg_prove_end(tg_proof *proof, const tg_certified_question *question, tg_fate fate,
                       tg_colour winner, tg_colour to_play);

/* From a proof with the other side to move, one in which the mover passes. Claims that the mover
 * loses come from *proof, if `has_answer`. The result refers to both proofs' arenas. */
tg_status tg_prove_by_passing(tg_proof *proof, bool has_answer, const tg_proof *other,
                              const tg_certified_question *question);

#endif
