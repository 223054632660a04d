/* A scenario prepared for playing: its weather in order of time, its pins as conditions, and its events as interval
 * maps. An NPC can then ask what is going on at a minute, and when that next changes. Minutes count from the start of
 * the run. */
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
  uint64_t serial; /* Counts up as events are raised. */
  struct TcRaisedEvent *next;
  TcArena
      arena; /* Holds this struct and its ids, so that resolving it gives the memory back. Empty if the run's does. */
} TcRaisedEvent;

/* NPCs that can take the same events form a group: by their entity type, and by whether they have a shelter. */
enum { TC_NPC_GROUP_COUNT = 2 * TC_ENTITY_TYPE_COUNT };

/* The routes that were last found to be closed, and the minutes for which that holds. */
typedef struct TcClosureCache {
  bool *is_closed; /* By route. */
  uint64_t key;
  int start, end;
} TcClosureCache;

typedef struct TcCompiledScenario {
  const TcScenario *scenario;
  const char *circumstances; /* What verify and diff add to messages, such as ", in rain"; or NULL. */
  TcConditions conditions;
  TC_LIST(TcWeatherChange) weather; /* In order, at different minutes. */

  /* The maps' items are indexes in the scenario's events. */
  TcIntervalMap events_for_all[TC_NPC_GROUP_COUNT];
  TC_LIST(TcIntervalMap) own_events;
  TcMap own_events_by_npc; /* From an NPC's index to one in `own_events`. */

  TcClosureCache *closures; /* NULL if no route can close. */
  /* Linked lists. `raised_by_npc` is NULL except in a live run. */
  TcRaisedEvent *raised_for_all;
  TcRaisedEvent **raised_by_npc;
} TcCompiledScenario;

/* The result points into the scenario, and leaves out its invalid parts. A scenario that is built in code must have
 * `first_minute` and `end_minute` in its events, and `event_id` in its weather. */
TcCompiledScenario *tc_compile_scenario(TcArena *arena, TcArena *scratch, const TcWorld *world,
                                        const TcScenario *scenario);

static inline int tc_scenario_minutes(const TcCompiledScenario *compiled) { return compiled->scenario->days * TC_DAY; }
static inline bool tc_is_playable(const TcEvent *event) { return !event->record.is_invalid && tc_is_active(event); }
/* Whether a run lets the event interrupt the NPC. With no shelter to seek, it keeps to its plan. */
bool tc_can_interrupt(const TcActor *actor, const TcEvent *event);

/* The weather at a minute, or NULL. Lowers `*until` to the next change. */
static inline const TcWeatherState *tc_weather_at(const TcCompiledScenario *compiled, int minute, int *until) {
  int next = TC_UPPER_BOUND(compiled->weather, minute, minute);
  if (next < compiled->weather.count) *until = tc_min(*until, compiled->weather.items[next].minute);
  return next ? compiled->weather.items[next - 1].state : NULL;
}

/* Whether the condition of an expectation or a closure holds at a minute of the window that starts on `day`. The date
 * is that day's, and the weather and the story that minute's. Lowers `*until` to the next change of either. */
bool tc_holds_at(const TcContract *contract, const TcCompiledScenario *compiled, const TcWhen *when, int day,
                 int minute, int *until);

/* The scenario's events that can interrupt an NPC: those for everyone, and those for it alone. */
TcIntervalMap tc_events_for_all(const TcCompiledScenario *compiled, const TcActor *actor);
TcIntervalMap tc_own_events(const TcCompiledScenario *compiled, const TcActor *actor);

#endif
