#include "import/stardew/contract.h"

#include "base/numbers.h"
#include "base/sort.h"
#include "import/layout.h"
#include "import/stardew/coverage.h"
#include "import/stardew/flags.h"
#include "import/stardew/game.h"
#include "import/stardew/steps.h"
#include "json/writer.h"

/* A tile where this many NPCs each spend a whole day must be one where the mod parks them. */
enum { PARKED_CROWD = 3, FLAGS_IN_ID = 3 };

typedef struct {
  const TcSymbol *id;
  SdvTile tile;
  bool holds_one, is_bed;
  int parked;
  const SdvNpc *last_parked;
} Place;

typedef struct {
  SdvMod *mod;
  TcText *out;
  TC_LIST(Place) places;
  TcMap variant_ids;
} Writer;

void tc_sdv_put_not_modelled(TcText *out, const char *key) {
  static const char *const sentences[] = {"Walking is not modelled, as the maps are not read: an NPC is at each point "
                                          "from its time on, and no tile is checked for being reachable.",
                                          "The game's own schedules and other mods are not read. Nor are festival "
                                          "days, events and the island resort, which override schedules.",
                                          "Marriage, hearts, mail, events seen and settings are flags, for one player. "
                                          "With none set, it is year 1 with the default settings.",
                                          "An NPC's home tile is known only from the mod's Data/Characters. Without "
                                          "it, a day that has no time 0 starts at a place of the NPC's own."};
  tc_open_array(out, key);
  for (int i = 0; i < TC_COUNT(sentences); i++) {
    tc_start_line(out);
    tc_put_string(out, NULL, sentences[i]);
  }
  tc_close_array(out);
}

/* Mods park absent NPCs together on maps that no player sees, and spouses come and go by the edge of the bus stop. */
static bool is_off_stage(SdvTile tile) {
  static const char words[][9] = {"warp", "hidden", "waiting", "holding", "limbo", "void", "offstage", "offmap"};
  for (int i = 0; i < TC_COUNT(words); i++)
    if (tc_sdv_after_match(tile.map->text, words[i])) return true;
  return !strcmp(tile.map->text, "BusStop") && tile.y == 23 && tile.x <= 10;
}

static bool never_moves(const SdvDay *day) {
  TC_EACH (const SdvStop, stop, day->stops)
    if (!tc_sdv_same_tile(stop->tile, day->stops.items->tile)) return false;
  return true;
}

static const TcSymbol *place_of(Writer *writer, const SdvStop *stop, bool is_parked) {
  SdvMod *mod = writer->mod;
  SdvTile tile = stop->tile;
  bool wanders = stop->activity == SDV_WANDER;
  const char *id =
      tile.has_position
          ? tc_arena_format(mod->arena, "%s %s%d,%d", TC_ID(tile.map), wanders ? "around " : "", tile.x, tile.y)
      : tile.map == mod->current_npc->home.map ? tc_arena_format(mod->arena, "%s's home", TC_ID(mod->current_npc->name))
                                               : tile.map->text;
  const TcSymbol *symbol = tc_sdv_intern(mod, id);
  int index = tc_sdv_index_of_or_add(mod, SDV_PLACES, symbol, writer->places.count);
  bool is_new = index < 0 || !writer->places.items;
  Place *place = is_new ? TC_PUSH(mod->arena, writer->places) : &writer->places.items[index];
  if (is_new)
    *place = (Place){.id = symbol, .tile = tile, .holds_one = tile.has_position && !wanders && !is_off_stage(tile)};
  place->is_bed |= stop->activity == SDV_SLEEP;
  if (is_parked && place->last_parked != mod->current_npc) {
    place->last_parked = mod->current_npc;
    place->holds_one &= ++place->parked < PARKED_CROWD;
  }
  return symbol;
}

/* Hours run on past 24, as the game's do. */
static void put_time(Writer *writer, const char *key, int minute) {
  tc_put_string(writer->out, key,
                tc_arena_format(writer->mod->arena, "%d%d:%d0", minute / 600, minute / 60 % 10, minute % 60 / 10));
}

static void put_day(Writer *writer, const SdvDay *day) {
  static const char activities[][10] = {"Idle", "Animation", "Wander", "Sleep"};
  TcText *out = writer->out;
  bool is_parked = never_moves(day);
  if (day->note) tc_put_string(out, "notes", day->note);
  tc_open_array(out, "blocks");
  TC_EACH (const SdvStop, stop, day->stops) {
    bool is_last = stop == day->stops.items + day->stops.count - 1;
    tc_start_line(out);
    tc_open_object(out, NULL);
    tc_put_string(out, "blockId",
                  tc_arena_format(writer->mod->arena, "%s", TC_ID(tc_sdv_intern(writer->mod, stop->label))));
    put_time(writer, "start", stop->minute);
    put_time(writer, "end", is_last ? SDV_DAY_START + TC_DAY : stop[1].minute);
    tc_put_string(out, "activity", activities[stop->activity]);
    tc_put_symbol(out, "locationId", place_of(writer, stop, is_parked));
    if (stop->is_arrival) tc_put_bool(out, "arriveBy", true);
    if (*stop->animation) tc_put_string(out, "notes", stop->animation);
    tc_close_object(out);
  }
  tc_close_array(out);
}

