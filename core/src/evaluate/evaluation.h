/* What the six evaluators share. Each answers one question about a request, which is a contract with one moment added:
 * an NPC, a time, its place, the weather and its events. They call the same rule functions as a run does, so the two
 * cannot disagree.
 *
 * Each evaluator is a TcOperation whose argument is the request's TcInput. */
#ifndef TC_EVALUATE_EVALUATION_H
#define TC_EVALUATE_EVALUATION_H

#include "rules/plan.h"
#include "json/result.h"

typedef struct TcEvaluation {
  TcCall *call;
  TcWorld *world;
  const TcRequest *request;
  const TcActor *actor;
  TcConditions conditions;
  int minute; /* Of a run whose day 0 is the request's day. */
  TcPlanCursor plan;
} TcEvaluation;

/* Each function that returns false has reported why there is no answer. */

/* Reads the request, and sets `world` and `request`. */
bool tc_read_request(TcEvaluation *evaluation, TcCall *call, const TcInput *input);
/* Sets `actor`. */
bool tc_choose_actor(TcEvaluation *evaluation);
/* Calls the two above, fills in the other members, and reports the faults of the NPC's locations that bear on that day.
 * If only the time is missing, it returns false with `actor` set, so that the caller can go on checking. */
bool tc_begin_evaluation(TcEvaluation *evaluation, TcCall *call, const TcInput *input);

/* Reports that the request lacks the field that is read into `member`, unless that was faulty and so has been reported.
 */
void tc_report_missing_field(const TcEvaluation *evaluation, TcCode code, const void *member, const char *key);
/* Where the NPC is; or TC_NONE, after reporting why that is not known. With no actor, any place will do. */
int tc_resolve_current_place(const TcEvaluation *evaluation);
/* Removes the warnings that the contract ignores, and begins the result. */
void tc_begin_answer(const TcEvaluation *evaluation);

#endif
