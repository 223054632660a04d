#include "import/stardew/game.h"

const char tc_sdv_base_game_npcs[] =
    "Abigail,Alex,Caroline,Clint,Demetrius,Elliott,Emily,Evelyn,George,Gus,Haley,Harvey,Jas,Jodi,Kent,Leah,Leo,"
    "LeoMainland,Lewis,Linus,Marnie,Maru,Pam,Penny,Pierre,Robin,Sam,Sandy,Sebastian,Shane,Vincent,Willy";
const char tc_sdv_outdoor_maps[] =
    "Town,Beach,Forest,Mountain,BusStop,Desert,Railroad,Woods,Backwoods,Farm,Summit,BeachNightMarket,DesertFestival,"
    "IslandSouth,IslandNorth,IslandEast,IslandWest,IslandSouthEast,IslandShrine";
const char tc_sdv_indoor_maps[] =
    "SeedShop,Saloon,Hospital,HarveyRoom,Blacksmith,ManorHouse,JoshHouse,HaleyHouse,SamHouse,Trailer,Trailer_Big,"
    "ArchaeologyHouse,JojaMart,CommunityCenter,MovieTheater,ScienceHouse,SebastianRoom,Tent,Mine,AdventureGuild,"
    "AnimalShop,LeahHouse,WizardHouse,WizardHouseBasement,ElliottHouse,FishShop,SandyHouse,Club,Sewer,Sunroom,Tunnel,"
    "FarmHouse,Greenhouse,BathHouse_Entry,BathHouse_Pool,BathHouse_MensLocker,BathHouse_WomensLocker,LeoTreeHouse,"
    "IslandHut,IslandFarmHouse,Caldera,WitchSwamp,WitchHut,SkullCave,FarmCave,Cellar,AbandonedJojaMart,"
    "BoatTunnel,BugLand,Submarine,MermaidHouse,IslandFieldOffice,QiNutRoom,MasteryCave,WitchWarpCave";

enum { LAST_MODELLED_YEAR = 12 };

void tc_sdv_add_base_game(SdvMod *mod) {
  static const SdvFestival passive_festivals[] = {
      {.name = "DesertFestival", .season = SDV_SPRING, .first_date = 15, .last_date = 17, .flag = "HasFlag:ccVault"},
      {.name = "TroutDerby", .season = SDV_SUMMER, .first_date = 20, .last_date = 21},
      {.name = "SquidFest", .season = SDV_WINTER, .first_date = 12, .last_date = 13},
      {.name = "NightMarket", .season = SDV_WINTER, .first_date = 15, .last_date = 17}};
  for (int i = 0; i < TC_COUNT(passive_festivals); i++) *TC_PUSH(mod->arena, mod->festivals) = passive_festivals[i];
  mod->season = tc_sdv_enum_variable(mod, "Season", tc_sdv_split(mod->arena, SDV_SEASONS, ','));
  mod->date = tc_sdv_number_variable(mod, "Day", 1, SDV_DAYS_IN_SEASON);
  mod->weather = tc_sdv_enum_variable(mod, "Weather", tc_sdv_split(mod->arena, SDV_WEATHER_TYPES, ','));
}

SdvVariable *tc_sdv_married_variable(SdvMod *mod, const char *npc) {
  SdvVariable *variable = tc_sdv_flag_variable(mod, "Married:", npc);
  variable->is_marriage = true;
  return variable;
}

SdvVariable *tc_sdv_hearts_variable(SdvMod *mod, const char *npc) {
  return tc_sdv_number_variable(mod, tc_arena_format(mod->arena, "Hearts:%s", npc), 0, SDV_MAX_HEARTS);
}

SdvVariable *tc_sdv_year_variable(SdvMod *mod) { return tc_sdv_number_variable(mod, "Year", 1, LAST_MODELLED_YEAR); }

SdvCondition tc_sdv_green_rain_condition(SdvMod *mod) {
  SdvTerm in_summer = {.variable = mod->season, .values = tc_sdv_only_value(SDV_SUMMER)};
  SdvTerm has_flag = {.variable = tc_sdv_flag_variable(mod, "", "GreenRain"), .values = SDV_YES};
  return (SdvCondition){.count = 2, .terms = {in_summer, has_flag}};
}

bool tc_sdv_uses_green_rain(SdvMod *mod) {
  return tc_sdv_index_of(mod, SDV_VARIABLES, tc_sdv_intern_lowercase(mod, "GreenRain")) >= 0;
}

typedef struct {
  const char *name;
  int season, date;
} DayEvent;

static const DayEvent day_events[] = {
    {.name = "egg festival", .season = SDV_SPRING, .date = 13},
    {.name = "flower dance", .season = SDV_SPRING, .date = 24},
    {.name = "luau", .season = SDV_SUMMER, .date = 11},
    {.name = "dance of the moonlight jellies", .season = SDV_SUMMER, .date = 28},
    {.name = "stardew valley fair", .season = SDV_FALL, .date = 16},
    {.name = "spirit's eve", .season = SDV_FALL, .date = 27},
    {.name = "festival of ice", .season = SDV_WINTER, .date = 8},
    {.name = "feast of the winter star", .season = SDV_WINTER, .date = 25},
};

const char *tc_sdv_branch_on_day_event(SdvCases *cases) {
  for (int i = 0; i < TC_COUNT(day_events); i++)
    if (tc_sdv_branch_on(cases, cases->mod->season, tc_sdv_only_value(day_events[i].season)) &&
        tc_sdv_branch_on(cases, cases->mod->date, tc_sdv_only_value(day_events[i].date - 1)))
      return day_events[i].name;
  return "";
}

bool tc_sdv_has_day_event(SdvValueSet seasons, SdvValueSet dates) {
  for (int i = 0; i < TC_COUNT(day_events); i++)
    if (tc_sdv_has_value(seasons, day_events[i].season) && tc_sdv_has_value(dates, day_events[i].date - 1)) return true;
  return false;
}

static bool is_day_event(const char *name) {
  for (int i = 0; i < TC_COUNT(day_events); i++)
    if (tc_equal_ignoring_case(name, day_events[i].name)) return true;
  return false;
}

bool tc_sdv_knows_day_events(SdvStrings names) {
  TC_EACH (const char *, name, names)
    if (!is_day_event(*name)) return false;
  return true;
}
