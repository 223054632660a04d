/* Where each value and key of a document starts and ends, for changing its text in place. */
#ifndef TC_JSON_SYNTAX_TREE_H
#define TC_JSON_SYNTAX_TREE_H

#include "base/source.h"

/* Offsets are bytes of the source's text. */
typedef struct TcSyntaxNode {
  const TcSource *source;
  int start, end;
  int key_start, key_end; /* With the quotes. Both are 0 unless it is an object's member. */
  const struct TcSyntaxNode *parent, *first_child, *last_child, *previous, *next;
} TcSyntaxNode;

/* For a contract's source that had no syntax errors. Returns the top value. */
const TcSyntaxNode *tc_syntax_tree(TcArena *arena, const TcSource *source);
/* The value that starts at an offset, or NULL. */
const TcSyntaxNode *tc_node_at(const TcSyntaxNode *root, TcSourceOffset at);

static inline TcSourceOffset tc_offset_of_node(const TcSyntaxNode *node) {
  return node->source->base + (TcSourceOffset)node->start;
}
/* These three take NULL. */
static inline bool tc_is_object_node(const TcSyntaxNode *node) {
  return node && node->source->text[node->start] == '{';
}
static inline bool tc_is_array_node(const TcSyntaxNode *node) { return node && node->source->text[node->start] == '['; }
static inline bool tc_is_string_node(const TcSyntaxNode *node) {
  return node && node->source->text[node->start] == '"';
}

/* NULL unless it is an object's member. */
const char *tc_node_key(TcArena *arena, const TcSyntaxNode *node);
/* A string's value, "" for null, or any other value as it is written. */
const char *tc_node_text(TcArena *arena, const TcSyntaxNode *node);
/* The first offset from `at` on that is not in space or a comment. */
int tc_next_token(TcArena *arena, const TcSource *source, int at);

#endif
