#include "parts/cast.h"

#include "contract/npc_records.h"
#include "contract/scalars.h"
#include "contract/schedule_records.h"
#include "contract/shapes.h"
#include "parts/layout.h"
#include "parts/names.h"

typedef struct TcCastEntry {
  const char *id;
  TcSourceOffset id_at;
  TcJson record; /* From the parts that declare it. */
  TcSourceOffset list;
  TcJson row_fields, row_blocks;
  TC_LIST(int) row_variants;
  const TcReadingOptions *row_options;
} Entry;

typedef struct TcRowVariant {
  const char *id;
  TcJson record, blocks;
  const TcReadingOptions *options;
  bool is_declared, is_placed;
} RowVariant;

TcCast tc_new_cast(TcReader *reader, TcArena *arena, const TcRecordType *type) {
  return (TcCast){.reader = reader,
                  .arena = arena,
                  .type = type,
                  .entry_by_id = {.arena = arena},
                  .variant_by_id = {.arena = arena}};
}

typedef struct {
  const char *text; /* NULL if the record has none that can be read. */
  TcSourceOffset at;
  bool ignores_case;
} Id;

static Id id_of(const TcCast *cast, const TcRecordType *type, const TcJson *record) {
  TcJson id = tc_member_for(record, tc_field_with(type, TC_OWN_ID));
  const char *text = tc_id_text(cast->reader, cast->arena, &id);
  return (Id){.text = text,
              .at = id.at,
              .ignores_case = text && tc_source_at(&cast->reader->issues->sources, id.at)->ids_ignore_case};
}

/* Each id is entered by its exact text, by its text in any case and, if it is Unreal's, by that once more. */
enum { EXACT, ANY_CASE, UNREALS };

static uint64_t key_of(int scope, Id id, int how) {
  return tc_mix(tc_pair_key(scope, how), how == EXACT ? tc_text_key(id.text) : tc_caseless_key(id.text));
}

static int look_up(const TcMap *map, int scope, Id id) {
  int index = id.text ? tc_map_get(map, key_of(scope, id, EXACT)) : TC_NONE;
  return index == TC_NONE && id.text ? tc_map_get(map, key_of(scope, id, id.ignores_case ? ANY_CASE : UNREALS)) : index;
}

static void enter(TcMap *map, int scope, Id id, int index) {
  for (int how = EXACT; id.text && how <= (id.ignores_case ? UNREALS : ANY_CASE); how++)
    tc_map_add(map, key_of(scope, id, how), index);
}

static Entry *add_entry(TcCast *cast, Id id) {
  enter(&cast->entry_by_id, 0, id, cast->entries.count);
  Entry *entry = TC_PUSH(cast->arena, cast->entries);
  *entry = (Entry){.id = id.text, .id_at = id.at};
  return entry;
}

static const TcSymbol *npc_of(const TcCast *cast, const Entry *entry) {
  bool is_named_npc = cast->type == &tc_npc_type && entry->id && strlen(entry->id) <= TC_MAX_ID_LENGTH;
  return is_named_npc ? tc_intern(cast->reader->symbols, entry->id, (int)strlen(entry->id)) : NULL;
}

static void report_clash(const TcCast *cast, const Entry *entry, TcClash clash) {
  if (!clash.key) return;
  TcIssues *issues = cast->reader->issues;
  TcIssue *issue = tc_report(
      issues, TC_DUPLICATE_ID, tc_key_of(clash.second), npc_of(cast, entry),
      "Another part gives %s of %s too. Keep one of the two or, if they are not the same %s, give each its own id.",
      TC_QUOTE(clash.key), TC_QUOTE(entry->id), strchr(cast->type->name, ' ') + 1);
  tc_relate(issues, issue, tc_key_of(clash.first), "The first is here.");
}

void tc_add_to_cast(TcCast *cast, const TcJson *record, TcSourceOffset list) {
  tc_note_piece(cast->reader->layout, (TcPiece){.type = cast->type, .record = *record});
  Id id = id_of(cast, cast->type, record);
  int index = look_up(&cast->entry_by_id, 0, id);
  bool is_new = index == TC_NONE || (list && cast->entries.items[index].list == list);
  Entry *entry = is_new ? add_entry(cast, id) : &cast->entries.items[index];
  entry->list = list;
  report_clash(cast, entry, tc_merge(cast->arena, cast->type, &entry->record, record, TC_ONLY_SCALARS_REPEAT));
}

