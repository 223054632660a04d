#include "search/states/closed_routes.h"

#include "search/space/guards.h"

TcRouteChoices tc_new_route_choices(TcSpace *space, int side) {
  const TcContract *contract = tc_contract_of(space, side);
  int count = contract->closable_routes.count ? contract->routes.count : 0;
  tc_hold(space->budget, 2 * count);
  TcRouteChoices choices = {.space = space,
                            .side = side,
                            .is_closed = TC_NEW(space->arena, bool, count),
                            .is_decided = TC_NEW(space->arena, bool, count),
                            .way_by_key = {.arena = space->arena}};
  choices.closed.is_closed = choices.is_closed;
  return choices;
}

void tc_decide_route(TcRouteChoices *choices, int route, TcRouteChoice choice) {
  bool is_closed = choice == TC_ROUTE_IS_CLOSED;
  choices->is_decided[route] = choice != TC_ROUTE_IS_UNDECIDED;
  if (choices->is_closed[route] == is_closed) return;
  choices->is_closed[route] = is_closed;
  choices->closed.key ^= tc_mix(1, (uint64_t)route);
  choices->closed_count += is_closed ? 1 : -1;
}

static TcWay trace_way(const TcRouteChoices *choices, int from, int to) {
  TcSpace *space = choices->space;
  const TcSide *side = &space->sides[choices->side];
  TcRouter *router = &side->world->router;
  TcWay way = {0};
  int minutes = tc_minutes_avoiding(router, choices->closed, from, to);
  if (!minutes || minutes == TC_UNREACHABLE) return way;
  TcPath path = tc_quickest_path(router, choices->closed, from, to);
  tc_spend(space->budget, TC_STEPS_A_DECISION * path.count);
  for (int i = 0; i < path.count; from = path.items[i++].place) {
    int place = path.items[i].place;
    TcIndexes routes = tc_closable_routes_between(side, from, place);
    TC_EACH (const int, route, routes) *TC_PUSH(space->arena, way.closable_routes) = *route;
    const TcLocation *location = side->world->contract->places.items[place].location;
    if (place != to && location && !location->available)
      way.unavailable_places = tc_mix(way.unavailable_places, (uint64_t)place);
  }
  return way;
}

const TcWay *tc_way_between(TcRouteChoices *choices, int from, int to) {
  int index = tc_map_add(&choices->way_by_key, tc_mix(choices->closed.key, tc_pair_key(from, to)), choices->ways.count);
  if (index != TC_NONE) return &choices->ways.items[index];
  tc_hold(choices->space->budget, 128);
  TcWay way = trace_way(choices, from, to);
  tc_hold(choices->space->budget, 16 * way.closable_routes.count);
  *TC_PUSH(choices->space->arena, choices->ways) = way;
  return &choices->ways.items[choices->ways.count - 1];
}

TcIndexes tc_undecided_routes(TcRouteChoices *choices, TcArena *arena, int from, int to) {
  TcIndexes undecided = {0};
  if (!choices->space->sides[choices->side].closable_routes.count) return undecided;
  TcIndexes routes = tc_way_between(choices, from, to)->closable_routes;
  tc_spend(choices->space->budget, routes.count);
  TC_EACH (const int, route, routes) {
    if (!choices->is_decided[*route]) *TC_PUSH(arena, undecided) = *route;
  }
  return undecided;
}

TcBdd tc_closed_guard(const TcRouteChoices *choices, int route, int minute, int kind) {
  TcSpace *space = choices->space;
  TcBdd is_closed = TC_FALSE;
  TC_EACH (const TcClosure, closure, tc_contract_of(space, choices->side)->routes.items[route].closures) {
    int day;
    tc_spend(space->budget, 4);
    if (!closure->record.is_invalid && tc_is_in_daily_window(closure->window, minute, &day, &(int){0}))
      is_closed = tc_or(&space->bdds, is_closed, tc_minute_guard(space, choices->side, &closure->when, day, kind));
  }
  return is_closed;
}
