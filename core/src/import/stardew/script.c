#include "import/stardew/script.h"

#include "import/stardew/report.h"

#define LOST_REST " Is a slash missing here? The game goes nowhere for what follows, in silence."

enum { LAST_TICK = 26 * 60 };

const SdvWord *tc_sdv_word(const SdvStep *step, int index) {
  static const SdvWord none = {.text = ""};
  return step->words.items && index < step->words.count ? &step->words.items[index] : &none;
}

static const char *skip_space(const char *at) {
  while (tc_sdv_is_space(*at)) at++;
  return at;
}

/* Returns the end of the step that starts at `start`. */
static const char *split_step(SdvMod *mod, SdvStep *step, SdvMappedText text, const char *start) {
  const char *at = start, *end = start;
  for (bool in_dialogue = false; *at && *at != '/'; at = skip_space(end)) {
    in_dialogue |= *at == '"';
    for (end = at; *end && *end != '/' && !tc_sdv_is_space(*end);) end = tc_sdv_skip_token_or_byte(end);
    if (in_dialogue) continue;
    SdvWord word = {.text = tc_sdv_trim(mod->arena, at, end), .span = tc_sdv_source_span(text, at, end)};
    word.is_number = tc_sdv_parse_int(word.text, &word.number);
    *TC_PUSH(mod->arena, step->words) = word;
  }
  const char *rest = end;
  while (rest > start && rest[-1] != '"') rest--;
  if (rest > start && rest < end && tc_sdv_is_space(*rest) && memchr(start, '"', (size_t)(rest - 1 - start)) &&
      !tc_sdv_after_prefix(skip_space(rest), "{{"))
    step->after_dialogue = tc_sdv_source_span(text, skip_space(rest), end);
  step->kind = SDV_UNREAD_STEP;
  step->text = tc_sdv_trim(mod->arena, start, end);
  step->span = tc_sdv_source_span(text, start, end);
  return at;
}

static SdvScript *split_script(SdvMod *mod, SdvMappedText text) {
  SdvScript *script = TC_NEW(mod->arena, SdvScript, 1);
  script->npc = mod->current_npc;
  for (const char *at = text.text; *(at = skip_space(at)) && tc_sdv_spend(mod, sizeof(SdvStep));) {
    SdvStep step = {0};
    at = *at == '/' ? at + 1 : split_step(mod, &step, text, at);
    if (step.text) *TC_PUSH(mod->arena, script->steps) = step;
  }
  return script;
}

static bool parse_time(const char *text, int *time) { return tc_sdv_parse_int(text + (*text == 'a'), time); }
static bool has(const SdvStep *step, const char *command) {
  for (const char *at = step->text; *at; at++)
    if (!strncmp(at, command, strlen(command))) return true;
  return false;
}

bool tc_sdv_looks_like_script(SdvMod *mod, const char *text) {
  SdvStep step = {0};
  split_step(mod, &step, (SdvMappedText){.text = text}, skip_space(text));
  const SdvWord *first = tc_sdv_word(&step, 0);
  if (!strcmp(first->text, "GOTO") || !strcmp(first->text, "MAIL")) return step.words.count == 2;
  if (!strcmp(first->text, "NOT")) return tc_sdv_word(&step, 3)->is_number;
  /* A point with no map would also be an animation's frames, or an item's numbers. */
  const SdvWord *map = tc_sdv_word(&step, 1);
  if (!tc_is_digit(first->text[*first->text == 'a']) || map->is_number) return false;
  if (!strcmp(map->text, "bed")) return step.words.count == 2;
  /* Two numbers after a word are a tile. One is a faulty tile if the point is short, and else prose. */
  int numbers = tc_sdv_word(&step, 2)->is_number + tc_sdv_word(&step, 3)->is_number + tc_sdv_word(&step, 4)->is_number;
  return numbers > 1 || (numbers && step.words.count <= 4);
}

