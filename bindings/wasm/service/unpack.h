/* is_packed() and unpack_records(), for the options of a service. */
#ifndef BINDINGS_WASM_SERVICE_UNPACK_H
#define BINDINGS_WASM_SERVICE_UNPACK_H

#include "app/input/archive_magic.h"
#include "app/input/packed_records.h"

#endif
