#include "live/raise.h"

#include "checks/checks.h"
#include "contract/scenario_records.h"

static int npc_count(const TcLiveRun *run) { return run->world->contract->npcs.count; }

/* As text, because each call's argument brings its own symbols. */
static bool has_id(const TcRaisedEvent *raised, const TcSymbol *id) {
  return !strcmp(raised->event.id.symbol->text, id->text);
}

static bool is_in_list(const TcLiveRun *run, int npc, const TcSymbol *id) {
  for (const TcRaisedEvent *raised = *tc_raised_list(run, npc); raised; raised = raised->next)
    if (has_id(raised, id)) return true;
  return false;
}

static bool is_in_any_list(const TcLiveRun *run, const TcSymbol *id) {
  for (int npc = TC_NONE; npc < npc_count(run); npc++)
    if (is_in_list(run, npc, id)) return true;
  return false;
}

/* An event for everyone clashes with any other of its id; two for different NPCs do not. */
static bool would_clash(const TcLiveRun *run, int npc, const TcSymbol *id) {
  return npc == TC_NONE ? is_in_any_list(run, id) : is_in_list(run, npc, id) || is_in_list(run, TC_NONE, id);
}

static void check_raised(TcCall *call, const TcLiveRun *run, TcEvent *event, int npc) {
  if (!tc_is_active(event))
    tc_report(&call->issues, TC_INVALID_VALUE, event->record.at, event->npc.symbol,
              "An interruption that is raised must be active.");
  if (event->id.symbol && would_clash(run, npc, event->id.symbol))
    tc_report(&call->issues, TC_DUPLICATE_ID, event->id.at, event->npc.symbol,
              "An interruption with the id %s is going on already for the same NPC. Resolve it first.",
              TC_QUOTE_ID(event->id.symbol));
  tc_check_scenario(&call->issues, call->scratch, run->world, &(TcScenario){.events = {.items = event, .count = 1}});
}

void tc_raise(TcCall *call, TcLiveRun *run, TcInput input) {
  TcExtraDocument argument;
  if (!tc_open_argument(&argument, call, run, input)) return;
  TcRaisedEvent *raised = TC_NEW(argument.reader.arena, TcRaisedEvent, 1);
  if (!tc_read_argument(&argument, &tc_raised_event_type, &raised->event)) return;
  int npc = tc_resolve_argument_npc(call, run, raised->event.npc);
  if (tc_has_errors(&call->issues)) return;
  check_raised(call, run, &raised->event, npc);
  if (!tc_accept_change(call)) return;

  raised->arena = tc_arena_take(argument.reader.arena);
  tc_add_raised(run, raised);
  if (npc != TC_NONE)
    tc_decide_again(run, npc);
  else
    for (int i = 0; i < npc_count(run); i++) tc_decide_again(run, i);
}

/* Moves a list's events with this id to the run's `resolved`. Returns whether there were any. */
static bool resolve_in_list(TcLiveRun *run, int npc, const TcSymbol *id) {
  bool had_any = false;
  for (TcRaisedEvent **link = tc_raised_list(run, npc); *link;) {
    TcRaisedEvent *raised = *link;
    if (!has_id(raised, id)) {
      link = &raised->next;
      continue;
    }
    *link = raised->next;
    raised->next = run->resolved;
    run->resolved = raised;
    had_any = true;
  }
  return had_any;
}

typedef struct {
  TcRecord record;
  TcName id, npc;
} Resolution;

#define RECORD Resolution
static const TcField resolution_fields[] = {
    TC_FIELD("interruptionId", id, ID, .flags = TC_REQUIRED),
    TC_FIELD("npcId", npc, ID, .flags = 0),
};
static const TcRecordType resolution_type = TC_RECORD_TYPE("the call", resolution_fields, NULL);

void tc_resolve(TcCall *call, TcLiveRun *run, TcInput input) {
  TcExtraDocument argument;
  Resolution given = {0};
  if (!tc_open_argument(&argument, call, run, input) || !tc_read_argument(&argument, &resolution_type, &given)) return;
  const TcSymbol *id = given.id.symbol;
  int npc = tc_resolve_argument_npc(call, run, given.npc);
  if (!id || tc_has_errors(&call->issues)) return;
  if (npc != TC_NONE && !is_in_list(run, npc, id))
    tc_report(&call->issues, TC_UNKNOWN_REFERENCE, given.id.at, given.npc.symbol,
              "No interruption with the id %s has been raised for %s alone.", TC_QUOTE_ID(id), TC_ID(given.npc.symbol));
  if (npc == TC_NONE && !is_in_any_list(run, id))
    tc_report(&call->issues, TC_UNKNOWN_REFERENCE, given.id.at, NULL, "No interruption with the id %s has been raised.",
              TC_QUOTE_ID(id));
  if (!tc_accept_change(call)) return;

  if (npc != TC_NONE) {
    resolve_in_list(run, npc, id);
    tc_decide_again(run, npc);
    return;
  }
  bool was_for_all = resolve_in_list(run, TC_NONE, id);
  for (int i = 0; i < npc_count(run); i++)
    if (resolve_in_list(run, i, id) || was_for_all) tc_decide_again(run, i);
}
