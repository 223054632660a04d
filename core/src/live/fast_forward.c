#include "live/fast_forward.h"

typedef struct {
  const TcFastForward *step;
  TcArena scratch;
  TcNpcSim *sims_before; /* NULL until they have been copied. */
  bool is_done;
} Attempt;

/* A counting sort, which keeps the NPCs of one minute in order. The list must have room. */
static void add_in_order(const TcFastForward *step, TcArena *scratch, const TcCommandList *played) {
  int minutes = step->to_minute - step->from_minute + 1;
  int *next_index = TC_NEW(scratch, int, minutes + 1);
  next_index[0] = step->commands->list.count;
  TC_EACH (const TcCommand, command, played->list) next_index[command->minute - step->from_minute + 1]++;
  for (int minute = 0; minute < minutes; minute++) next_index[minute + 1] += next_index[minute];
  TC_EACH (const TcCommand, command, played->list)
    step->commands->list.items[next_index[command->minute - step->from_minute]++] = *command;
  step->commands->list.count += played->list.count;
}

static void play_and_sort(void *argument) {
  Attempt *attempt = argument;
  const TcFastForward *step = attempt->step;
  attempt->sims_before = tc_copy(&attempt->scratch, step->sims, (size_t)step->npc_count * sizeof *step->sims);
  TcCommandList played = {0}, *commands = step->commands;
  for (TcNpcSim *sim = step->sims; sim < step->sims + step->npc_count && !played.omitted; sim++) {
    while (sim->next_decision <= step->to_minute) {
      TcDecision before = sim->decision;
      tc_npc_sim_step(sim, sim->next_decision);
      tc_issue_commands(&played, &attempt->scratch, sim, &before);
    }
  }
  int count = commands->list.count + played.list.count;
  if (played.omitted || count > TC_MAX_COMMANDS) return;
  while (commands->list.capacity < count)
    commands->list.items = tc_grow_list(step->arena, commands->list.items, &commands->list.capacity, sizeof(TcCommand));
  add_in_order(step, &attempt->scratch, &played);
  attempt->is_done = true;
}

bool tc_fast_forward(const TcFastForward *step) {
  Attempt attempt = {.step = step, .scratch = tc_arena(step->arena->heap)};
  tc_try(step->arena->heap, play_and_sort, &attempt);
  if (!attempt.is_done && attempt.sims_before)
    memcpy(step->sims, attempt.sims_before, (size_t)step->npc_count * sizeof *step->sims);
  tc_arena_free(&attempt.scratch);
  return attempt.is_done;
}
