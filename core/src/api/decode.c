#include "json/document.h"
#include "json/encoding.h"
#include "json/result.h"

typedef struct {
  TcInput document;
  bool is_lossy;
} Arguments;

/* UTF-32 and some binary files decode to text that has NULs. So a NUL is reported, unless the text is valid JSON all
 * the same, as when the NUL is in a comment. Returns whether it was reported. */
static bool report_stray_nul(TcCall *call, TcSource *source) {
  if (!memchr(source->text, '\0', (size_t)source->length)) return false;
  TcIssues syntax_errors = {.arena = &call->arena};
  TcDocument document;
  return !tc_parse_document(&document, &call->arena, &syntax_errors, source) && tc_report_nul(&call->issues, source);
}

static TcText replace_nuls(TcArena *arena, const TcSource *source) {
  TcText text = {.arena = arena};
  tc_text_reserve(&text, (size_t)source->length);
  for (int i = 0; i < source->length; i++) {
    if (source->text[i])
      tc_append_char(&text, source->text[i]);
    else
      tc_append_code_point(&text, TC_REPLACEMENT_CHARACTER);
  }
  return text;
}

static void decode(TcCall *call, void *untyped) {
  const Arguments *arguments = untyped;
  TcSource *source = TC_NEW(&call->arena, TcSource, 1);
  source->document = "contract";
  if (tc_decode_source(&call->arena, &call->issues, source, arguments->document) && !report_stray_nul(call, source)) {
    tc_begin_result(call);
    tc_put_bytes(&call->out, "text", source->text, (size_t)source->length);
  } else if (arguments->is_lossy && arguments->document.size <= TC_MAX_DOCUMENT_SIZE) {
    TcText text = replace_nuls(&call->arena, source);
    tc_begin_result(call);
    tc_put_bytes(&call->out, "text", text.bytes, text.size);
  }
}

static const TcOperation operation = TC_OPERATION(decode, ",\"text\":null");

TcResult tc_decode(const TcAllocator *allocator, TcInput document) {
  return tc_perform(allocator, &operation, &(Arguments){.document = document});
}

TcResult tc_decode_lossy(const TcAllocator *allocator, TcInput document) {
  return tc_perform(allocator, &operation, &(Arguments){.document = document, .is_lossy = true});
}
