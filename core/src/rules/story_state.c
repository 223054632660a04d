#include "rules/story_state.h"

static void set_flags(const TcStoryState *state, TcNames flags, bool is_set) {
  TC_EACH (const TcName, flag, flags) {
    if (flag->symbol->flag != TC_NONE) state->flags[flag->symbol->flag] = is_set;
  }
}

static void assign(const TcStoryState *state, TcAssignments assignments) {
  TC_EACH (const TcAssignment, assignment, assignments) {
    if (assignment->declared) state->values[assignment->variable] = assignment->declared;
  }
}

/* Works out each state that follows this one. */
static void make_later_changes(const TcStory *story, const TcContract *contract, const TcStoryState *from) {
  for (int index = (int)(from - story->states.items); index < story->changes.count; index++) {
    const TcStoryChange *change = story->changes.items[index];
    const TcStoryState *before = &story->states.items[index], *after = before + 1;
    for (int i = 0; i < contract->flags.count; i++) after->flags[i] = before->flags[i];
    for (int i = 0; i < contract->variables.count; i++) after->values[i] = before->values[i];
    set_flags(after, change->clear_flags, false);
    set_flags(after, change->set_flags, true);
    assign(after, change->variables);
  }
}

TcStory tc_build_story(TcArena *arena, TcArena *scratch, const TcContract *contract, const TcScenario *scenario) {
  TcStory story = {.changes = tc_changes_in_order(arena, scratch, scenario)};
  story.states.count = story.changes.count + 1;
  story.states.items = TC_NEW(arena, TcStoryState, story.states.count);
  for (int i = 0; i < story.states.count; i++)
    story.states.items[i] = (TcStoryState){.minute = i ? story.changes.items[i - 1]->minute : INT32_MIN,
                                           .flags = TC_NEW(arena, bool, contract->flags.count),
                                           .values = TC_NEW(arena, const TcValue *, contract->variables.count)};
  const TcStoryState *first = story.states.items;
  for (int i = 0; i < contract->variables.count; i++)
    if (contract->variables.items[i].values.count) first->values[i] = contract->variables.items[i].values.items;
  set_flags(first, scenario->flags, true);
  assign(first, scenario->variables);
  make_later_changes(&story, contract, first);
  return story;
}

typedef struct {
  TC_LIST(TcName) names; /* One that has been cleared has no symbol. */
  TcMap index_by_text;   /* By text, as a game's flags and a scenario's have separate symbols. */
} FlagNames;

static void name_flags(FlagNames *all, TcNames flags, bool is_set) {
  TC_EACH (const TcName, flag, flags) {
    int index = tc_map_add(&all->index_by_text, tc_text_key(flag->symbol->text), all->names.count);
    TcName *name = index == TC_NONE ? TC_PUSH(all->index_by_text.arena, all->names) : &all->names.items[index];
    *name = is_set ? *flag : (TcName){0};
  }
}

TcNames tc_flags_at(TcArena *arena, const TcStory *story, int minute, TcNames flags, int changes_made) {
  if (changes_made == tc_changes_made(story, minute)) return flags;
  FlagNames all = {.index_by_text = {.arena = arena}};
  name_flags(&all, flags, true);
  for (int i = changes_made; i < tc_changes_made(story, minute); i++) {
    name_flags(&all, story->changes.items[i]->clear_flags, false);
    name_flags(&all, story->changes.items[i]->set_flags, true);
  }
  TcNames set = {.items = all.names.items};
  TC_EACH (const TcName, name, all.names) {
    if (name->symbol) set.items[set.count++] = *name;
  }
  return set;
}

TcAssignments tc_values_at(TcArena *arena, const TcContract *contract, const TcStory *story, int minute) {
  const TcStoryState *state = tc_story_at(story, minute, &(int){0});
  TcAssignments values = {.items = TC_NEW(arena, TcAssignment, contract->variables.count)};
  for (int i = 0; i < contract->variables.count; i++) {
    const TcVariable *variable = &contract->variables.items[i];
    if (state->values[i] && tc_find_variable(contract, variable->id.symbol) == variable)
      values.items[values.count++] = (TcAssignment){.key = variable->id, .value = *state->values[i]};
  }
  return values;
}

void tc_replace_flags(const TcStory *story, const TcContract *contract, int minute, TcNames flags) {
  const TcStoryState *state = tc_story_at(story, minute, &(int){0});
  for (int i = 0; i < contract->flags.count; i++) state->flags[i] = false;
  set_flags(state, flags, true);
  make_later_changes(story, contract, state);
}

void tc_assign_variables(const TcStory *story, const TcContract *contract, int minute, TcAssignments assignments) {
  const TcStoryState *state = tc_story_at(story, minute, &(int){0});
  assign(state, assignments);
  make_later_changes(story, contract, state);
}
