/* Whether an NPC may use the locations that its blocks name. */
#ifndef TC_RULES_BINDING_H
#define TC_RULES_BINDING_H

#include "base/issues.h"
#include "rules/world.h"

static inline bool tc_owns(const TcNpc *npc, const TcLocation *location) {
  return location->owner.symbol && location->owner.symbol == npc->id.symbol;
}
static inline bool tc_is_usable(const TcNpc *npc, const TcLocation *location) {
  return location->available && (!location->exclusive || tc_owns(npc, location));
}
static inline bool tc_requires_reservation(const TcLocation *location) {
  return location->exclusive || location->capacity != TC_UNSET;
}

/* A block with no fault of its own. */
bool tc_is_bound(const TcNpc *npc, const TcBlock *block);
/* Whether a location of the NPC's could not be read, so that what it seems to lack may be there. */
bool tc_has_unread_location(const TcWorld *world, const TcActor *actor);
/* Whether it has an Eat or Sleep block and no usable Home. */
bool tc_lacks_home(const TcActor *actor);

/* Reports why the NPC cannot use the location that `name` names, if it cannot. `user` is as in `Block "work"`, from
 * `noun` and `id`. */
void tc_check_location_use(TcIssues *issues, const TcWorld *world, const TcActor *actor, TcName name, const char *noun,
                           const TcSymbol *id);

/* Reports the NPC's binding faults. `variants_in_play`, by index, says whose blocks to check beside the base's; NULL
 * stands for all. */
void tc_check_binding(TcIssues *issues, const TcWorld *world, const TcActor *actor, const bool *variants_in_play);
/* Reports the faults of the shared list, which are no one NPC's. */
void tc_check_shared_locations(TcIssues *issues, const TcContract *contract);

#endif
