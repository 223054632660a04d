#include "search/cases/circumstances.h"

#include "search/space/draws.h"

#include <math.h>

enum { MOST_LISTED = 8 };

typedef struct {
  TcText text;
  const TcCalendar *calendar;
  const TcCase *run;
  int day;
} Wording;

static void say_state(TcText *text, const TcChoice *choice) {
  static const char *const nouns[] = {"sunshine", "clear weather", "cloudy weather", "fog",
                                      "rain",     "a storm",       "snow",           "extreme cold"};
  const TcWeatherState *weather = choice->weather;
  bool is_built_in = choice->type->index_in[TC_OLDER] + choice->type->index_in[TC_NEWER] == 2 * choice->type->like;
  if (is_built_in)
    tc_append(text, nouns[choice->type->like]);
  else
    tc_format(text, "%s weather", TC_QUOTE(choice->type->name));
  if (weather->precipitation > 0) tc_format(text, " of intensity %s", TC_NUMBER(weather->precipitation));
  if (!isnan(weather->temperature)) tc_format(text, " at %s °C", TC_NUMBER(weather->temperature));
  if (weather->unsafe_outdoors) tc_append(text, " (unsafe outdoors)");
  if (weather->prefer_indoors) tc_append(text, " (better indoors)");
  if (weather->clear_for_outdoor != TC_UNSET)
    tc_format(text, " (%sfit for going out)", weather->clear_for_outdoor ? "" : "not ");
}

static const char *other_day(const Wording *wording, int minute) {
  int days_later = tc_floor_div(minute, TC_DAY) - wording->day;
  if (days_later < -1) return " some days before";
  return days_later < 0 ? " the day before" : days_later > 0 ? " the next day" : "";
}

static void say_weather(Wording *wording) {
  TcText *text = &wording->text;
  for (int i = 0; i < wording->run->choices.count && wording->run->choices.items[i].kind == TC_CHOICE_WEATHER; i++) {
    const TcChoice *choice = &wording->run->choices.items[i];
    bool is_on_the_day = choice->minute / TC_DAY == wording->day, starts_with_day = choice->minute % TC_DAY == 0;
    tc_append(text, !i ? ", in " : i == 1 ? " that turns to " : ", then to ");
    say_state(text, choice);
    if (!i && starts_with_day && is_on_the_day) continue;
    if (!i && !starts_with_day) tc_append(text, " that sets in");
    if (!starts_with_day || (i && is_on_the_day))
      tc_format(text, " at %s", TC_TIME_AT(wording->calendar, choice->minute));
    tc_append(text, other_day(wording, choice->minute));
  }
}

static void say_jitter(Wording *wording, const TcChoice *choice) {
  const char *way = choice->shift_minutes < 0 ? "early" : "late";
  if (choice->minute == TC_THROUGHOUT) {
    tc_format(&wording->text, "jitter runs %s for %s", way, TC_ID(choice->npc->id.symbol));
    return;
  }
  tc_format(&wording->text, "%s's change of block at %s%s comes %s %s", TC_ID(choice->npc->id.symbol),
            TC_TIME_AT(wording->calendar, choice->minute), other_day(wording, choice->minute),
            TC_MINUTES(tc_max(choice->shift_minutes, -choice->shift_minutes)), way);
}

static void say_choice(Wording *wording, const TcChoice *choice) {
  TcText *text = &wording->text;
  if (choice->kind == TC_CHOICE_FLAG) {
    tc_append(text, TC_QUOTE_ID(choice->name));
  } else if (choice->kind == TC_CHOICE_VARIABLE) {
    const TcSymbol *value = choice->value->name.symbol;
    tc_format(text, "%s at %s", TC_QUOTE_ID(choice->name),
              isnan(choice->value->number) ? TC_QUOTE_ID(value) : TC_ID(value));
  } else if (choice->kind == TC_CHOICE_CHANCE) {
    tc_format(text, "%s's variant %s comes up%s", TC_ID(choice->npc->id.symbol),
              TC_QUOTE_ID(choice->users->variant->id.symbol), other_day(wording, choice->minute));
  } else if (choice->kind == TC_CHOICE_PICK) {
    tc_format(text, "%s picks %s for block %s%s", TC_ID(choice->npc->id.symbol),
              TC_QUOTE_ID(tc_stop_of_rank(choice->users->block, choice->stop_rank)->location_id.symbol),
              TC_QUOTE_ID(choice->users->block->id.symbol), other_day(wording, choice->minute));
  } else {
    say_jitter(wording, choice);
  }
}

static void say_choices(Wording *wording, TcChoiceKind first, TcChoiceKind last, const char *one, const char *many) {
  const TcCase *run = wording->run;
  int count = 0, said = 0;
  TC_EACH (const TcChoice, choice, run->choices) count += choice->kind >= first && choice->kind <= last;
  if (count) tc_append(&wording->text, count == 1 ? one : many);
  TC_EACH (const TcChoice, choice, run->choices) {
    if (choice->kind < first || choice->kind > last || said == MOST_LISTED) continue;
    tc_append_separator(&wording->text, said++, count, "and");
    say_choice(wording, choice);
  }
  if (said < count) tc_format(&wording->text, " and %d more", count - said);
}

const char *tc_circumstances(TcArena *arena, const TcCalendar *calendar, const TcCase *run, int day) {
  Wording wording = {.text = {.arena = arena}, .calendar = calendar, .run = run, .day = day};
  say_weather(&wording);
  say_choices(&wording, TC_CHOICE_FLAG, TC_CHOICE_FLAG, ", with flag ", ", with flags ");
  say_choices(&wording, TC_CHOICE_VARIABLE, TC_CHOICE_VARIABLE, ", with ", ", with ");
  say_choices(&wording, TC_CHOICE_CHANCE, TC_CHOICE_JITTER, ", when ", ", when ");
  return tc_text_string(&wording.text);
}

const char *tc_in_scenario(TcArena *arena, const TcScenario *scenario) {
  return tc_arena_format(arena, scenario->id.symbol ? ", in scenario %s" : ", in an authored scenario",
                         TC_QUOTE_ID(scenario->id.symbol));
}
