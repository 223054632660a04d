#include "live/run.h"

static int npc_count(const TcLiveRun *run) { return run->world->contract->npcs.count; }
/* Room for each NPC's wake, and as many again that are out of date. */
static int queue_room(const TcLiveRun *run) { return 2 * npc_count(run) + 1; }

TcLiveRun *tc_new_run(TcArena *arena, TcArena *scratch, TcWorld *world, const TcScenario *scenario) {
  TcLiveRun *run = TC_NEW(arena, TcLiveRun, 1);
  run->arena = run->flags_arena = run->weather_arena = run->old_weather_arena = tc_arena(arena->heap);
  run->world = world;
  run->flags = scenario->flags;
  run->declared_day = TC_NONE;
  run->walkers = tc_allocate(arena, (size_t)npc_count(run) * sizeof(TcWalker));
  run->wakes.entries = tc_allocate(arena, (size_t)queue_room(run) * sizeof(uint64_t));
  TcScript *script = run->script = tc_build_script(arena, scratch, world, scenario);
  script->raised_by_npc = TC_NEW(arena, TcRaised *, npc_count(run));
  /* A run has no last day, so the scenario's last weather goes on, and names the days after it. */
  if (script->weather.count)
    script->conditions.day_weather.items[script->conditions.day_weather.count - 1].type =
        script->weather.items[script->weather.count - 1].state->type;
  return run;
}

void tc_start_walker(TcLiveRun *run, int npc, const TcMemory *memory) {
  tc_walker_start(&run->walkers[npc], run->world, &run->world->actors[npc], run->script, run->minute, memory);
}

static TcRaised *free_event(TcRaised *raised) {
  TcRaised *next = raised->next;
  TcArena arena = ((TcOwnedEvent *)raised)->arena;
  tc_arena_free(&arena);
  return next;
}

static void free_events(TcRaised *raised) {
  while (raised) raised = free_event(raised);
}

void tc_free_run(TcLiveRun *run) {
  for (int npc = 0; npc < npc_count(run); npc++) free_events(run->script->raised_by_npc[npc]);
  free_events(run->script->raised_for_all);
  free_events(run->resolved);
  tc_arena_free(&run->flags_arena);
  tc_arena_free(&run->weather_arena);
  tc_arena_free(&run->old_weather_arena);
  TcArena arena = run->arena;
  tc_arena_free(&arena);
}

static bool recalls(const TcWalker *walker, const TcSymbol *id) {
  return walker->decision.cause == id || walker->memory.hold_cause == id;
}

/* A hold goes on naming the event that left it. */
static bool is_still_named(const TcLiveRun *run, const TcEvent *event) {
  const TcSymbol *id = event->id.symbol;
  if (event->returns_to_schedule || tc_find_symbol(&run->world->contract->symbols, id->text, id->length)) return false;
  if (event->npc.symbol) return recalls(&run->walkers[event->npc.symbol->npc], id);
  for (int npc = 0; npc < npc_count(run); npc++)
    if (recalls(&run->walkers[npc], id)) return true;
  return false;
}

void tc_begin_change(TcLiveRun *run) {
  run->commands.count = run->omitted_commands = 0;
  tc_arena_free(&run->old_weather_arena);
  for (TcRaised **link = &run->resolved; *link;) {
    if (is_still_named(run, &(*link)->event))
      link = &(*link)->next;
    else
      *link = free_event(*link);
  }
}

static void step_with_commands(TcLiveRun *run, TcWalker *walker) {
  TcDecision before = walker->decision;
  tc_walker_step(walker, run->minute);
  tc_issue_commands(run, walker, &before);
}

void tc_reconsider(TcLiveRun *run, int npc, bool replans) {
  TcWalker *walker = &run->walkers[npc];
  const TcActor *actor = &run->world->actors[npc];
  int old_wake = walker->wake;
  if (replans && actor->npc->schedule.variants.count)
    tc_plan_seek(&walker->plan, run->world, actor, &run->script->conditions, run->minute);
  step_with_commands(run, walker);
  if (run->wakes.count == queue_room(run)) run->wakes.count = 0;
  if (run->wakes.count && walker->wake != old_wake) tc_queue_push(&run->wakes, walker->wake, npc);
}

/* NPCs do not affect one another, so with no commands to put in order each can be taken all the way in turn. */
static void skip(TcLiveRun *run, int to_minute) {
  for (TcWalker *walker = run->walkers; walker < run->walkers + npc_count(run); walker++)
    while (walker->wake <= to_minute) tc_walker_step(walker, walker->wake);
  run->wakes.count = 0;
}

void tc_advance(TcLiveRun *run, int to_minute, TcPace pace) {
  TcQueue *wakes = &run->wakes;
  if (pace == TC_WITHOUT_COMMANDS)
    skip(run, to_minute);
  else if (!wakes->count)
    for (int npc = 0; npc < npc_count(run); npc++) tc_queue_push(wakes, run->walkers[npc].wake, npc);

  while (wakes->count && tc_queue_rank(wakes) <= to_minute) {
    int minute = tc_queue_rank(wakes), npc = tc_queue_pop(wakes);
    if (run->walkers[npc].wake != minute) continue;
    run->minute = minute;
    step_with_commands(run, &run->walkers[npc]);
    tc_queue_push(wakes, run->walkers[npc].wake, npc);
    if (pace == TC_UNTIL_A_COMMAND && (run->commands.count || run->omitted_commands)) to_minute = minute;
  }
  run->minute = to_minute;
}
