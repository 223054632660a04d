#include "import/stardew/import.h"

static void import_stardew(TcCall *call, void *arguments) { tc_sdv_import(call, arguments); }

TcResult tc_import_stardew_with(const TcAllocator *allocator, TcStardewFiles files) {
  static const TcOperation operation =
      TC_OPERATION(import_stardew, ",\"contract\":null,\"npcCount\":0,\"notModelled\":[]");
  return tc_perform(allocator, &operation, &files);
}

TcResult tc_import_stardew(const TcAllocator *allocator, const TcFile *files, size_t count) {
  return tc_import_stardew_with(allocator, (TcStardewFiles){.mod = files, .mod_count = count});
}
