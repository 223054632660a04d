#include "parts/load.h"

#include "contract/read.h"
#include "parts/gather.h"
#include "parts/role.h"

#ifdef TC_WITHOUT_JOINING
/* For the embed, which is 12% smaller, gzipped, without the rest of this folder. */
static bool needs_joining(TcTownFiles *files) {
  return tc_is_cells(files->root) || tc_first_inclusion(&files->root->root).at;
}

static TcJson join(TcTownFiles *files) {
  TcJson key = tc_first_inclusion(&files->root->root);
  tc_report(files->reader->issues, TC_INCLUDE_MISSING, key.at ? tc_key_of(key.at) : files->root->root.at, NULL,
            "This plays only a plain contract, with no includes, tables or reading options. Give it the file that "
            "`townclock bundle` makes of the town.");
  return (TcJson){0};
}
#else
/* Any other root is read as it stands, which lets the reader hold one NPC's JSON at a time. */
static bool needs_joining(TcTownFiles *files) {
  const TcTownFile *root = files->root;
  if (tc_is_cells(root)) return true;
  if (root->root.type != TC_JSON_ARRAY) return tc_has_inclusions(root);
  /* A list is a town only if it is a DataTable of one. What is wrong with any other is that it is no contract. */
  TcTownFiles trial = *files;
  trial.reader = &(TcReader){.scratch = files->reader->scratch, .issues = &(TcIssues){.arena = files->arena}};
  return tc_role_of_root(&trial) == TC_ROLE_TOWN;
}

static TcJson join(TcTownFiles *files) { return tc_gather_town(files); }
#endif

static TcContract *load(TcReader *reader, TcArena *json_arena, TcInput input, const char *document_name,
                        TcNotes *notes) {
  TcTownFiles files;
  if (!tc_list_town_files(&files, reader, json_arena, input, document_name) || !tc_open_town_file(&files, files.root))
    return NULL;
  bool is_joined = tc_contract_being_read(reader)->is_joined = needs_joining(&files);
  TcJson root = is_joined ? join(&files) : files.root->root;
  if (root.type == TC_JSON_ABSENT) return NULL;
  if (reader->layout) {
    tc_parse_lists(json_arena, &root);
    reader->layout->town = root;
  }
  reader->notes = notes;
  return tc_read_contract(reader, &root);
}

TcContract *tc_load_contract(TcArena *arena, TcIssues *issues, TcInput input, const char *document_name,
                             TcNotes *notes) {
  TcArena *json_arena = tc_arena_child(issues->arena);
  TcReader reader = tc_begin_contract(arena, json_arena, issues);
  TcContract *contract = load(&reader, json_arena, input, document_name, notes);
  tc_arena_free(json_arena);
  return contract;
}

TcContract *tc_load_with_layout(TcIssues *issues, TcInput input, TcLayout *layout) {
  *layout = (TcLayout){.reader = tc_begin_contract(issues->arena, issues->arena, issues)};
  layout->notes.index_by_record.arena = issues->arena;
  layout->reader.layout = layout;
  return load(&layout->reader, issues->arena, input, "contract", &layout->notes);
}
