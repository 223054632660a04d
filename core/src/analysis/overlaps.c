/* Blocks of one list and one priority that share a minute. */
#include "analysis/validate.h"
#include "contract/calendar.h"

typedef struct {
  const TcBlock *block;
  int start, end;
} Instance;

static int compare_instances(const void *a, const void *b) {
  const Instance *x = a, *y = b;
  return x->block->priority != y->block->priority ? tc_compare(x->block->priority, y->block->priority)
                                                  : tc_compare(x->start, y->start);
}

/* The usual list: one block after another, the last ending by the time that the first starts again. */
static bool is_plainly_apart(const TcBlocks *blocks) {
  for (int i = 1; i < blocks->count; i++)
    if (blocks->items[i].window.start < blocks->items[i - 1].window.end) return false;
  return blocks->count < 2 || blocks->items[blocks->count - 1].window.end <= blocks->items[0].window.start + TC_DAY;
}

static void report(TcIssues *issues, const TcCalendar *calendar, const TcNpc *npc, Instance later, Instance earlier,
                   bool names_day) {
  const TcBlock *block = later.block, *other = earlier.block;
  TcText day = {.arena = issues->arena};
  if (names_day) tc_format(&day, " on %s", calendar->weekdays[later.start / TC_DAY % calendar->weekday_count]);
  TcIssue *issue = tc_report(issues, TC_BLOCKS_OVERLAP, block->start.at, npc->id.symbol,
                             "Block %s overlaps block %s%s from %s to %s. Move one, or give one a higher \"priority\".",
                             TC_QUOTE_ID(block->id.symbol), TC_QUOTE_ID(other->id.symbol), tc_text_string(&day),
                             TC_TIME_AT(calendar, later.start), TC_TIME_AT(calendar, tc_min(later.end, earlier.end)));
  tc_relate(issues, issue, other->end.at, "Block %s runs from %s to %s.", TC_QUOTE_ID(other->id.symbol),
            TC_TIME_AT(calendar, other->window.start), TC_TIME_AT(calendar, other->window.end));
  tc_show_alone(issues, issue, npc, block->variant, later.start % (calendar->weekday_count * TC_DAY));
}

void tc_check_overlaps(TcIssues *issues, TcArena *scratch, const TcContract *contract, const TcNpc *npc,
                       const TcBlocks *blocks, const TcVariant *variant) {
  if (is_plainly_apart(blocks)) return;
  TcSet followed = variant ? variant->when.days : (TcSet){0};
  bool varies = followed.at;
  TC_EACH (const TcBlock, block, *blocks) varies |= block->days.at != 0;
  int days = varies ? contract->calendar.weekday_count : 1;

  TcArenaMark mark = tc_arena_mark(scratch);
  TC_LIST(Instance) instances = {0};
  for (int day = -1; day <= days; day++) {
    int weekday = tc_weekday_of(&contract->calendar, day + 1);
    TC_EACH (const TcBlock, block, *blocks) {
      if (!block->record.is_invalid && tc_set_allows(block->days, weekday) && tc_set_allows(followed, weekday))
        *TC_PUSH(scratch, instances) = (Instance){
            .block = block, .start = day * TC_DAY + block->window.start, .end = day * TC_DAY + block->window.end};
    }
  }
  TC_SORT(scratch, instances, compare_instances);

  bool *is_reported = TC_NEW(scratch, bool, blocks->count);
  TcMap pairs = {.arena = scratch};
  const Instance *longest = NULL;
  TC_EACH (const Instance, instance, instances) {
    if (longest && longest->block->priority != instance->block->priority) longest = NULL;
    if (longest && instance->start < longest->end && instance->start >= 0) {
      int index = (int)(instance->block - blocks->items), other = (int)(longest->block - blocks->items);
      if (!is_reported[index] && tc_map_add(&pairs, tc_pair_key(tc_min(index, other), tc_max(index, other)), 0) < 0) {
        report(issues, &contract->calendar, npc, *instance, *longest,
               instance->block->days.at || longest->block->days.at);
        is_reported[index] = true;
      }
    }
    if (!longest || instance->end > longest->end) longest = instance;
  }
  tc_arena_rewind(scratch, mark);
}
