/* A scenario made ready to play. Minutes count from the start of the run. */
#ifndef TC_SIM_SCRIPT_H
#define TC_SIM_SCRIPT_H

#include "rules/plan.h"

typedef struct TcWeatherChange {
  int minute;
  const TcWeatherState *state; /* NULL: no weather. */
} TcWeatherChange;

/* An event that a game raised in a live run. It lasts until it is resolved. */
typedef struct TcRaised {
  TcEvent event;
  uint64_t serial; /* Of two with one priority, the earlier wins. */
  struct TcRaised *next;
} TcRaised;

/* NPCs that can take the same events: by entity type, and by whether they have a shelter. */
enum { TC_AUDIENCES = 8 };

typedef struct TcScript {
  const TcScenario *scenario;
  const char *circumstances; /* From a search, for messages: ", in rain". Otherwise NULL. */
  TcConditions conditions;
  TC_LIST(TcWeatherChange) weather; /* In order, at different minutes. */

  /* A piece's items are indexes in the scenario's events. */
  TcStrip events_for_all[TC_AUDIENCES];
  TC_LIST(TcStrip) own_events;
  TcMap own_events_by_npc;

  TcRaised *raised_for_all;
  TcRaised **raised_by_npc; /* NULL except in a live run. */
} TcScript;

/* The script points into the scenario, which may be one built in code: it needs `first_minute` and `end_minute` in its
 * events, and `event_id` in its weather. Parts that are unsound are left out. */
TcScript *tc_build_script(TcArena *arena, TcArena *scratch, const TcWorld *world, const TcScenario *scenario);

static inline int tc_script_minutes(const TcScript *script) { return script->scenario->days * TC_DAY; }
static inline bool tc_plays(const TcEvent *event) { return !event->record.is_unsound && tc_is_active(event); }
/* Whether a run lets the event interrupt the NPC. With no shelter to seek, it keeps to its plan. */
bool tc_can_interrupt(const TcActor *actor, const TcEvent *event);

/* Lowers `*until` to the next change. */
static inline const TcWeatherState *tc_weather_at(const TcScript *script, int minute, int *until) {
  int next = TC_FIRST_ABOVE(script->weather, minute);
  if (next < script->weather.count) *until = tc_min(*until, script->weather.items[next].minute);
  return next ? script->weather.items[next - 1].state : NULL;
}

TcStrip tc_events_for_all(const TcScript *script, const TcActor *actor);
TcStrip tc_own_events(const TcScript *script, const TcActor *actor);

#endif
