/* The grammar: objects, arrays, and the commas between. */
#include "json/scanner.h"

#include "json/plain.h"

/* A list or object this large under a note's key is not passed on: nothing reads it, and it may not fit in memory. */
enum { LARGE_NOTE = 64 * 1024, LONGEST_NOTE_KEY = 16 };

bool tc_looking_at(const TcScanner *scanner, const char *text) {
  size_t length = strlen(text);
  return (size_t)(scanner->length - scanner->at) >= length && !memcmp(scanner->text + scanner->at, text, length);
}

static void note_mapping(TcScanner *scanner) {
  int offset = (int)scanner->plain.size;
  *TC_PUSH(scanner->arena, scanner->result.mappings) =
      (TcMapping){offset, scanner->source->base + (TcSourceOffset)(scanner->copied - offset)};
}

void tc_patch(TcScanner *scanner, int start, int end, const char *replacement) {
  if (!scanner->plain.bytes) tc_text_reserve(&scanner->plain, (size_t)scanner->length);
  tc_append_bytes(&scanner->plain, scanner->source->text + scanner->copied, (size_t)(start - scanner->copied));
  tc_append(&scanner->plain, replacement);
  scanner->copied = end;
  if ((int)strlen(replacement) != end - start) note_mapping(scanner);
}

static int plain_offset(const TcScanner *scanner) { return (int)scanner->plain.size + scanner->at - scanner->copied; }

TcIssue *tc_syntax_fault(TcScanner *scanner, int start, int end, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  TcIssue *issue = tc_report_list(scanner->issues, TC_JSON_SYNTAX, scanner->source->base + (TcSourceOffset)start, NULL,
                                  format, arguments);
  va_end(arguments);
  issue->span.length = end - start;
  scanner->has_faults = true;
  return issue;
}

static bool skip_space(TcScanner *scanner) {
  const unsigned char *at = scanner->text + scanner->at, *limit = scanner->plain_limit;
  if (at < limit) scanner->at = (int)(tc_past_space(at, limit) - scanner->text);
  int c = tc_peek(scanner);
  return (c > ' ' && c != '/' && c < 0x80) || tc_skip_unusual_space(scanner);
}

static bool take_plain_string(TcScanner *scanner) {
  if (tc_peek(scanner) != '"') return false;
  const unsigned char *end = tc_past_plain_string(scanner->text + scanner->at, scanner->plain_limit);
  if (end) scanner->at = (int)(end - scanner->text);
  return end;
}

/* Only one that is too small to hold a large note, and too deep to be a member at the top. */
static bool take_plain_container(TcScanner *scanner) {
  const unsigned char *start = scanner->text + scanner->at;
  TcPlainScan scan = {.limit = scanner->plain_limit, .gave_up = start};
  if (scanner->on_value || scanner->depth < 2 || scanner->at < scanner->plain_from || start >= scan.limit) return false;
  if (scan.limit - start > LARGE_NOTE) scan.limit = start + LARGE_NOTE;
  const unsigned char *end = tc_past_plain_container(&scan, start, TC_MAX_DEPTH - scanner->depth);
  scanner->plain_from = (int)(scan.gave_up - scanner->text);
  if (!end) return false;
  scanner->at = (int)(end - scanner->text);
  scanner->value_count += scan.values;
  return true;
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
  int value_count = scanner->value_count, mapping_count = scanner->result.mappings.count;
  if (!scan_value(scanner, &member.item_count)) return false;
  if (scanner->at - start > LARGE_NOTE && (opener == '[' || opener == '{') && is_under_note_key(scanner, step)) {
    scanner->value_count = value_count + 1;
    scanner->result.mappings.count = mapping_count;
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
    tc_relate(scanner->issues, issue, scanner->source->base + (TcSourceOffset)opened_at, "It opens here.");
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
    tc_report(scanner->issues, TC_LIMIT_EXCEEDED, scanner->source->base + (TcSourceOffset)opened_at, NULL,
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
  scanner->value_count++;
  bool goes_on;
  if (take_plain_string(scanner))
    goes_on = true;
  else if (c == '{' || c == '[')
    goes_on = take_plain_container(scanner) || scan_container(scanner, c == '{' ? '}' : ']', item_count);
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
  scanner->plain_limit = tc_plain_limit(scanner->text, scanner->length);
  scanner->plain.arena = scanner->arena;
  note_mapping(scanner);
  int item_count;
  if (!skip_space(scanner)) return false;
  scanner->root = plain_offset(scanner);
  if (scanner->at == scanner->length) {
    tc_syntax_fault(scanner, 0, 0, "The file is empty. It should hold a JSON object, from { to }.");
    return false;
  }
  if (!scan_value(scanner, &item_count) || !skip_space(scanner)) return false;
  if (scanner->at < scanner->length)
    return tc_report_unexpected(scanner, "nothing after the end of the document (is there a } too many before this?)");
  if (scanner->value_count > TC_MAX_VALUES) {
    tc_report(scanner->issues, TC_LIMIT_EXCEEDED, scanner->source->base, NULL,
              "The document holds more than the limit of 10,000,000 values.");
    return false;
  }
  if (scanner->plain.bytes) tc_patch(scanner, scanner->length, scanner->length, "");
  scanner->result.bytes = scanner->plain.bytes ? scanner->plain.bytes : scanner->source->text;
  scanner->result.length = plain_offset(scanner);
  return !scanner->has_faults;
}
