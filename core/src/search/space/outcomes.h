/* The ways that flags, chance and jitter can fall for an NPC, on a trial's day and under its sky. */
#ifndef TC_SEARCH_SPACE_OUTCOMES_H
#define TC_SEARCH_SPACE_OUTCOMES_H

#include "search/space/question.h"

/* Adds a flag to the trial's choices. Returns false, and adds nothing, if those already made rule it out. */
bool tc_choose_flag(TcQuestion *question, int flag, bool value);
bool tc_can_choose_flag(const TcSearch *search, int flag, bool value);
/* Takes back all but the first `count` choices. */
void tc_unchoose(TcQuestion *question, int count);

/* A variant whose date and weather are right on one of the trial's days. */
typedef struct TcCandidate {
  const TcMember *member;
  const TcVariant *variant;
  int day;
} TcCandidate;

typedef struct TcOutcomes {
  TcQuestion *question;
  const TcMember *members;
  int member_count;
  /* Outcomes with one key have one timeline, on whatever day of the calendar. */
  uint64_t key;

  TC_LIST(TcCandidate) candidates; /* Private from here on. */
  uint64_t key_of_sky, key_of_variants;
  int first_choice, first_jitter_choice;
  int jitter, jitter_count;
  TcArenaMark played;
} TcOutcomes;

/* For one member, or for two versions of one NPC. */
TcOutcomes tc_outcomes(TcQuestion *question, const TcMember *members, int count);
/* Puts the next outcome in the trial's choices, and frees what was played for the last. Only flags and chances that
 * some variant gets as far as asking about are chosen, and an outcome comes after those that have less set. Call it
 * until it returns false. */
bool tc_next_outcome(TcOutcomes *outcomes);

#endif
