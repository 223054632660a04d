#include "search/diff/causes.h"

#include "contract/schedule_records.h"
#include "search/cases/simplify.h"
#include "search/diff/changes.h"
#include "search/diff/fingerprint.h"
#include "search/diff/product.h"
#include "search/space/draws.h"
#include "search/states/answer.h"

/* What the product says of one cause of a difference, on a run's second day. */
typedef struct {
  uint64_t key;
  TcDepth depth;
  int first_minute;
  TcBdd runs;   /* It cannot show in any other. */
  int64_t cost; /* Of the plainest of them. */
} Cause;

typedef struct {
  TcDiffing *comparison;
  TcPair *pair;
  TcPairReplay replay;
  TcSpace *space;
  TcProduct product;
  TcArena *case_arena; /* Freed after each case. */
  TC_LIST(Cause) causes;
  TcMap cause_by_key;

  uint64_t cause; /* The one that a case has to show, or 0 for any. */
  TcWindow minutes;
} Comparing;

/* A variant shares its chance with its namesake, or else with one that is the same but for its name. */
static void share_chances(const Comparing *comparing) {
  const TcSide *sides = comparing->comparison->sides;
  const TcNpc *older = comparing->pair->actors[TC_OLDER]->npc, *newer = comparing->pair->actors[TC_NEWER]->npc;
  TcMap by_content = {.arena = comparing->space->arena}, is_taken = {.arena = comparing->space->arena};
  for (int i = 0; i < newer->schedule.variants.count; i++) {
    const TcVariant *variant = &newer->schedule.variants.items[i];
    if (!tc_is_by_chance(variant)) continue;
    tc_map_add(&comparing->space->chance_keys, tc_address_key(variant), i);
    if (!tc_namesake_of(sides[TC_OLDER].world->contract, older, variant))
      tc_map_add(&by_content, tc_fingerprint(&sides[TC_NEWER], &tc_variant_type, variant), i);
  }
  TC_EACH (const TcVariant, variant, older->schedule.variants) {
    if (!tc_is_by_chance(variant)) continue;
    const TcVariant *namesake = tc_namesake_of(sides[TC_NEWER].world->contract, newer, variant);
    int twin = namesake && namesake->chance == variant->chance
                   ? (int)(namesake - newer->schedule.variants.items)
                   : tc_map_get(&by_content, tc_fingerprint(&sides[TC_OLDER], &tc_variant_type, variant));
    if (twin != TC_NONE && tc_map_add(&is_taken, (uint64_t)twin, 0) == TC_NONE)
      tc_map_add(&comparing->space->chance_keys, tc_address_key(variant), twin);
  }
}

static uint64_t cause_of(const TcSpace *space, const TcPhase *phase, const TcMove *move, TcDepth *depth) {
  TcBehavior behaviors[TC_SIDES];
  tc_behaviors_in(space, phase, move, behaviors);
  *depth = tc_compare_behaviors(behaviors);
  return tc_cause_of(behaviors, *depth);
}

static void note_cause(void *context, const TcPossibleMove *possible) {
  Comparing *comparing = context;
  TcSpace *space = comparing->space;
  if (!possible->move->older || possible->minutes.end <= TC_DAY) return;
  Cause found = {.first_minute = TC_NEVER};
  found.key = cause_of(space, possible->phase, possible->move, &found.depth);
  tc_spend(space->budget, TC_STEPS_A_DECISION);
  if (tc_map_add(&comparing->cause_by_key, found.key, comparing->causes.count) == TC_NONE)
    *TC_PUSH(space->arena, comparing->causes) = found;
  Cause *cause = &comparing->causes.items[tc_map_get(&comparing->cause_by_key, found.key)];
  cause->first_minute = tc_min(cause->first_minute, possible->minutes.start);
  TcBdd conditions = tc_and(&space->bdds, possible->move->weather, possible->move->guard);
  cause->runs = tc_or(&space->bdds, cause->runs, tc_and(&space->bdds, possible->phase->node->guard, conditions));
}

/* The deepest first, as it explains the others; then the plainest, and then by time. */
static int compare_causes(const void *a, const void *b) {
  const Cause *x = a, *y = b;
  if (x->depth != y->depth) return tc_compare(y->depth, x->depth);
  return x->cost != y->cost ? (x->cost > y->cost ? 1 : -1) : tc_compare(x->first_minute, y->first_minute);
}

