#include "import/stardew/assets.h"

#include "import/stardew/game.h"

static const char *expanded(SdvScope *scope, const char *text) {
  SdvExpansions outcomes = tc_sdv_expand_text(scope, &(SdvCondition){0}, (SdvMappedText){.text = text});
  return outcomes.count == 1 ? outcomes.items->text.text : text;
}

static const char *field(SdvScope *scope, const TcJson *object, const char *name) {
  return expanded(scope, tc_sdv_member_text(scope->mod, object, name));
}

/* An NPC's home is the first whose Condition holds. Those are not modelled, so it is the first that has none. */
static void note_home(SdvScope *scope, const char *npc, const TcJson *character) {
  SdvMod *mod = scope->mod;
  TcJson homes = tc_sdv_json_member(character, "Home");
  SDV_EACH_JSON (home, &homes) {
    TcJson tile = tc_sdv_json_member(&home.json, "Tile");
    const char *map = field(scope, &home.json, "Location");
    if (!*map || *tc_sdv_member_text(mod, &home.json, "Condition")) continue;
    SdvTile *known = &tc_sdv_set_current_npc(mod, npc)->home;
    known->map = tc_sdv_intern(mod, map);
    known->has_position =
        tc_sdv_parse_int(field(scope, &tile, "X"), &known->x) && tc_sdv_parse_int(field(scope, &tile, "Y"), &known->y);
    return;
  }
}

static void note_festival(SdvScope *scope, const char *name, const TcJson *data) {
  SdvMod *mod = scope->mod;
  SdvFestival festival = {.name = name, .season = tc_sdv_name_index(SDV_SEASONS, field(scope, data, "Season"))};
  bool has_dates = tc_sdv_parse_int(field(scope, data, "StartDay"), &festival.first_date) &&
                   tc_sdv_parse_int(field(scope, data, "EndDay"), &festival.last_date) && festival.first_date >= 1 &&
                   festival.first_date <= festival.last_date && festival.last_date <= SDV_DAYS_IN_SEASON;
  if (!has_dates || festival.season < 0)
    festival = (SdvFestival){.name = name, .season = -1, .first_date = 1, .last_date = SDV_DAYS_IN_SEASON};
  if (festival.season < 0 || *tc_sdv_member_text(mod, data, "Condition"))
    festival.flag = tc_arena_format(mod->arena, "Festival:%s", name);
  *TC_PUSH(mod->arena, mod->festivals) = festival;
}

void tc_sdv_read_asset_patch(SdvScope *scope, const TcJson *patch) {
  enum { CHARACTERS, LOCATIONS, ANIMATIONS, FESTIVALS };
  SdvMod *mod = scope->mod;
  int asset = tc_sdv_name_index("Data/Characters,Data/Locations,Data/animationDescriptions,Data/PassiveFestivals",
                                scope->target);
  if (asset < 0 || tc_sdv_json_member(patch, "TargetField").type) return;
  TcJson entries = tc_sdv_json_member(patch, "Entries");
  SDV_EACH_JSON (entry, &entries) {
    if (!entry.json.key || entry.json.type == TC_JSON_NULL) continue;
    const char *name = expanded(scope, entry.json.key);
    if (asset == CHARACTERS) note_home(scope, name, &entry.json);
    if (asset == LOCATIONS) *TC_PUSH(mod->arena, mod->maps) = name;
    if (asset == ANIMATIONS) *TC_PUSH(mod->arena, mod->animations) = name;
    if (asset == FESTIVALS) note_festival(scope, name, &entry.json);
  }
}

void tc_sdv_read_custom_locations(SdvScope *scope, const TcJson *content) {
  TcJson locations = tc_sdv_json_member(content, "CustomLocations");
  SDV_EACH_JSON (location, &locations) {
    const char *name = field(scope, &location.json, "Name");
    *TC_PUSH(scope->mod->arena, scope->mod->maps) = name;
  }
}
