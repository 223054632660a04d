#include "import/stardew/patches.h"

#include "import/stardew/assets.h"
#include "import/stardew/entries.h"
#include "import/stardew/expansions.h"
#include "import/stardew/formats.h"
#include "import/stardew/json_values.h"
#include "import/stardew/lint_dialogue.h"
#include "import/stardew/other_mods.h"
#include "import/stardew/pack_tokens.h"
#include "import/stardew/patch_checks.h"
#include "import/stardew/patch_fields.h"
#include "import/stardew/paths.h"
#include "import/stardew/presence.h"
#include "import/stardew/report.h"
#include "import/stardew/walking/map_patches.h"
#include "maps/map_file.h"

/* The assets that bear on schedules, besides those and maps. */
static const char data_assets[] = "Data/Characters,Data/Locations,Data/animationDescriptions,Data/PassiveFestivals";

enum { MAX_INCLUDE_DEPTH = 64, COST_PER_PATCH = 100 };

typedef struct {
  SdvScope scope;
  const TcJson *json;
  SdvAction action;
  bool is_checked, is_accepted;
  int priority;
  const char *locale; /* Of the scope's target, or "" if it is for every language. */
  int include_depth;
  TcJson from_file;
  bool is_for_map; /* Of the scope's target. */
} Patch;

static void read_changes(const SdvScope *parent, SdvFile *file, const SdvCondition *given, int include_depth);

/* Whether Content Patcher takes the patch. Most have no bearing on schedules, and are never asked about. */
static bool is_accepted(Patch *patch) {
  if (!patch->is_checked)
    patch->is_accepted = tc_sdv_check_patch(&patch->scope, patch->json, patch->action, &patch->priority);
  patch->is_checked = true;
  return patch->is_accepted;
}

/* The file that the scope's FromFile names, or NULL after a report. */
static SdvFile *require_from_file(const Patch *patch) {
  SdvMod *mod = patch->scope.mod;
  const char *path = patch->scope.from_file;
  SdvFile *file = tc_sdv_leaves_folder(path) ? NULL : tc_sdv_find_pack_file(mod, patch->scope.pack, path);
  if (!file) tc_sdv_report_missing_file(&patch->scope, patch->from_file.at);
  return file;
}

static void read_include(const Patch *patch, const SdvCondition *when) {
  SdvMod *mod = patch->scope.mod;
  mod->current_npc = NULL;
  SdvFile *file = require_from_file(patch);
  if (!file) {
    mod->has_hidden_text = true;
    return;
  }
  if (file->is_being_included)
    tc_sdv_report(
        mod, TC_STARDEW_INCLUDE_CYCLE, (SdvSpan){.at = patch->from_file.at},
        "%s is already being included, so this is a cycle. Content Patcher logs a warning and skips the patch.",
        TC_QUOTE(patch->scope.from_file));
  else if (patch->include_depth == MAX_INCLUDE_DEPTH)
    tc_sdv_exhaust_budget(mod);
  else
    read_changes(&patch->scope, file, when, patch->include_depth + 1);
}

/* Whether the patch may rely on a mod that was not given. */
static bool builds_on_other_mods(SdvMod *mod, const SdvPack *pack, const SdvCondition *when) {
  for (int i = 0; i < when->count; i++)
    if (tc_sdv_starts_with(when->terms[i].variable->name, "HasMod")) return true;
  return tc_sdv_lacks_dependency(mod, pack, true);
}

static void report_unknown_conditions(const SdvScope *scope) {
  for (; scope; scope = scope->parent)
    if (scope->unknown_condition)
      tc_sdv_report_unknown_token(scope->mod, (SdvSpan){.at = scope->unknown_condition_at}, scope->unknown_condition);
}

/* Reads a patch to the current NPC's schedule. */
static void read_schedule_patch(Patch *patch, const SdvCondition *when) {
  SdvScope *scope = &patch->scope;
  SdvMod *mod = scope->mod;
  SdvNpc *npc = mod->current_npc;
  TC_ASSERT(npc);
  report_unknown_conditions(scope);
  if (builds_on_other_mods(mod, scope->pack, when)) npc->may_be_from_other_mod = true;

  const TcJson *data = patch->json;
  SdvFile *file = NULL;
  if (*scope->from_file) {
    file = require_from_file(patch);
    if (!file) {
      npc->is_incomplete = true;
      return;
    }
    file->is_used = true;
    data = tc_sdv_parse_file(mod, file, true);
    if (!data->type) npc->is_incomplete = true;
  }

  if (patch->action == SDV_EDIT_DATA) {
    tc_sdv_add_edits(scope, data, when, patch->priority);
  } else if (patch->action == SDV_LOAD && file && !tc_sdv_has_member(data, "Changes")) {
    SdvLoad load = {.when = when,
                    .priority = patch->priority,
                    .at = patch->from_file.at,
                    .file = file,
                    .has_locale = *patch->locale != '\0'};
    tc_sdv_check_load(mod, &load);
    tc_sdv_add_load(mod, data, load);
  } else {
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = patch->json->at},
                  "A patch to a schedule is an EditData, or a Load with a FromFile of bare keys and scripts. Content "
                  "Patcher cannot apply this one, and says so in its log.");
  }
}