static void list_causes(Comparing *comparing) {
  TcSpace *space = comparing->space;
  tc_visit_moves(comparing->product.graph, note_cause, comparing);
  bool *run = TC_NEW(space->arena, bool, space->bdds.variables.count);
  TC_EACH (Cause, cause, comparing->causes) {
    if (cause->runs != TC_FALSE)
      cause->cost = tc_bdd_satisfy(&space->bdds, cause->runs, TC_EVERY_GROUP, run) / TC_COST_OF_STORY;
  }
  TC_SORT(space->search->scratch, comparing->causes, compare_causes);
}

static int walk_minutes(const Comparing *comparing, int side, const TcBlock *from, const TcBlock *to) {
  TcWorld *world = comparing->comparison->sides[side].world;
  TcTraveller traveller = tc_on_open_roads(&world->router, comparing->pair->actors[side]->npc);
  return tc_walk_minutes(&traveller, from->place, to->place);
}

static bool has_same_place(const TcPlanNode *node) {
  const TcBlock *older = node->older->planned.place_block, *newer = node->planned.place_block;
  return older && newer && tc_hash_of(older->location_id.symbol) == tc_hash_of(newer->location_id.symbol);
}

/* Of those that both versions plan. */
static int count_changed_walks(const Comparing *comparing) {
  TcMap seen = {.arena = comparing->space->arena};
  int count = 0;
  TC_EACH (TcPlanNode *, node, comparing->product.graph->plan) {
    for (int i = 0; has_same_place(*node) && i < (*node)->in.count; i++) {
      const TcPlanNode *from = (*node)->in.items[i]->from, *to = *node;
      if (has_same_place(from) &&
          tc_map_add(&seen, tc_pair_key(from->planned.place_block->place, to->planned.place_block->place), 0) ==
              TC_NONE)
        count += walk_minutes(comparing, TC_OLDER, from->older->planned.place_block, to->older->planned.place_block) !=
                 walk_minutes(comparing, TC_NEWER, from->planned.place_block, to->planned.place_block);
    }
  }
  return count;
}

static bool shows_cause(const TcQuestion *question, const TcMember *member, const TcPhase *phase, const TcMove *move) {
  uint64_t cause = ((const Comparing *)question->subject)->cause;
  (void)member;
  return move->older && (!cause || cause == cause_of(question->space, phase, move, &(TcDepth){0}));
}

static int find_minute(void *context, const TcCase *run, int expected) {
  const Comparing *comparing = context;
  (void)expected;
  TcRuns runs = tc_play_pair(&comparing->replay, run, TC_ONE_CONTRACT);
  int minute = tc_find_cause(&runs, comparing->minutes, comparing->cause);
  tc_arena_free(comparing->comparison->search->replay_arena);
  return minute;
}

static bool find_case(const Comparing *comparing, TcQuestion *question, TcCase *found) {
  if (!tc_find_case(question, found)) return false;
  tc_pin_pair(&comparing->replay, found);
  return true;
}

/* Returns false if the case does not show the cause, as when it comes after another difference. */
static bool simplify(Comparing *comparing, TcCase *run) {
  tc_arena_free(comparing->case_arena);
  run->arena = comparing->case_arena;
  TcSimplifier simplifier = {.run = *run,
                             .minute = find_minute(comparing, run, TC_NO_MINUTE),
                             .find_minute = find_minute,
                             .context = comparing,
                             .npc_count = TC_SIDES};
  if (simplifier.minute == TC_NO_MINUTE) return false;
  tc_drop_causes(&simplifier);
  *run = simplifier.run;
  return true;
}

/* What shows only under jitter is not told by day. Returns whether the case shows the cause. */
static bool tell(Comparing *comparing, TcCase run, int start_day) {
  TcPair *pair = comparing->pair;
  run.start_day = start_day;
  run.cycle = pair->period;
  if (!simplify(comparing, &run)) return false;
  if (!tc_has_choice(&run, TC_CHOICE_JITTER))
    tc_tell_changes(comparing->comparison, pair, &comparing->replay, &run, start_day % pair->period + 1);
  return true;
}

static bool is_explained(const Comparing *comparing, const Cause *cause, int day) {
  return tc_map_get(&comparing->comparison->explained, tc_explained_key(comparing->pair->npc, cause->key, day)) !=
         TC_NONE;
}

/* The case of one day mostly serves for the next. */
static void tell_each_day(Comparing *comparing, const Cause *cause, TcQuestion *question, TcCase found) {
  TcSpace *space = comparing->space;
  int period = comparing->pair->period;
  question->effort = TC_TRY_STEADY_WEATHER;
  for (int day = 1; day <= period; day++) {
    int start_day = day > 1 ? day - 1 : period;
    tc_spend(space->budget, 16);
    if (is_explained(comparing, cause, day)) continue;
    question->runs = tc_bdd_number_is(&space->bdds, space->start_day, start_day - 1);
    if (!tc_can_both_hold(&space->bdds, cause->runs, question->runs) || tell(comparing, found, start_day)) continue;
    TcCase other;
    if (find_case(comparing, question, &other) && tell(comparing, other, start_day)) found = other;
  }
}

