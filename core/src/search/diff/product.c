#include "search/diff/product.h"

typedef struct {
  TcPlanNode node;
  const TcPlanNode *newer;
} NodePair;

typedef TC_LIST(NodePair *) NodePairs;

typedef struct {
  TcSpace *space;
  TcProduct *product;
  NodePairs pairs;
  NodePairs *by_index_sum; /* An edge raises one index or both, so this is a topological order. */
  TcMap pair_by_nodes;
} Builder;

static TcPlanNode *pair_of(Builder *builder, const TcPlanNode *older, const TcPlanNode *newer) {
  TcArena *arena = builder->space->arena;
  int index =
      tc_map_add(&builder->pair_by_nodes, tc_mix(tc_address_key(older), tc_address_key(newer)), builder->pairs.count);
  if (index != TC_NONE) return &builder->pairs.items[index]->node;
  tc_hold(builder->space->budget, 256);
  NodePair *pair = *TC_PUSH(arena, builder->pairs) = TC_NEW(arena, NodePair, 1);
  *pair = (NodePair){.node = {.index = TC_NONE, .planned = newer->planned, .older = older}, .newer = newer};
  if (older->index != TC_NONE && newer->index != TC_NONE)
    *TC_PUSH(arena, builder->by_index_sum[older->index + newer->index]) = pair;
  return &pair->node;
}

static bool are_alike(const TcPlanEdge *a, const TcPlanEdge *b) {
  return a->authored == b->authored && a->earliest == b->earliest && a->on_time == b->on_time && a->latest == b->latest;
}

/* Whichever boundary comes first is crossed, and both are if they come together. */
static void join(Builder *builder, NodePair *from, const TcPlanEdge *older, const TcPlanEdge *newer, TcBdd guard) {
  TcBdds *bdds = &builder->space->bdds;
  const TcPlanEdge *first = older->on_time < newer->on_time ? older : newer;
  TcBdd runs = tc_and(bdds, from->node.guard, guard);
  if (runs == TC_FALSE || first->on_time == TC_NEVER) return;
  TcPlanEdge edge = *first;
  edge.from = &from->node;
  edge.to = pair_of(builder, older->on_time == first->on_time ? older->to : from->node.older,
                    newer->on_time == first->on_time ? newer->to : from->newer);
  edge.guard = guard;
  if (!are_alike(older, newer)) {
    edge.earliest = edge.latest = edge.on_time;
    builder->product->has_unlike_jitter |= older->earliest < older->latest || newer->earliest < newer->latest;
  }
  edge.to->guard = tc_or(bdds, edge.to->guard, runs);
  tc_join_nodes(builder->space, edge);
}

static const TcPlanEdge *edge_out_of(const TcPlanNode *node, int index) {
  static const TcPlanEdge never = {.guard = TC_TRUE, .earliest = TC_NEVER, .on_time = TC_NEVER, .latest = TC_NEVER};
  return node->out.count ? node->out.items[index] : &never;
}

static void join_successors(Builder *builder, NodePair *pair) {
  TcBdds *bdds = &builder->space->bdds;
  for (int i = 0; i < tc_max(1, pair->node.older->out.count); i++) {
    const TcPlanEdge *older = edge_out_of(pair->node.older, i);
    tc_spend(builder->space->budget, 1 + pair->newer->out.count);
    for (int j = 0; j < tc_max(1, pair->newer->out.count); j++) {
      const TcPlanEdge *newer = edge_out_of(pair->newer, j);
      if (tc_can_both_hold(bdds, older->guard, newer->guard))
        join(builder, pair, older, newer, tc_and(bdds, older->guard, newer->guard));
    }
  }
}

static TcPlanGraph build_plan(TcSpace *space, TcPlanGraph older, TcPlanGraph newer, TcProduct *product) {
  Builder builder = {.space = space,
                     .product = product,
                     .by_index_sum = TC_NEW(space->arena, NodePairs, older.count + newer.count),
                     .pair_by_nodes = {.arena = space->arena}};
  for (int i = 0; i < older.count && !older.items[i]->in.count; i++) {
    for (int j = 0; j < newer.count && !newer.items[j]->in.count; j++) {
      TcBdd runs = tc_and(&space->bdds, older.items[i]->guard, newer.items[j]->guard);
      if (runs != TC_FALSE) pair_of(&builder, older.items[i], newer.items[j])->guard = runs;
    }
  }
  TcPlanGraph plan = {0};
  for (int sum = 0; sum < older.count + newer.count; sum++) {
    for (int i = 0; i < builder.by_index_sum[sum].count; i++) {
      NodePair *pair = builder.by_index_sum[sum].items[i];
      if (tc_add_plan_node(space, &plan, &pair->node)) join_successors(&builder, pair);
    }
  }
  return plan;
}

typedef struct {
  TcMoveTable table;
  TcMoveTable *of_side[TC_SIDES];
  const TcPlanNode *node; /* One that has this table, at `minute`. */
  int minute;
} TablePair;

typedef struct {
  int of_side[TC_SIDES];
} StatePair;

typedef struct {
  TcMover mover;
  TcMover *of_side[TC_SIDES];
  TC_LIST(StatePair) states;
  TC_LIST(TablePair *) tables;
  TcMap state_by_key, table_by_key;
  bool is_exact;
} PairMover;

