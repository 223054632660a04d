#include "search/verify/verification.h"

#include "sim/expectations.h"

TcScope tc_new_scope(TcArena *arena, const TcContract *contract) {
  return (TcScope){.npcs = TC_NEW(arena, bool, contract->npcs.count),
                   .places = TC_NEW(arena, bool, contract->places.count),
                   .expectations = TC_NEW(arena, bool, contract->expectations.count),
                   .shared_rules = TC_NEW(arena, bool, contract->weather_rules.list.count)};
}

static void take_share(bool *is_in_scope, int length, int index, int count) {
  for (int i = index - 1; i<length; i = length - i> count ? i + count : length) is_in_scope[i] = true;
}

void tc_add_shard(TcScope *scope, const TcContract *contract, int index, int count) {
  take_share(scope->npcs, contract->npcs.count, index, count);
  take_share(scope->places, contract->places.count, index, count);
  take_share(scope->expectations, contract->expectations.count, index, count);
  take_share(scope->shared_rules, contract->weather_rules.list.count, index, count);
  scope->has_scenarios = true;
}

static void note_gap(TcVerification *verification, const TcIssue *issue) {
  if (issue->code != TC_SCHEDULE_GAP) return;
  tc_map_add(&verification->gap_ends, issue->span.at, 0);
  if (issue->related) tc_map_add(&verification->gap_ends, issue->related->span.at, 0);
}

static bool has_invalid_part(const TcNpc *npc) {
  bool is_invalid = npc->schedule.record.is_invalid;
  TC_EACH (const TcVariant, variant, npc->schedule.variants) is_invalid |= variant->record.is_invalid;
  TC_EACH_BLOCK (block, npc) is_invalid |= block->record.is_invalid;
  return is_invalid;
}

static void learn_from_validation(TcVerification *verification) {
  TC_EACH (const TcNpc, npc, verification->world->contract->npcs)
    verification->statuses[npc->index].has_faulty_plan = has_invalid_part(npc);
  for (int i = 0; i < verification->issues->list.count; i++) {
    const TcIssue *issue = verification->issues->list.items[i];
    tc_map_add(&verification->validated, issue->key, i);
    note_gap(verification, issue);
    if (!issue->npc || issue->npc->npc == TC_NONE) continue;
    verification->statuses[issue->npc->npc].lacks_route |= issue->code == TC_NO_ROUTE;
    verification->statuses[issue->npc->npc].has_faulty_plan |= issue->code == TC_BLOCKS_OVERLAP;
  }
}

bool tc_is_about_visitors(const TcExpectation *expectation) {
  TcNames locations = tc_expected_locations(expectation);
  TC_EACH (const TcName, id, locations) {
    if (tc_is_own_place_name(id->symbol) || id->symbol->place == TC_NONE) return false;
  }
  return locations.count && (expectation->test == TC_TEST_COUNT || expectation->test == TC_TEST_APART);
}

static void index_expectation(TcVerification *verification, int index) {
  TcArena *arena = verification->search->arena;
  const TcExpectation *expectation = &verification->world->contract->expectations.items[index];
  TcNames npcs = tc_expected_npcs(expectation), locations = tc_expected_locations(expectation);
  if (npcs.count) {
    TC_EACH (const TcName, id, npcs) *TC_PUSH(arena, verification->expectations_by_npc[id->symbol->npc]) = index;
  } else if (tc_is_about_visitors(expectation)) {
    TC_EACH (const TcName, id, locations)
      *TC_PUSH(arena, verification->expectations_by_place[id->symbol->place]) = index;
  } else {
    *TC_PUSH(arena, verification->general_expectations) = index;
  }
}

TcVerification *tc_new_verification(TcSearch *search, const TcSide *side, TcIssues *issues) {
  TcArena *arena = search->arena;
  const TcContract *contract = side->world->contract;
  TcVerification *verification = TC_NEW(arena, TcVerification, 1);
  *verification = (TcVerification){.search = search,
                                   .side = side,
                                   .world = side->world,
                                   .scope = tc_new_scope(arena, contract),
                                   .issues = issues,
                                   .witnessed = {.arena = arena, .seen_keys = {.arena = arena}},
                                   .validated = {.arena = arena},
                                   .gap_ends = {.arena = arena},
                                   .winners = {.arena = arena},
                                   .statuses = TC_NEW(arena, TcNpcStatus, contract->npcs.count),
                                   .expectations_by_npc = TC_NEW(arena, TcIndexes, contract->npcs.count),
                                   .expectations_by_place = TC_NEW(arena, TcIndexes, contract->places.count)};
  verification->authored_scope = verification->scope;
  learn_from_validation(verification);
  for (int i = 0; i < contract->expectations.count; i++)
    if (!contract->expectations.items[i].record.is_invalid) index_expectation(verification, i);
  return verification;
}

const TcFootprints *tc_footprints_of(TcVerification *verification) {
  if (!verification->footprints)
    verification->footprints = tc_find_footprints(verification->search, verification->side);
  return verification->footprints;
}

TcActors tc_actors_for(TcVerification *verification, TcArena *arena, const TcExpectation *expectation) {
  const TcWorld *world = verification->world;
  TcNames named = tc_expected_npcs(expectation), locations = tc_expected_locations(expectation);
  TcActors actors = {0};
  TC_EACH (const TcName, id, named) *TC_PUSH(arena, actors) = &world->actors[id->symbol->npc];
  if (named.count) return actors;
  /* A message names those of a tag who are missing, even if they never come. */
  if (tc_is_about_visitors(expectation) && !expectation->npc_tag.symbol) {
    TcIndexes places = {0};
    TC_EACH (const TcName, id, locations) *TC_PUSH(arena, places) = id->symbol->place;
    return tc_visitors_of(arena, tc_footprints_of(verification), places.items, places.count);
  }
  tc_charge(&verification->search->budget, world->contract->npcs.count);
  for (int npc = 0; npc < world->contract->npcs.count; npc++)
    if (tc_is_in_group(expectation, &world->actors[npc])) *TC_PUSH(arena, actors) = &world->actors[npc];
  return actors;
}

TcIssues tc_draft_issues(TcVerification *verification, TcArena *arena) {
  return (TcIssues){.arena = arena, .inherited = &verification->witnessed};
}

void tc_keep_finding(TcVerification *verification, const TcIssue *found, const char *scenario) {
  TcIssues *issues = verification->issues;
  tc_map_add(&verification->witnessed.seen_keys, found->key, 0);
  int validated = found->key ? tc_map_get(&verification->validated, found->key) : TC_NONE;
  /* Validation has counted it, but has no room to list it. */
  if (validated == TC_NONE && tc_map_get(&issues->seen_keys, found->key) != TC_NONE) return;
  TcIssue *issue =
      validated == TC_NONE ? tc_report(issues, found->code, 0, NULL, "%s", "") : issues->list.items[validated];
  if (validated == TC_NONE) {
    *issue = *found;
    if (issue->code == TC_EXPECTATION_FAILED) tc_set_severity(issues, issue, TC_ERROR);
    note_gap(verification, issue);
  }
  issue->minute = found->minute;
  issue->duration = found->duration;
  issue->scenario = scenario;
}
