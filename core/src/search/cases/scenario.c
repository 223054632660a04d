#include "search/cases/scenario.h"

#include "base/spelling.h"
#include "contract/read.h"
#include "contract/scenario_records.h"
#include "contract/write.h"
#include "search/space/draws.h"

#include <math.h>

typedef struct {
  TcText out;
  const TcCase *run;
  const TcContract *contract;
  TcAudience audience;
  const char *open_key; /* Of the list or object that is being written, or NULL. */
  char closer;
  size_t item_start;
  TcMap pins;
} Writer;

/* A list or an object is opened when its first member comes, so that an empty one is left out. */
static void enter(Writer *writer, const char *key, char closer) {
  if (writer->open_key && key && !strcmp(writer->open_key, key)) return;
  if (writer->open_key) tc_append_char(&writer->out, writer->closer);
  writer->open_key = key;
  writer->closer = closer;
  if (key) (closer == ']' ? tc_open_array : tc_open_object)(&writer->out, key);
}

static void open_item(Writer *writer, const char *list) {
  enter(writer, list, ']');
  writer->item_start = writer->out.size;
  tc_open_object(&writer->out, NULL);
}

/* Two versions of an NPC mostly need the same pins, which are written once. */
static void close_pin(Writer *writer) {
  tc_close_object(&writer->out);
  const char *pin = strchr(tc_text_string(&writer->out) + writer->item_start, '{');
  if (tc_map_add(&writer->pins, tc_text_key(pin), 0) != TC_NONE) writer->out.size = writer->item_start;
}

static int day_number(int minute) { return tc_floor_div(minute, TC_DAY) + 1; }

static void put_start(Writer *writer, int minute) {
  if (minute % TC_DAY) tc_put_string(&writer->out, "start", TC_TIME_AT(&writer->contract->calendar, minute));
}

static const char *type_name(const Writer *writer, const TcKnownType *type) {
  const TcContract *contract = writer->contract;
  bool is_known = writer->audience == TC_THE_USER;
  for (int i = 0; i < contract->weather_type_count; i++)
    is_known |= tc_equal_ignoring_case(contract->weather_names[i], type->name);
  return is_known ? type->name : contract->weather_names[type->like];
}

static void put_weather(Writer *writer, const TcChoice *choice) {
  TcText *out = &writer->out;
  const TcWeatherState *state = choice->weather;
  open_item(writer, "weather");
  tc_put_string(out, "weatherType", type_name(writer, choice->type));
  if (!isnan(state->temperature)) tc_put_number(out, "temperature", state->temperature);
  if (state->precipitation > 0) tc_put_number(out, "precipitationIntensity", state->precipitation);
  if (state->unsafe_outdoors) tc_put_bool(out, "unsafeOutdoors", true);
  if (state->prefer_indoors) tc_put_bool(out, "preferIndoors", true);
  if (state->clear_for_outdoor != TC_UNSET) tc_put_bool(out, "clearForOutdoor", state->clear_for_outdoor);
  put_start(writer, choice->minute);
  if (choice->minute >= TC_DAY) tc_put_int(out, "day", day_number(choice->minute));
  tc_close_object(out);
}

/* `day` is TC_UNSET for every day. */
static void put_chance(Writer *writer, const TcNpc *npc, const TcVariant *variant, int day) {
  open_item(writer, "chances");
  tc_put_symbol(&writer->out, "npcId", npc->id.symbol);
  tc_put_symbol(&writer->out, "variantId", variant->id.symbol);
  tc_put_bool(&writer->out, "comesUp", day != TC_UNSET);
  if (day != TC_UNSET) tc_put_int(&writer->out, "day", day);
  close_pin(writer);
}

/* `pick` is NULL for the first stop, on every day. */
static void put_pick(Writer *writer, const TcNpc *npc, const TcBlock *block, const TcChoice *pick) {
  TcText *out = &writer->out;
  open_item(writer, "picks");
  tc_put_symbol(out, "npcId", npc->id.symbol);
  tc_put_symbol(out, "blockId", block->id.symbol);
  if (block->variant) tc_put_symbol(out, "variantId", tc_variant_id(block));
  tc_put_symbol(out, "locationId", tc_stop_of_rank(block, pick ? pick->stop_rank : 0)->location_id.symbol);
  if (pick && block->every_minutes != TC_UNSET) tc_put_int(out, "interval", pick->interval);
  if (pick) tc_put_int(out, "day", day_number(pick->minute));
  close_pin(writer);
}

static void put_shift(Writer *writer, const TcNpc *npc, int minute, TcShift shift, int minutes) {
  open_item(writer, "jitter");
  tc_put_string(&writer->out, "shift", tc_shifts.names[shift]);
  if (shift == TC_SHIFT_EXACT) tc_put_int(&writer->out, "minutes", minutes);
  if (npc->id.symbol) tc_put_symbol(&writer->out, "npcId", npc->id.symbol);
  if (minute != TC_THROUGHOUT) {
    put_start(writer, minute);
    tc_put_int(&writer->out, "day", day_number(minute));
  }
  tc_close_object(&writer->out);
}

static bool can_pin(const Writer *writer, const TcContract *contract, const TcNpc *npc) {
  return npc->id.symbol && (writer->audience != TC_ONE_CONTRACT || contract == writer->contract);
}

static void put_chances(Writer *writer, const TcChoice *choice) {
  for (const TcDrawUser *user = choice->users; user && choice->kind == TC_CHOICE_CHANCE; user = user->next)
    if (can_pin(writer, user->contract, user->npc))
      put_chance(writer, user->npc, user->variant, day_number(choice->minute));
  if (choice->kind != TC_CHOICE_NO_DRAWS || !can_pin(writer, choice->contract, choice->npc)) return;
  TC_EACH (const TcVariant, variant, choice->npc->schedule.variants) {
    if (tc_is_by_chance(variant) && variant->id.symbol) put_chance(writer, choice->npc, variant, TC_UNSET);
  }
}

