/* The binary is loaded by src/instance.ts, and by none of Emscripten's JavaScript. */
#ifndef SRK_JS_HOST_H
#define SRK_JS_HOST_H

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((used, export_name(#name)))
#else /* For tools that read this as native C. */
#define IMPORT(name)
#define EXPORT(name)
#endif

#endif
