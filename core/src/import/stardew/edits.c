#include "import/stardew/entries.h"

/* Fields and TextOperations: edits that change the script that is there. */

enum { LONGEST_SCRIPT = 1 << 20 };

typedef struct {
  SdvTextBuilder out;
  const SdvEntry *edit;
  SdvMappedText text;
} Editor;

static void add_value(Editor *editor) {
  SdvMappedText value = editor->edit->text;
  tc_sdv_append_slice(&editor->out, value, value.text, value.text + strlen(value.text));
}

static void add_mark(Editor *editor, const char *mark) {
  tc_sdv_append_string(&editor->out, mark, (SdvSpan){.at = editor->edit->at});
}

static const char *end_of_part(const char *start, const char *end, const char *delimiter) {
  size_t length = strlen(delimiter);
  while (start < end && (!length || start + length > end || strncmp(start, delimiter, length) != 0)) start++;
  return start;
}

static bool is_sought(const SdvEntry *edit, const char *start, const char *end) {
  return strlen(edit->search) == (size_t)(end - start) && !strncmp(start, edit->search, (size_t)(end - start));
}

static void replace_parts(Editor *editor, const char *start, const char *end) {
  const SdvEntry *edit = editor->edit;
  const char *chosen = NULL;
  /* The first pass finds the first or last match, and the second writes. */
  for (int pass = 0, kept = 0; pass < 2; pass++) {
    for (const char *part = start, *part_end;; part = part_end + strlen(edit->delimiter)) {
      part_end = end_of_part(part, end, edit->delimiter);
      bool is_match = is_sought(edit, part, part_end);
      if (!pass && is_match && (!chosen || edit->replace_mode == SDV_REPLACE_LAST)) chosen = part;
      is_match &= edit->replace_mode == SDV_REPLACE_ALL || part == chosen;
      if (pass && (!is_match || edit->operation == SDV_REPLACE_DELIMITED)) {
        if (kept++) add_mark(editor, edit->delimiter);
        if (is_match)
          add_value(editor);
        else
          tc_sdv_append_slice(&editor->out, editor->text, part, part_end);
      }
      if (part_end == end || editor->out.text.size > LONGEST_SCRIPT) break;
    }
  }
}

static void edit_slice(Editor *editor, const char *start, const char *end) {
  SdvOperation operation = editor->edit->operation;
  if (operation == SDV_REMOVE_DELIMITED || operation == SDV_REPLACE_DELIMITED) {
    replace_parts(editor, start, end);
    return;
  }
  if (operation == SDV_APPEND) tc_sdv_append_slice(&editor->out, editor->text, start, end);
  if (operation == SDV_APPEND && start < end) add_mark(editor, editor->edit->delimiter);
  add_value(editor);
  if (operation == SDV_PREPEND && start < end) add_mark(editor, editor->edit->delimiter);
  if (operation == SDV_PREPEND) tc_sdv_append_slice(&editor->out, editor->text, start, end);
}

SdvMappedText tc_sdv_apply_edit(SdvMod *mod, const SdvEntry *edit, SdvMappedText text) {
  Editor editor = {.out = {.text = {.arena = mod->arena}}, .edit = edit, .text = text};
  const char *start = text.text, *end = start + strlen(start);
  for (int i = 1; i < edit->field; i++) {
    const char *slash = end_of_part(start, end, "/");
    tc_sdv_append_slice(&editor.out, text, start, slash);
    add_mark(&editor, "/");
    start = slash + (slash < end);
  }
  const char *slice_end = edit->field ? end_of_part(start, end, "/") : end;
  edit_slice(&editor, start, slice_end);
  tc_sdv_append_slice(&editor.out, text, slice_end, end);
  if (editor.out.text.size > LONGEST_SCRIPT) tc_sdv_exhaust_budget(mod);
  return tc_sdv_spend(mod, editor.out.text.size * sizeof(SdvSpan)) ? tc_sdv_finish_text(&editor.out) : text;
}
