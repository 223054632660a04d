/* Which routes are closed at a minute of a run.
 *
 * A trip does not keep its path, but finds it again over the routes that were open when it started. So an NPC on the
 * road decides again whenever those change. */
#ifndef TC_SIM_CLOSURES_H
#define TC_SIM_CLOSURES_H

#include "rules/trip.h"
#include "sim/compiled_scenario.h"

/* Each of these lowers `*until` to the next minute at which the answer could change. */
bool tc_is_route_closed(const TcContract *contract, const TcCompiledScenario *compiled, const TcRoute *route,
                        int minute, int *until);
/* For a contract that has closures. The answer is good until the run is asked about another minute. */
TcClosedRoutes tc_closed_routes(const TcContract *contract, const TcCompiledScenario *compiled, int minute, int *until);

static inline TcTraveller tc_traveller_at(TcWorld *world, const TcNpc *npc, const TcCompiledScenario *compiled,
                                          int minute, int *until) {
  TcTraveller traveller = tc_on_open_roads(&world->router, npc);
  if (compiled->closures) traveller.closed = tc_closed_routes(world->contract, compiled, minute, until);
  return traveller;
}

/* The one that started a trip. */
static inline TcTraveller tc_traveller_on(TcWorld *world, const TcNpc *npc, const TcCompiledScenario *compiled,
                                          const TcTrip *trip) {
  return tc_traveller_at(world, npc, compiled, trip->departure, &(int){0});
}

/* For when the weather or the story has been altered. */
static inline void tc_forget_closures(const TcCompiledScenario *compiled) {
  if (compiled->closures) compiled->closures->start = compiled->closures->end = 0;
}

#endif
