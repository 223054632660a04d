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

static int target_place(const TcMoment *moment) {
  const TcContract *contract = moment->world->contract;
  const TcName *target = &moment->request->target_location;
  if (!tc_require(moment, target->symbol, target, "targetLocationId", TC_MISSING_FIELD)) return TC_NONE;
  int place = tc_defined_place(contract, target->symbol);
  if (place == TC_NONE && !contract->has_unread_place)
    tc_suggest_place(&moment->call->issues,
                     tc_report(&moment->call->issues, TC_LOCATION_UNKNOWN, target->at, NULL,
                               "The target %N is neither a location nor a waypoint.", target->symbol),
                     contract, target->symbol, true);
  return place;
}

static void evaluate(TcCall *call, void *input) {
  TcMoment moment;
  if (!tc_read_request(&moment, call, input)) return;
  int from = tc_current_place(&moment), to = target_place(&moment);
  if (from == TC_NONE || to == TC_NONE) return;
  const TcSymbol *start = moment.request->current_location.symbol, *end = moment.request->target_location.symbol;
  int minutes = tc_travel_minutes(&moment.world->router, from, to);
  const char *reason = tc_print(&call->arena,
                                from == to                  ? "The trip starts and ends at %N."
                                : minutes == TC_UNREACHABLE ? "No route leads from %N to %N."
                                : minutes                   ? "The quickest way from %N to %N takes %m."
                                          : "The contract has no routes, so going from %N to %N takes no time.",
                                start, end, minutes);
  if (minutes == TC_UNREACHABLE && !moment.world->contract->has_unsound_route)
    tc_report(&call->issues, TC_NO_ROUTE, moment.request->target_location.at, NULL, "%s", reason);
  tc_begin_answer(&moment);
  tc_put_path(&call->out, moment.world, from, to);
  tc_put_string(&call->out, "reason", reason);
}

const TcOperation tc_path_evaluator = TC_OPERATION(evaluate, ",\"path\":null,\"minutes\":null,\"reason\":null");
