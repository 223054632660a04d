#include "contract/unreal_text.h"

enum { MAX_DEPTH = 16 };

typedef struct {
  TcArena *arena;
  const char *next;
  TcSourceOffset at;
} Parser;

static bool take(Parser *parser, char c) {
  while (*parser->next == ' ') parser->next++;
  if (*parser->next != c) return false;
  parser->next++;
  return true;
}

/* After the opening quote. NULL if it is not closed. */
static const char *parse_quoted(Parser *parser) {
  TcText text = {.arena = parser->arena};
  for (; *parser->next != '"'; parser->next++) {
    if (*parser->next == '\\') parser->next++;
    if (!*parser->next) return NULL;
    tc_append_char(&text, *parser->next);
  }
  parser->next++;
  return tc_text_string(&text);
}

/* Brackets and quotes inside it are its own, as in NSLOCTEXT("a", "b", "c"). */
static const char *parse_bare(Parser *parser) {
  const char *start = parser->next;
  for (int depth = 0; *parser->next && (depth || !strchr(",)=", *parser->next));) {
    char c = *parser->next++;
    depth += (c == '(') - (c == ')');
    if (c == '"' && !parse_quoted(parser)) return NULL;
  }
  return tc_substring(parser->arena, start, (size_t)(parser->next - start));
}

static bool parse_value(Parser *parser, int depth, TcJson *value);

/* After the opening bracket. The first item decides whether it is a struct or an array. */
static bool parse_items(Parser *parser, int depth, TcJson *container) {
  *container = tc_new_array(parser->arena, parser->at);
  if (take(parser, ')')) return true;
  do {
    TcJson item;
    if (!parse_value(parser, depth, &item)) return false;
    const char *key = item.type == TC_JSON_STRING && take(parser, '=') ? item.string : NULL;
    if (key && !parse_value(parser, depth, &item)) return false;
    if (key && !tc_json_count(container)) container->type = TC_JSON_OBJECT;
    if ((key != NULL) != (container->type == TC_JSON_OBJECT)) return false;
    tc_json_add(parser->arena, container, key, item);
  } while (take(parser, ','));
  return take(parser, ')');
}

static bool parse_value(Parser *parser, int depth, TcJson *value) {
  if (take(parser, '(')) return depth < MAX_DEPTH && parse_items(parser, depth + 1, value);
  *value = tc_new_string(take(parser, '"') ? parse_quoted(parser) : parse_bare(parser), parser->at);
  return value->string != NULL;
}

TcJson tc_from_unreal_text(TcArena *arena, const TcJson *value) {
  if (value->type != TC_JSON_STRING || *value->string != '(') return *value;
  Parser parser = {.arena = arena, .next = value->string, .at = value->at};
  TcJson parsed;
  if (!parse_value(&parser, 0, &parsed) || !take(&parser, '\0')) return *value;
  parsed.key = value->key;
  return parsed;
}
