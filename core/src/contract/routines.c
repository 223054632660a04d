#include "contract/routines.h"

#include "contract/blocks.h"
#include "contract/contract_records.h"
#include "contract/references.h"

/* One schedule, as it takes on its routine. */
typedef struct {
  TcReader *reader;
  const TcSchedule *schedule;
  TcMap left_out;
} Follower;

static TcBlock copy_block(const Follower *follower, const TcBlock *original) {
  TcBlock block = *original;
  block.is_from_routine = true;
  int shift = tc_floor_mod(follower->schedule->shift, TC_DAY);
  if (!shift || block.record.is_invalid) return block;
  block.start.clock = (follower->reader->contract->calendar.day_start.clock + block.window.start + shift) % TC_DAY;
  tc_set_block_length(follower->reader, &block, block.window.end - block.window.start, block.end.at);
  return block;
}

static TcVariant copy_variant(const Follower *follower, const TcVariant *original) {
  TcVariant variant = *original;
  variant.blocks.items = TC_NEW(follower->reader->arena, TcBlock, variant.blocks.count);
  for (int i = 0; i < variant.blocks.count; i++)
    variant.blocks.items[i] = copy_block(follower, &original->blocks.items[i]);
  return variant;
}

static bool is_left_out(const Follower *follower, TcName id) {
  return tc_map_get(&follower->left_out, tc_address_key(id.symbol)) != TC_NONE;
}

/* Where one of the NPC's own records goes: in place of the routine's of that id, or else at the end. */
static int slot_for(const TcMap *slot_by_id, TcName id, int *count) {
  int slot = id.symbol ? tc_map_get(slot_by_id, tc_address_key(id.symbol)) : TC_NONE;
  return slot == TC_NONE ? (*count)++ : slot;
}

static TcBlocks merge_blocks(const Follower *follower, const TcBlocks *shared, const TcBlocks *own) {
  TcBlocks blocks = {.items = TC_NEW(follower->reader->arena, TcBlock, shared->count + own->count),
                     .at = own->at ? own->at : shared->at};
  TcMap slot_by_id = {.arena = follower->reader->scratch};
  TC_EACH (const TcBlock, block, *shared) {
    if (is_left_out(follower, block->id)) continue;
    if (own->count) tc_map_add(&slot_by_id, tc_address_key(block->id.symbol), blocks.count);
    blocks.items[blocks.count++] = copy_block(follower, block);
  }
  TC_EACH (const TcBlock, block, *own) blocks.items[slot_for(&slot_by_id, block->id, &blocks.count)] = *block;
  /* The NPC's own blocks have only starts, and the routine's are now in their list. */
  if (own->count && own->items[0].lacks_end && !own->items[0].record.is_invalid)
    tc_end_at_next_start(follower->reader, &blocks);
  return blocks;
}

static TcVariants merge_variants(const Follower *follower, const TcVariants *shared, const TcVariants *own) {
  TcVariants variants = {.items = TC_NEW(follower->reader->arena, TcVariant, shared->count + own->count),
                         .at = own->at ? own->at : shared->at};
  TcMap slot_by_id = {.arena = follower->reader->scratch};
  TC_EACH (const TcVariant, variant, *shared) {
    if (is_left_out(follower, variant->id)) continue;
    if (own->count) tc_map_add(&slot_by_id, tc_address_key(variant->id.symbol), variants.count);
    variants.items[variants.count++] = copy_variant(follower, variant);
  }
  TC_EACH (const TcVariant, variant, *own)
    variants.items[slot_for(&slot_by_id, variant->id, &variants.count)] = *variant;
  TC_EACH (TcVariant, variant, variants) {
    TC_EACH (TcBlock, block, variant->blocks) block->variant = variant;
  }
  return variants;
}

static void check_without(TcReader *reader, const TcNpc *npc, const TcRoutine *routine) {
  if (!npc->schedule.without.count || routine->record.is_invalid) return;
  TcMap ids = {.arena = reader->scratch};
  TC_EACH (const TcBlock, block, routine->blocks) tc_map_add(&ids, tc_address_key(block->id.symbol), 0);
  TC_EACH (const TcVariant, variant, routine->variants) tc_map_add(&ids, tc_address_key(variant->id.symbol), 0);
  TC_EACH (const TcName, name, npc->schedule.without) {
    if (tc_map_get(&ids, tc_address_key(name->symbol)) != TC_NONE) continue;
    TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, name->at, npc->id.symbol,
                               "The routine %s has no block or variant %s to leave out.",
                               TC_QUOTE_ID(routine->id.symbol), TC_QUOTE_ID(name->symbol));
    if (!tc_should_suggest(reader->issues)) continue;
    TcGuess guess = {.word = name->symbol->text};
    TC_EACH (const TcBlock, block, routine->blocks) tc_guess_consider(&guess, tc_text_of(block->id.symbol));
    TC_EACH (const TcVariant, variant, routine->variants) tc_guess_consider(&guess, tc_text_of(variant->id.symbol));
    tc_suggest(reader->issues, issue, &guess);
  }
}

