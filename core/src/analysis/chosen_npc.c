#include "analysis/chosen_npc.h"

#include "contract/references.h"

static TcSourceOffset npcs_at(const TcContract *contract) {
  return contract->npcs.at ? tc_key_of(contract->npcs.at) : contract->record.at;
}

const TcNpc *tc_npc_called(TcArena *arena, TcIssues *issues, const TcContract *contract, const char *id) {
  TcSymbols symbols = {.arena = arena, .parent = &contract->symbols};
  return tc_resolve_npc(issues, contract, (TcName){tc_intern(&symbols, id, (int)strlen(id)), npcs_at(contract)});
}

const TcNpc *tc_choose_npc(TcArena *arena, TcIssues *issues, const TcContract *contract, const char *id,
                           const char *asker) {
  if (id && *id) return tc_npc_called(arena, issues, contract, id);
  if (contract->npcs.count == 1) return contract->npcs.items;
  tc_report(issues, TC_MISSING_FIELD, npcs_at(contract), NULL, "%s needs an NPC's id, as the contract has %d NPCs.",
            asker, contract->npcs.count);
  return NULL;
}
