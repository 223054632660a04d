/* Integer helpers whose results are the same on every platform. */
#ifndef TC_BASE_NUMBERS_H
#define TC_BASE_NUMBERS_H

#include <stdint.h>

enum { TC_DAY = 1440 /* minutes */ };

static inline int tc_min(int a, int b) { return a < b ? a : b; }
static inline int tc_max(int a, int b) { return a > b ? a : b; }
static inline int tc_compare(int a, int b) { return (a > b) - (a < b); }

/* Division and remainder that round down, for days before the first. */
static inline int tc_floor_div(int a, int b) { return a / b - (a % b < 0); }
static inline int tc_floor_mod(int a, int b) { return a % b + (a % b < 0 ? b : 0); }

/* Rounds a positive quotient up. A hair above a whole number, as 3 / 0.1 is in binary, counts as that number. */
static inline int tc_round_up(double value) {
  int whole = (int)value;
  return value - whole > value * 1e-12 ? whole + 1 : whole;
}

/* Folds a value into a hash. Seeded chance is built on it, so stored scenarios depend on it never changing. */
static inline uint64_t tc_mix(uint64_t hash, uint64_t value) {
  hash = (hash + 0x9e3779b97f4a7c15U) ^ (value * 0xd6e8feb86659fd93U);
  hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9U;
  hash = (hash ^ (hash >> 27)) * 0x94d049bb133111ebU;
  return hash ^ (hash >> 31);
}

#endif
