#include "import/stardew/import.h"
#include "base/sized.h"

#define BLANK_FIELDS ",\"contract\":null,\"npcCount\":0,\"notModelled\":[]"

static void import_stardew(TcCall *call, void *arguments) { tc_sdv_import(call, arguments); }

TcResult tc_import_stardew_with(const TcAllocator *allocator, TcStardewFiles files) {
  static const TcOperation operation = TC_OPERATION(import_stardew, BLANK_FIELDS);
  return tc_perform(allocator, &operation, &files);
}

TcResult tc_import_stardew(const TcAllocator *allocator, const TcFile *files, size_t count) {
  return tc_import_stardew_with(allocator, (TcStardewFiles){.mod = files, .mod_count = count});
}

typedef struct {
  TcSized files;
  size_t file_size;
} SizedArguments;

static void import_sized(TcCall *call, void *arguments) {
  const SizedArguments *given = arguments;
  TcStardewFiles own = {0};
  if (tc_read_sized(&own, sizeof own, given->files) &&
      tc_read_sized_files(&call->arena, &own.mod, own.mod_count, given->file_size) &&
      tc_read_sized_files(&call->arena, &own.game, own.game_count, given->file_size) &&
      tc_read_sized_files(&call->arena, &own.others, own.other_count, given->file_size))
    tc_sdv_import(call, &own);
  else
    tc_refuse_struct(call, NULL);
}

TcResult tc_import_stardew_sized(const TcAllocator *allocator, const TcStardewFiles *files, size_t files_size,
                                 size_t file_size) {
  static const TcOperation operation = TC_OPERATION(import_sized, BLANK_FIELDS);
  SizedArguments arguments = {.files = {.items = files, .count = 1, .size = files_size}, .file_size = file_size};
  return tc_perform(allocator, &operation, &arguments);
}
