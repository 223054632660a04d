#include "rules/binding.h"

#include "contract/reader.h"

/* The kinds of place that activities call for. */
static const struct {
  unsigned activities;
  TcBindingType type;
  TcCode code;
} needs[] = {
    {1U << TC_EAT | 1U << TC_SLEEP, TC_HOME, TC_HOME_MISSING},
    {1U << TC_WORK, TC_WORKPLACE, TC_WORKPLACE_MISSING},
    {1U << TC_TAVERN_VISIT, TC_TAVERN_SEAT, TC_TAVERN_SEAT_MISSING},
};

static bool supports_activity(const TcBlock *block) {
  const TcLocation *location = block->location;
  if (!location->supported_activities.at || !block->activity.at) return true;
  TC_EACH (const TcActivityChoice, supported, location->supported_activities) {
    if (supported->index == block->activity.index) return true;
  }
  return false;
}

static bool has_right_tag(const TcBlock *block) {
  const TcSymbol *wanted = block->interaction_tag.symbol, *offered = block->location->interaction_tag.symbol;
  return !wanted || wanted == offered || (offered && tc_equal_ignoring_case(wanted->text, offered->text));
}

bool tc_is_bound(const TcNpc *npc, const TcBlock *block) {
  return block->location && !block->location->record.is_invalid && tc_is_usable(npc, block->location) &&
         supports_activity(block) && has_right_tag(block);
}

bool tc_has_unread_location(const TcWorld *world, const TcActor *actor) {
  return actor->npc->registry.record.is_invalid || world->contract->has_unread_shared_location;
}

static void report_unknown_location(TcIssues *issues, const TcContract *contract, const TcNpc *npc, TcName name,
                                    const char *noun, const TcSymbol *id) {
  int place = tc_defined_place(contract, name.symbol);
  const TcLocation *elsewhere = place == TC_NONE ? NULL : contract->places.items[place].location;
  const char *cause = place == TC_NONE ? "is not in the registry"
                      : elsewhere
                          ? "only another NPC's registry has: add it to this one's, or to the shared \"locations\""
                          : "is a waypoint: only routes can name one";
  TcIssue *issue = tc_report(issues, TC_LOCATION_UNKNOWN, name.at, npc->id.symbol, "%s %s sends %s to %s, which %s.",
                             noun, TC_QUOTE_ID(id), TC_ID(npc->id.symbol), TC_QUOTE_ID(name.symbol), cause);
  if (elsewhere) tc_relate(issues, issue, elsewhere->id.at, "It is defined here.");
  if (place != TC_NONE || !tc_should_suggest(issues)) return;
  TcGuess guess = {.word = name.symbol->text};
  TC_EACH (const TcLocation, own, npc->registry.locations) tc_guess_consider(&guess, tc_text_of(own->id.symbol));
  TC_EACH (const TcLocation, shared, contract->locations) tc_guess_consider(&guess, tc_text_of(shared->id.symbol));
  tc_suggest(issues, issue, &guess);
}

static void report_not_owned(TcIssues *issues, const TcNpc *npc, const TcLocation *location, TcSourceOffset at,
                             const char *noun, const TcSymbol *id) {
  const TcSymbol *owner = location->owner.symbol;
  TcIssue *issue =
      tc_report(issues, TC_LOCATION_NOT_OWNED, at, npc->id.symbol,
                owner ? "%s %s sends %s to %s, which is exclusive to %s."
                      : "%s %s sends %s to %s, which is exclusive and has no \"ownerNpcId\", so nobody can use it.",
                noun, TC_QUOTE_ID(id), TC_ID(npc->id.symbol), TC_QUOTE_ID(location->id.symbol), TC_QUOTE_ID(owner));
  tc_relate(issues, issue, owner ? location->owner.at : location->id.at,
            owner ? "Its owner is named here." : "It is defined here.");
  if (!owner || owner->npc != TC_NONE) return;
  TcGuess guess = {.word = owner->text};
  tc_guess_consider(&guess, npc->id.symbol->text);
  tc_suggest(issues, issue, &guess);
}

