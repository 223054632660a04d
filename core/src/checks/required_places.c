#include "checks/required_places.h"

#include "contract/fields.h"
#include "rules/binding.h"

static const struct {
  TcBindingType type;
  TcCode code;
} required[] = {
    {TC_HOME, TC_HOME_MISSING},
    {TC_WORKPLACE, TC_WORKPLACE_MISSING},
    {TC_TAVERN_SEAT, TC_TAVERN_SEAT_MISSING},
};

void tc_check_required_places(TcIssues *issues, const TcWorld *world, const TcActor *actor,
                              const bool *variants_in_play) {
  const TcSymbol *npc = tc_actor_id(actor);
  if (world->contract->infers || tc_has_unreadable_location(world, actor) || actor->has_invalid_location || !npc)
    return;
  for (int i = 0; i < TC_COUNT(required); i++) {
    const TcBlock *block = tc_block_lacking_type(actor, required[i].type, variants_in_play);
    if (!block) continue;
    TcIssue *issue = tc_report(
        issues, required[i].code, block->activity.at, npc,
        "Block %s is %s, but %s has no %s in the registry that is available and not exclusive to someone else.",
        TC_QUOTE_ID(block->id.symbol), tc_built_in_activities.names[block->activity.index], TC_ID(npc),
        tc_binding_types.names[required[i].type]);
    if (block->location)
      tc_relate(issues, issue, block->location->id.at, "The block's location has the bindingType %s.",
                tc_binding_types.names[block->location->type]);
  }
}
