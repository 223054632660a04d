#include "checks/week.h"

#include "checks/example_day.h"
#include "rules/explain_condition.h"

static bool are_valid(const TcBlocks *blocks) {
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->record.is_invalid) return false;
  }
  return true;
}

bool tc_can_plan_week(const TcActor *actor, const TcLayer *layer) {
  const TcSchedule *schedule = &actor->npc->schedule;
  const TcVariant *variant = layer->variant;
  if (variant && (variant->record.is_invalid || variant->is_absent || !are_valid(&variant->blocks))) return false;
  bool replaces_every_day = variant && variant->mode == TC_REPLACE && !tc_names_weekdays(&variant->when);
  return replaces_every_day || (!schedule->record.is_invalid && are_valid(&schedule->blocks));
}

static bool varies_by_weekday(const TcActor *actor, const TcLayer *layer) {
  const TcVariant *variant = layer->variant;
  if (layer->by_weekday || tc_has_days_away(actor)) return true;
  return variant && (tc_names_weekdays(&variant->when) || (variant->mode == TC_OVERLAY && actor->base.by_weekday));
}

static void follow_plan(TcArena *arena, TcWeek *week, const TcLayer *layer, const TcMap *assumed) {
  int length = week->days * TC_DAY;
  TcPlanCursor plan;
  tc_plan_seek_layer(&plan, week->world, week->actor, layer, assumed, -1);
  /* The last stretch can run on into the next week. */
  while (plan.stretch.end < 2 * length) {
    TcOccurrence previous = plan.stretch.occurrence;
    tc_plan_advance(&plan, plan.stretch.end);
    if (tc_same_occurrence(previous, plan.stretch.occurrence)) {
      /* A long gap comes in parts. */
      if (week->stretches.count) week->stretches.items[week->stretches.count - 1].end = plan.stretch.end;
    } else if (plan.stretch.start < length) {
      *TC_PUSH(arena, week->stretches) = plan.stretch;
    } else {
      break;
    }
  }
}

static void list_blocks(TcArena *arena, TcWeek *week, const TcBlocks *blocks) {
  TC_EACH (const TcBlock, block, *blocks)
    *TC_PUSH(arena, week->stretches) = (TcStretch){
        .start = block->window.start, .end = block->window.end, .occurrence = {.block = block}, .place_block = block};
}

TcWeek tc_plan_week(TcArena *arena, TcWorld *world, const TcActor *actor, const TcLayer *layer, const TcMap *assumed) {
  TcWeek week = {.world = world,
                 .actor = actor,
                 .variant = layer->variant,
                 .days = varies_by_weekday(actor, layer) ? world->contract->calendar.weekday_count : 1};
  const TcBlocks *base = &actor->npc->schedule.blocks;
  if (!layer->variant && week.days == 1 && tc_blocks_fill_the_day(base))
    list_blocks(arena, &week, base);
  else
    follow_plan(arena, &week, layer, assumed);
  return week;
}

static bool has_uncertain_block(const TcLayer *layer) {
  for (int i = 0; i < layer->conditional.count; i++)
    if (tc_is_uncertain(layer->conditional.items[i])) return true;
  return false;
}

TcAssumptions tc_list_assumptions(TcArena *arena, const TcContract *contract, const TcActor *actor,
                                  const TcLayer *layer) {
  enum { MOST_CONDITIONS = 32 };
  TcAssumptions assumptions = {0};
  if (!has_uncertain_block(layer) && !has_uncertain_block(&actor->base)) return assumptions;
  *TC_PUSH(arena, assumptions) = (TcMap){.arena = arena};
  TcMap index_by_words = {.arena = arena}; /* Two conditions that read the same are the same. */
  for (int i = 0; i < layer->conditional.count; i++) {
    const TcBlock *block = layer->conditional.items[i];
    if (!tc_is_uncertain(block)) continue;
    TcText words = {.arena = arena};
    tc_describe_condition(&words, contract, block->when);
    uint64_t key = tc_text_key(tc_text_string(&words));
    if (assumptions.count <= MOST_CONDITIONS && tc_map_add(&index_by_words, key, assumptions.count) == TC_NONE)
      *TC_PUSH(arena, assumptions) = (TcMap){.arena = arena};
    int index = tc_map_get(&index_by_words, key);
    if (index != TC_NONE) tc_map_add(&assumptions.items[index], tc_address_key(block), 0);
  }
  return assumptions;
}

bool tc_may_be_filled(const TcWeek *week, const TcStretch *gap) {
  if (!week->whole) return false;
  int length = week->days * TC_DAY;
  TC_EACH (const TcStretch, stretch, week->whole->stretches) {
    bool starts_in_gap = tc_floor_mod(stretch->start - gap->start, length) < gap->end - gap->start;
    bool runs_into_gap = tc_floor_mod(gap->start - stretch->start, length) < stretch->end - stretch->start;
    if (stretch->occurrence.block && (starts_in_gap || runs_into_gap)) return true;
  }
  return false;
}

bool tc_is_day_away(const TcWeek *week, int minute) {
  const TcWhen *present_when = week->actor->npc->present_when;
  int weekday = tc_weekday_of(&week->world->contract->calendar, tc_floor_div(minute, TC_DAY) + 1);
  TC_EACH (const TcVariant *, absence, week->actor->absences) {
    const TcWhen *when = &(*absence)->when;
    if ((*absence)->chance >= 1 && !tc_asks_beyond_weekday(when) && tc_set_allows(when->days, weekday)) return true;
  }
  return present_when && !tc_may_hold_on(present_when, weekday);
}

const char *tc_variant_preface(TcArena *arena, const TcVariant *variant) {
  return variant ? tc_arena_format(arena, "With variant %s, ", TC_QUOTE_ID(variant->id.symbol)) : "";
}

void tc_add_week_example(TcIssues *issues, TcIssue *issue, const TcWeek *week, int minute) {
  int weekday = minute / TC_DAY % week->world->contract->calendar.weekday_count;
  bool variant_applies = week->variant && tc_may_hold_on(&week->variant->when, weekday);
  tc_add_example_day(issues, issue, week->actor->npc, variant_applies ? week->variant : NULL, minute);
}
