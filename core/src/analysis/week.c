/* Gaps and impossible trips in an ordinary week. */
#include "analysis/validate.h"
#include "rules/explain.h"
#include "sim/timeline.h"
#include "json/writer.h"

typedef struct {
  TcIssues *issues;
  TcWorld *world;
  const TcActor *actor;
  const TcVariant *variant;
  TC_LIST(TcStretch) stretches; /* Those that start in one period, after which they repeat. */
  int days;                     /* In the period. */
  bool excused_last_trip;       /* For having no route, which was put down to the trip before it. */
} Week;

void tc_show_alone(TcIssues *issues, TcIssue *issue, const TcNpc *npc, const TcVariant *variant, int minute) {
  if (!issue || issue == &issues->overflow) return;
  TcText scenario = {.arena = issues->arena};
  tc_open_object(&scenario, NULL);
  tc_put_int(&scenario, "startDay", minute / TC_DAY + 1);
  if (npc->id.symbol && npc->schedule.variants.count) {
    tc_open_object(&scenario, "variants");
    tc_open_array(&scenario, npc->id.symbol->text);
    if (variant && variant->id.symbol) tc_put_symbol(&scenario, NULL, variant->id.symbol);
    tc_close_array(&scenario);
    tc_close_object(&scenario);
  }
  tc_close_object(&scenario);
  issue->scenario = tc_text_string(&scenario);
  issue->minute = minute % TC_DAY;
}

static void show(const Week *week, TcIssue *issue, int minute) {
  bool is_followed = week->variant && tc_set_allows(week->variant->when.days,
                                                    minute / TC_DAY % week->world->contract->calendar.weekday_count);
  tc_show_alone(week->issues, issue, week->actor->npc, is_followed ? week->variant : NULL, minute);
}

static const TcStretch *stretch_at(const Week *week, int index) {
  return &week->stretches.items[tc_floor_mod(index, week->stretches.count)];
}

static const char *in_variant(const Week *week) {
  return week->variant
             ? tc_arena_format(week->issues->arena, "With variant %s, ", TC_QUOTE_ID(week->variant->id.symbol))
             : "";
}

/* The weekdays on which the same gap comes, unless it is all of them. */
static const char *days_of_gap(const Week *week, int index) {
  const TcCalendar *calendar = &week->world->contract->calendar;
  uint64_t days = 0;
  int count = 0;
  const TcStretch *gap = stretch_at(week, index);
  for (int day = 0; day < week->days; day++) {
    int start = day * TC_DAY + gap->start % TC_DAY;
    const TcStretch *other = stretch_at(week, TC_UPPER_BOUND(week->stretches, start, start) - 1);
    if (other->occurrence.block || other->place_block != gap->place_block || other->start != start ||
        other->end - start != gap->end - gap->start)
      continue;
    days |= UINT64_C(1) << day;
    count++;
  }
  if (count >= week->days) return "";
  TcText text = {.arena = week->issues->arena};
  tc_append(&text, " on ");
  tc_describe_set(&text, days, calendar->weekdays, calendar->weekday_count, "and");
  return tc_text_string(&text);
}

static void check_gap(const Week *week, int index) {
  const TcStretch *gap = stretch_at(week, index);
  const TcBlock *before = stretch_at(week, index - 1)->occurrence.block,
                *after = stretch_at(week, index + 1)->occurrence.block;
  const TcCalendar *calendar = &week->world->contract->calendar;
  const TcSymbol *npc = tc_actor_id(week->actor);
  if (!before || tc_was_seen(week->issues, tc_gap_key(npc, before, after))) return;
  int length = gap->end - gap->start;
  const char *extent = length < TC_DAY ? tc_arena_format(week->issues->arena, "to %s", TC_TIME_AT(calendar, gap->end))
                                       : tc_arena_format(week->issues->arena, "for %d hours", length / 60);
  TcIssue *issue =
      tc_report_once(week->issues, tc_gap_key(npc, before, after), TC_SCHEDULE_GAP, before->end.at, npc,
                     "%s%s has nothing planned%s from %s %s, and will idle at %s after block %s.", in_variant(week),
                     TC_ID(npc), days_of_gap(week, index), TC_TIME_AT(calendar, gap->start), extent,
                     TC_QUOTE_ID(before->location_id.symbol), TC_QUOTE_ID(before->id.symbol));
  if (after && after != before)
    tc_relate(week->issues, issue, after->start.at, "Block %s comes next.", TC_QUOTE_ID(after->id.symbol));
  show(week, issue, gap->start);
}

