/* Ids, tags, booleans, numbers and positions. */
#include "base/bytes.h"
#include "base/decimal.h"
#include "contract/reader.h"

static void describe_value(TcText *text, const TcJson *value) {
  switch (value->type) {
  case TC_JSON_STRING: tc_format(text, "%s", TC_QUOTE(value->string)); break;
  case TC_JSON_NUMBER:
    tc_append(text, isfinite(value->number) ? TC_NUMBER(value->number) : "too large a number");
    break;
  case TC_JSON_BOOLEAN: tc_append(text, value->number != 0 ? "true" : "false"); break;
  case TC_JSON_ARRAY: tc_append(text, "a list"); break;
  case TC_JSON_OBJECT: tc_append(text, "an object"); break;
  default: tc_append(text, "null");
  }
}

TcIssue *tc_report_invalid(TcReader *reader, const TcField *field, const TcJson *value, const char *expected) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  TcText found = {.arena = reader->scratch};
  describe_value(&found, value);
  const char *subject = field->key ? tc_arena_format(reader->scratch, "%s", TC_QUOTE(field->key)) : "This";
  TcIssue *issue = tc_report(reader->issues, TC_INVALID_VALUE, value->at, NULL, "%s must be %s, but %s %s.", subject,
                             expected, value->key || !field->key ? "it is" : "this is", tc_text_string(&found));
  tc_arena_rewind(reader->scratch, mark);
  return issue;
}

