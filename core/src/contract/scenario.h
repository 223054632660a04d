/* A scenario as it was read: which days to play, with what weather and events. A pin fixes an outcome that the seed or
 * a variant's conditions would decide. sim/compiled_scenario.h prepares a scenario for playing. */
#ifndef TC_CONTRACT_SCENARIO_H
#define TC_CONTRACT_SCENARIO_H

#include "contract/values.h"

enum { TC_MAX_SCENARIO_DAYS = 3660, TC_MAX_DAY = 1000000 };

/* A type of weather that a town adds. Their indexes follow those of TcWeatherType. */
typedef struct TcOwnWeatherType {
  TcRecord record;
  TcName name;
  int like; /* TcWeatherType */
} TcOwnWeatherType;

typedef struct TcWeatherState {
  TcRecord record;
  TcName id;
  int type; /* A TcWeatherType, or the index of one of the town's own. */
  double temperature, precipitation;
  bool unsafe_outdoors, prefer_indoors;
  int clear_for_outdoor; /* Or TC_UNSET. */

  /* In a scenario. */
  TcTime start;
  TcRunDay day;

  const TcSymbol *event_id; /* "weather:" and its id, or its type in lower case. */
  bool has_faulty_id;
  const TcOwnWeatherType *own_type; /* NULL for a built-in one. */
} TcWeatherState;

/* The built-in type that it is, or is like. */
static inline int tc_like_of(const TcWeatherState *weather) {
  return weather->own_type ? weather->own_type->like : weather->type;
}

/* Its own id, or else its type in lower case. */
static inline const char *tc_weather_id(const TcWeatherState *weather) {
  return strchr(weather->event_id->text, ':') + 1;
}

typedef struct TcEvent {
  TcRecord record;
  TcName id;
  int type;     /* TcEventType */
  int priority; /* Or TC_UNSET. */
  bool resolved;
  int active; /* Or TC_UNSET. */
  TcName target, activity_tag, behavior_tag;
  bool returns_to_schedule, suppresses_command, has_dialogue;

  /* In a scenario. */
  TcName npc;
  TcTime start, end;
  int end_day; /* Or TC_UNSET. */
  TcRunDay day;
  int first_minute, end_minute; /* Since the run began. */
} TcEvent;

typedef TC_ITEMS(TcEvent) TcEvents;

static inline bool tc_is_active(const TcEvent *event) {
  return event->active == TC_UNSET ? !event->resolved : event->active;
}

typedef struct TcChancePin {
  TcRecord record;
  TcName npc, variant;
  bool comes_up;
  int day; /* Or TC_UNSET. */
} TcChancePin;

/* Which way jitter moves a change of block. */
typedef enum TcShift { TC_SHIFT_EARLIEST, TC_SHIFT_LATEST, TC_SHIFT_NONE, TC_SHIFT_SEEDED, TC_SHIFT_EXACT } TcShift;

typedef struct TcJitterPin {
  TcRecord record;
  int shift;   /* TcShift */
  int minutes; /* For an exact shift. Or TC_UNSET. */
  TcName npc;
  TcTime start;
  int day; /* Or TC_UNSET. */
} TcJitterPin;

typedef struct TcPickPin {
  TcRecord record;
  TcName npc, block, variant, location_id;
  int interval, day; /* Or TC_UNSET. */
} TcPickPin;

typedef struct TcStoryChange {
  TcRecord record;
  TcTime start;
  TcRunDay day;
  TcNames set_flags, clear_flags;
  TcAssignments variables;

  int minute; /* Since the run began. */
} TcStoryChange;

typedef struct TcScenario {
  TcRecord record;
  TcName id;
  int format_version;
  const char *name, *description;
  int start_day, days;
  double seed;
  TcNames flags;
  TcAssignments variables;
  TC_ITEMS(TcStoryChange) changes;
  TcNamedLists variants;
  TC_ITEMS(TcWeatherState) weather;
  TcEvents events;
  TC_ITEMS(TcChancePin) chances;
  TC_ITEMS(TcJitterPin) jitter;
  TC_ITEMS(TcPickPin) picks;
} TcScenario;

/* The run that a request is a moment of: what decides the NPC's plan on other days, and what it carries into the
 * minute.
 */
typedef struct TcRequestRun {
  TcRecord record;
  TcRunDay day;
  TcScenario scenario; /* Only its length, its pins, and as its weather the type of each day. */
  int previous_state;  /* TcState */
  bool holds;
  int leg_minutes_left;
} TcRequestRun;

typedef TC_LIST(TcStoryChange *) TcStoryChanges;
/* The valid ones, in order of time and then as listed. */
TcStoryChanges tc_changes_in_order(TcArena *arena, TcArena *scratch, const TcScenario *scenario);

static inline TcScenario tc_plain_day(void) { return (TcScenario){.format_version = 1, .start_day = 1, .days = 1}; }

#endif
