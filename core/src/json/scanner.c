#include "json/scanner.h"

#include "json/bare_text.h"
#include "json/byte_runs.h"
#include "json/missing_comma.h"
#include "json/quoted_text.h"
#include "json/value.h"

/* A list or object this large under a note's key is not passed on: nothing reads it, and it may not fit in memory. */
enum { LARGE_NOTE = 64 * 1024, LONGEST_NOTE_KEY = 16 };

/* Recursive descent. Each `scan_` function takes the offset at which its part starts, and returns the offset after it.
 */
typedef struct {
  TcLexer lexer;
  TcArena *arena;
  TcScan scan;
  int value_count; /* It goes on past the limit, where `value_offsets` stops. */
  TcPathStep path[TC_MAX_DEPTH];
  bool has_stopped;
  TcValueVisitor *visit; /* If set, it gets the values in place of `scan`. */
  void *context;
} Scanner;

/* For an error that the scan cannot go on from. It jumps to the end, where every open list and object ends in silence.
 */
static int stop(Scanner *scanner) {
  scanner->has_stopped = scanner->lexer.has_errors = scanner->lexer.is_muted = true;
  return scanner->lexer.length;
}

static int stop_at_unexpected(Scanner *scanner, int at, const char *expected) {
  scanner->lexer.at = at;
  tc_report_unexpected(&scanner->lexer, expected);
  return stop(scanner);
}

static int scan_token(Scanner *scanner, int at, bool (*scan)(TcLexer *)) {
  scanner->lexer.at = at;
  return scan(&scanner->lexer) ? scanner->lexer.at : stop(scanner);
}

static bool starts_token(int c) { return c > ' ' && c < 0x80 && c != '/'; }

static inline int scan_space(Scanner *scanner, int at) {
  const TcLexer *lexer = &scanner->lexer;
  int c = tc_peek_at(lexer, at);
  if (starts_token(c)) return at;
  /* Most space is a line break and an indent. Without this case, `validate` of 1,000 NPCs takes 30% longer. */
  while (c == '\n' || c == '\r' || c == '\t') c = tc_peek_at(lexer, ++at);
  at = tc_skip_spaces(lexer->text, at, lexer->length);
  if (starts_token(tc_peek_at(lexer, at))) return at;
  return scan_token(scanner, at, tc_skip_space);
}

/* For a string in straight double quotes. */
static inline int scan_string(Scanner *scanner, int at) {
  /* Most strings are plain ASCII. Without this case, `validate` of 1,000 NPCs takes 80% longer. */
  int end = tc_skip_plain_ascii(scanner->lexer.text, at + 1, scanner->lexer.length);
  if (tc_peek_at(&scanner->lexer, end) == '"') return end + 1;
  return scan_token(scanner, at, tc_scan_string);
}

/* For a key or a value that starts with no bracket and no straight double quote. */
static int scan_other_token(Scanner *scanner, int at, bool (*scan_bare)(TcLexer *), const char *expected) {
  scanner->lexer.at = at;
  if (tc_at_word(&scanner->lexer)) return scan_token(scanner, at, scan_bare);
  if (tc_at_quote(&scanner->lexer)) return scan_token(scanner, at, tc_scan_string);
  return stop_at_unexpected(scanner, at, expected);
}

static inline int scan_key(Scanner *scanner, int at) {
  if (tc_peek_at(&scanner->lexer, at) == '"') return scan_string(scanner, at);
  return scan_other_token(scanner, at, tc_scan_bare_key, "a key in double quotes, or }");
}

static int scan_container(Scanner *scanner, int at);

static inline int scan_value(Scanner *scanner, int start) {
  const TcLexer *lexer = &scanner->lexer;
  scanner->value_count++;
  if (!scanner->visit && scanner->value_count <= TC_MAX_VALUES)
    *TC_PUSH(scanner->arena, scanner->scan.value_offsets) = tc_source_offset(lexer, start);
  int c = tc_peek_at(lexer, start), end;
  if (c == '"')
    end = scan_string(scanner, start);
  else if (c == '{' || c == '[')
    end = scan_container(scanner, start);
  else
    end = scan_other_token(scanner, start, tc_scan_bare_value, "a value");
  if (scanner->visit)
    scanner->visit(scanner->context,
                   (TcScannedValue){.start = start, .end = end, .path = scanner->path, .depth = lexer->depth});
  return end;
}

typedef struct {
  char text[LONGEST_NOTE_KEY + 1];
} KeyStart;

static KeyStart start_of_key(const TcLexer *lexer, const TcPathStep *step) {
  KeyStart key = {{0}};
  for (int i = 0, at = step->key_start + 1; i < LONGEST_NOTE_KEY && at < step->key_end - 1; i++, at++)
    key.text[i] = (char)lexer->text[at];
  return key;
}

/* The game's own data is given back whole, whatever its keys. */
static bool is_within_data(const Scanner *scanner, const TcPathStep *step) {
  for (const TcPathStep *outer = scanner->path; outer < step; outer++)
    if (outer->key_end && tc_same_word(start_of_key(&scanner->lexer, outer).text, "data")) return true;
  return false;
}

