#include "base/sized.h"
#include "import/tiled/import.h"

#define BLANK_FIELDS ",\"part\":null,\"locationCount\":0,\"routeCount\":0"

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
  static const TcOperation operation = TC_OPERATION(import_tiled, BLANK_FIELDS);
  return tc_perform(allocator, &operation, &(Arguments){maps, count, options});
}

typedef struct {
  TcSized maps, options;
} SizedArguments;

static void import_sized(TcCall *call, void *arguments) {
  const SizedArguments *given = arguments;
  const TcFile *maps = given->maps.items;
  TcTiledOptions own = {0};
  if (tc_read_sized(&own, sizeof own, given->options) &&
      tc_read_sized_files(&call->arena, &maps, given->maps.count, given->maps.size) &&
      tc_read_sized_files(&call->arena, &own.linked, own.linked_count, given->maps.size))
    tc_tiled_import(call, maps, given->maps.count, own);
  else
    tc_refuse_struct(call, NULL);
}

TcResult tc_import_tiled_sized(const TcAllocator *allocator, const TcFile *maps, size_t count, size_t file_size,
                               const TcTiledOptions *options, size_t options_size) {
  static const TcOperation operation = TC_OPERATION(import_sized, BLANK_FIELDS);
  SizedArguments arguments = {.maps = {.items = maps, .count = count, .size = file_size},
                              .options = {.items = options, .count = 1, .size = options_size}};
  return tc_perform(allocator, &operation, &arguments);
}
