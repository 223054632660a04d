#include "contract/road_records.h"

#include "contract/floor_plan_records.h"
#include "contract/schedule_records.h"
#include "contract/times.h"

#define RECORD TcWaypoint
static const TcField waypoint_fields[] = {
    TC_FIELD("waypointId", id, ID, .ids = TC_PLACE_IDS, .flags = TC_REQUIRED | TC_OWN_ID | TC_INVALIDATES_RECORD,
             TC_DOC("Routes may name it; blocks may not.")),
    TC_FIELD("position", position, POINT, TC_DOC("Where it is drawn.")),
    TC_FIELD("name", name, NOTE, TC_DOC("A display name.")),
};
const TcRecordType tc_waypoint_type = TC_RECORD_TYPE("a waypoint", waypoint_fields, NULL);
#undef RECORD

static void finish_closure(TcReader *reader, void *record) {
  TcClosure *closure = record;
  if (!closure->record.is_invalid)
    closure->window = tc_read_open_window(reader, &closure->record, closure->start, closure->end);
}

#define RECORD TcClosure
static const TcField closure_fields[] = {
    TC_FIELD("start", start, TIME, .flags = TC_INVALIDATES_RECORD, .alias = "startTime",
             TC_DOC("When it starts. Default: the start of the game day.")),
    TC_FIELD("end", end, TIME, .flags = TC_INVALIDATES_RECORD, .alias = "endTime",
             TC_DOC("When it ends. Default: the end of the game day.")),
    TC_FIELD("when", when, RECORD, .flags = TC_INVALIDATES_RECORD, .record_type = &tc_when_type,
             TC_DOC("When it applies. Its weather is that of each minute.")),
};
static const TcRecordType closure_type = {.name = "a closure",
                                          .size = TC_RECORD_SIZE,
                                          .fields = closure_fields,
                                          .field_count = TC_COUNT(closure_fields),
                                          .finish = finish_closure,
                                          .unknown_key_effect =
                                              ", and the route is closed for longer. A condition goes under \"when\""};
#undef RECORD

static void finish_route(TcReader *reader, void *record) {
  TcRoute *route = record;
  /* So that it can still be walked, and is not reported again as missing. */
  if (route->minutes == TC_UNSET && tc_field_is_faulty(reader, &route->minutes)) route->minutes = 1;
}

static const TcRange route_minutes_range = {.min = 1, .max = TC_MAX_ROUTE_MINUTES, .is_whole = true};

#define RECORD TcRoute
static const TcField route_fields[] = {
    TC_FIELD("from", from, ID, .ids = TC_PLACE_IDS, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD,
             TC_DOC("A location or a waypoint.")),
    TC_FIELD("to", to, ID, .ids = TC_PLACE_IDS, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD,
             TC_DOC("A location or a waypoint.")),
    TC_FIELD("minutes", minutes, INT, .range = &route_minutes_range, .default_value = TC_UNSET,
             TC_DOC("How long it takes to walk. Default: its length over the contract's unitsPerMinute, rounded up.")),
    TC_FIELD("oneWay", one_way, BOOL, TC_DOC("It cannot be walked back.")),
    TC_FIELD("closed", closures, RECORD, .flags = TC_IS_LIST, .record_type = &closure_type,
             TC_DOC("When nobody can set off along it.")),
    TC_FIELD("path", path, RECORD, .flags = TC_IS_LIST, .record_type = &tc_path_leg_type,
             TC_DOC("The walk from its start to its end, with a leg for each area. It is only drawn.")),
};
const TcRecordType tc_route_type = TC_RECORD_TYPE("a route", route_fields, finish_route);
#undef RECORD
