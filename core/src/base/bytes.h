/* Looking at eight bytes at once. A mask has the top bit set in the first byte that matches; later bits mean nothing.
 */
#ifndef TC_BASE_BYTES_H
#define TC_BASE_BYTES_H

#include <stdint.h>

#define TC_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The first byte is the lowest, on any machine. Compilers make this one load. */
static inline uint32_t tc_four_bytes(const void *at) {
  const unsigned char *b = at;
  return b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

static inline uint64_t tc_eight_bytes(const void *at) {
  return tc_four_bytes(at) | (uint64_t)tc_four_bytes((const char *)at + 4) << 32;
}

static inline uint64_t tc_bytes_below(uint64_t word, int limit) {
  return (word - TC_EACH_BYTE(limit)) & ~word & TC_EACH_BYTE(0x80);
}

/* Those that cannot stand as they are in a JSON string. */
static inline uint64_t tc_bytes_to_escape(uint64_t word) {
  return tc_bytes_below(word, ' ') | tc_bytes_below(word ^ TC_EACH_BYTE('"'), 1) |
         tc_bytes_below(word ^ TC_EACH_BYTE('\\'), 1);
}

/* The index of the lowest bit that is set. There must be one. */
static inline int tc_lowest_bit(uint64_t mask) {
#ifdef __GNUC__
  return __builtin_ctzll(mask);
#else
  int index = 0;
  for (; !(mask & 1); mask >>= 1) index++;
  return index;
#endif
}

/* The index of the first byte that is not zero. There must be one. */
static inline int tc_first_byte(uint64_t mask) { return tc_lowest_bit(mask) >> 3; }

static inline int tc_skip_spaces(const unsigned char *text, int at, int length) {
  for (; at + 8 <= length; at += 8) {
    uint64_t others = tc_eight_bytes(text + at) ^ TC_EACH_BYTE(' ');
    if (others) return at + tc_first_byte(others);
  }
  while (at < length && text[at] == ' ') at++;
  return at;
}

static inline int tc_skip_plain_ascii(const unsigned char *text, int at, int length) {
  for (; at + 8 <= length; at += 8) {
    uint64_t word = tc_eight_bytes(text + at), others = tc_bytes_to_escape(word) | (word & TC_EACH_BYTE(0x80));
    if (others) return at + tc_first_byte(others);
  }
  while (at < length && text[at] >= ' ' && text[at] < 0x80 && text[at] != '"' && text[at] != '\\') at++;
  return at;
}

#endif
