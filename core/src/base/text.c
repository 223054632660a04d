#include "base/text.h"

#include "base/decimal.h"
#include "base/numbers.h"
#include "base/symbols.h"

enum { LONGEST_QUOTE = 120 };
/* A result of hundreds of megabytes must not ask for half as much again. */
enum { LARGEST_STEP = 32 << 20 };

void tc_text_reserve(TcText *text, size_t extra) {
  if (text->capacity - text->size > extra) return;
  if (extra > INT32_MAX - text->size) tc_out_of_memory(text->arena);
  size_t capacity = text->size + extra + 96 + (text->capacity / 2 < LARGEST_STEP ? text->capacity / 2 : LARGEST_STEP);
  text->bytes = tc_grow(text->arena, text->bytes, text->capacity, capacity);
  text->capacity = capacity;
}

void tc_append(TcText *text, const char *string) { tc_append_bytes(text, string, strlen(string)); }

void tc_append_code_point(TcText *text, uint32_t code_point) {
  static const unsigned char lead[] = {0x00, 0xc0, 0xe0, 0xf0};
  int extra = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
  tc_append_char(text, (char)(lead[extra] | code_point >> (6 * extra)));
  while (extra-- > 0) tc_append_char(text, (char)(0x80 | (code_point >> (6 * extra) & 0x3f)));
}

void tc_append_separator(TcText *text, int index, int count, const char *conjunction) {
  if (index > 0) tc_format(text, index == count - 1 ? " %s " : ", ", conjunction);
}

const char *tc_text_string(TcText *text) {
  tc_text_reserve(text, 0);
  text->bytes[text->size] = '\0';
  return text->bytes;
}

static void append_number(TcText *text, double value) {
  tc_text_reserve(text, TC_DECIMAL_SIZE);
  text->size += (size_t)tc_print_decimal(text->bytes + text->size, value);
}

static void append_users_text(TcText *text, const char *string, bool quoted) {
  if (!string) {
    tc_append(text, "(unnamed)");
    return;
  }
  size_t length = 0;
  while (string[length] && (length < LONGEST_QUOTE || (string[length] & 0xc0) == 0x80)) length++;
  if (quoted) tc_append_char(text, '"');
  tc_append_bytes(text, string, length);
  if (string[length]) tc_append(text, "...");
  if (quoted) tc_append_char(text, '"');
}

static void append_clock(TcText *text, int minutes) {
  int hour = tc_floor_mod(minutes, TC_DAY) / 60, minute = tc_floor_mod(minutes, 60);
  tc_format(text, "%d%d:%d%d", hour / 10, hour % 10, minute / 10, minute % 10);
}

void tc_format_list(TcText *text, const char *format, va_list arguments) {
  int last_int = 0;
  for (; *format; format++) {
    if (*format != '%') {
      tc_append_char(text, *format);
      continue;
    }
    /* NOLINTBEGIN(clang-analyzer-valist.Uninitialized): the caller starts the list */
    switch (*++format) {
    case 's': tc_append(text, va_arg(arguments, const char *)); break;
    case 'q': append_users_text(text, va_arg(arguments, const char *), true); break;
    case 'n':
    case 'N': append_users_text(text, tc_text_of(va_arg(arguments, const TcSymbol *)), *format == 'N'); break;
    case 'd': append_number(text, last_int = va_arg(arguments, int)); break;
    case 'g': append_number(text, va_arg(arguments, double)); break;
    case 't': append_clock(text, va_arg(arguments, int)); break;
    case 'm': tc_format(text, "%d minute%p", va_arg(arguments, int)); break;
    case 'p': tc_append(text, last_int == 1 ? "" : "s"); break;
    default: tc_append_char(text, *format);
    }
    /* NOLINTEND(clang-analyzer-valist.Uninitialized) */
  }
}

void tc_format(TcText *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  tc_format_list(text, format, arguments);
  va_end(arguments);
}

const char *tc_print(TcArena *arena, const char *format, ...) {
  TcText text = {arena};
  va_list arguments;
  va_start(arguments, format);
  tc_format_list(&text, format, arguments);
  va_end(arguments);
  return tc_text_string(&text);
}
