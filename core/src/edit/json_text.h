/* Changes JSON text in place. What is added is laid out as its neighbours are, and all else, comments too, stays. */
#ifndef TC_EDIT_JSON_TEXT_H
#define TC_EDIT_JSON_TEXT_H

#include "edit/draft.h"
#include "json/build.h"

/* A value that is written as this very text. */
static inline TcJson tc_verbatim(const char *json) { return (TcJson){.type = TC_JSON_ABSENT, .string = json}; }
/* A new object that is written a member to a line if `model`, which may be NULL, is. */
TcJson tc_object_like(TcArena *arena, const TcSyntaxNode *model);
/* On one line. */
const char *tc_json_text(TcArena *arena, const TcJson *value);

void tc_replace_value(TcDraft *draft, const TcSyntaxNode *node, const TcJson *value);
void tc_replace_key(TcDraft *draft, const TcSyntaxNode *member, const char *key);
/* Adds a member or, with a NULL key, an item. `after` is NULL only in an empty container. */
void tc_insert_value(TcDraft *draft, const TcSyntaxNode *container, const TcSyntaxNode *after, const char *key,
                     const TcJson *value);
void tc_remove_value(TcDraft *draft, const TcSyntaxNode *node);
/* Puts a value that stands for a list of one in brackets. */
void tc_wrap_in_list(TcDraft *draft, const TcSyntaxNode *node);

#endif
