#include "json/encoding.h"
#include "json/result.h"

static void decode(TcCall *call, void *input) {
  TcSource *source = TC_NEW(&call->arena, TcSource, 1);
  source->document = "contract";
  if (!tc_decode_source(&call->arena, &call->issues, source, *(TcInput *)input)) return;
  tc_begin_result(call);
  tc_put_bytes(&call->out, "text", source->text, (size_t)source->length);
}

TcResult tc_decode(const TcAllocator *allocator, TcInput document) {
  static const TcOperation operation = TC_OPERATION(decode, ",\"text\":null");
  return tc_perform(allocator, &operation, &document);
}
