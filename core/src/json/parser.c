#include "json/parser.h"

#include "base/decimal.h"
#include "base/sort.h"
#include "json/plain.h"

#include <stdlib.h>

/* cJSON is compiled here, so that its parser can be called with hooks of its own and without the global ones or the
 * global error pointer, which would race. It spends half its time in strtod, so it gets ours. */
#define strtod tc_parse_decimal
/* It tries every value against null, false and true, which the first byte settles. */
#undef strncmp
#define strncmp(text, word, size) (*(text) != *(word) || strncmp(text, word, size))
/* Here four of its functions have `cjson_` before their names, and its calls to them reach our wrappers below. */
#include <cjson_wrapped.c> /* NOLINT(bugprone-suspicious-include) */

#ifdef __GNUC__
#define OUT_OF_LINE __attribute__((noinline))
#else
#define OUT_OF_LINE
#endif

typedef struct {
  parse_buffer buffer; /* First, so that the wrappers can find the rest. */
  const unsigned char *limit;
  const TcMapping *next_mapping, *end_of_mappings;
  TcSourceOffset origin; /* The place of offset 0, as far as the next mapping. */
} Parser;

/* cJSON's hooks take no context. */
static _Thread_local TcArena *parsing_arena;

/* In whole words, because strings are read so. */
static inline void *allocate_for_cjson(size_t size) { return tc_allocate(parsing_arena, (size + 7) & ~(size_t)7); }
static void leave_to_arena(void *block) { (void)block; }

/* A direct call and a known size, where cJSON's own goes through its hooks. */
static inline cJSON *cJSON_New_Item(const internal_hooks *const hooks) {
  (void)hooks;
  cJSON *node = tc_allocate(parsing_arena, sizeof *node);
  *node = (cJSON){0};
  return node;
}

OUT_OF_LINE static parse_buffer *skip_indentation(parse_buffer *buffer) {
  const unsigned char *at = buffer_at_offset(buffer), *limit = ((Parser *)buffer)->limit;
  if (at < limit) at = tc_past_space(at, limit);
  buffer->offset = (size_t)(at - buffer->content);
  return at < limit ? buffer : cjson_buffer_skip_whitespace(buffer);
}

/* It is called only inside a list or an object, so a byte is left: the closer. */
static inline parse_buffer *buffer_skip_whitespace(parse_buffer *const buffer) {
  const unsigned char *at = buffer_at_offset(buffer);
  if (*at > ' ') return buffer;
  if (at[1] <= ' ') return skip_indentation(buffer);
  buffer->offset++;
  return buffer;
}

static cJSON_bool parse_string(cJSON *const item, parse_buffer *const buffer) {
  const Parser *parser = (Parser *)buffer;
  const unsigned char *quote = buffer_at_offset(buffer), *end = tc_past_plain_string(quote, parser->limit);
  if (!end) return cjson_parse_string(item, buffer);
  size_t length = (size_t)(end - quote) - 2;
  char *string = allocate_for_cjson(length + 1);
  for (size_t i = 0; i <= length; i += 8) memcpy(string + i, quote + 1 + i, 8);
  string[length] = '\0';
  item->type = cJSON_String;
  item->valuestring = string;
  buffer->offset += length + 2;
  return true;
}

static cJSON_bool parse_value(cJSON *const item, parse_buffer *const buffer) {
  Parser *parser = (Parser *)buffer;
  int offset = (int)buffer->offset;
  for (; parser->next_mapping < parser->end_of_mappings && parser->next_mapping->offset <= offset;
       parser->next_mapping++)
    parser->origin = parser->next_mapping->origin;
  TcSourceOffset at = parser->origin + (TcSourceOffset)offset;
  bool is_parsed = *buffer_at_offset(buffer) == '"' ? parse_string(item, buffer) : cjson_parse_value(item, buffer);
  item->valueint = (int)at;
  return is_parsed;
}

static const TcMapping *mapping_at(const TcPlainText *text, int offset) {
  return &text->mappings.items[TC_UPPER_BOUND(text->mappings, offset, offset) - 1];
}

TcSourceOffset tc_place_in_source(const TcPlainText *text, int offset) {
  return mapping_at(text, offset)->origin + (TcSourceOffset)offset;
}

const cJSON *tc_parse_tree(TcArena *arena, const TcPlainText *text, int *offset) {
  const unsigned char *bytes = (const unsigned char *)text->bytes;
  while (bytes[*offset] == ',' || bytes[*offset] <= ' ') ++*offset;
  Parser parser = {
      .buffer = {.content = bytes,
                 .length = (size_t)text->length,
                 .offset = (size_t)*offset,
                 .depth = 0,
                 .hooks = {.allocate = allocate_for_cjson, .deallocate = leave_to_arena, .reallocate = NULL}},
      .limit = tc_plain_limit(bytes, text->length),
      .next_mapping = mapping_at(text, *offset),
      .end_of_mappings = text->mappings.items + text->mappings.count};
  parsing_arena = arena;
  cJSON *node = cJSON_New_Item(NULL);
  /* The scanner has vouched for the text, and an allocation never returns NULL. */
  if (!parse_value(node, &parser.buffer)) abort();
  *offset = (int)parser.buffer.offset;
  return node;
}
