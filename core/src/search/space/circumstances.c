/* A trial's weather, flags and luck in a designer's words. */
#include "search/space/question.h"

#include <math.h>

enum { MOST_LISTED = 8 };

static void say_weather(TcText *text, const TcWeatherState *weather) {
  static const char *const nouns[] = {"sunshine", "clear weather", "cloudy weather", "fog",
                                      "rain",     "a storm",       "snow",           "extreme cold"};
  tc_append(text, nouns[weather->type]);
  if (weather->precipitation > 0) tc_format(text, " of intensity %s", TC_NUMBER(weather->precipitation));
  if (!isnan(weather->temperature)) tc_format(text, " at %s °C", TC_NUMBER(weather->temperature));
  if (weather->unsafe_outdoors) tc_append(text, " (unsafe outdoors)");
  if (weather->prefer_indoors) tc_append(text, " (better indoors)");
  if (weather->clear_for_outdoor != TC_UNSET)
    tc_format(text, " (%sfit for going out)", weather->clear_for_outdoor ? "" : "not ");
}

static void say_sky(TcText *text, const TcCalendar *calendar, TcSky sky) {
  const TcWeatherState *morning = sky.change > 0 ? sky.before : sky.after;
  if (morning) {
    tc_append(text, ", in ");
    say_weather(text, morning);
  }
  if (sky.change < 0) tc_format(text, " since %s the night before", TC_TIME_AT(calendar, TC_DAY + sky.change));
  if (sky.after && sky.change % TC_DAY > 0) {
    tc_append(text, morning ? " that turns to " : ", in ");
    say_weather(text, sky.after);
    tc_format(text, morning ? " at %s" : " that sets in at %s", TC_TIME_AT(calendar, sky.change));
  }
  if (!sky.eve) return;
  tc_append(text, ", after a day of ");
  say_weather(text, sky.eve);
}

static bool is_worth_saying(const TcChoice *choice, TcChoiceKind kind) {
  return choice->kind == kind && (choice->value || kind == TC_CHOICE_JITTER);
}

static void say_choices(TcText *text, const TcSearch *search, const TcTrial *trial, TcChoiceKind kind) {
  int count = 0, said = 0;
  TC_EACH (const TcChoice, choice, trial->choices) count += is_worth_saying(choice, kind);
  if (count) tc_format(text, kind == TC_CHOICE_FLAG ? ", with flag%s " : ", when ", count > 1 ? "s" : "");
  TC_EACH (const TcChoice, choice, trial->choices) {
    if (!is_worth_saying(choice, kind) || said == MOST_LISTED) continue;
    tc_append_separator(text, said++, count, "and");
    if (kind == TC_CHOICE_FLAG) {
      tc_format(text, "%s", TC_QUOTE_ID(search->flags.items[choice->subject].name));
    } else if (kind == TC_CHOICE_CHANCE) {
      tc_format(text, "%s's variant %s comes up%s", TC_ID(choice->npc->id.symbol),
                TC_QUOTE_ID(choice->variant->id.symbol), choice->subject == TC_EVE ? " the day before" : "");
    } else {
      const TcChoice *previous = choice > trial->choices.items ? choice - 1 : NULL;
      const char *shift = choice->value ? "late" : "early";
      if (previous && previous->kind == kind && previous->npc == choice->npc)
        tc_format(text, "%s from %s", shift, TC_TIME_AT(search->calendar, choice->subject));
      else
        tc_format(text, choice->npc ? "jitter runs %s for %s" : "jitter runs %s", shift,
                  TC_ID(choice->npc ? choice->npc->id.symbol : NULL));
    }
  }
  if (said < count) tc_format(text, " and %d more", count - said);
}

const char *tc_in_scenario(TcArena *arena, const TcScenario *scenario) {
  return tc_arena_format(arena, scenario->id.symbol ? ", in scenario %s" : ", in an authored scenario",
                         TC_QUOTE_ID(scenario->id.symbol));
}

const char *tc_circumstances(TcArena *arena, const TcSearch *search, const TcTrial *trial) {
  TcText text = {.arena = arena};
  say_sky(&text, search->calendar, trial->sky);
  for (int kind = TC_CHOICE_FLAG; kind <= TC_CHOICE_JITTER; kind++) say_choices(&text, search, trial, kind);
  return tc_text_string(&text);
}
