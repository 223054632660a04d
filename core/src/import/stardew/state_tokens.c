#include "import/stardew/state_tokens.h"

#include "import/stardew/game.h"
#include "import/stardew/report.h"

/* The first few are modelled one by one. The rest have one value at a time, and become flags under their own names. */
enum { SEASON, DAY, YEAR, HEARTS, DAY_OF_WEEK, WEATHER, SPOUSE, ROOMMATE, RELATIONSHIP };
static const char state_tokens[] =
    "Season,Day,Year,Hearts,DayOfWeek,Weather,Spouse,Roommate,Relationship,DaysPlayed,Time,Language,PlayerGender,"
    "PlayerName,PreferredPet,SkillLevel,DailyLuck,LocationName,LocationContext,FarmType,FarmName,FarmCave,"
    "FarmhouseUpgrade,IsCommunityCenterComplete,IsJojaMartComplete,IsMainPlayer,IsOutdoors,ChildNames,ChildGenders,"
    "Pregnant,HavingChild";
static const char weekdays[] = "Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday";
static const char weathers[] = "Sun,Wind,Rain,Storm,Snow,GreenRain";
static const unsigned short weather_values[] = {SDV_SUNNY, SDV_WINDY, SDV_RAINY, SDV_STORMY, SDV_SNOWY};
enum { GREEN_RAIN = TC_COUNT(weather_values) };

/* One player is modelled, so it makes no difference which is meant. */
static bool names_player(const char *input) {
  return tc_sdv_name_index(",hostPlayer,anyPlayer,currentPlayer", input) >= 0;
}

bool tc_sdv_is_state(const SdvPack *pack, const SdvToken *token) {
  return tc_sdv_name_index(state_tokens, token->name) >= 0 || tc_sdv_after_prefix(token->name, "Has") ||
         tc_sdv_json_member(&pack->config, token->name).type;
}

static bool allows_several(SdvMod *mod, const TcJson *setting) {
  return tc_equal_ignoring_case(tc_sdv_member_text(mod, setting, "AllowMultiple"), "true");
}

/* The default comes first, so that it is what plays when no flag is set. */
static SdvVariable *setting_variable(SdvMod *mod, const TcJson *setting) {
  const char *usual = tc_sdv_member_text(mod, setting, "Default"),
             *name = tc_arena_format(mod->arena, "Config:%s", setting->key);
  SdvStrings values = tc_sdv_split(mod->arena, tc_sdv_member_text(mod, setting, "AllowValues"), ',');
  if (!values.count) return tc_sdv_open_variable(mod, name, usual);
  if (!*usual && tc_equal_ignoring_case(tc_sdv_member_text(mod, setting, "AllowBlank"), "true"))
    *TC_PUSH(mod->arena, values) = "";
  TC_EACH (const char *, value, values) {
    if (!tc_equal_ignoring_case(*value, usual)) continue;
    const char *first = values.items[0];
    values.items[0] = *value;
    *value = first;
  }
  return tc_sdv_enum_variable(mod, name, values);
}

static SdvVariable *bounded_variable(SdvMod *mod, const SdvPack *pack, const SdvToken *token) {
  TcJson setting = tc_sdv_json_member(&pack->config, token->name);
  if (setting.type) return allows_several(mod, &setting) ? NULL : setting_variable(mod, &setting);
  switch (tc_sdv_name_index(state_tokens, token->name)) {
  case SEASON: return mod->season;
  case DAY: return mod->date;
  case YEAR: return tc_sdv_year_variable(mod);
  case HEARTS: return tc_sdv_hearts_variable(mod, token->input);
  default:
    return tc_sdv_after_prefix(token->name, "Is") && tc_sdv_is_state(pack, token)
               ? tc_sdv_flag_variable(mod, "", token->name)
               : NULL;
  }
}

const char *tc_sdv_state_value(SdvCases *cases, const SdvPack *pack, const SdvToken *token) {
  SdvMod *mod = cases->mod;
  SdvVariable *variable = bounded_variable(mod, pack, token);
  if (variable) return tc_sdv_is_open(variable) ? variable->values.items[0] : tc_sdv_branch_on_value(cases, variable);
  int kind = tc_sdv_name_index(state_tokens, token->name);
  if (kind != DAY_OF_WEEK && kind != WEATHER) return NULL;
  SdvStrings values = tc_sdv_split(mod->arena, kind == WEATHER ? weathers : weekdays, ',');
  TC_EACH (const char *, value, values)
    if (tc_sdv_state_has(cases, pack, token, (SdvStrings){.items = value, .count = 1})) return *value;
  return NULL;
}

static bool ask_green_rain(SdvCases *cases) {
  SdvCondition green = tc_sdv_green_rain_condition(cases->mod);
  for (int i = 0; i < green.count; i++)
    if (!tc_sdv_branch_on(cases, green.terms[i].variable, green.terms[i].values)) return false;
  return true;
}

