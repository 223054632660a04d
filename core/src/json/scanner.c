#include "json/scanner.h"

#include "json/bare_text.h"
#include "json/quoted_text.h"
#include "json/value.h"

/* A list or object this large under a note's key is not passed on: nothing reads it, and it may not fit in memory. */
enum { LARGE_NOTE = 64 * 1024, LONGEST_NOTE_KEY = 16 };

/* Recursive descent. Each `scan_` function returns false after an error that the scan cannot go on from. */
typedef struct {
  TcLexer lexer;
  TcArena *arena;
  TcScan scan;
  int value_count; /* It goes on past the limit, where `value_offsets` stops. */
  TcPathStep path[TC_MAX_DEPTH];
  TcValueVisitor *visit; /* If set, it gets the values in place of `scan`. */
  void *context;
} Scanner;

static bool scan_value(Scanner *scanner);

static bool scan_key(TcLexer *lexer) {
  if (tc_peek(lexer) == '"' || tc_at_quote(lexer)) return tc_scan_string(lexer);
  if (tc_at_word(lexer)) return tc_scan_bare_key(lexer);
  tc_report_unexpected(lexer, "a key in double quotes, or }");
  return false;
}

static bool scan_colon(TcLexer *lexer) {
  if (!tc_skip_space(lexer)) return false;
  if (tc_peek(lexer) != ':') {
    tc_report_unexpected(lexer, "a colon after the key");
    return false;
  }
  lexer->at++;
  return tc_skip_space(lexer);
}

/* For a member whose value runs from `start` to the lexer's position. */
static bool is_large_note(const TcLexer *lexer, const TcPathStep *step, int start) {
  if (lexer->at - start <= LARGE_NOTE || tc_is_lenient(lexer)) return false;
  if (lexer->text[start] != '[' && lexer->text[start] != '{') return false;
  char key[LONGEST_NOTE_KEY + 1] = {0};
  for (int i = 0, at = step->key_start + 1; i < LONGEST_NOTE_KEY && at < step->key_end - 1; i++, at++)
    key[i] = (char)lexer->text[at];
  return tc_is_note_key(key);
}

static bool scan_member(Scanner *scanner, TcPathStep *step) {
  TcLexer *lexer = &scanner->lexer;
  int key_offset = tc_strict_offset(lexer);
  step->key_start = lexer->at;
  if (!scan_key(lexer)) return false;
  step->key_end = lexer->at;
  if (!scan_colon(lexer)) return false;

  int start = lexer->at, copied = lexer->copied;
  size_t strict_size = lexer->strict.size;
  TcScanPosition position = {tc_strict_offset(lexer), scanner->value_count};
  if (!scan_value(scanner)) return false;
  if (is_large_note(lexer, step, start)) {
    /* Forgets the values and the replacements inside it. */
    scanner->value_count = position.index + 1;
    if (scanner->scan.value_offsets.count > scanner->value_count)
      scanner->scan.value_offsets.count = scanner->value_count;
    lexer->strict.size = strict_size;
    lexer->copied = copied;
    tc_replace(lexer, start, lexer->at, "{}");
  }
  if (lexer->depth == 1 && !scanner->visit) {
    /* If the value was a list, the step into it has counted its items. */
    TcTopMember member = {.key_offset = key_offset, .value = position, .item_count = scanner->path[1].index};
    *TC_PUSH(scanner->arena, scanner->scan.top_members) = member;
  }
  return true;
}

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

/* Reports what stands where a comma or the closing bracket should. Returns whether the scan can go on as if a comma
 * did. */
