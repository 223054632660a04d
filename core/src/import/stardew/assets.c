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

static bool has_condition(SdvMod *mod, const TcJson *data) {
  return *tc_sdv_member_text(mod, data, "Condition") != '\0';
}

static void hide_home(SdvNpc *npc) {
  npc->is_home_hidden = true;
  npc->home = (SdvTile){0};
  npc->home_at = 0;
}

/* Whether an entry may stand in place of the one at `earlier` in some states only. */
static bool may_vary_from(const SdvScope *scope, TcSourceOffset earlier) {
  bool has_when = false;
  for (; scope; scope = scope->parent) has_when |= tc_json_count(&scope->when) > 0;
  return earlier && has_when;
}

/* An NPC's home is the first whose Condition holds. Those are not modelled, so it is the first that has none. */
static void read_home(SdvScope *scope, const char *npc_name, const TcJson *character) {
  SdvMod *mod = scope->mod;
  TcJson homes = tc_sdv_json_member(character, "Home");
  TC_JSON_EACH (json, &homes) {
    const char *map = tc_sdv_expand_member(scope, &json, "Location");
    if (!*map) continue;
    SdvNpc *npc = tc_sdv_set_current_npc(mod, npc_name);
    npc->has_other_homes |= has_condition(mod, &json);
    if (has_condition(mod, &json)) continue;
    TcJson tile = tc_sdv_json_member(&json, "Tile");
    SdvTile home = {.map = tc_sdv_intern(mod, map)};
    home.has_position = tc_sdv_parse_int(tc_sdv_expand_member(scope, &tile, "X"), &home.x) &&
                        tc_sdv_parse_int(tc_sdv_expand_member(scope, &tile, "Y"), &home.y);
    bool moves = may_vary_from(scope, npc->home_at) && !tc_sdv_same_tile(home, npc->home);
    npc->home = home;
    npc->home_at = tile.at;
    if (moves || npc->is_home_hidden || tc_sdv_has_token(map)) hide_home(npc);
    return;
  }
}

static void read_gender(SdvScope *scope, const char *npc_name, const TcJson *character) {
  static const char *const barred_rooms[] = {"BathHouse_WomensLocker", "BathHouse_MensLocker"};
  int gender = tc_sdv_name_index("Male,Female", tc_sdv_expand_member(scope, character, "Gender"));
  if (gender >= 0) tc_sdv_set_current_npc(scope->mod, npc_name)->barred_locker_room = barred_rooms[gender];
}

static void read_location(SdvScope *scope, const char *name, const TcJson *data) {
  SdvLocation *location = tc_sdv_location(scope->mod, tc_sdv_intern(scope->mod, name)), before = *location;
  tc_sdv_read_location(scope, name, data);
  bool differs = location->asset != before.asset || location->is_excluded != before.is_excluded;
  if (differs && may_vary_from(scope, before.defined_at)) tc_sdv_hide_location(location);
}

static void read_festival(SdvScope *scope, const char *name, const TcJson *data) {
  SdvMod *mod = scope->mod;
  SdvFestival festival = {.name = name,
                          .season = tc_sdv_name_index(SDV_SEASONS, tc_sdv_expand_member(scope, data, "Season"))};
  bool has_dates = tc_sdv_parse_int(tc_sdv_expand_member(scope, data, "StartDay"), &festival.first_date) &&
                   tc_sdv_parse_int(tc_sdv_expand_member(scope, data, "EndDay"), &festival.last_date) &&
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
    if (asset == LOCATIONS) read_location(scope, name, &entry);
    if (asset == ANIMATIONS) *TC_PUSH(mod->arena, mod->animations) = name;
    if (asset == FESTIVALS) read_festival(scope, name, &entry);
  }
}

/* An edit of one field is not followed, so what the field decides is no longer known. */
static void note_edited_field(SdvScope *scope, const char *written_name, const char *field) {
  SdvMod *mod = scope->mod;
  int asset = tc_sdv_name_index(asset_names, scope->target);
  if (!field || (asset != CHARACTERS && asset != LOCATIONS)) return;
  const char *name = expand_constant(scope, written_name);
  if (asset == CHARACTERS && tc_equal_ignoring_case(field, "Home")) hide_home(tc_sdv_set_current_npc(mod, name));
  if (asset == LOCATIONS && tc_sdv_is_listed("CreateOnLoad,ExcludeFromNpcPathfinding", field))
    tc_sdv_hide_location(tc_sdv_location(mod, tc_sdv_intern(mod, name)));
}

void tc_sdv_read_asset_patch(SdvScope *scope, const TcJson *patch) {
  TcJson entries = tc_sdv_json_member(patch, "Entries"), fields = tc_sdv_json_member(patch, "Fields");
  TcJson target_field = tc_sdv_json_member(patch, "TargetField");
  SdvStrings path = {0};
  TC_JSON_EACH (step, &target_field) *TC_PUSH(scope->mod->arena, path) = tc_sdv_json_text(scope->mod, &step);
  if (path.count > 1) {
    note_edited_field(scope, path.items[0], path.items[1]);
  } else if (path.count) {
    TC_JSON_EACH (field, &entries) note_edited_field(scope, path.items[0], field.key);
    TC_JSON_EACH (field, &fields) note_edited_field(scope, path.items[0], field.key);
  } else {
    tc_sdv_read_asset_entries(scope, &entries);
    TC_JSON_EACH (entry, &fields)
      TC_JSON_EACH (field, &entry) note_edited_field(scope, entry.key ? entry.key : "", field.key);
  }
}

void tc_sdv_read_custom_locations(SdvScope *scope, const TcJson *content) {
  TcJson locations = tc_sdv_json_member(content, "CustomLocations");
  TC_JSON_EACH (location, &locations)
    tc_sdv_read_custom_location(scope, tc_sdv_expand_member(scope, &location, "Name"), &location);
}
