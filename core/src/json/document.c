#include "json/document.h"

#include "base/decimal.h"
#include "json/scanner.h"

#include <stdlib.h>

/* cJSON is compiled here, unchanged, so that its parser can be called with hooks of its own and without the global
 * ones or the global error pointer, which would race. It spends half its time in strtod, so it gets ours. */
#include <cjson_prefix.h>
#define strtod tc_parse_decimal
/* It tries every value against null, false and true, which the first byte settles. */
#undef strncmp
#define strncmp(text, word, size) (*(text) != *(word) || strncmp(text, word, size))
#include <cJSON.c> /* NOLINT(bugprone-suspicious-include) */

/* cJSON's hooks take no context. */
static _Thread_local TcArena *parsing_arena;

static void *allocate_for_cjson(size_t size) { return tc_allocate(parsing_arena, size); }
static void leave_to_arena(void *block) { (void)block; }

/* Parses the value after any space and commas at `*offset`, and moves past it. */
static cJSON *parse_at(TcArena *arena, const char *text, int length, int *offset) {
  while (text[*offset] == ',' || (unsigned char)text[*offset] <= ' ') ++*offset;
  parse_buffer buffer = {
      (const unsigned char *)text, (size_t)length, (size_t)*offset, 0, {allocate_for_cjson, leave_to_arena, NULL}};
  cJSON *node = TC_NEW(arena, cJSON, 1);
  parsing_arena = arena;
  /* The scanner has vouched for the text, and an allocation never returns NULL. */
  if (!parse_value(node, &buffer)) abort();
  *offset = (int)buffer.offset;
  return node;
}

const char *tc_unquote(TcArena *arena, const char *quoted, int length) {
  int offset = 0;
  return parse_at(arena, quoted, length, &offset)->valuestring;
}

/* Keeps each value's place in valueint, which is otherwise unused because it saturates. */
static int note_places(const TcDocument *document, cJSON *node, int next_start) {
  node->valueint = (int)document->source->base + document->starts[next_start++];
  for (cJSON *child = node->child; child; child = child->next) next_start = note_places(document, child, next_start);
  return next_start;
}

static TcJsonType type_of(const cJSON *node) {
  switch (node->type) {
  case cJSON_String: return TC_JSON_STRING;
  case cJSON_Number: return TC_JSON_NUMBER;
  case cJSON_Object: return TC_JSON_OBJECT;
  case cJSON_Array: return TC_JSON_ARRAY;
  case cJSON_NULL: return TC_JSON_NULL;
  default: return TC_JSON_BOOLEAN;
  }
}

static TcJson view_of(const cJSON *node) {
  double number = node->type == cJSON_True ? 1 : node->valuedouble;
  return (TcJson){type_of(node), (TcAt)node->valueint, node->string, node->valuestring, number, node->child};
}

static TcJson parse_placed(TcDocument *document, TcArena *arena, int *offset, int *next_start) {
  cJSON *node = parse_at(arena, document->plain, document->plain_length, offset);
  *next_start = note_places(document, node, *next_start);
  return view_of(node);
}

static TcJson parse_top_member(TcDocument *document, const TcTopMember *member) {
  int offset = member->value, next_start = member->first_start;
  TcJson value = {TC_JSON_ARRAY, document->source->base + (TcAt)document->starts[next_start], .unparsed = member};
  if (document->plain[offset] != '[') value = parse_placed(document, document->arena, &offset, &next_start);
  value.key = tc_unquote(document->arena, document->plain + member->key, member->value - member->key);
  return value;
}

bool tc_parse_document(TcDocument *document, TcArena *arena, TcIssues *issues, TcSource *source) {
  TcScanner scanner = {source, arena, issues};
  *document = (TcDocument){.source = source, .arena = arena};
  source->is_json = tc_scan(&scanner);
  if (!source->is_json) return false;
  document->plain = scanner.plain.bytes ? scanner.plain.bytes : source->text;
  document->plain_length = scanner.plain.bytes ? (int)scanner.plain.size : source->length;
  document->starts = scanner.starts.items;

  if (source->dialect != TC_DIALECT_CONTRACT || !scanner.top_members.count) {
    int offset = 0, next_start = 0;
    document->root = parse_placed(document, arena, &offset, &next_start);
    return true;
  }
  document->root = (TcJson){TC_JSON_OBJECT, source->base + (TcAt)document->starts[0]};
  document->item_arena = tc_arena_child(arena);
  document->top_member_count = scanner.top_members.count;
  document->top_members = TC_NEW(arena, TcJson, scanner.top_members.count);
  for (int i = 0; i < scanner.top_members.count; i++)
    document->top_members[i] = parse_top_member(document, &scanner.top_members.items[i]);
  return true;
}

TcJsonWalk tc_json_walk(TcDocument *document, const TcJson *container) {
  const TcTopMember *list = container->unparsed;
  if (list) return (TcJsonWalk){document, NULL, NULL, list->item_count, list->value + 1, list->first_start + 1};
  if (container->at == document->root.at && document->top_members)
    return (TcJsonWalk){document, NULL, document->top_members, document->top_member_count};
  return (TcJsonWalk){document, container->first_child};
}

bool tc_json_next(TcJsonWalk *walk, TcJson *item) {
  if (walk->node) {
    *item = view_of(walk->node);
    walk->node = walk->node->next;
    return true;
  }
  if (!walk->left) return false;
  walk->left--;
  if (walk->top_member) {
    *item = *walk->top_member++;
  } else {
    tc_arena_rewind(walk->document->item_arena, (TcArenaMark){0});
    *item = parse_placed(walk->document, walk->document->item_arena, &walk->offset, &walk->next_start);
  }
  return true;
}

int tc_json_count(const TcJson *array) {
  int count = array->unparsed ? array->unparsed->item_count : 0;
  for (const cJSON *node = array->first_child; node; node = node->next) count++;
  return count;
}

bool tc_is_note_key(const char *key) {
  return *key == '$' || *key == '_' || (tc_lower(*key) == 'x' && key[1] == '-') || tc_same_word(key, "name") ||
         tc_same_word(key, "description") || tc_same_word(key, "notes");
}