/* The key, then the flags that the key does not itself imply, then a number if that is still not unique. */
static const char *variant_id(Writer *writer, const SdvCondition *when, const char *key) {
  SdvMod *mod = writer->mod;
  TcText id = {.arena = mod->arena};
  const char *today = tc_sdv_after_match(key, SDV_TODAY);
  if (today) key = today - key > (int)strlen(SDV_TODAY) ? "marriage_today" : "today";
  tc_format(&id, "%s", TC_ID(tc_sdv_intern(mod, key)));
  SdvStrings flags = tc_sdv_flag_names(mod, when, true);
  for (int i = 0; i < flags.count && i < FLAGS_IN_ID; i++)
    if (!tc_equal_ignoring_case(flags.items[i], key) &&
        !(tc_sdv_after_prefix(key, "marriage") && tc_sdv_after_prefix(flags.items[i], "Married:")))
      tc_format(&id, " +%s", flags.items[i]);
  const char *unique = tc_text_string(&id);
  for (int number = 2; tc_map_add(&writer->variant_ids, tc_address_key(tc_sdv_intern(mod, unique)), 0) >= 0; number++)
    unique = tc_arena_format(mod->arena, "%s #%d", id.bytes, number);
  return unique;
}

static void put_variant(Writer *writer, const SdvCondition *when, const SdvDay *day, bool is_lucky) {
  TcText *out = writer->out;
  tc_start_line(out);
  tc_open_object(out, NULL);
  tc_put_string(out, "variantId", variant_id(writer, when, day->key));
  tc_sdv_put_when(writer->mod, out, when);
  if (is_lucky) tc_put_number(out, "chance", 0.5);
  put_day(writer, day);
  tc_close_object(out);
}

static void put_variants(Writer *writer, const SdvVariant *variant, SdvCondition when, bool is_base) {
  for (SdvCondition rest;
       tc_sdv_spend(writer->mod, sizeof *variant) && tc_sdv_split_condition(writer->mod, &when, &rest); when = rest)
    put_variants(writer, variant, when, is_base);
  bool is_part = !tc_sdv_implies(&variant->when, &when);
  if (is_part && tc_sdv_test_coverage(writer->mod, &when, (int)(variant - writer->mod->current_npc->variants.items)))
    return;
  if (variant->rain2_day.key) put_variant(writer, &when, &variant->rain2_day, true);
  if (!is_base) put_variant(writer, &when, &variant->day, false);
}

static void put_npc(Writer *writer, const SdvNpc *npc) {
  TcText *out = writer->out;
  const SdvVariant *base = &npc->variants.items[npc->variants.count - 1];
  writer->variant_ids = (TcMap){.arena = writer->mod->arena};
  tc_start_line(out);
  tc_open_object(out, NULL);
  tc_put_symbol(out, "npcId", npc->name);
  tc_open_object(out, "schedule");
  tc_start_line(out);
  tc_put_string(out, "name", base->day.key);
  put_day(writer, &base->day);
  tc_start_line(out);
  tc_open_array(out, "variants");
  TC_EACH (const SdvVariant, variant, npc->variants) put_variants(writer, variant, variant->when, variant == base);
  tc_append(out, "]}}");
}

static int compare_places(const void *left, const void *right) {
  const SdvTile *a = &((const Place *)left)->tile, *b = &((const Place *)right)->tile;
  if (a->map != b->map) return strcmp(a->map->text, b->map->text);
  return a->x != b->x ? tc_compare(a->x, b->x) : tc_compare(a->y, b->y);
}

static void put_places(Writer *writer, TcText *out) {
  TC_SORT(writer->mod->scratch, writer->places, compare_places);
  tc_open_array(out, "locations");
  TC_EACH (const Place, place, writer->places) {
    bool is_outdoor = tc_sdv_name_index(tc_sdv_outdoor_maps, place->tile.map->text) >= 0;
    tc_start_line(out);
    tc_open_object(out, NULL);
    tc_put_symbol(out, "locationId", place->id);
    tc_put_string(out, "bindingType", place->is_bed ? "Home" : is_outdoor ? "Outdoor" : "Custom");
    tc_put_string(out, "area", tc_arena_format(out->arena, "%s", TC_ID(place->tile.map)));
    if (place->tile.has_position) tc_format(out, ",\"position\":[%d,%d]", place->tile.x, place->tile.y);
    if (place->holds_one) tc_put_int(out, "capacity", 1);
    tc_close_object(out);
  }
  tc_close_array(out);
}

const char *tc_sdv_write_contract(SdvMod *mod) {
  TcText npcs = {.arena = mod->arena}, out = {.arena = mod->arena};
  Writer writer = {.mod = mod, .out = &npcs};
  TC_EACH (SdvNpc *, npc, mod->npcs)
    TC_EACH (const SdvVariant, variant, (*npc)->variants) tc_sdv_distinguish(&variant->when);
  /* The NPCs come last, but they decide which places and flags there are. */
  TC_EACH (SdvNpc *, npc, mod->npcs) put_npc(&writer, mod->current_npc = *npc);

  tc_append(&out, "{\n\"formatVersion\":1,\n");
  tc_put_string(&out, "name", mod->name ? mod->name : "Stardew Valley schedules");
  tc_start_line(&out);
  tc_sdv_put_not_modelled(&out, "notes");
  tc_append(&out, ",\n\"calendar\":{\"dayStart\":\"06:00\"},\n\"weatherRules\":[],\n"
                  "\"activities\":[{\"activity\":\"Animation\"},{\"activity\":\"Wander\"}],\n");
  tc_sdv_put_exclusive_flags(mod, &out);
  tc_start_line(&out);
  put_places(&writer, &out);
  tc_format(&out, ",\n\"npcs\":[%s]}", tc_text_string(&npcs));
  return tc_lay_out(mod->arena, tc_text_string(&out));
}
