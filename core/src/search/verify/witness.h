/* From a case that should show a fault to an issue with the plainest scenario that does. */
#ifndef TC_SEARCH_VERIFY_WITNESS_H
#define TC_SEARCH_VERIFY_WITNESS_H

#include "search/cases/case.h"
#include "search/verify/verification.h"

/* What to look at: an NPC's own faults, a place's capacity, or an expectation, for everyone or for one NPC. */
typedef struct TcSuspect {
  const TcActor *actor;
  const TcLocation *location;
  const TcExpectation *expectation;
} TcSuspect;

/* Plays the case, and reports each new fault of the suspect's that it shows. Returns whether there was any. */
bool tc_report_case(TcVerification *verification, TcSuspect suspect, const TcCase *found);
/* The same for a case that is sure to show one, unless its pins cannot be written. */
void tc_report_sure_case(TcVerification *verification, TcSuspect suspect, const TcCase *found);

#endif
