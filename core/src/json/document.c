#include "json/document.h"

#include "json/byte_runs.h"
#include "json/container.h"
#include "json/lexer.h"
#include "json/parser.h"

static const unsigned char JSON_TYPES[] = {
    [cJSON_NULL] = TC_JSON_NULL,     [cJSON_False] = TC_JSON_BOOLEAN, [cJSON_True] = TC_JSON_BOOLEAN,
    [cJSON_Number] = TC_JSON_NUMBER, [cJSON_String] = TC_JSON_STRING, [cJSON_Array] = TC_JSON_ARRAY,
    [cJSON_Object] = TC_JSON_OBJECT};

static TcJson value_of(const cJSON *node) {
  return (TcJson){.type = JSON_TYPES[node->type],
                  .at = tc_node_offset(node),
                  .key = node->string,
                  .string = node->valuestring,
                  .number = node->type == cJSON_True ? 1 : node->valuedouble,
                  .first_child = node->child};
}

static TcJson unparsed_list(TcArena *arena, TcArena *item_arena, const TcScan *scan, const TcTopMember *member) {
  TcJsonContainer items = {.members = {.count = member->item_count},
                           .scan = scan,
                           .first_item = {.offset = member->value.offset + 1, .index = member->value.index + 1},
                           .item_arena = item_arena};
  return (TcJson){.type = TC_JSON_ARRAY,
                  .at = scan->value_offsets.items[member->value.index],
                  .container = tc_copy(arena, &items, sizeof items)};
}

static const char *key_of(TcArena *arena, const TcScan *scan, const TcTopMember *member) {
  return tc_parse_string(arena, scan->json + member->key_offset, member->value.offset - member->key_offset);
}

/* Parses each member apart, but for the lists. */
static TcJson parse_top_members(TcArena *arena, const TcScan *scan) {
  TcArena *item_arena = tc_arena_child(arena);
  TcJson *members = TC_NEW(arena, TcJson, scan->top_members.count);
  for (int i = 0; i < scan->top_members.count; i++) {
    const TcTopMember *member = &scan->top_members.items[i];
    TcScanPosition position = member->value;
    if (scan->json[position.offset] == '[')
      members[i] = unparsed_list(arena, item_arena, scan, member);
    else
      members[i] = value_of(tc_parse_value(arena, scan, &position));
    members[i].key = key_of(arena, scan, member);
  }
  TcJsonContainer top = {.members = {.items = members, .count = scan->top_members.count}};
  return (TcJson){
      .type = TC_JSON_OBJECT, .at = scan->value_offsets.items[0], .container = tc_copy(arena, &top, sizeof top)};
}

bool tc_parse_document(TcDocument *document, TcArena *arena, TcIssues *issues, TcSource *source) {
  *document = (TcDocument){.source = source};
  const TcScan *scan = tc_scan(arena, issues, source);
  source->is_json = scan != NULL;
  if (!scan) return false;
  if (source->dialect == TC_DIALECT_CONTRACT && scan->top_members.count)
    document->root = parse_top_members(arena, scan);
  else
    document->root = value_of(tc_parse_value(arena, scan, &(TcScanPosition){0}));
  return true;
}

TcJson tc_parse_line(TcArena *arena, TcIssues *issues, const TcSource *line) {
  const TcScan *scan = tc_scan(arena, issues, line);
  return scan ? value_of(tc_parse_value(arena, scan, &(TcScanPosition){0})) : (TcJson){0};
}

TcSource tc_line_at(const TcSource *source, int offset) {
  const unsigned char *text = (const unsigned char *)source->text;
  int start = offset;
  while (start && !tc_is_line_end(text[start - 1])) start--;
  TcSource line = *source;
  line.text += start;
  line.base += (TcSourceOffset)start;
  line.length = tc_skip_to_line_end(text, offset, source->length) - start;
  return line;
}

void tc_parse_lists(TcArena *arena, const TcJson *root) {
  if (!root->container) return;
  TC_EACH (TcJson, member, root->container->members) {
    TcJsonContainer *list = member->container;
    if (!list || !list->scan) continue;
    list->members.items = TC_NEW(arena, TcJson, list->members.count);
    TC_EACH (TcJson, item, list->members) *item = value_of(tc_parse_value(arena, list->scan, &list->first_item));
    list->scan = NULL;
  }
}

TcJsonWalk tc_json_walk(const TcJson *container) {
  const TcJsonContainer *contents = container->container;
  if (!contents) return (TcJsonWalk){.node = container->first_child};
  return (TcJsonWalk){
      .container = contents, .json_offset = contents->first_item.offset, .value_index = contents->first_item.index};
}

static TcJson parse_next_item(TcJsonWalk *walk) {
  const TcJsonContainer *list = walk->container;
  TcScanPosition position = {.offset = walk->json_offset, .index = walk->value_index};
  tc_arena_rewind(list->item_arena, (TcArenaMark){0});
  const cJSON *node = tc_parse_value(list->item_arena, list->scan, &position);
  walk->json_offset = position.offset;
  walk->value_index = position.index;
  return value_of(node);
}

bool tc_json_next(TcJsonWalk *walk, TcJson *item) {
  if (walk->node) {
    *item = value_of(walk->node);
    walk->node = walk->node->next;
    return true;
  }
  if (!walk->container || walk->taken == walk->container->members.count) return false;
  *item = walk->container->scan ? parse_next_item(walk) : walk->container->members.items[walk->taken];
  walk->taken++;
  return true;
}

TcJson tc_json_first(const TcJson *container) {
  TcJsonWalk walk = tc_json_walk(container);
  TcJson first = {0};
  tc_json_next(&walk, &first);
  return first;
}

TcJson tc_json_member(const TcJson *object, const char *key) {
  TC_JSON_EACH (member, object) {
    if (member.key && !strcmp(member.key, key)) return member;
  }
  return (TcJson){0};
}

int tc_json_count(const TcJson *container) {
  if (container->container) return container->container->members.count;
  int count = 0;
  for (const cJSON *node = container->first_child; node; node = node->next) count++;
  return count;
}

/* Steps back from `end` over white space. */
static int trim_end(const char *json, int end) {
  while ((unsigned char)json[end - 1] <= ' ') end--;
  return end;
}

TcMemberTexts tc_member_texts(TcArena *arena, const TcSource *source) {
  TC_ASSERT(source->is_json);
  const TcScan *scan = tc_scan(arena, &(TcIssues){.arena = arena}, source);
  TcMemberTexts texts = {0};
  for (int i = 0; i < scan->top_members.count; i++) {
    const TcTopMember *member = &scan->top_members.items[i];
    int next = i + 1 < scan->top_members.count ? member[1].key_offset : scan->length;
    int delimiter = trim_end(scan->json, next) - 1; /* A comma, or the closing brace. */
    TcMemberText text = {.key = key_of(arena, scan, member),
                         .json = scan->json + member->key_offset,
                         .size = (size_t)(trim_end(scan->json, delimiter) - member->key_offset)};
    *TC_PUSH(arena, texts) = text;
  }
  return texts;
}
