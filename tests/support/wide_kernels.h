/* The AVX-512 kernels for a processor that lacks them: the same source, packing, widths and block
 * of registers, with each instruction written out in plain C. */
#ifndef TEST_WIDE_KERNELS_H
#define TEST_WIDE_KERNELS_H

#include "network/kernels.h"

const tg_kernels *wide_kernels(void);

#endif
