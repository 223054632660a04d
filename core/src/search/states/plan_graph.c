#include "search/states/plan_graph.h"

/* A span that has reached the present cell, in some runs. */
typedef struct {
  TcPlanned planned;
  int start;
  TcBdd guard;
} OpenSpan;

typedef TC_LIST(OpenSpan) OpenSpans;

static TcBdd guard_in(const TcPlanCell *cell, const TcPlanned *planned) {
  for (int i = 0; cell && i < cell->entries.count; i++)
    if (tc_same_planned(&cell->entries.items[i].planned, planned)) return cell->entries.items[i].guard;
  return TC_FALSE;
}

/* Ends the spans, in the runs in which they do not go on into `next`. */
static void close_spans(TcSpace *space, OpenSpans *open, int minute, const TcPlanCell *next, TcPlanGraph *nodes) {
  int kept = 0;
  TC_EACH (OpenSpan, span, *open) {
    tc_spend(space->budget, next ? 1 + next->entries.count / 4 : 1);
    TcBdd goes_on = guard_in(next, &span->planned), ends = tc_and_not(&space->bdds, span->guard, goes_on);
    if (ends != TC_FALSE) {
      tc_hold(space->budget, 256);
      TcPlanNode *node = *TC_PUSH(space->arena, *nodes) = TC_NEW(space->arena, TcPlanNode, 1);
      *node = (TcPlanNode){.planned = span->planned, .start = span->start, .end = minute, .guard = ends};
    }
    span->guard = tc_and(&space->bdds, span->guard, goes_on);
    if (span->guard != TC_FALSE) open->items[kept++] = *span;
  }
  open->count = kept;
}

/* In order of their ends. */
static TcPlanGraph find_spans(TcSpace *space, TcPlanTable table) {
  TcPlanGraph nodes = {0};
  OpenSpans open = {0};
  for (int i = 0; i < table.count; i++) {
    const TcPlanCell *cell = &table.items[i];
    TC_EACH (const TcPlanEntry, entry, cell->entries) {
      TcBdd starts = tc_and_not(&space->bdds, entry->guard, guard_in(i ? cell - 1 : NULL, &entry->planned));
      if (starts != TC_FALSE)
        *TC_PUSH(space->arena, open) = (OpenSpan){.planned = entry->planned, .start = cell->start, .guard = starts};
    }
    close_spans(space, &open, cell->end, i + 1 < table.count ? cell + 1 : NULL, &nodes);
  }
  return nodes;
}

void tc_join_nodes(TcSpace *space, TcPlanEdge edge) {
  tc_hold(space->budget, 64);
  TcPlanEdge *kept = tc_copy(space->arena, &edge, sizeof edge);
  *TC_PUSH(space->arena, edge.from->out) = kept;
  *TC_PUSH(space->arena, edge.to->in) = kept;
  edge.from->latest_end =
      tc_min(tc_max(edge.from->out.count > 1 ? edge.from->latest_end : 0, tc_last_crossing(kept)), TC_RUN_MINUTES);
}

bool tc_add_plan_node(TcSpace *space, TcPlanGraph *graph, TcPlanNode *node) {
  node->earliest_start = node->in.count ? TC_RUN_MINUTES : 0;
  node->latest_start = 0;
  node->latest_end = TC_RUN_MINUTES;
  for (int i = 0; i < node->in.count; i++) {
    node->earliest_start = tc_min(node->earliest_start, tc_first_crossing(node->in.items[i]));
    node->latest_start = tc_min(tc_max(node->latest_start, tc_last_crossing(node->in.items[i])), TC_RUN_MINUTES);
  }
  node->index = node->earliest_start < TC_RUN_MINUTES ? graph->count : TC_NONE;
  if (node->index != TC_NONE) *TC_PUSH(space->arena, *graph) = node;
  return node->index != TC_NONE;
}

static TcAuthoredSpan span_of(const TcPlanNode *node) {
  return (TcAuthoredSpan){.start = node->start, .end = node->end, .occurrence = node->planned.occurrence};
}

static int place_of(const TcPlanNode *node) {
  return node->planned.place_block ? node->planned.place_block->place : TC_NONE;
}

