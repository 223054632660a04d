/* The story's state through a run: which flags are set and what value each variable has, from the start and after each
 * of a scenario's changes. */
#ifndef TC_RULES_STORY_STATE_H
#define TC_RULES_STORY_STATE_H

#include "base/sort.h"
#include "contract/variables.h"

typedef struct TcStoryState {
  int minute;             /* From which it holds. */
  bool *flags;            /* By index in the contract's flags. */
  const TcValue **values; /* By index in its variables. NULL for one that is faulty. */
} TcStoryState;

typedef struct TcStory {
  TcStoryChanges changes;
  struct {
    TcStoryState *items; /* The first holds from before the run, and each change gives the next. */
    int count;
  } states;
} TcStory;

TcStory tc_build_story(TcArena *arena, TcArena *scratch, const TcContract *contract, const TcScenario *scenario);

/* The state at a minute. Lowers `*until` to the next change. */
static inline TcStoryState *tc_story_at(const TcStory *story, int minute, int *until) {
  int next = TC_UPPER_BOUND(story->states, minute, minute);
  if (next < story->states.count) *until = tc_min(*until, story->states.items[next].minute);
  return &story->states.items[next - 1];
}

/* How many changes have been made by a minute. */
static inline int tc_changes_made(const TcStory *story, int minute) {
  return TC_UPPER_BOUND(story->states, minute, minute) - 1;
}

/* The names of the flags at a minute, those that no condition asks about included. `flags` is what they were when
 * `changes_made` changes had been. */
TcNames tc_flags_at(TcArena *arena, const TcStory *story, int minute, TcNames flags, int changes_made);
/* Every variable's value at a minute. */
TcAssignments tc_values_at(TcArena *arena, const TcContract *contract, const TcStory *story, int minute);

/* These two alter the state that holds at a minute, and make the later changes again on top of it. */
void tc_replace_flags(const TcStory *story, const TcContract *contract, int minute, TcNames flags);
void tc_assign_variables(const TcStory *story, const TcContract *contract, int minute, TcAssignments assignments);

#endif
