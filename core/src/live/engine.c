#include "live/engine.h"

static const char RELEASED_MESSAGE[] = "The town or run has been released, or was never opened.";

TcEngine *tc_engine_create(const TcAllocator *allocator) {
  TcAllocator chosen = tc_allocator_or_default(allocator);
  TcEngine *engine = chosen.resize(chosen.user, NULL, 0, sizeof *engine);
  if (engine) *engine = (TcEngine){.heap = {.allocator = chosen}, .arena = tc_arena(&engine->heap)};
  return engine;
}

/* Releases the run; or, with no run, the town and all its runs. */
static void release(TcEngine *engine, TcSlot released_slot) {
  int kept = 0;
  TC_EACH (const TcSlot, slot, engine->slots) {
    bool is_released = released_slot.run ? slot->run == released_slot.run : slot->town == released_slot.town;
    if (!is_released)
      engine->slots.items[kept++] = *slot;
    else if (slot->run)
      tc_free_run(slot->run);
  }
  engine->slots.count = kept;
  if (released_slot.run) return;
  TcArena arena = released_slot.town->arena;
  tc_arena_free(&arena);
}

void tc_engine_destroy(TcEngine *engine) {
  if (!engine) return;
  while (engine->slots.count) release(engine, engine->slots.items[0]);
  tc_arena_free(&engine->arena);
  TcAllocator allocator = engine->heap.allocator;
  allocator.resize(allocator.user, engine, sizeof *engine, 0);
}

const char *tc_engine_message(const TcEngine *engine) { return engine ? engine->message : RELEASED_MESSAGE; }

void tc_set_message(TcEngine *engine, const char *message) {
  /* A long one is cut, between two characters. */
  size_t length = 0;
  for (; message[length] && length < TC_MESSAGE_SIZE - 1; length++) {
    if (length >= TC_MESSAGE_SIZE - 4 && !tc_is_continuation_byte(message[length])) break;
    engine->message[length] = message[length];
  }
  engine->message[length] = '\0';
}

static TcSlot *find_slot(TcEngine *engine, int id, bool is_run) {
  if (!engine) return NULL;
  int index = TC_UPPER_BOUND(engine->slots, id, id) - 1;
  TcSlot *slot = index >= 0 ? &engine->slots.items[index] : NULL;
  bool is_found = slot && slot->id == id && (slot->run != NULL) == is_run;
  if (!is_found) tc_set_message(engine, RELEASED_MESSAGE);
  return is_found ? slot : NULL;
}

TcSlot *tc_town_slot(TcTown town) { return find_slot(town.engine, town.id, false); }
TcSlot *tc_run_slot(TcRun run) { return find_slot(run.engine, run.id, true); }
bool tc_town_is_open(TcTown town) { return tc_town_slot(town); }
bool tc_run_is_open(TcRun run) { return tc_run_slot(run); }

void tc_town_release(TcTown town) {
  const TcSlot *slot = tc_town_slot(town);
  if (slot) release(town.engine, *slot);
}

void tc_run_release(TcRun run) {
  const TcSlot *slot = tc_run_slot(run);
  if (slot) release(run.engine, *slot);
}

void tc_reserve_slot(TcEngine *engine) {
  if (engine->last_id == INT32_MAX) tc_out_of_memory(&engine->arena);
  (void)TC_PUSH(&engine->arena, engine->slots);
  engine->slots.count--;
}

int tc_add_slot(TcEngine *engine, TcOpenTown *town, TcLiveRun *run) {
  TC_ASSERT(engine->slots.count < engine->slots.capacity);
  engine->slots.items[engine->slots.count++] = (TcSlot){.id = ++engine->last_id, .town = town, .run = run};
  return engine->last_id;
}

typedef struct {
  TcLiveCall live;
  const TcOperation *operation;
} WrappedCall;

static void perform(TcCall *call, void *argument) {
  WrappedCall *wrapped_call = argument;
  TcLiveCall *live = &wrapped_call->live;
  if (!live->slot) {
    tc_report(&call->issues, TC_INVALID_VALUE, 0, NULL, "%s", RELEASED_MESSAGE);
    return;
  }
  /* Other documents are numbered after the contract, to which an issue may point. */
  const TcSources *sources = live->slot->town ? &live->slot->town->world->contract->sources : &(TcSources){0};
  for (int i = 0; i < sources->count; i++) *TC_PUSH(&call->arena, call->issues.sources) = sources->items[i];
  wrapped_call->operation->perform(call, live);
  TC_EACH (TcIssue *, issue, call->issues.list) {
    if ((*issue)->severity != TC_ERROR) continue;
    tc_set_message(live->engine, (*issue)->message);
    break;
  }
}

TcResult tc_perform_live(TcEngine *engine, TcSlot *slot, const TcOperation *operation, void *arguments) {
  WrappedCall wrapped_call = {{.engine = engine, .slot = engine ? slot : NULL, .arguments = arguments}, operation};
  TcOperation wrapped = {
      .perform = perform, .blank_fields = operation->blank_fields, .out_of_memory = operation->out_of_memory};
  if (!engine) return tc_perform(NULL, &wrapped, &wrapped_call);
  TcResult result = tc_perform_on(&engine->heap, &wrapped, &wrapped_call);
  if (!result.block) tc_set_message(engine, "Out of memory.");
  return result;
}
