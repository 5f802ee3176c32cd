/* Checking a certificate: a proof of life or death, as tg_solve() writes it. The checker shares no
 * code with the solver's search. docs/certificates.md has the format and the rules. */
#ifndef TENGEN_VERIFY_H
#define TENGEN_VERIFY_H

#include <tengen/fate.h>
#include <tengen/position.h>

#define TG_MAX_CERTIFICATE_SIZE (256 << 20) /* bytes */
#define TG_MAX_CERTIFICATE_AREA 1024        /* points that one claim is about */

/* What is shown for one side to move. */
typedef struct tg_verified_answer {
    tg_colour to_play;
    tg_fate fate;
    tg_point move; /* as in a tg_finding */

    /* In rising order, the stones on whose safety it depends. With none it is a proof. */
    int32_t assumed_count;
    const tg_point *assumed;

    int64_t nodes; /* that were checked */
    tg_point ko;   /* where to_play may not retake at once, or TG_NO_POINT */
} tg_verified_answer;

typedef struct tg_verification {
    const tg_position *position;
    tg_topic topic;
    tg_point stone, rival;
    tg_colour owner; /* of the stone */
    int32_t answer_count;
    tg_verified_answer answers[2];
    int32_t enough_liberties; /* with which a chain has escaped; 0 for the other topics */
} tg_verification;

/* Succeeds only if the certificate holds. Otherwise the error names the first fault. */
TG_API tg_status tg_verify(tg_verification **out, const void *bytes, size_t size, tg_error *err);
TG_API void tg_verification_free(tg_verification *verification);

#endif
