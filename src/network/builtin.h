/* The bytes of builtin.bin, which train/ makes. */
#ifndef TG_NETWORK_BUILTIN_H
#define TG_NETWORK_BUILTIN_H

#include <stdint.h>

extern const unsigned char tg_builtin_model[];
extern const uint32_t tg_builtin_model_size;

#endif
