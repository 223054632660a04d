/* The six evaluators. Each answers one request, with the same rule functions as a run uses. */
#ifndef TC_EVALUATE_EVALUATE_H
#define TC_EVALUATE_EVALUATE_H

#include "rules/plan.h"
#include "json/result.h"

/* Each takes the request as a TcInput. */
extern const TcOperation tc_binding_evaluator, tc_schedule_evaluator, tc_path_evaluator, tc_weather_evaluator,
    tc_interruption_evaluator, tc_entity_evaluator;

/* One NPC at the request's minute. */
typedef struct TcEvaluation {
  TcCall *call;
  TcWorld *world;
  const TcRequest *request;
  const TcActor *actor;
  TcConditions conditions;
  int minute;
  TcPlanCursor plan;
} TcEvaluation;

/* moment.c. Each that returns false has reported why there is no answer. */

/* Reads the request, and sets `world` and `request`. */
bool tc_read_request(TcEvaluation *evaluation, TcCall *call, const TcInput *input);
/* Sets `actor`. */
bool tc_choose_actor(TcEvaluation *evaluation);
/* Does both, sets the rest, and reports the binding faults that bear on that minute. */
bool tc_begin_evaluation(TcEvaluation *evaluation, TcCall *call, const TcInput *input);
/* Reports a field of the request that is not `is_given`, unless it was faulty. Returns `is_given`. */
bool tc_require(const TcEvaluation *evaluation, bool is_given, const void *member, const char *key, TcCode code);
/* Where the NPC is; or TC_NONE, after reporting why not. With no actor, any place will do. */
int tc_current_place(const TcEvaluation *evaluation);
/* Silences what the contract ignores, and begins the result. */
void tc_begin_answer(const TcEvaluation *evaluation);

/* The fields of these two results stand inside the weather's too. */
void tc_put_binding(TcText *out, const TcEvaluation *evaluation);
void tc_put_schedule(TcText *out, const TcEvaluation *evaluation);

/* Writes `path` and `minutes`. */
void tc_put_path(TcText *out, TcWorld *world, int from, int to);
void tc_put_capabilities(TcText *out, const TcEntity *entity);

#endif
