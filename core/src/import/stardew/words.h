/* Text as the game and Content Patcher read it: mostly without regard to case, and in lists with commas. */
#ifndef TC_STARDEW_WORDS_H
#define TC_STARDEW_WORDS_H

#include "base/issues.h"

typedef TC_LIST(const char *) SdvList;

static inline bool tc_sdv_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/* These three ignore case. The first two give what follows `part` in `text`, or NULL. */
const char *tc_sdv_after(const char *text, const char *part);
const char *tc_sdv_find(const char *text, const char *part);
/* The index of `word` in a list with commas and no spaces after them, or -1. */
int tc_sdv_index(const char *list, const char *word);
/* This ignores case too. */
bool tc_sdv_is_among(SdvList list, const char *word);

const char *tc_sdv_trim(TcArena *arena, const char *start, const char *end);
/* The trimmed items that are not empty. */
SdvList tc_sdv_split(TcArena *arena, const char *text, char separator);
bool tc_sdv_parse_int(const char *text, int *value);
bool tc_sdv_has_token(const char *text);
/* Past the {{token}} that starts here, or else past this one byte. */
const char *tc_sdv_skip(const char *text);

typedef struct SdvSpan {
  TcSourceOffset at;
  int length; /* 0: the whole value or key. */
} SdvSpan;

/* Text that remembers where each byte was written, through escapes, tokens and edits. */
typedef struct SdvText {
  const char *text;
  const SdvSpan *origins; /* NULL if no fault will point into it. */
} SdvText;

typedef struct SdvBuilder {
  TcText text;
  TC_LIST(SdvSpan) origins;
} SdvBuilder;

SdvSpan tc_sdv_span(SdvText text, const char *start, const char *end);
void tc_sdv_add_slice(SdvBuilder *builder, SdvText text, const char *start, const char *end);
void tc_sdv_add(SdvBuilder *builder, const char *text, SdvSpan origin);
SdvText tc_sdv_built(SdvBuilder *builder);

#endif
