#include "json/writer.h"

#include "base/decimal.h"

#include <math.h>

static void append_quoted(TcText *out, const char *bytes, size_t size) {
  static const char special[] = "\"\\\n\r\t", escaped[] = "\"\\nrt", hex[] = "0123456789abcdef";
  size_t plain = 0;
  tc_append_char(out, '"');
  for (size_t i = 0; i < size; i++) {
    unsigned char c = (unsigned char)bytes[i];
    if (c >= ' ' && c != '"' && c != '\\') continue;
    tc_append_bytes(out, bytes + plain, i - plain);
    plain = i + 1;
    const char *known = c ? strchr(special, c) : NULL;
    char escape[] = {'\\', (char)(known ? escaped[known - special] : 'u'), '0', '0', hex[c >> 4], hex[c & 15]};
    tc_append_bytes(out, escape, known ? 2 : sizeof escape);
  }
  tc_append_bytes(out, bytes + plain, size - plain);
  tc_append_char(out, '"');
}

static void start_value(TcText *out, const char *key) {
  char last = (char)(out->size ? out->bytes[out->size - 1] : '[');
  if (last != '[' && last != '{' && last != '\n') tc_append_char(out, ',');
  if (!key) return;
  append_quoted(out, key, strlen(key));
  tc_append_char(out, ':');
}

void tc_start_line(TcText *out) {
  start_value(out, NULL);
  tc_append_char(out, '\n');
}

void tc_put_json(TcText *out, const char *key, const char *json) {
  start_value(out, key);
  tc_append(out, json ? json : "null");
}

void tc_open_object(TcText *out, const char *key) { tc_put_json(out, key, "{"); }
void tc_open_array(TcText *out, const char *key) { tc_put_json(out, key, "["); }
void tc_put_null(TcText *out, const char *key) { tc_put_json(out, key, NULL); }
void tc_put_bool(TcText *out, const char *key, bool value) { tc_put_json(out, key, value ? "true" : "false"); }
void tc_put_int(TcText *out, const char *key, int value) { tc_put_number(out, key, value); }

void tc_put_optional_int(TcText *out, const char *key, bool is_present, int value) {
  tc_put_number(out, key, is_present ? (double)value : NAN);
}

void tc_put_number(TcText *out, const char *key, double value) {
  char digits[TC_DECIMAL_SIZE + 1] = "null";
  if (isfinite(value)) digits[tc_format_decimal(digits, value)] = '\0';
  tc_put_json(out, key, digits);
}

void tc_put_bytes(TcText *out, const char *key, const char *bytes, size_t size) {
  start_value(out, key);
  append_quoted(out, bytes, size);
}

void tc_put_string(TcText *out, const char *key, const char *value) {
  if (value)
    tc_put_bytes(out, key, value, strlen(value));
  else
    tc_put_null(out, key);
}

void tc_put_symbol(TcText *out, const char *key, const TcSymbol *value) { tc_put_string(out, key, tc_text_of(value)); }

static void put_container(TcText *out, const char *key, const TcJson *container) {
  bool is_list = container->type == TC_JSON_ARRAY;
  tc_put_json(out, key, is_list ? "[" : "{");
  TC_JSON_EACH (member, container) tc_put_value(out, member.key, &member);
  tc_append_char(out, is_list ? ']' : '}');
}

void tc_put_value(TcText *out, const char *key, const TcJson *value) {
  switch (value->type) {
  case TC_JSON_BOOLEAN: tc_put_bool(out, key, value->number != 0); break;
  case TC_JSON_NUMBER: tc_put_number(out, key, value->number); break;
  case TC_JSON_STRING: tc_put_string(out, key, value->string); break;
  case TC_JSON_ARRAY:
  case TC_JSON_OBJECT: put_container(out, key, value); break;
  default: tc_put_null(out, key);
  }
}
