/* Text as the game and Content Patcher read it: mostly without regard to case, and in lists with commas. */
#ifndef TC_STARDEW_STRINGS_H
#define TC_STARDEW_STRINGS_H

#include "base/issues.h"

typedef TC_LIST(const char *) SdvStrings;

static inline bool tc_sdv_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/* These three ignore case. The first two give what follows `part` in `text`, or NULL. */
const char *tc_sdv_after_prefix(const char *text, const char *part);
const char *tc_sdv_after_match(const char *text, const char *part);
/* The index of `word` in a list with commas and no spaces after them, or -1. */
int tc_sdv_name_index(const char *list, const char *word);
/* This ignores case too. */
bool tc_sdv_strings_contain(SdvStrings list, const char *word);

const char *tc_sdv_trim(TcArena *arena, const char *start, const char *end);
/* The trimmed items that are not empty. */
SdvStrings tc_sdv_split(TcArena *arena, const char *text, char separator);
bool tc_sdv_parse_int(const char *text, int *value);
bool tc_sdv_has_token(const char *text);
/* Past the {{token}} that starts here, or else past this one byte. */
const char *tc_sdv_skip_token_or_byte(const char *text);

typedef struct SdvSpan {
  TcSourceOffset at;
  int length; /* 0: the whole value or key. */
} SdvSpan;

/* Text that remembers where each byte was written, through escapes, tokens and edits. */
typedef struct SdvMappedText {
  const char *text;
  const SdvSpan *origins; /* NULL if no fault will point into it. */
} SdvMappedText;

typedef struct SdvTextBuilder {
  TcText text;
  TC_LIST(SdvSpan) origins;
} SdvTextBuilder;

SdvSpan tc_sdv_source_span(SdvMappedText text, const char *start, const char *end);
void tc_sdv_append_slice(SdvTextBuilder *builder, SdvMappedText text, const char *start, const char *end);
void tc_sdv_append_string(SdvTextBuilder *builder, const char *text, SdvSpan origin);
SdvMappedText tc_sdv_finish_text(SdvTextBuilder *builder);

#endif
