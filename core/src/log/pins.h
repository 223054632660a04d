/* Collects the outcomes that fit a log best as a scenario's pins, so that `simulate` plays what it was judged by. */
#ifndef TC_LOG_PINS_H
#define TC_LOG_PINS_H

#include "log/fit.h"

typedef struct TcFittedPins {
  TC_LIST(TcChancePin) chances;
  TC_LIST(TcPickPin) picks;
  TC_LIST(TcJitterPin) jitter;
} TcFittedPins;

/* Starts with those that the scenario has. */
TcFittedPins tc_begin_pins(TcArena *arena, const TcScenario *scenario);
/* For sightings that have just been fitted. */
void tc_add_pins(TcArena *arena, TcFittedPins *pins, const TcFit *fit);
void tc_apply_pins(TcScenario *scenario, const TcFittedPins *pins);

#endif
