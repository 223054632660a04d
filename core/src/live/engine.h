/* An engine: the owner of open towns and their runs. A handle is an id that is looked up in the engine's table and
 * never used again, so a stale one is an error and not a crash. */
#ifndef TC_LIVE_ENGINE_H
#define TC_LIVE_ENGINE_H

#include "live/change.h"

enum { TC_MESSAGE_SIZE = 400 };

typedef struct TcOpenTown {
  TcArena arena; /* Holds this struct too. */
  TcWorld *world;
  TcIssues issues; /* What validation found, for later results to repeat. */
} TcOpenTown;

typedef struct TcSlot {
  int id;
  TcOpenTown *town;
  TcLiveRun *run; /* NULL in a town's slot. */
} TcSlot;

struct TcEngine {
  TcHeap heap;
  TcArena arena;
  TC_LIST(TcSlot) slots; /* In order of id. An id is never used again. */
  int last_id;
  char message[TC_MESSAGE_SIZE];
};

/* Each gives NULL, and sets the engine's message, for a handle that is not open. Slots move when one is added. */
TcSlot *tc_town_slot(TcTown town);
TcSlot *tc_run_slot(TcRun run);

/* Makes sure that tc_add_slot, which gives the new id, cannot fail. */
void tc_reserve_slot(TcEngine *engine);
int tc_add_slot(TcEngine *engine, TcOpenTown *town, TcLiveRun *run);

void tc_set_message(TcEngine *engine, const char *message);

/* What the operation of tc_perform_live gets as its argument. */
typedef struct TcLiveCall {
  TcEngine *engine;
  TcSlot *slot;
  void *arguments;
} TcLiveCall;

/* Runs an operation for a handle, and keeps its first error as the engine's message. A NULL `slot` is an error. */
TcResult tc_perform_live(TcEngine *engine, TcSlot *slot, const TcOperation *operation, void *arguments);

#endif
