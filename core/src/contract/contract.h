/* A contract as it was read: one struct for each record of the format, with ids resolved to indexes and addresses.
 *
 * In each struct, the members before the blank line are read by the record's field table, and those after it are
 * derived from them. A contract with errors is still complete enough to check and to play. */
#ifndef TC_CONTRACT_CONTRACT_H
#define TC_CONTRACT_CONTRACT_H

#include "base/codes.h"
#include "base/map.h"
#include "contract/expectation.h"
#include "contract/inclusions.h"
#include "contract/scenario.h"

enum { TC_FORMAT_VERSION = 1, TC_MAX_NPCS = 100000, TC_MAX_CALENDAR_NAMES = 64, TC_MAX_ROUTE_MINUTES = 1000000 };

/* A set of weather types is 64 bits, which the town's own share with the built-in ones and None. */
enum { TC_FIRST_OWN_WEATHER = TC_WEATHER_NONE + 1, TC_MAX_WEATHER_TYPES = 64 };

typedef enum TcBindingType {
  TC_HOME,
  TC_WORKPLACE,
  TC_TAVERN_SEAT,
  TC_SHELTER,
  TC_OUTDOOR,
  TC_CUSTOM_PLACE,
  TC_BINDING_TYPE_COUNT
} TcBindingType;

/* The built-in activities come first among a contract's. */
enum { TC_SLEEP, TC_EAT, TC_WORK, TC_TAVERN_VISIT, TC_SOCIALIZE, TC_PATROL, TC_LEISURE, TC_IDLE, TC_CUSTOM_ACTIVITY };

typedef enum TcResponse { TC_SEEK_SHELTER, TC_STAY_INDOORS, TC_GO_OUTSIDE, TC_NO_RESPONSE } TcResponse;
typedef enum TcEntityType {
  TC_ENTITY_NPC,
  TC_ENTITY_ENEMY,
  TC_ENTITY_OBJECT,
  TC_ENTITY_SEMI_NPC,
  TC_ENTITY_TYPE_COUNT
} TcEntityType;
typedef enum TcMode { TC_REPLACE, TC_OVERLAY } TcMode;

typedef struct TcCalendar {
  TcRecord record;
  TcNames written_weekdays, written_seasons;
  int days_per_season;
  TcTime day_start;

  const char *weekdays[TC_MAX_CALENDAR_NAMES], *seasons[TC_MAX_CALENDAR_NAMES];
  int weekday_count, season_count;
} TcCalendar;

typedef struct TcActivityDeclaration {
  TcRecord record;
  TcName name, activity_tag, behavior_tag;
} TcActivityDeclaration;

typedef struct TcTags {
  const char *activity, *behavior;
} TcTags;

/* The tags given, and the defaults for those that are not. */
static inline TcTags tc_tags_or(TcName activity, TcName behavior, TcTags defaults) {
  return (TcTags){.activity = activity.symbol ? activity.symbol->text : defaults.activity,
                  .behavior = behavior.symbol ? behavior.symbol->text : defaults.behavior};
}

typedef struct TcActivity {
  const char *name;
  TcTags tags;
  TcSourceOffset declared_at;
  TcSourceOffset inferred_at; /* With `infer`, where one that nothing declares is first named. */
} TcActivity;

typedef struct TcLocation {
  TcRecord record;
  TcName id;
  const char *name;
  int type; /* TcBindingType */
  TcName owner, interaction_tag, area;
  TcActivityChoices supported_activities;
  bool available, exclusive;
  int priority;
  int capacity; /* TC_UNSET: unlimited. */
  TcNames slots;
  int indoor;
  TcPoint position;
  const char *data;

  bool is_shared;
} TcLocation;

typedef TC_ITEMS(TcLocation) TcLocations;

typedef struct TcWaypoint {
  TcRecord record;
  TcName id;
  const char *name;
  TcPoint position;
} TcWaypoint;

typedef struct TcClosure {
  TcRecord record;
  TcTime start, end;
  TcWhen when;

  TcWindow window;
} TcClosure;

enum { TC_MAX_FLOOR_PLAN_SIDE = 4096 };

typedef struct TcFloorPlan {
  TcRecord record;
  TcName area;
  TC_ITEMS(const char *) rows;
} TcFloorPlan;

