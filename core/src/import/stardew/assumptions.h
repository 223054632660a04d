/* The state of the game while one day of the current NPC is played. It is not given, but assumed along the way.
 *
 * Say that the game asks whether it rains. If some rainy state has no variant yet, the answer is yes, and rain is added
 * to `when`. If every rainy state has one, the answer is no. So the day that comes out is right for every state in
 * which `when` holds and that no earlier variant covers, which is what the next variant of a first-match list needs. */
#ifndef TC_STARDEW_ASSUMPTIONS_H
#define TC_STARDEW_ASSUMPTIONS_H

#include "import/stardew/conditions.h"

/* Start with `when` zeroed. */
typedef struct SdvAssumptions {
  SdvMod *mod;
  SdvCondition when; /* All that has been assumed. */
  bool can_marry;    /* Otherwise the NPC is never taken to be married. */
} SdvAssumptions;

/* Each of these assumes something if it can, and returns whether that now holds. */
bool tc_sdv_assume(SdvAssumptions *assumptions, const SdvCondition *condition);
bool tc_sdv_assume_value(SdvAssumptions *assumptions, SdvVariable *variable, SdvValueSet values);
/* Assumes both or neither. */
bool tc_sdv_assume_value_and(SdvAssumptions *assumptions, SdvVariable *variable, SdvValueSet values,
                             const SdvCondition *condition);
/* The same for rain of any kind. */
bool tc_sdv_assume_rain_and(SdvAssumptions *assumptions, const SdvCondition *condition);
bool tc_sdv_assume_married(SdvAssumptions *assumptions);

#endif
