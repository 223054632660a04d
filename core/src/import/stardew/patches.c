#include "import/stardew/patches.h"

#include "import/stardew/assets.h"
#include "import/stardew/entries.h"
#include "import/stardew/report.h"
#include "import/stardew/state_tokens.h"

#define SCHEDULES "Characters/schedules/"

enum { LOAD, EDIT_DATA, INCLUDE };
enum { EXCLUSIVE = INT32_MAX, PRIORITY_STEP = 1000, DEEPEST_INCLUDE = 64, EFFORT_PER_PATCH = 100 };

typedef struct {
  SdvScope scope;
  const TcJson *json;
  int action, depth;
  TcJson from_file;
} Patch;

static void read_changes(const SdvScope *parent, SdvFile *file, const SdvCondition *given, int depth);

/* A name and an optional offset, as in "Late + 2". */
static int priority_of(const Patch *patch) {
  SdvMod *mod = patch->scope.mod;
  const char *text = tc_sdv_member_text(mod, patch->json, "Priority"), *sign = text + strcspn(text, "+-");
  int offset = 0, name = tc_sdv_name_index("Early,Low,Default,Medium,Late,High", tc_sdv_trim(mod->arena, text, sign));
  if (name < 0) return patch->action == LOAD ? EXCLUSIVE : 0;
  if (*sign) tc_sdv_parse_int(tc_sdv_trim(mod->arena, sign + 1, sign + strlen(sign)), &offset);
  return (name / 2 - 1) * PRIORITY_STEP + (*sign == '-' ? -offset : offset);
}

/* The file that the patch is reading from just now, or NULL after a report. */
static SdvFile *source_of(const Patch *patch) {
  SdvMod *mod = patch->scope.mod;
  const char *path = patch->scope.from_file;
  SdvSpan span = {.at = patch->from_file.at};
  SdvFile *file = tc_sdv_leaves_folder(path) ? NULL : tc_sdv_resolve(&patch->scope, path);
  if (file) return file;
  if (mod->current_npc) mod->current_npc->is_incomplete = true;
  if (tc_sdv_has_token(path))
    tc_sdv_report_unknown_token(mod, span, path);
  else if (tc_sdv_leaves_folder(path))
    tc_sdv_report(mod, TC_STARDEW_FILE_MISSING, span,
                  "%s leads outside the content pack, so Content Patcher refuses it.", TC_QUOTE(path));
  else if (!patch->scope.pack->has_content_json || !tc_sdv_after_match(path, ".json"))
    tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, span, "Not checked: %s is not among the JSON files that were given.",
                  TC_QUOTE(path));
  else {
    TcGuess guess = {.word = path};
    TC_EACH (SdvFile *, other, mod->files)
      if (tc_should_suggest(mod->issues))
        tc_guess_consider(&guess, tc_sdv_after_prefix((*other)->path, patch->scope.pack->folder));
    tc_sdv_suggest(
        mod,
        tc_sdv_report(mod, TC_STARDEW_FILE_MISSING, span,
                      "There is no %s beside content.json. Content Patcher logs an error and skips the patch.",
                      TC_QUOTE(path)),
        &guess);
  }
  return NULL;
}

static void include(const Patch *patch, const SdvCondition *when) {
  SdvMod *mod = patch->scope.mod;
  mod->current_npc = NULL;
  SdvFile *file = source_of(patch);
  if (!file) return;
  if (file->is_being_included)
    tc_sdv_report(
        mod, TC_STARDEW_INCLUDE_CYCLE, (SdvSpan){.at = patch->from_file.at},
        "%s is already being included, so this is a cycle. Content Patcher logs an error and skips the patch.",
        TC_QUOTE(patch->scope.from_file));
  else if (patch->depth == DEEPEST_INCLUDE)
    tc_sdv_exhaust_budget(mod);
  else
    read_changes(&patch->scope, file, when, patch->depth + 1);
}

