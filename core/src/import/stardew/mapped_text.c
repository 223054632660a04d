#include "import/stardew/mapped_text.h"

static SdvSpan origin_of(SdvMappedText text, const char *byte) {
  return text.origins ? text.origins[byte - text.text] : (SdvSpan){0};
}

SdvSpan tc_sdv_source_span(SdvMappedText text, const char *start, const char *end) {
  TC_ASSERT(text.text <= start && start <= end);
  SdvSpan span = origin_of(text, start);
  for (const char *byte = start; byte < end; byte++) {
    SdvSpan next = origin_of(text, byte);
    if (next.at == span.at + (TcSourceOffset)span.length) span.length += next.length;
  }
  return span;
}

static void append_byte(SdvTextBuilder *builder, char c, SdvSpan origin) {
  tc_append_char(&builder->text, c);
  *TC_PUSH(builder->text.arena, builder->origins) = origin;
}

void tc_sdv_append_slice(SdvTextBuilder *builder, SdvMappedText text, const char *start, const char *end) {
  TC_ASSERT(text.text <= start && start <= end);
  for (const char *byte = start; byte < end; byte++) append_byte(builder, *byte, origin_of(text, byte));
}

void tc_sdv_append_string(SdvTextBuilder *builder, const char *string, SdvSpan origin) {
  for (; *string; string++) append_byte(builder, *string, origin);
}

SdvMappedText tc_sdv_finish_text(SdvTextBuilder *builder) {
  TC_ASSERT(builder->text.size == (size_t)builder->origins.count);
  return (SdvMappedText){.text = tc_text_string(&builder->text), .origins = builder->origins.items};
}
