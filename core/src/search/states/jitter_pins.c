#include "search/states/jitter_pins.h"

void tc_pin_crossing(const TcStateGraph *graph, const TcPlanEdge *edge, int minute, TcCase *found) {
  /* Every boundary before the run counts as crossed at its first minute. */
  int boundary = tc_max(edge->earliest, tc_min(minute ? minute : tc_min(edge->on_time, 0), edge->latest));
  if (boundary == edge->on_time) return;
  TcChoice choice = {.kind = TC_CHOICE_JITTER, .npc = graph->actor->npc, .minute = edge->authored};
  choice.shift = boundary == edge->earliest ? TC_SHIFT_EARLIEST
                 : boundary == edge->latest ? TC_SHIFT_LATEST
                                            : TC_SHIFT_EXACT;
  choice.shift_minutes = boundary - edge->on_time;
  tc_add_choice(found, choice);
}

void tc_pin_staying(const TcStateGraph *graph, const TcPlanNode *node, int minute, const bool *run, TcCase *found) {
  for (int i = 0; i < node->out.count; i++) {
    const TcPlanEdge *edge = node->out.items[i];
    if (edge->on_time <= minute && tc_bdd_holds(&graph->space->bdds, edge->guard, run))
      tc_pin_crossing(graph, edge, edge->latest, found);
  }
}
