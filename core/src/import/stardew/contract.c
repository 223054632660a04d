#include "import/stardew/contract.h"

#include "base/numbers.h"
#include "import/stardew/coverage.h"
#include "import/stardew/flags.h"
#include "import/stardew/imported_from.h"
#include "import/stardew/places.h"
#include "import/stardew/presence.h"
#include "import/stardew/steps.h"
#include "import/stardew/walking/routes.h"
#include "json/pretty_print.h"
#include "json/writer.h"

enum { MAX_FLAGS_IN_ID = 3 };
static const double RAIN_2_CHANCE = 0.5;

typedef struct {
  SdvMod *mod;
  TcText *out;
  SdvPlaces places;
  SdvRoutes routes;
  const TcSymbol *last_place; /* Of the block before. */
  TcMap variant_ids;          /* Of the current NPC. */
} Writer;

void tc_sdv_put_not_modelled(const SdvMod *mod, TcText *out, const char *key) {
  const char *const sentences[] = {
      tc_sdv_describe_unknown_maps(mod),
      tc_sdv_has_game(mod)
          ? "Festival days, events and the island resort, which override schedules, are not read."
          : "The game's own schedules and other mods are not read, unless they are given. Nor are festival "
            "days, events and the island resort, which override schedules.",
      "Marriage, hearts, mail, events seen and settings are flags, for one player. With none set, it is year 1 with "
      "the "
      "default settings.",
      "An NPC's home tile is known only from Data/Characters. Without it, a day that has no time 0 starts at a place "
      "of "
      "the NPC's own."};
  tc_open_array(out, key);
  for (int i = 0; i < TC_COUNT(sentences); i++) {
    if (!sentences[i]) continue;
    tc_start_line(out);
    tc_put_string(out, NULL, sentences[i]);
  }
  tc_close_array(out);
}

/* As "09:30". Hours run on past 24, as the game's do. */
static void put_time(Writer *writer, const char *key, int minute) {
  TC_ASSERT(minute >= SDV_DAY_START && minute <= SDV_DAY_START + TC_DAY);
  int hours = minute / 60, minutes = minute % 60;
  const char *time =
      tc_arena_format(writer->mod->arena, "%d%d:%d%d", hours / 10, hours % 10, minutes / 10, minutes % 10);
  tc_put_string(writer->out, key, time);
}

static void put_block(Writer *writer, const SdvStop *stop, int end, bool stays_all_day) {
  static const char *const activities[] = {
      [SDV_STAND] = "Idle", [SDV_ANIMATE] = "Animation", [SDV_WANDER] = "Wander", [SDV_SLEEP] = "Sleep"};
  TcText *out = writer->out;
  TC_ASSERT(stop->minute < end);
  tc_start_line(out);
  tc_open_object(out, NULL);
  tc_put_string(out, "blockId", tc_sdv_to_id(writer->mod, stop->label));
  put_time(writer, "start", stop->minute);
  put_time(writer, "end", end);
  tc_put_string(out, "activity", activities[stop->activity]);
  const TcSymbol *place = tc_sdv_add_place(writer->mod, &writer->places, stop, stays_all_day);
  tc_put_symbol(out, "locationId", place);
  if (stop->walk) tc_sdv_add_route(writer->mod, &writer->routes, writer->last_place, place, stop->walk);
  writer->last_place = place;
  /* Whatever the day before ended with, the game puts the NPC here in the night. */
  if (!stop->walk && stop->tile.has_position) tc_put_bool(out, "teleport", true);
  if (stop->is_arrival) tc_put_bool(out, "arriveBy", true);
  if (*stop->animation) tc_put_string(out, "notes", stop->animation);
  tc_sdv_put_imported_from(writer->mod, out, stop);
  tc_close_object(out);
}

static bool never_moves(const SdvDay *day) {
  TC_EACH (const SdvStop, stop, day->stops)
    if (!tc_sdv_same_tile(stop->tile, day->stops.items[0].tile)) return false;
  return true;
}

static void put_day(Writer *writer, const SdvDay *day) {
  bool stays_all_day = never_moves(day);
  if (day->note) tc_put_string(writer->out, "notes", day->note);
  tc_open_array(writer->out, "blocks");
  for (int i = 0; i < day->stops.count; i++) {
    int end = i + 1 < day->stops.count ? day->stops.items[i + 1].minute : SDV_DAY_START + TC_DAY;
    put_block(writer, &day->stops.items[i], end, stays_all_day);
  }
  tc_close_array(writer->out);
}

static const char *key_for_id(const char *key) {
  if (!tc_sdv_contains(key, SDV_TODAY)) return key;
  return tc_sdv_starts_with(key, SDV_TODAY) ? "today" : "marriage_today";
}

static bool key_implies_flag(const char *key, const char *flag) {
  return tc_equal_ignoring_case(flag, key) ||
         (tc_sdv_starts_with(key, "marriage") && tc_sdv_starts_with(flag, "Married:"));
}

