#include "contract/read.h"
#include "live/snapshot.h"

typedef struct {
  TcIssues *issues;
  TcWorld *world;
  const TcNpc *npc;
} Matcher;

/* A later format may have another checksum, so its version is looked at first. */
static bool is_intact(TcAttachment *attachment, TcIssues *issues) {
  TcDocument *document = &attachment->document;
  const char *checksum = NULL;
  bool has_version = false;
  TcJson member;
  for (TcJsonWalk walk = tc_json_walk(document, &document->root); tc_json_next(&walk, &member) && member.key;) {
    const TcField *version = &tc_snapshot_type.fields[0];
    if (!strcmp(member.key, "checksum")) checksum = member.string;
    if (strcmp(member.key, version->key) != 0) continue;
    has_version = true;
    if (member.number > TC_SNAPSHOT_VERSION)
      return tc_read_number(&attachment->reader, version, &member, version->detail, &member.number);
  }
  if (checksum && !strcmp(checksum, tc_snapshot_checksum(issues->arena, document))) return true;
  return !tc_report(issues, TC_SNAPSHOT_DAMAGED, document->root.at, NULL,
                    has_version
                        ? "The snapshot has been changed or damaged since it was saved: its checksum does not match."
                        : "This is not a snapshot: it has no \"snapshotVersion\".");
}

static void report_mismatch(const Matcher *matcher, TcName name, const char *what) {
  tc_report(matcher->issues, TC_SNAPSHOT_MISMATCH, name.at, matcher->npc->id.symbol,
            "The snapshot has %n %s %N, which this contract does not have.", matcher->npc->id.symbol, what,
            name.symbol);
}

static int match_place(const Matcher *matcher, TcName name, const char *what) {
  if (name.symbol && name.symbol->place == TC_NONE) report_mismatch(matcher, name, what);
  return name.symbol ? name.symbol->place : TC_NONE;
}

