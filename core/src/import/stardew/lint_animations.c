#include "import/stardew/lint_animations.h"

#include "import/stardew/files.h"
#include "import/stardew/game.h"
#include "import/stardew/npc.h"
#include "import/stardew/report.h"

static bool is_built_in(const char *name) {
  return tc_sdv_starts_with(name, "square_") || tc_sdv_starts_with(name, "change_");
}

/* A definition with a token left in it could be any name. */
static bool may_be_defined(const SdvMod *mod, const char *name) {
  TC_EACH (const char *, defined, mod->animations)
    if (!strcmp(*defined, name) || tc_sdv_has_token(*defined)) return true;
  return false;
}

void tc_sdv_lint_animation(SdvMod *mod, const SdvPointIndex *index, const SdvPoint *point) {
  (void)index;
  const SdvWord *animation = point->step->animation;
  const SdvNpc *npc = point->npc;
  if (!animation || point->step->minute == SDV_TIME_ZERO || !mod->animations.count) return;
  const char *name = animation->text;
  /* A pack that was not given may define it, with the NPC. */
  if (npc->may_be_from_other_mod && !tc_sdv_is_added_by_mod(npc)) return;
  bool is_dialogue = strpbrk(name, "\"\\") != NULL; /* That has an issue of its own. */
  if (is_dialogue || is_built_in(name)) return;
  if (tc_sdv_is_listed(tc_sdv_base_game_npcs, npc->name->text) &&
      !tc_sdv_find_game_file(mod, "Data/animationDescriptions.json"))
    return;
  if (!tc_sdv_spend(mod, (size_t)mod->animations.count) || may_be_defined(mod, name)) return;

  TcGuess guess = {.word = name};
  if (tc_should_suggest(mod->issues))
    TC_EACH (const char *, defined, mod->animations) tc_guess_consider(&guess, *defined);
  bool is_named_for_own_npc = mod->packs.count && npc->loads.count && tc_sdv_starts_with(name, npc->name->text);
  if (!guess.best && !is_named_for_own_npc) return;
  TcIssue *issue = tc_sdv_report(
      mod, TC_STARDEW_ANIMATION_UNKNOWN, animation->span,
      "The mod adds no animation %s to Data/animationDescriptions. The game silently skips it.", TC_QUOTE(name));
  tc_sdv_suggest(mod, issue, &guess);
}
