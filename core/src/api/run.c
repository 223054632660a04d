/* The public calls that read a run: its state, its commands and its snapshots. */
#include "live/engine.h"
#include "live/restore.h"
#include "live/save.h"
#include "sim/decision_json.h"

int32_t tc_run_minute(TcRun run) {
  const TcSlot *slot = tc_run_slot(run);
  return slot ? slot->run->minute : -1;
}

TcCommands tc_run_commands(TcRun run) {
  const TcSlot *slot = tc_run_slot(run);
  if (!slot) return (TcCommands){0};
  const TcCommandList *commands = &slot->run->commands;
  return (TcCommands){.items = commands->list.items, .count = commands->list.count, .omitted = commands->omitted};
}

static TcNpcSim *sim_named(const TcLiveRun *run, const char *npc_id) {
  const TcSymbol *id = npc_id ? tc_find_symbol(&run->world->contract->symbols, npc_id, (int)strlen(npc_id)) : NULL;
  return id && id->npc != TC_NONE ? &run->sims[id->npc] : NULL;
}

TcStatus tc_run_state(TcRun run, const char *npc_id, TcNpcState *state) {
  const TcSlot *slot = tc_run_slot(run);
  if (!slot) return TC_RELEASED;
  const TcNpcSim *sim = sim_named(slot->run, npc_id);
  if (!sim) {
    tc_set_message(run.engine, "There is no NPC with that id.");
    return TC_REFUSED;
  }
  const TcContract *contract = slot->run->world->contract;
  const TcDecision *decision = &sim->decision;
  int minute = slot->run->minute;
  const TcNpc *npc = sim->plan.actor->npc;
  TcTraveller traveller = tc_traveller_on(slot->run->world, npc, sim->compiled, &decision->trip);
  TcPosition leg = tc_leg_at(&traveller, &decision->trip, minute);
  TcTags tags = tc_decision_tags(contract, decision);
  *state = (TcNpcState){
      .state = decision->state,
      .block_id = tc_text_of(tc_block_id(decision->occurrence.block)),
      .variant_id = tc_text_of(tc_variant_id(decision->occurrence.block)),
      .location_id = tc_text_of(tc_place_id(contract, tc_standing_place(decision, minute))),
      .target_location_id = tc_text_of(tc_place_id(contract, decision->target)),
      .moving = tc_is_moving(decision, minute),
      .leg_from = leg.toward == TC_NONE ? NULL : tc_text_of(tc_place_id(contract, leg.place)),
      .leg_to = tc_text_of(tc_place_id(contract, leg.toward)),
      .leg_travelled = leg.travelled,
      .leg_minutes = leg.minutes,
      .activity_tag = tags.activity,
      .behavior_tag = tags.behavior,
      .interruption_id = tc_text_of(tc_interruption_id(decision)),
      .interrupted_block_id = tc_text_of(decision->interrupted_block),
      .slot_id = tc_text_of(tc_slot_of(slot->run->seating, npc->index)),
  };
  return TC_OK;
}

static void explain(TcCall *call, void *argument) {
  const TcLiveCall *live = argument;
  const TcLiveRun *run = live->slot->run;
  const char *npc_id = live->arguments;
  TcNpcSim *first = npc_id ? sim_named(run, npc_id) : run->sims;
  int count = npc_id ? 1 : run->world->contract->npcs.count;
  if (!first) return;
  tc_begin_result(call);
  tc_open_array(&call->out, "states");
  for (TcNpcSim *sim = first; sim < first + count; sim++) {
    tc_open_object(&call->out, NULL);
    tc_put_symbol(&call->out, "npcId", tc_actor_id(sim->plan.actor));
    tc_put_decision(&call->out, call->scratch, &sim->plan, run->compiled, &sim->decision,
                    tc_slot_of(run->seating, sim->plan.actor->npc->index), run->minute);
    tc_close_object(&call->out);
  }
  tc_close_array(&call->out);
}

TcResult tc_run_explain(TcRun run, const char *npc_id) {
  static const TcOperation operation = TC_OPERATION(explain, ",\"states\":[]");
  return tc_perform_live(run.engine, tc_run_slot(run), &operation, (void *)npc_id);
}

static void save(TcCall *call, void *argument) { tc_save_run(call, ((const TcLiveCall *)argument)->slot->run); }

TcResult tc_run_save(TcRun run) {
  static const TcOperation operation = TC_OPERATION(save, "");
  return tc_perform_live(run.engine, tc_run_slot(run), &operation, NULL);
}

static void restore(TcCall *call, void *argument) {
  const TcLiveCall *live = argument;
  TcLiveRun *restored = tc_restore_run(call, live->slot->run->world, *(const TcInput *)live->arguments);
  if (!restored) return;
  tc_free_run(live->slot->run);
  live->slot->run = restored;
}

TcResult tc_run_restore(TcRun run, TcInput snapshot) {
  static const TcOperation operation = TC_OPERATION(restore, "");
  return tc_perform_live(run.engine, tc_run_slot(run), &operation, &snapshot);
}
