#include "edit/lists.h"

#include "contract/contract_records.h"
#include "contract/keys.h"
#include "edit/write_fields.h"
#include "parts/headers.h"

static bool finish(TcDraft *draft) {
  tc_reread(draft);
  return !tc_is_refused(draft);
}

/* Whether it is in an object of records, under its id. */
static bool is_keyed(const TcWritten *written) {
  const TcField *id = tc_field_with(written->type, TC_OWN_ID);
  if (!id || !tc_is_object_node(written->node->parent) || written->type == &tc_block_type) return false;
  const TcSlot *own = tc_filled_slot(written, id);
  return !own || !strcmp(own->text, tc_node_key(written->draft->arena, written->node));
}

/* Whether a record is an item of a list or a table that can take another. */
static bool can_add_beside(TcDraft *draft, const TcRecordType *type, TcSourceOffset at) {
  const TcSource *source = tc_draft_source(draft, at);
  const TcWrittenPart *part = tc_part_around(draft, at);
  const TcSyntaxNode *node = tc_draft_node(draft, at);
  bool is_own_table = part->columns && tc_row_type(part->kind) == type;
  if (source->columns) return !source->sheet && is_own_table && !tc_draft_cell(draft, at).column;
  return tc_is_object_node(node) && node->parent && part->at != at && (is_own_table || !tc_is_json_row(draft, node));
}

/* What a row says beside its own record, such as whose it is. */
static bool is_outer(const TcColumn *column) { return column->field && column->level != TC_LEVEL_RECORD; }

static const TcColumn *column_of(const TcWrittenPart *table, const char *key) {
  const TcColumn *column = table->columns;
  TC_JSON_EACH (header, &table->headers) {
    if (!strcmp(header.string, key)) break;
    column++;
  }
  return column;
}

TcJson tc_record_without(TcArena *arena, const TcJson *record, const char *key) {
  TcJson rest = tc_new_object(arena, 0);
  TC_JSON_EACH (member, record) {
    if (!key || strcmp(member.key, key) != 0) tc_json_add(arena, &rest, member.key, member);
  }
  return rest;
}

static void add_members_except(const TcWritten *written, const TcJson *record, const char *key) {
  TcJson rest = tc_record_without(written->draft->arena, record, key);
  tc_write_members(written, &rest);
}

/* An NPC's row gives its schedule's fields as its own. */
static void write_record(const TcWritten *written, const TcJson *record, const char *left_out) {
  TcJson schedule = written->is_row ? tc_json_member(record, "schedule") : (TcJson){0};
  if (!written->sheet || schedule.type == TC_JSON_ABSENT) {
    add_members_except(written, record, left_out);
    return;
  }
  add_members_except(written, record, "schedule");
  TcWritten fields = tc_at_level(written, TC_LEVEL_SCHEDULE);
  add_members_except(&fields, &schedule, "blocks");
}

static void add_row_beside(const TcWritten *neighbour, const TcJson *record) {
  TcDraft *draft = neighbour->draft;
  TcWritten row = *neighbour;
  tc_queue_new_row(draft, row.source, ++row.row, 0);
  const TcColumn *column = row.part->columns;
  TC_JSON_EACH (header, &row.part->headers) {
    int number = tc_draft_cell(draft, header.at).column;
    if (is_outer(column++) && tc_rows_have_owner(row.part->kind))
      tc_queue_cell(draft, row.source, row.row, number, tc_cell_text(row.sheet, neighbour->row, number));
  }
  write_record(&row, record, NULL);
}

/* What Unreal exports for a property that is not set; or a value that is TC_JSON_NULL, if it has no such thing. */
static TcJson unset_in_unreal(const TcField *field, const TcSyntaxNode *example) {
  if (tc_is_array_node(example) && tc_holds_many(field)) return tc_verbatim("[]");
  if (field->kind == TC_KIND_BOOL) return tc_new_bool(field->default_value != 0, 0);
  if (field->kind == TC_KIND_INT && field->default_value != TC_UNSET) return tc_new_number(field->default_value, 0);
  if (field->kind != TC_KIND_TAG) return (TcJson){.type = TC_JSON_NULL};
  return tc_verbatim(tc_is_object_node(example) ? "{ \"TagName\": \"None\" }" : "\"None\"");
}

/* Unreal warns of a row that lacks a member. */
static void add_unset_members(const TcWritten *row, const TcSyntaxNode *neighbour) {
  for (const TcSyntaxNode *member = neighbour->first_child; member; member = member->next) {
    const char *key = tc_node_key(row->draft->arena, member);
    const TcField *field = column_of(row->part, key)->field;
    if (!field || tc_json_member(&row->new_object, key).key) continue;
    TcJson value = unset_in_unreal(field, member);
    if (value.type != TC_JSON_NULL) tc_json_add(row->draft->arena, &row->new_object, key, value);
  }
}