static TcPlanEdge boundary_between(TcWorld *world, const TcNpc *npc, TcPlanNode *from, TcPlanNode *to) {
  int minute = to->start;
  if (tc_sets_off_early(from->planned.occurrence.block, from->planned.place_expires_at, span_of(to)))
    minute -= tc_lead_minutes(world, npc, place_of(from), place_of(to));
  return (TcPlanEdge){.from = from,
                      .to = to,
                      .guard = to->guard,
                      .authored = to->start,
                      .earliest = minute - tc_jitter_into(npc, span_of(from)),
                      .on_time = minute,
                      .latest = minute + tc_jitter_into(npc, span_of(to))};
}

static int longest_lead(TcSpace *space, TcWorld *world, const TcNpc *npc) {
  TcMap seen = {.arena = space->arena};
  TcIndexes places[2] = {0}; /* All, and those that it sets off early for. */
  TC_EACH_BLOCK (block, npc) {
    TC_EACH_STOP(stop, block) {
      for (int list = 0; list <= (int)block->arrive_by; list++)
        if (tc_map_add(&seen, tc_pair_key(list, stop->place), 0) == TC_NONE)
          *TC_PUSH(space->arena, places[list]) = stop->place;
    }
  }
  int longest = 0;
  TC_EACH (const int, to, places[1]) {
    tc_spend(space->budget, 8 * places[0].count);
    TC_EACH (const int, from, places[0]) longest = tc_max(longest, tc_lead_minutes(world, npc, *from, *to));
  }
  return longest;
}

static int compare_starts(const void *a, const void *b) {
  return tc_compare((*(TcPlanNode *const *)a)->start, (*(TcPlanNode *const *)b)->start);
}

TcPlanGraph tc_build_plan_graph(TcSpace *space, int side, const TcActor *actor) {
  TcWorld *world = space->sides[side].world;
  const TcNpc *npc = actor->npc;
  /* A boundary can move into the run from outside it, by as much as the lengths of the spans beside it allow. */
  int margin = 3 * npc->schedule.jitter + 2;
  TcPlanTable table =
      tc_build_plan_table(space, side, actor, -margin, TC_RUN_MINUTES + longest_lead(space, world, npc) + margin);
  TcPlanGraph by_end = find_spans(space, table), by_start = by_end, graph = {0};
  by_start.items = tc_copy(space->arena, by_end.items, (size_t)by_end.count * sizeof *by_end.items);
  TC_SORT(space->search->scratch, by_start, compare_starts);

  for (int i = 0, first_ending = 0; i < by_start.count; i++) {
    TcPlanNode *to = by_start.items[i];
    while (by_end.items[first_ending]->end < to->start) first_ending++;
    for (int j = first_ending; by_end.items[j]->end == to->start; j++) {
      TcPlanNode *from = by_end.items[j];
      tc_spend(space->budget, 1);
      if (from->index != TC_NONE && tc_can_both_hold(&space->bdds, from->guard, to->guard))
        tc_join_nodes(space, boundary_between(world, npc, from, to));
    }
    if (to->in.count || to->start == -margin)
      tc_add_plan_node(space, &graph, to);
    else
      to->index = TC_NONE;
  }
  return graph;
}

TcBdd tc_lasts_past(TcBdds *bdds, TcPlanNode *node, int minute) {
  if (minute >= node->lasts_for.start && minute < node->lasts_for.end) return node->lasts;
  TcWindow same = {.start = 0, .end = TC_NEVER};
  bool has_ended = false;
  for (int i = 0; i < node->out.count; i++) {
    int latest = node->out.items[i]->latest;
    has_ended |= latest <= minute;
    if (latest <= minute) same.start = tc_max(same.start, latest);
    if (latest > minute) same.end = tc_min(same.end, latest);
  }
  TcBdd lasts = has_ended ? TC_FALSE : TC_TRUE;
  for (int i = 0; has_ended && i < node->out.count; i++)
    if (node->out.items[i]->latest > minute) lasts = tc_or(bdds, lasts, node->out.items[i]->guard);
  node->lasts_for = same;
  return node->lasts = lasts;
}
