/* Binary decision diagrams (Bryant, 1986), with complement edges. A diagram is a Boolean function, and equal functions
 * are equal numbers. Nodes are never collected: they go with their arena.
 *
 * Never pass two calls that make nodes as arguments of one call. C leaves their order open, and the count of steps
 * would then differ between compilers. */
#ifndef TC_SEARCH_COMMON_BDD_H
#define TC_SEARCH_COMMON_BDD_H

#include "search/common/budget.h"

/* Twice a node's index, plus one for its negation. */
typedef int TcBdd;
enum { TC_FALSE, TC_TRUE };
enum { TC_BDD_TOP = -1 };

typedef struct TcBddVariable {
  unsigned group; /* One bit, of the caller's choosing. */
  int64_t cost;   /* Of making it true. */
} TcBddVariable;

typedef struct TcBdds {
  TcArena *arena;
  TcBudget *budget;
  TC_LIST(TcBddVariable) variables;
  TC_LIST(int) levels; /* By variable: its place in the order. */

  struct TcBddNode *nodes;
  int *buckets; /* The unique table: twice as many as `capacity`, each a node's index or 0. */
  struct TcBddMemo *memos;
  int count, capacity, memo_count;
  int depth;
} TcBdds;

TcBdds tc_new_bdds(TcArena *arena, TcBudget *budget);
/* What they hold of the part's memory. */
int64_t tc_bdd_bytes(const TcBdds *bdds);
/* Adds a variable just below another, or TC_BDD_TOP. Diagrams stay small if related variables are near each other. */
int tc_bdd_add_variable(TcBdds *bdds, int above, TcBddVariable variable);
/* `low` if the variable is false and `high` if it is true. Both may use only variables below it. */
TcBdd tc_bdd_branch(TcBdds *bdds, int variable, TcBdd low, TcBdd high);

static inline TcBdd tc_bdd_is_set(TcBdds *bdds, int variable) {
  return tc_bdd_branch(bdds, variable, TC_FALSE, TC_TRUE);
}
static inline TcBdd tc_not(TcBdd f) { return f ^ 1; }
TcBdd tc_and(TcBdds *bdds, TcBdd f, TcBdd g);
static inline TcBdd tc_or(TcBdds *bdds, TcBdd f, TcBdd g) { return tc_not(tc_and(bdds, tc_not(f), tc_not(g))); }
static inline TcBdd tc_and_not(TcBdds *bdds, TcBdd f, TcBdd g) { return tc_and(bdds, f, tc_not(g)); }
static inline TcBdd tc_if_else(TcBdds *bdds, TcBdd test, TcBdd then, TcBdd otherwise) {
  TcBdd passed = tc_and(bdds, test, then);
  return tc_or(bdds, passed, tc_and_not(bdds, otherwise, test));
}
/* Whether both can hold at once. It is quicker than tc_and. */
bool tc_can_both_hold(TcBdds *bdds, TcBdd f, TcBdd g);
/* Whether some values of the variables in these groups make both hold. */
TcBdd tc_and_exists(TcBdds *bdds, TcBdd f, TcBdd g, unsigned groups);
static inline TcBdd tc_bdd_exists(TcBdds *bdds, TcBdd f, unsigned groups) {
  return tc_and_exists(bdds, f, TC_TRUE, groups);
}

/* `values` is by variable. */
bool tc_bdd_holds(const TcBdds *bdds, TcBdd f, const bool *values);
/* Sets the variables in these groups so that it holds, at the least cost, with the others as they are. That must be
 * possible. A variable that does not then matter is left alone. Returns the cost. */
int64_t tc_bdd_satisfy(TcBdds *bdds, TcBdd f, unsigned groups, bool *values);

/* That the variables in these groups have these values. */
TcBdd tc_bdd_exactly(TcBdds *bdds, unsigned groups, const bool *values);

/* A whole number below `count`, in binary, with its highest bit first. Patterns from `count` on stand for 0. */
typedef struct TcBddNumber {
  int first, bits, count;
} TcBddNumber;

/* `unit.cost` is that of the number 1. */
TcBddNumber tc_bdd_add_number(TcBdds *bdds, int above, int count, TcBddVariable unit);
/* Its last variable; or `above`, if it has none. */
static inline int tc_bdd_end_of(TcBddNumber number, int above) {
  return number.bits ? number.first + number.bits - 1 : above;
}
/* `is_in` is by value. */
TcBdd tc_bdd_number_in(TcBdds *bdds, TcBddNumber number, const bool *is_in);
TcBdd tc_bdd_number_is(TcBdds *bdds, TcBddNumber number, int value);
int tc_bdd_value_of(TcBddNumber number, const bool *values);
void tc_bdd_set_value(TcBddNumber number, int value, bool *values);

#endif
