/* The state of the game while one day of the current NPC is played. It is not given, but assumed along the way.
 *
 * Each time that the game would test something, it is assumed to be true if that leaves some state which none of the
 * NPC's variants so far covers. Otherwise it is false in all that is uncovered. So the day that comes out is right for
 * every uncovered state in which `when` holds, which is just what the next variant of a first-match list needs. */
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
