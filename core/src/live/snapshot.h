/* A run as JSON, and back. A released version of this format must open for ever: add to it, or migrate. */
#ifndef TC_LIVE_SNAPSHOT_H
#define TC_LIVE_SNAPSHOT_H

#include "contract/fields.h"
#include "live/run.h"
#include "json/document.h"

enum { TC_SNAPSHOT_VERSION = 1 };

typedef struct TcSavedDay {
  TcRecord record;
  int day;
  int type; /* TcWeatherType */
} TcSavedDay;

/* A walker's memory, by ids. */
typedef struct TcSavedNpc {
  TcRecord record;
  TcName id, place, toward;
  int travelled;
  bool was_interrupted, holds;
  TcName interrupted_block, held_block, held_variant, hold_cause;
  int held_day;
} TcSavedNpc;

typedef struct TcSnapshot {
  TcRecord record;
  int version, minute, day_start, declared_day;
  const char *checksum;
  TcScenario scenario; /* With today's flags, and less what is over. */
  TcWeatherState weather;
  TC_ITEMS(TcSavedDay) days;
  TcEvents raised; /* In the order that they were. */
  TC_ITEMS(TcSavedNpc) npcs;
} TcSnapshot;

extern const TcRecordType tc_snapshot_type;

/* Of the values and not the text, so that a game may store a snapshot inside JSON of its own. It leaves out the
 * `checksum` at the top. */
const char *tc_snapshot_checksum(TcArena *arena, TcDocument *document);

/* Writes the snapshot as the call's result, less its closing brace. */
void tc_save_run(TcCall *call, const TcLiveRun *run);
/* Writes the verdict. Returns a new run, which owns its memory, or NULL if the snapshot is refused. */
TcLiveRun *tc_restore_run(TcCall *call, TcWorld *world, TcInput input);

#endif
