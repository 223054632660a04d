#include "search/states/plan_table.h"

#include "rules/stops.h"
#include "search/space/guards.h"

/* A block on a day, which is active wherever nothing beats it. */
typedef struct {
  TcOccurrence occurrence;
  int start, end;
  int tier; /* The overlay's rank. Main layers come after all those. */
  TcBdd happens;

  /* For a Nearest block: the runs in which it has been active, and of those, the ones for each stop. */
  TcBdd has_begun, *goes_to;
  TcPlaceHistory history;
} Candidate;

typedef struct {
  TcSpace *space;
  TcBdds *bdds;
  int side;
  const TcActor *actor;
  int start, end;
  TC_LIST(Candidate) candidates; /* Best first. */
  TC_LIST(Candidate *) covering; /* Those of the present cell. */
  TcIndexes cuts;
  TcPlanEntries previous;
  TcPlanCell *cell;
} Builder;

TcBdd *tc_main_layer_guards(TcSpace *space, int side, const TcActor *actor, int day) {
  TcBdd *guards = TC_NEW(space->arena, TcBdd, actor->replacements.count + 1), is_open = TC_TRUE;
  for (int i = 0; i < actor->replacements.count; i++) {
    TcBdd applies = tc_variant_guard(space, side, actor->npc, actor->replacements.items[i].variant, day);
    guards[i] = tc_and(&space->bdds, is_open, applies);
    is_open = tc_and_not(&space->bdds, is_open, applies);
  }
  guards[actor->replacements.count] = is_open;
  return guards;
}

static void add_cut(Builder *builder, int minute) {
  tc_hold(builder->space->budget, 64);
  if (minute > builder->start && minute < builder->end) *TC_PUSH(builder->space->arena, builder->cuts) = minute;
}

static bool has_intervals(const TcBlock *block) { return block->stops && block->every_minutes != TC_UNSET; }

static void add_layer(Builder *builder, const TcLayer *layer, int day, int tier, TcBdd applies) {
  TcSpace *space = builder->space;
  const TcBlocks *blocks = layer->variant ? &layer->variant->blocks : &builder->actor->npc->schedule.blocks;
  TC_EACH (const TcBlock, block, *blocks) {
    Candidate candidate = {.occurrence = {.block = block, .day = day},
                           .start = day * TC_DAY + block->window.start,
                           .end = day * TC_DAY + tc_min(block->window.end, 2 * TC_DAY),
                           .tier = tier};
    if (tc_max(candidate.start, builder->start) >= tc_min(candidate.end, builder->end) ||
        (block->when && block->record.is_invalid))
      continue;
    candidate.happens = tc_and(builder->bdds, applies, tc_block_guard(space, builder->side, block, day));
    if (candidate.happens == TC_FALSE) continue;
    *TC_PUSH(space->arena, builder->candidates) = candidate;
    add_cut(builder, candidate.end);
    for (int cut = candidate.start; cut < candidate.end;
         cut += has_intervals(block) ? block->every_minutes : 2 * TC_DAY)
      add_cut(builder, cut);
  }
}

static bool reaches_into_table(const Builder *builder, const TcBlocks *blocks, int day) {
  TC_EACH (const TcBlock, block, *blocks) {
    if (day * TC_DAY + block->window.end > builder->start && day * TC_DAY + block->window.start < builder->end)
      return true;
  }
  return false;
}

static void add_day(Builder *builder, int day) {
  const TcActor *actor = builder->actor;
  for (int i = 0; i < actor->overlays.count; i++) {
    const TcLayer *layer = &actor->overlays.items[i];
    if (reaches_into_table(builder, &layer->variant->blocks, day))
      add_layer(builder, layer, day, i,
                tc_variant_guard(builder->space, builder->side, actor->npc, layer->variant, day));
  }
  const TcBdd *guards = tc_main_layer_guards(builder->space, builder->side, actor, day);
  for (int i = 0; i <= actor->replacements.count; i++)
    add_layer(builder, i < actor->replacements.count ? &actor->replacements.items[i] : &actor->base, day,
              actor->overlays.count, guards[i]);
}

/* Those that this cannot order start in one minute. Which of two wins then depends on their lists. */
static int compare_candidates(const void *a, const void *b) {
  const Candidate *x = a, *y = b;
  if (x->tier != y->tier) return tc_compare(x->tier, y->tier);
  int by_priority = tc_compare(y->occurrence.block->priority, x->occurrence.block->priority);
  return by_priority ? by_priority : tc_compare(y->start, x->start);
}

static TcPlaceHistory worse_of(TcPlaceHistory a, TcPlaceHistory b) {
  if (!a.chain_length) a.chain_start = b.chain_start;
  return (TcPlaceHistory){.starts_before_table = a.starts_before_table || b.starts_before_table,
                          .chain_length = tc_max(a.chain_length, b.chain_length),
                          .chain_start = b.chain_length ? tc_min(a.chain_start, b.chain_start) : a.chain_start};
}

