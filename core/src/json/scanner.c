/* The grammar: objects, arrays, and the commas between. */
#include "json/scanner.h"

#include "base/bytes.h"
#include "json/document.h"

/* A list or object this large under a note's key is not passed on: nothing reads it, and it may not fit in memory. */
enum { LARGE_NOTE = 64 * 1024, LONGEST_NOTE_KEY = 16 };

bool tc_looking_at(const TcScanner *scanner, const char *text) {
  size_t length = strlen(text);
  return (size_t)(scanner->length - scanner->at) >= length && !memcmp(scanner->text + scanner->at, text, length);
}

void tc_patch(TcScanner *scanner, int start, int end, const char *replacement) {
  if (!scanner->plain.bytes) tc_text_reserve(&scanner->plain, (size_t)scanner->length);
  tc_append_bytes(&scanner->plain, scanner->source->text + scanner->copied, (size_t)(start - scanner->copied));
  tc_append(&scanner->plain, replacement);
  scanner->copied = end;
}

static int plain_offset(const TcScanner *scanner) { return (int)scanner->plain.size + scanner->at - scanner->copied; }

TcIssue *tc_syntax_fault(TcScanner *scanner, int start, int end, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  TcIssue *issue =
      tc_report_list(scanner->issues, TC_JSON_SYNTAX, scanner->source->base + (TcAt)start, NULL, format, arguments);
  va_end(arguments);
  issue->span.length = end - start;
  scanner->has_faults = true;
  return issue;
}

static inline int end_of_space(const unsigned char *text, int length, int at) {
  while (at < length && (text[at] == '\n' || text[at] == ' ' || text[at] == '\r' || text[at] == '\t')) {
    /* Indentation is half of most files. */
    uint64_t others = 0;
    for (at++; !others && length - at >= 8; at += others ? tc_first_byte(others) : 8)
      others = tc_eight_bytes(text + at) ^ TC_EACH_BYTE(' ');
  }
  return at;
}

static bool skip_some_space(TcScanner *scanner) {
  scanner->at = end_of_space(scanner->text, scanner->length, scanner->at);
  int c = tc_peek(scanner);
  return (c > '/' && c < 0x80) || c == '"' || tc_skip_unusual_space(scanner);
}

static inline bool skip_space(TcScanner *scanner) {
  int c = tc_peek(scanner);
  return (c > ' ' && c != '/' && c < 0x80) || skip_some_space(scanner);
}

/* The end of the string at `at` if it is plain ASCII, as nearly all are; otherwise 0. */
static inline int end_of_plain_string(const unsigned char *text, int length, int at) {
  if (at >= length || text[at] != '"') return 0;
  for (at++; length - at >= 8; at += 8) {
    uint64_t word = tc_eight_bytes(text + at), unusual = tc_bytes_to_escape(word) | (word & TC_EACH_BYTE(0x80));
    if (!unusual) continue;
    at += tc_first_byte(unusual);
    return text[at] == '"' ? at + 1 : 0;
  }
  return 0;
}

static inline bool take_plain_string(TcScanner *scanner) {
  int end = end_of_plain_string(scanner->text, scanner->length, scanner->at);
  if (end) scanner->at = end;
  return end;
}

static inline void note_start(TcScanner *scanner, int start) {
  if (scanner->starts.count <= TC_MAX_VALUES) *TC_PUSH(scanner->arena, scanner->starts) = start;
}

/* Takes members of the commonest form, `"key": "text",` with another key next, without the general path's upkeep. */
static void take_plain_members(TcScanner *scanner) {
  const unsigned char *text = scanner->text;
  for (int length = scanner->length, at = scanner->at;; scanner->at = at) {
    at = end_of_plain_string(text, length, at);
    if (!at || length - at < 2 || text[at] != ':') return;
    int start = at + 1 + (text[at + 1] == ' ');
    at = end_of_plain_string(text, length, start);
    if (!at || at == length || text[at] != ',') return;
    at = end_of_space(text, length, at + 1);
    if (at == length || text[at] != '"') return;
    note_start(scanner, start);
  }
}

