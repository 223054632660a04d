/* Occupancy: a run's timelines turned round, to say for each place who stood there and how many at once. */
#ifndef TC_SIM_OCCUPANCY_H
#define TC_SIM_OCCUPANCY_H

#include "sim/timeline.h"

/* One NPC's unbroken stay. */
typedef struct TcVisit {
  int start, end;
  const TcActor *actor;
  const TcSegment *first; /* Its segments run on from this one. */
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

typedef struct TcOccupancy {
  TC_LIST(TcPlaceOccupancy) places; /* Only those at which someone stood. */
  TcMap index_by_place;
  const TcTimeline *timelines;
  int timeline_count;
  TcMap timeline_by_npc; /* Only if the contract has expectations. */
} TcOccupancy;

typedef enum TcPlaceFilter {
  TC_ALL_PLACES,
  TC_CHECKED_PLACES, /* Those with a capacity or an expectation. */
} TcPlaceFilter;

/* The timelines may be of any of the NPCs. */
TcOccupancy tc_count_occupancy(TcArena *arena, const TcContract *contract, const TcTimeline *timelines, int count,
                               TcPlaceFilter filter);
/* NULL if nobody stood there. */
const TcPlaceOccupancy *tc_occupancy_of(const TcOccupancy *occupancy, int place);

static inline bool tc_is_over_capacity(const TcPlaceOccupancy *place, const TcHeadcount *headcount) {
  return place->capacity != TC_UNSET && headcount->count > place->capacity;
}

#endif
