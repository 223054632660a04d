#include "import/stardew/import.h"

#include "base/sort.h"
#include "import/stardew/contract.h"
#include "import/stardew/files.h"
#include "import/stardew/game.h"
#include "import/stardew/game_assets.h"
#include "import/stardew/lint.h"
#include "import/stardew/lint_dialogue.h"
#include "import/stardew/lint_entries.h"
#include "import/stardew/loose_files.h"
#include "import/stardew/npc.h"
#include "import/stardew/other_mods.h"
#include "import/stardew/outsiders.h"
#include "import/stardew/presence.h"
#include "import/stardew/read_packs.h"
#include "import/stardew/report.h"
#include "import/stardew/variants.h"
#include "import/stardew/walking/locations.h"
#include "import/stardew/walking/walk_days.h"
#include "maps/map_file.h"

/* One NPC may spend this much. Reading may spend more for a larger mod, and so may linting and writing. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
/* Instrumented code is some 25 times slower, and work within the budget must not look like a hang. */
enum { BASE_BUDGET = 1000000 };
#else
enum { BASE_BUDGET = 20000000 };
#endif
enum { BUDGET_PER_BYTE = 20, BUDGETS_FOR_WALKING = 40 };
/* All NPCs share a pool of this many stages' budgets. Each may take a quarter of what is left, so that one with too
 * many conditions leaves enough for the others. */
enum { STAGES_IN_POOL = 8, SHARES_IN_POOL = 4 };

static int64_t budget_for(const TcFile *files, size_t count) {
  int64_t budget = 0;
  for (size_t i = 0; i < count; i++)
    if (!tc_is_map_file_path(files[i].path)) budget += (int64_t)files[i].content.size * BUDGET_PER_BYTE;
  return budget;
}

static void report_if_over_budget(SdvMod *mod) {
  if (!tc_sdv_is_over_budget(mod)) return;
  const SdvNpc *npc = mod->current_npc;
  SdvSpan span = {.at = npc ? tc_sdv_first_own_entry(mod, npc) : 0};
  tc_sdv_report(mod, TC_LIMIT_EXCEEDED, span,
                "The patches, tokens and conditions here combine in more ways than the import's limit, so the contract "
                "and the checks are incomplete.");
}

static int compare_npcs_by_name(const void *left, const void *right) {
  const SdvNpc *const *a = left, *const *b = right;
  return strcmp((*a)->name->text, (*b)->name->text);
}

/* The indexes in the table SDV_NPCS are wrong after this, so no NPC may be looked up by name. */
static void keep_npcs_with_entries(SdvMod *mod) {
  int kept = 0;
  TC_EACH (SdvNpc *, npc, mod->npcs)
    if ((*npc)->entries.count) mod->npcs.items[kept++] = *npc;
  mod->npcs.count = kept;
  TC_SORT(mod->scratch, mod->npcs, compare_npcs_by_name);
}

static void read_mod(SdvMod *mod, const TcStardewFiles *given) {
  tc_sdv_add_base_game(mod);
  tc_sdv_add_files(mod, given);
  tc_sdv_read_game_assets(mod);
  tc_sdv_add_game_replacements(mod);
  tc_sdv_read_packs(mod);
  mod->may_lack_maps = tc_sdv_may_lack_maps(mod);
  tc_sdv_read_loose_files(mod);
  report_if_over_budget(mod);
  keep_npcs_with_entries(mod);
  if (tc_sdv_is_over_budget(mod))
    TC_EACH (SdvNpc *, npc, mod->npcs) (*npc)->is_incomplete = true;
  tc_sdv_lint_entries(mod);
}

static bool has_own_npc(const SdvMod *mod) {
  TC_EACH (SdvNpc *, npc, mod->npcs)
    if (tc_sdv_first_own_entry(mod, *npc)) return true;
  return false;
}

/* The mod's own NPCs and the outsiders have a pool each. */
static void play_npcs(SdvMod *mod, int64_t pool, bool are_own) {
  TC_EACH (SdvNpc *, npc, mod->npcs) {
    if (are_own != (tc_sdv_first_own_entry(mod, *npc) != 0)) continue;
    int64_t share = pool / SHARES_IN_POOL;
    if (share > BASE_BUDGET) share = BASE_BUDGET;
    mod->budget = share;
    mod->current_npc = *npc;
    tc_sdv_lint_before_variants(mod);
    tc_sdv_find_variants(mod);
    tc_sdv_lint_after_variants(mod);
    if (are_own) report_if_over_budget(mod);
    pool -= tc_sdv_is_over_budget(mod) ? share : share - mod->budget;
    TC_ASSERT(pool >= 0);
  }
}

static void walk_days(SdvMod *mod) {
  int64_t budget = mod->budget;
  mod->budget = (int64_t)BASE_BUDGET * BUDGETS_FOR_WALKING;
  tc_sdv_walk_days(mod);
  if (tc_sdv_is_over_budget(mod))
    tc_report(mod->issues, TC_LIMIT_EXCEEDED, 0, NULL,
              "The maps, with their patches, take more work than the import's limit, so some walks are guessed and not "
              "checked.");
  mod->budget = budget;
}

void tc_sdv_import(TcCall *call, const TcStardewFiles *given) {
  int64_t stage_budget = BASE_BUDGET + budget_for(given->mod, given->mod_count) +
                         budget_for(given->others, given->other_count) + budget_for(given->game, given->game_count);
  SdvMod mod = {.arena = &call->arena,
                .scratch = call->scratch,
                .issues = &call->issues,
                .symbols = {.arena = &call->arena},
                .budget = stage_budget};
  read_mod(&mod, given);
  if (!has_own_npc(&mod)) {
    if (!tc_has_errors(mod.issues))
      tc_report(mod.issues, TC_STARDEW_NO_SCHEDULE, 0, NULL,
                "No schedule was found: no patch that applies has a Target under Characters/schedules, and no file is "
                "an object of "
                "keys and scripts. Give the mod's folder, its content.json or its schedule files.");
    tc_sdv_merge_repeats(&mod);
    return;
  }
  play_npcs(&mod, STAGES_IN_POOL * stage_budget, true);
  play_npcs(&mod, STAGES_IN_POOL * stage_budget, false);
  tc_sdv_drop_distant_outsiders(&mod);

  mod.budget = stage_budget;
  tc_sdv_lint_points(&mod);
  tc_sdv_lint_dialogue(&mod);
  tc_sdv_find_presence(&mod);
  walk_days(&mod);
  const char *contract = tc_sdv_write_contract(&mod);
  report_if_over_budget(&mod);
  tc_sdv_merge_repeats(&mod);

  tc_begin_result(call);
  tc_put_string(&call->out, "contract", contract);
  tc_put_int(&call->out, "npcCount", mod.npcs.count);
  tc_sdv_put_not_modelled(&mod, &call->out, "notModelled");
}
