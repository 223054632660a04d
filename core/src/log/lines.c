#include "log/lines.h"

#include "base/sized.h"
#include "contract/scalars.h"
#include "parts/input.h"
#include "parts/table.h"
#include "json/build.h"
#include "json/encoding.h"

/* Each cell takes one of the call's offsets. */
enum { MOST_CELLS = 1 << 30 };

/* The first byte from `offset` on that is no space, or 0. */
static int first_mark(const TcSource *text, int offset) {
  while (offset < text->length && (unsigned char)text->text[offset] <= ' ') offset++;
  return offset < text->length ? (unsigned char)text->text[offset] : 0;
}

static bool is_blank_line(const TcSource *line) { return !first_mark(line, 0); }

static bool is_comment(const TcSource *line) {
  return line->length >= 2 && line->text[0] == '/' && line->text[1] == '/';
}

/* A game that crashes may stop in the middle of a character. UTF-16 has a zero or a BOM in its first two bytes. */
static TcInput without_cut_character(TcInput input) {
  const unsigned char *bytes = input.bytes;
  if (!bytes || input.size < 2 || input.size > TC_MAX_LOG_SIZE) return input;
  if (!bytes[0] || !bytes[1] || bytes[0] >= 0xfe) return (TcInput){bytes, input.size & ~(size_t)1};
  size_t end = input.size;
  while (end > 3 && end + 3 > input.size && bytes[end - 1] >= 0x80) end--;
  return bytes[end - 1] < 0x80 ? (TcInput){bytes, end} : input;
}

/* Returns false at the end. */
static bool next_line(TcLogLines *lines, TcSource *line) {
  const TcSource *text = &lines->text;
  do {
    if (lines->offset >= text->length) return false;
    *line = tc_line_at(text, lines->offset);
    int end = lines->offset + line->length;
    lines->offset =
        end +
        (end + 1 < text->length && line->text[line->length] == '\r' && line->text[line->length + 1] == '\n' ? 2 : 1);
    lines->line++;
  } while (is_blank_line(line) || is_comment(line));
  return true;
}

static bool lacks_line_end(const TcLogLines *lines) { return lines->offset > lines->text.length; }

static TcJson parse_quietly(TcArena *scratch, const TcSource *line) {
  return tc_parse_line(scratch, &(TcIssues){.arena = scratch}, line);
}

static bool fail(TcLogLines *lines, TcCode code, TcSourceOffset at, const char *message) {
  tc_report(lines->issues, code, at, NULL, "%s", message);
  lines->has_failed = true;
  return false;
}

/* Makes the current line a row of the table, and returns its offset. */
static TcSourceOffset add_table_row(TcLogLines *lines) {
  TcSource *table = lines->source;
  int row = tc_max(1, tc_min(lines->line, MOST_CELLS / (table->columns + 1)));
  table->length = row * (table->columns + 1);
  return tc_cell_at(table, row, 0);
}

/* In place of a row's cells, the caller may say why it could read no further. */
static bool fail_in_table(TcLogLines *lines, const TcJson *value) {
  TcJson fault = tc_json_member(value, "fault");
  const char *code = tc_json_member(&fault, "code").string, *message = tc_json_member(&fault, "message").string;
  return fail(lines, tc_table_fault_code(code), add_table_row(lines),
              message ? message : "A log's cells must be given with one JSON list of strings on each line.");
}

static bool has_day_column(const TcJson *cells) {
  TC_JSON_EACH (cell, cells) {
    if (cell.string && tc_same_word(cell.string, "day")) return true;
  }
  return false;
}

/* The header is the first row that has a "day", as a title may come before it. With none, it is the first row. */
static TcJson find_header(TcLogLines *lines, TcArena *arena) {
  TcLogLines at_first = *lines;
  TcJson first = {0};
  TcSource line;
  for (int tried = 0; tried < TC_MOST_TITLE_ROWS && next_line(lines, &line); tried++) {
    TcJson cells = parse_quietly(arena, &line);
    if (cells.type == TC_JSON_ARRAY && has_day_column(&cells)) return cells;
    if (tried) continue;
    first = cells.type == TC_JSON_ABSENT ? (TcJson){.type = TC_JSON_NULL} : cells;
    at_first = *lines;
  }
  *lines = at_first;
  return first;
}

