#include "edit/write_fields.h"

#include "contract/calendar.h"
#include "contract/choices.h"
#include "contract/keys.h"
#include "contract/read.h"
#include "contract/schedule_records.h"
#include "contract/write.h"
#include "edit/house_style.h"
#include "edit/write_times.h"
#include "parts/cells.h"
#include "parts/merge.h"

enum { SHORTEST_RANGE = 3 };

/* The name that `valueNames` gives for one of our values, or NULL. */
static const char *their_value(const TcReadingOptions *options, const TcField *field, const TcJson *value) {
  for (const TcReadingOptions *outer = options; outer; outer = outer->outer) {
    TcJson names = tc_member_for(&outer->value_names, field);
    TC_JSON_EACH (name, &names) {
      TcJson theirs = tc_new_string(name.key, 0), ours = name.key ? tc_our_value(options, field, &theirs) : theirs;
      bool is_id = field->kind == TC_KIND_ID && ours.string && value->string;
      if (name.key && (is_id ? !strcmp(ours.string, value->string) : tc_is_same_value(&ours, value))) return name.key;
    }
  }
  return NULL;
}

const char *tc_guard_formula(TcArena *arena, const char *text, const char *example) {
  bool is_formula = *text && strchr("=+-@'", *text) && !(*text == '@' && *example == '@');
  return is_formula ? tc_arena_format(arena, "'%s", text) : text;
}

static const char *boolean_word(TcArena *arena, bool value, const char *example) {
  const char *word = tc_boolean_word_like(example, value);
  if (!word) return value ? "TRUE" : "FALSE";
  return tc_word_like(arena, word, example);
}

static bool is_plain_number(const char *text) {
  return *text && !text[strspn(text, "0123456789")] && (*text != '0' || !text[1]);
}

/* `is_text` is for a cell, and for an example in quotes. */
static TcJson spell_scalar(const TcWritten *written, const TcField *field, TcJson value, const char *example,
                           bool is_text) {
  TcArena *arena = written->draft->arena;
  const char *theirs = their_value(written->part->options, field, &value);
  if (theirs) return tc_new_string(theirs, 0);
  if (value.type == TC_JSON_BOOLEAN && is_text)
    return tc_new_string(boolean_word(arena, value.number != 0, example), 0);
  if (value.type == TC_JSON_NUMBER && is_text) return tc_new_string(tc_json_text(arena, &value), 0);
  if (value.type != TC_JSON_STRING) return value;
  if (field->choices == &tc_weekdays && strlen(example) > strlen("Mon") && !tc_after_word(example, "week"))
    value.string = tc_longer_name(value.string);
  if (field->choices || field->kind == TC_KIND_ACTIVITY) value.string = tc_choice_like(arena, value.string, example);
  if (field->kind == TC_KIND_ID && !is_text && is_plain_number(example) && is_plain_number(value.string))
    return tc_verbatim(value.string);
  return value;
}

static bool holds_text(const TcWritten *written, const TcSlot *slot) {
  return written->sheet || (tc_is_string_node(slot->example_node) && *slot->example);
}

/* The first item of a list, in whatever form that is written. */
static const char *first_item(TcArena *arena, const TcField *field, const char *example) {
  example += strspn(example, "([\" \t\r\n");
  return tc_substring(arena, example, strcspn(example, field->choices == &tc_weekdays ? ",;|\")]-" : ",;|\")]"));
}

/* Whether weekdays, in the week's order, have none missing between them. */
static bool is_run_of_days(const TcCalendar *calendar, const TcJson *days) {
  int day = 0, count = tc_json_count(days);
  while (day < calendar->weekday_count && strcmp(calendar->weekdays[day], tc_json_first(days).string) != 0) day++;
  return count >= SHORTEST_RANGE && day + count <= calendar->weekday_count &&
         !strcmp(calendar->weekdays[day + count - 1], tc_json_slot(days, count - 1)->string);
}

