#include "boundary.h"

void EXPORT(decode)(const void *bytes, size_t size) { answer(tc_decode(&allocator, (TcInput){bytes, size})); }
