/* Checks that a run keeps the contract's expectations. Each is reported once, for the first time that it fails. */
#ifndef TC_CHECKS_EXPECTATIONS_H
#define TC_CHECKS_EXPECTATIONS_H

#include "base/issues.h"
#include "sim/expectations.h"

/* Each expectation's spans must be together in the list. */
void tc_check_expectations(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                           const TcOccupancy *occupancy, const TcExpectationSpans *spans);

#endif
