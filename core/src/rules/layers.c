#include "rules/layers.h"

typedef TC_LIST(const TcBlock *) RankedBlocks;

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

/* The blocks that have a window, best first. */
static RankedBlocks rank_blocks(TcArena *scratch, const TcBlocks *blocks) {
  RankedBlocks ranked = {.items = tc_allocate(scratch, (size_t)blocks->count * sizeof *ranked.items)};
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->window.end > block->window.start) ranked.items[ranked.count++] = block;
  }
  /* Blocks in sequence never compete. They stay in that order, for which the interval map has a shortcut. */
  if (ranked.count < blocks->count || !are_in_sequence(blocks)) TC_SORT(scratch, ranked, compare_blocks);
  return ranked;
}

static TcIntervalMap map_weekday(TcArena *arena, TcArena *scratch, const TcBlocks *blocks, RankedBlocks ranked,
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
                                     const TcBlocks *blocks, RankedBlocks ranked) {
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
  RankedBlocks ranked = rank_blocks(scratch, blocks);
  TcLayer layer = {.variant = variant, .blocks = blocks->items};
  if (tc_any_block_has_days(blocks))
    layer.by_weekday = map_week(arena, scratch, calendar, blocks, ranked);
  else
    layer.any_day = map_weekday(arena, scratch, blocks, ranked, 0);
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
  int count = schedule->variants.count, replacements = 0;
  if (!count) return;
  TcLayer *layers = TC_NEW(arena, TcLayer, count);
  for (int i = 0; i < count; i++) {
    const TcVariant *variant = &schedule->variants.items[i];
    layers[i] = build_layer(arena, scratch, calendar, &variant->blocks, variant);
    actor->has_blocks |= variant->blocks.count > 0;
    replacements += variant->mode == TC_REPLACE;
  }
  tc_sort(scratch, layers, count, sizeof *layers, compare_layers);
  actor->replacements = (TcLayers){layers, replacements};
  actor->overlays = (TcLayers){layers + replacements, count - replacements};
}
