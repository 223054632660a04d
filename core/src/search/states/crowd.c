#include "search/states/crowd.h"

TcCrowd tc_new_crowd(TcQuestion *question) {
  TcSpace *space = question->space;
  tc_prepare_question(question);
  return (TcCrowd){.question = question,
                   .space = space,
                   .bdds = &space->bdds,
                   .can_count = TC_NEW(space->arena, TcBdd, question->members.count),
                   .at_least = TC_NEW(space->arena, TcBdd, tc_max(question->needed, 0) + 1),
                   .answers = {.arena = space->arena}};
}

static bool are_enough_at(const TcQuestion *question, TcProbe probe) {
  int count = 0;
  tc_spend(question->space->budget, 1 + question->members.count / 8);
  TC_EACH (const TcMember, member, question->members) count += tc_may_count_at(member->may, probe);
  return count >= question->needed;
}

/* Takes each member that agrees with those before it. Where there is a fault this mostly finds it, and without having
 * explored the rest. If it fails, it has filled in `can_count`. */
static TcBdd pick_greedily(TcCrowd *crowd, TcProbe probe, TcBdd runs) {
  TcQuestion *question = crowd->question;
  int count = 0;
  memset(crowd->can_count, 0, (size_t)question->members.count * sizeof(TcBdd));
  for (int i = 0; i < question->members.count; i++) {
    TcBdd counts = tc_runs_that_count(crowd->question, &question->members.items[i], probe);
    /* One NPC's draws are nothing to the others. */
    crowd->can_count[i] = question->members.count > 1 ? tc_bdd_exists(crowd->bdds, counts, TC_OWN_DRAWS) : counts;
    if (count >= question->needed || !tc_can_both_hold(crowd->bdds, runs, crowd->can_count[i])) continue;
    runs = tc_and(crowd->bdds, runs, crowd->can_count[i]);
    if (++count == question->needed && tc_is_possible(crowd->space, probe.model, runs)) return runs;
  }
  return TC_FALSE;
}

/* Works out the runs in which at least 1, 2 and so on of the members so far can count. */
static TcBdd count_members(TcCrowd *crowd, TcProbe probe, TcBdd runs) {
  int needed = crowd->question->needed, members = crowd->question->members.count, left = 0, seen = 0;
  uint64_t key = tc_mix(probe.model, (uint64_t)runs);
  for (int i = 0; i < members; i++) {
    left += crowd->can_count[i] != TC_FALSE;
    key = tc_mix(key, (uint64_t)crowd->can_count[i]);
  }
  if (left < needed || tc_map_get(&crowd->answers, key) != TC_NONE) return TC_FALSE;
  TcBdd *at_least = memset(crowd->at_least, 0, (size_t)(needed + 1) * sizeof(TcBdd));
  at_least[0] = runs;
  for (int i = 0; i < members; i++) {
    if (crowd->can_count[i] == TC_FALSE) continue;
    left--;
    for (int count = tc_min(++seen, needed); count >= tc_max(1, needed - left); count--) {
      tc_spend(crowd->space->budget, 1);
      at_least[count] =
          tc_or(crowd->bdds, at_least[count], tc_and(crowd->bdds, at_least[count - 1], crowd->can_count[i]));
    }
    if (tc_is_possible(crowd->space, probe.model, at_least[needed])) return at_least[needed];
  }
  tc_map_add(&crowd->answers, key, 0);
  return TC_FALSE;
}

TcBdd tc_probe(TcCrowd *crowd, TcProbe probe) {
  if (!are_enough_at(crowd->question, probe)) return TC_FALSE;
  TcBdd runs = tc_runs_asked_about(crowd->question, probe);
  if (runs == TC_FALSE) return runs;
  if (crowd->question->needed <= 0) return tc_is_possible(crowd->space, probe.model, runs) ? runs : TC_FALSE;
  TcBdd found = pick_greedily(crowd, probe, runs);
  return found != TC_FALSE ? found : count_members(crowd, probe, runs);
}

static TcCase case_among(const TcCrowd *crowd, TcProbe probe, TcBdd runs) {
  const TcQuestion *question = crowd->question;
  bool *run = tc_plainest_run(crowd->space, probe.model, runs);
  TcCase found = {.arena = crowd->space->arena};
  int left = question->needed;
  for (int i = 0; i < question->members.count; i++) left -= crowd->can_count[i] == TC_TRUE;
  for (int i = 0; i < question->members.count; i++) {
    TcMember *member = &question->members.items[i];
    if (tc_surely_counts(member, probe) || !tc_bdd_holds(crowd->bdds, crowd->can_count[i], run)) continue;
    if (crowd->can_count[i] == TC_TRUE || left-- > 0) tc_trace_member(crowd->question, member, probe, run, &found);
  }
  tc_add_run(&found, crowd->space, probe.model, run);
  return found;
}

bool tc_try_probe(TcCrowd *crowd, TcProbe probe, TcCase *found) {
  TcBdd runs = tc_probe(crowd, probe);
  if (runs != TC_FALSE) *found = case_among(crowd, probe, runs);
  return runs != TC_FALSE;
}
