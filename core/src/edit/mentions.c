#include "edit/mentions.h"

#include "base/sort.h"
#include "contract/contract_records.h"
#include "contract/npc_records.h"
#include "contract/scalars.h"
#include "contract/schedule_records.h"
#include "contract/shapes.h"
#include "contract/story_records.h"
#include "contract/unreal_text.h"

typedef struct {
  TcDraft *draft;
  TcMentions *mentions;
  const char *npc_id, *routine_id;
} Walk;

static const char *id_in(const Walk *walk, const TcJson *value) {
  return tc_id_text(&walk->draft->layout.reader, walk->draft->arena, value);
}

/* A column such as "places.home" has the key in its header. */
static TcSourceOffset where_written(const Walk *walk, TcSourceOffset at, const char *id) {
  TcDraft *draft = walk->draft;
  if (!(at & TC_KEY_BIT) || !tc_draft_source(draft, at)->columns) return at;
  TC_JSON_EACH (header, &tc_part_around(draft, at)->headers) {
    const char *dot = strrchr(header.string, '.');
    bool is_above = tc_draft_cell(draft, header.at).column == tc_draft_cell(draft, at).column;
    if (is_above && dot && strstr(dot, id)) return tc_key_of(header.at);
  }
  return at;
}

static TcMention *add(const Walk *walk, TcIdKind kind, const char *id, TcSourceOffset at, bool is_definition) {
  TcMention *mention = TC_PUSH(walk->draft->arena, *walk->mentions);
  *mention = (TcMention){.kind = kind,
                         .id = id,
                         .at = where_written(walk, at, id),
                         .is_definition = is_definition,
                         .npc_id = walk->npc_id,
                         .routine_id = walk->routine_id};
  return mention;
}

/* TC_NONE for a field whose values are no ids of those kinds. */
static int kind_of(const TcRecordType *type, const TcField *field) {
  if (field->kind == TC_KIND_ACTIVITY || (field->flags & TC_OWN_ID && !strcmp(field->key, "activity")))
    return TC_ID_ACTIVITY;
  if (tc_takes_own_weather(field) || (field->flags & TC_OWN_ID && type == &tc_own_weather_type))
    return TC_ID_WEATHER_TYPE;
  if (field->flags & TC_OWN_ID && type == &tc_variable_type) return TC_ID_VARIABLE;
  switch (field->ids) {
  case TC_NPC_IDS: return TC_ID_NPC;
  case TC_PLACE_IDS: return TC_ID_PLACE;
  case TC_ROUTINE_IDS: return TC_ID_ROUTINE;
  case TC_FLAG_IDS: return TC_ID_FLAG;
  case TC_BLOCK_AND_VARIANT_IDS: return strcmp(field->key, "variantId") ? TC_ID_BLOCK : TC_ID_VARIANT;
  default: return TC_NONE;
  }
}

static bool is_variant_of_routine(const Walk *walk, const char *id) {
  const TcContract *contract = walk->draft->contract;
  const TcSymbol *npc = tc_draft_symbol(walk->draft, walk->npc_id), *symbol = tc_draft_symbol(walk->draft, id);
  const TcRoutine *routine =
      npc && npc->npc != TC_NONE ? tc_routine_of(contract, &contract->npcs.items[npc->npc]) : NULL;
  for (int i = 0; routine && i < routine->variants.count; i++)
    if (routine->variants.items[i].id.symbol == symbol) return true;
  return false;
}

/* A value, or any nesting of lists and Unreal's tags around values. */
static void add_values(const Walk *walk, const TcField *field, TcIdKind kind, const TcJson *given, bool is_definition) {
  TcArena *arena = walk->draft->arena;
  TcJson value = kind == TC_ID_FLAG ? tc_from_unreal_text(arena, given) : *given;
  if (field->kind == TC_KIND_SET && value.type == TC_JSON_STRING && tc_lists_several(value.string))
    value = tc_split_list(arena, &value);
  TC_JSON_EACH (inner, &value) {
    if (!inner.key || tc_same_word(inner.key, "tagName") || tc_same_word(inner.key, "gameplayTags"))
      add_values(walk, field, kind, &inner, is_definition);
  }
  const char *id = id_in(walk, &value);
  if (!id) return;
  if (kind == TC_ID_ACTIVITY || kind == TC_ID_WEATHER_TYPE) id = tc_without_enum_prefix(id);
  bool is_own_name = kind == TC_ID_PLACE && *id == '@' &&
                     tc_defined_place(walk->draft->contract, tc_draft_symbol(walk->draft, id)) == TC_NONE;
  bool is_left_out = !strcmp(field->key, "without");
  if (is_left_out && is_variant_of_routine(walk, id)) kind = TC_ID_VARIANT;
  add(walk, is_own_name ? TC_ID_OWN_PLACE : kind, id + is_own_name, value.at, is_definition)->is_left_out = is_left_out;
}

