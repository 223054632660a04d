/* The interruption evaluator: the active event that wins or, if there is none, the resolved one from which the schedule
 * resumes. In a run, the weather may be the winner, and a hold may follow. */
#ifndef TC_EVALUATE_INTERRUPTION_H
#define TC_EVALUATE_INTERRUPTION_H

#include "evaluate/evaluation.h"

extern const TcOperation tc_interruption_evaluator;

#endif