static SdvAnswer ask_calendar_or_weather(SdvCases *cases, int kind, SdvStrings wanted) {
  SdvValueSet values = 0;
  SdvAnswer otherwise = SDV_FALSE;
  TC_EACH (const char *, value, wanted) {
    int index = tc_sdv_name_index(kind == WEATHER ? weathers : weekdays, *value);
    if (index < 0 && kind == WEATHER) otherwise = SDV_UNKNOWN; /* Mods can add weather. */
    if (index < 0) continue;
    if (kind != WEATHER)
      values |= (SdvValueSet)SDV_MONDAYS << index;
    else if (index != GREEN_RAIN)
      values |= weather_values[index];
    else if (ask_green_rain(cases))
      return SDV_TRUE;
  }
  return tc_sdv_branch_on(cases, kind == WEATHER ? cases->mod->weather : cases->mod->date, values) ? SDV_TRUE
                                                                                                   : otherwise;
}

static bool check_values(SdvMod *mod, const TcJson *condition, SdvStrings known) {
  SdvStrings values = tc_sdv_split(mod->arena, tc_sdv_json_text(mod, condition), ',');
  TC_EACH (const char *, value, values) {
    if (tc_sdv_has_token(*value) || tc_sdv_strings_contain(known, *value)) continue;
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = condition->at},
                  "%s goes from %s to %s, and is never %s. Content Patcher logs a warning and skips the patch.",
                  condition->key, known.items[0], known.items[known.count - 1], TC_QUOTE(*value));
    return false;
  }
  return true;
}

bool tc_sdv_check_when(SdvMod *mod, const TcJson *patch) {
  TcJson when = tc_sdv_json_member(patch, "When");
  bool is_valid = true;
  SDV_EACH_JSON (condition, &when) {
    const TcJson *json = &condition.json;
    int kind = json->key ? tc_sdv_name_index(state_tokens, json->key) : -1;
    if (json->type == TC_JSON_ARRAY || json->type == TC_JSON_OBJECT) {
      tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = json->at},
                    "A condition's values go in one string, with commas between. Content Patcher cannot read this.");
      is_valid = false;
    } else if (kind == SEASON || kind == DAY) {
      is_valid &= check_values(mod, json, (kind == DAY ? mod->date : mod->season)->values);
    } else if (kind == DAY_OF_WEEK) {
      is_valid &= check_values(mod, json, tc_sdv_split(mod->arena, weekdays, ','));
    }
  }
  return is_valid;
}

/* For a token that holds a set: each member is a flag. A setting's default members are there until a flag says not. */
static bool ask_member(SdvCases *cases, const char *name, const TcJson *setting, const char *member) {
  SdvMod *mod = cases->mod;
  bool is_usual =
      tc_sdv_strings_contain(tc_sdv_split(mod->arena, tc_sdv_member_text(mod, setting, "Default"), ','), member);
  const char *prefix =
      tc_arena_format(mod->arena, "%s%s:%s", setting->type ? "Config:" : "", name, is_usual ? "not " : "");
  if (tc_equal_ignoring_case(name, "HasMod") && tc_sdv_find_pack(mod, member)) return true;
  return tc_sdv_branch_on(cases, tc_sdv_flag_variable(mod, prefix, member), is_usual ? SDV_NO : SDV_YES);
}

SdvAnswer tc_sdv_state_has(SdvCases *cases, const SdvPack *pack, const SdvToken *token, SdvStrings wanted) {
  SdvMod *mod = cases->mod;
  int kind = tc_sdv_name_index(state_tokens, token->name);
  if (kind == DAY_OF_WEEK || kind == WEATHER) return ask_calendar_or_weather(cases, kind, wanted);
  if (!wanted.count) return SDV_FALSE;

  TcJson setting = tc_sdv_json_member(&pack->config, token->name);
  SdvVariable *variable = bounded_variable(mod, pack, token);
  const char *name =
      names_player(token->input) ? token->name : tc_arena_format(mod->arena, "%s:%s", token->name, token->input);
  bool is_yes_or_no = tc_sdv_name_index("true,false", wanted.items[0]) >= 0;
  bool is_set = !variable && !is_yes_or_no &&
                (setting.type || tc_sdv_after_prefix(name, "Has") || tc_sdv_after_prefix(name, "Child"));
  bool is_spouse = kind == SPOUSE || kind == ROOMMATE;
  if (is_set || is_spouse) {
    TC_EACH (const char *, value, wanted)
      if (is_set ? ask_member(cases, name, &setting, *value)
                 : tc_sdv_branch_on(cases, tc_sdv_married_variable(mod, *value), SDV_YES))
        return SDV_TRUE;
    return SDV_FALSE;
  }

  if (!variable)
    variable = is_yes_or_no ? tc_sdv_flag_variable(mod, "", name)
                            : tc_sdv_open_variable(mod, name, kind == RELATIONSHIP ? "Friendly" : "");
  SdvValueSet values = 0;
  bool wants_marriage = false;
  TC_EACH (const char *, value, wanted) {
    if (kind == RELATIONSHIP && tc_sdv_name_index("Married,Roommate", *value) >= 0) {
      wants_marriage = true;
      continue;
    }
    SdvValueSet bit = tc_sdv_find_or_add_value(mod, variable, *value);
    if (!bit && tc_sdv_is_open(variable)) return SDV_UNKNOWN;
    values |= bit;
  }
  if (kind == YEAR && !values) return SDV_UNKNOWN; /* It is later than the last that is modelled. */
  if (kind == RELATIONSHIP && tc_sdv_branch_on(cases, tc_sdv_married_variable(mod, token->input), SDV_YES))
    return (SdvAnswer)wants_marriage;
  return (SdvAnswer)tc_sdv_branch_on(cases, variable, values);
}
