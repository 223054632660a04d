#include "checks/gaps.h"

#include "rules/explain.h"

void tc_check_empty_schedule(TcIssues *issues, const TcActor *actor) {
  const TcSchedule *schedule = &actor->npc->schedule;
  if (actor->has_blocks || !schedule->record.at || schedule->record.is_invalid) return;
  TC_EACH (const TcVariant, variant, schedule->variants) {
    if (variant->record.is_invalid) return;
  }
  tc_report(issues, TC_SCHEDULE_EMPTY, schedule->blocks.at, tc_actor_id(actor),
            "The schedule has no blocks. Add one, or remove the schedule if %s has no day to plan.",
            TC_ID(tc_actor_id(actor)));
}

TcIssueKey tc_gap_key(const TcSymbol *npc, const TcBlock *before, const TcBlock *after) {
  return tc_issue_key(TC_SCHEDULE_GAP, npc, tc_pair_key((int)before->record.at, after ? (int)after->record.at : 0));
}

/* Whether a day has a gap at the same times as this one, after the same block. */
static bool recurs_on(const TcWeek *week, const TcStretch *gap, int day) {
  int start = day * TC_DAY + gap->start % TC_DAY;
  const TcStretch *other = tc_week_stretch(week, TC_UPPER_BOUND(week->stretches, start, start) - 1);
  return !other->occurrence.block && other->place_block == gap->place_block && other->start == start &&
         other->end - start == gap->end - gap->start;
}

/* As in " on Mon and Tue"; or nothing, if the gap comes every day. */
static const char *describe_days(TcArena *arena, const TcWeek *week, const TcStretch *gap) {
  const TcCalendar *calendar = &week->world->contract->calendar;
  uint64_t days = 0;
  bool is_daily = true;
  for (int day = 0; day < week->days; day++) {
    if (recurs_on(week, gap, day))
      days |= UINT64_C(1) << day;
    else
      is_daily = false;
  }
  if (is_daily) return "";
  TcText text = {.arena = arena};
  tc_append(&text, " on ");
  tc_describe_set(&text, days, calendar->weekdays, calendar->weekday_count, "and");
  return tc_text_string(&text);
}

/* An overlay only fills gaps. And a variant for some weekdays would show the empty base on the others. */
static bool has_only_gaps_of_base(const TcWeek *week) {
  const TcVariant *variant = week->variant;
  return variant &&
         (variant->mode == TC_OVERLAY || (variant->when.days.at && !week->actor->npc->schedule.blocks.count));
}

void tc_check_gap(TcIssues *issues, const TcWeek *week, int index) {
  const TcStretch *gap = tc_week_stretch(week, index);
  const TcBlock *before = tc_week_stretch(week, index - 1)->occurrence.block;
  const TcBlock *after = tc_week_stretch(week, index + 1)->occurrence.block;
  const TcCalendar *calendar = &week->world->contract->calendar;
  const TcSymbol *npc = tc_actor_id(week->actor);
  if (gap->occurrence.block || !before || has_only_gaps_of_base(week)) return;
  TcIssueKey key = tc_gap_key(npc, before, after);
  if (tc_was_seen(issues, key)) return;

  int length = gap->end - gap->start;
  const char *extent = length < TC_DAY ? tc_arena_format(issues->arena, "to %s", TC_TIME_AT(calendar, gap->end))
                                       : tc_arena_format(issues->arena, "for %d hours", length / 60);
  TcIssue *issue = tc_report_once(issues, key, TC_SCHEDULE_GAP, before->end.at, npc,
                                  "%s%s has nothing planned%s from %s %s, and will idle at %s after block %s.",
                                  tc_variant_preface(issues->arena, week->variant), TC_ID(npc),
                                  describe_days(issues->arena, week, gap), TC_TIME_AT(calendar, gap->start), extent,
                                  TC_QUOTE_ID(before->location_id.symbol), TC_QUOTE_ID(before->id.symbol));
  issue->duration = length;
  if (after && after != before)
    tc_relate(issues, issue, after->start.at, "Block %s comes next.", TC_QUOTE_ID(after->id.symbol));
  tc_add_week_example(issues, issue, week, gap->start);
}

static bool always_applies(const TcVariant *variant) {
  const TcWhen *when = &variant->when;
  return variant->chance >= 1 && !when->days.at && !when->seasons.at && !when->dates.at && !when->weather.at &&
         !when->flags.count && !when->not_flags.count;
}

static bool is_base_always_replaced(const TcActor *actor) {
  TC_EACH (const TcLayer, layer, actor->replacements) {
    if (always_applies(layer->variant)) return true;
  }
  return false;
}

void tc_check_empty_week(TcIssues *issues, const TcWeek *week) {
  if (week->stretches.count || has_only_gaps_of_base(week)) return;
  const TcVariant *variant = week->variant;
  if (!variant && is_base_always_replaced(week->actor)) return;
  const TcSymbol *npc = tc_actor_id(week->actor);
  TcSourceOffset at = variant ? variant->blocks.at : week->actor->npc->schedule.blocks.at;
  TcIssue *issue = tc_report(issues, TC_SCHEDULE_GAP, at, npc, "%s%s has nothing planned %s.",
                             tc_variant_preface(issues->arena, variant), TC_ID(npc),
                             variant ? "all day" : "on a day when no variant applies");
  tc_add_week_example(issues, issue, week, 0);
}