void tc_check_location_use(TcIssues *issues, const TcWorld *world, const TcActor *actor, TcName name, const char *noun,
                           const TcSymbol *id) {
  const TcNpc *npc = actor->npc;
  const TcLocation *location = tc_find_location(world->contract, npc, name.symbol);
  if (!location) {
    if (name.symbol && !tc_has_unread_location(world, actor))
      report_unknown_location(issues, world->contract, npc, name, noun, id);
    return;
  }
  if (location->exclusive && !tc_owns(npc, location) && npc->id.symbol && !location->record.is_invalid)
    report_not_owned(issues, npc, location, name.at, noun, id);
  if (!location->available) {
    TcIssue *issue = tc_report(issues, TC_LOCATION_UNAVAILABLE, name.at, npc->id.symbol,
                               "%s %s sends %s to %s, which is not available.", noun, TC_QUOTE_ID(id),
                               TC_ID(npc->id.symbol), TC_QUOTE_ID(name.symbol));
    tc_relate(issues, issue, location->id.at, "It is defined here.");
  }
}

static void report_unsupported(TcIssues *issues, const TcContract *contract, const TcNpc *npc, const TcBlock *block) {
  enum { MOST_LISTED = 12 };
  const TcActivityChoices *supported = &block->location->supported_activities;
  TcText list = {.arena = issues->arena};
  tc_append(&list, supported->count ? "only " : "no activity");
  for (int i = 0; i < tc_min(supported->count, MOST_LISTED); i++) {
    tc_append_separator(&list, i, supported->count, "and");
    tc_append(&list, contract->activities.items[supported->items[i].index].name);
  }
  TcIssue *issue =
      tc_report(issues, TC_ACTIVITY_UNSUPPORTED, block->activity.at, npc->id.symbol,
                "Block %s is %s at %s, which supports %s%s.", TC_QUOTE_ID(block->id.symbol),
                contract->activities.items[block->activity.index].name, TC_QUOTE_ID(block->location_id.symbol),
                tc_text_string(&list), supported->count > MOST_LISTED ? " and others" : "");
  tc_relate(issues, issue, supported->at, "Its activities are listed here.");
}

static void check_block(TcIssues *issues, const TcWorld *world, const TcActor *actor, const TcBlock *block) {
  const TcNpc *npc = actor->npc;
  const TcLocation *location = block->location;
  if (tc_is_bound(npc, block)) return;
  tc_check_location_use(issues, world, actor, block->location_id, "Block", block->id.symbol);
  if (!location || location->record.is_invalid) return;
  if (!supports_activity(block)) report_unsupported(issues, world->contract, npc, block);
  if (has_right_tag(block)) return;
  TcName offered = location->interaction_tag;
  TcIssue *issue = tc_report(issues, TC_INTERACTION_TAG_MISMATCH, block->interaction_tag.at, npc->id.symbol,
                             offered.symbol ? "Block %s needs the interaction tag %s, but %s has %s."
                                            : "Block %s needs the interaction tag %s, but %s has none.",
                             TC_QUOTE_ID(block->id.symbol), TC_QUOTE_ID(block->interaction_tag.symbol),
                             TC_QUOTE_ID(location->id.symbol), TC_QUOTE_ID(offered.symbol));
  tc_relate(issues, issue, offered.symbol ? offered.at : location->id.at, "The location is defined here.");
}

static bool is_in_play(const TcNpc *npc, const TcBlock *block, const bool *variants_in_play) {
  return !block->variant || !variants_in_play || variants_in_play[block->variant - npc->schedule.variants.items];
}

/* The first block that calls for a kind of place of which the NPC has none that it can use, or NULL. */
static const TcBlock *unmet_need(const TcActor *actor, int need, const bool *variants_in_play) {
  if (tc_has_usable(actor, needs[need].type)) return NULL;
  TC_EACH_BLOCK (block, actor->npc) {
    bool has_need = block->activity.index < TC_CUSTOM_ACTIVITY && needs[need].activities >> block->activity.index & 1;
    if (has_need && is_in_play(actor->npc, block, variants_in_play)) return block;
  }
  return NULL;
}

bool tc_lacks_home(const TcActor *actor) { return unmet_need(actor, 0, NULL); }