static void walk_map(const Walk *walk, const TcField *field, const TcJson *map) {
  TC_JSON_EACH (entry, map) {
    if (!entry.key || (tc_is_note_key(entry.key) && field->kind == TC_KIND_NAMED_IDS)) continue;
    if (field->kind == TC_KIND_NAMED_IDS) {
      add(walk, TC_ID_OWN_PLACE, entry.key + (*entry.key == '@'), tc_key_of(entry.at), true);
      add_values(walk, field, TC_ID_PLACE, &entry, false);
    } else if (field->kind == TC_KIND_ID_MAP) {
      add(walk, TC_ID_NPC, entry.key, tc_key_of(entry.at), false);
      Walk pinned = {.draft = walk->draft, .mentions = walk->mentions, .npc_id = entry.key};
      add_values(&pinned, field, TC_ID_VARIANT, &entry, false);
    } else {
      add(walk, TC_ID_VARIABLE, entry.key, tc_key_of(entry.at), false);
    }
  }
}

static void walk_record(Walk walk, const TcRecordType *type, const TcJson *value);

static void walk_field(const Walk *walk, const TcRecordType *type, const TcField *field, const TcJson *value) {
  int kind = kind_of(type, field);
  if (field->kind == TC_KIND_RECORD && field->flags & TC_IS_LIST) {
    TcJson records = tc_as_list(&walk->draft->layout.reader, walk->draft->arena, field, value);
    TC_JSON_EACH (record, &records) walk_record(*walk, field->record_type, &record);
  } else if (field->kind == TC_KIND_RECORD) {
    walk_record(*walk, field->record_type, value);
  } else if (field->kind == TC_KIND_NAMED_IDS || field->kind == TC_KIND_ID_MAP || field->kind == TC_KIND_ASSIGNMENTS ||
             field->kind == TC_KIND_VARIABLE_TESTS) {
    walk_map(walk, field, value);
  } else if (kind != TC_NONE) {
    add_values(walk, field, (TcIdKind)kind, value, field->flags & TC_OWN_ID || !strcmp(field->key, "knownFlags"));
  }
}

/* A record that names an NPC or is a routine is that one's, with all that is in it. */
static void take_owner(Walk *walk, const TcRecordType *type, const TcJson *record) {
  const TcField *field = tc_field_spelt(type, type == &tc_routine_type ? "routineId" : "npcId");
  TcJson member = field ? tc_member_for(record, field) : (TcJson){0};
  const char *id = id_in(walk, &member);
  if (!id) return;
  walk->npc_id = type == &tc_routine_type ? NULL : id;
  walk->routine_id = type == &tc_routine_type ? id : NULL;
}

static void walk_record(Walk walk, const TcRecordType *type, const TcJson *value) {
  TcJson record = tc_as_record(walk.draft->arena, type, value);
  if (record.type != TC_JSON_OBJECT) return;
  take_owner(&walk, type, &record);
  TC_JSON_EACH (member, &record) {
    const TcField *field = tc_field_for_value(type, tc_field_spelt(type, member.key), &member);
    if (field) walk_field(&walk, type, field, &member);
  }
}

static int compare_mentions(const void *a, const void *b) {
  const TcMention *x = a, *y = b;
  int order = tc_compare((int)(x->at & ~TC_KEY_BIT), (int)(y->at & ~TC_KEY_BIT));
  if (!order) order = tc_compare(!(x->at & TC_KEY_BIT), !(y->at & TC_KEY_BIT));
  return order ? order : strcmp(x->id, y->id);
}

