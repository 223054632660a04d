/* A live run: a town that a game advances, and changes as it goes.
 *
 * It is a discrete-event simulation. A queue holds the minute of each NPC's next decision, so advancing visits only the
 * NPCs that have one. It keeps nothing but room for commands, so a run's memory does not grow with time. */
#ifndef TC_LIVE_RUN_H
#define TC_LIVE_RUN_H

#include "base/queue.h"
#include "live/commands.h"
#include "sim/seating.h"

enum { TC_LAST_MINUTE = TC_MAX_DAY * TC_DAY };

typedef struct TcLiveRun {
  TcArena arena; /* Holds this struct too. */
  TcWorld *world;
  TcCompiledScenario *compiled;
  TcNpcSim *sims;     /* In the order of the contract's NPCs. */
  TcSeating *seating; /* NULL if the contract has no slots. */
  int minute;
  /* NPCs by the minute of their next decision. Entries that are out of date are skipped. If it is empty, it is filled
   * again. */
  TcQueue due;

  /* What the game has set. Each is in an arena of its own, which the next replaces. */
  TcNames flags;
  int changes_before_flags; /* How many of the scenario's changes had been made when those were set. */
  TcArena flags_arena;
  TcWeatherChange set_weather;
  TcArena weather_arena;
  int declared_day; /* The last day whose type of weather the game has given, or TC_NONE. */
  uint64_t raised_count;

  TcCommandList commands; /* Of the last change. */
  int seated_commands;    /* How many of them have been given their seats. */
  /* What the last change replaced. Its commands may still point into these. */
  TcArena old_weather_arena;
  TcRaisedEvent *resolved;
} TcLiveRun;

/* Builds a run in `arena`, with its NPCs not yet started. The scenario must be in that arena, or the contract's. */
TcLiveRun *tc_new_run(TcArena *arena, TcArena *scratch, TcWorld *world, const TcScenario *scenario);
/* With no `carried` state, the NPC starts at its planned place. */
void tc_start_npc(TcLiveRun *run, int npc, const TcCarriedState *carried);
/* Once all have started, gives a seat to each that has not been given one. */
void tc_seat_all(TcLiveRun *run);
/* For a run that has been given its arena with tc_arena_take. */
void tc_free_run(TcLiveRun *run);

typedef enum TcAdvanceMode { TC_WITH_COMMANDS, TC_WITHOUT_COMMANDS, TC_UNTIL_A_COMMAND } TcAdvanceMode;
void tc_advance(TcLiveRun *run, int to_minute, TcAdvanceMode mode);

/* Forgets the last change's commands, and frees what only they needed. */
void tc_begin_change(TcLiveRun *run);
/* Has an NPC decide again now, because its events have changed. */
void tc_decide_again(TcLiveRun *run, int npc);
/* Puts an NPC that is in town at a place, and has it decide again from there. */
void tc_move_npc(TcLiveRun *run, int npc, int place);
/* Gives seats to those who have arrived since it was last called, and puts them in their commands. */
void tc_settle_seats(TcLiveRun *run);
/* Comes before the story or the weather is altered. */
void tc_prepare_replan(TcLiveRun *run);
/* Has every NPC plan and decide again now, because the story or the weather has changed. */
void tc_replan_all(TcLiveRun *run);

/* Makes this the only weather from now on, in place of the scenario's. NULL: no weather. */
void tc_override_weather(TcLiveRun *run, const TcWeatherState *state);
/* The head of the list of events that were raised for an NPC; for TC_NONE, of those for everyone. */
TcRaisedEvent **tc_raised_list(const TcLiveRun *run, int npc);
/* Gives the event its serial number, and adds it to its list. */
void tc_add_raised(TcLiveRun *run, TcRaisedEvent *raised);

#endif
