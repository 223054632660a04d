/* An expectation as it was read: whom it picks, when one of them matches, and its test. */
#ifndef TC_CONTRACT_EXPECTATION_H
#define TC_CONTRACT_EXPECTATION_H

#include "contract/condition.h"

typedef enum TcTest { TC_TEST_COUNT, TC_TEST_EVERY, TC_TEST_MINUTES, TC_TEST_APART, TC_TEST_TOGETHER } TcTest;

typedef struct TcExpectation {
  TcRecord record;
  TcName id;
  TcName npc, npc_tag;
  TcNames npc_ids;
  TcName location_id, area;
  TcNames location_ids;
  int indoor, moving; /* Or TC_UNSET. */
  TcActivityChoices activities;
  int min_count, max_count, min_minutes, max_minutes; /* Or TC_UNSET. */
  bool every, apart, together;
  TcTime start, end;
  TcWhen when;

  TcWindow window;
  TcTest test;
  int least, most; /* The bounds of its count, or of its minutes. */
  /* It asks only that someone, or one NPC, stands at one location. */
  bool is_staffing;
} TcExpectation;

/* These two give a list, whichever of the two keys was written. */
static inline TcNames tc_expected_npcs(const TcExpectation *expectation) {
  return expectation->npc.symbol ? (TcNames){.items = (TcName *)&expectation->npc, .count = 1} : expectation->npc_ids;
}
static inline TcNames tc_expected_locations(const TcExpectation *expectation) {
  const TcName *one = &expectation->location_id;
  return one->symbol ? (TcNames){.items = (TcName *)one, .count = 1} : expectation->location_ids;
}

/* Whether each NPC keeps it or breaks it whatever the others do. */
static inline bool tc_is_asked_of_each(const TcExpectation *expectation) {
  return expectation->every || expectation->test == TC_TEST_MINUTES ||
         (expectation->test == TC_TEST_COUNT && !expectation->most);
}

#endif
