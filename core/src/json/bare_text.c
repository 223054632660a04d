#include "json/bare_text.h"

#include "base/decimal.h"
#include "json/quoted_text.h"

#include <math.h>

enum { LONGEST_WORD = 40, LONGEST_CJSON_NUMBER = 63 };

/* The start of a token: as much as a message needs, in whole characters. */
typedef struct {
  char text[LONGEST_WORD + 4];
} Word;

bool tc_at_word(const TcLexer *lexer) {
  int c = tc_peek(lexer);
  if (c >= 0x80) return !tc_at_quote(lexer) && !tc_is_unusual_space(tc_code_point_at(lexer, lexer->at));
  return tc_is_digit((char)c) || tc_is_letter((char)c) || c == '_' || c == '$' || c == '-' || c == '+' || c == '.';
}

static void take_word(TcLexer *lexer, Word *word) {
  int length = 0;
  while (tc_at_word(lexer)) {
    int end = lexer->at + tc_character_length(tc_peek(lexer));
    if (length >= LONGEST_WORD) lexer->at = end;
    while (lexer->at < end) word->text[length++] = (char)lexer->text[lexer->at++];
  }
  word->text[length] = '\0';
}

static bool is_digit_at(const TcLexer *lexer, int at) { return at >= 0 && tc_is_digit((char)tc_peek_at(lexer, at)); }

bool tc_scan_bare_key(TcLexer *lexer) {
  int start = lexer->at;
  Word word;
  take_word(lexer, &word);
  bool follows_decimal_comma =
      is_digit_at(lexer, start - 2) && lexer->text[start - 1] == ',' && is_digit_at(lexer, start);
  if (follows_decimal_comma && tc_peek(lexer) != ':') {
    tc_syntax_error(lexer, start - 1, lexer->at, "This looks like a decimal comma. Write a point, as in 0.5.");
    return false;
  }
  if (tc_peek(lexer) == '"') {
    tc_syntax_error(lexer, start, lexer->at, "A quote is missing before this, or an earlier text is not closed.");
    return false;
  }
  tc_report_first_only(lexer, TC_BARE_KEYS, start, lexer->at,
                       "A key needs double quotes in JSON. Put them around this one, and any others.");
  tc_replace(lexer, start, start, "\"");
  tc_replace(lexer, lexer->at, lexer->at, "\"");
  return true;
}

static int skip_digits(const TcLexer *lexer, int at) {
  while (is_digit_at(lexer, at)) at++;
  return at;
}

/* The end of the longest JSON number at `start`; or `start`, if there is none. */
static int end_of_number(const TcLexer *lexer, int start) {
  int at = start;
  if (tc_peek_at(lexer, at) == '-') at++;
  if (!is_digit_at(lexer, at)) return start;
  bool is_lone_zero = tc_peek_at(lexer, at) == '0' && !tc_is_lenient(lexer);
  at = is_lone_zero ? at + 1 : skip_digits(lexer, at);
  if (tc_peek_at(lexer, at) == '.' && is_digit_at(lexer, at + 1)) at = skip_digits(lexer, at + 1);
  if (tc_lower((char)tc_peek_at(lexer, at)) != 'e') return at;
  int exponent = at + 1;
  if (tc_peek_at(lexer, exponent) == '-' || tc_peek_at(lexer, exponent) == '+') exponent++;
  return is_digit_at(lexer, exponent) ? skip_digits(lexer, exponent) : at;
}

/* cJSON fails on a longer number, so it gets the same one in fewer digits. */
static void shorten_number(TcLexer *lexer, int start) {
  char *written = TC_NEW(lexer->strict.arena, char, lexer->at - start + 1);
  memcpy(written, lexer->source->text + start, (size_t)(lexer->at - start));
  char *end, shortest[TC_DECIMAL_SIZE + 1];
  double value = tc_parse_decimal(written, &end);
  if (isfinite(value)) {
    shortest[tc_format_decimal(shortest, value)] = '\0';
    tc_replace(lexer, start, lexer->at, shortest);
  } else {
    tc_replace(lexer, start, lexer->at, value < 0 ? "-1e999" : "1e999");
  }
}

static bool is_literal(const char *word) {
  return !strcmp(word, "true") || !strcmp(word, "false") || !strcmp(word, "null");
}

/* NaN, .5, 1., 0x1F and the like. Newtonsoft's reader takes them, and no schedule needs their values. */
static bool is_nonstandard_value(const char *word) {
  const char *digits = *word == '-' ? word + 1 : word;
  if (!strcmp(word, "NaN") || !strcmp(word, "undefined") || !strcmp(digits, "Infinity")) return true;
  return (tc_is_digit(*digits) || *digits == '.') && !digits[strspn(digits, "0123456789.xXabcdefABCDEF")];
}

static void report_bad_value(TcLexer *lexer, int start, const char *word) {
  if (lexer->at == lexer->length && lexer->depth)
    tc_syntax_error(lexer, start, lexer->at, "The file ends in the middle of a value: it is cut short.");
  else if (*word == '0' && tc_is_digit(word[1]))
    tc_syntax_error(
        lexer, start, lexer->at,
        "A number cannot start with 0, as %s does. Remove the zero, or put an id or a time in double quotes.",
        TC_QUOTE(word));
  else if (tc_is_digit(*word) || strchr("+-.", *word))
    tc_syntax_error(lexer, start, lexer->at,
                    "%s is not a JSON number. Write one as 5, -5 or 0.5, or put text in double quotes.",
                    TC_QUOTE(word));
  else
    tc_syntax_error(lexer, start, lexer->at,
                    "%s is not a JSON value. Put text in double quotes; true, false and null are in lower case.",
                    TC_QUOTE(word));
}

bool tc_scan_bare_value(TcLexer *lexer) {
  int start = lexer->at;
  Word word;
  take_word(lexer, &word);
  if (is_digit_at(lexer, start) && tc_peek(lexer) == ':' && is_digit_at(lexer, lexer->at + 1)) {
    tc_syntax_error(lexer, start, lexer->at, "A time needs double quotes, as in \"07:30\".");
    return false;
  }
  if (lexer->at == end_of_number(lexer, start) || is_literal(word.text)) {
    if (lexer->at - start > LONGEST_CJSON_NUMBER) shorten_number(lexer, start);
    return true;
  }
  if (tc_is_lenient(lexer) && is_nonstandard_value(word.text)) {
    tc_replace(lexer, start, lexer->at, "null");
    return true;
  }
  report_bad_value(lexer, start, word.text);
  /* Before a comma the mistake is surely over, so the scan can look for others. */
  return lexer->depth && tc_peek(lexer) == ',';
}
