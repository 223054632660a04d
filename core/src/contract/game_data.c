#include "contract/game_data.h"

#include "json/writer.h"

/* The length of the number, or the quoted string, that starts a text. */
static size_t token_length(const char *start, const char *end) {
  const char *at = start + 1;
  if (*start != '"') {
    while (at < end && (tc_is_digit(*at) || strchr("+-.eE", *at))) at++;
    return (size_t)(at - start);
  }
  while (*at != '"') at += *at == '\\' ? 2 : 1;
  return (size_t)(at + 1 - start);
}

/* A double cannot hold a 64-bit id, nor a C string \u0000, so those are copied from the source. NULL for the rest. */
static const char *source_token(const TcReader *reader, const TcJson *value) {
  bool is_lossy =
      value->type == TC_JSON_NUMBER || (value->type == TC_JSON_STRING && strstr(value->string, TC_UNREPRESENTABLE));
  if (!is_lossy) return NULL;
  const TcSource *source = tc_source_at(&reader->issues->sources, value->at);
  if (!source->is_json || value->at & TC_KEY_BIT) return NULL;
  const char *start = source->text + (value->at - source->base);
  /* A value that was parsed out of a string, as a table's cell can be, has that string's offset. */
  bool is_own_token = value->type == TC_JSON_NUMBER ? *start == '-' || tc_is_digit(*start) : *start == '"';
  return is_own_token ? tc_substring(reader->scratch, start, token_length(start, source->text + source->length)) : NULL;
}

static void put_data(TcText *out, const TcReader *reader, const char *key, const TcJson *value) {
  if (tc_is_container(value)) {
    bool is_list = value->type == TC_JSON_ARRAY;
    tc_put_json(out, key, is_list ? "[" : "{");
    TC_JSON_EACH (member, value) put_data(out, reader, is_list ? NULL : member.key, &member);
    tc_append_char(out, is_list ? ']' : '}');
    return;
  }
  const char *token = source_token(reader, value);
  if (token)
    tc_put_json(out, key, token);
  else
    tc_put_value(out, key, value);
}

const char *tc_read_game_data(TcReader *reader, const TcJson *value) {
  TcText json = {.arena = reader->scratch};
  put_data(&json, reader, NULL, value);
  return tc_substring(reader->arena, json.bytes, json.size);
}
