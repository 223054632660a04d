/* The schedule evaluator: the block that is active at the request's time, and what comes next. */
#ifndef TC_EVALUATE_SCHEDULE_H
#define TC_EVALUATE_SCHEDULE_H

#include "evaluate/evaluation.h"

extern const TcOperation tc_schedule_evaluator;

/* Writes the result's own fields. */
void tc_put_schedule(TcText *out, const TcEvaluation *evaluation);

#endif
