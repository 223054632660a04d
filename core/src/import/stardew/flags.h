/* Conditions as a contract states them: calendar, weather and named flags. */
#ifndef TC_STARDEW_FLAGS_H
#define TC_STARDEW_FLAGS_H

#include "import/stardew/npc.h"

/* Tell it of every condition first: values that none of them tells apart share one flag. */
void tc_sdv_distinguish(const SdvCondition *condition);
/* A `when` cannot ask for one flag or another. If the condition does, this narrows it to the first flag, sets `rest`
 * to the others, and returns true. */
bool tc_sdv_split_condition(SdvMod *mod, SdvCondition *condition, SdvCondition *rest);
/* The flags that must be set, or those that must not. */
SdvStrings tc_sdv_flag_names(SdvMod *mod, const SdvCondition *condition, bool are_set);
void tc_sdv_put_when(SdvMod *mod, TcText *out, const SdvCondition *condition);
/* For the flags that have been written. */
void tc_sdv_put_exclusive_flags(SdvMod *mod, TcText *out);

#endif