/* Gives up on a step because of one word, which is no fault if a token stands for it. */
static SdvStepKind refuse(SdvMod *mod, const SdvStep *step, const SdvWord *word, const char *wanted) {
  for (int i = 0; i < step->words.count; i++)
    if (tc_sdv_has_token(step->words.items[i].text) && (&step->words.items[i] <= word || !*word->text))
      return SDV_UNKNOWN_STEP;
  if (*word->text)
    tc_sdv_report(mod, TC_STARDEW_SCRIPT_INVALID, word->span, "%s should be %s." SDV_EMPTY_DAY, TC_QUOTE(word->text),
                  wanted);
  else
    tc_sdv_report(mod, TC_STARDEW_SCRIPT_INVALID, step->span, "%s lacks %s." SDV_EMPTY_DAY, TC_QUOTE(step->text),
                  wanted);
  return SDV_BROKEN_STEP;
}

static void read_time(SdvMod *mod, SdvStep *step, int time) {
  const SdvWord *word = step->words.items;
  step->is_arrival = *word->text == 'a';
  step->minute = time / 100 * 60 + time % 100;
  if (!time) return;
  if (step->is_arrival && step->minute < SDV_FIRST_TICK) step->minute = SDV_FIRST_TICK;
  if (step->minute < SDV_DAY_START || step->minute > LAST_TICK || time % 10 ||
      (time % 100 >= 60 && !step->is_arrival)) {
    step->minute = SDV_NEVER;
    tc_sdv_report(mod, TC_STARDEW_TIME_SKIPPED, word->span,
                  "The clock never shows %s: it goes from 610 to 2600 in tens of minutes. The game skips this point in "
                  "silence, but plans the next walk from it.",
                  word->text);
  } else if (step->minute == SDV_DAY_START &&
             tc_mark_seen(mod->issues, tc_issue_key(TC_STARDEW_TIME_SKIPPED, mod->current_npc->name, 0))) {
    tc_sdv_report(mod, TC_STARDEW_TIME_SKIPPED, word->span,
                  "600 comes before the clock's first tick, so the game may skip this point, and any other at 600. Use "
                  "610, or 0 to start the day here.");
  }
}

static void check_square(SdvMod *mod, const SdvWord *animation) {
  SdvStrings parts = tc_sdv_split(mod->arena, animation->text, '_');
  int size;
  if (parts.count < 3 || !tc_sdv_parse_int(parts.items[1], &size) || !tc_sdv_parse_int(parts.items[2], &size))
    tc_sdv_report(mod, TC_STARDEW_SQUARE_INVALID, animation->span,
                  "%s needs a width and a height, as in square_3_2. The game throws an error when the NPC arrives.",
                  TC_QUOTE(animation->text));
}

/* Reads what may follow the tile, from word `next`. */
static void read_behaviour(SdvMod *mod, SdvStep *step, int next) {
  if (tc_sdv_word(step, next)->is_number) step->facing = tc_sdv_word(step, next++);
  const SdvWord *animation = tc_sdv_word(step, next),
                *extra = animation->is_number ? animation : tc_sdv_word(step, next + 1);
  if (tc_sdv_has_token(animation->text)) return;
  if (*animation->text && !animation->is_number) step->animation = animation;
  if (*extra->text && !tc_sdv_has_token(extra->text))
    tc_sdv_report(mod, TC_STARDEW_FIELD_EXTRA, extra->span,
                  "%s is one field too many for \"time map x y facing animation\". Is there an extra number, or a "
                  "missing slash? The game goes to tile %d,%d and ignores the rest in silence.",
                  TC_QUOTE(extra->text), step->x->number, step->y->number);
  else if (step->facing && (unsigned)step->facing->number > 3)
    tc_sdv_report(mod, TC_STARDEW_FACING_INVALID, step->facing->span,
                  "The facing %d is not 0 (up), 1 (right), 2 (down) or 3 (left). The game does not turn the NPC.",
                  step->facing->number);
  if (step->animation && tc_sdv_after_prefix(animation->text, "square_")) check_square(mod, animation);
}

