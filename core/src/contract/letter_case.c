#include "contract/letter_case.h"

#include "contract/contract_records.h"
#include "contract/visit.h"

/* The first spelling to be noted is the one that is kept. */
typedef enum { NOTE_DECLARATIONS, NOTE_EXACT_USES, RESPELL, PASS_COUNT } Pass;

typedef struct {
  TcSymbol *symbol;
  bool ignores_case;
} Spelling;

typedef struct {
  TcArena *arena;
  const TcSources *sources;
  Pass pass;
  TC_LIST(Spelling) spellings;
  TcMap index_by_caseless_id;
  TcMap exact_declarations; /* A file of our own dialect may declare two ids that differ only in case. */
} Unifier;

static void visit_id(Unifier *unifier, TcIdSpace space, bool is_declaration, TcName *name) {
  if (!name->symbol || (unifier->pass == NOTE_DECLARATIONS && !is_declaration)) return;
  bool ignores_case = tc_source_at(unifier->sources, name->at)->ids_ignore_case;
  if (unifier->pass == NOTE_EXACT_USES && ignores_case) return;
  uint64_t exact_key = tc_mix(space, tc_address_key(name->symbol));
  if (is_declaration && !ignores_case) tc_map_add(&unifier->exact_declarations, exact_key, 0);

  int index = tc_map_add(&unifier->index_by_caseless_id, tc_mix(space, tc_caseless_key(name->symbol->text)),
                         unifier->spellings.count);
  if (index == TC_NONE) {
    *TC_PUSH(unifier->arena, unifier->spellings) = (Spelling){.symbol = name->symbol, .ignores_case = ignores_case};
  } else if (unifier->pass == RESPELL && tc_map_get(&unifier->exact_declarations, exact_key) == TC_NONE) {
    const Spelling *kept = &unifier->spellings.items[index];
    if (ignores_case || kept->ignores_case) name->symbol = kept->symbol;
  }
}

static void visit_uses(Unifier *unifier, TcIdSpace space, const TcNames *names) {
  TC_EACH (TcName, name, *names) visit_id(unifier, space, false, name);
}

static void visit_field(Unifier *unifier, const TcField *field, void *value) {
  if (field->kind == TC_KIND_ID_MAP) {
    TC_EACH (TcNamedList, pin, *(TcNamedLists *)value) {
      visit_id(unifier, TC_NPC_IDS, false, &pin->key);
      visit_uses(unifier, TC_BLOCK_AND_VARIANT_IDS, &pin->names);
    }
  } else if (field->kind == TC_KIND_NAMED_IDS) {
    TC_EACH (TcNamedId, entry, *(TcNamedIds *)value) visit_id(unifier, field->ids, false, &entry->id);
  } else if (field->kind == TC_KIND_ID_GROUP) {
    const TcAnyItems *groups = value;
    for (int i = 0; i < groups->count; i++) visit_uses(unifier, field->ids, (const TcNames *)groups->items + i);
  } else if (field->ids != TC_OTHER_IDS && field->flags & TC_IS_LIST) {
    visit_uses(unifier, field->ids, value);
  } else if (field->ids != TC_OTHER_IDS) {
    visit_id(unifier, field->ids, field->flags & TC_OWN_ID, value);
  }
}

static void visit_record(void *unifier, const TcVisited *visited) {
  for (int i = 0; i < visited->type->field_count; i++)
    visit_field(unifier, &visited->type->fields[i], (char *)visited->record + visited->type->fields[i].offset);
}

void tc_unify_letter_case(TcReader *reader, TcContract *contract) {
  bool is_needed = false;
  for (int i = 0; i < contract->sources.count; i++) is_needed |= contract->sources.items[i]->ids_ignore_case;
  if (!is_needed) return;
  TcArena *arena = reader->scratch;
  Unifier unifier = {.arena = arena,
                     .sources = &contract->sources,
                     .index_by_caseless_id = {.arena = arena},
                     .exact_declarations = {.arena = arena}};
  for (unifier.pass = 0; unifier.pass < PASS_COUNT; unifier.pass++)
    tc_visit_records(&tc_contract_type, contract, visit_record, &unifier);
}
