/* A scenario made ready to play. Minutes count from the start of the run. */
#ifndef TC_SIM_COMPILED_SCENARIO_H
#define TC_SIM_COMPILED_SCENARIO_H

#include "rules/plan.h"

typedef struct TcWeatherChange {
  int minute;
  const TcWeatherState *state; /* NULL: no weather. */
} TcWeatherChange;

/* An event that a game raised in a live run. It lasts until it is resolved. */
typedef struct TcRaisedEvent {
  TcEvent event;
  uint64_t serial; /* Of two with one priority, the earlier wins. */
  struct TcRaisedEvent *next;
} TcRaisedEvent;

/* NPCs that can take the same events: by entity type, and by whether they have a shelter. */
enum { TC_AUDIENCES = 8 };

typedef struct TcCompiledScenario {
  const TcScenario *scenario;
  const char *circumstances; /* From a search, for messages: ", in rain". Otherwise NULL. */
  TcConditions conditions;
  TC_LIST(TcWeatherChange) weather; /* In order, at different minutes. */

  /* A piece's items are indexes in the scenario's events. */
  TcIntervalMap events_for_all[TC_AUDIENCES];
  TC_LIST(TcIntervalMap) own_events;
  TcMap own_events_by_npc;

  TcRaisedEvent *raised_for_all;
  TcRaisedEvent **raised_by_npc; /* NULL except in a live run. */
} TcCompiledScenario;

/* The script points into the scenario, which may be one built in code: it needs `first_minute` and `end_minute` in its
 * events, and `event_id` in its weather. Parts that are unsound are left out. */
TcCompiledScenario *tc_compile_scenario(TcArena *arena, TcArena *scratch, const TcWorld *world,
                                        const TcScenario *scenario);

static inline int tc_scenario_minutes(const TcCompiledScenario *compiled) { return compiled->scenario->days * TC_DAY; }
static inline bool tc_is_playable(const TcEvent *event) { return !event->record.is_invalid && tc_is_active(event); }
/* Whether a run lets the event interrupt the NPC. With no shelter to seek, it keeps to its plan. */
bool tc_can_interrupt(const TcActor *actor, const TcEvent *event);

/* Lowers `*until` to the next change. */
static inline const TcWeatherState *tc_weather_at(const TcCompiledScenario *compiled, int minute, int *until) {
  int next = TC_UPPER_BOUND(compiled->weather, minute, minute);
  if (next < compiled->weather.count) *until = tc_min(*until, compiled->weather.items[next].minute);
  return next ? compiled->weather.items[next - 1].state : NULL;
}

TcIntervalMap tc_events_for_all(const TcCompiledScenario *compiled, const TcActor *actor);
TcIntervalMap tc_own_events(const TcCompiledScenario *compiled, const TcActor *actor);

#endif
