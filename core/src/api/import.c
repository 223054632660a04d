#include "import/stardew/import.h"

typedef struct {
  const TcFile *files;
  size_t count;
} Arguments;

static void import_stardew(TcCall *call, void *arguments) {
  const Arguments *given = arguments;
  tc_sdv_import(call, given->files, given->count);
}

TcResult tc_import_stardew(const TcAllocator *allocator, const TcFile *files, size_t count) {
  static const TcOperation operation =
      TC_OPERATION(import_stardew, ",\"contract\":null,\"npcCount\":0,\"notModelled\":[]");
  return tc_perform(allocator, &operation, &(Arguments){.files = files, .count = count});
}
