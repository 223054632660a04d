/* The path evaluator: the quickest way from the request's current location to its target. */
#ifndef TC_EVALUATE_PATH_H
#define TC_EVALUATE_PATH_H

#include "evaluate/evaluation.h"

extern const TcOperation tc_path_evaluator;

/* Writes `path` and `minutes`, for an NPC that is `leg_minutes_left` short of `from`. */
void tc_put_path(TcText *out, const TcTraveller *traveller, int from, int to, int leg_minutes_left);

#endif
