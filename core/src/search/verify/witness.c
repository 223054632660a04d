#include "search/verify/witness.h"

#include "search/cases/circumstances.h"
#include "search/cases/scenario.h"
#include "search/cases/simplify.h"
#include "search/verify/judge.h"

typedef struct {
  TcVerification *verification;
  TcSuspect suspect;
  TcActors actors;  /* All who could have a part in it. */
  TcIssueKey fault; /* 0: any. */
} Witness;

/* The issue, if the case shows the fault. */
static const TcIssue *replay(const Witness *witness, const TcCase *run, const char *circumstances, TcArena *arena) {
  TcVerification *verification = witness->verification;
  TcSuspect suspect = witness->suspect;
  TcCompiledScenario *compiled = tc_compile_case(verification->search, verification->world, run, TC_ONE_CONTRACT);
  compiled->circumstances = circumstances;
  TcPlayed played = tc_play_actors(verification, compiled, &witness->actors);
  TcIssues issues = tc_draft_issues(verification, arena);
  if (suspect.expectation)
    tc_judge_expectation(verification, &issues, &played, suspect.expectation);
  else if (suspect.location)
    tc_judge_place(verification, &issues, &played, suspect.location->id.symbol->place);
  else
    tc_judge_npc(verification, &issues, &played, 0);
  for (int i = 0; i < issues.list.count; i++)
    if (!witness->fault || issues.list.items[i]->key == witness->fault) return issues.list.items[i];
  return NULL;
}

/* Settles which fault the witness is of, if that is open. */
static int find_minute(void *context, const TcCase *run, int expected) {
  Witness *witness = context;
  TcArena *arena = witness->verification->search->replay_arena;
  (void)expected;
  const TcIssue *issue = replay(witness, run, NULL, arena);
  int minute = issue ? issue->minute : TC_NO_MINUTE;
  if (issue) witness->fault = issue->key;
  tc_arena_free(arena);
  return minute;
}

static void keep_simplest(Witness *witness, TcSimplifier *simplifier) {
  TcSearch *search = witness->verification->search;
  const TcContract *contract = witness->verification->world->contract;
  tc_drop_causes(simplifier);
  if (simplifier->run.days > 1) {
    tc_drop_a_day(simplifier);
    tc_drop_causes(simplifier);
  }
  tc_drop_pins(simplifier, TC_CHOICE_NO_DRAWS);
  tc_drop_pins(simplifier, TC_CHOICE_ON_TIME);
  const TcCase *run = &simplifier->run;
  const char *circumstances = tc_circumstances(run->arena, &contract->calendar, run, simplifier->minute / TC_DAY);
  const TcIssue *issue = replay(witness, run, circumstances, search->arena);
  tc_keep_finding(witness->verification, issue, tc_case_text(search->arena, run, contract, TC_THE_USER));
  tc_arena_free(search->replay_arena);
}

static TcActors actors_of(TcVerification *verification, TcArena *arena, TcSuspect suspect) {
  if (suspect.location)
    return tc_visitors_of(arena, tc_footprints_of(verification), &suspect.location->id.symbol->place, 1);
  if (!suspect.actor) return tc_actors_for(verification, arena, suspect.expectation);
  TcActors one = {0};
  *TC_PUSH(arena, one) = suspect.actor;
  return one;
}

bool tc_report_case(TcVerification *verification, TcSuspect suspect, const TcCase *found) {
  TcCase run = *found;
  run.arena = tc_arena_child(verification->search->part_arena);
  run = tc_copy_case(&run);
  Witness witness = {
      .verification = verification, .suspect = suspect, .actors = actors_of(verification, run.arena, suspect)};
  for (int i = 0; i < witness.actors.count; i++)
    tc_pin_npc(&run, verification->world->contract, witness.actors.items[i]->npc);
  for (bool has_found = false;; has_found = true) {
    witness.fault = 0;
    TcSimplifier simplifier = {.run = run,
                               .minute = find_minute(&witness, &run, TC_NO_MINUTE),
                               .find_minute = find_minute,
                               .context = &witness,
                               .npc_count = witness.actors.count};
    if (simplifier.minute == TC_NO_MINUTE) {
      tc_arena_free(run.arena);
      return has_found;
    }
    keep_simplest(&witness, &simplifier);
  }
}

void tc_report_sure_case(TcVerification *verification, TcSuspect suspect, const TcCase *found) {
  if (!tc_report_case(verification, suspect, found)) tc_fall_short(&verification->search->budget, TC_NO_WITNESS);
}
