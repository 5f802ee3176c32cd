/* Marks the functions that cross between a module and JavaScript. */
#ifndef BINDINGS_WASM_RUNTIME_WASM_H
#define BINDINGS_WASM_RUNTIME_WASM_H

/* Only JavaScript calls an export, so no header declares one. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

#ifdef __wasm__
#define EXPORT_AS(name) __attribute__((used, export_name(#name)))
#define IMPORT_AS(name) __attribute__((import_module("host"), import_name(#name)))
#else /* for the linter */
#define EXPORT_AS(name) __attribute__((used))
#define IMPORT_AS(name)
#endif

/* EXPORT(int, add)(int a, int b) { ... } defines exports.add. */
#define EXPORT(type, name) EXPORT_AS(name) type wasm_##name

/* IMPORT(void, warn)(const char *line); declares host_warn(), which is imports.host.warn. */
#define IMPORT(type, name) IMPORT_AS(name) extern type host_##name

#endif