static void read_for_each_condition(Patch *patch, const SdvCondition *given) {
  SdvExpansions ways = tc_sdv_expand_when(&patch->scope, given, &patch->scope.when);
  TC_EACH (const SdvExpansion, way, ways) {
    if (patch->action == SDV_INCLUDE)
      read_include(patch, way->when);
    else if (patch->is_for_map)
      tc_sdv_add_map_patch(&patch->scope, patch->json, patch->action == SDV_LOAD, way->when, patch->priority);
    else
      read_schedule_patch(patch, way->when);
  }
}

/* A patch with no FromFile is read once, with "". */
static void read_for_each_file(Patch *patch, const SdvCondition *given) {
  SdvScope *scope = &patch->scope;
  TcArena *arena = scope->mod->arena;
  SdvExpansions expansions = tc_sdv_expand_string(scope, given, tc_sdv_json_text(scope->mod, &patch->from_file));
  TC_EACH (const SdvExpansion, expansion, expansions) {
    SdvStrings paths = tc_sdv_split(arena, expansion->text.text, ',');
    if (!paths.count && patch->action != SDV_INCLUDE) *TC_PUSH(arena, paths) = "";
    TC_EACH (const char *, path, paths) {
      scope->from_file = tc_sdv_normalize_path(arena, *path);
      read_for_each_condition(patch, expansion->when);
    }
  }
}

static bool is_map_patch(const Patch *patch, const char *target) {
  bool is_load = patch->action == SDV_LOAD;
  bool may_load_map =
      tc_sdv_contains(target, "Maps") || tc_is_map_path(tc_sdv_json_text(patch->scope.mod, &patch->from_file));
  return (is_load ? may_load_map : patch->action == SDV_EDIT_MAP) &&
         tc_sdv_may_change_walks(patch->scope.mod, patch->json, is_load);
}

static bool is_in_folders(SdvMod *mod, const char *target, const char *names) {
  SdvStrings folders = tc_sdv_split(mod->arena, names, ',');
  TC_EACH (const char *, folder, folders)
    if (tc_sdv_starts_with(target, *folder) || tc_sdv_starts_with(*folder, target)) return true;
  return false;
}

/* Most patches are to images. Their tokens are left alone, so that they use up none of the budget. */
static bool may_affect_schedules(SdvMod *mod, const char *written_target) {
  SdvStrings targets = tc_sdv_split(mod->arena, written_target, ',');
  TC_EACH (const char *, target, targets) {
    const char *before_token = tc_sdv_normalize_path(mod->arena, tc_sdv_trim_before(mod->arena, *target, "{"));
    if (is_in_folders(mod, before_token, SDV_SCHEDULES_FOLDER ",Data/," SDV_TEXT_FOLDERS)) return true;
  }
  return false;
}

/* Old packs name the game's file, and not its asset. */
static const char *without_xnb(TcArena *arena, const char *name) {
  const char *rest = tc_sdv_after_match(name, ".xnb");
  return rest && !*rest ? tc_sdv_trim(arena, name, strrchr(name, '.')) : name;
}

/* Sets the patch's locale, from its TargetLocale or from a name such as "Mira.fr-FR". Returns the name without it. */
static const char *take_locale(Patch *patch, const char *name) {
  SdvMod *mod = patch->scope.mod;
  const char *dot = strrchr(name, '.');
  bool is_in_name = dot && strlen(dot) == strlen(".fr-FR") && dot[strlen(".fr")] == '-';
  patch->locale = is_in_name ? dot + 1 : tc_sdv_member_text(mod, patch->json, "TargetLocale");
  return is_in_name ? tc_sdv_trim(mod->arena, name, dot) : name;
}

/* For an asset that is neither a schedule nor a map. */
static void read_other_patch(Patch *patch, const SdvCondition *given) {
  SdvScope *scope = &patch->scope;
  scope->mod->current_npc = NULL;
  if (tc_sdv_is_listed(data_assets, scope->target) && !is_accepted(patch)) return;
  if (tc_equal_ignoring_case(scope->target, "Data/Characters"))
    tc_sdv_read_presence(scope, patch->json, given, patch->priority);
  tc_sdv_read_asset_patch(scope, patch->json);
  bool may_add_text = patch->action == SDV_LOAD || patch->action == SDV_EDIT_DATA;
  if (may_add_text && is_in_folders(scope->mod, scope->target, SDV_TEXT_FOLDERS))
    tc_sdv_note_text_patch(scope, patch->json, patch->action == SDV_LOAD);
}

