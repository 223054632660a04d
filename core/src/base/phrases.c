#include "base/phrases.h"

#include "base/decimal.h"
#include "base/text.h"

static const char UNNAMED[] = "(unnamed)";

/* Writes text and a terminator at `end`. Returns the new end. */
static char *append(char *end, const char *text) {
  size_t length = strlen(text);
  return (char *)memcpy(end, text, length + 1) + length;
}

/* The cut falls between two characters. */
static char *append_shortened(char *end, const char *text) {
  size_t length = 0;
  while (text[length] && length < TC_LONGEST_QUOTE) length++;
  while (length < TC_LONGEST_QUOTE + 3 && tc_is_continuation_byte(text[length])) length++;
  memcpy(end, text, length);
  return append(end + length, text[length] ? "..." : "");
}

const char *tc_quote(TcPhrase *phrase, const char *text) {
  if (!text) return UNNAMED;
  phrase->text[0] = '"';
  append(append_shortened(phrase->text + 1, text), "\"");
  return phrase->text;
}

const char *tc_shorten(TcPhrase *phrase, const char *text) {
  if (!text) return UNNAMED;
  append_shortened(phrase->text, text);
  return phrase->text;
}

const char *tc_clock_phrase(TcPhrase *phrase, int minutes) {
  TC_ASSERT(minutes >= 0 && minutes < 100 * 60);
  int hour = minutes / 60, minute = minutes % 60;
  char clock[] = {(char)('0' + hour / 10),   (char)('0' + hour % 10),   ':',
                  (char)('0' + minute / 10), (char)('0' + minute % 10), '\0'};
  return memcpy(phrase->text, clock, sizeof clock);
}

const char *tc_minutes_phrase(TcPhrase *phrase, int count) {
  append(phrase->text + tc_format_decimal(phrase->text, count), count == 1 ? " minute" : " minutes");
  return phrase->text;
}

const char *tc_number_phrase(TcPhrase *phrase, double value) {
  phrase->text[tc_format_decimal(phrase->text, value)] = '\0';
  return phrase->text;
}
