/* A case: one run, as the list of ways in which it departs from a plain one. It becomes the scenario of a witness. */
#ifndef TC_SEARCH_CASES_CASE_H
#define TC_SEARCH_CASES_CASE_H

#include "search/space/weather_history.h"

typedef enum TcChoiceKind {
  TC_CHOICE_WEATHER,
  TC_CHOICE_FLAG,
  TC_CHOICE_VARIABLE,
  TC_CHOICE_CHANCE, /* It comes up. */
  TC_CHOICE_PICK,
  TC_CHOICE_JITTER,
  /* These two stop the seed from deciding what no other choice does, for one NPC. */
  TC_CHOICE_NO_DRAWS, /* No chance comes up, and each pick is the first by id. */
  TC_CHOICE_ON_TIME,
} TcChoiceKind;

/* The `minute` of jitter that holds for every boundary. */
enum { TC_THROUGHOUT = -TC_MAX_DAY };

typedef struct TcChoice {
  TcChoiceKind kind;
  int minute; /* When weather sets in, when a boundary is authored, or the start of a draw's day. */
  const TcNpc *npc;
  const TcContract *contract; /* The NPC's, for NO_DRAWS. */

  const TcKnownType *type;
  const TcWeatherState *weather;
  const TcSymbol *name; /* A flag's or a variable's. */
  const TcValue *value;
  const TcDrawUser *users;
  int interval, stop_rank;
  TcShift shift;
  int shift_minutes;
} TcChoice;

typedef struct TcCase {
  TcArena *arena;
  int start_day, days, seed;
  int cycle;
  TC_LIST(TcChoice) choices; /* By kind, NPC and minute. */
} TcCase;

void tc_add_choice(TcCase *run, TcChoice choice);
/* Sets the case's days, and adds the weather, story and draws of a run of the space. */
void tc_add_run(TcCase *found, const TcSpace *space, TcWeatherModel model, const bool *run);
/* Adds the NO_DRAWS and ON_TIME choices that an NPC needs. */
void tc_pin_npc(TcCase *run, const TcContract *contract, const TcNpc *npc);

TcCase tc_copy_case(const TcCase *run);
/* A copy without the choices whose kinds are these bits. */
TcCase tc_case_without(const TcCase *run, unsigned kinds);
bool tc_has_choice(const TcCase *run, TcChoiceKind kind);

#endif
