/* The location binding evaluator: which of an NPC's blocks have a location that it can use. */
#ifndef TC_EVALUATE_BINDING_H
#define TC_EVALUATE_BINDING_H

#include "evaluate/evaluation.h"

extern const TcOperation tc_binding_evaluator;

/* Writes the result's own fields. */
void tc_put_binding(TcText *out, const TcEvaluation *evaluation);

#endif
