#include "edit/written.h"

#include "base/sort.h"
#include "contract/contract_records.h"
#include "contract/npc_records.h"
#include "contract/schedule_records.h"
#include "contract/visit.h"
#include "edit/house_style.h"

enum { MOST_MODELS = 48 };

bool tc_is_json_row(const TcDraft *draft, const TcSyntaxNode *node) {
  if (!tc_is_object_node(node)) return false;
  const TcWrittenPart *part = tc_part_around(draft, tc_offset_of_node(node));
  return part->columns && (part->at == tc_offset_of_node(node) || part->at == tc_offset_of_node(node->parent));
}

static TcLevel level_in(const TcWrittenPart *table, const TcRecordType *type) {
  if (type == tc_row_type(table->kind)) return TC_LEVEL_RECORD;
  if (type == &tc_variant_type) return TC_LEVEL_VARIANT;
  return type == &tc_npc_type ? TC_LEVEL_NPC : TC_LEVEL_SCHEDULE;
}

/* Returns false for a record that is not an object or a row of its own. */
static bool find_written(TcWritten *written, TcDraft *draft, const TcRecordType *type, TcSourceOffset at) {
  *written = (TcWritten){
      .draft = draft, .type = type, .at = at, .source = tc_draft_source(draft, at), .part = tc_part_around(draft, at)};
  /* What a row says beside its own record is at the first cell that says it. */
  bool may_be_outer = type == &tc_npc_type || type == &tc_schedule_type || type == &tc_variant_type;
  if (written->source->columns) {
    written->is_row = true;
    written->sheet = tc_draft_sheet(draft, at);
    written->row = tc_draft_cell(draft, at).line;
    if (!written->sheet || !written->part->columns || (tc_draft_cell(draft, at).column && !may_be_outer)) return false;
  } else {
    const TcSyntaxNode *node = tc_draft_node(draft, at);
    bool is_in_row = may_be_outer && node && !tc_is_object_node(node) && tc_is_json_row(draft, node->parent);
    written->node = is_in_row ? node->parent : node;
    if (!tc_is_object_node(written->node)) return false;
    written->is_row = tc_is_json_row(draft, written->node);
  }
  if (written->is_row) written->level = level_in(written->part, type);
  return true;
}

bool tc_open_written(TcWritten *written, TcDraft *draft, const TcRecordType *type, TcSourceOffset at) {
  return find_written(written, draft, type, at) ||
         TC_REFUSE_AT(draft, at, "This is %s with no object or row of its own, so it can be changed only in its text.",
                      type->name);
}

TcWritten tc_at_level(const TcWritten *row, TcLevel level) {
  static const TcRecordType *const types[] = {
      [TC_LEVEL_VARIANT] = &tc_variant_type, [TC_LEVEL_SCHEDULE] = &tc_schedule_type, [TC_LEVEL_NPC] = &tc_npc_type};
  TcWritten other = *row;
  other.level = level;
  other.type = level == TC_LEVEL_RECORD ? tc_row_type(row->part->kind) : types[level];
  return other;
}

/* ---- Models ---- */

typedef struct {
  int64_t distance;
  TcSourceOffset at;
} Candidate;

typedef struct {
  const TcWritten *written;
  TC_LIST(Candidate) candidates;
} ModelSearch;

static void consider_model(void *context, const TcVisited *visited) {
  ModelSearch *search = context;
  const TcWritten *written = search->written;
  TcSourceOffset at = ((const TcRecord *)visited->record)->at;
  if (visited->type != written->type || !at) return;
  bool is_in_same_file = at - written->source->base < (TcSourceOffset)written->source->length;
  if (!is_in_same_file && (written->is_row || tc_draft_source(written->draft, at)->columns)) return;
  /* The file's own come first; and of two that are equally near, the earlier. */
  int64_t apart = (int64_t)at - written->at;
  int64_t distance = (apart <= 0 ? -2 * apart : 2 * apart + 1) + (is_in_same_file ? 0 : INT64_C(1) << 40);
  *TC_PUSH(written->draft->arena, search->candidates) = (Candidate){.distance = distance, .at = at};
}

