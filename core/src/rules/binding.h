/* Location binding: whether an NPC may use a location, and whether a block fits the location that it names.
 * checks/binding.h reports the blocks that do not. */
#ifndef TC_RULES_BINDING_H
#define TC_RULES_BINDING_H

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
/* The location with this id in the NPC's registry, if the NPC may use it; otherwise NULL. */
const TcLocation *tc_find_usable_location(const TcContract *contract, const TcNpc *npc, const TcSymbol *id);

/* These two are for a block that has a location. */
bool tc_supports_activity(const TcBlock *block);
bool tc_has_right_interaction_tag(const TcBlock *block);
/* Whether the block has a location that the NPC may use, and that passes both. */
bool tc_is_bound(const TcNpc *npc, const TcBlock *block);

/* The first block whose activity needs a location of this type, if the NPC has no usable one; otherwise NULL.
 * `variants_in_play` says, by index, which variants' blocks count beside the base's. NULL stands for all. */
const TcBlock *tc_block_lacking_type(const TcActor *actor, TcBindingType type, const bool *variants_in_play);
static inline bool tc_lacks_home(const TcActor *actor) { return tc_block_lacking_type(actor, TC_HOME, NULL); }
bool tc_is_in_play(const TcNpc *npc, const TcBlock *block, const bool *variants_in_play);

/* Whether a location of the NPC's could not be read, so that what it seems to lack may be there. */
bool tc_has_unreadable_location(const TcWorld *world, const TcActor *actor);

#endif
