#include "sim/verdict.h"

static void blame(TcBreach *breach, const TcPickedNpc *npc) {
  if (breach->culprit_count < TC_MOST_CULPRITS) breach->culprits[breach->culprit_count] = npc->timeline;
  breach->culprit_count++;
}

static bool judge_count(const TcExpectation *expectation, TcPickedNpcs picked, TcBreach *breach) {
  TC_EACH (const TcPickedNpc, npc, picked) breach->amount += npc->now.matches;
  breach->is_too_much = breach->amount > expectation->most;
  if (!breach->is_too_much && breach->amount >= expectation->least) return true;
  /* Where anyone would do, nobody in particular is missing. */
  bool names_npcs = tc_expected_npcs(expectation).count || expectation->npc_tag.symbol;
  TC_EACH (const TcPickedNpc, npc, picked) {
    if (breach->is_too_much ? npc->now.matches : names_npcs && !npc->now.matches) blame(breach, npc);
  }
  return false;
}

static bool judge_every(TcPickedNpcs picked, TcBreach *breach) {
  TC_EACH (const TcPickedNpc, npc, picked) {
    if (!npc->now.matches && !npc->now.is_away) blame(breach, npc);
  }
  return !breach->culprit_count;
}

/* For each NPC, the index of the first in its zone, or TC_NONE; and at that index, how many are there. */
typedef struct {
  int first, size;
} Grouping;

/* Sets the breach's zone and amount to those of the largest group. */
static const Grouping *find_groups(TcArena *scratch, TcPickedNpcs picked, TcBreach *breach) {
  TcMap first_by_zone = {.arena = scratch};
  Grouping *groups = TC_NEW(scratch, Grouping, picked.count);
  for (int i = 0; i < picked.count; i++) {
    const TcMatch *match = &picked.items[i].now;
    groups[i].first = TC_NONE;
    if (!match->zone) continue;
    int first = tc_map_add(&first_by_zone, tc_mix(tc_address_key(match->zone), match->zone_is_area), i);
    groups[i].first = first == TC_NONE ? i : first;
    groups[groups[i].first].size++;
  }
  for (int i = 0; i < picked.count; i++) {
    if (groups[i].size <= breach->amount) continue;
    breach->amount = groups[i].size;
    breach->zone = picked.items[i].now.zone;
    breach->zone_is_area = picked.items[i].now.zone_is_area;
  }
  return groups;
}

/* For `apart`, all who have company are to blame. For `together`, those outside the largest group are. */
static bool judge_company(TcArena *scratch, bool must_be_apart, TcPickedNpcs picked, TcBreach *breach) {
  TcArenaMark mark = tc_arena_mark(scratch);
  const Grouping *groups = find_groups(scratch, picked, breach);
  for (int i = 0; i < picked.count; i++) {
    const TcSymbol *zone = picked.items[i].now.zone;
    if (must_be_apart ? zone && groups[groups[i].first].size > 1 : !zone || zone != breach->zone)
      blame(breach, &picked.items[i]);
  }
  tc_arena_rewind(scratch, mark);
  return !breach->culprit_count;
}

bool tc_judge_minute(TcArena *scratch, const TcExpectation *expectation, TcPickedNpcs picked, TcBreach *breach) {
  TC_ASSERT(expectation->test != TC_TEST_MINUTES);
  if (expectation->test == TC_TEST_COUNT) return judge_count(expectation, picked, breach);
  if (expectation->test == TC_TEST_EVERY) return judge_every(picked, breach);
  return judge_company(scratch, expectation->test == TC_TEST_APART, picked, breach);
}

bool tc_judge_window(const TcExpectation *expectation, TcPickedNpcs picked, bool is_whole, TcBreach *breach) {
  TC_EACH (const TcPickedNpc, npc, picked) {
    bool is_over = npc->minutes > expectation->most;
    if (!is_over && (npc->minutes >= expectation->least || npc->was_away || !is_whole)) continue;
    if (!breach->culprit_count) *breach = (TcBreach){.is_too_much = is_over, .amount = npc->minutes};
    blame(breach, npc);
  }
  return !breach->culprit_count;
}

bool tc_same_breach(const TcBreach *a, const TcBreach *b) {
  for (int i = 0; i < TC_MOST_CULPRITS; i++)
    if (a->culprits[i] != b->culprits[i]) return false;
  return a->amount == b->amount && a->zone == b->zone && a->culprit_count == b->culprit_count;
}
