#include "rules/conditions.h"

#include "base/sort.h"

/* Mixed into the hash, so that chance, jitter and picks are independent. */
enum { CHANCE_DRAW = 1, JITTER_DRAW = 2, PICK_DRAW = 3 };

const TcPins *tc_pins_of(const TcConditions *conditions, const TcNpc *npc) {
  int index = tc_map_get(&conditions->pins_by_npc, (uint64_t)npc->index);
  return index == TC_NONE ? NULL : &conditions->pins.items[index];
}

TcDay tc_day_of(const TcContract *contract, const TcConditions *conditions, int index) {
  int entry = TC_UPPER_BOUND(conditions->day_weather, day, index) - 1;
  int weather = entry < 0 ? TC_WEATHER_NONE : conditions->day_weather.items[entry].type;
  return (TcDay){.index = index,
                 .date = tc_date_of(&contract->calendar, conditions->start_day + index),
                 .weather = weather,
                 .weather_like = tc_weather_like(contract, weather)};
}

bool tc_allows_date(const TcWhen *when, TcDate date) {
  if (!tc_set_allows(when->days, date.weekday) || !tc_set_allows(when->seasons, date.season)) return false;
  bool is_on_date = !when->dates.at;
  TC_EACH (const int, allowed, when->dates) is_on_date |= *allowed == date.date;
  return is_on_date;
}

bool tc_may_hold_on(const TcWhen *when, int weekday) {
  if (!tc_set_allows(when->days, weekday)) return false;
  TC_EACH (const TcWhen, alternative, when->any_of) {
    if (tc_may_hold_on(alternative, weekday)) return true;
  }
  return !when->any_of.at;
}

static bool allows_story(const TcWhen *when, const TcStoryState *story) {
  TC_EACH (const TcName, flag, when->flags) {
    if (!story->flags[flag->symbol->flag]) return false;
  }
  TC_EACH (const TcName, flag, when->not_flags) {
    if (story->flags[flag->symbol->flag]) return false;
  }
  TC_EACH (const TcVariableTest, test, when->variables) {
    if (!tc_passes_test(test, story->values[test->variable])) return false;
  }
  return true;
}

bool tc_when_holds(const TcWhen *when, const TcDay *day, const TcStoryState *story) {
  TC_ASSERT(!when->record.is_invalid);
  if (!tc_allows_weather(when->weather, day->weather, day->weather_like) || !tc_allows_date(when, day->date) ||
      !allows_story(when, story))
    return false;
  TC_EACH (const TcWhen, alternative, when->any_of) {
    if (tc_when_holds(alternative, day, story)) return true;
  }
  return !when->any_of.at;
}

/* Depends on nothing but its arguments, so adding an NPC changes no other's outcomes. */
static uint64_t draw(const TcConditions *conditions, int kind, int day, const TcNpc *npc, uint64_t ids) {
  uint64_t hash = tc_mix(conditions->seed, tc_pair_key(kind, conditions->start_day + day));
  return tc_mix(tc_mix(hash, tc_hash_of(npc->id.symbol)), ids);
}

static bool chance_comes_up(const TcConditions *conditions, const TcPins *pins, const TcNpc *npc,
                            const TcVariant *variant, int day) {
  if (variant->chance >= 1 || variant->chance <= 0) return variant->chance >= 1;
  const TcChancePin *every_day = NULL;
  for (int i = 0; pins && i < pins->chances.count; i++) {
    const TcChancePin *pin = pins->chances.items[i];
    if (pin->variant.symbol != variant->id.symbol) continue;
    if (pin->day == day + 1) return pin->comes_up;
    if (pin->day == TC_UNSET) every_day = pin;
  }
  if (every_day) return every_day->comes_up;
  if (conditions->chooser) return conditions->chooser->chance(conditions->chooser->user, variant, day);
  uint64_t bits = draw(conditions, CHANCE_DRAW, day, npc, tc_hash_of(variant->id.symbol));
  double fraction = (double)(bits >> 11) * 0x1p-53; /* The top 53 bits, scaled to below 1. */
  return fraction < variant->chance;
}

