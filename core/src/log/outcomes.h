/* Stands in for the seed while the outcomes of one NPC's chance, jitter and picks are searched.
 *
 * A draw is one chance on one day, one interval's pick, or one boundary's jitter. A branch of the search holds what it
 * has settled of the draws so far. A step of the simulation is played again and again, with another answer each time to
 * the draws that it asks about, until all have been tried. Jitter is never asked for by how much: only whether the
 * change of block has come yet.
 *
 * Two branches in one state can be merged if they agree on the draws that will be asked about again. Which those are is
 * guessed, and a guess that proves short is corrected, so that a second search is exact. */
#ifndef TC_LOG_OUTCOMES_H
#define TC_LOG_OUTCOMES_H

#include "sim/npc_sim.h"

typedef enum TcDrawKind { TC_CHANCE_DRAW, TC_PICK_DRAW, TC_JITTER_DRAW, TC_DRAW_KIND_COUNT } TcDrawKind;

typedef struct TcDraw {
  TcDrawKind kind;
  const TcVariant *variant; /* A chance's. */
  TcOccurrence occurrence;  /* A pick's. A chance has only its day. */
  int minute;               /* As authored: jitter's boundary, or the end of a pick's interval. */
  int first_asked;
  int last_asked; /* Until this minute, branches that differ in it are kept apart. */
  int value;      /* Once a branch has been adopted: 1 if a chance comes up, a stop's index, or minutes. Or TC_UNSET. */
} TcDraw;

/* What a branch knows of a draw's value, and through `earlier` of the others of its kind. */
typedef struct TcOutcome {
  int draw;
  int least, most;
  int minute;     /* When it was settled. */
  int last_asked; /* The latest of its draw's and of the earlier ones'. */
  const struct TcOutcome *earlier;
} TcOutcome;

/* The jitter that ends the current stretch. The plan has the latest end, until the search brings that forward. */
typedef struct TcOpenEnd {
  bool is_open;
  int draw;
  int unmoved; /* The end with no jitter. */
  int least, most;
} TcOpenEnd;

/* It owns no memory, and may be copied. */
typedef struct TcBranch {
  const TcOutcome *outcomes[TC_DRAW_KIND_COUNT];
  TcOpenEnd end;
} TcBranch;

typedef struct TcChoice {
  int value, count;
  bool matters;
} TcChoice;

typedef struct TcAskedPick {
  int draw;
  int choice; /* Its index, or TC_NONE if it was settled already. */
} TcAskedPick;

typedef struct TcOutcomes {
  TcChooser chooser;
  TC_LIST(TcDraw) draws;
  bool has_merged_too_soon; /* A draw was asked about after its `last_asked`, so the search must be made again. */

  /* Private from here on. */
  TcArena *arena, *branch_arena;
  TcMap draw_by_key;
  bool has_arrive_by;
  TcBranch *branch; /* NULL once one has been adopted. */
  int minute;
  TC_LIST(TcChoice) choices; /* The answers to the current step. */
  int choices_made;
  TC_LIST(TcAskedPick) picks;
} TcOutcomes;

/* `branch_arena` holds the branches' outcomes. */
void tc_init_outcomes(TcOutcomes *outcomes, const TcNpc *npc, TcArena *arena, TcArena *branch_arena);

/* Comes before each playing of a step, which adds to the branch. `sim` is NULL if the step is the first. */
void tc_begin_step(TcOutcomes *outcomes, TcBranch *branch, TcNpcSim *sim, int minute);
/* Comes after it. Returns whether it is to be played again. */
bool tc_end_step(TcOutcomes *outcomes);
/* Gives up the answers to a step that are still to be tried. */
static inline void tc_abandon_step(TcOutcomes *outcomes) { outcomes->choices.count = 0; }

/* The first minute at which jitter may still end the branch's stretch, or TC_NEVER. */
int tc_next_possible_end(const TcBranch *branch);
/* The same for two branches if nothing that they have settled can set them apart from this minute on. */
uint64_t tc_branch_key(const TcOutcomes *outcomes, const TcBranch *branch, int minute);
/* Gives the draws their values. From then on the chooser answers with those. */
void tc_adopt_branch(TcOutcomes *outcomes, const TcBranch *branch);

#endif
