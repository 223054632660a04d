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

/* The first part of a stretch that is not on days away. It is empty if there is none. */
static TcWindow part_in_town(const TcWeek *week, const TcStretch *stretch) {
  TcWindow part = {.start = stretch->start, .end = stretch->end};
  if (!tc_has_days_away(week->actor)) return part;
  while (part.start < stretch->end && tc_is_day_away(week, part.start))
    part.start = tc_min(stretch->end, (part.start / TC_DAY + 1) * TC_DAY);
  for (part.end = part.start; part.end < stretch->end && !tc_is_day_away(week, part.end);)
    part.end = tc_min(stretch->end, (part.end / TC_DAY + 1) * TC_DAY);
  return part;
}

/* Whether a day has a gap at the same times as this one, after the same block. */
static bool recurs_on(const TcWeek *week, const TcStretch *gap, int day) {
  int start = day * TC_DAY + gap->start % TC_DAY;
  const TcStretch *other = tc_week_stretch(week, TC_UPPER_BOUND(week->stretches, start, start) - 1);
  TcWindow in_town = part_in_town(week, other);
  return !other->occurrence.block && other->place_block == gap->place_block && in_town.start == start &&
         in_town.end - start == gap->end - gap->start;
}

/* As in " on Mon and Tue"; or nothing, if the gap comes every day. */
static const char *describe_days(TcArena *arena, const TcWeek *week, const TcStretch *gap) {
  const TcCalendar *calendar = &week->world->contract->calendar;
  uint64_t days = 0;
  bool is_daily = true;
  for (int day = 0; day < week->days; day++) {
    if (day == gap->start / TC_DAY % week->days || recurs_on(week, gap, day))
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
  return variant && (variant->mode == TC_OVERLAY ||
                     (tc_names_weekdays(&variant->when) && !week->actor->npc->schedule.blocks.count));
}

void tc_check_gap(TcIssues *issues, const TcWeek *week, int index) {
  const TcStretch *whole = tc_week_stretch(week, index);
  if (whole->occurrence.block) return;
  TcWindow in_town = part_in_town(week, whole);
  const TcStretch *gap = &(TcStretch){.start = in_town.start, .end = in_town.end, .place_block = whole->place_block};
  const TcBlock *before = tc_week_stretch(week, index - 1)->occurrence.block;
  const TcBlock *after = tc_week_stretch(week, index + 1)->occurrence.block;
  const TcCalendar *calendar = &week->world->contract->calendar;
  const TcSymbol *npc = tc_actor_id(week->actor);
  if (gap->start == gap->end || !before || has_only_gaps_of_base(week)) return;
  TcIssueKey key = tc_gap_key(npc, before, after);
  if (tc_was_seen(issues, key)) return;

  int length = gap->end - gap->start;
  const char *extent = length < TC_DAY ? tc_arena_format(issues->arena, "to %s", TC_TIME_AT(calendar, gap->end))
                                       : tc_arena_format(issues->arena, "for %d hours", length / 60);
  const TcBlock *place_block =
      tc_gives_place(before) ? tc_week_stretch(week, index - 1)->place_block : gap->place_block;
  const char *fate = place_block
                         ? tc_arena_format(issues->arena, "idle at %s", TC_QUOTE_ID(place_block->location_id.symbol))
                         : "be nowhere";
  TcIssue *issue = tc_report_once(issues, key, TC_SCHEDULE_GAP, before->end.at, npc,
                                  "%s%s has nothing planned%s from %s %s, and will %s after block %s.",
                                  tc_variant_preface(issues->arena, week->variant), TC_ID(npc),
                                  describe_days(issues->arena, week, gap), TC_TIME_AT(calendar, gap->start), extent,
                                  fate, TC_QUOTE_ID(before->id.symbol));
  issue->duration = length;
  if (after && after != before)
    tc_relate(issues, issue, after->start.at, "Block %s comes next.", TC_QUOTE_ID(after->id.symbol));
  tc_add_week_example(issues, issue, week, gap->start);
}

static bool always_applies(const TcVariant *variant) {
  return variant->chance >= 1 && !variant->when.days.at && !tc_asks_beyond_weekday(&variant->when);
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
  /* An NPC that comes and goes may be away on every day that no variant plans. */
  if (!variant && (is_base_always_replaced(week->actor) || tc_has_days_away(week->actor))) return;
  const TcSymbol *npc = tc_actor_id(week->actor);
  TcSourceOffset at = variant ? variant->blocks.at : week->actor->npc->schedule.blocks.at;
  TcIssue *issue = tc_report(issues, TC_SCHEDULE_GAP, at, npc, "%s%s has nothing planned %s.",
                             tc_variant_preface(issues->arena, variant), TC_ID(npc),
                             variant ? "all day" : "on a day when no variant applies");
  tc_add_week_example(issues, issue, week, 0);
}