static void put_picks(Writer *writer, const TcChoice *choice, bool of_variants) {
  for (const TcDrawUser *user = choice->users; user && choice->kind == TC_CHOICE_PICK; user = user->next)
    if (can_pin(writer, user->contract, user->npc) && !user->block->variant != of_variants)
      put_pick(writer, user->npc, user->block, choice);
  if (choice->kind != TC_CHOICE_NO_DRAWS || !can_pin(writer, choice->contract, choice->npc)) return;
  TC_EACH_BLOCK (block, choice->npc) {
    if (block->stops && block->pick == TC_RANDOM && block->id.symbol && !block->variant != of_variants)
      put_pick(writer, choice->npc, block, NULL);
  }
}

static void put_jitter(Writer *writer) {
  const TcCase *run = writer->run;
  /* By the hash of an id, as two versions of an NPC share their jitter. */
  TcMap is_pinned_throughout = {.arena = writer->out.arena};
  TC_EACH (const TcChoice, choice, run->choices) {
    bool is_on_time = choice->kind == TC_CHOICE_ON_TIME;
    if (!is_on_time && (choice->kind != TC_CHOICE_JITTER || choice->minute != TC_THROUGHOUT)) continue;
    uint64_t npc = choice->npc->id.symbol ? tc_text_key(choice->npc->id.symbol->text) : 0;
    if (tc_map_add(&is_pinned_throughout, npc, 0) == TC_NONE && is_on_time)
      put_shift(writer, choice->npc, TC_THROUGHOUT, TC_SHIFT_NONE, 0);
  }
  TC_EACH (const TcChoice, choice, run->choices) {
    if (choice->kind != TC_CHOICE_JITTER) continue;
    put_shift(writer, choice->npc, choice->minute, choice->shift, choice->shift_minutes);
    /* A pin holds until the next. Of two for one minute, the later stands. */
    if (choice->minute != TC_THROUGHOUT) put_shift(writer, choice->npc, choice->minute + 1, TC_SHIFT_NONE, 0);
  }
}

static void put_story_and_weather(Writer *writer) {
  const TcCase *run = writer->run;
  TC_EACH (const TcChoice, choice, run->choices) {
    if (choice->kind == TC_CHOICE_FLAG) {
      enter(writer, "flags", ']');
      tc_put_symbol(&writer->out, NULL, choice->name);
    } else if (choice->kind == TC_CHOICE_VARIABLE) {
      enter(writer, "variables", '}');
      tc_put_variable_value(&writer->out, choice->name->text, choice->value);
    }
  }
  TC_EACH (const TcChoice, choice, run->choices) {
    if (choice->kind == TC_CHOICE_WEATHER) put_weather(writer, choice);
  }
}

const char *tc_case_text(TcArena *arena, const TcCase *run, const TcContract *contract, TcAudience audience) {
  Writer writer = {
      .out = {.arena = arena}, .run = run, .contract = contract, .audience = audience, .pins = {.arena = arena}};
  tc_open_object(&writer.out, NULL);
  if (run->start_day != 1) tc_put_int(&writer.out, "startDay", run->start_day);
  if (run->days != 1) tc_put_int(&writer.out, "days", run->days);
  if (run->seed) tc_put_int(&writer.out, "seed", run->seed);
  put_story_and_weather(&writer);
  TC_EACH (const TcChoice, choice, run->choices) put_chances(&writer, choice);
  put_jitter(&writer);
  /* A pin for a base block also names its namesakes in variants, so theirs come later, and stand. */
  for (int of_variants = 0; of_variants <= 1; of_variants++)
    TC_EACH (const TcChoice, choice, run->choices) put_picks(&writer, choice, of_variants);
  enter(&writer, NULL, 0);
  tc_close_object(&writer.out);
  return tc_text_string(&writer.out);
}

const char *tc_scenario_text(TcArena *arena, const TcContract *contract, const TcScenario *scenario) {
  TcText text = {.arena = arena};
  tc_put_record(&text, NULL, contract, &tc_scenario_type, scenario);
  return tc_text_string(&text);
}

TcCompiledScenario *tc_compile_text(TcSearch *search, TcArena *arena, const TcWorld *world, const char *text,
                                    bool *has_errors) {
  TcIssues issues = {.arena = arena};
  TcInput input = {.bytes = text, .size = strlen(text)};
  tc_charge(&search->budget, TC_STEPS_A_DAY + (int64_t)input.size);
  const TcScenario *scenario = tc_read_scenario(arena, &issues, world->contract, input);
  if (has_errors) *has_errors = !scenario || tc_has_errors(&issues);
  TC_ASSERT(scenario || has_errors);
  if (!scenario) return NULL;
  return tc_compile_scenario(arena, search->scratch, world, scenario);
}

TcCompiledScenario *tc_compile_case(TcSearch *search, const TcWorld *world, const TcCase *run, TcAudience audience) {
  return tc_compile_text(search, search->replay_arena, world,
                         tc_case_text(search->replay_arena, run, world->contract, audience), NULL);
}

TcTimeline tc_replay(TcSearch *search, TcWorld *world, const TcActor *actor, const TcCompiledScenario *compiled,
                     int days) {
  int64_t decisions_left = INT32_MAX;
  TcTimeline timeline =
      tc_record_timeline(search->replay_arena, search->scratch, world, actor, compiled, days * TC_DAY, &decisions_left);
  tc_charge(&search->budget, (INT32_MAX - decisions_left + days) * TC_STEPS_A_DECISION);
  return timeline;
}
