#include "search/diff/diff.h"

#include "base/spelling.h"
#include "search/diff/authored.h"
#include "search/diff/causes.h"
#include "search/diff/day_words.h"
#include "search/diff/fingerprint.h"
#include "search/diff/plain_dates.h"
#include "search/diff/scope.h"
#include "search/diff/traits.h"
#include "search/verify/verify.h"

static const TcContract *contract_of(const TcDiffing *comparison, int side) {
  return comparison->sides[side].world->contract;
}

static int period_of(const TcDiffing *comparison, const TcPair *pair) {
  int week = contract_of(comparison, TC_NEWER)->calendar.weekday_count, cycle = 1;
  bool is_weekly = true;
  for (int side = 0; side < TC_SIDES; side++) {
    const TcContract *contract = contract_of(comparison, side);
    cycle = tc_common_cycle(cycle, &contract->calendar);
    is_weekly &= contract->calendar.weekday_count == week && !tc_npc_heeds_dates(pair->actors[side]->npc) &&
                 !tc_routes_heed_dates(contract);
  }
  return is_weekly ? week : cycle;
}

static void search_plain_dates(void *comparison, int index) {
  (void)index;
  tc_compare_plain_dates(comparison);
}

static void pair_up(TcDiffing *comparison, int side) {
  const TcWorld *world = comparison->sides[side].world, *other = comparison->sides[!side].world;
  TC_EACH (const TcNpc, npc, world->contract->npcs) {
    const TcSymbol *id = npc->id.symbol, *namesake = tc_symbol_in(other->contract, id);
    comparison->search->has_unpaired_npcs |= !id || id->npc != npc->index;
    if (!id || id->npc != npc->index) continue;
    TcPair pair = {.npc = npc};
    pair.actors[side] = &world->actors[npc->index];
    if (namesake && namesake->npc != TC_NONE) pair.actors[!side] = &other->actors[namesake->npc];
    if (side == TC_NEWER || !pair.actors[TC_NEWER]) *TC_PUSH(comparison->search->arena, comparison->pairs) = pair;
  }
}

static void search_pair(void *context, int index) {
  TcDiffing *comparison = context;
  tc_compare_pair(comparison, &comparison->pairs.items[index]);
}

/* The newer contract's come first. */
static void search_scenario(void *context, int index) {
  int newer_count = contract_of(context, TC_NEWER)->scenarios.count;
  const TcContract *contract = contract_of(context, index < newer_count ? TC_NEWER : TC_OLDER);
  tc_compare_in_scenario(context, contract,
                         &contract->scenarios.items[index < newer_count ? index : index - newer_count]);
}

static void compare_behavior(TcDiffing *comparison, int shares) {
  TcArena *arena = comparison->search->arena;
  TcSearchParts parts = {0};
  for (int i = 0; i < comparison->pairs.count; i++) {
    TcPair *pair = &comparison->pairs.items[i];
    if (!tc_is_in_both(pair) || !pair->is_touched) continue;
    pair->period = period_of(comparison, pair);
    *TC_PUSH(arena, parts) = (TcSearchPart){.subject = "the changes to",
                                            .id = pair->npc->id.symbol,
                                            .search = search_pair,
                                            .context = comparison,
                                            .index = i};
  }
  if (parts.count)
    tc_search_beside_budget(comparison->search, (TcSearchPart){.search = search_plain_dates, .context = comparison});
  for (int side = TC_NEWER, index = 0; side >= TC_OLDER && (parts.count || !comparison->has_same_terrain); side--) {
    TC_EACH (const TcScenario, scenario, contract_of(comparison, side)->scenarios) {
      TcSearchPart part = {.subject = scenario->id.symbol ? "the changes in scenario" : "the changes in a scenario",
                           .id = scenario->id.symbol,
                           .search = search_scenario,
                           .context = comparison,
                           .index = index++};
      if (!scenario->record.is_invalid) *TC_PUSH(arena, parts) = part;
    }
  }
  tc_search_parts(comparison->search, parts, shares);
}

/* A pointer counts the items of a list, so it names another record if they move. */
static uint64_t key_of_order(const TcContract *contract) {
  uint64_t key = 0;
  TC_EACH (const TcNpc, npc, contract->npcs) key = tc_mix(key, tc_hash_of(npc->id.symbol));
  TC_EACH (const TcLocation, location, contract->locations) key = tc_mix(key, tc_hash_of(location->id.symbol));
  TC_EACH (const TcRoutine, routine, contract->routines) key = tc_mix(key, tc_hash_of(routine->id.symbol));
  TC_EACH (const TcRoute, route, contract->routes)
    key = tc_mix(tc_mix(key, tc_hash_of(route->from.symbol)), tc_hash_of(route->to.symbol));
  return key;
}

/* A hash of all that decides which warnings `ignore` silences, and whether an entry is called unused. */
static uint64_t key_of_ignores(const TcVerification *verification) {
  uint64_t key = 0;
  bool is_ignored[TC_CODE_COUNT] = {0}, has_pointer = false;
  TC_EACH (const TcIgnore, ignore, verification->world->contract->ignores) {
    if (ignore->record.is_invalid) continue;
    is_ignored[ignore->code] = true;
    has_pointer |= ignore->pointer != NULL;
    key += tc_mix(tc_mix(ignore->code, tc_hash_of(ignore->npc.symbol)),
                  ignore->pointer ? tc_text_key(ignore->pointer) : 0);
  }
  if (has_pointer) key += key_of_order(verification->world->contract);
  TC_EACH (TcIssue *, issue, verification->issues->list) {
    if (is_ignored[(*issue)->code]) key += tc_mix((*issue)->code, tc_hash_of((*issue)->npc));
  }
  return key && tc_has_errors(verification->issues) ? ~key : key;
}

