#include "json/syntax_tree.h"

#include "json/lexer.h"
#include "json/parser.h"

typedef struct {
  TcArena *arena;
  const TcSource *source;
  /* At each depth, the first and the last value so far in the container that is open there. */
  TcSyntaxNode *first[TC_MAX_DEPTH + 2], *last[TC_MAX_DEPTH + 2];
} Builder;

/* A container is visited after its contents. */
static void add_node(void *context, TcScannedValue value) {
  Builder *builder = context;
  int depth = value.depth;
  TcSyntaxNode *node = TC_NEW(builder->arena, TcSyntaxNode, 1);
  *node = (TcSyntaxNode){.source = builder->source,
                         .start = value.start,
                         .end = value.end,
                         .key_start = depth ? value.path[depth - 1].key_start : 0,
                         .key_end = depth ? value.path[depth - 1].key_end : 0,
                         .first_child = builder->first[depth + 1],
                         .last_child = builder->last[depth + 1],
                         .previous = builder->last[depth]};
  for (TcSyntaxNode *child = builder->first[depth + 1]; child; child = (TcSyntaxNode *)child->next)
    child->parent = node;
  builder->first[depth + 1] = builder->last[depth + 1] = NULL;
  if (builder->last[depth])
    builder->last[depth]->next = node;
  else
    builder->first[depth] = node;
  builder->last[depth] = node;
}

const TcSyntaxNode *tc_syntax_tree(TcArena *arena, const TcSource *source) {
  Builder builder = {.arena = arena, .source = source};
  tc_visit_values(arena, source, add_node, &builder);
  return builder.first[0];
}

const TcSyntaxNode *tc_node_at(const TcSyntaxNode *root, TcSourceOffset at) {
  int offset = (int)((at & ~TC_KEY_BIT) - root->source->base);
  const TcSyntaxNode *node = root;
  while (node && node->start < offset) node = offset < node->end ? node->first_child : node->next;
  return node && node->start == offset ? node : NULL;
}

const char *tc_node_key(TcArena *arena, const TcSyntaxNode *node) {
  if (!node->key_end) return NULL;
  TcText json = tc_scan_key(arena, node->source, &(TcPathStep){.key_start = node->key_start, .key_end = node->key_end});
  return tc_parse_string(arena, json.bytes, (int)json.size);
}

const char *tc_node_text(TcArena *arena, const TcSyntaxNode *node) {
  if (tc_is_string_node(node))
    return tc_node_key(arena, &(TcSyntaxNode){.source = node->source, .key_start = node->start, .key_end = node->end});
  const char *text = tc_substring(arena, node->source->text + node->start, (size_t)(node->end - node->start));
  return strcmp(text, "null") ? text : "";
}

int tc_next_token(TcArena *arena, const TcSource *source, int at) {
  TcLexer lexer = tc_lexer(source, arena, &(TcIssues){.arena = arena});
  lexer.at = lexer.copied = at;
  tc_skip_space(&lexer);
  return lexer.at;
}
