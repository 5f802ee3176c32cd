/* The bytes of builtin.bin, which train/ makes and the build turns into an array. */
#ifndef TG_NETWORK_BUILTIN_H
#define TG_NETWORK_BUILTIN_H

#include <stddef.h>

extern const unsigned char tg_builtin_model[];
extern const size_t tg_builtin_model_size;

#endif
