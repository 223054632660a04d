#include "import/stardew/places.h"

#include "base/numbers.h"
#include "base/sort.h"
#include "import/stardew/game.h"
#include "json/writer.h"

/* A tile where this many NPCs each spend a whole day must be one where the mod parks them. */
enum { PARKED_CROWD = 3 };

struct SdvPlace {
  const TcSymbol *id;
  SdvTile tile;
  bool holds_one, is_bed;
  int parked_count;
  const SdvNpc *last_parked; /* NPCs are written one at a time, so this is enough to count each once. */
};

static bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }

/* A word starts at a capital or after a sign, as in "Custom_WarpRoom". It may run on into "room". */
static bool has_word(const char *name, const char *word) {
  for (const char *rest = tc_sdv_after_match(name, word); rest; rest = tc_sdv_after_match(rest, word)) {
    const char *start = rest - strlen(word);
    bool starts_word = start == name || !is_small_letter(*start) || !is_small_letter(tc_lower(start[-1]));
    if (starts_word && (!is_small_letter(*rest) || tc_sdv_starts_with(rest, "room"))) return true;
  }
  return false;
}

/* Mods park absent NPCs together on maps that no player sees, and spouses come and go by the edge of the bus stop. */
bool tc_sdv_is_off_stage(SdvTile tile) {
  static const char *const words[] = {"warp", "hidden", "waiting", "holding", "limbo", "void", "offstage", "offmap"};
  for (int i = 0; i < TC_COUNT(words); i++)
    if (has_word(tile.map->text, words[i])) return true;
  return !strcmp(tile.map->text, "BusStop") && tile.y == SDV_BUS_STOP_ROAD_Y && tile.x <= SDV_SPOUSE_START_X;
}

static const char *place_name(SdvMod *mod, const SdvStop *stop) {
  const SdvNpc *npc = mod->current_npc;
  SdvTile tile = stop->tile;
  if (tile.has_position) {
    const char *around = stop->activity == SDV_WANDER ? "around " : "";
    return tc_arena_format(mod->arena, "%s %s%d,%d", TC_ID(tile.map), around, tile.x, tile.y);
  }
  if (tile.map == npc->home.map) return tc_arena_format(mod->arena, "%s's home", TC_ID(npc->name));
  return tile.map->text;
}

const TcSymbol *tc_sdv_add_place(SdvMod *mod, SdvPlaces *places, const SdvStop *stop, bool stays_all_day) {
  const TcSymbol *id = tc_sdv_intern(mod, place_name(mod, stop));
  int index = tc_sdv_add_if_absent(mod, SDV_PLACES, id, places->count);
  if (index < 0) {
    index = places->count;
    bool holds_one = stop->tile.has_position && stop->activity != SDV_WANDER && !tc_sdv_is_off_stage(stop->tile);
    *TC_PUSH(mod->arena, *places) = (SdvPlace){.id = id, .tile = stop->tile, .holds_one = holds_one};
  }
  SdvPlace *place = &places->items[index];
  TC_ASSERT(index < places->count && place->id == id);
  if (stop->activity == SDV_SLEEP) place->is_bed = true;
  if (stays_all_day && place->last_parked != mod->current_npc) {
    place->last_parked = mod->current_npc;
    place->parked_count++;
    if (place->parked_count >= PARKED_CROWD) place->holds_one = false;
  }
  return id;
}

static int compare_places_by_tile(const void *left, const void *right) {
  const SdvPlace *a = left, *b = right;
  if (a->tile.map != b->tile.map) return strcmp(a->tile.map->text, b->tile.map->text);
  if (a->tile.x != b->tile.x) return tc_compare(a->tile.x, b->tile.x);
  return tc_compare(a->tile.y, b->tile.y);
}

static const char *binding_type(const SdvPlace *place) {
  if (place->is_bed) return "Home";
  return tc_sdv_is_listed(tc_sdv_outdoor_maps, place->tile.map->text) ? "Outdoor" : "Custom";
}

void tc_sdv_put_places(SdvMod *mod, SdvPlaces places, TcText *out) {
  TC_SORT(mod->scratch, places, compare_places_by_tile);
  tc_open_array(out, "locations");
  TC_EACH (const SdvPlace, place, places) {
    tc_start_line(out);
    tc_open_object(out, NULL);
    tc_put_symbol(out, "locationId", place->id);
    tc_put_string(out, "bindingType", binding_type(place));
    tc_put_string(out, "area", TC_ID(place->tile.map));
    if (place->tile.has_position) tc_format(out, ",\"position\":[%d,%d]", place->tile.x, place->tile.y);
    if (place->holds_one) tc_put_int(out, "capacity", 1);
    tc_close_object(out);
  }
  tc_close_array(out);
}
