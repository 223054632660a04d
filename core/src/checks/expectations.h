/* Checks that a run keeps the contract's expectations. Each is reported once, for the first time that it fails. One
 * that asks the same of each of several NPCs is reported once for each, so that an `ignore` can excuse one and not the
 * rest. */
#ifndef TC_CHECKS_EXPECTATIONS_H
#define TC_CHECKS_EXPECTATIONS_H

#include "base/issues.h"
#include "sim/expectations.h"

/* Each expectation's spans must be together in the list. `scratch` must not be the issues' arena. */
void tc_check_expectations(TcIssues *issues, TcArena *scratch, TcWorld *world, const TcCompiledScenario *compiled,
                           const TcOccupancy *occupancy, const TcExpectationSpans *spans);
/* Checks that a name such as @home means something to each NPC that must be there. */
void tc_check_expected_places(TcIssues *issues, const TcWorld *world, const TcExpectation *expectation);

#endif
