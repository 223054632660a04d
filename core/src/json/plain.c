#include "json/plain.h"

#include "base/spelling.h"

#include <string.h>

static const unsigned char *past_digits(const unsigned char *at, const unsigned char *limit) {
  if (!tc_is_digit((char)*at)) return NULL;
  while (at < limit && tc_is_digit((char)*at)) at++;
  return at;
}

/* Whatever follows that is not a comma or a closer, such as an exponent, makes the caller give up. */
static const unsigned char *past_word(const unsigned char *at, const unsigned char *limit) {
  if (!memcmp(at, "true", 4) || !memcmp(at, "null", 4)) return at + 4;
  if (!memcmp(at, "false", 5)) return at + 5;
  at += *at == '-';
  at = *at == '0' ? at + 1 : past_digits(at, limit);
  return at && *at == '.' ? past_digits(at + 1, limit) : at;
}

const unsigned char *tc_past_plain_container(TcPlainScan *scan, const unsigned char *at, int depth) {
  const unsigned char *limit = scan->limit;
  int closer = *at == '{' ? '}' : ']';
  if (!depth) return NULL;
  at = tc_past_space(at + 1, limit);
  if (*at == closer) return at + 1;
  for (;; at = tc_past_space(at + 1, limit)) {
    scan->gave_up = at;
    if (closer == '}') {
      if (*at != '"' || !(at = tc_past_plain_string(at, limit)) || *at != ':') return NULL;
      at += 1 + (at[1] == ' ');
    }
    if (at >= limit) return NULL;
    at = *at == '"'                 ? tc_past_plain_string(at, limit)
         : *at == '{' || *at == '[' ? tc_past_plain_container(scan, at, depth - 1)
                                    : past_word(at, limit);
    if (!at || at >= limit) return NULL;
    scan->values++;
    if (*at == ',') continue;
    at = tc_past_space(at, limit);
    return *at == closer ? at + 1 : NULL;
  }
}
