/* What a contract can say that the search does not vary, or does not judge. A search of a contract that uses any of it
 * still reports what it finds, but is never exhaustive. */
#ifndef TC_SEARCH_SPACE_UNSEARCHED_H
#define TC_SEARCH_SPACE_UNSEARCHED_H

#include "base/text.h"
#include "contract/contract.h"

typedef enum TcUnsearched {
  TC_UNSEARCHED_VARIABLES,
  TC_UNSEARCHED_ALTERNATIVES,
  TC_UNSEARCHED_BLOCK_CONDITIONS,
  TC_UNSEARCHED_OWN_WEATHER,
  TC_UNSEARCHED_ABSENCE,
  TC_UNSEARCHED_SEVERAL_PLACES,
  TC_UNSEARCHED_CLOSURES,
  TC_UNSEARCHED_SPEED,
  TC_UNSEARCHED_EXPECTATIONS,
  TC_UNSEARCHED_SEATS, /* Only by `diff`. To `verify` they are a capacity. */
  TC_UNSEARCHED_COUNT
} TcUnsearched;

/* A bit for each that the contract uses, seats aside. */
unsigned tc_find_unsearched(const TcContract *contract);
/* Appends their names, as a list. */
void tc_name_unsearched(TcText *text, unsigned features);

#endif
