#include "edit/write_times.h"

#include "contract/keys.h"
#include "contract/times.h"
#include "edit/house_style.h"

static TcTimeUnit unit_of(const TcWritten *written, const TcSlot *slot) {
  TcTimeUnit unit;
  tc_match_key(written->type, slot->our_key, &unit);
  return unit;
}

/* Hours keep four decimals, which is well within the reader's tolerance. */
static void fill_with_number(const TcWritten *written, const TcField *field, const TcSlot *slot, double number) {
  TcJson value = tc_new_number(floor(number * 10000 + 0.5) / 10000, 0);
  const char *text = tc_json_text(written->draft->arena, &value), *dot = strchr(slot->example, '.');
  /* Unreal writes a whole float as 7.0, or as 7.000000 in a table. */
  if (dot && dot[1] == '0' && !dot[1 + strspn(dot + 1, "0")] && !strchr(text, '.'))
    text = tc_arena_format(written->draft->arena, "%s%s", text, dot);
  tc_fill_slot(written, field, slot,
               tc_is_string_node(slot->example_node) ? tc_new_string(text, 0) : tc_verbatim(text));
}

static TcSlot *slot_in_unit(const TcWritten *written, const TcSlots *slots, TcTimeUnit unit) {
  TC_EACH (TcSlot, slot, *slots) {
    if (unit_of(written, slot) == unit) return slot;
  }
  return NULL;
}

/* With no end anywhere near to go by, it is written as the start is. */
static TcSlots end_like_start(const TcWritten *written, const TcField *end, TcSlots slots) {
  TcArena *arena = written->draft->arena;
  TcSlots starts = tc_slots_to_write(written, tc_field_named(written->type, "start")), ends = {0};
  TC_EACH (const TcSlot, start, starts) {
    TcSlot *column = slot_in_unit(written, &slots, unit_of(written, start));
    const char *rest = tc_after_word(start->our_key, "start");
    TcSlot slot =
        column && column->exists
            ? *column
            : tc_new_slot(
                  written, end,
                  tc_arena_format(arena, "end%s",
                                  rest && *rest ? tc_key_like(arena, rest + tc_is_separator(*rest), "Start") : ""));
    slot.example = start->example;
    slot.example_node = start->example_node;
    if (slot.exists || !slots.items->exists) *TC_PUSH(arena, ends) = slot;
  }
  return ends.count ? ends : slots;
}

static TcSlots time_slots(const TcWritten *written, const TcField *field) {
  TcSlots slots = tc_slots_to_write(written, field);
  bool has_example = false;
  TC_EACH (const TcSlot, slot, slots) has_example |= *slot->example != '\0';
  return has_example || strcmp(field->key, "end") != 0 ? slots : end_like_start(written, field, slots);
}

static const char *short_hour_example(const TcWritten *written, const char *example) {
  if (tc_shows_short_hour(example)) return example;
  TcSlots slots = tc_model_slots(written, tc_field_named(written->type, "start"), tc_shows_short_hour);
  bool is_alike = slots.count && unit_of(written, slots.items) == TC_AS_CLOCK &&
                  tc_has_half_of_day(slots.items->example) == tc_has_half_of_day(example);
  return is_alike ? slots.items->example : "";
}

static bool is_bare_hour(const char *text) { return tc_has_half_of_day(text) && !strchr(text, ':'); }

/* "4:55pm" does not say whether its author would write "5pm" or "5:00pm", but a neighbour may. */
static const char *example_for(const TcWritten *written, const char *example, int clock) {
  if (clock % 60 || !tc_has_half_of_day(example) || is_bare_hour(example) || strstr(example, ":00")) return example;
  TcSlots slots = tc_model_slots(written, tc_field_named(written->type, "start"), is_bare_hour);
  return slots.count ? slots.items->example : example;
}

static void fill_time(const TcWritten *written, const TcField *field, const TcSlots *slots, int clock) {
  const TcSlot *on_clock = slot_in_unit(written, slots, TC_AS_CLOCK),
               *hours = slot_in_unit(written, slots, TC_AS_HOURS);
  const TcSlot *minutes = slot_in_unit(written, slots, TC_AS_MINUTES);
  if (on_clock && (*on_clock->example || (!hours && !minutes))) {
    const char *example = example_for(written, on_clock->example, clock);
    const char *text = tc_time_like(written->draft->arena, clock, example, short_hour_example(written, example));
    tc_fill_slot(written, field, on_clock, tc_new_string(text, 0));
  } else if (hours && minutes) {
    int whole_hours = clock / 60;
    fill_with_number(written, field, hours, whole_hours);
    if (clock % 60 || *minutes->example) fill_with_number(written, field, minutes, clock % 60);
  } else {
    fill_with_number(written, field, hours ? hours : minutes, hours ? clock / 60.0 : clock);
  }
}

void tc_write_time(const TcWritten *written, const char *key, int clock) {
  const TcField *field = tc_field_named(written->type, key);
  TcSlots slots = time_slots(written, field);
  fill_time(written, field, &slots, clock);
}

/* Of the clock times that give the window, the one that is most like the example. */
static int end_clock(const TcWritten *written, const TcSlot *slot, int start_clock, TcWindow window) {
  const TcCalendar *calendar = &written->draft->contract->calendar;
  int unwrapped = start_clock + window.end - window.start, wrapped = unwrapped % TC_DAY, old = 0;
  bool counts_on = start_clock >= TC_DAY || (!tc_parse_clock(slot->example, &old) && old > TC_DAY);
  if (!wrapped && !tc_has_half_of_day(slot->example)) wrapped = TC_DAY;
  const int choices[] = {counts_on ? unwrapped : wrapped, unwrapped, wrapped + TC_DAY};
  for (int i = 0; i < TC_COUNT(choices); i++)
    if (choices[i] <= 2 * TC_DAY && tc_window_of(calendar, start_clock, choices[i]).end == window.end)
      return choices[i];
  return wrapped;
}

static void fill_duration(const TcWritten *written, const TcField *field, int minutes, int minutes_per_unit) {
  TcSlots slots = tc_slots_to_write(written, field);
  if (written->sheet && strchr(slots.items->example, ':'))
    tc_fill_slot(written, field, slots.items,
                 tc_new_string(tc_time_like(written->draft->arena, minutes, slots.items->example, "1"), 0));
  else
    fill_with_number(written, field, slots.items, (double)minutes / minutes_per_unit);
}

void tc_write_block_end(const TcWritten *written, int start_clock, TcWindow window) {
  const TcField *end = tc_field_named(written->type, "end"), *hours = tc_field_named(written->type, "durationHours");
  const TcField *minutes = tc_field_named(written->type, "durationMinutes");
  bool has_end = tc_filled_slot(written, end), has_hours = tc_filled_slot(written, hours);
  bool has_minutes = tc_filled_slot(written, minutes);
  if (!has_end && !has_hours && !has_minutes && !tc_model_slots(written, end, NULL).count) {
    has_minutes = tc_model_slots(written, minutes, NULL).count;
    has_hours = !has_minutes && tc_model_slots(written, hours, NULL).count;
  }
  int length = window.end - window.start, odd_minutes = has_hours && has_minutes ? length % 60 : 0;
  if (has_hours) fill_duration(written, hours, length - odd_minutes, 60);
  if (has_minutes) fill_duration(written, minutes, has_hours ? odd_minutes : length, 1);
  if (!has_end && (has_hours || has_minutes)) return;
  TcSlots slots = time_slots(written, end);
  fill_time(written, end, &slots, end_clock(written, slots.items, start_clock, window));
}
