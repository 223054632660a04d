/* Space, comments, strings and bare words: what each dialect takes, and what to tell a person about the rest. */
#include "json/scanner.h"

#include "json/document.h"

/* A way of writing that runs through a whole file, and so is reported only where it first shows. */
typedef enum { SINGLE_QUOTES = 1, CURLY_QUOTES = 2, BARE_KEYS = 4, ODD_SPACES = 8 } Habit;

enum { LONGEST_WORD = 40 };

static bool is_lenient(const TcScanner *scanner) { return scanner->source->dialect == TC_DIALECT_NEWTONSOFT; }

static void report_habit(TcScanner *scanner, Habit habit, int start, int end, const char *message) {
  if (is_lenient(scanner) || scanner->habits_reported & habit) return;
  scanner->habits_reported |= habit;
  tc_syntax_fault(scanner, start, end, "%s", message);
}

static int code_point_at(const TcScanner *scanner, int at) {
  int lead = tc_peek_at(scanner, at), length = tc_character_length(lead);
  int code_point = length == 1 ? lead : lead & (0x7f >> length);
  for (int i = 1; i < length; i++) code_point = code_point << 6 | (scanner->text[at + i] & 0x3f);
  return code_point;
}

static bool is_odd_space(int c) {
  return c == '\v' || c == '\f' || c == 0x85 || c == 0xa0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200b) ||
         c == 0x2028 || c == 0x2029 || c == 0x202f || c == 0x205f || c == 0x3000 || c == 0xfeff;
}

static bool is_curly_quote(int c) { return c >= 0x2018 && c <= 0x201e; }
static bool is_line_end(int c) { return c == '\n' || c == '\r'; }

static bool skip_comment(TcScanner *scanner) {
  int start = scanner->at;
  if (tc_looking_at(scanner, "//")) {
    while (scanner->at < scanner->length && !is_line_end(tc_peek(scanner))) scanner->at++;
  } else {
    for (scanner->at += 2; !tc_looking_at(scanner, "*/"); scanner->at++) {
      if (scanner->at < scanner->length) continue;
      tc_syntax_fault(scanner, start, start + 2, "This comment is never closed. End it with */.");
      return false;
    }
    scanner->at += 2;
  }
  tc_patch(scanner, start, scanner->at, " ");
  return true;
}

bool tc_skip_unusual_space(TcScanner *scanner) {
  for (;;) {
    int start = scanner->at, c = code_point_at(scanner, start);
    if (c == ' ' || c == '\t' || is_line_end(c)) {
      scanner->at++;
    } else if (c == '/' && (tc_looking_at(scanner, "//") || tc_looking_at(scanner, "/*"))) {
      if (!skip_comment(scanner)) return false;
    } else if (is_odd_space(c)) {
      scanner->at += tc_character_length(tc_peek(scanner));
      report_habit(scanner, ODD_SPACES, start, scanner->at,
                   "This is a non-breaking or invisible space, as pasted from a web page or a word processor. Replace "
                   "it, and any others, with an ordinary space.");
      tc_patch(scanner, start, scanner->at, " ");
    } else {
      return true;
    }
  }
}

/* The value of the escape \uXXXX at `at`, or -1. */
static int unicode_escape_at(const TcScanner *scanner, int at) {
  if (tc_peek_at(scanner, at) != '\\' || tc_peek_at(scanner, at + 1) != 'u') return -1;
  int unit = 0;
  for (int i = 2; i < 6; i++) {
    char c = tc_lower((char)tc_peek_at(scanner, at + i));
    if (!tc_is_digit(c) && (c < 'a' || c > 'f')) return -1;
    unit = unit << 4 | (tc_is_digit(c) ? c - '0' : c - 'a' + 10);
  }
  return unit;
}

