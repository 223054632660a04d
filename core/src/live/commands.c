#include "live/commands.h"

#include "contract/fields.h"

const char *tc_command_kind_name(TcCommandKind kind) {
  static const char *const names[] = {
      [TC_COMMAND_INTERRUPT] = "Interrupt", [TC_COMMAND_RESUME] = "Resume",     [TC_COMMAND_HOLD] = "Hold",
      [TC_COMMAND_TRAVEL] = "Travel",       [TC_COMMAND_ACTIVITY] = "Activity", [TC_COMMAND_ARRIVE] = "Arrive",
      [TC_COMMAND_DESPAWN] = "Despawn",     [TC_COMMAND_SPAWN] = "Spawn",
  };
  return (unsigned)kind < (unsigned)TC_COUNT(names) ? names[kind] : NULL;
}

const char *tc_event_type_name(TcEventType type) {
  return (unsigned)type < (unsigned)tc_event_types.count ? tc_event_types.names[type] : NULL;
}

/* One NPC's change of decision. */
typedef struct {
  TcCommandList *commands;
  TcArena *arena;
  const TcNpcSim *sim;
} Change;

static void grow_commands(void *argument) {
  Change *change = argument;
  TcCommandList *commands = change->commands;
  commands->list.items = tc_grow_list(change->arena, commands->list.items, &commands->list.capacity, sizeof(TcCommand));
}

/* A lack of memory must not stop the run halfway through a minute, so it only costs commands. */
static bool make_room(Change *change) {
  const TcCommandList *commands = change->commands;
  if (commands->omitted || commands->list.count == TC_MAX_COMMANDS) return false;
  return commands->list.count < commands->list.capacity || tc_try(change->arena->heap, grow_commands, change);
}

static bool is_issued(const TcDecision *decision) { return !decision->event || !decision->event->suppresses_command; }

/* `interrupted` is the decision whose interruption the command is about. */
static void add_command(Change *change, TcCommandKind kind, const TcDecision *decision, const TcDecision *interrupted) {
  TcCommandList *commands = change->commands;
  const TcNpcSim *sim = change->sim;
  if (!make_room(change)) {
    if (commands->omitted < INT32_MAX) commands->omitted++;
    return;
  }
  const TcContract *contract = sim->plan.world->contract;
  const TcNpc *npc = sim->plan.actor->npc;
  TcTags tags = tc_decision_tags(contract, decision);
  int type = tc_interruption_type(interrupted);
  commands->list.items[commands->list.count++] = (TcCommand){
      .kind = kind,
      .minute = sim->minute,
      .npc_index = npc->index,
      .npc_id = tc_text_of(npc->id.symbol),
      .issued = is_issued(decision),
      .block_id = tc_text_of(tc_block_id(decision->occurrence.block)),
      .target_location_id = tc_text_of(tc_place_id(contract, decision->target)),
      .arrival_minute = decision->target == TC_NONE || tc_is_cut_off(decision) ? -1 : decision->trip.arrival,
      .activity_tag = tags.activity,
      .behavior_tag = tags.behavior,
      .interruption_id = tc_text_of(tc_interruption_id(interrupted)),
      .interrupted_block_id = tc_text_of(interrupted->interrupted_block),
      .interruption_type = type == TC_NONE ? TC_EVENT_CUSTOM : (TcEventType)type,
  };
}

/* Ids are compared as text, because each weather that a game sets brings its own symbols. */
static bool is_same_interruption(const TcContract *contract, const TcDecision *a, const TcDecision *b) {
  if (a->state != b->state || a->target != b->target || a->event != b->event) return false;
  if (a->event || !a->cause || !b->cause) return true;
  TcTags x = tc_decision_tags(contract, a), y = tc_decision_tags(contract, b);
  return !strcmp(a->cause->text, b->cause->text) && !strcmp(x.activity, y.activity) && !strcmp(x.behavior, y.behavior);
}