/* Loads that rest on different flags may never meet in a real game, so that is only a warning. */
static void check_load(SdvMod *mod, const SdvLoad *load) {
  TC_EACH (const SdvLoad *, earlier, mod->current_npc->loads) {
    const SdvLoad *other = *earlier;
    if (load->priority != EXCLUSIVE || other->priority != EXCLUSIVE || other->at == load->at ||
        !tc_sdv_test_overlap(mod, load->when, other->when))
      continue;
    TcIssue *issue = tc_sdv_report(mod, TC_STARDEW_LOAD_CONFLICT, (SdvSpan){.at = load->at},
                                   "Two patches can load %s's schedule at once, and Content Patcher then logs an error "
                                   "and applies neither. Give them conditions that exclude each other, or a Priority.",
                                   TC_ID(mod->current_npc->name));
    if (issue) tc_relate(mod->issues, issue, other->at, "The other is here.");
    if (tc_sdv_depends_on_flags(mod, load->when) && tc_sdv_depends_on_flags(mod, other->when))
      tc_sdv_downgrade_to_warning(mod, issue);
  }
}

static bool builds_on_other_mods(const SdvPack *pack, const SdvCondition *when) {
  for (int i = 0; i < when->count; i++)
    if (tc_sdv_after_prefix(when->terms[i].variable->name, "HasMod")) return true;
  TcJson dependencies = tc_sdv_json_member(&pack->manifest, "Dependencies");
  return tc_json_count(&dependencies);
}

static void change_schedule(Patch *patch, const SdvCondition *when) {
  SdvScope *scope = &patch->scope;
  SdvMod *mod = scope->mod;
  for (const SdvScope *outer = scope; outer; outer = outer->parent)
    if (outer->unknown) tc_sdv_report_unknown_token(mod, (SdvSpan){.at = outer->unknown_at}, outer->unknown);
  const TcJson *data = patch->json;
  mod->current_npc->may_be_from_other_mod |= builds_on_other_mods(scope->pack, when);
  if (*scope->from_file) {
    SdvFile *file = source_of(patch);
    if (!file) return;
    file->is_used = true;
    data = tc_sdv_parse_file(mod, file, true);
    mod->current_npc->is_incomplete |= !data->type;
  }
  if (patch->action == EDIT_DATA) {
    tc_sdv_add_edits(scope, data, when, priority_of(patch));
  } else if (patch->action == LOAD && data != patch->json && !tc_sdv_json_member(data, "Changes").type) {
    SdvLoad load = {.when = when, .priority = priority_of(patch), .at = patch->from_file.at};
    check_load(mod, &load);
    tc_sdv_add_load(mod, data, load);
  } else {
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = patch->json->at},
                  "A patch to a schedule is an EditData, or a Load with a FromFile of bare keys and scripts. Content "
                  "Patcher logs an error and skips this one.");
  }
}

/* A condition may ask about the target and the file, so it is worked out last. */
static void apply_to_each_file(Patch *patch, const SdvCondition *given) {
  SdvScope *scope = &patch->scope;
  SdvMod *mod = scope->mod;
  TcJson when = tc_sdv_json_member(patch->json, "When");
  SdvExpansions lists =
      tc_sdv_expand_text(scope, given, (SdvMappedText){.text = tc_sdv_json_text(mod, &patch->from_file)});
  TC_EACH (SdvExpansion, list, lists) {
    SdvStrings paths = {.items = &list->text.text, .count = 1};
    if (patch->action == INCLUDE) paths = tc_sdv_split(mod->arena, list->text.text, ',');
    TC_EACH (const char *, path, paths) {
      scope->from_file = tc_sdv_normalize_path(mod, tc_sdv_trim(mod->arena, *path, *path + strlen(*path)));
      SdvExpansions ways = tc_sdv_expand_when(scope, list->when, &when);
      TC_EACH (SdvExpansion, way, ways) {
        if (patch->action == INCLUDE)
          include(patch, way->when);
        else
          change_schedule(patch, way->when);
      }
    }
  }
}

/* The game never asks for an asset under a misspelt folder, so such a patch is lost without a word. */
static void check_target(SdvMod *mod, const TcJson *written) {
  SdvStrings targets = tc_sdv_split(mod->arena, tc_sdv_json_text(mod, written), ',');
  TC_EACH (const char *, target, targets) {
    TcGuess guess = {.word = tc_sdv_folder_of(mod, tc_sdv_normalize_path(mod, *target))};
    tc_guess_consider(&guess, SCHEDULES);
    if (!guess.best || !guess.distance || guess.distance > 2 || tc_sdv_after_prefix(guess.word, SCHEDULES)) continue;
    mod->current_npc = NULL;
    tc_sdv_suggest(mod,
                   tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = written->at},
                                 "The game reads no schedule under %s, so this patch does nothing, in silence.",
                                 TC_QUOTE(guess.word)),
                   &guess);
  }
}

