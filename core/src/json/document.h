/* Parses a document, and walks through its lists and objects.
 *
 * cJSON's tree takes several times the memory of its text. So in a contract, a list at the top such as "npcs" is left
 * unparsed, and a walk through it parses one item at a time. Such an item lasts only until the next is asked for. */
#ifndef TC_JSON_DOCUMENT_H
#define TC_JSON_DOCUMENT_H

#include "base/issues.h"
#include "json/value.h"

typedef struct TcDocument {
  const TcSource *source;
  TcJson root;
} TcDocument;

/* Parses a source that tc_decode_source has filled in. The values live in `arena`, which must not be rewound while they
 * are in use. Returns false after reporting the syntax errors. */
bool tc_parse_document(TcDocument *document, TcArena *arena, TcIssues *issues, TcSource *source);

/* Parses a line from tc_line_at, or any other source, wholly into an arena that may be rewound. The value is
 * TC_JSON_ABSENT after the syntax errors have been reported. */
TcJson tc_parse_line(TcArena *arena, TcIssues *issues, const TcSource *line);
/* The line of a source that holds an offset in its text, without its line end, as a source with the same offsets. */
TcSource tc_line_at(const TcSource *source, int offset);

/* Parses the lists that were left unparsed, so that their items last as long as `arena`. */
void tc_parse_lists(TcArena *arena, const TcJson *root);

/* A position among a list's items or an object's members. Its members are private. */
typedef struct TcJsonWalk {
  const struct cJSON *node;
  const struct TcJsonContainer *container;
  int taken, json_offset, value_index;
} TcJsonWalk;

/* Any other value has nothing to walk through. */
TcJsonWalk tc_json_walk(const TcJson *container);
/* Returns false at the end. */
bool tc_json_next(TcJsonWalk *walk, TcJson *item);
/* The first item or member, which is TC_JSON_ABSENT if there is none. */
TcJson tc_json_first(const TcJson *container);
/* The first member with exactly this key, or the same absent value. */
TcJson tc_json_member(const TcJson *object, const char *key);
/* How many items or members a walk would give. */
int tc_json_count(const TcJson *container);

/* Loops over a list's items or an object's members, as the TcJson `item`. The outer loop only declares that, and runs
 * once. */
#define TC_JSON_EACH(item, container)                                                                                  \
  /* NOLINTNEXTLINE(bugprone-macro-parentheses): a name */                                                             \
  for (TcJson item, *item##_once = &(item); item##_once; item##_once = NULL)                                           \
    for (TcJsonWalk item##_walk = tc_json_walk(container); tc_json_next(&item##_walk, &(item));)

/* A member of a document's top-level object. */
typedef struct TcMemberText {
  const char *key;
  const char *json; /* The key and the value as strict JSON, laid out as they were written. It has no terminator. */
  size_t size;
} TcMemberText;

typedef TC_LIST(TcMemberText) TcMemberTexts;

/* For a source that had no syntax errors. Comments are dropped, and a large note is emptied. */
TcMemberTexts tc_member_texts(TcArena *arena, const TcSource *source);

#endif
