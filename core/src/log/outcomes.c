#include "log/outcomes.h"

/* When the story changes, the plan is sought again from hours back, and asks for every pick on the way. Trying each of
 * those would multiply the work, and only the latest decides where the NPC goes. With `arriveBy`, the latest four do:
 * the stretch before, this one twice, and the next. The same holds in a run's first step, which may seek twice. */
enum { MOST_PICKS_THAT_MATTER = 4 };

static int choose(TcOutcomes *outcomes, int count, bool matters) {
  if (outcomes->choices_made == outcomes->choices.count)
    *TC_PUSH(outcomes->arena, outcomes->choices) = (TcChoice){.count = count, .matters = matters};
  TC_ASSERT(outcomes->choices.items[outcomes->choices_made].count == count);
  return outcomes->choices.items[outcomes->choices_made++].value;
}

/* Returns its index. */
static int find_draw(TcOutcomes *outcomes, uint64_t key, TcDraw draw) {
  int index = tc_map_add(&outcomes->draw_by_key, tc_mix(key, draw.kind), outcomes->draws.count);
  if (index == TC_NONE) {
    index = outcomes->draws.count;
    draw.first_asked = TC_NEVER;
    draw.value = TC_UNSET;
    *TC_PUSH(outcomes->arena, outcomes->draws) = draw;
  }
  TcDraw *found = &outcomes->draws.items[index];
  found->first_asked = tc_min(found->first_asked, outcomes->minute);
  return index;
}

static const TcOutcome *outcome_of(const TcOutcomes *outcomes, int index) {
  const TcDraw *draw = &outcomes->draws.items[index];
  const TcOutcome *outcome = outcomes->branch->outcomes[draw->kind];
  for (; outcome && outcome->minute >= draw->first_asked; outcome = outcome->earlier)
    if (outcome->draw == index) return outcome;
  return NULL;
}

static void settle(TcOutcomes *outcomes, int index, int least, int most) {
  const TcDraw *draw = &outcomes->draws.items[index];
  const TcOutcome **latest = &outcomes->branch->outcomes[draw->kind];
  TcOutcome outcome = {.draw = index,
                       .least = least,
                       .most = most,
                       .minute = outcomes->minute,
                       .last_asked = *latest ? tc_max(draw->last_asked, (*latest)->last_asked) : draw->last_asked,
                       .earlier = *latest};
  *latest = tc_copy(outcomes->branch_arena, &outcome, sizeof outcome);
}

static void note_asked_again(TcOutcomes *outcomes, const TcOutcome *outcome) {
  TcDraw *draw = &outcomes->draws.items[outcome->draw];
  if (draw->last_asked >= outcomes->minute || outcome->minute == outcomes->minute) return;
  draw->last_asked = outcomes->minute;
  outcomes->has_merged_too_soon = true;
}

static int adopted_value(const TcOutcomes *outcomes, int index, int otherwise) {
  int value = outcomes->draws.items[index].value;
  return value == TC_UNSET ? otherwise : value;
}

/* A day's main list of blocks is asked for throughout the next day too, and an overlay until its last block is over. */
static int last_minute_of_chance(const TcVariant *variant, int day) {
  int end = variant->is_absent ? TC_DAY : 0;
  TC_EACH (const TcBlock, block, variant->blocks)
    end = tc_max(end, variant->mode == TC_REPLACE ? 2 * TC_DAY : block->window.end);
  return day * TC_DAY + end - 1;
}

static bool choose_chance(void *user, const TcVariant *variant, int day) {
  TcOutcomes *outcomes = user;
  int index = find_draw(outcomes, tc_mix(tc_address_key(variant), (uint64_t)day),
                        (TcDraw){.kind = TC_CHANCE_DRAW,
                                 .variant = variant,
                                 .occurrence = {.day = day},
                                 .last_asked = last_minute_of_chance(variant, day)});
  if (!outcomes->branch) return adopted_value(outcomes, index, false);
  const TcOutcome *outcome = outcome_of(outcomes, index);
  if (outcome) {
    note_asked_again(outcomes, outcome);
    return outcome->least;
  }
  /* The likelier first. */
  int value = choose(outcomes, 2, true) != (variant->chance > 0.5);
  settle(outcomes, index, value, value);
  return value;
}

static uint64_t occurrence_key(TcOccurrence occurrence) {
  return tc_mix(tc_address_key(occurrence.block), tc_pair_key(occurrence.day, occurrence.interval));
}

static int choose_pick(void *user, TcOccurrence occurrence) {
  TcOutcomes *outcomes = user;
  const TcBlock *block = occurrence.block;
  int end = block->window.end;
  if (block->every_minutes != TC_UNSET && block->every_minutes < TC_DAY)
    end = tc_min(end, block->window.start + (occurrence.interval + 1) * block->every_minutes);
  int index = find_draw(
      outcomes, occurrence_key(occurrence),
      (TcDraw){
          .kind = TC_PICK_DRAW, .occurrence = occurrence, .minute = occurrence.day * TC_DAY + end, .last_asked = -1});
  if (!outcomes->branch) return adopted_value(outcomes, index, 0);
  const TcOutcome *outcome = outcome_of(outcomes, index);
  *TC_PUSH(outcomes->arena, outcomes->picks) =
      (TcAskedPick){.draw = index, .choice = outcome ? TC_NONE : outcomes->choices_made};
  if (outcome) return outcome->least;
  int value = choose(outcomes, block->location_ids.count, false);
  settle(outcomes, index, value, value);
  return value;
}

