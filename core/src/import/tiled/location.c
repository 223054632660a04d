#include "import/tiled/location.h"

#include "contract/npc_records.h"
#include "contract/record.h"
#include "parts/cells.h"
#include "json/writer.h"

/* An NPC's way may lead through any location, so `available` is not among them. */
static const char *const KEYS[] = {
    "ownerNpcId", "interactionTag", "supportedActivities", "exclusive", "priority", "capacity", "slots", "indoor"};

static const TcField *field_of(TiledTown *town, const char *key) {
  return tc_field_at_path(town->scratch, &tc_location_type, key);
}

/* Reads a location that has this one value. Returns false if that is faulty. */
static bool read_alone(TiledTown *town, const char *key, TcJson value, TcSpan span, TcLocation *location) {
  TcArena *scratch = town->scratch;
  TcJson record = tc_wrap(scratch, key, value);
  if (strcmp(key, "locationId") != 0) tc_json_add(scratch, &record, "locationId", tc_new_string("id", span.at));
  if (strcmp(key, "bindingType") != 0) tc_json_add(scratch, &record, "bindingType", tc_new_string("Custom", span.at));
  TcIssues *issues = town->issues;
  TcReader reader = {.arena = town->arena,
                     .scratch = scratch,
                     .symbols = &town->symbols,
                     .issues = issues,
                     .contract = town->blank_contract};
  int first_issue = issues->list.count, errors = issues->counts[TC_ERROR];
  *location = (TcLocation){0};
  tc_read_record(&reader, &tc_location_type, &record, location);
  for (int i = first_issue; i < issues->list.count; i++) issues->list.items[i]->span.length = span.length;
  return issues->counts[TC_ERROR] == errors;
}

bool tc_tiled_check_value(TiledTown *town, const char *text, TcSpan span, const char *key) {
  TcArenaMark mark = tc_arena_mark(town->scratch);
  TcJson cell = tc_new_string(text, span.at);
  bool is_valid =
      read_alone(town, key, tc_read_cell(town->scratch, NULL, field_of(town, key), &cell), span, &(TcLocation){0});
  tc_arena_rewind(town->scratch, mark);
  return is_valid;
}

/* A class may be anything of the game's own, so one that is no type is no fault. */
static int binding_type_of(TiledTown *town, const TiledPlace *place) {
  const TcMapProperty *given = tc_tiled_property(place->properties, "bindingType");
  TcLocation read;
  if (given && read_alone(town, "bindingType", tc_new_string(given->value, given->at), tc_property_span(given), &read))
    return read.type;
  for (int type = 0; type < tc_binding_types.count; type++)
    if (tc_same_word(place->class_name, tc_binding_types.names[type])) return type;
  return TC_CUSTOM_PLACE;
}

static void put_property(TiledTown *town, TcText *out, const char *key, const TcMapProperty *property) {
  const TcField *field = field_of(town, key);
  TcJson cell = tc_new_string(property->value, property->at);
  TcJson value = tc_read_cell(town->scratch, NULL, field, &cell);
  TcLocation read;
  /* Only the town that includes the part knows its own activities. */
  if (field->kind != TC_KIND_ACTIVITY && !read_alone(town, key, value, tc_property_span(property), &read)) return;
  if (field->kind != TC_KIND_INT) {
    tc_put_value(out, key, &value);
    return;
  }
  int number;
  memcpy(&number, (const char *)&read + field->offset, sizeof number);
  tc_put_int(out, key, number);
}

void tc_tiled_put_location(TiledTown *town, TcText *out, const TiledPlace *place) {
  TcArenaMark mark = tc_arena_mark(town->scratch);
  tc_open_object(out, NULL);
  tc_put_string(out, "locationId", place->id);
  tc_put_string(out, "bindingType", tc_binding_types.names[binding_type_of(town, place)]);
  tc_put_string(out, "area", place->area->name);
  tc_open_array(out, "position");
  tc_put_int(out, NULL, place->cell.x);
  tc_put_int(out, NULL, place->cell.y);
  tc_close_array(out);
  for (int i = 0; i < TC_COUNT(KEYS); i++) {
    const TcMapProperty *property = tc_tiled_property(place->properties, KEYS[i]);
    if (!property && !strcmp(KEYS[i], "indoor")) property = place->area->indoor;
    if (property) put_property(town, out, KEYS[i], property);
  }
  tc_close_object(out);
  tc_arena_rewind(town->scratch, mark);
}