bool tc_variant_applies(const TcConditions *conditions, const TcPins *pins, const TcNpc *npc, const TcVariant *variant,
                        const TcDay *day, const TcStoryState *story) {
  if (pins && pins->variants && day->index >= 0 && day->index < conditions->days) {
    TC_EACH (const TcName, pinned, *pins->variants) {
      if (pinned->symbol == variant->id.symbol) return true;
    }
    return false;
  }
  return !variant->record.is_invalid && tc_when_holds(&variant->when, day, story) &&
         chance_comes_up(conditions, pins, npc, variant, day->index);
}

/* The stop of the pin that says most about the occurrence, and then of the last listed; or NULL. */
static const TcBlock *pinned_stop(const TcContract *contract, const TcPins *pins, const TcNpc *npc,
                                  TcOccurrence occurrence) {
  const TcBlock *best = NULL;
  for (int i = 0, best_rank = 0; pins && i < pins->picks.count; i++) {
    const TcPickPin *pin = pins->picks.items[i];
    bool names_day = pin->day != TC_UNSET, names_interval = pin->interval != TC_UNSET;
    if (!tc_pin_names_block(pin, occurrence.block) || (names_day && pin->day != occurrence.day + 1) ||
        (names_interval && pin->interval != occurrence.interval))
      continue;
    const TcBlock *stop = tc_stop_at(contract, npc, occurrence.block, pin->location_id.symbol);
    int rank = 2 * names_interval + names_day;
    if (!stop || rank < best_rank) continue;
    best = stop;
    best_rank = rank;
  }
  return best;
}

const TcBlock *tc_random_stop(const TcContract *contract, const TcConditions *conditions, const TcPins *pins,
                              const TcNpc *npc, TcOccurrence occurrence) {
  const TcBlock *block = occurrence.block, *pinned = pinned_stop(contract, pins, npc, occurrence);
  if (pinned) return pinned;
  if (conditions->chooser) return &block->stops[conditions->chooser->pick(conditions->chooser->user, occurrence)];
  uint64_t ids = (uint64_t)tc_hash_of(tc_variant_id(block)) << 32 | tc_hash_of(block->id.symbol);
  uint64_t bits = draw(conditions, PICK_DRAW, occurrence.day, npc, tc_mix(ids, (uint64_t)occurrence.interval));
  return &block->stops[(bits >> 32) % (uint32_t)block->location_ids.count];
}

static TcShiftFrom shift_at(const TcShifts *shifts, int minute, TcShiftFrom otherwise) {
  int entry = TC_UPPER_BOUND(*shifts, minute, minute) - 1;
  return entry < 0 ? otherwise : shifts->items[entry];
}

static int pinned_jitter(TcShiftFrom pin, int earlier, int later) {
  if (pin.shift == TC_SHIFT_EARLIEST) return -earlier;
  if (pin.shift == TC_SHIFT_LATEST) return later;
  return pin.shift == TC_SHIFT_EXACT ? tc_max(-earlier, tc_min(pin.minutes, later)) : 0;
}

int tc_jitter(const TcConditions *conditions, const TcPins *pins, const TcNpc *npc, const TcBoundary *boundary) {
  int minute = boundary->minute, earlier = boundary->earlier, later = boundary->later;
  TC_ASSERT(earlier >= 0 && later >= 0);
  TcShiftFrom pin = shift_at(&conditions->shifts, minute, (TcShiftFrom){.shift = TC_SHIFT_SEEDED});
  if (pins) pin = shift_at(&pins->shifts, minute, pin);
  const TcChooser *chooser = conditions->chooser;
  if (pin.shift != TC_SHIFT_SEEDED) {
    int shift = pinned_jitter(pin, earlier, later);
    return chooser ? chooser->jitter(chooser->user, boundary, shift, shift) : shift;
  }
  if (chooser) return chooser->jitter(chooser->user, boundary, -earlier, later);
  TcOccurrence after = boundary->after;
  uint64_t ids = (uint64_t)tc_hash_of(tc_block_id(boundary->before)) << 32 | tc_hash_of(tc_block_id(after.block));
  if (after.interval) ids = tc_mix(ids, (uint64_t)after.interval);
  uint32_t bits = (uint32_t)(draw(conditions, JITTER_DRAW, tc_floor_div(minute, TC_DAY), npc, ids) >> 32);
  return (int)(bits % (uint32_t)(earlier + later + 1)) - earlier;
}