static TcJson spell_list(const TcWritten *written, const TcField *field, TcJson list, const TcSlot *slot) {
  TcArena *arena = written->draft->arena;
  list = tc_editable(arena, &list);
  TcJson items = tc_new_array(arena, 0);
  const char *example = slot->example, *item_example = first_item(arena, field, example);
  /* Only a set's names may be joined in a JSON string. */
  bool is_joined = holds_text(written, slot) && (written->sheet || field->kind == TC_KIND_SET) && *example != '[';
  TC_JSON_EACH (item, &list) {
    TcJson spelt = spell_scalar(written, field, item, item_example, written->sheet != NULL);
    is_joined &= spelt.type == TC_JSON_STRING && !strpbrk(spelt.string, ",;|()\"=");
    tc_json_add(arena, &items, NULL, spelt);
  }
  int count = tc_json_count(&items);
  if (field->choices == &tc_weekdays && strchr(example, '-') && !strchr(example, '/') && count &&
      is_run_of_days(&written->draft->contract->calendar, &list)) {
    TcJson range = tc_new_string(
        tc_arena_format(arena, "%s-%s", tc_json_first(&items).string, tc_json_slot(&items, count - 1)->string), 0);
    items = tc_new_array(arena, 0);
    tc_json_add(arena, &items, NULL, range);
    return is_joined ? range : items;
  }
  if (!is_joined) return items;
  TcText text = {.arena = arena};
  const char *separator = tc_separator_like(example, written->sheet ? ";" : ",", arena);
  for (int i = 0; i < count; i++) tc_format(&text, "%s%s", i ? separator : "", tc_json_slot(&items, i)->string);
  return tc_new_string(tc_arena_format(arena, *example == '(' ? "(%s)" : "%s", tc_text_string(&text)), 0);
}

static void write_point(const TcWritten *written, const TcField *field, const TcSlots *slots, TcJson numbers) {
  TcArena *arena = written->draft->arena;
  numbers = tc_editable(arena, &numbers);
  TcPoint point = {.x = tc_json_slot(&numbers, 0)->number, .y = tc_json_slot(&numbers, 1)->number};
  TC_EACH (const TcSlot, slot, *slots) {
    const char *axis = strchr(slot->our_key, '.');
    if (axis && tc_lower(axis[1]) == 'z') continue;
    const char *example = *slot->example || !written->sheet ? slot->example : "0, 0";
    const char *text = axis ? NULL : tc_point_like(arena, point, example);
    TcJson value = numbers;
    if (axis)
      value = spell_scalar(written, field, *tc_json_slot(&numbers, tc_lower(axis[1]) == 'y'), example,
                           holds_text(written, slot));
    else if (text)
      value = holds_text(written, slot) ? tc_new_string(text, 0) : tc_verbatim(text);
    tc_fill_slot(written, field, slot, value);
  }
}

static TcJson spell_record(const TcWritten *outer, const TcRecordType *type, const TcJson *record) {
  if (outer->sheet) return *record;
  TcWritten inner = tc_begin_object(outer->draft, type, outer->at, false);
  tc_write_members(&inner, record);
  return inner.new_object;
}

static TcJson spell_records(const TcWritten *outer, const TcField *field, const TcJson *value) {
  if (value->type != TC_JSON_ARRAY) return spell_record(outer, field->record_type, value);
  TcJson list = tc_new_array(outer->draft->arena, 0);
  TC_JSON_EACH (item, value)
    tc_json_add(outer->draft->arena, &list, NULL, spell_record(outer, field->record_type, &item));
  return list;
}

/* The slot with exactly this path, such as "places.home", or else a new one. */
static TcSlot slot_at_path(const TcWritten *written, const TcField *field, const char *path) {
  TcSlots slots = tc_slots_to_write(written, field);
  TC_EACH (const TcSlot, slot, slots) {
    if (tc_same_word(slot->our_key, path) || (!strchr(path, '.') && !strchr(slot->our_key, '.') && slot->exists))
      return *slot;
  }
  return tc_new_slot(written, field, path);
}

static void write_columns(const TcWritten *written, const TcField *field, const TcJson *map) {
  TC_JSON_EACH (entry, map) {
    TcSlot slot = slot_at_path(written, field, tc_arena_format(written->draft->arena, "%s.%s", field->key, entry.key));
    tc_fill_slot(written, field, &slot, tc_new_string(tc_guard_formula(written->draft->arena, entry.string, ""), 0));
  }
}

static bool has_item(const TcJson *items, const char *text) {
  TC_JSON_EACH (item, items) {
    if (!strcmp(item.string, text)) return true;
  }
  return false;
}

/* For a list with comments or lines to keep. It adds one item in a round. */
static void change_items(TcDraft *draft, const TcSyntaxNode *list, const TcJson *wanted) {
  TcJson present = tc_new_array(draft->arena, 0);
  for (const TcSyntaxNode *node = list->first_child; node; node = node->next) {
    TcJson item = tc_new_string(tc_node_text(draft->arena, node), 0);
    tc_json_add(draft->arena, &present, NULL, item);
    if (!has_item(wanted, item.string)) tc_remove_value(draft, node);
  }
  TC_JSON_EACH (item, wanted) {
    if (has_item(&present, item.string)) continue;
    tc_insert_value(draft, list, list->last_child, NULL, &item);
    return;
  }
}

