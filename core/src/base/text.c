#include "base/text.h"

#include "base/decimal.h"

/* Text grows by half, but by no more than this: a result of hundreds of megabytes may not have room for half again. */
enum { LARGEST_GROWTH = 32 << 20, SMALLEST_GROWTH = 96 };

void tc_text_reserve(TcText *text, size_t extra) {
  if (text->capacity - text->size > extra) return;
  if (extra > INT32_MAX - text->size) tc_out_of_memory(text->arena);
  size_t growth = text->capacity / 2 < LARGEST_GROWTH ? text->capacity / 2 : LARGEST_GROWTH;
  size_t capacity = text->size + extra + SMALLEST_GROWTH + growth;
  text->bytes = tc_grow(text->arena, text->bytes, text->capacity, capacity);
  text->capacity = capacity;
}

/* Appends a string up to `stop` or its end, and returns where that is. The pieces of a message are short, so this
 * loop makes `simulate` 6% faster than strlen, strchr and memcpy do. */
static const char *append_until(TcText *text, const char *string, char stop) {
  while (*string && *string != stop) {
    if (text->capacity - text->size <= 1) tc_text_reserve(text, strlen(string));
    char *end = text->bytes + text->size, *last = text->bytes + text->capacity - 1;
    for (char c; end < last && (c = *string) && c != stop; string++) *end++ = c;
    text->size = (size_t)(end - text->bytes);
  }
  return string;
}

void tc_append(TcText *text, const char *string) { tc_append_bytes(text, string, strlen(string)); }

void tc_append_code_point(TcText *text, uint32_t code_point) {
  static const unsigned char lead[] = {0x00, 0xc0, 0xe0, 0xf0};
  int extra = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
  tc_append_char(text, (char)(lead[extra] | code_point >> (6 * extra)));
  while (extra-- > 0) tc_append_char(text, (char)(0x80 | (code_point >> (6 * extra) & 0x3f)));
}

void tc_append_separator(TcText *text, int index, int count, const char *conjunction) {
  if (index == 0) return;
  if (index == count - 1)
    tc_format(text, " %s ", conjunction);
  else
    tc_append(text, ", ");
}

const char *tc_text_string(TcText *text) {
  tc_text_reserve(text, 0);
  text->bytes[text->size] = '\0';
  return text->bytes;
}

static void append_int(TcText *text, int value) {
  tc_text_reserve(text, TC_DECIMAL_SIZE);
  text->size += (size_t)tc_format_decimal(text->bytes + text->size, value);
}

void tc_format_list(TcText *text, const char *format, va_list arguments) {
  for (const char *percent; *(percent = append_until(text, format, '%')); format = percent + 2) {
    TC_ASSERT(percent[1] == 's' || percent[1] == 'd');
    /* NOLINTBEGIN(clang-analyzer-valist.Uninitialized): the caller starts the list */
    if (percent[1] == 's')
      append_until(text, va_arg(arguments, const char *), '\0');
    else
      append_int(text, va_arg(arguments, int));
    /* NOLINTEND(clang-analyzer-valist.Uninitialized) */
  }
}

void tc_format(TcText *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  tc_format_list(text, format, arguments);
  va_end(arguments);
}

const char *tc_arena_format(TcArena *arena, const char *format, ...) {
  TcText text = {.arena = arena};
  va_list arguments;
  va_start(arguments, format);
  tc_format_list(&text, format, arguments);
  va_end(arguments);
  return tc_text_string(&text);
}

char *tc_substring(TcArena *arena, const char *start, size_t length) {
  char *copy = tc_allocate(arena, length + 1);
  memcpy(copy, start, length);
  copy[length] = '\0';
  return copy;
}
