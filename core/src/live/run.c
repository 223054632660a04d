#include "live/run.h"

#include "live/fast_forward.h"

static int npc_count(const TcLiveRun *run) { return run->world->contract->npcs.count; }

TcLiveRun *tc_new_run(TcArena *arena, TcArena *scratch, TcWorld *world, const TcScenario *scenario) {
  TcLiveRun *run = TC_NEW(arena, TcLiveRun, 1);
  run->arena = run->flags_arena = run->weather_arena = run->old_weather_arena = tc_arena(arena->heap);
  run->world = world;
  run->flags = scenario->flags;
  run->declared_day = TC_NONE;
  if (world->contract->has_slots) run->seating = tc_new_seating(arena, scratch, world->contract);
  run->sims = tc_allocate(arena, (size_t)npc_count(run) * sizeof(TcNpcSim));
  /* Room for an entry for each NPC, and as many again that are out of date. */
  run->due = tc_new_queue(arena, 2 * npc_count(run) + 1);
  TcCompiledScenario *compiled = run->compiled = tc_compile_scenario(arena, scratch, world, scenario);
  compiled->raised_by_npc = TC_NEW(arena, TcRaisedEvent *, npc_count(run));
  /* A run has no last day, so the scenario's last weather goes on, and later days count as its type. */
  if (compiled->weather.count)
    compiled->conditions.day_weather.items[compiled->conditions.day_weather.count - 1].type =
        compiled->weather.items[compiled->weather.count - 1].state->type;
  return run;
}

void tc_start_npc(TcLiveRun *run, int npc, const TcCarriedState *carried) {
  tc_npc_sim_start(&run->sims[npc], run->world, &run->world->actors[npc], run->compiled, run->minute, carried);
}

static void note_place(const TcLiveRun *run, const TcNpcSim *sim) {
  if (run->seating)
    tc_note_place(run->seating, sim->plan.actor->npc->index, tc_standing_place(&sim->decision, run->minute));
}

void tc_seat_all(TcLiveRun *run) {
  for (int npc = 0; npc < npc_count(run); npc++) note_place(run, &run->sims[npc]);
  tc_settle_seats(run);
}

void tc_settle_seats(TcLiveRun *run) {
  if (!run->seating) return;
  tc_seat_arrivals(run->seating);
  for (; run->seated_commands < run->commands.list.count; run->seated_commands++) {
    TcCommand *command = &run->commands.list.items[run->seated_commands];
    const TcSymbol *place = tc_place_id(run->world->contract, run->seating->seats[command->npc_index].place);
    if (command->target_location_id == tc_text_of(place))
      command->slot_id = tc_text_of(tc_slot_of(run->seating, command->npc_index));
  }
}

/* Returns the next in its list. */
static TcRaisedEvent *free_event(TcRaisedEvent *raised) {
  TcRaisedEvent *next = raised->next;
  TcArena arena = raised->arena;
  tc_arena_free(&arena);
  return next;
}

static void free_events(TcRaisedEvent *raised) {
  while (raised) raised = free_event(raised);
}

void tc_free_run(TcLiveRun *run) {
  for (int npc = TC_NONE; npc < npc_count(run); npc++) free_events(*tc_raised_list(run, npc));
  free_events(run->resolved);
  tc_arena_free(&run->flags_arena);
  tc_arena_free(&run->weather_arena);
  tc_arena_free(&run->old_weather_arena);
  TcArena arena = run->arena;
  tc_arena_free(&arena);
}

static bool refers_to(const TcNpcSim *sim, const TcSymbol *id) {
  return sim->decision.cause == id || sim->carried.hold_cause == id;
}

/* A hold keeps the id of the event that left it. That id is in the event's arena, unless the contract has it too. */
static bool is_still_needed(const TcLiveRun *run, const TcEvent *event) {
  const TcSymbol *id = event->id.symbol;
  if (event->returns_to_schedule || tc_find_symbol(&run->world->contract->symbols, id->text, id->length)) return false;
  if (event->npc.symbol) return refers_to(&run->sims[event->npc.symbol->npc], id);
  for (int npc = 0; npc < npc_count(run); npc++)
    if (refers_to(&run->sims[npc], id)) return true;
  return false;
}

void tc_begin_change(TcLiveRun *run) {
  run->commands.list.count = run->commands.omitted = run->seated_commands = 0;
  tc_arena_free(&run->old_weather_arena);
  for (TcRaisedEvent **link = &run->resolved; *link;) {
    if (is_still_needed(run, &(*link)->event))
      link = &(*link)->next;
    else
      *link = free_event(*link);
  }
}

static void step_with_commands(TcLiveRun *run, TcNpcSim *sim) {
  TcDecision before = sim->decision;
  tc_npc_sim_step(sim, run->minute);
  tc_issue_commands(&run->commands, &run->arena, sim, &before);
  note_place(run, sim);
}

static void requeue(TcLiveRun *run, int npc, int was_due) {
  int is_due = run->sims[npc].next_decision;
  /* A full queue is mostly out of date, so it is dropped, for tc_advance to fill again. */
  if (run->due.count == run->due.capacity) run->due.count = 0;
  if (run->due.count && is_due != was_due) tc_queue_push(&run->due, is_due, npc);
}