/* Reads the patch for the scope's target, which is written at `at`. */
static void read_for_target(Patch *patch, const SdvCondition *given, TcSourceOffset at) {
  SdvScope *scope = &patch->scope;
  SdvMod *mod = scope->mod;
  const char *npc_name = tc_sdv_after_prefix(scope->target, SDV_SCHEDULES_FOLDER);
  patch->is_for_map = !npc_name && is_map_patch(patch, scope->target);
  if (patch->is_for_map) {
    mod->current_npc = NULL;
    if (is_accepted(patch)) read_for_each_file(patch, given);
    return;
  }
  if (!npc_name || !*npc_name) {
    read_other_patch(patch, given);
    return;
  }
  SdvNpc *npc = tc_sdv_set_current_npc(mod, take_locale(patch, without_xnb(mod->arena, npc_name)));
  if (!mod->name && tc_sdv_is_own(mod, at)) mod->name = tc_sdv_json_member(&scope->pack->manifest, "Name").string;
  if (!is_accepted(patch)) {
    /* What follows from the loss of its keys is not reported too. */
    if (!tc_sdv_has_member(patch->json, "Enabled")) npc->is_incomplete = true;
    return;
  }
  if (tc_sdv_has_token(npc_name)) tc_sdv_report_unknown_token(mod, (SdvSpan){.at = at}, npc_name);
  SdvCondition *when = tc_copy(mod->arena, given, sizeof *given);
  if (*patch->locale) {
    SdvVariable *locale = tc_sdv_open_variable(mod, "Locale", "");
    if (!tc_sdv_restrict(mod, when, locale, tc_sdv_find_or_add_value(mod, locale, patch->locale))) return;
  }
  read_for_each_file(patch, when);
}

static void read_for_each_target(Patch *patch, const SdvCondition *given) {
  SdvScope *scope = &patch->scope;
  SdvMod *mod = scope->mod;
  TcJson target_json = tc_sdv_json_member(patch->json, "Target");
  const char *written = tc_sdv_json_text(mod, &target_json);
  tc_sdv_check_target(mod, &target_json);
  if (!may_affect_schedules(mod, written) && !is_map_patch(patch, written)) return;
  SdvExpansions expansions = tc_sdv_expand_string(scope, given, written);
  TC_EACH (const SdvExpansion, expansion, expansions) {
    SdvStrings targets = tc_sdv_split(mod->arena, expansion->text.text, ',');
    TC_EACH (const char *, target, targets) {
      scope->target = tc_sdv_normalize_path(mod->arena, *target);
      read_for_target(patch, expansion->when, target_json.at);
    }
  }
}

static void read_patch(const SdvScope *parent, const TcJson *json, const SdvCondition *given, int include_depth) {
  SdvMod *mod = parent->mod;
  if (!tc_sdv_spend(mod, COST_PER_PATCH) || json->type != TC_JSON_OBJECT) return;
  SdvScope scope = {.mod = mod,
                    .pack = parent->pack,
                    .parent = parent,
                    .at = json->at,
                    .when = tc_sdv_json_member(json, "When"),
                    .local_tokens = tc_sdv_json_member(json, "LocalTokens")};
  const char *action = tc_sdv_trim_before(mod->arena, tc_sdv_member_text(mod, json, "Action"), "");
  Patch patch = {.scope = scope,
                 .json = json,
                 .action = (SdvAction)tc_sdv_name_index(SDV_ACTIONS, action),
                 .include_depth = include_depth,
                 .from_file = tc_sdv_json_member(json, "FromFile")};
  mod->current_npc = NULL;
  if (patch.action != SDV_INCLUDE && *tc_sdv_member_text(mod, json, "Target"))
    read_for_each_target(&patch, given);
  else if (is_accepted(&patch))
    read_for_each_file(&patch, given);
}

static void read_changes(const SdvScope *parent, SdvFile *file, const SdvCondition *given, int include_depth) {
  TC_ASSERT(!file->is_being_included && include_depth <= MAX_INCLUDE_DEPTH);
  /* A syntax error is reported only if it could hide a schedule. */
  bool reports_errors = tc_sdv_file_contains(file, "schedule") || tc_sdv_file_contains(file, "\"include\"");
  const TcJson *root = tc_sdv_parse_file(parent->mod, file, reports_errors);
  TcJson changes = tc_sdv_json_member(root, "Changes");
  file->is_used = true;
  if (!root->type) parent->mod->has_hidden_text = true;
  if ((include_depth && !tc_sdv_check_included_file(parent, root)) ||
      !tc_sdv_check_formats_of_changes(parent, &changes))
    return;
  file->is_being_included = true;
  TC_JSON_EACH (change, &changes) read_patch(parent, &change, given, include_depth);
  file->is_being_included = false;
}

void tc_sdv_read_patches(SdvMod *mod, SdvPack *pack) {
  const TcJson *root = tc_sdv_parse_file(mod, pack->file, true);
  if (pack->has_content_json) tc_sdv_read_format(mod, pack, root);
  tc_sdv_read_pack_tokens(mod, pack, root);
  SdvScope scope = {.mod = mod, .pack = pack};
  tc_sdv_read_custom_locations(&scope, root);
  read_changes(&scope, pack->file, &(SdvCondition){0}, 0);
}