static void add_object_beside(const TcWritten *neighbour, const TcJson *record) {
  TcDraft *draft = neighbour->draft;
  const TcSyntaxNode *node = neighbour->node;
  TcWritten object = tc_begin_object(draft, neighbour->type, neighbour->at, neighbour->is_row);
  const char *id_key = is_keyed(neighbour) ? tc_field_with(neighbour->type, TC_OWN_ID)->key : NULL;
  write_record(&object, record, id_key);
  bool has_owner = neighbour->is_row && tc_rows_have_owner(neighbour->part->kind);
  for (const TcSyntaxNode *member = node->first_child; has_owner && member; member = member->next) {
    const char *key = tc_node_key(draft->arena, member);
    const char *text =
        tc_substring(draft->arena, node->source->text + member->start, (size_t)(member->end - member->start));
    if (is_outer(column_of(neighbour->part, key)))
      tc_json_add(draft->arena, &object.new_object, key, tc_verbatim(text));
  }
  if (neighbour->is_row && tc_is_unreal(neighbour->part->options)) add_unset_members(&object, node);
  tc_order_like_model(&object);
  tc_insert_value(draft, node->parent, node, id_key ? tc_json_member(record, id_key).string : NULL, &object.new_object);
}

/* A lone record may stand for a list of one. This gives it its brackets, and opens it again. */
static bool put_in_list(TcWritten *written) {
  TcDraft *draft = written->draft;
  if (written->sheet || tc_is_array_node(written->node->parent) || is_keyed(written)) return true;
  const TcBookmark *bookmark = tc_bookmark(draft, written->at);
  tc_wrap_in_list(draft, written->node);
  return finish(draft) && tc_open_written(written, draft, written->type, tc_bookmarked(bookmark));
}

/* A copy that outlasts the reading. */
static TcJson kept(TcArena *arena, const TcJson *value) {
  TcJson copy = {.type = value->type, .number = value->number};
  if (value->type == TC_JSON_STRING) copy.string = tc_substring(arena, value->string, strlen(value->string));
  if (tc_is_container(value)) copy = value->type == TC_JSON_ARRAY ? tc_new_array(arena, 0) : tc_new_object(arena, 0);
  TC_JSON_EACH (inner, value)
    tc_json_add(arena, &copy, inner.key ? tc_substring(arena, inner.key, strlen(inner.key)) : NULL,
                kept(arena, &inner));
  return copy;
}

TcSourceOffset tc_last_in_list(TcDraft *draft, const TcRecordType *type, const void *records, int count) {
  while (count--) {
    TcSourceOffset at = ((const TcRecord *)((const char *)records + (size_t)count * type->size))->at;
    if (can_add_beside(draft, type, at)) return at;
  }
  return 0;
}

bool tc_add_after(TcDraft *draft, const TcRecordType *type, TcSourceOffset at, const TcJson *record) {
  TcWritten neighbour;
  TcJson lasting = kept(&draft->call->arena, record);
  if (!tc_open_written(&neighbour, draft, type, at) || !put_in_list(&neighbour)) return false;
  (neighbour.sheet ? add_row_beside : add_object_beside)(&neighbour, &lasting);
  return finish(draft);
}

bool tc_add_to_array(TcDraft *draft, const TcSyntaxNode *list, const TcRecordType *type, const TcJson *record) {
  TcWritten object = tc_begin_object(draft, type, tc_offset_of_node(list->last_child ? list->last_child : list), false);
  tc_write_members(&object, record);
  tc_insert_value(draft, list, list->last_child, NULL, &object.new_object);
  return finish(draft);
}

bool tc_add_to_list(const TcWritten *holder, const char *key, const TcJson *record) {
  TcDraft *draft = holder->draft;
  const TcField *field = tc_field_named(holder->type, key);
  const TcSlot *slot = tc_filled_slot(holder, field);
  if (slot && tc_is_array_node(slot->node)) return tc_add_to_array(draft, slot->node, field->record_type, record);
  if (slot && slot->node->first_child) {
    bool has_keys = field->flags & TC_MAY_BE_KEYED && tc_is_object_node(slot->node->last_child) &&
                    !tc_field_spelt(field->record_type, tc_node_key(draft->arena, slot->node->last_child));
    return tc_add_after(draft, field->record_type, tc_offset_of_node(has_keys ? slot->node->last_child : slot->node),
                        record);
  }
  TcJson list = tc_new_array(draft->arena, 0);
  tc_json_add(draft->arena, &list, NULL, *record);
  tc_write_field(holder, key, list);
  return finish(draft);
}

bool tc_open_root(TcWritten *root, TcDraft *draft) {
  TcSourceOffset at = draft->contract->record.at;
  if (tc_is_object_node(tc_draft_node(draft, at))) return tc_open_written(root, draft, &tc_contract_type, at);
  return TC_REFUSE_AT(
      draft, at, "A table has no room for that. List the table under \"include\" in a townclock.json, and open that.");
}

bool tc_begin_row(TcWritten *row, TcDraft *draft, const TcWrittenPart *table) {
  if (!tc_draft_source(draft, table->at)->columns) {
    *row = tc_begin_object(draft, tc_row_type(table->kind), table->at, true);
    return true;
  }
  if (!tc_open_written(row, draft, tc_row_type(table->kind), table->at)) return false;
  row->row = tc_last_row(row->sheet) + 1;
  row->at = row->source->base + (TcSourceOffset)row->source->length - 1;
  tc_queue_new_row(draft, row->source, row->row, 0);
  return true;
}

