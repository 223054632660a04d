#include "import/stardew/points.h"

#include "base/numbers.h"
#include "import/stardew/game.h"
#include "import/stardew/report.h"

#define MISSING_SLASH " Is a slash missing here? The game goes nowhere for what follows, with no warning."

/* A token can stand for several words, so it hides all that come after it. */
static bool is_hidden_by_token(const SdvStep *step, const SdvWord *word) {
  TC_EACH (const SdvWord, earlier, step->words) {
    if (tc_sdv_has_token(earlier->text)) return true;
    if (earlier == word) break;
  }
  return false;
}

SdvStepKind tc_sdv_reject_word(SdvMod *mod, const SdvStep *step, const SdvWord *word, const char *wanted) {
  if (is_hidden_by_token(step, word)) return SDV_UNKNOWN_STEP;
  if (strchr(word->text, '"') && word != step->words.items)
    wanted = "a number, and a space before the dialogue's quote";
  if (*word->text)
    tc_sdv_report(mod, TC_STARDEW_SCRIPT_INVALID, word->span, "%s should be %s." SDV_EMPTY_DAY, TC_QUOTE(word->text),
                  wanted);
  else
    tc_sdv_report(mod, TC_STARDEW_SCRIPT_INVALID, step->span, "%s lacks %s." SDV_EMPTY_DAY, TC_QUOTE(step->text),
                  wanted);
  return SDV_BROKEN_STEP;
}

/* `time` is hours and minutes run together, as in 1330. */
static void read_time(SdvMod *mod, SdvStep *step, int time) {
  const SdvWord *word = tc_sdv_word(step, 0);
  int hours = time / 100, minutes = time % 100;
  step->minute = hours * 60 + minutes;
  if (time == 0) return;
  if (step->is_arrival) step->minute = tc_max(step->minute, SDV_FIRST_TICK);
  /* The game carries an arrival's spare minutes into its hours, so a1070 is a1110. */
  bool has_valid_minutes = minutes % 10 == 0 && (minutes < 60 || step->is_arrival);
  if (!has_valid_minutes || step->minute < SDV_DAY_START || step->minute > SDV_LAST_TICK) {
    step->minute = SDV_NEVER;
    tc_sdv_report(mod, TC_STARDEW_TIME_SKIPPED, word->span,
                  "The clock never shows %s: it goes from 610 to 2600 in tens of minutes. The game silently skips "
                  "this point, but plans the next walk from it.",
                  word->text);
  } else if (step->minute == SDV_DAY_START) {
    tc_sdv_report(mod, TC_STARDEW_TIME_SKIPPED, word->span,
                  "600 comes before the clock's first tick, so the game may skip this point. Use "
                  "610, or 0 to start the day here.");
  }
}

/* The animation is square_WIDTH_HEIGHT, and may have a facing after that. */
static void check_square(SdvMod *mod, const SdvWord *animation) {
  enum { WIDTH = 1, HEIGHT = 2 };
  SdvStrings parts = tc_sdv_split(mod->arena, animation->text, '_');
  int size;
  if (parts.count <= HEIGHT || !tc_sdv_parse_int(parts.items[WIDTH], &size) ||
      !tc_sdv_parse_int(parts.items[HEIGHT], &size))
    tc_sdv_report(mod, TC_STARDEW_SQUARE_INVALID, animation->span,
                  "%s needs a width and a height, as in square_3_2. The game throws an error when the NPC arrives.",
                  TC_QUOTE(animation->text));
}

/* `index` is that of the first word after the tile. */
static void read_facing_and_animation(SdvMod *mod, SdvStep *step, int index) {
  if (tc_sdv_word(step, index)->is_number) {
    step->facing = tc_sdv_word(step, index);
    index++;
  }
  const SdvWord *animation = tc_sdv_word(step, index);
  if (tc_sdv_has_token(animation->text)) return;
  if (*animation->text && !animation->is_number) step->animation = animation;
  const SdvWord *extra = animation->is_number ? animation : tc_sdv_word(step, index + 1);
  if (*extra->text && !tc_sdv_has_token(extra->text))
    tc_sdv_report(mod, TC_STARDEW_FIELD_EXTRA, extra->span,
                  "%s is one field too many for \"time map x y facing animation\". Is there an extra number, or a "
                  "missing slash? The game goes to tile %d,%d and silently ignores the rest.",
                  TC_QUOTE(extra->text), step->x->number, step->y->number);
  else if (step->facing && !tc_sdv_is_facing(step->facing->number))
    tc_sdv_report(mod, TC_STARDEW_FACING_INVALID, step->facing->span,
                  "The facing %d is not 0 (up), 1 (right), 2 (down) or 3 (left). The game does not turn the NPC.",
                  step->facing->number);
  if (step->animation && tc_sdv_starts_with(animation->text, "square_")) check_square(mod, animation);
}

