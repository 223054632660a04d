#include "import/stardew/script.h"

#include "import/stardew/npc.h"
#include "import/stardew/points.h"
#include "import/stardew/report.h"
#include "import/stardew/timing.h"

/* The game looks for a command anywhere in a step, and only in capitals. */
static bool has_command(const SdvStep *step, const char *command) { return strstr(step->text, command) != NULL; }

static SdvStepKind read_goto(SdvMod *mod, const SdvStep *step) {
  const SdvWord *key = tc_sdv_word(step, 1);
  if (!*key->text) return tc_sdv_reject_word(mod, step, key, "a key to go to");
  if (!tc_sdv_has_token(key->text)) return SDV_GOTO;
  mod->current_npc->is_incomplete = true;
  return SDV_UNKNOWN_STEP;
}

/* After "NOT friendship" come pairs of an NPC and a number of hearts. */
static SdvStepKind read_not_friendship(SdvMod *mod, const SdvStep *step) {
  for (int name = 2; name < step->words.count; name += 2) {
    const SdvWord *hearts = tc_sdv_word(step, name + 1);
    if (hearts->is_number) continue;
    if (tc_sdv_reject_word(mod, step, hearts, "a number of hearts") == SDV_BROKEN_STEP) return SDV_BROKEN_STEP;
  }
  return SDV_NOT_FRIENDSHIP;
}

static SdvStepKind read_mail(SdvMod *mod, const SdvStep *step) {
  const SdvWord *id = tc_sdv_word(step, 1);
  SdvStepKind kind = *id->text ? SDV_MAIL : tc_sdv_reject_word(mod, step, id, "the id of a letter");
  if (strcmp(tc_sdv_word(step, 0)->text, "MAIL") != 0)
    tc_sdv_report(mod, TC_STARDEW_STEP_IGNORED, step->span,
                  "The game takes a first step with MAIL anywhere in it for that command, and not for a point.");
  return kind;
}

/* Reads the steps as the game does when it starts at step `first`. Returns false if it throws the script away. */
static bool read_steps_from(SdvMod *mod, SdvScript *script, int first) {
  SdvStep *steps = script->steps.items;
  if (first >= script->steps.count) {
    tc_sdv_report(mod, TC_STARDEW_SCRIPT_INVALID, steps[0].span,
                  "The script ends before one of the branches of this command." SDV_EMPTY_DAY);
    return false;
  }
  if (has_command(&steps[first], "GOTO")) {
    steps[first].kind = read_goto(mod, &steps[first]);
    bool is_next_a_branch = first == 1 && steps[0].kind == SDV_MAIL;
    if (first + 1 < script->steps.count && !is_next_a_branch)
      tc_sdv_report(mod, TC_STARDEW_STEP_IGNORED, steps[first + 1].span, "The game ignores all that follows a GOTO.");
    return steps[first].kind != SDV_BROKEN_STEP;
  }
  bool are_points_valid = true;
  for (int i = first; i < script->steps.count; i++) {
    const SdvStep *previous = i > 0 ? &steps[i - 1] : NULL;
    steps[i].kind = tc_sdv_read_point(mod, &steps[i], previous);
    if (steps[i].kind != SDV_BROKEN_STEP) continue;
    are_points_valid = false;
    /* If slashes have cut up a dialogue's path, each further piece of it would be one more issue. */
    if (previous && strchr(previous->text, '"')) break;
  }
  bool is_timing_valid = tc_sdv_check_timing(mod, script, first);
  return are_points_valid && is_timing_valid;
}

static void read_branch(SdvMod *mod, SdvScript *script, int first) {
  TC_ASSERT(script->steps.count > 0 && first < SDV_STARTING_STEPS);
  bool is_valid = read_steps_from(mod, script, first);
  script->fails_from[first] = !is_valid;
}

static void read_schedule_script(SdvMod *mod, SdvScript *script, TcSourceOffset at) {
  if (!script->steps.count) {
    tc_sdv_report(mod, TC_STARDEW_SCRIPT_INVALID, (SdvSpan){.at = at}, "This script is empty." SDV_EMPTY_DAY);
    script->fails_from[0] = true;
    return;
  }
  /* The game tries GOTO, then NOT, then MAIL. */
  SdvStep *command = &script->steps.items[0];
  bool has_goto = has_command(command, "GOTO"), has_not = has_command(command, "NOT");
  if (!has_goto && has_not && tc_equal_ignoring_case(tc_sdv_word(command, 1)->text, "friendship")) {
    command->kind = read_not_friendship(mod, command);
    read_branch(mod, script, 1);
  } else if (!has_goto && !has_not && has_command(command, "MAIL")) {
    command->kind = read_mail(mod, command);
    read_branch(mod, script, 1);
    read_branch(mod, script, 2);
  } else {
    read_branch(mod, script, 0);
  }
  if (command->kind == SDV_BROKEN_STEP) script->fails_from[0] = true;
}

static void read_replacement_script(SdvMod *mod, SdvScript *script, TcSourceOffset at) {
  if (!script->steps.count) *TC_PUSH(mod->arena, script->steps) = (SdvStep){.text = "", .span = {.at = at}};
  SdvStep *step = &script->steps.items[0];
  step->kind = tc_sdv_read_replacement(mod, step);
}

const SdvScript *tc_sdv_parse_script(SdvMod *mod, const char *key, SdvMappedText text, TcSourceOffset at) {
  SdvScript *script = tc_sdv_split_script(mod, text);
  script->first_issue = mod->issues->list.count;
  if (tc_sdv_contains(key, "_Replacement"))
    read_replacement_script(mod, script, at);
  else
    read_schedule_script(mod, script, at);
  script->end_of_issues = mod->issues->list.count;
  *TC_PUSH(mod->arena, mod->scripts) = script;
  return script;
}

void tc_sdv_report_unknown_tokens(SdvMod *mod, const SdvScript *script) {
  TC_EACH (const SdvStep, step, script->steps)
    TC_EACH (const SdvWord, word, step->words)
      if (tc_sdv_has_token(word->text)) tc_sdv_report_unknown_token(mod, word->span, word->text);
}
