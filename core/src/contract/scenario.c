#include "contract/scenario.h"

#include "base/sort.h"

static int compare_changes(const void *a, const void *b) {
  return tc_compare((*(const TcStoryChange *const *)a)->minute, (*(const TcStoryChange *const *)b)->minute);
}

TcStoryChanges tc_changes_in_order(TcArena *arena, TcArena *scratch, const TcScenario *scenario) {
  TcStoryChanges changes = {0};
  TC_EACH (TcStoryChange, change, scenario->changes) {
    if (!change->record.is_invalid) *TC_PUSH(arena, changes) = change;
  }
  TC_SORT(scratch, changes, compare_changes);
  return changes;
}
