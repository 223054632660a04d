#include "import/tiled/doors.h"

#include "base/decimal.h"
#include "import/tiled/areas.h"

static const char *const TARGET_KEYS[] = {"target", "to", "destination", NULL};
static const char *const MAP_KEYS[] = {"targetMap", "toMap", "destinationMap", "map", NULL};
static const char *const DOOR_CLASSES[] = {"door", "warp", "portal", "teleport", "stairs", "exit", NULL};

/* What a door's properties say. */
typedef struct {
  const TcMapProperty *property; /* The one to blame. NULL if it has none of them. */
  const TiledArea *area;         /* NULL if it names none that was given. */
  const char *unknown_map;       /* If it names one that was not. */
  const char *name;              /* Of the object, or NULL. */
} Target;

static const TcMapProperty *first_of(const TiledPlace *place, const char *const *keys) {
  const TcMapProperty *property = NULL;
  while (*keys && !property) property = tc_tiled_property(place->properties, *keys++);
  return property;
}

static bool has_door_class(const TiledPlace *place) {
  for (const char *const *name = DOOR_CLASSES; *name; name++)
    if (tc_same_word(place->class_name, *name)) return true;
  return false;
}

bool tc_tiled_may_be_door(const TiledPlace *place) {
  return has_door_class(place) || first_of(place, TARGET_KEYS) || first_of(place, MAP_KEYS);
}

/* By its name, or by any path to its file. */
static const TiledArea *find_area(const TiledTown *town, const char *text) {
  const char *stem = tc_tiled_file_stem(town->arena, text);
  TC_EACH (const TiledArea, area, town->areas)
    if (!strcmp(area->name, text)) return area;
  TC_EACH (const TiledArea, area, town->areas)
    if (!strcmp(area->file_stem, text) || !strcmp(area->file_stem, stem)) return area;
  return NULL;
}

static const TiledPlace *find_named(const TiledTown *town, const TiledPlace *door, const TiledArea *area,
                                    const char *name) {
  TC_EACH (const TiledPlace, place, town->places)
    if (place != door && place->area == area && !strcmp(place->name, name)) return place;
  return NULL;
}

/* A property of Tiled's type "object" holds the id of one in the same map. */
static const TiledPlace *find_anywhere(const TiledTown *town, const TiledPlace *door, const char *name) {
  const TiledPlace *found = find_named(town, door, door->area, name), *elsewhere = NULL;
  int others = 0;
  char *end;
  double number = tc_parse_decimal(name, &end);
  TC_EACH (const TiledPlace, place, town->places) {
    if (found || place == door) continue;
    bool has_the_id = place->area == door->area && !*end && place->object->id && place->object->id == number;
    if (has_the_id || (place->id && !strcmp(place->id, name))) found = place;
    if (!strcmp(place->name, name)) elsewhere = others++ ? NULL : place;
  }
  return found ? found : elsewhere;
}

static Target target_of(const TiledTown *town, const TiledPlace *door) {
  const TcMapProperty *object = first_of(door, TARGET_KEYS), *map = first_of(door, MAP_KEYS);
  /* Tiled writes 0 for a property of the type "object" that is not set. */
  if (object && !strcmp(object->value, "0")) object = NULL;
  Target target = {.property = object ? object : map, .name = object ? object->value : NULL};
  if (map) {
    target.area = find_area(town, map->value);
    if (!target.area) target = (Target){.property = map, .unknown_map = map->value};
  } else if (object) {
    const char *slash = strrchr(object->value, '/');
    target.area = find_area(town, object->value);
    if (target.area == door->area) target.area = NULL;
    if (target.area) {
      target.name = NULL;
    } else if (slash) {
      target.area = find_area(town, tc_substring(town->arena, object->value, (size_t)(slash - object->value)));
      if (target.area) target.name = slash + 1;
    }
  }
  return target;
}

static const TiledPlace *find_object(const TiledTown *town, const TiledPlace *door, Target target) {
  if (!target.name) return NULL;
  return target.area ? find_named(town, door, target.area, target.name) : find_anywhere(town, door, target.name);
}

/* For a door that names only a map: the door there that names it; or else the first that leads back to its map. */
static const TiledPlace *find_way_back(const TiledTown *town, const TiledPlace *door, const Target *targets) {
  const TiledArea *area = targets[door - town->places.items].area;
  const TiledPlace *found = NULL;
  for (int i = 0; i < town->places.count; i++) {
    const TiledPlace *place = &town->places.items[i];
    if (place->area != area || place == door) continue;
    if (place->leads_to == door) return place;
    bool leads_back = targets[i].area == door->area || (place->leads_to && place->leads_to->area == door->area);
    if (leads_back && (!found || (*door->name && !strcmp(place->name, door->name)))) found = place;
  }
  return found;
}

static void report_dead_end(TiledTown *town, const TiledPlace *door, Target target) {
  TcSpan span = tc_property_span(target.property);
  TcGuess guess = {.word = target.unknown_map ? target.unknown_map : target.name};
  TcIssue *issue;
  if (target.unknown_map) {
    issue = tc_tiled_report(town, TC_UNKNOWN_REFERENCE, span, "This door leads to the map %s, which was not given.",
                            TC_QUOTE(target.unknown_map));
  } else if (target.name || !target.area) {
    issue = tc_tiled_report(town, TC_UNKNOWN_REFERENCE, span,
                            "This door leads to %s, which is not the name of a map, or of exactly one object%s%s.",
                            TC_QUOTE(target.name), target.area ? " in " : "",
                            target.area ? TC_QUOTE(target.area->name) : "");
  } else {
    issue = tc_tiled_report(town, TC_UNKNOWN_REFERENCE, span,
                            "This door leads to the map %s, where no door leads back. Name the object that it leads "
                            "to, in a property \"target\".",
                            TC_QUOTE(target.area->name));
  }
  tc_set_severity(town->issues, issue, TC_WARNING);
  tc_mark_tile(town->issues, issue, door->area->name, door->cell.x, door->cell.y);
  if (!guess.word || !tc_should_suggest(town->issues)) return;
  TC_EACH (const TiledArea, area, town->areas)
    if (!target.area) tc_guess_consider(&guess, area->name);
  TC_EACH (const TiledPlace, place, town->places)
    if (!target.unknown_map && place != door && place->id && (!target.area || place->area == target.area))
      tc_guess_consider(&guess, target.area ? place->name : place->id);
  tc_suggest_at(town->issues, issue, &guess, 0);
}

void tc_tiled_link_doors(TiledTown *town) {
  TiledPlace *places = town->places.items;
  Target *targets = TC_NEW(town->arena, Target, town->places.count);
  for (int i = 0; i < town->places.count; i++) {
    targets[i] = target_of(town, &places[i]);
    places[i].leads_to = find_object(town, &places[i], targets[i]);
  }
  for (int i = 0; i < town->places.count; i++) {
    TiledPlace *door = &places[i];
    if (targets[i].area && !targets[i].name) door->leads_to = find_way_back(town, door, targets);
    if (targets[i].property && !door->leads_to) report_dead_end(town, door, targets[i]);
    /* A lever has a target too. */
    if (door->leads_to && door->leads_to->area == door->area && !has_door_class(door)) door->leads_to = NULL;
  }
}
