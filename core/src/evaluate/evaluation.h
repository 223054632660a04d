/* What the six evaluators share. Each answers one question about a request, which is a contract with one moment added:
 * an NPC, a time, its place, the weather and its events. They call the same rule functions as a run does, so the two
 * cannot disagree.
 *
 * A request with a `run` is a moment of a run. The simulation then makes its decision for that minute, from the request
 * alone, and each evaluator reports its part of it.
 *
 * Each evaluator is a TcOperation whose argument is the request's TcInput. */
#ifndef TC_EVALUATE_EVALUATION_H
#define TC_EVALUATE_EVALUATION_H

#include "sim/npc_sim.h"
#include "json/result.h"

typedef struct TcEvaluation {
  TcCall *call;
  TcWorld *world;
  const TcRequest *request;
  const TcActor *actor;
  int minute; /* Of the request's run, or else of one that starts on the request's day. */
  const TcCompiledScenario *compiled;
  TcPlanCursor plan;
  bool is_away;
  TcAbsence absence;          /* If it is away. */
  const TcDecision *decision; /* NULL unless the request has a run. */
} TcEvaluation;

/* In a run an NPC may be nowhere, have no target or feel no weather, so such a request needs none of the three. */
static inline bool tc_has_run(const TcRequest *request) { return request->run.record.at != 0; }

/* Each function that returns false has reported why there is no answer. */

/* Reads the request, and sets `world` and `request`. */
bool tc_read_request(TcEvaluation *evaluation, TcCall *call, const TcInput *input);
/* Sets `actor`. */
bool tc_choose_actor(TcEvaluation *evaluation);
/* Sets `minute` and `compiled`. */
void tc_compile_moment(TcEvaluation *evaluation);
/* Sets `plan` and `decision`. */
void tc_follow_plan(TcEvaluation *evaluation);
/* Calls the four above, fills in the other members, and reports the faults of the NPC's locations that bear on that
 * day. If only the time is missing, it returns false with `actor` set, so that the caller can go on checking. */
bool tc_begin_evaluation(TcEvaluation *evaluation, TcCall *call, const TcInput *input);

/* Reports that the request lacks the field that is read into `member`, unless that was faulty and so has been reported.
 */
void tc_report_missing_field(const TcEvaluation *evaluation, TcCode code, const void *member, const char *key);
/* NULL in a gap, or while the NPC is away. */
static inline const TcBlock *tc_active_block(const TcEvaluation *evaluation) {
  return evaluation->is_away ? NULL : evaluation->plan.stretch.occurrence.block;
}
/* The NPC, which may be NULL, on the roads of that minute. With no time, they are all open. */
TcTraveller tc_requested_traveller(const TcEvaluation *evaluation, const TcNpc *npc);
/* Why the NPC is away, after a clause that says what follows from that; as a sentence. */
const char *tc_explain_being_away(const TcEvaluation *evaluation, const char *consequence);
/* The place that a name in the request stands for, or TC_NONE. */
int tc_requested_place(const TcEvaluation *evaluation, TcName name);
/* Where the NPC is; or TC_NONE, if it is nowhere in its run or after reporting why its place is not known. With no
 * actor, any place will do. */
int tc_resolve_current_place(const TcEvaluation *evaluation);
/* In a run, the event that ended last: the best of the request's resolved ones, or NULL. */
const TcEvent *tc_last_interruption(const TcEvaluation *evaluation);
/* Removes the warnings that the contract ignores, and begins the result. */
void tc_begin_answer(const TcEvaluation *evaluation);

#endif