static bool scan_value(TcScanner *scanner, int *item_count);

static bool scan_key(TcScanner *scanner) {
  if (take_plain_string(scanner)) return true;
  if (tc_at_quote(scanner)) return tc_scan_string(scanner);
  return tc_at_word(scanner) ? tc_scan_bare_key(scanner)
                             : tc_report_unexpected(scanner, "a key in double quotes, or }");
}

static bool is_under_note_key(const TcScanner *scanner, const TcPathStep *step) {
  char key[LONGEST_NOTE_KEY + 1] = {0};
  int length = step->key_end - step->key_start - 2;
  if (scanner->source->dialect != TC_DIALECT_CONTRACT || length <= 0) return false;
  memcpy(key, scanner->text + step->key_start + 1, (size_t)(length < LONGEST_NOTE_KEY ? length : LONGEST_NOTE_KEY));
  return tc_is_note_key(key);
}

static bool scan_member(TcScanner *scanner, TcPathStep *step) {
  if (scanner->depth > 1 && !scanner->on_value) take_plain_members(scanner);
  TcTopMember member = {.key = plain_offset(scanner)};
  step->key_start = scanner->at;
  if (!scan_key(scanner)) return false;
  step->key_end = scanner->at;
  if (!skip_space(scanner)) return false;
  if (tc_peek(scanner) != ':') return tc_report_unexpected(scanner, "a colon after the key");
  scanner->at++;
  if (!skip_space(scanner)) return false;

  int start = scanner->at, copied = scanner->copied, opener = tc_peek(scanner);
  size_t plain_size = scanner->plain.size;
  member.value = plain_offset(scanner);
  member.first_start = scanner->starts.count;
  if (!scan_value(scanner, &member.item_count)) return false;
  if (scanner->at - start > LARGE_NOTE && (opener == '[' || opener == '{') && is_under_note_key(scanner, step)) {
    if (member.first_start < TC_MAX_VALUES) scanner->starts.count = member.first_start + 1;
    scanner->plain.size = plain_size;
    scanner->copied = copied;
    tc_patch(scanner, start, scanner->at, "{}");
  }
  if (scanner->depth == 1) *TC_PUSH(scanner->arena, scanner->top_members) = member;
  return true;
}

/* Looks past the string that comes next, for the colon that would make it a key. */
static bool at_key(const TcScanner *scanner) {
  if (tc_peek(scanner) != '"') return false;
  int at = scanner->at + 1;
  while (tc_peek_at(scanner, at) >= ' ' && tc_peek_at(scanner, at) != '"')
    at += tc_peek_at(scanner, at) == '\\' ? 2 : 1;
  at++;
  while (tc_peek_at(scanner, at) == ' ') at++;
  return tc_peek_at(scanner, at) == ':';
}

/* Reports what stands where a comma or the closer should. Returns whether the scan can go on as if a comma did. */
static bool report_missing_comma(TcScanner *scanner, int opened_at, int previous_end) {
  bool in_object = scanner->text[opened_at] == '{';
  int c = tc_peek(scanner), at = scanner->at;
  bool touches_string = at == previous_end && scanner->text[at - 1] == '"';
  if (in_object ? at_key(scanner) : c == '{' || c == '[' || (c == '"' && !touches_string && !at_key(scanner))) {
    tc_syntax_fault(scanner, at, at + 1, "A comma is missing before this. Add one after the previous %s.",
                    in_object ? "value" : "item");
    return true;
  }
  TcIssue *issue = NULL;
  if (c < 0)
    issue =
        tc_syntax_fault(scanner, at, at, "The file ends before this %s is closed: it is cut short, or a %s is missing.",
                        in_object ? "object" : "list", in_object ? "}" : "]");
  else if (c == '}' || c == ']' || at_key(scanner))
    issue = tc_syntax_fault(scanner, at, at + 1, "A %s is missing before this.", in_object ? "}" : "]");
  else if (touches_string && tc_at_word(scanner))
    tc_syntax_fault(scanner, at - 1, at, "This quote ends the text early. Write a quote inside text as \\\".");
  else
    tc_report_unexpected(scanner, in_object ? "a comma or }" : "a comma or ]");
  if (issue) {
    tc_relate(scanner->issues, issue, scanner->source->base + (TcAt)opened_at, "It opens here.");
    if (issue->related) issue->related->span.length = 1;
  }
  return false;
}

