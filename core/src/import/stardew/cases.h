/* Runs a computation once for each case of the game's state that it can tell apart:
 *
 *   do result = compute(&cases); while (tc_sdv_next_case(&cases));
 *
 * The computation looks at the state only through tc_sdv_branch_on. Its branches form a tree, which the runs walk
 * depth first, yes before no. After each run, `current` is exactly the condition under which the result holds. */
#ifndef TC_STARDEW_CASES_H
#define TC_STARDEW_CASES_H

#include "import/stardew/conditions.h"

/* Start with `current` equal to `*given`, and the rest zeroed. */
typedef struct SdvCases {
  SdvMod *mod;
  const SdvCondition *given; /* Holds in every case. */
  SdvCondition current;
  uint64_t no_branches; /* Bit i is set if this run says no at the i-th branch that could go either way. */
  int depth;            /* How many such branches this run has passed. */
} SdvCases;

/* Returns whether the variable has one of the values in this case, and narrows the case to fit. */
bool tc_sdv_branch_on(SdvCases *cases, SdvVariable *variable, SdvValueSet values);
/* The same for each term of a condition. */
bool tc_sdv_branch_on_condition(SdvCases *cases, const SdvCondition *condition);
/* The same for the variable's exact value. */
const char *tc_sdv_branch_on_value(SdvCases *cases, SdvVariable *variable);
/* Returns false when no case, or no budget, is left. */
bool tc_sdv_next_case(SdvCases *cases);

#endif