TcMentions tc_all_mentions(TcDraft *draft) {
  TcMentions found = {0}, distinct = {0};
  Walk walk = {.draft = draft, .mentions = &found};
  const TcContract *contract = draft->contract;
  /* Its id may be in its schedule. */
  if (contract->npcs.items == &contract->top_level_npc) walk.npc_id = tc_text_of(contract->top_level_npc.id.symbol);
  walk_record(walk, &tc_contract_type, &draft->layout.town);
  TC_EACH (const TcPiece, piece, draft->layout.pieces) {
    take_owner(&walk, piece->type, &piece->record);
    walk_record(walk, piece->type, &piece->record);
    walk_record(walk, &tc_variant_type, &piece->variant);
  }
  TC_SORT(draft->call->scratch, found, compare_mentions);
  for (int i = 0; i < found.count; i++) {
    const TcMention *mention = &found.items[i];
    if (!i || compare_mentions(mention - 1, mention) || mention[-1].kind != mention->kind)
      *TC_PUSH(draft->arena, distinct) = *mention;
  }
  return distinct;
}

TcMention tc_id_named_by(const TcEdit *edit) {
  return (TcMention){.kind = (TcIdKind)edit->id_kind,
                     .id = edit->id.symbol->text,
                     .npc_id = tc_text_of(edit->npc_id.symbol),
                     .routine_id = tc_text_of(edit->routine_id.symbol)};
}

/* ---- Which are of one thing ---- */

static bool is_same_owner(const char *a, const char *b) { return a && b && !strcmp(a, b); }

static bool is_same_id(const TcMention *a, const TcMention *b, bool ignores_case) {
  if (a->kind != b->kind) return false;
  if (a->kind == TC_ID_ACTIVITY || a->kind == TC_ID_WEATHER_TYPE) return tc_same_word(a->id, b->id);
  return ignores_case || a->kind == TC_ID_OWN_PLACE ? tc_equal_ignoring_case(a->id, b->id) : !strcmp(a->id, b->id);
}

/* The routine that a mention is in, or that its NPC follows; or NULL. */
static const char *routine_around(const TcDraft *draft, const TcMention *mention) {
  const TcSymbol *npc = tc_draft_symbol(draft, mention->npc_id);
  if (!npc || npc->npc == TC_NONE) return mention->routine_id;
  return tc_text_of(draft->contract->npcs.items[npc->npc].schedule.routine_id.symbol);
}

TcMentions tc_mentions_of(TcDraft *draft, const TcMentions *all, const TcMention *subject) {
  TcMentions alike = {0}, same = {0};
  bool is_unreals = false, is_routines = false;
  const char *routine_id = routine_around(draft, subject);
  TC_EACH (const TcMention, mention, *all) {
    is_unreals |= is_same_id(mention, subject, true) && tc_draft_source(draft, mention->at)->ids_ignore_case;
  }
  TC_EACH (const TcMention, mention, *all) {
    if (!is_same_id(mention, subject, is_unreals)) continue;
    *TC_PUSH(draft->arena, alike) = *mention;
    is_routines |= mention->is_definition && is_same_owner(mention->routine_id, routine_id);
  }
  if (subject->kind != TC_ID_BLOCK && subject->kind != TC_ID_VARIANT) return alike;
  /* A routine's id of this kind is shared by all who follow it. Any other is one NPC's. */
  for (int i = 0; i < alike.count; i++) {
    const TcMention *mention = &alike.items[i];
    if (is_routines ? is_same_owner(routine_around(draft, mention), routine_id)
                    : is_same_owner(mention->npc_id, subject->npc_id))
      *TC_PUSH(draft->arena, same) = *mention;
  }
  return same;
}

const TcMention *tc_definition_among(const TcMentions *mentions, const TcMention *subject) {
  const TcMention *best = NULL;
  int best_rank = 0;
  TC_EACH (const TcMention, mention, *mentions) {
    /* What an NPC leaves out is the routine's. */
    bool is_own = subject->is_left_out ? mention->routine_id != NULL : is_same_owner(mention->npc_id, subject->npc_id);
    bool is_owned = subject->kind == TC_ID_BLOCK || subject->kind == TC_ID_VARIANT || subject->kind == TC_ID_OWN_PLACE;
    int rank = mention->is_definition * (1 + (is_owned && is_own));
    if (rank <= best_rank) continue;
    best = mention;
    best_rank = rank;
  }
  return best;
}
