#include "contract/reader.h"
#include "evaluate/evaluate.h"

void tc_put_path(TcText *out, TcWorld *world, int from, int to) {
  int minutes = tc_travel_minutes(&world->router, from, to);
  if (minutes == TC_UNREACHABLE) {
    tc_put_null(out, "path");
    tc_put_null(out, "minutes");
    return;
  }
  TcEdge leap = {to, 0};
  TcPath path = minutes ? tc_quickest_path(&world->router, from, to) : (TcPath){&leap, from != to};
  tc_open_array(out, "path");
  tc_put_symbol(out, NULL, tc_place_id(world->contract, from));
  TC_EACH (const TcEdge, step, path) tc_put_symbol(out, NULL, tc_place_id(world->contract, step->place));
  tc_close_array(out);
  tc_put_int(out, "minutes", minutes);
}

static int target_place(const TcEvaluation *evaluation) {
  const TcContract *contract = evaluation->world->contract;
  const TcName *target = &evaluation->request->target_location;
  if (!tc_require(evaluation, target->symbol, target, "targetLocationId", TC_MISSING_FIELD)) return TC_NONE;
  int place = tc_defined_place(contract, target->symbol);
  if (place == TC_NONE && !contract->has_unread_place)
    tc_suggest_place(&evaluation->call->issues,
                     tc_report(&evaluation->call->issues, TC_LOCATION_UNKNOWN, target->at, NULL,
                               "The target %s is neither a location nor a waypoint.", TC_QUOTE_ID(target->symbol)),
                     contract, target->symbol, true);
  return place;
}

static void evaluate(TcCall *call, void *input) {
  TcEvaluation evaluation;
  if (!tc_read_request(&evaluation, call, input)) return;
  int from = tc_current_place(&evaluation), to = target_place(&evaluation);
  if (from == TC_NONE || to == TC_NONE) return;
  const TcSymbol *start = evaluation.request->current_location.symbol,
                 *end = evaluation.request->target_location.symbol;
  int minutes = tc_travel_minutes(&evaluation.world->router, from, to);
  const char *reason = tc_arena_format(&call->arena,
                                       from == to                  ? "The trip starts and ends at %s."
                                       : minutes == TC_UNREACHABLE ? "No route leads from %s to %s."
                                       : minutes                   ? "The quickest way from %s to %s takes %s."
                                                 : "The contract has no routes, so going from %s to %s takes no time.",
                                       TC_QUOTE_ID(start), TC_QUOTE_ID(end), TC_MINUTES(minutes));
  if (minutes == TC_UNREACHABLE && !evaluation.world->contract->has_invalid_route)
    tc_report(&call->issues, TC_NO_ROUTE, evaluation.request->target_location.at, NULL, "%s", reason);
  tc_begin_answer(&evaluation);
  tc_put_path(&call->out, evaluation.world, from, to);
  tc_put_string(&call->out, "reason", reason);
}

const TcOperation tc_path_evaluator = TC_OPERATION(evaluate, ",\"path\":null,\"minutes\":null,\"reason\":null");
