#include "import/stardew/state_tokens.h"

#include "import/stardew/game.h"
#include "import/stardew/json_values.h"
#include "import/stardew/other_mods.h"

/* The first names of `state_tokens`, in order, which each have rules of their own. The rest become flags under their
 * own names, as do the tokens that start with "Has". */
enum { SEASON, DAY, YEAR, HEARTS, DAY_OF_WEEK, WEATHER, SPOUSE, ROOMMATE, RELATIONSHIP };
static const char state_tokens[] =
    "Season,Day,Year,Hearts,DayOfWeek,Weather,Spouse,Roommate,Relationship,DaysPlayed,Time,Language,PlayerGender,"
    "PlayerName,PreferredPet,SkillLevel,DailyLuck,LocationName,LocationContext,FarmType,FarmName,FarmCave,"
    "FarmhouseUpgrade,IsCommunityCenterComplete,IsJojaMartComplete,IsMainPlayer,IsOutdoors,ChildNames,ChildGenders,"
    "Pregnant,HavingChild";

/* The values of the Weather token, and what each is to the weather variable. Green rain, the last, is a flag. */
static const char weather_names[] = "Sun,Wind,Rain,Storm,Snow,GreenRain";
static const SdvValueSet weather_values[] = {SDV_SUNNY, SDV_WINDY, SDV_RAINY, SDV_STORMY, SDV_SNOWY};
enum { GREEN_RAIN = TC_COUNT(weather_values) };

static int kind_of(const SdvToken *token) { return tc_sdv_name_index(state_tokens, token->name); }
static SdvAnswer answer(bool is_true) { return is_true ? SDV_TRUE : SDV_FALSE; }

bool tc_sdv_is_state_token(const SdvPack *pack, const SdvToken *token) {
  return kind_of(token) >= 0 || tc_sdv_starts_with(token->name, "Has") || tc_sdv_find_setting(pack, token->name).type;
}

/* The setting's default is put first, so that it is what plays when no flag is set. */
static SdvVariable *setting_variable(SdvMod *mod, const TcJson *setting) {
  const char *name = tc_arena_format(mod->arena, "Config:%s", setting->key);
  const char *default_value = tc_sdv_member_text(mod, setting, "Default");
  SdvStrings values = tc_sdv_split(mod->arena, tc_sdv_member_text(mod, setting, "AllowValues"), ',');
  if (!values.count) return tc_sdv_open_variable(mod, name, default_value);
  if (!*default_value && tc_sdv_member_is_true(mod, setting, "AllowBlank")) *TC_PUSH(mod->arena, values) = "";
  TC_EACH (const char *, value, values) {
    if (!tc_equal_ignoring_case(*value, default_value)) continue;
    const char *first = values.items[0];
    values.items[0] = *value;
    *value = first;
  }
  return tc_sdv_enum_variable(mod, name, values);
}

/* The variable that has just the token's value, or NULL if its name does not tell of one. */
static SdvVariable *token_variable(SdvMod *mod, const SdvPack *pack, const SdvToken *token) {
  TcJson setting = tc_sdv_find_setting(pack, token->name);
  if (setting.type)
    return tc_sdv_member_is_true(mod, &setting, "AllowMultiple") ? NULL : setting_variable(mod, &setting);
  switch (kind_of(token)) {
  case SEASON: return mod->season;
  case DAY: return mod->date;
  case YEAR: return tc_sdv_year_variable(mod);
  case HEARTS: return tc_sdv_hearts_variable(mod, token->input);
  default: break;
  }
  bool is_boolean = tc_sdv_starts_with(token->name, "Is") && tc_sdv_is_state_token(pack, token);
  return is_boolean ? tc_sdv_flag_variable(mod, "", token->name) : NULL;
}

static bool branch_on_green_rain(SdvCases *cases) {
  SdvCondition green = tc_sdv_green_rain_condition(cases->mod);
  return tc_sdv_branch_on_condition(cases, &green);
}

static SdvAnswer branch_on_weather(SdvCases *cases, SdvStrings wanted) {
  SdvValueSet values = 0;
  SdvAnswer otherwise = SDV_FALSE;
  TC_EACH (const char *, name, wanted) {
    int index = tc_sdv_name_index(weather_names, *name);
    if (index < 0)
      otherwise = SDV_UNKNOWN; /* Mods can add weather. */
    else if (index != GREEN_RAIN)
      values |= weather_values[index];
    else if (branch_on_green_rain(cases))
      return SDV_TRUE;
  }
  return tc_sdv_branch_on(cases, cases->mod->weather, values) ? SDV_TRUE : otherwise;
}

static SdvAnswer branch_on_weekday(SdvCases *cases, SdvStrings wanted) {
  SdvValueSet dates = 0;
  TC_EACH (const char *, name, wanted) {
    int weekday = tc_sdv_name_index(SDV_FULL_WEEKDAYS, *name);
    if (weekday >= 0) dates |= (SdvValueSet)SDV_MONDAYS << weekday;
  }
  return answer(tc_sdv_branch_on(cases, cases->mod->date, dates));
}

