#include "rules/layers.h"

/* Higher priority, then later start. */
static int compare_blocks(const void *a, const void *b) {
  const TcBlock *x = *(const TcBlock *const *)a, *y = *(const TcBlock *const *)b;
  return x->priority != y->priority ? tc_compare(y->priority, x->priority)
                                    : tc_compare(y->window.start, x->window.start);
}

static bool are_in_sequence(const TcBlocks *blocks) {
  for (int i = 1; i < blocks->count; i++)
    if (blocks->items[i].window.start < blocks->items[i - 1].window.end) return false;
  return true;
}

/* The blocks that have a window and no `when`, best first. */
static TcRankedBlocks rank_blocks(TcArena *scratch, const TcBlocks *blocks) {
  TcRankedBlocks ranked = {.items = tc_allocate(scratch, (size_t)blocks->count * sizeof *ranked.items)};
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->window.end > block->window.start && !block->when) ranked.items[ranked.count++] = block;
  }
  /* Blocks in sequence never compete. They stay in that order, for which the interval map has a shortcut. */
  if (ranked.count < blocks->count || !are_in_sequence(blocks)) TC_SORT(scratch, ranked, compare_blocks);
  return ranked;
}

static TcIntervalMap map_weekday(TcArena *arena, TcArena *scratch, const TcBlocks *blocks, TcRankedBlocks ranked,
                                 int weekday) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TcItemRange *ranges = tc_allocate(scratch, (size_t)ranked.count * sizeof *ranges);
  int count = 0;
  for (int i = 0; i < ranked.count; i++) {
    const TcBlock *block = ranked.items[i];
    if (tc_set_allows(block->days, weekday))
      ranges[count++] =
          (TcItemRange){.start = block->window.start, .end = block->window.end, .item = (int)(block - blocks->items)};
  }
  TcIntervalMap map = tc_build_interval_map(arena, scratch, ranges, count);
  tc_arena_rewind(scratch, mark);
  return map;
}

static bool has_same_blocks_as_day_before(const TcBlocks *blocks, int weekday) {
  TC_EACH (const TcBlock, block, *blocks) {
    if (tc_set_allows(block->days, weekday) != tc_set_allows(block->days, weekday - 1)) return false;
  }
  return true;
}

/* Days that are alike share a map, since a week can have 64 of them. */
static const TcIntervalMap *map_week(TcArena *arena, TcArena *scratch, const TcCalendar *calendar,
                                     const TcBlocks *blocks, TcRankedBlocks ranked) {
  TcIntervalMap *maps = TC_NEW(arena, TcIntervalMap, calendar->weekday_count);
  for (int weekday = 0; weekday < calendar->weekday_count; weekday++) {
    if (weekday > 0 && has_same_blocks_as_day_before(blocks, weekday))
      maps[weekday] = maps[weekday - 1];
    else
      maps[weekday] = map_weekday(arena, scratch, blocks, ranked, weekday);
  }
  return maps;
}

static TcLayer build_layer(TcArena *arena, TcArena *scratch, const TcCalendar *calendar, const TcBlocks *blocks,
                           const TcVariant *variant) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TcRankedBlocks ranked = rank_blocks(scratch, blocks);
  TcLayer layer = {.variant = variant, .blocks = blocks->items};
  if (tc_any_block_has_days(blocks))
    layer.by_weekday = map_week(arena, scratch, calendar, blocks, ranked);
  else
    layer.any_day = map_weekday(arena, scratch, blocks, ranked, 0);
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->when && !block->record.is_invalid) *TC_PUSH(arena, layer.conditional) = block;
  }
  TC_SORT(scratch, layer.conditional, compare_blocks);
  tc_arena_rewind(scratch, mark);
  return layer;
}

/* Replacements before overlays, and each by priority. */
static int compare_layers(const void *a, const void *b) {
  const TcVariant *x = ((const TcLayer *)a)->variant, *y = ((const TcLayer *)b)->variant;
  return x->mode != y->mode ? tc_compare(x->mode, y->mode) : tc_compare(y->priority, x->priority);
}

void tc_build_layers(TcArena *arena, TcArena *scratch, const TcCalendar *calendar, TcActor *actor) {
  const TcSchedule *schedule = &actor->npc->schedule;
  actor->base = build_layer(arena, scratch, calendar, &schedule->blocks, NULL);
  actor->has_blocks = schedule->blocks.count > 0;
  actor->has_conditions = schedule->variants.count || actor->base.conditional.count || actor->npc->present_when;
  if (!schedule->variants.count) return;
  TcLayer *layers = TC_NEW(arena, TcLayer, schedule->variants.count);
  int count = 0, replacements = 0;
  TC_EACH (const TcVariant, variant, schedule->variants) {
    if (variant->is_absent) *TC_PUSH(arena, actor->absences) = variant;
    if (variant->is_absent && !variant->blocks.count) continue;
    layers[count++] = build_layer(arena, scratch, calendar, &variant->blocks, variant);
    actor->has_blocks |= variant->blocks.count > 0;
    replacements += variant->mode == TC_REPLACE;
  }
  tc_sort(scratch, layers, count, sizeof *layers, compare_layers);
  actor->replacements = (TcLayers){layers, replacements};
  actor->overlays = (TcLayers){layers + replacements, count - replacements};
}