/* The part of a route's path that is in one area. */
typedef struct TcPathLeg {
  TcRecord record;
  TcName area;
  TC_ITEMS(TcPoint) points;
} TcPathLeg;

typedef struct TcRoute {
  TcRecord record;
  TcName from, to;
  int minutes; /* TC_UNSET until it is worked out, if it was not given. */
  bool one_way;
  TC_ITEMS(TcClosure) closures;
  TC_ITEMS(TcPathLeg) path;
} TcRoute;

/* Somewhere that an NPC can be. The rules refer to a place by its index in the contract's `places`. One that is neither
 * a location nor a waypoint is a wrong id in a block: the NPC is still shown there, and travel to and from it is
 * instant. */
typedef struct TcPlace {
  const TcSymbol *id;
  const TcLocation *location;    /* Its first definition: the shared one, if there is one. */
  const struct TcNpc *listed_by; /* Whose registry has that definition; NULL if it is shared. */
  const TcWaypoint *waypoint;
  bool has_imported_block;
} TcPlace;

typedef enum TcPick { TC_IN_ORDER, TC_RANDOM, TC_NEAREST } TcPick;

/* Where a block is written in the files that the contract was imported from. */
typedef struct TcImportedFrom {
  TcRecord record;
  const char *file, *key;
  int line, column, end_column;
  bool is_external, is_unseen;
} TcImportedFrom;

typedef struct TcBlock {
  TcRecord record;
  TcName id;
  TcTime start, end;
  int duration_minutes; /* These two are unset once they have given the block its end. */
  double duration_hours;
  TcActivityChoice activity;
  TcName location_id, interaction_tag, activity_tag, behavior_tag;
  int priority;
  bool arrive_by, teleports, ignores_weather, is_absent;
  TcSet days;
  TcWhen *when; /* Or NULL. */
  TcNames location_ids;
  int every_minutes;             /* TC_UNSET: it has one interval. */
  int pick;                      /* TcPick */
  TcImportedFrom *imported_from; /* Or NULL. */
  const char *data;

  bool lacks_end, lacks_location; /* As it was written. Its list may supply them. */
  bool is_from_routine;
  TcWindow window;                 /* Empty if its times are faulty. */
  int place;                       /* Or TC_NONE. */
  const TcLocation *location;      /* As its NPC's registry has it, or NULL. */
  const struct TcVariant *variant; /* NULL among the base blocks. */
  /* For each of `location_ids`, a copy of the block with that as its one location. The rules that are about a block's
   * place can then take a stop as they take any block. */
  const struct TcBlock *stops;
} TcBlock;

typedef TC_ITEMS(TcBlock) TcBlocks;

typedef struct TcVariant {
  TcRecord record;
  TcName id;
  TcWhen when;
  double chance;
  int priority;
  int mode; /* TcMode */
  bool is_absent;
  TcBlocks blocks;
} TcVariant;

typedef TC_ITEMS(TcVariant) TcVariants;

typedef struct TcRoutine {
  TcRecord record;
  TcName id;
  TcBlocks blocks;
  TcVariants variants;
  int jitter;
} TcRoutine;

/* Once the contract is read, its blocks, variants and jitter include its routine's. */
typedef struct TcSchedule {
  TcRecord record;
  TcName npc_id, routine_id;
  int shift;
  TcNames without;
  TcBlocks blocks;
  TcVariants variants;
  int jitter;

  bool has_own_jitter;
} TcSchedule;

typedef struct TcRegistry {
  TcRecord record;
  TcName npc_id;
  TcLocations locations;
} TcRegistry;

typedef struct TcEntity {
  TcRecord record;
  int type; /* TcEntityType */
  int anim_id;
  TcName interact_type, object_type;
  bool item, fixed, solid;
} TcEntity;

typedef struct TcWeatherRule {
  TcRecord record;
  TcName id;
  int response; /* TcResponse */
  int priority;
  TcName target, activity_tag, behavior_tag;
  bool even_if_in_place;
  TcSet weather_types;
  double min_temperature, max_temperature, min_precipitation;
  int unsafe_outdoors, prefer_indoors; /* Or TC_UNSET. */
  TcActivityChoices during_activities;
  TcTime start, end;

  TcWindow window; /* Empty: at any time. */
} TcWeatherRule;

typedef struct TcWeatherRules {
  TC_ITEMS(TcWeatherRule) list;
  bool inherits;
} TcWeatherRules;

