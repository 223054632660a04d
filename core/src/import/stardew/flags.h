/* Writes conditions as a contract states them: by calendar, weather and named flags.
 *
 * A variable's values are grouped so that two share a group unless some variant tells them apart. Each group but the
 * default's is one flag, such as "Hearts:Mira=6+". The default's group holds when none of those is set. */
#ifndef TC_STARDEW_FLAGS_H
#define TC_STARDEW_FLAGS_H

#include "import/stardew/conditions.h"

/* Splits the groups as this condition needs. Call it for every variant before any of the functions below. */
void tc_sdv_separate_values(const SdvCondition *condition);
/* A contract's `when` cannot ask for one flag or another. If the condition does, this narrows it to the first flag,
 * sets `rest` to the others, and returns true. */
bool tc_sdv_split_condition(const SdvMod *mod, SdvCondition *condition, SdvCondition *rest);
/* The names of the flags that must be set. They count as used from now on. */
SdvStrings tc_sdv_use_required_flags(SdvMod *mod, const SdvCondition *condition);
void tc_sdv_put_condition(SdvMod *mod, TcText *out, const char *key, const SdvCondition *condition);
static inline void tc_sdv_put_when(SdvMod *mod, TcText *out, const SdvCondition *condition) {
  tc_sdv_put_condition(mod, out, "when", condition);
}
/* Lists the used flags that cannot be set together, so it comes last. If two would pass for a typo, as those about
 * Sam and Pam can, it also silences that warning. */
void tc_sdv_put_exclusive_flags(SdvMod *mod, TcText *out);

#endif
