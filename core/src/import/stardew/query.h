/* Evaluates Content Patcher's Query expressions: arithmetic, comparisons, IN, AND, OR and NOT. The parser works by
 * precedence climbing, and computes each value as it goes. */
#ifndef TC_STARDEW_QUERY_H
#define TC_STARDEW_QUERY_H

#include "base/arena.h"

/* The value of an expression with no tokens left in it, or NULL if it cannot be worked out. */
const char *tc_sdv_evaluate_query(TcArena *arena, const char *expression);

#endif
