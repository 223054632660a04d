/* A game's log as it was read. Its minutes count from the start of the calendar's day 1 until log/scenario.h moves them
 * to the start of the run. */
#ifndef TC_LOG_LOG_H
#define TC_LOG_LOG_H

#include "contract/contract.h"

/* Where an NPC is: a place's index, or one of these. */
enum { TC_ON_THE_ROAD = TC_NONE, TC_AWAY = -2 };

/* A sighting: a row that says where an NPC was. */
typedef struct TcSightingRow {
  int minute;
  int where;
  TcSourceOffset at;
  int line;
  bool is_right; /* Once it has been judged. */
} TcSightingRow;

typedef TC_LIST(TcSightingRow) TcSightingRows;

typedef struct TcWeatherRow {
  int minute;
  TcWeatherState state; /* Its type may be TC_WEATHER_NONE. */
} TcWeatherRow;

/* A row that starts an event, or ends one. */
typedef struct TcEventRow {
  int minute;
  TcEvent event;
  bool is_in_state; /* It is part of an NPC's whole state, and starts an event only if another row ends that. */
} TcEventRow;

/* A row that says which type of weather its day counts as. */
typedef struct TcDayWeatherRow {
  int minute;
  int type;
} TcDayWeatherRow;

typedef struct TcLog {
  TcSourceOffset at;
  TcSightingRows *sightings; /* By NPC. */
  TC_LIST(TcWeatherRow) weather;
  TC_LIST(TcDayWeatherRow) day_weather;
  TC_LIST(TcStoryChange) changes;
  TC_LIST(TcEventRow) events;
  int row_count, sighting_count;
  int first_minute, last_minute; /* Of the rows that are in those lists. */
  TcSourceOffset last_at;        /* The latest such row; 0 if there is none. */
} TcLog;

#endif
