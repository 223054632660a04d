#include "search/verify/verify.h"

#include "checks/settle.h"
#include "search/verify/authored.h"
#include "search/verify/groups.h"
#include "search/verify/losers.h"
#include "search/verify/npc.h"
#include "search/verify/plain_dates.h"
#include "search/verify/winners.h"

static void search_plain_dates(void *verification, int plays_whole_town) {
  tc_play_plain_dates(verification, plays_whole_town);
}

void tc_verify_plain_dates(TcVerification *verification, bool plays_whole_town) {
  tc_search_beside_budget(
      verification->search,
      (TcSearchPart){.search = search_plain_dates, .context = verification, .index = plays_whole_town});
}

static void search_npc(void *verification, int npc) { tc_verify_npc(verification, npc); }
static void search_place(void *verification, int place) { tc_verify_place(verification, place); }
static void search_expectation(void *verification, int index) { tc_verify_expectation(verification, index); }

/* Explores the NPCs that follow it until it has won. */
static void search_shared_rule(void *context, int index) {
  TcVerification *verification = context;
  const TcWorld *world = verification->world;
  const TcWeatherRule *rule = &world->contract->weather_rules.list.items[index];
  for (int npc = 0; npc < world->contract->npcs.count && !tc_rule_has_won(verification, rule); npc++) {
    tc_spend(&verification->search->budget, 1);
    if (tc_follows_rule(&world->actors[npc], rule)) tc_ensure_explored(verification, npc);
  }
  if (tc_rule_has_won(verification, rule)) verification->search->budget.shortfall = TC_NO_SHORTFALL;
}

static void search_scenarios(void *verification, int index) {
  (void)index;
  tc_play_scenarios(verification);
}

typedef struct {
  TcVerification *verification;
  TcSearchParts parts;
} Listing;

static void add_part(Listing *listing, const char *subject, TcName id, void (*search)(void *, int), int index) {
  *TC_PUSH(listing->verification->search->arena, listing->parts) = (TcSearchPart){
      .subject = subject, .id = id.symbol, .search = search, .context = listing->verification, .index = index};
}

/* The authored scenarios come last, so that a fault gets a plainer witness if it has one. */
static TcSearchParts list_parts(TcVerification *verification) {
  const TcContract *contract = verification->world->contract;
  const TcScope *scope = &verification->scope;
  Listing listing = {.verification = verification};
  for (int i = 0; i < contract->npcs.count; i++)
    if (scope->npcs[i]) add_part(&listing, "the days of", contract->npcs.items[i].id, search_npc, i);
  for (int i = 0; i < contract->places.count; i++) {
    const TcLocation *location = contract->places.items[i].location;
    if (scope->places[i] && location && location->capacity != TC_UNSET)
      add_part(&listing, "the capacity of", location->id, search_place, i);
  }
  for (int i = 0; i < contract->expectations.count; i++) {
    const TcExpectation *expectation = &contract->expectations.items[i];
    if (scope->expectations[i] && !expectation->record.is_invalid && !tc_is_asked_of_each(expectation))
      add_part(&listing, "the expectation", expectation->id, search_expectation, i);
  }
  for (int i = 0; i < contract->weather_rules.list.count; i++)
    if (scope->shared_rules[i])
      add_part(&listing, "the weather rule", contract->weather_rules.list.items[i].id, search_shared_rule, i);
  if (scope->has_scenarios && contract->scenarios.count)
    add_part(&listing, "the authored scenarios", (TcName){0}, search_scenarios, 0);
  return listing.parts;
}

void tc_verify_scope(TcVerification *verification, int shares) {
  TcSearchParts parts = list_parts(verification);
  TC_EACH (const TcSearchPart, part, parts) {
    if (part->search == search_npc) verification->statuses[part->index].part = part;
  }
  tc_search_parts(verification->search, parts, shares);
  tc_report_losers(verification);
}

void tc_finish_verification(TcVerification *verification, bool is_whole) {
  tc_settle_issues(verification->issues, verification->search->scratch, verification->world->contract,
                   is_whole ? TC_IGNORES_AFTER_VERIFY : TC_IGNORES_ONLY);
}