bool tc_end_row(const TcWritten *row) {
  const TcSyntaxNode *list = tc_draft_node(row->draft, row->part->at);
  if (list) tc_insert_value(row->draft, list, list->last_child, NULL, &row->new_object);
  return finish(row->draft);
}

bool tc_copy_written(const TcWritten *written, const char *id) {
  TcDraft *draft = written->draft;
  TcWritten listed = *written;
  if (!put_in_list(&listed)) return false;
  const TcField *id_field = tc_field_with(listed.type, TC_OWN_ID);
  const TcSlot *id_slot = tc_filled_slot(&listed, id_field);
  if (listed.sheet) {
    tc_queue_new_row(draft, listed.source, listed.row + 1, listed.row);
    listed.row++;
    if (id_slot) tc_write_field(&listed, id_field->key, tc_new_string(id, 0));
    return finish(draft);
  }
  const TcSyntaxNode *node = listed.node, *old_id = id_slot ? id_slot->node : NULL;
  TcText text = {.arena = draft->arena};
  tc_text_reserve(&text, (size_t)(node->end - node->start));
  tc_append_bytes(&text, node->source->text + node->start,
                  (size_t)((old_id ? old_id->start : node->end) - node->start));
  if (old_id) {
    tc_append(&text, tc_json_text(draft->arena, &(TcJson){.type = TC_JSON_STRING, .string = id}));
    tc_append_bytes(&text, node->source->text + old_id->end, (size_t)(node->end - old_id->end));
  }
  TcJson copy = tc_verbatim(tc_text_string(&text));
  tc_insert_value(draft, node->parent, node, NULL, &copy);
  return finish(draft);
}

/* ---- Removing a row ---- */

static bool names_owner(const TcColumn *column) {
  return column->field == tc_npc_id_field() || column->field == tc_routine_id_field();
}

/* The next row that has anything in it, or 0. */
static int next_row(const TcWritten *row) {
  for (int next = row->row + 1, last = tc_last_row(row->sheet); next <= last; next++)
    for (int column = 1; column <= row->source->columns; column++)
      if (*tc_cell_text(row->sheet, next, column)) return next;
  return 0;
}

/* Gives `other` the cells that `is_wanted` accepts, where it has none. */
static void hand_over(const TcWritten *row, int other, bool (*is_wanted)(const TcColumn *)) {
  const TcColumn *column = row->part->columns;
  TC_JSON_EACH (header, &row->part->headers) {
    int number = tc_draft_cell(row->draft, header.at).column;
    if (is_wanted(column++) && !*tc_cell_text(row->sheet, other, number))
      tc_queue_cell(row->draft, row->source, other, number, tc_cell_text(row->sheet, row->row, number));
  }
}

static bool has_owner(const TcWritten *row) {
  TcWritten npc = tc_at_level(row, TC_LEVEL_NPC), schedule = tc_at_level(row, TC_LEVEL_SCHEDULE);
  return tc_filled_slot(&npc, tc_npc_id_field()) || tc_filled_slot(&schedule, tc_routine_id_field());
}

static bool is_detail(const TcColumn *column) {
  return is_outer(column) && !names_owner(column) && column->field != tc_variant_id_field();
}

static bool names_npc_and_routine(const TcWritten *row) {
  TcWritten npc = tc_at_level(row, TC_LEVEL_NPC), schedule = tc_at_level(row, TC_LEVEL_SCHEDULE);
  return tc_filled_slot(&npc, tc_npc_id_field()) && tc_filled_slot(&schedule, tc_routine_id_field());
}

static void remove_row(const TcWritten *row, TcSourceOffset heir) {
  TcDraft *draft = row->draft;
  if (!heir || tc_draft_source(draft, heir) != row->source) {
    /* The row may be all that declares its owner or its variant, so it keeps what it says of those. */
    const TcColumn *column = row->part->columns;
    TC_JSON_EACH (header, &row->part->headers) {
      if (!is_outer(column++)) tc_queue_cell(draft, row->source, row->row, tc_draft_cell(draft, header.at).column, "");
    }
    return;
  }
  TcWritten next = *row;
  next.row = next_row(row);
  /* An empty cell for the owner means the one above. */
  if (next.row && !has_owner(&next)) hand_over(row, next.row, names_owner);
  int heir_row = tc_draft_cell(draft, heir).line;
  if (names_npc_and_routine(row)) hand_over(row, heir_row, names_owner);
  hand_over(row, heir_row, is_detail);
  tc_queue_row_removal(draft, row->source, row->row);
}

bool tc_remove_written(const TcWritten *written, TcSourceOffset heir) {
  if (written->sheet)
    remove_row(written, heir);
  else if (tc_is_array_node(written->node->parent))
    tc_remove_value(written->draft, written->node);
  else
    tc_replace_value(written->draft, written->node, &(TcJson){.string = "[]"});
  return finish(written->draft);
}
