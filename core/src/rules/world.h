/* A contract made ready for the rules: what they would otherwise work out again and again. Using it changes its caches,
 * but never an answer, and never allocates. */
#ifndef TC_RULES_WORLD_H
#define TC_RULES_WORLD_H

#include "base/interval_map.h"
#include "rules/entity.h"
#include "rules/router.h"

/* The base blocks or a variant's, flattened: a piece's items are indexes in `blocks`. */
typedef struct TcLayer {
  const TcVariant *variant; /* NULL for the base. */
  const TcBlock *blocks;
  TcIntervalMap any_day;
  const TcIntervalMap *by_weekday; /* In place of `any_day`, if a block has `days`. */
} TcLayer;

/* Best first. */
typedef struct TcLayers {
  const TcLayer *items;
  int count;
} TcLayers;

/* Somewhere that the weather may send an NPC. */
typedef struct TcWeatherTarget {
  const TcLocation *location;
  bool is_own_home;
} TcWeatherTarget;

typedef struct TcRuleList {
  const TcWeatherRule **items;
  int count;
} TcRuleList;

/* An NPC, made ready. */
typedef struct TcActor {
  const TcNpc *npc;
  TcLayer base;
  TcLayers replacements, overlays;
  bool has_blocks;
  bool has_invalid_location; /* One in its registry has a fault that hides its type or its owner. */
  struct {
    TcWeatherTarget *items;
    int count;
  } weather_targets;        /* Those that are not simply open to all. */
  unsigned usable_types;    /* A bit for each TcBindingType of which it has a usable location. */
  TcRuleList weather_rules; /* Best first. */
  TcCapabilities capabilities;
} TcActor;

/* The shared locations of one type that anyone may use. */
typedef struct TcSharedTargets {
  TC_LIST(const TcLocation *) locations; /* By priority, then as listed. */
  struct TcNearest *nearest;             /* For each place, the best of them that can be reached from it. */
  bool has_nearest;
} TcSharedTargets;

typedef struct TcWorld {
  const TcContract *contract;
  TcRouter router;
  TcActor *actors; /* In the order of the contract's NPCs. */
  TcSharedTargets shared_targets[TC_BINDING_TYPE_COUNT];
  TcRuleList weather_rules; /* For an NPC with none of its own. */
} TcWorld;

TcWorld *tc_build_world(TcArena *arena, TcArena *scratch, const TcContract *contract);

static inline bool tc_has_usable(const TcActor *actor, TcBindingType type) { return actor->usable_types >> type & 1; }
static inline const TcSymbol *tc_actor_id(const TcActor *actor) { return actor->npc->id.symbol; }

#endif
