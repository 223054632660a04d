/* Writes JSON straight into text, with no tree in between. Each function adds the comma that it needs, from the last
 * character written. In a list, or at the top, the key is NULL. */
#ifndef TC_JSON_WRITER_H
#define TC_JSON_WRITER_H

#include "base/symbols.h"
#include "base/text.h"
#include "json/document.h"

void tc_open_object(TcText *out, const char *key);
void tc_open_array(TcText *out, const char *key);
static inline void tc_close_object(TcText *out) { tc_append_char(out, '}'); }
static inline void tc_close_array(TcText *out) { tc_append_char(out, ']'); }

void tc_put_null(TcText *out, const char *key);
void tc_put_bool(TcText *out, const char *key, bool value);
void tc_put_int(TcText *out, const char *key, int value);
/* Writes null for an infinity or NaN. */
void tc_put_number(TcText *out, const char *key, double value);
/* These three write null for NULL. */
void tc_put_string(TcText *out, const char *key, const char *value);
void tc_put_symbol(TcText *out, const char *key, const TcSymbol *value);
void tc_put_json(TcText *out, const char *key, const char *json);
void tc_put_bytes(TcText *out, const char *key, const char *bytes, size_t size);
/* Any value that was read. */
void tc_put_value(TcText *out, const char *key, const TcJson *value);
/* Writes null unless `is_present`. */
void tc_put_optional_int(TcText *out, const char *key, bool is_present, int value);

/* A result's last list can have each item on a line of its own, so that JavaScript can read a huge one in pieces. Start
 * a line before each item, and close the list with tc_close_lines. */
void tc_start_line(TcText *out);
static inline void tc_close_lines(TcText *out) { tc_append(out, "\n]"); }

#endif
