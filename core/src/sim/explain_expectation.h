/* Puts an expectation, and how it is broken, into a designer's words. Each function appends to a text. */
#ifndef TC_SIM_EXPLAIN_EXPECTATION_H
#define TC_SIM_EXPLAIN_EXPECTATION_H

#include "base/text.h"
#include "sim/expectations.h"

/* What it asks, as a clause: `nobody tagged "child" is outdoors from 21:00 to 06:00`. */
void tc_describe_expectation(TcText *text, const TcContract *contract, const TcExpectation *expectation);
/* The rest are for a span that is broken. Who breaks it and how, as a clause: `nell is outdoors`. */
void tc_describe_breach(TcText *text, const TcContract *contract, const TcExpectationSpan *span);
/* What the first of them is doing as it starts, as a sentence with a space before; or nothing, if that would not help.
 */
void tc_explain_breach(TcText *text, const TcContract *contract, const TcExpectationSpan *span);
/* Both, in sentences. */
const char *tc_breach_reason(TcArena *arena, const TcContract *contract, const TcExpectationSpan *span);

#endif