static bool report_missing_comma(TcLexer *lexer, int opened_at, int previous_end) {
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

/* Moves past a comma. A trailing one becomes a space. */
static bool scan_comma(TcLexer *lexer, int closing_bracket) {
  int comma = lexer->at, strict_comma = tc_strict_offset(lexer);
  lexer->at++;
  if (!tc_skip_space(lexer)) return false;
  if (tc_peek(lexer) != closing_bracket) return true;
  /* A comment after the comma has caused it to be copied already. */
  if (lexer->copied > comma)
    lexer->strict.bytes[strict_comma] = ' ';
  else
    tc_replace(lexer, comma, comma + 1, " ");
  return true;
}

static bool scan_container(Scanner *scanner, int closing_bracket) {
  TcLexer *lexer = &scanner->lexer;
  int opened_at = lexer->at++;
  if (lexer->depth == TC_MAX_DEPTH) {
    TcIssue *issue = tc_report(lexer->issues, TC_LIMIT_EXCEEDED, tc_source_offset(lexer, opened_at), NULL,
                               "Lists and objects are nested deeper here than the limit of %d levels.", TC_MAX_DEPTH);
    issue->span.length = 1;
    return false;
  }
  TcPathStep *step = &scanner->path[lexer->depth++];
  *step = (TcPathStep){0};
  if (!tc_skip_space(lexer)) return false;
  for (; tc_peek(lexer) != closing_bracket; step->index++) {
    if (!(closing_bracket == '}' ? scan_member(scanner, step) : scan_value(scanner))) return false;
    int end = lexer->at;
    if (!tc_skip_space(lexer)) return false;
    if (tc_peek(lexer) == ',') {
      if (!scan_comma(lexer, closing_bracket)) return false;
    } else if (tc_peek(lexer) != closing_bracket && !report_missing_comma(lexer, opened_at, end)) {
      return false;
    }
  }
  lexer->at++;
  lexer->depth--;
  return true;
}

static bool scan_any_type(Scanner *scanner) {
  TcLexer *lexer = &scanner->lexer;
  int c = tc_peek(lexer);
  if (c == '{') return scan_container(scanner, '}');
  if (c == '[') return scan_container(scanner, ']');
  if (c == '"' || tc_at_quote(lexer)) return tc_scan_string(lexer);
  if (tc_at_word(lexer)) return tc_scan_bare_value(lexer);
  tc_report_unexpected(lexer, "a value");
  return false;
}

static bool scan_value(Scanner *scanner) {
  TcLexer *lexer = &scanner->lexer;
  int start = lexer->at;
  scanner->value_count++;
  if (!scanner->visit && scanner->value_count <= TC_MAX_VALUES)
    *TC_PUSH(scanner->arena, scanner->scan.value_offsets) = tc_source_offset(lexer, start);
  if (!scan_any_type(scanner)) return false;
  if (scanner->visit)
    scanner->visit(scanner->context,
                   (TcScannedValue){.start = start, .end = lexer->at, .path = scanner->path, .depth = lexer->depth});
  return true;
}

/* Returns whether the document has no errors. */
static bool scan_document(Scanner *scanner) {
  TcLexer *lexer = &scanner->lexer;
  if (!tc_skip_space(lexer)) return false;
  if (lexer->at == lexer->length) {
    tc_syntax_error(lexer, 0, 0, "The file is empty. It should hold a JSON object, from { to }.");
    return false;
  }
  if (!scan_value(scanner) || !tc_skip_space(lexer)) return false;
  if (lexer->at < lexer->length) {
    tc_report_unexpected(lexer, "nothing after the end of the document (is there a } too many before this?)");
    return false;
  }
  if (scanner->value_count > TC_MAX_VALUES) {
    tc_report(lexer->issues, TC_LIMIT_EXCEEDED, lexer->source->base, NULL,
              "The document holds more than the limit of 10,000,000 values.");
    return false;
  }
  return !lexer->has_errors;
}

/* Copies what follows the last replacement. */
static void finish_strict_text(TcLexer *lexer) { tc_replace(lexer, lexer->length, lexer->length, ""); }

const TcScan *tc_scan(TcArena *arena, TcIssues *issues, const TcSource *source) {
  Scanner scanner = {.lexer = tc_lexer(source, arena, issues), .arena = arena};
  if (!scan_document(&scanner)) return NULL;
  TcScan *scan = &scanner.scan;
  scan->json = source->text;
  if (scanner.lexer.strict.bytes) {
    finish_strict_text(&scanner.lexer);
    scan->json = scanner.lexer.strict.bytes;
  }
  scan->length = tc_strict_offset(&scanner.lexer);
  TC_ASSERT(scan->value_offsets.count == scanner.value_count);
  return tc_copy(arena, scan, sizeof *scan);
}

void tc_visit_values(TcArena *arena, const TcSource *source, TcValueVisitor *visit, void *context) {
  TC_ASSERT(source->is_json);
  TcIssues none = {.arena = arena};
  Scanner scanner = {.lexer = tc_lexer(source, arena, &none), .arena = arena, .visit = visit, .context = context};
  scan_document(&scanner);
  TC_ASSERT(!tc_has_errors(&none));
}

TcText tc_scan_key(TcArena *arena, const TcSource *source, const TcPathStep *step) {
  TC_ASSERT(source->is_json && step->key_start < step->key_end);
  TcIssues none = {.arena = arena};
  TcLexer lexer = tc_lexer(source, arena, &none);
  lexer.at = lexer.copied = step->key_start;
  lexer.length = step->key_end;
  scan_key(&lexer);
  finish_strict_text(&lexer);
  return lexer.strict;
}
