/* A JSON value as the rest of the core sees it: its type, its content, and where it is written. It hides cJSON's nodes.
 * json/document.h makes values, and walks through lists and objects. */
#ifndef TC_JSON_VALUE_H
#define TC_JSON_VALUE_H

#include "base/source.h"
#include "base/spelling.h"

/* U+FFFF, which stands in a string for \u0000 or half a surrogate pair. A C string can hold neither. */
#define TC_UNREPRESENTABLE "\xef\xbf\xbf"

/* Snapshots' checksums depend on these numbers. */
typedef enum TcJsonType {
  TC_JSON_ABSENT,
  TC_JSON_NULL,
  TC_JSON_BOOLEAN,
  TC_JSON_NUMBER,
  TC_JSON_STRING,
  TC_JSON_ARRAY,
  TC_JSON_OBJECT
} TcJsonType;

typedef struct TcJson {
  TcJsonType type;
  TcSourceOffset at;
  const char *key;    /* If it is an object's member. Duplicates are kept. */
  const char *string; /* If it is a string. */
  double number;      /* If it is a number, which may be infinite; 1 or 0 for a boolean. */

  /* Private to json/document.c. */
  const struct cJSON *first_child;
  const struct TcJsonParts *parts;
} TcJson;

/* Whether a key marks a note for people, whose value no rule reads. */
static inline bool tc_is_note_key(const char *key) {
  if (*key == '$' || *key == '_' || (tc_lower(*key) == 'x' && key[1] == '-')) return true;
  return tc_same_word(key, "name") || tc_same_word(key, "description") || tc_same_word(key, "notes");
}

#endif
