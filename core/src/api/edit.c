/* Changes a town's files. */
#include "edit/additions.h"
#include "edit/block_edits.h"
#include "edit/rename.h"

typedef struct {
  TcInput contract, edits;
} Arguments;

/* The errors of a reading: how many, and a set of their messages. */
typedef struct {
  int count;
  TcMap messages;
} Errors;

static Errors errors_of(const TcDraft *draft) {
  Errors errors = {.count = draft->issues->counts[TC_ERROR], .messages = {.arena = &draft->call->arena}};
  TC_EACH (TcIssue *, issue, draft->issues->list) tc_map_add(&errors.messages, tc_text_key((*issue)->message), 0);
  return errors;
}

/* An edit may break a schedule's rules, which is for the checks to tell. It may not make the files harder to read. */
static bool check_still_readable(TcDraft *draft, const Errors *before) {
  if (draft->issues->counts[TC_ERROR] <= before->count) return true;
  TC_EACH (TcIssue *, issue, draft->issues->list) {
    if ((*issue)->severity == TC_ERROR && tc_map_get(&before->messages, tc_text_key((*issue)->message)) == TC_NONE)
      return tc_refuse(draft, (*issue)->code, "%s", (*issue)->message);
  }
  return true;
}

static bool apply_other_edit(TcDraft *draft, const TcEdit *edit) {
  draft->edit_at = edit->record.at;
  switch (edit->kind) {
  case TC_ADD_NPC: return tc_add_npc(draft, edit);
  case TC_ADD_PLACE: return tc_add_place(draft, edit);
  case TC_ADD_ROUTE: return tc_add_route(draft, edit);
  case TC_MOVE_PLACE: return tc_move_place(draft, edit);
  default: return tc_rename(draft, edit);
  }
}

static bool apply_edits(TcDraft *draft, const TcEdits *edits, const char **block_ids) {
  for (int first = 0, count; first < edits->count; first += tc_max(count, 1)) {
    const TcEdit *edit = &edits->items[first];
    for (count = 0; first + count < edits->count && tc_is_block_edit(&edit[count]);) count++;
    if (!(count ? tc_edit_blocks(draft, edit, count, block_ids + first) : apply_other_edit(draft, edit)))
      return tc_refuse(draft, TC_NOT_EDITABLE, "The town's files have no room for this.");
  }
  return true;
}

static void edit_town(TcCall *call, void *untyped) {
  const Arguments *arguments = untyped;
  TcDraft draft;
  TcEdits edits = {0};
  if (!tc_open_draft(&draft, call, arguments->contract) || !tc_read_edits(&draft, arguments->edits, &edits)) return;
  Errors before = errors_of(&draft);
  const char **block_ids = TC_NEW(&call->arena, const char *, edits.count);
  if (!apply_edits(&draft, &edits, block_ids) || !check_still_readable(&draft, &before)) return;
  tc_begin_result(call);
  tc_open_array(&call->out, "blockIds");
  for (int i = 0; i < edits.count; i++) tc_put_string(&call->out, NULL, block_ids[i]);
  tc_close_array(&call->out);
  tc_put_changed_files(&call->out, &draft);
}

TcResult tc_edit(const TcAllocator *allocator, TcInput contract, TcInput edits) {
  static const TcOperation operation = TC_OPERATION(edit_town, ",\"blockIds\":[],\"files\":[]");
  return tc_perform(allocator, &operation, &(Arguments){.contract = contract, .edits = edits});
}
