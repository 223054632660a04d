#include "search/verify/plan_faults.h"

#include "checks/gaps.h"
#include "search/space/guards.h"
#include "search/states/jitter_pins.h"
#include "search/verify/witness.h"

/* The most stretches in a row that `arriveBy` is followed through, when it leaves them no minute. */
enum { LONGEST_ENTRY = 8 };

/* A stretch, with the edges by which the NPC comes to it, last first, and the one by which it leaves, or NULL. */
typedef struct {
  TcVerification *verification;
  const TcStateGraph *graph;
  TcPlanNode *node;
  const TcPlanEdge *entry[LONGEST_ENTRY], *exit;
  int entry_length;
  TcMap tried;
} Passage;

static const TcPlanNode *node_before(const Passage *passage) { return passage->entry[passage->entry_length - 1]->from; }

static TcBdd runs_of(const Passage *passage, int start, int end) {
  TcSpace *space = passage->graph->space;
  TcBdd runs = tc_and(&space->bdds, passage->node->guard, passage->exit ? passage->exit->guard : TC_TRUE);
  for (int i = 0; i < passage->entry_length; i++) runs = tc_and(&space->bdds, runs, passage->entry[i]->from->guard);
  for (int day = (start - 1) / TC_DAY; day <= tc_min(end / TC_DAY, TC_RUN_DAYS - 1); day++)
    runs = tc_and_not(&space->bdds, runs, tc_away_guard(space, 0, passage->graph->actor, day, NULL));
  return runs;
}

/* Plays a run in which the stretch lasts for these minutes. */
static void try_runs(const Passage *passage, TcWeatherModel model, TcBdd runs, TcWindow minutes) {
  TcSpace *space = passage->graph->space;
  TcCase found = {.arena = space->arena};
  tc_hold(space->budget, 4096);
  tc_add_run(&found, space, model, tc_plainest_run(space, model, runs));
  for (int i = 0; i < passage->entry_length; i++) {
    const TcPlanEdge *edge = passage->entry[i];
    bool is_first = i == passage->entry_length - 1;
    tc_pin_crossing(passage->graph, edge, is_first ? minutes.start : tc_min(edge->on_time, minutes.start), &found);
  }
  if (passage->exit) tc_pin_crossing(passage->graph, passage->exit, minutes.end, &found);
  tc_report_case(passage->verification, (TcSuspect){.actor = passage->graph->actor}, &found);
  tc_spend(space->budget, 0);
}

static TcBdd without_move(const Passage *passage, TcWeatherModel model, TcBdd runs, const TcMove *move, int minute) {
  TcSpace *space = passage->graph->space;
  return tc_and_not(&space->bdds, runs,
                    tc_and(&space->bdds, move->guard, tc_weather_guard(space, model, minute, move->weather)));
}

/* Leaves out the runs in which the weather interrupts the stretch, or a closed route makes the NPC wait: where it sets
 * off or, with `anywhere`, further on. */
static TcBdd undisturbed(const Passage *passage, TcWeatherModel model, TcBdd runs, TcWindow minutes, bool anywhere) {
  int from = node_before(passage)->planned.place_block->place;
  for (int minute = minutes.start; minute < tc_min(minutes.end, passage->node->latest_end); minute++) {
    const TcPhase *phase = tc_phase_at(passage->graph, passage->node, tc_max(minute, passage->node->earliest_start));
    TC_EACH (const TcPresence, presence, phase->presences) {
      TcMoves moves = tc_moves_from(passage->graph->mover, phase->table, presence->state);
      tc_spend(passage->graph->space->budget, moves.count);
      TC_EACH (const TcMove, move, moves) {
        const TcAction *action = move->action;
        bool waits = !action->sighting.is_moving && action->from != action->target && action->state != TC_STATE_ABSENT;
        bool is_on_way = anywhere || (minute == minutes.start && action->from == from);
        if (action->state == TC_STATE_INTERRUPTED || (waits && is_on_way))
          runs = without_move(passage, model, runs, move, minute);
      }
    }
  }
  return runs;
}

static void try_minutes(const Passage *passage, TcIssueKey key, TcWindow minutes) {
  static const TcWeatherModel plainest_first[] = {TC_NO_WEATHER, TC_STEADY_WEATHER, TC_TWO_CHANGES};
  TcSpace *space = passage->graph->space;
  if (minutes.start <= 0 || minutes.start >= tc_min(minutes.end, TC_RUN_MINUTES) ||
      tc_has_witness(passage->verification, key))
    return;
  TcBdd planned = runs_of(passage, minutes.start, minutes.end);
  bool is_trip = passage->node->planned.occurrence.block;
  for (int i = 0; i < TC_COUNT(plainest_first); i++) {
    TcWeatherModel model = plainest_first[i];
    if (!tc_is_possible(space, model == TC_TWO_CHANGES ? TC_ANY_WEATHER : model, planned)) continue;
    TcBdd runs = is_trip ? undisturbed(passage, model, planned, minutes, true) : planned;
    if (is_trip && !tc_is_possible(space, model, runs)) runs = undisturbed(passage, model, planned, minutes, false);
    if (!tc_is_possible(space, model, runs)) continue;
    try_runs(passage, model, runs, minutes);
    return;
  }
}