static bool is_space(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

const char *tc_trim(const char *text, int *length) {
  static const char no_break_space[] = "\xc2\xa0";
  const char *end = text + strlen(text);
  while (is_space(*text) || (text[0] == no_break_space[0] && text[1] == no_break_space[1]))
    text += is_space(*text) ? 1 : 2;
  while (end > text && (is_space(end[-1]) || (end - text > 1 && !memcmp(end - 2, no_break_space, 2))))
    end -= is_space(end[-1]) ? 1 : 2;
  *length = (int)(end - text);
  return text;
}

bool tc_is_blank_text(const char *text) {
  int length;
  tc_trim(text, &length);
  return !length;
}

bool tc_to_number(const TcJson *value, double *number) {
  *number = value->number;
  if (value->type != TC_JSON_STRING) return value->type == TC_JSON_NUMBER;
  int length;
  const char *text = tc_trim(value->string, &length);
  char *end;
  *number = tc_parse_decimal(text, &end);
  return length && end == text + length;
}

static bool is_whole(double number) { return fabs(number) < 9e18 && number == (double)(int64_t)number; }

/* Plain digits are taken as written, since an id may have more of them than a double holds. */
static const char *digits_of(TcReader *reader, const TcJson *value, char buffer[TC_DECIMAL_SIZE], int *length) {
  const TcSource *source = reader->document->source;
  const char *start = source->text + (value->at - source->base), *end = source->text + source->length;
  const char *at = start + (*start == '-');
  while (at < end && tc_is_digit(*at)) at++;
  *length = (int)(at - start);
  if (at == end || (*at != '.' && tc_lower(*at) != 'e')) return start;
  if (!is_whole(value->number)) return NULL;
  *length = tc_format_decimal(buffer, value->number);
  return buffer;
}

/* Unreal writes a tag as { "tagName": "A.B" }. */
static bool read_wrapped_tag(TcReader *reader, const TcField *field, const TcJson *object, TcName *name) {
  TcJson member, tag = {.type = TC_JSON_NULL};
  for (TcJsonWalk walk = tc_json_walk(object); tc_json_next(&walk, &member);) {
    if (tc_is_note_key(member.key)) continue;
    if (tag.at || !tc_same_word(member.key, "tagName") || member.type == TC_JSON_OBJECT)
      return !tc_report_invalid(reader, field, object, "a tag such as \"Interact.Anvil\", or hold only \"tagName\"");
    tag = member;
  }
  return tc_is_blank(&tag) || tc_read_name(reader, field, &tag, name);
}

static bool has_unrepresentable(const char *text, int length) {
  const char *at = memchr(text, TC_UNREPRESENTABLE[0], (size_t)length);
  for (; at && at + 3 <= text + length; at++)
    if (!memcmp(at, TC_UNREPRESENTABLE, 3)) return true;
  return false;
}

bool tc_read_name(TcReader *reader, const TcField *field, const TcJson *value, TcName *name) {
  if (field->kind == TC_KIND_TAG && value->type == TC_JSON_OBJECT) return read_wrapped_tag(reader, field, value, name);
  char digits[TC_DECIMAL_SIZE];
  int length = 0;
  const char *text = NULL;
  if (value->type == TC_JSON_STRING) text = tc_trim(value->string, &length);
  if (value->type == TC_JSON_NUMBER) text = digits_of(reader, value, digits, &length);
  if (!text || !length)
    return !tc_report_invalid(reader, field, value,
                              field->kind == TC_KIND_TAG ? "a tag" : "an id: text, or a whole number");
  if (length > TC_MAX_ID_LENGTH)
    return !tc_report(reader->issues, TC_LIMIT_EXCEEDED, value->at, NULL,
                      "\"%s\" is %d bytes long, and the limit for an id or a tag is 1,024 bytes.", field->key, length);
  if (has_unrepresentable(text, length))
    return !tc_report(
        reader->issues, TC_INVALID_VALUE, value->at, NULL,
        "\"%s\" holds \\u0000, \\uffff or half of a surrogate pair, which an id or a tag cannot. Remove it.",
        field->key);
  bool is_unreal_none = length == 4 && !(field->flags & TC_REQUIRED) && !memcmp(text, "None", 4);
  if (!is_unreal_none) *name = (TcName){tc_intern(reader->symbols, text, length), value->at};
  return true;
}

bool tc_read_bool(TcReader *reader, const TcField *field, const TcJson *value, bool *target) {
  bool is_text = value->type == TC_JSON_STRING;
  if (value->type == TC_JSON_BOOLEAN)
    *target = value->number != 0;
  else if (is_text && (tc_same_word(value->string, "true") || tc_same_word(value->string, "false")))
    *target = tc_same_word(value->string, "true");
  else
    return !tc_report_invalid(reader, field, value, "true or false");
  return true;
}

static const char *describe_range(TcArena *arena, const TcJson *value, const TcRange *range) {
  double number;
  bool is_number = tc_to_number(value, &number);
  const char *kind = range->is_whole ? "a whole number" : "a number";
  if (!is_number && value->type == TC_JSON_STRING && strchr(value->string, ','))
    return tc_arena_format(arena, "%s, written with no comma (a decimal point, as in 0.5)", kind);
  bool is_outside = is_number && (number < range->min || number > range->max);
  if (range->max >= 1e300 || (range->max >= TC_MAX_DAY && !is_outside)) return kind;
  if (range->max >= TC_MAX_DAY && range->min >= 0 && number < range->min)
    return tc_arena_format(arena, "%s of at least %s", kind, TC_NUMBER(range->min));
  return tc_arena_format(arena, "%s from %s to %s", kind, TC_NUMBER(range->min), TC_NUMBER(range->max));
}

bool tc_read_number(TcReader *reader, const TcField *field, const TcJson *value, const TcRange *range, double *target) {
  double number;
  bool is_number = tc_to_number(value, &number);
  if (is_number && number >= range->min && number <= range->max && (!range->is_whole || is_whole(number))) {
    *target = number;
    return true;
  }
  if (is_number && number > range->max && field->kind == TC_KIND_VERSION)
    tc_report(reader->issues, TC_UNSUPPORTED_VERSION, value->at, NULL,
              "This document is in a later format than version %s, the latest that this Townclock reads. Upgrade it.",
              TC_NUMBER(range->max));
  else if (is_number && number > range->max && range->limit)
    tc_report(reader->issues, TC_LIMIT_EXCEEDED, value->at, NULL, "\"%s\" is past the limit of %s.", field->key,
              range->limit);
  else
    tc_report_invalid(reader, field, value, describe_range(reader->scratch, value, range));
  return false;
}

bool tc_read_point(TcReader *reader, const TcField *field, const TcJson *value, TcPoint *point) {
  static const char *const axes[] = {"x", "y", "z"};
  double numbers[3] = {0};
  int found = 0, index = 0;
  TcJson item;
  for (TcJsonWalk walk = tc_json_walk(value); tc_json_next(&walk, &item); index++) {
    if (item.key && tc_is_note_key(item.key)) continue;
    int axis = item.key ? 0 : index;
    while (item.key && axis < 3 && !tc_same_word(item.key, axes[axis])) axis++;
    if (axis == 2 && tc_is_blank(&item)) continue;
    if (axis > 2 || found >> axis & 1) {
      found = 0;
      break;
    }
    if (!tc_read_number(reader, field, &item, &tc_any_number, &numbers[axis])) return false;
    found |= 1 << axis;
  }
  if ((found & 3) != 3)
    return !tc_report_invalid(reader, field, value, "two numbers, as [x, y] or { \"x\": 1, \"y\": 2 }");
  *point = (TcPoint){.x = numbers[0], .y = numbers[1], .at = value->at};
  return true;
}
