#include "contract/blocks.h"

#include "base/sort.h"
#include "contract/calendar.h"
#include "contract/references.h"
#include "contract/times.h"

void tc_set_block_length(TcReader *reader, TcBlock *block, int minutes, TcSourceOffset at) {
  int clock = block->start.clock + minutes;
  /* As people write it: 22:00 to 06:00, not to 30:00. */
  bool wraps = clock > TC_DAY && block->start.clock < TC_DAY && minutes < TC_DAY;
  block->end = (TcTime){.clock = wraps || clock > 2 * TC_DAY ? clock - TC_DAY : clock, .at = at};
  block->window = tc_read_window(reader, &block->record, block->start, block->end);
}

/* TC_NONE unless it is a whole number of minutes, from one to a day. */
static int duration_of(const TcBlock *block) {
  int minutes = 0;
  if (!isnan(block->duration_hours) && !tc_to_minutes(block->duration_hours, TC_AS_HOURS, &minutes)) return TC_NONE;
  if (block->duration_minutes != TC_UNSET) minutes += block->duration_minutes;
  return minutes > 0 && minutes <= TC_DAY ? minutes : TC_NONE;
}

static void apply_duration(TcReader *reader, TcBlock *block) {
  int minutes = duration_of(block);
  block->duration_minutes = TC_UNSET;
  block->duration_hours = NAN;
  if (block->record.is_invalid) return;
  if (block->end.at) {
    if (minutes != TC_NONE && minutes != block->window.end - block->window.start)
      tc_report(reader->issues, TC_UNKNOWN_KEY, block->end.at, NULL,
                "The block's duration of %s has no effect, as it has this end too. Keep one of the two.",
                TC_MINUTES(minutes));
  } else if (minutes == TC_NONE) {
    tc_report(reader->issues, TC_INVALID_VALUE, block->record.at, NULL,
              "The block's duration must be a whole number of minutes, from 1 minute to 24 hours.");
    block->record.is_invalid = true;
  } else {
    tc_set_block_length(reader, block, minutes, block->record.at);
  }
}

static void check_several_places(TcReader *reader, TcBlock *block) {
  if (block->location_ids.count && block->location_id.symbol) {
    tc_report(reader->issues, TC_INVALID_VALUE, tc_key_of(block->location_ids.at), NULL,
              "A block has \"locationId\" or \"locationIds\", and not both. Keep one.");
    block->location_ids.count = 0;
  } else if (!block->location_ids.at && (block->every_minutes != TC_UNSET || block->pick != TC_IN_ORDER)) {
    tc_report(reader->issues, TC_UNKNOWN_KEY, block->record.at, NULL,
              "\"%s\" has no effect, as the block has no \"locationIds\".", block->pick ? "pick" : "everyMinutes");
  } else if (block->location_ids.count > 1 && block->pick == TC_IN_ORDER &&
             !tc_field_is_given(reader, &block->every_minutes) && !tc_field_is_faulty(reader, &block->pick)) {
    tc_report(
        reader->issues, TC_UNKNOWN_KEY, block->location_ids.items[1].at, NULL,
        "Only the first of the \"locationIds\" has any effect, as the block has no \"everyMinutes\" or \"pick\".");
  }
}

static bool has_location(const TcReader *reader, const TcBlock *block) {
  return block->location_id.symbol || block->location_ids.count || tc_field_is_given(reader, &block->location_id) ||
         tc_field_is_faulty(reader, &block->location_ids);
}

void tc_finish_block(TcReader *reader, void *record) {
  TcBlock *block = record;
  block->window = tc_read_window(reader, &block->record, block->start, block->end);
  if (block->duration_minutes != TC_UNSET || !isnan(block->duration_hours)) apply_duration(reader, block);
  block->lacks_end = !block->end.at && !tc_field_is_given(reader, &block->end) &&
                     !tc_field_is_given(reader, &block->duration_minutes) &&
                     !tc_field_is_given(reader, &block->duration_hours);
  block->lacks_location =
      !has_location(reader, block) && !block->is_absent && !tc_field_is_faulty(reader, &block->is_absent);
  if (block->is_absent && !block->activity.at) block->activity.index = TC_IDLE;
  block->when = tc_unless_empty(block->when);
  check_several_places(reader, block);
}

/* A block's start on one day of the week, in minutes from the week's start. */
typedef struct {
  int minute;
  TcBlock *block;
} Start;

typedef struct {
  Start *items; /* In order. */
  int count, capacity;
  int period; /* A week; or a day, if no block has `days`. */
} Starts;

static int compare_starts(const void *a, const void *b) {
  return tc_compare(((const Start *)a)->minute, ((const Start *)b)->minute);
}

static Starts list_starts(TcReader *reader, const TcBlocks *blocks) {
  const TcCalendar *calendar = &reader->contract->calendar;
  int days = tc_any_block_has_days(blocks) ? calendar->weekday_count : 1;
  Starts starts = {.period = days * TC_DAY};
  TC_EACH (TcBlock, block, *blocks) {
    for (int day = 0; day < days && block->start.at; day++) {
      int minute = (day * TC_DAY + tc_day_minute(calendar, block->start.clock)) % starts.period;
      if (tc_set_allows(block->days, day))
        *TC_PUSH(reader->scratch, starts) = (Start){.minute = minute, .block = block};
    }
  }
  TC_SORT(reader->scratch, starts, compare_starts);
  return starts;
}

