/* Where a branch of the search has had its NPC, and which sightings that makes right. */
#ifndef TC_LOG_STAYS_H
#define TC_LOG_STAYS_H

#include "log/log.h"
#include "sim/npc_sim.h"

/* Minutes at one place, on the road or away. Branches share their earlier stays. */
typedef struct TcStay {
  int start, end;
  int where;
  const struct TcStay *earlier; /* It starts no later, and ends at most at this one's end. */
} TcStay;

/* One NPC's sightings, in order of time. */
typedef struct TcWatch {
  TcSightingRows rows;
  int tolerance;
} TcWatch;

/* Where a decision has its NPC, at a minute that it covers. */
static inline int tc_where(const TcDecision *decision, int minute) {
  return decision->state == TC_STATE_ABSENT ? TC_AWAY : tc_standing_place(decision, minute);
}

/* Adds what follows from the last decision until `end`. */
const TcStay *tc_add_stays(TcArena *arena, const TcWatch *watch, const TcStay *latest, const TcNpcSim *sim, int end);
/* Judges the sightings from `*next` on that nothing from `minute` on can make right, and moves past them. Returns how
 * many are wrong. */
int tc_count_wrong(const TcWatch *watch, const TcStay *latest, int minute, int *next);
/* The same for two branches if they have made the same of the sightings from `next` on right. */
uint64_t tc_watch_key(const TcWatch *watch, const TcStay *latest, int minute, int next);
/* Sets `is_right` in all the sightings. */
void tc_judge_sightings(const TcWatch *watch, const TcStay *latest);

#endif
