#include "search/space/draws.h"

/* Those with one key have one outcome. */
static TcBddNumber outcome_of(TcFactUser *facts, uint64_t key, TcDrawUser user, int day, int interval, int outcomes) {
  TcSpace *space = facts->space;
  key = tc_mix(key, tc_pair_key(day, interval));
  if (tc_map_add(&space->draw_by_key, key, space->draws.count) == TC_NONE) {
    TcDraw added = {.day = day, .interval = interval, .outcome = tc_add_fact(facts, outcomes, TC_OWN_DRAWS)};
    *TC_PUSH(space->arena, space->draws) = added;
  }
  TcDraw *draw = &space->draws.items[tc_map_get(&space->draw_by_key, key)];
  for (const TcDrawUser *known = draw->users; known; known = known->next)
    if (known->variant == user.variant && known->block == user.block) return draw->outcome;
  user.contract = tc_contract_of(space, facts->side);
  user.next = draw->users;
  draw->users = tc_copy(space->arena, &user, sizeof user);
  return draw->outcome;
}

TcBdd tc_chance_guard(TcFactUser *facts, const TcNpc *npc, const TcVariant *variant, int day) {
  int shared = tc_map_get(&facts->space->chance_keys, tc_address_key(variant));
  uint64_t key = shared == TC_NONE ? tc_mix(tc_address_key(npc), tc_address_key(variant)) : tc_mix(0, (uint64_t)shared);
  TcBddNumber outcome = outcome_of(facts, key, (TcDrawUser){.npc = npc, .variant = variant}, day, 0, 2);
  return tc_bdd_is_set(&facts->space->bdds, outcome.first);
}

static int rank_of(const TcBlock *block, int stop) {
  const TcName *ids = block->location_ids.items;
  int rank = 0;
  for (int other = 0; other < block->location_ids.count; other++) {
    int order = strcmp(ids[other].symbol->text, ids[stop].symbol->text);
    rank += order < 0 || (!order && other < stop);
  }
  return rank;
}

const TcBlock *tc_stop_of_rank(const TcBlock *block, int rank) {
  int stop = 0;
  while (rank_of(block, stop) != rank) stop++;
  return &block->stops[stop];
}

/* Two blocks with the same times are never both active on a day. So where two versions are compared, those that also
 * have the same stops can share their picks, whatever their ids. */
static uint64_t key_of_picks(const TcSpace *space, const TcBlock *block) {
  if (space->side_count == 1) return tc_address_key(block);
  uint64_t key = tc_mix(tc_pair_key(block->window.start, block->window.end), (uint32_t)block->every_minutes);
  TC_EACH_STOP(stop, block) key += tc_mix(0, stop->location_id.symbol->hash);
  return key;
}

TcBdd tc_pick_guard(TcSpace *space, int side, const TcNpc *npc, TcOccurrence occurrence, const TcBlock *stop) {
  const TcBlock *block = occurrence.block;
  tc_spend(space->budget, 2 * block->location_ids.count);
  TcFactUser facts = tc_fact_user(space, side);
  TcBddNumber outcome = outcome_of(&facts, key_of_picks(space, block), (TcDrawUser){.npc = npc, .block = block},
                                   occurrence.day, occurrence.interval, block->location_ids.count);
  return tc_bdd_number_is(&space->bdds, outcome, rank_of(block, (int)(stop - block->stops)));
}
