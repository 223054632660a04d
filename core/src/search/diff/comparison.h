/* The state of a comparison of two contracts: their NPCs in pairs, and the changes found so far. */
#ifndef TC_SEARCH_DIFF_COMPARISON_H
#define TC_SEARCH_DIFF_COMPARISON_H

#include "search/common/search.h"
#include "search/space/side.h"

typedef struct TcNpcChange {
  const char *kind; /* NULL for a change in behaviour. */
  const char *before, *after;
  const char *what;          /* As in `Work at "forge" until 17:00, was 16:00`. */
  const char *circumstances; /* As in ", in rain". */
  const char *scenario;      /* As JSON, or NULL. */
  int start, end;
  bool is_walk;
  TcIndexes days; /* Those of the pair's period on which it shows. With none, the message names no days. */
} TcNpcChange;

/* An NPC, in either contract or both. */
typedef struct TcPair {
  const TcNpc *npc; /* Its latest version. */
  const TcActor *actors[TC_SIDES];
  bool is_touched; /* The edit may have altered what it does, or its faults. */
  int period;      /* After how many days both versions repeat. */
  TC_LIST(TcNpcChange) changes;
  /* The first difference that would usually only follow from another. It is told if there is no other. */
  TcNpcChange side_effect;
  bool has_told_walk; /* The walks that a changed route alters make one change. */
  int changed_walks;
} TcPair;

typedef struct TcDiffing {
  TcSearch *search;
  const TcSide *sides;
  TC_LIST(TcPair) pairs;
  bool has_same_terrain;
  TcMap explained; /* The causes that a change tells of, by day. */
} TcDiffing;

static inline bool tc_is_in_both(const TcPair *pair) { return pair->actors[TC_OLDER] && pair->actors[TC_NEWER]; }

#endif
