#include "json/document.h"

#include "json/parser.h"
#include "json/scanner.h"

const char *tc_unquote(TcArena *arena, const char *quoted, int length) {
  int offset = 0;
  return tc_parse_tree(
             arena,
             &(TcPlainText){.bytes = quoted, .length = length, .mappings = {.items = &(TcMapping){0}, .count = 1}},
             &offset)
      ->valuestring;
}

static TcJsonType type_of(const cJSON *node) {
  static const uint8_t types[] = {
      [cJSON_False] = TC_JSON_BOOLEAN, [cJSON_True] = TC_JSON_BOOLEAN,  [cJSON_NULL] = TC_JSON_NULL,
      [cJSON_Number] = TC_JSON_NUMBER, [cJSON_String] = TC_JSON_STRING, [cJSON_Array] = TC_JSON_ARRAY,
      [cJSON_Object] = TC_JSON_OBJECT};
  return (TcJsonType)types[node->type];
}

static TcJson view_of(const cJSON *node) {
  double number = node->type == cJSON_True ? 1 : node->valuedouble;
  return (TcJson){.type = type_of(node),
                  .at = (TcSourceOffset)node->valueint,
                  .key = node->string,
                  .string = node->valuestring,
                  .number = number,
                  .first_child = node->child};
}

static TcJson parse_top_member(TcDocument *document, const TcTopMember *member) {
  const TcPlainText *plain = &document->plain;
  int offset = member->value;
  TcJson value = {.type = TC_JSON_ARRAY, .at = tc_place_in_source(plain, offset), .unparsed = member};
  if (plain->bytes[offset] != '[') value = view_of(tc_parse_tree(document->arena, plain, &offset));
  value.key = tc_unquote(document->arena, plain->bytes + member->key, member->value - member->key);
  return value;
}

bool tc_parse_document(TcDocument *document, TcArena *arena, TcIssues *issues, TcSource *source) {
  TcScanner scanner = {.source = source, .arena = arena, .issues = issues};
  *document = (TcDocument){.source = source, .arena = arena};
  source->is_json = tc_scan(&scanner);
  if (!source->is_json) return false;
  document->plain = scanner.result;

  if (source->dialect != TC_DIALECT_CONTRACT || !scanner.top_members.count) {
    document->root = view_of(tc_parse_tree(arena, &document->plain, &scanner.root));
    return true;
  }
  document->root = (TcJson){.type = TC_JSON_OBJECT, .at = tc_place_in_source(&document->plain, scanner.root)};
  document->item_arena = tc_arena_child(arena);
  document->top_member_count = scanner.top_members.count;
  document->top_members = TC_NEW(arena, TcJson, scanner.top_members.count);
  for (int i = 0; i < scanner.top_members.count; i++)
    document->top_members[i] = parse_top_member(document, &scanner.top_members.items[i]);
  return true;
}

TcJsonWalk tc_json_walk(TcDocument *document, const TcJson *container) {
  const TcTopMember *list = container->unparsed;
  if (list)
    return (TcJsonWalk){
        .document = document, .node = NULL, .top_member = NULL, .left = list->item_count, .offset = list->value + 1};
  if (container->at == document->root.at && document->top_members)
    return (TcJsonWalk){
        .document = document, .node = NULL, .top_member = document->top_members, .left = document->top_member_count};
  return (TcJsonWalk){.document = document, .node = container->first_child};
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
    *item = view_of(tc_parse_tree(walk->document->item_arena, &walk->document->plain, &walk->offset));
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
