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

/* Sets the breach's zone to the one with the most NPCs in it, and returns how many that is. */
static int find_largest_group(TcArena *scratch, TcPickedNpcs picked, TcBreach *breach) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TcMap first_by_zone = {.arena = scratch};
  int *sizes = TC_NEW(scratch, int, picked.count), largest = 0; /* At the first NPC in each zone. */
  for (int i = 0; i < picked.count; i++) {
    const TcMatch *match = &picked.items[i].now;
    if (!match->zone) continue;
    int first = tc_map_add(&first_by_zone, tc_mix(tc_address_key(match->zone), match->zone_is_area), i);
    int size = ++sizes[first == TC_NONE ? i : first];
    if (size <= largest) continue;
    largest = size;
    breach->zone = match->zone;
    breach->zone_is_area = match->zone_is_area;
  }
  tc_arena_rewind(scratch, mark);
  return largest;
}

/* For `apart`, those in the largest group are to blame. For `together`, those outside it are. */
static bool judge_company(TcArena *scratch, bool must_be_apart, TcPickedNpcs picked, TcBreach *breach) {
  int largest = find_largest_group(scratch, picked, breach);
  if (must_be_apart ? largest < 2 : largest == picked.count) return true;
  TC_EACH (const TcPickedNpc, npc, picked) {
    bool is_in_group = breach->zone && npc->now.zone == breach->zone && npc->now.zone_is_area == breach->zone_is_area;
    if (is_in_group == must_be_apart) blame(breach, npc);
  }
  return false;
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
