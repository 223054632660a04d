#include "import/stardew/assets.h"

#include "import/stardew/expansions.h"
#include "import/stardew/game.h"
#include "import/stardew/json_values.h"
#include "import/stardew/npc.h"
#include "import/stardew/walking/locations.h"

/* In the order of `asset_names`. */
enum { CHARACTERS, LOCATIONS, ANIMATIONS, FESTIVALS };
static const char asset_names[] = "Data/Characters,Data/Locations,Data/animationDescriptions,Data/PassiveFestivals";

static const char *expand_constant(SdvScope *scope, const char *text) {
  return tc_sdv_expand_constant(scope, &(SdvCondition){0}, text);
}

static const char *expand_member(SdvScope *scope, const TcJson *object, const char *name) {
  return expand_constant(scope, tc_sdv_member_text(scope->mod, object, name));
}

static bool has_condition(SdvMod *mod, const TcJson *data) {
  return *tc_sdv_member_text(mod, data, "Condition") != '\0';
}

/* An NPC's home is the first whose Condition holds. Those are not modelled, so it is the first that has none. */
static void read_home(SdvScope *scope, const char *npc_name, const TcJson *character) {
  SdvMod *mod = scope->mod;
  TcJson homes = tc_sdv_json_member(character, "Home");
  TC_JSON_EACH (home, &homes) {
    const char *map = expand_member(scope, &home, "Location");
    if (!*map || has_condition(mod, &home)) continue;
    TcJson tile = tc_sdv_json_member(&home, "Tile");
    SdvNpc *npc = tc_sdv_set_current_npc(mod, npc_name);
    npc->home_at = tile.at;
    npc->home.map = tc_sdv_intern(mod, map);
    npc->home.has_position = tc_sdv_parse_int(expand_member(scope, &tile, "X"), &npc->home.x) &&
                             tc_sdv_parse_int(expand_member(scope, &tile, "Y"), &npc->home.y);
    return;
  }
}

static void read_gender(SdvScope *scope, const char *npc_name, const TcJson *character) {
  static const char *const barred_rooms[] = {"BathHouse_WomensLocker", "BathHouse_MensLocker"};
  int gender = tc_sdv_name_index("Male,Female", expand_member(scope, character, "Gender"));
  if (gender >= 0) tc_sdv_set_current_npc(scope->mod, npc_name)->barred_locker_room = barred_rooms[gender];
}

static void read_festival(SdvScope *scope, const char *name, const TcJson *data) {
  SdvMod *mod = scope->mod;
  SdvFestival festival = {.name = name, .season = tc_sdv_name_index(SDV_SEASONS, expand_member(scope, data, "Season"))};
  bool has_dates = tc_sdv_parse_int(expand_member(scope, data, "StartDay"), &festival.first_date) &&
                   tc_sdv_parse_int(expand_member(scope, data, "EndDay"), &festival.last_date) &&
                   festival.first_date >= 1 && festival.first_date <= festival.last_date &&
                   festival.last_date <= SDV_DAYS_IN_SEASON;
  /* A festival whose days are not known may be on any day that its flag is set. */
  if (!has_dates || festival.season < 0)
    festival = (SdvFestival){.name = name, .season = -1, .first_date = 1, .last_date = SDV_DAYS_IN_SEASON};
  if (festival.season < 0 || has_condition(mod, data)) festival.flag = tc_arena_format(mod->arena, "Festival:%s", name);
  *TC_PUSH(mod->arena, mod->festivals) = festival;
  tc_sdv_read_map_replacements(scope, name, data);
}

void tc_sdv_read_asset_entries(SdvScope *scope, const TcJson *entries) {
  SdvMod *mod = scope->mod;
  int asset = tc_sdv_name_index(asset_names, scope->target);
  if (asset < 0) return;
  TC_JSON_EACH (entry, entries) {
    if (!entry.key || entry.type == TC_JSON_NULL) continue;
    const char *name = expand_constant(scope, entry.key);
    if (asset == CHARACTERS) read_home(scope, name, &entry);
    if (asset == CHARACTERS) read_gender(scope, name, &entry);
    if (asset == LOCATIONS) tc_sdv_read_location(scope, name, &entry);
    if (asset == ANIMATIONS) *TC_PUSH(mod->arena, mod->animations) = name;
    if (asset == FESTIVALS) read_festival(scope, name, &entry);
  }
}

void tc_sdv_read_asset_patch(SdvScope *scope, const TcJson *patch) {
  TcJson entries = tc_sdv_json_member(patch, "Entries");
  if (!tc_sdv_has_member(patch, "TargetField")) tc_sdv_read_asset_entries(scope, &entries);
}

void tc_sdv_read_custom_locations(SdvScope *scope, const TcJson *content) {
  TcJson locations = tc_sdv_json_member(content, "CustomLocations");
  TC_JSON_EACH (location, &locations)
    tc_sdv_read_custom_location(scope, expand_member(scope, &location, "Name"), &location);
}
