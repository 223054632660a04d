#include "import/stardew/json_values.h"

#include <math.h>

/* A character of this many bytes in UTF-8 is escaped as a surrogate pair. */
enum { LONGEST_CHARACTER = 4 };
/* As in \n, and in \u00e9. */
enum { SHORT_ESCAPE_LENGTH = 2, UNICODE_ESCAPE_LENGTH = 6 };

TcJson tc_sdv_json_member(const TcJson *object, const char *name) {
  TcJson found = {0};
  TC_JSON_EACH (member, object)
    if (member.key && tc_equal_ignoring_case(member.key, name)) found = member;
  return found;
}

const char *tc_sdv_json_text(SdvMod *mod, const TcJson *value) {
  if (value->type == TC_JSON_STRING) return value->string;
  if (value->type == TC_JSON_BOOLEAN) return value->number != 0 ? "true" : "false";
  if (value->type == TC_JSON_NUMBER && isfinite(value->number))
    return tc_arena_format(mod->arena, "%s", TC_NUMBER(value->number));
  return "";
}

const char *tc_sdv_member_text(SdvMod *mod, const TcJson *object, const char *name) {
  TcJson value = tc_sdv_json_member(object, name);
  return tc_sdv_json_text(mod, &value);
}

bool tc_sdv_member_is_true(SdvMod *mod, const TcJson *object, const char *name) {
  return tc_equal_ignoring_case(tc_sdv_member_text(mod, object, name), "true");
}

bool tc_sdv_is_given(const TcJson *value) {
  if (value->type == TC_JSON_ARRAY || value->type == TC_JSON_OBJECT) return tc_json_first(value).type != TC_JSON_ABSENT;
  return value->type != TC_JSON_ABSENT && value->type != TC_JSON_NULL;
}

/* How many bytes of the file, from `written` on, stand for one character of `decoded_length` bytes. */
static int written_length(const char *written, int decoded_length) {
  if (written[0] != '\\') return tc_character_length((unsigned char)written[0]);
  if (written[1] != 'u') return SHORT_ESCAPE_LENGTH;
  return decoded_length == LONGEST_CHARACTER ? 2 * UNICODE_ESCAPE_LENGTH : UNICODE_ESCAPE_LENGTH;
}

/* Walks through a string and its literal in the file side by side. */
static void map_string(const TcIssues *issues, const TcJson *value, SdvSpan *origins) {
  const TcSource *source = tc_source_at(&issues->sources, value->at);
  int offset = (int)(value->at - source->base);
  offset += tc_character_length((unsigned char)source->text[offset]); /* The opening quote, which may be a curly one. */
  for (const char *character = value->string; *character;) {
    int length = tc_character_length((unsigned char)*character);
    SdvSpan origin = {.at = source->base + (TcSourceOffset)offset,
                      .length = written_length(source->text + offset, length)};
    for (int i = 0; i < length; i++) *origins++ = origin;
    character += length;
    offset += origin.length;
  }
}

SdvMappedText tc_sdv_json_mapped_text(SdvMod *mod, const TcJson *value) {
  const char *text = tc_sdv_json_text(mod, value);
  size_t length = strlen(text);
  SdvSpan *origins = TC_NEW(mod->arena, SdvSpan, length + 1);
  if (value->type == TC_JSON_STRING)
    map_string(mod->issues, value, origins);
  else
    for (size_t i = 0; i < length; i++) origins[i].at = value->at;
  return (SdvMappedText){.text = text, .origins = origins};
}
