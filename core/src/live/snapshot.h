/* The snapshot format: a run as JSON. It holds what is left of the scenario, what the game has set, and each NPC's
 * carried state, all by id, so that it can be restored into an edited contract. Plans are not stored: they follow from
 * the rest.
 *
 * A released version of this format must open for ever: add to it, or migrate. */
#ifndef TC_LIVE_SNAPSHOT_H
#define TC_LIVE_SNAPSHOT_H

#include "contract/fields.h"

#include "json/value.h"

enum { TC_SNAPSHOT_VERSION = 1 };

typedef struct TcSavedDay {
  TcRecord record;
  int day;
  int type; /* TcWeatherType */
} TcSavedDay;

/* A TcCarriedState, by ids. */
typedef struct TcSavedNpc {
  TcRecord record;
  TcName id, place, toward;
  int travelled, leg_minutes;
  bool was_away, was_interrupted, holds;
  TcName interrupted_block, held_block, held_variant, hold_cause;
  int held_day, held_interval;
  TcName slot; /* These two are as the minute ends. */
  bool lacks_slot;
} TcSavedNpc;

typedef struct TcSnapshot {
  TcRecord record;
  int version, minute, day_start, declared_day;
  const char *checksum;
  TcScenario scenario; /* With the current story state, and without the changes and events that are past. */
  TcWeatherState weather;
  TC_ITEMS(TcSavedDay) days;
  TcEvents raised; /* In the order of raising. */
  TC_ITEMS(TcSavedNpc) npcs;
} TcSnapshot;

extern const TcRecordType tc_snapshot_type;

/* A hash of the values and not of the text, so that a game may store a snapshot inside JSON of its own. It leaves out
 * the `checksum` at the top. */
const char *tc_snapshot_checksum(TcArena *arena, const TcJson *root);

#endif
