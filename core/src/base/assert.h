/* Assertions for the core's own invariants. Bad input is never one: it is reported as an issue.
 *
 * They are on where TC_ASSERTIONS is defined, as in the native tests and the fuzzers. A release has none, whatever
 * NDEBUG says, because the library must never abort a game. */
#ifndef TC_BASE_ASSERT_H
#define TC_BASE_ASSERT_H

#ifdef TC_ASSERTIONS
#undef NDEBUG
#include <assert.h>
#define TC_ASSERT(condition) assert(condition)
#else
/* Still compiled, so that it cannot go stale, but never run. */
#define TC_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#endif
