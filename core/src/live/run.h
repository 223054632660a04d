/* A town in motion. Advancing allocates nothing but room for commands, so a run's memory does not grow with time. */
#ifndef TC_LIVE_RUN_H
#define TC_LIVE_RUN_H

#include "sim/walker.h"
#include "json/result.h"

enum { TC_LAST_MINUTE = TC_MAX_DAY * TC_DAY, TC_MAX_COMMANDS = 1000000 };

/* A raised event, in an arena of its own so that resolving it gives the memory back. */
typedef struct TcOwnedEvent {
  TcRaised raised;
  TcArena arena;
} TcOwnedEvent;

typedef struct TcLiveRun {
  TcArena arena; /* Which holds this struct too. */
  TcWorld *world;
  TcScript *script;
  TcWalker *walkers;
  int minute;
  TcQueue wakes; /* May hold entries that are out of date, and is empty when it must be made again. */

  TcNames flags;
  TcArena flags_arena;
  /* Once the game has set the weather, this is the script's only change. */
  TcWeatherChange set_weather;
  TcArena weather_arena;
  int declared_day; /* The last day whose type the game has said, or TC_NONE. */
  uint64_t raised_count;

  TC_LIST(TcCommand) commands;
  int omitted_commands;
  /* What the last change replaced. The commands may still point into it. */
  TcArena old_weather_arena;
  TcRaised *resolved;
} TcLiveRun;

/* Builds a run in `arena`, whose walkers are not started. The scenario must be in that arena, or the contract's. */
TcLiveRun *tc_new_run(TcArena *arena, TcArena *scratch, TcWorld *world, const TcScenario *scenario);
void tc_start_walker(TcLiveRun *run, int npc, const TcMemory *memory);
/* For a run that has been given its arena with tc_arena_take. */
void tc_free_run(TcLiveRun *run);

typedef enum TcPace { TC_WITH_COMMANDS, TC_WITHOUT_COMMANDS, TC_UNTIL_A_COMMAND } TcPace;
void tc_advance(TcLiveRun *run, int to_minute, TcPace pace);

/* Forgets the last change's commands, and frees what only they needed. */
void tc_begin_change(TcLiveRun *run);
/* Has an NPC decide again now, because the script has changed; or, with `replans`, the conditions. */
void tc_reconsider(TcLiveRun *run, int npc, bool replans);

/* commands.c: adds those that take an NPC from what it was doing to its walker's new decision. */
void tc_issue_commands(TcLiveRun *run, const TcWalker *walker, const TcDecision *before);

/* changes.c. Each reads a JSON argument, and either reports why not and leaves the run as it was, or makes the change.
 */
typedef void TcChange(TcCall *call, TcLiveRun *run, TcInput argument);
TcChange tc_change_weather, tc_change_day_weather, tc_change_flags, tc_raise, tc_resolve;

/* Makes the weather the script's only one from now on. */
void tc_override_weather(TcLiveRun *run, const TcWeatherState *state);
/* Puts an event first in its NPC's list, or in the list for all. */
void tc_link_raised(TcLiveRun *run, TcOwnedEvent *owned);

#endif
