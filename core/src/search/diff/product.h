/* Two versions of an NPC side by side, as one state graph. They share the date, the story, the weather and the draws
 * that both have. Where both have the same boundary they share its jitter, and other boundaries are on time.
 *
 * After a move in which they differ, the older is put where the newer is. So the first difference on any path is a real
 * one, and its after-effects do not multiply the states. */
#ifndef TC_SEARCH_DIFF_PRODUCT_H
#define TC_SEARCH_DIFF_PRODUCT_H

#include "search/diff/behavior.h"
#include "search/states/state_graph.h"

typedef struct TcProduct {
  TcStateGraph *graph;
  bool has_unlike_jitter; /* It can move some boundary in only one version, or not as far. */
} TcProduct;

/* `actors` is by side. With a `shift` of Earliest or Latest, every boundary of both is fixed there. Without `is_exact`,
 * the older is put where the newer is after every move, which loses the differences that build up unseen along a road.
 */
TcProduct tc_explore_product(TcSpace *space, const TcActor *const *actors, TcShift shift, bool is_exact);
/* Sets `behaviors`, by side, for a move in which the two differ. */
void tc_behaviors_in(const TcSpace *space, const TcPhase *phase, const TcMove *move, TcBehavior *behaviors);

#endif
