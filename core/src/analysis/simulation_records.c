#include "analysis/simulation_records.h"

#include "base/sized.h"
#include "sim/decision_record.h"

/* What a TcTimelines keeps privately. The call's heap ends with the call, so freeing makes another. */
typedef struct {
  TcAllocator allocator;
  TcArena arena; /* Holds this struct too. */
} Owner;

static void record_timeline(TcRecorder *recorder, const TcPlaythrough *run, const TcTimeline *timeline, char *segments,
                            size_t segment_size) {
  TcPlanCursor plan;
  tc_plan_seek(&plan, run->world, timeline->actor, &run->compiled->conditions, 0);
  TC_EACH (const TcSegment, segment, *timeline) {
    TcSegmentRecord record =
        tc_record_decision(recorder, &plan, run->compiled, &segment->decision, segment->slot, segment->start);
    record.end = segment->end;
    tc_copy_sized(segments, segment_size, (TcSized){.items = &record, .count = 1, .size = sizeof record});
    segments += segment_size;
  }
}

static void list_strings(TcArena *arena, TcTimelines *timelines, const TcStringTable *table) {
  timelines->string_count = table->starts.count + 1;
  const char **strings = TC_NEW(arena, const char *, timelines->string_count);
  for (int i = 0; i < timelines->string_count; i++) strings[i] = tc_string_at(table, i);
  timelines->strings = strings;
  timelines->text = table->text.bytes;
  timelines->text_size = table->text.size;
}

static Owner *hand_over(TcArena *arena) {
  Owner *owner = TC_NEW(arena, Owner, 1);
  owner->allocator = arena->heap->allocator;
  owner->arena = tc_arena_take(arena);
  return owner;
}

TcTimelines tc_record_simulation(TcCall *call, const TcPlaythrough *run, size_t segment_size) {
  TcArena *arena = tc_arena_child(&call->arena);
  TcRecorder recorder = tc_recorder(arena, call->scratch);
  TC_LIST(TcTimelineRecord) npcs = {0};
  char *segments = tc_allocate_zeroed(arena, (size_t)run->segment_count, segment_size);
  int count = 0;
  for (int npc = 0; npc < run->world->contract->npcs.count; npc++) {
    if (run->roles[npc] != TC_NPC_SHOWN) continue;
    const TcTimeline *timeline = &run->timelines[npc];
    int id = tc_share_string(&recorder.strings, tc_text_of(tc_actor_id(timeline->actor)));
    *TC_PUSH(arena, npcs) =
        (TcTimelineRecord){.npc_index = npc, .npc_id = id, .first_segment = count, .segment_count = timeline->count};
    record_timeline(&recorder, run, timeline, segments + (size_t)count * segment_size, segment_size);
    count += timeline->count;
  }
  TcTimelines timelines = {.npcs = npcs.items,
                           .segments = (const void *)segments,
                           .legs = recorder.legs.items,
                           .npc_count = npcs.count,
                           .segment_count = count,
                           .leg_count = recorder.legs.count};
  list_strings(arena, &timelines, &recorder.strings);
  timelines.owner = hand_over(arena);
  return timelines;
}

void tc_timelines_free(TcTimelines *timelines) {
  const Owner *owner = timelines->owner;
  if (owner) {
    TcHeap heap = {.allocator = owner->allocator};
    TcArena arena = owner->arena;
    arena.heap = &heap;
    tc_arena_free(&arena);
  }
  *timelines = (TcTimelines){0};
}
