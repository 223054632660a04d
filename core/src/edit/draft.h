/* A town while it is edited: its files, and the contract that they were last read as.
 *
 * Changes are queued against that reading, and tc_reread makes them and reads the town again. So whether an edit did
 * what was meant is always decided by the real reader. Nothing of a reading outlasts the next; a bookmark does. */
#ifndef TC_EDIT_DRAFT_H
#define TC_EDIT_DRAFT_H

#include "edit/sheet.h"
#include "parts/layout.h"
#include "json/result.h"
#include "json/syntax_tree.h"

/* Replaces the bytes from `start` to `end`. */
typedef struct TcSplice {
  int start, end;
  const char *text;
} TcSplice;

typedef struct TcDraftFile {
  TcPart *part;
  bool is_changed, has_queued_changes;
  TcDraftSheet *sheet; /* For a table, once it is needed. */
  TcText text;         /* For a JSON file, once it has changed. */
  /* These are of the reading. */
  const TcSource *source;
  const TcSyntaxNode *tree;
  TC_LIST(TcSplice) splices;
} TcDraftFile;

/* Follows a record through the changes: by its first byte, or its row. */
typedef struct TcBookmark {
  TcDraftFile *file; /* NULL once the record is removed. */
  int position;
} TcBookmark;

/* The records of one type that are written nearest to an offset, from which edit/written.h takes the author's
 * spellings. */
typedef struct TcModels {
  const TcRecordType *type;
  TcSourceOffset near;
  TC_LIST(TcSourceOffset) records;
} TcModels;

typedef struct TcDraft {
  TcCall *call;
  TcPart *parts;
  TcDraftFile *files; /* One for each. */
  int file_count;
  bool is_one_document;
  TC_LIST(TcBookmark *) bookmarks;
  TcSourceOffset edit_at; /* The edit in hand, in the call's argument. */
  /* The reading. */
  TcArena *arena;
  TcIssues *issues;
  TcLayout layout;
  const TcContract *contract;
  TcModels models; /* The last that were sought. */
} TcDraft;

/* Returns false after giving the call the issues that say why the input is no contract. */
bool tc_open_draft(TcDraft *draft, TcCall *call, TcInput input);
/* Returns whether any change was queued. */
bool tc_reread(TcDraft *draft);
/* Writes the `files` that have changed. */
void tc_put_changed_files(TcText *out, const TcDraft *draft);

static inline bool tc_is_refused(const TcDraft *draft) { return tc_has_errors(&draft->call->issues); }
/* These two report why the edits cannot be done, unless that has been said. The first points to the edit in hand, and
 * the second to what cannot be written. */
TC_FORMATS(3, 4) void tc_report_refusal(TcDraft *draft, TcCode code, const char *format, ...);
TC_FORMATS(3, 4) void tc_report_refusal_at(TcDraft *draft, TcSourceOffset at, const char *format, ...);
/* The same, as a false to return. They are macros so that static analysis sees the false. */
#define TC_REFUSE(...) (tc_report_refusal(__VA_ARGS__), false)
#define TC_REFUSE_AT(...) (tc_report_refusal_at(__VA_ARGS__), false)

static inline const TcSource *tc_draft_source(const TcDraft *draft, TcSourceOffset at) {
  return tc_source_at(&draft->issues->sources, at);
}
TcDraftFile *tc_draft_file(const TcDraft *draft, const TcSource *source);
/* The value that starts there; or NULL, as in a table of cells. */
const TcSyntaxNode *tc_draft_node(TcDraft *draft, TcSourceOffset at);
/* For a source that is a table. Returns NULL after refusing a workbook's sheet, of which `at` was to be changed. */
TcDraftSheet *tc_draft_sheet(TcDraft *draft, TcSourceOffset at);
/* For an offset in a table. */
static inline TcLineColumn tc_draft_cell(const TcDraft *draft, TcSourceOffset at) {
  const TcSource *source = tc_draft_source(draft, at);
  return tc_line_column(&(TcLineIndex){.source = source}, (int)((at & ~TC_KEY_BIT) - source->base));
}
/* The part or table that an offset is in. In a plain contract it has no options. */
const TcWrittenPart *tc_part_around(const TcDraft *draft, TcSourceOffset at);

/* One that touches an earlier one is dropped, to be asked for again after the next reading. */
void tc_queue_splice(TcDraft *draft, const TcSource *source, TcSplice splice);
void tc_queue_cell(TcDraft *draft, const TcSource *source, int row, int column, const char *text);
/* These two leave the reading's offsets in that table behind, so only its cells may be set until the next. */
void tc_queue_new_row(TcDraft *draft, const TcSource *source, int row, int like);
void tc_queue_row_removal(TcDraft *draft, const TcSource *source, int row);

TcBookmark *tc_bookmark(TcDraft *draft, TcSourceOffset at);
/* 0 once the record is removed. */
TcSourceOffset tc_bookmarked(const TcBookmark *bookmark);

#endif
