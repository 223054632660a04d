#include "import/stardew/lint.h"

#include "import/stardew/files.h"
#include "import/stardew/lint_animations.h"
#include "import/stardew/lint_gotos.h"
#include "import/stardew/lint_keys.h"
#include "import/stardew/lint_maps.h"
#include "import/stardew/lint_tiles.h"

/* A lint has a function for each stage that it takes part in. */
typedef struct {
  void (*before_variants)(SdvMod *mod);
  void (*after_variants)(SdvMod *mod);
  void (*before_points)(SdvMod *mod, SdvPointIndex *index);
  void (*at_point)(SdvMod *mod, const SdvPointIndex *index, const SdvPoint *point); /* Its NPC is the current one. */
} Lint;

static const Lint lints[] = {
    {.before_variants = tc_sdv_lint_gotos},
    {.after_variants = tc_sdv_lint_keys},
    {.before_points = tc_sdv_find_map_typos, .at_point = tc_sdv_lint_map},
    {.at_point = tc_sdv_lint_tile},
    {.at_point = tc_sdv_lint_animation},
};

void tc_sdv_lint_before_variants(SdvMod *mod) {
  for (int i = 0; i < TC_COUNT(lints); i++)
    if (lints[i].before_variants) lints[i].before_variants(mod);
}

void tc_sdv_lint_after_variants(SdvMod *mod) {
  for (int i = 0; i < TC_COUNT(lints); i++)
    if (lints[i].after_variants) lints[i].after_variants(mod);
}

void tc_sdv_lint_points(SdvMod *mod) {
  SdvPointIndex index = tc_sdv_index_points(mod);
  for (int i = 0; i < TC_COUNT(lints); i++)
    if (lints[i].before_points) lints[i].before_points(mod, &index);
  TC_EACH (const SdvPoint, point, index.points) {
    if (!tc_sdv_is_own(mod, point->step->span.at)) continue;
    mod->current_npc = point->npc;
    for (int i = 0; i < TC_COUNT(lints); i++)
      if (lints[i].at_point) lints[i].at_point(mod, &index, point);
  }
}
