#include "parts/cells.h"

#include "contract/read.h"
#include "contract/scalars.h"
#include "contract/times.h"
#include "contract/unreal_text.h"

#include <math.h>

/* An export puts an apostrophe before text that a spreadsheet would take for a formula. */
static const char *without_formula_guard(const char *text) {
  return *text == '\'' && text[1] && strchr("=+-@'\t\r", text[1]) ? text + 1 : text;
}

const char *tc_boolean_word_like(const char *text, bool value) {
  static const char *const words[][2] = {{"false", "true"}, {"no", "yes"}, {"n", "y"}, {"0", "1"}, {"-", "x"}};
  for (int i = 0; i < TC_COUNT(words); i++)
    if (tc_equal_ignoring_case(text, words[i][false]) || tc_equal_ignoring_case(text, words[i][true]))
      return words[i][value];
  return NULL;
}

static TcJson to_boolean(const TcJson *cell) {
  const char *yes = tc_boolean_word_like(cell->string, true);
  return yes ? tc_new_bool(tc_equal_ignoring_case(cell->string, yes), cell->at) : *cell;
}

/* As a spreadsheet saves a cell in its percent format. */
static TcJson from_percent(TcArena *arena, const TcJson *cell) {
  size_t length = strlen(cell->string);
  if (!length || cell->string[length - 1] != '%') return *cell;
  TcJson fraction = tc_new_string(
      tc_arena_format(arena, "%se-2", tc_substring(arena, cell->string, strcspn(cell->string, " %"))), cell->at);
  double number;
  return tc_to_number(&fraction, &number) ? fraction : *cell;
}

/* A duration that is written as a time, as in 1:30. */
static TcJson from_clock(TcArena *arena, const TcJson *cell, int minutes_per_unit) {
  int minutes;
  if (tc_parse_clock(cell->string, &minutes)) return *cell;
  return tc_new_string(tc_arena_format(arena, "%s", TC_NUMBER((double)minutes / minutes_per_unit)), cell->at);
}

/* A copy that lies wholly at one offset. Unless `keeps_numbers`, its numbers become text, as any other cell's are. */
static TcJson moved_to(TcArena *arena, const TcJson *value, TcSourceOffset at, bool keeps_numbers) {
  if (value->type == TC_JSON_NUMBER && !keeps_numbers && isfinite(value->number))
    return tc_new_string(tc_arena_format(arena, "%s", TC_NUMBER(value->number)), at);
  if (!tc_is_container(value))
    return (TcJson){.type = value->type, .at = at, .string = value->string, .number = value->number};
  TcJson copy = value->type == TC_JSON_ARRAY ? tc_new_array(arena, at) : tc_new_object(arena, at);
  TC_JSON_EACH (member, value) tc_json_add(arena, &copy, member.key, moved_to(arena, &member, at, keeps_numbers));
  return copy;
}

/* What a cell's JSON says; or the cell itself, if it holds none. */
static TcJson from_json_text(TcArena *arena, const TcField *field, const TcJson *cell) {
  if (*cell->string != '{' && *cell->string != '[') return *cell;
  TcIssues unreported = {.arena = arena};
  TcJson root;
  if (!tc_parse_source(&root, arena, arena, &unreported, TC_NEW(arena, TcSource, 1),
                       (TcInput){cell->string, strlen(cell->string)}))
    return *cell;
  tc_parse_lists(arena, &root);
  return moved_to(arena, &root, cell->at, field->kind == TC_KIND_DATA);
}

/* What a column such as when.variables.quest asks: 10, or 10;20, or the range 10..30. */
static TcJson to_variable_test(TcArena *arena, const TcJson *cell) {
  const char *dots = strstr(cell->string, "..");
  if (!dots) return tc_lists_several(cell->string) ? tc_split_list(arena, cell) : *cell;
  TcJson range = tc_new_object(arena, cell->at);
  tc_json_add(arena, &range, "min",
              tc_new_string(tc_substring(arena, cell->string, (size_t)(dots - cell->string)), cell->at));
  tc_json_add(arena, &range, "max", tc_new_string(dots + strlen(".."), cell->at));
  return range;
}

TcJson tc_read_cell(TcArena *arena, const TcReadingOptions *options, const TcField *field, const TcJson *cell) {
  TcJson text = tc_new_string(without_formula_guard(cell->string), cell->at);
  TcJson value = tc_our_value(options, field, &text);
  if (value.string != text.string) return value;
  if (tc_is_boolean(field)) return to_boolean(&text);
  if (tc_after_word(field->key, "duration")) return from_clock(arena, &text, field->kind == TC_KIND_INT ? 1 : 60);
  if (field->range == &tc_fraction_range) return from_percent(arena, &text);
  if (field->kind == TC_KIND_DATA) return from_json_text(arena, field, &text);
  bool has_items = tc_holds_many(field) || field->kind == TC_KIND_ID_MAP;
  bool has_members = field->kind == TC_KIND_RECORD || field->kind == TC_KIND_NAMED_IDS ||
                     field->kind == TC_KIND_ASSIGNMENTS || field->kind == TC_KIND_VARIABLE_TESTS;
  if (has_items || has_members)
    value = *text.string == '(' ? tc_from_unreal_text(arena, &text) : from_json_text(arena, field, &text);
  if (value.type == TC_JSON_STRING && field->kind == TC_KIND_VARIABLE_TESTS) return to_variable_test(arena, &text);
  bool is_plain_point = field->kind == TC_KIND_POINT && *text.string != '(' && tc_lists_several(text.string);
  if (value.type == TC_JSON_STRING && ((has_items && field->kind != TC_KIND_RECORD) || is_plain_point))
    value = tc_split_list(arena, &text);
  /* () is an empty struct as much as an empty array. */
  if (value.type == TC_JSON_ARRAY && !has_items && !tc_json_count(&value)) return (TcJson){.type = TC_JSON_NULL};
  return tc_translate(arena, options, field, &value);
}
