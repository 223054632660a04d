/* The state of a game as variables of up to 32 values each, and conditions on them. */
#ifndef TC_STARDEW_CONDITIONS_H
#define TC_STARDEW_CONDITIONS_H

#include "import/stardew/strings.h"

typedef struct SdvMod SdvMod;
typedef uint32_t SdvValueSet; /* A bit for each value of a variable. */

enum { SDV_MAX_VALUES = 32, SDV_MAX_TERMS = 24, SDV_NO = 1, SDV_YES = 2 };

typedef struct SdvVariable {
  const char *name;
  SdvStrings values; /* The first is the one that holds when no flag is set. */
  SdvValueSet all;   /* Every bit if it is open, that is, if it gains values as they are met. */
  bool is_number;
  bool is_marriage; /* At most one of these is yes. */

  SdvValueSet same_flag[SDV_MAX_VALUES]; /* For each value, those that no variant tells from it: they share a flag. */
  SdvValueSet used;
} SdvVariable;

/* Each of these finds the variable of that name, or makes it. */
SdvVariable *tc_sdv_enum_variable(SdvMod *mod, const char *name, SdvStrings values);
SdvVariable *tc_sdv_open_variable(SdvMod *mod, const char *name, const char *usual_value);
SdvVariable *tc_sdv_number_variable(SdvMod *mod, const char *name, int first, int last);
SdvVariable *tc_sdv_flag_variable(SdvMod *mod, const char *prefix, const char *name);
/* The value's bit. An open variable gains the value if there is room; otherwise 0. */
SdvValueSet tc_sdv_find_or_add_value(SdvMod *mod, SdvVariable *variable, const char *value);
static inline bool tc_sdv_is_open(const SdvVariable *variable) { return variable->all == UINT32_MAX; }

typedef struct SdvTerm {
  SdvVariable *variable;
  SdvValueSet values;
} SdvTerm;

/* Every term must hold, so zeroed is always. */
typedef struct SdvCondition {
  int count;
  SdvTerm terms[SDV_MAX_TERMS];
} SdvCondition;

SdvValueSet tc_sdv_allowed_values(const SdvCondition *condition, const SdvVariable *variable);
/* These two return false if the condition can no longer hold. */
bool tc_sdv_set_term(SdvMod *mod, SdvCondition *condition, SdvVariable *variable, SdvValueSet values);
bool tc_sdv_intersect(SdvMod *mod, SdvCondition *condition, const SdvCondition *other);
bool tc_sdv_test_overlap(SdvMod *mod, const SdvCondition *a, const SdvCondition *b);
bool tc_sdv_implies(const SdvCondition *a, const SdvCondition *b);
/* Widens `a` to "a or b" if one condition can say that. */
bool tc_sdv_try_union(SdvMod *mod, SdvCondition *a, const SdvCondition *b);
/* Whether it rests on more than the calendar and the weather. */
bool tc_sdv_depends_on_flags(const SdvMod *mod, const SdvCondition *condition);
bool tc_sdv_becomes_flags(const SdvMod *mod, const SdvVariable *variable);

/* Runs a computation once for each way that its questions about the game can be answered:
 *   do result = compute(&cases); while (tc_sdv_next_case(&cases));
 * After each run, `now` is exactly the condition under which the result holds. */
typedef struct SdvCases {
  SdvMod *mod;
  const SdvCondition *given;
  SdvCondition now;
  uint64_t refusals; /* A bit for each open question so far. */
  int asked;
} SdvCases;

bool tc_sdv_branch_on(SdvCases *cases, SdvVariable *variable, SdvValueSet values);
const char *tc_sdv_branch_on_value(SdvCases *cases, SdvVariable *variable);
bool tc_sdv_next_case(SdvCases *cases);

#endif
