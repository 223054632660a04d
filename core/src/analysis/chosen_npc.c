#include "analysis/chosen_npc.h"

#include "contract/references.h"

const TcNpc *tc_choose_npc(TcArena *arena, TcIssues *issues, const TcContract *contract, const char *id,
                           const char *asker) {
  TcSourceOffset at = contract->npcs.at ? tc_key_of(contract->npcs.at) : contract->record.at;
  if (id && *id) {
    TcSymbols symbols = {.arena = arena, .parent = &contract->symbols};
    return tc_resolve_npc(issues, contract, (TcName){tc_intern(&symbols, id, (int)strlen(id)), at});
  }
  if (contract->npcs.count == 1) return contract->npcs.items;
  tc_report(issues, TC_MISSING_FIELD, at, NULL, "%s needs an NPC's id, as the contract has %d NPCs.", asker,
            contract->npcs.count);
  return NULL;
}