static int state_of(PairMover *mover, int older, int newer) {
  int state = tc_map_add(&mover->state_by_key, tc_pair_key(older, newer), mover->states.count);
  if (state != TC_NONE) return state;
  *TC_PUSH(mover->mover.space->arena, mover->states) = (StatePair){.of_side = {[TC_OLDER] = older, [TC_NEWER] = newer}};
  return mover->mover.state_count++;
}

static TcMoveTable *table_for(TcMover *untyped, const TcPlanNode *node, int minute, int *until) {
  PairMover *mover = (PairMover *)untyped;
  TablePair pair = {.node = node, .minute = minute};
  for (int side = 0; side < TC_SIDES; side++)
    pair.of_side[side] =
        mover->of_side[side]->table_for(mover->of_side[side], side == TC_OLDER ? node->older : node, minute, until);
  uint64_t key = tc_mix(tc_address_key(pair.of_side[TC_OLDER]), tc_address_key(pair.of_side[TC_NEWER]));
  int index = tc_map_add(&mover->table_by_key, key, mover->tables.count);
  if (index != TC_NONE) return &mover->tables.items[index]->table;
  TcArena *arena = untyped->space->arena;
  return &(*TC_PUSH(arena, mover->tables) = tc_copy(arena, &pair, sizeof pair))->table;
}

void tc_behaviors_in(const TcSpace *space, const TcPhase *phase, const TcMove *move, TcBehavior *behaviors) {
  behaviors[TC_OLDER] =
      tc_behavior_of(tc_contract_of(space, TC_OLDER), &phase->node->older->planned, phase->start, move->older);
  behaviors[TC_NEWER] =
      tc_behavior_of(tc_contract_of(space, TC_NEWER), &phase->node->planned, phase->start, move->action);
}

static TcMove move_together(PairMover *mover, const TablePair *table, const TcMove *older, TcMove both) {
  TcBehavior behaviors[TC_SIDES];
  both.older = older->action;
  tc_behaviors_in(mover->mover.space, &(TcPhase){.node = (TcPlanNode *)table->node, .start = table->minute}, &both,
                  behaviors);
  if (!tc_compare_behaviors(behaviors)) both.older = NULL;
  int older_next = both.older || !mover->is_exact
                       ? tc_matching_state(mover->of_side[TC_OLDER], mover->of_side[TC_NEWER], both.next)
                       : older->next;
  both.next = state_of(mover, older_next, both.next);
  return both;
}

static TcMoves find_moves(TcMover *untyped, TcMoveTable *untyped_table, int state) {
  PairMover *mover = (PairMover *)untyped;
  const TablePair *table = (TablePair *)untyped_table;
  TcSpace *space = untyped->space;
  TcMoves of_side[TC_SIDES], moves = {0};
  for (int side = 0; side < TC_SIDES; side++)
    of_side[side] = tc_moves_from(mover->of_side[side], table->of_side[side], mover->states.items[state].of_side[side]);
  tc_hold(space->budget, 256);
  TC_EACH (const TcMove, older, of_side[TC_OLDER]) {
    TC_EACH (const TcMove, newer, of_side[TC_NEWER]) {
      TcMove both = *newer;
      both.weather = tc_and(&space->bdds, older->weather, newer->weather);
      both.guard = tc_and(&space->bdds, older->guard, newer->guard);
      if (both.weather == TC_FALSE || both.guard == TC_FALSE) continue;
      tc_spend(space->budget, TC_STEPS_A_DECISION);
      *TC_PUSH(space->arena, moves) = move_together(mover, table, older, both);
    }
  }
  return moves;
}

static void fix_boundaries(TcPlanGraph plan, TcShift shift) {
  for (int i = 0; i < plan.count; i++) {
    for (int j = 0; j < plan.items[i]->out.count; j++) {
      TcPlanEdge *edge = plan.items[i]->out.items[j];
      edge->earliest = edge->on_time = edge->latest = shift == TC_SHIFT_EARLIEST ? edge->earliest : edge->latest;
    }
  }
}

TcProduct tc_explore_product(TcSpace *space, const TcActor *const *actors, TcShift shift, bool is_exact) {
  PairMover *mover = TC_NEW(space->arena, PairMover, 1);
  *mover = (PairMover){.mover = {.space = space, .table_for = table_for, .find_moves = find_moves},
                       .state_by_key = {.arena = space->arena},
                       .table_by_key = {.arena = space->arena},
                       .is_exact = is_exact};
  TcPlanGraph plans[TC_SIDES];
  for (int side = 0; side < TC_SIDES; side++) {
    plans[side] = tc_build_plan_graph(space, side, actors[side]);
    if (shift != TC_SHIFT_NONE) fix_boundaries(plans[side], shift);
    mover->of_side[side] = tc_new_mover(space, side, actors[side]);
  }
  state_of(mover, TC_START_STATE, TC_START_STATE);
  TcProduct product = {0};
  TcPlanGraph plan = build_plan(space, plans[TC_OLDER], plans[TC_NEWER], &product);
  product.graph = tc_explore_states(&mover->mover, actors[TC_NEWER], plan);
  return product;
}