static void add_entry(Builder *builder, TcPlanned planned, TcBdd guard, TcPlaceHistory history) {
  if (guard == TC_FALSE) return;
  TcPlanEntries *entries = &builder->cell->entries;
  for (int i = entries->count - 1; i >= 0; i--) {
    TcPlanEntry *entry = &entries->items[i];
    if (!tc_same_occurrence(entry->planned.occurrence, planned.occurrence)) break;
    if (!tc_same_planned(&entry->planned, &planned)) continue;
    entry->guard = tc_or(builder->bdds, entry->guard, guard);
    entry->history = worse_of(entry->history, history);
    return;
  }
  tc_hold(builder->space->budget, 128);
  *TC_PUSH(builder->space->arena, *entries) = (TcPlanEntry){.planned = planned, .guard = guard, .history = history};
}

/* A place that has been forgotten follows from nothing. */
static TcPlaceHistory history_at(const TcPlanEntry *entry, int minute) {
  return minute < entry->planned.place_expires_at ? entry->history : (TcPlaceHistory){0};
}

/* For a gap, or an absence with no exit. */
static void keep_last_place(Builder *builder, TcOccurrence occurrence, TcBdd guard) {
  int minute = builder->cell->start;
  TC_EACH (const TcPlanEntry, before, builder->previous) {
    TcPlanned planned = before->planned;
    planned.occurrence = occurrence;
    if (tc_gives_place(before->planned.occurrence.block) && minute + TC_PLACE_LIFETIME <= builder->end)
      planned.place_expires_at = minute + TC_PLACE_LIFETIME;
    add_entry(builder, planned, tc_and(builder->bdds, guard, before->guard), history_at(before, minute));
  }
}

static void choose_nearest(Builder *builder, Candidate *candidate, TcBdd is_active) {
  const TcBlock *block = candidate->occurrence.block;
  TcRouter *router = &builder->space->sides[builder->side].world->router;
  int minute = builder->cell->start;
  if (!candidate->goes_to) candidate->goes_to = TC_NEW(builder->space->arena, TcBdd, block->location_ids.count);
  TcBdd begins = tc_and_not(builder->bdds, is_active, candidate->has_begun);
  candidate->has_begun = tc_or(builder->bdds, candidate->has_begun, is_active);
  TC_EACH (const TcPlanEntry, before, builder->previous) {
    TcBdd guard = tc_and(builder->bdds, begins, before->guard);
    if (guard == TC_FALSE) continue;
    const TcBlock *from = tc_place_block_at(&before->planned, minute);
    tc_spend(builder->space->budget, 4 * block->location_ids.count);
    TcBdd *goes_to = &candidate->goes_to[tc_nearest_stop(router, block, from ? from->place : TC_NONE) - block->stops];
    *goes_to = tc_or(builder->bdds, *goes_to, guard);
    TcPlaceHistory history = history_at(before, minute);
    if (!history.chain_length++) history.chain_start = candidate->start;
    history.starts_before_table |= candidate->start < builder->start;
    candidate->history = worse_of(candidate->history, history);
  }
}

static TcBdd stop_guard(Builder *builder, const Candidate *candidate, TcOccurrence occurrence, const TcBlock *stop) {
  const TcBlock *block = occurrence.block;
  if (!block->stops) return TC_TRUE;
  if (block->pick == TC_NEAREST) return candidate->goes_to[stop - block->stops];
  if (block->pick == TC_RANDOM)
    return tc_pick_guard(builder->space, builder->side, builder->actor->npc, occurrence, stop);
  return stop == tc_stop_in_order(occurrence);
}

static void add_active(Builder *builder, Candidate *candidate, TcBdd is_active) {
  TcOccurrence occurrence = candidate->occurrence;
  const TcBlock *block = occurrence.block;
  if (has_intervals(block)) occurrence.interval = (builder->cell->start - candidate->start) / block->every_minutes;
  if (!tc_gives_place(block)) {
    keep_last_place(builder, occurrence, is_active);
    return;
  }
  if (block->stops && block->pick == TC_NEAREST) choose_nearest(builder, candidate, is_active);
  TC_EACH_STOP(stop, block) {
    TcPlanned planned = {.occurrence = occurrence, .place_block = stop, .place_expires_at = TC_NEVER};
    TcBdd guard = tc_and(builder->bdds, is_active, stop_guard(builder, candidate, occurrence, stop));
    add_entry(builder, planned, guard, candidate->history);
  }
}

