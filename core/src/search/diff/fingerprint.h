/* Hashes that spare the search what an edit cannot have touched. Equal ones mean equal behaviour, and unequal ones mean
 * nothing. Records are read by their field tables, so no field is missed. */
#ifndef TC_SEARCH_DIFF_FINGERPRINT_H
#define TC_SEARCH_DIFF_FINGERPRINT_H

#include "contract/fields.h"
#include "search/space/footprint.h"

uint64_t tc_fingerprint(const TcSide *side, const TcRecordType *type, const void *record);
/* Of the calendar and the types of weather, by which every condition is read. */
uint64_t tc_setting_fingerprint(const TcContract *contract);
/* Of all the routes and places; and of those within a footprint. */
uint64_t tc_terrain_fingerprint(const TcSide *side);
uint64_t tc_footprint_fingerprint(const TcSide *side, const TcFootprint *footprint);
/* With those, of all that decides what an NPC does. */
uint64_t tc_npc_fingerprint(const TcSide *side, const TcActor *actor);

/* The symbol, and an NPC's variant, that have the same id in another contract; or NULL. */
static inline const TcSymbol *tc_symbol_in(const TcContract *contract, const TcSymbol *id) {
  return id ? tc_find_symbol(&contract->symbols, id->text, id->length) : NULL;
}
static inline const TcVariant *tc_namesake_of(const TcContract *contract, const TcNpc *npc, const TcVariant *variant) {
  const TcSymbol *id = tc_symbol_in(contract, variant->id.symbol);
  return id ? tc_find_variant(npc, id) : NULL;
}

#endif
