/* A parsed document. This folder is the only one that knows cJSON. */
#ifndef TC_JSON_DOCUMENT_H
#define TC_JSON_DOCUMENT_H

#include "base/issues.h"

/* U+FFFF, which stands in a string for \u0000 or half a surrogate pair. */
#define TC_UNREPRESENTABLE "\xef\xbf\xbf"

typedef enum TcJsonType {
  TC_JSON_ABSENT,
  TC_JSON_NULL,
  TC_JSON_BOOLEAN,
  TC_JSON_NUMBER,
  TC_JSON_STRING,
  TC_JSON_ARRAY,
  TC_JSON_OBJECT
} TcJsonType;

/* A key or a string can be read in words of eight bytes, up to the one that holds its terminator. */
typedef struct TcJson {
  TcJsonType type;
  TcSourceOffset at;
  const char *key;    /* If it is an object's member. Duplicates are kept. */
  const char *string; /* If it is a string. */
  double number;      /* If it is a number, which may be infinite; 1 or 0 for a boolean. */

  const struct cJSON *first_child; /* Private from here on. */
  const struct TcTopMember *unparsed;
} TcJson;

/* From `offset` on, a byte of the plain text is at `origin` plus its offset. */
typedef struct TcMapping {
  int offset;
  TcSourceOffset origin;
} TcMapping;

/* A source as the strict JSON that cJSON takes. Private to this folder. */
typedef struct TcPlainText {
  const char *bytes;
  int length;
  TC_LIST(TcMapping) mappings; /* In order, from offset 0. */
} TcPlainText;

typedef struct TcDocument {
  TcSource *source;
  TcJson root;

  TcArena *arena, *item_arena; /* Private from here on. */
  TcPlainText plain;
  TcJson *top_members;
  int top_member_count;
} TcDocument;

/* Parses a source that tc_decode_source has filled in. The values live in `arena`, which must not be rewound while they
 * are in use. Returns false after reporting the faults. */
bool tc_parse_document(TcDocument *document, TcArena *arena, TcIssues *issues, TcSource *source);

/* A walk over an array's items or an object's members. In the contract dialect, a list at the top of a document is
 * parsed an item at a time to keep memory small, so such an item lasts only until the next is asked for. */
typedef struct TcJsonWalk {
  TcDocument *document;
  const struct cJSON *node;
  const TcJson *top_member;
  int left, offset;
} TcJsonWalk;

TcJsonWalk tc_json_walk(TcDocument *document, const TcJson *container);
bool tc_json_next(TcJsonWalk *walk, TcJson *item);
int tc_json_count(const TcJson *array);

/* Whether a key is one for people, whose value no rule reads. */
bool tc_is_note_key(const char *key);

/* The value of a string in plain JSON that has been scanned already. */
const char *tc_unquote(TcArena *arena, const char *quoted, int length);

#endif
