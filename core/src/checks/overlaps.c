#include "checks/overlaps.h"

#include "base/sort.h"
#include "checks/example_day.h"
#include "contract/calendar.h"
#include "rules/conditions.h"

/* A block on one day of the week, in minutes from the week's start. */
typedef struct {
  const TcBlock *block;
  int start, end;
} Instance;

typedef TC_LIST(Instance) Instances;

/* By priority, and then by start. */
static int compare_instances(const void *a, const void *b) {
  const Instance *x = a, *y = b;
  return x->block->priority != y->block->priority ? tc_compare(x->block->priority, y->block->priority)
                                                  : tc_compare(x->start, y->start);
}

/* The day before and the day after are included, for blocks that run past the end of a day. */
static Instances list_instances(TcArena *scratch, const TcCalendar *calendar, const TcBlocks *blocks,
                                const TcVariant *variant) {
  TcSet variant_days = variant ? variant->when.days : (TcSet){0};
  int days = variant_days.at || tc_any_block_has_days(blocks) ? calendar->weekday_count : 1;
  Instances instances = {0};
  for (int day = -1; day <= days; day++) {
    int weekday = tc_weekday_of(calendar, day + 1);
    if (!tc_set_allows(variant_days, weekday)) continue;
    TC_EACH (const TcBlock, block, *blocks) {
      if (!block->record.is_invalid && tc_set_allows(block->days, weekday) &&
          (!block->when || tc_may_hold_on(block->when, weekday)))
        *TC_PUSH(scratch, instances) = (Instance){
            .block = block, .start = day * TC_DAY + block->window.start, .end = day * TC_DAY + block->window.end};
    }
  }
  TC_SORT(scratch, instances, compare_instances);
  return instances;
}

static bool has_own_days(const TcBlock *block) { return block->when && block->when->days.at; }

static void report_overlap(TcIssues *issues, const TcCalendar *calendar, const TcNpc *npc, Instance later,
                           Instance earlier) {
  const TcBlock *block = later.block, *other = earlier.block;
  TcText day = {.arena = issues->arena};
  if (block->days.at || other->days.at || has_own_days(block) || has_own_days(other))
    tc_format(&day, " on %s", calendar->weekdays[later.start / TC_DAY % calendar->weekday_count]);
  TcIssue *issue = tc_report(issues, TC_BLOCKS_OVERLAP, block->start.at, npc->id.symbol,
                             "Block %s overlaps block %s%s from %s to %s. Move one, or give one a higher \"priority\".",
                             TC_QUOTE_ID(block->id.symbol), TC_QUOTE_ID(other->id.symbol), tc_text_string(&day),
                             TC_TIME_AT(calendar, later.start), TC_TIME_AT(calendar, tc_min(later.end, earlier.end)));
  if (day.size && npc->schedule.shift && (block->is_from_routine || other->is_from_routine))
    issue->message =
        tc_arena_format(issues->arena, "%s For %s the routine's times are shifted by %s, but its \"days\" are not.",
                        issue->message, TC_ID(npc->id.symbol), TC_MINUTES(npc->schedule.shift));
  tc_relate(issues, issue, other->end.at, "Block %s runs from %s to %s.", TC_QUOTE_ID(other->id.symbol),
            TC_TIME_AT(calendar, other->window.start), TC_TIME_AT(calendar, other->window.end));
  issue->duration = tc_min(later.end, earlier.end) - later.start;
  tc_add_example_day(issues, issue, npc, block->variant, later.start % (calendar->weekday_count * TC_DAY));
}

/* Each block is reported once at most, and so is each pair. */
static void check_list(TcIssues *issues, TcArena *scratch, const TcCalendar *calendar, const TcNpc *npc,
                       const TcBlocks *blocks, const TcVariant *variant) {
  if (tc_blocks_fill_the_day(blocks)) return;
  TcArenaMark mark = tc_arena_mark(scratch);
  Instances instances = list_instances(scratch, calendar, blocks, variant);
  bool *is_reported = TC_NEW(scratch, bool, blocks->count);
  TcMap reported_pairs = {.arena = scratch};
  const Instance *ends_last = NULL, *certain_ends_last = NULL; /* Of all so far; and of those that always happen. */
  TC_EACH (const Instance, instance, instances) {
    if (ends_last && ends_last->block->priority != instance->block->priority) ends_last = certain_ends_last = NULL;
    bool is_certain = !tc_is_uncertain(instance->block);
    const Instance *earlier = is_certain ? ends_last : certain_ends_last;
    if (earlier && instance->start < earlier->end && instance->start >= 0) {
      int index = (int)(instance->block - blocks->items), other = (int)(earlier->block - blocks->items);
      uint64_t pair = tc_pair_key(tc_min(index, other), tc_max(index, other));
      if (!is_reported[index] && tc_map_add(&reported_pairs, pair, 0) == TC_NONE) {
        report_overlap(issues, calendar, npc, *instance, *earlier);
        is_reported[index] = true;
      }
    }
    if (!ends_last || instance->end > ends_last->end) ends_last = instance;
    if (is_certain && (!certain_ends_last || instance->end > certain_ends_last->end)) certain_ends_last = instance;
  }
  tc_arena_rewind(scratch, mark);
}

void tc_check_overlaps(TcIssues *issues, TcArena *scratch, const TcContract *contract, const TcNpc *npc) {
  check_list(issues, scratch, &contract->calendar, npc, &npc->schedule.blocks, NULL);
  TC_EACH (const TcVariant, variant, npc->schedule.variants)
    check_list(issues, scratch, &contract->calendar, npc, &variant->blocks, variant);
}
