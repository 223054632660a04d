#include "rules/binding.h"

#include "base/spelling.h"

const TcLocation *tc_find_usable_location(const TcContract *contract, const TcNpc *npc, const TcSymbol *id) {
  const TcLocation *location = tc_find_location(contract, npc, id);
  return location && tc_is_usable(npc, location) ? location : NULL;
}

bool tc_supports_activity(const TcBlock *block) {
  const TcLocation *location = block->location;
  /* What an absent block does is done elsewhere, and not at its exit. */
  if (!location->supported_activities.at || !block->activity.at || block->is_absent) return true;
  TC_EACH (const TcActivityChoice, supported, location->supported_activities) {
    if (supported->index == block->activity.index) return true;
  }
  return false;
}

bool tc_has_right_interaction_tag(const TcBlock *block) {
  const TcSymbol *wanted = block->interaction_tag.symbol, *offered = block->location->interaction_tag.symbol;
  return !wanted || wanted == offered || (offered && tc_equal_ignoring_case(wanted->text, offered->text));
}

bool tc_is_bound(const TcNpc *npc, const TcBlock *block) {
  return block->location && !block->location->record.is_invalid && tc_is_usable(npc, block->location) &&
         tc_supports_activity(block) && tc_has_right_interaction_tag(block);
}

bool tc_is_in_play(const TcNpc *npc, const TcBlock *block, const bool *variants_in_play) {
  return !block->variant || !variants_in_play || variants_in_play[block->variant - npc->schedule.variants.items];
}

/* A TcBindingType, or TC_NONE if the activity can be done anywhere. */
static int type_needed_for(int activity) {
  switch (activity) {
  case TC_EAT:
  case TC_SLEEP: return TC_HOME;
  case TC_WORK: return TC_WORKPLACE;
  case TC_TAVERN_VISIT: return TC_TAVERN_SEAT;
  default: return TC_NONE;
  }
}

const TcBlock *tc_block_lacking_type(const TcActor *actor, TcBindingType type, const bool *variants_in_play) {
  if (tc_has_usable(actor, type)) return NULL;
  TC_EACH_BLOCK (block, actor->npc) {
    if (type_needed_for(block->activity.index) == (int)type && !block->is_absent &&
        tc_is_in_play(actor->npc, block, variants_in_play))
      return block;
  }
  return NULL;
}

bool tc_has_unreadable_location(const TcWorld *world, const TcActor *actor) {
  return actor->npc->registry.record.is_invalid || world->contract->has_unreadable_shared_location;
}