static bool open_table(TcLogLines *lines, TcInput cells) {
  TcArena *arena = lines->issues->arena;
  TcSource *table = lines->source;
  *table = (TcSource){.text = "", .document = table->document, .file = table->file, .columns = 1, .length = 2};
  tc_add_source(lines->issues, table);
  if (cells.size > TC_MAX_LOG_CELLS_SIZE)
    return fail(lines, TC_LIMIT_EXCEEDED, table->base, "The log's cells take more than the limit of 512 MiB.");
  lines->text = (TcSource){.text = cells.bytes, .length = cells.bytes ? (int)cells.size : 0, .base = 1};
  if (!tc_is_utf8(cells)) return fail(lines, TC_JSON_SYNTAX, table->base, "A log's cells must be given in UTF-8.");

  TcJson header = find_header(lines, arena);
  if (header.type == TC_JSON_ABSENT) return true;
  if (header.type != TC_JSON_ARRAY) return fail_in_table(lines, &header);
  if (tc_json_count(&header) > TC_MAX_TABLE_COLUMNS)
    return fail(lines, TC_LIMIT_EXCEEDED, add_table_row(lines), "The log has more than the limit of 1,024 columns.");
  lines->fewest_cells = table->columns = tc_max(1, tc_json_count(&header));
  lines->keys = TC_NEW(arena, const char *, table->columns);
  lines->headers = tc_new_array(arena, add_table_row(lines));
  int column = 0;
  TC_JSON_EACH (cell, &header) {
    int length = 0;
    const char *key = cell.string ? tc_trim(cell.string, &length) : "";
    key = lines->keys[column++] = length ? tc_substring(arena, key, (size_t)length) : NULL;
    if (key) tc_json_add(arena, &lines->headers, NULL, tc_new_string(key, lines->headers.at + (TcSourceOffset)column));
  }
  return true;
}

static bool open_list(TcLogLines *lines) {
  TcArena *arena = lines->issues->arena;
  lines->source->dialect = TC_DIALECT_CONTRACT;
  TcJson list = tc_parse_line(arena, lines->issues, lines->source);
  lines->source->is_json = list.type != TC_JSON_ABSENT;
  lines->list = tc_json_walk(&list);
  lines->list_lines = tc_index_lines(arena, lines->source);
  return lines->source->is_json;
}

bool tc_open_log(TcLogLines *lines, TcIssues *issues, TcInput log) {
  TcParts parts = tc_parts_of(issues->arena, log);
  TcPart part = parts.count ? parts.items[0] : (TcPart){.content = log};
  TcSource *source = TC_NEW(issues->arena, TcSource, 1);
  *source = (TcSource){.document = "log", .dialect = TC_DIALECT_LINES};
  if (part.path && *part.path) source->file = tc_lossy_utf8(issues->arena, (TcInput){part.path, strlen(part.path)});
  *lines = (TcLogLines){.source = source, .issues = issues, .is_table = part.flags & TC_PART_IS_CELLS};
  if (parts.is_unreadable) return fail(lines, TC_INVALID_VALUE, 0, TC_UNREADABLE_STRUCT);
  if (lines->is_table) return open_table(lines, part.content);

  if (!tc_decode_source(issues->arena, issues, source, without_cut_character(part.content))) return false;
  int first = first_mark(source, 0);
  if (first == '[') return open_list(lines);
  source->is_json = true;
  lines->text = *source;
  return !first || first == '{' || first == '/' ||
         fail(lines, TC_TABLE_UNREADABLE, source->base,
              "This is not JSON Lines, and the core itself reads only JSON. Give it a table's cells, or use the "
              "command or the JavaScript package.");
}

