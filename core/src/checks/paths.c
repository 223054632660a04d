#include "checks/paths.h"

#include "base/phrases.h"

/* The author has then said when NPCs may pass. */
static bool has_closable_route(const TcRouter *router, int place) {
  const TcAdjacency *sides[] = {&router->roads.in, &router->roads.out};
  for (int side = 0; side < TC_COUNT(sides); side++)
    for (int i = sides[side]->first[place]; i < sides[side]->first[place + 1]; i++)
      if (router->contract->routes.items[sides[side]->edges[i].route].closures.count) return true;
  return false;
}

TcIssue *tc_check_path(TcIssues *issues, const TcTraveller *traveller, const TcActor *actor, TcLocationRef ref,
                       int from, int to) {
  const TcContract *contract = traveller->router->contract;
  int minutes = tc_minutes_avoiding(traveller->router, traveller->closed, from, to);
  TcPath path = minutes && minutes != TC_UNREACHABLE ? tc_walk_path(traveller, from, to) : (TcPath){0};
  for (int i = 0; i < path.count - 1; i++) {
    int place = path.items[i].place;
    const TcLocation *location = contract->places.items[place].location;
    if (!location || location->available || has_closable_route(traveller->router, place)) continue;
    TcIssue *issue = tc_report_once(
        issues, tc_issue_key(TC_PATH_THROUGH_UNAVAILABLE, NULL, (uint64_t)place), TC_PATH_THROUGH_UNAVAILABLE,
        location->id.at, tc_actor_id(actor),
        "%s is not available, but %s walks through it on the way to %s. To keep NPCs out, give its routes \"closed\".",
        TC_QUOTE_ID(location->id.symbol), TC_ID(tc_actor_id(actor)), TC_QUOTE_ID(tc_place_id(contract, to)));
    if (!issue) continue;
    issue->location = location->id.symbol;
    tc_relate(issues, issue, ref.at, "%s %s sends the NPC that way.", ref.noun, TC_QUOTE_ID(ref.id));
    return issue;
  }
  return NULL;
}

/* The route between two neighbours, if all such are closed; otherwise TC_NONE. */
static int closed_between(const TcTraveller *traveller, int from, int to) {
  const TcAdjacency *out = &traveller->router->roads.out;
  int route = TC_NONE;
  for (const TcEdge *edge = out->edges + out->first[from]; edge < out->edges + out->first[from + 1]; edge++) {
    if (edge->place != to) continue;
    if (tc_is_open(traveller->closed, edge)) return TC_NONE;
    route = edge->route;
  }
  return route;
}

/* The first that bars the way which the NPC would take with all open. */
static const TcRoute *first_closed_route(const TcTraveller *traveller, int from, int to) {
  TcPath path = tc_quickest_path(traveller->router, (TcClosedRoutes){0}, from, to);
  int route = TC_NONE;
  for (int i = 0; i < path.count && route == TC_NONE; from = path.items[i++].place)
    route = closed_between(traveller, from, path.items[i].place);
  TC_ASSERT(route != TC_NONE);
  return &traveller->router->contract->routes.items[route];
}

TcIssue *tc_report_closed_route(TcIssues *issues, const TcTraveller *traveller, const TcActor *actor, TcLocationRef ref,
                                const TcSegment *segment) {
  const TcContract *contract = traveller->router->contract;
  const TcSymbol *npc = tc_actor_id(actor);
  int place = segment->decision.trip.destination, target = segment->decision.target;
  const TcRoute *route = first_closed_route(traveller, place, target);
  TcIssue *issue = tc_report_once(
      issues, tc_issue_key(TC_ROUTE_CLOSED, npc, route->record.at), TC_ROUTE_CLOSED, tc_key_of(route->closures.at), npc,
      "%s waits at %s for %s from %s: the route between %s and %s is closed, and no open way leads to %s.", TC_ID(npc),
      TC_QUOTE_ID(tc_place_id(contract, place)), TC_MINUTES(segment->end - segment->start),
      TC_TIME_AT(&contract->calendar, segment->start), TC_QUOTE_ID(route->from.symbol), TC_QUOTE_ID(route->to.symbol),
      TC_QUOTE_ID(tc_place_id(contract, target)));
  if (!issue) return NULL;
  issue->location = tc_place_id(contract, place);
  issue->duration = segment->end - segment->start;
  tc_relate(issues, issue, ref.at, "%s %s sends the NPC there.", ref.noun, TC_QUOTE_ID(ref.id));
  return issue;
}