void tc_decide_again(TcLiveRun *run, int npc) {
  int was_due = run->sims[npc].next_decision;
  step_with_commands(run, &run->sims[npc]);
  requeue(run, npc, was_due);
}

void tc_move_npc(TcLiveRun *run, int npc, int place) {
  TcNpcSim *sim = &run->sims[npc];
  TcDecision before = sim->decision;
  if (tc_standing_place(&before, run->minute) == place) return;
  int was_due = sim->next_decision;
  /* The first step brings what the NPC carries up to this minute, and the second decides that minute again. */
  tc_npc_sim_step(sim, run->minute);
  sim->carried.position = tc_standing_at(place);
  sim->carried.was_away = false;
  tc_npc_sim_step(sim, run->minute);
  tc_issue_commands_after_move(&run->commands, &run->arena, sim, &before);
  note_place(run, sim);
  requeue(run, npc, was_due);
}

void tc_prepare_replan(TcLiveRun *run) {
  /* A trip can be followed only while the routes that it started on are known. So each starts again from this minute.
   */
  for (int npc = 0; run->compiled->closures && npc < npc_count(run); npc++)
    if (tc_is_moving(&run->sims[npc].decision, run->minute)) tc_decide_again(run, npc);
}

void tc_replan_all(TcLiveRun *run) {
  tc_forget_closures(run->compiled);
  for (int npc = 0; npc < npc_count(run); npc++) {
    const TcActor *actor = &run->world->actors[npc];
    if (actor->has_conditions)
      tc_plan_seek(&run->sims[npc].plan, run->world, actor, &run->compiled->conditions, run->minute);
    tc_decide_again(run, npc);
  }
}

/* NPCs do not affect one another, so with no commands or seats to put in order each can be taken all the way in turn.
 */
static void skip(TcLiveRun *run, int to_minute) {
  for (TcNpcSim *sim = run->sims; sim < run->sims + npc_count(run); sim++)
    while (sim->next_decision <= to_minute) tc_npc_sim_step(sim, sim->next_decision);
  run->due.count = 0;
}

/* Fast-forwarding visits every NPC, so in a shorter advance the queue is quicker. */
enum { SHORTEST_FAST_FORWARD = 240 };

static void fast_forward(TcLiveRun *run, int to_minute) {
  while (to_minute - run->minute >= SHORTEST_FAST_FORWARD) {
    TcFastForward step = {.sims = run->sims,
                          .npc_count = npc_count(run),
                          .from_minute = run->minute,
                          .to_minute = tc_min(to_minute, run->minute + TC_DAY),
                          .commands = &run->commands,
                          .arena = &run->arena};
    if (!tc_fast_forward(&step)) return;
    run->minute = step.to_minute;
    run->due.count = 0;
  }
}

void tc_advance(TcLiveRun *run, int to_minute, TcAdvanceMode mode) {
  TC_ASSERT(run->minute <= to_minute && to_minute <= TC_LAST_MINUTE);
  TcQueue *due = &run->due;
  if (mode == TC_WITH_COMMANDS && !run->seating) fast_forward(run, to_minute);
  if (mode == TC_WITHOUT_COMMANDS && !run->seating)
    skip(run, to_minute);
  else if (!due->count && run->minute < to_minute)
    for (int npc = 0; npc < npc_count(run); npc++) tc_queue_push(due, run->sims[npc].next_decision, npc);

  while (due->count && tc_queue_first_key(due) <= to_minute) {
    int minute = tc_queue_first_key(due), npc = tc_queue_pop(due);
    if (run->sims[npc].next_decision != minute) continue;
    TC_ASSERT(minute >= run->minute);
    if (minute > run->minute) tc_settle_seats(run);
    run->minute = minute;
    if (mode == TC_WITHOUT_COMMANDS) {
      tc_npc_sim_step(&run->sims[npc], minute);
      note_place(run, &run->sims[npc]);
    } else {
      step_with_commands(run, &run->sims[npc]);
    }
    tc_queue_push(due, run->sims[npc].next_decision, npc);
    if (mode == TC_UNTIL_A_COMMAND && (run->commands.list.count || run->commands.omitted)) to_minute = minute;
  }
  tc_settle_seats(run);
  run->minute = to_minute;
}

void tc_override_weather(TcLiveRun *run, const TcWeatherState *state) {
  run->set_weather = (TcWeatherChange){run->minute, state};
  run->compiled->weather.items = &run->set_weather;
  run->compiled->weather.count = 1;
}

TcRaisedEvent **tc_raised_list(const TcLiveRun *run, int npc) {
  TC_ASSERT(npc >= TC_NONE && npc < npc_count(run));
  return npc == TC_NONE ? &run->compiled->raised_for_all : &run->compiled->raised_by_npc[npc];
}

void tc_add_raised(TcLiveRun *run, TcRaisedEvent *raised) {
  const TcSymbol *npc = raised->event.npc.symbol;
  TC_ASSERT(raised->event.id.symbol && (!npc || npc->npc != TC_NONE));
  TcRaisedEvent **list = tc_raised_list(run, npc ? npc->npc : TC_NONE);
  raised->serial = run->raised_count++;
  raised->next = *list;
  *list = raised;
}