static RowVariant *add_row_variant(TcCast *cast, Entry *entry, const TcCastRow *row) {
  Id id = id_of(cast, &tc_variant_type, &row->variant);
  int scope = (int)(entry - cast->entries.items), index = look_up(&cast->variant_by_id, scope, id);
  if (index == TC_NONE) {
    index = cast->variants.count;
    enter(&cast->variant_by_id, scope, id, index);
    *TC_PUSH(cast->arena, cast->variants) = (RowVariant){.id = id.text, .options = row->options};
    *TC_PUSH(cast->arena, entry->row_variants) = index;
  }
  RowVariant *variant = &cast->variants.items[index];
  variant->is_declared |= row->declares_variant;
  report_clash(cast, entry,
               tc_merge(cast->arena, &tc_variant_type, &variant->record, &row->variant, TC_ANYTHING_REPEATS));
  return variant;
}

void tc_add_row_to_cast(TcCast *cast, const TcCastRow *row) {
  tc_note_piece(cast->reader->layout, (TcPiece){.type = cast->type, .record = row->owner, .variant = row->variant});
  Id id = id_of(cast, cast->type, &row->owner);
  int index = look_up(&cast->entry_by_id, 0, id);
  Entry *entry = index == TC_NONE ? add_entry(cast, id) : &cast->entries.items[index];
  report_clash(cast, entry, tc_merge(cast->arena, cast->type, &entry->row_fields, &row->owner, TC_ANYTHING_REPEATS));
  if (!entry->row_options) entry->row_options = row->options;
  TcJson *blocks =
      row->variant.type == TC_JSON_ABSENT ? &entry->row_blocks : &add_row_variant(cast, entry, row)->blocks;
  if (row->block.type == TC_JSON_ABSENT) return;
  if (blocks->type == TC_JSON_ABSENT) *blocks = tc_new_array(cast->arena, row->block.at);
  tc_json_add(cast->arena, blocks, NULL, row->block);
}

/* The field's value in a built object, made editable; or a new one, if it has none. NULL if it has something else. */
static TcJson *container_in(const TcCast *cast, const TcJson *object, const TcField *field, TcSourceOffset at) {
  bool is_list = field->flags & TC_IS_LIST;
  TcJson *slot = tc_slot_for(object, field);
  if (!slot) {
    tc_json_add(cast->arena, object, field->key,
                is_list ? tc_new_array(cast->arena, at) : tc_new_object(cast->arena, at));
    return tc_slot_for(object, field);
  }
  TcJson value = is_list ? tc_as_list(cast->reader, cast->arena, field, slot)
                         : tc_as_record(cast->arena, field->record_type, slot);
  if (!tc_is_container(&value)) return NULL;
  value.key = slot->key;
  *slot = tc_editable(cast->arena, &value);
  return slot;
}

/* A record that rows give a part of has a list of blocks, though it be empty. */
static void place_blocks(const TcCast *cast, const Entry *entry, const TcRecordType *type, TcJson *record,
                         TcJson blocks) {
  if (blocks.type != TC_JSON_ABSENT) {
    TcJson part = tc_wrap(cast->arena, "blocks", blocks);
    report_clash(cast, entry, tc_merge(cast->arena, type, record, &part, TC_ONLY_SCALARS_REPEAT));
  }
  *record = tc_editable(cast->arena, record);
  if (tc_member_for(record, tc_field_named(type, "blocks")).type == TC_JSON_ABSENT)
    tc_json_add(cast->arena, record, "blocks", tc_new_array(cast->arena, record->at));
}

static void join_declared_variant(const TcCast *cast, const Entry *entry, TcJson *declared, RowVariant *variant) {
  TcClash clash = tc_merge(cast->arena, &tc_variant_type, declared, &variant->record, TC_ANYTHING_REPEATS);
  if (clash.key) {
    TcIssue *issue =
        tc_report(cast->reader->issues, TC_UNKNOWN_KEY, clash.second, npc_of(cast, entry),
                  "This has no effect, as the variant %s has its own %s.", TC_QUOTE(variant->id), TC_QUOTE(clash.key));
    tc_relate(cast->reader->issues, issue, clash.first, "It is here.");
  }
  place_blocks(cast, entry, &tc_variant_type, declared, variant->blocks);
  variant->is_placed = true;
}

