#include "contract/own_places.h"

void tc_define_named_places(TcReader *reader, TcContract *contract, const TcNpc *npc) {
  TC_EACH (const TcNamedId, entry, npc->places) {
    const char *name = entry->key.symbol->text;
    if (!tc_add_own_place(contract, npc, tc_is_own_place_name(entry->key.symbol) ? name + 1 : name, entry->id))
      tc_report(reader->issues, TC_DUPLICATE_KEY, entry->key.at, npc->id.symbol,
                "The place %s is given twice. Keep one.", TC_QUOTE(name));
  }
}

typedef struct {
  const TcLocation *home, *workplace;
} Owned;

static void consider_owned(Owned *owned, const TcLocation *location) {
  if (!location->id.symbol || (location->type != TC_HOME && location->type != TC_WORKPLACE)) return;
  const TcLocation **best = location->type == TC_HOME ? &owned->home : &owned->workplace;
  if (!*best || location->priority > (*best)->priority) *best = location;
}

void tc_define_owned_places(TcReader *reader, TcContract *contract) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  Owned *owned = TC_NEW(reader->scratch, Owned, contract->npcs.count);
  TC_EACH (const TcNpc, npc, contract->npcs) {
    TC_EACH (const TcLocation, location, npc->registry.locations) {
      if (npc->id.symbol && location->owner.symbol == npc->id.symbol) consider_owned(&owned[npc->index], location);
    }
  }
  TC_EACH (const TcLocation, location, contract->locations) {
    const TcSymbol *owner = location->owner.symbol;
    if (owner && owner->npc != TC_NONE) consider_owned(&owned[owner->npc], location);
  }
  TC_EACH (TcNpc, npc, contract->npcs) {
    if (owned[npc->index].home) npc->home.symbol = owned[npc->index].home->id.symbol;
    if (owned[npc->index].workplace) npc->workplace.symbol = owned[npc->index].workplace->id.symbol;
  }
  tc_arena_rewind(reader->scratch, mark);
}

void tc_resolve_own_place(const TcContract *contract, const TcNpc *npc, TcName *name) {
  const TcName *own = tc_find_own_place(contract, npc, name->symbol);
  const TcLocation *location = tc_find_location(contract, npc, name->symbol);
  bool is_real_id = location && location->id.symbol == name->symbol;
  if (own && !is_real_id) *name = (TcName){.symbol = own->symbol, .at = own->at ? own->at : name->at};
}
