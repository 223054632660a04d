#include "parts/gather.h"

#include "base/paths.h"
#include "parts/included_tables.h"
#include "parts/input.h"
#include "parts/layout.h"
#include "parts/options.h"
#include "parts/role.h"
#include "json/pointer.h"

enum { MAX_DEPTH = 32 };

typedef struct {
  TcTownFiles *files;
  TcIssues *issues;
  TcFinder *finder;
  TcJoin *join; /* NULL when only tracing. */
  TcFoundFiles reached;
  TcMap seen; /* Each file, and each sheet or pointer in one, that has been read. */
  TcTableReader tables;
} Gathering;

/* A file as one include asks for it. */
typedef struct {
  TcTownFile *file;
  const TcInclude *include;
  const TcReadingOptions *options;
  int depth;
} Visit;

/* Returns false if it had been seen. */
static bool mark_seen(Gathering *gathering, const TcTownFile *file, const char *piece) {
  return tc_map_add(&gathering->seen, tc_mix(tc_address_key(file), tc_text_key(piece)), 0) == TC_NONE;
}

static void read_file(Gathering *gathering, const Visit *visit);

static void follow_includes(Gathering *gathering, const Visit *visit, const TcInclusions *inclusions,
                            const TcReadingOptions *options) {
  TC_EACH (TcInclude, include, inclusions->includes) {
    if (visit->depth == MAX_DEPTH)
      tc_refuse_town(gathering->files, include->record.at, "Includes are nested more than the limit of 32 deep here.");
    if (gathering->files->is_past_limit) return;
    TcFoundFiles found = tc_find_included(gathering->finder, visit->file, include);
    if (found.has_fault) tc_note_unread_part(gathering->files);
    Visit next = {.include = include,
                  .options = tc_chain_options(gathering->files->reader, &include->options, options),
                  .depth = visit->depth + 1};
    for (int i = 0; i < found.count && !gathering->files->is_past_limit; i++) {
      next.file = found.items[i];
      read_file(gathering, &next);
    }
  }
}

static void read_part(Gathering *gathering, const Visit *visit, const TcJson *object) {
  TcJson rest;
  int errors = gathering->issues->counts[TC_ERROR];
  TcInclusions *inclusions = tc_read_inclusions(gathering->files, object, &rest);
  if (gathering->issues->counts[TC_ERROR] > errors) tc_note_unread_part(gathering->files);
  const TcReadingOptions *options =
      inclusions ? tc_chain_options(gathering->files->reader, &inclusions->options, visit->options) : visit->options;
  if (gathering->join) {
    tc_note_dialect(gathering->files, object->at, options);
    tc_note_part(gathering->files->reader->layout, (TcWrittenPart){.at = object->at, .options = options});
    if (options) rest = tc_rename_keys(gathering->files->arena, options, &rest);
    if (!tc_join_part(gathering->join, &rest, options, !visit->depth)) tc_note_unread_part(gathering->files);
  }
  if (inclusions) follow_includes(gathering, visit, inclusions, options);
}

