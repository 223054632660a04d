/* How behaviour differs between two contracts. */
#ifndef TC_SEARCH_DIFF_DIFF_H
#define TC_SEARCH_DIFF_DIFF_H

#include "contract/fields.h"
#include "search/space/outcomes.h"

enum { TC_OLDER, TC_NEWER, TC_SIDES };

typedef struct TcChange {
  const char *before, *after;
  const char *what;          /* As in `Work at "forge" until 17:00, was 16:00`. */
  const char *circumstances; /* As in ", in rain". */
  const char *scenario;      /* As JSON, or NULL. */
  int start, end;
  bool is_walk;
  TC_LIST(int) days; /* One of each kind on which it shows. */
  const char *when;  /* Those days in words, after a comma. */
} TcChange;

/* An NPC, in either contract or both. */
typedef struct TcPair {
  const TcNpc *npc; /* Its latest version. */
  const TcActor *actors[TC_SIDES];
  TC_LIST(TcChange) changes;
  /* The first difference that would usually be the echo of another. It is told only if there is no other. */
  TcChange stray;
  int walks; /* How many take another time. They make one change. */
} TcPair;

typedef struct TcComparing {
  TcSearch *search;
  TcSide sides[TC_SIDES];
  uint64_t terrains[TC_SIDES];
  TC_LIST(TcPair) pairs;
  TcMap explained; /* The keys of causes that a change tells of. */
} TcComparing;

/* diff.c: compares the two, and writes `changed` and `changes`. */
void tc_compare_worlds(TcComparing *comparing);
void tc_put_changes(TcText *out, const TcComparing *comparing);

/* compare.c */
void tc_sweep_pair(TcComparing *comparing, TcPair *pair);
/* authored.c */
void tc_compare_in_scenario(TcComparing *comparing, const TcContract *contract, const TcScenario *scenario);

/* The deepest thing that differs. */
typedef enum TcDepth { TC_SAME, TC_DEPTH_TRAVEL, TC_DEPTH_RESPONSE, TC_DEPTH_PLAN } TcDepth;

/* Two versions of an NPC's run. */
typedef struct TcRuns {
  const TcContract *contracts[TC_SIDES];
  TcTimeline timelines[TC_SIDES];
} TcRuns;

/* Unbroken minutes in which the two differ. */
typedef struct TcDifference {
  int start, end;
  TcDepth depth;
  TcWindow core; /* From the first to the last minute at that depth. */
} TcDifference;

static inline const TcSegment *tc_segment_at(const TcRuns *runs, int side, int minute) {
  const TcTimeline *timeline = &runs->timelines[side];
  return &timeline->items[tc_min(TC_UPPER_BOUND(*timeline, end, minute), timeline->count - 1)];
}

/* differences.c: the first in these minutes. Its depth is TC_SAME if there is none. */
TcDifference tc_find_difference(const TcRuns *runs, int start, int end);
/* Notes what causes a difference, under the number `day` and for any day (0). Returns whether any of it was new. */
bool tc_explain_difference(TcMap *explained, const TcRuns *runs, TcDifference difference, int day);

/* wording.c: sets `before`, `after` and `what`. */
void tc_word_difference(TcArena *arena, TcChange *change, const TcRuns *runs, TcDifference difference);
/* day_words.c: as in ", Saturdays in Winter"; nothing for every day. `is_in` is by day, from 1 to `period`. */
const char *tc_word_days(TcSearch *search, const bool *is_in, int period);

/* fingerprint.c: equal fingerprints mean equal behaviour. Unequal ones mean nothing. */
uint64_t tc_fingerprint(const TcContract *contract, const TcRecordType *type, const void *record);
/* Of the roads and the shared refuges. */
uint64_t tc_terrain_fingerprint(const TcContract *contract);
/* With the terrain's, of all that decides where the weather sends an NPC; and of all that makes its plan. */
uint64_t tc_response_fingerprint(const TcWorld *world, const TcActor *actor);
uint64_t tc_plan_fingerprint(const TcContract *contract, const TcNpc *npc);

/* issues.c: writes `issuesGained` and `issuesCured`. */
void tc_put_issue_changes(TcText *out, TcIssues *old_issues, TcIssues *new_issues);

#endif
