/* A trial as the scenario that `simulate` would play. */
#include "contract/scenario_records.h"
#include "contract/write.h"
#include "search/space/question.h"

typedef struct {
  TcArena *arena;
  const TcSearch *search;
  const TcTrial *trial;
  TC_LIST(TcName) flags;
  TC_LIST(TcWeatherState) weather;
  TC_LIST(TcChancePin) chances;
  TC_LIST(TcJitterPin) jitter;
} Draft;

/* A scenario counts days from 1, and starts on the eve only if it has one. */
static int scenario_day(const Draft *draft, int day) { return day + draft->trial->has_eve; }

static TcTime time_of(const Draft *draft, int minute) {
  return (TcTime){tc_clock_at(draft->search->calendar, minute) % TC_DAY, minute != 0};
}

static void add_weather(Draft *draft, const TcWeatherState *state, int day, int minute) {
  if (!state) return;
  TcWeatherState *entry = TC_PUSH(draft->arena, draft->weather);
  *entry = *state;
  entry->day.number = scenario_day(draft, day);
  entry->start = time_of(draft, minute);
}

static void add_sky(Draft *draft) {
  TcSky sky = draft->trial->sky;
  const TcWeatherState *eve = draft->trial->has_eve ? sky.eve : NULL,
                       *morning = sky.change > 0 ? sky.before : sky.after;
  bool starts_on_eve = sky.change < 0 && draft->trial->has_eve;
  add_weather(draft, eve, TC_EVE, 0);
  if (morning != eve)
    add_weather(draft, morning, starts_on_eve ? TC_EVE : TC_TODAY, starts_on_eve ? TC_DAY + sky.change : 0);
  if (sky.change % TC_DAY > 0) add_weather(draft, sky.after, TC_TODAY, sky.change);
}

static void add_pins(Draft *draft, const TcMember *member) {
  const TcNpc *npc = member->actor->npc;
  if (!npc->id.symbol || npc->id.symbol->npc != npc->index) return;
  TC_EACH (const TcVariant, variant, npc->schedule.variants) {
    if (!tc_is_by_chance(variant) || !variant->id.symbol) continue;
    TcChancePin pin = {.npc = npc->id, .variant = variant->id, .day = TC_UNSET};
    if (!draft->trial->is_seeded) *TC_PUSH(draft->arena, draft->chances) = pin;
    TC_EACH (const TcChoice, choice, draft->trial->choices) {
      if (!choice->value || choice->variant != tc_luck_of(member, variant)) continue;
      pin.comes_up = true;
      pin.day = scenario_day(draft, choice->subject);
      *TC_PUSH(draft->arena, draft->chances) = pin;
    }
  }
  if (!member->has_jitter) return;
  bool is_pinned = false;
  TC_EACH (const TcChoice, choice, draft->trial->choices) {
    if (choice->kind != TC_CHOICE_JITTER || (choice->npc && choice->npc != npc)) continue;
    TcJitterPin pin = {.shift = choice->value ? TC_SHIFT_LATEST : TC_SHIFT_EARLIEST, .npc = npc->id, .day = TC_UNSET};
    /* The first holds from before the run. */
    if (is_pinned) {
      pin.start = time_of(draft, choice->subject % TC_DAY);
      pin.day = scenario_day(draft, choice->subject / TC_DAY);
    }
    *TC_PUSH(draft->arena, draft->jitter) = pin;
    is_pinned = true;
  }
  if (!is_pinned)
    *TC_PUSH(draft->arena, draft->jitter) = (TcJitterPin){.shift = TC_SHIFT_NONE, .npc = npc->id, .day = TC_UNSET};
}

TcCompiledScenario *tc_trial_script(const TcQuestion *question, const TcTrial *trial, const TcMember *members,
                                    int count) {
  TcSearch *search = question->search;
  const TcWorld *world = count ? members->side.world : question->world;
  Draft draft = {.arena = search->played, .search = search, .trial = trial};
  add_sky(&draft);
  for (int i = 0; i < count; i++) add_pins(&draft, &members[i]);
  TC_EACH (const TcChoice, choice, trial->choices) {
    if (choice->kind != TC_CHOICE_FLAG || !choice->value) continue;
    const TcSymbol *name = search->flags.items[choice->subject].name;
    /* A flag that only the other contract names is still written, so that one scenario serves both. */
    TcSymbol *own =
        tc_intern(&(TcSymbols){.arena = draft.arena, .parent = &world->contract->symbols}, name->text, name->length);
    *TC_PUSH(draft.arena, draft.flags) = (TcName){.symbol = own};
  }

  TcScenario *scenario = TC_NEW(draft.arena, TcScenario, 1);
  int start_day = trial->day - trial->has_eve;
  *scenario = (TcScenario){.format_version = TC_FORMAT_VERSION,
                           .start_day = start_day || question->period == TC_MAX_DAY ? start_day : question->period,
                           .days = 1 + trial->has_eve,
                           .seed = trial->seed,
                           .flags = {.items = draft.flags.items, .count = draft.flags.count},
                           .weather = {.items = draft.weather.items, .count = draft.weather.count},
                           .chances = {.items = draft.chances.items, .count = draft.chances.count},
                           .jitter = {.items = draft.jitter.items, .count = draft.jitter.count}};
  return tc_compile_scenario(draft.arena, search->scratch, world, scenario);
}

const TcCompiledScenario *tc_bare_script(TcQuestion *question) {
  TcTrial bare = question->trial;
  bare.choices.count = 0;
  if (!question->script) question->script = tc_trial_script(question, &bare, NULL, 0);
  return question->script;
}

const char *tc_scenario_text(TcArena *arena, const TcContract *contract, const TcScenario *scenario) {
  TcText text = {.arena = arena};
  tc_put_record(&text, NULL, contract, &tc_scenario_type, scenario);
  return tc_text_string(&text);
}
