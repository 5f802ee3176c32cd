#include "bindings/wasm/runtime/wasm.h"
