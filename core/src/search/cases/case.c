#include "search/cases/case.h"

#include "search/space/draws.h"

static bool comes_after(const TcChoice *a, const TcChoice *b) {
  if (a->kind != b->kind) return a->kind > b->kind;
  if (a->npc && a->npc->index != b->npc->index) return a->npc->index > b->npc->index;
  return a->minute > b->minute;
}

void tc_add_choice(TcCase *run, TcChoice choice) {
  TcChoice *slot = TC_PUSH(run->arena, run->choices);
  for (; slot > run->choices.items && comes_after(slot - 1, &choice); slot--) *slot = slot[-1];
  *slot = choice;
}

static void add_weather(TcCase *found, const TcSpace *space, TcWeatherModel model, const bool *run) {
  const TcWeatherSample *last = space->weather.samples.items;
  for (int day = 0; model != TC_NO_WEATHER && day < TC_RUN_DAYS; day++) {
    for (int spell = 0; spell <= (int)model; spell++) {
      int start, end = TC_DAY;
      const TcWeatherSample *sample = tc_spell_in(space, run, day, spell, &start);
      if (spell < (int)model) tc_spell_in(space, run, day, spell + 1, &end);
      if (start == end || sample == last) continue;
      tc_add_choice(found, (TcChoice){.kind = TC_CHOICE_WEATHER,
                                      .minute = day * TC_DAY + start,
                                      .type = &space->weather.types.items[sample->type],
                                      .weather = sample->state_in});
      last = sample;
    }
  }
}

/* A pin that names no variant is for every block with its id. */
static bool shares_id_with_base_block(const TcNpc *npc, const TcBlock *block) {
  TC_EACH (const TcBlock, base, npc->schedule.blocks) {
    if (block->variant && base->id.symbol == block->id.symbol && base->stops && base->pick == TC_RANDOM) return true;
  }
  return false;
}

static void add_draw(TcCase *found, const TcDraw *draw, int outcome) {
  bool needs_pin = outcome;
  for (const TcDrawUser *user = draw->users; user; user = user->next)
    needs_pin |= user->block && shares_id_with_base_block(user->npc, user->block);
  if (!needs_pin || !draw->users) return;
  tc_add_choice(found, (TcChoice){.kind = draw->users->block ? TC_CHOICE_PICK : TC_CHOICE_CHANCE,
                                  .minute = draw->day * TC_DAY,
                                  .npc = draw->users->npc,
                                  .users = draw->users,
                                  .interval = draw->interval,
                                  .stop_rank = outcome});
}

void tc_add_run(TcCase *found, const TcSpace *space, TcWeatherModel model, const bool *run) {
  found->start_day = 1 + tc_bdd_value_of(space->start_day, run);
  found->days = TC_RUN_DAYS;
  found->cycle = space->cycle;
  add_weather(found, space, model, run);
  TC_EACH (const TcFlagFact, flag, space->flags) {
    if (run[flag->variable]) tc_add_choice(found, (TcChoice){.kind = TC_CHOICE_FLAG, .name = flag->name});
  }
  TC_EACH (const TcVariableFact, variable, space->variables) {
    const TcValue *value = variable->values.items[tc_bdd_value_of(variable->number, run)];
    if (value) tc_add_choice(found, (TcChoice){.kind = TC_CHOICE_VARIABLE, .name = variable->name, .value = value});
  }
  TC_EACH (const TcDraw, draw, space->draws) add_draw(found, draw, tc_bdd_value_of(draw->outcome, run));
}

void tc_pin_npc(TcCase *run, const TcContract *contract, const TcNpc *npc) {
  bool has_draws = false;
  TC_EACH (const TcVariant, variant, npc->schedule.variants) has_draws |= tc_is_by_chance(variant);
  TC_EACH_BLOCK (block, npc) has_draws |= block->stops && block->pick == TC_RANDOM;
  if (has_draws) tc_add_choice(run, (TcChoice){.kind = TC_CHOICE_NO_DRAWS, .npc = npc, .contract = contract});
  if (npc->schedule.jitter) tc_add_choice(run, (TcChoice){.kind = TC_CHOICE_ON_TIME, .npc = npc});
}

TcCase tc_case_without(const TcCase *run, unsigned kinds) {
  TcCase copy = *run;
  copy.choices.items = NULL;
  copy.choices.count = copy.choices.capacity = 0;
  TC_EACH (const TcChoice, choice, run->choices) {
    if (!(kinds >> choice->kind & 1)) *TC_PUSH(copy.arena, copy.choices) = *choice;
  }
  return copy;
}

TcCase tc_copy_case(const TcCase *run) { return tc_case_without(run, 0); }

bool tc_has_choice(const TcCase *run, TcChoiceKind kind) {
  TC_EACH (const TcChoice, choice, run->choices) {
    if (choice->kind == kind) return true;
  }
  return false;
}
