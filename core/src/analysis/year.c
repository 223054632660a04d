#include "analysis/year.h"

typedef struct {
  TcArena *arena;
  TcYear year;
  TcMap part_by_address;
  bool *in_play; /* By variant. */
  TcDayKind today;
} Survey;

typedef struct {
  int first, last;
} DayRange;

/* Of the ranges of `length` days that `whole` is cut into, the one that has a day. */
static DayRange range_with(int day, DayRange whole, int length) {
  int first = whole.first + tc_floor_div(day - whole.first, length) * length;
  return (DayRange){.first = first, .last = tc_min(first + length - 1, whole.last)};
}

/* The year that has a day; or as many of its seasons as fit, or as much of the season. */
static DayRange days_around(const TcCalendar *calendar, int day) {
  int season = calendar->days_per_season, seasons_that_fit = TC_MAX_YEAR_DAYS / season;
  DayRange days = range_with(day, (DayRange){.first = 1, .last = INT32_MAX}, season * calendar->season_count);
  days = range_with(day, days, season * tc_max(1, seasons_that_fit));
  if (!seasons_that_fit) days = range_with(day, days, TC_MAX_YEAR_DAYS);
  return (DayRange){.first = tc_max(days.first, -TC_MAX_DAY), .last = tc_min(days.last, TC_MAX_DAY)};
}

static void add_part(Survey *survey, const TcVariant *variant, const TcBlock *block) {
  uint64_t key = block ? tc_address_key(block) : tc_address_key(variant);
  int index = tc_map_add(&survey->part_by_address, key, survey->year.parts.count);
  if (index == TC_NONE) {
    index = survey->year.parts.count;
    *TC_PUSH(survey->arena, survey->year.parts) = (TcPlanPart){.variant = variant, .block = block};
  }
  *TC_PUSH(survey->arena, survey->today.parts) = index;
}

/* One that is faulty never plays. */
static bool is_occasional(const TcBlock *block) {
  return block->window.end > block->window.start && (block->when ? !block->record.is_invalid : block->days.at != 0);
}

static void add_blocks(Survey *survey, TcAuthoredPlan *plan, int day, const TcBlocks *blocks) {
  TC_EACH (const TcBlock, block, *blocks) {
    if (is_occasional(block) && tc_block_happens(plan, block, day)) add_part(survey, block->variant, block);
  }
}

static void read_day(Survey *survey, TcAuthoredPlan *plan, int day) {
  const TcSchedule *schedule = &survey->year.npc->schedule;
  const TcVariant *absence;
  survey->today.parts.count = 0;
  survey->today.is_away = tc_is_away_all_day(plan, day, &absence);
  if (survey->today.is_away) {
    add_part(survey, absence, NULL);
    return;
  }
  for (int i = 0; i < schedule->variants.count; i++) survey->in_play[i] = false;
  tc_plan_variants(plan, day, survey->in_play);
  if (!tc_plan_main_layer(plan, day)->variant) add_blocks(survey, plan, day, &schedule->blocks);
  TC_EACH (const TcVariant, variant, schedule->variants) {
    if (!survey->in_play[variant - schedule->variants.items]) continue;
    add_part(survey, variant, NULL);
    add_blocks(survey, plan, day, &variant->blocks);
  }
}

static bool is_same_kind(const TcDayKind *a, const TcDayKind *b) {
  if (a->is_away != b->is_away || a->parts.count != b->parts.count) return false;
  for (int i = 0; i < a->parts.count; i++)
    if (a->parts.items[i] != b->parts.items[i]) return false;
  return true;
}

static void count_day(Survey *survey) {
  TcYear *year = &survey->year;
  int kind = 0;
  while (kind < year->kinds.count && !is_same_kind(&year->kinds.items[kind], &survey->today)) kind++;
  if (kind == year->kinds.count) {
    *TC_PUSH(survey->arena, year->kinds) = survey->today;
    survey->today = (TcDayKind){0};
  }
  year->kinds.items[kind].day_count++;
  *TC_PUSH(survey->arena, year->kind_by_day) = kind;
}

TcYear tc_plan_year(TcArena *arena, const TcContract *contract, const TcActor *actor, const TcConditions *run) {
  DayRange days = days_around(&contract->calendar, run->start_day);
  Survey survey = {.arena = arena,
                   .year = {.npc = actor->npc, .first_day = days.first},
                   .part_by_address = {.arena = arena},
                   .in_play = TC_NEW(arena, bool, actor->npc->schedule.variants.count)};
  TcConditions moved = {.days = 1, .seed = run->seed, .story = run->story, .day_weather = run->day_weather};
  for (int day = days.first; day <= days.last; day++) {
    bool is_played = day >= run->start_day && day < run->start_day + run->days;
    int index = is_played ? day - run->start_day : 0;
    moved.start_day = day;
    const TcStoryState *story = tc_story_at(&run->story, index * TC_DAY, &(int){0});
    TcAuthoredPlan plan = tc_authored_plan(contract, actor, is_played ? run : &moved, story);
    read_day(&survey, &plan, index);
    count_day(&survey);
  }
  return survey.year;
}
