#include "edit/house_style.h"

#include "base/decimal.h"
#include "base/phrases.h"
#include "base/spelling.h"
#include "base/text.h"

static bool is_upper(char c) { return c != tc_lower(c); }
static bool is_lower(char c) { return tc_is_letter(c) && !is_upper(c); }
static char in_case(char c, bool upper) {
  return (char)(upper && is_lower(c) ? c - ('a' - 'A') : upper ? c : tc_lower(c));
}

typedef struct {
  char separator; /* Or 0. */
  bool has_upper, has_lower;
  bool starts_upper, later_words_start_upper;
} WordStyle;

static WordStyle style_of(const char *example) {
  WordStyle style = {.starts_upper = is_upper(*example), .later_words_start_upper = true};
  for (const char *c = example; *c; c++) {
    style.has_upper |= is_upper(*c);
    style.has_lower |= is_lower(*c);
    if (!tc_is_separator(*c) || style.separator) continue;
    style.separator = *c;
    style.later_words_start_upper = is_upper(c[1]);
  }
  return style;
}

/* The words of a name in camel case, in another style. */
static const char *restyle(TcArena *arena, const char *name, WordStyle style) {
  TcText text = {.arena = arena};
  for (const char *c = name; *c; c++) {
    bool starts_word = c > name && is_upper(*c) && is_lower(c[-1]);
    if (starts_word && style.separator) tc_append_char(&text, style.separator);
    bool upper = c == name ? style.starts_upper : starts_word && style.later_words_start_upper;
    tc_append_char(&text, in_case(*c, upper || !style.has_lower));
  }
  return tc_text_string(&text);
}

const char *tc_word_like(TcArena *arena, const char *word, const char *example) {
  return restyle(arena, word, style_of(example));
}

const char *tc_key_like(TcArena *arena, const char *key, const char *example) {
  WordStyle style = style_of(example);
  /* One short word in capitals, such as NPC, says little. */
  if (!style.separator && strlen(example) <= strlen("NPC")) style.has_lower = true;
  return style.has_upper || style.has_lower ? restyle(arena, key, style) : key;
}

const char *tc_choice_like(TcArena *arena, const char *name, const char *example) {
  const char *word = tc_without_enum_prefix(example);
  WordStyle style = style_of(word);
  if (style.has_upper != style.has_lower) {
    style.later_words_start_upper = false;
    if (!style.separator) style.separator = '_';
    name = restyle(arena, name, style);
  } else if (style.separator) {
    name = restyle(arena, name, style);
  }
  return tc_arena_format(arena, "%s%s", tc_substring(arena, example, (size_t)(word - example)), name);
}

static const char DIGITS[] = "0123456789";

bool tc_has_half_of_day(const char *example) { return strpbrk(example, "aApP") != NULL; }
bool tc_shows_short_hour(const char *example) { return *example == '0' || strspn(example, DIGITS) == 1; }

/* Unreal's FTimespan has its days, if any, before a dot. Returns the rest of the example. */
static const char *append_timespan_days(TcText *text, int *clock, const char *example) {
  size_t digits = strspn(example + 1, DIGITS);
  bool has_days = example[1 + digits] == '.';
  tc_append_char(text, '+');
  for (size_t i = 1; has_days && i < digits; i++) tc_append_char(text, '0');
  if (has_days || *clock >= TC_DAY) tc_format(text, "%d.", *clock / TC_DAY);
  *clock %= TC_DAY;
  return has_days ? example + digits + 2 : example + 1;
}

const char *tc_time_like(TcArena *arena, int clock, const char *example, const char *short_hour) {
  TcText text = {.arena = arena};
  if (*example == '+') short_hour = example = append_timespan_days(&text, &clock, example);
  bool has_half = tc_has_half_of_day(example);
  if (!tc_is_digit(*example) || (has_half && clock >= TC_DAY))
    return tc_arena_format(arena, "%s", TC_LONG_CLOCK(clock));
  if (tc_shows_short_hour(example)) short_hour = example;
  bool pads_hour = tc_shows_short_hour(short_hour) ? *short_hour == '0' && short_hour[1] != ':' : !has_half;
  int hour = has_half ? (clock / 60 + 11) % 12 + 1 : clock / 60, minute = clock % 60;
  tc_format(&text, "%s%d", pads_hour && hour < 10 ? "0" : "", hour);

  const char *rest = example + strspn(example, DIGITS);
  bool has_minutes = *rest == ':';
  if (has_minutes) rest += 1 + strspn(rest + 1, DIGITS);
  if (has_minutes || minute || !has_half) tc_format(&text, ":%s%d", minute < 10 ? "0" : "", minute);
  /* Seconds, which are always zero, and the half of the day. */
  for (; *rest; rest++) {
    char c = *rest;
    if (tc_lower(c) == 'a' || tc_lower(c) == 'p') c = in_case(clock < TC_DAY / 2 ? 'a' : 'p', is_upper(c));
    tc_append_char(&text, c);
  }
  return tc_text_string(&text);
}

const char *tc_separator_like(const char *example, const char *fallback, TcArena *arena) {
  const char *separator = strpbrk(example, ",;|");
  return separator ? tc_substring(arena, separator, separator[1] == ' ' ? 2 : 1) : fallback;
}

const char *tc_point_like(TcArena *arena, TcPoint point, const char *example) {
  TcText text = {.arena = arena};
  const char *first_axis = strpbrk(example, "xXyY");
  bool is_reversed = first_axis && tc_lower(*first_axis) == 'y';
  for (int i = 0; i < 2; i++) {
    size_t before = strcspn(example, "-.0123456789");
    char *end;
    tc_parse_decimal(example + before, &end);
    if (end == example + before) return NULL;
    tc_append_bytes(&text, example, before);
    tc_append(&text, TC_NUMBER((i == 0) != is_reversed ? point.x : point.y));
    example = end;
  }
  tc_append(&text, example);
  return tc_text_string(&text);
}
