/* A contract prepared for the rules. It holds what they would otherwise work out again and again: each NPC's blocks as
 * interval maps, its weather rules in order, the places where it can shelter, and the routes as a graph.
 *
 * rules/build_world.h makes one. Using it may fill its caches, but never changes an answer and never allocates. */
#ifndef TC_RULES_WORLD_H
#define TC_RULES_WORLD_H

#include "base/interval_map.h"
#include "rules/entity.h"
#include "rules/router.h"

typedef TC_LIST(const TcBlock *) TcRankedBlocks;

/* One list of blocks: the base blocks, or a variant's. Its maps' items are indexes in `blocks`. */
typedef struct TcLayer {
  const TcVariant *variant; /* NULL for the base. */
  const TcBlock *blocks;
  TcIntervalMap any_day;
  const TcIntervalMap *by_weekday; /* In place of `any_day`, if a block has `days`. */
  /* Those with a `when`, best first. They are in no map, as they depend on more than the weekday. */
  TcRankedBlocks conditional;
} TcLayer;

/* Highest priority first. */
typedef struct TcLayers {
  const TcLayer *items;
  int count;
} TcLayers;

/* A location to which the weather may send an NPC. */
typedef struct TcWeatherTarget {
  const TcLocation *location;
  bool is_own_home; /* A Home that it owns, or sleeps in. */
} TcWeatherTarget;

/* Highest priority first. */
typedef struct TcRuleList {
  const TcWeatherRule **items;
  int count;
} TcRuleList;

/* An NPC, with what has been prepared for it. */
typedef struct TcActor {
  const TcNpc *npc;
  TcCapabilities capabilities;

  TcLayer base;
  TcLayers replacements, overlays;     /* Its variants, by mode. */
  TC_LIST(const TcVariant *) absences; /* Its absent variants. */
  bool has_blocks;
  bool has_conditions; /* Its plan, or its being in town, can depend on the story or the day's weather. */

  unsigned usable_types;     /* A bit for each TcBindingType of which it has a usable location. */
  bool has_invalid_location; /* So `usable_types` may lack a type that was meant. */
  /* Those that it lists, owns or sleeps in. The rest are in the world's `shared_targets`. */
  struct {
    TcWeatherTarget *items;
    int count;
  } weather_targets;
  TcRuleList weather_rules;
} TcActor;

/* The weather targets of one type that every NPC may use. */
typedef struct TcSharedTargets {
  TC_LIST(const TcLocation *) locations; /* By priority, then as listed. */
  /* For each place, the best of them that can be reached from it. NULL if there is no choice to make. */
  struct TcNearestTarget *nearest;
  bool has_nearest; /* `nearest` is filled in when it is first needed. */
} TcSharedTargets;

typedef struct TcWorld {
  const TcContract *contract;
  TcRouter router;
  bool has_unavailable_junction; /* So a path may lead through a location that nobody can use. */
  TcActor *actors;               /* In the order of the contract's NPCs. */
  TcSharedTargets shared_targets[TC_BINDING_TYPE_COUNT];
  TcRuleList weather_rules; /* For an NPC with none of its own. */
} TcWorld;

static inline bool tc_has_usable(const TcActor *actor, TcBindingType type) { return actor->usable_types >> type & 1; }
static inline bool tc_has_days_away(const TcActor *actor) { return actor->absences.count || actor->npc->present_when; }
static inline const TcSymbol *tc_actor_id(const TcActor *actor) { return actor->npc->id.symbol; }

#endif
