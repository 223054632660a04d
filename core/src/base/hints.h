/* Hints to the compiler about inlining, which change no result. They are on the path of each decision, and keep what
 * few towns use out of it. Without those that force inlining, a day of 1,000 NPCs takes 20% more instructions. */
#ifndef TC_BASE_HINTS_H
#define TC_BASE_HINTS_H

#ifdef __GNUC__
#define TC_NEVER_INLINE __attribute__((noinline))
#define TC_ALWAYS_INLINE __attribute__((always_inline)) inline
#else
#define TC_NEVER_INLINE
#define TC_ALWAYS_INLINE inline
#endif

#endif
