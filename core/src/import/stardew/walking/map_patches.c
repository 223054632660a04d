#include "import/stardew/walking/map_patches.h"

#include "import/stardew/json_values.h"

bool tc_sdv_may_change_walks(SdvMod *mod, const TcJson *patch, bool is_load) {
  const char *from_file = tc_sdv_member_text(mod, patch, "FromFile");
  if (is_load) return !tc_sdv_contains(from_file, ".png");
  TcJson properties = tc_sdv_json_member(patch, "MapProperties");
  return *from_file || tc_sdv_has_member(patch, "MapTiles") || tc_sdv_has_member(patch, "AddWarps") ||
         tc_sdv_has_member(patch, "AddNpcWarps") || tc_sdv_has_member(patch, "TextOperations") ||
         tc_sdv_has_member(&properties, "Warp") || tc_sdv_has_member(&properties, "NPCWarp");
}

void tc_sdv_add_map_patch(SdvScope *scope, const TcJson *patch, bool is_load, const SdvCondition *when, int priority) {
  (void)scope, (void)patch, (void)is_load, (void)when, (void)priority;
}
