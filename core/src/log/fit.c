#include "log/fit.h"

/* How many steps a day of one NPC is always allowed, and may take at most; and how many spare ones one search may take,
 * which bounds its memory. */
enum { STEPS_ALLOWED = 5000, MOST_STEPS = 1000000, MOST_SPARE_STEPS = 3000000 };

/* The outcomes that are tried for one minute. A day of nothing but Nearest blocks asks about a week of chances at once,
 * and each try is slow. */
enum { MOST_TRIES = 10000 };

/* A branch that is about to decide a minute. */
typedef struct Node {
  int minute;
  int next_row; /* Its first sighting that has not been judged. */
  int wrong;
  const TcStay *stays;
  TcBranch branch;
  TcNpcSim sim; /* Not started at minute 0. */
  struct Node *next;
} Node;

typedef struct {
  TcFit *fit;
  TcArena *arena;
  int end;        /* No sighting depends on this minute or a later one. */
  Node **waiting; /* By how many sightings are wrong, a stack. */
  Node *unused;
  TcMap visited;
  int *steps; /* By day. */
  int spare_steps;
  int furthest; /* The latest minute that a node has reached. */
} Search;

static uint64_t with_occurrence(uint64_t key, TcOccurrence occurrence) {
  return tc_mix(key ^ tc_address_key(occurrence.block), tc_pair_key(occurrence.day, occurrence.interval));
}

/* All that a node's future depends on. Why an NPC is interrupted or held does not alter where it goes. */
static uint64_t key_of(const Search *search, const Node *node) {
  const TcPlanCursor *plan = &node->sim.plan;
  TcCarriedState carried = tc_npc_sim_carried_state(&node->sim, node->minute);
  int flags = carried.was_away | carried.was_interrupted << 1 | carried.holds << 2 | plan->must_seek << 3;
  uint64_t key = tc_mix(tc_pair_key(node->minute, flags), tc_pair_key(carried.position.place, carried.position.toward));
  key = tc_mix(key, tc_pair_key(carried.position.travelled, carried.position.minutes));
  if (carried.holds) key = with_occurrence(key, carried.held_in);
  key = tc_mix(key ^ tc_address_key(plan->stretch.place_block), tc_pair_key(plan->stretch.end, plan->place_expires_at));
  key = with_occurrence(with_occurrence(key, plan->stretch.occurrence), plan->next.occurrence);
  key = tc_mix(with_occurrence(key, plan->after_next.occurrence), tc_pair_key(plan->next.start, plan->next.end));
  key = tc_mix(key, tc_branch_key(&search->fit->outcomes, &node->branch, node->minute));
  return tc_mix(key, tc_watch_key(&search->fit->watch, node->stays, node->minute, node->next_row));
}

static Node *copy_node(Search *search, const Node *node) {
  Node *copy = search->unused ? search->unused : tc_allocate(search->arena, sizeof *copy);
  if (search->unused) search->unused = copy->next;
  *copy = *node;
  return copy;
}

static void push(Node **stack, Node *node) {
  node->next = *stack;
  *stack = node;
}

static Node *pop(Node **stack) {
  Node *node = *stack;
  *stack = node->next;
  return node;
}

/* Decides the node's minute, and moves it on to the next at which anything may change. */
static void step(Search *search, Node *node) {
  TcFit *fit = search->fit;
  tc_begin_step(&fit->outcomes, &node->branch, node->minute ? &node->sim : NULL, node->minute);
  if (node->minute)
    tc_npc_sim_step(&node->sim, node->minute);
  else
    tc_npc_sim_start(&node->sim, fit->world, fit->actor, fit->compiled, 0, NULL);
  node->minute = tc_min(tc_min(node->sim.next_decision, tc_next_possible_end(&node->branch)), search->end);
  node->stays = tc_add_stays(search->arena, &fit->watch, node->stays, &node->sim, node->minute);
  node->wrong += tc_count_wrong(&fit->watch, node->stays, node->minute, &node->next_row);
  search->furthest = tc_max(search->furthest, node->minute);
}

/* Takes a step from the day's allowance. Returns false, and notes that the day was given up, if there is none left. */
static bool may_step(Search *search, int minute) {
  int day = minute / TC_DAY, *steps = &search->steps[day];
  bool is_spare = *steps >= STEPS_ALLOWED;
  if (is_spare && (*steps >= MOST_STEPS || !search->spare_steps)) {
    int *first = &search->fit->unsearched_day;
    *first = *first == TC_NONE ? day : tc_min(*first, day);
    return false;
  }
  ++*steps;
  search->spare_steps -= is_spare;
  return true;
}

/* In a day that has been given up only the furthest node goes on, so that one branch still comes to the end. */
static void expand(Search *search, const Node *node) {
  uint64_t key = node->minute ? key_of(search, node) : 0;
  if (tc_map_get(&search->visited, key) != TC_NONE) return;
  if (!may_step(search, node->minute) && node->minute < search->furthest) return;
  tc_map_add(&search->visited, key, 0);
  TcOutcomes *outcomes = &search->fit->outcomes;
  Node *children = NULL;
  int tries = 0;
  do {
    if (++tries == MOST_TRIES) search->steps[node->minute / TC_DAY] = MOST_STEPS;
    push(&children, copy_node(search, node));
    step(search, children);
  } while (tc_end_step(outcomes) && may_step(search, node->minute));
  tc_abandon_step(outcomes);
  /* This puts the first on top. */
  while (children) {
    Node *child = pop(&children);
    push(&search->waiting[child->wrong], child);
  }
}

/* The result is in `arena`. */
static const Node *find_best(TcFit *fit, TcArena *arena, int *spare_steps) {
  const TcWatch *watch = &fit->watch;
  int end = watch->rows.items[watch->rows.count - 1].minute + watch->tolerance + 1;
  int granted = tc_min(*spare_steps, MOST_SPARE_STEPS);
  Search search = {.fit = fit,
                   .arena = arena,
                   .end = end,
                   .waiting = TC_NEW(arena, Node *, watch->rows.count + 1),
                   .visited = {.arena = arena},
                   .steps = TC_NEW(arena, int, end / TC_DAY + 1),
                   .spare_steps = granted};
  fit->unsearched_day = TC_NONE;
  fit->outcomes.has_merged_too_soon = false;
  Node *node = TC_NEW(arena, Node, 1);
  for (int wrong = 0; node->minute < end; node = pop(&search.waiting[wrong])) {
    expand(&search, node);
    push(&search.unused, node);
    for (; !search.waiting[wrong]; wrong++) TC_ASSERT(wrong < watch->rows.count);
  }
  *spare_steps -= granted - search.spare_steps;
  return node;
}

void tc_fit_sightings(TcFit *fit, TcArena *arena, TcArena *branch_arena, int *spare_steps) {
  tc_init_outcomes(&fit->outcomes, fit->actor->npc, arena, branch_arena);
  fit->compiled->conditions.chooser = &fit->outcomes.chooser;
  const Node *best;
  do {
    tc_arena_rewind(branch_arena, (TcArenaMark){0});
    best = find_best(fit, branch_arena, spare_steps);
  } while (best->wrong && fit->outcomes.has_merged_too_soon && fit->unsearched_day == TC_NONE);
  if (!best->wrong) fit->unsearched_day = TC_NONE;
  tc_judge_sightings(&fit->watch, best->stays);
  tc_adopt_branch(&fit->outcomes, &best->branch);
}