/* For a member's value that is a list or an object. If it turns out to be a large note, {} takes its place. */
static int scan_possible_note(Scanner *scanner, int start, const TcPathStep *step) {
  TcLexer *lexer = &scanner->lexer;
  int value_count = scanner->value_count + 1, copied = lexer->copied;
  size_t strict_size = lexer->strict.size;
  int end = scan_value(scanner, start);
  if (end - start <= LARGE_NOTE || tc_is_lenient(lexer) || !tc_is_note_key(start_of_key(lexer, step).text) ||
      is_within_data(scanner, step))
    return end;
  /* Forgets the values and the replacements inside it. */
  scanner->value_count = value_count;
  if (scanner->scan.value_offsets.count > value_count) scanner->scan.value_offsets.count = value_count;
  lexer->strict.size = strict_size;
  lexer->copied = copied;
  tc_replace(lexer, start, end, "{}");
  return end;
}

/* Moves past a key and its colon, to the value. */
static inline int scan_key_and_colon(Scanner *scanner, int at, TcPathStep *step) {
  step->key_start = at;
  step->key_end = scan_key(scanner, at);
  at = scan_space(scanner, step->key_end);
  if (tc_peek_at(&scanner->lexer, at) != ':') return stop_at_unexpected(scanner, at, "a colon after the key");
  return scan_space(scanner, at + 1);
}

static inline int scan_member_value(Scanner *scanner, int at, const TcPathStep *step) {
  int c = tc_peek_at(&scanner->lexer, at);
  return c == '{' || c == '[' ? scan_possible_note(scanner, at, step) : scan_value(scanner, at);
}

static int scan_top_member(Scanner *scanner, int at, TcPathStep *step) {
  TcTopMember member = {.key_offset = tc_strict_offset(&scanner->lexer, at)};
  at = scan_key_and_colon(scanner, at, step);
  member.value = (TcScanPosition){.offset = tc_strict_offset(&scanner->lexer, at), .index = scanner->value_count};
  at = scan_member_value(scanner, at, step);
  member.item_count = step[1].index; /* If the value was a list, the step into it has counted its items. */
  if (!scanner->visit) *TC_PUSH(scanner->arena, scanner->scan.top_members) = member;
  return at;
}

static inline int scan_member(Scanner *scanner, int at, TcPathStep *step) {
  if (scanner->lexer.depth == 1) return scan_top_member(scanner, at, step);
  return scan_member_value(scanner, scan_key_and_colon(scanner, at, step), step);
}

/* Moves past a comma, to the next token. A trailing comma becomes a space. */
static inline int scan_comma(Scanner *scanner, int comma, int closing_bracket) {
  TcLexer *lexer = &scanner->lexer;
  int strict_comma = tc_strict_offset(lexer, comma);
  int next = scan_space(scanner, comma + 1);
  if (tc_peek_at(lexer, next) != closing_bracket) return next;
  /* A comment after the comma has caused it to be copied already. */
  if (lexer->copied > comma)
    lexer->strict.bytes[strict_comma] = ' ';
  else
    tc_replace(lexer, comma, comma + 1, " ");
  return next;
}

static int stop_too_deep(Scanner *scanner, int at) {
  TcIssue *issue = tc_report(scanner->lexer.issues, TC_LIMIT_EXCEEDED, tc_source_offset(&scanner->lexer, at), NULL,
                             "Lists and objects are nested deeper here than the limit of %d levels.", TC_MAX_DEPTH);
  issue->span.length = 1;
  return stop(scanner);
}

static int scan_container(Scanner *scanner, int opened_at) {
  TcLexer *lexer = &scanner->lexer;
  if (lexer->depth == TC_MAX_DEPTH) return stop_too_deep(scanner, opened_at);
  bool is_object = lexer->text[opened_at] == '{';
  int closing_bracket = is_object ? '}' : ']';
  TcPathStep *step = &scanner->path[lexer->depth++];
  *step = (TcPathStep){0};
  int at = scan_space(scanner, opened_at + 1);
  for (; tc_peek_at(lexer, at) != closing_bracket; step->index++) {
    int end = is_object ? scan_member(scanner, at, step) : scan_value(scanner, at);
    at = scan_space(scanner, end);
    if (tc_peek_at(lexer, at) == ',') {
      at = scan_comma(scanner, at, closing_bracket);
    } else if (tc_peek_at(lexer, at) != closing_bracket) {
      lexer->at = at;
      if (scanner->has_stopped || !tc_report_missing_comma(lexer, opened_at, end)) return stop(scanner);
    }
  }
  lexer->depth--;
  return at + 1;
}

/* Returns whether the document has no errors. */
static bool scan_document(Scanner *scanner) {
  TcLexer *lexer = &scanner->lexer;
  int at = scan_space(scanner, 0);
  if (at == lexer->length) {
    tc_syntax_error(lexer, 0, 0, "The file is empty. It should hold a JSON object, from { to }.");
    return false;
  }
  at = scan_space(scanner, scan_value(scanner, at));
  if (at < lexer->length)
    stop_at_unexpected(scanner, at, "nothing after the end of the document (is there a } too many before this?)");
  if (!scanner->has_stopped && scanner->value_count > TC_MAX_VALUES) {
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
  scan->length = tc_strict_offset(&scanner.lexer, source->length);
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
  Scanner scanner = {.lexer = tc_lexer(source, arena, &none), .arena = arena};
  scanner.lexer.copied = step->key_start;
  scanner.lexer.length = step->key_end;
  scan_key(&scanner, step->key_start);
  finish_strict_text(&scanner.lexer);
  return scanner.lexer.strict;
}