/* Takes a comma, and drops it if only the closer follows. */
static bool scan_comma(TcScanner *scanner, int closer) {
  int comma = scanner->at++, plain_comma = plain_offset(scanner) - 1;
  if (!skip_space(scanner)) return false;
  if (tc_peek(scanner) != closer) return true;
  if (scanner->copied > comma)
    scanner->plain.bytes[plain_comma] = ' ';
  else
    tc_patch(scanner, comma, comma + 1, " ");
  return true;
}

static bool scan_container(TcScanner *scanner, int closer, int *item_count) {
  int opened_at = scanner->at++;
  if (scanner->depth == TC_MAX_DEPTH) {
    tc_report(scanner->issues, TC_LIMIT_EXCEEDED, scanner->source->base + (TcAt)opened_at, NULL,
              "Lists and objects are nested deeper here than the limit of %d levels.", TC_MAX_DEPTH)
        ->span.length = 1;
    return false;
  }
  TcPathStep *step = &scanner->path[scanner->depth++];
  *step = (TcPathStep){0};
  if (!skip_space(scanner)) return false;
  for (; tc_peek(scanner) != closer; step->index++) {
    int nested_count;
    if (!(closer == '}' ? scan_member(scanner, step) : scan_value(scanner, &nested_count))) return false;
    int end = scanner->at;
    if (!skip_space(scanner)) return false;
    if (tc_peek(scanner) == ',') {
      if (!scan_comma(scanner, closer)) return false;
    } else if (tc_peek(scanner) != closer && !report_missing_comma(scanner, opened_at, end)) {
      return false;
    }
  }
  *item_count = step->index;
  scanner->at++;
  scanner->depth--;
  return true;
}

static bool scan_value(TcScanner *scanner, int *item_count) {
  int start = scanner->at, c = tc_peek(scanner);
  if (!scanner->on_value) note_start(scanner, start);
  bool goes_on;
  if (take_plain_string(scanner))
    goes_on = true;
  else if (c == '{' || c == '[')
    goes_on = scan_container(scanner, c == '{' ? '}' : ']', item_count);
  else if (tc_at_quote(scanner))
    goes_on = tc_scan_string(scanner);
  else
    goes_on = tc_at_word(scanner) ? tc_scan_bare_value(scanner) : tc_report_unexpected(scanner, "a value");
  if (scanner->on_value) scanner->on_value(scanner, start, scanner->at);
  return goes_on;
}

bool tc_scan(TcScanner *scanner) {
  scanner->text = (const unsigned char *)scanner->source->text;
  scanner->length = scanner->source->length;
  scanner->plain.arena = scanner->arena;
  int item_count;
  if (!skip_space(scanner)) return false;
  if (scanner->at == scanner->length) {
    tc_syntax_fault(scanner, 0, 0, "The file is empty. It should hold a JSON object, from { to }.");
    return false;
  }
  if (!scan_value(scanner, &item_count) || !skip_space(scanner)) return false;
  if (scanner->at < scanner->length)
    return tc_report_unexpected(scanner, "nothing after the end of the document (is there a } too many before this?)");
  if (scanner->starts.count > TC_MAX_VALUES) {
    tc_report(scanner->issues, TC_LIMIT_EXCEEDED, scanner->source->base, NULL,
              "The document holds more than the limit of 10,000,000 values.");
    return false;
  }
  if (scanner->plain.bytes) tc_patch(scanner, scanner->length, scanner->length, "");
  return !scanner->has_faults;
}
