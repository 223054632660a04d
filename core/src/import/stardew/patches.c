#include "import/stardew/patches.h"

#include "import/stardew/assets.h"
#include "import/stardew/entries.h"
#include "import/stardew/expansions.h"
#include "import/stardew/json_values.h"
#include "import/stardew/patch_checks.h"
#include "import/stardew/paths.h"
#include "import/stardew/presence.h"
#include "import/stardew/report.h"
#include "import/stardew/walking/map_patches.h"

/* In the order of `action_names`. */
enum { LOAD, EDIT_DATA, INCLUDE, EDIT_MAP };
static const char action_names[] = "Load,EditData,Include,EditMap";

enum { EARLY_PRIORITY = -1000, DEFAULT_PRIORITY = 0, LATE_PRIORITY = 1000 };
enum { MAX_INCLUDE_DEPTH = 64, COST_PER_PATCH = 100 };

typedef struct {
  SdvScope scope;
  const TcJson *json;
  int action; /* -1 for any other. */
  int include_depth;
  TcJson from_file;
  bool is_for_map; /* Of the scope's target. */
} Patch;

static void read_changes(const SdvScope *parent, SdvFile *file, const SdvCondition *given, int include_depth);

/* A name and an optional offset, as in "Late + 2". */
static int priority_of(const Patch *patch) {
  SdvMod *mod = patch->scope.mod;
  const char *text = tc_sdv_member_text(mod, patch->json, "Priority");
  const char *sign = text + strcspn(text, "+-"), *name = tc_sdv_trim(mod->arena, text, sign);
  int offset = 0;
  if (*sign) tc_sdv_parse_int(tc_sdv_trim(mod->arena, sign + 1, sign + strlen(sign)), &offset);
  if (*sign == '-') offset = -offset;
  if (tc_sdv_is_listed("Early,Low", name)) return EARLY_PRIORITY + offset;
  if (tc_sdv_is_listed("Default,Medium", name)) return DEFAULT_PRIORITY + offset;
  if (tc_sdv_is_listed("Late,High", name)) return LATE_PRIORITY + offset;
  return patch->action == LOAD ? SDV_EXCLUSIVE : DEFAULT_PRIORITY;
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
  if (!file) return;
  if (file->is_being_included)
    tc_sdv_report(
        mod, TC_STARDEW_INCLUDE_CYCLE, (SdvSpan){.at = patch->from_file.at},
        "%s is already being included, so this is a cycle. Content Patcher logs an error and skips the patch.",
        TC_QUOTE(patch->scope.from_file));
  else if (patch->include_depth == MAX_INCLUDE_DEPTH)
    tc_sdv_exhaust_budget(mod);
  else
    read_changes(&patch->scope, file, when, patch->include_depth + 1);
}

static bool builds_on_other_mods(const SdvPack *pack, const SdvCondition *when) {
  for (int i = 0; i < when->count; i++)
    if (tc_sdv_starts_with(when->terms[i].variable->name, "HasMod")) return true;
  TcJson dependencies = tc_sdv_json_member(&pack->manifest, "Dependencies");
  return tc_json_count(&dependencies) > 0;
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
  if (builds_on_other_mods(scope->pack, when)) npc->may_be_from_other_mod = true;

  const TcJson *data = patch->json;
  bool has_file = *scope->from_file != '\0';
  if (has_file) {
    SdvFile *file = require_from_file(patch);
    if (!file) {
      npc->is_incomplete = true;
      return;
    }
    file->is_used = true;
    data = tc_sdv_parse_file(mod, file, true);
    if (!data->type) npc->is_incomplete = true;
  }

  if (patch->action == EDIT_DATA) {
    tc_sdv_add_edits(scope, data, when, priority_of(patch));
  } else if (patch->action == LOAD && has_file && !tc_sdv_has_member(data, "Changes")) {
    SdvLoad load = {.when = when, .priority = priority_of(patch), .at = patch->from_file.at};
    tc_sdv_check_load(mod, &load);
    tc_sdv_add_load(mod, data, load);
  } else {
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = patch->json->at},
                  "A patch to a schedule is an EditData, or a Load with a FromFile of bare keys and scripts. Content "
                  "Patcher logs an error and skips this one.");
  }
}

static void read_for_each_condition(Patch *patch, const SdvCondition *given) {
  TcJson when = tc_sdv_json_member(patch->json, "When");
  SdvExpansions ways = tc_sdv_expand_when(&patch->scope, given, &when);
  TC_EACH (const SdvExpansion, way, ways) {
    if (patch->action == INCLUDE)
      read_include(patch, way->when);
    else if (patch->is_for_map)
      tc_sdv_add_map_patch(&patch->scope, patch->json, patch->action == LOAD, way->when, priority_of(patch));
    else
      read_schedule_patch(patch, way->when);
  }
}

/* A patch with no FromFile is read once, with "". Only an Include may list several. */
static void read_for_each_file(Patch *patch, const SdvCondition *given) {
  SdvScope *scope = &patch->scope;
  TcArena *arena = scope->mod->arena;
  SdvExpansions expansions = tc_sdv_expand_string(scope, given, tc_sdv_json_text(scope->mod, &patch->from_file));
  TC_EACH (const SdvExpansion, expansion, expansions) {
    const char *text = expansion->text.text;
    SdvStrings paths = {0};
    if (patch->action == INCLUDE)
      paths = tc_sdv_split(arena, text, ',');
    else
      *TC_PUSH(arena, paths) = tc_sdv_trim(arena, text, text + strlen(text));
    TC_EACH (const char *, path, paths) {
      scope->from_file = tc_sdv_normalize_path(arena, *path);
      read_for_each_condition(patch, expansion->when);
    }
  }
}

