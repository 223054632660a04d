#include "checks/imported.h"

#include "base/numbers.h"
#include "base/paths.h"

uint64_t tc_entry_key(const TcBlock *block) {
  const TcImportedFrom *from = block ? block->imported_from : NULL;
  if (!from) return block ? block->record.at : 0;
  return tc_mix(tc_mix(tc_text_key(from->file), tc_text_key(from->key ? from->key : "")), (uint64_t)from->line);
}

/* Does nothing if the issue has that line already. */
static void add_related(TcIssues *issues, TcIssue *issue, TcRelated related) {
  TcRelated **last = &issue->related;
  for (; *last; last = &(*last)->next) {
    if ((*last)->is_imported && (*last)->span.start.line == related.span.start.line &&
        !strcmp((*last)->span.source->file, related.span.source->file) && !strcmp((*last)->message, related.message))
      return;
  }
  related.next = NULL;
  *last = tc_copy(issues->arena, &related, sizeof related);
}

void tc_relate_imported(TcIssues *issues, TcIssue *issue, const TcContract *contract, const TcSymbol *npc,
                        const TcBlock *block) {
  const TcImportedFrom *from = block ? block->imported_from : NULL;
  if (!from || issue == &issues->overflow) return;
  TcArena *arena = issues->arena;
  const char *part = tc_source_at(&contract->sources, from->record.at)->file;
  TcSource source = {.file = from->file, .is_external = from->is_external};
  if (part && !tc_is_absolute(from->file)) source.file = tc_join_path(arena, tc_folder_of(arena, part), from->file);
  const char *under = from->key ? tc_arena_format(arena, ", under %s", TC_QUOTE(from->key)) : "";
  TcRelated related = {.is_imported = true};
  related.message = tc_arena_format(arena, "%s's part is written here%s.", TC_ID(npc), under);
  related.span.source = tc_copy(arena, &source, sizeof source);
  related.span.start = (TcLineColumn){.line = from->line, .column = from->column};
  related.span.end = (TcLineColumn){.line = from->line, .column = tc_max(from->end_column, from->column + 1)};
  add_related(issues, issue, related);
}

static bool is_at_block(const TcBlock *block, TcSourceOffset at) {
  return at == block->record.at || at == block->start.at || at == block->end.at || at == block->location_id.at ||
         (block->variant && at == block->variant->record.at);
}

/* The imported block that an issue points at, or the last of the variant that it does; or NULL. */
static const TcBlock *find_block(const TcContract *contract, const TcIssue *issue) {
  const TcBlock *found = NULL;
  if (issue->code < TC_FIRST_RULE_CODE || !issue->npc || issue->npc->npc == TC_NONE) return NULL;
  TC_EACH_BLOCK (block, &contract->npcs.items[issue->npc->npc])
    if (block->imported_from && is_at_block(block, issue->span.at)) found = block;
  return found;
}

static const TcRelated *first_imported(const TcIssue *issue) {
  const TcRelated *related = issue->related;
  while (related && !related->is_imported) related = related->next;
  return related;
}

/* The same for two issues if they are one fault, or 0. Two NPCs on one spot are one, whichever lines lead them there.
 */
static uint64_t fault_key(const TcIssue *issue, const TcBlock *block) {
  if (block)
    return tc_mix(tc_issue_key(issue->code, issue->npc, tc_entry_key(block)), (uint64_t)block->imported_from->column);
  if (issue->code != TC_OVER_CAPACITY || !first_imported(issue)) return 0;
  uint64_t npcs = 0;
  for (int i = 0; i < issue->involved.count; i++) npcs += tc_mix(1, tc_address_key(issue->involved.items[i]));
  return tc_issue_key(issue->code, issue->location, npcs);
}

/* One line that meets several external blocks is one fault too. The key is 0 for any other issue. */
static uint64_t own_line_key(const TcIssue *issue) {
  const TcRelated *own = issue->code == TC_OVER_CAPACITY ? first_imported(issue) : NULL;
  if (!own || !own->next || !own->next->is_imported || !own->next->span.source->is_external) return 0;
  uint64_t line = tc_mix(tc_text_key(own->span.source->file), (uint64_t)own->span.start.line);
  return tc_issue_key(issue->code, issue->location, tc_mix(line, tc_text_key(own->message)));
}

static void merge_into(TcIssues *issues, TcIssue *first, const TcIssue *repeat) {
  for (const TcRelated *related = repeat->related; related; related = related->next)
    add_related(issues, first, *related);
  for (int i = 0; i < repeat->involved.count; i++) {
    bool is_new = true;
    for (int j = 0; j < first->involved.count; j++) is_new &= first->involved.items[j] != repeat->involved.items[i];
    if (is_new) tc_involve(issues, first, repeat->involved.items[i]);
  }
}

void tc_settle_imported_issues(TcIssues *issues, TcArena *scratch, const TcContract *contract) {
  if (!contract->has_imported_block) return;
  TcArenaMark mark = tc_arena_mark(scratch);
  TcMap first_by_key = {.arena = scratch};
  int kept = 0;
  for (int i = 0; i < issues->list.count; i++) {
    TcIssue *issue = issues->list.items[i];
    const TcBlock *block = find_block(contract, issue);
    if (tc_is_external(block)) {
      issues->counts[issue->severity]--;
      continue;
    }
    const uint64_t keys[] = {fault_key(issue, block), own_line_key(issue)};
    int first = TC_NONE;
    for (int j = 0; j < TC_COUNT(keys) && first == TC_NONE; j++)
      if (keys[j]) first = tc_map_get(&first_by_key, keys[j]);
    for (int j = 0; j < TC_COUNT(keys); j++)
      if (keys[j]) tc_map_add(&first_by_key, keys[j], first == TC_NONE ? kept : first);
    if (first == TC_NONE) {
      /* One that belongs to an open town has been related already, and must not be changed. */
      if (!first_imported(issue)) tc_relate_imported(issues, issue, contract, issue->npc, block);
      issues->list.items[kept++] = issue;
    } else {
      issues->counts[issue->severity]--;
      if (!block) merge_into(issues, issues->list.items[first], issue);
    }
  }
  issues->list.count = kept;
  tc_arena_rewind(scratch, mark);
}
