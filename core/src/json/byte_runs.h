/* Skips runs of ordinary bytes, eight at a time. Byte by byte, `validate` of 1,000 NPCs takes 17% longer.
 *
 * Each function takes an offset in a text, and returns that of the first byte from there on that is not part of the
 * run, or `length`. The arithmetic on words is from "Hacker's Delight", section 6-1. Private to this folder. */
#ifndef TC_JSON_BYTE_RUNS_H
#define TC_JSON_BYTE_RUNS_H

#include <stdint.h>

#define TC_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))
#define TC_TOP_BITS TC_EACH_BYTE(0x80)

/* The first byte is the lowest, on any machine. Compilers make this one load. */
static inline uint64_t tc_eight_bytes(const unsigned char *b) {
  return b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 |
         (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

/* Marks the first byte that is below `limit` with its top bit. Later marks mean nothing. */
static inline uint64_t tc_mark_below(uint64_t word, int limit) {
  return (word - TC_EACH_BYTE(limit)) & ~word & TC_TOP_BITS;
}

static inline uint64_t tc_mark_equal(uint64_t word, int byte) { return tc_mark_below(word ^ TC_EACH_BYTE(byte), 1); }

/* The index of the first byte that is not zero. There must be one. */
static inline int tc_first_marked(uint64_t marks) {
#ifdef __GNUC__
  return __builtin_ctzll(marks) / 8;
#else
  int index = 0;
  for (; !(marks & 0xff); marks >>= 8) index++;
  return index;
#endif
}

static inline int tc_skip_spaces(const unsigned char *text, int at, int length) {
  for (; at + 8 <= length; at += 8) {
    uint64_t others = tc_eight_bytes(text + at) ^ TC_EACH_BYTE(' ');
    if (others) return at + tc_first_marked(others);
  }
  while (at < length && text[at] == ' ') at++;
  return at;
}

static inline int tc_skip_ascii(const unsigned char *text, int at, int length) {
  while (at + 16 <= length && !((tc_eight_bytes(text + at) | tc_eight_bytes(text + at + 8)) & TC_TOP_BITS)) at += 16;
  while (at < length && text[at] < 0x80) at++;
  return at;
}

static inline int tc_skip_to_line_end(const unsigned char *text, int at, int length) {
  for (; at + 8 <= length; at += 8) {
    uint64_t word = tc_eight_bytes(text + at), ends = tc_mark_equal(word, '\n') | tc_mark_equal(word, '\r');
    if (ends) return at + tc_first_marked(ends);
  }
  while (at < length && text[at] != '\n' && text[at] != '\r') at++;
  return at;
}

/* The ASCII that stands for itself in a JSON string: all but control characters, the quote and the backslash. */
static inline int tc_skip_plain_ascii(const unsigned char *text, int at, int length) {
  for (; at + 8 <= length; at += 8) {
    uint64_t word = tc_eight_bytes(text + at);
    uint64_t others =
        tc_mark_below(word, ' ') | tc_mark_equal(word, '"') | tc_mark_equal(word, '\\') | (word & TC_TOP_BITS);
    if (others) return at + tc_first_marked(others);
  }
  while (at < length && text[at] >= ' ' && text[at] < 0x80 && text[at] != '"' && text[at] != '\\') at++;
  return at;
}

#endif