/* `tied` are the candidates that compare_candidates does not tell from this one. */
static TcBdd wins_among(Builder *builder, const Candidate *candidate, Candidate *const *tied, int count) {
  TcBdd wins = candidate->happens;
  TcOccurrence own = candidate->occurrence;
  tc_spend(builder->space->budget, count);
  for (int i = 0; i < count; i++) {
    TcOccurrence other = tied[i]->occurrence;
    bool can_meet = other.day != own.day || other.block->variant == own.block->variant;
    if (tied[i] != candidate && can_meet && tc_occurrence_beats(other, own))
      wins = tc_and_not(builder->bdds, wins, tied[i]->happens);
  }
  return wins;
}

static void fill_cell(Builder *builder) {
  int minute = builder->cell->start;
  builder->covering.count = 0;
  tc_spend(builder->space->budget, 1 + builder->candidates.count / 4);
  TC_EACH (Candidate, candidate, builder->candidates) {
    if (candidate->start <= minute && minute < candidate->end)
      *TC_PUSH(builder->space->arena, builder->covering) = candidate;
  }
  Candidate **covering = builder->covering.items;
  TcBdd is_open = TC_TRUE;
  for (int first = 0, end = 0; first < builder->covering.count && is_open != TC_FALSE; first = end) {
    while (end < builder->covering.count && !compare_candidates(covering[first], covering[end])) end++;
    TcBdd any_happens = TC_FALSE;
    for (int i = first; i < end; i++) {
      TcBdd is_active = tc_and(builder->bdds, is_open, wins_among(builder, covering[i], covering + first, end - first));
      if (is_active != TC_FALSE) add_active(builder, covering[i], is_active);
      any_happens = tc_or(builder->bdds, any_happens, covering[i]->happens);
    }
    is_open = tc_and_not(builder->bdds, is_open, any_happens);
  }
  if (is_open != TC_FALSE) keep_last_place(builder, (TcOccurrence){0}, is_open);
}

/* One cut is at `wanted`, and the table that is returned starts there. */
static TcPlanTable build(Builder builder, int wanted) {
  TcArena *arena = builder.space->arena;
  for (int day = tc_floor_div(builder.start, TC_DAY) - 1; day * TC_DAY < builder.end; day++) add_day(&builder, day);
  TC_SORT(builder.space->search->scratch, builder.candidates, compare_candidates);
  add_cut(&builder, wanted);
  *TC_PUSH(arena, builder.cuts) = builder.end;
  TC_SORT(builder.space->search->scratch, builder.cuts, tc_compare_ints);

  TcPlanTable table = {.items = TC_NEW(arena, TcPlanCell, builder.cuts.count)};
  *TC_PUSH(arena, builder.previous) = (TcPlanEntry){.planned = {.place_expires_at = builder.start + TC_PLACE_LIFETIME},
                                                    .guard = TC_TRUE,
                                                    .history = {.starts_before_table = true}};
  for (int i = 0, minute = builder.start; i < builder.cuts.count; minute = builder.cuts.items[i++]) {
    if (builder.cuts.items[i] == minute) continue;
    builder.cell = &table.items[table.count];
    *builder.cell = (TcPlanCell){.start = minute, .end = builder.cuts.items[i]};
    fill_cell(&builder);
    builder.previous = builder.cell->entries;
    table.count += minute >= wanted;
  }
  return table;
}

static TcPlaceHistory worst_history(TcPlanTable table) {
  TcPlaceHistory worst = {0};
  TC_EACH (const TcPlanCell, cell, table) {
    TC_EACH (const TcPlanEntry, entry, cell->entries) {
      TcPlaceHistory history = entry->history;
      bool is_cut = history.chain_length && entry->planned.place_block &&
                    tc_gives_place(entry->planned.occurrence.block) &&
                    history.chain_start < (entry->planned.occurrence.day - TC_DAYS_TRACED) * TC_DAY;
      if (is_cut) history.chain_length = TC_LONGEST_CHAIN + 1;
      worst = worse_of(worst, history);
    }
  }
  return worst;
}

/* Most plans need no look back. A gap remembers its place for a week, and a Nearest block can be chosen from one. */
TcPlanTable tc_build_plan_table(TcSpace *space, int side, const TcActor *actor, int start, int end) {
  static const int days_back[] = {0, 1, 3, 8, 17};
  TcPlanTable table = {0};
  TcPlaceHistory history = {.starts_before_table = true};
  for (int i = 0; i < TC_COUNT(days_back) && history.starts_before_table && history.chain_length <= TC_LONGEST_CHAIN;
       i++) {
    Builder builder = {.space = space,
                       .bdds = &space->bdds,
                       .side = side,
                       .actor = actor,
                       .start = start - days_back[i] * TC_DAY,
                       .end = end};
    table = build(builder, start);
    history = worst_history(table);
  }
  if (history.starts_before_table || history.chain_length > TC_LONGEST_CHAIN)
    tc_fall_short(space->budget, TC_ENDLESS_NEAREST_CHAIN);
  return table;
}
