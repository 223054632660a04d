/* A town in motion. Advancing allocates nothing but room for commands, so a run's memory does not grow with time. */
#ifndef TC_LIVE_RUN_H
#define TC_LIVE_RUN_H

#include "sim/npc_sim.h"
#include "json/result.h"

enum { TC_LAST_MINUTE = TC_MAX_DAY * TC_DAY, TC_MAX_COMMANDS = 1000000 };

/* A raised event, in an arena of its own so that resolving it gives the memory back. */
typedef struct TcOwnedEvent {
  TcRaisedEvent raised;
  TcArena arena;
} TcOwnedEvent;

typedef struct TcLiveRun {
  TcArena arena; /* Which holds this struct too. */
  TcWorld *world;
  TcCompiledScenario *compiled;
  TcNpcSim *sims;
  int minute;
  TcQueue due; /* May hold entries that are out of date, and is empty when it must be made again. */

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
  TcRaisedEvent *resolved;
} TcLiveRun;

/* Builds a run in `arena`, whose walkers are not started. The scenario must be in that arena, or the contract's. */
TcLiveRun *tc_new_run(TcArena *arena, TcArena *scratch, TcWorld *world, const TcScenario *scenario);
void tc_start_npc(TcLiveRun *run, int npc, const TcCarriedState *carried);
/* For a run that has been given its arena with tc_arena_take. */
void tc_free_run(TcLiveRun *run);

typedef enum TcAdvanceMode { TC_WITH_COMMANDS, TC_WITHOUT_COMMANDS, TC_UNTIL_A_COMMAND } TcAdvanceMode;
void tc_advance(TcLiveRun *run, int to_minute, TcAdvanceMode mode);

/* Forgets the last change's commands, and frees what only they needed. */
void tc_begin_change(TcLiveRun *run);
/* Has an NPC decide again now, because the script has changed; or, with `replans`, the conditions. */
void tc_decide_again(TcLiveRun *run, int npc, bool replans);

/* commands.c: adds those that take an NPC from what it was doing to its walker's new decision. */
void tc_issue_commands(TcLiveRun *run, const TcNpcSim *sim, const TcDecision *before);

/* changes.c. Each reads a JSON argument, and either reports why not and leaves the run as it was, or makes the change.
 */
typedef void TcRunChange(TcCall *call, TcLiveRun *run, TcInput argument);
TcRunChange tc_change_weather, tc_change_day_weather, tc_change_flags, tc_raise, tc_resolve;

/* Makes the weather the script's only one from now on. */
void tc_override_weather(TcLiveRun *run, const TcWeatherState *state);
/* Puts an event first in its NPC's list, or in the list for all. */
void tc_link_raised(TcLiveRun *run, TcOwnedEvent *owned);

#endif
