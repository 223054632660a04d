#include "search/common/bdd.h"

#include "base/map.h"
#include "base/numbers.h"

enum { FIRST_CAPACITY = 1 << 10, MOST_MEMOS = 1 << 19, BYTES_A_NODE = 20 };
/* The operations recurse once for each variable on a path, and the stack is small. */
enum { DEEPEST = 3000 };

/* Node 0 is FALSE. `low` is never negated, which makes the form canonical. */
typedef struct TcBddNode {
  int variable;
  TcBdd low, high;
} Node;

/* Any other operation is tc_and_exists, known by its groups. */
enum { AND = -1, CAN_BOTH_HOLD = -2 };

/* The result of an operation. A later one with the same hash replaces it. */
typedef struct TcBddMemo {
  int operation;
  TcBdd a, b, result;
} Memo;

static uint32_t hash_of(int a, int b, int c) {
  uint32_t hash = (uint32_t)a * 0x9e3779b1U + (uint32_t)b * 0x85ebca77U + (uint32_t)c * 0xc2b2ae3dU;
  return hash ^ hash >> 15;
}

static int *bucket_of(const TcBdds *bdds, Node node) {
  uint32_t mask = 2 * (uint32_t)bdds->capacity - 1;
  for (uint32_t i = hash_of(node.variable, node.low, node.high) & mask;; i = (i + 1) & mask) {
    const Node *known = &bdds->nodes[bdds->buckets[i]];
    if (!bdds->buckets[i] || (known->low == node.low && known->high == node.high && known->variable == node.variable))
      return &bdds->buckets[i];
  }
}

static void *grow_zeroed(TcArena *arena, void *items, int old_count, int count, size_t size) {
  return memset(tc_grow(arena, items, (size_t)old_count * size, (size_t)count * size), 0, (size_t)count * size);
}

static void grow(TcBdds *bdds) {
  int old = bdds->capacity, capacity = old ? 2 * old : FIRST_CAPACITY, memo_count = tc_min(2 * capacity, MOST_MEMOS);
  tc_hold(bdds->budget, (int64_t)(capacity - old) * BYTES_A_NODE);
  bdds->nodes = tc_grow(bdds->arena, bdds->nodes, (size_t)old * sizeof(Node), (size_t)capacity * sizeof(Node));
  bdds->buckets = grow_zeroed(bdds->arena, bdds->buckets, 2 * old, 2 * capacity, sizeof(int));
  if (memo_count > bdds->memo_count)
    bdds->memos = grow_zeroed(bdds->arena, bdds->memos, bdds->memo_count, memo_count, sizeof(Memo));
  bdds->capacity = capacity;
  bdds->memo_count = memo_count;
  for (int i = 1; i < bdds->count; i++) *bucket_of(bdds, bdds->nodes[i]) = i;
}

TcBdds tc_new_bdds(TcArena *arena, TcBudget *budget) {
  TcBdds bdds = {.arena = arena, .budget = budget, .count = 1};
  grow(&bdds);
  bdds.nodes[0] = (Node){0};
  return bdds;
}

int64_t tc_bdd_bytes(const TcBdds *bdds) { return (int64_t)bdds->capacity * BYTES_A_NODE; }

int tc_bdd_add_variable(TcBdds *bdds, int above, TcBddVariable variable) {
  int level = above == TC_BDD_TOP ? 0 : bdds->levels.items[above] + 1;
  tc_spend(bdds->budget, 1 + bdds->levels.count / 16);
  for (int i = 0; i < bdds->levels.count; i++) bdds->levels.items[i] += bdds->levels.items[i] >= level;
  *TC_PUSH(bdds->arena, bdds->levels) = level;
  *TC_PUSH(bdds->arena, bdds->variables) = variable;
  return bdds->variables.count - 1;
}

TcBdd tc_bdd_branch(TcBdds *bdds, int variable, TcBdd low, TcBdd high) {
  if (low == high) return low;
  if (bdds->count == bdds->capacity) grow(bdds);
  int negation = low & 1;
  Node node = {.variable = variable, .low = low ^ negation, .high = high ^ negation};
  int *bucket = bucket_of(bdds, node);
  if (!*bucket) bdds->nodes[ *bucket = bdds->count++] = node;
  return 2 * *bucket + negation;
}

/* A diagram's first variable, and what is left of it for each value of that. */
static inline Node top_of(const TcBdds *bdds, TcBdd f) {
  Node node = bdds->nodes[f >> 1];
  return (Node){.variable = node.variable, .low = node.low ^ (f & 1), .high = node.high ^ (f & 1)};
}

