/* Finds the outcomes of one NPC's chance, jitter and picks under which the fewest of its sightings are wrong.
 *
 * It is a shortest-path search, whose nodes are states of the simulation and whose cost is the number of wrong
 * sightings. Among nodes of one cost it goes deep first, so a log that is right is followed almost without a detour.
 * Branches that come to the same state are merged, so one block's outcomes add to the work and do not multiply it. */
#ifndef TC_LOG_FIT_H
#define TC_LOG_FIT_H

#include "log/outcomes.h"
#include "log/stays.h"

/* The steps that all the searches of one log may take, beyond what each day of an NPC is always allowed. */
enum { TC_SPARE_STEPS = 100000000 };

typedef struct TcFit {
  TcWorld *world;
  const TcActor *actor;
  TcCompiledScenario *compiled;
  TcWatch watch;

  TcOutcomes outcomes;
  int unsearched_day; /* The first of the run's days on which it gave up, if a sighting is wrong; or TC_NONE. */
} TcFit;

/* Judges the sightings, and leaves the scenario's chooser answering with the outcomes that fit best. That lasts as long
 * as the fit and `arena`. */
void tc_fit_sightings(TcFit *fit, TcArena *arena, TcArena *branch_arena, int *spare_steps);

#endif
