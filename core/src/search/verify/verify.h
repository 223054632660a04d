/* The search for faults. Each kind of question has a file. */
#ifndef TC_SEARCH_VERIFY_VERIFY_H
#define TC_SEARCH_VERIFY_VERIFY_H

#include "search/space/outcomes.h"
#include "sim/expectations.h"

/* What validation and the search have learnt of an NPC. */
typedef struct TcStanding {
  bool has_faulty_plan; /* Its gaps, trips and unused blocks would only be echoes of that. */
  bool lacks_route;     /* Validation has said so. */
  bool is_swept;        /* All of its days have been played. */
} TcStanding;

typedef TC_LIST(const TcActor *) TcActors;

typedef struct TcVerification {
  TcSearch *search;
  TcSide side;
  TcIssues *issues;
  TcIssues witnessed; /* Holds no issues: it has seen the faults that have their scenario. */
  TcMap validated;    /* From a fault to the index of validation's issue. */
  TcMap gap_ends;     /* Where in the file the reported gaps start and end. */
  TcMap winners;      /* The addresses of the variants, blocks and rules that have been seen to win. */
  TcStanding *standings;
  TcActors *visitors;  /* For each place, once tc_visitors_of has been asked. */
  TcMap refuges;       /* The pairs of an NPC and a place to which the weather can send it. */
  bool lacks_visitors; /* The budget ran out while they were being listed. */
  bool has_one_way_route, has_played_scenarios;
} TcVerification;

/* Adds its findings to `issues`, which hold validation's. The contract's `ignore` is applied to both. */
void tc_verify_world(TcSearch *search, TcSide side, TcIssues *issues);

/* A question whose answers are issues. */
typedef struct TcInquiry {
  TcQuestion question;
  TcVerification *verification;
  /* Reports the faults that the cast's timelines show. It gives each a key and a minute. */
  void (*judge)(struct TcInquiry *inquiry, TcIssues *issues, const TcCompiledScenario *script,
                const TcTimeline *timelines);
} TcInquiry;

/* witness.c: plays the trial, and reports each new fault with the simplest trial that still shows it. Returns whether
 * there was any. */
bool tc_examine(TcInquiry *inquiry, const TcTrial *trial);
/* An empty list, in which only faults that have no witness yet are new. */
TcIssues tc_draft_issues(TcVerification *verification, TcArena *arena);
bool tc_is_unwitnessed(TcVerification *verification, TcCode code, uint64_t subject);
/* Moves an issue into the result, with its witness. It must be in the search's arena. */
void tc_keep_finding(TcVerification *verification, const TcIssue *issue, const TcScenario *scenario);
/* Ends the messages from index `first` on with the day on which they show. */
void tc_say_days(TcIssues *issues, int first, const TcCalendar *calendar, const TcCompiledScenario *script);

/* alone.c: plays all of an NPC's days, for the winners and, unless `is_silent`, for the faults that need nobody else.
 */
void tc_sweep_npc(TcVerification *verification, const TcActor *actor, bool is_silent);
void tc_judge_npc(TcVerification *verification, TcIssues *issues, const TcCompiledScenario *script,
                  const TcTimeline *timeline);
void tc_note_gap(TcVerification *verification, const TcIssue *issue);

/* together.c */
void tc_sweep_place(TcVerification *verification, int place);
void tc_sweep_expectation(TcVerification *verification, const TcExpectation *expectation);
/* Each judges one place or expectation, by the occupancy of a run. */
void tc_judge_place(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *script,
                    const TcOccupancy *occupancy, int place);
void tc_judge_expectation(const TcVerification *verification, TcIssues *issues, const TcCompiledScenario *script,
                          const TcOccupancy *occupancy, const TcExpectation *expectation);

/* visitors.c: the NPCs whom a block or the weather can send to a place. */
TcActors tc_visitors_of(TcVerification *verification, int place);
/* Whether the weather can send the NPC there, once tc_visitors_of has been asked about any place. */
bool tc_is_refuge_of(const TcVerification *verification, const TcActor *actor, int place);

/* authored.c */
void tc_play_scenarios(TcVerification *verification);

/* winners.c */
void tc_note_winners(TcVerification *verification, const TcCompiledScenario *script, const TcTimeline *timeline);
bool tc_has_won(const TcVerification *verification, const void *record);
/* Looks among the NPCs that have one of the contract's own rules for a day on which it wins. */
void tc_sweep_shared_rule(TcVerification *verification, const TcWeatherRule *rule);
/* Reports what has not won, of the NPCs that have been swept and of the rules that they share. */
void tc_report_losers(TcVerification *verification);

#endif