static void follow(TcReader *reader, TcNpc *npc, const TcRoutine *routine) {
  TcSchedule *schedule = &npc->schedule;
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  Follower follower = {.reader = reader, .schedule = schedule, .left_out = {.arena = reader->scratch}};
  TC_EACH (const TcName, name, schedule->without) tc_map_add(&follower.left_out, tc_address_key(name->symbol), 0);
  check_without(reader, npc, routine);
  schedule->blocks = merge_blocks(&follower, &routine->blocks, &schedule->blocks);
  schedule->variants = merge_variants(&follower, &routine->variants, &schedule->variants);
  if (!schedule->has_own_jitter) schedule->jitter = routine->jitter;
  schedule->record.is_invalid |= routine->record.is_invalid;
  tc_arena_rewind(reader->scratch, mark);
}

/* Returns whether the schedule can stand without it. */
static bool report_unknown_routine(TcReader *reader, const TcNpc *npc) {
  TcName name = npc->schedule.routine_id;
  const TcContract *contract = reader->contract;
  /* Only a warning, as a contract may have had a key of this name, for some other use, since the first release. */
  if (!contract->routines.count && !contract->is_joined && npc->schedule.blocks.count) {
    tc_report(reader->issues, TC_UNKNOWN_KEY, tc_key_of(name.at), npc->id.symbol,
              "\"routineId\" has no effect, as the contract has no \"routines\".");
    return true;
  }
  TcIssue *issue =
      tc_report(reader->issues, TC_UNKNOWN_REFERENCE, name.at, npc->id.symbol, "There is no routine %s.%s",
                TC_QUOTE_ID(name.symbol),
                contract->routines.count ? "" : " The town has none. A table of them may need \"into\": \"routines\".");
  if (!tc_should_suggest(reader->issues)) return false;
  TcGuess guess = {.word = name.symbol->text};
  TC_EACH (const TcRoutine, routine, reader->contract->routines)
    tc_guess_consider(&guess, tc_text_of(routine->id.symbol));
  tc_suggest(reader->issues, issue, &guess);
  return false;
}

static int size_of(const TcRoutine *routine) {
  int size = routine->blocks.count + routine->variants.count;
  TC_EACH (const TcVariant, variant, routine->variants) size += variant->blocks.count;
  return size;
}

void tc_apply_routines(TcReader *reader, TcContract *contract) {
  TC_CHECK_UNIQUE_IDS(reader, contract->routines, "routine");
  /* A routine's fault is found for each NPC, and made one issue only afterwards. */
  if (contract->routines.count) reader->issues->keeps_all_errors = reader->issues->keeps_all_warnings = true;
  TcMap index_by_id = {.arena = reader->scratch};
  /* An unknown id may be that of a routine which could not be read. */
  bool may_be_unread = contract->has_unread_part || tc_top_field_is_faulty(contract, &contract->routines);
  for (int i = 0; i < contract->routines.count; i++) {
    const TcSymbol *id = contract->routines.items[i].id.symbol;
    may_be_unread |= !id;
    if (id) tc_map_add(&index_by_id, tc_address_key(id), i);
  }
  int copies = 0;
  TC_EACH (TcNpc, npc, contract->npcs) {
    TcName name = npc->schedule.routine_id;
    if (!name.symbol) continue;
    int index = tc_map_get(&index_by_id, tc_address_key(name.symbol));
    if (index == TC_NONE) {
      if (!may_be_unread && report_unknown_routine(reader, npc)) continue;
    } else if (copies <= TC_MAX_ROUTINE_COPIES) {
      copies += size_of(&contract->routines.items[index]);
      if (copies <= TC_MAX_ROUTINE_COPIES) {
        follow(reader, npc, &contract->routines.items[index]);
        continue;
      }
      tc_report(reader->issues, TC_LIMIT_EXCEEDED, name.at, npc->id.symbol,
                "With this NPC, routines give more than the limit of 2,000,000 blocks and variants.");
    }
    npc->schedule.record.is_invalid = true;
  }
}
