/* The script under a schedule's key: commands and points, with slashes between. */
#ifndef TC_STARDEW_SCRIPT_H
#define TC_STARDEW_SCRIPT_H

#include "import/stardew/npc.h"

enum { SDV_DAY_START = 6 * 60, SDV_FIRST_TICK = SDV_DAY_START + 10, SDV_NEVER = -1 };

typedef struct SdvWord {
  const char *text; /* "" past the end of a step. */
  SdvSpan span;
  bool is_number;
  int number;
} SdvWord;

typedef enum SdvStepKind {
  SDV_POINT,
  SDV_GOTO,
  SDV_MAIL,
  SDV_NOT_FRIENDSHIP,
  SDV_UNKNOWN_STEP, /* A token hides what it is. */
  SDV_BROKEN_STEP,
  SDV_UNREAD_STEP
} SdvStepKind;

typedef struct SdvStep {
  SdvStepKind kind;
  const char *text;
  SdvSpan span;
  TC_LIST(SdvWord) words; /* Up to the dialogue. */
  SdvSpan after_dialogue; /* Of no length if nothing follows it. */

  /* The rest is for a point. */
  int minute; /* After midnight. 0 sets where the day starts. SDV_NEVER if the clock never shows it. */
  bool is_arrival, is_bed;
  const SdvWord *map, *x, *y, *facing, *animation; /* NULL for each that is left out. */
} SdvStep;

struct SdvScript {
  TC_LIST(SdvStep) steps;
  struct SdvNpc *npc;
  bool fails_from[3]; /* For each step that the game may start at: whether the day comes out empty. */
};

/* Reports the faults that the script has by itself, and adds it to the mod's. `at` is where an empty one is. */
const SdvScript *tc_sdv_parse_script(SdvMod *mod, SdvMappedText text, TcSourceOffset at);
/* The "map x y facing" under a _Replacement key, as a script of one point. */
const SdvScript *tc_sdv_parse_replacement(SdvMod *mod, SdvMappedText text, TcSourceOffset at);
/* Whether text starts as a script does, and so is not dialogue. */
bool tc_sdv_looks_like_script(SdvMod *mod, const char *text);

const SdvWord *tc_sdv_word(const SdvStep *step, int index);

/* NULL for an empty script, or none. */
static inline const SdvStep *tc_sdv_last_step(const SdvScript *script) {
  return script && script->steps.count ? &script->steps.items[script->steps.count - 1] : NULL;
}

/* timing.c: checks the points from `first` on against each other. False if the game would throw them away. */
bool tc_sdv_check_timing(SdvMod *mod, const SdvScript *script, int first);

#endif
