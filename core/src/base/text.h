/* A string builder that grows in an arena, and the formatter that all messages use.
 *
 * The formatter is printf with only %s and %d. The compiler checks each message against its arguments, and a test
 * checks that none uses another conversion. The C library's printf is not used because it follows the locale.
 * base/phrases.h turns ids, times and numbers into text for %s. */
#ifndef TC_BASE_TEXT_H
#define TC_BASE_TEXT_H

#include "base/arena.h"

#include <stdarg.h>

/* Marks a function whose parameter number `format_index`, from 1, is a format. `first_argument` is 0 for a va_list. */
#ifdef __GNUC__
#define TC_FORMATS(format_index, first_argument) __attribute__((format(printf, format_index, first_argument)))
#else
#define TC_FORMATS(format_index, first_argument)
#endif

/* Zeroed but for the arena, it is empty. */
typedef struct TcText {
  TcArena *arena;
  char *bytes;
  size_t size, capacity;
} TcText;

/* Makes room for `extra` more bytes and a terminator. */
void tc_text_reserve(TcText *text, size_t extra);

static inline void tc_append_bytes(TcText *text, const char *bytes, size_t size) {
  if (!size) return;
  if (text->capacity - text->size <= size) tc_text_reserve(text, size);
  memcpy(text->bytes + text->size, bytes, size);
  text->size += size;
}

static inline void tc_append_char(TcText *text, char c) {
  if (text->capacity - text->size <= 1) tc_text_reserve(text, 1);
  text->bytes[text->size++] = c;
}

void tc_append(TcText *text, const char *string);
void tc_append_code_point(TcText *text, uint32_t code_point);
/* What goes before item `index` of `count` in a list: nothing, a comma, or `conjunction` ("and", "or"). */
void tc_append_separator(TcText *text, int index, int count, const char *conjunction);

/* The text so far, with a terminator. It is good until the next append. */
const char *tc_text_string(TcText *text);

/* These two append. */
TC_FORMATS(2, 3) void tc_format(TcText *text, const char *format, ...);
TC_FORMATS(2, 0) void tc_format_list(TcText *text, const char *format, va_list arguments);
/* A new string. */
TC_FORMATS(2, 3) const char *tc_arena_format(TcArena *arena, const char *format, ...);

/* A copy of some bytes, with a terminator. */
char *tc_substring(TcArena *arena, const char *start, size_t length);

/* The bytes in the UTF-8 character that starts with this one. */
static inline int tc_character_length(int lead) { return 1 + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0); }
/* Whether a byte of UTF-8 is not the first of its character. */
static inline bool tc_is_continuation_byte(int byte) { return (byte & 0xc0) == 0x80; }

#endif
