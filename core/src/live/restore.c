#include "live/restore.h"

#include "contract/read.h"
#include "contract/record.h"
#include "contract/scalars.h"
#include "live/snapshot.h"

typedef struct {
  TcIssues *issues;
  TcWorld *world;
  const TcNpc *npc;
} Matcher;

/* Checks the version and then the checksum, which a later format may compute in another way. */
static bool check_integrity(TcExtraDocument *document, TcIssues *issues) {
  const char *checksum = NULL;
  bool has_version = false;
  TcJson member;
  for (TcJsonWalk walk = tc_json_walk(&document->root); tc_json_next(&walk, &member) && member.key;) {
    if (!strcmp(member.key, "checksum")) checksum = member.string;
    if (strcmp(member.key, "snapshotVersion") != 0) continue;
    has_version = true;
    if (member.number > TC_SNAPSHOT_VERSION) {
      tc_report_later_version(&document->reader, &member, TC_SNAPSHOT_VERSION);
      return false;
    }
  }
  if (checksum && !strcmp(checksum, tc_snapshot_checksum(issues->arena, &document->root))) return true;
  tc_report(issues, TC_SNAPSHOT_DAMAGED, document->root.at, NULL,
            has_version ? "The snapshot has been changed or damaged since it was saved: its checksum does not match."
                        : "This is not a snapshot: it has no \"snapshotVersion\".");
  return false;
}

/* `what` is how the snapshot relates the NPC to the name, as in "on the way to". */
static void report_mismatch(const Matcher *matcher, TcName name, const char *what) {
  tc_report(matcher->issues, TC_SNAPSHOT_MISMATCH, name.at, matcher->npc->id.symbol,
            "The snapshot has %s %s %s, which this contract does not have.", TC_ID(matcher->npc->id.symbol), what,
            TC_QUOTE_ID(name.symbol));
}

static int match_place(const Matcher *matcher, TcName name, const char *what) {
  if (name.symbol && name.symbol->place == TC_NONE) report_mismatch(matcher, name, what);
  return name.symbol ? name.symbol->place : TC_NONE;
}

/* How long a single route from one place to another takes the NPC: one that takes `preferred`, or else the quickest.
 * TC_UNREACHABLE if there is none. */
static int leg_minutes(const Matcher *matcher, int from, int to, int preferred) {
  TcTraveller traveller = tc_on_open_roads(&matcher->world->router, matcher->npc);
  if (!traveller.router->has_routes) return TC_UNREACHABLE;
  const TcAdjacency *out = &traveller.router->roads.out;
  int least = TC_UNREACHABLE;
  for (int i = out->first[from]; i < out->first[from + 1]; i++) {
    if (out->edges[i].place != to) continue;
    int minutes = tc_leg_minutes(&traveller, out->edges[i].minutes);
    if (minutes == preferred) return minutes;
    least = tc_min(least, minutes);
  }
  return least;
}

static TcPosition match_position(const Matcher *matcher, const TcSavedNpc *saved) {
  TcPosition position =
      tc_standing_at(match_place(matcher, saved->place, saved->toward.symbol ? "on the way from" : "at"));
  int toward = match_place(matcher, saved->toward, "on the way to");
  if (position.place == TC_NONE || toward == TC_NONE) return position;

  int minutes = leg_minutes(matcher, position.place, toward, saved->leg_minutes);
  if (minutes == TC_UNREACHABLE) {
    report_mismatch(matcher, saved->toward,
                    tc_arena_format(matcher->issues->arena, "on a route from %s to", TC_QUOTE_ID(saved->place.symbol)));
    return position;
  }
  /* The route may have been made shorter than the way already walked. */
  if (saved->travelled >= minutes) return tc_standing_at(toward);
  return saved->travelled ? (TcPosition){.place = position.place,
                                         .toward = toward,
                                         .travelled = saved->travelled,
                                         .minutes = minutes}
                          : position;
}

/* `variant` is NULL for a block of any list. */
static const TcBlock *match_block(const Matcher *matcher, TcName name, const TcName *variant, const char *what) {
  if (!name.symbol) return NULL;
  TC_EACH_BLOCK (block, matcher->npc) {
    if (block->id.symbol == name.symbol && (!variant || tc_variant_id(block) == variant->symbol)) return block;
  }
  report_mismatch(matcher, name, what);
  return NULL;
}