static int compare_distances(const void *a, const void *b) {
  int64_t x = ((const Candidate *)a)->distance, y = ((const Candidate *)b)->distance;
  return (x > y) - (x < y);
}

static const TcModels *models_near(const TcWritten *written) {
  TcDraft *draft = written->draft;
  TcModels *models = &draft->models;
  if (models->type == written->type && models->near == written->at) return models;
  ModelSearch search = {.written = written};
  tc_visit_records(&tc_contract_type, (void *)draft->contract, consider_model, &search);
  TC_SORT(draft->call->scratch, search.candidates, compare_distances);
  *models = (TcModels){.type = written->type, .near = written->at};
  for (int i = 0; i < search.candidates.count && models->records.count < MOST_MODELS; i++) {
    /* Each NPC has a copy of its routine's. */
    TcSourceOffset at = search.candidates.items[i].at;
    if (!i || at != search.candidates.items[i - 1].at) *TC_PUSH(draft->arena, models->records) = at;
  }
  return models;
}

/* Opens the next model from `*index` on that is read with the same options. */
static bool next_model(const TcWritten *written, int *index, TcWritten *model) {
  const TcModels *models = models_near(written);
  while (*index < models->records.count) {
    bool is_found = find_written(model, written->draft, written->type, models->records.items[(*index)++]);
    bool is_alike = written->is_row ? model->part == written->part : model->part->options == written->part->options;
    if (is_found && is_alike && model->is_row == written->is_row) return true;
  }
  return false;
}

TcWritten tc_begin_object(TcDraft *draft, const TcRecordType *type, TcSourceOffset at, bool is_row) {
  TcWritten model, written = {.draft = draft,
                              .type = type,
                              .at = at,
                              .source = tc_draft_source(draft, at),
                              .part = tc_part_around(draft, at),
                              .is_row = is_row};
  if (next_model(&written, &(int){0}, &model)) written.model = model.node;
  written.new_object = tc_object_like(draft->arena, written.model);
  return written;
}

typedef struct {
  int rank;
  TcJson member;
} RankedMember;

static int compare_ranks(const void *a, const void *b) {
  return tc_compare(((const RankedMember *)a)->rank, ((const RankedMember *)b)->rank);
}

void tc_order_like_model(const TcWritten *written) {
  if (!written->model) return;
  TcArena *arena = written->draft->arena;
  TC_LIST(RankedMember) ranked = {0};
  int rank = 0;
  TC_JSON_EACH (member, &written->new_object) {
    for (const TcSyntaxNode *node = written->model->first_child; node; node = node->next)
      if (!strcmp(tc_node_key(arena, node), member.key)) rank = node->start;
    *TC_PUSH(arena, ranked) = (RankedMember){.rank = rank, .member = member};
  }
  TC_SORT(written->draft->call->scratch, ranked, compare_ranks);
  for (int i = 0; i < ranked.count; i++) *tc_json_slot(&written->new_object, i) = ranked.items[i].member;
}

/* ---- Slots ---- */

static void add_cell_slots(TcSlots *slots, const TcWritten *written, const TcField *field) {
  TcDraft *draft = written->draft;
  const TcColumn *column = written->part->columns;
  TC_JSON_EACH (header, &written->part->headers) {
    const TcColumn *own = column++;
    if (own->field != field || own->level != written->level) continue;
    int number = tc_draft_cell(draft, header.at).column;
    const char *text = tc_cell_text(written->sheet, written->row, number);
    *TC_PUSH(draft->arena, *slots) = (TcSlot){
        .key = header.string, .our_key = own->path, .exists = true, .text = text, .column = number, .example = text};
  }
}

/* NULL unless the key gives this field. */
static const char *our_key_for(const TcWritten *written, const TcField *field, const char *key) {
  if (!written->is_row) {
    const char *ours = tc_our_key(written->part->options, key);
    return ours && tc_field_at_path(written->draft->arena, written->type, ours) == field ? ours : NULL;
  }
  const TcColumn *column = written->part->columns;
  TC_JSON_EACH (header, &written->part->headers) {
    if (!strcmp(header.string, key) && column->field == field && column->level == written->level) return column->path;
    column++;
  }
  return NULL;
}

