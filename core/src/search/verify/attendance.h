/* All that is kept of an NPC's state graph: the minutes at which it may stand at each place with a capacity, and may
 * match each expectation about a group. Those alone prove most places and expectations. */
#ifndef TC_SEARCH_VERIFY_ATTENDANCE_H
#define TC_SEARCH_VERIFY_ATTENDANCE_H

#include "search/states/question.h"
#include "search/verify/verification.h"

typedef struct TcAttendee {
  const TcActor *actor;
  TcMayCount may;
  TcMayCount *may_not; /* Only for an expectation with a least count. */
} TcAttendee;

/* Of a place, of an expectation, or of one area or place for an `apart`. */
typedef struct TcAttendance {
  TcMatch zone;
  TC_LIST(TcAttendee *) attendees;
  struct TcAttendance *next; /* The expectation's next zone. */
} TcAttendance;

/* The indexes of the expectations that an NPC could have a part in. */
TcIndexes tc_expectations_of(const TcVerification *verification, const TcStateGraph *graph);
void tc_note_attendance(TcVerification *verification, const TcStateGraph *graph, TcIndexes expectations);

/* Each is NULL if no NPC that has been explored attends. */
const TcAttendance *tc_attendance_at(const TcVerification *verification, int place);
const TcAttendance *tc_attendance_for(const TcVerification *verification, int expectation);
/* A space for all who attend. */
TcSpace *tc_open_space_for(TcVerification *verification, const TcAttendance *attendance);

static inline bool tc_stands_at(const TcAction *action, int place) {
  return action->sighting.place == place && action->sighting.toward == TC_NONE;
}
static inline bool tc_same_zone(const TcMatch *a, const TcMatch *b) {
  return a->zone == b->zone && a->zone_is_area == b->zone_is_area;
}

#endif
