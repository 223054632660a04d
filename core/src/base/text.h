/* Text that grows in an arena, and the one formatter that messages use. */
#ifndef TC_BASE_TEXT_H
#define TC_BASE_TEXT_H

#include "base/arena.h"

#include <stdarg.h>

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

/* The bytes in the UTF-8 character that starts with this one. */
static inline int tc_character_length(int lead) { return 1 + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0); }

void tc_append(TcText *text, const char *string);
void tc_append_code_point(TcText *text, uint32_t code_point);
/* What goes before item `index` of `count` in a list: nothing, a comma, or `conjunction` ("and", "or"). */
void tc_append_separator(TcText *text, int index, int count, const char *conjunction);

/* The text so far, with a terminator. It is good until the next append. */
const char *tc_text_string(TcText *text);

/* Not printf. The conversions are:
 *   %s a string                                   %d an int
 *   %q a user's string, quoted, and cut if long   %g a double
 *   %n a symbol, cut if long                      %t an int of minutes after midnight, as 07:30
 *   %N a symbol, as %q                            %m an int of minutes, as "1 minute" or "5 minutes"
 *   %p the ending for the last %d: "" or "s"      %% a percent sign */
void tc_format(TcText *text, const char *format, ...);
void tc_format_list(TcText *text, const char *format, va_list arguments);
const char *tc_print(TcArena *arena, const char *format, ...);

#endif
