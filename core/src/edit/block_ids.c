#include "edit/block_ids.h"

static bool has_id(const TcBlocks *blocks, const char *id, bool own_only) {
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->id.symbol && !(own_only && block->is_from_routine) && tc_equal_ignoring_case(block->id.symbol->text, id))
      return true;
  }
  return false;
}

static bool follower_names(const TcNpc *npc, const char *id) {
  TC_EACH (const TcName, name, npc->schedule.without) {
    if (tc_equal_ignoring_case(name->symbol->text, id)) return true;
  }
  return has_id(&npc->schedule.blocks, id, true);
}

bool tc_is_block_id_shared(TcDraft *draft, const TcBlockList *list, const char *id) {
  if (list->variant_id) return false;
  if (list->npc_id) {
    const TcRoutine *routine = tc_routine_of(draft->contract, tc_edited_npc(draft, list->npc_id));
    return routine && has_id(&routine->blocks, id, false);
  }
  const TcSymbol *routine_id = tc_draft_symbol(draft, list->routine_id);
  TC_EACH (const TcNpc, npc, draft->contract->npcs) {
    if (npc->schedule.routine_id.symbol == routine_id && follower_names(npc, id)) return true;
  }
  return false;
}

void tc_keep_shared_ids(TcDraft *draft, TcBlockList *list) {
  const TcBlocks *blocks = tc_blocks_of(draft, list);
  TC_EACH (const TcBlock, block, *blocks) {
    if (!block->id.symbol || !tc_is_named_by_start(block) || !tc_is_written_in(list, block) ||
        !tc_is_block_id_shared(draft, list, block->id.symbol->text))
      continue;
    TcWantedBlock *wanted = tc_wanted_at(list, block->record.at);
    if (wanted) wanted->id = tc_keep_text(draft, block->id.symbol->text);
  }
}

bool tc_would_copy_be_mistaken(TcDraft *draft, const TcBlockList *list, const TcBlock *block) {
  if (!block->id.symbol || !tc_is_named_by_start(block)) return false;
  const char *id = block->id.symbol->text;
  return strchr(id, '#') || tc_is_block_id_shared(draft, list, tc_arena_format(draft->arena, "%s#2", id));
}

/* Unreal wants each row of a DataTable to have a name of its own. */
static bool is_row_name(const TcDraft *draft, const char *id) {
  TC_EACH (const TcNpc, npc, draft->contract->npcs) {
    TC_EACH_BLOCK (block, npc) {
      if (block->id.symbol && tc_equal_ignoring_case(block->id.symbol->text, id) &&
          tc_draft_source(draft, block->record.at)->ids_ignore_case)
        return true;
    }
  }
  return false;
}

const char *tc_unused_block_id(TcDraft *draft, const TcBlockList *list, const char *stem) {
  const char *id = tc_keep_text(draft, stem);
  /* A copy of "work-2" is "work-3". */
  const char *dash = strrchr(id, '-');
  if (dash && dash > id && dash[1] && !dash[1 + strspn(dash + 1, "0123456789")])
    stem = tc_substring(draft->arena, id, (size_t)(dash - id));
  const TcBlocks *blocks = tc_blocks_of(draft, list);
  for (int number = 2; has_id(blocks, id, false) || tc_is_block_id_shared(draft, list, id) || is_row_name(draft, id);
       number++)
    id = tc_arena_format(&draft->call->arena, "%s-%d", stem, number);
  return id;
}