static void scan_escape(TcScanner *scanner, bool *has_bad_escape) {
  int start = scanner->at, c = tc_peek_at(scanner, start + 1), unit = unicode_escape_at(scanner, start);
  if (unit >= 0) {
    bool is_pair = (unit & 0xfc00) == 0xd800 && (unicode_escape_at(scanner, start + 6) & 0xfc00) == 0xdc00;
    scanner->at += is_pair ? 12 : 6;
    /* cJSON would cut the string at the one, and refuse the other. */
    if (!unit || (!is_pair && (unit & 0xf800) == 0xd800)) tc_patch(scanner, start, scanner->at, TC_UNREPRESENTABLE);
  } else if (c > 0 && strchr("\"\\/bfnrt", c)) {
    scanner->at += 2;
  } else if (c == '\'' && is_lenient(scanner)) {
    scanner->at += 2;
    tc_patch(scanner, start, scanner->at, "'");
  } else {
    scanner->at += c == '\'' ? 2 : 1;
    if (!*has_bad_escape && c >= 0)
      tc_syntax_fault(scanner, start, start + 1 + tc_character_length(c),
                      "A backslash starts an escape in JSON, and this is not one. Write a backslash as \\\\ (as in "
                      "\"C:\\\\users\"), or use / in a path.");
    *has_bad_escape = true;
  }
}

static bool scan_control_character(TcScanner *scanner, int string_start) {
  int at = scanner->at++, c = tc_peek_at(scanner, at);
  if (c < 0 || (is_line_end(c) && !is_lenient(scanner))) {
    tc_syntax_fault(scanner, string_start, at,
                    c < 0
                        ? "The file ends inside this text: it is cut short, or a closing quote is missing."
                        : "This text is not closed on its line. Add the closing quote, or write a line break as \\n.");
    return false;
  }
  char escape[] = {'\\', 'u', '0', '0', (char)('0' + (c >> 4)), "0123456789abcdef"[c & 15], '\0'};
  if (is_lenient(scanner))
    tc_patch(scanner, at, at + 1, c ? escape : TC_UNREPRESENTABLE);
  else
    tc_syntax_fault(scanner, at, at + 1, "Text cannot hold a raw %s. Remove it, or write it as %s.",
                    c == '\t' ? "tab" : "control character", c == '\t' ? "\\t" : escape);
  return true;
}

bool tc_at_quote(const TcScanner *scanner) {
  return tc_peek(scanner) == '"' || tc_peek(scanner) == '\'' || is_curly_quote(code_point_at(scanner, scanner->at));
}

/* A word processor may curl the closing quote and leave the opening one: the text then runs on over `":` or `",`. */
static bool at_curled_closer(const TcScanner *scanner) {
  int at = scanner->at + 3;
  if (code_point_at(scanner, scanner->at) != 0x201d) return false;
  const char *between = is_lenient(scanner) ? " :,}]\t\r\n" : " :,}]"; /* Lenient text may span lines. */
  while (tc_peek_at(scanner, at) > 0 && strchr(between, tc_peek_at(scanner, at))) at++;
  if (is_line_end(tc_peek_at(scanner, at)) || (at == scanner->length && is_lenient(scanner))) return true;
  char next = tc_lower((char)tc_peek_at(scanner, at + 1));
  return at > scanner->at + 3 && tc_peek_at(scanner, at) == '"' && (tc_is_digit(next) || (next >= 'a' && next <= 'z'));
}

static void take_odd_quote(TcScanner *scanner) {
  int start = scanner->at;
  if (tc_peek(scanner) == '\'') {
    report_habit(scanner, SINGLE_QUOTES, start, ++scanner->at,
                 "JSON takes double quotes, not single quotes. Replace ' with \" here and wherever else it is used.");
  } else {
    report_habit(scanner, CURLY_QUOTES, start, scanner->at += 3,
                 "This is a curly quote, as a word processor types. Replace it, and any others, with a straight \".");
  }
  tc_patch(scanner, start, scanner->at, "\"");
}

