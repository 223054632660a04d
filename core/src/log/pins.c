#include "log/pins.h"

#include "log/scenario.h"

TcFittedPins tc_begin_pins(TcArena *arena, const TcScenario *scenario) {
  TcFittedPins pins = {0};
  TC_EACH (const TcChancePin, pin, scenario->chances) *TC_PUSH(arena, pins.chances) = *pin;
  TC_EACH (const TcPickPin, pin, scenario->picks) *TC_PUSH(arena, pins.picks) = *pin;
  TC_EACH (const TcJitterPin, pin, scenario->jitter) *TC_PUSH(arena, pins.jitter) = *pin;
  return pins;
}

static TcPickPin pick_pin(TcName npc, const TcDraw *draw) {
  const TcBlock *block = draw->occurrence.block;
  return (TcPickPin){.npc = npc,
                     .block = block->id,
                     .variant = block->variant ? block->variant->id : (TcName){0},
                     .location_id = block->stops[draw->value].location_id,
                     .interval = draw->occurrence.interval,
                     .day = draw->occurrence.day + 1};
}

void tc_add_pins(TcArena *arena, TcFittedPins *pins, const TcFit *fit) {
  TcName npc = fit->actor->npc->id;
  /* A pin that names no variant holds for the variants' blocks too, so theirs come after, and win. */
  for (int of_variants = 0; of_variants < 2; of_variants++) {
    TC_EACH (const TcDraw, draw, fit->outcomes.draws) {
      if (draw->kind == TC_PICK_DRAW && draw->value != TC_UNSET &&
          (draw->occurrence.block->variant != NULL) == of_variants)
        *TC_PUSH(arena, pins->picks) = pick_pin(npc, draw);
    }
  }
  TC_EACH (const TcDraw, draw, fit->outcomes.draws) {
    if (draw->value == TC_UNSET || draw->kind == TC_PICK_DRAW) continue;
    if (draw->kind == TC_CHANCE_DRAW) {
      *TC_PUSH(arena, pins->chances) = (TcChancePin){
          .npc = npc, .variant = draw->variant->id, .comes_up = draw->value, .day = draw->occurrence.day + 1};
    } else {
      TcJitterPin *pin = TC_PUSH(arena, pins->jitter);
      *pin = (TcJitterPin){.npc = npc, .shift = TC_SHIFT_EXACT, .minutes = draw->value};
      pin->start = tc_time_of_minute(&fit->world->contract->calendar, draw->minute, &pin->day);
    }
  }
}

void tc_apply_pins(TcScenario *scenario, const TcFittedPins *pins) {
  scenario->chances.items = pins->chances.items;
  scenario->chances.count = pins->chances.count;
  scenario->picks.items = pins->picks.items;
  scenario->picks.count = pins->picks.count;
  scenario->jitter.items = pins->jitter.items;
  scenario->jitter.count = pins->jitter.count;
}
