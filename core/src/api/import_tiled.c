#include "import/tiled/import.h"

typedef struct {
  const TcFile *maps;
  size_t count;
  TcTiledOptions options;
} Arguments;

static void import_tiled(TcCall *call, void *arguments) {
  const Arguments *given = arguments;
  tc_tiled_import(call, given->maps, given->count, given->options);
}

TcResult tc_import_tiled(const TcAllocator *allocator, const TcFile *maps, size_t count, TcTiledOptions options) {
  static const TcOperation operation =
      TC_OPERATION(import_tiled, ",\"part\":null,\"locationCount\":0,\"routeCount\":0");
  return tc_perform(allocator, &operation, &(Arguments){maps, count, options});
}