static bool at_odd_closer(const TcScanner *scanner, int opener) {
  int c = code_point_at(scanner, scanner->at);
  if (opener == '"') return at_curled_closer(scanner);
  if (opener == '\'') return c == '\'';
  return is_curly_quote(c) && (c >= 0x201c) == (opener >= 0x201c);
}

static bool scan_rest_of_string(TcScanner *scanner, int start, int opener) {
  for (bool has_bad_escape = false;;) {
    int c = tc_peek(scanner);
    if (c == '"' && opener != '\'') {
      scanner->at++;
      return true;
    }
    if (c == '\\') {
      scan_escape(scanner, &has_bad_escape);
    } else if (c < ' ') {
      if (!scan_control_character(scanner, start)) return false;
    } else if (at_odd_closer(scanner, opener)) {
      take_odd_quote(scanner);
      return true;
    } else {
      if (c == '"') tc_patch(scanner, scanner->at, scanner->at + 1, "\\\"");
      scanner->at += tc_character_length(c);
    }
  }
}

bool tc_scan_string(TcScanner *scanner) {
  int start = scanner->at, opener = code_point_at(scanner, start);
  if (opener == '"')
    scanner->at++;
  else
    take_odd_quote(scanner);
  return scan_rest_of_string(scanner, start, opener);
}

bool tc_at_word(const TcScanner *scanner) {
  int c = tc_peek(scanner);
  if (c >= 0x80) return !tc_at_quote(scanner) && !is_odd_space(code_point_at(scanner, scanner->at));
  char letter = tc_lower((char)c);
  return tc_is_digit(letter) || (letter >= 'a' && letter <= 'z') || c == '_' || c == '$' || c == '-' || c == '+' ||
         c == '.';
}

/* Moves past a word, and copies as much of it as a message needs. */
static void take_word(TcScanner *scanner, char word[LONGEST_WORD + 4]) {
  int length = 0;
  for (; tc_at_word(scanner); scanner->at += tc_character_length(tc_peek(scanner)))
    for (int i = 0, size = length < LONGEST_WORD ? tc_character_length(tc_peek(scanner)) : 0; i < size; i++)
      word[length++] = (char)scanner->text[scanner->at + i];
  word[length] = '\0';
}

bool tc_scan_bare_key(TcScanner *scanner) {
  int start = scanner->at;
  char word[LONGEST_WORD + 4];
  take_word(scanner, word);
  if (tc_peek(scanner) != ':' && start >= 2 && tc_is_digit(*word) && scanner->text[start - 1] == ',' &&
      tc_is_digit((char)scanner->text[start - 2])) {
    tc_syntax_fault(scanner, start - 1, scanner->at, "This looks like a decimal comma. Write a point, as in 0.5.");
    return false;
  }
  if (tc_peek(scanner) == '"') {
    tc_syntax_fault(scanner, start, scanner->at, "A quote is missing before this, or an earlier text is not closed.");
    return false;
  }
  report_habit(scanner, BARE_KEYS, start, scanner->at,
               "A key needs double quotes in JSON. Put them around this one, and any others.");
  tc_patch(scanner, start, start, "\"");
  tc_patch(scanner, scanner->at, scanner->at, "\"");
  return true;
}

static int skip_digits(const TcScanner *scanner, int at) {
  while (tc_is_digit((char)tc_peek_at(scanner, at))) at++;
  return at;
}

/* The end of the longest JSON number at `at`. */
static int end_of_number(const TcScanner *scanner, int at) {
  int digits = at + (tc_peek_at(scanner, at) == '-');
  int end = tc_peek_at(scanner, digits) == '0' && !is_lenient(scanner) ? digits + 1 : skip_digits(scanner, digits);
  if (end == digits) return at;
  if (tc_peek_at(scanner, end) == '.' && skip_digits(scanner, end + 1) > end + 1) end = skip_digits(scanner, end + 1);
  if (tc_lower((char)tc_peek_at(scanner, end)) != 'e') return end;
  int exponent = end + 1 + (tc_peek_at(scanner, end + 1) == '-' || tc_peek_at(scanner, end + 1) == '+');
  return skip_digits(scanner, exponent) > exponent ? skip_digits(scanner, exponent) : end;
}

