/* What the unmodded game has: its calendar, weather, festivals, NPCs and maps, and the variables for its state. */
#ifndef TC_STARDEW_GAME_H
#define TC_STARDEW_GAME_H

#include "import/stardew/cases.h"

/* The values of the season variable. */
enum { SDV_SPRING, SDV_SUMMER, SDV_FALL, SDV_WINTER };
enum { SDV_DAYS_IN_WEEK = 7, SDV_DAYS_IN_SEASON = 28, SDV_MAX_HEARTS = 14 };
/* A set of the date variable's values. Every season starts on a Monday, so a shift gives any other weekday. */
enum { SDV_MONDAYS = 1 << 0 | 1 << 7 | 1 << 14 | 1 << 21 };

/* The weather variable's values are a contract's weather types. Each of the game's weathers is a set of them. */
#define SDV_WEATHER_TYPES "None,Sunny,Clear,Fog,Cloudy,Rain,Storm,Snow,ExtremeCold"
enum {
  SDV_SUNNY = 1 << 0 | 1 << 1 | 1 << 2 | 1 << 3, /* None, Sunny, Clear, Fog */
  SDV_WINDY = 1 << 4,                            /* Cloudy */
  SDV_RAINY = 1 << 5,
  SDV_STORMY = 1 << 6,
  SDV_SNOWY = 1 << 7 | 1 << 8 /* Snow, ExtremeCold */
};

/* A spouse's day starts and ends on the bus stop's road to the farm. */
enum { SDV_BUS_STOP_ROAD_Y = 23, SDV_SPOUSE_START_X = 10, SDV_SPOUSE_BED_X = 9 };
/* No map is more tiles wide or high than this. */
enum { SDV_LARGEST_MAP = 250 };

/* Up, right, down or left. */
static inline bool tc_sdv_is_facing(int number) { return number >= 0 && number <= 3; }

/* Lists for tc_sdv_name_index. A schedule's keys have the short weekdays, and Content Patcher the full ones. */
#define SDV_SEASONS "spring,summer,fall,winter"
#define SDV_WEEKDAYS "Mon,Tue,Wed,Thu,Fri,Sat,Sun"
#define SDV_FULL_WEEKDAYS "Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday"
extern const char tc_sdv_base_game_npcs[], tc_sdv_outdoor_maps[], tc_sdv_indoor_maps[];

static inline bool tc_sdv_is_game_map(const char *name) {
  return tc_sdv_is_listed(tc_sdv_outdoor_maps, name) || tc_sdv_is_listed(tc_sdv_indoor_maps, name);
}

/* An NPC walks 13.125 tiles in a tick of ten minutes, which is 21 tiles in 16 minutes. */
enum { SDV_TICK = 10, SDV_PACE_TILES = 21, SDV_PACE_MINUTES = 16 };

static inline int tc_sdv_walk_minutes(int steps) {
  return (steps * SDV_PACE_MINUTES + SDV_PACE_TILES - 1) / SDV_PACE_TILES;
}
/* How much earlier the game has it leave for a time to arrive by: the walk, to the nearest tick. */
static inline int tc_sdv_lead_minutes(int steps) {
  int tiles_in_ticks = SDV_PACE_TILES * SDV_TICK;
  return (steps * SDV_PACE_MINUTES + tiles_in_ticks / 2 - 1) / tiles_in_ticks * SDV_TICK;
}

/* A passive festival, such as the Night Market, which has schedule keys of its own. */
struct SdvFestival {
  const char *name;
  int season; /* -1 if it is not known. */
  int first_date, last_date;
  const char *flag; /* What else it needs, or NULL. */
};

/* Adds the game's own variables and festivals. */
void tc_sdv_add_base_game(SdvMod *mod);

SdvVariable *tc_sdv_married_variable(SdvMod *mod, const char *npc);
/* Its value number i is i hearts. */
SdvVariable *tc_sdv_hearts_variable(SdvMod *mod, const char *npc);
SdvVariable *tc_sdv_year_variable(SdvMod *mod);
/* Green rain falls only in summer, whatever its flag says. */
SdvCondition tc_sdv_green_rain_condition(SdvMod *mod);
/* Whether anything read so far depends on green rain. */
bool tc_sdv_uses_green_rain(SdvMod *mod);

/* The value of Content Patcher's DayEvent token: the name of today's festival, or "". */
const char *tc_sdv_branch_on_day_event(SdvCases *cases);
bool tc_sdv_has_day_event(SdvValueSet seasons, SdvValueSet dates);
/* False if one is a wedding or a mod's festival, which have no date here. */
bool tc_sdv_knows_day_events(SdvStrings names);

#endif
