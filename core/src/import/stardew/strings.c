#include "import/stardew/strings.h"

#include "base/spelling.h"

/* Numbers stay below this, so that sums of them cannot overflow. */
enum { NUMBER_LIMIT = 100000000 };

const char *tc_sdv_skip_space(const char *text) {
  while (tc_sdv_is_space(*text)) text++;
  return text;
}

const char *tc_sdv_after_prefix(const char *text, const char *prefix) {
  for (; *prefix; text++, prefix++)
    if (tc_lower(*text) != tc_lower(*prefix)) return NULL;
  return text;
}

const char *tc_sdv_after_match(const char *text, const char *part) {
  for (; *text; text++) {
    const char *rest = tc_sdv_after_prefix(text, part);
    if (rest) return rest;
  }
  return NULL;
}

int tc_sdv_name_index(const char *names, const char *name) {
  size_t length = strlen(name);
  for (int index = 0;; index++) {
    const char *end = names + strcspn(names, ",");
    if ((size_t)(end - names) == length && tc_sdv_starts_with(names, name)) return index;
    if (!*end) return -1;
    names = end + 1;
  }
}

bool tc_sdv_strings_contain(SdvStrings strings, const char *string) {
  TC_EACH (const char *, item, strings)
    if (tc_equal_ignoring_case(*item, string)) return true;
  return false;
}

const char *tc_sdv_trim(TcArena *arena, const char *start, const char *end) {
  TC_ASSERT(start <= end);
  while (start < end && tc_sdv_is_space(*start)) start++;
  while (start < end && tc_sdv_is_space(end[-1])) end--;
  return memcpy(TC_NEW(arena, char, end - start + 1), start, (size_t)(end - start));
}

const char *tc_sdv_trim_before(TcArena *arena, const char *text, const char *delimiters) {
  return tc_sdv_trim(arena, text, text + strcspn(text, delimiters));
}

SdvStrings tc_sdv_split(TcArena *arena, const char *text, char separator) {
  SdvStrings items = {0};
  while (*text) {
    const char *end = text;
    while (*end && *end != separator) end = tc_sdv_skip_token_or_byte(end);
    const char *item = tc_sdv_trim(arena, text, end);
    if (*item) *TC_PUSH(arena, items) = item;
    text = *end ? end + 1 : end;
  }
  return items;
}

bool tc_sdv_parse_int(const char *text, int *value) {
  bool is_negative = *text == '-';
  if (*text == '-' || *text == '+') text++;
  if (!*text) return false;
  int number = 0;
  for (; *text; text++) {
    if (!tc_is_digit(*text)) return false;
    number = number * 10 + (*text - '0');
    if (number >= NUMBER_LIMIT) return false;
  }
  *value = is_negative ? -number : number;
  return true;
}

const char *tc_sdv_find_token(const char *text) {
  const char *inside = tc_sdv_after_match(text, "{{");
  return inside ? inside - SDV_BRACES_LENGTH : NULL;
}

const char *tc_sdv_skip_token_or_byte(const char *text) {
  TC_ASSERT(*text);
  int depth = 0;
  do {
    if (text[0] == '{' && text[1] == '{') {
      depth++;
      text += SDV_BRACES_LENGTH;
    } else if (depth && text[0] == '}' && text[1] == '}') {
      depth--;
      text += SDV_BRACES_LENGTH;
    } else {
      text++;
    }
  } while (*text && depth);
  return text;
}
