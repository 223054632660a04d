#include "evaluate/path.h"

#include "contract/references.h"

void tc_put_path(TcText *out, TcWorld *world, int from, int to) {
  int minutes = tc_travel_minutes(&world->router, from, to);
  if (minutes == TC_UNREACHABLE) {
    tc_put_null(out, "path");
    tc_put_null(out, "minutes");
    return;
  }
  /* With no routes, the NPC gets there in one step. */
  TcEdge instant_step = {.place = to, .minutes = 0};
  TcPath path = {0};
  if (from != to)
    path = minutes ? tc_quickest_path(&world->router, from, to) : (TcPath){.items = &instant_step, .count = 1};
  tc_open_array(out, "path");
  tc_put_symbol(out, NULL, tc_place_id(world->contract, from));
  TC_EACH (const TcEdge, step, path) tc_put_symbol(out, NULL, tc_place_id(world->contract, step->place));
  tc_close_array(out);
  tc_put_int(out, "minutes", minutes);
}

/* TC_NONE after reporting why there is none. */
static int resolve_target(const TcEvaluation *evaluation) {
  const TcContract *contract = evaluation->world->contract;
  TcIssues *issues = &evaluation->call->issues;
  const TcName *target = &evaluation->request->target_location;
  int place = tc_defined_place(contract, target->symbol);
  if (!target->symbol) {
    tc_report_missing_field(evaluation, TC_MISSING_FIELD, target, "targetLocationId");
  } else if (place == TC_NONE && !contract->has_unreadable_place) {
    TcIssue *issue = tc_report(issues, TC_LOCATION_UNKNOWN, target->at, NULL,
                               "The target %s is neither a location nor a waypoint.", TC_QUOTE_ID(target->symbol));
    tc_suggest_place(issues, issue, contract, target->symbol, true);
  }
  return place;
}

static const char *explain(TcArena *arena, const TcSymbol *from, const TcSymbol *to, int minutes) {
  const char *start = TC_QUOTE_ID(from), *end = TC_QUOTE_ID(to);
  if (from == to) return tc_arena_format(arena, "The trip starts and ends at %s.", start);
  if (minutes == TC_UNREACHABLE) return tc_arena_format(arena, "No route leads from %s to %s.", start, end);
  if (minutes)
    return tc_arena_format(arena, "The quickest way from %s to %s takes %s.", start, end, TC_MINUTES(minutes));
  return tc_arena_format(arena, "The contract has no routes, so going from %s to %s takes no time.", start, end);
}

static void evaluate(TcCall *call, void *input) {
  TcEvaluation evaluation;
  if (!tc_read_request(&evaluation, call, input)) return;
  int from = tc_resolve_current_place(&evaluation);
  int to = resolve_target(&evaluation);
  if (from == TC_NONE || to == TC_NONE) return;
  const TcRequest *request = evaluation.request;
  int minutes = tc_travel_minutes(&evaluation.world->router, from, to);
  const char *reason =
      explain(&call->arena, request->current_location.symbol, request->target_location.symbol, minutes);
  if (minutes == TC_UNREACHABLE && !evaluation.world->contract->has_invalid_route)
    tc_report(&call->issues, TC_NO_ROUTE, request->target_location.at, NULL, "%s", reason);
  tc_begin_answer(&evaluation);
  tc_put_path(&call->out, evaluation.world, from, to);
  tc_put_string(&call->out, "reason", reason);
}

const TcOperation tc_path_evaluator = TC_OPERATION(evaluate, ",\"path\":null,\"minutes\":null,\"reason\":null");
