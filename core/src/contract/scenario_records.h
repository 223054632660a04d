/* The field tables of a scenario, its weather, its events and its pins, and of the run that a request is part of. */
#ifndef TC_CONTRACT_SCENARIO_RECORDS_H
#define TC_CONTRACT_SCENARIO_RECORDS_H

#include "contract/fields.h"

extern const TcRecordType tc_scenario_type, tc_story_change_type;
/* A weather state and an event with no times, as a request has them. */
extern const TcRecordType tc_weather_state_type, tc_event_type;
/* An event as a live run is given it: with no times, but with an NPC. */
extern const TcRecordType tc_raised_event_type;
extern const TcRecordType tc_request_run_type;

#endif