static bool branch_on_marriage(SdvCases *cases, const char *npc) {
  return tc_sdv_branch_on(cases, tc_sdv_married_variable(cases->mod, npc), SDV_YES);
}

static SdvAnswer branch_on_spouse(SdvCases *cases, SdvStrings wanted) {
  TC_EACH (const char *, npc, wanted)
    if (branch_on_marriage(cases, *npc)) return SDV_TRUE;
  return SDV_FALSE;
}

/* For a token that holds a set, such as HasFlag: each member is a flag. A setting's default members are there unless a
 * flag says "not". */
static SdvAnswer branch_on_members(SdvCases *cases, const char *name, const TcJson *setting, SdvStrings wanted) {
  SdvMod *mod = cases->mod;
  SdvStrings defaults = tc_sdv_split(mod->arena, tc_sdv_member_text(mod, setting, "Default"), ',');
  TC_EACH (const char *, member, wanted) {
    if (tc_equal_ignoring_case(name, "HasMod") && (tc_sdv_find_pack(mod, *member) || tc_sdv_is_required(mod, *member)))
      return SDV_TRUE;
    bool is_default = tc_sdv_strings_contain(defaults, *member);
    const char *prefix =
        tc_arena_format(mod->arena, "%s%s:%s", setting->type ? "Config:" : "", name, is_default ? "not " : "");
    if (tc_sdv_branch_on(cases, tc_sdv_flag_variable(mod, prefix, *member), is_default ? SDV_NO : SDV_YES))
      return SDV_TRUE;
  }
  return SDV_FALSE;
}

/* For a token that has one value at a time. */
static SdvAnswer branch_on_variable(SdvCases *cases, const SdvToken *token, SdvVariable *variable, SdvStrings wanted) {
  int kind = kind_of(token);
  SdvValueSet values = 0;
  bool wants_marriage = false;
  TC_EACH (const char *, value, wanted) {
    if (kind == RELATIONSHIP && tc_sdv_is_listed("Married,Roommate", *value)) {
      wants_marriage = true;
      continue;
    }
    SdvValueSet found = tc_sdv_find_or_add_value(cases->mod, variable, *value);
    if (!found && tc_sdv_is_open(variable)) return SDV_UNKNOWN; /* The variable is full. */
    values |= found;
  }
  if (kind == YEAR && !values) return SDV_UNKNOWN; /* It is later than the last year that is modelled. */
  if (kind == RELATIONSHIP && branch_on_marriage(cases, token->input)) return answer(wants_marriage);
  return answer(tc_sdv_branch_on(cases, variable, values));
}

/* One player is modelled, so an input that only says which player is meant is left out. */
static const char *variable_name(SdvMod *mod, const SdvToken *token) {
  if (!*token->input || tc_sdv_is_listed("hostPlayer,anyPlayer,currentPlayer", token->input)) return token->name;
  return tc_arena_format(mod->arena, "%s:%s", token->name, token->input);
}

SdvAnswer tc_sdv_branch_on_token(SdvCases *cases, const SdvPack *pack, const SdvToken *token, SdvStrings wanted) {
  SdvMod *mod = cases->mod;
  int kind = kind_of(token);
  if (kind == WEATHER) return branch_on_weather(cases, wanted);
  if (kind == DAY_OF_WEEK) return branch_on_weekday(cases, wanted);
  if (!wanted.count) return SDV_FALSE;

  TcJson setting = tc_sdv_find_setting(pack, token->name);
  SdvVariable *variable = token_variable(mod, pack, token);
  const char *name = variable_name(mod, token);
  bool is_boolean = tc_sdv_is_listed("true,false", wanted.items[0]);
  bool may_hold_set = setting.type || tc_sdv_starts_with(name, "Has") || tc_sdv_starts_with(name, "Child");
  if (!variable && !is_boolean && may_hold_set) return branch_on_members(cases, name, &setting, wanted);
  if (kind == SPOUSE || kind == ROOMMATE) return branch_on_spouse(cases, wanted);

  if (!variable && is_boolean) variable = tc_sdv_flag_variable(mod, "", name);
  if (!variable) variable = tc_sdv_open_variable(mod, name, kind == RELATIONSHIP ? "Friendly" : "");
  return branch_on_variable(cases, token, variable, wanted);
}

const char *tc_sdv_branch_on_token_value(SdvCases *cases, const SdvPack *pack, const SdvToken *token) {
  SdvMod *mod = cases->mod;
  SdvVariable *variable = token_variable(mod, pack, token);
  /* An open variable's values cannot be listed, so only its default is played. */
  if (variable) return tc_sdv_is_open(variable) ? variable->values.items[0] : tc_sdv_branch_on_value(cases, variable);
  int kind = kind_of(token);
  if (kind != DAY_OF_WEEK && kind != WEATHER) return NULL;
  SdvStrings values = tc_sdv_split(mod->arena, kind == WEATHER ? weather_names : SDV_FULL_WEEKDAYS, ',');
  TC_EACH (const char *, value, values)
    if (tc_sdv_branch_on_token(cases, pack, token, (SdvStrings){.items = value, .count = 1}) == SDV_TRUE) return *value;
  return NULL;
}