TcSlots tc_own_slots(const TcWritten *written, const TcField *field) {
  TcArena *arena = written->draft->arena;
  TcSlots slots = {0};
  if (written->sheet) add_cell_slots(&slots, written, field);
  for (const TcSyntaxNode *node = written->node ? written->node->first_child : NULL; node; node = node->next) {
    TcSlot slot = {.key = tc_node_key(arena, node), .exists = true, .node = node, .example_node = node};
    slot.our_key = our_key_for(written, field, slot.key);
    if (!slot.our_key) continue;
    slot.text = slot.example = tc_node_text(arena, node);
    *TC_PUSH(arena, slots) = slot;
  }
  return slots;
}

static const TcSlot *first_filled(const TcSlots *slots) {
  TC_EACH (const TcSlot, slot, *slots) {
    if (*slot->text) return slot;
  }
  return NULL;
}

const TcSlot *tc_filled_slot(const TcWritten *written, const TcField *field) {
  TcSlots slots = tc_own_slots(written, field);
  return first_filled(&slots);
}

TcSlots tc_model_slots(const TcWritten *written, const TcField *field, bool (*is_telling)(const char *text)) {
  TcWritten model;
  for (int index = 0; next_model(written, &index, &model);) {
    TcSlots slots = tc_own_slots(&model, field);
    const TcSlot *filled = first_filled(&slots);
    if (!filled || (is_telling && !is_telling(filled->text))) continue;
    TC_EACH (TcSlot, slot, slots)
      *slot = (TcSlot){
          .key = slot->key, .our_key = slot->our_key, .text = "", .example = slot->text, .example_node = slot->node};
    return slots;
  }
  return (TcSlots){0};
}

TcSlots tc_slots_to_write(const TcWritten *written, const TcField *field) {
  TcSlots own = tc_own_slots(written, field);
  if (first_filled(&own)) return own;
  TcSlots models = tc_model_slots(written, field, NULL);
  for (int i = 0; i < own.count && own.count == models.count; i++) {
    own.items[i].example = models.items[i].example;
    own.items[i].example_node = models.items[i].example_node;
  }
  if (!own.count && !models.count) *TC_PUSH(written->draft->arena, own) = tc_new_slot(written, field, field->key);
  return own.count ? own : models;
}

/* One of several words, if there is one, as that shows more of the style. */
static const char *better_example(const char *best, const char *key) {
  if (tc_is_note_key(key) || !tc_is_letter(*key) || strchr(key, '.')) return best;
  if (*key == 'b' && key[1] != tc_lower(key[1])) key++; /* Unreal's mark of a boolean. */
  bool shows_more = !strpbrk(best, "_- ") && (strpbrk(key, "_- ") || strlen(key) > strlen(best));
  return shows_more ? key : best;
}

static const char *example_key(const TcWritten *written) {
  const char *best = "";
  if (written->is_row) {
    TC_JSON_EACH (header, &written->part->headers) best = better_example(best, header.string);
    return best;
  }
  TcWritten model = *written;
  if (!written->node && !next_model(written, &(int){0}, &model))
    model.node = tc_draft_node(written->draft, written->at);
  const TcSyntaxNode *object = model.node;
  while (object && !(tc_is_object_node(object) && object->first_child)) object = object->parent;
  for (const TcSyntaxNode *member = object ? object->first_child : NULL; member; member = member->next)
    best = better_example(best, tc_node_key(written->draft->arena, member));
  return best;
}

/* The key that `fieldNames` gives for one of ours, or NULL. */
static const char *their_key(const TcReadingOptions *options, const char *our_key) {
  for (const TcReadingOptions *outer = options; outer; outer = outer->outer) {
    TC_JSON_EACH (name, &outer->field_names) {
      const char *ours = tc_our_key(options, name.key);
      if (ours && ours != name.key && tc_same_word(ours, our_key)) return name.key;
    }
  }
  return NULL;
}