static bool is_map_patch(const Patch *patch, const char *target) {
  bool is_load = patch->action == LOAD;
  return (is_load ? tc_sdv_contains(target, "Maps") : patch->action == EDIT_MAP) &&
         tc_sdv_may_change_walks(patch->scope.mod, patch->json, is_load);
}

/* Most patches are to images and text. Their tokens are left alone, so that they use up none of the budget. */
static bool may_affect_schedules(SdvMod *mod, const char *written_target) {
  SdvStrings targets = tc_sdv_split(mod->arena, written_target, ',');
  TC_EACH (const char *, target, targets) {
    const char *before_token = tc_sdv_normalize_path(mod->arena, tc_sdv_trim_before(mod->arena, *target, "{"));
    if (tc_sdv_starts_with(SDV_SCHEDULES_FOLDER, before_token) ||
        tc_sdv_starts_with(before_token, SDV_SCHEDULES_FOLDER) || tc_sdv_starts_with(before_token, "Data/"))
      return true;
  }
  return false;
}

/* Old packs name the game's file, and not its asset. */
static const char *without_xnb(TcArena *arena, const char *name) {
  const char *rest = tc_sdv_after_match(name, ".xnb");
  return rest && !*rest ? tc_sdv_trim(arena, name, strrchr(name, '.')) : name;
}

/* Reads the patch for the scope's target, which is written at `at`. */
static void read_for_target(Patch *patch, const SdvCondition *given, TcSourceOffset at) {
  SdvScope *scope = &patch->scope;
  SdvMod *mod = scope->mod;
  const char *npc_name = tc_sdv_after_prefix(scope->target, SDV_SCHEDULES_FOLDER);
  patch->is_for_map = !npc_name && is_map_patch(patch, scope->target);
  if (patch->is_for_map) {
    mod->current_npc = NULL;
    if (tc_sdv_check_when(mod, patch->json)) read_for_each_file(patch, given);
    return;
  }
  if (!npc_name || !*npc_name) {
    if (tc_equal_ignoring_case(scope->target, "Data/Characters"))
      tc_sdv_read_presence(scope, patch->json, given, priority_of(patch));
    tc_sdv_read_asset_patch(scope, patch->json);
    return;
  }
  tc_sdv_set_current_npc(mod, without_xnb(mod->arena, npc_name));
  if (tc_sdv_has_token(npc_name)) tc_sdv_report_unknown_token(mod, (SdvSpan){.at = at}, npc_name);
  if (!mod->name && tc_sdv_is_own(mod, at)) mod->name = tc_sdv_json_member(&scope->pack->manifest, "Name").string;
  if (tc_sdv_check_when(mod, patch->json)) read_for_each_file(patch, given);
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
  if (!tc_sdv_spend(mod, COST_PER_PATCH)) return;
  if (tc_equal_ignoring_case(tc_sdv_member_text(mod, json, "Enabled"), "false")) return;
  SdvScope scope = {
      .mod = mod, .pack = parent->pack, .parent = parent, .local_tokens = tc_sdv_json_member(json, "LocalTokens")};
  Patch patch = {.scope = scope,
                 .json = json,
                 .action = tc_sdv_name_index(action_names, tc_sdv_member_text(mod, json, "Action")),
                 .include_depth = include_depth,
                 .from_file = tc_sdv_json_member(json, "FromFile")};
  if (patch.action == INCLUDE)
    read_for_each_file(&patch, given);
  else
    read_for_each_target(&patch, given);
}

static void read_changes(const SdvScope *parent, SdvFile *file, const SdvCondition *given, int include_depth) {
  TC_ASSERT(!file->is_being_included && include_depth <= MAX_INCLUDE_DEPTH);
  /* A syntax error is reported only if it could hide a schedule. */
  bool reports_errors = tc_sdv_file_contains(file, "schedule") || tc_sdv_file_contains(file, "\"include\"");
  TcJson changes = tc_sdv_json_member(tc_sdv_parse_file(parent->mod, file, reports_errors), "Changes");
  file->is_used = true;
  file->is_being_included = true;
  TC_JSON_EACH (change, &changes) read_patch(parent, &change, given, include_depth);
  file->is_being_included = false;
}

void tc_sdv_read_patches(SdvMod *mod, SdvPack *pack) {
  const TcJson *root = tc_sdv_parse_file(mod, pack->file, true);
  TcJson dynamic_tokens = tc_sdv_json_member(root, "DynamicTokens");
  TC_JSON_EACH (token, &dynamic_tokens) *TC_PUSH(mod->arena, pack->dynamic_tokens) = token;
  pack->config_schema = tc_sdv_json_member(root, "ConfigSchema");
  SdvScope scope = {.mod = mod, .pack = pack};
  tc_sdv_read_custom_locations(&scope, root);
  read_changes(&scope, pack->file, &(SdvCondition){0}, 0);
}