/* The game reads nothing after a bed or a line of dialogue, so a slash that is missing there hides a whole point. */
static void check_ending(SdvMod *mod, const SdvStep *step) {
  const SdvWord *after_bed = tc_sdv_word(step, 2);
  /* A small number there is a harmless facing or tile, and a large one the next point's time. */
  if (step->is_bed && after_bed->number > SDV_DAY_START)
    tc_sdv_report(mod, TC_STARDEW_FIELD_EXTRA, after_bed->span, "A point ends at \"bed\"." MISSING_SLASH);
  if (step->after_dialogue.length)
    tc_sdv_report(mod, TC_STARDEW_FIELD_EXTRA, step->after_dialogue, "A point ends with its dialogue." MISSING_SLASH);
  if (step->animation && strchr(step->animation->text, '"'))
    tc_sdv_report(
        mod, TC_STARDEW_FIELD_EXTRA, step->animation->span,
        "Dialogue needs a space, and then a quote, before it. The game takes all of this for an animation, and "
        "silently skips it.");
  else if (step->animation && strchr(step->animation->text, '\\'))
    tc_sdv_report(
        mod, TC_STARDEW_FIELD_EXTRA, step->animation->span,
        "Dialogue needs double quotes around it. The game takes this for an animation, and silently skips it.");
}

static SdvStepKind read_tile(SdvMod *mod, SdvStep *step, int x_index) {
  const SdvWord *x = tc_sdv_word(step, x_index), *y = tc_sdv_word(step, x_index + 1);
  if (!x->is_number) return tc_sdv_reject_word(mod, step, x, "a whole number for x");
  if (!y->is_number) return tc_sdv_reject_word(mod, step, y, "a whole number for y");
  step->x = x;
  step->y = y;
  return SDV_POINT;
}

/* Reads all that follows the time, in a point that is not to bed. */
static SdvStepKind read_destination(SdvMod *mod, SdvStep *step) {
  const SdvWord *second = tc_sdv_word(step, 1);
  if (!*second->text) return tc_sdv_reject_word(mod, step, second, "a map and a tile");
  if (step->words.count == 2 && tc_sdv_is_listed("bed,home,sleep", second->text))
    return tc_sdv_reject_word(mod, step, second, "\"bed\", in small letters, or a map and a tile");
  if (!second->is_number) step->map = second;
  int x_index = step->map ? 2 : 1;
  SdvStepKind kind = read_tile(mod, step, x_index);
  if (kind == SDV_POINT) read_facing_and_animation(mod, step, x_index + 2);
  return kind;
}

static bool has_unclosed_dialogue(const SdvStep *step) {
  const char *quote = strchr(step->text, '"');
  return quote && !strchr(quote + 1, '"');
}

/* What to ask for in place of a first word that is not a time, with the likely cause. */
static const char *describe_wanted_time(const SdvWord *word, const SdvStep *previous) {
  if (previous && has_unclosed_dialogue(previous))
    return "a time: a slash ends a point even in dialogue, so write \\\\ there";
  if (tc_sdv_is_listed("GOTO,MAIL,NOT", word->text))
    return "a time: GOTO, MAIL and NOT friendship count only in capitals, and before the first point";
  return "a time, such as 900 or a1330";
}

SdvStepKind tc_sdv_read_point(SdvMod *mod, SdvStep *step, const SdvStep *previous) {
  const SdvWord *first = tc_sdv_word(step, 0);
  step->is_arrival = *first->text == 'a';
  int time;
  if (!tc_sdv_parse_int(step->is_arrival ? first->text + 1 : first->text, &time))
    return tc_sdv_reject_word(mod, step, first, describe_wanted_time(first, previous));
  step->is_bed = !strcmp(tc_sdv_word(step, 1)->text, "bed");
  if (!step->is_bed) {
    SdvStepKind kind = read_destination(mod, step);
    if (kind != SDV_POINT) return kind;
  }
  check_ending(mod, step);
  read_time(mod, step, time);
  return SDV_POINT;
}

SdvStepKind tc_sdv_read_replacement(SdvMod *mod, SdvStep *step) {
  enum { MAP, X, Y, FACING };
  step->map = tc_sdv_word(step, MAP);
  step->facing = tc_sdv_word(step, FACING);
  if (step->map->is_number)
    return tc_sdv_reject_word(mod, step, step->map, "a map: a replacement is \"map x y facing\", with no time");
  SdvStepKind kind = read_tile(mod, step, X);
  if (kind == SDV_POINT && !step->facing->is_number) return tc_sdv_reject_word(mod, step, step->facing, "a facing");
  return kind;
}
