/* Text with a source map. Each byte knows where in the mod's files it was written, so an issue can point at one word of
 * a script even after JSON escapes, tokens and text operations have changed it. */
#ifndef TC_STARDEW_MAPPED_TEXT_H
#define TC_STARDEW_MAPPED_TEXT_H

#include "base/source.h"
#include "base/text.h"

/* A range of one of the mod's files. */
typedef struct SdvSpan {
  TcSourceOffset at;
  int length; /* 0: the whole JSON value or key. */
} SdvSpan;

typedef struct SdvMappedText {
  const char *text;
  const SdvSpan *origins; /* One for each byte, or NULL if no issue will point into the text. */
} SdvMappedText;

/* Where the bytes from `start` up to `end` were written. If that is in several places, the first. */
SdvSpan tc_sdv_source_span(SdvMappedText text, const char *start, const char *end);

/* Zeroed but for its text's arena, it is empty. */
typedef struct SdvTextBuilder {
  TcText text;
  TC_LIST(SdvSpan) origins;
} SdvTextBuilder;

void tc_sdv_append_slice(SdvTextBuilder *builder, SdvMappedText text, const char *start, const char *end);
/* Every byte of the string gets the same origin. */
void tc_sdv_append_string(SdvTextBuilder *builder, const char *string, SdvSpan origin);
SdvMappedText tc_sdv_finish_text(SdvTextBuilder *builder);

#endif
