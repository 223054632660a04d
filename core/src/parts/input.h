/* How a TcInput stands for a list of parts: its `bytes` are the list, and its `size` is a mark plus their number and,
 * if it is not ours, the size of one. The mark is half of all memory, which no document's size comes near. */
#ifndef TC_PARTS_INPUT_H
#define TC_PARTS_INPUT_H

#include "base/arena.h"

enum { TC_MAX_NAMED_PARTS = 200000, TC_MAX_READ_PARTS = 20000 };

typedef struct TcParts {
  const TcPart *items;
  int count;          /* One past the limit stands for any more. */
  bool is_unreadable; /* They are of a version that cannot be read, and `count` is 0. */
} TcParts;

/* With no `items` if the input is one document. Parts of another version are converted in the arena. */
TcParts tc_parts_of(TcArena *arena, TcInput input);
/* A copy, parts and all, that outlasts the call. What is past a limit is not copied, as it is refused unread. */
TcInput tc_copy_input(TcArena *arena, TcInput input);

#endif
