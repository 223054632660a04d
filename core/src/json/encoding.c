#include "json/encoding.h"

enum { REPLACEMENT_CHARACTER = 0xfffd, BYTE_ORDER_MARK = 0xfeff, SNIFFED_BYTES = 1024 };

typedef struct {
  const char *cause;
  int offset;
} Fault;

static bool starts_with(TcInput input, const char *bytes, size_t size) {
  return input.size >= size && !memcmp(input.bytes, bytes, size);
}

/* The length of the UTF-8 sequence at `at`, or 0 if it is not a valid one. */
static int sequence_length(const unsigned char *at, size_t left) {
  if (*at < 0x80) return 1;
  int length = *at < 0xc2 || *at > 0xf4 ? 0 : 2 + (*at >= 0xe0) + (*at >= 0xf0);
  if ((size_t)length > left || !length) return 0;
  for (int i = 1; i < length; i++)
    if ((at[i] & 0xc0) != 0x80) return 0;
  bool is_overlong = (*at == 0xe0 && at[1] < 0xa0) || (*at == 0xf0 && at[1] < 0x90);
  bool is_out_of_range = (*at == 0xed && at[1] >= 0xa0) || (*at == 0xf4 && at[1] >= 0x90);
  return is_overlong || is_out_of_range ? 0 : length;
}

static size_t valid_prefix(const unsigned char *bytes, size_t size) {
  size_t at = 0;
  while (at < size) {
    uint64_t words[4];
    if (size - at >= sizeof words) {
      memcpy(words, bytes + at, sizeof words);
      if (!((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080U)) {
        at += sizeof words;
        continue;
      }
    }
    int length = sequence_length(bytes + at, size - at);
    if (!length) break;
    at += (size_t)length;
  }
  return at;
}

/* What .NET does with bytes that are not UTF-8. */
static TcText with_replacements(TcArena *arena, const unsigned char *bytes, size_t size) {
  TcText text = {.arena = arena};
  tc_text_reserve(&text, size);
  for (size_t at = 0; at < size; at++) {
    size_t valid = valid_prefix(bytes + at, size - at);
    tc_append_bytes(&text, (const char *)bytes + at, valid);
    at += valid;
    if (at < size) tc_append_code_point(&text, REPLACEMENT_CHARACTER);
  }
  return text;
}

static Fault from_utf8(TcArena *arena, TcSource *source, TcInput input) {
  while (starts_with(input, "\xef\xbb\xbf", 3)) input = (TcInput){(const char *)input.bytes + 3, input.size - 3};
  size_t valid = valid_prefix(input.bytes, input.size);
  source->text = input.size ? input.bytes : "";
  source->length = (int)valid;
  if (valid == input.size) return (Fault){0};
  TcText text = with_replacements(arena, input.bytes, input.size);
  source->text = text.bytes;
  source->length = (int)text.size;
  if (source->dialect == TC_DIALECT_CONTRACT)
    return (Fault){"This character is not UTF-8: the file was probably saved as Windows-1252 (\"ANSI\") or another "
                   "legacy encoding. Save it again as UTF-8.",
                   (int)valid};
  return (Fault){0};
}

static Fault from_utf16(TcArena *arena, TcSource *source, TcInput input, int high_byte) {
  const unsigned char *bytes = input.bytes;
  TcText text = {.arena = arena};
  tc_text_reserve(&text, input.size / 2);
  Fault fault = {0};
  for (size_t at = 0; at < input.size; at += 2) {
    uint32_t unit =
        at + 1 < input.size ? (uint32_t)bytes[at + (size_t)high_byte] << 8 | bytes[at + (size_t)!high_byte] : 0xdc00;
    uint32_t next =
        at + 3 < input.size ? (uint32_t)bytes[at + 2 + (size_t)high_byte] << 8 | bytes[at + 2 + (size_t)!high_byte] : 0;
    if ((unit & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
      unit = 0x10000 + ((unit & 0x3ff) << 10) + (next & 0x3ff);
      at += 2;
    } else if ((unit & 0xf800) == 0xd800) {
      if (!fault.cause)
        fault = (Fault){"This UTF-16 text stops in the middle of a character. Save the file again, as UTF-8.",
                        (int)text.size};
      unit = REPLACEMENT_CHARACTER;
    }
    if (unit != BYTE_ORDER_MARK || text.size) tc_append_code_point(&text, unit);
  }
  source->text = text.bytes;
  source->length = (int)text.size;
  return fault;
}

/* Text has a stray control byte at most; images, archives and game assets have many. */
static bool looks_binary(TcInput input) {
  const unsigned char *bytes = input.bytes;
  size_t size = input.size < SNIFFED_BYTES ? input.size : SNIFFED_BYTES, controls = 0;
  for (size_t i = 0; i < size; i++) controls += bytes[i] < '\t' || (bytes[i] > '\r' && bytes[i] < ' ');
  return controls >= 2 && controls * 25 >= size;
}

static Fault decode(TcArena *arena, TcSource *source, TcInput input) {
  const unsigned char *bytes = input.bytes;
  if (starts_with(input, "\xff\xfe\0\0", 4) || starts_with(input, "\0\0\xfe\xff", 4) ||
      starts_with(input, "{\0\0\0", 4) || starts_with(input, "\0\0\0{", 4))
    return (Fault){.cause = "This file is UTF-32, which is not supported. Save it as UTF-8 or UTF-16."};
  if (starts_with(input, "\xff\xfe", 2)) return from_utf16(arena, source, input, 1);
  if (starts_with(input, "\xfe\xff", 2)) return from_utf16(arena, source, input, 0);
  /* With no BOM, UTF-16 shows in the first character, which in JSON is ASCII. */
  if (input.size >= 2 && !bytes[0] != !bytes[1] && strchr("{[\"/ \t\r\n", bytes[0] | bytes[1]))
    return from_utf16(arena, source, input, bytes[0] != 0);
  if (looks_binary(input))
    return (Fault){.cause = "This is a binary file, not JSON text. Export the schedules as JSON, and use that file."};
  return from_utf8(arena, source, input);
}

bool tc_decode_source(TcArena *arena, TcIssues *issues, TcSource *source, TcInput input) {
  source->text = "";
  source->length = 0;
  if (!input.bytes) input.size = 0;
  bool is_too_large = input.size > TC_MAX_DOCUMENT_SIZE;
  Fault fault = is_too_large
                    ? (Fault){.cause = "The document is larger than the limit of 64 MiB. Split it into several."}
                    : decode(arena, source, input);
  tc_add_source(issues, source);
  if (fault.cause)
    tc_report(issues, is_too_large ? TC_LIMIT_EXCEEDED : TC_JSON_SYNTAX, source->base + (TcSourceOffset)fault.offset,
              NULL, "%s", fault.cause);
  return !fault.cause;
}
