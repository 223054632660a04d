/* Occupancy: a run's timelines turned round, to say for each place who stood there and how many at once. */
#ifndef TC_SIM_OCCUPANCY_H
#define TC_SIM_OCCUPANCY_H

#include "sim/timeline.h"

/* One NPC's unbroken stay. */
typedef struct TcVisit {
  int start, end;
  const TcActor *actor;
  TcSegment *first; /* Its segments run on from this one. NULL if they were dropped. */
} TcVisit;

/* From this minute until the next entry's, this many stand there. */
typedef struct TcHeadcount {
  int minute, count;
} TcHeadcount;

typedef struct TcPlaceOccupancy {
  int place;
  int capacity;                    /* Or TC_UNSET. */
  TC_LIST(TcVisit) visits;         /* By NPC, and then in order of time. */
  TC_LIST(TcHeadcount) headcounts; /* One at each minute when a visit starts or ends, so the last is 0. */
} TcPlaceOccupancy;

typedef enum TcPlaceFilter {
  TC_ALL_PLACES,
  TC_CHECKED_PLACES, /* Those with a capacity or an expectation. */
} TcPlaceFilter;

typedef struct TcOccupancy {
  const TcContract *contract;
  TcPlaceFilter filter;
  TcMap expected_places;
  TC_LIST(TcPlaceOccupancy) places; /* Only those at which someone stood. */
  TcMap index_by_place;
  const TcTimeline *timelines;
  int timeline_count;
  TcMap timeline_by_npc; /* Only if the contract has expectations. */
} TcOccupancy;

/* The timelines may be of any of the NPCs. */
TcOccupancy tc_count_occupancy(TcArena *arena, const TcContract *contract, const TcTimeline *timelines, int count,
                               TcPlaceFilter filter);
/* The same in steps, for timelines that are played in turn: start, add the visits of each, and finish. `whole` is the
 * timeline at `index`, before any segments are dropped. */
TcOccupancy tc_start_occupancy(TcArena *arena, const TcContract *contract, const TcTimeline *timelines, int count,
                               TcPlaceFilter filter);
void tc_add_visits(TcArena *arena, TcOccupancy *occupancy, int index, const TcTimeline *whole);
void tc_finish_occupancy(TcArena *arena, TcOccupancy *occupancy);

static inline bool tc_is_expected_place(const TcOccupancy *occupancy, int place) {
  return tc_map_get(&occupancy->expected_places, (uint64_t)place) != TC_NONE;
}
/* Whether the filter lets the place through. */
bool tc_counts_place(const TcOccupancy *occupancy, int place);
/* NULL if nobody stood there. */
const TcPlaceOccupancy *tc_occupancy_of(const TcOccupancy *occupancy, int place);

static inline bool tc_is_over_capacity(const TcPlaceOccupancy *place, const TcHeadcount *headcount) {
  return place->capacity != TC_UNSET && headcount->count > place->capacity;
}

#endif