static void invert(bool *is_in_scope, int count) {
  for (int i = 0; i < count; i++) is_in_scope[i] = !is_in_scope[i];
}

static void verify_the_rest(TcVerification *verification, int shares) {
  const TcContract *contract = verification->world->contract;
  TcScope *scope = &verification->scope;
  invert(scope->npcs, contract->npcs.count);
  invert(scope->places, contract->places.count);
  invert(scope->expectations, contract->expectations.count);
  invert(scope->shared_rules, contract->weather_rules.list.count);
  scope->has_scenarios = !scope->has_scenarios;
  tc_verify_plain_dates(verification, false);
  tc_verify_scope(verification, shares);
  tc_add_shard(scope, contract, 1, 1);
}

/* What the edit cannot touch is searched after all if it could alter the result: an `ignore` entry may be used only
 * there, and a fault that an event shows on one side may be there on both. */
static void compare_faults(TcSearch *search, TcVerification *const *verifications) {
  TcVerification *older = verifications[TC_OLDER], *newer = verifications[TC_NEWER];
  for (int side = 0; side < TC_SIDES; side++) {
    const TcContract *contract = verifications[side]->world->contract;
    verifications[side]->authored_scope = tc_new_scope(search->arena, contract);
    tc_add_shard(&verifications[side]->authored_scope, contract, 1, 1);
    tc_verify_plain_dates(verifications[side], false);
    tc_verify_scope(verifications[side], TC_SIDES - side);
  }
  bool needs_rest =
      key_of_ignores(older) != key_of_ignores(newer) || older->authored_findings != newer->authored_findings;
  for (int side = 0; side < TC_SIDES && needs_rest; side++) verify_the_rest(verifications[side], TC_SIDES - side);
  bool is_finished = !search->unfinished.count;
  for (int side = 0; side < TC_SIDES; side++) {
    if (!is_finished) tc_verify_plain_dates(verifications[side], true);
    tc_finish_verification(verifications[side], is_finished);
    search->has_lost_issues |= verifications[side]->issues->dropped > 0;
  }
}

TcDiffing tc_compare_sides(TcSearch *search, const TcSide *sides, TcIssues *issues) {
  TcDiffing comparison = {.search = search, .sides = sides, .explained = {.arena = search->arena}};
  TcVerification *verifications[TC_SIDES];
  for (int side = TC_NEWER; side >= TC_OLDER; side--) {
    verifications[side] = tc_new_verification(search, &sides[side], &issues[side]);
    pair_up(&comparison, side);
  }
  tc_find_scope(&comparison, verifications);
  compare_behavior(&comparison, 2);
  TC_EACH (TcPair, pair, comparison.pairs) {
    if (!tc_is_in_both(pair) || !pair->is_touched) continue;
    if (!pair->changes.count && pair->side_effect.what) *TC_PUSH(search->arena, pair->changes) = pair->side_effect;
    tc_compare_entities(&comparison, pair);
    tc_compare_seats(&comparison, pair, &tc_footprints_of(verifications[TC_NEWER])->by_npc[pair->npc->index]);
  }
  compare_faults(search, verifications);
  return comparison;
}

static void put_change(TcText *out, const TcDiffing *comparison, const TcPair *pair, const TcNpcChange *change) {
  TcArena *arena = comparison->search->part_arena;
  const TcNpc *npc = pair->npc;
  const TcCalendar *calendar = &contract_of(comparison, TC_NEWER)->calendar;
  const char *days = change->days.count ? tc_word_days(arena, calendar, change->days, pair->period) : "";
  int others = change->is_walk ? pair->changed_walks - 1 : 0;
  const char *more =
      others > 0 ? tc_arena_format(arena, "; %d other walk%s changed too", others, tc_plural(others)) : "";
  tc_open_object(out, NULL);
  tc_put_string(out, "kind", change->kind ? change->kind : "behavior");
  tc_put_symbol(out, "npcId", npc->id.symbol);
  tc_put_json(out, "scenario", change->scenario);
  tc_put_optional_int(out, "start", change->scenario, change->start);
  tc_put_optional_int(out, "end", change->scenario, change->end);
  tc_put_string(out, "before", change->before);
  tc_put_string(out, "after", change->after);
  tc_put_string(out, "message",
                tc_arena_format(arena, "%s%s%s: %s%s.", npc->name ? npc->name : npc->id.symbol->text, days,
                                change->circumstances, change->what, more));
  tc_close_object(out);
  tc_arena_free(arena);
}

void tc_put_changes(TcText *out, const TcDiffing *comparison) {
  static const TcNpcChange added = {.kind = "npc-added", .what = "added", .circumstances = ""},
                           removed = {.kind = "npc-removed", .what = "removed", .circumstances = ""};
  tc_open_array(out, "changes");
  size_t empty = out->size;
  TC_EACH (const TcPair, pair, comparison->pairs) {
    if (!tc_is_in_both(pair)) put_change(out, comparison, pair, pair->actors[TC_NEWER] ? &added : &removed);
    TC_EACH (const TcNpcChange, change, pair->changes) put_change(out, comparison, pair, change);
    if (!pair->changes.count && pair->side_effect.what) put_change(out, comparison, pair, &pair->side_effect);
  }
  bool is_changed = out->size > empty;
  tc_close_array(out);
  tc_put_bool(out, "changed", is_changed);
}
