#include "import/stardew/strings.h"

const char *tc_sdv_after_prefix(const char *text, const char *part) {
  for (; *part; text++, part++)
    if (tc_lower(*text) != tc_lower(*part)) return NULL;
  return text;
}

const char *tc_sdv_after_match(const char *text, const char *part) {
  const char *rest = NULL;
  while (*text && !rest) rest = tc_sdv_after_prefix(text++, part);
  return rest;
}

int tc_sdv_name_index(const char *list, const char *word) {
  size_t length = strlen(word);
  for (int index = 0;; index++) {
    const char *end = list + strcspn(list, ",");
    if ((size_t)(end - list) == length && tc_sdv_after_prefix(list, word)) return index;
    if (!*end) return -1;
    list = end + 1;
  }
}

bool tc_sdv_strings_contain(SdvStrings list, const char *word) {
  TC_EACH (const char *, item, list)
    if (tc_equal_ignoring_case(*item, word)) return true;
  return false;
}

const char *tc_sdv_trim(TcArena *arena, const char *start, const char *end) {
  while (start < end && tc_sdv_is_space(*start)) start++;
  while (start < end && tc_sdv_is_space(end[-1])) end--;
  return memcpy(TC_NEW(arena, char, end - start + 1), start, (size_t)(end - start));
}

SdvStrings tc_sdv_split(TcArena *arena, const char *text, char separator) {
  SdvStrings list = {0};
  while (*text) {
    const char *end = text;
    while (*end && *end != separator) end = tc_sdv_skip_token_or_byte(end);
    const char *item = tc_sdv_trim(arena, text, end);
    if (*item) *TC_PUSH(arena, list) = item;
    text = end + (*end != '\0');
  }
  return list;
}

bool tc_sdv_parse_int(const char *text, int *value) {
  int sign = *text == '-' ? -1 : 1, number = 0;
  text += *text == '-' || *text == '+';
  do {
    if (!tc_is_digit(*text) || number >= 10000000) return false; /* Small enough for sums not to overflow. */
    number = number * 10 + (*text - '0');
  } while (*++text);
  *value = sign * number;
  return true;
}

bool tc_sdv_has_token(const char *text) { return tc_sdv_after_match(text, "{{"); }

const char *tc_sdv_skip_token_or_byte(const char *text) {
  int depth = 0;
  do {
    int step = *text == '{' ? 1 : -(*text == '}' && depth);
    if (step && text[1] == *text) depth += step, text++;
  } while (*++text && depth);
  return text;
}

SdvSpan tc_sdv_source_span(SdvMappedText text, const char *start, const char *end) {
  if (!text.origins) return (SdvSpan){0};
  SdvSpan span = text.origins[start - text.text];
  for (; start < end; start++) {
    SdvSpan next = text.origins[start - text.text];
    if (next.at == span.at + (TcSourceOffset)span.length) span.length += next.length;
  }
  return span;
}

static void add_byte(SdvTextBuilder *builder, char c, SdvSpan origin) {
  tc_append_char(&builder->text, c);
  *TC_PUSH(builder->text.arena, builder->origins) = origin;
}

void tc_sdv_append_slice(SdvTextBuilder *builder, SdvMappedText text, const char *start, const char *end) {
  for (; start < end; start++) add_byte(builder, *start, tc_sdv_source_span(text, start, start));
}

void tc_sdv_append_string(SdvTextBuilder *builder, const char *text, SdvSpan origin) {
  while (*text) add_byte(builder, *text++, origin);
}

SdvMappedText tc_sdv_finish_text(SdvTextBuilder *builder) {
  const char *text = tc_text_string(&builder->text);
  return (SdvMappedText){text, builder->origins.items};
}
