/* Quick ways over what nearly all JSON is made of: spaces, and ASCII strings with no escapes. None reports anything:
 * what they do not take is left to the general path. Private to this folder. */
#ifndef TC_JSON_PLAIN_H
#define TC_JSON_PLAIN_H

#include "base/bytes.h"

#include <stddef.h>

/* These read whole words, so they stop short of a text's end. This is the latest `limit` that they can be given. */
static inline const unsigned char *tc_plain_limit(const unsigned char *text, int length) {
  return length > 16 ? text + length - 16 : text;
}

/* The end of the space at `at`, or else some point of it past `limit`. */
static inline const unsigned char *tc_past_space(const unsigned char *at, const unsigned char *limit) {
  while (*at <= ' ' && at < limit && (*at == '\n' || *at == ' ' || *at == '\r' || *at == '\t')) {
    /* Indentation is half of most files. */
    uint64_t others;
    for (at++; !(others = tc_eight_bytes(at) ^ TC_EACH_BYTE(' ')); at += 8)
      if (at >= limit) return at;
    at += tc_first_byte(others);
  }
  return at;
}

/* The end of the string that opens at `at`, or NULL if it is not plain or runs past `limit`. */
static inline const unsigned char *tc_past_plain_string(const unsigned char *at, const unsigned char *limit) {
  for (at++; at < limit; at += 8) {
    uint64_t word = tc_eight_bytes(at), unusual = tc_bytes_to_escape(word) | (word & TC_EACH_BYTE(0x80));
    if (!unusual) continue;
    at += tc_first_byte(unusual);
    return *at == '"' ? at + 1 : NULL;
  }
  return NULL;
}

typedef struct TcPlainScan {
  const unsigned char *limit;
  int values;                   /* Counts those inside what was taken. */
  const unsigned char *gave_up; /* Where, if it did. */
} TcPlainScan;

/* The end of the list or object that opens at `at`; or NULL if it is not strict JSON of plain strings, simple numbers
 * and literals, within `depth` levels and before the limit. */
const unsigned char *tc_past_plain_container(TcPlainScan *scan, const unsigned char *at, int depth);

#endif
