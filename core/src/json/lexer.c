#include "json/lexer.h"

#include "json/encoding.h"

TcLexer tc_lexer(const TcSource *source, TcArena *arena, TcIssues *issues) {
  return (TcLexer){.source = source,
                   .issues = issues,
                   .text = (const unsigned char *)source->text,
                   .length = source->length,
                   .strict = {.arena = arena}};
}

int tc_code_point_at(const TcLexer *lexer, int at) {
  int lead = tc_peek_at(lexer, at), length = tc_character_length(lead);
  if (length == 1) return lead;
  TC_ASSERT(at + length <= lexer->length); /* A source is valid UTF-8. */
  int code_point = lead & (0x7f >> length);
  for (int i = 1; i < length; i++) code_point = code_point << 6 | (lexer->text[at + i] & 0x3f);
  return code_point;
}

bool tc_looking_at(const TcLexer *lexer, const char *text) {
  size_t length = strlen(text);
  return (size_t)(lexer->length - lexer->at) >= length && !memcmp(lexer->text + lexer->at, text, length);
}

bool tc_is_unusual_space(int c) {
  return c == '\v' || c == '\f' || c == 0x85 || c == 0xa0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200b) ||
         c == 0x2028 || c == 0x2029 || c == 0x202f || c == 0x205f || c == 0x3000 || c == 0xfeff;
}

void tc_replace(TcLexer *lexer, int start, int end, const char *replacement) {
  TC_ASSERT(lexer->copied <= start && start <= end && end <= lexer->length);
  if (!lexer->strict.bytes) tc_text_reserve(&lexer->strict, (size_t)(lexer->length - lexer->copied));
  tc_append_bytes(&lexer->strict, lexer->source->text + lexer->copied, (size_t)(start - lexer->copied));
  tc_append(&lexer->strict, replacement);
  lexer->copied = end;
}

TcIssue *tc_syntax_error(TcLexer *lexer, int start, int end, const char *format, ...) {
  if (!lexer->has_errors && tc_report_nul(lexer->issues, lexer->source)) lexer->is_muted = true;
  lexer->has_errors = true;
  if (lexer->is_muted) return NULL;
  va_list arguments;
  va_start(arguments, format);
  TcIssue *issue =
      tc_report_list(lexer->issues, TC_JSON_SYNTAX, tc_source_offset(lexer, start), NULL, format, arguments);
  va_end(arguments);
  issue->span.length = end - start;
  return issue;
}

void tc_report_first_only(TcLexer *lexer, TcRepeatedError error, int start, int end, const char *message) {
  if (tc_is_lenient(lexer) || lexer->reported_errors & error) return;
  lexer->reported_errors |= error;
  tc_syntax_error(lexer, start, end, "%s", message);
}

void tc_report_unexpected(TcLexer *lexer, const char *expected) {
  int at = lexer->at, c = tc_peek(lexer), end = at + tc_character_length(c);
  char character[5] = {0};
  if (c < 0) {
    tc_syntax_error(lexer, at, at, "The file ends where there should be %s: it is cut short.", expected);
  } else if (tc_looking_at(lexer, "<<<<<<<") || tc_looking_at(lexer, "=======") || tc_looking_at(lexer, ">>>>>>>")) {
    tc_syntax_error(lexer, at, at + 7, "This is a merge conflict marker. Resolve the conflict and remove the markers.");
  } else if (tc_looking_at(lexer, "```")) {
    tc_syntax_error(lexer, at, at + 3, "This is a Markdown code fence, copied with the JSON. Remove both fence lines.");
  } else if (c == '#') {
    tc_syntax_error(lexer, at, end, "A comment starts with //, not #.");
  } else if (c < ' ') {
    tc_syntax_error(lexer, at, end, "There is an invisible control character here (code %d). Remove it.", c);
  } else {
    memcpy(character, lexer->text + at, (size_t)(end - at));
    tc_syntax_error(lexer, at, end, "Expected %s, but found %s", expected, character);
  }
}

static bool skip_comment(TcLexer *lexer) {
  int start = lexer->at;
  if (tc_looking_at(lexer, "//")) {
    while (lexer->at < lexer->length && !tc_is_line_end(tc_peek(lexer))) lexer->at++;
  } else {
    for (lexer->at += 2; !tc_looking_at(lexer, "*/"); lexer->at++) {
      if (lexer->at < lexer->length) continue;
      tc_syntax_error(lexer, start, start + 2, "This comment is never closed. End it with */.");
      return false;
    }
    lexer->at += 2;
  }
  tc_replace(lexer, start, lexer->at, " ");
  return true;
}

bool tc_skip_space(TcLexer *lexer) {
  for (;;) {
    int start = lexer->at, c = tc_code_point_at(lexer, start);
    if (c == ' ' || c == '\t' || tc_is_line_end(c)) {
      lexer->at++;
    } else if (c == '/' && (tc_looking_at(lexer, "//") || tc_looking_at(lexer, "/*"))) {
      if (!skip_comment(lexer)) return false;
    } else if (tc_is_unusual_space(c)) {
      lexer->at += tc_character_length(tc_peek(lexer));
      tc_report_first_only(
          lexer, TC_UNUSUAL_SPACES, start, lexer->at,
          "This is a non-breaking or invisible space, as pasted from a web page or a word processor. Replace "
          "it, and any others, with an ordinary space.");
      tc_replace(lexer, start, lexer->at, " ");
    } else {
      return true;
    }
  }
}