/* The game reads nothing after a bed or a line of dialogue, so a slash that is missing there hides a whole point. */
static void check_ending(SdvMod *mod, const SdvStep *step) {
  if (step->is_bed && tc_sdv_word(step, 2)->number > SDV_DAY_START)
    tc_sdv_report(mod, TC_STARDEW_FIELD_EXTRA, tc_sdv_word(step, 2)->span, "A point ends at \"bed\"." LOST_REST);
  if (step->after_dialogue.length)
    tc_sdv_report(mod, TC_STARDEW_FIELD_EXTRA, step->after_dialogue, "A point ends with its dialogue." LOST_REST);
  if (step->animation && strchr(step->animation->text, '\\'))
    tc_sdv_report(
        mod, TC_STARDEW_FIELD_EXTRA, step->animation->span,
        "Dialogue needs double quotes around it. The game takes this for an animation, and skips it in silence.");
}

static SdvStepKind read_tile(SdvMod *mod, SdvStep *step, int next) {
  const SdvWord *x = tc_sdv_word(step, next), *y = tc_sdv_word(step, next + 1);
  if (!x->is_number) return refuse(mod, step, x, "a whole number for x");
  if (!y->is_number) return refuse(mod, step, y, "a whole number for y");
  step->x = x;
  step->y = y;
  return SDV_POINT;
}

static SdvStepKind read_point(SdvMod *mod, SdvStep *step, const SdvStep *previous) {
  const SdvWord *first = tc_sdv_word(step, 0), *second = tc_sdv_word(step, 1);
  int time;
  if (!parse_time(first->text, &time)) {
    const char *quote = previous ? strchr(previous->text, '"') : NULL, *wanted = "a time, such as 900 or a1330";
    if (tc_sdv_name_index("GOTO,MAIL,NOT", first->text) >= 0)
      wanted = "a time: GOTO, MAIL and NOT friendship count only in capitals, and before the first point";
    if (quote && !strchr(quote + 1, '"')) wanted = "a time: a slash ends a point even in dialogue, so write \\\\ there";
    return refuse(mod, step, first, wanted);
  }
  step->is_bed = !strcmp(second->text, "bed");
  if (!step->is_bed) {
    if (!*second->text) return refuse(mod, step, second, "a map and a tile");
    if (step->words.count == 2 && tc_sdv_name_index("bed,home,sleep", second->text) >= 0)
      return refuse(mod, step, second, "\"bed\", in small letters, or a map and a tile");
    if (!second->is_number) step->map = second;
    int x_index = step->map ? 2 : 1;
    SdvStepKind kind = read_tile(mod, step, x_index);
    if (kind != SDV_POINT) return kind;
    read_behaviour(mod, step, x_index + 2);
  }
  check_ending(mod, step);
  read_time(mod, step, time);
  return SDV_POINT;
}

static SdvStepKind read_goto(SdvMod *mod, const SdvStep *step) {
  const SdvWord *key = tc_sdv_word(step, 1);
  if (!*key->text) return refuse(mod, step, key, "a key to go to");
  if (!tc_sdv_has_token(key->text)) return SDV_GOTO;
  mod->current_npc->is_incomplete = true;
  return SDV_UNKNOWN_STEP;
}

static SdvStepKind read_friendship(SdvMod *mod, const SdvStep *step) {
  for (int i = 3; i <= step->words.count; i += 2)
    if (!tc_sdv_word(step, i)->is_number &&
        refuse(mod, step, tc_sdv_word(step, i), "a number of hearts") == SDV_BROKEN_STEP)
      return SDV_BROKEN_STEP;
  return SDV_NOT_FRIENDSHIP;
}