/* Settles whether a change of block has come by now, and narrows its jitter to suit. On time is tried first. */
static bool has_come(TcOutcomes *outcomes, int draw, int unmoved, int *least, int *most) {
  int now = outcomes->minute - unmoved;
  if (now < *least) return false;
  bool has = now >= *most || choose(outcomes, 2, true) == (now < 0);
  if (has)
    *most = tc_min(*most, now);
  else
    *least = now + 1;
  settle(outcomes, draw, *least, *most);
  return has;
}

static int nearest_to_zero(int least, int most) { return tc_max(least, tc_min(0, most)); }

static int choose_jitter(void *user, const TcBoundary *boundary, int least, int most) {
  TcOutcomes *outcomes = user;
  TcBranch *branch = outcomes->branch;
  int unmoved = boundary->minute - boundary->lead;
  if (branch && unmoved + most <= outcomes->minute) return most;
  uint64_t key =
      tc_mix(tc_mix(occurrence_key(boundary->after), tc_address_key(boundary->before)), (uint64_t)boundary->minute);
  int index = find_draw(outcomes, tc_mix(key, tc_pair_key(least, most)),
                        (TcDraw){.kind = TC_JITTER_DRAW, .minute = boundary->minute});
  if (!branch) return adopted_value(outcomes, index, most);
  const TcOutcome *outcome = outcome_of(outcomes, index);
  if (outcome) {
    note_asked_again(outcomes, outcome);
    least = outcome->least;
    most = outcome->most;
  }
  /* A run's first step goes on to look at the plan as it was before any change of the story. */
  if (!has_come(outcomes, index, unmoved, &least, &most) && !branch->end.is_open)
    branch->end = (TcOpenEnd){.is_open = true, .draw = index, .unmoved = unmoved, .least = least, .most = most};
  return most;
}

void tc_init_outcomes(TcOutcomes *outcomes, const TcNpc *npc, TcArena *arena, TcArena *branch_arena) {
  *outcomes =
      (TcOutcomes){.chooser = {.chance = choose_chance, .pick = choose_pick, .jitter = choose_jitter, .user = outcomes},
                   .arena = arena,
                   .branch_arena = branch_arena,
                   .draw_by_key = {.arena = arena}};
  TC_EACH_BLOCK (block, npc) outcomes->has_arrive_by |= block->arrive_by;
}

void tc_begin_step(TcOutcomes *outcomes, TcBranch *branch, TcNpcSim *sim, int minute) {
  outcomes->branch = branch;
  outcomes->minute = minute;
  outcomes->choices_made = outcomes->picks.count = 0;
  if (!sim) return;
  TcPlanCursor *plan = &sim->plan;
  TcOpenEnd *end = &branch->end;
  tc_forget_days(&plan->authored);
  if (end->is_open && minute < plan->story_end && has_come(outcomes, end->draw, end->unmoved, &end->least, &end->most))
    plan->stretch.end = tc_min(plan->stretch.end, minute);
  if (minute >= tc_min(plan->story_end, plan->stretch.end)) *end = (TcOpenEnd){0};
}

static void weigh_picks(TcOutcomes *outcomes) {
  int latest = outcomes->has_arrive_by || !outcomes->minute ? MOST_PICKS_THAT_MATTER : 1;
  for (int i = 0; i < outcomes->picks.count; i++) {
    TcAskedPick pick = outcomes->picks.items[i];
    const TcDraw *draw = &outcomes->draws.items[pick.draw];
    bool is_past = draw->minute <= outcomes->minute && draw->last_asked < outcomes->minute;
    if (is_past && i + latest < outcomes->picks.count) continue;
    if (pick.choice == TC_NONE)
      note_asked_again(outcomes, outcome_of(outcomes, pick.draw));
    else
      outcomes->choices.items[pick.choice].matters = true;
  }
}

bool tc_end_step(TcOutcomes *outcomes) {
  weigh_picks(outcomes);
  for (; outcomes->choices.count; outcomes->choices.count--) {
    TcChoice *last = &outcomes->choices.items[outcomes->choices.count - 1];
    if (last->matters && ++last->value < last->count) return true;
  }
  return false;
}

int tc_next_possible_end(const TcBranch *branch) {
  return branch->end.is_open ? branch->end.unmoved + branch->end.least : TC_NEVER;
}

uint64_t tc_branch_key(const TcOutcomes *outcomes, const TcBranch *branch, int minute) {
  uint64_t key = tc_pair_key(branch->end.draw, tc_next_possible_end(branch));
  for (int kind = 0; kind < TC_DRAW_KIND_COUNT; kind++) {
    /* A sum, as two branches may settle the same draws in different orders. */
    for (const TcOutcome *each = branch->outcomes[kind]; each && each->last_asked >= minute; each = each->earlier)
      if (outcomes->draws.items[each->draw].last_asked >= minute)
        key += tc_mix((uint64_t)each->draw, tc_pair_key(each->least, each->most));
  }
  return key;
}

void tc_adopt_branch(TcOutcomes *outcomes, const TcBranch *branch) {
  outcomes->branch = NULL;
  for (int kind = 0; kind < TC_DRAW_KIND_COUNT; kind++) {
    for (const TcOutcome *each = branch->outcomes[kind]; each; each = each->earlier) {
      TcDraw *draw = &outcomes->draws.items[each->draw];
      if (draw->value == TC_UNSET) draw->value = nearest_to_zero(each->least, each->most);
    }
  }
  const TcOpenEnd *end = &branch->end;
  if (end->is_open) outcomes->draws.items[end->draw].value = nearest_to_zero(end->least, end->most);
}
