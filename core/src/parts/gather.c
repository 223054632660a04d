#include "parts/gather.h"

#include "contract/shapes.h"
#include "parts/input.h"
#include "parts/paths.h"
#include "parts/role.h"
#include "parts/rows.h"
#include "json/pointer.h"

enum { MAX_DEPTH = 32 };

typedef struct {
  TcTownFiles *files;
  TcIssues *issues;
  TcFinder *finder;
  TcJoin *join; /* NULL when only tracing. */
  TcFoundFiles reached;
  TcMap seen; /* Each file, and each sheet or pointer in one, that has been read. */
  int rows;
  bool is_past_limit;
} Gathering;

/* A file as one include asks for it. */
typedef struct {
  TcTownFile *file;
  const TcInclude *include;
  const TcReadingOptions *options;
  int depth;
} Visit;

static void note_unread(const Gathering *gathering) {
  ((TcContract *)gathering->files->reader->contract)->has_unread_part = true;
}

static void refuse(Gathering *gathering, TcSourceOffset at, const char *cause) {
  if (!gathering->is_past_limit) tc_report(gathering->issues, TC_LIMIT_EXCEEDED, at, NULL, "%s", cause);
  gathering->is_past_limit = true;
  note_unread(gathering);
}

/* Returns false if it had been seen. */
static bool mark_seen(Gathering *gathering, const TcTownFile *file, const char *piece) {
  return tc_map_add(&gathering->seen, tc_mix(tc_address_key(file), tc_text_key(piece)), 0) == TC_NONE;
}

static void note_dialect(const Gathering *gathering, TcSourceOffset at, const TcReadingOptions *options) {
  if (tc_is_unreal(options)) ((TcSource *)tc_source_at(&gathering->issues->sources, at))->ids_ignore_case = true;
}

static void report_undecided(const Gathering *gathering, const TcTable *table) {
  if (table->fit.kind == TC_NONE && tc_json_count(&table->headers))
    tc_report(gathering->issues, TC_TABLE_UNREADABLE, table->at, NULL,
              "The columns do not say what this table's rows are. For blocks, use the headers NPC, Start, End, "
              "Activity and Place. Otherwise include it with \"into\", and \"fieldNames\" for other headers.");
  else if (table->fit.kind != TC_NONE)
    tc_report(
        gathering->issues, TC_TABLE_UNREADABLE, table->at, NULL,
        "No row near the top has a header of a table of %s. Add one, or say what the columns are under \"fieldNames\".",
        tc_table_kinds.names[table->fit.kind]);
  else
    tc_report(gathering->issues, TC_TABLE_UNREADABLE, table->at, NULL,
              "This table is empty. It needs a row of headers, such as NPC, Start, End, Activity and Place.");
  note_unread(gathering);
}

static void add_table(Gathering *gathering, const TcTable *table, const TcReadingOptions *options) {
  gathering->rows += tc_json_count(&table->rows);
  if (gathering->rows > TC_MAX_TABLE_ROWS) {
    refuse(gathering, table->at, "With this table, the town has more than the limit of 250,000 rows.");
    return;
  }
  TcReadingOptions unreal = {.dialect = TC_UNREAL_DIALECT, .outer = options};
  if (table->is_data_table) options = &unreal;
  note_dialect(gathering, table->at, options);
  if (!tc_join_table(gathering->join, table, options)) note_unread(gathering);
}

static void report_missing_sheet(const Gathering *gathering, const TcInclude *include, const TcSheets *sheets) {
  enum { MOST_LISTED = 12 };
  TcText names = {.arena = gathering->issues->arena};
  TcGuess guess = {.word = include->sheet.symbol->text};
  int count = tc_min(sheets->count, MOST_LISTED);
  for (int i = 0; i < sheets->count && sheets->items[i].name; i++) {
    tc_guess_consider(&guess, sheets->items[i].name);
    if (i >= count) continue;
    tc_append_separator(&names, i, count, "and");
    tc_append(&names, TC_QUOTE(sheets->items[i].name));
  }
  TcIssue *issue = tc_report(gathering->issues, TC_INCLUDE_MISSING, include->sheet.at, NULL,
                             "There is no sheet %s. The file has %s.", TC_QUOTE(guess.word),
                             names.size ? tc_text_string(&names) : "none: only a workbook does");
  tc_suggest(gathering->issues, issue, &guess);
  note_unread(gathering);
}