/* A block with a `when` may not happen, so it ends no block that has none. */
static int end_of(const Starts *starts, const Start *start) {
  for (int next = TC_UPPER_BOUND(*starts, minute, start->minute);; next++) {
    const Start *other = &starts->items[next % starts->count];
    if (start->block->when || !other->block->when) return other->minute + next / starts->count * starts->period;
  }
}

/* A block has one end for all its days. So where the next start differs from day to day, the soonest counts. */
static void end_at_next_start(TcReader *reader, const TcBlocks *blocks, const Starts *starts) {
  int *spare_minutes = TC_NEW(reader->scratch, int, blocks->count); /* By how much each falls short of a day. */
  TC_EACH (const Start, start, *starts) {
    int end = end_of(starts, start);
    int *spare = &spare_minutes[start->block - blocks->items];
    *spare = tc_max(*spare, TC_DAY - (end - start->minute));
  }
  TC_EACH (TcBlock, block, *blocks) {
    if (block->lacks_end)
      tc_set_block_length(reader, block, TC_DAY - spare_minutes[block - blocks->items], block->start.at);
  }
}

void tc_end_at_next_start(TcReader *reader, const TcBlocks *blocks) {
  Starts starts = list_starts(reader, blocks);
  end_at_next_start(reader, blocks, &starts);
}

static bool leaves_location_alone(const TcBlock *block) {
  return block->when || (block->is_absent && !block->location_id.symbol && !block->location_ids.count);
}

/* One that follows different locations on different days, or a block with several, is left with none. */
static void stay_at_last_location(TcReader *reader, const TcBlocks *blocks, const Starts *starts) {
  bool *varies = TC_NEW(reader->scratch, bool, blocks->count);
  TcName last = {0};
  TC_EACH (const Start, start, *starts) {
    if (!start->block->lacks_location && !leaves_location_alone(start->block)) last = start->block->location_id;
  }
  TC_EACH (const Start, start, *starts) {
    TcBlock *block = start->block;
    if (!block->lacks_location && leaves_location_alone(block)) continue;
    if (!block->lacks_location)
      last = block->location_id;
    else if (!block->location_id.symbol)
      block->location_id = last;
    else
      varies[block - blocks->items] |= block->location_id.symbol != last.symbol;
  }
  TC_EACH (TcBlock, block, *blocks) {
    if (varies[block - blocks->items]) block->location_id = (TcName){0};
    block->lacks_location &= !block->location_id.symbol;
  }
}

static bool has_only_starts(const TcBlocks *blocks) {
  TC_EACH (const TcBlock, block, *blocks) {
    if (!block->lacks_end) return false;
  }
  return blocks->count > 0;
}

static void name_by_start(TcReader *reader, const TcBlocks *blocks) {
  TcMap taken = {.arena = reader->scratch}, first_by_clock = {.arena = reader->scratch};
  int *counts = TC_NEW(reader->scratch, int, blocks->count); /* At the first block with each start. */
  TC_EACH (const TcBlock, block, *blocks) tc_map_add(&taken, tc_address_key(block->id.symbol), 0);
  for (int i = 0; i < blocks->count; i++) {
    TcBlock *block = &blocks->items[i];
    if (block->id.symbol || !block->start.at) continue;
    int first = tc_map_add(&first_by_clock, (uint64_t)block->start.clock, i);
    int *count = &counts[first == TC_NONE ? i : first];
    do {
      TcText id = {.arena = reader->scratch};
      tc_append(&id, TC_LONG_CLOCK(block->start.clock));
      if (++*count > 1) tc_format(&id, "#%d", *count);
      block->id = (TcName){.symbol = tc_intern(reader->symbols, id.bytes, (int)id.size), .at = block->start.at};
    } while (tc_map_get(&taken, tc_address_key(block->id.symbol)) != TC_NONE);
  }
}

static void report_missing(TcReader *reader, const TcBlock *block, const char *key, const char *reason) {
  tc_report(reader->issues, TC_MISSING_FIELD, block->record.at, NULL, "\"%s\" is missing, and a block needs it%s.", key,
            reason);
}

void tc_finish_blocks(TcReader *reader, TcBlocks *blocks) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  bool ends_follow = has_only_starts(blocks), lacks_id = false;
  if (ends_follow) {
    Starts starts = list_starts(reader, blocks);
    end_at_next_start(reader, blocks, &starts);
    stay_at_last_location(reader, blocks, &starts);
  }
  TC_EACH (TcBlock, block, *blocks) {
    lacks_id |= !block->id.symbol;
    if (ends_follow && block->when && !block->priority) block->priority = 1; /* It lies over the one that runs on. */
    if (block->lacks_location && block->location_ids.at)
      tc_report(reader->issues, TC_MISSING_FIELD, block->record.at, NULL,
                "\"locationIds\" is empty, and a block needs a location.");
    else if (block->lacks_location)
      report_missing(reader, block, "locationId",
                     ends_follow ? ", unless it follows the same location on all its days" : "");
    if (!block->lacks_end || ends_follow) continue;
    report_missing(reader, block, "end", ", or a duration, unless no block of its list has either");
    block->record.is_invalid = true;
  }
  if (lacks_id) name_by_start(reader, blocks);
  tc_arena_rewind(reader->scratch, mark);
  TC_CHECK_UNIQUE_IDS(reader, *blocks, "block");
}