typedef struct TcNpc {
  TcRecord record;
  TcName id;
  const char *name;
  TcNames tags;
  TcNamedIds places;
  TcWhen *present_when; /* Or NULL. */
  double speed;
  const char *data;
  TcEntity entity;
  TcRegistry registry;
  TcSchedule schedule;
  TcWeatherRules weather_rules;

  int index;
  TcName home, workplace; /* The ones that it owns, with no offset. */
} TcNpc;

typedef struct TcIgnore {
  TcRecord record;
  TcName code_name, npc;
  const char *reason, *pointer;

  TcCode code;
} TcIgnore;

typedef struct TcFrame {
  TcRecord record;
  int number;
  double frame_time, collider_height, collider_radius, height, start_life, alpha, depth;
  bool dummy, in_camera, in_event, message_open, mini_pause, can_pause, first_in_player_list, pusher_enabled;
  bool has_model, has_sprite, hologram, same_interior;
} TcFrame;

/* The moment that an evaluator is asked about. */
typedef struct TcRequest {
  TcName npc_id;
  TcTime time;
  int day;
  double seed;
  TcNames flags;
  TcAssignments variables;
  TcName current_location, target_location, last_interrupted_block;
  TcWeatherState weather;
  int day_weather; /* TcWeatherType, or TC_NONE for the weather's. */
  TcEvents events;
  bool issues_command;
  TcFrame frame;
  TcRequestRun run;
} TcRequest;

typedef struct TcContract {
  TcRecord record;
  int format_version;
  const char *name;
  TcInclusions inclusions;
  bool infers;
  TC_ITEMS(TcIgnore) ignores;
  TcCalendar calendar;
  TC_ITEMS(TcActivityDeclaration) activity_declarations;
  TC_ITEMS(TcVariable) variables;
  TcNames known_flags;
  TC_ITEMS(TcOwnWeatherType) own_weather_types;
  double units_per_minute;
  TcLocations locations;
  TC_ITEMS(TcWaypoint) waypoints;
  TC_ITEMS(TcRoute) routes;
  bool has_direct_routes;
  TC_ITEMS(TcFloorPlan) floor_plans;
  TcWeatherRules weather_rules;
  TC_ITEMS(TcNames) exclusive_flags;
  TC_ITEMS(TcRoutine) routines;
  TC_ITEMS(TcNpc) npcs;
  TC_ITEMS(TcScenario) scenarios;
  TC_ITEMS(TcExpectation) expectations;
  TcRequest request;
  TcNpc top_level_npc; /* In a contract with no "npcs", the one NPC whose fields are at the top. */

  TcSources sources;
  bool is_joined; /* It was put together from parts, or with reading options, and so has no one text. */
  TcSymbols symbols;
  TC_LIST(TcActivity) activities;
  TcMap activity_by_word; /* From tc_word_key to an index in `activities`. */
  TC_LIST(TcPlace) places;
  TC_LIST(const TcSymbol *) flags; /* The known ones, and then all that a condition or `exclusiveFlags` names. */
  TcMap variable_by_id;
  const char *weather_names[TC_MAX_WEATHER_TYPES]; /* Of each type, by its index. */
  const TcOwnWeatherType *own_weather_by_type[TC_MAX_WEATHER_TYPES];
  TC_LIST(int) closable_routes; /* Their indexes. */
  TcMap later_definitions;      /* From an NPC and a place defined earlier, to an index in that NPC's registry. */
  TC_LIST(TcName) own_places;   /* The ids in all NPCs' `places`. */
  TcMap own_place_by_name;      /* From an NPC and a name there to an index in `own_places`. */
  uint64_t faulty_fields;       /* A TcFieldMask, of the top-level fields. */
  int block_count, known_flag_count, weather_type_count;
  bool has_slots, has_imported_block;
  /* Each says that something could not be read. An unknown id or a missing path may follow from that, so is not
   * reported. */
  bool has_unread_part, has_nameless_npc, has_unreadable_place, has_unreadable_shared_location, has_invalid_route;
} TcContract;

/* An NPC's blocks are in lists: the base blocks are list 0, and each variant's follow. */
static inline int tc_block_list_count(const TcNpc *npc) { return 1 + npc->schedule.variants.count; }
static inline const TcBlocks *tc_block_list(const TcNpc *npc, int index) {
  return index ? &npc->schedule.variants.items[index - 1].blocks : &npc->schedule.blocks;
}