/* The key, then the flags that the key does not itself imply, then a number if that is still not unique. */
static const char *add_variant_id(Writer *writer, const SdvCondition *when, const char *key) {
  SdvMod *mod = writer->mod;
  TcText text = {.arena = mod->arena};
  key = key_for_id(key);
  tc_append(&text, tc_sdv_to_id(mod, key));
  SdvStrings flags = tc_sdv_use_required_flags(mod, when);
  for (int i = 0; i < flags.count && i < MAX_FLAGS_IN_ID; i++)
    if (!key_implies_flag(key, flags.items[i])) tc_format(&text, " +%s", flags.items[i]);
  const char *stem = tc_text_string(&text), *id = stem;
  for (int number = 2;; number++) {
    bool is_new = tc_map_add(&writer->variant_ids, tc_address_key(tc_sdv_intern(mod, id)), 0) < 0;
    if (is_new) return id;
    id = tc_arena_format(mod->arena, "%s #%d", stem, number);
  }
}

static void put_variant(Writer *writer, const SdvCondition *when, const SdvDay *day, bool is_rain2) {
  TcText *out = writer->out;
  tc_start_line(out);
  tc_open_object(out, NULL);
  tc_put_string(out, "variantId", add_variant_id(writer, when, day->key));
  tc_sdv_put_when(writer->mod, out, when);
  if (is_rain2) tc_put_number(out, "chance", RAIN_2_CHANCE);
  put_day(writer, day);
  tc_close_object(out);
}

/* Writes the current NPC's variant of this index, once for each piece of `when` that a contract can state. */
static void put_variant_in_pieces(Writer *writer, int index, SdvCondition when) {
  SdvMod *mod = writer->mod;
  const SdvNpc *npc = mod->current_npc;
  const SdvVariant *variant = &npc->variants.items[index];
  SdvCondition rest;
  while (tc_sdv_spend(mod, sizeof *variant) && tc_sdv_split_condition(mod, &when, &rest)) {
    put_variant_in_pieces(writer, index, when);
    when = rest;
  }
  /* Earlier variants may leave nothing of a piece. */
  bool is_piece = !tc_sdv_implies(&variant->when, &when);
  if ((is_piece && tc_sdv_test_coverage(mod, &when, index)) || !tc_sdv_is_ever_present(mod, &when, index)) return;
  bool is_base = index == npc->variants.count - 1;
  if (variant->rain2_day.key) put_variant(writer, &when, &variant->rain2_day, true);
  if (!is_base) put_variant(writer, &when, &variant->day, false);
}

static void put_current_npc(Writer *writer) {
  TcText *out = writer->out;
  const SdvNpc *npc = writer->mod->current_npc;
  TC_ASSERT(npc->variants.count > 0);
  const SdvDay *base = &npc->variants.items[npc->variants.count - 1].day;
  writer->variant_ids = (TcMap){.arena = writer->mod->arena};
  tc_start_line(out);
  tc_open_object(out, NULL);
  tc_put_symbol(out, "npcId", npc->name);
  tc_sdv_put_presence(writer->mod, out);
  tc_open_object(out, "schedule");
  tc_start_line(out);
  tc_put_string(out, "name", base->key);
  put_day(writer, base);
  tc_start_line(out);
  tc_open_array(out, "variants");
  for (int i = 0; i < npc->variants.count; i++) put_variant_in_pieces(writer, i, npc->variants.items[i].when);
  tc_close_array(out);
  tc_close_object(out);
  tc_close_object(out);
}

const char *tc_sdv_write_contract(SdvMod *mod) {
  TC_EACH (SdvNpc *, npc, mod->npcs)
    TC_EACH (const SdvVariant, variant, (*npc)->variants) tc_sdv_separate_values(&variant->when);

  /* The NPCs come last in the file, but they decide which places and flags there are. */
  TcText npcs = {.arena = mod->arena};
  Writer writer = {.mod = mod, .out = &npcs, .routes = {.index_by_ends = {.arena = mod->arena}}};
  TC_EACH (SdvNpc *, npc, mod->npcs) {
    mod->current_npc = *npc;
    put_current_npc(&writer);
  }

  TcText out = {.arena = mod->arena};
  tc_append(&out, "{\n\"formatVersion\":1,\n");
  tc_put_string(&out, "name", mod->name ? mod->name : "Stardew Valley schedules");
  tc_start_line(&out);
  tc_sdv_put_not_modelled(mod, &out, "notes");
  tc_append(&out, ",\n\"calendar\":{\"dayStart\":\"06:00\"},\n\"weatherRules\":[],\n"
                  "\"activities\":[{\"activity\":\"Animation\"},{\"activity\":\"Wander\"}],\n");
  tc_sdv_put_exclusive_flags(mod, &out);
  tc_start_line(&out);
  tc_sdv_put_places(mod, writer.places, &out);
  tc_format(&out, ",\n\"npcs\":[%s]", tc_text_string(&npcs));
  tc_sdv_put_routes(&out, &writer.routes);
  tc_sdv_put_floor_plans(mod, &out);
  tc_close_object(&out);
  return tc_pretty_print(mod->arena, tc_text_string(&out));
}
