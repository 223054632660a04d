#include "import/stardew/edits.h"

/* Each replacement can multiply a script's length, so a few of them could make it exponential. */
enum { LONGEST_SCRIPT = 1 << 20 };

typedef struct {
  const SdvEntry *edit;
  SdvMappedText original;
  SdvTextBuilder out;
} Editor;

static void append_original(Editor *editor, const char *start, const char *end) {
  tc_sdv_append_slice(&editor->out, editor->original, start, end);
}

static void append_value(Editor *editor) {
  SdvMappedText value = editor->edit->text;
  tc_sdv_append_slice(&editor->out, value, value.text, value.text + strlen(value.text));
}

static void append_delimiter(Editor *editor, const char *delimiter) {
  tc_sdv_append_string(&editor->out, delimiter, (SdvSpan){.at = editor->edit->at});
}

/* Where the next delimiter starts, or else `end`. */
static const char *end_of_part(const char *start, const char *end, const char *delimiter) {
  size_t length = strlen(delimiter);
  if (!length) return end;
  for (const char *at = start; (size_t)(end - at) >= length; at++)
    if (!strncmp(at, delimiter, length)) return at;
  return end;
}

static bool matches_search(const SdvEntry *edit, const char *start, const char *end) {
  size_t length = (size_t)(end - start);
  return strlen(edit->search) == length && !strncmp(start, edit->search, length);
}

/* The last part that matches if the ReplaceMode is Last, and otherwise the first. NULL if none does. */
static const char *find_match(const SdvEntry *edit, const char *part, const char *end) {
  const char *match = NULL;
  for (;;) {
    const char *part_end = end_of_part(part, end, edit->delimiter);
    if (matches_search(edit, part, part_end) && (!match || edit->replace_mode == SDV_REPLACE_LAST)) match = part;
    if (part_end == end) return match;
    part = part_end + strlen(edit->delimiter);
  }
}

static void remove_or_replace_parts(Editor *editor, const char *part, const char *end) {
  const SdvEntry *edit = editor->edit;
  const char *match = find_match(edit, part, end);
  bool is_first_written = true;
  for (;;) {
    const char *part_end = end_of_part(part, end, edit->delimiter);
    bool is_target = edit->replace_mode == SDV_REPLACE_ALL ? matches_search(edit, part, part_end) : part == match;
    if (!is_target || edit->operation == SDV_REPLACE_DELIMITED) {
      if (!is_first_written) append_delimiter(editor, edit->delimiter);
      is_first_written = false;
      if (is_target)
        append_value(editor);
      else
        append_original(editor, part, part_end);
    }
    if (part_end == end || editor->out.text.size > LONGEST_SCRIPT) return;
    part = part_end + strlen(edit->delimiter);
  }
}

/* The range is the whole script, or the one field that the edit names. */
static void edit_range(Editor *editor, const char *start, const char *end) {
  const SdvEntry *edit = editor->edit;
  switch (edit->operation) {
  case SDV_APPEND:
    append_original(editor, start, end);
    if (start < end) append_delimiter(editor, edit->delimiter);
    append_value(editor);
    break;
  case SDV_PREPEND:
    append_value(editor);
    if (start < end) append_delimiter(editor, edit->delimiter);
    append_original(editor, start, end);
    break;
  case SDV_REMOVE_DELIMITED:
  case SDV_REPLACE_DELIMITED: remove_or_replace_parts(editor, start, end); break;
  default: TC_ASSERT(edit->operation == SDV_SET && edit->field); append_value(editor);
  }
}

SdvMappedText tc_sdv_apply_edit(SdvMod *mod, const SdvEntry *edit, SdvMappedText text) {
  Editor editor = {.edit = edit, .original = text, .out = {.text = {.arena = mod->arena}}};
  const char *start = text.text, *end = start + strlen(start);
  /* Copies the fields before the one that is edited, and adds any that are missing. */
  for (int field = 1; field < edit->field; field++) {
    const char *field_end = end_of_part(start, end, "/");
    append_original(&editor, start, field_end);
    append_delimiter(&editor, "/");
    start = field_end < end ? field_end + 1 : end;
  }
  const char *range_end = edit->field ? end_of_part(start, end, "/") : end;
  edit_range(&editor, start, range_end);
  append_original(&editor, range_end, end);
  if (editor.out.text.size > LONGEST_SCRIPT) tc_sdv_exhaust_budget(mod);
  return tc_sdv_spend(mod, editor.out.text.size * sizeof(SdvSpan)) ? tc_sdv_finish_text(&editor.out) : text;
}
