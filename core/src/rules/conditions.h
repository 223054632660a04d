/* The circumstances of a run that decide an NPC's plan: dates, the story, each day's weather, the seed, and a
 * scenario's pins. From them follow which variants apply and how far jitter moves a change of block.
 *
 * Chance is a hash of the seed, the day and the ids concerned, not a sequence of random numbers. So any day can be
 * planned without playing those before it. Days here are a run's, and its first is day 0. */
#ifndef TC_RULES_CONDITIONS_H
#define TC_RULES_CONDITIONS_H

#include "contract/calendar.h"
#include "rules/story_state.h"

/* One interval of one day's instance of a block; or, zeroed, a gap. Most blocks have only interval 0. */
typedef struct TcOccurrence {
  const TcBlock *block;
  int day, interval;
} TcOccurrence;

static inline bool tc_same_occurrence(TcOccurrence a, TcOccurrence b) {
  return a.block == b.block && a.day == b.day && a.interval == b.interval;
}

/* From this day until the next entry's, days count as this type. */
typedef struct TcDayWeather {
  int day;
  int type;
} TcDayWeather;

/* Jitter goes this way for changes of block that are planned from this minute until the next entry's. */
typedef struct TcShiftFrom {
  int minute;
  TcShift shift;
  int minutes; /* For an exact shift. */
} TcShiftFrom;

typedef TC_LIST(TcShiftFrom) TcShifts;

/* What a scenario decides for one NPC, in place of conditions and the seed. */
typedef struct TcPins {
  const TcNames *variants; /* NULL if they are not pinned. */
  TC_LIST(const TcChancePin *) chances;
  TC_LIST(const TcPickPin *) picks;
  TcShifts shifts; /* In order. */
} TcPins;

/* A change of block that jitter may move. */
typedef struct TcBoundary {
  int minute; /* As it was authored. */
  const TcBlock *before;
  TcOccurrence after;
  int earlier, later; /* How far it may move each way. */
  int lead;           /* How much earlier still `arriveBy` makes it. */
} TcBoundary;

/* Decides in place of the seed, for a search through the outcomes. Pins still come first. */
typedef struct TcChooser {
  bool (*chance)(void *user, const TcVariant *variant, int day);
  int (*pick)(void *user, TcOccurrence occurrence); /* An index in its block's stops. */
  int (*jitter)(void *user, const TcBoundary *boundary, int least, int most);
  void *user;
} TcChooser;

typedef struct TcConditions {
  int start_day; /* The calendar's number for day 0. */
  int days;      /* Pinned variants hold for this many. */
  uint64_t seed;
  const TcChooser *chooser; /* Or NULL. */
  TcStory story;
  TC_LIST(TcDayWeather) day_weather; /* In order. Before the first there is no weather. */
  TcShifts shifts;                   /* For every NPC, in order. */
  TC_LIST(TcPins) pins;
  TcMap pins_by_npc; /* From an NPC's index to one in `pins`. */
} TcConditions;

/* The NPC's pins, or NULL. */
const TcPins *tc_pins_of(const TcConditions *conditions, const TcNpc *npc);

/* What a `when` can ask about a day. */
typedef struct TcDay {
  int index;
  TcDate date;
  int weather, weather_like; /* Its type, and the built-in one that this is or is like. */
} TcDay;

TcDay tc_day_of(const TcContract *contract, const TcConditions *conditions, int index);
/* The part of a `when` that looks at the calendar. */
bool tc_allows_date(const TcWhen *when, TcDate date);
/* False only if the `when` never holds on this weekday. */
bool tc_may_hold_on(const TcWhen *when, int weekday);
static inline bool tc_allows_weather(TcSet types, int type, int like) {
  return !types.at || types.members & (UINT64_C(1) << type | UINT64_C(1) << like);
}
bool tc_when_holds(const TcWhen *when, const TcDay *day, const TcStoryState *story);
/* If the NPC's variants are pinned, whether it is among them. Otherwise, whether its `when` holds and its chance comes
 * up. */
bool tc_variant_applies(const TcConditions *conditions, const TcPins *pins, const TcNpc *npc, const TcVariant *variant,
                        const TcDay *day, const TcStoryState *story);

/* The stop of a block whose `pick` is Random, for one interval of one day. */
const TcBlock *tc_random_stop(const TcContract *contract, const TcConditions *conditions, const TcPins *pins,
                              const TcNpc *npc, TcOccurrence occurrence);

/* How far jitter moves it: from `-earlier` to `later`. */
int tc_jitter(const TcConditions *conditions, const TcPins *pins, const TcNpc *npc, const TcBoundary *boundary);

#endif
