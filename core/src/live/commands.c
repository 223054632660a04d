/* What a game is told when an NPC's decision changes. */
#include "live/run.h"

const char *tc_command_kind_name(TcCommandKind kind) {
  static const char *const names[] = {"Interrupt", "Resume", "Hold", "Travel", "Activity", "Arrive"};
  return (unsigned)kind < (unsigned)TC_COUNT(names) ? names[kind] : NULL;
}

static void grow_commands(void *argument) {
  TcLiveRun *run = argument;
  run->commands.items = tc_grow_list(&run->arena, run->commands.items, &run->commands.capacity, sizeof(TcCommand));
}

/* A lack of room must not stop the run halfway through a minute, so it only costs the commands. */
static bool has_room(TcLiveRun *run) {
  if (run->omitted_commands || run->commands.count == TC_MAX_COMMANDS) return false;
  return run->commands.count < run->commands.capacity || tc_try(run->arena.heap, grow_commands, run);
}

static bool is_issued(const TcDecision *decision) { return !decision->event || !decision->event->suppresses_command; }

/* `interrupted` is the decision whose interruption the command is about. */
static void issue(TcLiveRun *run, const TcNpcSim *sim, TcCommandKind kind, const TcDecision *decision,
                  const TcDecision *interrupted) {
  if (!has_room(run)) {
    run->omitted_commands += run->omitted_commands < INT32_MAX;
    return;
  }
  const TcContract *contract = run->world->contract;
  const TcNpc *npc = sim->plan.actor->npc;
  TcTags tags = tc_decision_tags(contract, decision);
  int type = tc_interruption_type(interrupted);
  run->commands.items[run->commands.count++] = (TcCommand){
      .kind = kind,
      .minute = run->minute,
      .npc_index = npc->index,
      .npc_id = tc_text_of(npc->id.symbol),
      .issued = is_issued(decision),
      .block_id = tc_text_of(tc_block_id(decision->occurrence.block)),
      .target_location_id = tc_text_of(tc_place_id(contract, decision->target)),
      .arrival_minute = decision->target == TC_NONE || tc_has_no_route(decision) ? -1 : decision->trip.arrival,
      .activity_tag = tags.activity,
      .behavior_tag = tags.behavior,
      .interruption_id = tc_text_of(tc_interruption_id(interrupted)),
      .interrupted_block_id = tc_text_of(interrupted->interrupted_block),
      .interruption_type = type == TC_NONE ? TC_EVENT_CUSTOM : (TcEventType)type,
  };
}

/* By text, because each weather that a game sets brings its own symbols. */
static bool is_same_interruption(const TcContract *contract, const TcDecision *a, const TcDecision *b) {
  if (a->state != b->state || a->target != b->target || a->event != b->event) return false;
  if (a->event || !a->cause || !b->cause) return true;
  TcTags x = tc_decision_tags(contract, a), y = tc_decision_tags(contract, b);
  return !strcmp(a->cause->text, b->cause->text) && !strcmp(x.activity, y.activity) && !strcmp(x.behavior, y.behavior);
}

void tc_issue_commands(TcLiveRun *run, const TcNpcSim *sim, const TcDecision *before) {
  const TcDecision *now = &sim->decision;
  if (before->trip.arrival == run->minute && before->trip.departure < run->minute && !tc_has_no_route(before))
    issue(run, sim, TC_COMMAND_ARRIVE, before, before);

  if (now->state == TC_STATE_INTERRUPTED) {
    if (!is_same_interruption(run->world->contract, before, now)) issue(run, sim, TC_COMMAND_INTERRUPT, now, now);
  } else if (now->state == TC_STATE_HELD) {
    if (before->state != TC_STATE_HELD) issue(run, sim, TC_COMMAND_HOLD, now, before);
  } else if (before->state == TC_STATE_INTERRUPTED || before->state == TC_STATE_HELD) {
    issue(run, sim, TC_COMMAND_RESUME, now, before);
  } else if (now->target != before->target && now->target != TC_NONE) {
    issue(run, sim, TC_COMMAND_TRAVEL, now, now);
  } else if (now->occurrence.block != before->occurrence.block || now->target != before->target) {
    issue(run, sim, TC_COMMAND_ACTIVITY, now, now);
  }
}