static TcCarriedState match_carried_state(const Matcher *matcher, const TcSavedNpc *saved) {
  TcCarriedState carried = {.position = match_position(matcher, saved),
                            .was_away = saved->was_away,
                            .was_interrupted = saved->was_interrupted,
                            .holds = saved->holds,
                            .hold_cause = saved->hold_cause.symbol};
  carried.interrupted_block = tc_block_id(match_block(matcher, saved->interrupted_block, NULL, "interrupted in block"));
  carried.held_in =
      (TcOccurrence){.block = match_block(matcher, saved->held_block, &saved->held_variant, "held in block"),
                     .day = saved->held_day,
                     .interval = saved->held_interval};
  return carried;
}

/* Returns whether the name is of an NPC that the contract no longer has. */
static bool warn_if_gone(TcIssues *issues, TcName npc) {
  if (!npc.symbol || npc.symbol->npc != TC_NONE) return false;
  TcIssue *issue = tc_report_once(
      issues, tc_issue_key(TC_SNAPSHOT_MISMATCH, npc.symbol, 0), TC_SNAPSHOT_MISMATCH, npc.at, npc.symbol,
      "The snapshot has %s, who is not in this contract. The run goes on without that NPC.", TC_QUOTE_ID(npc.symbol));
  if (issue) tc_set_severity(issues, issue, TC_WARNING);
  return true;
}

/* An event whose target has gone still plays, but not as it would have. */
static void match_targets(TcIssues *issues, const TcContract *contract, const TcEvents *events) {
  TC_EACH (const TcEvent, event, *events) {
    const TcSymbol *target = event->target.symbol;
    if (event->record.is_invalid || !target || tc_may_name_place(contract, target)) continue;
    TcIssue *issue =
        tc_report(issues, TC_SNAPSHOT_MISMATCH, event->target.at, event->npc.symbol,
                  "The snapshot has an interruption with the target %s, which this contract does not have. "
                  "The run goes on, and that interruption moves nobody.",
                  TC_QUOTE_ID(target));
    tc_set_severity(issues, issue, TC_WARNING);
  }
}

/* A variable that has gone decides nothing, so is only a warning. `severity` is for a value that has gone. */
static void match_variables(TcIssues *issues, const TcContract *contract, TcAssignments assignments,
                            TcSeverity severity) {
  TC_EACH (TcAssignment, assignment, assignments) {
    tc_match_assignment(contract, assignment);
    if (assignment->declared) continue;
    bool has_variable = assignment->variable != TC_NONE, goes_on = !has_variable || severity == TC_WARNING;
    TcIssue *issue = tc_report(issues, TC_SNAPSHOT_MISMATCH, assignment->value.name.at, NULL,
                               "The snapshot gives %s the value %s, and this contract has no such %s.%s",
                               TC_QUOTE_ID(assignment->key.symbol), TC_QUOTE_ID(assignment->value.name.symbol),
                               has_variable ? "value" : "variable", goes_on ? " The run goes on without it." : "");
    if (goes_on) tc_set_severity(issues, issue, TC_WARNING);
  }
}

/* Events and pins for an NPC that has gone are dropped. A pinned variant that has gone is a mismatch, while its pin
 * lasts. */
static void match_scenario(TcIssues *issues, TcWorld *world, TcSnapshot *snapshot) {
  TcScenario *scenario = &snapshot->scenario;
  TC_EACH (TcEvent, event, scenario->events) event->record.is_invalid |= warn_if_gone(issues, event->npc);
  TC_EACH (TcEvent, event, snapshot->raised)
    event->record.is_invalid |= warn_if_gone(issues, event->npc) || !event->id.symbol;
  TC_EACH (TcChancePin, pin, scenario->chances) pin->record.is_invalid |= warn_if_gone(issues, pin->npc);
  TC_EACH (TcPickPin, pin, scenario->picks) pin->record.is_invalid |= warn_if_gone(issues, pin->npc);
  match_variables(issues, world->contract, scenario->variables, TC_ERROR);
  TC_EACH (const TcStoryChange, change, scenario->changes)
    match_variables(issues, world->contract, change->variables, TC_WARNING);
  TC_EACH (TcJitterPin, pin, scenario->jitter) pin->record.is_invalid |= warn_if_gone(issues, pin->npc);
  TC_EACH (const TcNamedList, pin, scenario->variants) {
    if (warn_if_gone(issues, pin->key) || snapshot->minute / TC_DAY > scenario->days) continue;
    Matcher matcher = {.issues = issues, .world = world, .npc = &world->contract->npcs.items[pin->key.symbol->npc]};
    TC_EACH (const TcName, variant, pin->names) {
      if (!tc_find_variant(matcher.npc, variant->symbol)) report_mismatch(&matcher, *variant, "following the variant");
    }
  }
}

