#include "json/missing_comma.h"

#include "json/bare_text.h"

/* Looks past the string that comes next, for the colon that would make it a key. */
static bool at_key(const TcLexer *lexer) {
  if (tc_peek(lexer) != '"') return false;
  int at = lexer->at + 1;
  while (tc_peek_at(lexer, at) >= ' ' && tc_peek_at(lexer, at) != '"') at += tc_peek_at(lexer, at) == '\\' ? 2 : 1;
  at++;
  while (tc_peek_at(lexer, at) == ' ') at++;
  return tc_peek_at(lexer, at) == ':';
}

static void report_unclosed(TcLexer *lexer, int opened_at) {
  bool is_object = lexer->text[opened_at] == '{';
  const char *bracket = is_object ? "}" : "]";
  int at = lexer->at;
  TcIssue *issue;
  if (at == lexer->length)
    issue =
        tc_syntax_error(lexer, at, at, "The file ends before this %s is closed: it is cut short, or a %s is missing.",
                        is_object ? "object" : "list", bracket);
  else
    issue = tc_syntax_error(lexer, at, at + 1, "A %s is missing before this.", bracket);
  if (!issue) return;
  tc_relate(lexer->issues, issue, tc_source_offset(lexer, opened_at), "It opens here.");
  if (issue->related) issue->related->span.length = 1;
}

bool tc_report_missing_comma(TcLexer *lexer, int opened_at, int previous_end) {
  bool in_object = lexer->text[opened_at] == '{';
  int c = tc_peek(lexer), at = lexer->at;
  bool touches_string = at == previous_end && lexer->text[at - 1] == '"';
  bool at_item = c == '{' || c == '[' || (c == '"' && !touches_string && !at_key(lexer));
  if (in_object ? at_key(lexer) : at_item) {
    tc_syntax_error(lexer, at, at + 1, "A comma is missing before this. Add one after the previous %s.",
                    in_object ? "value" : "item");
    return true;
  }
  if (c < 0 || c == '}' || c == ']' || at_key(lexer))
    report_unclosed(lexer, opened_at);
  else if (touches_string && tc_at_word(lexer))
    tc_syntax_error(lexer, at - 1, at, "This quote ends the text early. Write a quote inside text as \\\".");
  else
    tc_report_unexpected(lexer, in_object ? "a comma or }" : "a comma or ]");
  return false;
}
