#include "rules/conditions.h"

#include "base/sort.h"

/* Mixed into the hash, so that chance and jitter are independent. */
enum { CHANCE_DRAW = 1, JITTER_DRAW = 2 };

void tc_set_flags(TcConditions *conditions, const TcContract *contract, TcNames flags) {
  memset(conditions->flags, 0, (size_t)contract->flags.count * sizeof(bool));
  TC_EACH (const TcName, flag, flags) {
    if (flag->symbol->flag != TC_NONE) conditions->flags[flag->symbol->flag] = true;
  }
}

TcConditions tc_plain_conditions(TcArena *arena, const TcContract *contract, int start_day, double seed,
                                 TcNames flags) {
  TcConditions conditions = {.start_day = start_day,
                             .days = 1,
                             .seed = (uint64_t)(int64_t)seed,
                             .flags = TC_NEW(arena, bool, contract->flags.count),
                             .pins_by_npc = {.arena = arena}};
  tc_set_flags(&conditions, contract, flags);
  return conditions;
}

const TcPins *tc_pins_of(const TcConditions *conditions, const TcNpc *npc) {
  int index = tc_map_get(&conditions->pins_by_npc, (uint64_t)npc->index);
  return index == TC_NONE ? NULL : &conditions->pins.items[index];
}

TcDay tc_day_of(const TcCalendar *calendar, const TcConditions *conditions, int index) {
  int entry = TC_UPPER_BOUND(conditions->day_weather, day, index) - 1;
  return (TcDay){.index = index,
                 .date = tc_date_of(calendar, conditions->start_day + index),
                 .weather = entry < 0 ? TC_WEATHER_NONE : conditions->day_weather.items[entry].type};
}

bool tc_allows_date(const TcWhen *when, TcDate date) {
  if (!tc_set_allows(when->days, date.weekday) || !tc_set_allows(when->seasons, date.season)) return false;
  bool is_on_date = !when->dates.at;
  TC_EACH (const int, allowed, when->dates) is_on_date |= *allowed == date.date;
  return is_on_date;
}

bool tc_when_holds(const TcWhen *when, const TcDay *day, const bool *flags) {
  if (!tc_set_allows(when->weather, day->weather) || !tc_allows_date(when, day->date)) return false;
  TC_EACH (const TcName, flag, when->flags) {
    if (!flags[flag->symbol->flag]) return false;
  }
  TC_EACH (const TcName, flag, when->not_flags) {
    if (flags[flag->symbol->flag]) return false;
  }
  return true;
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
  uint64_t bits = draw(conditions, CHANCE_DRAW, day, npc, tc_hash_of(variant->id.symbol));
  double fraction = (double)(bits >> 11) * 0x1p-53; /* The top 53 bits, scaled to below 1. */
  return fraction < variant->chance;
}

bool tc_variant_applies(const TcConditions *conditions, const TcPins *pins, const TcNpc *npc, const TcVariant *variant,
                        const TcDay *day) {
  if (pins && pins->variants && day->index >= 0 && day->index < conditions->days) {
    TC_EACH (const TcName, pinned, *pins->variants) {
      if (pinned->symbol == variant->id.symbol) return true;
    }
    return false;
  }
  return !variant->record.is_invalid && tc_when_holds(&variant->when, day, conditions->flags) &&
         chance_comes_up(conditions, pins, npc, variant, day->index);
}

static TcShift shift_at(const TcShifts *shifts, int minute, TcShift otherwise) {
  int entry = TC_UPPER_BOUND(*shifts, minute, minute) - 1;
  return entry < 0 ? otherwise : shifts->items[entry].shift;
}

int tc_jitter(const TcConditions *conditions, const TcPins *pins, const TcNpc *npc, int minute, const TcBlock *before,
              const TcBlock *after, int earlier, int later) {
  TC_ASSERT(earlier >= 0 && later >= 0);
  TcShift shift = shift_at(&conditions->shifts, minute, TC_SHIFT_SEEDED);
  if (pins) shift = shift_at(&pins->shifts, minute, shift);
  if (shift == TC_SHIFT_EARLIEST) return -earlier;
  if (shift == TC_SHIFT_LATEST) return later;
  if (shift == TC_SHIFT_NONE) return 0;
  uint64_t ids = (uint64_t)tc_hash_of(tc_block_id(before)) << 32 | tc_hash_of(tc_block_id(after));
  uint32_t bits = (uint32_t)(draw(conditions, JITTER_DRAW, tc_floor_div(minute, TC_DAY), npc, ids) >> 32);
  return (int)(bits % (uint32_t)(earlier + later + 1)) - earlier;
}
