/* The kernels for any processor, in the compiler's own vectors. */
#include "network/kernels.h"

#define NAME "portable"
#define TARGET

enum {
    LANES = 4,
    MOST_ROWS = 3,
    BLOCK_PANELS = 1
};

#include "network/kernels_generic.h"

#include "network/kernels_body.h"

const tg_kernels *tg_kernels_portable(void)
{
    return &KERNELS;
}