/* Most patches are to images and maps, and their tokens are not worth working out. */
static bool may_matter(SdvMod *mod, const char *written) {
  SdvStrings targets = tc_sdv_split(mod->arena, written, ',');
  TC_EACH (const char *, target, targets) {
    const char *start = tc_sdv_normalize_path(mod, tc_sdv_trim(mod->arena, *target, *target + strcspn(*target, "{")));
    if (tc_sdv_after_prefix(SCHEDULES, start) || tc_sdv_after_prefix(start, SCHEDULES) ||
        tc_sdv_after_prefix(start, "Data/"))
      return true;
  }
  return false;
}

static void apply_to_each_target(Patch *patch, const SdvCondition *given) {
  SdvScope *scope = &patch->scope;
  SdvMod *mod = scope->mod;
  TcJson written = tc_sdv_json_member(patch->json, "Target");
  check_target(mod, &written);
  if (!may_matter(mod, tc_sdv_json_text(mod, &written))) return;
  SdvExpansions lists = tc_sdv_expand_text(scope, given, (SdvMappedText){.text = tc_sdv_json_text(mod, &written)});
  TC_EACH (SdvExpansion, list, lists) {
    SdvStrings targets = tc_sdv_split(mod->arena, list->text.text, ',');
    TC_EACH (const char *, target, targets) {
      scope->target = tc_sdv_normalize_path(mod, *target);
      const char *npc = tc_sdv_after_prefix(scope->target, SCHEDULES);
      if (!npc || !*npc) {
        tc_sdv_read_asset_patch(scope, patch->json);
        continue;
      }
      const char *ending = tc_sdv_after_match(npc, ".xnb"); /* Old packs name the game's file, and not its asset. */
      tc_sdv_set_current_npc(mod, ending && !*ending ? tc_sdv_trim(mod->arena, npc, strrchr(npc, '.')) : npc);
      if (tc_sdv_has_token(npc)) tc_sdv_report_unknown_token(mod, (SdvSpan){.at = written.at}, npc);
      if (!mod->name) mod->name = tc_sdv_json_member(&scope->pack->manifest, "Name").string;
      if (tc_sdv_check_when(mod, patch->json)) apply_to_each_file(patch, list->when);
    }
  }
}

static void read_changes(const SdvScope *parent, SdvFile *file, const SdvCondition *given, int depth) {
  SdvMod *mod = parent->mod;
  TcJson changes = tc_sdv_json_member(
      tc_sdv_parse_file(mod, file, tc_sdv_file_contains(file, "schedule") || tc_sdv_file_contains(file, "\"include\"")),
      "Changes");
  file->is_used = file->is_being_included = true;
  SDV_EACH_JSON (change, &changes) {
    const TcJson *json = &change.json;
    if (!tc_sdv_spend(mod, EFFORT_PER_PATCH) ||
        tc_equal_ignoring_case(tc_sdv_member_text(mod, json, "Enabled"), "false"))
      continue;
    Patch patch = {.scope = {.mod = mod,
                             .pack = parent->pack,
                             .parent = parent,
                             .local_tokens = tc_sdv_json_member(json, "LocalTokens")},
                   .json = json,
                   .action = tc_sdv_name_index("Load,EditData,Include", tc_sdv_member_text(mod, json, "Action")),
                   .depth = depth,
                   .from_file = tc_sdv_json_member(json, "FromFile")};
    (patch.action == INCLUDE ? apply_to_each_file : apply_to_each_target)(&patch, given);
  }
  file->is_being_included = false;
}

void tc_sdv_read_patches(SdvMod *mod, SdvPack *pack) {
  const TcJson *root = tc_sdv_parse_file(mod, pack->file, true);
  TcJson dynamic_tokens = tc_sdv_json_member(root, "DynamicTokens");
  SDV_EACH_JSON (token, &dynamic_tokens) *TC_PUSH(mod->arena, pack->dynamic_tokens) = token.json;
  pack->config = tc_sdv_json_member(root, "ConfigSchema");
  SdvScope scope = {.mod = mod, .pack = pack};
  tc_sdv_read_custom_locations(&scope, root);
  read_changes(&scope, pack->file, &(SdvCondition){0}, 0);
}