static bool pass_over_cut_line(TcLogLines *lines, TcSourceOffset at, int length) {
  tc_report(lines->issues, TC_LOG_ROW_IGNORED, at, NULL,
            "The last line is cut short, as when a game stops while writing it, so it is ignored.")
      ->span.length = length;
  return false;
}

/* Only where all other rows are longer, as some programs leave out the empty cells at the end of a row. */
static bool is_cut_row(const TcLogLines *lines, const TcJson *cells) {
  if (!lacks_line_end(lines)) return false;
  if (cells->type == TC_JSON_ABSENT) return true;
  int count = tc_json_count(cells);
  return cells->type == TC_JSON_ARRAY && lines->has_rows && count < tc_min(lines->fewest_cells, lines->needed_cells);
}

/* Most lines are a list of strings with no escapes, and no spaces between them. Splitting those here takes a tenth off
 * the whole `check-log` command. Any other line is parsed. */
static TcJson parse_cells(TcArena *scratch, const TcSource *line) {
  TcJson cells = tc_new_array(scratch, line->base);
  char *text = (char *)tc_substring(scratch, line->text, (size_t)line->length), *at = text;
  for (char before = '['; *at == before && at[1] == '"'; before = ',') {
    char *cell = at += 2;
    while (*at != '"' && *at != '\\' && (unsigned char)*at >= ' ') at++;
    if (*at != '"') break;
    *at++ = '\0';
    tc_json_add(scratch, &cells, NULL, tc_new_string(cell, line->base));
    if (*at == ']' && at + 1 == text + line->length) return cells;
  }
  return parse_quietly(scratch, line);
}

static bool read_cells(TcLogLines *lines, TcArena *scratch, const TcSource *line, TcJson *row) {
  TcJson cells = parse_cells(scratch, line);
  TcSourceOffset at = add_table_row(lines);
  if (lines->line > MOST_CELLS / (lines->source->columns + 1))
    return fail(lines, TC_LIMIT_EXCEEDED, at, "The log has more than the limit of 1,000 million cells.");
  if (is_cut_row(lines, &cells)) return pass_over_cut_line(lines, at, 0);
  if (cells.type != TC_JSON_ARRAY) return fail_in_table(lines, &cells);
  *row = tc_new_object(scratch, at);
  int column = 0, unlike_header = 0;
  TC_JSON_EACH (cell, &cells) {
    if (column == lines->source->columns) break;
    const char *key = lines->keys[column++];
    if (!key || !cell.string || tc_is_blank(&cell)) continue;
    tc_json_add(scratch, row, key, tc_new_string(cell.string, at + (TcSourceOffset)column));
    unlike_header += strcmp(key, cell.string) != 0;
  }
  /* A game that appends to its log may write the header again each time that it starts. */
  if (!unlike_header) {
    row->type = TC_JSON_NULL;
    return true;
  }
  lines->fewest_cells = tc_min(lines->fewest_cells, column);
  return true;
}

static bool read_line(TcLogLines *lines, TcIssues *faults, TcArena *scratch, TcSource line, TcJson *row) {
  /* As when the rows were to be put in a list. */
  if (line.text[line.length - 1] == ',') line.length--;
  if (lacks_line_end(lines) && lines->has_rows && line.length && line.text[line.length - 1] != '}' &&
      parse_quietly(scratch, &line).type == TC_JSON_ABSENT)
    return pass_over_cut_line(lines, line.base, line.length);
  *row = tc_parse_line(scratch, faults, &line);
  return true;
}

bool tc_next_row(TcLogLines *lines, TcIssues *faults, TcArena *scratch, TcJson *row) {
  if (lines->list_lines.source) {
    if (!tc_json_next(&lines->list, row)) return false;
    lines->line = tc_line_column(&lines->list_lines, (int)(row->at - lines->source->base)).line;
    return true;
  }
  TcSource line;
  if (!next_line(lines, &line)) return false;
  bool has_row =
      lines->is_table ? read_cells(lines, scratch, &line, row) : read_line(lines, faults, scratch, line, row);
  lines->has_rows = true;
  return has_row;
}
