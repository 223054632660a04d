#include "edit/draft.h"

#include "base/sort.h"
#include "parts/input.h"
#include "parts/load.h"

TcDraftFile *tc_draft_file(const TcDraft *draft, const TcSource *source) {
  /* A source has its part's very path. */
  for (int i = 1; i < draft->file_count; i++)
    if (draft->parts[i].path == source->file) return &draft->files[i];
  return draft->files;
}

static void read_town(TcDraft *draft) {
  draft->issues = TC_NEW(draft->arena, TcIssues, 1);
  draft->issues->arena = draft->arena;
  TcInput input = draft->is_one_document ? draft->parts->content : tc_parts(draft->parts, (size_t)draft->file_count);
  draft->contract = tc_load_with_layout(draft->issues, input, &draft->layout);
  TcMap index_by_path = {.arena = draft->arena};
  for (int i = 0; i < draft->file_count; i++) tc_map_add(&index_by_path, tc_address_key(draft->parts[i].path), i);
  /* A table's own source comes after that of the JSON which its cells came in. */
  TC_EACH (const TcSource *, source, draft->issues->sources)
    draft->files[tc_max(0, tc_map_get(&index_by_path, tc_address_key((*source)->file)))].source = *source;
}

bool tc_open_draft(TcDraft *draft, TcCall *call, TcInput input) {
  TcParts given = tc_parts_of(&call->arena, input);
  int count = given.items ? given.count : 1;
  *draft = (TcDraft){.call = call, .arena = tc_arena_child(&call->arena), .is_one_document = !given.items};
  if (count > 0 && count <= TC_MAX_NAMED_PARTS) {
    draft->parts =
        tc_copy(&call->arena, given.items ? given.items : &(TcPart){.content = input}, (size_t)count * sizeof(TcPart));
    draft->files = TC_NEW(&call->arena, TcDraftFile, count);
    for (; draft->file_count < count; draft->file_count++)
      draft->files[draft->file_count].part = &draft->parts[draft->file_count];
    read_town(draft);
  }
  if (!draft->contract) tc_load_contract(&call->arena, &call->issues, input, "contract", NULL);
  return draft->contract != NULL;
}

static int compare_splices(const void *a, const void *b) {
  return tc_compare(((const TcSplice *)a)->start, ((const TcSplice *)b)->start);
}

static void move_bookmark(TcBookmark *bookmark, const TcDraftFile *file) {
  int position = bookmark->position;
  TC_EACH (const TcSplice, splice, file->splices) {
    if (splice->end <= position)
      bookmark->position += (int)strlen(splice->text) - (splice->end - splice->start);
    else if (splice->start <= position)
      bookmark->file = NULL;
  }
}

static void apply_splices(TcDraft *draft, TcDraftFile *file) {
  TC_SORT(draft->call->scratch, file->splices, compare_splices);
  TcText text = {.arena = draft->arena};
  tc_text_reserve(&text, (size_t)file->source->length);
  int copied = 0;
  TC_EACH (const TcSplice, splice, file->splices) {
    tc_append_bytes(&text, file->source->text + copied, (size_t)(splice->start - copied));
    tc_append(&text, splice->text);
    copied = splice->end;
  }
  tc_append_bytes(&text, file->source->text + copied, (size_t)(file->source->length - copied));
  TC_EACH (TcBookmark *, bookmark, draft->bookmarks) {
    if ((*bookmark)->file == file) move_bookmark(*bookmark, file);
  }
  file->part->content = (TcInput){text.bytes, text.size};
}

/* Into the file's own buffer, so that many changes take no more memory than one. */
static void keep_content(TcDraft *draft, TcDraftFile *file) {
  file->text.arena = &draft->call->arena;
  file->text.size = 0;
  tc_append_bytes(&file->text, file->part->content.bytes, file->part->content.size);
  file->part->content = (TcInput){file->text.bytes, file->text.size};
  file->is_changed = true;
}

bool tc_reread(TcDraft *draft) {
  bool has_changed = false;
  for (int i = 0; i < draft->file_count; i++) has_changed |= draft->files[i].has_queued_changes;
  if (!has_changed || tc_is_refused(draft)) return false;
  for (TcDraftFile *file = draft->files; file < draft->files + draft->file_count; file++) {
    if (file->has_queued_changes && file->sheet) file->part->content = tc_sheet_json(file->sheet, draft->arena);
    if (file->splices.count) apply_splices(draft, file);
    if (file->has_queued_changes) keep_content(draft, file);
    *file = (TcDraftFile){.part = file->part, .is_changed = file->is_changed, .sheet = file->sheet, .text = file->text};
  }
  draft->models = (TcModels){0};
  tc_arena_free(draft->arena);
  read_town(draft);
  return draft->contract || TC_REFUSE(draft, TC_NOT_EDITABLE, "After this edit the town could not be read.");
}

void tc_put_changed_files(TcText *out, const TcDraft *draft) {
  tc_open_array(out, "files");
  for (const TcDraftFile *file = draft->files; file < draft->files + draft->file_count; file++) {
    if (!file->is_changed) continue;
    tc_open_object(out, NULL);
    tc_put_string(out, "path", file->part->path);
    if (file->sheet)
      tc_put_null(out, "text");
    else
      tc_put_bytes(out, "text", file->text.bytes, file->text.size);
    tc_open_array(out, "cellEdits");
    if (file->sheet) tc_append_bytes(out, file->sheet->changes.bytes, file->sheet->changes.size);
    tc_close_array(out);
    tc_close_object(out);
  }
  tc_close_array(out);
}

