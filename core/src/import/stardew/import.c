#include "import/stardew/import.h"

#include "base/sort.h"
#include "import/stardew/contract.h"
#include "import/stardew/files.h"
#include "import/stardew/game.h"
#include "import/stardew/lint.h"
#include "import/stardew/loose_files.h"
#include "import/stardew/npc.h"
#include "import/stardew/read_packs.h"
#include "import/stardew/report.h"
#include "import/stardew/variants.h"

/* Effort is counted roughly in bytes and comparisons. An NPC has this much, and a stage more for a larger mod. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
/* Instrumented code is some 25 times slower, and work within the budget must not look like a hang. */
enum { BASE_EFFORT = 1000000 };
#else
enum { BASE_EFFORT = 20000000 };
#endif
enum { EFFORT_PER_BYTE = 20 };

static int compare_npcs(const void *a, const void *b) {
  return strcmp((*(SdvNpc *const *)a)->name->text, (*(SdvNpc *const *)b)->name->text);
}

static void keep_npcs_with_entries(SdvMod *mod) {
  int kept = 0;
  TC_EACH (SdvNpc *, npc, mod->npcs)
    if ((*npc)->entries.count) mod->npcs.items[kept++] = *npc;
  mod->npcs.count = kept;
  TC_SORT(mod->scratch, mod->npcs, compare_npcs);
}

/* Reports that a stage was cut short, if it was. */
static bool has_finished(SdvMod *mod) {
  if (mod->budget >= 0) return true;
  tc_sdv_report(
      mod, TC_LIMIT_EXCEEDED,
      (SdvSpan){.at = mod->current_npc && mod->current_npc->entries.count ? mod->current_npc->entries.items->at : 0},
      "The patches, tokens and conditions here combine in more ways than the import's limit, so the contract "
      "and the checks are incomplete.");
  return false;
}

void tc_sdv_import(TcCall *call, const TcFile *files, size_t count) {
  SdvMod mod = {
      .arena = &call->arena, .scratch = call->scratch, .issues = &call->issues, .symbols = {.arena = &call->arena}};
  int64_t allowance = BASE_EFFORT;
  for (size_t i = 0; i < count; i++) allowance += (int64_t)files[i].content.size * EFFORT_PER_BYTE;
  mod.budget = allowance;
  tc_sdv_add_base_game(&mod);
  tc_sdv_add_files(&mod, files, count);
  tc_sdv_read_packs(&mod);
  tc_sdv_read_loose_files(&mod);
  bool is_whole = has_finished(&mod);
  keep_npcs_with_entries(&mod);
  if (!mod.npcs.count) {
    if (!tc_has_errors(mod.issues))
      tc_report(mod.issues, TC_STARDEW_NO_SCHEDULE, 0, NULL,
                "No schedule was found: no patch has a Target under Characters/schedules, and no file is an object of "
                "keys and scripts. Give the mod's folder, its content.json or its schedule files.");
    return;
  }

  /* One NPC with too many conditions leaves the others enough. */
  int64_t pool = 8 * allowance;
  TC_EACH (SdvNpc *, npc, mod.npcs) {
    int64_t share = mod.budget = pool / 4 < BASE_EFFORT ? pool / 4 : BASE_EFFORT;
    mod.current_npc = *npc;
    mod.current_npc->is_incomplete |= !is_whole;
    tc_sdv_lint_before_variants(&mod);
    tc_sdv_find_variants(&mod);
    tc_sdv_lint_after_variants(&mod);
    pool -= has_finished(&mod) ? share - mod.budget : share;
  }
  mod.budget = allowance;
  tc_sdv_lint_points(&mod);
  const char *contract = tc_sdv_write_contract(&mod);
  has_finished(&mod);

  tc_begin_result(call);
  tc_put_string(&call->out, "contract", contract);
  tc_put_int(&call->out, "npcCount", mod.npcs.count);
  tc_sdv_put_not_modelled(&call->out, "notModelled");
}
