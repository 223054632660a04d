/* Where a weather response sends an NPC when its rule names no place.
 *
 * Each response prefers one type of location and may accept another. Within a type, a location that can be reached
 * comes first, then the NPC's own home, then the higher priority, then the nearer. */
#ifndef TC_RULES_WEATHER_TARGET_H
#define TC_RULES_WEATHER_TARGET_H

#include "rules/world.h"

/* Fills in the world's `shared_targets`, and each actor's `weather_targets` and `usable_types`. */
void tc_build_weather_targets(TcArena *arena, TcArena *scratch, TcWorld *world);

static inline bool tc_is_weather_target_type(int type) {
  return type == TC_HOME || type == TC_SHELTER || type == TC_OUTDOOR;
}
bool tc_has_weather_target(const TcActor *actor, TcResponse response);
/* The best usable location for the response, from the place `from` over the open routes; NULL if the NPC has none. */
const TcLocation *tc_choose_weather_target(TcWorld *world, const TcActor *actor, TcResponse response,
                                           TcClosedRoutes closed, int from);
/* Whether an NPC there need not move: it is indoors for shelter and staying in, or an Outdoor location for going out.
 */
static inline bool tc_suits_response(const TcLocation *location, TcResponse response) {
  return location && (response == TC_GO_OUTSIDE ? location->type == TC_OUTDOOR : location->indoor);
}

#endif
