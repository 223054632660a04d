/* One question about a few NPCs, and the sweep that puts it to every day that they can tell apart.
 *
 * NPCs never affect each other. Given the date, the weather and the flags, each one's day depends only on its own
 * chance and jitter, so a question plays each of its NPCs alone, and folds whatever its NPCs do not look at. */
#ifndef TC_SEARCH_SPACE_QUESTION_H
#define TC_SEARCH_SPACE_QUESTION_H

#include "search/space/search.h"
#include "sim/timeline.h"

/* A trial's days, as a run counts them. */
enum { TC_EVE, TC_TODAY, TC_TOMORROW };

typedef struct TcMember {
  TcSide side;
  const TcActor *actor;
  int first_day, last_day; /* Those whose variants can reach into a trial. */
  bool has_jitter;
  bool has_weekdays; /* A block has `days`. */
  /* If not NULL, for each of its variants the one whose chance decides it: two versions of an NPC share their luck. */
  const TcVariant **luck;
} TcMember;

/* The weather of a trial. Each state may be NULL, for none. */
typedef struct TcSky {
  const TcWeatherState *eve, *before, *after;
  /* The minute of the day at which `after` takes over: 0 if it lasts all day, TC_DAY if it never comes, and less than 0
   * if it comes on the eve. */
  int change;
} TcSky;

typedef enum TcChoiceKind { TC_CHOICE_FLAG, TC_CHOICE_CHANCE, TC_CHOICE_JITTER } TcChoiceKind;

typedef struct TcChoice {
  TcChoiceKind kind;
  int subject; /* The flag's index, the chance's day, or the minute from which the jitter holds. */
  bool value;  /* It is set, it comes up, or it is late. */
  const TcNpc *npc;
  const TcVariant *variant;
} TcChoice;

typedef TC_LIST(TcChoice) TcChoices;

/* One day, with all that is left open about it decided. What no choice names is unset, does not come up, or is on time.
 */
typedef struct TcTrial {
  int day;        /* The calendar's. */
  bool has_eve;   /* The run starts on the day before. */
  bool is_seeded; /* The seed decides the chances that no choice names. */
  int seed;
  TcSky sky;
  TcChoices choices;
} TcTrial;

typedef enum TcStage {
  TC_STAGE_DRY,
  TC_STAGE_WEATHER, /* All day, or changing about noon, which decides the day's type. */
  TC_STAGE_SURVEY,  /* Looks for the minutes at which a change could matter. Nothing need be judged. */
  TC_STAGE_MINUTES,
} TcStage;

typedef TC_LIST(const TcWeatherState *) TcWeatherStates;

typedef struct TcQuestion {
  TcSearch *search;
  TcWorld *world; /* For a script that is no member's. */
  /* Looks at the trial's day and sky, usually by going through each member's outcomes. */
  void (*visit)(struct TcQuestion *question);
  TC_LIST(TcMember) cast;
  const TcExpectation *expectation; /* Or NULL. Its conditions tell days apart too. */
  bool needs_minutes;               /* Where on the road the weather finds an NPC can change the answer. */
  bool heeds_seams;                 /* So can where it found one the evening before. */
  bool heeds_only_plans;            /* How NPCs respond to the weather cannot. */
  bool is_settled;                  /* Set it to end the sweep. */

  TcStage stage;
  TcTrial trial;
  const TcCompiledScenario *script; /* Of the trial with no choices, once tc_bare_script has made it. */

  int period;                 /* After this many days, the cast's calendar repeats. */
  int *alike;                 /* For each of them, from 1, the first day that the cast cannot tell from it. */
  TcWeatherStates weathers;   /* One of each kind that the cast can tell from no weather. */
  TcWeatherStates eves;       /* NULL, then one for each type that a variant can tell from it. */
  const TcWeatherState *calm; /* What weather clears to. */

  bool has_hours; /* The weather matters minute by minute, not only as the day's type. */

  int origin;        /* The minute of the run at which the surveyed day starts. */
  uint64_t surveyed; /* A key to all that the survey saw of the day. */
  TcMap surveys;
  bool could_show;           /* A survey's visit sets it, unless it can rule out every minute. */
  uint8_t marks[TC_DAY + 1]; /* The survey's notes on each minute. */
  int unrest;                /* The longest trip that the survey saw, or that the last change of weather set off. */
} TcQuestion;

/* days.c */
TcMember *tc_add_member(TcQuestion *question, TcSide side, const TcActor *actor);
/* Sets `period` and `alike`. */
void tc_fold_days(TcQuestion *question);
/* Whether a `when` allows a day of the calendar, in some weather and with some flags. */
bool tc_allows_day(const TcCalendar *calendar, const TcWhen *when, int day);

/* skies.c: sets `weathers`, `eves` and `calm`. */
void tc_fold_weather(TcQuestion *question);

/* sweep.c */
void tc_sweep(TcQuestion *question);
/* Plays an NPC into the search's `played` arena, at the budget's cost. */
TcTimeline tc_play(TcSearch *search, TcWorld *world, const TcActor *actor, const TcCompiledScenario *script, int days);
/* The same for a member, in the course of a sweep, which learns from it which minutes to try. */
TcTimeline tc_play_member(TcQuestion *question, const TcMember *member, const TcCompiledScenario *script, int days);

/* Days whose surveys note the same things have their minutes tried once. */
static inline void tc_note_survey(TcQuestion *question, uint64_t fact) {
  question->surveyed = tc_mix(question->surveyed, fact);
}

/* trial.c. A script is made in the `played` arena, for `count` members from `members` on, which are of one side. */
TcCompiledScenario *tc_trial_script(const TcQuestion *question, const TcTrial *trial, const TcMember *members,
                                    int count);
const TcCompiledScenario *tc_bare_script(TcQuestion *question);
/* As JSON. */
const char *tc_scenario_text(TcArena *arena, const TcContract *contract, const TcScenario *scenario);
static inline bool tc_is_by_chance(const TcVariant *variant) { return variant->chance > 0 && variant->chance < 1; }
static inline const TcVariant *tc_luck_of(const TcMember *member, const TcVariant *variant) {
  return member->luck ? member->luck[variant - member->actor->npc->schedule.variants.items] : variant;
}

/* circumstances.c: as in `, in rain, with flag "wed"`; nothing for a plain day. */
const char *tc_circumstances(TcArena *arena, const TcSearch *search, const TcTrial *trial);
const char *tc_in_scenario(TcArena *arena, const TcScenario *scenario);

#endif
