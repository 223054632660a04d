/* Conditions on the state of a game. A condition is an AND of terms, and a term says that one variable has one of a set
 * of values. So conditions can be intersected and compared a term at a time. */
#ifndef TC_STARDEW_CONDITIONS_H
#define TC_STARDEW_CONDITIONS_H

#include "import/stardew/variables.h"

enum { SDV_MAX_TERMS = 24 };

typedef struct SdvTerm {
  SdvVariable *variable;
  SdvValueSet values;
} SdvTerm;

/* Zeroed, it always holds. */
typedef struct SdvCondition {
  int count;
  SdvTerm terms[SDV_MAX_TERMS];
} SdvCondition;

static inline SdvCondition tc_sdv_single_term(SdvVariable *variable, SdvValueSet values) {
  return (SdvCondition){.count = 1, .terms = {{.variable = variable, .values = values}}};
}

SdvValueSet tc_sdv_allowed_values(const SdvCondition *condition, const SdvVariable *variable);
bool tc_sdv_implies(const SdvCondition *a, const SdvCondition *b);
/* Whether it depends on more than the calendar and the weather. */
bool tc_sdv_depends_on_flags(const SdvMod *mod, const SdvCondition *condition);
/* Returns whether both can hold at once, and charges the budget for the test. */
bool tc_sdv_test_overlap(SdvMod *mod, const SdvCondition *a, const SdvCondition *b);

/* These three return false if the condition can no longer hold. The first replaces the variable's term, and the others
 * add to what the condition asks. */
bool tc_sdv_set_term(SdvMod *mod, SdvCondition *condition, SdvVariable *variable, SdvValueSet values);
bool tc_sdv_restrict(SdvMod *mod, SdvCondition *condition, SdvVariable *variable, SdvValueSet values);
bool tc_sdv_intersect(SdvMod *mod, SdvCondition *condition, const SdvCondition *other);
void tc_sdv_remove_term(SdvCondition *condition, const SdvVariable *variable);
/* Widens `a` to "a or b" and returns true, if `a` implies `b` or they differ in one term. */
bool tc_sdv_try_union(SdvMod *mod, SdvCondition *a, const SdvCondition *b);

#endif
