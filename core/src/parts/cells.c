#include "parts/cells.h"

#include "contract/scalars.h"
#include "contract/times.h"
#include "contract/unreal_text.h"

/* An export puts an apostrophe before text that a spreadsheet would take for a formula. */
static const char *without_formula_guard(const char *text) {
  return *text == '\'' && text[1] && strchr("=+-@'\t\r", text[1]) ? text + 1 : text;
}

static TcJson to_boolean(const TcJson *cell) {
  static const char *const words[][2] = {{"false", "true"}, {"no", "yes"}, {"n", "y"}, {"0", "1"}, {"-", "x"}};
  for (int i = 0; i < TC_COUNT(words); i++)
    for (int is_true = 0; is_true < 2; is_true++)
      if (tc_equal_ignoring_case(cell->string, words[i][is_true])) return tc_new_bool(is_true, cell->at);
  return *cell;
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

TcJson tc_read_cell(TcArena *arena, const TcReadingOptions *options, const TcField *field, const TcJson *cell) {
  TcJson text = tc_new_string(without_formula_guard(cell->string), cell->at);
  TcJson value = tc_our_value(options, field, &text);
  if (value.string != text.string) return value;
  if (tc_is_boolean(field)) return to_boolean(&text);
  if (tc_after_word(field->key, "duration")) return from_clock(arena, &text, field->kind == TC_KIND_INT ? 1 : 60);
  if (field->range == &tc_fraction_range) return from_percent(arena, &text);
  bool has_items = tc_holds_many(field) || field->kind == TC_KIND_ID_MAP;
  if (has_items || field->kind == TC_KIND_RECORD || field->kind == TC_KIND_NAMED_IDS)
    value = tc_from_unreal_text(arena, &text);
  bool is_plain_point = field->kind == TC_KIND_POINT && *text.string != '(' && tc_lists_several(text.string);
  if (value.type == TC_JSON_STRING && ((has_items && field->kind != TC_KIND_RECORD) || is_plain_point))
    value = tc_split_list(arena, &text);
  /* () is an empty struct as much as an empty array. */
  if (value.type == TC_JSON_ARRAY && !has_items && !tc_json_count(&value)) return (TcJson){.type = TC_JSON_NULL};
  return tc_translate(arena, options, field, &value);
}
