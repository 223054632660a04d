#include "json/encoding.h"
#include "json/result.h"

typedef struct {
  TcInput document;
  bool is_lossy;
} Arguments;

static void decode(TcCall *call, void *untyped) {
  const Arguments *arguments = untyped;
  TcSource *source = TC_NEW(&call->arena, TcSource, 1);
  source->document = "contract";
  bool is_text = tc_decode_source(&call->arena, &call->issues, source, arguments->document);
  bool has_lossy_text = arguments->is_lossy && arguments->document.size <= TC_MAX_DOCUMENT_SIZE;
  if (!is_text && !has_lossy_text) return;
  tc_begin_result(call);
  tc_put_bytes(&call->out, "text", source->text, (size_t)source->length);
}

static const TcOperation operation = TC_OPERATION(decode, ",\"text\":null");

TcResult tc_decode(const TcAllocator *allocator, TcInput document) {
  return tc_perform(allocator, &operation, &(Arguments){.document = document});
}

TcResult tc_decode_lossy(const TcAllocator *allocator, TcInput document) {
  return tc_perform(allocator, &operation, &(Arguments){.document = document, .is_lossy = true});
}
