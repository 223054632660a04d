/* A JSON value as the rest of the core sees it: its type, its content, and where it is written. It hides cJSON's nodes.
 * json/document.h parses values, and walks through lists and objects. json/build.h makes them from other things. */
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

  /* Private to this folder. */
  const struct cJSON *first_child;
  struct TcJsonContainer *container;
} TcJson;

static inline bool tc_is_container(const TcJson *value) {
  return value->type == TC_JSON_ARRAY || value->type == TC_JSON_OBJECT;
}

/* Whether a key marks a note for people, whose value no rule reads. */
static inline bool tc_is_note_key(const char *key) {
  if (*key == '$' || *key == '_' || (tc_lower(*key) == 'x' && key[1] == '-')) return true;
  return tc_same_word(key, "name") || tc_same_word(key, "description") || tc_same_word(key, "notes");
}

#endif