static TcQuestion question_about(Comparing *comparing, uint64_t cause, int first_minute) {
  comparing->cause = cause;
  comparing->minutes = (TcWindow){.start = first_minute, .end = TC_RUN_MINUTES};
  TcQuestion question = tc_question_about(comparing->product.graph, shows_cause, comparing);
  question.minutes = tc_minutes_between(first_minute, TC_RUN_MINUTES);
  return question;
}

static void tell_cause(Comparing *comparing, const Cause *cause) {
  bool is_walk = cause->depth == TC_DEPTH_TRAVEL;
  if (is_walk &&
      (comparing->pair->has_told_walk || (!comparing->pair->changed_walks && comparing->pair->changes.count)))
    return;
  TcQuestion question = question_about(comparing, cause->key, TC_DAY);
  /* Shelter can hide a change of plan all day. With other roads, most such changes only follow from a longer walk. */
  bool may_be_hidden = cause->depth == TC_DEPTH_PLAN && comparing->comparison->has_same_terrain;
  question.effort = may_be_hidden ? TC_TRY_ONE_CHANGE : TC_TRY_STEADY_WEATHER;
  TcCase found;
  if (!find_case(comparing, &question, &found)) return;
  if (is_walk)
    tell(comparing, found, found.start_day);
  else
    tell_each_day(comparing, cause, &question, found);
}

static bool is_unchanged(const TcPair *pair) { return !pair->changes.count && !pair->side_effect.what; }

/* This is what makes "no change" a proof: it asks about every minute, in every weather. Returns whether it found one.
 */
static bool find_any_difference(Comparing *comparing, TcShift shift, TcCase *found) {
  TcQuestion question = question_about(comparing, 0, 0);
  if (!find_case(comparing, &question, found)) return false;
  if (shift != TC_SHIFT_NONE)
    tc_add_choice(found, (TcChoice){.kind = TC_CHOICE_JITTER,
                                    .npc = comparing->pair->npc,
                                    .minute = TC_THROUGHOUT,
                                    .shift = shift,
                                    .shift_minutes = shift == TC_SHIFT_EARLIEST ? -1 : 1});
  if (simplify(comparing, found)) return true;
  tc_fall_short(comparing->space->budget, TC_NO_WITNESS);
  return false;
}

/* Two plans that agree on time can still part when jitter runs early or late. */
static void compare_jitter(Comparing *comparing) {
  TcPair *pair = comparing->pair;
  bool has_other_jitter = pair->actors[TC_OLDER]->npc->schedule.jitter != pair->actors[TC_NEWER]->npc->schedule.jitter;
  if (!comparing->product.has_unlike_jitter || (!has_other_jitter && !is_unchanged(pair))) return;
  for (int shift = TC_SHIFT_EARLIEST; shift <= TC_SHIFT_LATEST; shift++) {
    comparing->product = tc_explore_product(comparing->space, pair->actors, shift, is_unchanged(pair));
    TcCase found;
    if (!find_any_difference(comparing, shift, &found)) continue;
    (has_other_jitter ? tc_tell_jitter : tc_keep_side_effect)(pair, &comparing->replay, &found);
    return;
  }
}

void tc_compare_pair(TcDiffing *comparison, TcPair *pair) {
  TcActors actors[TC_SIDES];
  for (int side = 0; side < TC_SIDES; side++) actors[side] = (TcActors){.items = &pair->actors[side], .count = 1};
  TcSpace *space = tc_open_space(comparison->search, comparison->sides, TC_SIDES, actors);
  Comparing comparing = {.comparison = comparison,
                         .pair = pair,
                         .replay = tc_pair_replay(comparison, pair),
                         .space = space,
                         .case_arena = tc_arena_child(space->arena),
                         .cause_by_key = {.arena = space->arena}};
  share_chances(&comparing);
  bool looks_for_walks = is_unchanged(pair) || (!comparison->has_same_terrain && !pair->has_told_walk);
  comparing.product = tc_explore_product(space, pair->actors, TC_SHIFT_NONE, looks_for_walks);
  pair->changed_walks = count_changed_walks(&comparing);
  list_causes(&comparing);
  TC_EACH (const Cause, cause, comparing.causes) tell_cause(&comparing, cause);
  TcCase found;
  if (is_unchanged(pair) && find_any_difference(&comparing, TC_SHIFT_NONE, &found))
    tc_keep_side_effect(pair, &comparing.replay, &found);
  compare_jitter(&comparing);
}
