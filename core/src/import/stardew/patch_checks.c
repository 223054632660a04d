#include "import/stardew/patch_checks.h"

#include "import/stardew/game.h"
#include "import/stardew/json_values.h"
#include "import/stardew/paths.h"
#include "import/stardew/report.h"

enum { MAX_TYPOS_IN_FOLDER = 2 };

void tc_sdv_check_target(SdvMod *mod, const TcJson *target) {
  SdvStrings assets = tc_sdv_split(mod->arena, tc_sdv_json_text(mod, target), ',');
  TC_EACH (const char *, asset, assets) {
    const char *folder = tc_sdv_folder_of(mod->arena, tc_sdv_normalize_path(mod->arena, *asset));
    TcGuess guess = {.word = folder};
    tc_guess_consider(&guess, SDV_SCHEDULES_FOLDER);
    bool is_typo = guess.best && guess.distance > 0 && guess.distance <= MAX_TYPOS_IN_FOLDER;
    if (!is_typo || tc_sdv_starts_with(folder, SDV_SCHEDULES_FOLDER)) continue;
    mod->current_npc = NULL;
    TcIssue *issue =
        tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = target->at},
                      "The game reads no schedule under %s, so this patch does nothing, in silence.", TC_QUOTE(folder));
    tc_sdv_suggest(mod, issue, &guess);
  }
}

static bool check_values(SdvMod *mod, const TcJson *condition, SdvStrings allowed) {
  SdvStrings values = tc_sdv_split(mod->arena, tc_sdv_json_text(mod, condition), ',');
  TC_EACH (const char *, value, values) {
    if (tc_sdv_has_token(*value) || tc_sdv_strings_contain(allowed, *value)) continue;
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = condition->at},
                  "%s goes from %s to %s, and is never %s. Content Patcher logs a warning and skips the patch.",
                  condition->key, allowed.items[0], allowed.items[allowed.count - 1], TC_QUOTE(*value));
    return false;
  }
  return true;
}

static bool check_condition(SdvMod *mod, const TcJson *condition) {
  if (condition->type == TC_JSON_ARRAY || condition->type == TC_JSON_OBJECT) {
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = condition->at},
                  "A condition's values go in one string, with commas between. Content Patcher cannot read this.");
    return false;
  }
  const char *token = condition->key ? condition->key : "";
  if (tc_equal_ignoring_case(token, "Season")) return check_values(mod, condition, mod->season->values);
  if (tc_equal_ignoring_case(token, "Day")) return check_values(mod, condition, mod->date->values);
  if (tc_equal_ignoring_case(token, "DayOfWeek"))
    return check_values(mod, condition, tc_sdv_split(mod->arena, SDV_FULL_WEEKDAYS, ','));
  return true;
}

bool tc_sdv_check_when(SdvMod *mod, const TcJson *patch) {
  TcJson when = tc_sdv_json_member(patch, "When");
  bool is_valid = true;
  TC_JSON_EACH (condition, &when)
    if (!check_condition(mod, &condition)) is_valid = false;
  return is_valid;
}

void tc_sdv_check_load(SdvMod *mod, const SdvLoad *load) {
  if (load->priority != SDV_EXCLUSIVE) return;
  TC_EACH (const SdvLoad *, earlier, mod->current_npc->loads) {
    const SdvLoad *other = *earlier;
    bool is_same_patch = other->at == load->at;
    if (other->priority != SDV_EXCLUSIVE || is_same_patch || !tc_sdv_test_overlap(mod, load->when, other->when))
      continue;
    bool is_own = tc_sdv_is_own(mod, load->at);
    TcIssue *issue = tc_sdv_report(mod, TC_STARDEW_LOAD_CONFLICT, (SdvSpan){.at = is_own ? load->at : other->at},
                                   "Two patches can load %s's schedule at once, and Content Patcher then logs an error "
                                   "and applies neither. Give them conditions that exclude each other, or a Priority.",
                                   TC_ID(mod->current_npc->name));
    tc_sdv_relate(mod, issue, (SdvSpan){.at = is_own ? other->at : load->at}, "The other is here.");
    /* Their flags may never be set together in a real game. */
    if (tc_sdv_depends_on_flags(mod, load->when) && tc_sdv_depends_on_flags(mod, other->when))
      tc_sdv_downgrade_to_warning(mod, issue);
  }
}

void tc_sdv_report_missing_file(const SdvScope *scope, TcSourceOffset at) {
  SdvMod *mod = scope->mod;
  const char *path = scope->from_file;
  SdvSpan span = {.at = at};
  if (tc_sdv_has_token(path)) {
    tc_sdv_report_unknown_token(mod, span, path);
  } else if (tc_sdv_leaves_folder(path)) {
    tc_sdv_report(mod, TC_STARDEW_FILE_MISSING, span,
                  "%s leads outside the content pack, so Content Patcher refuses it.", TC_QUOTE(path));
  } else if (!scope->pack->has_content_json || !tc_sdv_contains(path, ".json")) {
    tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, span, "Not checked: %s is not among the JSON files that were given.",
                  TC_QUOTE(path));
  } else {
    TcGuess guess = {.word = path};
    if (tc_should_suggest(mod->issues))
      TC_EACH (SdvFile *, file, mod->files)
        tc_guess_consider(&guess, tc_sdv_after_prefix((*file)->path, scope->pack->folder));
    TcIssue *issue = tc_sdv_report(
        mod, TC_STARDEW_FILE_MISSING, span,
        "There is no %s beside content.json. Content Patcher logs an error and skips the patch.", TC_QUOTE(path));
    tc_sdv_suggest(mod, issue, &guess);
  }
}
