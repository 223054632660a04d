/* What every export shares. wasm/api/module.ts is the other side. */
#ifndef TC_WASM_BOUNDARY_H
#define TC_WASM_BOUNDARY_H

#include "townclock.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) export_##name
#define IMPORT(name) __attribute__((import_module("env"), import_name(#name))) name
#else
#define EXPORT(name) export_##name
#define IMPORT(name) name
#endif

/* Holds a result until JavaScript has read it. */
void set_result(TcResult result);

/* For the core to allocate from. After an input could not be copied in, it has no memory until the call is answered, so
 * the core itself refuses the call in the right shape. */
extern const TcAllocator allocator;

/* Text from JavaScript as a C string. No id or time holds a NUL, so text that does becomes "". */
const char *as_c_string(char *text, size_t size);

/* Exports a call of the core that takes one document. */
#define EXPORT_DOCUMENT_CALL(name)                                                                                     \
  void EXPORT(name)(const void *bytes, size_t size) { set_result(tc_##name(&allocator, (TcInput){bytes, size})); }

#endif