static TcLiveRun *build_run(TcArena *arena, TcArena *scratch, TcWorld *world, const TcSnapshot *snapshot) {
  TcLiveRun *run = tc_new_run(arena, scratch, world, &snapshot->scenario);
  TcConditions *conditions = &run->compiled->conditions;
  run->minute = snapshot->minute;
  run->declared_day = snapshot->declared_day;
  if (snapshot->weather.record.at) tc_override_weather(run, &snapshot->weather);
  conditions->day_weather.count = 0;
  TC_EACH (const TcSavedDay, day, snapshot->days)
    *TC_PUSH(arena, conditions->day_weather) = (TcDayWeather){.day = day->day, .type = day->type};
  TC_EACH (const TcEvent, event, snapshot->raised) {
    if (event->record.is_invalid) continue;
    TcRaisedEvent *raised = TC_NEW(arena, TcRaisedEvent, 1);
    *raised = (TcRaisedEvent){.event = *event, .arena = tc_arena(arena->heap)};
    tc_add_raised(run, raised);
  }
  return run;
}

/* One whose seat has gone takes another, as if it had just come. */
static void restore_seats(TcLiveRun *run, const TcSnapshot *snapshot) {
  TC_EACH (const TcSavedNpc, saved, snapshot->npcs) {
    int npc = saved->id.symbol->npc;
    if (run->seating && npc != TC_NONE && (saved->slot.symbol || saved->lacks_slot))
      tc_restore_seat(run->seating, npc, tc_standing_place(&run->sims[npc].decision, run->minute), saved->slot.symbol);
  }
  tc_seat_all(run);
}

TcLiveRun *tc_restore_run(TcCall *call, TcWorld *world, TcInput input) {
  const TcContract *contract = world->contract;
  TcIssues *issues = &call->issues;
  TcArena *arena = tc_arena_child(&call->arena);
  TcExtraDocument extra;
  if (!tc_open_extra_document(&extra, arena, issues, contract, input, "snapshot") || !check_integrity(&extra, issues))
    return NULL;
  TcSnapshot *snapshot = TC_NEW(arena, TcSnapshot, 1);
  tc_read_record(&extra.reader, &tc_snapshot_type, &extra.root, snapshot);
  if (tc_has_errors(issues)) return NULL;
  if (snapshot->day_start != contract->calendar.day_start.clock)
    tc_report(issues, TC_SNAPSHOT_MISMATCH, snapshot->record.at, NULL,
              "The snapshot's days start at %s, and this contract's at %s, so its minutes mean other times.",
              TC_CLOCK(snapshot->day_start), TC_CLOCK(contract->calendar.day_start.clock));
  match_scenario(issues, world, snapshot);
  match_targets(issues, contract, &snapshot->scenario.events);
  match_targets(issues, contract, &snapshot->raised);

  const TcCarriedState **carried_states = TC_NEW(&call->arena, const TcCarriedState *, contract->npcs.count);
  TC_EACH (const TcSavedNpc, saved, snapshot->npcs) {
    if (warn_if_gone(issues, saved->id)) continue;
    TcCarriedState carried = match_carried_state(
        &(Matcher){.issues = issues, .world = world, .npc = &contract->npcs.items[saved->id.symbol->npc]}, saved);
    carried_states[saved->id.symbol->npc] = tc_copy(&call->arena, &carried, sizeof carried);
  }
  if (tc_has_errors(issues)) return NULL;

  TcLiveRun *run = build_run(arena, call->scratch, world, snapshot);
  for (int npc = 0; npc < contract->npcs.count; npc++) tc_start_npc(run, npc, carried_states[npc]);
  restore_seats(run, snapshot);
  tc_finish_result(call);
  run->arena = tc_arena_take(arena);
  return run;
}