/* With no condition it would apply every day, so a typo in its id would replace the NPC's whole day. */
static void report_undeclared_variant(const TcCast *cast, const Entry *entry, const RowVariant *variant,
                                      const TcJson *declared) {
  if (cast->reader->contract->has_unread_part) return;
  TcIssues *issues = cast->reader->issues;
  TcIssue *issue =
      tc_report(issues, TC_UNKNOWN_REFERENCE, id_of(cast, &tc_variant_type, &variant->record).at, npc_of(cast, entry),
                "%s has no variant %s of its own, so nothing says when this row applies. Declare one, or add a column "
                "such as \"when.days\" or \"when.weather\".",
                TC_QUOTE(entry->id), TC_QUOTE(variant->id));
  if (!variant->id || !tc_should_suggest(issues)) return;
  TcGuess guess = {.word = variant->id};
  TC_JSON_EACH (other, declared) tc_guess_consider(&guess, id_of(cast, &tc_variant_type, &other).text);
  tc_suggest(issues, issue, &guess);
}

static void place_variants(const TcCast *cast, const Entry *entry, const TcJson *list) {
  for (int i = 0; i < tc_json_count(list); i++) {
    TcJson *declared = tc_json_slot(list, i);
    int index =
        look_up(&cast->variant_by_id, (int)(entry - cast->entries.items), id_of(cast, &tc_variant_type, declared));
    if (index != TC_NONE && !cast->variants.items[index].is_placed)
      join_declared_variant(cast, entry, declared, &cast->variants.items[index]);
  }
  TC_EACH (const int, index, entry->row_variants) {
    RowVariant *variant = &cast->variants.items[*index];
    if (variant->is_placed || !variant->is_declared) continue;
    place_blocks(cast, entry, &tc_variant_type, &variant->record, variant->blocks);
    tc_add_defaults(cast->arena, variant->options, &tc_variant_type, &variant->record);
    tc_json_add(cast->arena, list, NULL, variant->record);
  }
  TC_EACH (const int, index, entry->row_variants) {
    const RowVariant *variant = &cast->variants.items[*index];
    if (!variant->is_placed && !variant->is_declared) report_undeclared_variant(cast, entry, variant, list);
  }
}

static bool is_only_named(const Entry *entry) {
  return entry->record.type == TC_JSON_ABSENT && entry->row_blocks.type == TC_JSON_ABSENT &&
         !entry->row_variants.count && tc_json_count(&entry->row_fields) == 1;
}

static void place_rows(const TcCast *cast, Entry *entry) {
  if (is_only_named(entry))
    tc_report(cast->reader->issues, TC_NAME_SUSPECT, entry->id_at, npc_of(cast, entry),
              "No row gives %s a block, and nothing else declares it. If this is a heading or a remark, move it to a "
              "column of notes.",
              TC_QUOTE(entry->id));
  report_clash(cast, entry, tc_merge(cast->arena, cast->type, &entry->record, &entry->row_fields, TC_ANYTHING_REPEATS));
  if (entry->row_blocks.type == TC_JSON_ABSENT && !entry->row_variants.count) return;
  entry->record = tc_editable(cast->arena, &entry->record);
  bool is_npc = cast->type == &tc_npc_type;
  const TcRecordType *type = is_npc ? &tc_schedule_type : &tc_routine_type;
  TcJson *schedule = is_npc ? container_in(cast, &entry->record, tc_field_named(cast->type, "schedule"), entry->id_at)
                            : &entry->record;
  if (!schedule) return;
  place_blocks(cast, entry, type, schedule, entry->row_blocks);
  tc_add_defaults(cast->arena, entry->row_options, type, schedule);
  if (entry->row_variants.count)
    place_variants(cast, entry, container_in(cast, schedule, tc_field_named(type, "variants"), entry->id_at));
  if (is_npc) tc_add_defaults(cast->arena, entry->row_options, cast->type, &entry->record);
}

TcJson tc_finish_cast(TcCast *cast, TcSourceOffset at) {
  TcJson list = tc_new_array(cast->arena, at);
  TC_EACH (Entry, entry, cast->entries) {
    if (entry->row_fields.type != TC_JSON_ABSENT) place_rows(cast, entry);
    tc_json_add(cast->arena, &list, NULL, entry->record);
  }
  return list;
}
