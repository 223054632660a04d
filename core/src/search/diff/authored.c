/* What differs only in an authored scenario: mostly, how an NPC takes an event. */
#include "contract/read.h"
#include "search/diff/diff.h"

static void sort_out(TcComparing *comparing, TcPair *pair, const TcRuns *runs, const TcScenario *scenario,
                     const char *text) {
  TcArena *arena = comparing->search->arena;
  int minutes = scenario->days * TC_DAY;
  bool is_told = false;
  for (TcDifference difference = {0}; (difference = tc_find_difference(runs, difference.end, minutes)).depth;) {
    bool is_walk = difference.depth == TC_DEPTH_TRAVEL;
    if (is_walk ? pair->stray.what != NULL
                : !tc_explain_difference(&comparing->explained, runs, difference, 0) || is_told)
      continue;
    TcChange *change = is_walk ? &pair->stray : TC_PUSH(arena, pair->changes);
    *change = (TcChange){.circumstances = tc_in_scenario(arena, scenario),
                         .scenario = text,
                         .start = difference.start,
                         .end = difference.end};
    tc_word_difference(arena, change, runs, difference);
    is_told |= !is_walk;
  }
}

void tc_compare_in_scenario(TcComparing *comparing, const TcContract *contract, const TcScenario *authored) {
  TcSearch *search = comparing->search;
  /* Seeded jitter depends on the ids of blocks, which are only names. */
  TcJitterPin on_time = {.shift = TC_SHIFT_NONE, .day = TC_UNSET};
  TcScenario scenario = *authored;
  scenario.jitter.items = &on_time;
  scenario.jitter.count = 1;
  const char *text = tc_scenario_text(search->arena, contract, &scenario);

  const TcCompiledScenario *scripts[TC_SIDES];
  for (int side = 0; side < TC_SIDES; side++) {
    const TcWorld *world = comparing->sides[side].world;
    TcIssues issues = {.arena = search->asked};
    const TcScenario *read = tc_read_scenario(search->asked, &issues, world->contract, (TcInput){text, strlen(text)});
    /* It names something that only one contract has. */
    if (!read || tc_has_errors(&issues)) return;
    scripts[side] = tc_compile_scenario(search->asked, search->scratch, world, read);
  }
  TC_EACH (TcPair, pair, comparing->pairs) {
    if (!pair->actors[TC_OLDER] || !pair->actors[TC_NEWER] || !tc_spend(search, 0)) continue;
    TcArenaMark mark = tc_arena_mark(search->played);
    TcRuns runs;
    for (int side = 0; side < TC_SIDES; side++) {
      TcWorld *world = comparing->sides[side].world;
      runs.contracts[side] = world->contract;
      runs.timelines[side] = tc_play(search, world, pair->actors[side], scripts[side], scenario.days);
    }
    sort_out(comparing, pair, &runs, &scenario, text);
    tc_arena_rewind(search->played, mark);
  }
}
