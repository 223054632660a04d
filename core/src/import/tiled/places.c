#include "import/tiled/places.h"

#include "import/tiled/doors.h"
#include "import/tiled/location.h"

static const char *trimmed(TcArena *arena, const char *text) {
  size_t end = strlen(text);
  while (end && (unsigned char)text[end - 1] <= ' ') end--;
  size_t start = 0;
  while (start < end && (unsigned char)text[start] <= ' ') start++;
  return tc_substring(arena, text + start, end - start);
}

/* A tile object has its tile's class and properties, unless it has its own. */
static void inherit_from_tile(TiledTown *town, TiledPlace *place) {
  const TcTileKind *kind = tc_tile_kind(place->area->map, place->object->tile);
  if (!kind || !tc_tiled_spend(town, tc_object_span(place->object), 100 * (int64_t)kind->properties.count)) return;
  if (!*place->class_name) place->class_name = kind->class_name;
  place->properties = (TcMapProperties){0};
  TC_EACH (TcMapProperty, property, kind->properties) *TC_PUSH(town->arena, place->properties) = *property;
  TC_EACH (TcMapProperty, property, place->object->properties) *TC_PUSH(town->arena, place->properties) = *property;
}

static void add_if_place(TiledTown *town, TiledArea *area, const TcMapObject *object) {
  /* That is how a tile's own properties are kept. */
  if (!strcmp(object->name, "TileData")) return;
  TiledPlace place = {.object = object,
                      .area = area,
                      .name = trimmed(town->arena, object->name),
                      .class_name = object->class_name,
                      .properties = object->properties};
  inherit_from_tile(town, &place);
  if (!*place.name && !tc_tiled_may_be_door(&place)) return;
  if (town->places.count == TILED_MAX_PLACES)
    tc_tiled_refuse(town, tc_object_span(object), "2,000 named objects and doors");
  else if (!*place.name || tc_tiled_check_value(town, place.name, tc_object_span(object), "locationId"))
    *TC_PUSH(town->arena, town->places) = place;
}

/* The first that has its name, in its own area or in another. */
static const TiledPlace *first_namesake(const TiledTown *town, const TiledPlace *place, bool in_own_area) {
  TC_EACH (const TiledPlace, other, town->places)
    if ((other->area == place->area) == in_own_area && !strcmp(other->name, place->name)) return other;
  return NULL;
}

static bool take_id(TcMap *taken, const char *id) { return tc_map_add(taken, tc_text_key(id), 0) < 0; }

static void number_id(TiledTown *town, TcMap *taken, TiledPlace *place, const char *id) {
  for (int number = 2; !place->id; number++) {
    TcArenaMark mark = tc_arena_mark(town->scratch);
    if (take_id(taken, tc_arena_format(town->scratch, "%s_%d", id, number)))
      place->id = tc_arena_format(town->arena, "%s_%d", id, number);
    tc_arena_rewind(town->scratch, mark);
  }
  TcIssue *issue = tc_tiled_report(town, TC_DUPLICATE_ID, tc_object_span(place->object),
                                   "Another object is %s already, so this one is the location %s. Rename it.",
                                   TC_QUOTE(id), TC_QUOTE(place->id));
  tc_set_severity(town->issues, issue, TC_WARNING);
  const TiledPlace *first = first_namesake(town, place, true);
  if (first != place) tc_relate(town->issues, issue, first->object->at, "The first is here.");
}

/* Numbers are given last, so that they never take an object's own name from it. */
static void give_ids(TiledTown *town) {
  TcMap taken = {.arena = town->arena};
  const char **wanted = TC_NEW(town->arena, const char *, town->places.count);
  for (int i = 0; i < town->places.count; i++) {
    TiledPlace *place = &town->places.items[i];
    if (!*place->name) continue;
    bool is_in_other_areas = first_namesake(town, place, false) != NULL;
    wanted[i] = is_in_other_areas ? tc_arena_format(town->arena, "%s/%s", place->area->name, place->name) : place->name;
    if (take_id(&taken, wanted[i])) place->id = wanted[i];
  }
  for (int i = 0; i < town->places.count; i++) {
    TiledPlace *place = &town->places.items[i];
    if (wanted[i] && !place->id) number_id(town, &taken, place, wanted[i]);
    if (place->id && place->id != place->name &&
        !tc_tiled_check_value(town, place->id, tc_object_span(place->object), "locationId"))
      place->id = NULL;
  }
}

void tc_tiled_find_places(TiledTown *town) {
  TC_EACH (TiledArea, area, town->areas)
    TC_EACH (const TcMapObject, object, area->map->objects)
      if (!town->has_stopped) add_if_place(town, area, object);
  if (!town->has_stopped) give_ids(town);
}