static void read_sheets(Gathering *gathering, const Visit *visit, const TcSheets *sheets) {
  const char *wanted = tc_text_of(visit->include->sheet.symbol);
  bool is_only_choice = wanted || sheets->count == 1, has_any = !sheets->count;
  TcTable passed_over = {0};
  TC_EACH (const TcSheet, sheet, *sheets) {
    const char *name = sheet->name ? sheet->name : "";
    if (wanted ? !tc_same_word(wanted, name) : sheet->is_hidden) continue;
    uint64_t key = tc_mix(tc_address_key(visit->file), (uint64_t)(sheet - sheets->items));
    TcTable table;
    if (tc_map_get(&gathering->seen, key) != TC_NONE || gathering->is_past_limit) {
      has_any = true;
    } else if (!tc_table_of_sheet(&table, gathering->files, visit->file, sheet, visit->options, visit->include->into)) {
      has_any = gathering->is_past_limit = true;
      note_unread(gathering);
    } else if (table.fit.kind != TC_NONE && table.fit.known >= (is_only_choice ? 1 : 2)) {
      has_any = true;
      tc_map_add(&gathering->seen, key, 0);
      add_table(gathering, &table, visit->options);
    } else if (!passed_over.at || tc_json_count(&table.headers) > tc_json_count(&passed_over.headers)) {
      passed_over = table;
    }
  }
  if (has_any) return;
  if (passed_over.at)
    report_undecided(gathering, &passed_over);
  else if (wanted)
    report_missing_sheet(gathering, visit->include, sheets);
  else
    report_undecided(gathering, &(TcTable){.at = visit->file->root.at, .fit = {.kind = TC_NONE}});
}

static void read_workbook(Gathering *gathering, const Visit *visit) {
  TcSheets sheets = {0};
  const TcSymbol *sheet = visit->include->sheet.symbol;
  if (!mark_seen(gathering, visit->file, sheet ? sheet->text : "")) return;
  if (tc_list_sheets(gathering->files, visit->file, &sheets))
    read_sheets(gathering, visit, &sheets);
  else
    note_unread(gathering);
}

static void read_json_table(Gathering *gathering, const Visit *visit, const TcJson *value) {
  TcTownFiles *files = gathering->files;
  int into = visit->include->into;
  TcJson rows = *value;
  if (value->type == TC_JSON_OBJECT && tc_is_keyed(tc_row_type((TcTableKind)into), value)) {
    rows = tc_unkey(files->reader, files->arena, tc_row_type((TcTableKind)into), value);
  } else if (value->type == TC_JSON_OBJECT) {
    rows = tc_new_array(files->arena, value->at);
    tc_json_add(files->arena, &rows, NULL, *value);
  }
  TcTable table;
  if (!tc_table_of_list(&table, files, &rows, visit->options, into))
    note_unread(gathering);
  else if (table.fit.kind != TC_NONE)
    add_table(gathering, &table, visit->options);
  else if (tc_json_count(&rows))
    report_undecided(gathering, &table);
}

static void read_file(Gathering *gathering, const Visit *visit);

static void follow_includes(Gathering *gathering, const Visit *visit, const TcInclusions *inclusions,
                            const TcReadingOptions *options) {
  TC_EACH (TcInclude, include, inclusions->includes) {
    if (visit->depth == MAX_DEPTH)
      refuse(gathering, include->record.at, "Includes are nested more than the limit of 32 deep here.");
    if (gathering->is_past_limit) return;
    TcFoundFiles found = tc_find_included(gathering->finder, visit->file, include);
    if (found.has_fault) note_unread(gathering);
    Visit next = {.include = include,
                  .options = tc_chain_options(gathering->files->reader, &include->options, options),
                  .depth = visit->depth + 1};
    for (int i = 0; i < found.count && !gathering->is_past_limit; i++) {
      next.file = found.items[i];
      read_file(gathering, &next);
    }
  }
}

static void read_part(Gathering *gathering, const Visit *visit, const TcJson *object) {
  TcJson rest;
  int errors = gathering->issues->counts[TC_ERROR];
  TcInclusions *inclusions = tc_read_inclusions(gathering->files, object, &rest);
  if (gathering->issues->counts[TC_ERROR] > errors) note_unread(gathering);
  const TcReadingOptions *options =
      inclusions ? tc_chain_options(gathering->files->reader, &inclusions->options, visit->options) : visit->options;
  if (gathering->join) {
    note_dialect(gathering, object->at, options);
    if (options) rest = tc_rename_keys(gathering->files->arena, options, &rest);
    if (!tc_join_part(gathering->join, &rest, options, !visit->depth)) note_unread(gathering);
  }
  if (inclusions) follow_includes(gathering, visit, inclusions, options);
}

