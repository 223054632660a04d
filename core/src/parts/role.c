#include "parts/role.h"

#include "base/paths.h"
#include "contract/contract_records.h"
#include "contract/read.h"
#include "contract/schedule_records.h"
#include "contract/shapes.h"
#include "parts/join.h"
#include "parts/table.h"

static bool has_foreign_key(const TcJson *object) {
  TC_JSON_EACH (member, object) {
    if (!tc_is_note_key(member.key) && !tc_field_spelt(&tc_contract_type, member.key)) return true;
  }
  return false;
}

static bool includes_only_data(const TcJson *object) {
  TcJson list = tc_member_for(object, tc_field_named(&tc_contract_type, "include"));
  if (list.type != TC_JSON_ARRAY) return list.type == TC_JSON_STRING && tc_is_data_path(list.string);
  TC_JSON_EACH (entry, &list) {
    if (entry.type == TC_JSON_STRING && !tc_is_data_path(entry.string)) return false;
  }
  return tc_json_count(&list) > 0;
}

bool tc_has_inclusions(const TcTownFile *root) {
  const TcJson *object = &root->root;
  if (!tc_first_inclusion(object).at) return false;
  /* A tsconfig.json has an "include" too. */
  return tc_has_npcs(object) || tc_has_field(object, &tc_contract_type, "fieldNames") ||
         !strcmp(tc_file_name(root->path), "townclock.json") || !has_foreign_key(object) || includes_only_data(object);
}

/* What `simulate --format csv` writes has the columns of a table of blocks, and this among others. */
static bool is_timeline(const TcTable *table) {
  TC_JSON_EACH (header, &table->headers) {
    if (!strcmp(header.string, "interruptedBlockId")) return true;
  }
  return false;
}

static TcRole role_of_table(const TcTable *table) {
  const TcTableFit *fit = &table->fit;
  /* Other tools' tables have a "start" or an "activity" too. With no times, one that has other columns may have them
   * there. */
  int fewest_known = fit->kind == TC_TABLE_BLOCKS && fit->is_told ? 4 : 2;
  bool is_only_choices = !fit->is_told && fit->known == tc_json_count(&table->headers);
  if (fit->kind == TC_NONE || fit->known < fewest_known || is_only_choices || is_timeline(table)) return TC_ROLE_OTHER;
  return table->fit.kind == TC_TABLE_BLOCKS || table->fit.kind == TC_TABLE_NPCS ? TC_ROLE_TOWN : TC_ROLE_PART;
}

static TcRole role_of_workbook(TcTownFiles *files) {
  TcSheets sheets = {0};
  if (!tc_list_sheets(files, files->root, &sheets)) return TC_ROLE_TOWN;
  TcRole role = TC_ROLE_OTHER;
  TC_EACH (const TcSheet, sheet, sheets) {
    TcTable table;
    if (sheet->is_hidden) continue;
    if (!tc_table_of_sheet(&table, files, files->root, sheet, NULL, TC_NONE)) return TC_ROLE_TOWN;
    role = (TcRole)tc_min((int)role, (int)role_of_table(&table));
  }
  return role;
}

/* Other tools' files have "routes" and "rules" too, so this goes by the first record's keys. */
static bool holds_our_records(TcTownFiles *files, const TcField *field, const TcJson *value) {
  if (field->kind != TC_KIND_RECORD || tc_is_request_field(field)) return false;
  TcJson list = tc_as_list(files->reader, files->arena, field, value), first = tc_json_first(&list);
  int known = 0;
  TC_JSON_EACH (member, &first)
    known += member.key && !tc_is_note_key(member.key) && tc_field_spelt(field->record_type, member.key);
  return known >= 2 || (known && !(field->flags & TC_MAY_BE_KEYED) && known == tc_json_count(&first));
}

static TcRole role_of_object(TcTownFiles *files, const TcJson *object) {
  if (tc_has_npcs(object) || tc_has_inclusions(files->root) || tc_is_contract_gone_wrong(object)) return TC_ROLE_TOWN;
  TC_JSON_EACH (member, object) {
    const TcField *field = tc_field_spelt(&tc_contract_type, member.key);
    if (field && holds_our_records(files, field, &member)) return has_foreign_key(object) ? TC_ROLE_TOWN : TC_ROLE_PART;
  }
  if (tc_has_field(object, &tc_schedule_type, "npcId") && tc_has_field(object, &tc_schedule_type, "routineId"))
    return TC_ROLE_PART;
  return strcmp(tc_file_name(files->root->path), "townclock.json") ? TC_ROLE_OTHER : TC_ROLE_TOWN;
}

TcRole tc_role_of_root(TcTownFiles *files) {
  const TcJson *root = &files->root->root;
  if (tc_is_cells(files->root)) return role_of_workbook(files);
  if (root->type == TC_JSON_OBJECT) return role_of_object(files, root);
  TcTable table;
  /* A long list of something else is past a limit too. */
  return root->type == TC_JSON_ARRAY && tc_table_of_list(&table, files, root, NULL, TC_NONE) ? role_of_table(&table)
                                                                                             : TC_ROLE_OTHER;
}
