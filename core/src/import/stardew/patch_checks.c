#include "import/stardew/patch_checks.h"

#include "import/stardew/json_values.h"
#include "import/stardew/paths.h"
#include "import/stardew/report.h"
#include "maps/map_file.h"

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
    TcIssue *issue = tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = target->at},
                                   "The game reads no schedule under %s, so this patch does nothing, with no warning.",
                                   TC_QUOTE(folder));
    tc_sdv_suggest(mod, issue, &guess);
  }
}

bool tc_sdv_refuse(const SdvScope *scope, TcSourceOffset at, const TcGuess *guess, const char *format, ...) {
  TcText cause = {.arena = scope->mod->arena};
  va_list arguments;
  va_start(arguments, format);
  tc_format_list(&cause, format, arguments);
  va_end(arguments);
  TcIssue *issue = tc_sdv_report(scope->mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = at},
                                 "%s Content Patcher logs a warning and skips %s.", tc_text_string(&cause),
                                 scope->parent ? "the patch" : "this definition, and any patch that needs it");
  if (guess) tc_sdv_suggest(scope->mod, issue, guess);
  return false;
}

/* A patch that is read twice, for two ways in which its conditions hold, is still one load. */
static bool are_in_conflict(const SdvLoad *a, const SdvLoad *b) {
  return a->priority == SDV_EXCLUSIVE && b->priority == SDV_EXCLUSIVE && a->has_locale == b->has_locale &&
         (a->at != b->at || a->file != b->file);
}

bool tc_sdv_outranks(const SdvLoad *other, const SdvLoad *load, bool is_later) {
  if (other->has_locale != load->has_locale) return other->has_locale;
  return other->priority > load->priority || (is_later && other->priority == load->priority) ||
         are_in_conflict(other, load);
}

void tc_sdv_check_load(SdvMod *mod, const SdvLoad *load) {
  TC_EACH (const SdvLoad *, earlier, mod->current_npc->loads) {
    const SdvLoad *other = *earlier;
    if (!are_in_conflict(other, load) || !tc_sdv_test_overlap(mod, load->when, other->when)) continue;
    mod->current_npc->is_incomplete = true; /* So that what follows from having no schedule is not reported too. */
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
  } else if (!scope->pack->has_content_json || !(tc_sdv_contains(path, ".json") || tc_is_map_path(path))) {
    tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, span, "Not checked: %s is not among the JSON files that were given.",
                  TC_QUOTE(path));
  } else {
    TcGuess guess = {.word = path};
    if (tc_should_suggest(mod->issues))
      TC_EACH (SdvFile *, file, mod->files)
        tc_guess_consider(&guess, tc_sdv_after_prefix((*file)->path, scope->pack->folder));
    TcIssue *issue = tc_sdv_report(
        mod, TC_STARDEW_FILE_MISSING, span,
        "There is no %s beside content.json. Content Patcher logs a warning and skips the patch.", TC_QUOTE(path));
    tc_sdv_suggest(mod, issue, &guess);
  }
}
