#include "search/cases/simplify.h"

/* For each kind of choice. A crowd of hundreds has too many to try one by one. */
enum { MOST_TRIES = 200, MOST_NPCS_PLAYED = 5000 };

/* Takes the simpler case if it still shows. With `must_keep_minute`, it has to show when it did. */
static bool try_simpler(TcSimplifier *simplifier, TcCase run, int expected, bool must_keep_minute) {
  int minute = simplifier->find_minute(simplifier->context, &run, expected);
  if (minute == TC_NO_MINUTE || (must_keep_minute && minute != expected)) return false;
  simplifier->run = run;
  simplifier->minute = minute;
  return true;
}

/* If a chance were left to the seed and came up, it could cause the fault in another way, which no message names. */
static bool try_without(TcSimplifier *simplifier, TcCase run, TcChoiceKind kind) {
  return try_simpler(simplifier, run, simplifier->minute, kind == TC_CHOICE_NO_DRAWS);
}

static TcCase without_choices(const TcCase *run, int first, int count) {
  TcCase copy = tc_copy_case(run);
  copy.choices.count -= count;
  memmove(copy.choices.items + first, copy.choices.items + first + count,
          (size_t)(copy.choices.count - first) * sizeof(TcChoice));
  return copy;
}

/* Tries to do without all of these choices, and failing that each half of them. */
static void drop_range(TcSimplifier *simplifier, int first, int count) {
  if (!count || simplifier->tries_left-- <= 0) return;
  TcChoiceKind kind = simplifier->run.choices.items[first].kind;
  if (try_without(simplifier, without_choices(&simplifier->run, first, count), kind) || count == 1) return;
  drop_range(simplifier, first + count / 2, count - count / 2);
  drop_range(simplifier, first, count / 2);
}

void tc_drop_pins(TcSimplifier *simplifier, TcChoiceKind kind) {
  int first = 0, count = 0;
  TC_EACH (const TcChoice, choice, simplifier->run.choices) {
    first += choice->kind < kind;
    count += choice->kind == kind;
  }
  simplifier->tries_left = tc_min(MOST_TRIES, 1 + MOST_NPCS_PLAYED / tc_max(1, simplifier->npc_count));
  drop_range(simplifier, first, count);
}

/* Weather is plainer if it starts with its day. */
static void start_weather_earlier(TcSimplifier *simplifier) {
  for (int i = 0; i < simplifier->run.choices.count; i++) {
    const TcChoice *choice = &simplifier->run.choices.items[i];
    int day_start = choice->minute / TC_DAY * TC_DAY;
    if (choice->kind != TC_CHOICE_WEATHER || choice->minute == day_start || (i && choice[-1].minute >= day_start))
      continue;
    TcCase run = tc_copy_case(&simplifier->run);
    run.choices.items[i].minute = day_start;
    try_without(simplifier, run, TC_CHOICE_WEATHER);
  }
}

/* One pin that holds throughout is plainer than those for single boundaries. */
static void shift_throughout(TcSimplifier *simplifier) {
  for (int first = 0; first < simplifier->run.choices.count && simplifier->tries_left > 0; first++) {
    const TcChoice *choices = simplifier->run.choices.items;
    if (choices[first].kind != TC_CHOICE_JITTER || choices[first].minute == TC_THROUGHOUT) continue;
    int end = first;
    simplifier->tries_left--;
    while (end < simplifier->run.choices.count && choices[end].kind == TC_CHOICE_JITTER &&
           choices[end].npc == choices[first].npc)
      end++;
    TcCase run = without_choices(&simplifier->run, first, end - first - 1);
    TcChoice *choice = &run.choices.items[first];
    choice->minute = TC_THROUGHOUT;
    choice->shift = choice->shift_minutes < 0 ? TC_SHIFT_EARLIEST : TC_SHIFT_LATEST;
    if (!try_without(simplifier, run, TC_CHOICE_JITTER)) first = end - 1;
  }
}

void tc_drop_causes(TcSimplifier *simplifier) {
  for (int kind = TC_CHOICE_JITTER; kind >= TC_CHOICE_WEATHER; kind--) tc_drop_pins(simplifier, kind);
  start_weather_earlier(simplifier);
  /* Some jitter may have served only the weather that has now gone. */
  tc_drop_pins(simplifier, TC_CHOICE_JITTER);
  shift_throughout(simplifier);
}

static bool has_minute(const TcChoice *choice) {
  bool is_timeless = choice->kind == TC_CHOICE_FLAG || choice->kind == TC_CHOICE_VARIABLE;
  return !is_timeless && choice->kind <= TC_CHOICE_JITTER && choice->minute != TC_THROUGHOUT;
}

/* The case's first or second day as a run by itself. Draws and jitter can be pinned outside a run, but not weather. */
static TcCase day_alone(const TcCase *run, int day) {
  TcCase alone = tc_case_without(run, ~0U);
  alone.days = 1;
  alone.start_day = run->cycle < TC_MAX_DAY ? (run->start_day - 1 + day) % run->cycle + 1 : run->start_day + day;
  TC_EACH (const TcChoice, original, run->choices) {
    TcChoice choice = *original;
    if (has_minute(&choice)) choice.minute -= day * TC_DAY;
    if (choice.kind == TC_CHOICE_WEATHER && choice.minute >= TC_DAY) continue;
    if (choice.kind == TC_CHOICE_WEATHER && choice.minute <= 0) choice.minute = alone.choices.count = 0;
    tc_add_choice(&alone, choice);
  }
  return alone;
}

void tc_drop_a_day(TcSimplifier *simplifier) {
  int day = simplifier->minute / TC_DAY;
  TcCase alone = day_alone(&simplifier->run, day);
  if (simplifier->run.days > 1 && alone.start_day <= TC_MAX_DAY)
    try_simpler(simplifier, alone, simplifier->minute - day * TC_DAY, false);
}