static bool is_one_of(const char *word, const char *const *words, int count) {
  while (count-- > 0)
    if (!strcmp(word, words[count])) return true;
  return false;
}

bool tc_scan_bare_value(TcScanner *scanner) {
  static const char *const literals[] = {"true", "false", "null"};
  static const char *const non_numbers[] = {"NaN", "Infinity", "-Infinity", "undefined"};
  int start = scanner->at, number_end = end_of_number(scanner, start);
  char word[LONGEST_WORD + 4];
  take_word(scanner, word);
  bool is_clock =
      tc_is_digit(*word) && tc_peek(scanner) == ':' && tc_is_digit((char)tc_peek_at(scanner, scanner->at + 1));
  if (!is_clock && (scanner->at == number_end || is_one_of(word, literals, TC_COUNT(literals)))) return true;
  /* .5, 1. and 0x1F are numbers too, of kinds that no schedule needs the value of. */
  const char *digits = word + (*word == '-');
  bool is_odd_number = (tc_is_digit(*digits) || *digits == '.') && !digits[strspn(digits, "0123456789.xXabcdefABCDEF")];
  if (is_lenient(scanner) && !is_clock && (is_odd_number || is_one_of(word, non_numbers, TC_COUNT(non_numbers)))) {
    tc_patch(scanner, start, scanner->at, "null");
    return true;
  }

  if (is_clock)
    tc_syntax_fault(scanner, start, scanner->at, "A time needs double quotes, as in \"07:30\".");
  else if (scanner->at == scanner->length && scanner->depth)
    tc_syntax_fault(scanner, start, scanner->at, "The file ends in the middle of a value: it is cut short.");
  else if (*word == '0' && tc_is_digit(word[1]))
    tc_syntax_fault(
        scanner, start, scanner->at,
        "A number cannot start with 0, as %s does. Remove the zero, or put an id or a time in double quotes.",
        TC_QUOTE(word));
  else if (tc_is_digit(*word) || strchr("+-.", *word))
    tc_syntax_fault(scanner, start, scanner->at,
                    "%s is not a JSON number. Write one as 5, -5 or 0.5, or put text in double quotes.",
                    TC_QUOTE(word));
  else
    tc_syntax_fault(scanner, start, scanner->at,
                    "%s is not a JSON value. Put text in double quotes; true, false and null are in lower case.",
                    TC_QUOTE(word));
  return scanner->depth && tc_peek(scanner) == ',';
}

bool tc_report_unexpected(TcScanner *scanner, const char *expected) {
  int at = scanner->at, c = tc_peek(scanner), end = at + tc_character_length(c);
  char character[5] = {0};
  if (c < 0) {
    tc_syntax_fault(scanner, at, at, "The file ends where there should be %s: it is cut short.", expected);
  } else if (tc_looking_at(scanner, "<<<<<<<") || tc_looking_at(scanner, "=======") ||
             tc_looking_at(scanner, ">>>>>>>")) {
    tc_syntax_fault(scanner, at, at + 7,
                    "This is a merge conflict marker. Resolve the conflict and remove the markers.");
  } else if (tc_looking_at(scanner, "```")) {
    tc_syntax_fault(scanner, at, at + 3,
                    "This is a Markdown code fence, copied with the JSON. Remove both fence lines.");
  } else if (c == '#') {
    tc_syntax_fault(scanner, at, end, "A comment starts with //, not #.");
  } else if (c < ' ') {
    tc_syntax_fault(scanner, at, end, "There is an invisible control character here (code %d). Remove it.", c);
  } else {
    memcpy(character, scanner->text + at, (size_t)(end - at));
    tc_syntax_fault(scanner, at, end, "Expected %s, but found %s", expected, character);
  }
  return false;
}