/* The same for two, by whichever variable comes first. */
static inline void split(const TcBdds *bdds, TcBdd f, TcBdd g, Node *x, Node *y) {
  *x = top_of(bdds, f);
  *y = top_of(bdds, g);
  int order = bdds->levels.items[x->variable] - bdds->levels.items[y->variable];
  if (order < 0) *y = (Node){.variable = x->variable, .low = g, .high = g};
  if (order > 0) *x = (Node){.variable = y->variable, .low = f, .high = f};
}

static inline Memo *memo_for(const TcBdds *bdds, Memo call) {
  return &bdds->memos[hash_of(call.a, call.b, call.operation) & (uint32_t)(bdds->memo_count - 1)];
}

/* Fills in the call's result, if that is known. */
static inline bool recall(const TcBdds *bdds, Memo *call) {
  const Memo *memo = memo_for(bdds, *call);
  call->result = memo->result;
  return memo->a == call->a && memo->b == call->b && memo->operation == call->operation;
}

static inline void descend(TcBdds *bdds) {
  tc_spend(bdds->budget, 2);
  if (++bdds->depth > DEEPEST) tc_halt(bdds->budget, TC_TOO_LARGE);
}

static inline TcBdd ascend_with(TcBdds *bdds, Memo call, TcBdd result) {
  bdds->depth--;
  call.result = result;
  *memo_for(bdds, call) = call;
  return result;
}

TcBdd tc_and(TcBdds *bdds, TcBdd f, TcBdd g) {
  Memo call = {.operation = AND, .a = tc_min(f, g), .b = tc_max(f, g)};
  if (call.a == TC_FALSE || f == tc_not(g)) return TC_FALSE;
  if (call.a == TC_TRUE || f == g) return call.b;
  if (recall(bdds, &call)) return call.result;
  descend(bdds);
  Node x, y;
  split(bdds, f, g, &x, &y);
  TcBdd low = tc_and(bdds, x.low, y.low), high = tc_and(bdds, x.high, y.high);
  return ascend_with(bdds, call, tc_bdd_branch(bdds, x.variable, low, high));
}

bool tc_can_both_hold(TcBdds *bdds, TcBdd f, TcBdd g) {
  Memo call = {.operation = CAN_BOTH_HOLD, .a = tc_min(f, g), .b = tc_max(f, g)};
  if (call.a == TC_FALSE || f == tc_not(g)) return false;
  if (call.a == TC_TRUE || f == g) return true;
  if (recall(bdds, &call)) return call.result;
  descend(bdds);
  Node x, y;
  split(bdds, f, g, &x, &y);
  return ascend_with(bdds, call, tc_can_both_hold(bdds, x.low, y.low) || tc_can_both_hold(bdds, x.high, y.high));
}

TcBdd tc_and_exists(TcBdds *bdds, TcBdd f, TcBdd g, unsigned groups) {
  Memo call = {.operation = (int)groups, .a = tc_min(f, g), .b = tc_max(f, g)};
  if (call.a == TC_FALSE || f == tc_not(g)) return TC_FALSE;
  if (call.b == TC_TRUE) return TC_TRUE;
  if (recall(bdds, &call)) return call.result;
  descend(bdds);
  Node x, y;
  split(bdds, call.b, call.a == TC_TRUE ? call.b : call.a, &x, &y);
  if (call.a == TC_TRUE) y.low = y.high = TC_TRUE;
  bool is_bound = bdds->variables.items[x.variable].group & groups;
  TcBdd low = tc_and_exists(bdds, x.low, y.low, groups);
  TcBdd high = is_bound && low == TC_TRUE ? low : tc_and_exists(bdds, x.high, y.high, groups);
  return ascend_with(bdds, call, is_bound ? tc_or(bdds, low, high) : tc_bdd_branch(bdds, x.variable, low, high));
}

bool tc_bdd_holds(const TcBdds *bdds, TcBdd f, const bool *values) {
  while (f > TC_TRUE) {
    Node top = top_of(bdds, f);
    f = values[top.variable] ? top.high : top.low;
  }
  return f;
}

/* A search for the cheapest path to TRUE. */
typedef struct {
  TcBdds *bdds;
  unsigned groups;
  bool *values;
  TcMap index_by_diagram;
  TC_LIST(int64_t) costs;
} Pricing;

static const int64_t IMPOSSIBLE = INT64_MAX / 2;

static int64_t price(Pricing *pricing, TcBdd f);

static int64_t price_branch(Pricing *pricing, Node top, bool value) {
  TcBddVariable variable = pricing->bdds->variables.items[top.variable];
  if (!(variable.group & pricing->groups) && value != pricing->values[top.variable]) return IMPOSSIBLE;
  int64_t cost = price(pricing, value ? top.high : top.low);
  return value && cost < IMPOSSIBLE ? cost + variable.cost : cost;
}

