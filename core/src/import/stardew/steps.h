/* A script is the text under one key of a schedule: steps with slashes between, each of them words with spaces between.
 * A step is a command, such as "GOTO spring", or a point, such as "900 Town 30 60 2". This holds the types, and splits
 * the text as the game does. script.h gives the steps their meaning. */
#ifndef TC_STARDEW_STEPS_H
#define TC_STARDEW_STEPS_H

#include "import/stardew/mapped_text.h"
#include "import/stardew/mod.h"

/* Minutes after midnight. The clock ticks every ten. */
enum { SDV_DAY_START = 6 * 60, SDV_FIRST_TICK = SDV_DAY_START + 10, SDV_LAST_TICK = 26 * 60 };
/* A point's minute if its time is 0, which sets where the day starts; and if the clock never shows its time. */
enum { SDV_TIME_ZERO = 0, SDV_NEVER = -1 };

typedef struct SdvWord {
  const char *text;
  SdvSpan span;
  bool is_number;
  int number; /* 0 unless it is one. */
} SdvWord;

typedef enum SdvStepKind {
  SDV_POINT,
  SDV_GOTO,
  SDV_MAIL,
  SDV_NOT_FRIENDSHIP,
  SDV_UNKNOWN_STEP, /* A token hides what it is. */
  SDV_BROKEN_STEP,
  SDV_UNREAD_STEP /* The game never gets to it. */
} SdvStepKind;

typedef struct SdvStep {
  SdvStepKind kind;
  const char *text;
  SdvSpan span;
  TC_LIST(SdvWord) words; /* Up to the dialogue. */
  const char *dialogue;   /* What stands between its quotes, or NULL. */
  SdvSpan dialogue_span;
  SdvSpan after_dialogue; /* Of no length if nothing follows it. */

  /* The rest is for a point. */
  int minute;
  bool is_arrival; /* Its time is one to arrive by, as in a1330. */
  bool is_bed;
  const SdvWord *map, *x, *y, *facing, *animation; /* NULL for each that is left out. */
} SdvStep;

/* The game starts at step 0, or at step 1 after "NOT friendship", or at step 1 or 2 after MAIL. */
enum { SDV_STARTING_STEPS = 3 };

struct SdvScript {
  TC_LIST(SdvStep) steps;
  SdvNpc *npc;
  int first_issue, end_of_issues;      /* Those that parsing it added to the list. */
  bool fails_from[SDV_STARTING_STEPS]; /* For each starting step, whether the game throws the script away. */
};

/* A script of the current NPC, with every step still unread. */
SdvScript *tc_sdv_split_script(SdvMod *mod, SdvMappedText text);
/* Whether text starts as a script does, and so is not dialogue. */
bool tc_sdv_looks_like_script(TcArena *arena, const char *text);

/* Past the end of the step, a word whose text is "". */
const SdvWord *tc_sdv_word(const SdvStep *step, int index);
/* NULL for an empty script, or none. */
static inline const SdvStep *tc_sdv_last_step(const SdvScript *script) {
  return script && script->steps.count ? &script->steps.items[script->steps.count - 1] : NULL;
}

#endif
