/* The space that one part of the search works in: a decision-diagram variable for each thing that a run leaves open,
 * but for jitter. A diagram over them is a set of runs.
 *
 * From the top, they are each day's type of weather, the weather minute by minute, the first day's date, and the story
 * with chance and picks. Those of the story are made as conditions name them, so a part has only its own. */
#ifndef TC_SEARCH_SPACE_SPACE_H
#define TC_SEARCH_SPACE_SPACE_H

#include "rules/conditions.h"
#include "search/common/bdd.h"
#include "search/common/search.h"
#include "search/space/weather_kinds.h"

/* The groups of variables. */
enum {
  TC_DATE_AND_STORY = 1,
  TC_OWN_DRAWS = 2, /* One NPC's chances and picks. */
  TC_DAY_TYPES = 4,
  TC_WEATHER_NOW = 8,
  TC_SPELL_TYPES = 16,
  /* These two are the first day's, and the next bit is the second's. The times of the changes go with the first. */
  TC_EARLY_SPELLS = 32,
  TC_LAST_SPELL = 128,
  TC_WEATHER_HISTORY = 3 * (TC_EARLY_SPELLS | TC_LAST_SPELL),
  TC_EVERY_GROUP = 511,
};

/* What a witness would rather do without, from the least to the most. A late date or change of weather costs 1. */
#define TC_COST_OF_STORY (INT64_C(1) << 24)
#define TC_COST_OF_WEATHER (INT64_C(1) << 40)

enum { TC_MOST_CHANGES = 2, TC_SPELLS = TC_MOST_CHANGES + 1, TC_TIME_BITS = 11 };

/* A day's weather is three spells, of which the later ones may be empty. */
typedef struct TcDayHistory {
  TcBddNumber kinds[TC_SPELLS], types[TC_SPELLS];
  int first_time_bit; /* The minutes of the day that are left after each change, with their bits interleaved. */
} TcDayHistory;

typedef struct TcFlagFact {
  const TcSymbol *name;
  int variable;
} TcFlagFact;

typedef struct TcVariableFact {
  const TcSymbol *name;
  TC_LIST(const TcValue *) values; /* The first is NULL, for a variable that is not set. */
  TcBddNumber number;
} TcVariableFact;

/* A variant's chance, or a block's Random pick. Two versions of an NPC can share one. */
typedef struct TcDrawUser {
  const TcContract *contract;
  const TcNpc *npc;
  const TcVariant *variant; /* One of these two is NULL. */
  const TcBlock *block;
  const struct TcDrawUser *next;
} TcDrawUser;

typedef struct TcDraw {
  const TcDrawUser *users;
  int day, interval;
  TcBddNumber outcome; /* Whether it comes up, or the stop's place in the order of their ids. */
} TcDraw;

typedef struct TcSpace {
  TcSearch *search;
  TcArena *arena;
  TcBudget *budget;
  TcBdds bdds;
  const TcSide *sides;
  int side_count;

  int cycle;
  TcBddNumber start_day; /* Less 1. */
  TcWeatherKinds weather;
  TcBddNumber day_types[TC_RUN_DAYS];
  /* Each type has the number of the first that no condition so far tells from it, as a day's. */
  int *type_classes;
  int type_class_count;
  /* The kind of weather in the minute that is being looked at. A diagram over this alone is a set of kinds. */
  TcBddNumber weather_now;
  TcDayHistory history[TC_RUN_DAYS];

  TC_LIST(TcFlagFact) flags;
  TC_LIST(TcVariableFact) variables;
  TC_LIST(TcDraw) draws;
  int last_fact;              /* The lowest variable of the story. */
  TcBdd allowed_by[TC_SIDES]; /* Each side's `exclusiveFlags`. */
  TcMap flag_by_name, variable_by_name, draw_by_key;
  TcMap chance_keys; /* From a variant's address to a number that it shares with its other version, if it has one. */
  TcMap diagrams;    /* Those that are costly to make, by a hash of what they say. */
} TcSpace;

/* In the part's arena. `actors` has, for each side, the NPCs whose weather rules will matter. */
TcSpace *tc_open_space(TcSearch *search, const TcSide *sides, int side_count, const TcActors *actors);

static inline const TcContract *tc_contract_of(const TcSpace *space, int side) {
  return space->sides[side].world->contract;
}

/* The keys of `diagrams` start from one of these. */
typedef enum TcDiagramKind {
  TC_DATE_DIAGRAM = 1,
  TC_SPELL_DIAGRAM,
  TC_TIME_DIAGRAM,
  TC_HISTORY_DIAGRAM,
  TC_TYPED_DAY_DIAGRAM,
} TcDiagramKind;

static inline TcBdd tc_remember(TcSpace *space, uint64_t key, TcBdd diagram) {
  tc_map_add(&space->diagrams, key, diagram);
  return diagram;
}

#endif