static int64_t price(Pricing *pricing, TcBdd f) {
  if (f <= TC_TRUE) return f ? 0 : IMPOSSIBLE;
  int index = tc_map_get(&pricing->index_by_diagram, (uint64_t)f);
  if (index >= 0 && index < pricing->costs.count) return pricing->costs.items[index];
  descend(pricing->bdds);
  Node top = top_of(pricing->bdds, f);
  int64_t low = price_branch(pricing, top, false), high = low ? price_branch(pricing, top, true) : 0;
  pricing->bdds->depth--;
  tc_map_add(&pricing->index_by_diagram, (uint64_t)f, pricing->costs.count);
  return *TC_PUSH(pricing->index_by_diagram.arena, pricing->costs) = low < high ? low : high;
}

int64_t tc_bdd_satisfy(TcBdds *bdds, TcBdd f, unsigned groups, bool *values) {
  TcArena *arena = tc_arena_child(bdds->arena);
  Pricing pricing = {.bdds = bdds, .groups = groups, .values = values, .index_by_diagram = {.arena = arena}};
  int64_t cost = price(&pricing, f);
  TC_ASSERT(cost < IMPOSSIBLE);
  while (f > TC_TRUE) {
    Node top = top_of(bdds, f);
    values[top.variable] = price_branch(&pricing, top, false) > price(&pricing, f);
    f = values[top.variable] ? top.high : top.low;
  }
  tc_arena_free(arena);
  return cost;
}

TcBdd tc_bdd_exactly(TcBdds *bdds, unsigned groups, const bool *values) {
  int *by_level = TC_NEW(bdds->arena, int, bdds->variables.count);
  for (int variable = 0; variable < bdds->variables.count; variable++)
    by_level[bdds->levels.items[variable]] = variable;
  TcBdd f = TC_TRUE;
  for (int level = bdds->variables.count - 1; level >= 0; level--) {
    int variable = by_level[level];
    if (bdds->variables.items[variable].group & groups)
      f = values[variable] ? tc_bdd_branch(bdds, variable, TC_FALSE, f) : tc_bdd_branch(bdds, variable, f, TC_FALSE);
  }
  return f;
}

TcBddNumber tc_bdd_add_number(TcBdds *bdds, int above, int count, TcBddVariable unit) {
  TcBddNumber number = {.first = bdds->variables.count, .count = count};
  while (1 << number.bits < count) number.bits++;
  for (int bit = number.bits - 1; bit >= 0; bit--)
    above = tc_bdd_add_variable(bdds, above, (TcBddVariable){.group = unit.group, .cost = unit.cost << bit});
  return number;
}

/* Of the values from `first` on that differ only in their last `bits`. */
static TcBdd values_in(TcBdds *bdds, TcBddNumber number, const bool *is_in, int first, int bits) {
  if (!bits || first >= number.count) return is_in[first < number.count ? first : 0];
  TcBdd low = values_in(bdds, number, is_in, first, bits - 1);
  TcBdd high = values_in(bdds, number, is_in, first + (1 << (bits - 1)), bits - 1);
  return tc_bdd_branch(bdds, number.first + number.bits - bits, low, high);
}

TcBdd tc_bdd_number_in(TcBdds *bdds, TcBddNumber number, const bool *is_in) {
  tc_spend(bdds->budget, number.count);
  return values_in(bdds, number, is_in, 0, number.bits);
}

TcBdd tc_bdd_number_is(TcBdds *bdds, TcBddNumber number, int value) {
  TcBdd is_equal = TC_TRUE, is_past_count = TC_TRUE;
  for (int bit = 0; bit < number.bits; bit++) {
    int variable = number.first + number.bits - 1 - bit;
    is_equal = value >> bit & 1 ? tc_bdd_branch(bdds, variable, TC_FALSE, is_equal)
                                : tc_bdd_branch(bdds, variable, is_equal, TC_FALSE);
    is_past_count = number.count >> bit & 1 ? tc_bdd_branch(bdds, variable, TC_FALSE, is_past_count)
                                            : tc_bdd_branch(bdds, variable, is_past_count, TC_TRUE);
  }
  return value || number.count == 1 << number.bits ? is_equal : tc_or(bdds, is_equal, is_past_count);
}

int tc_bdd_value_of(TcBddNumber number, const bool *values) {
  int value = 0;
  for (int i = 0; i < number.bits; i++) value = 2 * value + values[number.first + i];
  return value < number.count ? value : 0;
}

void tc_bdd_set_value(TcBddNumber number, int value, bool *values) {
  for (int i = 0; i < number.bits; i++) values[number.first + i] = value >> (number.bits - 1 - i) & 1;
}
