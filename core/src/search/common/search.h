/* What `verify` and `diff` share from first to last: memory, the budget, and the parts among which it is divided.
 * docs/search.md says how the search works. */
#ifndef TC_SEARCH_COMMON_SEARCH_H
#define TC_SEARCH_COMMON_SEARCH_H

#include "base/numbers.h"
#include "search/common/budget.h"
#include "json/result.h"

/* Every run that is searched has two days. */
enum { TC_RUN_DAYS = 2, TC_RUN_MINUTES = TC_RUN_DAYS * TC_DAY };

/* Ten years. Later dates are left to the rest of the search. */
enum { TC_MOST_PLAIN_DATES = 3660 };

/* Something that can be searched apart from the rest, such as one NPC or one place. */
typedef struct TcSearchPart {
  const char *subject; /* As in "the capacity of". */
  const TcSymbol *id;  /* What follows that, or NULL. */
  void (*search)(void *context, int index);
  void *context;
  int index;

  TcShortfall shortfall;
  int64_t allowance; /* The most steps that it has been given. */
} TcSearchPart;

typedef TC_LIST(TcSearchPart) TcSearchParts;

typedef struct TcSearch {
  TcArena *arena, *scratch;
  TcArena *part_arena;   /* Freed after each part. */
  TcArena *replay_arena; /* For scenarios and timelines, by marks and rewinds. */
  TcBudget budget;
  double days;         /* The budget as the user states it. */
  double default_days; /* What that would be if the user did not. */
  int64_t last_step;
  TcSearchParts unfinished;
  bool has_lost_issues;   /* A contract has more than can be listed, and so than can be compared. */
  bool has_unpaired_npcs; /* Their ids are missing or repeated. */
} TcSearch;

/* The default budget grows with `blocks`. */
TcSearch tc_begin_search(TcCall *call, TcSearchOptions options, int blocks);
/* Searches the parts with one share, of `shares`, of the budget that is left. A hopeless part starves no other. */
void tc_search_parts(TcSearch *search, TcSearchParts parts, int shares);
/* Searches a part with a budget of its own: the default, or the user's if that is more. It must only do early what
 * other parts would do, as nothing is said if it is unfinished. */
void tc_search_beside_budget(TcSearch *search, TcSearchPart part);

#endif
