/* A question about some NPCs: is there a run, and a minute of it, in which enough of them make a move that counts?
 *
 * NPCs never steer one another. They share only the date, the story and the weather, so each gives the set of runs in
 * which it can count, and the sets are then combined. */
#ifndef TC_SEARCH_STATES_QUESTION_H
#define TC_SEARCH_STATES_QUESTION_H

#include "search/common/minutes.h"
#include "search/states/reachability.h"

/* The minutes at which an NPC may count: in any weather, and in none. */
typedef struct TcMayCount {
  TcMinuteSet ever, without_weather;
} TcMayCount;

typedef struct TcMember {
  const TcActor *actor;
  /* If these are given, they spare exploring the NPC's states. It surely counts outside `may_not`. */
  const TcMayCount *may, *may_not;
  TcStateGraph *graph;   /* NULL until it is needed, unless it is given. */
  struct TcBound *bound; /* Private. */
} TcMember;

/* How far to go before answering no. Only the last makes that a proof. */
typedef enum TcEffort { TC_TRY_STEADY_WEATHER, TC_TRY_ONE_CHANGE, TC_TRY_EVERYTHING } TcEffort;

typedef struct TcQuestion TcQuestion;
typedef bool TcCounts(const TcQuestion *question, const TcMember *member, const TcPhase *phase, const TcMove *move);

struct TcQuestion {
  TcSpace *space;
  TC_LIST(TcMember) members;
  int needed;
  TcCounts *counts;
  const void *subject;              /* For `counts`. */
  const TcExpectation *expectation; /* If not NULL, only the minutes in which it applies are asked about. */
  TcMinuteSet minutes;              /* Those to ask about. */
  TcBdd runs;                       /* The same for runs. */
  TcEffort effort;

  TC_LIST(struct TcTerm) applicability; /* Private: where the expectation applies. */
};

/* One that asks about every minute of every run. */
TcQuestion tc_new_question(TcSpace *space, int needed, TcCounts *counts, const void *subject);
/* The same with one member. */
TcQuestion tc_question_about(TcStateGraph *graph, TcCounts *counts, const void *subject);
/* Adds to `may` the minutes of a move. */
void tc_note_move(TcSpace *space, TcMayCount *may, const TcPossibleMove *possible);

#endif
