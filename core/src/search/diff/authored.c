#include "search/diff/authored.h"

#include "search/cases/circumstances.h"
#include "search/cases/scenario.h"
#include "search/diff/wording.h"

static void sort_out(TcDiffing *comparison, TcPair *pair, const TcRuns *runs, const TcScenario *scenario,
                     const char *text) {
  TcArena *arena = comparison->search->arena;
  int minutes = scenario->days * TC_DAY;
  bool is_told = false;
  for (TcDifference difference = {0}; (difference = tc_find_difference(runs, difference.end, minutes)).depth;) {
    bool is_walk = difference.depth == TC_DEPTH_TRAVEL;
    if (is_walk ? pair->side_effect.what != NULL
                : !tc_explain_difference(&comparison->explained, runs, difference, 0) || is_told)
      continue;
    TcNpcChange *change = is_walk ? &pair->side_effect : TC_PUSH(arena, pair->changes);
    *change = (TcNpcChange){.circumstances = tc_in_scenario(arena, scenario),
                            .scenario = text,
                            .start = difference.start,
                            .end = difference.end};
    tc_word_difference(arena, change, runs, difference);
    is_told |= !is_walk;
  }
}

void tc_compare_in_scenario(TcDiffing *comparison, const TcContract *contract, const TcScenario *authored) {
  TcSearch *search = comparison->search;
  /* Seeded jitter depends on the ids of blocks, which are only names. */
  TcJitterPin on_time = {.shift = TC_SHIFT_NONE, .minutes = TC_UNSET, .day = TC_UNSET};
  TcScenario scenario = *authored;
  scenario.jitter.items = &on_time;
  scenario.jitter.count = 1;
  const char *text = tc_scenario_text(search->arena, contract, &scenario);

  const TcCompiledScenario *compiled[TC_SIDES];
  for (int side = 0; side < TC_SIDES; side++) {
    bool has_errors;
    compiled[side] = tc_compile_text(search, search->part_arena, comparison->sides[side].world, text, &has_errors);
    /* It names something that only one contract has. */
    if (has_errors) return;
  }
  TC_EACH (TcPair, pair, comparison->pairs) {
    /* An event can send an NPC beyond its footprint. */
    bool may_differ = pair->is_touched || (scenario.events.count && !comparison->has_same_terrain);
    if (!tc_is_in_both(pair) || !may_differ) continue;
    TcRuns runs;
    for (int side = 0; side < TC_SIDES; side++) {
      TcWorld *world = comparison->sides[side].world;
      runs.contracts[side] = world->contract;
      runs.timelines[side] = tc_replay(search, world, pair->actors[side], compiled[side], scenario.days);
    }
    sort_out(comparison, pair, &runs, &scenario, text);
    tc_arena_free(search->replay_arena);
    tc_spend(&search->budget, 1);
  }
}
