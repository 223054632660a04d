/* Which days of the calendar a cast can tell apart. */
#include "search/space/question.h"

/* A gap remembers its place for a week, and a block may run into the next day. */
enum { LONGEST_MEMORY = 8 };

typedef struct {
  int earliest_end, latest_end; /* Of a day's last block. */
  bool reaches_back, has_weekdays;
} Reach;

static void measure(Reach *reach, const TcCalendar *calendar, const TcLayer *layer) {
  bool is_main = !layer->variant || layer->variant->mode == TC_REPLACE;
  reach->has_weekdays |= layer->by_weekday != NULL;
  for (int weekday = 0; weekday < (layer->by_weekday ? calendar->weekday_count : 1); weekday++) {
    TcIntervalMap strip = layer->by_weekday ? layer->by_weekday[weekday] : layer->any_day;
    int end = strip.count ? strip.items[strip.count - 1].end : 0;
    if (is_main) reach->earliest_end = tc_min(reach->earliest_end, end);
    reach->latest_end = tc_max(reach->latest_end, end);
    TC_EACH (const TcInterval, piece, strip) reach->reaches_back |= layer->blocks[piece->best].arrive_by;
  }
}

TcMember *tc_add_member(TcQuestion *question, TcSide side, const TcActor *actor) {
  const TcCalendar *calendar = &side.world->contract->calendar;
  Reach reach = {.earliest_end = TC_NEVER, .latest_end = TC_DAY, .reaches_back = actor->npc->schedule.jitter > 0};
  measure(&reach, calendar, &actor->base);
  TC_EACH (const TcLayer, layer, actor->replacements) measure(&reach, calendar, layer);
  TC_EACH (const TcLayer, layer, actor->overlays) measure(&reach, calendar, layer);
  /* Usually each day's own blocks decide where the NPC ends it, and so hide all the days before. */
  bool remembers = reach.earliest_end <= reach.latest_end - TC_DAY;
  TcMember *member = TC_PUSH(question->search->asked, question->cast);
  *member = (TcMember){.side = side,
                       .actor = actor,
                       .first_day = remembers ? -LONGEST_MEMORY : TC_EVE - 1,
                       .last_day = reach.reaches_back ? TC_TOMORROW : TC_TODAY,
                       .has_jitter = actor->npc->schedule.jitter > 0,
                       .has_weekdays = reach.has_weekdays};
  return member;
}

bool tc_allows_day(const TcCalendar *calendar, const TcWhen *when, int day) {
  return tc_allows_date(when, tc_date_of(calendar, day));
}

/* Adds to each day's key how one member sees it: what the conditions make of its date, and of its neighbours'. */
static void tell_apart(TcQuestion *question, const TcMember *member, uint64_t *keys) {
  TcSearch *search = question->search;
  const TcSchedule *schedule = &member->actor->npc->schedule;
  TcArenaMark mark = tc_arena_mark(search->scratch);
  uint64_t *looks = TC_NEW(search->scratch, uint64_t, question->period);
  for (int day = 0; day < question->period && tc_spend(search, 1 + schedule->variants.count / 8); day++) {
    TcDate date = tc_date_of(&member->side.world->contract->calendar, day + 1);
    looks[day] = member->has_weekdays ? (uint64_t)date.weekday << 32 : 0;
    for (int i = 0; i < schedule->variants.count; i++)
      if (tc_allows_date(&schedule->variants.items[i].when, date)) looks[day] = tc_mix(looks[day], (uint64_t)i);
  }
  /* The eve is there for its night. Its own morning is another trial's today. */
  int first = member->first_day == TC_EVE - 1 ? TC_EVE : member->first_day;
  for (int day = 0; day < question->period; day++)
    for (int near = first; near <= member->last_day; near++)
      keys[day] = tc_mix(keys[day], looks[tc_floor_mod(day + near - TC_TODAY, question->period)]);
  tc_arena_rewind(search->scratch, mark);
}

static bool has_dates(const TcWhen *when) { return when->dates.at || when->seasons.at; }

static int period_of(const TcQuestion *question) {
  const TcSearch *search = question->search;
  bool is_yearly = question->expectation && has_dates(&question->expectation->when);
  TC_EACH (const TcMember, member, question->cast) {
    is_yearly |= member->side.world->contract->calendar.weekday_count != search->calendar->weekday_count;
    TC_EACH (const TcVariant, variant, member->actor->npc->schedule.variants) is_yearly |= has_dates(&variant->when);
  }
  return is_yearly ? search->cycle : search->calendar->weekday_count;
}

void tc_fold_days(TcQuestion *question) {
  TcSearch *search = question->search;
  question->period = period_of(question);
  question->alike = TC_NEW(search->asked, int, question->period + 1);
  uint64_t *keys = TC_NEW(search->asked, uint64_t, question->period);
  TC_EACH (const TcMember, member, question->cast) {
    if (tc_spend(search, 0)) tell_apart(question, member, keys);
  }
  TcMap first_days = {.arena = search->asked};
  for (int day = 1; day <= question->period; day++) {
    uint64_t key = keys[day - 1];
    for (int near = day - 1; question->expectation && near <= day; near++)
      key = tc_mix(key, tc_allows_day(search->calendar, &question->expectation->when, near));
    int first = tc_map_add(&first_days, key, day);
    question->alike[day] = first == TC_NONE ? day : first;
  }
}