static bool is_cut_off(const Week *week, int from, int to) {
  return !tc_is_quicker_than(&week->world->router, from, to, TC_UNREACHABLE);
}

/* A place that cannot be reached often cannot be left either, and that is one fault. */
static bool never_got_there(const Week *week, int index, int from, int to) {
  int back = index - 1;
  while (back > index - week->stretches.count && tc_planned_place(stretch_at(week, back)) == from) back--;
  int earlier = tc_planned_place(stretch_at(week, back));
  if (!is_cut_off(week, earlier, from) || is_cut_off(week, earlier, to)) return false;
  /* Between just two places either could be blamed: the one with no route at all is, or else the later defined. */
  const TcAdjacency *out = &week->world->router.roads.out;
  bool from_is_bare = out->first[from] == out->first[from + 1], to_is_bare = out->first[to] == out->first[to + 1];
  return from_is_bare != to_is_bare ? from_is_bare : earlier != to || from > to;
}

static void relate_departure(TcIssues *issues, TcIssue *issue, const TcBlock *before) {
  tc_relate(issues, issue, before->location_id.at, "The trip starts here, after block %s.",
            TC_QUOTE_ID(before->id.symbol));
}

TcIssue *tc_report_long_trip(TcIssues *issues, TcWorld *world, const TcActor *actor, const TcBlock *before,
                             const TcStretch *stretch, const TcVariant *alone) {
  const TcBlock *block = stretch->occurrence.block;
  const TcSymbol *npc = tc_actor_id(actor);
  TcIssueKey key = tc_issue_key(TC_TRAVEL_TOO_LONG, npc, block->record.at);
  if (tc_was_seen(issues, key)) return NULL;
  TcIssue *issue = tc_report_once(
      issues, key, TC_TRAVEL_TOO_LONG, block->location_id.at, npc,
      "%s%s never arrives for block %s: the walk from %s to %s takes %s, and the block is active for %s from %s.",
      in_variant(&(Week){.issues = issues, .variant = alone}), TC_ID(npc), TC_QUOTE_ID(block->id.symbol),
      TC_QUOTE_ID(before->location_id.symbol), TC_QUOTE_ID(block->location_id.symbol),
      TC_MINUTES(tc_travel_minutes(&world->router, before->place, block->place)),
      TC_MINUTES(stretch->end - stretch->start), TC_TIME_AT(&world->contract->calendar, stretch->start));
  relate_departure(issues, issue, before);
  return issue;
}

static void check_trip(Week *week, int index) {
  const TcStretch *stretch = stretch_at(week, index);
  const TcBlock *block = stretch->occurrence.block;
  int from = tc_planned_place(stretch_at(week, index - 1)), to = block->place, length = stretch->end - stretch->start;
  if (from == to) return;
  bool may_excuse = !week->excused_last_trip;
  week->excused_last_trip = false;
  if (tc_is_quicker_than(&week->world->router, from, to, length)) return;
  int minutes = tc_travel_minutes(&week->world->router, from, to);
  /* A place that is not the NPC's to use has been reported as that. */
  if (!block->location || !stretch_at(week, index - 1)->place_block->location) return;

  const TcBlock *before = stretch_at(week, index - 1)->place_block;
  TcIssue *issue = NULL;
  if (minutes != TC_UNREACHABLE) {
    issue = tc_report_long_trip(week->issues, week->world, week->actor, before, stretch, week->variant);
  } else if (may_excuse && never_got_there(week, index, from, to)) {
    week->excused_last_trip = true;
  } else {
    issue = tc_report_no_route(week->issues, week->world, week->actor, from, to, block->location_id.at, "Block",
                               block->id.symbol);
    if (issue) relate_departure(week->issues, issue, before);
  }
  show(week, issue, stretch->start);
}

