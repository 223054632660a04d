#include "sim/playthrough.h"

#include "sim/seating.h"

/* Decisions that change nothing make no segment, so they need a limit of their own. */
enum { MAX_DECISIONS = 50 * TC_MAX_SEGMENTS };
static const char DECISION_LIMIT[] = "50,000,000 decisions";
static const char SEGMENT_LIMIT[] = "1,000,000 segments in one result";

TcPlaythrough tc_new_playthrough(TcArena *arena, TcArena *scratch, TcWorld *world, const TcScenario *scenario) {
  int count = world->contract->npcs.count;
  TcPlaythrough run = {.arena = arena, .scratch = scratch, .world = world, .decisions_left = MAX_DECISIONS};
  run.replay_arena = tc_arena_child(arena);
  run.compiled = tc_compile_scenario(arena, scratch, world, scenario);
  run.roles = TC_NEW(arena, TcNpcRole, count);
  run.timelines = TC_NEW(arena, TcTimeline, count);
  run.occupancy = tc_start_occupancy(arena, world->contract, run.timelines, count, TC_CHECKED_PLACES);
  return run;
}

/* Each day of an NPC with a schedule takes a decision at least, or as long to look through. */
static int64_t fewest_decisions(const TcPlaythrough *run) {
  int64_t count = 0;
  for (int i = 0; i < run->world->contract->npcs.count; i++)
    if (run->roles[i] != TC_NPC_UNPLAYED && run->world->actors[i].has_blocks) count += run->compiled->scenario->days;
  return count;
}

/* A crowd at such a place is reported block by block, which takes the segments of all who are there. */
static bool visits_imported_place(const TcContract *contract, const TcTimeline *timeline) {
  for (int i = 0; contract->has_imported_block && i < timeline->count; i++) {
    int place = tc_segment_place(&timeline->items[i]);
    if (place != TC_NONE && contract->places.items[place].has_imported_block) return true;
  }
  return false;
}

/* Returns the whole timeline, which lasts until the next NPC is played. */
static TcTimeline play_npc(TcPlaythrough *run, int npc) {
  bool is_shown = run->roles[npc] == TC_NPC_SHOWN;
  tc_arena_rewind(run->replay_arena, (TcArenaMark){0});
  TcTimeline whole =
      tc_record_timeline(is_shown ? run->arena : run->replay_arena, run->scratch, run->world, &run->world->actors[npc],
                         run->compiled, tc_scenario_minutes(run->compiled), &run->decisions_left);
  if (!is_shown && !visits_imported_place(run->world->contract, &whole)) return whole;
  if (!is_shown) whole.items = tc_copy(run->arena, whole.items, (size_t)whole.count * sizeof *whole.items);
  run->timelines[npc] = whole;
  run->segment_count += whole.count;
  return whole;
}

static const char *play_npcs(TcPlaythrough *run, TcTimelineListener *listener, void *user) {
  if (fewest_decisions(run) > run->decisions_left) return DECISION_LIMIT;
  for (int npc = 0; npc < run->world->contract->npcs.count; npc++) {
    run->timelines[npc] = (TcTimeline){.actor = &run->world->actors[npc], .replay_arena = run->replay_arena};
    if (run->roles[npc] == TC_NPC_UNPLAYED) continue;
    TcTimeline whole = play_npc(run, npc);
    if (tc_max(run->segment_count, whole.count) > TC_MAX_SEGMENTS) return SEGMENT_LIMIT;
    if (run->decisions_left < 0) return DECISION_LIMIT;
    tc_add_visits(run->arena, &run->occupancy, npc, &whole);
    listener(user, run, &whole);
  }
  tc_finish_occupancy(run->arena, &run->occupancy);
  return NULL;
}

/* A broken expectation's reason says what its first culprit is doing at this minute. */
typedef struct {
  int npc, minute;
} Quote;

static int compare_quotes(const void *a, const void *b) {
  const Quote *x = a, *y = b;
  return x->npc != y->npc ? tc_compare(x->npc, y->npc) : tc_compare(x->minute, y->minute);
}

/* Gives a dropped timeline back the segments for these quotes, which are in order. */
static void restore_segments(TcPlaythrough *run, const Quote *quotes, int count) {
  TcTimeline *dropped = &run->timelines[quotes->npc];
  TcTimeline whole = tc_whole_timeline(run->scratch, run->world, run->compiled, dropped);
  dropped->items = TC_NEW(run->arena, TcSegment, tc_min(count, whole.count));
  for (const Quote *quote = quotes; quote < quotes + count; quote++)
    if (!dropped->count || dropped->items[dropped->count - 1].end <= quote->minute)
      dropped->items[dropped->count++] = whole.items[TC_UPPER_BOUND(whole, end, quote->minute)];
}

static void restore_quoted_segments(TcPlaythrough *run) {
  TcArenaMark mark = tc_arena_mark(run->scratch);
  TC_LIST(Quote) quotes = {0};
  TC_EACH (const TcExpectationSpan, span, run->expectations) {
    const TcTimeline *culprit = span->breach ? span->breach->culprits[0] : NULL;
    if (culprit && culprit->replay_arena)
      *TC_PUSH(run->scratch, quotes) = (Quote){.npc = culprit->actor->npc->index, .minute = span->start};
  }
  TC_SORT(run->scratch, quotes, compare_quotes);
  for (int first = 0, end = 0; first < quotes.count; first = end) {
    while (end < quotes.count && quotes.items[end].npc == quotes.items[first].npc) end++;
    restore_segments(run, &quotes.items[first], end - first);
  }
  tc_arena_rewind(run->scratch, mark);
}

static void trace_closures(TcPlaythrough *run, const TcRoute *route) {
  bool was_closed = false;
  for (int minute = 0, until; minute < tc_scenario_minutes(run->compiled); minute = until) {
    until = tc_scenario_minutes(run->compiled);
    bool is_closed = tc_is_route_closed(run->world->contract, run->compiled, route, minute, &until);
    if (is_closed && !was_closed) *TC_PUSH(run->arena, run->closures) = (TcClosedSpan){.route = route, .start = minute};
    if (is_closed) run->closures.items[run->closures.count - 1].end = until;
    was_closed = is_closed;
  }
}

const char *tc_play_through(TcPlaythrough *run, TcTimelineListener *listener, void *user) {
  const TcContract *contract = run->world->contract;
  const char *limit = play_npcs(run, listener, user);
  if (limit) return limit;
  if (contract->has_slots) tc_seat_visits(run->scratch, &run->occupancy);
  TC_EACH (const TcExpectation, expectation, contract->expectations) {
    tc_trace_expectation(run->arena, run->scratch, &run->expectations, run->world, run->compiled, &run->occupancy,
                         expectation);
    if (run->expectations.count > TC_MAX_SEGMENTS) return SEGMENT_LIMIT;
  }
  restore_quoted_segments(run);
  TC_EACH (const int, route, contract->closable_routes) {
    trace_closures(run, &contract->routes.items[*route]);
    if (run->closures.count > TC_MAX_SEGMENTS) return SEGMENT_LIMIT;
  }
  return NULL;
}
