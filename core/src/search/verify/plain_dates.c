#include "search/verify/plain_dates.h"

#include "search/cases/scenario.h"
#include "search/verify/judge.h"
#include "search/verify/witness.h"

typedef TC_LIST(TcSuspect) Suspects;

static void add_suspects(TcArena *arena, Suspects *suspects, TcIssues *issues, TcSuspect suspect) {
  if (issues->list.count) *TC_PUSH(arena, *suspects) = suspect;
  issues->list.count = 0;
}

static Suspects find_suspects(TcVerification *verification, const TcPlayed *played, TcArena *arena) {
  const TcWorld *world = verification->world;
  const TcContract *contract = world->contract;
  TcIssues issues = tc_draft_issues(verification, verification->search->replay_arena);
  Suspects suspects = {0};
  for (int i = 0; i < played->count; i++) {
    const TcActor *actor = played->timelines[i].actor;
    if (verification->scope.npcs[actor->npc->index]) tc_judge_npc(verification, &issues, played, i);
    add_suspects(arena, &suspects, &issues, (TcSuspect){.actor = actor});
  }
  if (played->count < contract->npcs.count) return suspects;
  TC_EACH (const TcPlaceOccupancy, there, played->occupancy.places) {
    if (verification->scope.places[there->place]) tc_judge_place(verification, &issues, played, there->place);
    add_suspects(arena, &suspects, &issues, (TcSuspect){.location = contract->places.items[there->place].location});
  }
  for (int i = 0; i < contract->expectations.count; i++) {
    TcSuspect suspect = {.expectation = &contract->expectations.items[i]};
    tc_judge_in_scope(verification, &issues, played, &verification->scope, i);
    for (int j = 0; j < issues.list.count; j++) {
      const TcSymbol *npc = issues.list.items[j]->npc;
      suspect.actor = npc && tc_is_asked_of_each(suspect.expectation) ? &world->actors[npc->npc] : NULL;
      *TC_PUSH(arena, suspects) = suspect;
    }
    issues.list.count = 0;
    tc_spend(&verification->search->budget, 1);
  }
  return suspects;
}

/* Its pins are read once, and serve for every date. */
static TcCompiledScenario *compile_plain_day(TcVerification *verification, TcActors actors, TcCase run) {
  const TcContract *contract = verification->world->contract;
  TcCase pinned = run;
  for (int i = 0; i < actors.count; i++) {
    TcCase own = run;
    tc_pin_npc(&own, contract, actors.items[i]->npc);
    TC_EACH (const TcChoice, choice, own.choices) *TC_PUSH(run.arena, pinned.choices) = *choice;
  }
  return tc_compile_text(verification->search, run.arena, verification->world,
                         tc_case_text(run.arena, &pinned, contract, TC_ONE_CONTRACT), NULL);
}

void tc_play_plain_dates(TcVerification *verification, bool plays_whole_town) {
  TcSearch *search = verification->search;
  const TcContract *contract = verification->world->contract;
  TcCase run = {
      .arena = search->part_arena, .start_day = 1, .days = 1, .cycle = tc_common_cycle(1, &contract->calendar)};
  TcActors actors = {0};
  for (int npc = 0; npc < contract->npcs.count; npc++)
    if (plays_whole_town || verification->scope.npcs[npc])
      *TC_PUSH(search->part_arena, actors) = &verification->world->actors[npc];
  if (!actors.count && !plays_whole_town) return;
  TcCompiledScenario *compiled = compile_plain_day(verification, actors, run);
  TcArena *arena = tc_arena_child(search->part_arena);
  int last_day = tc_town_heeds_dates(contract) ? run.cycle : contract->calendar.weekday_count;
  for (; run.start_day <= tc_min(last_day, TC_MOST_PLAIN_DATES); run.start_day++) {
    compiled->conditions.start_day = run.start_day;
    tc_forget_closures(compiled);
    TcPlayed played = tc_play_actors(verification, compiled, plays_whole_town ? NULL : &actors);
    Suspects suspects = find_suspects(verification, &played, arena);
    tc_arena_free(search->replay_arena);
    TC_EACH (const TcSuspect, suspect, suspects) {
      tc_report_case(verification, *suspect, &run);
      tc_spend(&search->budget, 0);
    }
    tc_arena_free(arena);
    tc_spend(&search->budget, TC_STEPS_A_DECISION);
  }
}
