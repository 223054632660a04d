#include "json/encoding.h"

#include "json/byte_runs.h"

enum { BYTE_ORDER_MARK = 0xfeff, ALL_VALID = -1 };

typedef enum { UTF_8, UTF_16_LE, UTF_16_BE } Encoding;

static const char HOW_TO_SAVE[] =
    "The file may be in Windows-1252 (\"ANSI\"), UTF-32 or another encoding. Save it as UTF-8. Or is it a "
    "binary file? Export the schedules as JSON.";

static bool starts_with(TcInput input, const char *bytes) {
  return input.size >= strlen(bytes) && !memcmp(input.bytes, bytes, strlen(bytes));
}

static bool can_start_json(unsigned char byte) { return byte && strchr("{[\"/ \t\r\n", byte); }

/* With no BOM, UTF-16 shows in the first character, which in JSON is ASCII. */
static Encoding encoding_of(TcInput input) {
  if (input.size < 2) return UTF_8;
  const unsigned char *bytes = input.bytes;
  if (starts_with(input, "\xff\xfe") || (can_start_json(bytes[0]) && !bytes[1])) return UTF_16_LE;
  if (starts_with(input, "\xfe\xff") || (!bytes[0] && can_start_json(bytes[1]))) return UTF_16_BE;
  return UTF_8;
}

/* The length of the UTF-8 sequence that starts with a byte beyond ASCII, or 0 if it is not a valid one. */
static int sequence_length(const unsigned char *at, size_t left) {
  int length = tc_character_length(*at);
  if (*at < 0xc2 || *at > 0xf4 || (size_t)length > left) return 0;
  for (int i = 1; i < length; i++)
    if (!tc_is_continuation_byte(at[i])) return 0;
  bool is_overlong = (*at == 0xe0 && at[1] < 0xa0) || (*at == 0xf0 && at[1] < 0x90);
  bool is_out_of_range = (*at == 0xed && at[1] >= 0xa0) || (*at == 0xf4 && at[1] >= 0x90);
  return is_overlong || is_out_of_range ? 0 : length;
}

/* How many of the bytes, from the first, are valid UTF-8. */
static size_t valid_prefix(const unsigned char *bytes, size_t size) {
  size_t at = 0;
  while (at < size) {
    at = (size_t)tc_skip_ascii(bytes, (int)at, (int)size);
    if (at == size) break;
    int length = sequence_length(bytes + at, size - at);
    if (!length) break;
    at += (size_t)length;
  }
  return at;
}

bool tc_is_utf8(TcInput input) { return !input.bytes || valid_prefix(input.bytes, input.size) == input.size; }

static void set_text(TcSource *source, const char *bytes, size_t size) {
  source->text = size ? bytes : "";
  source->length = (int)size;
}

/* Each of the two decoders sets the source's text, and returns the offset in it of the first bad character. */
static int from_utf8(TcArena *arena, TcSource *source, TcInput input) {
  while (starts_with(input, "\xef\xbb\xbf")) input = (TcInput){(const char *)input.bytes + 3, input.size - 3};
  const unsigned char *bytes = input.bytes;
  size_t first_bad = valid_prefix(bytes, input.size);
  if (first_bad == input.size) {
    set_text(source, input.bytes, input.size);
    return ALL_VALID;
  }
  TcText text = {.arena = arena};
  tc_text_reserve(&text, input.size);
  for (size_t at = 0; at < input.size; at++) {
    size_t valid = valid_prefix(bytes + at, input.size - at);
    tc_append_bytes(&text, (const char *)bytes + at, valid);
    at += valid;
    if (at < input.size) tc_append_code_point(&text, TC_REPLACEMENT_CHARACTER);
  }
  set_text(source, text.bytes, text.size);
  return (int)first_bad;
}

const char *tc_lossy_utf8(TcArena *arena, TcInput input) {
  TcSource source = {0};
  from_utf8(arena, &source, input);
  return tc_substring(arena, source.text, (size_t)source.length);
}

static bool is_high_surrogate(uint32_t unit) { return unit >= 0xd800 && unit <= 0xdbff; }
static bool is_low_surrogate(uint32_t unit) { return unit >= 0xdc00 && unit <= 0xdfff; }

/* 0 if the input ends before the whole unit. */
static uint32_t unit_at(TcInput input, Encoding encoding, size_t at) {
  if (at + 2 > input.size) return 0;
  const unsigned char *pair = (const unsigned char *)input.bytes + at;
  return (uint32_t)(encoding == UTF_16_LE ? pair[1] << 8 | pair[0] : pair[0] << 8 | pair[1]);
}

static int from_utf16(TcArena *arena, TcSource *source, TcInput input, Encoding encoding) {
  TcText text = {.arena = arena};
  tc_text_reserve(&text, input.size / 2);
  int first_bad = ALL_VALID;
  for (size_t at = 0; at < input.size; at += 2) {
    uint32_t unit = unit_at(input, encoding, at), code_point = unit;
    if (is_high_surrogate(unit) && is_low_surrogate(unit_at(input, encoding, at + 2))) {
      at += 2;
      code_point = 0x10000 + ((unit & 0x3ff) << 10) + (unit_at(input, encoding, at) & 0x3ff);
    } else if (is_high_surrogate(unit) || is_low_surrogate(unit) || at + 1 == input.size) {
      if (first_bad == ALL_VALID) first_bad = (int)text.size;
      code_point = TC_REPLACEMENT_CHARACTER;
    }
    if (code_point != BYTE_ORDER_MARK || text.size) tc_append_code_point(&text, code_point);
  }
  set_text(source, text.bytes, text.size);
  return first_bad;
}

bool tc_decode_source(TcArena *arena, TcIssues *issues, TcSource *source, TcInput input) {
  if (!input.bytes) input.size = 0;
  int limit = source->dialect == TC_DIALECT_LINES ? TC_MAX_LOG_SIZE : TC_MAX_DOCUMENT_SIZE;
  if (input.size > (size_t)limit) {
    set_text(source, NULL, 0);
    tc_add_source(issues, source);
    tc_report(issues, TC_LIMIT_EXCEEDED, source->base, NULL,
              "The document is larger than the limit of %d MiB. Split it into several.", limit >> 20);
    return false;
  }
  Encoding encoding = encoding_of(input);
  int first_bad = encoding == UTF_8 ? from_utf8(arena, source, input) : from_utf16(arena, source, input, encoding);
  tc_add_source(issues, source);
  /* .NET replaces bytes that are not UTF-8 and goes on, so mods that have some do load in the game. */
  if (first_bad == ALL_VALID || (encoding == UTF_8 && source->dialect == TC_DIALECT_NEWTONSOFT)) return true;

  TcSourceOffset at = source->base + (TcSourceOffset)first_bad;
  if (encoding == UTF_8)
    tc_report(issues, TC_JSON_SYNTAX, at, NULL, "This character is not UTF-8. %s", HOW_TO_SAVE);
  else
    tc_report(issues, TC_JSON_SYNTAX, at, NULL,
              "This UTF-16 text stops in the middle of a character. Save the file again, as UTF-8.");
  return false;
}

bool tc_report_nul(TcIssues *issues, const TcSource *source) {
  const char *nul = memchr(source->text, '\0', (size_t)source->length);
  if (!nul) return false;
  tc_report(issues, TC_JSON_SYNTAX, source->base + (TcSourceOffset)(nul - source->text), NULL,
            "There is a NUL character here, which text does not have. If it is the only one, remove it. %s",
            HOW_TO_SAVE);
  return true;
}