/* Reads the steps as the game does when it starts at `first`. Returns false if the day comes out empty. */
static bool read_from(SdvMod *mod, SdvScript *script, int first, SdvSpan whole) {
  SdvStep *steps = script->steps.items;
  if (!steps || first >= script->steps.count) {
    tc_sdv_report(mod, TC_STARDEW_SCRIPT_INVALID, whole,
                  first ? "The script ends before one of the branches of this command." SDV_EMPTY_DAY
                        : "This script is empty." SDV_EMPTY_DAY);
    return false;
  }
  if (has(&steps[first], "GOTO")) {
    steps[first].kind = read_goto(mod, &steps[first]);
    if (first + 1 < script->steps.count && !(first == 1 && steps->kind == SDV_MAIL))
      tc_sdv_report(mod, TC_STARDEW_STEP_IGNORED, steps[first + 1].span, "The game ignores all that follows a GOTO.");
    return steps[first].kind != SDV_BROKEN_STEP;
  }
  bool is_valid = true;
  for (int i = first; i < script->steps.count; i++) {
    steps[i].kind = read_point(mod, &steps[i], i ? &steps[i - 1] : NULL);
    is_valid &= steps[i].kind != SDV_BROKEN_STEP;
    /* The rest of a dialogue path that slashes cut up would each be one more fault. */
    if (steps[i].kind == SDV_BROKEN_STEP && i && strchr(steps[i - 1].text, '"')) break;
  }
  return tc_sdv_check_timing(mod, script, first) && is_valid;
}

static const SdvScript *finish(SdvMod *mod, const SdvScript *script) {
  TC_EACH (const SdvStep, step, script->steps)
    TC_EACH (const SdvWord, word, step->words)
      if (tc_sdv_has_token(word->text)) tc_sdv_report_unknown_token(mod, word->span, word->text);
  return *TC_PUSH(mod->arena, mod->scripts) = script;
}

const SdvScript *tc_sdv_parse_script(SdvMod *mod, SdvMappedText text, TcSourceOffset at) {
  SdvScript *script = split_script(mod, text);
  SdvStep *command = script->steps.items;
  int first = 0, last = 0;
  /* The game looks for these anywhere in the first step. */
  if (command && !has(command, "GOTO")) {
    if (has(command, "NOT")) {
      if (tc_equal_ignoring_case(tc_sdv_word(command, 1)->text, "friendship")) {
        command->kind = read_friendship(mod, command);
        first = last = 1;
      }
    } else if (has(command, "MAIL")) {
      const SdvWord *id = tc_sdv_word(command, 1);
      command->kind = *id->text ? SDV_MAIL : refuse(mod, command, id, "the id of a letter");
      if (strcmp(tc_sdv_word(command, 0)->text, "MAIL") != 0)
        tc_sdv_report(mod, TC_STARDEW_STEP_IGNORED, command->span,
                      "The game takes a first step with MAIL anywhere in it for that command, and not for a point.");
      first = 1;
      last = 2;
    }
  }
  for (int i = first; i <= last; i++)
    script->fails_from[i] = !read_from(mod, script, i, command ? command->span : (SdvSpan){.at = at});
  if (first && command->kind == SDV_BROKEN_STEP) script->fails_from[0] = true;
  return finish(mod, script);
}

const SdvScript *tc_sdv_parse_replacement(SdvMod *mod, SdvMappedText text, TcSourceOffset at) {
  SdvScript *script = split_script(mod, text);
  if (!script->steps.count) *TC_PUSH(mod->arena, script->steps) = (SdvStep){.text = "", .span = {.at = at}};
  SdvStep *step = script->steps.items;
  step->map = tc_sdv_word(step, 0);
  step->facing = tc_sdv_word(step, 3);
  if (step->map->is_number)
    step->kind = refuse(mod, step, step->map, "a map: a replacement is \"map x y facing\", with no time");
  else
    step->kind = read_tile(mod, step, 1);
  if (step->kind == SDV_POINT && !step->facing->is_number) step->kind = refuse(mod, step, step->facing, "a facing");
  return finish(mod, script);
}