static void write_plain_field(const TcWritten *written, const TcField *field, TcJson value) {
  TcSlots slots = tc_slots_to_write(written, field);
  if (field->kind == TC_KIND_POINT) {
    write_point(written, field, &slots, value);
    return;
  }
  const TcSlot *filled = tc_filled_slot(written, field), *slot = filled ? filled : slots.items;
  value = value.type == TC_JSON_ARRAY ? spell_list(written, field, value, slot)
                                      : spell_scalar(written, field, value, slot->example, holds_text(written, slot));
  if (value.type == TC_JSON_ARRAY && tc_is_array_node(slot->node) && strpbrk(slot->text, "/\r\n")) {
    change_items(written->draft, slot->node, &value);
    return;
  }
  bool is_users_text = value.type == TC_JSON_STRING && field->kind != TC_KIND_INT && !tc_is_boolean(field);
  if (written->sheet && is_users_text)
    value.string = tc_guard_formula(written->draft->arena, value.string, slot->example);
  tc_fill_slot(written, field, slot, value);
}

void tc_write_field(const TcWritten *written, const char *key, TcJson value) {
  const TcField *field = tc_field_named(written->type, key);
  if (field->kind == TC_KIND_NAMED_IDS && written->sheet) {
    write_columns(written, field, &value);
  } else if (field->kind == TC_KIND_RECORD || field->kind == TC_KIND_DATA || value.type == TC_JSON_OBJECT) {
    TcSlot slot = slot_at_path(written, field, key);
    tc_fill_slot(written, field, &slot, field->kind == TC_KIND_RECORD ? spell_records(written, field, &value) : value);
  } else {
    write_plain_field(written, field, value);
  }
}

static bool says_false(const char *text) {
  const char *word = tc_boolean_word_like(text, false);
  return word && tc_equal_ignoring_case(word, text);
}

void tc_remove_field(const TcWritten *written, const char *key) {
  TcSlots slots = tc_own_slots(written, tc_field_named(written->type, key));
  TC_EACH (const TcSlot, slot, slots) tc_empty_slot(written, slot);
}

void tc_write_absent_value(const TcWritten *written, const char *key, TcJson value) {
  const TcField *field = tc_field_named(written->type, key);
  /* A DataTable's rows all have the same members. */
  bool is_usual =
      (written->is_row && written->node) || (tc_is_boolean(field) && tc_model_slots(written, field, says_false).count);
  if (is_usual || tc_default_for(written->part->options, field).type != TC_JSON_ABSENT)
    tc_write_field(written, key, value);
  else
    tc_remove_field(written, key);
}

/* The standard spelling is HH:MM. */
static int clock_of(const TcJson *time) {
  const char *text = time->string;
  return ((text[0] - '0') * 10 + text[1] - '0') * 60 + (text[3] - '0') * 10 + text[4] - '0';
}

void tc_write_members(const TcWritten *written, const TcJson *record) {
  TcJson start = tc_json_member(record, "start");
  TC_JSON_EACH (member, record) {
    const TcField *field = tc_field_spelt(written->type, member.key);
    if (!field)
      tc_add_note(written, &member);
    else if (field->kind != TC_KIND_TIME)
      tc_write_field(written, member.key, member);
    else if (written->type == &tc_block_type && start.string && !strcmp(member.key, "end"))
      tc_write_block_end(written, clock_of(&start),
                         tc_window_of(&written->draft->contract->calendar, clock_of(&start), clock_of(&member)));
    else
      tc_write_time(written, member.key, clock_of(&member));
  }
  tc_order_like_model(written);
}

TcJson tc_standard_record(TcDraft *draft, const TcRecordType *type, const void *record) {
  TcText json = {.arena = draft->arena};
  tc_put_whole_record(&json, draft->contract, &draft->layout.notes, type, record);
  TcJson object = {0};
  tc_parse_source(&object, draft->arena, draft->arena, &(TcIssues){.arena = draft->arena},
                  TC_NEW(draft->arena, TcSource, 1), (TcInput){json.bytes, json.size});
  tc_parse_lists(draft->arena, &object);
  return tc_editable(draft->arena, &object);
}
