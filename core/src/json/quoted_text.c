#include "json/quoted_text.h"

#include "json/value.h"

enum { LEFT_SINGLE_QUOTE = 0x2018, LEFT_DOUBLE_QUOTE = 0x201c, RIGHT_DOUBLE_QUOTE = 0x201d, LOW_DOUBLE_QUOTE = 0x201e };
enum { CURLY_QUOTE_SIZE = 3, UNICODE_ESCAPE_SIZE = 6 };

static bool is_curly_quote(int c) { return c >= LEFT_SINGLE_QUOTE && c <= LOW_DOUBLE_QUOTE; }
static bool is_double_curly_quote(int c) { return c >= LEFT_DOUBLE_QUOTE && c <= LOW_DOUBLE_QUOTE; }

bool tc_at_quote(const TcLexer *lexer) {
  return tc_peek(lexer) == '"' || tc_peek(lexer) == '\'' || is_curly_quote(tc_code_point_at(lexer, lexer->at));
}

/* The value of the escape \uXXXX at `at`, or -1. */
static int unicode_escape_at(const TcLexer *lexer, int at) {
  if (tc_peek_at(lexer, at) != '\\' || tc_peek_at(lexer, at + 1) != 'u') return -1;
  int unit = 0;
  for (int i = 2; i < UNICODE_ESCAPE_SIZE; i++) {
    char c = tc_lower((char)tc_peek_at(lexer, at + i));
    if (!tc_is_digit(c) && (c < 'a' || c > 'f')) return -1;
    unit = unit << 4 | (tc_is_digit(c) ? c - '0' : c - 'a' + 10);
  }
  return unit;
}

static void scan_unicode_escape(TcLexer *lexer, int unit) {
  int start = lexer->at;
  bool is_surrogate = (unit & 0xf800) == 0xd800;
  bool is_pair =
      (unit & 0xfc00) == 0xd800 && (unicode_escape_at(lexer, start + UNICODE_ESCAPE_SIZE) & 0xfc00) == 0xdc00;
  lexer->at += is_pair ? 2 * UNICODE_ESCAPE_SIZE : UNICODE_ESCAPE_SIZE;
  /* cJSON would cut the string at a NUL, and refuse half of a pair. */
  if (!unit || (is_surrogate && !is_pair)) tc_replace(lexer, start, lexer->at, TC_UNREPRESENTABLE);
}

/* Only a string's first bad escape is reported, since a Windows path has several. */
static void scan_escape(TcLexer *lexer, bool *has_bad_escape) {
  int start = lexer->at, c = tc_peek_at(lexer, start + 1), unit = unicode_escape_at(lexer, start);
  if (unit >= 0) {
    scan_unicode_escape(lexer, unit);
  } else if (c > 0 && strchr("\"\\/bfnrt", c)) {
    lexer->at += 2;
  } else if (c == '\'' && tc_is_lenient(lexer)) {
    lexer->at += 2;
    tc_replace(lexer, start, lexer->at, "'");
  } else {
    lexer->at += c == '\'' ? 2 : 1;
    if (!*has_bad_escape && c >= 0)
      tc_syntax_error(lexer, start, start + 1 + tc_character_length(c),
                      "A backslash starts an escape in JSON, and this is not one. Write a backslash as \\\\ (as in "
                      "\"C:\\\\users\"), or use / in a path.");
    *has_bad_escape = true;
  }
}

/* For a control character, or the end of the file, inside a string. */
static bool scan_control_character(TcLexer *lexer, int string_start) {
  int at = lexer->at++, c = tc_peek_at(lexer, at);
  if (c < 0) {
    tc_syntax_error(lexer, string_start, at,
                    "The file ends inside this text: it is cut short, or a closing quote is missing.");
    return false;
  }
  if (tc_is_line_end(c) && !tc_is_lenient(lexer)) {
    tc_syntax_error(lexer, string_start, at,
                    "This text is not closed on its line. Add the closing quote, or write a line break as \\n.");
    return false;
  }
  char escape[] = {'\\', 'u', '0', '0', (char)('0' + (c >> 4)), "0123456789abcdef"[c & 15], '\0'};
  if (tc_is_lenient(lexer))
    tc_replace(lexer, at, at + 1, c ? escape : TC_UNREPRESENTABLE);
  else if (c == '\t')
    tc_syntax_error(lexer, at, at + 1, "Text cannot hold a raw tab. Remove it, or write it as \\t.");
  else
    tc_syntax_error(lexer, at, at + 1, "Text cannot hold a raw control character. Remove it, or write it as %s.",
                    escape);
  return true;
}

/* A word processor may curl the closing quote and leave the opening one straight. A curly quote is taken to close the
 * string if only punctuation follows it, up to the end of the line or the start of another string. */
static bool at_curled_closing_quote(const TcLexer *lexer) {
  if (tc_code_point_at(lexer, lexer->at) != RIGHT_DOUBLE_QUOTE) return false;
  const char *punctuation = tc_is_lenient(lexer) ? " :,}]\t\r\n" : " :,}]"; /* Lenient text may span lines. */
  int after_quote = lexer->at + CURLY_QUOTE_SIZE, at = after_quote;
  while (tc_peek_at(lexer, at) > 0 && strchr(punctuation, tc_peek_at(lexer, at))) at++;
  if (tc_is_line_end(tc_peek_at(lexer, at)) || (at == lexer->length && tc_is_lenient(lexer))) return true;
  char next = (char)tc_peek_at(lexer, at + 1);
  return at > after_quote && tc_peek_at(lexer, at) == '"' && (tc_is_digit(next) || tc_is_letter(next));
}

/* Moves past a single or a curly quote, and puts a straight double one in its place. */
static void take_unusual_quote(TcLexer *lexer) {
  int start = lexer->at;
  lexer->at += tc_character_length(tc_peek(lexer));
  if (lexer->text[start] == '\'')
    tc_report_first_only(
        lexer, TC_SINGLE_QUOTES, start, lexer->at,
        "JSON takes double quotes, not single quotes. Replace ' with \" here and wherever else it is used.");
  else
    tc_report_first_only(
        lexer, TC_CURLY_QUOTES, start, lexer->at,
        "This is a curly quote, as a word processor types. Replace it, and any others, with a straight \".");
  tc_replace(lexer, start, lexer->at, "\"");
}

static bool at_unusual_closing_quote(const TcLexer *lexer, int opening_quote) {
  int c = tc_code_point_at(lexer, lexer->at);
  if (opening_quote == '"') return at_curled_closing_quote(lexer);
  if (opening_quote == '\'') return c == '\'';
  return is_curly_quote(c) && is_double_curly_quote(c) == is_double_curly_quote(opening_quote);
}

bool tc_scan_string(TcLexer *lexer) {
  int start = lexer->at, opening_quote = tc_code_point_at(lexer, start);
  if (opening_quote == '"')
    lexer->at++;
  else
    take_unusual_quote(lexer);
  for (bool has_bad_escape = false;;) {
    int c = tc_peek(lexer);
    if (c == '"' && opening_quote != '\'') {
      lexer->at++;
      return true;
    }
    if (c == '\\') {
      scan_escape(lexer, &has_bad_escape);
    } else if (c < ' ') {
      if (!scan_control_character(lexer, start)) return false;
    } else if (at_unusual_closing_quote(lexer, opening_quote)) {
      take_unusual_quote(lexer);
      return true;
    } else {
      if (c == '"') tc_replace(lexer, lexer->at, lexer->at + 1, "\\\"");
      lexer->at += tc_character_length(c);
    }
  }
}