static bool is_valid(const TcBlocks *blocks) {
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->record.is_invalid) return false;
  }
  return true;
}

static bool always_applies(const TcVariant *variant) {
  const TcWhen *when = &variant->when;
  return variant->chance >= 1 && !when->days.at && !when->seasons.at && !when->dates.at && !when->weather.at &&
         !when->flags.count && !when->not_flags.count;
}

static void check_empty_week(const Week *week, const TcBlocks *blocks) {
  const TcSymbol *npc = tc_actor_id(week->actor);
  for (int i = 0; !week->variant && i < week->actor->replacements.count; i++)
    if (always_applies(week->actor->replacements.items[i].variant)) return;
  TcIssue *issue = tc_report(week->issues, TC_SCHEDULE_GAP, blocks->at, npc,
                             week->variant ? "%s%s has nothing planned all day."
                                           : "%s%s has nothing planned on a day when no variant applies.",
                             in_variant(week), TC_ID(npc));
  show(week, issue, 0);
}

/* Joins the parts in which a long gap comes. */
static void gather_stretches(Week *week, TcArena *scratch, const TcLayer *layer) {
  TcPlanCursor plan;
  tc_plan_seek_layer(&plan, week->world, week->actor, layer, -1);
  for (TcOccurrence previous = plan.stretch.occurrence; plan.stretch.end < 2 * week->days * TC_DAY;
       previous = plan.stretch.occurrence) {
    tc_plan_advance(&plan, plan.stretch.end);
    if (tc_same_occurrence(previous, plan.stretch.occurrence)) {
      if (week->stretches.count) week->stretches.items[week->stretches.count - 1].end = plan.stretch.end;
    } else if (plan.stretch.start >= week->days * TC_DAY) {
      break;
    } else {
      *TC_PUSH(scratch, week->stretches) = plan.stretch;
    }
  }
}

void tc_check_week(TcIssues *issues, TcArena *scratch, TcWorld *world, const TcActor *actor, const TcLayer *layer) {
  const TcSchedule *schedule = &actor->npc->schedule;
  const TcVariant *variant = layer->variant;
  bool is_overlay = variant && variant->mode == TC_OVERLAY,
       leans_on_base = !variant || is_overlay || variant->when.days.at;
  if (variant && (variant->record.is_invalid || !is_valid(&variant->blocks))) return;
  if (leans_on_base && (schedule->record.is_invalid || !is_valid(&schedule->blocks))) return;
  /* An overlay only fills gaps, so the base's check has found them all. */
  bool checks_gaps = !is_overlay && !(variant && leans_on_base && !schedule->blocks.count);
  bool checks_trips = world->router.has_routes && !world->contract->has_invalid_route;
  if (!checks_gaps && !checks_trips) return;

  bool varies = layer->by_weekday || (variant && variant->when.days.at) || (is_overlay && actor->base.by_weekday);
  Week week = {.issues = issues,
               .world = world,
               .actor = actor,
               .variant = variant,
               .days = varies ? world->contract->calendar.weekday_count : 1};
  TcArenaMark mark = tc_arena_mark(scratch);
  gather_stretches(&week, scratch, layer);
  if (!week.stretches.count && checks_gaps) check_empty_week(&week, variant ? &variant->blocks : &schedule->blocks);
  for (int i = 0; i < week.stretches.count; i++) {
    if (!week.stretches.items[i].occurrence.block) {
      if (checks_gaps) check_gap(&week, i);
    } else if (checks_trips) {
      check_trip(&week, i);
    }
  }
  tc_arena_rewind(scratch, mark);
}