static void read_json(Gathering *gathering, const Visit *visit) {
  const TcInclude *include = visit->include;
  const char *pointer = include->pointer ? include->pointer : "";
  tc_parse_lists(gathering->files->arena, &visit->file->root);
  TcJson value = tc_json_at_pointer(gathering->files->arena, &visit->file->root, pointer);
  if (value.type == TC_JSON_ABSENT) {
    tc_report(gathering->issues, TC_INCLUDE_MISSING, include->record.at, NULL,
              "%s has nothing at %s. A \"pointer\" gives keys and indexes, each after a /, as in \"/cast/0\".",
              TC_QUOTE(visit->file->path), TC_QUOTE(pointer));
    tc_note_unread_part(gathering->files);
  } else if (!tc_is_container(&value)) {
    tc_report_invalid(gathering->files->reader, NULL, &value,
                      "a part of a town, which is an object, or a list of rows");
    tc_note_unread_part(gathering->files);
  } else if (value.type == TC_JSON_OBJECT && include->into == TC_NONE) {
    read_part(gathering, visit, &value);
  } else if (gathering->join) {
    tc_include_json_table(&gathering->tables, &value, include, visit->options);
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

/* An entry that names one file and says how to read it was meant to have an effect. */
static void report_read_already(const Gathering *gathering, const Visit *visit) {
  const TcInclude *include = visit->include;
  bool says_how = include->pointer || include->into != TC_NONE || visit->options == &include->options;
  if (says_how && !strpbrk(include->path, "*?"))
    tc_report(gathering->issues, TC_UNKNOWN_KEY, include->record.at, NULL,
              "%s has been read already, so this entry has no effect. Put it before the one that names the file first.",
              TC_QUOTE(include->path));
}

/* A workbook's sheets are told apart as they are read. A JSON file is read either whole, or by pointers. */
static bool is_unread(Gathering *gathering, const Visit *visit) {
  const TcInclude *include = visit->include;
  if (tc_is_cells(visit->file))
    return mark_seen(gathering, visit->file, include->sheet.symbol ? include->sheet.symbol->text : "");
  TcTownFile *file = visit->file;
  bool is_new = !file->is_read || (file->is_read_by_pointer && include->pointer);
  if (!file->is_read) file->is_read_by_pointer = include->pointer != NULL;
  file->is_read = true;
  return is_new && (!include->pointer || mark_seen(gathering, file, include->pointer));
}

static void read_content(Gathering *gathering, const Visit *visit) {
  const TcInclude *include = visit->include;
  bool is_cells = tc_is_cells(visit->file);
  if (is_cells ? include->pointer != NULL : include->sheet.symbol != NULL)
    tc_report(gathering->issues, TC_UNKNOWN_KEY, include->record.at, NULL,
              is_cells ? "\"pointer\" has no effect on a table, only on JSON."
                       : "\"sheet\" has no effect on JSON, only on a workbook.");
  if (!is_unread(gathering, visit))
    report_read_already(gathering, visit);
  else if (is_cells)
    tc_include_workbook(&gathering->tables, visit->file, include, visit->options);
  else
    read_json(gathering, visit);
}

static void read_file(Gathering *gathering, const Visit *visit) {
  TcTownFiles *files = gathering->files;
  TcTownFile *file = visit->file;
  bool is_root = !visit->depth, is_tracing = !gathering->join;
  if (tc_map_add(&gathering->seen, tc_address_key(file), 0) == TC_NONE)
    *TC_PUSH(files->arena, gathering->reached) = file;
  if (gathering->reached.count > TC_MAX_READ_PARTS)
    tc_refuse_town(files, visit->include->record.at, "With this, the town has more than the limit of 20,000 files.");
  if (files->is_past_limit || (is_tracing && !may_have_includes(file))) return;
  if (!file->part->content.bytes && !is_root) {
    tc_report(gathering->issues, TC_INCLUDE_MISSING, visit->include->record.at, NULL,
              "The content of %s was not given.", TC_QUOTE(file->path));
    tc_note_unread_part(files);
  } else if (!tc_open_town_file(files, file)) {
    tc_note_unread_part(files);
  } else if (!is_root || !is_tracing || tc_has_inclusions(file)) {
    read_content(gathering, visit);
  }
}

static TcFoundFiles read_root(TcFinder *finder, TcJoin *join) {
  TcTownFiles *files = finder->files;
  Gathering gathering = {
      .files = files, .issues = files->reader->issues, .finder = finder, .join = join, .seen = {.arena = files->arena}};
  gathering.tables = (TcTableReader){.files = files, .join = join, .read_sheets = {.arena = files->arena}};
  read_file(&gathering, &(Visit){.file = files->root, .include = &(TcInclude){.into = TC_NONE}});
  return gathering.reached;
}

TcFoundFiles tc_trace_includes(TcFinder *finder) { return read_root(finder, NULL); }

TcJson tc_gather_town(TcTownFiles *files) {
  const TcTownFile *root = files->root;
  TcJoin join = tc_begin_join(files->reader, files->arena, root->root.at);
  read_root(&(TcFinder){.files = files}, &join);
  if (files->is_past_limit) return (TcJson){0};
  if (tc_is_cells(root) || root->root.type == TC_JSON_ARRAY) {
    /* Not the JSON that its cells came in, which nobody has seen. */
    const TcSources *sources = &files->reader->issues->sources;
    if (tc_is_cells(root) && sources->count > 1) join.contract.at = sources->items[1]->base;
    tc_json_add(files->arena, &join.contract, "infer", tc_new_bool(true, join.contract.at));
  }
  return tc_finish_join(&join);
}