static void check_needs(TcIssues *issues, const TcWorld *world, const TcActor *actor, const bool *variants_in_play) {
  if (tc_has_unread_location(world, actor) || actor->has_invalid_location || !tc_actor_id(actor)) return;
  for (int need = 0; need < TC_COUNT(needs); need++) {
    const TcBlock *block = unmet_need(actor, need, variants_in_play);
    if (!block) continue;
    TcIssue *issue = tc_report(
        issues, needs[need].code, block->activity.at, tc_actor_id(actor),
        "Block %s is %s, but %s has no %s in the registry that is available and not exclusive to someone else.",
        TC_QUOTE_ID(block->id.symbol), tc_built_in_activities.names[block->activity.index], TC_ID(tc_actor_id(actor)),
        tc_binding_types.names[needs[need].type]);
    if (block->location)
      tc_relate(issues, issue, block->location->id.at, "The block's location has the bindingType %s.",
                tc_binding_types.names[block->location->type]);
  }
}

static void check_npc_ids(TcIssues *issues, const TcNpc *npc) {
  TcName schedule = npc->schedule.npc_id, registry = npc->registry.npc_id;
  bool schedule_differs = schedule.symbol && schedule.symbol != npc->id.symbol;
  bool registry_differs = registry.symbol && registry.symbol != npc->id.symbol;
  if (!schedule_differs && !registry_differs) return;
  TcName other = registry_differs ? registry : schedule;
  TcIssue *issue = tc_report(
      issues, TC_REGISTRY_NPC_MISMATCH, other.at, npc->id.symbol, "The %s says that it is for %s, but the NPC is %s.",
      registry_differs ? "registry" : "schedule", TC_QUOTE_ID(other.symbol), TC_QUOTE_ID(npc->id.symbol));
  tc_relate(issues, issue, npc->id.at, "The NPC is named here.");
  if (registry_differs && schedule_differs)
    tc_relate(issues, issue, schedule.at, "The schedule is for %s.", TC_QUOTE_ID(schedule.symbol));
}

static void report_duplicate(TcIssues *issues, const TcSymbol *npc, const TcLocation *location,
                             const TcLocation *other) {
  bool is_across = other->is_shared != location->is_shared;
  TcIssue *issue =
      tc_report(issues, TC_LOCATION_DUPLICATE, location->id.at, npc,
                is_across ? "%s is in the shared \"locations\" too, which every registry includes. Keep one of the two."
                          : "Another location in this list has the id %s. Give each its own.",
                TC_QUOTE_ID(location->id.symbol));
  tc_relate(issues, issue, other->id.at, is_across ? "The shared one is here." : "The first is here.");
}

static const char *first_difference(const TcLocation *a, const TcLocation *b) {
  if (a->record.is_invalid || b->record.is_invalid) return NULL;
  if (a->type != b->type) return "bindingType";
  if (a->owner.symbol != b->owner.symbol) return "ownerNpcId";
  if (a->exclusive != b->exclusive) return "exclusive";
  return a->capacity != b->capacity ? "capacity" : NULL;
}

static void check_own_locations(TcIssues *issues, const TcContract *contract, const TcNpc *npc) {
  TC_EACH (const TcLocation, location, npc->registry.locations) {
    const TcSymbol *id = location->id.symbol;
    const TcLocation *first = id ? contract->places.items[id->place].location : location;
    if (first == location) continue;
    const TcLocation *own = tc_find_location(contract, npc, id);
    if (own != location || first->is_shared) {
      report_duplicate(issues, npc->id.symbol, location, own != location ? own : first);
    } else if (first_difference(first, location)) {
      TcIssue *issue =
          tc_report(issues, TC_LOCATION_CONFLICT, location->id.at, npc->id.symbol,
                    "Another NPC's registry gives %s a different \"%s\", though it is one place. Make them "
                    "agree, or move it to the shared \"locations\".",
                    TC_QUOTE_ID(id), first_difference(first, location));
      tc_relate(issues, issue, first->id.at, "The other is here.");
    }
  }
}

void tc_check_binding(TcIssues *issues, const TcWorld *world, const TcActor *actor, const bool *variants_in_play) {
  const TcNpc *npc = actor->npc;
  check_npc_ids(issues, npc);
  check_own_locations(issues, world->contract, npc);
  check_needs(issues, world, actor, variants_in_play);
  TC_EACH_BLOCK (block, npc) {
    if (is_in_play(npc, block, variants_in_play)) check_block(issues, world, actor, block);
  }
}

void tc_check_shared_locations(TcIssues *issues, const TcContract *contract) {
  TC_EACH (const TcLocation, location, contract->locations) {
    const TcLocation *first =
        location->id.symbol ? contract->places.items[location->id.symbol->place].location : location;
    if (first != location) report_duplicate(issues, NULL, location, first);
  }
}
