#include "contract/infer.h"

#include "base/sort.h"
#include "contract/npc_records.h"

/* Each made-up name is compared with the most used ones only, to keep a huge table quick. */
enum { MOST_COMPARISONS = 2000000, FEWEST_RIVALS = 50, DECLARED = INT32_MAX };

typedef struct {
  const char *text;
  TcName first_use;
  int uses; /* DECLARED for one that is not made up. */
  TcBindingType type;
} Name;

typedef TC_LIST(Name) Names;

typedef struct {
  TcArena *arena;
  Names names;
  TcMap index_by_id;
} Places;

static Name *find_or_add(Places *places, TcName id) {
  int index = tc_map_add(&places->index_by_id, tc_address_key(id.symbol), places->names.count);
  if (index != TC_NONE) return &places->names.items[index];
  Name *name = TC_PUSH(places->arena, places->names);
  *name = (Name){.text = id.symbol->text, .first_use = id, .type = TC_CUSTOM_PLACE};
  return name;
}

static void declare(Places *places, TcName id) {
  if (id.symbol) find_or_add(places, id)->uses = DECLARED;
}

static void count_use(Places *places, const TcContract *contract, const TcNpc *npc, const TcBlock *block) {
  const TcName *id = &block->location_id;
  if (tc_is_own_place_name(id->symbol)) id = tc_find_own_place(contract, npc, id->symbol);
  if (!id || !id->symbol) return;
  Name *name = find_or_add(places, *id);
  if (name->uses != DECLARED) name->uses++;
  if (block->activity.index == TC_SLEEP) name->type = TC_HOME;
  if (block->activity.index == TC_WORK && name->type != TC_HOME) name->type = TC_WORKPLACE;
}

static void add_locations(TcReader *reader, TcLocations *locations, const Names *names) {
  TcLocation *items = TC_NEW(reader->arena, TcLocation, locations->count + names->count);
  if (locations->count) memcpy(items, locations->items, (size_t)locations->count * sizeof *items);
  locations->items = items;
  TC_EACH (const Name, name, *names) {
    if (name->uses == DECLARED) continue;
    TcLocation *location = &items[locations->count++];
    tc_set_defaults(&tc_location_type, location);
    location->record.at = name->first_use.at;
    location->id = name->first_use;
    location->type = (int)name->type;
    tc_location_type.finish(reader, location);
  }
}

/* As house1 and house2 do, which are seldom a slip for each other. */
static bool differ_only_in_digits(const char *a, const char *b) {
  for (;; a++, b++) {
    while (tc_is_digit(*a)) a++;
    while (tc_is_digit(*b)) b++;
    if (*a != *b || !*a) return *a == *b;
  }
}

static int compare_uses(const void *a, const void *b) {
  return tc_compare(((const Name *)b)->uses, ((const Name *)a)->uses);
}

static void report_suspects(TcReader *reader, Names *names, const char *noun) {
  TC_SORT(reader->scratch, *names, compare_uses);
  int most_rivals = tc_max(FEWEST_RIVALS, MOST_COMPARISONS / tc_max(names->count, 1));
  TC_EACH (const Name, name, *names) {
    TcGuess guess = {.word = name->text, .takes_one_slip = true};
    for (const Name *rival = names->items; rival->uses > name->uses && rival - names->items < most_rivals; rival++)
      if (!differ_only_in_digits(name->text, rival->text)) tc_guess_consider(&guess, rival->text);
    if (!guess.best) continue;
    TcIssue *issue =
        tc_report(reader->issues, TC_NAME_SUSPECT, name->first_use.at, NULL,
                  "Nothing declares the %s %s, so it is taken to be a new one.", noun, TC_QUOTE(name->text));
    tc_suggest(reader->issues, issue, &guess);
  }
}

static void check_activities(TcReader *reader, const TcContract *contract) {
  Names names = {.items = TC_NEW(reader->scratch, Name, contract->activities.count)};
  TC_EACH (const TcActivity, activity, contract->activities)
    names.items[names.count++] = (Name){.text = activity->name,
                                        .first_use = {.at = activity->inferred_at},
                                        .uses = activity->inferred_at ? 0 : DECLARED};
  TC_EACH (const TcNpc, npc, contract->npcs) {
    TC_EACH_BLOCK (block, npc) {
      Name *name = &names.items[block->activity.index];
      if (name->uses != DECLARED) name->uses++;
    }
  }
  report_suspects(reader, &names, "activity");
}

void tc_infer_locations(TcReader *reader, TcContract *contract) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  Places places = {.arena = reader->scratch, .index_by_id = {.arena = reader->scratch}};
  TC_EACH (const TcLocation, location, contract->locations) declare(&places, location->id);
  TC_EACH (const TcWaypoint, waypoint, contract->waypoints) declare(&places, waypoint->id);
  TC_EACH (const TcNpc, npc, contract->npcs) {
    TC_EACH (const TcLocation, location, npc->registry.locations) declare(&places, location->id);
    TC_EACH_BLOCK (block, npc) count_use(&places, contract, npc, block);
  }
  add_locations(reader, &contract->locations, &places.names);
  report_suspects(reader, &places.names, "location");
  check_activities(reader, contract);
  tc_arena_rewind(reader->scratch, mark);
}
