/* The diagram variables for a story's flags and variables. Each is made when a condition first names it, and is put
 * just below the others that the condition names. Forty conditions of two flags each then make a diagram of eighty
 * nodes, where a bad order would make one of 2^40. */
#ifndef TC_SEARCH_SPACE_STORY_FACTS_H
#define TC_SEARCH_SPACE_STORY_FACTS_H

#include "search/space/space.h"

/* One condition of one side. */
typedef struct TcFactUser {
  TcSpace *space;
  int side;
  int anchor; /* The lowest variable of the story that it names, below which its new ones go; or TC_NONE. */
} TcFactUser;

static inline TcFactUser tc_fact_user(TcSpace *space, int side) {
  return (TcFactUser){.space = space, .side = side, .anchor = TC_NONE};
}

/* Each lowers the anchor: to a variable, and to all that a condition names and that exist. */
void tc_anchor_at(TcFactUser *user, int variable);
void tc_anchor_at_known_facts(TcFactUser *user, const TcWhen *when);
/* A number with `count` values, below the anchor. */
TcBddNumber tc_add_fact(TcFactUser *user, int count, unsigned group);

TcBdd tc_flag_guard(TcFactUser *user, const TcSymbol *name);
TcBdd tc_variable_guard(TcFactUser *user, const TcVariableTest *test);
/* The runs whose flags either side allows. It narrows as more flags are named. */
TcBdd tc_allowed_stories(TcSpace *space);

#endif
