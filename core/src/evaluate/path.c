#include "evaluate/path.h"

#include "contract/contract_records.h"
#include "contract/references.h"
#include "rules/explain.h"

void tc_put_path(TcText *out, const TcTraveller *traveller, int from, int to, int leg_minutes_left) {
  const TcContract *contract = traveller->router->contract;
  int minutes = tc_walk_minutes(traveller, from, to);
  if (to == TC_NONE || minutes == TC_UNREACHABLE) {
    tc_put_null(out, "path");
    tc_put_null(out, "minutes");
    return;
  }
  /* With no routes, or from nowhere, the NPC gets there in one step. */
  TcEdge instant_step = {.place = to, .minutes = 0};
  TcPath path = {0};
  if (from != to) path = minutes ? tc_walk_path(traveller, from, to) : (TcPath){.items = &instant_step, .count = 1};
  tc_open_array(out, "path");
  if (from != TC_NONE) tc_put_symbol(out, NULL, tc_place_id(contract, from));
  TC_EACH (const TcEdge, step, path) tc_put_symbol(out, NULL, tc_place_id(contract, step->place));
  tc_close_array(out);
  tc_put_int(out, "minutes", leg_minutes_left + minutes);
}

/* TC_NONE if the NPC has none in its run, or after reporting why it is not known. */
static int resolve_target(const TcEvaluation *evaluation) {
  const TcContract *contract = evaluation->world->contract;
  TcIssues *issues = &evaluation->call->issues;
  const TcName *target = &evaluation->request->target_location;
  int place = tc_requested_place(evaluation, *target);
  if (!target->symbol) {
    if (!tc_has_run(evaluation->request))
      tc_report_missing_field(evaluation, TC_MISSING_FIELD, target, "targetLocationId");
  } else if (place == TC_NONE && !contract->has_unreadable_place) {
    TcIssue *issue = tc_report(issues, TC_LOCATION_UNKNOWN, target->at, NULL,
                               "The target %s is neither a location nor a waypoint.", TC_QUOTE_ID(target->symbol));
    tc_suggest_place(issues, issue, contract, target->symbol, true);
  }
  return place;
}

static const char *why_no_walk(const TcRouter *router) {
  if (!router->has_routes) return "the contract has no routes";
  return router->contract->has_direct_routes ? "no direct route joins the two" : "one of the places is not defined";
}

static void explain_way(TcText *text, const TcTraveller *traveller, const TcSymbol *from, const TcSymbol *to,
                        const TcTrip *trip) {
  int minutes = trip->arrival - trip->departure;
  const char *start = TC_QUOTE_ID(from), *end = TC_QUOTE_ID(to);
  if (from == to)
    tc_format(text, "the trip starts and ends at %s", start);
  else if (trip->is_blocked)
    tc_format(text, "every way from %s to %s has a closed route", start, end);
  else if (trip->destination != to->place)
    tc_format(text, "no route leads from %s to %s", start, end);
  else if (minutes)
    tc_format(text, "the quickest %sway from %s to %s takes %s",
              tc_is_detour(traveller, from->place, to->place) ? "open " : "", start, end, TC_MINUTES(minutes));
  else
    tc_format(text, "%s, so going from %s to %s takes no time", why_no_walk(traveller->router), start, end);
  if (minutes && traveller->speed != 1) tc_format(text, " at a speed of %s", TC_NUMBER(traveller->speed));
}

static const char *explain(const TcEvaluation *evaluation, const TcTraveller *traveller, const TcTrip *trip,
                           int leg_minutes_left) {
  const TcSymbol *from = evaluation->request->current_location.symbol,
                 *to = evaluation->request->target_location.symbol;
  TcText text = {.arena = &evaluation->call->arena};
  if (leg_minutes_left)
    tc_format(&text, "the NPC is on the road, %s short of %s", TC_MINUTES(leg_minutes_left), TC_QUOTE_ID(from));
  if (!from) {
    tc_append(&text, "the NPC is nowhere");
    if (to) tc_format(&text, ", so it appears at %s", TC_QUOTE_ID(to));
  } else if (!to) {
    if (!leg_minutes_left) tc_format(&text, "the NPC is at %s", TC_QUOTE_ID(from));
    tc_append(&text, ", and has no target, so it stays where it is");
  } else if (leg_minutes_left && from == to) {
    tc_append(&text, ", its target");
  } else {
    if (leg_minutes_left) tc_append(&text, "; then ");
    explain_way(&text, traveller, from, to, trip);
  }
  return tc_as_sentence(&text);
}

/* Whether a place that the request needs, or gives, is not known. */
static bool is_unknown(const TcEvaluation *evaluation, const TcName *name, int place) {
  if (place != TC_NONE) return false;
  return name->symbol || !tc_has_run(evaluation->request) || tc_top_field_is_faulty(evaluation->world->contract, name);
}

/* A path needs no NPC, so this is NULL, and no fault, if the request does not name one. */
static const TcNpc *walker_of(const TcEvaluation *evaluation) {
  const TcContract *contract = evaluation->world->contract;
  const TcSymbol *id = evaluation->request->npc_id.symbol;
  if (id) return id->npc == TC_NONE ? NULL : &contract->npcs.items[id->npc];
  return contract->npcs.count == 1 ? contract->npcs.items : NULL;
}

/* Whether the request's run puts the NPC at that place in this minute, with no walk. */
static bool teleports_to(TcEvaluation *evaluation, const TcNpc *npc, int to) {
  if (!npc || !tc_has_run(evaluation->request) || !evaluation->request->time.at) return false;
  evaluation->actor = &evaluation->world->actors[npc->index];
  tc_follow_plan(evaluation);
  const TcDecision *decision = evaluation->decision;
  return decision->state == TC_STATE_SCHEDULED && decision->occurrence.block->teleports && decision->target == to;
}

static void evaluate(TcCall *call, void *input) {
  TcEvaluation evaluation;
  if (!tc_read_request(&evaluation, call, input)) return;
  const TcRequest *request = evaluation.request;
  int from = tc_resolve_current_place(&evaluation);
  int to = resolve_target(&evaluation);
  if (is_unknown(&evaluation, &request->current_location, from) ||
      is_unknown(&evaluation, &request->target_location, to))
    return;
  int leg_minutes_left = from == TC_NONE ? 0 : request->run.leg_minutes_left;
  tc_compile_moment(&evaluation);
  TcTraveller traveller = tc_requested_traveller(&evaluation, walker_of(&evaluation));
  bool teleports = teleports_to(&evaluation, walker_of(&evaluation), to);
  if (teleports) {
    from = to;
    leg_minutes_left = 0;
  }
  TcTrip trip = tc_start_trip(&traveller, tc_standing_at(from), to, 0);
  const char *reason = teleports ? "The block teleports the NPC to its place."
                                 : explain(&evaluation, &traveller, &trip, leg_minutes_left);
  if (trip.destination != to && !evaluation.world->contract->has_invalid_route)
    tc_report(&call->issues, trip.is_blocked ? TC_ROUTE_CLOSED : TC_NO_ROUTE, request->target_location.at, NULL, "%s",
              reason);
  tc_begin_answer(&evaluation);
  tc_put_path(&call->out, &traveller, from, to, leg_minutes_left);
  tc_put_string(&call->out, "reason", reason);
}

const TcOperation tc_path_evaluator = TC_OPERATION(evaluate, ",\"path\":null,\"minutes\":null,\"reason\":null");
