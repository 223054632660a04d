/* Changes a town's files. */
#include "edit/block_edits.h"
#include "edit/new_npc.h"
#include "edit/places.h"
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
      return TC_REFUSE(draft, (*issue)->code, "%s", (*issue)->message);
  }
  return true;
}

/* Edits of blocks are done together, and so are moves of places. */
static bool go_together(const TcEdit *a, const TcEdit *b) {
  return tc_is_block_edit(a) ? tc_is_block_edit(b) : a->kind == TC_MOVE_PLACE && b->kind == TC_MOVE_PLACE;
}

static bool apply_group(TcDraft *draft, const TcEdit *edits, int count, const char **block_ids) {
  draft->edit_at = edits->record.at;
  switch (edits->kind) {
  case TC_ADD_NPC: return tc_add_npc(draft, edits);
  case TC_ADD_PLACE: return tc_add_place(draft, edits);
  case TC_ADD_ROUTE: return tc_add_route(draft, edits);
  case TC_MOVE_PLACE: return tc_move_places(draft, edits, count);
  case TC_RENAME: return tc_rename(draft, edits);
  default: return tc_edit_blocks(draft, edits, count, block_ids);
  }
}

static bool apply_edits(TcDraft *draft, const TcEdits *edits, const char **block_ids) {
  for (int first = 0, end = 1; first < edits->count; first = end++) {
    while (end < edits->count && go_together(&edits->items[first], &edits->items[end])) end++;
    if (!apply_group(draft, &edits->items[first], end - first, block_ids + first) || tc_is_refused(draft))
      return TC_REFUSE(draft, TC_NOT_EDITABLE, "The town's files have no room for this.");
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
