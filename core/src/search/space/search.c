#include "search/space/search.h"

#include "search/space/unsearched.h"

enum {
  DEFAULT_DAYS = 1500000,
  DEFAULT_DAYS_A_BLOCK = 100,
  STEPS_BETWEEN_REPORTS = 1 << 18,
  MOST_NAMED = 8,
};

TcSearch tc_begin_search(TcCall *call, TcSearchOptions options, int blocks, int agendas) {
  double days =
      options.budget > 0 ? options.budget : DEFAULT_DAYS / 2.0 * (agendas + 1) + (double)DEFAULT_DAYS_A_BLOCK * blocks;
  TcArena *arena = &call->arena;
  return (TcSearch){.arena = arena,
                    .scratch = call->scratch,
                    .asked = tc_arena_child(arena),
                    .played = tc_arena_child(arena),
                    .options = options,
                    .budget = (int64_t)(days < 1e15 ? days : 1e15) * TC_STEPS_A_DAY,
                    .agendas = agendas,
                    .left = {.arena = arena},
                    .cycle = 1};
}

static int common_cycle(int a, int64_t b) {
  int64_t multiple = b;
  while (multiple % a && multiple < TC_MAX_DAY) multiple += b;
  return multiple < TC_MAX_DAY ? (int)multiple : TC_MAX_DAY;
}

TcSide tc_add_side(TcSearch *search, TcWorld *world, const TcSide *other) {
  const TcContract *contract = world->contract;
  const TcCalendar *calendar = search->calendar = &contract->calendar;
  search->cycle = common_cycle(common_cycle(search->cycle, calendar->weekday_count),
                               (int64_t)calendar->season_count * calendar->days_per_season);

  search->unsearched |= tc_find_unsearched(contract);
  TcSide side = {world, TC_NEW(search->arena, int, contract->flags.count)};
  for (int i = 0; i < contract->flags.count; i++) {
    const TcSymbol *name = contract->flags.items[i];
    const TcSymbol *namesake =
        other ? tc_find_symbol(&other->world->contract->symbols, name->text, name->length) : NULL;
    side.flags[i] = namesake && namesake->flag != TC_NONE ? other->flags[namesake->flag] : search->flags.count;
    if (side.flags[i] == search->flags.count)
      *TC_PUSH(search->arena, search->flags) = (TcFlag){.name = (TcSymbol *)name};
  }
  TC_EACH (const TcNames, group, contract->exclusive_flags) {
    TC_EACH (const TcName, name, *group) {
      TcFlag *flag = &search->flags.items[side.flags[name->symbol->flag]];
      *TC_PUSH(search->arena, flag->groups) = search->group_is_taken.count;
    }
    *TC_PUSH(search->arena, search->group_is_taken) = false;
  }
  return side;
}

void tc_forget_sides(TcSearch *search) {
  search->flags.count = search->group_is_taken.count = 0;
  search->cycle = 1;
}

static void report_progress(TcSearch *search) {
  const TcSearchOptions *options = &search->options;
  search->next_report = search->steps + STEPS_BETWEEN_REPORTS;
  if (options->on_progress && !options->on_progress(options->user, search->done, search->total)) {
    search->budget = search->allowance = -1;
    search->options.on_progress = NULL;
  }
}

bool tc_spend(TcSearch *search, int steps) {
  search->steps += steps;
  if (search->steps >= search->next_report) report_progress(search);
  search->is_partial |= search->steps > search->allowance;
  return search->steps <= search->allowance;
}

bool tc_is_in_shard(const TcSearch *search, int index) {
  return search->options.shard_count <= 1 || index % search->options.shard_count == search->options.shard_index - 1;
}

void tc_work_through(TcSearch *search, const TcAgenda *agenda) {
  /* The first round settles the easy questions. The next two give each hard one a look at its simplest days, where most
   * faults are. The last two divide what is left. */
  static const struct {
    int share, most_set;
  } rounds[] = {{12, INT32_MAX}, {12, 1}, {6, 2}, {1, INT32_MAX}, {1, INT32_MAX}};
  bool *is_answered = TC_NEW(search->arena, bool, agenda->count);
  int open = agenda->count;
  int64_t reserve = (search->budget - search->steps) / search->agendas * (search->agendas - 1);
  search->agendas--;
  search->total += open;
  for (int round = 0; round < TC_COUNT(rounds); round++) {
    search->most_set = rounds[round].most_set;
    for (int index = 0, waiting = open; index < agenda->count; index++) {
      if (is_answered[index]) continue;
      search->allowance = search->steps + (search->budget - reserve - search->steps) / rounds[round].share / waiting--;
      if (search->budget < 0) search->allowance = -1;
      search->is_partial = false;
      agenda->ask(agenda->context, index);
      tc_arena_free(search->asked);
      if (search->is_partial) continue;
      is_answered[index] = true;
      search->done++;
      open--;
    }
  }
  for (int index = 0, named = search->total - search->done - open; index < agenda->count; index++) {
    if (is_answered[index] || named++ >= MOST_NAMED) continue;
    tc_append(&search->left, named > 1 ? "; " : "");
    agenda->say(&search->left, agenda->context, index);
    if (named == MOST_NAMED) tc_append(&search->left, "; and any others");
  }
  report_progress(search);
}
