/* What `verify` and `diff` share from first to last: memory, the budget, and the flags that can be set. */
#ifndef TC_SEARCH_SPACE_SEARCH_H
#define TC_SEARCH_SPACE_SEARCH_H

#include "rules/world.h"
#include "json/result.h"

#define TC_BLANK_SEARCH ",\"exhaustive\":false,\"cases\":0,\"covered\":[],\"notCovered\":[]"

/* Work is counted in steps, each about as dear as one decision of one NPC. */
enum { TC_STEPS_A_DAY = 16 };

typedef struct TcFlag {
  TcSymbol *name;
  TC_LIST(int) groups; /* Those of `exclusiveFlags` that it is in. */
  int uses;            /* By the conditions of the present question. */
  bool is_decided, is_set;
} TcFlag;

typedef struct TcSearch {
  TcArena *arena, *scratch;
  TcArena *asked;  /* Freed after each question. */
  TcArena *played; /* For scripts and timelines, by marks and rewinds. */
  TcSearchOptions options;

  int64_t steps, budget;
  int64_t allowance; /* The step at which the present question must stop. */
  int64_t next_report;
  int agendas;          /* Still to be worked through. */
  int most_set;         /* How many flags and chances an NPC may have come true at once. */
  bool is_partial;      /* Something of the present question was passed over. */
  int done, total;      /* Questions. */
  bool has_lost_issues; /* A contract has more than can be listed, and so than can be compared. */
  unsigned unsearched;  /* A bit for each TcUnsearched that a contract uses. */
  TcText left;          /* The first few that were not answered. */

  const TcCalendar *calendar; /* The last contract's: scenarios and words use it. */
  int cycle;                  /* Days until every contract's calendar repeats, at most TC_MAX_DAY. */
  TC_LIST(TcFlag) flags;      /* Of every contract, by name. */
  TC_LIST(bool) group_is_taken;
} TcSearch;

/* A contract, as a search sees it. */
typedef struct TcSide {
  TcWorld *world;
  int *flags; /* For each of the contract's, its index in the search's. */
} TcSide;

/* The default budget grows with `blocks`, and with the number of agendas that are to share it. */
TcSearch tc_begin_search(TcCall *call, TcSearchOptions options, int blocks, int agendas);
/* `other` is the side that was added before, or NULL. */
TcSide tc_add_side(TcSearch *search, TcWorld *world, const TcSide *other);
void tc_forget_sides(TcSearch *search);

/* Counts some work, and says whether the present question may go on. */
bool tc_spend(TcSearch *search, int steps);

/* Questions that can be answered apart. */
typedef struct TcAgenda {
  int count;
  void *context;
  void (*ask)(void *context, int index);
  void (*say)(TcText *text, void *context, int index); /* What it is about, as in `the days of "mara"`. */
} TcAgenda;

/* Whether a numbered thing is this shard's to look at. */
bool tc_is_in_shard(const TcSearch *search, int index);
/* Shares out the budget so that a hopeless question starves no other. */
void tc_work_through(TcSearch *search, const TcAgenda *agenda);
static inline bool tc_is_exhaustive(const TcSearch *search) {
  return search->done == search->total && search->cycle < TC_MAX_DAY && !search->has_lost_issues && !search->unsearched;
}

/* coverage.c: writes `exhaustive`, `cases`, `covered` and `notCovered`. */
void tc_put_coverage(TcText *out, const TcSearch *search);

#endif
