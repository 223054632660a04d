#include "contract/scalars.h"

#include "base/decimal.h"
#include "contract/unreal_text.h"

static bool is_space(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }
static bool is_no_break_space(const char *at) { return at[0] == '\xc2' && at[1] == '\xa0'; }

static const char *skip_spaces(const char *text) {
  while (is_space(*text) || is_no_break_space(text)) text += is_space(*text) ? 1 : 2;
  return text;
}

const char *tc_trim(const char *text, int *length) {
  const char *start = skip_spaces(text), *end = start + strlen(start);
  while (end > start && (is_space(end[-1]) || (end - start > 1 && is_no_break_space(end - 2))))
    end -= is_space(end[-1]) ? 1 : 2;
  *length = (int)(end - start);
  return start;
}

bool tc_is_blank(const TcJson *value) {
  return value->type == TC_JSON_NULL || (value->type == TC_JSON_STRING && !*skip_spaces(value->string));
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

static const char LIST_SEPARATORS[] = ",;|";

TcJson tc_split_list(TcArena *arena, const TcJson *text) {
  TcJson list = tc_new_array(arena, text->at);
  for (const char *next = text->string; *next; next += *next != '\0') {
    size_t length = strcspn(next, LIST_SEPARATORS);
    TcJson item = tc_new_string(tc_substring(arena, next, length), text->at);
    item.string = skip_spaces(item.string);
    if (*item.string) tc_json_add(arena, &list, NULL, item);
    next += length;
  }
  return list;
}

bool tc_lists_several(const char *text) {
  if (!strpbrk(text, LIST_SEPARATORS)) return false;
  for (text = skip_spaces(text); *text && strchr(LIST_SEPARATORS, *text);) text = skip_spaces(text + 1);
  return *text != '\0';
}

static bool is_whole(double number) { return fabs(number) < 9e18 && number == (double)(int64_t)number; }

/* A number as an id, or NULL if it is not whole. Plain digits are taken from the source, since an id may have more of
 * them than a double holds. */
static const char *digits_of(const TcReader *reader, const TcJson *value, char buffer[TC_DECIMAL_SIZE], int *length) {
  const TcSource *source = tc_source_at(&reader->issues->sources, value->at);
  TC_ASSERT(source->is_json);
  const char *start = source->text + (value->at - source->base), *end = source->text + source->length;
  const char *at = *start == '-' ? start + 1 : start;
  while (at < end && tc_is_digit(*at)) at++;
  *length = (int)(at - start);
  if (at == end || (*at != '.' && tc_lower(*at) != 'e')) return start;
  if (!is_whole(value->number)) return NULL;
  *length = tc_format_decimal(buffer, value->number);
  return buffer;
}

/* With no terminator. NULL if the value cannot be an id. */
static const char *id_span(const TcReader *reader, const TcJson *value, char buffer[TC_DECIMAL_SIZE], int *length) {
  const char *text = NULL;
  if (value->type == TC_JSON_STRING) text = tc_trim(value->string, length);
  if (value->type == TC_JSON_NUMBER) text = digits_of(reader, value, buffer, length);
  return text && *length ? text : NULL;
}

const char *tc_id_text(const TcReader *reader, TcArena *arena, const TcJson *value) {
  char digits[TC_DECIMAL_SIZE];
  int length = 0;
  const char *text = id_span(reader, value, digits, &length);
  return text ? tc_substring(arena, text, (size_t)length) : NULL;
}

/* Unreal writes a tag as { "tagName": "A.B" }, or as the text (TagName="A.B"). */
static bool read_wrapped_tag(TcReader *reader, const TcField *field, const TcJson *object, TcName *name) {
  TcJson member, tag = {.type = TC_JSON_NULL};
  for (TcJsonWalk walk = tc_json_walk(object); tc_json_next(&walk, &member);) {
    if (tc_is_note_key(member.key)) continue;
    if (tag.at || !tc_same_word(member.key, "tagName") || member.type == TC_JSON_OBJECT) {
      tc_report_invalid(reader, field->key, object, "a tag such as \"Interact.Anvil\", or hold only \"tagName\"");
      return false;
    }
    tag = member;
  }
  /* As a plain id, so that the text is not unwrapped again. */
  return tc_is_blank(&tag) || tc_read_name(reader, &(TcField){.key = field->key, .kind = TC_KIND_ID}, &tag, name);
}

/* Only strings reach strstr, which needs a terminator: the digits of a number are all ASCII. */
static bool has_unrepresentable(const char *text, int length) {
  const char *first_byte = memchr(text, TC_UNREPRESENTABLE[0], (size_t)length);
  return first_byte && strstr(first_byte, TC_UNREPRESENTABLE);
}

bool tc_read_name(TcReader *reader, const TcField *field, const TcJson *value, TcName *name) {
  if (field->kind == TC_KIND_TAG || field->flags & TC_TAKES_TAGS) {
    bool is_wrapped_in_text = value->type == TC_JSON_STRING && tc_after_word(value->string, "(TagName=");
    TcJson tag = is_wrapped_in_text ? tc_from_unreal_text(reader->scratch, value) : *value;
    if (tag.type == TC_JSON_OBJECT) return read_wrapped_tag(reader, field, &tag, name);
  }
  char digits[TC_DECIMAL_SIZE];
  int length = 0;
  const char *text = id_span(reader, value, digits, &length);
  if (!text) {
    tc_report_invalid(reader, field->key, value,
                      field->kind == TC_KIND_TAG ? "a tag" : "an id: text, or a whole number");
    return false;
  }
  if (length > TC_MAX_ID_LENGTH) {
    tc_report(reader->issues, TC_LIMIT_EXCEEDED, value->at, NULL,
              "\"%s\" is %d bytes long, and the limit for an id or a tag is 1,024 bytes.", field->key, length);
    return false;
  }
  if (has_unrepresentable(text, length)) {
    tc_report(reader->issues, TC_INVALID_VALUE, value->at, NULL,
              "\"%s\" holds \\u0000, \\uffff or half of a surrogate pair, which an id or a tag cannot. Remove it.",
              field->key);
    return false;
  }
  bool means_absent = !(field->flags & (TC_REQUIRED | TC_KEEPS_NONE)) && length == 4 && !memcmp(text, "None", 4);
  if (!means_absent) *name = (TcName){tc_intern(reader->symbols, text, length), value->at};
  return true;
}

bool tc_read_key(TcReader *reader, const TcField *field, const TcJson *member, TcName *name) {
  TcJson key = tc_new_string(member->key, tc_key_of(member->at));
  return tc_read_name(reader, &(TcField){.key = field->key, .kind = TC_KIND_ID, .flags = TC_REQUIRED}, &key, name);
}

bool tc_check_object(TcReader *reader, const TcField *field, const TcJson *value) {
  if (value->type != TC_JSON_OBJECT) tc_report_invalid(reader, field->key, value, "an object");
  return value->type == TC_JSON_OBJECT;
}

bool tc_read_bool(TcReader *reader, const TcField *field, const TcJson *value, bool *target) {
  if (value->type == TC_JSON_BOOLEAN) {
    *target = value->number != 0;
    return true;
  }
  if (value->type == TC_JSON_STRING && (tc_same_word(value->string, "true") || tc_same_word(value->string, "false"))) {
    *target = tc_same_word(value->string, "true");
    return true;
  }
  tc_report_invalid(reader, field->key, value, "true or false");
  return false;
}

/* What the value should have been. A bound that is only there to fit a C type is mentioned only if it was crossed. */
static const char *describe_range(TcArena *arena, const TcJson *value, const TcRange *range) {
  double number;
  bool is_number = tc_to_number(value, &number);
  const char *kind = range->is_whole ? "a whole number" : "a number";
  if (!is_number && value->type == TC_JSON_STRING && strchr(value->string, ','))
    return tc_arena_format(arena, "%s, written with no comma (a decimal point, as in 0.5)", kind);
  bool is_outside = is_number && (number < range->min || number > range->max);
  if (is_outside && number < range->min && range->min > 0 && range->max >= tc_any_number.max) return "a number above 0";
  bool has_huge_maximum = range->max >= TC_MAX_DAY;
  if (range->max >= tc_any_number.max || (has_huge_maximum && !is_outside)) return kind;
  if (has_huge_maximum && range->min >= 0 && number < range->min)
    return tc_arena_format(arena, "%s of at least %s", kind, TC_NUMBER(range->min));
  return tc_arena_format(arena, "%s from %s to %s", kind, TC_NUMBER(range->min), TC_NUMBER(range->max));
}

void tc_report_later_version(TcReader *reader, const TcJson *value, int latest_version) {
  tc_report(reader->issues, TC_UNSUPPORTED_VERSION, value->at, NULL,
            "This document is in a later format than version %d, the latest that this Townclock reads. Upgrade it.",
            latest_version);
}

bool tc_read_number(TcReader *reader, const TcField *field, const TcJson *value, const TcRange *range, double *target) {
  double number;
  bool is_number = tc_to_number(value, &number);
  if (is_number && number >= range->min && number <= range->max && (!range->is_whole || is_whole(number))) {
    *target = number;
    return true;
  }
  bool is_too_large = is_number && number > range->max;
  if (is_too_large && field->kind == TC_KIND_VERSION)
    tc_report_later_version(reader, value, (int)range->max);
  else if (is_too_large && range->limit)
    tc_report(reader->issues, TC_LIMIT_EXCEEDED, value->at, NULL, "\"%s\" is past the limit of %s.", field->key,
              range->limit);
  else
    tc_report_invalid(reader, field->key, value, describe_range(reader->scratch, value, range));
  return false;
}

enum { X, Y, Z, AXIS_COUNT };

/* AXIS_COUNT or more if it is none. */
static int axis_of(const TcJson *item, int index) {
  static const char *const keys[] = {[X] = "x", [Y] = "y", [Z] = "z"};
  if (!item->key) return index;
  int axis = X;
  while (axis < AXIS_COUNT && !tc_same_word(item->key, keys[axis])) axis++;
  return axis;
}

/* An engine's z is accepted, and dropped. */
bool tc_read_point(TcReader *reader, const TcField *field, const TcJson *value, TcPoint *point) {
  double numbers[AXIS_COUNT] = {0};
  bool is_given[AXIS_COUNT] = {0}, has_extra = false;
  int index = 0;
  TcJson axes = tc_from_unreal_text(reader->scratch, value), item;
  for (TcJsonWalk walk = tc_json_walk(&axes); tc_json_next(&walk, &item); index++) {
    int axis = axis_of(&item, index);
    if ((item.key && tc_is_note_key(item.key)) || (axis == Z && tc_is_blank(&item))) continue;
    has_extra = axis >= AXIS_COUNT || is_given[axis];
    if (has_extra) break;
    if (!tc_read_number(reader, field, &item, &tc_any_number, &numbers[axis])) return false;
    is_given[axis] = true;
  }
  if (has_extra || !is_given[X] || !is_given[Y]) {
    tc_report_invalid(reader, field->key, value, "two numbers, as [x, y] or { \"x\": 1, \"y\": 2 }");
    return false;
  }
  *point = (TcPoint){.x = numbers[X], .y = numbers[Y], .at = value->at};
  return true;
}