static void read_json(Gathering *gathering, const Visit *visit) {
  const TcInclude *include = visit->include;
  const char *pointer = include->pointer ? include->pointer : "";
  if (!mark_seen(gathering, visit->file, pointer)) return;
  tc_parse_lists(gathering->files->arena, &visit->file->root);
  TcJson value = tc_json_at_pointer(gathering->files->arena, &visit->file->root, pointer);
  if (value.type == TC_JSON_ABSENT) {
    tc_report(gathering->issues, TC_INCLUDE_MISSING, include->record.at, NULL,
              "%s has nothing at %s. A \"pointer\" gives keys and indexes, each after a /, as in \"/cast/0\".",
              TC_QUOTE(visit->file->path), TC_QUOTE(pointer));
    note_unread(gathering);
  } else if (!tc_is_container(&value)) {
    tc_report_invalid(gathering->files->reader, NULL, &value,
                      "a part of a town, which is an object, or a list of rows");
    note_unread(gathering);
  } else if (value.type == TC_JSON_OBJECT && include->into == TC_NONE) {
    read_part(gathering, visit, &value);
  } else if (gathering->join) {
    read_json_table(gathering, visit, &value);
  }
}

/* Most parts include nothing. Without this, a town of 1,000 files is parsed twice. */
static bool may_have_includes(const TcTownFile *file) {
  if (tc_is_cells(file) || tc_is_table_path(file->path)) return false;
  const char *bytes = file->part->content.bytes, *wanted = "include", *next = wanted;
  for (size_t i = 0; bytes && i < file->part->content.size && *next; i++) {
    if (bytes[i] == '\\') return true;
    if (!bytes[i] || tc_is_separator(bytes[i])) continue;
    char c = tc_lower(bytes[i]);
    next = c == *next ? next + 1 : wanted + (c == *wanted);
  }
  return !*next;
}

static void read_file(Gathering *gathering, const Visit *visit) {
  TcTownFile *file = visit->file;
  if (tc_map_add(&gathering->seen, tc_address_key(file), 0) == TC_NONE)
    *TC_PUSH(gathering->files->arena, gathering->reached) = file;
  if (gathering->reached.count > TC_MAX_READ_PARTS) {
    refuse(gathering, visit->include->record.at, "With this, the town has more than the limit of 20,000 files.");
  } else if (!gathering->join && !may_have_includes(file)) {
    return;
  } else if (!file->part->content.bytes && visit->depth) {
    tc_report(gathering->issues, TC_INCLUDE_MISSING, visit->include->record.at, NULL,
              "The content of %s was not given.", TC_QUOTE(file->path));
    note_unread(gathering);
  } else if (!tc_open_town_file(gathering->files, file)) {
    note_unread(gathering);
  } else if (!visit->depth && !gathering->join && !tc_has_inclusions(file)) {
    return;
  } else if (tc_is_cells(file)) {
    read_workbook(gathering, visit);
  } else {
    read_json(gathering, visit);
  }
}

static TcFoundFiles read_root(TcFinder *finder, TcJoin *join) {
  TcTownFiles *files = finder->files;
  Gathering gathering = {
      .files = files, .issues = files->reader->issues, .finder = finder, .join = join, .seen = {.arena = files->arena}};
  read_file(&gathering, &(Visit){.file = files->root, .include = &(TcInclude){.into = TC_NONE}});
  gathering.reached.has_fault = gathering.is_past_limit;
  return gathering.reached;
}

TcFoundFiles tc_trace_includes(TcFinder *finder) { return read_root(finder, NULL); }

TcJson tc_gather_town(TcTownFiles *files) {
  const TcTownFile *root = files->root;
  TcJoin join = tc_begin_join(files->reader, files->arena, root->root.at);
  if (read_root(&(TcFinder){.files = files}, &join).has_fault) return (TcJson){0};
  if (tc_is_cells(root) || root->root.type == TC_JSON_ARRAY) {
    /* Not the JSON that its cells came in, which nobody has seen. */
    const TcSources *sources = &files->reader->issues->sources;
    if (tc_is_cells(root) && sources->count > 1) join.contract.at = sources->items[1]->base;
    tc_json_add(files->arena, &join.contract, "infer", tc_new_bool(true, join.contract.at));
  }
  return tc_finish_join(&join);
}
