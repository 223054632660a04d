#include "log/mismatches.h"

#include "rules/explain.h"
#include "sim/explain_decision.h"

/* A run of wrong sightings. */
typedef struct {
  const TcSightingRow *first, *last;
} Run;

static int calendar_day(const TcFit *fit, int minute) { return fit->compiled->conditions.start_day + minute / TC_DAY; }

static void describe_where(TcText *text, const TcContract *contract, int where) {
  if (where >= 0)
    tc_format(text, "at %s", TC_QUOTE_ID(tc_place_id(contract, where)));
  else
    tc_append(text, where == TC_AWAY ? "away" : "on the road");
}

static void describe_planned(TcText *text, const TcContract *contract, const TcDecision *decision, int minute) {
  int where = tc_where(decision, minute);
  bool is_moving = tc_is_moving(decision, minute);
  if (where == TC_ON_THE_ROAD && !is_moving) {
    tc_append(text, decision->trip.origin.place == TC_NONE ? "at no place" : "stopped on the road");
    return;
  }
  describe_where(text, contract, where);
  if (is_moving) tc_format(text, " to %s", TC_QUOTE_ID(tc_place_id(contract, decision->trip.destination)));
}

static void describe_length(TcText *text, const TcFit *fit, Run run) {
  const TcContract *contract = fit->world->contract;
  if (run.last == run.first) return;
  bool stays = true;
  for (const TcSightingRow *row = run.first; row <= run.last; row++) stays &= row->where == run.first->where;
  tc_format(text, " %d sightings in a row are wrong, up to %s", (int)(run.last - run.first) + 1,
            TC_TIME_AT(&contract->calendar, run.last->minute));
  if (run.last->minute / TC_DAY != run.first->minute / TC_DAY)
    tc_format(text, " on day %d", calendar_day(fit, run.last->minute));
  if (stays) {
    tc_append(text, ", all ");
    describe_where(text, contract, run.first->where);
  }
  tc_append_char(text, '.');
}

static void relate_causes(TcIssues *issues, TcIssue *issue, const TcDecision *decision) {
  const TcBlock *block = decision->occurrence.block ? decision->occurrence.block : decision->place_block;
  if (decision->absence.block) block = decision->absence.block;
  if (decision->event)
    tc_relate(issues, issue, decision->event->record.at, "The event starts here.");
  else if (decision->outcome == TC_RULE_WINS)
    tc_relate(issues, issue, decision->weather->record.at, "The weather sets in here.");
  if (block) tc_relate(issues, issue, block->record.at, "Block %s is here.", TC_QUOTE_ID(block->id.symbol));
  if (decision->absence.variant) tc_relate(issues, issue, decision->absence.variant->record.at, "The variant is here.");
}

static void report_run(TcIssues *issues, TcArena *scratch, const TcFit *fit, const TcNpcSim *sim, Run run) {
  const TcContract *contract = fit->world->contract;
  const TcSymbol *npc = tc_actor_id(fit->actor);
  int minute = run.first->minute;
  TcArenaMark mark = tc_arena_mark(scratch);
  TcText text = {.arena = scratch};
  tc_format(&text, "On day %d at %s, %s is ", calendar_day(fit, minute), TC_TIME_AT(&contract->calendar, minute),
            TC_ID(npc));
  describe_where(&text, contract, run.first->where);
  tc_append(&text, " but should be ");
  describe_planned(&text, contract, &sim->decision, minute);
  TcPlanCursor plan = sim->plan;
  const char *reason = tc_explain_decision(&(TcText){.arena = scratch}, &plan, fit->compiled, &sim->decision, minute);
  tc_format(&text, ". %s", reason);
  describe_length(&text, fit, run);

  TcIssue *issue = tc_report(issues, TC_LOG_MISMATCH, run.first->at, npc, "%s", tc_text_string(&text));
  int where = tc_where(&sim->decision, minute);
  issue->location = tc_place_id(contract, where >= 0 ? where : sim->decision.target);
  issue->minute = minute;
  issue->duration = run.last->minute + 1 - minute;
  relate_causes(issues, issue, &sim->decision);
  tc_arena_rewind(scratch, mark);
}

static void report_incomplete(TcIssues *issues, const TcFit *fit, const TcSightingRow *first_wrong) {
  tc_report(issues, TC_LOG_SEARCH_INCOMPLETE, first_wrong->at, tc_actor_id(fit->actor),
            "On day %d, %s has too many outcomes of chance, jitter and picks to try them all. One that was not tried "
            "may fit its sightings better. Pin some in a scenario.",
            calendar_day(fit, fit->unsearched_day * TC_DAY), TC_ID(tc_actor_id(fit->actor)));
}

int tc_report_mismatches(TcIssues *issues, TcArena *scratch, const TcFit *fit) {
  const TcSightingRow *rows = fit->watch.rows.items, *end = rows + fit->watch.rows.count;
  TcNpcSim sim;
  int count = 0;
  for (const TcSightingRow *row = rows; row < end; row++) {
    if (row->is_right) continue;
    Run run = {.first = row};
    while (row + 1 < end && !row[1].is_right) row++;
    run.last = row;
    if (!count++) {
      tc_npc_sim_start(&sim, fit->world, fit->actor, fit->compiled, 0, NULL);
      if (fit->unsearched_day != TC_NONE) report_incomplete(issues, fit, run.first);
    }
    while (sim.next_decision <= run.first->minute) tc_npc_sim_step(&sim, sim.next_decision);
    report_run(issues, scratch, fit, &sim, run);
  }
  return count;
}
