/* What the unmodded game has: its calendar, weather, festivals, villagers and maps. */
#ifndef TC_STARDEW_GAME_H
#define TC_STARDEW_GAME_H

#include "import/stardew/mod.h"

enum { SDV_SPRING, SDV_SUMMER, SDV_FALL, SDV_WINTER };
enum { SDV_DAYS_IN_SEASON = 28, SDV_MONDAYS = 0x204081, SDV_MAX_HEARTS = 14 };
/* The values of the weather variable are a contract's weather types. */
enum { SDV_SUNNY = 0x0f, SDV_WINDY = 0x10, SDV_RAINY = 0x20, SDV_STORMY = 0x40, SDV_SNOWY = 0x180 };

#define SDV_SEASONS "spring,summer,fall,winter"
#define SDV_WEEKDAYS "Mon,Tue,Wed,Thu,Fri,Sat,Sun"

extern const char tc_sdv_base_game_npcs[], tc_sdv_outdoor_maps[], tc_sdv_indoor_maps[];

/* Adds the game's own variables and festivals. */
void tc_sdv_add_base_game(SdvMod *mod);
SdvVariable *tc_sdv_married_variable(SdvMod *mod, const char *npc);
SdvVariable *tc_sdv_hearts_variable(SdvMod *mod, const char *npc);
SdvVariable *tc_sdv_year_variable(SdvMod *mod);
/* It falls only in summer, whatever its flag says. */
SdvCondition tc_sdv_green_rain_condition(SdvMod *mod);
/* Whether the mod has asked about green rain so far. */
bool tc_sdv_uses_green_rain(SdvMod *mod);
/* The name of today's festival as Content Patcher gives it, or "". */
const char *tc_sdv_branch_on_day_event(SdvCases *cases);
/* False if one is a wedding or a mod's festival, which have no date here. */
bool tc_sdv_knows_day_events(SdvStrings names);

#endif