/* For two decisions with one target: whether a closure or a teleport has changed when the NPC gets there. */
static bool has_new_arrival(const TcDecision *before, const TcDecision *now, int minute) {
  if (before->trip.is_blocked || now->trip.is_blocked) return before->trip.is_blocked != now->trip.is_blocked;
  if (tc_is_cut_off(before) != tc_is_cut_off(now)) return true;
  return (tc_is_moving(now, minute) || tc_is_moving(before, minute)) && before->trip.arrival != now->trip.arrival;
}

/* The NPC appears, and may then have somewhere to go. */
static void add_return(Change *change, const TcDecision *now) {
  int place = now->trip.origin.place, minute = change->sim->minute;
  const TcDecision appearing = {.state = now->occurrence.block ? TC_STATE_SCHEDULED : TC_STATE_IDLE,
                                .occurrence = now->occurrence,
                                .target = place,
                                .trip = {.destination = place, .arrival = minute}};
  add_command(change, TC_COMMAND_SPAWN, &appearing, &appearing);
  if (now->state == TC_STATE_INTERRUPTED)
    add_command(change, TC_COMMAND_INTERRUPT, now, now);
  else if (now->state == TC_STATE_HELD)
    add_command(change, TC_COMMAND_HOLD, now, now);
  else if (now->target != place || tc_is_moving(now, minute))
    add_command(change, TC_COMMAND_TRAVEL, now, now);
}

/* It has come back in this very minute, and the game has since changed the planned place at which it does. */
static bool comes_back_elsewhere(const TcNpcSim *sim, const TcDecision *before) {
  return sim->carried.was_away && before->trip.origin.place != sim->decision.trip.origin.place;
}

void tc_issue_commands(TcCommandList *commands, TcArena *arena, const TcNpcSim *sim, const TcDecision *before) {
  Change change = {.commands = commands, .arena = arena, .sim = sim};
  const TcDecision *now = &sim->decision;
  if (before->trip.arrival == sim->minute && before->trip.departure < sim->minute && !tc_is_cut_off(before))
    add_command(&change, TC_COMMAND_ARRIVE, before, before);

  if (now->state == TC_STATE_ABSENT) {
    if (before->state != TC_STATE_ABSENT) add_command(&change, TC_COMMAND_DESPAWN, now, now);
  } else if (before->state == TC_STATE_ABSENT) {
    add_return(&change, now);
  } else if (comes_back_elsewhere(sim, before)) {
    const TcDecision gone = {.state = TC_STATE_ABSENT, .target = TC_NONE};
    add_command(&change, TC_COMMAND_DESPAWN, &gone, &gone);
    add_return(&change, now);
  } else if (now->state == TC_STATE_INTERRUPTED) {
    if (!is_same_interruption(sim->plan.world->contract, before, now) || has_new_arrival(before, now, sim->minute))
      add_command(&change, TC_COMMAND_INTERRUPT, now, now);
  } else if (now->state == TC_STATE_HELD) {
    if (before->state != TC_STATE_HELD) add_command(&change, TC_COMMAND_HOLD, now, before);
  } else if (before->state == TC_STATE_INTERRUPTED || before->state == TC_STATE_HELD) {
    add_command(&change, TC_COMMAND_RESUME, now, before);
  } else if (now->target != TC_NONE && (now->target != before->target || has_new_arrival(before, now, sim->minute))) {
    add_command(&change, TC_COMMAND_TRAVEL, now, now);
  } else if (now->occurrence.block != before->occurrence.block || now->target != before->target) {
    add_command(&change, TC_COMMAND_ACTIVITY, now, now);
  }
}

void tc_issue_commands_after_move(TcCommandList *commands, TcArena *arena, const TcNpcSim *sim,
                                  const TcDecision *before) {
  TcPosition position = sim->carried.position;
  /* What the game now takes the NPC to be doing: its walk is over, wherever that led. */
  TcDecision moved = *before;
  if (before->target != TC_NONE && before->target == sim->decision.target) moved.target = position.place;
  moved.trip =
      (TcTrip){.origin = position, .destination = moved.target, .departure = sim->minute, .arrival = sim->minute};
  if (before->target == position.place)
    add_command(&(Change){.commands = commands, .arena = arena, .sim = sim}, TC_COMMAND_ARRIVE, &moved, &moved);
  tc_issue_commands(commands, arena, sim, &moved);
}