static void try_gap(Passage *passage) {
  const TcPlanEdge *entry = passage->entry[0], *exit = passage->exit;
  const TcPlanned *before = &entry->from->planned;
  bool ends_in_run = exit && exit->on_time < TC_RUN_MINUTES;
  if (!ends_in_run && entry->earliest > TC_RUN_MINUTES - TC_DAY) return;
  TcIssueKey key = tc_gap_key(tc_actor_id(passage->graph->actor), before->occurrence.block,
                              ends_in_run ? exit->to->planned.occurrence.block : NULL);
  /* A gap that is part of one already reported gets no witness, and need not be played for each way to it. */
  uint64_t attempt = tc_mix(key, tc_pair_key(passage->node->start, ends_in_run ? passage->node->end : 0));
  TcWindow widest = {.start = tc_max(entry->earliest, 1), .end = exit ? exit->latest : TC_RUN_MINUTES};
  if (entry->latest <= 0 ||
      !tc_is_possible(passage->graph->space, TC_ANY_WEATHER, runs_of(passage, widest.start, widest.start)) ||
      tc_map_add(&passage->tried, attempt, 0) != TC_NONE)
    return;
  TcWindow on_time = {.start = entry->on_time, .end = exit ? exit->on_time : TC_RUN_MINUTES};
  try_minutes(passage, key, on_time);
  if (on_time.start >= on_time.end || on_time.start <= 0) try_minutes(passage, key, widest);
}

/* On time, and then as short as jitter can make it without leaving it no minute. */
static void try_trip(const Passage *passage, TcIssueKey key) {
  const TcPlanEdge *first = passage->entry[passage->entry_length - 1], *exit = passage->exit;
  const TcPlanned *before = &first->from->planned;
  TcWorld *world = passage->verification->world;
  TcTraveller traveller = tc_on_open_roads(&world->router, passage->graph->actor->npc);
  if (!before->place_block) return;
  int walk = tc_walk_minutes(&traveller, before->place_block->place, passage->node->planned.place_block->place);
  if (walk == TC_UNREACHABLE || exit->earliest - first->latest > walk || !walk) return;
  if (exit->on_time - first->on_time <= walk)
    try_minutes(passage, key, (TcWindow){.start = first->on_time, .end = exit->on_time});
  TcWindow shortest = {.start = tc_min(first->latest, exit->latest - 1)};
  shortest.end = tc_max(exit->earliest, shortest.start + 1);
  if (shortest.start >= first->earliest && (shortest.start != first->on_time || shortest.end != exit->on_time))
    try_minutes(passage, key, shortest);
}

static void try_entries(Passage *passage, const TcPlanNode *node, TcIssueKey key) {
  for (int i = 0; i < node->in.count && !tc_has_witness(passage->verification, key); i++) {
    const TcPlanEdge *edge = passage->entry[passage->entry_length++] = node->in.items[i];
    tc_spend(passage->graph->space->budget, 2 + passage->node->out.count);
    for (int j = 0; j < passage->node->out.count; j++) {
      passage->exit = passage->node->out.items[j];
      if (passage->exit->earliest < TC_RUN_MINUTES) try_trip(passage, key);
    }
    if (edge->earliest <= edge->from->latest_start && edge->from->latest_start > 0 &&
        passage->entry_length < LONGEST_ENTRY)
      try_entries(passage, edge->from, key);
    passage->entry_length--;
  }
}

static void try_gaps(Passage *passage) {
  const TcPlanNode *node = passage->node;
  passage->entry_length = 1;
  for (int i = 0; i < node->in.count; i++) {
    passage->entry[0] = node->in.items[i];
    for (int j = 0; j < tc_max(1, node->out.count); j++) {
      passage->exit = node->out.count ? node->out.items[j] : NULL;
      tc_spend(passage->graph->space->budget, 4);
      try_gap(passage);
    }
  }
}

void tc_find_plan_faults(TcVerification *verification, const TcStateGraph *graph) {
  Passage passage = {.verification = verification, .graph = graph, .tried = {.arena = graph->space->arena}};
  for (int i = 0; i < graph->plan.count; i++) {
    passage.node = graph->plan.items[i];
    passage.entry_length = 0;
    const TcBlock *block = passage.node->planned.occurrence.block;
    if (!block)
      try_gaps(&passage);
    else if (tc_gives_place(block) && !block->teleports && verification->world->router.has_routes)
      try_entries(&passage, passage.node,
                  tc_issue_key(TC_TRAVEL_TOO_LONG, tc_actor_id(graph->actor), block->record.at));
  }
}