TcSlot tc_new_slot(const TcWritten *written, const TcField *field, const char *our_key) {
  TcArena *arena = written->draft->arena;
  const char *key = their_key(written->part->options, our_key);
  if (!key && strchr(our_key, '.')) key = our_key;
  if (!key) {
    /* In a table of blocks, a plain "when" is the variant's. */
    bool is_own_condition = written->is_row && written->type == &tc_block_type && field->record_type == &tc_when_type;
    key = tc_key_like(arena, is_own_condition ? "blockWhen" : our_key, example_key(written));
    if (tc_is_boolean(field) && tc_is_unreal(written->part->options) && *key != tc_lower(*key))
      key = tc_arena_format(arena, "b%s", key);
  }
  return (TcSlot){.key = key, .our_key = our_key, .text = "", .example = ""};
}

/* A long sheet may have its headers again above each NPC. */
static bool repeats_headers(const TcWritten *written, int row) {
  TC_JSON_EACH (header, &written->part->headers) {
    int column = tc_draft_cell(written->draft, header.at).column;
    if (*header.string && strcmp(tc_cell_text(written->sheet, row, column), header.string) != 0) return false;
  }
  return true;
}

/* Adds it, unless that has been done since the last reading. */
static int column_headed(const TcWritten *written, const char *header) {
  int row = tc_draft_cell(written->draft, written->part->at).line, last = tc_last_column(written->sheet);
  for (int column = 1; column <= last; column++)
    if (!strcmp(tc_cell_text(written->sheet, row, column), header)) return column;
  for (int other = row, last_row = tc_last_row(written->sheet); other <= last_row; other++)
    if (repeats_headers(written, other)) tc_queue_cell(written->draft, written->source, other, last + 1, header);
  return last + 1;
}

/* The last member that gives this field or an earlier one of the table, or else the last of all. */
static const TcSyntaxNode *member_before(const TcWritten *written, const TcField *field) {
  const TcSyntaxNode *before = NULL;
  for (const TcField *earlier = written->type->fields; earlier <= field; earlier++) {
    TcSlots slots = tc_own_slots(written, earlier);
    TC_EACH (const TcSlot, slot, slots) {
      if (!before || slot->node->start > before->start) before = slot->node;
    }
  }
  return before ? before : written->node->last_child;
}

void tc_fill_slot(const TcWritten *written, const TcField *field, const TcSlot *slot, TcJson value) {
  TcDraft *draft = written->draft;
  if (written->sheet) {
    const char *text = value.type == TC_JSON_STRING ? value.string : tc_json_text(draft->arena, &value);
    int column = slot->exists ? slot->column : column_headed(written, slot->key);
    tc_queue_cell(draft, written->source, written->row, column, text);
  } else if (slot->exists) {
    tc_replace_value(draft, slot->node, &value);
  } else if (written->node) {
    tc_insert_value(draft, written->node, member_before(written, field), slot->key, &value);
  } else {
    tc_json_add(draft->arena, &written->new_object, slot->key, value);
  }
}

void tc_add_note(const TcWritten *written, const TcJson *note) {
  if (written->new_object.type == TC_JSON_OBJECT)
    tc_json_add(written->draft->arena, &written->new_object, note->key, *note);
  for (int i = 0; written->sheet && note->string && i < tc_json_count(&written->part->headers); i++) {
    const TcJson *header = tc_json_slot(&written->part->headers, i);
    if (written->part->columns[i].path && !written->part->columns[i].field && tc_same_word(header->string, note->key))
      tc_queue_cell(written->draft, written->source, written->row, tc_draft_cell(written->draft, header->at).column,
                    note->string);
  }
}

void tc_empty_slot(const TcWritten *written, const TcSlot *slot) {
  if (written->sheet)
    tc_queue_cell(written->draft, written->source, written->row, slot->column, "");
  else
    tc_remove_value(written->draft, slot->node);
}
