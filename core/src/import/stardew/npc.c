#include "import/stardew/npc.h"

#include "import/stardew/game.h"

SdvNpc *tc_sdv_set_current_npc(SdvMod *mod, const char *name) {
  name = tc_sdv_to_id(mod, name);
  int index = tc_sdv_add_if_absent(mod, SDV_NPCS, tc_sdv_intern_lowercase(mod, name), mod->npcs.count);
  TC_ASSERT(index < mod->npcs.count);
  if (index >= 0) {
    mod->current_npc = mod->npcs.items[index];
  } else {
    SdvNpc npc = {.name = tc_sdv_intern(mod, name), .played_keys = {.arena = mod->arena}};
    mod->current_npc = tc_copy(mod->arena, &npc, sizeof npc);
    *TC_PUSH(mod->arena, mod->npcs) = mod->current_npc;
  }
  return mod->current_npc;
}

bool tc_sdv_is_added_by_mod(const SdvNpc *npc) {
  TC_EACH (const SdvCharacterEdit, edit, npc->character_edits)
    if (edit->adds) return !tc_sdv_is_listed(tc_sdv_base_game_npcs, npc->name->text);
  return false;
}

bool tc_sdv_has_hidden_keys(const SdvNpc *npc) {
  if (npc->is_incomplete) return true;
  if (npc->loads.count == 1 && npc->loads.items[0]->priority == SDV_GAME_PRIORITY) return npc->may_be_from_other_mod;
  /* A mod that only edits a schedule leaves the game, or another mod, to load it. */
  return !npc->loads.count && (npc->may_be_from_other_mod || tc_sdv_is_listed(tc_sdv_base_game_npcs, npc->name->text));
}