static TcPosition match_position(const Matcher *matcher, const TcSavedNpc *saved) {
  TcPosition position =
      tc_standing_at(match_place(matcher, saved->place, saved->toward.symbol ? "on the way from" : "at"));
  int toward = match_place(matcher, saved->toward, "on the way to");
  if (position.place == TC_NONE || toward == TC_NONE) return position;

  const TcRouter *router = &matcher->world->router;
  const TcAdjacency *out = &router->roads.out;
  int minutes = TC_UNREACHABLE;
  for (int i = router->has_routes ? out->first[position.place] : 0;
       router->has_routes && i < out->first[position.place + 1]; i++)
    if (out->edges[i].place == toward) minutes = tc_min(minutes, out->edges[i].minutes);
  if (minutes == TC_UNREACHABLE) {
    report_mismatch(matcher, saved->toward,
                    tc_print(matcher->issues->arena, "on a route from %N to", saved->place.symbol));
    return position;
  }
  /* The route may have been made shorter than the way already walked. */
  if (saved->travelled >= minutes) return tc_standing_at(toward);
  return saved->travelled ? (TcPosition){position.place, toward, saved->travelled, minutes} : position;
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

static TcMemory match_memory(const Matcher *matcher, const TcSavedNpc *saved) {
  TcMemory memory = {match_position(matcher, saved), saved->was_interrupted, .holds = saved->holds,
                     .hold_cause = saved->hold_cause.symbol};
  memory.interrupted_block = tc_block_id(match_block(matcher, saved->interrupted_block, NULL, "interrupted in block"));
  memory.held_in =
      (TcOccurrence){match_block(matcher, saved->held_block, &saved->held_variant, "held in block"), saved->held_day};
  return memory;
}

static void report_departed(TcIssues *issues, TcName npc) {
  if (!tc_is_new_fault(issues, TC_SNAPSHOT_MISMATCH, npc.symbol, 0)) return;
  TcIssue *issue =
      tc_report(issues, TC_SNAPSHOT_MISMATCH, npc.at, npc.symbol,
                "The snapshot has %N, who is not in this contract. The run goes on without that NPC.", npc.symbol);
  tc_set_severity(issues, issue, TC_WARNING);
}

static bool has_departed(TcIssues *issues, TcName npc) {
  if (npc.symbol && npc.symbol->npc == TC_NONE) report_departed(issues, npc);
  return npc.symbol && npc.symbol->npc == TC_NONE;
}

/* An event whose target has gone still plays, but not as it would have. */
static void match_targets(TcIssues *issues, const TcContract *contract, const TcEvents *events) {
  TC_EACH (const TcEvent, event, *events) {
    const TcSymbol *target = event->target.symbol;
    if (event->record.is_unsound || !target || tc_defined_place(contract, target) != TC_NONE) continue;
    TcIssue *issue =
        tc_report(issues, TC_SNAPSHOT_MISMATCH, event->target.at, event->npc.symbol,
                  "The snapshot has an interruption with the target %N, which this contract does not have. "
                  "The run goes on, and that interruption moves nobody.",
                  target);
    tc_set_severity(issues, issue, TC_WARNING);
  }
}

/* What was for an NPC that has left the contract goes with it; a variant that has is a mismatch. */
static void match_scenario(TcIssues *issues, TcWorld *world, TcSnapshot *snapshot) {
  TcScenario *scenario = &snapshot->scenario;
  TC_EACH (TcEvent, event, scenario->events) event->record.is_unsound |= has_departed(issues, event->npc);
  TC_EACH (TcEvent, event, snapshot->raised)
    event->record.is_unsound |= has_departed(issues, event->npc) || !event->id.symbol;
  TC_EACH (TcChancePin, pin, scenario->chances) pin->record.is_unsound |= has_departed(issues, pin->npc);
  TC_EACH (TcJitterPin, pin, scenario->jitter) pin->record.is_unsound |= has_departed(issues, pin->npc);
  TC_EACH (const TcNamedList, pin, scenario->variants) {
    if (has_departed(issues, pin->key) || snapshot->minute / TC_DAY > scenario->days) continue;
    Matcher matcher = {issues, world, &world->contract->npcs.items[pin->key.symbol->npc]};
    TC_EACH (const TcName, variant, pin->names) {
      if (!tc_find_variant(matcher.npc, variant->symbol)) report_mismatch(&matcher, *variant, "following the variant");
    }
  }
}

static TcLiveRun *build_run(TcArena *arena, TcArena *scratch, TcWorld *world, const TcSnapshot *snapshot) {
  TcLiveRun *run = tc_new_run(arena, scratch, world, &snapshot->scenario);
  TcConditions *conditions = &run->script->conditions;
  run->minute = snapshot->minute;
  run->declared_day = snapshot->declared_day;
  if (snapshot->weather.record.at) tc_override_weather(run, &snapshot->weather);
  conditions->day_weather.count = 0;
  TC_EACH (const TcSavedDay, day, snapshot->days)
    *TC_PUSH(arena, conditions->day_weather) = (TcDayWeather){day->day, day->type};
  TC_EACH (const TcEvent, event, snapshot->raised) {
    if (event->record.is_unsound) continue;
    TcOwnedEvent *owned = TC_NEW(arena, TcOwnedEvent, 1);
    *owned = (TcOwnedEvent){{*event}, tc_arena(arena->heap)};
    tc_link_raised(run, owned);
  }
  return run;
}

TcLiveRun *tc_restore_run(TcCall *call, TcWorld *world, TcInput input) {
  const TcContract *contract = world->contract;
  TcIssues *issues = &call->issues;
  TcArena *arena = tc_arena_child(&call->arena);
  TcAttachment attachment;
  if (!tc_open_attachment(&attachment, arena, issues, contract, input, "snapshot") || !is_intact(&attachment, issues))
    return NULL;
  TcSnapshot *snapshot = TC_NEW(arena, TcSnapshot, 1);
  tc_read_record(&attachment.reader, &tc_snapshot_type, &attachment.document.root, snapshot);
  if (tc_has_errors(issues)) return NULL;
  if (snapshot->day_start != contract->calendar.day_start.clock)
    tc_report(issues, TC_SNAPSHOT_MISMATCH, snapshot->record.at, NULL,
              "The snapshot's days start at %t, and this contract's at %t, so its minutes mean other times.",
              snapshot->day_start, contract->calendar.day_start.clock);
  match_scenario(issues, world, snapshot);
  match_targets(issues, contract, &snapshot->scenario.events);
  match_targets(issues, contract, &snapshot->raised);

  const TcMemory **memories = TC_NEW(&call->arena, const TcMemory *, contract->npcs.count);
  TC_EACH (const TcSavedNpc, saved, snapshot->npcs) {
    if (has_departed(issues, saved->id)) continue;
    TcMemory memory = match_memory(&(Matcher){issues, world, &contract->npcs.items[saved->id.symbol->npc]}, saved);
    memories[saved->id.symbol->npc] = tc_copy(&call->arena, &memory, sizeof memory);
  }
  if (tc_has_errors(issues)) return NULL;

  TcLiveRun *run = build_run(arena, call->scratch, world, snapshot);
  for (int npc = 0; npc < contract->npcs.count; npc++) tc_start_walker(run, npc, memories[npc]);
  tc_finish_verdict(call);
  run->arena = tc_arena_take(arena);
  return run;
}
