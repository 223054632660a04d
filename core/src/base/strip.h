/* Overlapping ranges of minutes, flattened into who is on top when. Blocks and events both use it. */
#ifndef TC_BASE_STRIP_H
#define TC_BASE_STRIP_H

#include "base/sort.h"

typedef struct TcPiece {
  int end, start;
  int top, beneath; /* The items of the best range here and of the next best, which may be -1. */
} TcPiece;

/* In order, with no overlaps. Minutes that no range covers have no piece. */
typedef struct TcStrip {
  const TcPiece *items;
  int count;
} TcStrip;

/* `ranges` come best first, each as a piece with its item in `top`. None may be empty. */
TcStrip tc_flatten(TcArena *arena, TcArena *scratch, const TcPiece *ranges, int count);

/* The piece that covers a minute, or NULL. Lowers `*until` to the next minute at which the answer changes. The strip's
 * minute 0 is the caller's minute `origin`. */
static inline const TcPiece *tc_piece_at(TcStrip strip, int origin, int minute, int *until) {
  minute -= origin;
  if (!strip.count || strip.items[strip.count - 1].end <= minute) return NULL;
  const TcPiece *piece = &strip.items[TC_FIRST_ABOVE(strip, minute)];
  int change = origin + (piece->start > minute ? piece->start : piece->end);
  if (change < *until) *until = change;
  return piece->start > minute ? NULL : piece;
}

#endif
