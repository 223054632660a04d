/* The state of one contract's search for faults: what is to be searched, what is known so far, and what has been found.
 */
#ifndef TC_SEARCH_VERIFY_VERIFICATION_H
#define TC_SEARCH_VERIFY_VERIFICATION_H

#include "search/space/footprint.h"

/* What to search, by index: a shard's share, or what an edit can touch. An expectation that is asked of each NPC goes
 * with the NPC. */
typedef struct TcScope {
  bool *npcs, *places, *expectations, *shared_rules;
  bool has_scenarios;
} TcScope;

/* An empty one. */
TcScope tc_new_scope(TcArena *arena, const TcContract *contract);
/* Adds all that is a shard's: part `index`, from 1, of `count`. */
void tc_add_shard(TcScope *scope, const TcContract *contract, int index, int count);

typedef struct TcNpcStatus {
  bool has_faulty_plan;  /* Its gaps, trips and unused blocks would only follow from that. */
  bool lacks_route;      /* Validation has said so. */
  bool is_explored;      /* Its winners and its attendance have been noted. */
  int questions_done;    /* So that a second try at its part goes on from there. */
  TcShortfall shortfall; /* Of those questions. */
  const TcSearchPart *part;
} TcNpcStatus;

typedef struct TcVerification {
  TcSearch *search;
  const TcSide *side;
  TcWorld *world;
  TcScope scope;
  TcScope authored_scope;     /* What to judge in the authored scenarios, whose events can touch anything. */
  uint64_t authored_findings; /* A hash of what only they showed. */
  TcFootprints *footprints;   /* NULL until tc_footprints_of. */

  TcIssues *issues;
  TcIssues witnessed; /* Holds no issues: it has seen the faults that have their scenario. */
  TcMap validated;    /* From a fault to the index of validation's issue. */
  TcMap gap_ends;     /* Where in the file the reported gaps start and end. */
  TcMap winners;      /* The variants, blocks and rules that win on some day. */
  TcNpcStatus *statuses;
  int first_unexplored; /* No NPC before this one is. */
  bool has_played_scenarios;

  /* The indexes of the valid expectations: those that name an NPC, those that only visitors of a place can affect, and
   * the rest. */
  TcIndexes *expectations_by_npc, *expectations_by_place, general_expectations;
  struct TcAttendances *attendances;
} TcVerification;

/* `issues` hold validation's, and will get the findings. The scope is empty. */
TcVerification *tc_new_verification(TcSearch *search, const TcSide *side, TcIssues *issues);
const TcFootprints *tc_footprints_of(TcVerification *verification);

/* Whether an NPC can matter to an expectation only by standing at one of its locations. */
bool tc_is_about_visitors(const TcExpectation *expectation);
/* In order, all who could matter to it. */
TcActors tc_actors_for(TcVerification *verification, TcArena *arena, const TcExpectation *expectation);

/* An empty list, in which only faults that have no witness yet are new. */
TcIssues tc_draft_issues(TcVerification *verification, TcArena *arena);
static inline bool tc_has_witness(const TcVerification *verification, TcIssueKey key) {
  return tc_was_seen(&verification->witnessed, key);
}
/* Moves an issue into the result, with a scenario as JSON. Both must be in the search's arena. */
void tc_keep_finding(TcVerification *verification, const TcIssue *found, const char *scenario);

#endif
