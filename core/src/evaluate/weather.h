/* The weather evaluator: the rule that matches the request's weather, its command, and the event that a game should
 * pass on to the interruption evaluator. */
#ifndef TC_EVALUATE_WEATHER_H
#define TC_EVALUATE_WEATHER_H

#include "evaluate/evaluation.h"

extern const TcOperation tc_weather_evaluator;

#endif