void tc_report_refusal(TcDraft *draft, TcCode code, const char *format, ...) {
  if (tc_is_refused(draft)) return;
  va_list arguments;
  va_start(arguments, format);
  tc_report_list(&draft->call->issues, code, draft->edit_at, NULL, format, arguments);
  va_end(arguments);
}

void tc_report_refusal_at(TcDraft *draft, TcSourceOffset at, const char *format, ...) {
  if (tc_is_refused(draft)) return;
  /* The town's sources are the reading's, so the call gets a copy of this one. */
  const TcSource *source = tc_draft_source(draft, at);
  TcSource *copy = tc_copy(&draft->call->arena, source, sizeof *source);
  copy->base = 0;
  tc_add_source(&draft->call->issues, copy);
  va_list arguments;
  va_start(arguments, format);
  tc_report_list(&draft->call->issues, TC_NOT_EDITABLE, at - source->base + copy->base, NULL, format, arguments);
  va_end(arguments);
}

const TcSyntaxNode *tc_draft_node(TcDraft *draft, TcSourceOffset at) {
  const TcSource *source = tc_draft_source(draft, at);
  TcDraftFile *file = tc_draft_file(draft, source);
  if (!at || !source->is_json || file->part->flags & TC_PART_IS_CELLS) return NULL;
  if (!file->tree) file->tree = tc_syntax_tree(draft->arena, source);
  return tc_node_at(file->tree, at);
}

TcDraftSheet *tc_draft_sheet(TcDraft *draft, TcSourceOffset at) {
  const TcSource *source = tc_draft_source(draft, at);
  if (source->sheet) {
    tc_report_refusal_at(draft, at,
                         "This is in the workbook %s, which cannot be written back. Change it in your spreadsheet.",
                         TC_QUOTE(source->file));
    return NULL;
  }
  TcDraftFile *file = tc_draft_file(draft, source);
  if (!file->sheet) file->sheet = tc_open_sheet(&draft->call->arena, file->part->content);
  return file->sheet;
}

const TcWrittenPart *tc_part_around(const TcDraft *draft, TcSourceOffset at) {
  static const TcWrittenPart plain = {0};
  const TcWrittenPart *found = &plain;
  TcSourceOffset first = tc_draft_source(draft, at)->base;
  TC_EACH (const TcWrittenPart, part, draft->layout.parts) {
    if (part->at >= first && part->at <= (at & ~TC_KEY_BIT) && part->at > found->at) found = part;
  }
  return found;
}

void tc_queue_splice(TcDraft *draft, const TcSource *source, TcSplice splice) {
  TcDraftFile *file = tc_draft_file(draft, source);
  size_t length = (size_t)(splice.end - splice.start);
  if (strlen(splice.text) == length && !memcmp(splice.text, source->text + splice.start, length)) return;
  for (int i = 0; i < file->splices.count; i++)
    if (file->splices.items[i].start <= splice.end && splice.start <= file->splices.items[i].end) return;
  *TC_PUSH(draft->arena, file->splices) = splice;
  file->has_queued_changes = true;
}

void tc_queue_cell(TcDraft *draft, const TcSource *source, int row, int column, const char *text) {
  TcDraftFile *file = tc_draft_file(draft, source);
  file->has_queued_changes |= tc_set_cell(file->sheet, row, column, text);
}

void tc_queue_new_row(TcDraft *draft, const TcSource *source, int row, int like) {
  TcDraftFile *file = tc_draft_file(draft, source);
  tc_insert_row(file->sheet, row, like);
  file->has_queued_changes = true;
  TC_EACH (TcBookmark *, bookmark, draft->bookmarks) {
    if ((*bookmark)->file == file && (*bookmark)->position >= row) (*bookmark)->position++;
  }
}

void tc_queue_row_removal(TcDraft *draft, const TcSource *source, int row) {
  TcDraftFile *file = tc_draft_file(draft, source);
  tc_remove_row(file->sheet, row);
  file->has_queued_changes = true;
  TC_EACH (TcBookmark *, bookmark, draft->bookmarks) {
    if ((*bookmark)->file != file) continue;
    if ((*bookmark)->position == row) (*bookmark)->file = NULL;
    if ((*bookmark)->position > row) (*bookmark)->position--;
  }
}

TcBookmark *tc_bookmark(TcDraft *draft, TcSourceOffset at) {
  const TcSource *source = tc_draft_source(draft, at);
  TcBookmark *bookmark = TC_NEW(&draft->call->arena, TcBookmark, 1);
  /* Only a row can be changed, so what is in a workbook or inside a cell is not followed. */
  if (source->sheet || (source->columns && tc_draft_cell(draft, at).column)) return bookmark;
  bookmark->file = tc_draft_file(draft, source);
  bookmark->position = source->columns ? tc_draft_cell(draft, at).line : (int)(at - source->base);
  *TC_PUSH(&draft->call->arena, draft->bookmarks) = bookmark;
  return bookmark;
}

TcSourceOffset tc_bookmarked(const TcBookmark *bookmark) {
  const TcSource *source = bookmark->file ? bookmark->file->source : NULL;
  if (!source) return 0;
  return source->columns ? tc_cell_at(source, bookmark->position, 0)
                         : source->base + (TcSourceOffset)bookmark->position;
}