/* Loops over all of an NPC's blocks. `break` leaves only the current list. */
#define TC_EACH_BLOCK(block, npc)                                                                                      \
  for (int list_index = 0; list_index < tc_block_list_count(npc); list_index++)                                        \
    TC_EACH (TcBlock, block, *tc_block_list(npc, list_index))

/* Loops over a block's stops; or, if it has none, once with the block itself. */
#define TC_EACH_STOP(stop, block)                                                                                      \
  /* NOLINTNEXTLINE(bugprone-macro-parentheses): a name */                                                             \
  for (const TcBlock *stop = (block)->stops ? (block)->stops : (block),                                                \
                     *stop##_end = (stop) + tc_max(1, (block)->location_ids.count);                                    \
       (stop) < stop##_end; (stop)++)

/* An absent block with no exit leaves the planned place as it was. Any other block gives one. */
static inline bool tc_gives_place(const TcBlock *block) {
  return block && (!block->is_absent || block->location_id.symbol || block->stops);
}

/* The built-in type that a type of weather is, or is like. */
static inline int tc_weather_like(const TcContract *contract, int type) {
  return type < TC_FIRST_OWN_WEATHER ? type : contract->own_weather_by_type[type]->like;
}

static inline const TcSymbol *tc_block_id(const TcBlock *block) { return block ? block->id.symbol : NULL; }
static inline const TcSymbol *tc_variant_id(const TcBlock *block) {
  return block && block->variant ? block->variant->id.symbol : NULL;
}
static inline const TcSymbol *tc_place_id(const TcContract *contract, int place) {
  return place == TC_NONE ? NULL : contract->places.items[place].id;
}

/* Where to point at an NPC as a whole. */
static inline TcSourceOffset tc_npc_at(const TcNpc *npc) { return npc->id.at ? npc->id.at : npc->record.at; }

/* The index of the activity with this name, which is added if it is new. */
int tc_add_activity(TcContract *contract, const char *name);
/* The place with this id, if a location or a waypoint defines it; otherwise TC_NONE. */
int tc_defined_place(const TcContract *contract, const TcSymbol *id);
/* Whether an id is a name such as @home, which means another place to each NPC. */
static inline bool tc_is_own_place_name(const TcSymbol *id) { return id && id->text[0] == '@'; }
/* Whether an id is a place's, or a name that may be one for some NPC. */
static inline bool tc_may_name_place(const TcContract *contract, const TcSymbol *id) {
  return tc_is_own_place_name(id) || tc_defined_place(contract, id) != TC_NONE;
}
/* The id that such a name stands for, or NULL. Its offset is 0 unless the NPC's `places` gives it. */
const TcName *tc_find_own_place(const TcContract *contract, const TcNpc *npc, const TcSymbol *name);
/* Returns false if the NPC has a place of that name already. */
bool tc_add_own_place(TcContract *contract, const TcNpc *npc, const char *name, TcName id);
/* The location in the registry of one of the contract's NPCs that has this id or, failing that, this name; or NULL. */
const TcLocation *tc_find_location(const TcContract *contract, const TcNpc *npc, const TcSymbol *id);
const TcVariant *tc_find_variant(const TcNpc *npc, const TcSymbol *id);
/* The block's stop at the location with this id or name, or NULL. */
const TcBlock *tc_stop_at(const TcContract *contract, const TcNpc *npc, const TcBlock *block, const TcSymbol *id);
static inline bool tc_pin_names_block(const TcPickPin *pin, const TcBlock *block) {
  return pin->block.symbol == block->id.symbol && (!pin->variant.symbol || pin->variant.symbol == tc_variant_id(block));
}
bool tc_has_tag(const TcNpc *npc, const TcSymbol *tag);
/* The weekday alone does not say whether such a block happens. */
static inline bool tc_is_uncertain(const TcBlock *block) { return block->when && tc_asks_beyond_weekday(block->when); }
/* Whether any of them may depend on the weekday. */
bool tc_any_block_has_days(const TcBlocks *blocks);
/* Whether the blocks follow one another round the clock, with no gap or overlap, and are all plain. Most days
 * are like that, and checks need not search them. Without this case, `validate` of 1,000 NPCs takes 10% longer. */
bool tc_blocks_fill_the_day(const TcBlocks *blocks);

#endif
