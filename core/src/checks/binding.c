#include "checks/binding.h"

#include "rules/binding.h"

/* `cause` follows "which". */
static TcIssue *report_unusable(TcIssues *issues, TcCode code, const TcNpc *npc, TcLocationRef ref,
                                const TcSymbol *location_id, const char *cause) {
  return tc_report(issues, code, ref.at, npc->id.symbol, "%s %s sends %s to %s, which %s.", ref.noun,
                   TC_QUOTE_ID(ref.id), TC_ID(npc->id.symbol), TC_QUOTE_ID(location_id), cause);
}

static void suggest_location(TcIssues *issues, TcIssue *issue, const TcContract *contract, const TcNpc *npc,
                             const TcSymbol *id) {
  if (!tc_should_suggest(issues)) return;
  TcGuess guess = {.word = id->text};
  TC_EACH (const TcLocation, own, npc->registry.locations) tc_guess_consider(&guess, tc_text_of(own->id.symbol));
  TC_EACH (const TcLocation, shared, contract->locations) tc_guess_consider(&guess, tc_text_of(shared->id.symbol));
  tc_suggest(issues, issue, &guess);
}

static void report_unknown_location(TcIssues *issues, const TcContract *contract, const TcNpc *npc, TcLocationRef ref,
                                    const TcSymbol *id) {
  int place = tc_defined_place(contract, id);
  if (place == TC_NONE) {
    TcIssue *issue = report_unusable(issues, TC_LOCATION_UNKNOWN, npc, ref, id, "is not in the registry");
    suggest_location(issues, issue, contract, npc, id);
  } else if (contract->places.items[place].location) {
    TcIssue *issue =
        report_unusable(issues, TC_LOCATION_UNKNOWN, npc, ref, id,
                        "only another NPC's registry has: add it to this one's, or to the shared \"locations\"");
    tc_relate(issues, issue, contract->places.items[place].location->id.at, "It is defined here.");
  } else {
    report_unusable(issues, TC_LOCATION_UNKNOWN, npc, ref, id, "is a waypoint: only routes can name one");
  }
}

TcIssue *tc_report_unknown_own_place(TcIssues *issues, const TcContract *contract, const TcNpc *npc, TcLocationRef ref,
                                     const TcSymbol *name) {
  const TcName *own = tc_find_own_place(contract, npc, name);
  TcIssueKey key = tc_issue_key(TC_LOCATION_UNKNOWN, npc->id.symbol, tc_address_key(name));
  if (own) {
    if (tc_mark_seen(issues, key))
      report_unknown_location(issues, contract, npc, (TcLocationRef){.noun = ref.noun, .id = ref.id, .at = own->at},
                              own->symbol);
    return NULL;
  }
  const char *owned = "";
  if (tc_equal_ignoring_case(name->text, "@home")) owned = ", and it owns no Home";
  if (tc_equal_ignoring_case(name->text, "@workplace")) owned = ", and it owns no Workplace";
  TcIssue *issue =
      tc_report_once(issues, key, TC_LOCATION_UNKNOWN, tc_npc_at(npc), npc->id.symbol,
                     "%s %s sends %s to %s, but its \"places\" have no %s%s.", ref.noun, TC_QUOTE_ID(ref.id),
                     TC_ID(npc->id.symbol), TC_QUOTE_ID(name), TC_QUOTE(name->text + 1), owned);
  if (!issue) return NULL;
  TcGuess guess = {.word = name->text + 1};
  TC_EACH (const TcNamedId, entry, npc->places) tc_guess_consider(&guess, entry->key.symbol->text);
  /* Only in words, as a suggestion would replace the NPC's id. */
  if (guess.best)
    issue->message = tc_arena_format(issues->arena, "%s They have %s.", issue->message, TC_QUOTE(guess.best));
  tc_relate(issues, issue, ref.at, "It is used here.");
  return issue;
}

static void report_not_owned(TcIssues *issues, const TcNpc *npc, TcLocationRef ref, const TcLocation *location) {
  const TcSymbol *owner = location->owner.symbol;
  if (!owner) {
    TcIssue *issue = report_unusable(issues, TC_LOCATION_NOT_OWNED, npc, ref, location->id.symbol,
                                     "is exclusive and has no \"ownerNpcId\", so nobody can use it");
    tc_relate(issues, issue, location->id.at, "It is defined here.");
    return;
  }
  const char *cause = tc_arena_format(issues->arena, "is exclusive to %s", TC_QUOTE_ID(owner));
  TcIssue *issue = report_unusable(issues, TC_LOCATION_NOT_OWNED, npc, ref, location->id.symbol, cause);
  tc_relate(issues, issue, location->owner.at, "Its owner is named here.");
  if (owner->npc != TC_NONE) return;
  /* The owner is nobody, so it may be a typo for this NPC. */
  TcGuess guess = {.word = owner->text};
  tc_guess_consider(&guess, npc->id.symbol->text);
  tc_suggest_at(issues, issue, &guess, location->owner.at);
}

void tc_check_location_use(TcIssues *issues, const TcWorld *world, const TcActor *actor, TcLocationRef ref,
                           const TcSymbol *location_id) {
  const TcNpc *npc = actor->npc;
  const TcLocation *location = tc_find_location(world->contract, npc, location_id);
  if (!location) {
    if (!location_id || tc_has_unreadable_location(world, actor)) return;
    if (tc_is_own_place_name(location_id))
      tc_report_unknown_own_place(issues, world->contract, npc, ref, location_id);
    else
      report_unknown_location(issues, world->contract, npc, ref, location_id);
    return;
  }
  if (location->exclusive && !tc_owns(npc, location) && npc->id.symbol && !location->record.is_invalid)
    report_not_owned(issues, npc, ref, location);
  if (!location->available) {
    TcIssue *issue = report_unusable(issues, TC_LOCATION_UNAVAILABLE, npc, ref, location_id, "is not available");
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

static void report_wrong_tag(TcIssues *issues, const TcNpc *npc, const TcBlock *block) {
  const TcLocation *location = block->location;
  TcName offered = location->interaction_tag;
  TcIssue *issue = tc_report(issues, TC_INTERACTION_TAG_MISMATCH, block->interaction_tag.at, npc->id.symbol,
                             "Block %s needs the interaction tag %s, but %s has %s.", TC_QUOTE_ID(block->id.symbol),
                             TC_QUOTE_ID(block->interaction_tag.symbol), TC_QUOTE_ID(location->id.symbol),
                             offered.symbol ? TC_QUOTE_ID(offered.symbol) : "none");
  tc_relate(issues, issue, offered.symbol ? offered.at : location->id.at, "The location is defined here.");
}

static void report_unbound(TcIssues *issues, const TcWorld *world, const TcActor *actor, const TcBlock *block) {
  tc_check_location_use(issues, world, actor, tc_block_ref(block), block->location_id.symbol);
  if (!block->location || block->location->record.is_invalid) return;
  if (!tc_supports_activity(block)) report_unsupported(issues, world->contract, actor->npc, block);
  if (!tc_has_right_interaction_tag(block)) report_wrong_tag(issues, actor->npc, block);
}

void tc_check_block_bindings(TcIssues *issues, const TcWorld *world, const TcActor *actor,
                             const bool *variants_in_play) {
  const TcNpc *npc = actor->npc;
  TC_EACH_BLOCK (block, npc) {
    if (!tc_is_in_play(npc, block, variants_in_play)) continue;
    TC_EACH_STOP(stop, block) {
      if (!tc_is_bound(npc, stop)) report_unbound(issues, world, actor, stop);
    }
  }
}
